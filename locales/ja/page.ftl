## index.html

HintPart = ヒント
PlayPart = プレイ
ReviewPart = 検討
HintTitle = マインスイーパーで行き詰まったら
HintIntake = スクリーンショットから、安全なマスとその理由がわかります。
SampleBefore = 使用前：次の手が見つからないゲームのスクリーンショット
SampleAfter = 使用後：同じゲームで、安全なマスと地雷に印が付いたところ
TapHere = ここをタップ
TakePhoto = 盤面を撮影
PasteOrDrop = 貼り付けや、このページへのドロップでも読み込めます。
TrySampleScreenshot = この例で試す
TrySampleGame = サンプルを検討
EnterByHand = 盤面を手入力
NewScreenshot = 新しい画像
OddsFold = 確率と設定
ShareFold = コピー・保存・貼り付け
EarlierFile = 前のファイル
LaterFile = 次のファイル
CloseButton = 閉じる
ChooseScreenshot = スクリーンショットを選ぶ
PasteText = テキストやリンクを貼る
EditBoard = 盤面を編集
UndoButton = 元に戻す
EditorHelp = タップかドラッグで置きます。0～8、.、F のキーでも入力できます。
ResizeButton = サイズ変更
OpenSidesLegend = 盤面が続いている方向
CopyLink = リンクをコピー
CopyText = テキストでコピー
SavePicture = 画像を保存
FollowTitle = プレイ中のゲームに印を表示します。
FollowIntake = ゲームのウィンドウかタブを共有してください。読み取りはこの端末内で行い、勝手にクリックすることはありません。
ShareWindow = ウィンドウを共有
KeepOnTop = 最前面に表示
StopSharing = 停止
FollowFirstStep = 別のウィンドウかタブでゲームを開き、盤面全体を表示します。
FollowSecondStep = 「ウィンドウを共有」を押して、そのゲームを選びます。
FollowThirdStep = あとはプレイするだけ。1手ごとに印が更新されます。
AskAboutBoard = この盤面を調べる
NewGameButton = 新規ゲーム
TapToFlag = タップで旗
HintsButton = ヒント
AssistButton = おまかせ
PauseButton = 一時停止
PausedTitle = 一時停止中
GoOn = 再開
HowToPlayTitle = 遊び方
HowToPlayByTouch = マスをタップで開き、長押しで旗を立てます。「タップで旗」をオンにすると逆になります。旗がそろった数字をタップすると、周りのマスがまとめて開きます（コーディング）。ピンチで拡大・縮小できます。
HowToPlayByMouse = マスをクリックで開き、右クリックで旗を立てます。旗がそろった数字を左クリック、中クリック、または両クリックすると、周りのマスがまとめて開きます（コーディング）。
HowToPlayByKeys = 矢印キーで移動、スペースで開く、F で旗、P で一時停止。ヒントがオンのときは W で理由を表示します。
YourGames = あなたのゲーム
ReviewTitle = 今の負け、ミス？それとも運？
ReviewIntake = 負けたゲームのスクリーンショット、セーブデータ、リプレイ（AVF、RMV、MVF、EVF、RAWVF）を読み込めます。
ChooseFile = ファイルを選ぶ
EarlierClick = 前の手
LaterClick = 次の手
NextMistakeButton = 次のミス
Footer = データは端末の外に出ません。印はすべて証明済みです。
TextDialogTitle = 盤面のテキストまたはリンク
TextDialogHelp = 盤面を1行ずつ書いてください。未開封のマスは .、開いたマスは0～8、旗は F です。ほかの書き方も、たいてい読み取れます。
ReadText = 読み込む
CancelButton = キャンセル
TotalBox = 総地雷数
CounterBox = 残り地雷数
ShowPicture = 元の画像を表示
NewBoard = 新しい盤面
WidthBox = 幅
HeightBox = 高さ
SideTop = 上
SideBottom = 下
SideLeft = 左
SideRight = 右
LevelMenu = 難易度
MinesLabel = 地雷
NoGuessing = 運ゲーなし
TimeLabel = タイム
QuestionMarks = ？マーク
GameBox = ゲーム
PartsLabel = メニュー
FollowPart = 連動
LivePicture = 印を重ねたゲーム画面
ClickSlider = 手数
CloseUp = 画像の該当部分
TotalPlaceholder = 自動
PageTitle = { $part } · mine-hint

## 盤面

