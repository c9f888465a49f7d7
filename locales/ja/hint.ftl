## 盤面の下のまとめ

MarkCount = 安全 { $safe } ({ $safe_key })、地雷 { $mines } ({ $mine_key })
MarksProved = { $marks }、SATで証明済み
MarksPartlyProved = { $marks }、うち{ $verified }個を計算の上限内にSATで証明済み
MarksIncomplete = 印はすべて正しいですが、計算の上限に達したため、ほかにも確定するマスがあるかもしれません。
WrongFlags = 間違った旗（{ $key }）：{ $cells }は安全です。
UnprovenFlags = 未確定の旗（{ $key }）が{ $count }本あります。
TooManyFlags = { $cell }の{ $number }の周りに旗が{ $flags }本あるので、少なくとも{ $spare }本は間違いです。
EasiestCell = まずは{ $cells }から。
AskForTheProof =
    .program = 理由は --nudge=why で見られます。
FiftyFiftyAhead = { $cells }は、どうやっても確定しない二択です。{ $has_safe_cell ->
        [yes] 時間をかける前に、先に賭けてしまいましょう。
       *[no] {""}
    }
MoreFiftyFifties = 二択はほかに{ $count }か所あります。
Solved = { $is_whole ->
        [yes] クリアです。未開封のマスはすべて地雷です。
       *[no] 見えている範囲に、開くマスはもうありません。
    }
NoSafeCell = { $needs_a_guess ->
        [yes] 確実に安全なマスはありません。賭けるしかない場面です。
       *[no] 今ある情報では、確実に安全なマスはありません。
    }
OpenTheGuess = { $is_flagged ->
        [yes] 旗を外して
       *[no] {""}
    }{ $cell }（{ $key }）を開きましょう。地雷確率は{ $risk }です。
ExactWin = 最善を尽くしたときの勝率は{ $chance }です。
EstimatedWin = 勝率は{ $percent ->
        [0] 推定で1%未満
        [100] 推定で99%超
       *[other] 約{ $percent }%
    }です。
NoOdds = 計算の上限内に配置が見つからなかったため、確率は出せません。
OddsEstimated = 盤面が複雑で正確に数えきれないため、確率は推定値です。
DensityAssumed = 確率は、マスの{ $share }が地雷だと仮定した値です。
TotalMaySettleMore = 総地雷数がわかれば、さらに確定するかもしれません。
NothingOpenYet = まだどのマスも開いていません。多くのゲームでは初手は安全ですが、確率には反映していません。
OddsHeading = 地雷確率：
PictureTitle = { $size }のマインスイーパーの盤面

## 入力からはわからないこと

SideName = { $side ->
        [top] 上
        [bottom] 下
        [left] 左
       *[right] 右
    }
OpenSides = 盤面は{ $sides }に続いているかもしれないので、その端は印の根拠にしていません。
UnseenCells = { $count }マス（{ $key }）は隠れているか不鮮明なので、印の根拠にしていません。
    .page = { UnseenOnThePage }そのマスをタップすると、内容を指定できます。
    .follow = { UnseenOnThePage }
UnseenOnThePage = 枠の付いた{ $count }マスは隠れているか不鮮明なので、印の根拠にしていません。
RestsOnEdges = 見えている端で盤面が終わるものとしています。
IsThisTheWholeBoard = これで盤面全体ですか？
IsThisTheTotal = 地雷は全部で{ $total }個ですか？
YesWouldSettle = { $count ->
        [0] それがわかると、確率がより正確になります。
       *[other] その場合、さらに{ $count }マス確定します。
    }
ConfirmEdges =
    .request = そのとおりなら、`cropped` に空のリストを指定してください。
    .program = そのとおりなら、--cropped=none を付けてください。
ConfirmTotal =
    .request = そのとおりなら、その数を `mines` に指定してください。
    .program = そのとおりなら、--mines { $total } を付けてください。

## 候補手

CellColumn = マス
CellAndOthers = { $others ->
        [0] { $cell }
       *[other] { $cell }ほか{ $others }マス
    }
RiskColumn = 地雷確率
FreesColumn = 打開率
WinsColumn = 勝率
UnknownFigure = 不明
EstimatedFigure = ~{ $percent }%
WhoseMove = { $is_guess ->
        [yes] { $is_tried ->
            [yes] あなたの手・推奨
           *[no] 推奨
        }
       *[no] あなたの手
    }
FreesMeans = 打開率：そのマスが地雷でなかったとき、次の安全マスが確定するか、クリアになる確率。
WinsMeans = { $is_exact ->
        [yes] 勝率：その後も最善を尽くしたときに勝てる正確な確率。
       *[no] 勝率：その後もうまく進めたときに勝てる確率。~ は推定値です。
    }
NoWinsColumn = 良い順に並べています。この盤面では、信頼できる勝率は出せません。
AnotherScoresHigher = { $is_guess ->
        [yes] 推奨の手はこの推定値だけで選んではいないので、ほかのマスの数値が上回ることもあります。
       *[no] 推定値がどうであれ、安全なマスが賭けより不利になることはありません。
    }

