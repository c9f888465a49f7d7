## マス、サイズ、辺

NotACell = 「{ $text }」はマスの指定として読めません。
    .help = 行と列を1から数えて、r3c5 や 3,5 のように書いてください。
NotASide = 「{ $text }」は辺の名前ではありません。
    .help = top、bottom、left、right から選び、カンマで区切ってください。
NotASize = 「{ $text }」はサイズとして読めません。
    .help = 30x16 のように「幅x高さ」で書いてください。
NoCells = { $width }x{ $height }の盤面にはマスがありません。
    .help = 1x1以上にしてください。
SideTooLong = 盤面は{ $width }x{ $height }ですが、1辺の上限は{ $limit }マスです。
    .help = もっと小さい盤面にしてください。
OffTheBoard = { $cell }は{ $size }の盤面の外です。
    .help = 行は1～{ $rows }、列は1～{ $columns }です。
CellIsOpen = { $cell }はすでに開いています。
    .help = 未開封のマスを、1から数えた行、列の順で指定してください。
CellIsUnseen = { $cell }は隠れているか不鮮明なので、判定できません。
    .help = 別のマスを指定してください。
CounterTooLow = 旗が{ $flags }本の盤面で、残り地雷数がそこまで少なくなることはありません。
    .help = 旗をすべて書き写してください。

## 案内

HowToWrite = 盤面を1行ずつ書いてください。未開封のマスは .、開いたマスは0～8、旗は F です。
GiveTotal =
    .request = 総地雷数を `mines` で指定してください。
    .program = 総地雷数を --mines N で指定してください。
    .review = 総地雷数を --mines N で指定してください。
    .page = 地雷は全部で何個ですか？「総地雷数」に入力してください。
    .follow = 地雷は全部で何個ですか？「総地雷数」に入力してください。
CheckTotal = 総地雷数を確認してください。旗を立てた地雷も含む数です。
    .request = 総地雷数を確認してください。`mines` は旗を立てた地雷も含む数、`mines_left` はゲームに表示される残り地雷数です。
    .program = 総地雷数を確認してください。--mines は旗を立てた地雷も含む数、--mines-left はゲームに表示される残り地雷数です。
    .page = 地雷の数を確認してください。「総地雷数」は旗を立てた地雷も含む数、「残り地雷数」はゲームに表示される数です。
CheckWrittenTotal = テキスト中の総地雷数を確認してください。「mines: N」は旗を立てた地雷も含む数、「mines left: N」はゲームに表示される残り地雷数です。
Crop =
    .request = 盤面の一部だけなら、`cropped` を付けてください。
    .program = 盤面の一部だけなら、--cropped を付けてください。
    .page = 盤面の一部だけなら、続きがある方向にチェックを入れてください。
MoreEffort =
    .request = `effort` を10にしてみてください。
    .program = --effort 10 を試してください。
NameSymbols =
    .request = ほかの記号は `hidden` と `zero` で指定できます。
    .program = ほかの記号は --hidden と --zero で指定できます。
PlayLayout =
    .program = プレイするには mine-hint play --layouts ファイル名 を実行してください。
    .review = プレイするには mine-hint play --layouts ファイル名 を実行してください。
