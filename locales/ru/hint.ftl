## Итог под полем

MarkCount = { $safe } { $safe ->
    [one] безопасная
    [few] безопасные
   *[other] безопасных
} ({ $safe_key }), { $mines } { $mines ->
    [one] мина
    [few] мины
   *[other] мин
} ({ $mine_key })
MarksProved = { $marks }, доказано через SAT
MarksPartlyProved = { $marks }; из них через SAT в пределах лимита доказано { $verified }
MarksIncomplete = Эти отметки верны, но могут быть и другие: лимит вычислений исчерпан.
WrongFlags = { $cells-count ->
    [1] Неверный флаг ({ $key }): в { $cells } мины нет.
   *[other] Неверные флаги ({ $key }): в { $cells } мин нет.
}
UnprovenFlags = { $count ->
    [one] { $count } флаг ({ $key }) не доказан.
    [few] { $count } флага ({ $key }) не доказаны.
   *[other] { $count } флагов ({ $key }) не доказаны.
}
TooManyFlags = Вокруг цифры { $number } в { $cell } — { $flags } { $flags ->
    [one] флаг
    [few] флага
   *[other] флагов
}, значит, как минимум { $spare } { $spare ->
    [one] из них неверен
   *[other] из них неверны
}.
EasiestCell = Начните с { $cells }.
AskForTheProof =
    .program = --nudge=why объяснит почему.
FiftyFiftyAhead = { $cells } — это 50/50, которое ничем не разрешить.{ $has_safe_cell ->
    [yes] {" "}Угадайте его сразу, чтобы не тратить время зря.
   *[no] {""}
}
MoreFiftyFifties = Есть ещё { $count } { $count ->
    [one] ситуация
    [few] ситуации
   *[other] ситуаций
} 50/50.
Solved = { $is_whole ->
    [yes] Решено: во всех закрытых клетках мины.
   *[no] В видимой части открывать больше нечего.
}
NoSafeCell = { $needs_a_guess ->
    [yes] Точно безопасных клеток нет: придётся угадывать.
   *[no] По тому, что показано, точно безопасных клеток нет.
}
OpenTheGuess = { $is_flagged ->
    [yes] Снимите флаг и откройте
   *[no] Откройте
} { $cell } ({ $key }), риск — { $risk }.
ExactWin = Ваш шанс на победу при идеальной игре — { $chance }.
EstimatedWin = Ваш шанс на победу — { $percent ->
    [0] по оценке, менее 1%
    [100] по оценке, более 99%
   *[other] около { $percent }%
}.
NoOdds = Вероятностей нет: в пределах лимита вычислений не найдено ни одной расстановки.
OddsEstimated = Вероятности приблизительные: поле слишком сложное для точного подсчёта.
DensityAssumed = В расчёте вероятностей принято, что мины занимают { $share } клеток.
TotalMaySettleMore = Общее число мин может прояснить больше.
NothingOpenYet = Пока ничего не открыто. В большинстве игр первый клик безопасен, но вероятности этого не учитывают.
OddsHeading = Вероятность мины:
PictureTitle = Поле «Сапёра» { $size }

## Что осталось неясным

SideName = { $side ->
    [top] сверху
    [bottom] снизу
    [left] слева
   *[right] справа
}
OpenSides = Поле может продолжаться { $sides }, поэтому на { $sides-count ->
    [1] этот край
   *[other] эти края
} отметки не опираются.
UnseenCells = { $count ->
    [one] { $count } клетка ({ $key }) заслонена или неразборчива
    [few] { $count } клетки ({ $key }) заслонены или неразборчивы
   *[other] { $count } клеток ({ $key }) заслонены или неразборчивы
}, поэтому отметки на { $count ->
    [1] неё
   *[other] них
} не опираются.
    .page = { UnseenOnThePage } Нажмите на такую клетку и укажите, что в ней.
    .follow = { UnseenOnThePage }
UnseenOnThePage = { $count } { $count ->
    [one] обведённая клетка заслонена или неразборчива
    [few] обведённые клетки заслонены или неразборчивы
   *[other] обведённых клеток заслонены или неразборчивы
}, поэтому отметки на { $count ->
    [1] неё
   *[other] них
} не опираются.
RestsOnEdges = Здесь принято, что за краями поле не продолжается.
IsThisTheWholeBoard = Это всё поле?
IsThisTheTotal = Всего в игре { $total } { $total ->
    [one] мина
    [few] мины
   *[other] мин
}?
YesWouldSettle = { $count ->
    [0] Тогда вероятности будут точнее.
   *[other] Тогда можно определить ещё { $count } { $count ->
        [one] клетку
        [few] клетки
       *[other] клеток
    }.
}
ConfirmEdges =
    .request = Если да, передайте в `cropped` пустой список.
    .program = Если да, добавьте --cropped=none.
ConfirmTotal =
    .request = Если да, укажите это в `mines`.
    .program = Если да, добавьте --mines { $total }.

## Рейтинг ходов

CellColumn = Клетка
CellAndOthers = { $others ->
    [0] { $cell }
   *[other] { $cell } и ещё { $others }
}
RiskColumn = Риск
FreesColumn = Польза
WinsColumn = Победа
UnknownFigure = неизв.
EstimatedFigure = ~{ $percent }%
WhoseMove = { $is_guess ->
    [yes] { $is_tried ->
        [yes] ваш, он же выбран
       *[no] выбран
    }
   *[no] ваш
}
FreesMeans = Польза: если мины в клетке нет — шанс, что затем найдётся точно безопасная клетка или игра будет выиграна.
WinsMeans = { $is_exact ->
    [yes] Победа: точный шанс выиграть, если дальше играть идеально.
   *[no] Победа: шанс выиграть, если дальше играть хорошо. Знак ~ означает оценку.
}
NoWinsColumn = Лучшие клетки идут первыми. Надёжной оценки шанса на победу для этого поля нет.
AnotherScoresHigher = { $is_guess ->
    [yes] Ход выбран не только по этим оценкам, поэтому у другой клетки они могут быть выше.
   *[no] Безопасная клетка никогда не хуже рискованной, даже если оценка говорит иное.
}

