## 页面

HintPart = 提示
PlayPart = 游戏
ReviewPart = 复盘
HintTitle = 扫雷卡住了？
HintIntake = 给一张截图，就能看到哪格安全、为什么安全。
SampleBefore = 之前：一张看不出该点哪里的游戏截图
SampleAfter = 之后：同一局，安全格和雷都已标出
TapHere = 点这里
TakePhoto = 给盘面拍照
PasteOrDrop = 也可以粘贴，或拖到本页任意位置。
TrySampleScreenshot = 试试这个示例
TrySampleGame = 复盘示例对局
EnterByHand = 手动输入盘面
NewScreenshot = 新截图
OddsFold = 概率和设置
ShareFold = 复制、保存和粘贴
EarlierFile = 上一个文件
LaterFile = 下一个文件
CloseButton = 关闭
ChooseScreenshot = 选择截图
PasteText = 粘贴文本或链接
EditBoard = 编辑盘面
UndoButton = 撤销
EditorHelp = 点按或拖动来填入所选内容，也可键入 0 到 8、. 和 F。
ResizeButton = 改尺寸
OpenSidesLegend = 盘面还有延伸的方向
CopyLink = 复制链接
CopyText = 复制为文本
SavePicture = 保存图片
FollowTitle = 边玩边看标记。
FollowIntake = 共享游戏的窗口或标签页。画面只在本机识别，也不会替你点击。
ShareWindow = 共享窗口
KeepOnTop = 置顶
StopSharing = 停止
FollowFirstStep = 在另一个窗口或标签页中打开游戏，露出整个盘面。
FollowSecondStep = 按“共享窗口”，然后选中它。
FollowThirdStep = 开始玩吧，标记会随每一步更新。
AskAboutBoard = 分析这个盘面
NewGameButton = 新游戏
TapToFlag = 点按插旗
HintsButton = 提示
AssistButton = 替我走
PauseButton = 暂停
PausedTitle = 已暂停
GoOn = 继续
HowToPlayTitle = 玩法
HowToPlayByTouch = 点按格子打开，长按插旗。开启“点按插旗”后，两者对调。数字周围的旗插够后，点它就能打开周围的格子。双指捏合可缩放。
HowToPlayByMouse = 左键打开格子，右键插旗。数字周围的旗插够后，用左键、中键或左右键同时点它（即“双击”），就能打开周围的格子。
HowToPlayByKeys = 方向键移动，空格键打开，F 插旗，P 暂停；开启提示时，按 W 查看原因。
YourGames = 你的对局
ReviewTitle = 这局输了怪我吗？
ReviewIntake = 给一张踩雷后的截图、一份存档或一段录像（AVF、RMV、MVF、EVF、RAWVF）。
ChooseFile = 选择文件
EarlierClick = 上一步
LaterClick = 下一步
NextMistakeButton = 下个失误
Footer = 数据不会离开你的设备，每个标记都经过证明。
TextDialogTitle = 盘面文本或链接
TextDialogHelp = 盘面的每一行写成一行：未开格写 . ，已开格写 0 到 8，旗写 F。其他写法大多也能识别。
ReadText = 读取
CancelButton = 取消
TotalBox = 总雷数
CounterBox = 剩余雷数
ShowPicture = 显示原图
NewBoard = 新盘面
WidthBox = 宽
HeightBox = 高
SideTop = 上
SideBottom = 下
SideLeft = 左
SideRight = 右
LevelMenu = 级别
MinesLabel = 雷数
NoGuessing = 无猜
TimeLabel = 时间
QuestionMarks = 问号标记
GameBox = 对局
PartsLabel = 栏目
FollowPart = 跟随
LivePicture = 带标记的游戏画面
ClickSlider = 步数
CloseUp = 原图中的对应部分
TotalPlaceholder = 自动
PageTitle = { $part } · mine-hint

## 盘面

