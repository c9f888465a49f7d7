## 输了怪谁

NoBlame = 这不怪你。
NoBlameUnlessChorded = 如果那格是你单独点开的，就不怪你。
BlameGamble = 这是赌开空的代价。
BlamePartly = 这有一部分是运气不好。
BlamePlayer = 这本来可以避免。
BlameAssistant = 这一步是助手走的，不怪你。
BlameOutOfView = 无法判断当时是否非猜不可：盘面可能有一部分在画面之外。
BlameHitNotShown = 从盘面上看不出你踩的是哪个雷。
IfWholeBoard = 如果这是完整的盘面：

## 结论

YourChord = 双击 { $cell }
RoughChance = { $percent }% 左右
FirstClick = 首次点击之前，什么都无从得知。
SafeClick = { $clicked } 是安全的。
AssistantOpened = 助手打开了 { $cell }。
AssistantGuessed = 助手猜了 { $cell }，风险为 { $risk }。
ClickedCertainMine = 当时就能确定 { $mine } 是雷。
ChordedCertainMine = { $mine ->
    [none] { $clicked } 必定会踩雷。
   *[other] { $clicked } 打开了 { $mine }，而当时就能确定那是雷。
}
NeedlessGuess = 其实不用猜：{ $safe } 是安全的。{ $clicked } 的风险为 { $risk }。
LuckyGuess = { $is_next_door ->
    [yes] 你运气不错：{ $clicked } 的风险为 { $risk }，而紧挨着的 { $safe } 就是安全格。
   *[no] 你运气不错：{ $clicked } 的风险为 { $risk }，而 { $safe } 是安全的。
}
OpeningGamble = { $clicked } 是在赌开空，风险为 { $risk }。竞速时这样做也许划算，但会拉低胜率。
EarlyGuess = { $clicked } 的风险为 { $risk }，当时别处还有安全格，不过这没有损失：这个险迟早要冒。
FiftyFiftyClick = { $twins-count ->
    [0] { $clicked } 是五五开的死猜，怎么都躲不掉。
   *[other] { $clicked } 与 { $twins } 是五五开的死猜，任何数字都无法确定。
}
PoorGuess = { $is_safer ->
    [yes] 当时没有安全格，但猜 { $best } 更好，其风险为 { $best_risk }。
   *[no] 当时没有安全格，但猜 { $best } 更好：其风险为 { $best_risk }，而且更容易破局。
}{ $clicked } 的风险为 { $risk }。
GoodGuess = { $better ->
    [none] 当时没有安全格，{ $clicked } 已是最好的猜法之一，风险为 { $risk }。
   *[other] 当时没有安全格，{ $clicked } 是合理的猜法，风险为 { $risk }。猜 { $better } 会稍好一点。
}
GuessInView = 可见范围内没有安全格。就可见的部分而言，{ $clicked } 的风险为 { $risk }。
NothingProvedInView = { $hit ->
    [none] 凭可见的部分，推不出任何安全格，也看不出你踩的是哪个雷。
   *[other] 凭可见的部分，推不出 { $hit } 是雷，也推不出任何安全格。
}
SomeCellWasSafe = 其实不用猜：{ $safe } 是安全的。
SomeGuessWasNeeded = 当时没有安全格，只能猜。最佳猜点是 { $best }，风险为 { $risk }。
OnlyMinesWereLeft = 当时所有未开格都是雷。

## 补充说明

SafeInstead = { $safe } 是安全的。
ChanceFell = 这使你的胜率从 { $from } 降到了 { $to }。
SafeCellWasFlagged = 你把 { $safe } 错标成了雷。
ChordOnWrongFlags = 你在 { $flags } 插的旗是错的。
ChordOnUnprovenFlags = 你在 { $flags } 插的旗当时无法证实。
MayHaveChorded = 你在 { $flags } 插的旗是错的，所以 { $hit } 可能是双击打开的。
LooksLikeASlip = 像是手滑了：{ $safe } 明显是安全的。
RuleTryACorner = 记住：数字都帮不上忙时，试试角上，那里最容易开空。
RuleLeaveTheNumbers = 记住：数字周围雷很密时，远离它们的格子更安全。
RuleStayByTheNumbers = 记住：数字旁边的格子可能比未知区域更安全。看看那些数字是不是只差很少的雷。
RuleCompareRisks = 记住：找未开格数与所差雷数之比最大的那个数字。
RuleSeekAWayOn = 记住：风险相近时，选开出数字后能确定其他格子的那一格。
MarkTheHit = 想得到完整的结论，请把你踩中的雷写成 @，别的雷不要这样写。

## 疑点和证明

RisksOfAPart = 盘面有一部分没有显示，所以风险只是粗略估计。
RisksWithoutTotal = 雷数未知，所以风险只是粗略估计，结论也可能改变。
TotalFromShownMines = 这里假定亮出的 { $total } 个雷就是全部的雷。
GiveHigherTotal =
    .request = 如果不止这些，请用 `mines` 给出总雷数。
    .program = 如果不止这些，请用 --mines N 给出总雷数。
    .review = 如果不止这些，请用 --mines N 给出总雷数。
OnlyLastStep = 证明共 { $steps } 步，最后一步如下。
RoutineStepsFirst = 先从单个数字能推出的入手。

## 为何无法复盘

NoGameToReview = 输入中没有对局。
    .help = 请给出录像（AVF、RMV、MVF、EVF 或 RAWVF）、存档、链接或踩雷后的盘面。
OnlyALostBoard = 从踩雷后的盘面看不出对局过程，所以不能计入战绩。
    .help = 请给出录像或存档。踩雷后的盘面可以用来复盘。
NoLossToReview = 这个盘面没有踩雷，也没有可复盘的点击。
    .help = { $can_be_marked ->
        [yes] 如果确实输了，请把踩中的雷写成 @。
       *[no] 请给出踩雷后亮出雷的盘面，或这局的录像。
    }
AskForHint =
    .review = 想要这个盘面的提示，请去掉“review”。
    .page-games = 想要这个盘面的提示，请把它交给“提示”。
MoreMinesShown = 盘面上亮出了 { $shown } 个雷，但总雷数是 { $total }。
HitDoesNotFit = { $hit } 的雷与周围的数字不符。
    .help = 请对照游戏核对这些数字和总雷数。
TooManyRisks = 这局盘面太大、冒险次数太多，无法复盘。
    .help = 可以给出最后的盘面，单看它的结论。
ReviewStopped = 复盘已停止。
RiskOverBudget = 没能及时算出 { $cell } 的风险。
LogDoesNotPlay = 按这局记录的猜雷走下来，得不到所记的结果。
    .help = 请给出 autoplay 写出的日志。
LogWithoutTotal = { $is_stated ->
    [yes] 玩家当时不知道总雷数，所以评判点击时也不用它。
   *[no] 日志没有说明玩家是否知道总雷数，所以评判点击时不用它。
}
