## index.html

HintPart = Совет
PlayPart = Игра
ReviewPart = Разбор
HintTitle = Застряли в «Сапёре»?
HintIntake = Загрузите скриншот — и увидите, какая клетка безопасна и почему.
SampleBefore = До: скриншот игры, где нет очевидного хода
SampleAfter = После: та же игра с отмеченными безопасными клетками и минами
TapHere = Нажмите сюда
TakePhoto = Сфотографировать поле
PasteOrDrop = Или вставьте его, или перетащите в любое место страницы.
TrySampleScreenshot = Открыть пример
TrySampleGame = Пример разбора
EnterByHand = Ввести поле вручную
NewScreenshot = Новый скриншот
OddsFold = Вероятности и настройки
ShareFold = Копировать, сохранить, вставить
EarlierFile = Предыдущий файл
LaterFile = Следующий файл
CloseButton = Закрыть
ChooseScreenshot = Выбрать скриншот
PasteText = Вставить текст или ссылку
EditBoard = Изменить
UndoButton = Отменить
EditorHelp = Ставьте это нажатием или протяжкой либо вводите цифры от 0 до 8, . и F.
ResizeButton = Размер
OpenSidesLegend = Поле продолжается
CopyLink = Копировать ссылку
CopyText = Копировать текст
SavePicture = Сохранить картинку
FollowTitle = Отметки на вашем поле прямо во время игры.
FollowIntake = Покажите окно или вкладку с игрой. Всё распознаётся на этом устройстве, и за вас ничего не нажимается.
ShareWindow = Показать окно
KeepOnTop = Поверх окон
StopSharing = Стоп
FollowFirstStep = Откройте игру в другом окне или вкладке так, чтобы поле было видно целиком.
FollowSecondStep = Нажмите «Показать окно» и выберите окно с игрой.
FollowThirdStep = Играйте. Отметки обновляются после каждого хода.
AskAboutBoard = Спросить об этом поле
NewGameButton = Новая игра
TapToFlag = Флаги
HintsButton = Советы
AssistButton = Автоход
PauseButton = Пауза
PausedTitle = Пауза
GoOn = Продолжить
HowToPlayTitle = Как играть
HowToPlayByTouch = Коснитесь клетки, чтобы открыть её, и удерживайте, чтобы поставить флаг. В режиме «Флаги» всё наоборот. Коснитесь цифры, у которой стоят все флаги, чтобы открыть клетки вокруг. Масштаб меняется двумя пальцами.
HowToPlayByMouse = Левый клик открывает клетку, правый ставит флаг. Чтобы открыть клетки вокруг цифры, у которой стоят все флаги, нажмите на неё левой кнопкой, средней или двумя сразу.
HowToPlayByKeys = Стрелки — перемещение, пробел — открыть, F — флаг, P — пауза, W — объяснение, если советы включены.
YourGames = Ваши игры
ReviewTitle = Ошибка или не повезло?
ReviewIntake = Загрузите скриншот проигранной игры, сохранённую игру или запись (AVF, RMV, MVF, EVF, RAWVF).
ChooseFile = Выбрать файл
EarlierClick = Предыдущий клик
LaterClick = Следующий клик
NextMistakeButton = След. ошибка
Footer = Ничего не покидает ваше устройство, а каждая отметка доказана.
TextDialogTitle = Поле в виде текста или ссылка
TextDialogHelp = Пишите поле построчно: . — закрытая клетка, от 0 до 8 — открытая, F — флаг. Большинство других способов записи тоже подойдёт.
ReadText = Прочитать
CancelButton = Отмена
TotalBox = Всего мин
CounterBox = Счётчик
ShowPicture = Показать мой снимок
NewBoard = Новое поле
WidthBox = Ширина
HeightBox = Высота
SideTop = сверху
SideBottom = снизу
SideLeft = слева
SideRight = справа
LevelMenu = Уровень
MinesLabel = Мины
NoGuessing = Без угадывания
TimeLabel = Время
QuestionMarks = Знаки вопроса
GameBox = Игра
PartsLabel = Разделы
FollowPart = Экран
LivePicture = Ваша игра с отметками
ClickSlider = Клик
CloseUp = Эта часть вашего снимка
TotalPlaceholder = авто
PageTitle = { $part } · mine-hint

