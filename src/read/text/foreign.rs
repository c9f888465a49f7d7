//! The Japanese, Chinese and Russian words that say something of a board, as the English ones that `facts` knows.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::line::folded;

/// Japanese and Chinese have no spaces, so these are looked for anywhere, in this order. A lone 雷 may be a cell.
const PHRASES: [(&str, &str); 9] = [
    ("GAME OVER", "ゲームオーバー 游戏结束 游戏失败 你输了"),
    ("TOTAL MINES", "总雷数 總雷數 地雷总数 雷总数 総地雷数"),
    ("MINES LEFT", "剩余雷数 剩雷数 剩雷 余雷数 余雷 残雷数 残雷"),
    ("MINES", "地雷数量 地雷数 地雷 爆弾 炸弹 雷数 个雷 颗雷"),
    ("TOTAL", "全部で 総数 合計 总数 总共 一共 共有 共"),
    ("LEFT", "カウンター カウンタ 残り 残数 あと 计数器 剩余 剩下 还剩 还有"),
    ("FLAGS", "フラグ 旗子 旗数 旗"),
    ("TIME", "経過時間 時間 タイム 时间 用时"),
    ("", "の数 個数 個 は の 数量 数 个 颗"),
];

/// These are whole words, in any letter case.
const WORDS: [(&str, &str); 8] = [
    ("YOU LOST", "проиграли поражение"),
    ("MINES", "мина мины мин минами бомба бомбы бомб"),
    ("TOTAL", "всего общее итого"),
    ("LEFT", "осталось осталась остались остаток оставшихся счётчик счетчик"),
    ("FLAGS", "флаги флагов флажки флажков"),
    ("TIME", "время"),
    ("BOARD", "поле"),
    ("", "количество число на с шт"),
];

/// Each phrase as it looks once it is folded, with its English between spaces.
static FOLDED: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let each = |(english, phrases): (&'static str, &'static str)| {
        phrases.split(' ').map(move |phrase| (folded(phrase), format!(" {english} ")))
    };
    PHRASES.into_iter().flat_map(each).collect()
});

/// A folded line, with the words that are known put into English.
pub(super) fn in_english(line: &str) -> Cow<'_, str> {
    if !has_foreign_letters(line) {
        return line.into();
    }
    let plain = line.replace(['、', '。'], ",").replace("ол-во", "оличество");
    let line = FOLDED.iter().fold(plain.clone(), |line, (phrase, english)| line.replace(phrase, english));
    let is_count = |(before, after): (&str, &str)| match before.chars().next_back() {
        Some(last) => last.is_ascii_digit() && line != plain,
        None => after.starts_with(':'),
    };
    let line = if line.split_once('雷').is_some_and(is_count) { line.replace('雷', " MINES ") } else { line };
    let is_gap = |symbol: char| symbol.is_ascii() || "«»—–".contains(symbol);
    let translated = line.split_inclusive(is_gap).map(|piece| {
        let word = piece.trim_end_matches(is_gap);
        let lower = word.to_lowercase();
        let known = WORDS.iter().find(|(_, words)| words.split(' ').any(|known| folded(known) == lower));
        format!("{}{}", known.map_or(word, |known| known.0), &piece[word.len()..])
    });
    translated.collect::<String>().replace(['—', '–'], ":").split_whitespace().collect::<Vec<&str>>().join(" ").into()
}

/// Whether it has letters of those languages.
pub(super) fn has_foreign_letters(line: &str) -> bool {
    line.contains(|symbol: char| symbol >= 'Ѐ' && symbol.is_alphabetic())
}
