## 盘面为何无解

FlagAtCell = { $cell } 的旗
NoLayoutFits = { $is_minimal ->
       *[yes] 雷怎么排布都不符合这个盘面。{ $cause }
        [no] 雷怎么排布都不符合这个盘面。{ $cause }计算限额已用完，所以列出的这些里可能有些并没有错。
    }
TotalOutOfRange = { $is_exact ->
        [yes] 它恰好有 { $most } 个雷，不是 { $total } 个。
       *[no] 它有 { $least } 到 { $most } 个雷，不会是 { $total } 个。
    }
TotalInAGap = 它最少有 { $least } 个雷，最多有 { $most } 个，但不可能恰好是 { $total } 个。
TotalDoesNotFit = 它不可能有 { $total } 个雷。
TooFewHiddenCells = { $clue } 周围{ $hidden ->
        [0] 没有未开格
       *[other] 只有 { $hidden } 个未开格
    }。
CluesConflict = { $clues } 不可能同时成立。

## 怎样改正

CheckTheseCells = 请对照游戏核对这些格子。
FitsWithNumber = 如果把 { $clue } 改为 { $number }，{ BoardWouldFit }。
FitsIfHidden = { $is_flag ->
        [yes] 如果去掉 { $clue }
       *[no] 如果把 { $clue } 改为未开格
    }，{ BoardWouldFit }。
BoardWouldFit = { $is_first ->
       *[yes] 盘面就能成立
        [no] 盘面也能成立
    }
