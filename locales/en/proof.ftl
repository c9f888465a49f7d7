## Names. A $number is a NumberAtCell or a letter. A $place lists any of the others and cells, and has $count cells.

NumberAtCell = the { $shows } at { $cell }
TaggedCells = the { $tags } { $count ->
        [one] cell
       *[other] cells
    }
SomeUnseenCells = { $count ->
        [one] an unseen cell
       *[other] { $count } unseen cells
    }
SomeCellsBeyond = { $count ->
        [one] a cell beyond the edge
       *[other] { $count } cells beyond the edge
    }
PatternName = { $pattern ->
       *[OneOne] 1-1
        [OneTwo] 1-2
        [OneTwoOne] 1-2-1
        [OneTwoTwoOne] 1-2-2-1
        [OneThreeOneCorner] 1-3-1 corner
        [TwoTwoTwoCorner] 2-2-2 corner
        [Hole] hole
        [Tee] T
        [Triangle] triangle
    }

## What a move or a step takes, and the headings of steps

TakesOneNumber = It takes only one number at a time.
TakesTwoNumbers = It takes two numbers together.
TakesPattern = It takes the { $pattern } pattern.
TakesChain = It takes a chain of { $numbers } numbers.
TakesCounting = It takes mine counting.
StepTitleOneNumber = One number
StepTitlePattern = The { $pattern } pattern
StepTitleTogether = Take these { $numbers } numbers together
StepTitleCounting = Count the mines

## One number

FlagIsTrusted = The flag at { $cell } is taken on trust.
NumberIsMet = { CAPITAL($number) } { $shows ->
        [0] touches no mine.
        [one] already has its mine.
       *[other] already has its { $shows } mines.
    }
NumberIsTight = { CAPITAL($number) } needs { $needs } { $known ->
        [0] { $needs ->
            [one] mine
           *[other] mines
        }
       *[other] more
    }, and has only { $needs } { $needs ->
        [one] cell
       *[other] cells
    } left.
SoAllAreMines = So they are { $needs ->
        [2] both
       *[other] all
    } mines, including { $cells }.

## Several numbers. A line says what one needs, what some of its cells hold, and what follows for the rest.

PatternReduces = Take off the known mines, and the { $shows } from { $first } to { $last } becomes { $needs }.
PatternInPart = Only { $used } of the pattern's numbers are needed here.
NumberNeeds = { CAPITAL($number) } { $known ->
        [0] needs { $needs } { $needs ->
            [one] mine.
           *[other] mines.
        }
        [one] has 1 known mine and needs { $needs } more.
       *[other] has { $known } known mines and needs { $needs } more.
    }
NumberAllows = { CAPITAL($number) } { $known ->
        [0] allows
        [one] has 1 known mine, so it allows
       *[other] has { $known } known mines, so it allows
    } { $mines ->
        [0] none
       *[other] only { $mines }
    } in { $place }.
CellsHaveRoom = { CAPITAL($place) } { $count ->
        [one] has
       *[other] have
    } room for only { $count }.
CellsHoldAtMost = { CAPITAL($place) } { PlaceHolds } { $mines ->
        [0] none
       *[other] at most { $mines }
    }.
NumberGets = It { $is_first ->
       *[yes] gets
        [no] also gets
    } { $is_exact ->
       *[yes] { $mines }
        [no] at least { $mines }
    } from { $place }.
MinesAreAmong = { $mines ->
        [one] That one
       *[other] Those
    } must be { $count ->
        [one] in
       *[other] among
    } { $place }.
SoHoldAtLeast = So { $place } { PlaceHolds } at least { $mines }.
SoHoldAtMost = So { $place } { PlaceHolds } { $mines ->
        [0] none
       *[other] at most { $mines }
    }.
PlaceHolds = { $count ->
        [one] holds
       *[other] hold
    }
SoMustBeMines = So { $place } must be { $count ->
        [one] a mine
       *[other] mines
    }.
SupposeCell = { $depth ->
        [0] Suppose that { $cell } is { $mine ->
           *[yes] a mine.
            [no] clear.
        }
       *[other] { $mine ->
           *[yes] Now there are two cases. First, suppose that { $cell } is a mine.
            [no] Second, suppose that { $cell } is clear.
        }
    }
NumberBreaks = That is too { $is_short ->
       *[yes] few
        [no] many
    }, so this cannot be.
TooTangled = This is too tangled to put into words. Every layout that fits { $numbers }{ $uses_total ->
        [yes] , and the total,
       *[no] {""}
    } was tried.

## What is proved

SoTheyAre = So { CellsAre }.
LikewiseTheyAre = In the same way, { CellsAre }.
CellsAre = { $cells } { $count ->
        [one] is { $mine ->
           *[yes] a mine
            [no] safe
        }
       *[other] are { $mine ->
           *[yes] mines
            [no] safe
        }
    }
SoPlaceIncludes = So { $place } are { $mine ->
       *[yes] mines
        [no] safe
    }, including { $cells }.

## Mine counting

CountStart = { $flags ->
        [0] The board has { CountOfAllMines }.
        [one] { CountOfAllMines } less 1 flag is { $counter }.
       *[other] { CountOfAllMines } less { $flags } flags is { $counter }.
    }
CountOfAllMines = { $total } { $total ->
        [one] mine
       *[other] mines
    }
CountUnflagged = Take off { $unflagged } known { $unflagged ->
        [one] mine
       *[other] mines
    } that you have not flagged.
CountUnproven = Add back { $unproven } { $unproven ->
        [one] flag
       *[other] flags
    } that nothing proves.
CountLeft = That leaves { $left ->
        [0] no mine
        [one] 1 mine
       *[other] { $left } mines
    }.
CountFillsCells = Only { $left ->
        [one] 1 cell can hold it.
       *[other] { $left } cells can hold them.
    }
CountSupposed = That places { $supposed ->
        [0] no mine
        [one] 1 mine
       *[other] { $supposed } mines
    } so far.
NumberStillNeeds = { CAPITAL($number) } still needs { $needs }.
GroupTakes = { GroupNeeds } Sharing mines saves { $saved ->
        [0] nothing
       *[other] at most { $saved }
    }, so they take at least { $mines }.
GroupHolds = { GroupNeeds } { $saved ->
        [0] So they hold at most { $mines }.
       *[other] Sharing mines saves at least { $saved }, so they hold at most { $mines }.
    }
GroupNeeds = { CAPITAL($numbers) } { $is_supposed ->
        [yes] still need
       *[no] need
    } { $needs }.
CountAddsUp = Those share no cells, so add them up.
CountUsesAll = That uses up the mines that are left. No other cell can hold one.
CountLeavesRest = That is { $is_exact ->
        [yes] { $most }
       *[no] at most { $most }
    } of the { $left } left. The rest must fill { OtherHiddenCells }.
CountTooMany = That makes at least { $least }. With only { $left } left, this cannot be.
CountTooFew = That makes at most { $most }{ $elsewhere ->
        [0] {""}
       *[other] , or { $all } with { OtherHiddenCells }
    }. With { $left } to place, this cannot be.
OtherHiddenCells = { $elsewhere ->
        [one] the only other hidden cell on the board
       *[other] the { $elsewhere } other hidden cells on the board
    }
CountMissesTotal = They can make fewer than { $left } or more, but never exactly { $left }.
