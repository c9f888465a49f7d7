## Почему к полю не подходит ни одна расстановка

FlagAtCell = флаг в { $cell }
NoLayoutFits = { $is_minimal ->
   *[yes] К этому полю не подходит ни одна расстановка мин. { $cause }
    [no] К этому полю не подходит ни одна расстановка мин. { $cause } Лимит вычислений исчерпан, поэтому что-то из названного может быть верным.
}
TotalOutOfRange = { $is_exact ->
    [yes] На нём ровно { $most } { $most ->
        [one] мина
        [few] мины
       *[other] мин
    }, а не { $total }.
   *[no] На нём от { $least } до { $most } { $most ->
        [one] мины
       *[other] мин
    }, а не { $total }.
}
TotalInAGap = Мин на нём может быть и { $least }, и { $most }, но не ровно { $total }.
TotalDoesNotFit = На нём нельзя расставить ровно { $total } { $total ->
    [one] мину
    [few] мины
   *[other] мин
}.
TooFewHiddenCells = { CAPITAL($clue) } { $hidden ->
    [0] не касается ни одной закрытой клетки
    [one] касается только { $hidden } закрытой клетки
   *[other] касается только { $hidden } закрытых клеток
}.
CluesConflict = { CAPITAL($clues) } не могут быть верны одновременно.

## Как это исправить

CheckTheseCells = Сверьте эти клетки с игрой.
FitsWithNumber = { BoardWouldFit }, если { $clue } — на самом деле { $number }.
FitsIfHidden = { BoardWouldFit }, если { $is_flag ->
    [yes] убрать { $clue }
   *[no] { $clue } — на самом деле закрытая клетка
}.
BoardWouldFit = { $is_first ->
   *[yes] Поле сойдётся
    [no] Оно сойдётся и в том случае
}