## Рядом с полем на странице

OfferWhere = Где искать?
OfferTheCell = Какая клетка?
OfferWhy = Почему?
OfferWitnesses = Почему неизвестно?
NoLessonInTime = В пределах лимита вычислений объяснение не найдено.
SafeHeadline = { $is_flagged ->
    [yes] Этот флаг неверен: клетка безопасна.
   *[no] Нажмите сюда: здесь безопасно.
}
WrongFlagLabel = Неверный флаг
NewMarks = { $safe ->
    [0] { MinesToFlag }
   *[other] { $safe } { $safe ->
        [one] безопасная
        [few] безопасные
       *[other] безопасных
    }{ $mines ->
        [0] {""}
       *[other] , { MinesToFlag }
    }
}
MinesToFlag = { $mines } { $mines ->
    [one] новая мина
    [few] новые мины
   *[other] новых мин
}
FlagsOnSafeCells = { $count } { $count ->
    [one] флаг стоит на безопасной клетке
    [few] флага стоят на безопасных клетках
   *[other] флагов стоят на безопасных клетках
}.
DashedFlags = { $count ->
    [1] Флаг в пунктирной рамке ничем не доказан.
   *[other] { $count } { $count ->
        [one] флаг в пунктирной рамке ничем не доказан
        [few] флага в пунктирной рамке ничем не доказаны
       *[other] флагов в пунктирной рамке ничем не доказаны
    }.
}
GuessHeadline = { $needs_a_guess ->
    [yes] Придётся угадывать.
   *[no] Точно безопасных клеток не видно.
}
BestGuessLabel = Лучший ход наугад
BestGuessRisk = Риск лучшей догадки — { $risk }.{ $is_flagged ->
    [yes] {" "}Сначала снимите с клетки флаг.
   *[no] {""}
}
CheckedHeadline = { $is_known ->
    [no] Ничто не доказывает, что эта клетка безопасна.
   *[yes] { $mine ->
        [yes] Нет: здесь мина.
       *[no] Да: здесь безопасно.
    }
}
CheckedLabel = { $mine ->
    [yes] Мина
   *[no] Безопасно
}
ComparedHeadline = { $is_best ->
    [yes] Это и есть лучшая догадка.
   *[no] Это был бы ход наугад.
}
YoursColumn = Ваш ход
BestColumn = Лучший
ChanceOfWinning = Шанс на победу
OwnRiskLabel = Ваш ход: { $risk }
NoNeedToGuess = Угадывать не нужно: лучший ход точно безопасен.
YoursIsAsGood = Ваш ход примерно так же хорош, как лучший.
YoursLooksAsGood = Ваш ход не опаснее лучшего и примерно так же часто даёт продолжение.
BestIsSafer = Лучший ход реже попадает на мину{ $frees_more ->
    [yes] {" "}и чаще даёт продолжение.
   *[no] .
}
BestFreesMore = Ваш ход не опаснее. Но если мины нет, лучший даёт продолжение с вероятностью { $best }, а ваш — { $own }.
BestWinsMore = Ваш ход не опаснее. Но после лучшего придётся меньше угадывать, поэтому он чаще ведёт к победе.
MendCell = { $is_open ->
    [yes] Поставить { $tile } в { $cell }
   *[no] Закрыть { $cell }
}
DropTotal = Не учитывать число мин
ChooseReading = { CAPITAL($condition) }
ChooseYourBoard = { $count ->
    [1] Сверьте поле со своей игрой и выберите его, если всё верно.
   *[other] Выберите вариант с вашим полем.
}
LevelChoice = { $level ->
    [beginner] Новичок
    [intermediate] Любитель
   *[expert] Эксперт
}
NoBoardInView = Поля не видно. Покажите его целиком или выберите другое окно.
BoardUnclear = Поле не читается. Покажите его целиком и уберите с него курсор.
PageOutOfDate = Движок не может обработать то, что прислала страница: { $detail }
    .help = Перезагрузите страницу.

## Запросы

NotTheLevelsSize = Размер поля — { $size }, а у этого уровня — { $level_size }.
    .help = Проверьте, не пропущены ли строка или столбец.
MoveCountOutOfRange = Нельзя вывести { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
}.
    .help = Запросите от 1 до { $most }.
TooManyTries = Слишком много клеток для проверки: { $count }.
    .help = Укажите не больше { $most }.
NoLayoutInTime = В пределах лимита вычислений не найдено ни одной расстановки мин.
MarkRefuted = SAT-решатель опроверг отметку, найденную для { $cell }, поэтому отметки не показаны.
    .help = Это ошибка в mine-hint. Пожалуйста, сообщите о ней и приложите поле.
NudgeHidesMoves = Вместе с намёком ходы не выводятся: они выдали бы ответ.
MovesNeedOdds = Без вероятностей ходы не сравнить. { $advice }
ExplanationCutShort = Лимит вычислений исчерпан, и объяснение не закончено. { $advice }
TryIgnored = Клетка из "try" в запросе (строка { $row }, столбец { $col }) пропущена: { $cause }
WhyIgnored = Ключ "why" в запросе пропущен: { $cause }

## Слежение за игрой

TotalKept = Общее число мин, { $total }, запомнено ранее в этой игре.
TotalOfAnotherSize = Общее число мин, { $total }, относилось к полю { $width }x{ $height }, поэтому здесь не используется.
