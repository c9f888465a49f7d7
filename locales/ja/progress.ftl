## 数値

ProgressTitle = { $is_named ->
    [yes] { $board }（プレイヤー：{ $player }）
   *[no] { $board }
}
WeekOf = 週
AllWeeks = 通算
ByWeek = { $name }（週別）
FigureGames = ゲーム
FigureWon = 勝率
FigureWithoutLuck = 運抜き勝率
FigureBestTime = 最速(秒)
FigureUsualTime = 通常(秒)
HelpSetsNoRecords = このうち{ $count }ゲームは補助ありのため、タイム、速度、運抜き勝率には含めません。
ListedGame = { $title }：{ $is_won ->
    [yes] 勝ち
    [no] 負け
   *[none] 途中
}{ $seconds ->
    [none] {""}
   *[other] 、{ $seconds }秒
}{ $date ->
    [none] {""}
   *[other] 、{ $date }
}

## 敗因

OfLosses = { $count }敗の内訳：
LostByForce = 避けられない賭け：{ $count }回
LostToGambles = 空白狙いの賭け：{ $count }回
LostToSlips = 隣のマスへの誤クリック：{ $count }回
LostToWrongFlags = 間違った旗でのコーディング：{ $count }回
LostByMissing = { $logic }の見落とし：{ $count }回
LostToPoorGuesses = 不利な賭け：{ $count }回

## 課題

TooFewGames = ゲーム数が少ないため、まだ課題はわかりません。同じ難易度で10ゲーム必要です。
WithoutLuckMeans = 「運抜き勝率」は、どの賭けも確率どおりの結果になったとした場合の勝率です。
NoFaultStandsOut = 勝率について：特に目立つミスはありません。
ToWinMore = 勝率を上げるには、{ $work }。100ゲームあたり約{ $wins }勝増える見込みです。
WorkOnLogic = 賭ける前に、{ $logic }で解ける場所を探しましょう
WorkOnFlags = 数字から確定したマスにだけ旗を立てて、コーディングしましょう
WorkOnAim = ひと呼吸おいて狙いを定めましょう
WorkOnGuesses = 賭ける前に地雷確率を比べましょう
ToSaveTime = タイムを縮めるには、{ $logic ->
    [none] 安全なマスがないときに早めに賭けましょう
   *[other] { $logic }で解ける場所を素早く見つけましょう
}。そうした場面で、1ゲームあたり{ $seconds }秒止まっています。

## 集計しないゲーム

LeftOutGames = 集計から除外：{ $kinds }。
LeftOutCopies = 重複したゲーム{ $count }件
LeftOutRepeats = プレイ済みの盤面でのゲーム{ $count }件
LeftOutUnfinished = 途中のゲーム{ $count }件
LeftOutForgiving = 賭けが救済されるモードのゲーム{ $count }件

## mine-hint progress

NoProgressYet = まだゲームがありません。mine-hint play で遊ぶか、リプレイを指定してください：mine-hint progress フォルダー名
NoGamesKept = 書き出すゲームがありません。
    .help = mine-hint play で遊ぶか、ゲームのファイルを指定してください。
GamesAdded = { $count }ゲームを追加しました。{ $known ->
    [0] {""}
   *[other] 登録済みの{ $known }ゲームは飛ばしました。
}
NowhereToImport = ゲームを保存しない状態のため、取り込み先がありません。
    .help = --save-dir でフォルダーを指定してください。
CannotImport = ゲームを { $folder } に保存できません：{ $cause }。
    .help = 空き容量を増やすか、--save-dir で別のフォルダーを指定して、取り込み直してください。
ExportWouldReplace = { $file } はすでに存在し、ほかにないゲームが入っているかもしれません。
    .help = 新しいファイル名を指定してください。
