## Что подано на вход

InputTooLarge = Входные данные превышают предел в 16 МиБ.
    .help = Проверьте, тот ли это файл.
NotText = Входные данные — не текст.
    .help = Сохраните поле как текст в UTF-8, таблицу — как CSV, а изображение — как PNG, JPEG, WebP, GIF или BMP.
NoBoard = Во входных данных нет поля.
    .help = { HowToWrite }
IsALayout = Это расстановка: в ней показано, где лежат мины.
    .help = Для совета нужно поле, каким его видит игрок.
IsARecording = Это запись игры, а не поле.
ReviewInstead = Откройте её в разборе, чтобы пройти по кликам.
    .program = Чтобы разобрать её, запустите mine-hint review ФАЙЛ.
ReviewTheLoss =
    .program = Чтобы увидеть это на поле, запустите mine-hint review ФАЙЛ.
TotalOfACrop = Число мин не используется, потому что это лишь часть поля.
NoCounterRead = Счётчик мин не распознан.
    .request = Счётчик мин не распознан. Укажите его в `mines_left`: это может прояснить больше.
    .program = Счётчик мин не распознан. Укажите его через --mines-left N: это может прояснить больше.

## Простые строки и расстановки

RaggedRow = В строке { $row } — { $cells } { $cells ->
    [one] клетка
    [few] клетки
   *[other] клеток
}, а в остальных — по { $usual }.
    .help = Сделайте строки одной длины: выпишите все клетки, включая пустые.
UnknownSymbol = { CAPITAL($symbol) } в строке { $row } — не клетка.
    .help = { HowToWrite }
UnknownLayoutSymbol = { $symbol } в строке { $row } — не клетка.
    .help = Пишите * для мины и . для клетки без мины.
NoLayout = Здесь нет расстановки.
    .help = Нужна сетка из * и ., ссылка, сохранённая игра, файл MBF или JSON вида {"{"}"layout": ["..*", "..."]{"}"}.
SeveralLayouts = В тексте { $count } { $count ->
    [one] расстановка
    [few] расстановки
   *[other] расстановок
}.
    .help = Дайте одну, без пустых строк между рядами.
SecondFirstClick = Первый клик указан второй раз.
    .help = Оставьте один.

## Флаги, которым противоречат цифры

NumberOverEight = Цифра { $shown } в { $cell } вместе со своими флагами даёт больше 8.
    .help = Проверьте эту клетку.
LeaveNumbersOut =
    .request = Если цифры в вашей игре считают и мины под флагами, уберите `numbers`.
    .program = Если цифры в вашей игре считают и мины под флагами, уберите --numbers.
ManyWrongFlags = При таком прочтении поля неверных флагов { $wrong-count } из { $flags }: { $wrong }.
    .help = Сверьте поле со своей игрой.
IfFlagsAreWrong = эти флаги неверны
IfNumbersLessFlags = игра показывает цифры за вычетом флагов
ConfirmWrongFlags =
    .request = Если флаги неверны, добавьте `numbers: full`.
    .program = Если флаги неверны, добавьте --numbers full.
SayWhatNumbersCount =
    .request = Если игра показывает цифры за вычетом флагов, добавьте `numbers: less-flags`. { ConfirmWrongFlags.request }
    .program = Если игра показывает цифры за вычетом флагов, добавьте --numbers less-flags. { ConfirmWrongFlags.program }

## JSON

BadJson = Ошибка в JSON: { $detail }.
JsonCutShort = JSON обрывается, не дойдя до конца.
BadKey = В "{ $key }" ожидается { ValueOfKey }.
    .help = Исправьте это значение.
IgnoredKey = Ключ "{ $key }" в запросе пропущен: ожидается { ValueOfKey }.
UnknownKey = Ключ "{ $key }" в запросе неизвестен и пропущен.
ValueOfKey = { $key ->
    [board] список строк, по одной на каждый ряд
    [layout] список строк, по одной на каждый ряд
    [picture] файл в base64, вместо "board"
    [mines] целое число от 0
    [mines_left] целое число
    [cropped] true, false или список сторон
    [unseen] список клеток вида { CellInJson }
    [from] название формата, если поле задано одной строкой
    [hidden] набор символов, если поле задано одной строкой
    [zero] символ, если поле задано одной строкой
    [size] размер вида "30x16", если поле задано одной строкой
    [numbers] "full" или "less-flags"
    [strategy] "best" или "safest"
    [effort] число больше 0 и не больше 1000000
    [nudge] "whether", "where" или "why"
    [why] клетка вида { CellInJson }
    [first] клетка вида { CellInJson }
    [moves] целое число от 1 до 100
    [try] список не более чем из 100 клеток вида { CellInJson }
    [header] объект с sizeX, sizeY и mines
    [t] список чисел
    [clicks] список объектов с type, x и y
   *[other] true или false
}
CellInJson = {"{"}"row": 0, "col": 0{"}"}
RequestExample = Запрос выглядит так: {"{"}"board": ["..", "11"], "mines": 1{"}"}.
OneRequestALine = Передавайте запросы по одному.
    .program = Передайте один запрос или добавьте --jsonl, чтобы каждая строка была отдельным запросом.
RequestWithoutBoard = В запросе нет "board".
    .help = { RequestExample }
TotalAndCounter = В запросе есть и "mines", и "mines_left".
    .help = Оставьте что-то одно.
