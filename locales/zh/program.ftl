## 结果之外的输出

ErrorLabel = 错误:
HelpLabel = 帮助:
NoteLabel = 说明:
WarningLabel = 警告:
PlaceInText = 第 { $line } 行，第 { $column } 列
IfReadSo = 如果{ $condition }：
CannotWriteOutput = 无法写出结果：{ $cause }
BadArguments = { $detail }
    .help = 请参阅 mine-hint --help。
NoSuchLanguage = 没有“{ $name }”这种语言。
    .help = 请从这些里选：{ $names }。
PressEnterToClose = 按回车键关闭此窗口。
MeterStage = { $stage ->
    [counting] 正在统计排布
    [proving] 正在证明
    [explaining] 正在生成讲解
   *[other] 正在思考
}

## 提示

HowToPaste =
    请粘贴或输入盘面，每行写成一行：未开格写 . ，已开格写 0 到 8，旗写 F。
    可在首行写“mines: 10”给出总雷数。最后另起一行按 Ctrl-D 结束（Windows 上按 Ctrl-Z，再按回车）。
CountIsNoFile = 没有名为 { $count } 的文件。
    .help = 要列出这么多选点，请写 --moves={ $count }。
TwoFilesNamed = 一次只能读一个盘面，却同时指定了 { $first } 和 { $second }。
    .help = 请对每个文件各运行一次 mine-hint。含空格的文件名要加引号。

## mine-hint follow

FollowOwnsOutput = 跟随模式的标准输出只用来显示提示。
    .help = 请把 - 换成文件名；加上 --json 则每条提示输出一行 JSON。
NothingToFollow = 跟随模式需要一个跟随对象。
    .help = 请指定一个文件或存放截图的文件夹，或加上 --clipboard。
FollowingSource = 正在跟随：{ $source }。按 Ctrl-C 结束。
TheClipboard = 剪贴板
FileYetToExist = { $file }（尚不存在）
FilesArrivingIn = { $folder } 中新出现的文件
ArrivalPassedOver = 已跳过 { $name }。{ $cause }
HoldsNoBoard = 里面没有盘面。
CannotReadClipboard = 无法读取剪贴板：{ $cause }
    .help = 请在你玩游戏的桌面上运行，或改为跟随存放截图的文件夹。
CannotFollow = 无法跟随 { $name }：{ $cause }
    .help = 请检查名称和权限。
NoSuchFolderToFollow = 没有这个文件夹，也没有叫这个名字的普通文件
FollowedFolderGone = 文件夹已不存在
OutputIsFollowed = 输出会覆盖输入文件 { $name }。
    .help = 请指定别的文件。

## mine-hint serve

PageAddress = 页面地址：{ $address }
NoBrowser = 无法启动浏览器。请自行在浏览器中打开该地址。
CtrlCEnds = 按 Ctrl-C 结束。
CannotListen = 无法监听端口 { $port }：{ $cause }
    .help = 请用 --port 指定别的端口，或用 --port 0 自动选一个空闲端口。
CannotServe = 无法提供页面：{ $cause }
    .help = 请重新运行 mine-hint serve。
ForeignRequest = 本服务器只响应自己的页面和本机上的程序。
    .help = 请使用 { $address }
NoSuchRoute = 这个地址没有内容。
    .help = 请从 / 获取页面，或向 /api/hint、/api/review 提交请求。
WrongMethod = 这个地址不接受该请求方法。
    .help = { NoSuchRoute.help }
RequestTooLarge = 请求超过了 { $mebibytes } MiB。
    .help = 请裁剪图片，或发送小一些的文件。
EngineFailed = 引擎出错了。
    .help = 请附上盘面向我们反馈。
