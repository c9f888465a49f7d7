//! The marked board as a picture. Marks are drawn as shapes, so they need no font and no colour.

use std::io::{self, Write};

use super::face::{heat, whole_percent};
use super::look::{CLUE_INK, HEAT, Look, looks};
use super::summary::Summary;
use super::{Face, Theme, wrapped};
use crate::board::{Cell, Size};
use crate::engine::Answer;
use crate::explain::NudgeLevel;
use crate::message::message;
use crate::words::Words;

const CELL: usize = 32;
/// Room for the rulers.
const MARGIN: usize = 36;
const LINE: usize = 20;
/// A generous mean width of a caption's character.
const LETTER: usize = 7;

const HEAD: &str = r##"<style>
text{font-family:Helvetica,Arial,sans-serif;text-anchor:middle;fill:#1f2933}
.ruler{font-size:11px;fill:#6b7785}.clue{font-size:19px;font-weight:bold}.odds{font-size:11px}
.caption{font-size:13px;text-anchor:start}.mark{fill:none;stroke-width:3;stroke-linecap:round}
</style>
<defs>
<circle id="safe" class="mark" cx="16" cy="16" r="8" stroke="#15803d"/>
<path id="mine" class="mark" d="M9.5 9.5l13 13m0-13l-13 13" stroke="#c81e1e"/>
<path id="flag" d="M12 7v18M12 8l11 4.5-11 4.5z" fill="#475569" stroke="#475569" stroke-width="2" stroke-linejoin="round"/>
<path id="unseen" class="mark" d="M8 18q4-7 8-2t8-2" stroke="#b45309"/>
<g id="wrong"><use href="#flag" transform="translate(6 6) scale(.62)"/><circle class="mark" cx="16" cy="16" r="12" stroke="#15803d"/></g>
<rect id="focus" class="mark" x="2.5" y="2.5" width="27" height="27" rx="4" stroke="#7e22ce"/>
</defs>
<rect width="100%" height="100%" fill="#fff"/>
"##;

pub(crate) fn marked(answer: &Answer, with_odds: bool, words: Words, out: impl Write) -> io::Result<()> {
    let mut caption = Summary::new(answer, Theme { words, ..Theme::default() }, with_odds).into_lines();
    match answer.nudge() {
        Some((NudgeLevel::Why, proof)) => {
            caption.extend(proof.lessons().map(|step| words.paragraph(&step.sentences())))
        }
        Some(_) => {}
        None => caption.push(answer.position.header()),
    }
    let size = answer.position.board().size();
    draw(size, looks(answer, with_odds), &words.say(message!(PictureTitle { size })), &caption.join("\n"), out)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn draw(size: Size, look: impl Fn(Cell) -> Look, title: &str, caption: &str, mut out: impl Write) -> io::Result<()> {
    let width = (MARGIN + size.width() * CELL + 12).max(360);
    let caption: Vec<String> = caption.lines().flat_map(|line| wrapped(line, (width - MARGIN - 12) / LETTER)).collect();
    let bottom = MARGIN + size.height() * CELL;
    let height = bottom + LINE * caption.len() + 18;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
    )?;
    write!(out, "<title>{title}</title>\n{HEAD}")?;
    let columns = (0..size.width()).map(|col| (col + 1, MARGIN + col * CELL + CELL / 2, MARGIN - 8));
    let rows = (0..size.height()).map(|row| (row + 1, MARGIN / 2 + 2, MARGIN + row * CELL + 20));
    for (number, x, y) in columns.chain(rows) {
        writeln!(out, r#"<text class="ruler" x="{x}" y="{y}">{number}</text>"#)?;
    }
    for cell in size.cells() {
        draw_cell(&look(cell), MARGIN + cell.col * CELL, MARGIN + cell.row * CELL, &mut out)?;
    }
    for (number, line) in (1..).zip(&caption) {
        let y = bottom + 4 + number * LINE;
        writeln!(out, r#"<text class="caption" x="{MARGIN}" y="{y}">{}</text>"#, escaped(line))?;
    }
    writeln!(out, "</svg>")
}

fn draw_cell(look: &Look, x: usize, y: usize, out: &mut impl Write) -> io::Result<()> {
    let (fill, shape) = match look.face {
        Face::Clue(_) => ("#f4f5f7", None),
        Face::Hidden | Face::Guess | Face::Question => ("#c5ced9", None),
        Face::Unseen => ("#fde3c4", Some("unseen")),
        Face::Flag => ("#c5ced9", Some("flag")),
        Face::Safe => ("#d3f3dc", Some("safe")),
        Face::WrongFlag => ("#d3f3dc", Some("wrong")),
        Face::Mine | Face::Exploded => ("#fbd9d9", Some("mine")),
    };
    let fill = look.odds.map_or(fill.to_owned(), |chance| hex(HEAT[heat(chance)]));
    write!(out, r#"<rect x="{}" y="{}" width="30" height="30" rx="3" fill="{fill}"/>"#, x + 1, y + 1)?;
    let mut text = |class: &str, down: usize, style: &str, text: &str| {
        write!(out, r#"<text class="{class}" x="{}" y="{}"{style}>{}</text>"#, x + CELL / 2, y + down, escaped(text))
    };
    match (look.odds, look.face) {
        (Some(chance), _) => text("odds", 20, "", &whole_percent(chance))?,
        (_, Face::Guess) => text("clue", 23, "", "?")?,
        (_, Face::Clue(number @ 1..)) => {
            let style = format!(r#" style="fill:{}""#, hex(CLUE_INK[usize::from(number)]));
            text("clue", 23, &style, &number.to_string())?;
        }
        _ => {}
    }
    if let Some(order) = look.order {
        write!(
            out,
            r##"<use href="#focus" transform="translate({x} {y})"/><circle cx="{}" cy="{}" r="7" fill="#7e22ce"/>"##,
            x + 7,
            y + 7
        )?;
        write!(out, r#"<text class="odds" x="{}" y="{}" style="fill:#fff">{order}</text>"#, x + 7, y + 11)?;
    }
    // A flag makes way for its odds by shrinking into the corner.
    let scale = if look.odds.is_some() { " scale(.4)" } else { "" };
    for (shape, scale) in shape.map(|shape| (shape, scale)).into_iter().chain(look.focus.then_some(("focus", ""))) {
        write!(out, r##"<use href="#{shape}" transform="translate({x} {y}){scale}"/>"##)?;
    }
    writeln!(out)
}
