## Whose fault a loss was

NoBlame = That was not your fault.
NoBlameUnlessChorded = If you opened that cell alone, it was not your fault.
BlameGamble = That is the price of gambling on an opening.
BlamePartly = That was partly bad luck.
BlamePlayer = That could have been avoided.
BlameAssistant = That was the assistant's move, and not your fault.
BlameOutOfView = Whether you had to guess cannot be told: some of the board may be out of view.
BlameHitNotShown = The board does not show which mine you hit.
IfWholeBoard = If this is the whole board:

## Verdicts. $clicked is a cell or YourChord.

YourChord = your chord at { $cell }
RoughChance = about { $percent }%
FirstClick = Nothing can be known before the first click.
SafeClick = { CAPITAL($clicked) } was safe.
AssistantOpened = The assistant opened { $cell }.
AssistantGuessed = The assistant guessed { $cell }, at a risk of { $risk }.
ClickedCertainMine = { $mine } was certainly a mine.
ChordedCertainMine = { $mine ->
    [none] { CAPITAL($clicked) } was certain to open a mine.
   *[other] { CAPITAL($clicked) } opened { $mine }, which was certainly a mine.
}
NeedlessGuess = You did not have to guess: { $safe } was safe. { CAPITAL($clicked) } had a risk of { $risk }.
LuckyGuess = { $is_next_door ->
    [yes] You were lucky: { $clicked } had a risk of { $risk }, with a safe cell next door at { $safe }.
   *[no] You were lucky: { $clicked } had a risk of { $risk }, while { $safe } was safe.
}
OpeningGamble = { CAPITAL($clicked) } was an opening gamble, at a risk of { $risk }. That can pay if you play for time, but it costs wins.
EarlyGuess = { CAPITAL($clicked) } had a risk of { $risk } while another cell was safe, but it cost nothing: you would have had to take it anyway.
FiftyFiftyClick = { $twins-count ->
    [0] { CAPITAL($clicked) } was a 50/50 that nothing could have avoided.
   *[other] { CAPITAL($clicked) } was a 50/50 with { $twins }, and no number could ever have settled it.
}
PoorGuess = { $is_safer ->
    [yes] No cell was safe, but { $best } was a better guess, at a risk of { $best_risk }.
   *[no] No cell was safe, but { $best } was a better guess, at a risk of { $best_risk }: it was likelier to show a way on.
} { CAPITAL($clicked) } had a risk of { $risk }.
GoodGuess = { $better ->
    [none] No cell was safe, and { $clicked } was as good a guess as any, at a risk of { $risk }.
   *[other] No cell was safe, and { $clicked } was a good guess, at a risk of { $risk }. { $better } was a little better.
}
GuessInView = No cell in view was safe. By what is in view, { $clicked } had a risk of { $risk }.
NothingProvedInView = { $hit ->
    [none] Nothing in view proved any cell safe, or shows which mine you hit.
   *[other] Nothing in view proved { $hit } a mine, or any cell safe.
}
SomeCellWasSafe = You did not have to guess: { $safe } was safe.
SomeGuessWasNeeded = No cell was safe, so you had to guess. The best guess was { $best }, at a risk of { $risk }.
OnlyMinesWereLeft = Every hidden cell was a mine.

## Caveats

SafeInstead = { $safe } was safe.
ChanceFell = That cut your chance of winning from { $from } to { $to }.
SafeCellWasFlagged = You had wrongly flagged { $safe }.
ChordOnWrongFlags = { $flags-count ->
    [one] Your flag at { $flags } was wrong.
   *[other] Your flags at { $flags } were wrong.
}
ChordOnUnprovenFlags = { $flags-count ->
    [one] Nothing proved your flag at { $flags }.
   *[other] Nothing proved your flags at { $flags }.
}
MayHaveChorded = { $flags-count ->
    [one] Your flag at { $flags } was wrong, so a chord may have opened { $hit }.
   *[other] Your flags at { $flags } were wrong, so a chord may have opened { $hit }.
}
LooksLikeASlip = It looks like a slip: { $safe } was plainly safe.
RuleTryACorner = Remember: when no number helps, try a corner. It is the likeliest to open an area.
RuleLeaveTheNumbers = Remember: where the numbers are crowded with mines, a cell far from them is safer.
RuleStayByTheNumbers = Remember: a cell beside the numbers can be safer than unknown ground. See how few mines they still need.
RuleCompareRisks = Remember: look for the number that has the most hidden cells for each mine that it still needs.
RuleSeekAWayOn = Remember: when risks are close, open the cell whose number would settle others.
MarkTheHit = For a full verdict, write @ for the mine that you hit, and for no other.

## Doubts, and the proof

RisksOfAPart = Part of the board is not shown, so the risks are rough.
RisksWithoutTotal = The number of mines is not known, so the risks are rough and this verdict could change.
TotalFromShownMines = { $total ->
    [one] This assumes that the mine on show was the only one.
   *[other] This assumes that the { $total } mines on show were the only ones.
}
GiveHigherTotal =
    .request = If there were more, give the total with `mines`.
    .program = If there were more, give the total with --mines N.
    .review = If there were more, give the total with --mines N.
OnlyLastStep = The proof takes { $steps } steps, and ends like this.
RoutineStepsFirst = Start with what single numbers show.

## Why there is no review

NoGameToReview = There is no game in the input.
    .help = Give a recording (AVF, RMV, MVF, EVF or RAWVF), a saved game, a link or a lost board.
OnlyALostBoard = A lost board does not show how its game went, so it cannot count towards progress.
    .help = Give a recording or a saved game. A review does take a lost board.
NoLossToReview = This board is not lost, and has no clicks to review.
    .help = { $can_be_marked ->
        [yes] If you did lose, write @ for the mine that you hit.
       *[no] Give the board after the loss, with its mines showing, or a recording of the game.
    }
AskForHint =
    .review = For a hint on it, leave out "review".
    .page-games = For a hint on it, give it to “Hint”.
MoreMinesShown = The board shows { $shown } { $shown ->
        [one] mine
       *[other] mines
    }, but the total is { $total }.
HitDoesNotFit = The mine at { $hit } does not fit the numbers around it.
    .help = Check those numbers and the total against the game.
TooManyRisks = This game takes too many risks on too large a board to be reviewed.
    .help = Give its last board for a verdict on that.
ReviewStopped = The review was stopped.
RiskOverBudget = The risk of { $cell } could not be worked out in time.
LogDoesNotPlay = This game's guesses do not lead to its result.
    .help = Give a log that autoplay wrote.
LogWithoutTotal = { $is_stated ->
    [yes] The player was not told the total, so the clicks are judged without it.
   *[no] The log does not say that the player was told the total, so the clicks are judged without it.
}
