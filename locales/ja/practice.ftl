## テーマ

KindName = { $kind ->
    [one-number] 数字1つ
    [pattern] 定石
    [chain] 連鎖
    [counting] 残り地雷数の計算
   *[guess] 賭け方
}
ChoiceForYou = おすすめ
ChoiceOfCourse = 入門コース
NoSuchTopic = 「{ $text }」という問題の種類や定石はありません。
    .help = 次から選んでください：{ $names }。
PatternIsAKind = 定石を指定した問題の種類は「pattern」になります。
    .help = 種類か定石のどちらかだけを指定してください。

## 問題の出どころ

FromYourGame = あなたのゲームから
FromEarlier = 前に間違えた問題
FromALink = 共有された問題
FromNewPlay = 新しい問題
FromTheCourse = レッスン{ $number }/{ $count }：{ $topic }
PracticeTally = { $tried }問中{ $right }問正解

## 出題と解答

FindTheMove = { $is_guess ->
    [yes] 安全なマスはありません。最善の賭けを探しましょう。
   *[no] 安全なマスを探しましょう。
}
PickIsRight = { $is_guess ->
    [yes] 正解！良い賭けです。
   *[no] 正解！そのマスは安全です。
}
PickIsWrong = そこではありません。もう一度どうぞ。
PuzzleAnswer = { $is_guess ->
    [yes] 最善の賭けはここです。
   *[no] 安全だったのはここです。
}
PickIsAMine = { $cell }は確実に地雷です。
PickRisk = { $risk ->
    [none] { $cell }は地雷かもしれません。
   *[other] { $cell }の地雷確率は{ $risk }です。
}
PickMayBeAMine = 今表示した地雷の配置でも、周りの数字とつじつまが合います。
PickTouchesNothing = どの数字にも接していません。
PickWins = { $is_right ->
    [yes] この手の勝率は{ $own }です。
   *[no] この手の勝率は{ $own }、最善の賭けなら{ $best }です。
}
GuessNudge = 最善の賭けの地雷確率は{ $risk }です。それぞれのマスに出る数字から何がわかるか、考えてみましょう。
BestGuessIs = { $cell }の地雷確率は{ $risk }です。
PuzzleComesBack = { $is_soon ->
    [yes] この問題は、少しあとにまた出題します。
   *[no] この問題は、何日かあとにまた出題します。
}
PuzzleHelp = { $is_nudged ->
    [yes] 答えを見る
   *[no] 手がかりを見る
}
FlagIsAMine = { $cell }には旗があります。そこは地雷です。
PuzzleIsOver = この問題は終わりです。次へ進みましょう。
SupposedKey = （{ $mine } がその地雷です。）

## 入門コース

CourseRule = { $topic ->
   *[OneNumber] 数字の分だけ地雷がそろっていれば、その周りのほかのマスは安全です。
    [OneOne] 端の1の地雷は、2マスのどちらかにあります。隣の1はその両方に接しているので、隣の1のほかのマスは安全です。
    [OneTwo] 1と2に共通のマスには、地雷は1個しか入りません。よって、2だけに接するマスは地雷、1だけに接するマスは安全です。
    [OneTwoOne] 未開封マスの壁に沿って1-2-1と並んだら、地雷は両方の1の正面にあります。
    [OneTwoTwoOne] 未開封マスの壁に沿って1-2-2-1と並んだら、地雷は両方の2の正面にあります。
    [Hole] 上の1は、壁にあいた穴の中にあります。下の1の地雷は、穴の左右どちらかです。その地雷で上の1も満たされるので、穴の奥のマスは安全です。
    [Triangle] 下の1の未開封マスは、3つとも上の1にも接しています。その地雷で両方が満たされるので、上の1のほかのマスは安全です。
    [OneThreeOneCorner] 3の両隣が1なので、それぞれの側に地雷は1個までです。よって、3個目の地雷は間の角にあります。
    [TwoTwoTwoCorner] まず数字から旗の数を引きます。ここの3は、どちらもあと2個です。それぞれ1個は必ず真ん中の2の隣に入り、それで2が満たされるので、角は安全です。
    [Tee] 2には地雷が2個必要ですが、両隣が1なので、片側に1個までです。よって両側に1個ずつ入り、どちらの1も満たされるので、その外側のマスは安全です。
    [Chain] 数字2つで解けないときは、ある数字からわかったことを次の数字へ、さらに次へとつないでいきます。
    [Counting] 終盤は地雷を数えましょう。数字の周りだけで残りの地雷を使い切るなら、ほかのマスはすべて安全です。
    [Guess] 安全なマスがないときは地雷確率を比べ、出た数字が手がかりになるマスを優先しましょう。
}
ExampleKey = 丸印は安全なマス、バツ印は地雷です。
CourseIsOver = レッスンはこれで終わりです。ここからは実力に合わせて出題します。

## 検討と成績から

ChallengeTeaser = { $is_guess ->
    [yes] 安全なマスはありませんでしたが、明らかに良い賭けがほかにありました。
   *[no] { $is_mistake ->
        [yes] 賭ける必要はありませんでした。安全なマスがあります。
       *[no] ここで手が止まりました。安全なマスがあります。
    }
}
ChallengeButton = { $is_guess ->
    [yes] より良い賭けを探す
   *[no] 安全なマスを探す
}
PractiseTheGame =
    .review = これらの手を自分で探すには、同じファイルを mine-hint practice に渡してください。
PractiseByCommand = { $topic }：{ $command }
SkillsTitle = 練習問題
SkillAtKind = { $kind }：{ $puzzles }問中{ $right }問正解{ $seconds ->
    [none] {""}
   *[other] 、ふだんは{ $seconds }秒
}

## エラー

NoPuzzleFound = 時間内に問題が見つかりませんでした：{ $topic }。
    .help = もう一度試すか、別の種類を選んでください。
NoPuzzleHere = この局面は大きすぎて問題にできません。
    .help = 戻って、その局面から続きをプレイしてください。
PuzzleLinkDamaged = リンクに問題が含まれていません。途中で切れているかもしれません。
    .help = リンク全体をコピーし直してください。
NoMistakesToPractise = それらのゲームには練習に使えるミスや長考がないため、新しい問題を出します。
AttemptsUnread = 壊れているか新しいバージョンのもののため、使わずに残してある練習記録：{ $count }件。
AttemptsAdded = 追加した練習記録：{ $count }件。
CannotKeepPractice = 練習記録を { $folder } に保存できません：{ $cause }。--save-dir を試してください。

## 端末

TypedPracticeHelp = 3 5 のように行と列を入力してマスを選びます。nudge（2回で答え）、skip、link、help、quit も使えます。
KeyPick = 選ぶ
KeyAnswer = 答え
KeySkip = 飛ばす
KeyNextPuzzle = 次へ
KeyLink = リンク
