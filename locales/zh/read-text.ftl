## 文本的读法

ReadFromText = 已按 { $form } 格式把文本读作 { $size } 的盘面{ $legend-count ->
        [0] 。
       *[other] ：{ $legend }。
    }
SymbolMeans = { $symbol } 表示{ $role }
BlankSymbol = 空格
UnseenSymbol = 看不清的格子
RoleOfSymbol = { $role ->
       *[Hidden] 未开格
        [Unseen] 看不清的格子
        [Zero] 数字 0
        [Flag] 旗
        [Hit] 踩中的雷
        [Mine] 亮出的雷
        [WrongFlag] 已揭晓标错的旗
    }
LinesPassedOver = 第 { $lines } 行不属于盘面，已跳过。{ $may_hold_total ->
        [yes] 要给出雷数，请写一行，如“mines: 10”。
       *[no] {""}
    }
LineRange = { $first } 至 { $last }
RowsJoined = 第 { $line } 行前后的盘面已接在一起。
EmptyMarginKept = 请确认盘面是 { $size }：边缘的空行或空列也算作了盘面的一部分。
EmptyMarginDropped = 已跳过边缘的空行或空列。
BorderDropped = 已跳过围在盘面外的一圈格子。
BulletsDropped = 已跳过每行开头或结尾的相同内容。
GarbledSafeMark = 命令行环境把 ○ 变成了“?”。{ UseAscii }
UseAscii = 要保存输出或通过管道传递时，请给 mine-hint 加上 --ascii。

## 两种读法

TwoReadings = 这有两种读法。其一：{ $first }；其二：{ $second }。
IfSizeIs = 盘面为 { $size }
IfSymbolsMean = { $legend }
SayWhichReading = 未开格请写 . ，空白格请写 0。
    .request = 选第一种请加上 { $first }，选第二种请加上 { $second }。
    .program = 选第一种请加上 { $first }，选第二种请加上 { $second }。
    .page = 请选出你的盘面。
SettingWithValue =
    .request = `{ $name }: { $value }`
    .program = --{ $name } { $value }
TwoAlignments = 各行有两种对齐方式。
    .help = 已打开的空白格请写 0。
IfCellsLineUpSo = 格子这样对齐
ZeroBesideHidden = { $symbol } 被读作 0，但 { $cell } 处的这个符号挨着未开格。
    .help = 如果是笔误，请改正。
SayWhichMeaning =
    .request = 否则请加上 { $first } 或 { $second }。
    .program = 否则请加上 { $first } 或 { $second }。
NoPossibleReading = 这段文本怎么读都不是可能出现的盘面。最接近的是 { $size }{ $legend-count ->
        [0] 。
       *[other] ，其中 { $legend }。
    }
    .help = 请确认文本里只有盘面。

## 符号

ClueAsSymbol = 1 到 8 始终表示盘面上的数字。
    .help = 请指定别的符号，如用 # 表示未开格，用 . 表示 0。
SymbolsOverlap = 0 只能用一个符号，且不能与未开格的相同。
    .help = { ClueAsSymbol.help }
UnknownForm = 没有名为“{ $name }”的格式。
    .help = 请从这些里选：{ $known }。
TooManySymbols = 算上第 { $row } 行的 { $symbol }，格子的种类就太多了。
    .help = { HowToWrite }
LikelyTypo = 第 { $row } 行的 { $symbol } 像是笔误。
    .help = { HowToWrite }
GarbledMarks = 命令行环境把标记 × 和 ○ 变成了别的字符。
    .help = { UseAscii }
UnseenTakesOneSymbol = 看不清的格子只能用一个符号。
    .help = 请写“unseen: ~”，再把每个被遮挡或存疑的格子写成 ~。
LostByACell = 这局已经输了：{ $cell } 的 { $symbol } 是{ $role }。
    .help = { BeforeTheLastClick }
LostByALine = 这一行表明这局已经输了。
    .help = { BeforeTheLastClick }

## 行

TextTooLong = 到第 { $line } 行，文本已超出每边 1000 格的盘面所需的长度。
    .help = 请确认没有选错文件。
RowApart = 第 { $line } 行可能属于盘面，但它和第 { $board_line } 行的盘面之间隔着别的文字。
    .help = 请只给一个盘面，行与行之间不要夹杂别的内容。
RowAmongWords = 这可能是盘面的一行，但同一行里还有别的文字。
    .help = 盘面的每一行请单独成行。
SecondBoard = 这里像是第二个盘面的开头。
    .help = 请只给一个盘面，或删掉上面的空行。
BlankLineMayBeARow = 上面的空行可能是一整行空白格。
    .help = 请删掉它，或把其中的格子写出来。
RowMisnumbered = 各行带有行号，而这一行应为 { $expected }。
    .help = 请检查是否有行遗漏或重复。
RulerDiffers = 每行有 { $cells } 格，但列号有 { $ruler } 个。
    .help = 请写出每一格：未开格写 . ，空白格写 0。
NotOneCell = “{ $text }”不是单个格子。
    .help = 每格写一个符号，格与格之间用相同的分隔符。
CellsOutOfLine = 格子没有对齐。
    .help = { HowToWrite }
NotTheGivenSize = 盘面为 { $found }，无法读作 { $given }。
    .help = 请检查是否漏了行或列。尺寸的写法是“宽x高”。
NotTheStatedSize = 盘面为 { $found }，与这里给出的尺寸不符。
    .help = 请检查是否漏了行或列。

## 盘面周围的文字

MisspelledCrop = 这一行提到了盘面的边。
    .help = 请写成“cropped: top,left”。
UnusableNumber = “{ $text }”不是这里能用的数。
    .help = 请写整数，如“mines: 10”。
TotalsDisagree = 这里的雷数与前面某一行不一致。
    .help = 请只保留正确的那个。

## 草图和其他形状的盘面

EllipsisInRow = 这些点可能是格子，也可能是省略号。
    .help = 请删掉这些点，再写明盘面向哪几边延伸，如“cropped: left,right”。
NameOfAPattern = 这是定式的名称，不是一行格子。
    .help = 请把格子写出来，如上一行写 ..... ，下一行写 .121.
CellsOrMargin = 这些可能是未开格，也可能在 { $size } 的盘面之外。
    .help = 所有未开格请用同一个符号。
GiveTheSize =
    .request = 如果这些不是格子，请加上 `size: { $size }`。
    .program = 如果这些不是格子，请加上 --size { $size }。
OtherGeometry = { $sign ->
       *[words] 这一行提到了{ ShapeOfBoard }，不支持这种盘面。
        [cells] 这些格子属于{ ShapeOfBoard }，不支持这种盘面。
        [offsets] 各行相互错开，像是{ ShapeOfBoard }，不支持这种盘面。
    }
    .help = { OnlySquares }
ShapeOfBoard = { $shape ->
        [hexagonal] 六边形盘面
        [triangular] 三角形盘面
        [wrapping] 边缘相连的盘面
        [layered] 三维或更高维的盘面
        [knight] 数字按马步计雷的盘面
        [multimine] 一格可有多个雷的盘面
       *[other] 数字另有规则的盘面
    }
OnlySquares = 请给出平面方格盘面，其中的数字表示周围八格的雷数。
