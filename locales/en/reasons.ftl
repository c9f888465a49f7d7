## Nudges

NudgeSafeMove = There is a safe move: you do not have to guess.
NudgeThereIsAMove = There is a safe move.
NudgeCount = There is a safe move. Count the mines that are left.
NudgeMarkFirst = Mark the obvious mines first.
NudgeLookAt = { $is_only_a_start ->
        [yes] Start
       *[no] Look
    } at the { $numbers-count ->
        [one] number
       *[other] numbers
    } at { $numbers }.
NudgeSafeCell = { $cell } is safe.
NudgeOverBudget = No safe move was found within the work budget.
NudgeNoneInView = What is in view gives no safe move. The rest of the board may give one.
NudgeSolved = There is nothing left to open.
NudgeMustGuess = There is no safe move: you have to guess.
NudgeNeedsTotal = These numbers alone give no safe move. The number of mines may give one.
