## 盘面下方的小结

MarkCount = { $safe } 个安全格 ({ $safe_key })，{ $mines } 个雷 ({ $mine_key })
MarksProved = { $marks }，已由 SAT 证明
MarksPartlyProved = { $marks }；SAT 在计算限额内证明了其中 { $verified } 个
MarksIncomplete = 这些标记都正确，但可能不全：计算限额已用完。
WrongFlags = 标错的旗（{ $key }）：{ $cells } 是安全的。
UnprovenFlags = 有 { $count } 面旗（{ $key }）未经证实。
TooManyFlags = { $cell } 的 { $number } 周围有 { $flags } 面旗，所以至少有 { $spare } 面标错了。
EasiestCell = 先从 { $cells } 入手。
AskForTheProof =
    .program = 用 --nudge=why 查看推理。
FiftyFiftyAhead = { $cells } 是五五开的死猜，怎么都推不出来。{ $has_safe_cell ->
        [yes] 先猜这里，免得白花时间。
       *[no] {""}
    }
MoreFiftyFifties = 另外还有 { $count } 处死猜。
Solved = { $is_whole ->
        [yes] 扫完了：剩下的未开格都是雷。
       *[no] 可见范围内没有可开的格子了。
    }
NoSafeCell = { $needs_a_guess ->
        [yes] 没有必定安全的格子，只能猜了。
       *[no] 凭现有信息，没有必定安全的格子。
    }
OpenTheGuess = { $is_flagged ->
        [yes] 取消旗子，再打开
       *[no] 打开
    } { $cell }（{ $key }），风险为 { $risk }。
ExactWin = 每步都走最优，这局的胜率为 { $chance }。
EstimatedWin = 这局的胜率{ $percent ->
        [0] 估计不到 1%
        [100] 估计超过 99%
       *[other] 约为 { $percent }%
    }。
NoOdds = 无法给出概率：计算限额内没找到任何一种雷的排布。
OddsEstimated = 概率是估算的：这个盘面太复杂，无法精确计算。
DensityAssumed = 计算概率时，假定雷的密度为 { $share }。
TotalMaySettleMore = 知道总雷数，也许能确定更多格子。
NothingOpenYet = 还没有打开任何格子。多数游戏保证首次点击安全，这里的概率没有考虑这一点。
OddsHeading = 是雷的概率：
PictureTitle = { $size } 的扫雷盘面

## 输入中不明确的地方

SideName = { $side ->
        [top] 上方
        [bottom] 下方
        [left] 左侧
       *[right] 右侧
    }
OpenSides = 盘面可能还向{ $sides }延伸，所以推理时没有把那里当作边界。
UnseenCells = 有 { $count } 格（{ $key }）被遮挡或看不清，推理时没有以此为依据。
    .page = { UnseenOnThePage }点一下这样的格子，可以指明它的内容。
    .follow = { UnseenOnThePage }
UnseenOnThePage = 框出的 { $count } 格被遮挡或看不清，推理时没有以此为依据。
RestsOnEdges = 这里假定所见的边缘就是盘面的边界。
IsThisTheWholeBoard = 这是完整的盘面吗？
IsThisTheTotal = 这局一共是 { $total } 个雷吗？
YesWouldSettle = { $count ->
        [0] 是的话，概率会更准。
       *[other] 是的话，还能再确定 { $count } 格。
    }
ConfirmEdges =
    .request = 如果是，请把 `cropped` 设为空列表。
    .program = 如果是，请加上 --cropped=none。
ConfirmTotal =
    .request = 如果是，请把它填入 `mines`。
    .program = 如果是，请加上 --mines { $total }。

## 选点排名

CellColumn = 格子
CellAndOthers = { $others ->
        [0] { $cell }
       *[other] { $cell } 及另 { $others } 格
    }
RiskColumn = 风险
FreesColumn = 破局
WinsColumn = 胜率
UnknownFigure = 未知
EstimatedFigure = ~{ $percent }%
WhoseMove = { $is_guess ->
        [yes] { $is_tried ->
            [yes] 你选的，也是推荐的
           *[no] 推荐的
        }
       *[no] 你选的
    }
FreesMeans = 破局：这格若无雷，随后能推出另一个安全格或直接获胜的概率。
WinsMeans = { $is_exact ->
        [yes] 胜率：之后每步都走最优，赢下这局的精确概率。
       *[no] 胜率：之后走得好，赢下这局的概率。带 ~ 的是估计值。
    }
NoWinsColumn = 越靠前的格子越好。这个盘面算不出可靠的胜率。
AnotherScoresHigher = { $is_guess ->
        [yes] 推荐的格子不是只按这些估计值选的，所以别的格子数值可能更高。
       *[no] 无论估计值如何，开安全格绝不会比冒险差。
    }

