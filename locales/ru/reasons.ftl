## Намёки

NudgeSafeMove = Безопасный ход есть: угадывать не нужно.
NudgeThereIsAMove = Безопасный ход есть.
NudgeCount = Безопасный ход есть. Посчитайте оставшиеся мины.
NudgeMarkFirst = Сначала отметьте очевидные мины.
NudgeLookAt = { $is_only_a_start ->
    [yes] Начните с { $numbers-count ->
        [1] цифры
       *[other] цифр
    }
   *[no] Посмотрите на { $numbers-count ->
        [1] цифру
       *[other] цифры
    }
} в { $numbers }.
NudgeSafeCell = Клетка { $cell } безопасна.
NudgeOverBudget = В пределах лимита вычислений безопасный ход не найден.
NudgeNoneInView = Видимая часть не даёт безопасного хода. Его может дать остальное поле.
NudgeSolved = Открывать больше нечего.
NudgeMustGuess = Безопасного хода нет: придётся угадывать.
NudgeNeedsTotal = Одни эти цифры не дают безопасного хода. Его может дать число мин.

## Вокруг шагов доказательства. $found стоит в винительном падеже.

ProofTitle = Почему в { $cell } { $mine ->
    [yes] мина
   *[no] нет мины
}
ProofHeading = { $title }:
FoundMines = { $mines } { $mines ->
    [one] мину
    [few] мины
   *[other] мин
} ({ $symbol })
FoundSafeCells = { $safe } { $safe ->
    [one] безопасную клетку
    [few] безопасные клетки
   *[other] безопасных клеток
} ({ $symbol })
RoutineFlags = Ваши флаги считаются минами ({ $symbol }).
RoutineMines = { $mines ->
    [1] Отметьте очевидную мину ({ $symbol }). Она касается цифры, у которой нет лишних клеток.
   *[other] Отметьте { $mines } { $mines ->
        [one] очевидную мину
        [few] очевидные мины
       *[other] очевидных мин
    } ({ $symbol }). Каждая касается цифры, у которой нет лишних клеток.
}
RoutineRun = { $is_first ->
    [yes] Разберите цифры по одной. Это даёт { $found }.
   *[no] Продолжайте разбирать цифры по одной. Это даёт { $found }.
}
NothingToProve = Наверняка ничего не известно, так что доказывать нечего.
ProofOfEasiest = Самая простая из безопасных клеток — { $cell }:
ProofOfHarder = Шаги, где одной цифры мало, по порядку:
ProofOfUnshown = Ещё { $steps } { $steps ->
    [one] такой шаг даёт
    [few] таких шага дают
   *[other] таких шагов дают
} { $found }.
ProofOfRest = Дальше всё просто: разбор цифр по одной даёт { $found }.
MoreProofs =
    .request = Доказательство для любой клетки можно запросить через `why`.
    .program = --why КЛЕТКА даёт доказательство для любой клетки, а --json перечисляет все шаги.

## Обозначения под рисунком шага

FigureOwnCell = a: закрытая клетка рядом с A
FigureSharedCell = { $tag }: общая для { $numbers }
FigureSafe = { $symbol }: безопасно
FigureKnownMine = { $symbol }: известная мина
FigureUnseen = { $symbol }: не видно
FigureSupposedMine = { $symbol }: была бы мина
FigureSupposedClear = { $symbol }: мины бы не было
FigureBroken = { $symbol }: цифра бы не сошлась

## Две расстановки, из-за которых клетку нельзя определить

WitnessOverBudget = В пределах лимита вычислений не удалось выяснить, можно ли определить { $cell }.
WitnessHeading = { $is_whole ->
   *[yes] Клетку { $cell } определить нельзя.
    [no] По видимой части клетку { $cell } определить нельзя.
}
WitnessChance = Вероятность мины в ней — { $chance }.
WitnessesFit = { $has_total ->
    [yes] Обе расстановки сходятся со всеми цифрами и с общим числом мин.
   *[no] Обе расстановки сходятся со всеми цифрами.
}
WitnessKey = { $mine } — мина, { $clear } — мины нет. Расстановки различаются в клетках, взятых в ( ).
WitnessFurther = Поодаль они различаются ещё в { $further } { $further ->
    [one] клетке
   *[other] клетках
}.
WitnessLayout = Здесь в { $cell } { $mine ->
    [yes] мина
   *[no] мины нет
}:

## Уроки на странице. $hue стоит в родительном падеже, всегда перед словом «цвета».

LessonRoutine = Сначала простое
LessonUnknown = Клетку { $cell } определить нельзя
LessonLayoutTitle = { $mine ->
    [yes] Мина может быть
   *[no] Мины может и не быть
}
LessonLayout = Здесь в клетке { $hue } цвета { $mine ->
    [yes] мина.
   *[no] мины нет.
}
LessonDifference = Ещё они различаются в { PointedCells }.
PointedNumber = цифра { $shows } { $hue } цвета
PointedNumbers = { $count ->
    [1] цифра
   *[other] цифры
} { $hue } цвета
PointedCells = { $count ->
    [1] клетке
   *[other] клетках
} { $hue } цвета
PointedPattern = { $is_reduced ->
    [yes] За вычетом известных мин цифры
   *[no] Цифры
} { $hue } цвета образуют паттерн «{ $pattern }».
PointedTogether = Это видно, если сопоставить { $count } { $count ->
    [one] цифру
    [few] цифры
   *[other] цифр
} { $hue } цвета.
PointedCounting = Это следует из подсчёта оставшихся мин.
PointedCount = Посчитайте оставшиеся мины.
PointedLook = { $is_only_a_start ->
    [yes] Отправная точка
   *[no] Ключ к ходу
} — { PointedNumbers }.
PointedGroup = { CAPITAL($numbers) } могут иметь общие мины в { $shared }{ $has_own ->
    [yes] , а отдельные — в { $own }.
   *[no] .
}
ThoseNumbers = эти цифры
CountSoFar = Пока выходит { $is_least ->
    [yes] не меньше
   *[no] не больше
} { $sum }.
