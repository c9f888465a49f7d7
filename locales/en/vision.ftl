## Pictures that give no board

TooManyPixels = The picture is { $width }x{ $height }, and the limit is { $megapixels } megapixels.
    .help = Crop it to the board.
TooLargeToUnpack = The picture would take too much memory to unpack.
    .help = Crop it to the board, and save it again as PNG.
PixelsDamaged = The picture is damaged: { $detail }.
    .help = Save it again as PNG.
NoBoardInSight = No Minesweeper board was found in the picture.
    .help = Take a screenshot of the whole board with nothing over it.
BoardPartlyFollowed = Only a part of the board could be read.
    .help = Take a screenshot, or a sharper photograph from straight in front.
CellsInDoubt = The picture leaves { $cells-count } { $cells-count ->
        [one] cell
       *[other] cells
    } in doubt: { $cells }.
    .help = Take a sharp screenshot of the whole board with nothing over it.
LostAndUnreadable = The game is lost: the picture shows a mine at { $mine }. The rest of it could not be read.
    .help = Take a screenshot before the last click.

## Advice. A front end that has no attribute here cannot do it, and says nothing.

TypeInstead =
    .request = Or give the board as text.
    .program = Or type the board in.
    .review = Or type the board in.
    .page = Or type the board in.
CorrectTheReading =
    .request = Or correct the best reading, which the JSON error has in `board`, and give that as text.
    .program = Or correct the best reading, which is on standard output, and give that to mine-hint.
    .review = Or correct the best reading, which is on standard output, and give that to mine-hint review.
    .page = Or tap each outlined cell to say what it shows.
MinesMayMeanALoss =
    .request = Some cells look like mines. If the game is lost, write @ for the one that was hit.
    .program = Some cells look like mines. If the game is lost, write @ for the one that was hit.
    .review = Some cells look like mines. If the game is lost, write @ for the one that was hit.
