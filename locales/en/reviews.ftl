## The headline

ReviewedGame = { $result ->
    [Won] Won: { $board }.
    [Lost] Lost: { $board }.
   *[Playing] Unfinished: { $board }.
}
ReviewedTimedGame = { $result ->
    [Won] Won in { $seconds } s: { $board }.
    [Lost] Lost after { $seconds } s: { $board }.
   *[Playing] Unfinished after { $seconds } s: { $board }.
}
ReviewedLevel = { $level ->
    [beginner] beginner
    [intermediate] intermediate
   *[expert] expert
}
ReviewedBoard = { $size } with { $mines } { $mines ->
    [one] mine
   *[other] mines
}{ $is_inferred ->
    [yes] {" "}showing
   *[no] {""}
}
PlayedBy = Played by { $name }.

## The scorecard

ClicksOfAWin = { $clicks } { $clicks ->
    [one] click
   *[other] clicks
}. { $is_par ->
    [yes] That is hard to beat.
   *[no] About { $zini } would do.
}
ClicksSoFar = { $clicks } { $clicks ->
    [one] click
   *[other] clicks
}. About { $zini } would clear the whole board.
GameMeasures = 3BV { $is_cleared ->
    [yes] { $bbbv }
   *[no] { $solved } of { $bbbv }
}{ $speed ->
    [none] {""}
   *[other] , 3BV/s { $speed }
}{ $efficiency ->
    [none] {""}
   *[other] , efficiency { $efficiency }%
}.
SkillUnrated = Skill: not rated.
SkillFlawless = { $clicks ->
    [one] Skill: no mistake in { $clicks } click that opened cells.
   *[other] Skill: no mistake in { $clicks } clicks that opened cells.
}
SkillFlawed = { $kept ->
    [none] Skill: { $mistakes }.
   *[other] Skill: { $mistakes }. You kept { $kept } of your chance of winning.
}
AvoidableMines = { $count } { $count ->
    [one] click
   *[other] clicks
} on a certain mine
NeedlessGuesses = { $count } needless { $count ->
    [one] guess
   *[other] guesses
}
PoorGuesses = { $count } poor { $count ->
    [one] guess
   *[other] guesses
}
HadHelp = You had help: { $help }.
HelpedByMarks = the marks
HelpedByOdds = the odds
HelpedByNudges = nudges
HelpedByReasons = explanations
HelpedByTheDeal = a board dealt for training
HelpedByAssistant = { $clicks } { $clicks ->
    [one] click
   *[other] clicks
} by the assistant
HelpedByUndo = { $undos ->
    [one] an undo
   *[other] { $undos } undos
}
LuckForgiven = Luck: unknown, since this mode forgives some guesses. The clicks are judged as in an ordinary game.
LuckUndone = Luck: unknown, since a risk was undone.
LuckNotNeeded = Luck: none was needed.
RisksTaken = { $risks } { $risks ->
    [one] risk
   *[other] risks
}{ $by_assistant ->
    [0] {""}
   *[other] {" "}({ $by_assistant } by the assistant)
}
LuckHeld = Luck: you came through { RisksTaken }, which happens { $chance } of the time.
LuckRanOut = Luck: it ran out after { RisksTaken }. A player gets past { $risks ->
    [1] it
    [2] both
   *[other] them all
} { $chance } of the time.

OpeningGambles = { $count ->
    [one] An opening gamble is
   *[other] { $count } opening gambles are
} counted apart.
FigureSeconds = Seconds
FigureSolved = 3BV
FigureSpeed = 3BV/s
FigureClicks = Clicks
FigureEfficiency = Efficiency
FigureMistakes = Mistakes
WholePercent = { $percent }%

## Time and clicks. $logic is a phrase such as MissedPattern.

TimeInPauses = Time: { $count ->
    [one] one pause
   *[other] the { $count } longest pauses
} took { $seconds } s.
TimeAway = You were away for { $seconds } s.
PausesTitle = The longest pauses:
PauseBefore = { $seconds } s before move { $number }
PauseToFind = { $seconds } s before move { $number }: { $safe } was safe, by { $logic }.
PauseToGuess = { $seconds } s before move { $number }: no cell was safe, so it was time to guess.
SpareClicks = Clicks to spare: { $kinds }.
IdleClicks = { $idle } that changed nothing
UnusedFlags = { $flags } { $flags ->
    [one] flag
   *[other] flags
} that no chord used
ChordlessClicks = { $saved } { $saved ->
    [one] click
   *[other] clicks
} that chords would have saved
ChordsTitle = Where a chord was quicker:
ChordWouldSave = At move { $number }, a chord on { $cell } would have saved { $saved } { $saved ->
    [one] click
   *[other] clicks
}, flags included.
PaceInBars = Pace: { $bars } (up to { $fastest } 3BV/s)
PaceTitle = Pace, in 3BV/s
PaceUpTo = { $seconds } s

## The clicks that mattered

GradeName = { $grade ->
    [First] the first click
    [Safe] safe
    [GoodGuess] a good guess
    [PoorGuess] a poor guess
    [FiftyFifty] a 50/50
    [NeedlessGuess] a needless guess
    [OpeningGamble] an opening gamble
   *[CertainMine] a certain mine
}
AtSeconds = { $seconds ->
    [none] {""}
   *[other] , at { $seconds } s
}
VerdictTitle = The verdict:
LastClickTitle = The last click{ AtSeconds }:
MistakeTitle = Move { $number }{ AtSeconds }: { $grade }.
UndoneTitle = A click that you undid{ AtSeconds }: { $grade }.
ClickLegend = [ ] your click
BetterMoveLegend = [ ] your click   ( ) the better move
FiftyFiftyLegend = [ ] your click   ( ) the rest of the 50/50
LesserMistakes = { $others-count ->
    [one] Move { $others } was a smaller mistake.
   *[other] Moves { $others } were smaller mistakes.
}
ListEveryClick =
    .review = To list every click, add --json.

## Many games

ReviewedFile = { $game ->
    [none] { $file }
   *[other] { $file }, game { $game }
}
MistakesInBrief = { $had_help ->
    [yes] { $count ->
        [0] Played with help.
        [one] { $count } mistake, with help.
       *[other] { $count } mistakes, with help.
    }
   *[no] { $count ->
        [0] No mistake.
        [one] { $count } mistake.
       *[other] { $count } mistakes.
    }
}
EndedOn = It ended on { $grade }.
ReviewOneGame = To see a game's clicks, review its file alone, with --game N if it holds several.
MeterReviewed = reviewed
MissedOneNumber = a single number
MissedTwoNumbers = two numbers together
MissedPattern = the { $pattern } pattern
MissedChain = a longer chain
MissedCount = mine counting

## The files of mine-hint review

InReviewedFile = { $file }: { $problem }
MoreFaultsInFile = { $file }: other games that cannot be reviewed: { $count }.
NoFileToReview = There is no file in that folder.
    .help = Name a recording, or a folder of them.
FolderUnreadable = A folder cannot be read: { $cause }.
    .help = Check its permissions.
TooLargeToReview = The file is over { $mebibytes } MiB.
    .help = Check that this is the right file, or split a log into parts.
FewerGamesInFile = The file holds only { $games } { $games ->
        [one] game
       *[other] games
    }.
    .help = Give --game a number from 1 to { $games }. It counts from 1, while a log's own "game" counts from 0.
FilesWithoutGames = Passed over { $count } { $count ->
    [one] file
   *[other] files
} with no game.
