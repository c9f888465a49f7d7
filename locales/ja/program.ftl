## 結果に添える表示

ErrorLabel = エラー:
HelpLabel = 対処:
NoteLabel = 補足:
WarningLabel = 警告:
PlaceInText = { $line }行目、{ $column }列目
IfReadSo = 「{ $condition }」と読む場合：
CannotWriteOutput = 出力を書き込めません：{ $cause }
BadArguments = { $detail }
    .help = mine-hint --help を参照してください。
NoSuchLanguage = 「{ $name }」という言語はありません。
    .help = 次から選んでください：{ $names }。
PressEnterToClose = Enter キーでこのウィンドウを閉じます。
MeterStage = { $stage ->
    [counting] 配置を集計中
    [proving] マスを証明中
    [explaining] 解説を作成中
   *[other] 考え中
}

## ヒント

HowToPaste =
    盤面を貼り付けるか、1行ずつ入力してください。未開封のマスは .、開いたマスは0～8、旗は F です。
    先頭に「mines: 10」のような行を書くと総地雷数になります。最後に改行して Ctrl-D を押します（Windows では Ctrl-Z、Enter）。
CountIsNoFile = { $count } という名前のファイルはありません。
    .help = 候補手の数なら、--moves={ $count } と書いてください。
TwoFilesNamed = 一度に読める盤面は1つですが、{ $first } と { $second } が指定されています。
    .help = ファイルごとに mine-hint を実行してください。空白を含む名前は引用符で囲みます。

## mine-hint follow

FollowOwnsOutput = 連動中は、標準出力をヒントの表示に使います。
    .help = - の代わりにファイルを指定してください。--json を付けると、1件ごとに1行のJSONを出力します。
NothingToFollow = 監視する対象を1つ指定する必要があります。
    .help = ファイルかスクリーンショットの保存先フォルダーを指定するか、--clipboard を付けてください。
FollowingSource = { $source }を監視しています。Ctrl-C で終了します。
TheClipboard = クリップボード
FileYetToExist = { $file }（まだ存在しません）
FilesArrivingIn = { $folder } に追加されるファイル
ArrivalPassedOver = { $name } は読み飛ばしました。{ $cause }
HoldsNoBoard = 盤面が含まれていません。
CannotReadClipboard = クリップボードを読み取れません：{ $cause }
    .help = プレイしているデスクトップ上で実行するか、スクリーンショットの保存先フォルダーを監視してください。
CannotFollow = { $name } を監視できません：{ $cause }
    .help = 名前とアクセス権を確認してください。
NoSuchFolderToFollow = そのフォルダーも、その名前の通常ファイルがあるフォルダーも見つかりません
FollowedFolderGone = フォルダーがなくなりました
OutputIsFollowed = 出力が入力ファイル { $name } を上書きしてしまいます。
    .help = 別のファイルを指定してください。

## mine-hint serve

PageAddress = ページのアドレス： { $address }
NoBrowser = ブラウザーを起動できませんでした。このアドレスをブラウザーで開いてください。
CtrlCEnds = Ctrl-C で終了します。
CannotListen = ポート{ $port }で待ち受けできません：{ $cause }
    .help = --port で別のポートを指定するか、--port 0 で空いているポートを使ってください。
CannotServe = ページを配信できません：{ $cause }
    .help = mine-hint serve を起動し直してください。
ForeignRequest = このサーバーは、自身のページとこのマシン上のプログラムにだけ応答します。
    .help = { $address } を使ってください。
NoSuchRoute = このアドレスには何もありません。
    .help = ページは / から取得し、リクエストは /api/hint か /api/review に POST してください。
WrongMethod = このアドレスでは、そのメソッドは使えません。
    .help = { NoSuchRoute.help }
RequestTooLarge = リクエストが{ $mebibytes } MiBを超えています。
    .help = 画像を切り抜くか、もっと小さいファイルを送ってください。
EngineFailed = エンジンでエラーが起きました。
    .help = 盤面を添えて報告してください。
