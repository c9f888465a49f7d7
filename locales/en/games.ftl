## Deals, layouts and moves

NoRoomForMines = A { $size } board with { $opening ->
        [yes] an opening
       *[no] a safe first click
    } at { $first } has no room for { $mines } { $mines ->
        [one] mine
       *[other] mines
    }.
    .help = Use at most { $room }, or a larger board.
NoBoardWithoutGuess = No { $size } board with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } that needs no guess could be found.
    .help = Use fewer mines, or another first cell.
NoBoardThatNeeds = No { $size } board with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } that needs { $logic ->
        [OneNumber] a single number
        [Pattern] a pattern
        [Chain] a chain
       *[Counting] mine counting
    } and no guess could be found.
    .help = Try a board with about a mine in every five cells.
NoGuessNeedsOpening = A board that needs no guess starts with an opening.
    .help = Leave --start safe out.
MineGivenTwice = The mine at { $cell } is given twice.
    .help = Give each mine once.
FirstClickOnMine = The first click, { $cell }, is a mine.
    .help = Name a clear cell, counting from 0 in JSON, or leave "first" out.
FirstClickOffBoard = The first click, { $cell }, is outside the board.
    .help = { FirstClickOnMine.help }
LayoutIsAllMines = Every cell is a mine.
    .help = Leave at least one cell clear.
LayoutRowIsOdd = Row { $row } of the layout is not { $width } cells, each a * or a dot.
NotAMove = "{ $text }" is not a move.
    .help = Write open, flag, chord or question, and then a cell, as in "open r3c5".
GenerateLayouts = You can write some with mine-hint generate --json.
SkipPassesAll = There is no layout left after --skip: the file has { $count }.
    .help = Skip fewer.

## Autoplay's moves

MoveStarts = Start at { $cell }.
MoveOpensSafe = Open { $cells }: safe.
MoveOpensMany = Open { $count } safe cells.
MoveGuesses = { $risk ->
        [none] Guess { $cell }. { $reason }
       *[other] Guess { $cell }, with a risk of { $risk }. { $reason }
    }
MoveHitsMine = It is a mine.
MoveShowsNumber = It shows { $number }.
MoveOpensCells = It opens { $count } cells.
WatchedGame = Game { $index }, counting from 0. Won { $won }, lost { $lost }. Ctrl-C stops.
WatchedGameWon = Game { $index } is won. (Games count from 0.)
WatchedGameLost = Game { $index } is lost. (Games count from 0.)

## Autoplay's totals

RunTotals = { $interrupted ->
        [yes] Interrupted.{ " " }
       *[no] { "" }
    }Won { $wins } of { $games } { $games ->
        [one] game
       *[other] games
    }: { $rate }% (95% interval { $low }% to { $high }%).
RivalTotals = On the same boards { $rival } won { $wins }: a difference of { $difference } points (95% interval { $low } to { $high }).
RivalBoards = { $ours } { $ours ->
        [one] board
       *[other] boards
    } won by the player alone, and { $theirs } by { $rival } alone.{ $is_unclear ->
        [yes] { " " }These games do not show which is stronger.
       *[no] { "" }
    }
RunSetting = Played { $boards }; { $strategy ->
        [none] your bot
       *[other] strategy { $strategy }
    }{ $no_total ->
        [yes] { " " }without the total
       *[no] { "" }
    }, seed { $seed }.
PlayedLayouts = the given layouts
PlayedFromSafeCell = { $board }, a safe first click at { $first }
PlayedFromOpening = { $board }, an opening at { $first }
PlayedWithoutGuess = { $board }, no guess needed from { $first }
RunPace = { $guesses } guesses a game; { $seconds } s.
OldLogIsKept = The run was cut short, so the old log is left as it was.
MeterOfBudget = { $stage }: { $percent }% of the budget, { $time }
MeterOfGames = { $bar } { $done }/{ $all } { $news }, { $time } left
MeterOfEndlessGames = { $done } games { $news }, { $time }
MeterWon = won { $rate }%

## Someone else's bot

BotCommandIsEmpty = The bot's command is empty.
    .help = Give a program and its arguments, as in --bot "python3 bot.py".
BotCommandHasOpenQuote = The bot's command has a quote that is not closed.
    .help = { BotCommandIsEmpty.help }
CannotStartBot = Cannot start "{ $program }": { $cause }.
    .help = { BotCommandIsEmpty.help }
BotRequest = { $foul } It was sent { $request }
    .help = Answer each request with one flushed line, such as { "{" }"open": [{ "{" }"row": 0, "col": 2{ "}]}" }, counting from 0. Print anything else to standard error.
BotExchange = { $foul } It was sent { $request } and answered { $reply }
    .help = { BotRequest.help }
BotTimedOut = The bot gave no answer in { $seconds } s.
    .help = End each answer with a newline and flush it, or give it more time with --bot-timeout.
BotClosedOutput = The bot closed its output.
    .help = A bot reads requests and answers them until its input ends.
BotEnded = The bot ended ({ $status }).
    .help = { BotClosedOutput.help }
BotWroteTooMuch = The bot wrote far more than any answer takes.
BotWroteNoAnswer = The bot wrote what is not an answer ({ $cause }).
BotAnsweredAnother = The bot answered another request, and may have written two lines for one.
BotChoseNoCell = The bot chose row { $row }, col { $col }, which a { $size } board does not have.
BotOpenedNothing = The bot opened no hidden cell.

## The program's files

CannotReadFile = Cannot read { $path }: { $cause }.
    .help = Check the name. For the commands, see mine-hint --help.
CannotReadStdin = Cannot read standard input: { $cause }.
CannotWriteFile = Cannot write { $name }: { $cause }.
    .help = Name a file in a folder that you can write to.
WouldReplaceInput = { $option } would replace the input, { $output }.
    .help = Name another file.
OutputsShareAFile = { $other } and { $option } name the same file.
    .help = Give each its own.
JsonAndFileOnStdout = Standard output cannot hold both the JSON and the file.
    .help = Name a file in place of -, or leave --json out.
PngOnTerminal = A terminal cannot show a PNG file.
    .help = Name a file in place of the dash.
BuildCannotAnnotate = This build cannot draw on pictures.
    .help = Build it with the vision feature, or use --svg.
PictureIsMisnamed = { $name } holds { $holds }, not { $named }. Give it a name that ends in .{ $kind }.
