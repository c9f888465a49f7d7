GuessIsRandom = ランダムに選んだマスです。
GuessIsSafe = 確実に安全です。
GuessIsSafest = 地雷確率がいちばん低いマスです。
GuessIsAmongSafest = これより安全なマスはなく、同じ確率のマスの中では周囲の未開封マスが最少です。
GuessIsPerfect = 最善を尽くせば勝率は{ $win }です。
GuessIsInAPocket = この区画は孤立していて、外からは情報が得られません。最善を尽くしたときの突破率は{ $clear }です。
GuessIsACoinFlip = どうやっても確定しない二択です。
GuessHasATwin = どの数字でも{ $other }と区別できません。どちらかに地雷があれば、結局この賭けは避けられません。
GuessLeavesBestNext = これより安全なマスはなく、次の賭けもいちばん有利になります。
GuessFreesCells = これより安全なマスはありません。地雷でなければ、{ $frees }の確率で次の安全マスが確定します。
GuessAssumesTotal = { $is_safe ->
        [yes] 地雷がこのサイズで標準の{ $mines }個なら、安全です。
       *[no] 地雷がこのサイズで標準の{ $mines }個なら、最善の賭けです。
    }
GuessFreesMore = 地雷確率は{ $than }のほうが低く、{ $risk }です。ただし、開けたあとに次の安全マスが確定する確率は、あちらの{ $theirs }に対してこちらは{ $ours }です。
GuessWinsMore = 地雷確率は{ $than }のほうが低く、{ $risk }です。ただし、こちらはあとの賭けが減るので、勝率で上回ります。
