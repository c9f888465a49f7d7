## Cells, sizes and sides

NotACell = "{ $text }" is not a cell.
    .help = Write the row and the column from 1, as r3c5 or 3,5.
NotASide = "{ $text }" is not a side.
    .help = Name any of top, bottom, left and right, with commas between.
NotASize = "{ $text }" is not a size.
    .help = Write WIDTHxHEIGHT, such as 30x16.
NoCells = A board of { $width }x{ $height } has no cells.
    .help = Give at least 1x1.
SideTooLong = The board is { $width }x{ $height }, and the limit is { $limit } cells a side.
    .help = Use a smaller board.
OffTheBoard = { $cell } is outside the { $size } board.
    .help = Rows go from 1 to { $rows } and columns from 1 to { $columns }.
CellIsOpen = { $cell } is already open.
    .help = Name a hidden cell, row first, counting from 1.
CellIsUnseen = { $cell } is covered or unclear, so nothing is said of it.
    .help = Name another cell.
CounterTooLow = The counter cannot be that low when the board has { $flags } { $flags ->
        [one] flag
       *[other] flags
    }.
    .help = Copy every flag.

## Advice. A front end that has no attribute here lacks the setting, and says nothing.

HowToWrite = Write a line for each row: . for a hidden cell, 0 to 8 for an opened one and F for a flag.
GiveTotal =
    .request = Give the total with `mines`.
    .program = Give the total with --mines N.
    .review = Give the total with --mines N.
    .page = How many mines does your game have? Type that under “Total mines”.
    .follow = How many mines does your game have? Type that under “Total mines”.
CheckTotal = Check the total, which counts flagged mines too.
    .request = Check the total: `mines` counts flagged mines too, and `mines_left` takes the game's counter.
    .program = Check the total: --mines counts flagged mines too, and --mines-left takes the game's counter.
    .page = Check the total: “Total mines” counts flagged mines too, and “Counter” takes the number that your game shows.
CheckWrittenTotal = Check the total in the text: "mines: N" counts flagged mines too, and "mines left: N" is the game's counter.
Crop =
    .request = If this is only a part of the board, add `cropped`.
    .program = If this is only a part of the board, add --cropped.
    .page = If this is only a part of the board, tick the sides where it goes on.
MoreEffort =
    .request = Try an `effort` of 10.
    .program = Try --effort 10.
NameSymbols =
    .request = Name other symbols with `hidden` and `zero`.
    .program = Name other symbols with --hidden and --zero.
PlayLayout =
    .program = To play it, give it to mine-hint play --layouts FILE.
    .review = To play it, give it to mine-hint play --layouts FILE.