## ページの盤面の横

OfferWhere = 場所を見る
OfferTheCell = マスを見る
OfferWhy = 理由を見る
OfferWitnesses = なぜ確定しない？
NoLessonInTime = 計算の上限内に解説が見つかりませんでした。
SafeHeadline = { $is_flagged ->
        [yes] この旗は間違いです。このマスは安全です。
       *[no] ここをタップ。安全なマスです。
    }
WrongFlagLabel = 間違った旗
NewMarks = { $safe ->
        [0] { MinesToFlag }
       *[other] 安全{ $safe }マス{ $mines ->
            [0] {""}
           *[other] 、{ MinesToFlag }
        }
    }
MinesToFlag = 新たな地雷{ $mines }個
FlagsOnSafeCells = 安全なマスに旗が{ $count }本立っています。
DashedFlags = 破線で囲んだ{ $count }本の旗は未確定です。
GuessHeadline = { $needs_a_guess ->
        [yes] 賭けるしかありません。
       *[no] 今ある情報では、確実に安全なマスはありません。
    }
BestGuessLabel = 最善の賭け
BestGuessRisk = 最善の賭けの地雷確率は{ $risk }です。{ $is_flagged ->
        [yes] 先に旗を外してください。
       *[no] {""}
    }
CheckedHeadline = { $is_known ->
        [no] そのマスが安全とは言い切れません。
       *[yes] { $mine ->
            [yes] いいえ、そのマスは地雷です。
           *[no] はい、そのマスは安全です。
        }
    }
CheckedLabel = { $mine ->
        [yes] 地雷
       *[no] 安全
    }
ComparedHeadline = { $is_best ->
        [yes] それが最善の賭けです。
       *[no] そのマスは賭けになります。
    }
YoursColumn = あなた
BestColumn = 最善手
ChanceOfWinning = 勝率
OwnRiskLabel = あなた：{ $risk }
NoNeedToGuess = 賭ける必要はありません。最善手は確実に安全です。
YoursIsAsGood = あなたの手は最善手とほぼ互角です。
YoursLooksAsGood = あなたの手は最善手と同じだけ安全で、打開できる見込みもほぼ同じです。
BestIsSafer = 最善手のほうが地雷確率が{ $frees_more ->
        [yes] 低く、打開もしやすいです。
       *[no] 低いです。
    }
BestFreesMore = 安全さではあなたの手も劣りません。ただし、地雷でなかったときに打開できる確率は、最善手が{ $best }、あなたの手が{ $own }です。
BestWinsMore = 安全さではあなたの手も劣りません。ただし、最善手はあとの賭けが減るので、勝率で上回ります。
MendCell = { $is_open ->
        [yes] { $cell }を{ $tile }にする
       *[no] { $cell }を未開封にする
    }
DropTotal = 総地雷数を使わない
ChooseReading = { $condition }
ChooseYourBoard = { $count ->
        [1] 盤面をゲームと見比べて、合っていれば選んでください。
       *[other] 自分の盤面と同じものを選んでください。
    }
LevelChoice = { $level ->
        [beginner] 初級
        [intermediate] 中級
       *[expert] 上級
    }
NoBoardInView = 盤面が見当たりません。盤面全体を表示するか、別のウィンドウを共有してください。
BoardUnclear = 盤面を読み取れません。全体を表示し、ポインターを盤面の外に出してください。
PageOutOfDate = ページから送られた内容をエンジンが処理できません：{ $detail }
    .help = ページを再読み込みしてください。

## リクエスト

NotTheLevelsSize = 盤面は{ $size }ですが、その難易度のサイズは{ $level_size }です。
    .help = 行や列が抜けていないか確認してください。
MoveCountOutOfRange = 候補手を{ $count }個表示することはできません。
    .help = 1～{ $most }で指定してください。
TooManyTries = { $count }マスは多すぎて試せません。
    .help = { $most }マス以内にしてください。
NoLayoutInTime = 計算の上限内に地雷の配置が見つかりませんでした。
MarkRefuted = { $cell }の印がSATソルバーに否定されたため、印は表示しません。
    .help = mine-hint の不具合です。盤面を添えて報告してください。
NudgeHidesMoves = 答えがわかってしまうため、手がかりを出すときは候補手を表示しません。
MovesNeedOdds = 確率がわからないため、候補手に順位を付けられません。{ $advice }
ExplanationCutShort = 解説の途中で計算の上限に達しました。{ $advice }
TryIgnored = リクエストの "try" にある行{ $row }、列{ $col }は無視しました：{ $cause }
WhyIgnored = リクエストの "why" は無視しました：{ $cause }

## ゲームとの連動

TotalKept = 総地雷数は、このゲームで先にわかった{ $total }個を引き継いでいます。
TotalOfAnotherSize = 総地雷数{ $total }個は{ $width }x{ $height }の盤面のものなので、この盤面には使いません。
