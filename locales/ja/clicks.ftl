## 次のクリック

PlanChord = { $flags-count ->
    [0] { $cell }でコーディングします。
   *[other] { $flags }に旗を立て、{ $cell }でコーディングします。
}
PlanOpen = { $cell }を開きます。
PointedPlanChord = { $count ->
    [0] { $number }の数字でコーディングします。
   *[other] { $flags }のマスに旗を立て、{ $number }の数字でコーディングします。
}
PlanHeadline = 次の{ $clicks }クリック
PlanSaves = これで{ $opens }マス開き、1つずつ開くより{ $saved }クリック少なく済みます。
PlanInvests = これで{ $opens }マス開きます。{ $has_flags ->
    [yes] 同じ旗をほかのコーディングにも使えます。
   *[no] {""}
}
PlanWaits = { $is_flagged ->
    [yes] 安全なマスなので、先に旗を外してください。
   *[no] 安全なマスです。今コーディングするより、最終的なクリック数が少なく済みそうです。
}
RunningEfficiency = 効率 { $percent }%
KeyClicks = 最少手

## ゲーム全体

ClicksBesideThePlan = クリックは{ $clicks }回。{ $is_par ->
    [yes] 見事です。アシスタントでも{ $planned }回かかります。
   *[no] 地雷の位置を知らなくても{ $planned }回、知っていれば約{ $zini }回で済みます。
}
CostlyTitle = クリックがかさんだ場所：
CostlyPlace = { $cell }付近、{ $number }手目から：{ $chords-count ->
    [0] {""}
   *[other] { $chords }でコーディングすれば
}{ $planned ->
    [0] クリックせずに
   *[other] { $planned }回で
}済むところを{ $clicks }回クリックしました。
RunEfficiency = 効率：勝ったゲームで{ $percent }%。
TooLargeForClicks = 最少クリックで最後までプレイできるのは、{ $cells }マス以下の盤面だけです。
    .help = 盤面を小さくするか、--goal を外してください。
ChordHere = ここでコーディング
FlagHere = ここに旗
ClickInOrder = { $order }. { $label }
HowToChord = コーディング（両クリック）は、旗がそろった数字をタップします。
AssistantFollowedPlan = アシスタントが次の{ $clicks }クリックを行いました。
