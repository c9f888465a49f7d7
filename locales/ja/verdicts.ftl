## 負けの原因

NoBlame = あなたのミスではありません。
NoBlameUnlessChorded = そのマスだけを開いたのなら、あなたのミスではありません。
BlameGamble = 空白狙いの賭けには付きものの負けです。
BlamePartly = 運が悪かった面もあります。
BlamePlayer = 避けられた負けでした。
BlameAssistant = アシスタントの手なので、あなたのミスではありません。
BlameOutOfView = 盤面の一部が見えていない可能性があり、賭けが必要だったかは判断できません。
BlameHitNotShown = どの地雷を踏んだのか、盤面からはわかりません。
IfWholeBoard = これで盤面全体だとすると：

## 判定

YourChord = { $cell }でのコーディング
RoughChance = 約{ $percent }%
FirstClick = 初手の前には何の情報もありません。
SafeClick = { $clicked }は安全でした。
AssistantOpened = アシスタントが{ $cell }を開きました。
AssistantGuessed = アシスタントが{ $cell }に賭けました。地雷確率は{ $risk }でした。
ClickedCertainMine = { $mine }は地雷だと確定していました。
ChordedCertainMine = { $mine ->
    [none] { $clicked }は、必ず地雷を開いてしまう手でした。
   *[other] { $clicked }で、地雷だと確定していた{ $mine }を開いてしまいました。
}
NeedlessGuess = { $safe }が安全だったので、賭ける必要はありませんでした。{ $clicked }の地雷確率は{ $risk }でした。
LuckyGuess = { $is_next_door ->
    [yes] 運に助けられました。{ $clicked }の地雷確率は{ $risk }で、すぐ隣の{ $safe }なら安全でした。
   *[no] 運に助けられました。{ $clicked }の地雷確率は{ $risk }で、{ $safe }なら安全でした。
}
OpeningGamble = { $clicked }は空白狙いの賭けで、地雷確率は{ $risk }でした。タイム狙いなら有効なこともありますが、勝率は下がります。
EarlyGuess = ほかに安全なマスがある中で、{ $clicked }の地雷確率は{ $risk }でした。ただし、いずれ必要になる賭けだったので、損はしていません。
FiftyFiftyClick = { $twins-count ->
    [0] { $clicked }は、避けようのない二択でした。
   *[other] { $clicked }は{ $twins }との二択で、どの数字からも確定できませんでした。
}
PoorGuess = { $is_safer ->
    [yes] 安全なマスはありませんでしたが、{ $best }（地雷確率{ $best_risk }）のほうが良い賭けでした。
   *[no] 安全なマスはありませんでしたが、{ $best }（地雷確率{ $best_risk }）のほうが打開しやすく、良い賭けでした。
}{ $clicked }の地雷確率は{ $risk }でした。
GoodGuess = { $better ->
    [none] 安全なマスはなく、{ $clicked }（地雷確率{ $risk }）はほかのどの手にも劣らない賭けでした。
   *[other] 安全なマスはなく、{ $clicked }（地雷確率{ $risk }）は良い賭けでした。{ $better }なら、もう少し有利でした。
}
GuessInView = 見えている範囲に安全なマスはありませんでした。その範囲で考えると、{ $clicked }の地雷確率は{ $risk }でした。
NothingProvedInView = { $hit ->
    [none] 見えている範囲では安全なマスは確定せず、どの地雷を踏んだのかもわかりません。
   *[other] 見えている範囲では、{ $hit }が地雷だとは確定せず、安全と確定するマスもありませんでした。
}
SomeCellWasSafe = { $safe }が安全だったので、賭ける必要はありませんでした。
SomeGuessWasNeeded = 安全なマスはなく、賭けるしかありませんでした。最善の賭けは{ $best }で、地雷確率は{ $risk }でした。
OnlyMinesWereLeft = 未開封のマスはすべて地雷でした。

## 補足

