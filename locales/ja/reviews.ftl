## 見出し

ReviewedGame = { $result ->
    [Won] 勝ち：{ $board }。
    [Lost] 負け：{ $board }。
   *[Playing] 途中：{ $board }。
}
ReviewedTimedGame = { $result ->
    [Won] { $seconds }秒で勝ち：{ $board }。
    [Lost] { $seconds }秒で負け：{ $board }。
   *[Playing] { $seconds }秒で中断：{ $board }。
}
ReviewedLevel = { $level ->
    [beginner] 初級
    [intermediate] 中級
   *[expert] 上級
}
ReviewedBoard = { $size }・{ $is_inferred ->
    [yes] 見えている
   *[no] {""}
}地雷{ $mines }個
PlayedBy = プレイヤー：{ $name }。

## 評価

ClicksOfAWin = クリックは{ $clicks }回。{ $is_par ->
    [yes] これ以上はなかなか減らせません。
   *[no] 約{ $zini }回でもクリアできます。
}
ClicksSoFar = クリックは{ $clicks }回。盤面全体は約{ $zini }回でクリアできます。
GameMeasures = 3BV { $is_cleared ->
    [yes] { $bbbv }
   *[no] { $solved }/{ $bbbv }
}{ $speed ->
    [none] {""}
   *[other] 、3BV/s { $speed }
}{ $efficiency ->
    [none] {""}
   *[other] 、効率 { $efficiency }%
}。
SkillUnrated = 実力：評価なし。
SkillFlawless = 実力：マスを開いた{ $clicks }回のクリックにミスはありません。
SkillFlawed = { $kept ->
    [none] 実力：{ $mistakes }。
   *[other] 実力：{ $mistakes }。本来の勝率のうち{ $kept }を保ちました。
}
AvoidableMines = 確定地雷のクリック{ $count }回
NeedlessGuesses = 不要な賭け{ $count }回
PoorGuesses = 不利な賭け{ $count }回
HadHelp = 使った補助：{ $help }。
HelpedByMarks = 印
HelpedByOdds = 確率
HelpedByNudges = 手がかり
HelpedByReasons = 解説
HelpedByTheDeal = 練習用の盤面
HelpedByAssistant = アシスタントのクリック{ $clicks }回
HelpedByUndo = 手の取り消し{ $undos }回
LuckForgiven = 運：一部の賭けが救済されるモードのため、不明です。各手は通常のゲームと同じ基準で判定しています。
LuckUndone = 運：賭けた手を戻したため、不明です。
LuckNotNeeded = 運：必要ありませんでした。
RisksTaken = { $risks }回の賭け{ $by_assistant ->
    [0] {""}
   *[other] （うち{ $by_assistant }回はアシスタント）
}
LuckHeld = 運：{ RisksTaken }を切り抜けました。そうなる確率は{ $chance }です。
LuckRanOut = 運：{ RisksTaken }で尽きました。{ $risks ->
    [1] これを
    [2] 両方を
   *[other] すべてを
}切り抜けられる確率は{ $chance }です。

OpeningGambles = 空白狙いの賭け{ $count }回は、別に数えています。
FigureSeconds = 秒
FigureSolved = 3BV
FigureSpeed = 3BV/s
FigureClicks = クリック
FigureEfficiency = 効率
FigureMistakes = ミス
WholePercent = { $percent }%

## 時間とクリック

TimeInPauses = 時間：{ $count ->
    [1] 1回の長考
   *[other] 特に長い{ $count }回の長考
}に{ $seconds }秒かかりました。
TimeAway = { $seconds }秒間、離席していました。
PausesTitle = 長考した場面：
PauseBefore = { $number }手目の前に{ $seconds }秒
PauseToFind = { $number }手目の前に{ $seconds }秒：{ $logic }で、{ $safe }が安全だとわかる場面でした。
PauseToGuess = { $number }手目の前に{ $seconds }秒：安全なマスがなく、賭けるべき場面でした。
SpareClicks = 減らせたクリック：{ $kinds }。
IdleClicks = 何も起きなかったクリック{ $idle }回
UnusedFlags = コーディングに使わなかった旗{ $flags }本
ChordlessClicks = コーディングで省けたクリック{ $saved }回
ChordsTitle = コーディングのほうが速かった場所：
ChordWouldSave = { $number }手目は、{ $cell }でコーディングすれば、旗の分を含めても{ $saved }クリック省けました。
PaceInBars = ペース：{ $bars }（最高 { $fastest } 3BV/s）
PaceTitle = ペース（3BV/s）
PaceUpTo = { $seconds }秒

## 勝負を分けた手

GradeName = { $grade ->
    [First] 初手
    [Safe] 安全な手
    [GoodGuess] 良い賭け
    [PoorGuess] 不利な賭け
    [FiftyFifty] 二択
    [NeedlessGuess] 不要な賭け
    [OpeningGamble] 空白狙いの賭け
   *[CertainMine] 確定地雷
}
AtSeconds = { $seconds ->
    [none] {""}
   *[other] （{ $seconds }秒）
}
VerdictTitle = 判定：
LastClickTitle = 最後の手{ AtSeconds }：
MistakeTitle = { $number }手目{ AtSeconds }：{ $grade }。
UndoneTitle = 戻した手{ AtSeconds }：{ $grade }。
ClickLegend = [ ] あなたの手
BetterMoveLegend = [ ] あなたの手   ( ) より良い手
FiftyFiftyLegend = [ ] あなたの手   ( ) 二択の残りのマス
LesserMistakes = ほかに小さなミスがあった手の番号：{ $others }。
ListEveryClick =
    .review = すべての手を表示するには --json を付けてください。

## 複数のゲーム

ReviewedFile = { $game ->
    [none] { $file }
   *[other] { $file }、ゲーム{ $game }
}
MistakesInBrief = { $had_help ->
    [yes] { $count ->
        [0] 補助あり。
       *[other] ミス{ $count }回、補助あり。
    }
   *[no] { $count ->
        [0] ミスなし。
       *[other] ミス{ $count }回。
    }
}
EndedOn = 最後の手は{ $grade }でした。
ReviewOneGame = ゲームの各手を見るには、そのファイルだけを検討してください。複数のゲームが入っている場合は --game N を付けます。
MeterReviewed = 解析済み
MissedOneNumber = 数字1つの読み
MissedTwoNumbers = 数字2つの組み合わせ
MissedPattern = { $pattern }の定石
MissedChain = 長めの連鎖
MissedCount = 残り地雷数の計算

## mine-hint review

InReviewedFile = { $file }：{ $problem }
MoreFaultsInFile = { $file }：検討できないゲームがほかに{ $count }件あります。
NoFileToReview = そのフォルダーにはファイルがありません。
    .help = リプレイか、リプレイの入ったフォルダーを指定してください。
FolderUnreadable = 読み込めないフォルダーがあります：{ $cause }。
    .help = アクセス権を確認してください。
TooLargeToReview = ファイルが{ $mebibytes } MiBを超えています。
    .help = ファイルが正しいか確認してください。ログなら分割してください。
FewerGamesInFile = ファイルには{ $games }ゲームしかありません。
    .help = --game には1～{ $games }を指定してください。この番号は1から、ログ内の "game" は0から数えます。
FilesWithoutGames = ゲームを含まないファイル{ $count }件を読み飛ばしました。
