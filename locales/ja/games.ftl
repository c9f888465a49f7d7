## 盤面の生成、配置、手

NoRoomForMines = 初手の{ $first }を{ $opening ->
        [yes] 空白地帯
       *[no] 安全
    }にすると、{ $size }の盤面に地雷{ $mines }個は入りません。
    .help = { $room }個以下にするか、盤面を大きくしてください。
NoBoardWithoutGuess = { $size }、地雷{ $mines }個では、運ゲーなしの盤面が見つかりませんでした。
    .help = 地雷を減らすか、初手のマスを変えてください。
NoBoardThatNeeds = { $size }、地雷{ $mines }個では、{ $logic ->
        [OneNumber] 数字1つの読み
        [Pattern] 定石
        [Chain] 連鎖
       *[Counting] 残り地雷数の計算
    }を使う運ゲーなしの盤面が見つかりませんでした。
    .help = 地雷が5マスに1個くらいの盤面で試してください。
NoGuessNeedsOpening = 運ゲーなしの盤面は、空白地帯から始まります。
    .help = --start safe を外してください。
MineGivenTwice = { $cell }の地雷が2回指定されています。
    .help = 地雷はそれぞれ1回だけ指定してください。
FirstClickOnMine = 初手の{ $cell }が地雷です。
    .help = 地雷のないマスを指定するか（JSONでは0から数えます）、"first" を省いてください。
FirstClickOffBoard = 初手の{ $cell }が盤面の外です。
    .help = { FirstClickOnMine.help }
LayoutIsAllMines = すべてのマスが地雷です。
    .help = 地雷のないマスを1つ以上残してください。
LayoutRowIsOdd = 配置の{ $row }行目が、* か . の{ $width }マスになっていません。
NotAMove = 「{ $text }」は手として読めません。
    .help = 「open r3c5」のように、open、flag、chord、question のどれかに続けてマスを書いてください。
GenerateLayouts = 配置は mine-hint generate --json で作れます。
SkipPassesAll = --skip のあとに配置が残りません。ファイルにあるのは{ $count }個です。
    .help = 飛ばす数を減らしてください。

## 自動プレイの手

MoveStarts = { $cell }から始めます。
MoveOpensSafe = 安全な{ $cells }を開きます。
MoveOpensMany = 安全な{ $count }マスを開きます。
MoveGuesses = { $risk ->
        [none] { $cell }に賭けます。{ $reason }
       *[other] { $cell }に賭けます。地雷確率は{ $risk }です。{ $reason }
    }
MoveHitsMine = 地雷でした。
MoveShowsNumber = { $number }が出ました。
MoveOpensCells = { $count }マス開きました。
WatchedGame = ゲーム{ $index }（番号は0から）。{ $won }勝{ $lost }敗。Ctrl-C で停止します。
WatchedGameWon = ゲーム{ $index }は勝ちです（番号は0から）。
WatchedGameLost = ゲーム{ $index }は負けです（番号は0から）。

## 自動プレイの集計

RunTotals = { $interrupted ->
        [yes] 中断しました。
       *[no] {""}
    }{ $games }戦{ $wins }勝：勝率{ $rate }%（95%信頼区間 { $low }%～{ $high }%）。
RivalTotals = 同じ盤面で { $rival } は{ $wins }勝：差は{ $difference }ポイント（95%信頼区間 { $low }～{ $high }）。
RivalBoards = こちらだけが勝った盤面は{ $ours }個、{ $rival } だけが勝った盤面は{ $theirs }個です。{ $is_unclear ->
        [yes] この結果では、どちらが強いかはわかりません。
       *[no] {""}
    }
RunSetting = 盤面：{ $boards }。{ $strategy ->
        [none] あなたのボット
       *[other] 戦略 { $strategy }
    }{ $no_total ->
        [yes] （総地雷数の情報なし）
       *[no] {""}
    }、シード { $seed }。
PlayedLayouts = 指定された配置
PlayedFromSafeCell = { $board }、初手の{ $first }は安全
PlayedFromOpening = { $board }、初手の{ $first }は空白地帯
PlayedWithoutGuess = { $board }、{ $first }から運ゲーなし
RunPace = 賭けは1ゲームあたり{ $guesses }回。所要時間は{ $seconds }秒。
OldLogIsKept = 途中で終了したため、以前のログはそのまま残しています。
MeterOfBudget = { $stage }：上限の{ $percent }%、{ $time }
MeterOfGames = { $bar } { $done }/{ $all } { $news }、残り{ $time }
MeterOfEndlessGames = { $done }ゲーム { $news }、{ $time }
MeterWon = 勝率{ $rate }%

## 外部のボット

BotCommandIsEmpty = ボットのコマンドが空です。
    .help = --bot "python3 bot.py" のように、プログラムと引数を指定してください。
BotCommandHasOpenQuote = ボットのコマンドに、閉じていない引用符があります。
    .help = { BotCommandIsEmpty.help }
CannotStartBot = 「{ $program }」を起動できません：{ $cause }。
    .help = { BotCommandIsEmpty.help }
BotRequest = { $foul }送った内容：{ $request }
    .help = リクエストごとに { "{" }"open": [{ "{" }"row": 0, "col": 2{ "}]}" } のような1行で応答し、フラッシュしてください。行と列は0から数えます。ほかの出力は標準エラー出力に書いてください。
BotExchange = { $foul }送った内容：{ $request } 応答：{ $reply }
    .help = { BotRequest.help }
BotTimedOut = ボットが{ $seconds }秒以内に応答しませんでした。
    .help = 応答は改行で終えてフラッシュするか、--bot-timeout で時間を延ばしてください。
BotClosedOutput = ボットが出力を閉じました。
    .help = ボットは、入力が終わるまでリクエストを読んで応答し続ける必要があります。
BotEnded = ボットが終了しました（{ $status }）。
    .help = { BotClosedOutput.help }
BotWroteTooMuch = ボットの出力が、応答としては長すぎます。
BotWroteNoAnswer = ボットの出力が応答の形式ではありません（{ $cause }）。
BotAnsweredAnother = ボットが別のリクエストに応答しました。1回に2行出力した可能性があります。
BotChoseNoCell = ボットが選んだ行{ $row }、列{ $col }は、{ $size }の盤面にありません。
BotOpenedNothing = ボットは未開封のマスを1つも開きませんでした。

## ファイル

CannotReadFile = { $path } を読み込めません：{ $cause }。
    .help = 名前を確認してください。コマンドの一覧は mine-hint --help で見られます。
CannotReadStdin = 標準入力を読み込めません：{ $cause }。
CannotWriteFile = { $name } に書き込めません：{ $cause }。
    .help = 書き込めるフォルダー内のファイルを指定してください。
WouldReplaceInput = { $option } が入力ファイル { $output } を上書きしてしまいます。
    .help = 別のファイルを指定してください。
OutputsShareAFile = { $other } と { $option } が同じファイルを指しています。
    .help = それぞれ別のファイルを指定してください。
JsonAndFileOnStdout = JSONとファイルの両方を標準出力に出すことはできません。
    .help = - の代わりにファイルを指定するか、--json を外してください。
PngOnTerminal = 端末にはPNGファイルを表示できません。
    .help = - の代わりにファイルを指定してください。
BuildCannotAnnotate = このビルドでは画像に描き込めません。
    .help = vision 機能を有効にしてビルドするか、--svg を使ってください。
PictureIsMisnamed = { $name } の中身は{ $named }ではなく{ $holds }です。名前の末尾を .{ $kind } にしてください。
