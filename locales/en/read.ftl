## What an input is

InputTooLarge = The input is over 16 MiB, which is the limit.
    .help = Check that this is the right file.
NotText = The input is not text.
    .help = Save the board as UTF-8 text, a spreadsheet as CSV, or a picture as PNG, JPEG, WebP, GIF or BMP.
NoBoard = There is no board in the input.
    .help = { HowToWrite }
IsALayout = This is a layout, which shows where the mines are.
    .help = For a hint, give the board as the player sees it.
IsARecording = This is a recording of a game, and not a board.
ReviewInstead = Review it to go through its clicks.
    .program = To go through it, run mine-hint review FILE.
ReviewTheLoss =
    .program = To see this on the board, run mine-hint review FILE.
TotalOfACrop = The number of mines is not used, because this is only a part of the board.
NoCounterRead = No mine counter was read.
    .request = No mine counter was read. Give your game's with `mines_left`, which may settle more.
    .program = No mine counter was read. Give your game's with --mines-left N, which may settle more.

## Plain rows and layouts

RaggedRow = Row { $row } has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, but the other rows have { $usual }.
    .help = Make every row as long: write out every cell, the empty ones too.
UnknownSymbol = { CAPITAL($symbol) } in row { $row } is not a cell.
    .help = { HowToWrite }
UnknownLayoutSymbol = { $symbol } in row { $row } is not a cell.
    .help = Write * for a mine and . for a clear cell.
NoLayout = There is no layout here.
    .help = Give a grid of * and ., a link, a saved game, an MBF file, or JSON such as {"{"}"layout": ["..*", "..."]{"}"}.
SeveralLayouts = The text holds { $count } layouts.
    .help = Give one, with no blank line between its rows.
SecondFirstClick = This is a second first click.
    .help = Keep one.

## Flags that the numbers speak against

NumberOverEight = The { $shown } at { $cell } and its flags come to more than 8.
    .help = Check that cell.
LeaveNumbersOut =
    .request = If your game's numbers count flagged mines too, leave out `numbers`.
    .program = If your game's numbers count flagged mines too, leave out --numbers.
ManyWrongFlags = As the board was read, { $wrong-count } of the { $flags } flags are wrong: { $wrong }.
    .help = Check the board against your game.
IfFlagsAreWrong = those flags are wrong
IfNumbersLessFlags = the game shows each number less its flags
ConfirmWrongFlags =
    .request = If the flags are wrong, add `numbers: full`.
    .program = If the flags are wrong, add --numbers full.
SayWhatNumbersCount =
    .request = If it shows each number less its flags, add `numbers: less-flags`. { ConfirmWrongFlags.request }
    .program = If it shows each number less its flags, add --numbers less-flags. { ConfirmWrongFlags.program }

## JSON

BadJson = Bad JSON: { $detail }.
JsonCutShort = The JSON breaks off before its end.
BadKey = "{ $key }" must be { ValueOfKey }.
    .help = Correct that value.
IgnoredKey = The request's key "{ $key }" was ignored: it must be { ValueOfKey }.
UnknownKey = The request's key "{ $key }" is unknown and was ignored.
ValueOfKey = { $key ->
        [board] a list with a string for each row
        [layout] a list with a string for each row
        [picture] a file in base64, in place of "board"
        [mines] a whole number, 0 or more
        [mines_left] a whole number
        [cropped] true, false or a list of sides
        [unseen] a list of cells, each such as { CellInJson }
        [from] a form's name, for a board that is one string
        [hidden] some symbols, for a board that is one string
        [zero] a symbol, for a board that is one string
        [size] a size such as "30x16", for a board that is one string
        [numbers] "full" or "less-flags"
        [strategy] "best" or "safest"
        [effort] a number above 0, up to 1000000
        [nudge] "whether", "where" or "why"
        [why] a cell, such as { CellInJson }
        [first] a cell, such as { CellInJson }
        [moves] a whole number from 1 to 100
        [try] a list of up to 100 cells, each such as { CellInJson }
        [header] an object with sizeX, sizeY and mines
        [t] a list of numbers
        [clicks] a list of objects with type, x and y
       *[other] true or false
    }
CellInJson = {"{"}"row": 0, "col": 0{"}"}
RequestExample = A request looks like {"{"}"board": ["..", "11"], "mines": 1{"}"}.
OneRequestALine = Give one request at a time.
    .program = Give one request, or add --jsonl to answer a request a line.
RequestWithoutBoard = The request has no "board".
    .help = { RequestExample }
TotalAndCounter = The request has both "mines" and "mines_left".
    .help = Keep one.