SafeInstead = { $safe }が安全でした。
ChanceFell = この手で、勝率が{ $from }から{ $to }に下がりました。
SafeCellWasFlagged = { $safe }には間違って旗を立てていました。
ChordOnWrongFlags = { $flags }の旗は間違いでした。
ChordOnUnprovenFlags = { $flags }の旗は、確定したものではありませんでした。
MayHaveChorded = { $flags }の旗が間違っていたので、コーディングで{ $hit }が開いたのかもしれません。
LooksLikeASlip = 誤クリックのようです。{ $safe }は明らかに安全でした。
RuleTryACorner = コツ：数字が頼りにならないときは、角を試しましょう。いちばん広く開きやすい場所です。
RuleLeaveTheNumbers = コツ：数字の周りに地雷が密集しているときは、そこから離れたマスのほうが安全です。
RuleStayByTheNumbers = コツ：数字の隣のほうが、情報のない場所より安全なこともあります。あと何個の地雷が必要かを見ましょう。
RuleCompareRisks = コツ：まだ必要な地雷1個あたりの未開封マスが、いちばん多い数字を探しましょう。
RuleSeekAWayOn = コツ：地雷確率が同じくらいなら、出た数字でほかのマスが確定しそうなマスを開きましょう。
MarkTheHit = 詳しく判定するには、踏んだ地雷だけを @ にしてください。

## 不確かな点と証明

RisksOfAPart = 盤面の一部が見えていないため、地雷確率は概算です。
RisksWithoutTotal = 総地雷数がわからないため、地雷確率は概算で、判定も変わる可能性があります。
TotalFromShownMines = 地雷は、表示されている{ $total }個で全部だと仮定しています。
GiveHigherTotal =
    .request = もっと多かった場合は、総地雷数を `mines` で指定してください。
    .program = もっと多かった場合は、総地雷数を --mines N で指定してください。
    .review = もっと多かった場合は、総地雷数を --mines N で指定してください。
OnlyLastStep = 証明は{ $steps }段階あり、最後は次のようになります。
RoutineStepsFirst = まず、数字1つでわかるところを確定させます。

## 検討できない理由

NoGameToReview = 入力にゲームがありません。
    .help = リプレイ（AVF、RMV、MVF、EVF、RAWVF）、セーブデータ、リンク、負けた盤面のどれかを指定してください。
OnlyALostBoard = 負けた盤面だけではゲームの経過がわからないため、成績には数えられません。
    .help = リプレイかセーブデータを指定してください。検討なら、負けた盤面だけでもできます。
NoLossToReview = この盤面は負けておらず、検討できるクリックの記録もありません。
    .help = { $can_be_marked ->
        [yes] 負けたゲームなら、踏んだ地雷を @ にしてください。
       *[no] 負けて地雷が表示された盤面か、そのゲームのリプレイを指定してください。
    }
AskForHint =
    .review = ヒントを見るには、「review」を外して実行してください。
    .page-games = ヒントを見るには、「ヒント」で読み込んでください。
MoreMinesShown = 盤面には地雷が{ $shown }個ありますが、総地雷数は{ $total }個です。
HitDoesNotFit = { $hit }の地雷は、周りの数字と合いません。
    .help = 周りの数字と総地雷数をゲームと見比べてください。
TooManyRisks = このゲームは盤面が大きく賭けも多すぎるため、検討できません。
    .help = 最後の盤面を指定すれば、その局面を判定できます。
ReviewStopped = 検討を中止しました。
RiskOverBudget = { $cell }の地雷確率は、時間内に計算できませんでした。
LogDoesNotPlay = このゲームの賭けを再現しても、記録された結果になりません。
    .help = autoplay が出力したログを指定してください。
LogWithoutTotal = { $is_stated ->
    [yes] プレイヤーは総地雷数を知らされていなかったため、それを使わずに各手を判定しています。
   *[no] プレイヤーが総地雷数を知っていたかがログにないため、それを使わずに各手を判定しています。
}
