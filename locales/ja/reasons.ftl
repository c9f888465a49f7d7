## 手がかり

NudgeSafeMove = 安全な手があります。賭ける必要はありません。
NudgeThereIsAMove = 安全な手があります。
NudgeCount = 安全な手があります。残りの地雷を数えてみましょう。
NudgeMarkFirst = まず、すぐにわかる地雷に旗を立てましょう。
NudgeLookAt = { $is_only_a_start ->
        [yes] まずは
       *[no] {""}
    }{ $numbers }の数字に注目しましょう。
NudgeSafeCell = { $cell }は安全です。
NudgeOverBudget = 計算の上限内に安全な手が見つかりませんでした。
NudgeNoneInView = 見えている範囲に安全な手はありません。盤面のほかの部分にはあるかもしれません。
NudgeSolved = 開くマスはもうありません。
NudgeMustGuess = 安全な手はありません。賭けるしかない場面です。
NudgeNeedsTotal = 数字だけでは安全な手がありません。総地雷数がわかれば見つかるかもしれません。

## 証明の前後

ProofTitle = { $cell }が{ $mine ->
        [yes] 地雷である
       *[no] 安全な
    }理由
ProofHeading = { $title }：
FoundMines = 地雷{ $mines }個（{ $symbol }）
FoundSafeCells = 安全マス{ $safe }個（{ $symbol }）
RoutineFlags = 旗のマスは地雷（{ $symbol }）として扱います。
RoutineMines = すぐにわかる地雷{ $mines }個（{ $symbol }）に印を付けます。{ $mines ->
        [1] {""}
       *[other] どれも、
    }隣の数字から見て、候補のマスに余りがありません。
RoutineRun = { $is_first ->
        [yes] 数字を1つずつ見ていくと、{ $found }が確定します。
       *[no] 続けて数字を1つずつ見ていくと、{ $found }が確定します。
    }
NothingToProve = 確定するマスがないので、証明することもありません。
ProofOfEasiest = いちばん簡単な安全マスは{ $cell }です：
ProofOfHarder = 複数の数字を使う手順は、順に次のとおりです：
ProofOfUnshown = 同じような手順をあと{ $steps }回行うと、{ $found }が確定します。
ProofOfRest = あとは簡単です。数字を1つずつ見ていくと、{ $found }が確定します。
MoreProofs =
    .request = `why` でマスを指定すると、その証明が得られます。
    .program = --why にマスを指定するとその証明を、--json で全手順を表示します。

## 図の凡例

FigureOwnCell = a：Aに接する未開封マス
FigureSharedCell = { $tag }：{ $numbers }に共通のマス
FigureSafe = { $symbol }：安全
FigureKnownMine = { $symbol }：確定した地雷
FigureUnseen = { $symbol }：見えないマス
FigureSupposedMine = { $symbol }：仮定では地雷
FigureSupposedClear = { $symbol }：仮定では地雷なし
FigureBroken = { $symbol }：矛盾する数字

## 確定しないことを示す2つの配置

WitnessOverBudget = { $cell }が確定するかどうかは、計算の上限内にはわかりませんでした。
WitnessHeading = { $is_whole ->
       *[yes] { $cell }は確定しません。
        [no] 見えている範囲では、{ $cell }は確定しません。
    }
WitnessChance = 地雷確率は{ $chance }です。
WitnessesFit = { $has_total ->
        [yes] どちらの配置も、すべての数字と総地雷数に合っています。
       *[no] どちらの配置も、すべての数字に合っています。
    }
WitnessKey = { $mine } は地雷、{ $clear } は地雷なしです。2つの配置は ( ) のマスが異なります。
WitnessFurther = 離れた場所でも{ $further }マス異なります。
WitnessLayout = { $cell }が{ $mine ->
        [yes] 地雷の
       *[no] 地雷でない
    }配置：

## ページの解説

LessonRoutine = 簡単なところ
LessonUnknown = { $cell }は確定しません
LessonLayoutTitle = { $mine ->
        [yes] 地雷の場合
       *[no] 地雷でない場合
    }
LessonLayout = この配置では、{ $hue }のマスは{ $mine ->
        [yes] 地雷です。
       *[no] 地雷ではありません。
    }
LessonDifference = 2つの配置は、{ PointedCells }も異なります。
PointedNumber = { $hue }の{ $shows }
PointedNumbers = { $hue }の数字
PointedCells = { $hue }のマス
PointedPattern = { $is_reduced ->
        [yes] 確定した地雷を引くと、
       *[no] {""}
    }{ $hue }の数字は{ $pattern }の定石になっています。
PointedTogether = { $hue }の数字{ $count }個を組み合わせるとわかります。
PointedCounting = 残りの地雷を数えるとわかります。
PointedCount = 残りの地雷を数えてみましょう。
PointedLook = { $is_only_a_start ->
        [yes] まずは
       *[no] {""}
    }{ PointedNumbers }に注目しましょう。
PointedGroup = { $numbers }は{ $shared }を共有{ $has_own ->
        [yes] し、{ $own }にも接しています。
       *[no] しています。
    }
ThoseNumbers = これらの数字
CountSoFar = ここまでの合計は{ $is_least ->
        [yes] 少なくとも
       *[no] 最大
    }{ $sum }個です。
