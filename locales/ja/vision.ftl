## 盤面を読めない画像

TooManyPixels = 画像は{ $width }x{ $height }ですが、上限は{ $megapixels }メガピクセルです。
    .help = 盤面だけに切り抜いてください。
TooLargeToUnpack = この画像は、展開に必要なメモリーが多すぎます。
    .help = 盤面だけに切り抜き、PNGで保存し直してください。
PixelsDamaged = 画像が壊れています：{ $detail }。
    .help = PNGで保存し直してください。
NoBoardInSight = 画像にマインスイーパーの盤面が見つかりません。
    .help = 何も重なっていない状態で、盤面全体のスクリーンショットを撮ってください。
BoardPartlyFollowed = 盤面の一部しか読み取れませんでした。
    .help = スクリーンショットを使うか、真正面からもっと鮮明に撮影してください。
CellsInDoubt = 画像でははっきりしないマスが{ $cells-count }個あります：{ $cells }。
    .help = 何も重なっていない状態で、盤面全体の鮮明なスクリーンショットを撮ってください。
LostAndUnreadable = このゲームは負けています。画像の{ $mine }に地雷が写っています。ほかの部分は読み取れませんでした。
    .help = 最後のクリックの前にスクリーンショットを撮ってください。

## 案内

TypeInstead =
    .request = 盤面をテキストで渡すこともできます。
    .program = 盤面を手入力することもできます。
    .review = 盤面を手入力することもできます。
    .page = 盤面を手入力することもできます。
CorrectTheReading =
    .request = JSONのエラーの `board` にある読み取り結果を修正し、テキストで渡すこともできます。
    .program = 標準出力に出た読み取り結果を修正し、mine-hint に渡すこともできます。
    .review = 標準出力に出た読み取り結果を修正し、mine-hint review に渡すこともできます。
    .page = 枠の付いたマスをタップして、内容を指定することもできます。
MinesMayMeanALoss =
    .request = 地雷のように見えるマスがあります。負けたゲームなら、踏んだ地雷を @ にしてください。
    .program = 地雷のように見えるマスがあります。負けたゲームなら、踏んだ地雷を @ にしてください。
    .review = 地雷のように見えるマスがあります。負けたゲームなら、踏んだ地雷を @ にしてください。
