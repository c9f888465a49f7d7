## テキストの読み方

ReadFromText = テキストを { $form } 形式の{ $size }の盤面として読みました{ $legend-count ->
        [0] 。
       *[other] （{ $legend }）。
    }
SymbolMeans = { $symbol }＝{ $role }
BlankSymbol = 空白文字
UnseenSymbol = 見えないマス
RoleOfSymbol = { $role ->
       *[Hidden] 未開封
        [Unseen] 見えないマス
        [Zero] 0
        [Flag] 旗
        [Hit] 踏んだ地雷
        [Mine] 表示された地雷
        [WrongFlag] 間違いと表示された旗
    }
LinesPassedOver = 盤面ではない行（{ $lines }）は読み飛ばしました。{ $may_hold_total ->
        [yes] 地雷の数を指定するには、「mines: 10」のような行を書いてください。
       *[no] {""}
    }
LineRange = { $first }～{ $last }
RowsJoined = { $line }行目の前後の行をつなげて読みました。
EmptyMarginKept = 盤面が{ $size }で合っているか確認してください。端にある空の行や列も盤面に含めました。
EmptyMarginDropped = 端にある空の行や列は読み飛ばしました。
BorderDropped = 盤面を囲む外周のマスは読み飛ばしました。
BulletsDropped = すべての行に共通する行頭や行末の文字は読み飛ばしました。
GarbledSafeMark = シェルによって ○ が '?' に文字化けしています。{ UseAscii }
UseAscii = 出力を保存したりパイプに渡したりするときは、mine-hint に --ascii を付けてください。

## 2通りの読み方

TwoReadings = 「{ $first }」と「{ $second }」の2通りに読めます。
IfSizeIs = 盤面は{ $size }
IfSymbolsMean = { $legend }
SayWhichReading = 未開封のマスは .、空白のマスは 0 で書いてください。
    .request = 前者なら { $first }、後者なら { $second } を付けてください。
    .program = 前者なら { $first }、後者なら { $second } を付けてください。
    .page = 自分の盤面と同じものを選んでください。
SettingWithValue =
    .request = `{ $name }: { $value }`
    .program = --{ $name } { $value }
TwoAlignments = 行のそろえ方が2通りあります。
    .help = 開いた空白のマスには 0 を書いてください。
IfCellsLineUpSo = マスの並びはこのとおり
ZeroBesideHidden = { $symbol }は0と読めますが、{ $cell }では未開封のマスに接しています。
    .help = 入力ミスなら修正してください。
SayWhichMeaning =
    .request = そうでなければ、{ $first } か { $second } を付けてください。
    .program = そうでなければ、{ $first } か { $second } を付けてください。
NoPossibleReading = このテキストは、どう読んでも盤面として成り立ちません。いちばん近いのは{ $size }です{ $legend-count ->
        [0] 。
       *[other] （{ $legend }）。
    }
    .help = 盤面以外のものが混じっていないか確認してください。

## 記号

ClueAsSymbol = 1～8は常にマスの数字として扱います。
    .help = 未開封のマスは #、0 は . など、ほかの記号を指定してください。
SymbolsOverlap = 0の記号は1つだけで、未開封のマスと同じ記号は使えません。
    .help = { ClueAsSymbol.help }
UnknownForm = 「{ $name }」という形式はありません。
    .help = 次から選んでください：{ $known }。
TooManySymbols = { $row }行目の{ $symbol }を含めると、マスの種類が多すぎます。
    .help = { HowToWrite }
LikelyTypo = { $row }行目の{ $symbol }は入力ミスのようです。
    .help = { HowToWrite }
GarbledMarks = シェルによって × と ○ の印が文字化けしています。
    .help = { UseAscii }
UnseenTakesOneSymbol = 見えないマスに使える記号は1つだけです。
    .help = 「unseen: ~」と書き、隠れているマスや不確かなマスを ~ にしてください。
LostByACell = このゲームは負けています。{ $cell }の{ $symbol }は{ $role }です。
    .help = { BeforeTheLastClick }
LostByALine = この行によると、このゲームは負けています。
    .help = { BeforeTheLastClick }

## 行

TextTooLong = { $line }行目は、1辺1000マスの盤面でも収まらない範囲にあります。
    .help = ファイルが正しいか確認してください。
RowApart = { $line }行目は盤面の行に見えますが、{ $board_line }行目の盤面との間にほかのテキストがあります。
    .help = 盤面は1つだけにし、行の間には何も入れないでください。
RowAmongWords = 盤面の行に見えますが、同じ行にほかのテキストがあります。
    .help = 盤面の各行は、それだけで1行にしてください。
SecondBoard = ここから2つ目の盤面が始まっているようです。
    .help = 盤面を1つにするか、上の空行を削除してください。
BlankLineMayBeARow = この上の空行は、空白のマスが並んだ行かもしれません。
    .help = 空行を削除するか、マスを省かずに書いてください。
RowMisnumbered = 行番号が付いていますが、この行は{ $expected }のはずです。
    .help = 行の抜けや重複がないか確認してください。
RulerDiffers = 各行は{ $cells }マスですが、列番号は{ $ruler }列分あります。
    .help = マスを省かずに書いてください。未開封のマスは .、空白のマスは 0 です。
NotOneCell = 「{ $text }」は1つのマスとして読めません。
    .help = 1マスに記号を1つだけ書き、区切り文字をそろえてください。
CellsOutOfLine = マスの位置がそろっていません。
    .help = { HowToWrite }
NotTheGivenSize = 盤面は{ $found }で、{ $given }としては読めません。
    .help = 行や列が抜けていないか確認してください。サイズは「幅x高さ」です。
NotTheStatedSize = 盤面は{ $found }で、ここに書かれたサイズと違います。
    .help = 行や列が抜けていないか確認してください。

## 盤面の周りの文

MisspelledCrop = この行は辺を指定しているようです。
    .help = 「cropped: top,left」のように書いてください。
UnusableNumber = 「{ $text }」は、ここでは使えない数です。
    .help = 「mines: 10」のように整数で書いてください。
TotalsDisagree = この地雷数は、前の行と食い違っています。
    .help = 正しいほうだけ残してください。

## 略図と、形の違う盤面

EllipsisInRow = この点々は、マスとも省略の印とも読めます。
    .help = 点々を消し、「cropped: left,right」のように盤面が続く辺を指定してください。
NameOfAPattern = これは定石の名前で、マスの並びではありません。
    .help = 1行目に .....、2行目に .121. のように、マスを書いてください。
CellsOrMargin = これらは未開封のマスとも、{ $size }の盤面の外側とも読めます。
    .help = 未開封のマスは、すべて同じ記号で書いてください。
GiveTheSize =
    .request = これらがマスでなければ、`size: { $size }` を付けてください。
    .program = これらがマスでなければ、--size { $size } を付けてください。
OtherGeometry = { $sign ->
       *[words] この行に書かれている{ ShapeOfBoard }には対応していません。
        [cells] これは{ ShapeOfBoard }のマスで、対応していません。
        [offsets] { ShapeOfBoard }のように行がずれていますが、その盤面には対応していません。
    }
    .help = { OnlySquares }
ShapeOfBoard = { $shape ->
        [hexagonal] 六角形マスの盤面
        [triangular] 三角形マスの盤面
        [wrapping] 端がループする盤面
        [layered] 3次元以上の盤面
        [knight] 数字がナイトの移動先を数える盤面
        [multimine] 1マスに複数の地雷が入る盤面
       *[other] 数字のルールが異なる盤面
    }
OnlySquares = 正方形のマスが平面に並び、数字が周囲8マスの地雷数を表す盤面にしてください。
