## How a text was read

ReadFromText = The text was read as a board of { $size } in the { $form } form{ $legend-count ->
        [0] .
       *[other] : { $legend }.
    }
SymbolMeans = { $symbol } is { $role }
BlankSymbol = a blank
UnseenSymbol = an unseen cell
RoleOfSymbol = { $role ->
       *[Hidden] hidden
        [Unseen] unseen
        [Zero] a 0
        [Flag] a flag
        [Hit] the mine that was hit
        [Mine] a mine that was shown
        [WrongFlag] a flag that was shown to be wrong
    }
LinesPassedOver = { $count ->
        [one] Line { $lines } was
       *[other] Lines { $lines } were
    } passed over as no part of the board.{ $may_hold_total ->
        [yes] {" "}To give the number of mines, write a line such as "mines: 10".
       *[no] {""}
    }
LineRange = { $first } to { $last }
RowsJoined = The rows before and after line { $line } were joined.
EmptyMarginKept = Check that the board is { $size }: an empty row or column at its edge was taken as part of it.
EmptyMarginDropped = The empty rows or columns at the edge were passed over.
BorderDropped = The cells that make a ring around the board were passed over.
BulletsDropped = What every row starts or ends with was passed over.
GarbledSafeMark = A shell has turned ○ into '?'. { UseAscii }
UseAscii = Run mine-hint with --ascii where its output is saved or piped.

## Two readings

TwoReadings = This can be read in two ways: either { $first }, or { $second }.
IfSizeIs = the board is { $size }
IfSymbolsMean = { $legend }
SayWhichReading = Write . for each hidden cell and 0 for each empty one.
    .request = Add { $first } for the first, or { $second } for the second.
    .program = Add { $first } for the first, or { $second } for the second.
    .page = Choose the one that is your board.
SettingWithValue =
    .request = `{ $name }: { $value }`
    .program = --{ $name } { $value }
TwoAlignments = The rows can be lined up in two ways.
    .help = Write 0 for each opened empty cell.
IfCellsLineUpSo = the cells line up so
ZeroBesideHidden = { CAPITAL($symbol) } reads as a 0, but the one at { $cell } touches a hidden cell.
    .help = Correct it if it is a typo.
SayWhichMeaning =
    .request = Otherwise add { $first } or { $second }.
    .program = Otherwise add { $first } or { $second }.
NoPossibleReading = No reading of this text is a possible board. The nearest is { $size }{ $legend-count ->
        [0] .
       *[other] , where { $legend }.
    }
    .help = Check that only the board is there.

## Symbols

ClueAsSymbol = The digits 1 to 8 are always clues.
    .help = Name other symbols, such as # for a hidden cell and . for a 0.
SymbolsOverlap = A 0 takes one symbol, which a hidden cell may not have too.
    .help = { ClueAsSymbol.help }
UnknownForm = No form is called "{ $name }".
    .help = Name one of { $known }.
TooManySymbols = { CAPITAL($symbol) } in row { $row } is one kind of cell too many.
    .help = { HowToWrite }
LikelyTypo = { CAPITAL($symbol) } in row { $row } looks like a typo.
    .help = { HowToWrite }
GarbledMarks = A shell has turned the marks × and ○ into other characters.
    .help = { UseAscii }
UnseenTakesOneSymbol = Unseen cells take one symbol.
    .help = Write "unseen: ~", and ~ for each cell that is covered or in doubt.
LostByACell = The game is lost: the { $symbol } at { $cell } is { $role }.
    .help = { BeforeTheLastClick }
LostByALine = The game is lost, as this line says.
    .help = { BeforeTheLastClick }

## Rows

TextTooLong = Line { $line } is past what a board of 1000 cells a side could take.
    .help = Check that this is the right file.
RowApart = Line { $line } could be a row, but other text parts it from the board at line { $board_line }.
    .help = Give one board, with nothing between its rows.
RowAmongWords = This could be a row, but there is other text on its line.
    .help = Give each row a line of its own.
SecondBoard = This looks like the start of a second board.
    .help = Give one board, or remove the blank line above.
BlankLineMayBeARow = The blank line above this could be a row of blank cells.
    .help = Remove it, or write out its cells.
RowMisnumbered = The rows are numbered, and this one should be { $expected }.
    .help = Check that no row is missing or repeated.
RulerDiffers = The rows have { $cells } cells, but the ruler counts { $ruler }.
    .help = Write out every cell: . for a hidden one and 0 for an empty one.
NotOneCell = "{ $text }" is not one cell.
    .help = Put one symbol in each cell, with the same separator between them all.
CellsOutOfLine = The cells do not line up.
    .help = { HowToWrite }
NotTheGivenSize = The board is { $found }, and cannot be read as { $given }.
    .help = Check that no row or column is missing. A size is WIDTHxHEIGHT.
NotTheStatedSize = The board is { $found }, which is not the size given here.
    .help = Check that no row or column is missing.

## The words around a board

MisspelledCrop = This line names sides.
    .help = Write it as "cropped: top,left".
UnusableNumber = "{ $text }" is not a usable number here.
    .help = Write a whole number, as in "mines: 10".
TotalsDisagree = This number of mines disagrees with an earlier line.
    .help = Keep only the right one.

## Sketches, and boards of other shapes

EllipsisInRow = These dots could be cells, or mean "and so on".
    .help = Take the dots out, and name the sides on which the board goes on, as in "cropped: left,right".
NameOfAPattern = This is the name of a pattern, and not a row of cells.
    .help = Write out the cells, such as ..... over .121.
CellsOrMargin = These could be hidden cells, or lie outside a board of { $size }.
    .help = Write every hidden cell with the same symbol.
GiveTheSize =
    .request = If these are no cells, add `size: { $size }`.
    .program = If these are no cells, add --size { $size }.
OtherGeometry = { $sign ->
       *[words] This line speaks of { ShapeOfBoard }, which is not supported.
        [cells] These cells are those of { ShapeOfBoard }, which is not supported.
        [offsets] The rows are offset like those of { ShapeOfBoard }, which is not supported.
    }
    .help = { OnlySquares }
ShapeOfBoard = { $shape ->
        [hexagonal] a hexagonal board
        [triangular] a triangular board
        [wrapping] a board that wraps around
        [layered] a board with more than two dimensions
        [knight] a board whose numbers count a knight's moves
        [multimine] a board with several mines in a cell
       *[other] a board whose numbers follow other rules
    }
OnlySquares = Give a flat grid of squares, where a number counts the eight cells around it.
