## 格子、尺寸和边

NotACell = “{ $text }”不是格子的写法。
    .help = 先写行，再写列，从 1 数起，如 r3c5 或 3,5。
NotASide = “{ $text }”不是边的名称。
    .help = 从 top、bottom、left、right 中选，用半角逗号隔开。
NotASize = “{ $text }”不是尺寸的写法。
    .help = 请写成“宽x高”，如 30x16。
NoCells = { $width }x{ $height } 的盘面没有格子。
    .help = 至少要 1x1。
SideTooLong = 盘面为 { $width }x{ $height }，而每边最多 { $limit } 格。
    .help = 请用小一些的盘面。
OffTheBoard = { $cell } 在 { $size } 的盘面之外。
    .help = 行号为 1 到 { $rows }，列号为 1 到 { $columns }。
CellIsOpen = { $cell } 已经打开了。
    .help = 请指定一个未开格，先行后列，从 1 数起。
CellIsUnseen = { $cell } 被遮挡或看不清，不作判断。
    .help = 请换一格。
CounterTooLow = 盘面上有 { $flags } 面旗，剩余雷数不可能这么小。
    .help = 请把每面旗都写上。

## 建议

HowToWrite = 盘面的每一行写成一行：未开格写 . ，已开格写 0 到 8，旗写 F。
GiveTotal =
    .request = 请用 `mines` 给出总雷数。
    .program = 请用 --mines N 给出总雷数。
    .review = 请用 --mines N 给出总雷数。
    .page = 这局一共有多少雷？请填入“总雷数”。
    .follow = 这局一共有多少雷？请填入“总雷数”。
CheckTotal = 请核对总雷数，已标的雷也要算上。
    .request = 请核对总雷数：`mines` 包括已标的雷，`mines_left` 是游戏显示的剩余雷数。
    .program = 请核对总雷数：--mines 包括已标的雷，--mines-left 是游戏显示的剩余雷数。
    .page = 请核对雷数：“总雷数”包括已标的雷，“剩余雷数”填游戏显示的数字。
CheckWrittenTotal = 请核对文本中的雷数：“mines: N”包括已标的雷，“mines left: N”是游戏显示的剩余雷数。
Crop =
    .request = 如果这只是盘面的一部分，请加上 `cropped`。
    .program = 如果这只是盘面的一部分，请加上 --cropped。
    .page = 如果这只是盘面的一部分，请勾选盘面还有延伸的方向。
MoreEffort =
    .request = 试试把 `effort` 设为 10。
    .program = 试试 --effort 10。
NameSymbols =
    .request = 可用 `hidden` 和 `zero` 指定其他符号。
    .program = 可用 --hidden 和 --zero 指定其他符号。
PlayLayout =
    .program = 要玩这张图，请运行 mine-hint play --layouts 文件名。
    .review = 要玩这张图，请运行 mine-hint play --layouts 文件名。
