## The summary under a board. The reader of boards knows `MarkCount` as the end of a marked board.

MarkCount = { $safe } safe ({ $safe_key }), { $mines } { $mines ->
        [one] mine
       *[other] mines
    } ({ $mine_key })
MarksProved = { $marks }, proved by SAT
MarksPartlyProved = { $marks }; SAT proved { $verified } of them within its budget
MarksIncomplete = These marks are true, but there may be more: the work budget ran out.
WrongFlags = { $cells-count ->
        [one] Wrong flag ({ $key }): { $cells } is safe.
       *[other] Wrong flags ({ $key }): { $cells } are safe.
    }
UnprovenFlags = { $count ->
        [one] 1 flag ({ $key }) is not proven.
       *[other] { $count } flags ({ $key }) are not proven.
    }
TooManyFlags = The { $number } at { $cell } has { $flags } { $flags ->
        [one] flag
       *[other] flags
    } around it, so at least { $spare } of them { $spare ->
        [one] is
       *[other] are
    } wrong.
EasiestCell = Start with { $cells }.
AskForTheProof =
    .program = --nudge=why shows how.
FiftyFiftyAhead = { $cells } are a 50/50 that nothing can ever resolve.{ $has_safe_cell ->
        [yes] {" "}Guess it before you spend more time.
       *[no] {""}
    }
MoreFiftyFifties = { $count ->
        [one] There is 1 more 50/50.
       *[other] There are { $count } more 50/50s.
    }
Solved = { $is_whole ->
        [yes] Solved: every hidden cell is a mine.
       *[no] No cell in view is left to open.
    }
NoSafeCell = { $needs_a_guess ->
        [yes] No cell is certainly safe: you have to guess.
       *[no] No cell is certainly safe by what is shown.
    }
OpenTheGuess = { $is_flagged ->
        [yes] Take off the flag and open
       *[no] Open
    } { $cell } ({ $key }), with a risk of { $risk }.
ExactWin = Your chance of winning the game is { $chance }, with perfect play.
EstimatedWin = Your chance of winning the game is { $percent ->
        [0] under 1%, by an estimate
        [100] over 99%, by an estimate
       *[other] about { $percent }%
    }.
NoOdds = There are no odds: no layout was found within the work budget.
OddsEstimated = The odds are estimated: this board is too hard to count exactly.
DensityAssumed = The odds assume that { $share } of cells are mines.
TotalMaySettleMore = The total may settle more.
NothingOpenYet = Nothing is open yet. Most games make the first click safe, which the odds leave out.
OddsHeading = Chance of a mine:
PictureTitle = A Minesweeper board of { $size }

## What the input left open

SideName = { $side ->
        [top] top
        [bottom] bottom
        [left] left
       *[right] right
    }
OpenSides = The board may go on past the { $sides }, so no mark rests on { $sides-count ->
        [one] that edge
       *[other] those edges
    }.
UnseenCells = { $count ->
        [one] 1 cell ({ $key }) is covered or unclear, so no mark rests on it.
       *[other] { $count } cells ({ $key }) are covered or unclear, so no mark rests on them.
    }
    .page = { UnseenOnThePage } Tap such a cell to say what it shows.
    .follow = { UnseenOnThePage }
UnseenOnThePage = { $count ->
        [one] 1 outlined cell is covered or unclear, so no mark rests on it.
       *[other] { $count } outlined cells are covered or unclear, so no mark rests on them.
    }
RestsOnEdges = This takes the board to end at its edges.
IsThisTheWholeBoard = Is this the whole board?
IsThisTheTotal = Does the game have { $total } { $total ->
        [one] mine
       *[other] mines
    } in all?
YesWouldSettle = { $count ->
        [0] That would give better odds.
        [one] That would settle 1 more cell.
       *[other] That would settle { $count } more cells.
    }
ConfirmEdges =
    .request = If so, give `cropped` an empty list.
    .program = If so, add --cropped=none.
ConfirmTotal =
    .request = If so, give that as `mines`.
    .program = If so, add --mines { $total }.

## The ranked moves

CellColumn = Cell
CellAndOthers = { $others ->
        [0] { $cell }
       *[other] { $cell } and { $others } more
    }
RiskColumn = Risk
FreesColumn = Frees
WinsColumn = Wins
UnknownFigure = unknown
EstimatedFigure = ~{ $percent }%
WhoseMove = { $is_guess ->
        [yes] { $is_tried ->
            [yes] yours, and the guess
           *[no] the guess
        }
       *[no] yours
    }
FreesMeans = Frees: if the cell is clear, the chance that another is then certainly safe, or the game is won.
WinsMeans = { $is_exact ->
        [yes] Wins: the exact chance of winning the game with perfect play afterwards.
       *[no] Wins: the chance of winning the game with good play afterwards. A ~ marks an estimate.
    }
