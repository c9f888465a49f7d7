## Topics

KindName = { $kind ->
    [one-number] One number
    [pattern] Patterns
    [chain] Chains
    [counting] Mine counting
   *[guess] Guessing
}
ChoiceForYou = Chosen for you
ChoiceOfCourse = A first course
NoSuchTopic = "{ $text }" is no kind of puzzle and no pattern.
    .help = Name one of these: { $names }.
PatternIsAKind = A puzzle with a named pattern is of the kind "pattern".
    .help = Give only the kind, or only the pattern.

## Where a puzzle is from

FromYourGame = From your own game
FromEarlier = One that you missed before
FromALink = A shared puzzle
FromNewPlay = A new puzzle
FromTheCourse = Lesson { $number } of { $count }: { $topic }
PracticeTally = Right: { $right } of { $tried }

## Asking and answering

FindTheMove = { $is_guess ->
    [yes] No cell is safe. Find the best guess.
   *[no] Find a safe cell.
}
PickIsRight = { $is_guess ->
    [yes] Right: that is a good guess.
   *[no] Right: that cell is safe.
}
PickIsWrong = Not that one. Try again.
PuzzleAnswer = { $is_guess ->
    [yes] Here is the best guess.
   *[no] Here is what was safe.
}
PickIsAMine = { $cell } is certainly a mine.
PickRisk = { $risk ->
    [none] { $cell } could be a mine.
   *[other] { $cell } has a risk of { $risk }.
}
PickMayBeAMine = The numbers beside it would also fit the mines that are now drawn.
PickTouchesNothing = No number touches it.
PickWins = { $is_right ->
    [yes] It wins { $own } of the time.
   *[no] It wins { $own } of the time, and the best guess { $best }.
}
GuessNudge = The best guess has a risk of { $risk }. Think of what each cell's number would tell you.
BestGuessIs = { $cell } has a risk of { $risk }.
PuzzleComesBack = { $is_soon ->
    [yes] This one will come back soon.
   *[no] This one will come back in some days.
}
PuzzleHelp = { $is_nudged ->
    [yes] Show the answer
   *[no] Give me a nudge
}
FlagIsAMine = { $cell } is flagged: it is a mine.
PuzzleIsOver = This one is over. Go on to the next.
SupposedKey = ({ $mine } is such a mine.)

## The first course

CourseRule = { $topic ->
   *[OneNumber] A number that has all its mines makes its other cells safe.
    [OneOne] The 1 at the edge has its mine in two cells. The next 1 touches both, so its other cells are safe.
    [OneTwo] A 1 allows only one mine in the cells that it shares with a 2. So the cell that only the 2 touches is a mine, and those that only the 1 touches are safe.
    [OneTwoOne] In a 1-2-1 along a wall of hidden cells, the mines are in front of the 1s.
    [OneTwoTwoOne] In a 1-2-2-1 along a wall of hidden cells, the mines are in front of the 2s.
    [Hole] The upper 1 sits in a hole in the wall. The 1 under it has its mine left or right of the hole. That satisfies the upper 1 too, so the cells beyond it are safe.
    [Triangle] All three hidden cells of the lower 1 touch the 1 above it too. Its mine satisfies both, so the upper 1's other cells are safe.
    [OneThreeOneCorner] Each 1 beside the 3 allows one mine on its side. So the 3's third mine is in the corner between them.
    [TwoTwoTwoCorner] Take flags off the numbers first: each 3 here needs only 2 more. Each must put one beside the middle 2, which is then full, so the corner is safe.
    [Tee] The 2 needs two mines, and each 1 beside it allows only one on its own side. So each side has one, which satisfies that 1, and its outer cells are safe.
    [Chain] When no pair of numbers helps, carry what one number tells you on to the next, and the next.
    [Counting] Near the end, count. If the numbers use up all the mines that are left, every other cell is safe.
    [Guess] When nothing is safe, compare the risks, and prefer a cell whose number will tell you something.
}
ExampleKey = A ring marks a safe cell, and a cross a mine.
CourseIsOver = That was the last lesson. From here on, the puzzles follow your level.

## From a review and from progress

ChallengeTeaser = { $is_guess ->
    [yes] No cell was safe, but there was a clearly better guess.
   *[no] { $is_mistake ->
        [yes] You did not have to guess: a cell was safe.
       *[no] You paused here. A cell was safe.
    }
}
ChallengeButton = { $is_guess ->
    [yes] Find the better guess
   *[no] Find the safe cell
}
PractiseTheGame =
    .review = To find these moves yourself, give the same file to mine-hint practice.
PractiseByCommand = { $topic }: { $command }
SkillsTitle = Puzzles
SkillAtKind = { $kind }: { $right } of { $puzzles } right{ $seconds ->
    [none] {""}
   *[other] , usually in { $seconds } s
}

## What can go wrong

NoPuzzleFound = No puzzle was found in time: { $topic }.
    .help = Ask again, or for another kind.
NoPuzzleHere = This position is too large to make a puzzle of.
    .help = Go back, and play on from it instead.
PuzzleLinkDamaged = The link holds no puzzle. It may have been cut short.
    .help = Copy the whole link again.
NoMistakesToPractise = Those games have no such mistake or pause to practise, so here are new puzzles.
AttemptsUnread = Records of practice that are damaged or from a later version, and are kept but not used: { $count }.
AttemptsAdded = Records of practice added: { $count }.
CannotKeepPractice = Your practice cannot be saved in { $folder }: { $cause }. Try --save-dir.

## In a terminal. The commands are the same in every language.

TypedPracticeHelp = Type a row and a column to pick a cell, such as 3 5. Or type nudge (twice for the answer), skip, link, help or quit.
KeyPick = pick
KeyAnswer = answer
KeySkip = skip
KeyNextPuzzle = next
KeyLink = link
