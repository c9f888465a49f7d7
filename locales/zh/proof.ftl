## 名称

NumberAtCell = { $cell } 的 { $shows }
TaggedCells = { $tags } 格
SomeUnseenCells = { $count } 个看不清的格子
SomeCellsBeyond = 画面外的 { $count } 格
PatternName = { $pattern ->
       *[OneOne] 11定式
        [OneTwo] 12定式
        [OneTwoOne] 121定式
        [OneTwoTwoOne] 1221定式
        [OneThreeOneCorner] 角131定式
        [TwoTwoTwoCorner] 角222定式
        [Hole] 挖坑定式
        [Tee] T形定式
        [Triangle] 三角定式
    }

## 所需的推理和步骤标题

TakesOneNumber = 每次只看一个数字就够了。
TakesTwoNumbers = 要把两个数字合起来看。
TakesPattern = 要用到{ $pattern }。
TakesChain = 要用 { $numbers } 个数字连锁推理。
TakesCounting = 要用到数雷。
StepTitleOneNumber = 单个数字
StepTitlePattern = { $pattern }
StepTitleTogether = 把这 { $numbers } 个数字合起来看
StepTitleCounting = 数雷

## 单个数字

FlagIsTrusted = 姑且认为 { $cell } 的旗是对的。
NumberIsMet = { $number } { $shows ->
        [0] 周围没有雷。
       *[other] 已经找齐了 { $shows } 个雷。
    }
NumberIsTight = { $number } { $known ->
        [0] 需要
       *[other] 还差
    } { $needs } 个雷，而周围只剩 { $needs } 格。
SoAllAreMines = 所以这{ $needs ->
        [2] 两
       *[other] 些
    }格都是雷，包括 { $cells }。

## 多个数字

PatternReduces = 减去已知的雷，从 { $first } 到 { $last } 的 { $shows } 就成了 { $needs }。
PatternInPart = 这里只用到定式中的 { $used } 个数字。
NumberNeeds = { $number } { $known ->
        [0] 需要 { $needs } 个雷。
       *[other] 已有 { $known } 个雷，还差 { $needs } 个。
    }
NumberAllows = { $number } { $known ->
        [0] 决定了
       *[other] 已有 { $known } 个雷，因此
    } { $place }中{ $mines ->
        [0] 不能有雷
       *[other] 最多有 { $mines } 个雷
    }。
CellsHaveRoom = { $place } 只放得下 { $count } 个雷。
CellsHoldAtMost = { $place } { PlaceHolds }{ $mines ->
        [0] 没有雷
       *[other] 最多有 { $mines } 个雷
    }。
NumberGets = 它在 { $place }中{ $is_first ->
       *[yes] {""}
        [no] 还
    }{ $is_exact ->
       *[yes] 有
        [no] 至少有
    } { $mines } 个雷。
MinesAreAmong = { $mines ->
        [1] 这个雷
       *[other] 这些雷
    }必定在 { $place }中。
SoHoldAtLeast = 所以 { $place } { PlaceHolds }至少有 { $mines } 个雷。
SoHoldAtMost = 所以 { $place } { PlaceHolds }{ $mines ->
        [0] 没有雷
       *[other] 最多有 { $mines } 个雷
    }。
PlaceHolds = 中
SoMustBeMines = 所以 { $place } 必定{ $count ->
        [1] 是雷
       *[other] 都是雷
    }。
SupposeCell = { $depth ->
        [0] 假设 { $cell } { $mine ->
           *[yes] 是雷。
            [no] 不是雷。
        }
       *[other] { $mine ->
           *[yes] 下面分两种情况。第一种，假设 { $cell } 是雷。
            [no] 第二种，假设 { $cell } 不是雷。
        }
    }
NumberBreaks = 这样雷就{ $is_short ->
       *[yes] 不够
        [no] 太多
    }了，矛盾。
TooTangled = 这里太复杂，难以用文字说清。凡是符合 { $numbers } { $uses_total ->
        [yes] 以及总雷数
       *[no] {""}
    }的排布，都已逐一验证。

## 结论

SoTheyAre = 所以 { CellsAre }。
LikewiseTheyAre = 同理，{ CellsAre }。
CellsAre = { $cells } { $count ->
        [1] { $mine ->
           *[yes] 是雷
            [no] 安全
        }
       *[other] { $mine ->
           *[yes] 都是雷
            [no] 都安全
        }
    }
SoPlaceIncludes = 所以 { $place } { $mine ->
       *[yes] 都是雷
        [no] 都安全
    }，包括 { $cells }。

## 数雷

CountStart = { $flags ->
        [0] 全盘共 { CountOfAllMines }。
       *[other] 共 { CountOfAllMines }，减去 { $flags } 面旗，剩 { $counter } 个。
    }
CountOfAllMines = { $total } 个雷
CountUnflagged = 减去 { $unflagged } 个已知但你还没标的雷。
CountUnproven = 加回 { $unproven } 面无法证实的旗。
CountLeft = { $left ->
        [0] 这样就一个雷也不剩了
       *[other] 这样还剩 { $left } 个雷
    }。
CountFillsCells = 能放雷的只有 { $left } 格。
CountSupposed = { $supposed ->
        [0] 到这里还没有用掉雷
       *[other] 到这里已用掉 { $supposed } 个雷
    }。
NumberStillNeeds = { $number } 还差 { $needs } 个雷。
GroupTakes = { GroupNeeds }{ $saved ->
        [0] 靠共用雷一个也省不下
       *[other] 靠共用雷最多省下 { $saved } 个
    }，所以至少要用 { $mines } 个。
GroupHolds = { GroupNeeds }{ $saved ->
        [0] 所以它们周围最多有 { $mines } 个。
       *[other] 其中有共用的雷，至少省下 { $saved } 个，所以最多有 { $mines } 个。
    }
GroupNeeds = { $numbers } { $is_supposed ->
        [yes] 还差
       *[no] 需要
    } { $needs } 个雷。
CountAddsUp = 这几组没有共用的格子，可以直接相加。
CountUsesAll = 剩余的雷正好用完，其他格子不可能有雷。
CountLeavesRest = 剩余的 { $left } 个雷中，这里{ $is_exact ->
        [yes] 占
       *[no] 最多占
    } { $most } 个。其余的必须填满{ OtherHiddenCells }。
CountTooMany = 合计至少 { $least } 个雷，可是只剩 { $left } 个，矛盾。
CountTooFew = 合计最多 { $most } 个雷{ $elsewhere ->
        [0] {""}
       *[other] ，算上{ OtherHiddenCells }也只有 { $all } 个
    }，可是要放下 { $left } 个，矛盾。
OtherHiddenCells = 盘面上另外 { $elsewhere } 个未开格
CountMissesTotal = 合计可以少于或多于 { $left } 个雷，却不可能恰好是 { $left } 个。
