## 配置が成り立たない理由

FlagAtCell = { $cell }の旗
NoLayoutFits = { $is_minimal ->
       *[yes] この盤面に合う地雷の配置はありません。{ $cause }
        [no] この盤面に合う地雷の配置はありません。{ $cause }計算の上限に達したため、挙げた中には正しいものもあるかもしれません。
    }
TotalOutOfRange = { $is_exact ->
        [yes] 入る地雷はちょうど{ $most }個で、{ $total }個にはなりません。
       *[no] 入る地雷は{ $least }～{ $most }個で、{ $total }個にはなりません。
    }
TotalInAGap = 入る地雷は最少{ $least }個、最多{ $most }個ですが、ちょうど{ $total }個にはなりません。
TotalDoesNotFit = 地雷が{ $total }個になることはありません。
TooFewHiddenCells = { $clue }の周りには、未開封のマスが{ $hidden ->
        [0] ありません
       *[other] { $hidden }つしかありません
    }。
CluesConflict = { $clues }は{ $clues-count ->
        [2] 両立しません
       *[other] 同時には成り立ちません
    }。

## 直し方

CheckTheseCells = これらのマスをゲームと見比べてください。
FitsWithNumber = { $clue }が{ $number }だとすると、{ BoardWouldFit }。
FitsIfHidden = { $clue }が{ $is_flag ->
        [yes] ない
       *[no] 未開封のマスだ
    }とすると、{ BoardWouldFit }。
BoardWouldFit = { $is_first ->
       *[yes] つじつまが合います
        [no] やはりつじつまが合います
    }
