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
GraphCaption = Chance of winning, estimated. ▼ a mistake, ◆ a fair risk.
NoGraph = No chance of winning is known for this board.
