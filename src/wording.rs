//! Numbers and lists as they are written in a sentence.

use std::fmt::Display;

/// "1 mine", "2 mines".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}

/// The first form for one thing, the second for any other number.
pub(crate) fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// "a, b and c". A long list ends in "and 7 more".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    const LONGEST: usize = 12;
    let mut items = items.into_iter();
    let mut words: Vec<String> = items.by_ref().take(LONGEST).map(|item| item.to_string()).collect();
    let more = items.count();
    if more > 0 {
        words[LONGEST - 1] = format!("{} more", more + 1);
    }
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// A chance to a tenth of a percent. Only certainty reads as 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match (chance * 1000.0).round() as u32 {
        0 if chance > 0.0 => "under 0.1%".to_owned(),
        1000 if chance < 1.0 => "over 99.9%".to_owned(),
        tenths => format!("{}%", f64::from(tenths) / 10.0),
    }
}

pub(crate) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// Messages name settings in backticks, as `` `mines` `` or `` `effort: 10` ``. This puts in a front end's own name
/// for each, which `spell` gives from the name and the value.
#[cfg(feature = "page")]
pub(crate) fn with_settings(text: &str, spell: impl Fn(&str, Option<&str>) -> Option<String>) -> String {
    let (mut out, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('`') {
        out += before;
        let found = after.split_once('`').and_then(|(setting, after)| {
            // A line may have been wrapped between a name and its value.
            let spelled = match (setting.split_once(":\n"), setting.split_once(": ")) {
                (Some((name, value)), _) => spell(name, None)? + "\n" + value,
                (_, Some((name, value))) => spell(name, Some(value))?,
                _ => spell(setting, None)?,
            };
            Some((spelled, after))
        });
        let (spelled, after) = found.unwrap_or(("`".to_owned(), after));
        out += &spelled;
        rest = after;
    }
    out + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_certain() {
        let written = [0.0, 1e-9, 0.625, 0.5, 1.0 - 1e-9, 1.0].map(percent);
        assert_eq!(written, ["0%", "under 0.1%", "62.5%", "50%", "over 99.9%", "100%"]);
    }

    #[test]
    fn lists_read_as_sentences() {
        assert_eq!([0, 1, 2, 3].map(|count| listed(1..=count)), ["", "1", "1 and 2", "1, 2 and 3"]);
        assert!(listed(1..=20).ends_with("10, 11 and 9 more"));
    }
}
