# The page's own words. JavaScript only fills in their variables, so these entries have no selectors.
# After a change, `UPDATE_EXPECT=1 cargo test generated` writes them to web/generated.

## index.html

HintPart = Get a hint
PlayPart = Play
ReviewPart = Review
HintTitle = Stuck? Give it a screenshot of your game.
HintIntake = Paste it here, or drop it. Text, a link or a recording will do too.
ChooseScreenshot = Choose a screenshot
PasteText = Paste text
ExampleBoard = This board is an example.
EditBoard = Edit board
UndoButton = Undo
EditorHelp = Choose what to put, then tap or drag over cells. Or type 0 to 8, . and F.
ChooseLevel = Choose
ResizeButton = Resize
TapUnseen = Tap a cell with an orange outline to say what it shows.
OpenSidesLegend = Board goes on past the
CopyLink = Copy link
CopyText = Copy as text
SavePicture = Save picture
FollowTitle = See the marks on your game as you play.
FollowIntake = Share the game's window or tab. It is read on this device, and nothing is clicked for you.
ShareWindow = Share a window
KeepOnTop = Keep on top
StopSharing = Stop
FollowFirstStep = Open your game in another window or tab, with its whole board in view.
FollowSecondStep = Press “Share a window”, and choose that one.
FollowThirdStep = Play. The marks follow each move.
AskAboutBoard = Ask about this board
NewGameButton = New game
TapToFlag = Tap to flag
HintsButton = Hints
AssistButton = Play a move for me
HowToPlayTitle = How to play
HowToPlayByPointer = Click or tap a cell to open it. Right-click or press and hold to flag it. Click a number that has all its flags to open the cells around it.
HowToPlayByKeys = Arrows move, Enter opens, F flags, and W asks why while hints are on.
YourGames = Your games
ReviewTitle = Was that my fault?
ReviewIntake = Give it a recording (AVF, RMV, MVF, EVF, RAWVF), a saved game, or a lost board.
ChooseFile = Choose a file
EarlierClick = Earlier
LaterClick = Later
NextMistakeButton = Next mistake
Footer = Nothing leaves your device. A SAT solver proves the marks.
TextDialogTitle = A board as text, or a link
TextDialogHelp = Write a line for each row: . for a hidden cell, 0 to 8 for an opened one, F for a flag. Most other ways of writing a board work too.
ReadText = Read it
CancelButton = Cancel
TotalBox = Total mines
CounterBox = Counter
ShowPicture = Show my picture
NewBoard = New board
WidthBox = Width
HeightBox = Height
SideTop = top
SideBottom = bottom
SideLeft = left
SideRight = right
LevelMenu = Level
MinesLabel = Mines
NoGuessing = No guessing
TimeLabel = Time
QuestionMarks = Question marks
GameBox = Game
PartsLabel = Parts
FollowPart = Follow my game
LivePicture = Your game, with the marks on it
ClickSlider = Click
CloseUp = That part of your picture
FollowPartShort = Follow
CounterPlaceholder = left
TotalPlaceholder = auto
PageTitle = { $part } · mine-hint

## The board

BoardLabel = The board
ZoomOut = Zoom out
ZoomIn = Zoom in
ZoomToFit = Fit
ZoomToFitLabel = Fit the whole board
ColumnsInView = Columns { $first }–{ $last } of { $count }
CellDescription = { $cell }: { $words }
TileHidden = hidden
TileEmpty = empty
TileUnseen = covered or unclear
TileFlag = flag
TileQuestion = question mark
TileMine = mine
TileHit = the mine that was hit
TileWrongFlag = wrong flag
MarkSafe = safe
MarkMine = certainly a mine
MarkGuess = the best guess
OutlineDoubt = in doubt
OutlineFault = at fault
OutlineClick = your click
OutlineBetter = the better move
OutlineTwin = in a 50/50
CellRisk = { $percent }% risk
CellLabelled = labelled { $label }
CellLit = lit
SupposedMine = would be a mine
SupposedClear = would be clear
SupposedBroken = could not be met

## Advice

ShowOdds = Show odds
NoSpoilers = No spoilers
Thinking = Thinking…
ThinkHarder = Think harder
Yes = Yes
BestMoves = Best moves
YourMove = yours
ColumnsExplained = What the columns mean
LessonLabel = Explanation
LessonBack = Back
LessonNext = Next step
LessonClose = Close
LessonPlace = { $number } of { $count }:
LessonLetters = Small letters name the numbers that a hidden cell touches.
LessonSupposed = M would be a mine, and – would be clear.

## Get a hint

ChooseACell = Choose any hidden cell to see why.
ReadingFile = Reading…
CorrectText = Correct the text
OldBoardStays = The board below is still the one from before.
WhatCellShows = What does { $cell } show?
HiddenBrush = Hidden
FlagBrush = Flag
LinkCopied = The link is copied.
BoardCopied = The board is copied.
CopyByHand = The browser allowed no copying, so copy it from the box.

## Follow my game

LookingForBoard = Looking for the board…
CannotShare = This browser cannot share a screen with this page.
CannotShareHelp = Take a screenshot, and give it to “Get a hint”. Following needs a desktop browser, and an address that starts with https or is on this machine.
NothingShared = No window was shared.
NothingSharedHelp = Press “Share a window” and choose your game. If nothing was offered, allow screen sharing in the settings of your browser or your system.

## Faults

TryAgain = Try again
QuotedLine = Line { $line }:
FileOverLimit = The file is over 63 MiB.
FileOverLimitHelp = Crop the picture to the board, or choose a smaller file.
ServerAway = The engine does not answer: mine-hint serve seems to have stopped.
ServerAwayHelp = Run mine-hint serve again, and then try again. Your board and your game are kept.
EngineAway = The engine could not be loaded, or ran out of memory.
EngineAwayHelp = Check the connection and try again, or give it a smaller board. Your board and your game are kept.
