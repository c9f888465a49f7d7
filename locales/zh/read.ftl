## 输入的类型

InputTooLarge = 输入超过了 16 MiB 的上限。
    .help = 请确认没有选错文件。
NotText = 输入的不是文本。
    .help = 盘面请存为 UTF-8 文本，表格请存为 CSV，图片请存为 PNG、JPEG、WebP、GIF 或 BMP。
NoBoard = 输入中没有盘面。
    .help = { HowToWrite }
IsALayout = 这是雷图，已经标明了雷的位置。
    .help = 想要提示，请给出玩家看到的盘面。
IsARecording = 这是对局录像，不是盘面。
ReviewInstead = 可以复盘，逐步查看每次点击。
    .program = 要复盘，请运行 mine-hint review 文件名。
ReviewTheLoss =
    .program = 要在盘面上查看，请运行 mine-hint review 文件名。
TotalOfACrop = 这只是盘面的一部分，所以没有使用雷数。
NoCounterRead = 没有识别到剩余雷数。
    .request = 没有识别到剩余雷数。用 `mines_left` 给出它，也许能确定更多格子。
    .program = 没有识别到剩余雷数。用 --mines-left N 给出它，也许能确定更多格子。

## 纯文本的行和雷图

RaggedRow = 第 { $row } 行有 { $cells } 格，而其他行有 { $usual } 格。
    .help = 每行要一样长：请写出每一格，空白格也要写。
UnknownSymbol = 第 { $row } 行的 { $symbol } 不是格子。
    .help = { HowToWrite }
UnknownLayoutSymbol = 第 { $row } 行的 { $symbol } 不是格子。
    .help = 用 * 表示雷，用 . 表示无雷的格子。
NoLayout = 这里没有雷图。
    .help = 请给出由 * 和 . 组成的网格、链接、存档、MBF 文件，或形如 {"{"}"layout": ["..*", "..."]{"}"} 的 JSON。
SeveralLayouts = 文本里有 { $count } 张雷图。
    .help = 请只给一张，行与行之间不要有空行。
SecondFirstClick = 首次点击出现了两次。
    .help = 请只保留一个。

## 与数字矛盾的旗

NumberOverEight = { $cell } 的 { $shown } 加上周围的旗数，超过了 8。
    .help = 请核对这一格。
LeaveNumbersOut =
    .request = 如果你的游戏里，数字也包括已标的雷，请去掉 `numbers`。
    .program = 如果你的游戏里，数字也包括已标的雷，请去掉 --numbers。
ManyWrongFlags = 按读到的盘面，{ $flags } 面旗中有 { $wrong-count } 面标错了：{ $wrong }。
    .help = 请对照游戏核对盘面。
IfFlagsAreWrong = 那些旗确实标错了
IfNumbersLessFlags = 游戏显示的数字已减去周围的旗数
ConfirmWrongFlags =
    .request = 如果旗确实标错了，请加上 `numbers: full`。
    .program = 如果旗确实标错了，请加上 --numbers full。
SayWhatNumbersCount =
    .request = 如果显示的数字已减去旗数，请加上 `numbers: less-flags`。{ ConfirmWrongFlags.request }
    .program = 如果显示的数字已减去旗数，请加上 --numbers less-flags。{ ConfirmWrongFlags.program }

## JSON

BadJson = JSON 有误：{ $detail }。
JsonCutShort = JSON 不完整，中途就断了。
BadKey = "{ $key }" 必须是{ ValueOfKey }。
    .help = 请改正这个值。
IgnoredKey = 已忽略请求中的键 "{ $key }"：它必须是{ ValueOfKey }。
UnknownKey = 已忽略请求中未知的键 "{ $key }"。
ValueOfKey = { $key ->
        [board] 列表，每行一个字符串
        [layout] 列表，每行一个字符串
        [picture] 用 base64 编码的文件，用来代替 "board"
        [mines] 不小于 0 的整数
        [mines_left] 整数
        [cropped] 布尔值（true、false）或边的列表
        [unseen] 格子的列表，每项形如 { CellInJson }
        [from] 格式的名称，用于写成单个字符串的盘面
        [hidden] 若干符号，用于写成单个字符串的盘面
        [zero] 一个符号，用于写成单个字符串的盘面
        [size] 形如 "30x16" 的尺寸，用于写成单个字符串的盘面
        [numbers] {" "}"full" 或 "less-flags"
        [strategy] {" "}"best" 或 "safest"
        [effort] 大于 0 且不超过 1000000 的数
        [nudge] {" "}"whether"、"where" 或 "why"
        [why] 一个格子，如 { CellInJson }
        [first] 一个格子，如 { CellInJson }
        [moves] {" "}1 到 100 的整数
        [try] 最多含 100 个格子的列表，每项形如 { CellInJson }
        [header] 含有 sizeX、sizeY 和 mines 的对象
        [t] 数值的列表
        [clicks] 对象的列表，每项含有 type、x 和 y
       *[other] {" "}true 或 false
    }
CellInJson = {"{"}"row": 0, "col": 0{"}"}
RequestExample = 请求形如 {"{"}"board": ["..", "11"], "mines": 1{"}"}。
OneRequestALine = 一次只能给一个请求。
    .program = 请只给一个请求，或加上 --jsonl，每行处理一个请求。