NoWinsColumn = The cells are best first. There is no sound figure for the chance of winning on this board.
AnotherScoresHigher = { $is_guess ->
        [yes] The guess was not chosen by these estimates alone, so another cell may score higher.
       *[no] A safe cell is never worse than a risk, even where an estimate says so.
    }

## Beside the page's board

OfferWhere = Show me where
OfferTheCell = Show me the cell
OfferWhy = Show me why
OfferWitnesses = Why is it unknown?
NoLessonInTime = No explanation was found within the work budget.
SafeHeadline = { $is_flagged ->
        [yes] This flag is wrong: the cell is safe.
       *[no] Tap here: it is safe.
    }
WrongFlagLabel = Wrong flag
NewMarks = { $safe ->
        [0] { MinesToFlag }
       *[other] { $safe } safe{ $mines ->
            [0] {""}
           *[other] , { MinesToFlag }
        }
    }
MinesToFlag = { $mines ->
        [one] 1 new mine
       *[other] { $mines } new mines
    }
FlagsOnSafeCells = { $count ->
        [one] 1 flag is on a safe cell.
       *[other] { $count } flags are on safe cells.
    }
DashedFlags = { $count ->
        [one] Nothing proves the flag with a dashed edge.
       *[other] Nothing proves the { $count } flags with a dashed edge.
    }
GuessHeadline = { $needs_a_guess ->
        [yes] You have to guess.
       *[no] Nothing shown is certainly safe.
    }
BestGuessLabel = Best guess
BestGuessRisk = The best guess has a risk of { $risk }.{ $is_flagged ->
        [yes] {" "}Take its flag off first.
       *[no] {""}
    }
CheckedHeadline = { $is_known ->
        [no] Nothing proves that one safe.
       *[yes] { $mine ->
            [yes] No: that one is a mine.
           *[no] Yes: that one is safe.
        }
    }
CheckedLabel = { $mine ->
        [yes] A mine
       *[no] Safe
    }
ComparedHeadline = { $is_best ->
        [yes] That is the best guess.
       *[no] That one would be a guess.
    }
YoursColumn = Yours
BestColumn = The best
ChanceOfWinning = Chance of winning
OwnRiskLabel = Yours: { $risk }
NoNeedToGuess = There is no need to guess: the best move is certainly safe.
YoursIsAsGood = Yours is about as good as the best.
YoursLooksAsGood = Yours is as safe as the best, and about as likely to show a way on.
BestIsSafer = The best is less likely to be a mine{ $frees_more ->
        [yes] , and likelier to show a way on.
       *[no] .
    }
BestFreesMore = Yours is no riskier. But if it is clear, the best shows a way on { $best } of the time, and yours { $own }.
BestWinsMore = Yours is no riskier. But the best leaves less to guess later, so it wins more often.
MendCell = { $is_open ->
        [yes] Make { $cell } a { $tile }
       *[no] Make { $cell } hidden
    }
DropTotal = Leave the total out
ChooseReading = { CAPITAL($condition) }
ChooseYourBoard = { $count ->
        [one] Check the board against your game, and choose it if it is right.
       *[other] Choose the one that is your board.
    }
LevelChoice = { $level ->
        [beginner] Beginner
        [intermediate] Intermediate
       *[expert] Expert
    }
NoBoardInView = No board is in view. Show the whole board, or share another window.
BoardUnclear = The board cannot be read. Bring all of it into view, and move the pointer off it.
PageOutOfDate = The engine cannot use what the page sent: { $detail }
    .help = Reload the page.

## Requests

NotTheLevelsSize = The board is { $size }, but that level is { $level_size }.
    .help = Check that no row or column is missing.
MoveCountOutOfRange = { $count } moves cannot be listed.
    .help = Ask for 1 to { $most }.
TooManyTries = { $count } cells are too many to try.
    .help = Name at most { $most }.
NoLayoutInTime = No layout of mines was found within the work budget.
MarkRefuted = The SAT solver refuted the mark that was found for { $cell }, so no marks are given.
    .help = This is a fault in mine-hint. Please report it with the board.
NudgeHidesMoves = No moves are listed with a nudge, since they would give the answer away.
MovesNeedOdds = The moves cannot be ranked without odds. { $advice }
ExplanationCutShort = The work budget ran out before the explanation was finished. { $advice }
TryIgnored = Row { $row }, col { $col } of the request's "try" was ignored: { $cause }
WhyIgnored = The request's "why" was ignored: { $cause }

## Following a game

TotalKept = The total, { $total }, is kept from earlier in this game.
TotalOfAnotherSize = The total of { $total } was for a board of { $width }x{ $height }, so it is not used for this one.
