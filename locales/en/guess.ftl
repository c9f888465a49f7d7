# Why a guess was chosen. Each follows a sentence that names the cell and its risk.

GuessIsRandom = It was picked at random.
GuessIsSafe = It is certainly safe.
GuessIsSafest = It is the cell least likely to be a mine.
GuessIsAmongSafest = No cell is safer, and none as safe has fewer hidden neighbours.
GuessIsPerfect = It wins { $win } of the time with perfect play.
GuessIsInAPocket = Nothing outside this pocket can help with it. Perfect play clears it { $clear } of the time.
GuessIsACoinFlip = It is a 50/50 that nothing can ever resolve.
GuessHasATwin = No number can ever tell it from { $other }. A mine in either would force this guess anyway.
GuessLeavesBestNext = No cell is safer, and it leaves the best next guess.
GuessFreesCells = No cell is safer. If it is clear, it frees more cells { $frees } of the time.
GuessAssumesTotal = { $is_safe ->
        [yes] It is safe if there are { $mines } mines, as is usual at this size.
       *[no] It is the best guess if there are { $mines } mines, as is usual at this size.
    }
GuessFreesMore = { $than } is safer, at { $risk }. But if this one is clear, it frees more cells { $ours } of the time, against { $theirs }.
GuessWinsMore = { $than } is safer, at { $risk }. But this one leaves less to guess later, so it wins more often.
