## 识别不出盘面的图片

TooManyPixels = 图片为 { $width }x{ $height }，而上限是 { $megapixels } 百万像素。
    .help = 请裁到只剩盘面。
TooLargeToUnpack = 解码这张图片需要的内存太多。
    .help = 请裁到只剩盘面，再另存为 PNG。
PixelsDamaged = 图片已损坏：{ $detail }。
    .help = 请重新存为 PNG。
NoBoardInSight = 图片里没找到扫雷盘面。
    .help = 请截下整个盘面，不要有遮挡。
BoardPartlyFollowed = 只识别出了盘面的一部分。
    .help = 请截图，或从正面拍一张更清晰的照片。
CellsInDoubt = 图片里有 { $cells-count } 格拿不准：{ $cells }。
    .help = 请清晰地截下整个盘面，不要有遮挡。
LostAndUnreadable = 这局已经输了：图片中 { $mine } 露出了雷。其余部分无法识别。
    .help = 请在最后一次点击之前截图。

## 建议

TypeInstead =
    .request = 也可以用文本给出盘面。
    .program = 也可以手动输入盘面。
    .review = 也可以手动输入盘面。
    .page = 也可以手动输入盘面。
CorrectTheReading =
    .request = 也可以改正最接近的识别结果（在 JSON 错误的 `board` 中），再以文本给出。
    .program = 也可以改正最接近的识别结果（在标准输出中），再交给 mine-hint。
    .review = 也可以改正最接近的识别结果（在标准输出中），再交给 mine-hint review。
    .page = 也可以逐个点按框出的格子，指明它的内容。
MinesMayMeanALoss =
    .request = 有些格子看起来像雷。如果这局已经输了，请把踩中的那个写成 @。
    .program = 有些格子看起来像雷。如果这局已经输了，请把踩中的那个写成 @。
    .review = 有些格子看起来像雷。如果这局已经输了，请把踩中的那个写成 @。
