## The next clicks

PlanChord = { $flags-count ->
    [0] Chord { $cell }.
   *[other] Flag { $flags }, then chord { $cell }.
}
PlanOpen = Open { $cell }.
PointedPlanChord = { $count ->
    [0] Chord the { $number } number.
    [one] Flag the { $flags } cell, then chord the { $number } number.
   *[other] Flag the { $flags } cells, then chord the { $number } number.
}
PlanHeadline = { $clicks ->
    [one] The next click
   *[other] The next { $clicks } clicks
}
PlanSaves = That opens { $opens } cells and saves { $saved } { $saved ->
    [one] click
   *[other] clicks
}.
PlanInvests = That opens { $opens } { $opens ->
    [one] cell
   *[other] cells
}{ $has_flags ->
    [yes] , and later chords can use what you flag.
   *[no] .
}
PlanWaits = { $is_flagged ->
    [yes] It is safe, so take your flag off first.
   *[no] It is safe, and likely to cost fewer clicks in the end than any chord now.
}
RunningEfficiency = Efficiency { $percent }%
KeyClicks = clicks

## A whole game

ClicksBesideThePlan = { $clicks } { $clicks ->
    [one] click
   *[other] clicks
}. { $is_par ->
    [yes] That is hard to beat: the assistant takes { $planned }.
   *[no] Efficient play takes { $planned }, or about { $zini } if the mines are known.
}
CostlyTitle = Where the most clicks went:
CostlyPlace = Around { $cell }, from move { $number }: { $clicks } clicks { $planned ->
    [0] that could have been spared
   *[other] where { $planned } would do
}{ $chords-count ->
    [0] .
    [one] , with a chord on { $chords }.
   *[other] , with chords on { $chords }.
}
RunEfficiency = Efficiency: { $percent }% in the games won.
TooLargeForClicks = A whole game is played for the fewest clicks only on a board of up to { $cells } cells.
    .help = Choose a smaller board, or leave --goal out.
ChordHere = Chord here
FlagHere = Flag here
ClickInOrder = { $order }. { $label }
HowToChord = To chord, tap a number that has all its flags.
AssistantFollowedPlan = The assistant made the next { $clicks ->
    [one] click
   *[other] { $clicks } clicks
}.
