## 操作できなかった理由

NoSuchCell = この盤面に{ $cell }はありません。
NoSuchSize = 盤面の1辺は1～{ $limit }マスにしてください。
AlreadyOpen = { $cell }はすでに開いています。
WasAlreadyOpen = { $cell }はすでに開いていました。
FlagInTheWay = { $cell }には旗があります。開くには旗を外してください。
NoNumberToChord = { $cell }には、コーディングできる数字がありません。
NothingToChord = { $cell }の周りに開くマスはありません。
FlagsDoNotMatch = { $cell }の{ $number }の周りにある旗は{ $flags }本です。
NothingToUndo = 戻せる手がありません。
FirstClickIsSafe = 初手はどこを開いても安全です。
StillDealing = 盤面を作成中です。
GameHasEnded = ゲームは終了しました。新しく始めるか、リトライするか、手を戻してください。
GameGoesOn = その操作はゲーム終了後に使えます。
ReviewNotReady = 検討の準備がまだできていません。
GameHasNoReview = このゲームには検討結果がありません。
AtTheFirstClick = これが初手です。
NoMistakeToShow = { $assisted ->
        [yes] 自分でクリックし、戻さなかった手にミスはありません。
       *[no] ミスはありませんでした。
    }

## 経過

OpenAnyCell = 好きなマスを開いて始めましょう。初手は安全です。
RulesAreForLater = 次のゲームから反映されます。「新規ゲーム」で始められ、今のゲームも残ります。
SameBoardAgain = 同じ盤面に、同じ初手から再挑戦します。
    .games = 同じ盤面に、同じ初手から再挑戦します。勝敗には数えません。
PlayingFromHere = ここから続きをプレイします。このゲームは補助ありとして扱います。
YouWon = クリア！タイムは{ $seconds }秒です。
YouLost = 残念、{ $hit }は地雷でした。
AssistantTookGuess = アシスタントが{ $cell }に賭けました。地雷確率は{ $risk }です。{ $reason }
AssistantOpenedSafeCells = アシスタントが安全な{ $count }マスを開きました。
AssistantMendedFlags = { $cells }の旗は間違いでした。

## ページのゲームと検討

MenuOtherBoard = { $size }・地雷{ $mines }個
KeptGameLabel = { $is_over ->
        [no] { $board }、途中
       *[yes] { $is_won ->
            [yes] { $board }、勝ち
           *[no] { $board }、負け
        }
    }
NoLayoutToPlay = プレイできる配置がありません。
FileLacksThatGame = そのゲームはファイルにありません。
FrameTitle = { $seconds ->
        [none] { $number }手目：{ $grade }
       *[other] { $number }手目（{ $seconds }秒）：{ $grade }
    }
UndoneFrameTitle = { $seconds ->
        [none] 戻した手：{ $grade }
       *[other] 戻した手（{ $seconds }秒）：{ $grade }
    }
MissedLabel = { $mine ->
        [yes] 確定地雷
       *[no] ここが安全でした
    }
BetterGuessLabel = より良い賭け
EndingTitle = 終了時
EndingLegend = 最後の盤面です。

## 端末の盤面の横

PanelSafeCells = 安全な{ $count }マスを開きましょう。
PanelGuess = 確実に安全なマスはありません。おすすめは{ $cell }で、地雷確率は{ $risk }です。{ $reason }
PanelProof = { $is_mine ->
        [yes] { $cell }は地雷です：
       *[no] { $cell }は安全です：
    }
PanelUndecided = { $cell }は確定しません。地雷があってもなくても、つじつまが合います。{ $risk ->
        [none] {""}
       *[other] 地雷確率は{ $risk }です。
    }
