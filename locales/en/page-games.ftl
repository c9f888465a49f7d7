## The page's Play

CustomLevel = Custom
OpeningGame = Opening your game…
Dealing = Dealing…
BrowserKeepsNothing = The browser keeps nothing for this page, so a reload would end this game.
EarlierGame = An earlier game
NoGamesYet = None yet.
PlayAgain = Play again
ReviewTheGame = Review
RetryBoard = Retry

## The page's Review

NoGameToReviewYet = A game that you finish under “Play” can be reviewed here too.
Reviewing = Going through the game…
OfGames = of { $count }
RisksTitle = The risks taken
NoRisksTaken = None: every click was safe.
ShowMissedProof = Show me why
GraphLabel = The chance of winning, from the first click to the last
GraphCaption = Chance of winning, estimated. ▼ a mistake, ◆ any other risk.
NoGraph = No chance of winning is known for this board.
PlayBack = Play back
StopPlayingBack = Stop
PausesHeading = The longest pauses
ChordsHeading = Where a chord was quicker
CostlyHeading = Where the most clicks went
SeeProgress = See your progress

## The page's Progress

ProgressPart = Progress
ProgressHeading = Your progress
NoProgress = There are no games yet. Finish some under “Play”, or drop your recordings here: a whole folder will do.
AddGames = Add games
ExportGames = Export
DeleteAllGames = Delete all
DeleteGame = Delete
ReallyDeleteAll = Delete all { $count } games from this browser? Export them first to keep a copy.
ReallyDelete = Delete this game? { $game }
ReviewingGames = Going through your games: { $done } of { $count }…
ReadingFiles = Reading files: { $done } of { $count }…
StopReviewing = Stop
GoOnReviewing = Go on
GamesNotReviewed = Not yet reviewed, and not counted below: { $count }.
GamesUnreviewable = Left out, since they cannot be reviewed: { $count }.
NewGamesKept = New games: { $count }.
FileNotKept = { $name }: { $problem }
MoreFilesNotKept = Other files that were not kept: { $count }.
GamesNotKept = The browser would not keep these games: its storage is full or blocked. Keep your files, and add them again once there is room.
GamesNotReadable = The browser would not open this page's storage, so your games cannot be shown. Allow storage for this page, and reload.
LatestGames = The latest games
PractiseThis = Practise this
ToPractise = To practise
SkillsHeading = Puzzles
AttemptsKept = New records of practice: { $count }.

## The page's Practice

PracticePart = Practice
PracticeMenu = Which puzzles
FindingPuzzle = Finding a puzzle…
NextPuzzle = Next
SkipPuzzle = Skip
BackToGame = Back to the game
TakeTheCourse = New to this? Take the first course
ShowTheAnswer = Show the answer
PlayFromHere = Play from here
PractiseTheLoss = Practise this position
PracticeNotKept = The browser keeps nothing for this page, so the puzzles that you miss will not come back.
NeedsMenu = The logic that the board needs
NeedsAnything = Any board
NeedsPattern = Needs a pattern
NeedsChain = Needs a chain
NeedsCounting = Needs counting
SkipRoutine = Skip the routine
OtherPuzzles = Take other puzzles
