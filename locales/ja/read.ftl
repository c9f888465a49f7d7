## 入力の種類

InputTooLarge = 入力が上限の16 MiBを超えています。
    .help = ファイルが正しいか確認してください。
NotText = 入力がテキストではありません。
    .help = テキストはUTF-8、表計算はCSV、画像はPNG、JPEG、WebP、GIF、BMPのどれかで保存してください。
NoBoard = 入力に盤面がありません。
    .help = { HowToWrite }
IsALayout = これは地雷の位置を示す配置データです。
    .help = ヒントを見るには、プレイヤーから見える状態の盤面を入力してください。
IsARecording = これは盤面ではなく、ゲームのリプレイです。
ReviewInstead = 検討を使うと、1手ずつ振り返れます。
    .program = 振り返るには mine-hint review ファイル名 を実行してください。
ReviewTheLoss =
    .program = 盤面上で見るには mine-hint review ファイル名 を実行してください。
TotalOfACrop = 盤面の一部だけなので、地雷の数は使いません。
NoCounterRead = 残り地雷数は読み取れませんでした。
    .request = 残り地雷数は読み取れませんでした。`mines_left` で指定すると、さらに確定するかもしれません。
    .program = 残り地雷数は読み取れませんでした。--mines-left N で指定すると、さらに確定するかもしれません。

## 行と配置

RaggedRow = { $row }行目は{ $cells }マスですが、ほかの行は{ $usual }マスです。
    .help = 空白のマスも省かずに書き、行の長さをそろえてください。
UnknownSymbol = { $row }行目の{ $symbol }はマスとして読めません。
    .help = { HowToWrite }
UnknownLayoutSymbol = { $row }行目の{ $symbol }はマスとして読めません。
    .help = 地雷は *、地雷のないマスは . で書いてください。
NoLayout = 配置が見つかりません。
    .help = * と . を並べたもの、リンク、セーブデータ、MBFファイル、または {"{"}"layout": ["..*", "..."]{"}"} のようなJSONを指定してください。
SeveralLayouts = テキストに配置が{ $count }個あります。
    .help = 配置は1つだけにし、行の間に空行を入れないでください。
SecondFirstClick = 初手が2回指定されています。
    .help = 1つだけ残してください。

## 数字と合わない旗

NumberOverEight = { $cell }の{ $shown }に周りの旗の数を足すと、8を超えます。
    .help = そのマスを確認してください。
LeaveNumbersOut =
    .request = ゲームの数字が旗を立てた地雷も含むなら、`numbers` を外してください。
    .program = ゲームの数字が旗を立てた地雷も含むなら、--numbers を外してください。
ManyWrongFlags = 読み取った盤面では、旗{ $flags }本のうち{ $wrong-count }本が間違いです：{ $wrong }。
    .help = 盤面をゲームと見比べてください。
IfFlagsAreWrong = それらの旗は間違い
IfNumbersLessFlags = 数字は旗の数を引いた表示
ConfirmWrongFlags =
    .request = 旗が間違っているなら、`numbers: full` を付けてください。
    .program = 旗が間違っているなら、--numbers full を付けてください。
SayWhatNumbersCount =
    .request = 旗の数を引いた数字を表示するゲームなら、`numbers: less-flags` を付けてください。{ ConfirmWrongFlags.request }
    .program = 旗の数を引いた数字を表示するゲームなら、--numbers less-flags を付けてください。{ ConfirmWrongFlags.program }

## JSON

BadJson = JSONが正しくありません：{ $detail }。
JsonCutShort = JSONが途中で切れています。
BadKey = "{ $key }" には{ ValueOfKey }を指定する必要があります。
    .help = その値を修正してください。
IgnoredKey = リクエストのキー "{ $key }" は無視しました。{ ValueOfKey }を指定する必要があります。
UnknownKey = リクエストのキー "{ $key }" は不明なため、無視しました。
ValueOfKey = { $key ->
        [board] 各行を文字列にしたリスト
        [layout] 各行を文字列にしたリスト
        [picture] base64にしたファイル（"board" の代わり）
        [mines] 0以上の整数
        [mines_left] 整数
        [cropped] true、false、または辺のリスト
        [unseen] { CellInJson } のようなマスのリスト
        [from] 形式の名前（盤面が1つの文字列の場合）
        [hidden] 1つ以上の記号（盤面が1つの文字列の場合）
        [zero] 1つの記号（盤面が1つの文字列の場合）
        [size] "30x16" のようなサイズ（盤面が1つの文字列の場合）
        [numbers] "full" か "less-flags"
        [strategy] "best" か "safest"
        [effort] 0より大きく1000000以下の数
        [nudge] "whether"、"where"、"why" のどれか
        [why] { CellInJson } のようなマス
        [first] { CellInJson } のようなマス
        [moves] 1～100の整数
        [try] { CellInJson } のようなマスのリスト（100個まで）
        [header] sizeX、sizeY、mines を持つオブジェクト
        [t] 数値のリスト
        [clicks] type、x、y を持つオブジェクトのリスト
       *[other] true か false
    }
CellInJson = {"{"}"row": 0, "col": 0{"}"}
RequestExample = リクエストは {"{"}"board": ["..", "11"], "mines": 1{"}"} のように書きます。
OneRequestALine = リクエストは1つずつ送ってください。
    .program = リクエストを1つにするか、--jsonl を付けて1行に1つずつ書いてください。
RequestWithoutBoard = リクエストに "board" がありません。
    .help = { RequestExample }
TotalAndCounter = リクエストに "mines" と "mines_left" の両方があります。
    .help = どちらか1つにしてください。
