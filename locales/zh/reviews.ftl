## 标题

ReviewedGame = { $result ->
    [Won] 胜利：{ $board }。
    [Lost] 失败：{ $board }。
   *[Playing] 未完成：{ $board }。
}
ReviewedTimedGame = { $result ->
    [Won] 胜利，用时 { $seconds } 秒：{ $board }。
    [Lost] 失败，用时 { $seconds } 秒：{ $board }。
   *[Playing] 未完成，已用 { $seconds } 秒：{ $board }。
}
ReviewedLevel = { $level ->
    [beginner] 初级
    [intermediate] 中级
   *[expert] 高级
}
ReviewedBoard = { $size }（{ $is_inferred ->
    [yes] 可见{" "}
   *[no] {""}
}{ $mines } 雷）
PlayedBy = 玩家：{ $name }。

## 成绩单

ClicksOfAWin = 点击 { $clicks } 次。{ $is_par ->
    [yes] 很难再少了。
   *[no] 大约 { $zini } 次就够。
}
ClicksSoFar = 点击 { $clicks } 次。扫完整个盘面约需 { $zini } 次。
GameMeasures = 3BV { $is_cleared ->
    [yes] { $bbbv }
   *[no] { $solved }/{ $bbbv }
}{ $speed ->
    [none] {""}
   *[other] ，3BV/s { $speed }
}{ $efficiency ->
    [none] {""}
   *[other] ，效率 { $efficiency }%
}。
SkillUnrated = 技术：未评定。
SkillFlawless = 技术：{ $clicks } 次开格点击，没有失误。
SkillFlawed = { $kept ->
    [none] 技术：{ $mistakes }。
   *[other] 技术：{ $mistakes }。你保住了原有胜率的 { $kept }。
}
AvoidableMines = 误点确定的雷 { $count } 次
NeedlessGuesses = { $count } 次不必要的猜雷
PoorGuesses = { $count } 次欠佳的猜雷
HadHelp = 你用过辅助：{ $help }。
HelpedByMarks = 标记
HelpedByOdds = 概率
HelpedByNudges = 点拨
HelpedByReasons = 讲解
HelpedByTheDeal = 专为训练生成的盘面
HelpedByAssistant = 助手代点 { $clicks } 次
HelpedByUndo = 撤销 { $undos } 次
LuckForgiven = 运气：未知，因为这个模式下有些猜雷不会踩雷。各次点击仍按普通对局评判。
LuckUndone = 运气：未知，因为有一次冒险被撤销了。
LuckNotNeeded = 运气：没用上。
RisksTaken = { $risks } 次冒险{ $by_assistant ->
    [0] {""}
   *[other] （助手占 { $by_assistant } 次）
}
LuckHeld = 运气：你闯过了 { RisksTaken }，这样的概率为 { $chance }。
LuckRanOut = 运气：经过 { RisksTaken }后用完了。{ $risks ->
    [1] 闯过这一次
    [2] 两次都闯过
   *[other] 全部闯过
}的概率为 { $chance }。

OpeningGambles = 另有 { $count } 次赌开空，单独计算。
FigureSeconds = 秒数
FigureSolved = 3BV
FigureSpeed = 3BV/s
FigureClicks = 点击
FigureEfficiency = 效率
FigureMistakes = 失误
WholePercent = { $percent }%

## 时间和点击

TimeInPauses = 时间：{ $count ->
    [1] 一次停顿
   *[other] 最长的 { $count } 次停顿共
}用了 { $seconds } 秒。
TimeAway = 你离开了 { $seconds } 秒。
PausesTitle = 最长的停顿：
PauseBefore = 第 { $number } 步前停了 { $seconds } 秒
PauseToFind = 第 { $number } 步前停了 { $seconds } 秒：用{ $logic }可知 { $safe } 安全。
PauseToGuess = 第 { $number } 步前停了 { $seconds } 秒：当时没有安全格，该猜了。
SpareClicks = 可省的点击：{ $kinds }。
IdleClicks = { $idle } 次无效点击
UnusedFlags = { $flags } 面没用于双击的旗
ChordlessClicks = { $saved } 次用双击就能省下的点击
ChordsTitle = 双击更快的地方：
ChordWouldSave = 第 { $number } 步如果双击 { $cell }，算上插旗也能少点 { $saved } 次。
PaceInBars = 节奏：{ $bars }（最高 { $fastest } 3BV/s）
PaceTitle = 节奏（3BV/s）
PaceUpTo = { $seconds } 秒

## 关键的点击

GradeName = { $grade ->
    [First] 首次点击
    [Safe] 安全
    [GoodGuess] 合理的猜雷
    [PoorGuess] 欠佳的猜雷
    [FiftyFifty] 死猜
    [NeedlessGuess] 不必要的猜雷
    [OpeningGamble] 赌开空
   *[CertainMine] 点了必定是雷的格子
}
AtSeconds = { $seconds ->
    [none] {""}
   *[other] （{ $seconds } 秒时）
}
VerdictTitle = 结论：
LastClickTitle = 最后一步{ AtSeconds }：
MistakeTitle = 第 { $number } 步{ AtSeconds }：{ $grade }。
UndoneTitle = 你撤销的一步{ AtSeconds }：{ $grade }。
ClickLegend = [ ] 你的点击
BetterMoveLegend = [ ] 你的点击   ( ) 更好的选择
FiftyFiftyLegend = [ ] 你的点击   ( ) 死猜的其余格子
LesserMistakes = 第 { $others } 步有较小的失误。
ListEveryClick =
    .review = 要列出每次点击，请加上 --json。

## 多局

ReviewedFile = { $game ->
    [none] { $file }
   *[other] { $file }，第 { $game } 局
}
MistakesInBrief = { $had_help ->
    [yes] { $count ->
        [0] 用过辅助。
       *[other] { $count } 次失误，用过辅助。
    }
   *[no] { $count ->
        [0] 没有失误。
       *[other] { $count } 次失误。
    }
}
EndedOn = 最后一步是{ $grade }。
ReviewOneGame = 要看某一局的点击，请单独复盘它的文件；文件里有多局时，加上 --game N。
MeterReviewed = 已复盘
MissedOneNumber = 单个数字的线索
MissedTwoNumbers = 两个数字的组合
MissedPattern = { $pattern }
MissedChain = 较长的连锁推理
MissedCount = 剩余雷数的线索

## mine-hint review 的文件

InReviewedFile = { $file }：{ $problem }
MoreFaultsInFile = { $file }：另有 { $count } 局无法复盘。
NoFileToReview = 那个文件夹里没有文件。
    .help = 请指定一段录像，或存放录像的文件夹。
FolderUnreadable = 有个文件夹无法读取：{ $cause }。
    .help = 请检查它的权限。
TooLargeToReview = 文件超过了 { $mebibytes } MiB。
    .help = 请确认没有选错文件；如果是日志，可以拆成几份。
FewerGamesInFile = 文件里只有 { $games } 局。
    .help = --game 应为 1 到 { $games }。它从 1 数起，而日志里的 "game" 从 0 数起。
FilesWithoutGames = 已跳过 { $count } 个没有对局的文件。
