//! Lines around the grid that say something about it: the number of mines, the crop, the size.

use super::Count;
use crate::board::Sides;
use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Count(Count),
    Cropped(Sides),
    Width(usize),
    Height(usize),
    /// Two sides, in an order that people disagree on.
    Sides(usize, usize),
}

#[derive(Clone, Copy)]
enum Key {
    Total,
    Left,
    Width,
    Height,
}

/// With `BOMB` read as `MINE`, plurals as singulars, and spaces and underscores dropped.
const KEYS: [(Key, &[&str]); 4] = [
    (
        Key::Total,
        &["MINE", "TOTAL", "TOTALMINE", "MINETOTAL", "MINEINTOTAL", "MINECOUNT", "NUMBEROFMINE", "NUMMINE", "💣"],
    ),
    (
        Key::Left,
        &[
            "MINELEFT",
            "MINEREMAINING",
            "REMAININGMINE",
            "REMAINING",
            "LEFT",
            "COUNTER",
            "FLAG(S)",
            "FLAGLEFT",
            "FLAGREMAINING",
        ],
    ),
    (Key::Width, &["WIDTH", "COLUMN", "COL"]),
    (Key::Height, &["HEIGHT", "ROW"]),
];

fn key(words: &str) -> Option<Key> {
    let words = words.split([' ', '_', '-']).map(|word| word.strip_suffix('S').unwrap_or(word));
    let name = words.collect::<String>().replace("BOMB", "MINE");
    KEYS.iter().find(|(_, names)| names.contains(&name.as_str())).map(|&(key, _)| key)
}

/// The facts in a folded line: none if it is not such a line, and an error if it is a broken one.
pub(super) fn parse(line: &str) -> Result<Vec<Fact>, Error> {
    let line = line.replace(['"', '*', '`'], "").replace("FLAG(S)", "FLAGS LEFT");
    let line = line.trim_matches(|symbol: char| " \t,;#>().".contains(symbol));
    let is_separator = |symbol: char| ":=,;\t".contains(symbol);
    if let Some((name, value)) = line.split_once(is_separator) {
        let value = value.trim_matches(|symbol: char| is_separator(symbol) || symbol == ' ');
        match (name.trim(), value.to_lowercase().parse::<Sides>()) {
            ("CROPPED" | "CROP", sides) => return Ok(vec![Fact::Cropped(sides?)]),
            (_, Ok(sides)) if sides.any() => {
                return Err(Error::unreadable("this line names sides").help("write it as \"cropped: top,left\""));
            }
            _ => {}
        }
        if let Some(key) = key(name).filter(|_| !value.contains(|symbol: char| is_separator(symbol) || symbol == ' ')) {
            let broken = || Error::unreadable(format!("{:?} is not a usable number here", value.to_lowercase()));
            return Ok(vec![
                fact(key, value).ok_or_else(|| broken().help("write a whole number, as in \"mines: 10\""))?,
            ]);
        }
    }
    Ok(whole_phrase(line).unwrap_or_default())
}

/// "99 mines", "mines 99", "30x16x99", "30x16/99", or several such between commas.
fn whole_phrase(line: &str) -> Option<Vec<Fact>> {
    let mut facts = Vec::new();
    for part in line.split([',', ';']).map(str::trim) {
        let part = part.strip_prefix("SIZE").map_or(part, |rest| rest.trim_start_matches([':', '=', ' ']));
        let numbers: Option<Vec<usize>> =
            part.split(['X', '×', '/']).map(|number| number.trim().parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[width, height, total]) if !part.contains('/') => {
                facts.extend([Fact::Width(width), Fact::Height(height), Fact::Count(Count::Total(total))])
            }
            Some(&[one, other, total]) if part.contains(['X', '×']) => {
                facts.extend([Fact::Sides(one, other), Fact::Count(Count::Total(total))])
            }
            Some(&[one, other]) if !part.contains('/') => facts.push(Fact::Sides(one, other)),
            _ => {
                let part = part.replace([':', '='], " ");
                let ((first, rest), (most, last)) = (part.split_once(' ')?, part.rsplit_once(' ')?);
                facts.push(key(rest).and_then(|key| fact(key, first)).or_else(|| fact(key(most)?, last))?);
            }
        }
    }
    Some(facts)
}

fn fact(key: Key, value: &str) -> Option<Fact> {
    Some(match key {
        Key::Total => Fact::Count(Count::Total(value.parse().ok()?)),
        Key::Left => Fact::Count(Count::Left(value.parse().ok()?)),
        Key::Width => Fact::Width(value.parse().ok()?),
        Key::Height => Fact::Height(value.parse().ok()?),
    })
}
