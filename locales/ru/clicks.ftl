## Следующие клики

PlanChord = { $flags-count ->
    [0] Сделайте аккорд на { $cell }.
    [1] Поставьте флаг на { $flags }, затем сделайте аккорд на { $cell }.
   *[other] Поставьте флаги на { $flags }, затем сделайте аккорд на { $cell }.
}
PlanOpen = Откройте { $cell }.
PointedPlanChord = { $count ->
    [0] Сделайте аккорд на цифре { $number } цвета.
    [1] Поставьте флаг на клетку { $flags } цвета, затем сделайте аккорд на цифре { $number } цвета.
   *[other] Поставьте флаги на клетки { $flags } цвета, затем сделайте аккорд на цифре { $number } цвета.
}
PlanHeadline = { $clicks ->
    [1] Следующий клик
   *[other] Следующие { $clicks } { $clicks ->
        [one] клик
        [few] клика
       *[other] кликов
    }
}
PlanSaves = Это откроет { $opens } { $opens ->
    [one] клетку
    [few] клетки
   *[other] клеток
} и сэкономит { $saved } { $saved ->
    [one] клик
    [few] клика
   *[other] кликов
} по сравнению с открытием по одной.
PlanInvests = Это откроет { $opens } { $opens ->
    [one] клетку
    [few] клетки
   *[other] клеток
}{ $has_flags ->
    [yes] , а отмеченные мины пригодятся для других аккордов.
   *[no] .
}
PlanWaits = { $is_flagged ->
    [yes] Клетка безопасна, так что сначала снимите с неё флаг.
   *[no] Клетка безопасна, и кликов в итоге, скорее всего, уйдёт меньше, чем с любым аккордом сейчас.
}
RunningEfficiency = Эффективность { $percent }%
KeyClicks = клики

## Игра целиком

ClicksBesideThePlan = { $clicks } { $clicks ->
    [one] клик
    [few] клика
   *[other] кликов
}. { $is_par ->
    [yes] Лучше сыграть трудно: помощнику нужно { $planned }.
   *[no] Не видя мин, можно уложиться в { $planned }, а видя их — примерно в { $zini }.
}
CostlyTitle = Где ушло больше всего кликов:
CostlyPlace = Около { $cell }, с хода { $number }: { $clicks } { $clicks ->
    [one] клик
    [few] клика
   *[other] кликов
}, а можно было { $planned ->
    [0] обойтись без них
   *[other] уложиться в { $planned }
}{ $chords-count ->
    [0] .
    [1] , сделав аккорд на { $chords }.
   *[other] , сделав аккорды на { $chords }.
}
RunEfficiency = Эффективность в выигранных играх: { $percent }%.
TooLargeForClicks = Целую игру на минимум кликов можно сыграть только на поле не больше { $cells } { $cells ->
    [one] клетки
   *[other] клеток
}.
    .help = Выберите поле поменьше или уберите --goal.
ChordHere = Аккорд здесь
FlagHere = Флаг сюда
ClickInOrder = { $order }. { $label }
HowToChord = Аккорд — это нажатие на цифру, у которой стоят все флаги.
AssistantFollowedPlan = Помощник сделал { $clicks } { $clicks ->
    [one] клик
    [few] клика
   *[other] кликов
}.