## 网页的盘面旁

OfferWhere = 看看在哪一带
OfferTheCell = 看看是哪一格
OfferWhy = 看看为什么
OfferWitnesses = 为什么推不出？
NoLessonInTime = 计算限额内没找到讲解。
SafeHeadline = { $is_flagged ->
        [yes] 这面旗标错了：这格是安全的。
       *[no] 点这里：这格安全。
    }
WrongFlagLabel = 标错的旗
NewMarks = { $safe ->
        [0] { MinesToFlag }
       *[other] { $safe } 个安全格{ $mines ->
            [0] {""}
           *[other] ，{ MinesToFlag }
        }
    }
MinesToFlag = { $mines } 个待标的雷
FlagsOnSafeCells = 有 { $count } 面旗插在了安全格上。
DashedFlags = 带虚线框的 { $count } 面旗无法证实。
GuessHeadline = { $needs_a_guess ->
        [yes] 只能猜了。
       *[no] 凭现有信息，没有必定安全的格子。
    }
BestGuessLabel = 最佳猜点
BestGuessRisk = 最佳猜点的风险为 { $risk }。{ $is_flagged ->
        [yes] 请先取消上面的旗。
       *[no] {""}
    }
CheckedHeadline = { $is_known ->
        [no] 无法证明那格安全。
       *[yes] { $mine ->
            [yes] 不对：那格是雷。
           *[no] 对：那格安全。
        }
    }
CheckedLabel = { $mine ->
        [yes] 是雷
       *[no] 安全
    }
ComparedHeadline = { $is_best ->
        [yes] 那正是最佳猜点。
       *[no] 点那格就是在猜了。
    }
YoursColumn = 你选的
BestColumn = 最佳
ChanceOfWinning = 胜率
OwnRiskLabel = 你选的：{ $risk }
NoNeedToGuess = 不用猜：最佳的那格必定安全。
YoursIsAsGood = 你选的和最佳猜点差不多好。
YoursLooksAsGood = 你选的和最佳猜点一样安全，破局的机会也差不多。
BestIsSafer = 最佳猜点是雷的概率更低{ $frees_more ->
        [yes] ，也更容易破局。
       *[no] 。
    }
BestFreesMore = 你选的风险并不更高。但在无雷的前提下，最佳猜点破局的概率为 { $best }，你选的为 { $own }。
BestWinsMore = 你选的风险并不更高。但选最佳猜点，之后要猜的更少，所以胜率更高。
MendCell = { $is_open ->
        [yes] 把 { $cell } 改为 { $tile }
       *[no] 把 { $cell } 改为未开格
    }
DropTotal = 不用总雷数
ChooseReading = { $condition }
ChooseYourBoard = { $count ->
        [1] 请对照游戏核对这个盘面，没错就选它。
       *[other] 请选出你的盘面。
    }
LevelChoice = { $level ->
        [beginner] 初级
        [intermediate] 中级
       *[expert] 高级
    }
NoBoardInView = 画面中没有盘面。请露出整个盘面，或共享别的窗口。
BoardUnclear = 无法识别盘面。请让它完整显示，并把鼠标指针移开。
PageOutOfDate = 引擎无法处理页面发来的内容：{ $detail }
    .help = 请刷新页面。

## 请求

NotTheLevelsSize = 盘面为 { $size }，但该级别应为 { $level_size }。
    .help = 请检查是否漏了行或列。
MoveCountOutOfRange = 无法列出 { $count } 个选点。
    .help = 数量应为 1 到 { $most }。
TooManyTries = 要试的格子有 { $count } 个，太多了。
    .help = 最多指定 { $most } 个。
NoLayoutInTime = 计算限额内没找到任何一种雷的排布。
MarkRefuted = SAT 求解器推翻了 { $cell } 的标记，因此不给出任何标记。
    .help = 这是 mine-hint 的缺陷，请附上盘面向我们反馈。
NudgeHidesMoves = 点拨时不列出选点，以免泄露答案。
MovesNeedOdds = 没有概率就无法给选点排名。{ $advice }
ExplanationCutShort = 讲解还没完成，计算限额就用完了。{ $advice }
TryIgnored = 已忽略请求中 "try" 的行 { $row }、列 { $col }：{ $cause }
WhyIgnored = 已忽略请求中的 "why"：{ $cause }

## 跟随游戏

TotalKept = 沿用本局先前的总雷数 { $total }。
TotalOfAnotherSize = 总雷数 { $total } 是 { $width }x{ $height } 盘面的，不用于当前盘面。