RequestWithoutBoard = 请求中没有 "board"。
    .help = { RequestExample }
TotalAndCounter = 请求中同时有 "mines" 和 "mines_left"。
    .help = 请只保留一个。
NotBase64 = "picture" 不是 base64 编码：{ $detail }
    .help = 请对整个文件编码。

## 其他程序的文件

FileDamaged = { $format }已损坏：{ $detail }
    .help = 请重新完整地复制或保存一次。
FileTooLarge = { $format }太大：{ $detail }
    .help = 请确认没有选错文件。
FileUnusable = { $format }无法使用：{ $detail }
DamageDetail = { $text }。
AtByte = 在字节 { $byte } 处：{ $detail }
GameTooLong = 有一局超过了 { $limit } 步的上限。
TooManyGames = 读到第 { $game } 局时，文件超过了 { $games } 局或 { $cells } 格的上限。
    .help = 请拆成几个小文件。
UnsupportedRecording = { $detail }。
    .help = 请给出标准扫雷的对局，或踩雷后的盘面截图。
BoardWasReplayed = 这个盘面以前玩过，玩家可能知道雷的位置。
PlayedInCheatMode = 这局是在作弊模式下玩的，玩家可能看过雷的位置。
ResultDiffers = 文件可能已损坏：记录的结果是{ $stated ->
        [won] 胜利
        [lost] 失败
       *[unfinished] 未完成
    }，但按其中的点击走下来却是{ $played ->
        [won] 胜利
        [lost] 失败
       *[unfinished] 未完成
    }。
SolutionWasShown = 玩家查看了答案，对局到此为止。

FormatSavedGame = 存档
FormatLog = 日志
FormatLayouts = 雷图文件
FormatAvf = AVF 录像
FormatEvf = EVF 录像
FormatEvfs = EVFS 录像集
FormatJsMinesweeper = JSMinesweeper 链接
FormatMbf = MBF 文件
FormatMinesweepr = minesweepr 链接
FormatMvf = MVF 录像
FormatPttacg = PTTACG 或 LlamaSweeper 链接
FormatPuzzLink = puzz.link 链接
FormatRawvf = RAWVF 录像
FormatRmv = RMV 录像
FormatSiteReplay = minesweeper.online 录像
FormatTathamId = Tatham 游戏编号
FormatTathamSave = Tatham 存档

## 链接

ReadFromLink = { $format }已读作 { $size } 的盘面。{ $unused-count ->
        [0] {""}
       *[other] 已跳过第 { $unused } 行。
    }
GridBesideLink = 读取的是网格，没有读取第 { $line } 行的 { $format }。
LinkEndsEarly = 请确认链接完整：{ $area } 格中它只给出了 { $given } 格，其余都当作未开格。
NoBoardInLink = 这个链接里没有 mine-hint 能读的盘面，程序也不会联网获取内容。
    .help = 请打开链接，再给出盘面的截图或文本。
SecondLink = 这是第二个链接或游戏编号。
    .help = 一次请只给一个。
LinkWithoutClicks = { $format }里有雷的位置，但没有点击记录。
LinkWithoutMines = { $format }里没有雷的位置。
    .help = 可以改用它来获取提示。
OnlyASeed = 里面没有局面，而只有 JSMinesweeper 才能用它的种子生成盘面。
    .help = 请打开它开始玩，再粘贴含有 analysis= 的链接，或给一张截图。
OnlyTathamsSeed = 里面是随机种子，只有 Tatham 的 Mines 才能用它生成盘面。
    .help = 请先在游戏里打开一格，再给出存档、Game > Specific 中的编号，或用 Copy 复制的文本。
AnotherPuzzle = 它来自这位作者的另一款谜题。
    .help = 请给出 Mines 的存档。
ClueWithoutNumber = 格子数据的第 { $character } 个字符是没有数字的线索。
    .help = 请去掉谜题中的 ? 线索，再重新复制链接。
OtherRules = 它用于{ ShapeOfBoard }（{ $setting }）。
    .help = { OnlySquares }
LinkedGameLost = { $mine ->
        [none] 这局已经输了。
       *[other] 这局已经输了：踩中了 { $mine } 的雷。
    }
    .help = { BeforeTheLastClick }
BeforeTheLastClick = 想要提示，请给出最后一次点击之前的盘面。

## 图片

ReadFromPicture = 图片已识别为 { $size } 的盘面，请对照游戏核对。
SecondBoardInPicture = 图片里还有另一个盘面。要识别它，请先把它裁出来。
PictureFileTooLarge = 图片文件超过了 256 MiB。
    .help = 请裁到只剩盘面。
NotAPicture = 这不是 mine-hint 认识的图片。
    .help = 请存为 PNG、JPEG、WebP、GIF 或 BMP。
UnreadPictureFormat = 图片是 { $format } 格式，mine-hint 无法读取。
    .help = { NotAPicture.help }
BuiltWithoutVision = 此版本不能识别图片。
    .help = 请启用 vision 特性重新编译，或手动输入盘面。
PictureOfALoss = { $mine ->
        [none] 这局已经输了。
       *[other] 这局已经输了：图片中 { $mine } 露出了雷。
    }
    .help = 想要提示，请在最后一次点击之前截图。
