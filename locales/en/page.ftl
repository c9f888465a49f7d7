# The page's own words. JavaScript only fills in their variables, so these entries have no selectors.
# After a change, `UPDATE_EXPECT=1 cargo test generated` writes them to web/generated.

## index.html

HintPart = Hint
PlayPart = Play
ReviewPart = Review
HintTitle = Stuck in Minesweeper?
HintIntake = Give it a screenshot. It shows which cell is safe, and why.
SampleBefore = Before: a screenshot of a game with no obvious move
SampleAfter = After: the same game, with its safe cells and its mines marked
TapHere = Tap here
TakePhoto = Take a photo of a board
PasteOrDrop = Or paste it, or drop it anywhere on this page.
TrySampleScreenshot = Try this sample
TrySampleGame = Review a sample game
EnterByHand = Enter a board by hand
NewScreenshot = New screenshot
OddsFold = Odds and settings
ShareFold = Copy, save and paste
EarlierFile = Previous file
LaterFile = Next file
CloseButton = Close
ChooseScreenshot = Choose a screenshot
PasteText = Paste text or a link
EditBoard = Edit board
UndoButton = Undo
EditorHelp = Tap or drag to put this, or type 0 to 8, . and F.
ResizeButton = Resize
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
AssistButton = Move for me
PauseButton = Pause
PausedTitle = Paused
GoOn = Go on
HowToPlayTitle = How to play
HowToPlayByTouch = Tap a cell to open it, and hold it to flag it. With “Tap to flag” on, the two change places. Tap a number that has all its flags to open the cells around it. Pinch to zoom.
HowToPlayByMouse = Click a cell to open it, and right-click to flag it. To open the cells around a number that has all its flags, click it with the left button, the middle one or both.
HowToPlayByKeys = Arrows move, Space opens, F flags, P pauses, and W asks why while hints are on.
YourGames = Your games
ReviewTitle = Was that my fault?
ReviewIntake = Give it a screenshot of a lost game, a saved game or a recording (AVF, RMV, MVF, EVF, RAWVF).
ChooseFile = Choose a file
EarlierClick = Earlier click
LaterClick = Later click
NextMistakeButton = Next mistake
Footer = Nothing leaves your device, and every mark is proved.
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
FollowPart = Follow
LivePicture = Your game, with the marks on it
ClickSlider = Click
CloseUp = That part of your picture
TotalPlaceholder = auto
PageTitle = { $part } · mine-hint

## The board

BoardLabel = The board
ZoomOut = Zoom out
ZoomIn = Zoom in
ZoomToFit = Fit the whole board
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
OutlineUnproven = not proven
CellRisk = { $percent }% risk
SupposedMine = would be a mine
SupposedClear = would be clear
SupposedBroken = could not be met
Blue = blue
Orange = orange
Pink = pink
Yellow = yellow
Purple = purple
Turquoise = turquoise
Brown = brown
HueKey = In { $hue }: { $cells }.

## Advice

ShowOdds = Show odds
LanguageMenu = Language
FewestClicks = Fewest clicks
NoSpoilers = No spoilers
Thinking = Thinking…
ThinkHarder = Think harder
Yes = Yes
No = No
BackToAnswer = Back
BestMoves = Best moves
LessonLabel = Explanation
LessonBack = Previous step
LessonNext = Next
LessonDone = Done
LessonPlace = { $number } of { $count }
LessonTitle = { $lesson } · { $slide }

## Hint

ReadingFile = Reading…
CorrectText = Correct the text
WhatCellShows = What does { $cell } show?
WhatCellsShow = What does { $cell } show? Your answer holds for all { $count } cells that look like this.
HiddenBrush = Hidden
FlagBrush = Flag
LinkCopied = The link is copied.
BoardCopied = The board is copied.
CopyByHand = The browser allowed no copying, so copy it from the box.

## Follow my game

LookingForBoard = Looking for the board…
CannotShare = This browser cannot share a screen with this page.
CannotShareHelp = Take a screenshot, and give it to “Hint”. Following needs a desktop browser, and an address that starts with https or is on this machine.
NothingShared = No window was shared.
NothingSharedHelp = Press “Share a window” and choose your game. If nothing was offered, allow screen sharing in the settings of your browser or your system.

## Faults

TryAgain = Try again
ChooseAnother = Choose another file
GoBack = Go back
QuotedLine = Line { $line }:
FileOverLimit = The file is over 63 MiB.
FileOverLimitHelp = Crop the picture to the board, or choose a smaller file.
IsAFolder = That is a folder.
IsAFolderHelp = Open it, and give the files in it. Several at once will do.
FileIsGone = { $name } has changed or moved since it was chosen, or may not be read.
FileIsGoneHelp = Choose it again.
SampleIsAway = The sample could not be loaded.
SampleIsAwayHelp = Check the connection, and ask for it again.
OldBrowser = This browser is too old for the page: it lacks { $features }. Use Chrome or Edge 108, Firefox 121, Safari 16.4 or a later one.
ServerAway = The engine does not answer: mine-hint serve seems to have stopped.
ServerAwayHelp = Run mine-hint serve again, and then try again. Your board and your game are kept.
EngineAway = The engine could not be downloaded.
EngineAwayHelp = Check the connection and try again. Your board and your game are kept.
EngineTrapped = The engine stopped, probably for lack of memory.
EngineTrappedHelp = Try again, or give it a smaller board. Your board and your game are kept.

## Banners

FilePlace = File { $number } of { $count }: { $name }
NewVersion = A new version is ready.
TakeNewVersion = Update
