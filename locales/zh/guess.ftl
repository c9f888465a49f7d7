GuessIsRandom = 这格是随机选的。
GuessIsSafe = 这格必定安全。
GuessIsSafest = 这格是雷的概率最低。
GuessIsAmongSafest = 没有更安全的格子，而同样安全的格子中，它周围的未开格最少。
GuessIsPerfect = 之后每步都走最优，胜率为 { $win }。
GuessIsInAPocket = 这一小块是封闭的，外面的信息帮不上忙。每步都走最优，扫完它的概率为 { $clear }。
GuessIsACoinFlip = 这是五五开的死猜，怎么都推不出来。
GuessHasATwin = 任何数字都无法区分这格和 { $other }。只要其中一格有雷，这一猜就躲不掉。
GuessLeavesBestNext = 没有更安全的格子，而且它对下一次猜雷最有利。
GuessFreesCells = 没有更安全的格子。它若无雷，能推出更多安全格的概率为 { $frees }。
GuessAssumesTotal = { $is_safe ->
        [yes] 这个尺寸通常有 { $mines } 个雷，如果是这样，这格就安全。
       *[no] 这个尺寸通常有 { $mines } 个雷，如果是这样，猜这格最好。
    }
GuessFreesMore = { $than } 更安全，风险为 { $risk }。但这格若无雷，能推出更多安全格的概率为 { $ours }，而那格是 { $theirs }。
GuessWinsMore = { $than } 更安全，风险为 { $risk }。但选这格，之后要猜的更少，所以胜率更高。