NotBase64 = "picture" がbase64ではありません：{ $detail }
    .help = ファイル全体をエンコードしてください。

## ほかのプログラムのファイル

FileDamaged = { $format }が壊れています：{ $detail }
    .help = 全体をコピーまたは保存し直してください。
FileTooLarge = { $format }が大きすぎます：{ $detail }
    .help = ファイルが正しいか確認してください。
FileUnusable = この{ $format }は使えません：{ $detail }
DamageDetail = { $text }。
AtByte = バイト位置{ $byte }：{ $detail }
GameTooLong = 上限の{ $limit }手を超えるゲームがあります。
TooManyGames = ゲーム{ $game }で、ファイルの上限（{ $games }ゲームまたは{ $cells }マス）を超えます。
    .help = 小さいファイルに分けてください。
UnsupportedRecording = { $detail }。
    .help = 標準ルールのマインスイーパーのゲームか、負けた盤面のスクリーンショットを指定してください。
BoardWasReplayed = 以前にプレイされた盤面なので、プレイヤーは地雷の位置を知っていたかもしれません。
PlayedInCheatMode = チートモードのゲームなので、プレイヤーには地雷が見えていたかもしれません。
ResultDiffers = ファイルが壊れているかもしれません。記録上の結果は「{ $stated ->
        [won] 勝ち
        [lost] 負け
       *[unfinished] 途中
    }」ですが、クリックを再現すると「{ $played ->
        [won] 勝ち
        [lost] 負け
       *[unfinished] 途中
    }」になります。
SolutionWasShown = プレイヤーが答えを表示したため、ゲームはそこで終わっています。

FormatSavedGame = セーブデータ
FormatLog = ログ
FormatLayouts = 配置ファイル
FormatAvf = AVFリプレイ
FormatEvf = EVFリプレイ
FormatEvfs = EVFSリプレイ集
FormatJsMinesweeper = JSMinesweeperのリンク
FormatMbf = MBFファイル
FormatMinesweepr = minesweeprのリンク
FormatMvf = MVFリプレイ
FormatPttacg = PTTACGまたはLlamaSweeperのリンク
FormatPuzzLink = puzz.linkのリンク
FormatRawvf = RAWVFリプレイ
FormatRmv = RMVリプレイ
FormatSiteReplay = minesweeper.onlineのリプレイ
FormatTathamId = Tatham版のゲームID
FormatTathamSave = Tatham版のセーブデータ

## リンク

ReadFromLink = { $format }を{ $size }の盤面として読みました。{ $unused-count ->
        [0] {""}
       *[other] 使わなかった行（{ $unused }）は読み飛ばしました。
    }
GridBesideLink = 盤面のテキストを読み、{ $line }行目の{ $format }は使いませんでした。
LinkEndsEarly = リンクが途中で切れていないか確認してください。{ $area }マス中{ $given }マスで終わっているため、残りは未開封としました。
NoBoardInLink = このリンクには mine-hint で読める盤面が含まれていません。リンク先の取得は行いません。
    .help = リンクを開いて、盤面のスクリーンショットかテキストを読み込ませてください。
SecondLink = これは2つ目のリンクまたはゲームIDです。
    .help = 1つずつ指定してください。
LinkWithoutClicks = この{ $format }には地雷の配置はありますが、クリックの記録がありません。
LinkWithoutMines = この{ $format }には地雷の位置が含まれていません。
    .help = 代わりにヒントを使ってください。
OnlyASeed = 局面が含まれておらず、そのシードから盤面を作れるのはJSMinesweeperだけです。
    .help = リンクを開いてプレイしてから、analysis= を含むリンクを貼り付けるか、スクリーンショットを使ってください。
OnlyTathamsSeed = 含まれているのは乱数のシードで、そこから盤面を作れるのはTatham版のMinesだけです。
    .help = ゲームでマスを1つ開いてから、セーブデータ、Game > Specific のID、Copy で得たテキストのどれかを使ってください。
AnotherPuzzle = 同じ作者の別のパズルのものです。
    .help = Minesのセーブデータを指定してください。
ClueWithoutNumber = マスのデータの{ $character }文字目は、数字のないヒントです。
    .help = パズルから ? のヒントを消して、リンクをコピーし直してください。
OtherRules = { ShapeOfBoard }用のものです（{ $setting }）。
    .help = { OnlySquares }
LinkedGameLost = { $mine ->
        [none] このゲームは負けています。
       *[other] このゲームは負けています。{ $mine }の地雷が開かれています。
    }
    .help = { BeforeTheLastClick }
BeforeTheLastClick = ヒントを見るには、最後のクリックの前の盤面を入力してください。

## 画像

ReadFromPicture = 画像を{ $size }の盤面として読みました。ゲームと見比べてください。
SecondBoardInPicture = 画像には盤面がもう1つあります。そちらを読むには、画像を切り抜いてください。
PictureFileTooLarge = 画像ファイルが256 MiBを超えています。
    .help = 盤面だけに切り抜いてください。
NotAPicture = mine-hint が対応している画像ではありません。
    .help = PNG、JPEG、WebP、GIF、BMPのどれかで保存してください。
UnreadPictureFormat = この画像は{ $format }形式で、mine-hint では読めません。
    .help = { NotAPicture.help }
BuiltWithoutVision = このビルドでは画像を読めません。
    .help = vision 機能を有効にしてビルドするか、盤面を手入力してください。
PictureOfALoss = { $mine ->
        [none] このゲームは負けています。
       *[other] このゲームは負けています。画像の{ $mine }に地雷が写っています。
    }
    .help = ヒントを見るには、最後のクリックの前にスクリーンショットを撮ってください。
