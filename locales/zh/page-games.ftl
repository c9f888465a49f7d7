## 游戏

CustomLevel = 自定义
OpeningGame = 正在打开对局…
Dealing = 正在布雷…
BrowserKeepsNothing = 浏览器不保存本页的数据，刷新后这局就没了。
EarlierGame = 以前的一局
NoGamesYet = 还没有。
PlayAgain = 再来一局
ReviewTheGame = 复盘
RetryBoard = 重玩

## 复盘

NoGameToReviewYet = 在“游戏”里玩完的对局，也能在这里复盘。
Reviewing = 正在复盘…
OfGames = / { $count }
RisksTitle = 冒过的险
NoRisksTaken = 没有：每次点击都是安全的。
ShowMissedProof = 看看为什么
GraphLabel = 从第一次点击到最后一次的胜率
GraphCaption = 胜率（估计值）。▼ 失误，◆ 其他冒险。
NoGraph = 这个盘面的胜率未知。
PlayBack = 回放
StopPlayingBack = 停止
PausesHeading = 最长的停顿
ChordsHeading = 双击更快的地方
CostlyHeading = 最费点击的地方
SeeProgress = 查看战绩

## 战绩

ProgressPart = 战绩
ProgressHeading = 你的战绩
NoProgress = 还没有对局。去“游戏”里玩几局，或把录像拖到这里，整个文件夹也行。
AddGames = 添加对局
ExportGames = 导出
DeleteAllGames = 全部删除
DeleteGame = 删除
ReallyDeleteAll = 要从这个浏览器中删除全部 { $count } 局吗？想留备份的话，请先导出。
ReallyDelete = 要删除这局吗？{ $game }
ReviewingGames = 正在复盘你的对局：{ $done }/{ $count }…
ReadingFiles = 正在读取文件：{ $done }/{ $count }…
StopReviewing = 停止
GoOnReviewing = 继续
GamesNotReviewed = 有 { $count } 局尚未复盘，未计入下方统计。
GamesUnreviewable = 有 { $count } 局无法复盘，未计入。
NewGamesKept = 新增 { $count } 局。
FileNotKept = { $name }：{ $problem }
MoreFilesNotKept = 另有 { $count } 个文件未保存。
GamesNotKept = 浏览器没能保存这些对局：存储空间已满或被禁用。请留好文件，等有空间了再添加。
GamesNotReadable = 浏览器打不开本页的存储，无法显示你的对局。请允许本页存储数据，然后刷新。
LatestGames = 最近的对局
PractiseThis = 练习这个
ToPractise = 该练什么
SkillsHeading = 练习题
AttemptsKept = 新增 { $count } 条练习记录。

## 练习

PracticePart = 练习
PracticeMenu = 题型
FindingPuzzle = 正在出题…
NextPuzzle = 下一题
SkipPuzzle = 跳过
BackToGame = 回到对局
TakeTheCourse = 刚接触？从入门课学起
ShowTheAnswer = 看答案
PlayFromHere = 从这里接着玩
PractiseTheLoss = 练习这个局面
PracticeNotKept = 浏览器不保存本页的数据，做错的题不会再出现。
NeedsMenu = 盘面需要的推理
NeedsAnything = 不限
NeedsPattern = 需要定式
NeedsChain = 需要连锁推理
NeedsCounting = 需要数雷
SkipRoutine = 跳过简单步骤
OtherPuzzles = 做别的题
