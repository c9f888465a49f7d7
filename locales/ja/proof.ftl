## 呼び名

NumberAtCell = { $cell }の{ $shows }
TaggedCells = { $tags }のマス
SomeUnseenCells = 見えない{ $count }マス
SomeCellsBeyond = 端の先の{ $count }マス
PatternName = { $pattern ->
       *[OneOne] 1-1
        [OneTwo] 1-2
        [OneTwoOne] 1-2-1
        [OneTwoTwoOne] 1-2-2-1
        [OneThreeOneCorner] 角1-3-1
        [TwoTwoTwoCorner] 角2-2-2
        [Hole] 穴
        [Tee] T字
        [Triangle] 三角形
    }

## 必要な考え方と見出し

TakesOneNumber = 数字を1つずつ見るだけで解けます。
TakesTwoNumbers = 数字を2つ組み合わせると解けます。
TakesPattern = { $pattern }の定石で解けます。
TakesChain = { $numbers }個の数字の連鎖で解けます。
TakesCounting = 残り地雷数の計算で解けます。
StepTitleOneNumber = 数字1つ
StepTitlePattern = { $pattern }の定石
StepTitleTogether = { $numbers }個の数字を組み合わせる
StepTitleCounting = 地雷を数える

## 数字1つ

FlagIsTrusted = { $cell }の旗は正しいものとします。
NumberIsMet = { $number }の周りには、{ $shows ->
        [0] 地雷がありません。
       *[other] すでに地雷が{ $shows }個あります。
    }
NumberIsTight = { $number }には地雷が{ $known ->
        [0] {""}
       *[other] あと
    }{ $needs }個必要で、候補も{ $needs }マスしかありません。
SoAllAreMines = よって、{ $cells }を含めて{ $needs ->
        [2] どちらも
       *[other] すべて
    }地雷です。

## 複数の数字

PatternReduces = 確定した地雷を引くと、{ $first }から{ $last }までの{ $shows }は{ $needs }になります。
PatternInPart = ここで使うのは、定石の数字のうち{ $used }つだけです。
NumberNeeds = { $number }には{ $known ->
        [0] 地雷が{ $needs }個必要です。
       *[other] 確定した地雷が{ $known }個あり、あと{ $needs }個必要です。
    }
NumberAllows = { $number }{ $known ->
        [0] があるので
       *[other] には確定した地雷が{ $known }個あるので
    }、{ $place }に{ $mines ->
        [0] 地雷は入りません
       *[other] 入る地雷は{ $mines }個までです
    }。
CellsHaveRoom = { $place }には{ $count }個しか入りません。
CellsHoldAtMost = { $place }{ PlaceHolds }{ $mines ->
        [0] ありません
       *[other] 最大{ $mines }個です
    }。
NumberGets = { $is_first ->
       *[yes] 隣接する
        [no] さらに、
    }{ $place }には地雷が{ $is_exact ->
       *[yes] { $mines }
        [no] 少なくとも{ $mines }
    }個あります。
MinesAreAmong = その地雷は必ず{ $place }{ $count ->
        [1] に
       *[other] の中に
    }あります。
SoHoldAtLeast = よって、{ $place }{ PlaceHolds }少なくとも{ $mines }個です。
SoHoldAtMost = よって、{ $place }{ PlaceHolds }{ $mines ->
        [0] ありません
       *[other] 最大{ $mines }個です
    }。
PlaceHolds = に入る地雷は
SoMustBeMines = よって、{ $place }は地雷になります。
SupposeCell = { $depth ->
        [0] { $cell }が{ $mine ->
           *[yes] 地雷だと仮定します。
            [no] 地雷でないと仮定します。
        }
       *[other] { $mine ->
           *[yes] ここで2通りに場合分けします。まず、{ $cell }が地雷だとします。
            [no] 次に、{ $cell }が地雷でないとします。
        }
    }
NumberBreaks = これでは{ $is_short ->
       *[yes] 足りない
        [no] 多すぎる
    }ので、矛盾します。
TooTangled = 複雑すぎて言葉では説明できません。{ $numbers }{ $uses_total ->
        [yes] 、および総地雷数
       *[no] {""}
    }に合う配置をすべて調べました。

## 結論

SoTheyAre = よって、{ CellsAre }。
LikewiseTheyAre = 同様に、{ CellsAre }。
CellsAre = { $cells }は{ $mine ->
       *[yes] 地雷
        [no] 安全
    }です
SoPlaceIncludes = よって、{ $place }は、{ $cells }を含めて{ $mine ->
       *[yes] 地雷
        [no] 安全
    }です。

## 残り地雷数の計算

CountStart = { $flags ->
        [0] 盤面には{ CountOfAllMines }があります。
       *[other] { CountOfAllMines }から旗{ $flags }本を引くと{ $counter }個です。
    }
CountOfAllMines = 全部で{ $total }個の地雷
CountUnflagged = 旗を立てていない確定地雷{ $unflagged }個を引きます。
CountUnproven = 未確定の旗{ $unproven }本の分を足し戻します。
CountLeft = { $left ->
        [0] 地雷はもう残っていません。
       *[other] 残る地雷は{ $left }個です。
    }
CountFillsCells = 地雷が入れるのは{ $left }マスだけです。
CountSupposed = { $supposed ->
        [0] ここまでに置いた地雷はありません。
       *[other] ここまでに置いた地雷は{ $supposed }個です。
    }
NumberStillNeeds = { $number }には、あと{ $needs }個必要です。
GroupTakes = { GroupNeeds }{ $saved ->
        [0] 地雷の共有では減らせない
       *[other] 地雷の共有で減らせるのは最大{ $saved }個な
    }ので、少なくとも{ $mines }個使います。
GroupHolds = { GroupNeeds }{ $saved ->
        [0] よって、入る地雷は最大{ $mines }個です。
       *[other] 地雷の共有で少なくとも{ $saved }個減るので、入る地雷は最大{ $mines }個です。
    }
GroupNeeds = { $numbers }には、地雷が{ $is_supposed ->
        [yes] あと
       *[no] {""}
    }{ $needs }個必要です。
CountAddsUp = 互いに共通のマスはないので、そのまま合計します。
CountUsesAll = これで残りの地雷を使い切るので、ほかのマスに地雷は入りません。
CountLeavesRest = 残り{ $left }個のうち、ここに入るのは{ $is_exact ->
        [yes] { $most }
       *[no] 最大{ $most }
    }個です。余った地雷で、{ OtherHiddenCells }が埋まります。
CountTooMany = 合計は少なくとも{ $least }個です。残りは{ $left }個しかないので、矛盾します。
CountTooFew = 合計は最大{ $most }個{ $elsewhere ->
        [0] {""}
       *[other] で、{ OtherHiddenCells }を足しても{ $all }個
    }です。{ $left }個置く必要があるので、矛盾します。
OtherHiddenCells = { $elsewhere ->
        [1] ほかに1つだけある未開封マス
       *[other] ほかの未開封マス{ $elsewhere }個すべて
    }
CountMissesTotal = 合計は{ $left }個より少なくも多くもなりえますが、ちょうど{ $left }個にはなりません。