BoardLabel = 盤面
ZoomOut = 縮小
ZoomIn = 拡大
ZoomToFit = 盤面全体を表示
CellDescription = { $cell }：{ $words }
TileHidden = 未開封
TileEmpty = 空白
TileUnseen = 隠れているか不鮮明
TileFlag = 旗
TileQuestion = はてなマーク
TileMine = 地雷
TileHit = 踏んだ地雷
TileWrongFlag = 間違った旗
MarkSafe = 安全
MarkMine = 確定地雷
MarkGuess = 最善の賭け
OutlineDoubt = 要確認
OutlineFault = 問題あり
OutlineClick = あなたの手
OutlineBetter = より良い手
OutlineTwin = 二択のマス
OutlineUnproven = 未確定
CellRisk = 地雷確率{ $percent }%
SupposedMine = 仮定では地雷
SupposedClear = 仮定では地雷なし
SupposedBroken = 矛盾する数字
Blue = 青
Orange = オレンジ
Pink = ピンク
Yellow = 黄色
Purple = 紫
Turquoise = 青緑
Brown = 茶色
HueKey = { $hue }：{ $cells }。

## アドバイス

ShowOdds = 確率を表示
LanguageMenu = 言語
FewestClicks = 最少クリック
NoSpoilers = ネタバレなし
Thinking = 考え中…
ThinkHarder = もっと考える
Yes = はい
No = いいえ
BackToAnswer = 戻る
BestMoves = 候補手
LessonLabel = 解説
LessonBack = 前へ
LessonNext = 次へ
LessonDone = 完了
LessonPlace = { $number } / { $count }
LessonTitle = { $lesson } · { $slide }

## ヒント

ReadingFile = 読み込み中…
CorrectText = テキストを修正
WhatCellShows = { $cell }には何が表示されていますか？
WhatCellsShow = { $cell }には何が表示されていますか？同じ見た目の{ $count }マスすべてに適用します。
HiddenBrush = 未開封
FlagBrush = 旗
LinkCopied = リンクをコピーしました。
BoardCopied = 盤面をコピーしました。
CopyByHand = ブラウザーがコピーを許可しなかったため、入力欄からコピーしてください。

## 連動

LookingForBoard = 盤面を探しています…
CannotShare = このブラウザーでは、このページに画面を共有できません。
CannotShareHelp = スクリーンショットを撮って「ヒント」で読み込んでください。連動を使うには、パソコンのブラウザーで、https で始まるアドレスかこの端末上のアドレスを開く必要があります。
NothingShared = ウィンドウが共有されませんでした。
NothingSharedHelp = 「ウィンドウを共有」を押して、ゲームを選んでください。候補が出ない場合は、ブラウザーかシステムの設定で画面共有を許可してください。

## エラー

TryAgain = 再試行
ChooseAnother = 別のファイルを選ぶ
GoBack = 戻る
QuotedLine = { $line }行目：
FileOverLimit = ファイルが63 MiBを超えています。
FileOverLimitHelp = 画像を盤面だけに切り抜くか、もっと小さいファイルを選んでください。
IsAFolder = これはフォルダーです。
IsAFolderHelp = フォルダーを開いて、中のファイルを選んでください。複数まとめてでも大丈夫です。
FileIsGone = { $name } は、選んだあとに変更・移動されたか、読み取りが許可されていません。
FileIsGoneHelp = もう一度選んでください。
SampleIsAway = サンプルを読み込めませんでした。
SampleIsAwayHelp = 接続を確認して、もう一度試してください。
OldBrowser = このブラウザーは古く、{ $features } に対応していません。Chrome か Edge の108以降、Firefox 121以降、Safari 16.4以降を使ってください。
ServerAway = エンジンが応答しません。mine-hint serve が停止したようです。
ServerAwayHelp = mine-hint serve を起動し直してから、再試行してください。盤面とゲームは残っています。
EngineAway = エンジンをダウンロードできませんでした。
EngineAwayHelp = 接続を確認して再試行してください。盤面とゲームは残っています。
EngineTrapped = エンジンが停止しました。メモリー不足のようです。
EngineTrappedHelp = 再試行するか、もっと小さい盤面にしてください。盤面とゲームは残っています。

## お知らせ

FilePlace = ファイル { $number }/{ $count }：{ $name }
NewVersion = 新しいバージョンがあります。
TakeNewVersion = 更新
