## 题型

KindName = { $kind ->
    [one-number] 单个数字
    [pattern] 定式
    [chain] 连锁推理
    [counting] 数雷
   *[guess] 猜雷
}
ChoiceForYou = 为你推荐
ChoiceOfCourse = 入门课
NoSuchTopic = “{ $text }”既不是题型，也不是定式。
    .help = 请从这些里选：{ $names }。
PatternIsAKind = 指定了定式，题型就是“pattern”。
    .help = 题型和定式只给一个即可。

## 题目来源

FromYourGame = 来自你的对局
FromEarlier = 以前做错的题
FromALink = 分享的题
FromNewPlay = 新题
FromTheCourse = 第 { $number }/{ $count } 课：{ $topic }
PracticeTally = 答对：{ $right }/{ $tried }

## 提问和作答

FindTheMove = { $is_guess ->
    [yes] 没有安全格。请找出最佳猜点。
   *[no] 请找出一个安全格。
}
PickIsRight = { $is_guess ->
    [yes] 答对了：猜这格不错。
   *[no] 答对了：这格安全。
}
PickIsWrong = 不是这格，再试试。
PuzzleAnswer = { $is_guess ->
    [yes] 最佳猜点在这里。
   *[no] 安全格在这里。
}
PickIsAMine = { $cell } 必定是雷。
PickRisk = { $risk ->
    [none] { $cell } 可能是雷。
   *[other] { $cell } 的风险为 { $risk }。
}
PickMayBeAMine = 雷像现在画的这样排布，也符合它旁边的数字。
PickTouchesNothing = 它不与任何数字相邻。
PickWins = { $is_right ->
    [yes] 它的胜率为 { $own }。
   *[no] 它的胜率为 { $own }，而最佳猜点为 { $best }。
}
GuessNudge = 最佳猜点的风险为 { $risk }。想想每格开出的数字能告诉你什么。
BestGuessIs = { $cell } 的风险为 { $risk }。
PuzzleComesBack = { $is_soon ->
    [yes] 这道题很快会再出现。
   *[no] 这道题过几天会再出现。
}
PuzzleHelp = { $is_nudged ->
    [yes] 看答案
   *[no] 点拨一下
}
FlagIsAMine = { $cell } 插着旗：它是雷。
PuzzleIsOver = 这道题已结束，做下一题吧。
SupposedKey = （{ $mine } 表示这样的雷。）

## 入门课

CourseRule = { $topic ->
   *[OneNumber] 一个数字的雷找齐了，它周围其余的格子就都安全。
    [OneOne] 靠边的 1，它的雷在两格之中。旁边的 1 也挨着这两格，所以它其余的格子都安全。
    [OneTwo] 1 和 2 共用的格子里，最多只有一个雷。所以只挨着 2 的那格是雷，只挨着 1 的格子都安全。
    [OneTwoOne] 1-2-1 贴着一排未开格时，雷正对着两个 1。
    [OneTwoTwoOne] 1-2-2-1 贴着一排未开格时，雷正对着两个 2。
    [Hole] 上面的 1 在一排未开格中挖出的坑里。它下面那个 1 的雷，不在坑的左边就在右边。这个雷也满足了上面的 1，所以再往里的格子都安全。
    [Triangle] 下面那个 1 的三个未开格，都挨着它上面的 1。一个雷同时满足了两者，所以上面那个 1 其余的格子都安全。
    [OneThreeOneCorner] 3 两旁各有一个 1，每侧最多只有一个雷。所以 3 的第三个雷在两侧之间的角上。
    [TwoTwoTwoCorner] 先从数字里减去旗数：这里每个 3 都只差 2 个雷。它们各有一个雷必须挨着中间的 2，这个 2 就满了，所以角上那格安全。
    [Tee] 2 需要两个雷，而它两旁的 1 各自只允许本侧有一个。所以两侧各有一个雷，两个 1 都满足了，它们外侧的格子都安全。
    [Chain] 任意两个数字都推不出结果时，就把从一个数字得到的信息带到下一个，一个个传下去。
    [Counting] 快扫完时，数一数雷。如果这些数字已经用完了剩余的雷，其他格子就都安全。
    [Guess] 没有安全格时，比较风险，优先选开出数字后能提供线索的格子。
}
ExampleKey = 圆圈表示安全格，叉表示雷。
CourseIsOver = 这是最后一课。接下来会按你的水平出题。

## 来自复盘和战绩

ChallengeTeaser = { $is_guess ->
    [yes] 当时没有安全格，但有明显更好的猜点。
   *[no] { $is_mistake ->
        [yes] 其实不用猜：当时有安全格。
       *[no] 你在这里停顿了。当时有安全格。
    }
}
ChallengeButton = { $is_guess ->
    [yes] 找出更好的猜点
   *[no] 找出安全格
}
PractiseTheGame =
    .review = 想自己找出这几步，请把同一个文件交给 mine-hint practice。
PractiseByCommand = { $topic }：{ $command }
SkillsTitle = 练习题
SkillAtKind = { $kind }：{ $puzzles } 题答对 { $right } 题{ $seconds ->
    [none] {""}
   *[other] ，通常用时 { $seconds } 秒
}

## 可能出的问题

NoPuzzleFound = 没能及时找到题目：{ $topic }。
    .help = 请重试，或换个题型。
NoPuzzleHere = 这个局面太大，无法出题。
    .help = 请返回，改为从这个局面接着玩。
PuzzleLinkDamaged = 链接里没有题目，可能被截断了。
    .help = 请重新复制完整的链接。
NoMistakesToPractise = 那些对局里没有这类可练的失误或停顿，来做些新题吧。
AttemptsUnread = 有 { $count } 条练习记录已损坏或来自更新的版本，会保留但不使用。
AttemptsAdded = 已添加 { $count } 条练习记录。
CannotKeepPractice = 练习记录无法保存到 { $folder }：{ $cause }。试试 --save-dir。

## 终端

TypedPracticeHelp = 输入行号和列号来选格子，如 3 5。也可输入 nudge（点拨，输两次看答案）、skip（跳过）、link（链接）、help（帮助）或 quit（退出）。
KeyPick = 选择
KeyAnswer = 答案
KeySkip = 跳过
KeyNextPuzzle = 下一题
KeyLink = 链接
