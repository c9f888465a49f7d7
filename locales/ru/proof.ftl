## Названия. Цифры стоят в именительном падеже, а клетки ($place, $cells) — в предложном, всегда после «в».

NumberAtCell = цифра { $shows } в { $cell }
TaggedCells = { $count ->
    [1] клетке
   *[other] клетках
} { $tags }
SomeUnseenCells = { $count ->
    [1] невидимой клетке
    [one] { $count } невидимой клетке
   *[other] { $count } невидимых клетках
}
SomeCellsBeyond = { $count ->
    [1] клетке за краем
    [one] { $count } клетке за краем
   *[other] { $count } клетках за краем
}
PatternName = { $pattern ->
   *[OneOne] 1-1
    [OneTwo] 1-2
    [OneTwoOne] 1-2-1
    [OneTwoTwoOne] 1-2-2-1
    [OneThreeOneCorner] угол 1-3-1
    [TwoTwoTwoCorner] угол 2-2-2
    [Hole] дыра
    [Tee] Т
    [Triangle] треугольник
}

## Что нужно для хода или шага; заголовки шагов

TakesOneNumber = Достаточно смотреть на цифры по одной.
TakesTwoNumbers = Нужно сопоставить две цифры.
TakesPattern = Нужен паттерн «{ $pattern }».
TakesChain = Нужна цепочка из { $numbers } { $numbers ->
    [one] цифры
   *[other] цифр
}.
TakesCounting = Нужен подсчёт мин.
StepTitleOneNumber = Одна цифра
StepTitlePattern = Паттерн «{ $pattern }»
StepTitleTogether = Сопоставим { $numbers } { $numbers ->
    [one] цифру
    [few] цифры
   *[other] цифр
}
StepTitleCounting = Посчитаем мины

## Одна цифра

FlagIsTrusted = Флаг в { $cell } принят на веру.
NumberIsMet = { CAPITAL($number) } { $shows ->
    [0] не касается ни одной мины.
    [one] уже получила свою мину.
    [few] уже получила свои { $shows } мины.
   *[other] уже получила свои { $shows } мин.
}
NumberIsTight = { CAPITAL($number) } { $known ->
    [0] требует
   *[other] требует ещё
} { $needs } { $needs ->
    [one] мину
    [few] мины
   *[other] мин
}, а в запасе у неё всего { $needs } { $needs ->
    [one] клетка
    [few] клетки
   *[other] клеток
}.
SoAllAreMines = Значит, мины { $needs ->
    [2] в обеих
   *[other] во всех
}, в том числе в { $cells }.

## Несколько цифр

PatternReduces = Вычтем известные мины, и { $shows } от { $first } до { $last } превратится в { $needs }.
PatternInPart = Здесь { $used ->
    [one] нужна только { $used } цифра
    [few] нужны только { $used } цифры
   *[other] нужны только { $used } цифр
} паттерна.
NumberNeeds = { CAPITAL($number) } { $known ->
    [0] требует { $needs } { $needs ->
        [one] мину
        [few] мины
       *[other] мин
    }.
    [one] касается { $known } известной мины и требует ещё { $needs }.
   *[other] касается { $known } известных мин и требует ещё { $needs }.
}
NumberAllows = { CAPITAL($number) } { $known ->
    [0] {""}
    [one] касается { $known } известной мины и потому{" "}
   *[other] касается { $known } известных мин и потому{" "}
}{ $mines ->
    [0] не допускает мин
    [one] допускает не больше { $mines } мины
   *[other] допускает не больше { $mines } мин
} в { $place }.
CellsHaveRoom = В { $place } поместится только { $count } { $count ->
    [one] мина
    [few] мины
   *[other] мин
}.
CellsHoldAtMost = В { $place } { $mines ->
    [0] мин нет
    [one] { PlaceHolds } не больше { $mines } мины
   *[other] { PlaceHolds } не больше { $mines } мин
}.
NumberGets = { $is_first ->
   *[yes] У неё уже есть
    [no] Кроме того, у неё есть
} { $is_exact ->
   *[yes] {""}
    [no] как минимум{" "}
}{ $mines } { $mines ->
    [one] мина
    [few] мины
   *[other] мин
} в { $place }.
MinesAreAmong = { $mines ->
    [1] Эта мина должна
   *[other] Эти мины должны
} быть в { $place }.
SoHoldAtLeast = Значит, в { $place } { PlaceHolds } не меньше { $mines } { $mines ->
    [one] мины
   *[other] мин
}.
SoHoldAtMost = Значит, в { $place } { $mines ->
    [0] мин нет
    [one] { PlaceHolds } не больше { $mines } мины
   *[other] { PlaceHolds } не больше { $mines } мин
}.
PlaceHolds = находится
SoMustBeMines = Значит, в { $place } { $count ->
    [1] должна быть мина
   *[other] должны быть мины
}.
SupposeCell = { $depth ->
    [0] Допустим, в { $cell } { $mine ->
       *[yes] мина.
        [no] мины нет.
    }
   *[other] { $mine ->
       *[yes] Теперь возможны два случая. Первый: допустим, в { $cell } мина.
        [no] Второй случай: допустим, в { $cell } мины нет.
    }
}
NumberBreaks = { $is_short ->
   *[yes] Этого мало
    [no] Это слишком много
}, значит, так быть не может.
TooTangled = Словами это не объяснить: слишком запутанно. Перебраны все расстановки, которые сходятся с условиями. Условия — { $numbers }{ $uses_total ->
    [yes] , а также общее число мин.
   *[no] .
}

