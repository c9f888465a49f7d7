## Почему действие ничего не дало

NoSuchCell = На этом поле нет клетки { $cell }.
NoSuchSize = Выберите поле со стороной от 1 до { $limit } { $limit ->
    [one] клетки
   *[other] клеток
}.
AlreadyOpen = Клетка { $cell } уже открыта.
WasAlreadyOpen = Клетка { $cell } уже была открыта.
FlagInTheWay = На { $cell } стоит флаг. Снимите его, чтобы открыть клетку.
NoNumberToChord = В { $cell } нет цифры для аккорда.
NothingToChord = Вокруг { $cell } открывать нечего.
FlagsDoNotMatch = Вокруг цифры { $number } в { $cell } — { $flags } { $flags ->
    [one] флаг
    [few] флага
   *[other] флагов
}.
NothingToUndo = Отменять нечего.
FirstClickIsSafe = Первый клик безопасен в любом месте.
StillDealing = Поле ещё создаётся.
GameHasEnded = Игра окончена. Начните новую, повторите эту или отмените ход.
GameGoesOn = Это можно сделать после игры.
ReviewNotReady = Разбор ещё не готов.
GameHasNoReview = У этой игры нет разбора.
AtTheFirstClick = Это первый клик.
NoMistakeToShow = { $assisted ->
    [yes] Среди кликов, которые вы сделали сами и не отменили, ошибок нет.
   *[no] Вы ни разу не ошиблись.
}

## Что произошло

OpenAnyCell = Чтобы начать, откройте любую клетку. Первая безопасна.
RulesAreForLater = Это для следующей игры. Кнопка «Новая игра» начнёт её и сохранит текущую.
SameBoardAgain = То же поле, с тем же первым кликом.
    .games = То же поле, с тем же первым кликом. В счёт эта игра не идёт.
PlayingFromHere = Играйте с этого места. Это считается игрой с подсказками.
YouWon = Вы выиграли за { $seconds } с.
YouLost = Вы проиграли: в { $hit } мина.
AssistantTookGuess = Помощник открыл { $cell } наугад, риск — { $risk }. { $reason }
AssistantOpenedSafeCells = Помощник открыл { $count } { $count ->
    [one] безопасную клетку
    [few] безопасные клетки
   *[other] безопасных клеток
}.
AssistantMendedFlags = { $cells-count ->
    [1] Флаг в { $cells } был неверным.
   *[other] Флаги в { $cells } были неверными.
}

## Игра и разбор на странице

MenuOtherBoard = { $size } с { $mines } { $mines ->
    [one] миной
   *[other] минами
}
KeptGameLabel = { $is_over ->
    [no] { $board }, не окончена
   *[yes] { $is_won ->
        [yes] { $board }, победа
       *[no] { $board }, поражение
    }
}
NoLayoutToPlay = Нет расстановки для игры.
FileLacksThatGame = В файле нет такой игры.
FrameTitle = { $seconds ->
    [none] Ход { $number }: { $grade }
   *[other] Ход { $number }, на { $seconds } с: { $grade }
}
UndoneFrameTitle = { $seconds ->
    [none] Отменённый клик: { $grade }
   *[other] Отменённый клик, на { $seconds } с: { $grade }
}
MissedLabel = { $mine ->
    [yes] Точно мина
   *[no] Здесь было безопасно
}
BetterGuessLabel = Догадка получше
EndingTitle = Конец
EndingLegend = Таким поле осталось в конце.

## Рядом с полем в терминале

PanelSafeCells = { $count ->
    [1] Откройте безопасную клетку.
   *[other] Откройте { $count } { $count ->
        [one] безопасную клетку
        [few] безопасные клетки
       *[other] безопасных клеток
    }.
}
PanelGuess = Точно безопасных клеток нет. Попробуйте { $cell }, риск — { $risk }. { $reason }
PanelProof = { $is_mine ->
    [yes] В { $cell } мина:
   *[no] В { $cell } мины нет:
}
PanelUndecided = Клетку { $cell } определить нельзя: поле сходится и с миной в ней, и без.{ $risk ->
    [none] { "" }
   *[other] { " " }Риск — { $risk }.
}
PanelRoutine = Разбор цифр по одной определяет { $count } из отмеченных клеток.
PanelClick = Ход { $number } из { $count }: { $grade }. { $remark }
ReviewFailed = Разбора нет. { $why }
NumberedLine = { $number }. { $text }
TabForMore = (Tab — дальше)
SymbolClick = ваш клик
SymbolHit = взрыв
SymbolMine = мина
SymbolSafe = безопасно
SymbolWrongFlag = неверный флаг
SymbolBetterGuess = догадка получше
SymbolTens = 2_  от 20 до 29%

