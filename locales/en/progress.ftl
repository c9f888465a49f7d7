## The figures

ProgressTitle = { $is_named ->
    [yes] { CAPITAL($board) }, played by { $player }
   *[no] { CAPITAL($board) }
}
WeekOf = Week of
AllWeeks = In all
ByWeek = { $name }, by week
FigureGames = Games
FigureWon = Won
FigureWithoutLuck = Without luck
FigureBestTime = Best (s)
FigureUsualTime = Usual (s)
HelpSetsNoRecords = { $count } of these games had help, so { $count ->
    [one] it counts
   *[other] they count
} for no time, speed or rate without luck.
ListedGame = { $title }: { $is_won ->
    [yes] won
    [no] lost
   *[none] unfinished
}{ $seconds ->
    [none] {""}
   *[other] , { $seconds } s
}{ $date ->
    [none] {""}
   *[other] , { $date }
}

## Why games were lost. $logic is a phrase such as MissedPattern.

OfLosses = Of { $count } { $count ->
    [one] loss
   *[other] losses
}:
LostByForce = { $count } { $count ->
    [one] was
   *[other] were
} forced
LostToGambles = { $count } { $count ->
    [one] was an opening gamble
   *[other] were opening gambles
}
LostToSlips = { $count } { $count ->
    [one] was a slip
   *[other] were slips
} onto the next cell
LostToWrongFlags = { $count } chorded on a wrong flag
LostByMissing = { $count } missed { $logic }
LostToPoorGuesses = { $count } { $count ->
    [one] was a poor guess
   *[other] were poor guesses
}

## What to work on

TooFewGames = There are too few games to tell what to work on: that takes ten on one level.
WithoutLuckMeans = "Without luck" is your win rate if each risk had come out as it does on average.
NoFaultStandsOut = To win more: no one mistake stands out.
ToWinMore = To win more, { $work }. That would gain about { $wins } in 100 games.
WorkOnLogic = look for { $logic } before you guess
WorkOnFlags = flag only what the numbers prove, before you chord
WorkOnAim = take a moment to aim
WorkOnGuesses = compare the risks before you guess
ToSaveTime = To save time, { $logic ->
    [none] guess sooner when nothing is safe
   *[other] get quicker at spotting { $logic }
}. You pause there for { $seconds } s a game.

## The games that do not count

LeftOutGames = Left out: { $kinds }.
LeftOutCopies = { $count } { $count ->
    [one] copy
   *[other] copies
} of a game
LeftOutRepeats = { $count } { $count ->
    [one] game
   *[other] games
} on a board that was played before
LeftOutUnfinished = { $count } unfinished { $count ->
    [one] game
   *[other] games
}
LeftOutForgiving = { $count } { $count ->
    [one] game
   *[other] games
} in a mode that forgives guesses

## The files of mine-hint progress

NoProgressYet = There are no games yet. Play some with mine-hint play, or name your recordings: mine-hint progress FOLDER.
NoGamesKept = There are no games to export.
    .help = Play some with mine-hint play, or name their files.
GamesAdded = Added { $count } { $count ->
    [one] game
   *[other] games
}{ $known ->
    [0] .
   *[other] , and passed over { $known } that you had.
}
NowhereToImport = Games are not being saved, so there is nowhere to import them to.
    .help = Name a folder with --save-dir.
CannotImport = Games cannot be saved in { $folder }: { $cause }.
    .help = Free some space, or name another folder with --save-dir, and import them again.
ExportWouldReplace = { $file } exists, and may hold games that are nowhere else.
    .help = Name a new file.
