## Поля, расстановки и ходы

NoRoomForMines = На поле { $size } с { $opening ->
    [yes] пустой областью
   *[no] безопасным первым кликом
} в { $first } не уместить { $mines } { $mines ->
    [one] мину
    [few] мины
   *[other] мин
}.
    .help = Задайте не больше { $room } или возьмите поле побольше.
NoBoardWithoutGuess = Не удалось найти поле { $size } с { $mines } { $mines ->
    [one] миной
   *[other] минами
}, которое решается без угадывания.
    .help = Уменьшите число мин или выберите другую первую клетку.
NoBoardThatNeeds = Не удалось найти поле { $size } с { $mines } { $mines ->
    [one] миной
   *[other] минами
}, которое решается без угадывания и требует { $logic ->
    [OneNumber] вывода по одной цифре
    [Pattern] паттерна
    [Chain] цепочки
   *[Counting] подсчёта мин
}.
    .help = Попробуйте поле, где мина примерно в каждой пятой клетке.
NoGuessNeedsOpening = Поле без угадывания начинается с пустой области.
    .help = Уберите --start safe.
MineGivenTwice = Мина в { $cell } указана дважды.
    .help = Укажите каждую мину один раз.
FirstClickOnMine = Первый клик, { $cell }, попадает на мину.
    .help = Укажите клетку без мины (в JSON счёт идёт с 0) или уберите "first".
FirstClickOffBoard = Первый клик, { $cell }, выходит за пределы поля.
    .help = { FirstClickOnMine.help }
LayoutIsAllMines = Во всех клетках мины.
    .help = Оставьте хотя бы одну клетку без мины.
LayoutRowIsOdd = Строка { $row } расстановки должна состоять из { $width } { $width ->
    [one] клетки
   *[other] клеток
}: в каждой * или точка.
NotAMove = «{ $text }» — не ход.
    .help = Напишите open, flag, chord или question, а затем клетку, например «open r3c5».
GenerateLayouts = Создать их можно командой mine-hint generate --json.
SkipPassesAll = После --skip расстановок не осталось: в файле их { $count }.
    .help = Пропустите меньше.

## Ходы автоигры

MoveStarts = Начинаем с { $cell }.
MoveOpensSafe = Открываем { $cells }: безопасно.
MoveOpensMany = Открываем { $count } { $count ->
    [one] безопасную клетку
    [few] безопасные клетки
   *[other] безопасных клеток
}.
MoveGuesses = { $risk ->
    [none] Открываем { $cell } наугад. { $reason }
   *[other] Открываем { $cell } наугад, риск — { $risk }. { $reason }
}
MoveHitsMine = Там мина.
MoveShowsNumber = Там { $number }.
MoveOpensCells = Это открывает { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
WatchedGame = Игра { $index }, считая с 0. Побед: { $won }, поражений: { $lost }. Ctrl-C — стоп.
WatchedGameWon = Игра { $index } выиграна. (Счёт игр идёт с 0.)
WatchedGameLost = Игра { $index } проиграна. (Счёт игр идёт с 0.)

## Итоги автоигры

RunTotals = { $interrupted ->
    [yes] Прервано.{ " " }
   *[no] { "" }
}Выиграно { $wins } из { $games } { $games ->
    [one] игры
   *[other] игр
}: { $rate }% (95%-й интервал от { $low }% до { $high }%).
RivalTotals = На тех же полях у { $rival } { $wins } { $wins ->
    [one] победа
    [few] победы
   *[other] побед
}: разница { $difference } п. п. (95%-й интервал от { $low } до { $high }).
RivalBoards = Полей, где победа только у игрока: { $ours }, только у { $rival }: { $theirs }.{ $is_unclear ->
    [yes] { " " }По этим играм не видно, кто сильнее.
   *[no] { "" }
}
RunSetting = Условия: { $boards }; { $strategy ->
    [none] ваш бот
   *[other] стратегия { $strategy }
}{ $no_total ->
    [yes] { " " }без общего числа мин
   *[no] { "" }
}, сид { $seed }.
PlayedLayouts = заданные расстановки
PlayedFromSafeCell = { $board }, безопасный первый клик в { $first }
PlayedFromOpening = { $board }, пустая область в { $first }
PlayedWithoutGuess = { $board }, без угадывания при старте с { $first }
RunPace = Догадок за игру: { $guesses }; { $seconds } с.
OldLogIsKept = Прогон прерван, поэтому старый журнал оставлен как был.
MeterOfBudget = { $stage }: { $percent }% лимита, { $time }
MeterOfGames = { $bar } { $done }/{ $all } { $news }, ещё { $time }
MeterOfEndlessGames = игр: { $done }, { $news }, { $time }
MeterWon = побед { $rate }%

## Сторонний бот

BotCommandIsEmpty = Команда бота пуста.
    .help = Укажите программу и её аргументы, например --bot "python3 bot.py".
BotCommandHasOpenQuote = В команде бота не закрыта кавычка.
    .help = { BotCommandIsEmpty.help }
CannotStartBot = Не удаётся запустить «{ $program }»: { $cause }.
    .help = { BotCommandIsEmpty.help }
BotRequest = { $foul } Ему было отправлено { $request }
    .help = На каждый запрос отвечайте одной строкой со сбросом буфера, например { "{" }"open": [{ "{" }"row": 0, "col": 2{ "}]}" }, считая с 0. Всё остальное пишите в стандартный поток ошибок.
BotExchange = { $foul } Ему было отправлено { $request }, он ответил { $reply }
    .help = { BotRequest.help }
BotTimedOut = Бот не ответил за { $seconds } с.
    .help = Завершайте каждый ответ переводом строки и сбрасывайте буфер или дайте боту больше времени через --bot-timeout.
BotClosedOutput = Бот закрыл свой вывод.
    .help = Бот должен читать запросы и отвечать на них, пока не кончится ввод.
BotEnded = Бот завершился ({ $status }).
    .help = { BotClosedOutput.help }
BotWroteTooMuch = Бот вывел гораздо больше, чем нужно для любого ответа.
BotWroteNoAnswer = То, что вывел бот, не является ответом ({ $cause }).
BotAnsweredAnother = Бот ответил на другой запрос: возможно, он вывел две строки вместо одной.
BotChoseNoCell = Бот выбрал строку { $row }, столбец { $col }, но на поле { $size } такой клетки нет.
BotOpenedNothing = Бот не открыл ни одной закрытой клетки.

## Файлы программы

CannotReadFile = Не удаётся прочитать { $path }: { $cause }.
    .help = Проверьте имя. Список команд: mine-hint --help.
CannotReadStdin = Не удаётся прочитать стандартный ввод: { $cause }.
CannotWriteFile = Не удаётся записать { $name }: { $cause }.
    .help = Укажите файл в папке, доступной для записи.
WouldReplaceInput = { $option } перезапишет входной файл { $output }.
    .help = Укажите другой файл.
OutputsShareAFile = { $other } и { $option } указывают на один и тот же файл.
    .help = Задайте разные файлы.
JsonAndFileOnStdout = В стандартный вывод нельзя направить и JSON, и файл.
    .help = Укажите файл вместо - или уберите --json.
PngOnTerminal = Терминал не может показать файл PNG.
    .help = Укажите файл вместо дефиса.
BuildCannotAnnotate = Эта сборка не умеет рисовать на изображениях.
    .help = Соберите её с компонентом vision или используйте --svg.
PictureIsMisnamed = Файл { $name } содержит { $holds }, а не { $named }. Дайте ему имя с расширением .{ $kind }.
