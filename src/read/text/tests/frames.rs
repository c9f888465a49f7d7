//! Boards in random frames and symbols are read right or refused, and never misread.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::position;
use crate::read::Dialect;
use crate::{Board, Deal, ErrorKind, Game, Size, Start, Tile};

/// The symbols for a hidden cell, a 0 and a flag are drawn from these, one of each.
const HIDDEN: [&str; 14] = [".", "-", "_", "?", "#", "+", "x", "*", "H", "■", "□", "~", " ", "-1"];
const ZERO: [&str; 8] = ["0", "0", "0", " ", " ", ".", "-", "·"];
const FLAG: [&str; 6] = ["F", "F", "f", "P", "!", "🚩"];
const ABOVE: [&str; 9] =
    ["", "", "", "Your move:\n", "> 3 4\n", "MINESWEEPER\n\n", "Turn 12\n", "$ ./game\n", "Time: 31\n"];
const BELOW: [&str; 7] = ["", "", "", "Enter a cell: ", "\nAny ideas?\n", "> \n", "Row and column: 2 3\n"];

/// A game some safe clicks old, with some of the mines beside its numbers flagged.
fn played(rng: &mut ChaCha8Rng) -> (Board, usize) {
    let size = Size::new(rng.random_range(5..20), rng.random_range(5..14)).unwrap();
    let mines = size.area() / rng.random_range(5..10);
    let layout = Deal::new(size, mines, Start::Opening, None).unwrap().layout(rng.random(), 0);
    let mut game = Game::new(&layout);
    let _ = game.open(layout.first());
    for _ in 0..rng.random_range(0..8) {
        let cell = size.cell(rng.random_range(0..size.area()));
        let _ = (!layout.is_mine(cell)).then(|| game.open(cell));
    }
    let (mut board, share) = (game.visible().board().clone(), *[0.0, 0.3, 0.7].choose(rng).unwrap());
    for cell in size.cells().filter(|&cell| layout.is_mine(cell)) {
        if board.touches_a_clue(cell) && rng.random_bool(share) {
            board[cell] = Tile::Flag;
        }
    }
    (board, mines)
}

/// The text, and whether it gives the total. `None` for symbols and frames that do not go together.
fn framed(board: &Board, mines: usize, rng: &mut ChaCha8Rng) -> Option<(String, bool)> {
    let mut pick = |choices: &[&'static str]| *choices.choose(rng).unwrap();
    let (hidden, zero, flag) = (pick(&HIDDEN), pick(&ZERO), pick(&FLAG));
    let (gap, bar, right) =
        (pick(&["", " ", " ", "  ", " | ", "|", ",", "\t"]), pick(&["", "", "|", " | "]), pick(&["", "|"]));
    let (ruler, rule, corner) =
        (pick(&["", "0", "1", "1", "A"]), pick(&["", "", "-", "=", "─"]), pick(&["", "", "", "\\", "x"]));
    let (above, below, total) =
        (pick(&ABOVE), pick(&BELOW), pick(&["", "", "mines: N\n", "There are N mines.\n", "W x H, N bombs\n"]));
    let (is_trimmed, loses_indent) = (rng.random_bool(0.5), rng.random_bool(0.2));
    let (width, right) = (board.size().width(), if bar.is_empty() { "" } else { right });
    let is_delimited = gap.contains(['|', ',', '\t']);
    let has_unbounded_blanks = (hidden == " " || zero == " ")
        && ruler.is_empty()
        && (!is_delimited && right.is_empty() || gap.contains('|') && right.is_empty() || gap == "\t" && is_trimmed);
    if hidden == zero || hidden.len() == 2 && !is_delimited || has_unbounded_blanks || hidden == "?" && flag == "!" {
        return None;
    }

    let first = usize::from(ruler == "1");
    let margin = if bar.is_empty() { if is_delimited { gap } else { " " } } else { bar };
    let mut lines = Vec::new();
    if !ruler.is_empty() {
        let name = |col: usize| {
            if ruler == "A" { char::from(b'A' + col as u8).to_string() } else { ((first + col) % 10).to_string() }
        };
        let line = format!("{corner:>2}{margin}{}", (0..width).map(name).collect::<Vec<_>>().join(gap));
        lines.push(if loses_indent { line.trim_start_matches(' ').to_owned() } else { line });
    }
    let rule = (!rule.is_empty()).then(|| rule.repeat(4 + width * (1 + gap.len())));
    lines.extend(rule.clone());
    for (row, tiles) in board.tiles().chunks(width).enumerate() {
        let symbol = |tile: &Tile| match *tile {
            Tile::Hidden => hidden.to_owned(),
            Tile::Flag => flag.to_owned(),
            Tile::Clue(0) => zero.to_owned(),
            Tile::Clue(number) => number.to_string(),
        };
        let label = if ruler.is_empty() { bar.to_owned() } else { format!("{:>2}{margin}", first + row) };
        let padding = if bar.len() > 1 && !right.is_empty() { " " } else { "" };
        let line = format!("{label}{}{padding}{right}", tiles.iter().map(symbol).collect::<Vec<_>>().join(gap));
        lines.push(if is_trimmed { line.trim_end_matches(' ').to_owned() } else { line });
    }
    lines.extend(rule);
    let total = total
        .replace('N', &mines.to_string())
        .replace('W', &width.to_string())
        .replace('H', &board.size().height().to_string());
    Some((format!("{total}{above}{}\n{below}", lines.join("\n")), !total.is_empty()))
}

#[test]
fn a_board_in_any_frame_is_read_right_or_refused() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut right, mut refused, mut misread) = (0, Vec::new(), Vec::new());
    while right + refused.len() + misread.len() < 6000 {
        let (board, mines) = played(&mut rng);
        let is_finished = board.tiles().iter().filter(|tile| !tile.is_open()).count() == mines;
        let Some((text, has_total)) = framed(&board, mines, &mut rng).filter(|_| !is_finished) else { continue };
        let may_be_counter =
            text.starts_with("mines:") && board.flags() > 0 && (text.contains("Time") || text.contains("Turn"));
        match position(&text, &Dialect::default()) {
            Ok(read) if *read.board() == board && read.mines() == has_total.then_some(mines) => right += 1,
            Ok(read) if *read.board() == board && read.mines().is_none() && may_be_counter => right += 1,
            Err(error) if matches!(error.kind(), ErrorKind::Ambiguous | ErrorKind::Unreadable) => {
                refused.push(format!("{text}\n{error}\n"));
            }
            other => misread
                .push(format!("{text}\n{}\n", other.map_or_else(|error| error.to_string(), |read| read.to_string()))),
        }
    }
    let first = |texts: &[String]| texts.iter().take(12).cloned().collect::<Vec<_>>().join("\n");
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), first(&misread));
    assert!(refused.len() < right / 50, "{} were refused:\n{}", refused.len(), first(&refused));
}