## Верхняя строка и клавиши

StatusMines = Мины
StatusTime = Время
StatusTally = Счёт { $wins }:{ $losses }
StatusMeasures = 3BV { $solved }/{ $bbbv }  Эфф. { $efficiency }%
StatusThinking = думаем...
KeyArrows = стрелки/hjkl
KeySpace = Пробел
KeyMove = курсор
KeyOpen = открыть
KeyFlag = флаг
KeyMarks = метки
KeyOdds = риск
KeyNudge = намёк
KeyExplain = почему
KeyAssist = автоход
KeyStep = назад, вперёд
KeyMistake = след. ошибка
KeyVerdict = вердикт
KeyRetry = повтор
KeyPlayFromHere = играть отсюда
KeyUndo = отмена
KeyNew = новая
KeyQuit = выход

## Ввод строками

TypedHelp =
    Введите строку и столбец, чтобы открыть клетку или сделать аккорд на цифре: 3 5, 3-5 или r3c5. Для флага добавьте f: 3 5 f.
    Или введите hint (совет), odds (вероятности), nudge (намёк), why 3 5 (почему), move (ход помощника), clicks (минимум кликов), undo (отмена), new (новая игра), help (справка) или quit (выход).
    После игры: why 3 5, retry (повтор); back, next, mistake и verdict — переходы по разбору; here — играть с этого места.
TypedMinesLeft = осталось мин: { $count }
TypedInReview = Введите back, next, mistake, verdict, why 3 5, here (играть отсюда), retry, new или quit.
TypedAfterGame = Побед: { $wins }, поражений: { $losses }. Введите new, retry, undo, back, mistake, why 3 5 или quit.
NotACommand = «{ $line }» — не ход.
    .help = Введите строку и столбец, например 3 5, или help.
NoMoreLayouts = Расстановок для игры больше нет.
LayoutsAndMovesOnStdin = Через стандартный ввод нельзя передать и расстановки, и ходы.
    .help = Поместите расстановки в файл.
SorryLabel = увы:
SavedLabel = сохранено:
SeedLabel = сид:
SeedOfGames = { $is_resumed ->
    [yes] { $seed }, для следующих игр
   *[no] { $seed }
}
HereIsTheBoard = Вот недоигранное поле в виде, который читает mine-hint.

## Сохранённые игры

GamesAreSavedIn = Игры сохраняются в { $folder }
SavedAs = Сохранено как { $path }
SavedForLater = { $is_unfinished ->
    [yes] { $path } (продолжить: mine-hint play --resume)
   *[no] { $path } (разобрать: mine-hint review)
}
YouLeftAGame = У вас осталась неоконченная игра { $size }. Чтобы продолжить её, добавьте --resume.
CannotSave = Не удаётся сохранить в { $folder }: { $cause }. Попробуйте --save-dir или --no-save.
NoHomeFolder = Нет домашней папки для сохранённых игр. Укажите папку через --save-dir.
CannotResume = Не удаётся продолжить { $path }: { $cause }.
    .help = Укажите игру, сохранённую через mine-hint play, или не указывайте файл, чтобы взять последнюю.
NotASavedGame = это не сохранённая игра
AssistantStopped = Помощник остановился.
NoUnfinishedGame = В { $folder } нет неоконченных игр.
    .help = Укажите сохранённую игру или уберите --resume.
OnlyDamagedGames = Нет неоконченной игры, которую можно прочитать: { $files-count ->
    [1] файл { $files } повреждён.
   *[other] файлы { $files } повреждены.
}
    .help = { NoUnfinishedGame.help }
OlderGameResumed = { $files-count ->
    [1] Файл { $files } повреждён
   *[other] Файлы { $files } повреждены
}, поэтому взята игра постарше: { $older }