PanelRoutine = 印のうち{ $count }マスは、数字を1つずつ見るだけで確定します。
PanelClick = { $number }手目（全{ $count }手）：{ $grade }。{ $remark }
ReviewFailed = 検討できません。{ $why }
NumberedLine = { $number }. { $text }
TabForMore = （Tabで続き）
SymbolClick = あなたの手
SymbolHit = 踏んだ地雷
SymbolMine = 地雷
SymbolSafe = 安全
SymbolWrongFlag = 間違った旗
SymbolBetterGuess = より良い賭け
SymbolTens = 2_  20～29%

## 全画面の最上行とキー

StatusMines = 地雷
StatusTime = 時間
StatusTally = { $wins }勝{ $losses }敗
StatusMeasures = 3BV { $solved }/{ $bbbv }  効率 { $efficiency }%
StatusThinking = 考え中...
KeyArrows = 矢印/hjkl
KeySpace = スペース
KeyMove = 移動
KeyOpen = 開く
KeyFlag = 旗
KeyMarks = 印
KeyOdds = 確率
KeyNudge = 手がかり
KeyExplain = 解説
KeyAssist = おまかせ
KeyStep = 前の手、次の手
KeyMistake = 次のミス
KeyVerdict = 判定
KeyRetry = 再挑戦
KeyPlayFromHere = ここからプレイ
KeyUndo = 戻す
KeyNew = 新規
KeyQuit = 終了

## 入力するコマンド

TypedHelp =
    行と列を入力すると、マスを開くか、数字でコーディングします（3 5、3-5、r3c5）。旗は f を付けます（3 5 f）。
    ほかに hint、odds、nudge、why 3 5、move（おまかせ）、clicks（最少クリック狙い）、undo、new、help、quit が使えます。
    終了後は why 3 5 と retry のほか、back、next、mistake、verdict で検討し、here でその局面から再開できます。
TypedMinesLeft = mines left: { $count }
TypedInReview = back、next、mistake、verdict、why 3 5、here（ここから再開）、retry、new、quit のどれかを入力してください。
TypedAfterGame = { $wins }勝{ $losses }敗。new、retry、undo、back、mistake、why 3 5、quit のどれかを入力してください。
NotACommand = 「{ $line }」は手として読めません。
    .help = 3 5 のように行と列を入力するか、help と入力してください。
NoMoreLayouts = プレイできる配置はもうありません。
LayoutsAndMovesOnStdin = 配置と手の両方を標準入力から読むことはできません。
    .help = 配置はファイルに入れてください。
SorryLabel = 操作不可:
SavedLabel = 保存先:
SeedLabel = シード:
SeedOfGames = { $is_resumed ->
        [yes] { $seed }（次のゲームから）
       *[no] { $seed }
    }
HereIsTheBoard = 途中の盤面です。このまま mine-hint で読み込めます。

## セーブデータ

GamesAreSavedIn = ゲームの保存先：{ $folder }
SavedAs = { $path } に保存しました
SavedForLater = { $is_unfinished ->
        [yes] { $path } （mine-hint play --resume で再開できます）
       *[no] { $path } （mine-hint review で検討できます）
    }
YouLeftAGame = { $size }のゲームが途中です。続けるには --resume を付けてプレイしてください。
CannotSave = { $folder } に保存できません：{ $cause }。--save-dir か --no-save を試してください。
NoHomeFolder = ゲームを保存するホームフォルダーがありません。--save-dir でフォルダーを指定してください。
CannotResume = { $path } を再開できません：{ $cause }。
    .help = mine-hint play で保存したゲームを指定してください。ファイルを省くと最新のゲームを再開します。
NotASavedGame = セーブデータではありません
AssistantStopped = アシスタントが停止しました。
NoUnfinishedGame = { $folder } に途中のゲームはありません。
    .help = セーブデータを指定するか、--resume を外してください。
OnlyDamagedGames = 読み込める途中のゲームがありません。{ $files } は壊れています。
    .help = { NoUnfinishedGame.help }
OlderGameResumed = { $files } は壊れているため、それより前のゲームを再開します：{ $older }