## Поле

BoardLabel = Поле
ZoomOut = Уменьшить
ZoomIn = Увеличить
ZoomToFit = Показать поле целиком
CellDescription = { $cell }: { $words }
TileHidden = закрыта
TileEmpty = пусто
TileUnseen = заслонена или неразборчива
TileFlag = флаг
TileQuestion = знак вопроса
TileMine = мина
TileHit = взорванная мина
TileWrongFlag = неверный флаг
MarkSafe = безопасно
MarkMine = точно мина
MarkGuess = лучшая догадка
OutlineDoubt = под сомнением
OutlineFault = не сходится
OutlineClick = ваш клик
OutlineBetter = ход получше
OutlineTwin = часть 50/50
OutlineUnproven = не доказано
CellRisk = риск { $percent }%
SupposedMine = была бы мина
SupposedClear = мины бы не было
SupposedBroken = цифра бы не сошлась
Blue = синего
Orange = оранжевого
Pink = розового
Yellow = жёлтого
Purple = фиолетового
Turquoise = бирюзового
Brown = коричневого
HueKey = Клетки { $hue } цвета: { $cells }.

## Советы

ShowOdds = Вероятности
LanguageMenu = Язык
FewestClicks = Минимум кликов
NoSpoilers = Без спойлеров
Thinking = Думаем…
ThinkHarder = Думать дольше
Yes = Да
No = Нет
BackToAnswer = Назад
BestMoves = Лучшие ходы
LessonLabel = Объяснение
LessonBack = Предыдущий шаг
LessonNext = Дальше
LessonDone = Готово
LessonPlace = { $number } из { $count }
LessonTitle = { $lesson } · { $slide }

## Совет

ReadingFile = Читаем…
CorrectText = Исправить текст
WhatCellShows = Что в клетке { $cell }?
WhatCellsShow = Что в клетке { $cell }? Ответ подойдёт для всех клеток, которые выглядят так же (их { $count }).
HiddenBrush = Закрыта
FlagBrush = Флаг
LinkCopied = Ссылка скопирована.
BoardCopied = Поле скопировано.
CopyByHand = Браузер не разрешил копирование, поэтому скопируйте текст из рамки сами.

## Экран

LookingForBoard = Ищем поле…
CannotShare = Этот браузер не может показать экран этой странице.
CannotShareHelp = Сделайте скриншот и загрузите его на вкладке «Совет». Для слежения нужен браузер на компьютере и адрес, который начинается с https или ведёт на этот же компьютер.
NothingShared = Окно не выбрано.
NothingSharedHelp = Нажмите «Показать окно» и выберите свою игру. Если выбор не появился, разрешите демонстрацию экрана в настройках браузера или системы.

## Сбои

TryAgain = Повторить
ChooseAnother = Выбрать другой файл
GoBack = Назад
QuotedLine = Строка { $line }:
FileOverLimit = Файл больше 63 МиБ.
FileOverLimitHelp = Обрежьте изображение по полю или выберите файл поменьше.
IsAFolder = Это папка.
IsAFolderHelp = Откройте её и загрузите файлы из неё. Можно несколько сразу.
FileIsGone = Файл { $name } изменён или перемещён после выбора либо недоступен для чтения.
FileIsGoneHelp = Выберите его снова.
SampleIsAway = Не удалось загрузить пример.
SampleIsAwayHelp = Проверьте соединение и попробуйте снова.
OldBrowser = Этот браузер слишком стар для страницы. Ему не хватает: { $features }. Нужен Chrome или Edge 108, Firefox 121, Safari 16.4 либо новее.
ServerAway = Движок не отвечает: похоже, mine-hint serve остановлен.
ServerAwayHelp = Снова запустите mine-hint serve и повторите попытку. Ваше поле и игра сохранены.
EngineAway = Не удалось загрузить движок.
EngineAwayHelp = Проверьте соединение и повторите попытку. Ваше поле и игра сохранены.
EngineTrapped = Движок остановился: видимо, не хватило памяти.
EngineTrappedHelp = Повторите попытку или возьмите поле поменьше. Ваше поле и игра сохранены.

## Уведомления

FilePlace = Файл { $number } из { $count }: { $name }
NewVersion = Готова новая версия.
TakeNewVersion = Обновить
