## 点拨

NudgeSafeMove = 有安全格，不用猜。
NudgeThereIsAMove = 有安全格。
NudgeCount = 有安全格。数数还剩几个雷。
NudgeMarkFirst = 先标出明显的雷。
NudgeLookAt = { $is_only_a_start ->
        [yes] 先看
       *[no] 看看
    } { $numbers } 的数字。
NudgeSafeCell = { $cell } 是安全的。
NudgeOverBudget = 计算限额内没找到安全格。
NudgeNoneInView = 可见范围内推不出安全格，盘面的其他部分也许可以。
NudgeSolved = 没有可开的格子了。
NudgeMustGuess = 没有安全格，只能猜了。
NudgeNeedsTotal = 光靠这些数字推不出安全格，知道雷数也许就可以。

## 证明步骤的前后

ProofTitle = 为什么 { $cell } { $mine ->
        [yes] 是雷
       *[no] 安全
    }
ProofHeading = { $title }：
FoundMines = { $mines } 个雷（{ $symbol }）
FoundSafeCells = { $safe } 个安全格（{ $symbol }）
RoutineFlags = 你插的旗都当作雷（{ $symbol }）。
RoutineMines = 标出 { $mines } 个明显的雷（{ $symbol }）。{ $mines ->
        [1] 它旁边
       *[other] 每个雷旁边都
    }有一个数字，其周围剩下的格子刚好只够放雷。
RoutineRun = { $is_first ->
        [yes] 逐个看数字，可推出 { $found }。
       *[no] 继续逐个看数字，可推出 { $found }。
    }
NothingToProve = 没有能确定的格子，也就无需证明。
ProofOfEasiest = 最容易看出的安全格是 { $cell }：
ProofOfHarder = 要用到多个数字的步骤，依次如下：
ProofOfUnshown = 类似的推理再做 { $steps } 步，可推出 { $found }。
ProofOfRest = 剩下的很简单：逐个看数字，可推出 { $found }。
MoreProofs =
    .request = 用 `why` 可查看任意一格的证明。
    .program = 用“--why 格子”可证明任意一格，用 --json 可列出所有步骤。

## 步骤图下方的图例

FigureOwnCell = a：与 A 相邻的未开格
FigureSharedCell = { $tag }：{ $numbers } 共用的未开格
FigureSafe = { $symbol }：安全
FigureKnownMine = { $symbol }：已知的雷
FigureUnseen = { $symbol }：看不清
FigureSupposedMine = { $symbol }：按假设是雷
FigureSupposedClear = { $symbol }：按假设无雷
FigureBroken = { $symbol }：按假设无法满足

## 用两种排布说明某格推不出来

WitnessOverBudget = 计算限额内没能确定 { $cell } 是否推得出来。
WitnessHeading = { $is_whole ->
       *[yes] { $cell } 推不出来。
        [no] 仅凭可见的部分，{ $cell } 推不出来。
    }
WitnessChance = 它是雷的概率为 { $chance }。
WitnessesFit = { $has_total ->
        [yes] 这两种排布都符合所有数字和总雷数。
       *[no] 这两种排布都符合所有数字。
    }
WitnessKey = { $mine } 表示雷，{ $clear } 表示无雷。( ) 中的格子是两种排布不同的地方。
WitnessFurther = 更远处还有 { $further } 格不同。
WitnessLayout = 这种排布中，{ $cell } { $mine ->
        [yes] 是雷
       *[no] 不是雷
    }：

## 网页上的讲解

LessonRoutine = 简单的部分
LessonUnknown = { $cell } 推不出来
LessonLayoutTitle = 它可能{ $mine ->
        [yes] 是雷
       *[no] 不是雷
    }
LessonLayout = 这种排布中，{ $hue }格{ $mine ->
        [yes] 是雷。
       *[no] 不是雷。
    }
LessonDifference = 两种排布在{ PointedCells }处也不同。
PointedNumber = { $hue }的 { $shows }
PointedNumbers = { $hue }数字
PointedCells = { $hue }格
PointedPattern = { $is_reduced ->
        [yes] 减去已知的雷后，
       *[no] {""}
    }{ $hue }数字构成{ $pattern }。
PointedTogether = 把 { $count } 个{ $hue }数字合起来看，就能推出。
PointedCounting = 数一数剩余的雷，就能推出。
PointedCount = 数数还剩几个雷。
PointedLook = { $is_only_a_start ->
        [yes] 先看
       *[no] 看看
    }{ PointedNumbers }。
PointedGroup = { $numbers }共用{ $shared }{ $has_own ->
        [yes] ，另外还挨着{ $own }。
       *[no] 。
    }
ThoseNumbers = 它们
CountSoFar = 到这里合计{ $is_least ->
        [yes] 至少
       *[no] 最多
    } { $sum } 个雷。
