## A game that is played or studied: why an action did nothing

NoSuchCell = This board has no { $cell }.
NoSuchSize = Choose a board of 1 to { $limit } cells a side.
AlreadyOpen = { $cell } is already open.
WasAlreadyOpen = { $cell } was already open.
FlagInTheWay = { $cell } is flagged. Take the flag off to open it.
NoNumberToChord = { $cell } has no number to chord.
NothingToChord = There is nothing to open around { $cell }.
FlagsDoNotMatch = The { $number } at { $cell } has { $flags } { $flags ->
        [one] flag
       *[other] flags
    } around it.
NothingToUndo = There is nothing to undo.
FirstClickIsSafe = The first click is safe, wherever it is.
StillDealing = The board is being dealt.
GameHasEnded = The game is over. Start a new one, retry, or undo.
GameGoesOn = That is for when the game is over.
ReviewNotReady = The review is not ready yet.
GameHasNoReview = This game has no review.
AtTheFirstClick = That is the first click.
NoMistakeToShow = { $assisted ->
        [yes] There is no mistake among the clicks that you made and kept.
       *[no] You made no mistake.
    }

## What has happened

OpenAnyCell = Open any cell to begin. The first is safe.
RulesAreForLater = That is for the next game. “New game” starts it, and keeps this one.
SameBoardAgain = The same board again, from the same first click.
    .games = The same board again, from the same first click. It is left out of the tally.
PlayingFromHere = Play on from here. This game counts as helped.
YouWon = You won, in { $seconds } seconds.
YouLost = You lost: { $hit } is a mine.
AssistantTookGuess = The assistant guessed { $cell }, with a risk of { $risk }. { $reason }
AssistantOpenedSafeCells = The assistant opened { $count } safe { $count ->
        [one] cell
       *[other] cells
    }.
AssistantMendedFlags = { $cells-count ->
        [one] The flag was wrong at { $cells }.
       *[other] The flags were wrong at { $cells }.
    }

## The page's views of a game and of a review

MenuOtherBoard = { $size } with { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
KeptGameLabel = { $is_over ->
        [no] { $board }, unfinished
       *[yes] { $is_won ->
            [yes] { $board }, won
           *[no] { $board }, lost
        }
    }
NoLayoutToPlay = There is no layout to play.
FileLacksThatGame = The file has no such game.
FrameTitle = { $seconds ->
        [none] Move { $number }: { $grade }
       *[other] Move { $number }, at { $seconds } s: { $grade }
    }
UndoneFrameTitle = { $seconds ->
        [none] A click that you undid: { $grade }
       *[other] A click that you undid, at { $seconds } s: { $grade }
    }
MissedLabel = { $mine ->
        [yes] Certainly a mine
       *[no] This was safe
    }
BetterGuessLabel = Better guess
EndingTitle = The end
EndingLegend = This is how the board was left.

## Beside the board in a terminal

PanelSafeCells = { $count ->
        [one] Open the safe cell.
       *[other] Open the { $count } safe cells.
    }
PanelGuess = No cell is certainly safe. Try { $cell }, with a risk of { $risk }. { $reason }
PanelProof = { $is_mine ->
        [yes] { $cell } is a mine:
       *[no] { $cell } is safe:
    }
PanelUndecided = { $cell } cannot be known: the board fits with a mine there, and without.{ $risk ->
        [none] { "" }
       *[other] { " " }Its risk is { $risk }.
    }
PanelRoutine = One number at a time settles { $count } of the marked cells.
PanelClick = Move { $number } of { $count }: { $grade }. { $remark }
ReviewFailed = There is no review. { $why }
NumberedLine = { $number }. { $text }
TabForMore = (Tab for more)
SymbolClick = your click
SymbolHit = hit
SymbolMine = mine
SymbolSafe = safe
SymbolWrongFlag = wrong flag
SymbolBetterGuess = the better guess
SymbolTens = 2_  20 to 29%

## The full screen's top line and its keys. An expert game must fit in 80 columns.

StatusMines = Mines
StatusTime = Time
StatusTally = Won { $wins } Lost { $losses }
StatusMeasures = 3BV { $solved }/{ $bbbv }  Efficiency { $efficiency }%
StatusThinking = thinking...
KeyArrows = arrows/hjkl
KeySpace = Space
KeyMove = move
KeyOpen = open
KeyFlag = flag
KeyMarks = marks
KeyOdds = odds
KeyNudge = nudge
KeyExplain = explain
KeyAssist = assistant's move
KeyStep = back, next click
KeyMistake = next mistake
KeyVerdict = verdict
KeyRetry = retry
KeyPlayFromHere = play from here
KeyUndo = undo
KeyNew = new game
KeyQuit = quit

## Typed lines. The commands are the same in every language.

TypedHelp =
    Type a row and a column to open a cell, or to chord a number: 3 5, 3-5 or r3c5. Add f to flag it: 3 5 f.
    Or type hint, odds, nudge, why 3 5, move (the assistant's), clicks (to aim at the fewest), undo, new, help or quit.
    After a game: why 3 5, retry, and back, next, mistake and verdict to step through its review, and here to play on from there.
TypedMinesLeft = mines left: { $count }
TypedInReview = Type back, next, mistake, verdict, why 3 5, here (to play on), retry, new or quit.
TypedAfterGame = Won { $wins }, lost { $losses }. Type new, retry, undo, back, mistake, why 3 5 or quit.
NotACommand = "{ $line }" is not a move.
    .help = Type a row and a column, such as 3 5, or help.
NoMoreLayouts = There are no more layouts to play.
LayoutsAndMovesOnStdin = Standard input cannot hold both the layouts and the moves.
    .help = Put the layouts in a file.
SorryLabel = sorry:
SavedLabel = saved:
SeedLabel = seed:
SeedOfGames = { $is_resumed ->
        [yes] { $seed }, for the next games
       *[no] { $seed }
    }
HereIsTheBoard = Here is the unfinished board, which mine-hint can read.

## Saved games

GamesAreSavedIn = Games are saved in { $folder }
SavedAs = Saved as { $path }
SavedForLater = { $is_unfinished ->
        [yes] { $path } (mine-hint play --resume goes on with it)
       *[no] { $path } (mine-hint review goes through it)
    }
YouLeftAGame = You left a { $size } game unfinished. To go on with it, play with --resume.
CannotSave = Cannot save in { $folder }: { $cause }. Try --save-dir or --no-save.
NoHomeFolder = There is no home folder for saved games. Name a folder with --save-dir.
CannotResume = Cannot resume { $path }: { $cause }.
    .help = Name a game that mine-hint play saved, or no file for the latest.
NotASavedGame = it is not a saved game
AssistantStopped = The assistant has stopped.
NoUnfinishedGame = There is no unfinished game in { $folder }.
    .help = Name a saved game, or leave --resume out.
OnlyDamagedGames = There is no unfinished game that can be read: { $files } { $files-count ->
        [one] is
       *[other] are
    } damaged.
    .help = { NoUnfinishedGame.help }
OlderGameResumed = { $files } { $files-count ->
        [one] is
       *[other] are
    } damaged, so this is an older game: { $older }
