## プレイ

CustomLevel = カスタム
OpeningGame = ゲームを開いています…
Dealing = 盤面を作成中…
BrowserKeepsNothing = ブラウザーがこのページのデータを保存しないため、再読み込みするとこのゲームは消えます。
EarlierGame = 以前のゲーム
NoGamesYet = まだありません。
PlayAgain = もう一度
ReviewTheGame = 検討
RetryBoard = リトライ

## 検討

NoGameToReviewYet = 「プレイ」で終えたゲームも、ここで検討できます。
Reviewing = ゲームを解析中…
OfGames = / { $count }
RisksTitle = 賭けた場面
NoRisksTaken = ありません。すべて安全なクリックでした。
ShowMissedProof = 理由を見る
GraphLabel = 初手から最後の手までの勝率
GraphCaption = 勝率の推定値。▼ はミス、◆ はそれ以外の賭け。
NoGraph = この盤面の勝率はわかりません。
PlayBack = 再生
StopPlayingBack = 停止
PausesHeading = 長考した場面
ChordsHeading = コーディングのほうが速かった場所
CostlyHeading = クリックがかさんだ場所
SeeProgress = 成績を見る

## 成績

ProgressPart = 成績
ProgressHeading = あなたの成績
NoProgress = まだゲームがありません。「プレイ」で最後まで遊ぶか、リプレイをここにドロップしてください。フォルダーごとでも大丈夫です。
AddGames = ゲームを追加
ExportGames = 書き出す
DeleteAllGames = すべて削除
DeleteGame = 削除
ReallyDeleteAll = このブラウザーから{ $count }ゲームすべてを削除しますか？残しておきたい場合は、先に書き出してください。
ReallyDelete = このゲームを削除しますか？{ $game }
ReviewingGames = ゲームを解析中：{ $done }/{ $count }…
ReadingFiles = ファイルを読み込み中：{ $done }/{ $count }…
StopReviewing = 停止
GoOnReviewing = 再開
GamesNotReviewed = 未解析のため下の集計に含まれないゲーム：{ $count }件。
GamesUnreviewable = 解析できないため除外したゲーム：{ $count }件。
NewGamesKept = 新しいゲーム：{ $count }件。
FileNotKept = { $name }：{ $problem }
MoreFilesNotKept = ほかに保存されなかったファイル：{ $count }件。
GamesNotKept = ブラウザーの保存領域がいっぱいか、ブロックされているため、ゲームを保存できませんでした。ファイルは残しておき、空きができたら追加し直してください。
GamesNotReadable = ブラウザーがこのページの保存領域を開けないため、ゲームを表示できません。このページのデータ保存を許可して、再読み込みしてください。
LatestGames = 最近のゲーム
PractiseThis = これを練習
ToPractise = 練習したいこと
SkillsHeading = 練習問題
AttemptsKept = 新しい練習記録：{ $count }件。

## 練習

PracticePart = 練習
PracticeMenu = 問題の種類
FindingPuzzle = 問題を探しています…
NextPuzzle = 次へ
SkipPuzzle = スキップ
BackToGame = ゲームに戻る
TakeTheCourse = 初めての方は入門コースへ
ShowTheAnswer = 答えを見る
PlayFromHere = ここからプレイ
PractiseTheLoss = この局面を練習
PracticeNotKept = ブラウザーがこのページのデータを保存しないため、間違えた問題は再出題されません。
NeedsMenu = 盤面を解くのに必要な考え方
NeedsAnything = 指定なし
NeedsPattern = 定石が必要
NeedsChain = 連鎖が必要
NeedsCounting = 残数計算が必要
SkipRoutine = 簡単な手を省く
OtherPuzzles = ほかの問題へ
