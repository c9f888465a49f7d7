## 操作为何没有生效

NoSuchCell = 这个盘面没有 { $cell }。
NoSuchSize = 盘面每边应为 1 到 { $limit } 格。
AlreadyOpen = { $cell } 已经打开了。
WasAlreadyOpen = { $cell } 当时已经打开了。
FlagInTheWay = { $cell } 插着旗，取消后才能打开。
NoNumberToChord = { $cell } 没有数字，不能双击。
NothingToChord = { $cell } 周围没有可开的格子。
FlagsDoNotMatch = { $cell } 的 { $number } 周围有 { $flags } 面旗。
NothingToUndo = 没有可撤销的操作。
FirstClickIsSafe = 第一下点哪里都安全。
StillDealing = 正在布雷。
GameHasEnded = 这局已结束。可以开新局、重玩或撤销。
GameGoesOn = 这局结束后才能这样做。
ReviewNotReady = 复盘还没准备好。
GameHasNoReview = 这局没有复盘。
AtTheFirstClick = 已经是第一步了。
NoMistakeToShow = { $assisted ->
        [yes] 你自己点的、没有撤销的那些步里，没有失误。
       *[no] 你没有失误。
    }

## 发生了什么

OpenAnyCell = 打开任意一格即可开始，第一下必定安全。
RulesAreForLater = 从下一局起生效。按“新游戏”开始下一局，这局会保留。
SameBoardAgain = 重玩同一盘面，起手位置不变。
    .games = 重玩同一盘面，起手位置不变。这局不计入胜负。
PlayingFromHere = 从这里接着玩。这局算作用过辅助。
YouWon = 你赢了，用时 { $seconds } 秒。
YouLost = 你输了：{ $hit } 是雷。
AssistantTookGuess = 助手猜了 { $cell }，风险为 { $risk }。{ $reason }
AssistantOpenedSafeCells = 助手打开了 { $count } 个安全格。
AssistantMendedFlags = { $cells } 的旗标错了。

## 网页上的对局和复盘

MenuOtherBoard = { $size }（{ $mines } 雷）
KeptGameLabel = { $is_over ->
        [no] { $board }，未完成
       *[yes] { $is_won ->
            [yes] { $board }，胜
           *[no] { $board }，负
        }
    }
NoLayoutToPlay = 没有可玩的雷图。
FileLacksThatGame = 文件里没有这一局。
FrameTitle = { $seconds ->
        [none] 第 { $number } 步：{ $grade }
       *[other] 第 { $number } 步（{ $seconds } 秒时）：{ $grade }
    }
UndoneFrameTitle = { $seconds ->
        [none] 你撤销的一步：{ $grade }
       *[other] 你撤销的一步（{ $seconds } 秒时）：{ $grade }
    }
MissedLabel = { $mine ->
        [yes] 必定是雷
       *[no] 这格当时就安全
    }
BetterGuessLabel = 更好的猜点
EndingTitle = 终局
EndingLegend = 这是最后的盘面。

## 终端的盘面旁

PanelSafeCells = 请打开这 { $count } 个安全格。
PanelGuess = 没有必定安全的格子。试试 { $cell }，风险为 { $risk }。{ $reason }
PanelProof = { $is_mine ->
        [yes] { $cell } 是雷：
       *[no] { $cell } 安全：
    }
PanelUndecided = { $cell } 推不出来：有雷无雷都符合盘面。{ $risk ->
        [none] { "" }
       *[other] 它的风险为 { $risk }。
    }
PanelRoutine = 标出的格子中，有 { $count } 格逐个看数字就能确定。
PanelClick = 第 { $number }/{ $count } 步：{ $grade }。{ $remark }
ReviewFailed = 无法复盘。{ $why }
NumberedLine = { $number }. { $text }
TabForMore = （按 Tab 看更多）
SymbolClick = 你的点击
SymbolHit = 踩中
SymbolMine = 雷
SymbolSafe = 安全
SymbolWrongFlag = 标错的旗
SymbolBetterGuess = 更好的猜点
SymbolTens = 2_  20 至 29%

## 全屏模式的顶栏和按键

StatusMines = 雷数
StatusTime = 时间
StatusTally = 胜 { $wins } 负 { $losses }
StatusMeasures = 3BV { $solved }/{ $bbbv }  效率 { $efficiency }%
StatusThinking = 思考中...
KeyArrows = 方向键/hjkl
KeySpace = 空格
KeyMove = 移动
KeyOpen = 打开
KeyFlag = 插旗
KeyMarks = 标记
KeyOdds = 概率
KeyNudge = 点拨
KeyExplain = 讲解
KeyAssist = 助手代走
KeyStep = 上一步、下一步
KeyMistake = 下个失误
KeyVerdict = 结论
KeyRetry = 重玩
KeyPlayFromHere = 从这里接着玩
KeyUndo = 撤销
KeyNew = 新游戏
KeyQuit = 退出

## 键入的命令

TypedHelp =
    输入行号和列号来打开格子或双击数字：3 5、3-5 或 r3c5。加 f 则插旗：3 5 f。
    也可输入 hint（提示）、odds（概率）、nudge（点拨）、why 3 5（讲解）、move（助手代走）、clicks（力求最少点击）、undo（撤销）、new（新游戏）、help（帮助）或 quit（退出）。
    一局结束后：可用 why 3 5 和 retry（重玩）；用 back（上一步）、next（下一步）、mistake（失误）、verdict（结论）逐步复盘，用 here 从那里接着玩。
TypedMinesLeft = 剩余雷数: { $count }
TypedInReview = 请输入 back、next、mistake、verdict、why 3 5、here（接着玩）、retry、new 或 quit。
TypedAfterGame = { $wins } 胜 { $losses } 负。请输入 new、retry、undo、back、mistake、why 3 5 或 quit。
NotACommand = “{ $line }”不是有效的操作。
    .help = 请输入行号和列号，如 3 5，或输入 help。
NoMoreLayouts = 没有更多雷图可玩了。
LayoutsAndMovesOnStdin = 雷图和操作不能都来自标准输入。
    .help = 请把雷图放进文件。
SorryLabel = 抱歉:
SavedLabel = 已保存:
SeedLabel = 种子:
SeedOfGames = { $is_resumed ->
        [yes] { $seed }，用于之后的对局
       *[no] { $seed }
    }
HereIsTheBoard = 这是未扫完的盘面，mine-hint 可以读取。

## 存档

GamesAreSavedIn = 对局保存在 { $folder }
SavedAs = 已保存为 { $path }
SavedForLater = { $is_unfinished ->
        [yes] { $path }（用 mine-hint play --resume 继续）
       *[no] { $path }（用 mine-hint review 复盘）
    }
YouLeftAGame = 你有一局 { $size } 还没扫完，加上 --resume 即可继续。
CannotSave = 无法保存到 { $folder }：{ $cause }。试试 --save-dir 或 --no-save。
NoHomeFolder = 没有可存放存档的主目录。请用 --save-dir 指定文件夹。
CannotResume = 无法继续 { $path }：{ $cause }。
    .help = 请指定 mine-hint play 保存的对局；不指定文件则继续最近的一局。
NotASavedGame = 它不是存档
AssistantStopped = 助手已停止。
NoUnfinishedGame = { $folder } 中没有未完成的对局。
    .help = 请指定一份存档，或去掉 --resume。
OnlyDamagedGames = 没有能读取的未完成对局：{ $files } 已损坏。
    .help = { NoUnfinishedGame.help }
OlderGameResumed = { $files } 已损坏，所以继续的是更早的一局：{ $older }
