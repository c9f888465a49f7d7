## Why no layout fits a board. A $clue is a NumberAtCell or a FlagAtCell.

FlagAtCell = the flag at { $cell }
NoLayoutFits = { $is_minimal ->
       *[yes] No layout of mines fits this board. { $cause }
        [no] No layout of mines fits this board. { $cause } The work budget ran out, so some of those named may be right.
    }
TotalOutOfRange = { $is_exact ->
        [yes] It holds exactly { $most } { $most ->
            [one] mine
           *[other] mines
        }, not { $total }.
       *[no] It holds from { $least } to { $most } mines, not { $total }.
    }
TotalInAGap = It can hold as few as { $least } mines and as many as { $most }, but not exactly { $total }.
TotalDoesNotFit = It cannot hold { $total } { $total ->
        [one] mine
       *[other] mines
    }.
TooFewHiddenCells = { CAPITAL($clue) } touches { $hidden ->
        [0] no hidden cell
        [one] only 1 hidden cell
       *[other] only { $hidden } hidden cells
    }.
CluesConflict = { CAPITAL($clues) } cannot { $clues-count ->
        [2] both
       *[other] all
    } be right.

## What would mend it

CheckTheseCells = Check these cells against the game.
FitsWithNumber = { BoardWouldFit } if { $clue } were { $number ->
        [8] an 8
       *[other] a { $number }
    }.
FitsIfHidden = { BoardWouldFit } if { $clue } were { $is_flag ->
        [yes] not there
       *[no] a hidden cell
    }.
BoardWouldFit = { $is_first ->
       *[yes] The board would fit
        [no] It would also fit
    }
