## Игра

CustomLevel = Особый
OpeningGame = Открываем вашу игру…
Dealing = Создаём поле…
BrowserKeepsNothing = Браузер ничего не хранит для этой страницы, поэтому после перезагрузки игра пропадёт.
EarlierGame = Одна из прошлых игр
NoGamesYet = Пока нет.
PlayAgain = Ещё игру
ReviewTheGame = Разбор
RetryBoard = Повтор

## Разбор

NoGameToReviewYet = Здесь можно разобрать и партию, законченную на вкладке «Игра».
Reviewing = Разбираем игру…
OfGames = из { $count }
RisksTitle = Где вы рисковали
NoRisksTaken = Нигде: все клики были безопасны.
ShowMissedProof = Почему?
GraphLabel = Шанс на победу от первого клика до последнего
GraphCaption = Оценка шанса на победу. ▼ ошибка, ◆ прочий риск.
NoGraph = Для этого поля шанс на победу неизвестен.
PlayBack = Смотреть
StopPlayingBack = Стоп
PausesHeading = Самые долгие паузы
ChordsHeading = Где аккорд был бы быстрее
CostlyHeading = Где ушло больше всего кликов
SeeProgress = Ваши успехи

## Успехи

ProgressPart = Успехи
ProgressHeading = Ваши успехи
NoProgress = Игр пока нет. Сыграйте несколько на вкладке «Игра» или перетащите сюда свои записи — можно целую папку.
AddGames = Добавить
ExportGames = Экспорт
DeleteAllGames = Удалить все
DeleteGame = Удалить
ReallyDeleteAll = Удалить из этого браузера все игры ({ $count })? Чтобы осталась копия, сначала экспортируйте их.
ReallyDelete = Удалить эту игру? { $game }
ReviewingGames = Разбираем ваши игры: { $done } из { $count }…
ReadingFiles = Читаем файлы: { $done } из { $count }…
StopReviewing = Стоп
GoOnReviewing = Продолжить
GamesNotReviewed = Ещё не разобрано и ниже не учтено: { $count }.
GamesUnreviewable = Не учтено, так как разбор невозможен: { $count }.
NewGamesKept = Новых игр: { $count }.
FileNotKept = { $name }: { $problem }
MoreFilesNotKept = Других несохранённых файлов: { $count }.
GamesNotKept = Браузер не сохранил эти игры: его хранилище заполнено или заблокировано. Не удаляйте файлы и добавьте их снова, когда появится место.
GamesNotReadable = Браузер не открыл хранилище этой страницы, поэтому показать ваши игры нельзя. Разрешите странице хранить данные и перезагрузите её.
LatestGames = Последние игры
PractiseThis = Отработать
ToPractise = Что отработать
SkillsHeading = Задачи
AttemptsKept = Новых записей о тренировках: { $count }.

## Задачи

PracticePart = Задачи
PracticeMenu = Какие задачи
FindingPuzzle = Ищем задачу…
NextPuzzle = Дальше
SkipPuzzle = Пропустить
BackToGame = Назад к игре
TakeTheCourse = Впервые здесь? Пройдите вводный курс
ShowTheAnswer = Показать ответ
PlayFromHere = Играть отсюда
PractiseTheLoss = Отработать позицию
PracticeNotKept = Браузер ничего не хранит для этой страницы, поэтому нерешённые задачи не повторятся.
NeedsMenu = Какой логики требует поле
NeedsAnything = Любое поле
NeedsPattern = Нужен паттерн
NeedsChain = Нужна цепочка
NeedsCounting = Нужен подсчёт
SkipRoutine = Без простых ходов
OtherPuzzles = Другие задачи