BoardLabel = 盘面
ZoomOut = 缩小
ZoomIn = 放大
ZoomToFit = 显示整个盘面
CellDescription = { $cell }：{ $words }
TileHidden = 未打开
TileEmpty = 空白
TileUnseen = 被遮挡或看不清
TileFlag = 旗
TileQuestion = 问号
TileMine = 雷
TileHit = 踩中的雷
TileWrongFlag = 标错的旗
MarkSafe = 安全
MarkMine = 必定是雷
MarkGuess = 最佳猜点
OutlineDoubt = 存疑
OutlineFault = 有误
OutlineClick = 你的点击
OutlineBetter = 更好的选择
OutlineTwin = 属于死猜
OutlineUnproven = 未经证实
CellRisk = 风险 { $percent }%
SupposedMine = 按假设是雷
SupposedClear = 按假设无雷
SupposedBroken = 按假设无法满足
Blue = 蓝色
Orange = 橙色
Pink = 粉色
Yellow = 黄色
Purple = 紫色
Turquoise = 青色
Brown = 棕色
HueKey = { $hue }：{ $cells }。

## 建议

ShowOdds = 显示概率
LanguageMenu = 语言
FewestClicks = 最少点击
NoSpoilers = 不剧透
Thinking = 思考中…
ThinkHarder = 再多算算
Yes = 是
No = 否
BackToAnswer = 返回
BestMoves = 最佳选点
LessonLabel = 讲解
LessonBack = 上一步
LessonNext = 下一步
LessonDone = 完成
LessonPlace = { $number }/{ $count }
LessonTitle = { $lesson } · { $slide }

## 提示

ReadingFile = 读取中…
CorrectText = 修改文本
WhatCellShows = { $cell } 显示的是什么？
WhatCellsShow = { $cell } 显示的是什么？你的回答会用于全部 { $count } 个外观相同的格子。
HiddenBrush = 未开
FlagBrush = 旗
LinkCopied = 链接已复制。
BoardCopied = 盘面已复制。
CopyByHand = 浏览器不允许自动复制，请从框中手动复制。

## 跟随

LookingForBoard = 正在寻找盘面…
CannotShare = 这个浏览器无法向本页共享屏幕。
CannotShareHelp = 请截图后交给“提示”。跟随功能需要桌面浏览器，且网址以 https 开头或指向本机。
NothingShared = 没有共享任何窗口。
NothingSharedHelp = 请按“共享窗口”并选择你的游戏。如果没有可选的窗口，请在浏览器或系统设置中允许屏幕共享。

## 故障

TryAgain = 重试
ChooseAnother = 换个文件
GoBack = 返回
QuotedLine = 第 { $line } 行：
FileOverLimit = 文件超过了 63 MiB。
FileOverLimitHelp = 请把图片裁到只剩盘面，或选个小一些的文件。
IsAFolder = 这是文件夹。
IsAFolderHelp = 请打开它，选择里面的文件，可以一次选多个。
FileIsGone = { $name } 在选中后被改动或移走了，也可能是没有读取权限。
FileIsGoneHelp = 请重新选择。
SampleIsAway = 无法加载示例。
SampleIsAwayHelp = 请检查网络后重试。
OldBrowser = 浏览器太旧，缺少本页所需的 { $features }。请使用 Chrome 或 Edge 108、Firefox 121、Safari 16.4 或更新的版本。
ServerAway = 引擎没有响应：mine-hint serve 似乎已停止。
ServerAwayHelp = 请重新运行 mine-hint serve 后再试。你的盘面和对局都还在。
EngineAway = 引擎下载失败。
EngineAwayHelp = 请检查网络后重试。你的盘面和对局都还在。
EngineTrapped = 引擎已停止，可能是内存不足。
EngineTrappedHelp = 请重试，或换个小一些的盘面。你的盘面和对局都还在。

## 横幅

FilePlace = 文件 { $number }/{ $count }：{ $name }
NewVersion = 有新版本了。
TakeNewVersion = 更新
