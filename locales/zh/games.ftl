## 布雷、雷图和操作

NoRoomForMines = { $size } 的盘面要保证首次点击 { $first } { $opening ->
        [yes] 开空
       *[no] 安全
    }，就放不下 { $mines } 个雷。
    .help = 最多放 { $room } 个，或换用更大的盘面。
NoBoardWithoutGuess = 没找到 { $size }、{ $mines } 雷的无猜盘面。
    .help = 请减少雷数，或换一格起手。
NoBoardThatNeeds = 没找到 { $size }、{ $mines } 雷且需要{ $logic ->
        [OneNumber] 单个数字推理
        [Pattern] 定式
        [Chain] 连锁推理
       *[Counting] 数雷
    }的无猜盘面。
    .help = 试试大约每五格一个雷的盘面。
NoGuessNeedsOpening = 无猜盘面必须以开空起手。
    .help = 请去掉 --start safe。
MineGivenTwice = { $cell } 的雷写了两次。
    .help = 每个雷只写一次。
FirstClickOnMine = 首次点击的 { $cell } 是雷。
    .help = 请指定一个无雷的格子（JSON 中从 0 数起），或去掉 "first"。
FirstClickOffBoard = 首次点击的 { $cell } 在盘面之外。
    .help = { FirstClickOnMine.help }
LayoutIsAllMines = 每一格都是雷。
    .help = 至少要留一格无雷。
LayoutRowIsOdd = 雷图的第 { $row } 行应有 { $width } 格，每格为 * 或点号。
NotAMove = “{ $text }”不是有效的操作。
    .help = 先写 open、flag、chord 或 question，再写格子，如“open r3c5”。
GenerateLayouts = 可以用 mine-hint generate --json 生成一些。
SkipPassesAll = --skip 之后没有雷图了：文件里只有 { $count } 张。
    .help = 请少跳过一些。

## 自动扫雷的操作

MoveStarts = 从 { $cell } 起手。
MoveOpensSafe = 打开 { $cells }：安全。
MoveOpensMany = 打开 { $count } 个安全格。
MoveGuesses = { $risk ->
        [none] 猜 { $cell }。{ $reason }
       *[other] 猜 { $cell }，风险为 { $risk }。{ $reason }
    }
MoveHitsMine = 是雷。
MoveShowsNumber = 开出了 { $number }。
MoveOpensCells = 打开了 { $count } 格。
WatchedGame = 第 { $index } 局（从 0 数起）。{ $won } 胜 { $lost } 负。按 Ctrl-C 停止。
WatchedGameWon = 第 { $index } 局赢了（从 0 数起）。
WatchedGameLost = 第 { $index } 局输了（从 0 数起）。

## 自动扫雷的统计

RunTotals = { $interrupted ->
        [yes] 已中断。
       *[no] { "" }
    }{ $games } 局赢了 { $wins } 局：{ $rate }%（95% 置信区间 { $low }% 至 { $high }%）。
RivalTotals = 同样的盘面，{ $rival } 赢了 { $wins } 局：相差 { $difference } 个百分点（95% 置信区间 { $low } 至 { $high }）。
RivalBoards = 仅本方获胜的有 { $ours } 局，仅 { $rival } 获胜的有 { $theirs } 局。{ $is_unclear ->
        [yes] 从这些局还看不出谁更强。
       *[no] { "" }
    }
RunSetting = 盘面：{ $boards }；{ $strategy ->
        [none] 你的机器人
       *[other] 策略 { $strategy }
    }{ $no_total ->
        [yes] （不知道总雷数）
       *[no] { "" }
    }，种子 { $seed }。
PlayedLayouts = 给定的雷图
PlayedFromSafeCell = { $board }，首次点击 { $first } 必定安全
PlayedFromOpening = { $board }，首次点击 { $first } 必定开空
PlayedWithoutGuess = { $board }，从 { $first } 起手无猜
RunPace = 每局猜 { $guesses } 次；用时 { $seconds } 秒。
OldLogIsKept = 运行提前结束，原有日志保持不变。
MeterOfBudget = { $stage }：已用计算限额的 { $percent }%，{ $time }
MeterOfGames = { $bar } { $done }/{ $all } { $news }，还需 { $time }
MeterOfEndlessGames = { $done } 局 { $news }，{ $time }
MeterWon = 胜率 { $rate }%

## 外部机器人

BotCommandIsEmpty = 机器人的命令是空的。
    .help = 请给出程序及其参数，如 --bot "python3 bot.py"。
BotCommandHasOpenQuote = 机器人的命令里有引号没有闭合。
    .help = { BotCommandIsEmpty.help }
CannotStartBot = 无法启动“{ $program }”：{ $cause }。
    .help = { BotCommandIsEmpty.help }
BotRequest = { $foul }发给它的是 { $request }
    .help = 每个请求回答一行并刷新缓冲区，如 { "{" }"open": [{ "{" }"row": 0, "col": 2{ "}]}" }，从 0 数起。其他内容请写到标准错误。
BotExchange = { $foul }发给它的是 { $request }，它的回答是 { $reply }
    .help = { BotRequest.help }
BotTimedOut = 机器人在 { $seconds } 秒内没有回答。
    .help = 每条回答要以换行结束并刷新缓冲区，或用 --bot-timeout 多给它一些时间。
BotClosedOutput = 机器人关闭了输出。
    .help = 机器人应不断读取并回答请求，直到输入结束。
BotEnded = 机器人已退出（{ $status }）。
    .help = { BotClosedOutput.help }
BotWroteTooMuch = 机器人的输出远远超过了回答所需的长度。
BotWroteNoAnswer = 机器人的输出不是有效的回答（{ $cause }）。
BotAnsweredAnother = 机器人回答的是另一个请求，可能对同一个请求写了两行。
BotChoseNoCell = 机器人选了行 { $row }、列 { $col }，但 { $size } 的盘面没有这一格。
BotOpenedNothing = 机器人没有打开任何未开格。

## 程序的文件

CannotReadFile = 无法读取 { $path }：{ $cause }。
    .help = 请检查文件名。命令的用法见 mine-hint --help。
CannotReadStdin = 无法读取标准输入：{ $cause }。
CannotWriteFile = 无法写入 { $name }：{ $cause }。
    .help = 请把文件指定在有写入权限的文件夹中。
WouldReplaceInput = { $option } 会覆盖输入文件 { $output }。
    .help = 请指定别的文件。
OutputsShareAFile = { $other } 和 { $option } 指定了同一个文件。
    .help = 请各用一个文件。
JsonAndFileOnStdout = JSON 和文件不能都写到标准输出。
    .help = 请把 - 换成文件名，或去掉 --json。
PngOnTerminal = 终端无法显示 PNG 文件。
    .help = 请把短横线换成文件名。
BuildCannotAnnotate = 此版本不能在图片上标注。
    .help = 请启用 vision 特性重新编译，或使用 --svg。
PictureIsMisnamed = { $name } 的内容是 { $holds }，不是 { $named }。请改用以 .{ $kind } 结尾的文件名。