NotBase64 = "picture" is not base64: { $detail }
    .help = Encode the whole file.

## Files of other programs. A detail is a whole sentence, or an English clause from the format's parser.

FileDamaged = The { $format } is damaged: { $detail }
    .help = Copy or save it again, whole.
FileTooLarge = The { $format } is too large: { $detail }
    .help = Check that this is the right file.
FileUnusable = The { $format } cannot be used: { $detail }
DamageDetail = { $text }.
AtByte = at byte { $byte }: { $detail }
GameTooLong = A game has over { $limit } moves, which is the limit.
TooManyGames = At game { $game }, the file passes the limit of { $games } games or { $cells } cells.
    .help = Split it into smaller files.
UnsupportedRecording = { $detail }.
    .help = Give a game of standard Minesweeper, or a screenshot of the lost board.
BoardWasReplayed = The board was played before, so the player may have known its mines.
PlayedInCheatMode = The game was played in cheat mode, so the player may have seen its mines.
ResultDiffers = The file may be damaged: it says that the game was { $stated ->
        [won] won
        [lost] lost
       *[unfinished] unfinished
    }, but its clicks leave it { $played ->
        [won] won
        [lost] lost
       *[unfinished] unfinished
    }.
SolutionWasShown = The player had the solution shown, and the game stops there.

FormatSavedGame = saved game
FormatLog = log
FormatLayouts = file of layouts
FormatAvf = AVF recording
FormatEvf = EVF recording
FormatEvfs = EVFS bundle
FormatJsMinesweeper = JSMinesweeper link
FormatMbf = MBF file
FormatMinesweepr = minesweepr link
FormatMvf = MVF recording
FormatPttacg = PTTACG or LlamaSweeper link
FormatPuzzLink = puzz.link link
FormatRawvf = RAWVF recording
FormatRmv = RMV recording
FormatSiteReplay = minesweeper.online replay
FormatTathamId = Tatham game ID
FormatTathamSave = Tatham saved game

## Links

ReadFromLink = The { $format } was read as a board of { $size }.{ $unused-count ->
        [0] {""}
        [one] {" "}Line { $unused } was passed over.
       *[other] {" "}Lines { $unused } were passed over.
    }
GridBesideLink = The grid was read, and the { $format } on line { $line } was not.
LinkEndsEarly = Check that the link is whole: it ends after { $given } of { $area } cells, so the rest are hidden.
NoBoardInLink = This link holds no board that mine-hint can read, and nothing is fetched.
    .help = Open it, then give a screenshot of the board or its text.
SecondLink = This is a second link or game ID.
    .help = Give one at a time.
LinkWithoutClicks = The { $format } has mines but no clicks.
LinkWithoutMines = The { $format } does not say where the mines are.
    .help = Ask for a hint on it instead.
OnlyASeed = It has no position, and only JSMinesweeper can deal a board from its seed.
    .help = Open it and play. Then paste the link that has analysis= in it, or give a screenshot.
OnlyTathamsSeed = It has a random seed, and only Tatham's Mines can deal a board from that.
    .help = Open a cell in the game. Then give its saved game, the ID from Game > Specific, or the text from Copy.
AnotherPuzzle = It is from another of his puzzles.
    .help = Give a saved game of Mines.
ClueWithoutNumber = Character { $character } of the cells is a clue with no number.
    .help = Take the ? clues out of the puzzle, and copy its link again.
OtherRules = It is for { ShapeOfBoard } ({ $setting }).
    .help = { OnlySquares }
LinkedGameLost = { $mine ->
        [none] The game is lost.
       *[other] The game is lost: the mine at { $mine } was opened.
    }
    .help = { BeforeTheLastClick }
BeforeTheLastClick = For a hint, give the board as it was before the last click.

## Pictures

ReadFromPicture = The picture was read as a board of { $size }. Check it against your game.
SecondBoardInPicture = The picture holds a second board. Crop it to read that one.
PictureFileTooLarge = The picture's file is over 256 MiB.
    .help = Crop it to the board.
NotAPicture = This is not a picture that mine-hint knows.
    .help = Save it as PNG, JPEG, WebP, GIF or BMP.
UnreadPictureFormat = The picture is in { $format } format, which mine-hint cannot read.
    .help = { NotAPicture.help }
BuiltWithoutVision = This build cannot read pictures.
    .help = Build it with the vision feature, or type the board in.
PictureOfALoss = { $mine ->
        [none] The game is lost.
       *[other] The game is lost: the picture shows a mine at { $mine }.
    }
    .help = For a hint, take a screenshot before the last click.