## Что доказано

SoTheyAre = Значит, { CellsAre }.
LikewiseTheyAre = Точно так же { CellsAre }.
CellsAre = в { $cells } { $count ->
    [1] { $mine ->
       *[yes] мина
        [no] мины нет
    }
   *[other] { $mine ->
       *[yes] мины
        [no] мин нет
    }
}
SoPlaceIncludes = Значит, в { $place } { $mine ->
   *[yes] мины
    [no] мин нет
}, в том числе в { $cells }.

## Подсчёт мин

CountStart = { $flags ->
    [0] Всего на поле { CountOfAllMines }.
   *[other] { CountOfAllMines } минус { $flags } { $flags ->
        [one] флаг
        [few] флага
       *[other] флагов
    } — это { $counter }.
}
CountOfAllMines = { $total } { $total ->
    [one] мина
    [few] мины
   *[other] мин
}
CountUnflagged = Вычтем { $unflagged } { $unflagged ->
    [one] известную мину
    [few] известные мины
   *[other] известных мин
} без флага.
CountUnproven = Прибавим обратно { $unproven } { $unproven ->
    [one] недоказанный флаг
    [few] недоказанных флага
   *[other] недоказанных флагов
}.
CountLeft = { $left ->
    [0] Мин не остаётся.
   *[other] Остаётся { $left } { $left ->
        [one] мина
        [few] мины
       *[other] мин
    }.
}
CountFillsCells = Для { $left ->
    [1] неё
   *[other] них
} есть всего { $left } { $left ->
    [one] клетка
    [few] клетки
   *[other] клеток
}.
CountSupposed = { $supposed ->
    [0] Пока не поставлено ни одной мины.
   *[other] Пока это даёт { $supposed } { $supposed ->
        [one] мину
        [few] мины
       *[other] мин
    }.
}
NumberStillNeeds = { CAPITAL($number) } требует ещё { $needs } { $needs ->
    [one] мину
    [few] мины
   *[other] мин
}.
GroupTakes = { GroupNeeds } Общие мины { $saved ->
    [0] эту сумму не уменьшают
   *[other] уменьшают эту сумму максимум на { $saved }
}, поэтому нужно не меньше { $mines } { $mines ->
    [one] мины
   *[other] мин
}.
GroupHolds = { GroupNeeds } { $saved ->
    [0] Значит,
   *[other] Общие мины уменьшают эту сумму минимум на { $saved }, поэтому
} рядом с ними не больше { $mines } { $mines ->
    [one] мины
   *[other] мин
}.
GroupNeeds = { CAPITAL($numbers) } { $is_supposed ->
    [yes] требуют ещё
   *[no] требуют
} { $needs }.
CountAddsUp = Общих клеток у этих групп нет, так что складываем.
CountUsesAll = На это уходят все оставшиеся мины. В других клетках их быть не может.
CountLeavesRest = Это { $is_exact ->
    [yes] { $most }
   *[no] не больше { $most }
} из { $left }. Остальные мины должны занять { OtherHiddenCells }.
CountTooMany = Выходит не меньше { $least }. А осталось всего { $left }, значит, так быть не может.
CountTooFew = Выходит не больше { $most }{ $elsewhere ->
    [0] {""}
   *[other] , или { $all }, если заполнить и { OtherHiddenCells }
}. А расставить нужно { $left }, значит, так быть не может.
OtherHiddenCells = { $elsewhere ->
    [1] единственную другую закрытую клетку поля
    [one] { $elsewhere } другую закрытую клетку поля
    [few] { $elsewhere } другие закрытые клетки поля
   *[other] { $elsewhere } других закрытых клеток поля
}
CountMissesTotal = Мин может выйти меньше { $left } или больше, но ровно { $left } — никогда.
