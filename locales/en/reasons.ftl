## Nudges

NudgeSafeMove = There is a safe move: you do not have to guess.
NudgeThereIsAMove = There is a safe move.
NudgeCount = There is a safe move. Count the mines that are left.
NudgeMarkFirst = Mark the obvious mines first.
NudgeLookAt = { $is_only_a_start ->
        [yes] Start
       *[no] Look
    } at the { $numbers-count ->
        [one] number
       *[other] numbers
    } at { $numbers }.
NudgeSafeCell = { $cell } is safe.
NudgeOverBudget = No safe move was found within the work budget.
NudgeNoneInView = What is in view gives no safe move. The rest of the board may give one.
NudgeSolved = There is nothing left to open.
NudgeMustGuess = There is no safe move: you have to guess.
NudgeNeedsTotal = These numbers alone give no safe move. The number of mines may give one.

## Around the steps of a proof. $found lists a FoundMines, a FoundSafeCells or both.

ProofTitle = Why { $cell } is { $mine ->
        [yes] a mine
       *[no] safe
    }
ProofHeading = { $title }:
FoundMines = { $mines } { $mines ->
        [one] mine
       *[other] mines
    } ({ $symbol })
FoundSafeCells = { $safe } safe { $safe ->
        [one] cell
       *[other] cells
    } ({ $symbol })
RoutineFlags = Your flags are taken as mines ({ $symbol }).
RoutineMines = { $mines ->
        [one] Mark the obvious mine ({ $symbol }). It touches a number with no cell to spare.
       *[other] Mark the { $mines } obvious mines ({ $symbol }). Each touches a number with no cell to spare.
    }
RoutineRun = { $is_first ->
        [yes] Take one number at a time. That gives { $found }.
       *[no] Go on, one number at a time. That gives { $found }.
    }
NothingToProve = Nothing is certain, so there is nothing to prove.
ProofOfEasiest = The easiest safe cell is { $cell }:
ProofOfHarder = The steps that take more than one number, in order:
ProofOfUnshown = { $steps ->
        [one] 1 more step like these gives { $found }.
       *[other] { $steps } more steps like these give { $found }.
    }
ProofOfRest = The rest is routine: one number at a time gives { $found }.
MoreProofs =
    .request = Ask `why` for the proof of any one cell.
    .program = --why CELL proves any one cell, and --json lists every step.

## The key under a step's picture

FigureOwnCell = a: a hidden cell that A touches
FigureSharedCell = { $tag }: one that { $numbers } share
FigureSafe = { $symbol }: safe
FigureKnownMine = { $symbol }: a known mine
FigureUnseen = { $symbol }: unseen
FigureSupposedMine = { $symbol }: would be a mine
FigureSupposedClear = { $symbol }: would be clear
FigureBroken = { $symbol }: could not be met

## Two layouts that show that a cell cannot be known

WitnessOverBudget = Whether { $cell } can be known was not settled within the work budget.
WitnessHeading = { $is_whole ->
       *[yes] { $cell } cannot be known.
        [no] { $cell } cannot be known from what is in view.
    }
WitnessChance = Its chance of being a mine is { $chance }.
WitnessesFit = { $has_total ->
        [yes] Both of these layouts fit every number and the total.
       *[no] Both of these layouts fit every number.
    }
WitnessKey = { $mine } is a mine and { $clear } is clear. The layouts differ at the cells in ( ).
WitnessFurther = They also differ in { $further } { $further ->
        [one] cell
       *[other] cells
    } further off.
WitnessLayout = Here { $cell } is { $mine ->
        [yes] a mine
       *[no] clear
    }:

## The page's lessons. $hue is the colour in which the board shows what is spoken of.

LessonRoutine = The easy part
LessonUnknown = { $cell } cannot be known
LessonLayoutTitle = It could be { $mine ->
        [yes] a mine
       *[no] clear
    }
LessonLayout = Here the { $hue } cell is { $mine ->
        [yes] a mine.
       *[no] clear.
    }
LessonDifference = They also differ at { PointedCells }.
PointedNumber = the { $hue } { $shows }
PointedNumbers = the { $hue } { $count ->
        [one] number
       *[other] numbers
    }
PointedCells = the { $hue } { $count ->
        [one] cell
       *[other] cells
    }
PointedPattern = { $is_reduced ->
        [yes] Less their known mines, the
       *[no] The
    } { $hue } numbers make the { $pattern } pattern.
PointedTogether = It follows from the { $count } { $hue } numbers together.
PointedCounting = It follows from counting the mines that are left.
PointedCount = Count the mines that are left.
PointedLook = { $is_only_a_start ->
        [yes] Start
       *[no] Look
    } at { PointedNumbers }.
PointedGroup = { CAPITAL($numbers) } share { $shared }{ $has_own ->
        [yes] , and also touch { $own }.
       *[no] .
    }
ThoseNumbers = they
CountSoFar = That makes { $is_least ->
        [yes] at least
       *[no] at most
    } { $sum } so far.