NotBase64 = В "picture" не base64: { $detail }
    .help = Закодируйте файл целиком.

## Файлы других программ

FileDamaged = { CAPITAL($format) } содержит повреждённые данные: { $detail }
    .help = Скопируйте или сохраните всё заново, целиком.
FileTooLarge = { CAPITAL($format) } превышает допустимый размер: { $detail }
    .help = Проверьте, тот ли это файл.
FileUnusable = { CAPITAL($format) } не подходит: { $detail }
DamageDetail = { $text }.
AtByte = байт { $byte }: { $detail }
GameTooLong = В игре превышен предел числа ходов: { $limit }.
TooManyGames = На игре { $game } файл превышает предел: { $games } { $games ->
    [one] игра
    [few] игры
   *[other] игр
} или { $cells } { $cells ->
    [one] клетка
    [few] клетки
   *[other] клеток
}.
    .help = Разбейте его на файлы поменьше.
UnsupportedRecording = { $detail }.
    .help = Нужна игра в обычного «Сапёра» или скриншот проигранного поля.
BoardWasReplayed = На этом поле уже играли, так что игрок мог знать, где мины.
PlayedInCheatMode = Игра шла в режиме с читами, так что игрок мог видеть мины.
ResultDiffers = Возможно, файл повреждён: в нём сказано, что игра { $stated ->
    [won] выиграна
    [lost] проиграна
   *[unfinished] не окончена
}, а по кликам она { $played ->
    [won] выиграна
    [lost] проиграна
   *[unfinished] не окончена
}.
SolutionWasShown = Игрок открыл решение, и на этом игра обрывается.

FormatSavedGame = сохранённая игра
FormatLog = журнал
FormatLayouts = файл расстановок
FormatAvf = запись AVF
FormatEvf = запись EVF
FormatEvfs = набор записей EVFS
FormatJsMinesweeper = ссылка JSMinesweeper
FormatMbf = файл MBF
FormatMinesweepr = ссылка minesweepr
FormatMvf = запись MVF
FormatPttacg = ссылка PTTACG или LlamaSweeper
FormatPuzzLink = ссылка puzz.link
FormatRawvf = запись RAWVF
FormatRmv = запись RMV
FormatSiteReplay = запись с minesweeper.online
FormatTathamId = код игры Тэтхема
FormatTathamSave = сохранённая игра Тэтхема

## Ссылки

ReadFromLink = { CAPITAL($format) } читается как поле { $size }.{ $unused-count ->
    [0] {""}
    [1] {" "}Строка { $unused } пропущена.
   *[other] {" "}Строки { $unused } пропущены.
}
GridBesideLink = Прочитана сетка, а не { $format } в строке { $line }.
LinkEndsEarly = Проверьте, цела ли ссылка: клеток в ней { $given } из { $area }, поэтому остальные считаются закрытыми.
NoBoardInLink = В этой ссылке нет поля, которое mine-hint может прочитать, а по ссылкам он ничего не загружает.
    .help = Откройте её и дайте скриншот поля или его текст.
SecondLink = Это вторая ссылка или второй код игры.
    .help = Давайте их по одному.
LinkWithoutClicks = { CAPITAL($format) } содержит мины, но не клики.
LinkWithoutMines = { CAPITAL($format) } не сообщает, где лежат мины.
    .help = Вместо этого запросите совет по этой позиции.
OnlyASeed = Позиции там нет, а создать поле по этому сиду может только JSMinesweeper.
    .help = Откройте ссылку и сыграйте. Затем вставьте ссылку, в которой есть analysis=, или дайте скриншот.
OnlyTathamsSeed = Там случайный сид, а создать по нему поле может только игра Mines Тэтхема.
    .help = Откройте в игре клетку. Затем дайте сохранённую игру, код из меню Game > Specific или текст, полученный командой Copy.
AnotherPuzzle = Это из другой его головоломки.
    .help = Нужна сохранённая игра Mines.
ClueWithoutNumber = Символ № { $character } среди клеток — подсказка без числа.
    .help = Уберите из головоломки подсказки «?» и скопируйте ссылку заново.
OtherRules = Это { ShapeOfBoard } ({ $setting }).
    .help = { OnlySquares }
LinkedGameLost = { $mine ->
    [none] Игра проиграна.
   *[other] Игра проиграна: открыта мина в { $mine }.
}
    .help = { BeforeTheLastClick }
BeforeTheLastClick = Для совета нужно поле, каким оно было до последнего клика.

## Изображения

ReadFromPicture = На изображении распознано поле { $size }. Сверьте его со своей игрой.
SecondBoardInPicture = На изображении есть второе поле. Чтобы прочитать его, обрежьте изображение.
PictureFileTooLarge = Файл изображения больше 256 МиБ.
    .help = Обрежьте его по полю.
NotAPicture = Такие изображения mine-hint не знает.
    .help = Сохраните его как PNG, JPEG, WebP, GIF или BMP.
UnreadPictureFormat = Это изображение в формате { $format }, который mine-hint не читает.
    .help = { NotAPicture.help }
BuiltWithoutVision = Эта сборка не умеет читать изображения.
    .help = Соберите её с компонентом vision или введите поле вручную.
PictureOfALoss = { $mine ->
    [none] Игра проиграна.
   *[other] Игра проиграна: на изображении видна мина в { $mine }.
}
    .help = Для совета нужен скриншот, сделанный до последнего клика.
