## 接下来的点击

PlanChord = { $flags-count ->
    [0] 双击 { $cell }。
   *[other] 在 { $flags } 标雷，再双击 { $cell }。
}
PlanOpen = 打开 { $cell }。
PointedPlanChord = { $count ->
    [0] 双击{ $number }数字。
   *[other] 在{ $flags }格标雷，再双击{ $number }数字。
}
PlanHeadline = { $clicks ->
    [1] 下一次点击
   *[other] 接下来的 { $clicks } 次点击
}
PlanSaves = 这样能打开 { $opens } 格，比逐格点开少点 { $saved } 次。
PlanInvests = 这样能打开 { $opens } 格{ $has_flags ->
    [yes] ，插的旗之后双击时还能用。
   *[no] 。
}
PlanWaits = { $is_flagged ->
    [yes] 这格安全，请先取消上面的旗。
   *[no] 这格安全，而且算到最后，多半比现在任何一种双击都省点击。
}
RunningEfficiency = 效率 { $percent }%
KeyClicks = 省点击

## 整局

ClicksBesideThePlan = 点击 { $clicks } 次。{ $is_par ->
    [yes] 很难再少了：助手要点 { $planned } 次。
   *[no] 不知道雷的位置，{ $planned } 次就够；知道的话约需 { $zini } 次。
}
CostlyTitle = 最费点击的地方：
CostlyPlace = { $cell } 附近，从第 { $number } 步起：点了 { $clicks } 次，{ $chords-count ->
    [0] 其实
   *[other] 如果双击 { $chords }，
}{ $planned ->
    [0] 都可以省掉。
   *[other] 只需 { $planned } 次。
}
RunEfficiency = 胜局的效率：{ $percent }%。
TooLargeForClicks = 盘面不超过 { $cells } 格，才能整局按最少点击来扫。
    .help = 请选小一些的盘面，或去掉 --goal。
ChordHere = 双击这里
FlagHere = 这里标雷
ClickInOrder = { $order }. { $label }
HowToChord = 双击的方法：点一下周围旗已插齐的数字。
AssistantFollowedPlan = 助手完成了接下来的 { $clicks } 次点击。
