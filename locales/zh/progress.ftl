## 数据

ProgressTitle = { $is_named ->
    [yes] { $board }，玩家 { $player }
   *[no] { $board }
}
WeekOf = 周起始日
AllWeeks = 合计
ByWeek = { $name }，按周统计
FigureGames = 局数
FigureWon = 胜率
FigureWithoutLuck = 剔除运气
FigureBestTime = 最快(秒)
FigureUsualTime = 通常(秒)
HelpSetsNoRecords = 其中 { $count } 局用过辅助，不计入用时、速度和剔除运气的胜率。
ListedGame = { $title }：{ $is_won ->
    [yes] 胜
    [no] 负
   *[none] 未完成
}{ $seconds ->
    [none] {""}
   *[other] ，{ $seconds } 秒
}{ $date ->
    [none] {""}
   *[other] ，{ $date }
}

## 输的原因

OfLosses = 输掉的 { $count } 局中：
LostByForce = { $count } 局是不得不猜
LostToGambles = { $count } 局是赌开空
LostToSlips = { $count } 局是手滑点到了邻格
LostToWrongFlags = { $count } 局是标错雷后双击
LostByMissing = { $count } 局是没看出{ $logic }
LostToPoorGuesses = { $count } 局是猜点欠佳

## 该练什么

TooFewGames = 对局太少，还看不出该练什么：同一级别需要十局。
WithoutLuckMeans = “剔除运气”是指每次冒险都按平均结果计算时，你的胜率。
NoFaultStandsOut = 提高胜率方面：没有哪类失误特别突出。
ToWinMore = 想提高胜率，{ $work }。这样每 100 局大约能多赢 { $wins } 局。
WorkOnLogic = 猜之前先想想{ $logic }
WorkOnFlags = 双击前只标数字能证实的雷
WorkOnAim = 就瞄准了再点
WorkOnGuesses = 猜之前先比较风险
ToSaveTime = 想节省时间，{ $logic ->
    [none] 没有安全格时就早点猜
   *[other] 就要更快看出{ $logic }
}。你每局在这上面停顿 { $seconds } 秒。

## 不计入的对局

LeftOutGames = 未计入：{ $kinds }。
LeftOutCopies = { $count } 局重复的记录
LeftOutRepeats = { $count } 局重玩的盘面
LeftOutUnfinished = { $count } 局未完成的对局
LeftOutForgiving = { $count } 局猜错可免死模式的对局

## mine-hint progress 的文件

NoProgressYet = 还没有对局。用 mine-hint play 玩几局，或指定你的录像：mine-hint progress 文件夹。
NoGamesKept = 没有可导出的对局。
    .help = 用 mine-hint play 玩几局，或指定对局文件。
GamesAdded = 已添加 { $count } 局{ $known ->
    [0] 。
   *[other] ，跳过了已有的 { $known } 局。
}
NowhereToImport = 当前不保存对局，所以无处导入。
    .help = 请用 --save-dir 指定文件夹。
CannotImport = 对局无法保存到 { $folder }：{ $cause }。
    .help = 请腾出空间，或用 --save-dir 指定别的文件夹，再重新导入。
ExportWouldReplace = { $file } 已存在，里面可能有别处没有的对局。
    .help = 请指定一个新文件。
