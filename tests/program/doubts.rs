//! What a text leaves open costs the marks that rest on it.

use mine_hint::{Cell, Deal, Engine, Game, Layout, Request, Size, Start, Strategy};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{cells, run};

#[test]
fn unseen_cells_are_read_back() {
    let boards = ["~~~\n.1.\n~~~\n", "~~~~~\n.121.\n..~..\n", "~1\n", "~\n", "1234~\n.....\n", "01~\n01.\n~~~\n"];
    for board in boards {
        let rows: Vec<&str> = board.lines().collect();
        let places = |(row, text): (usize, &&'static str)| text.match_indices('~').map(move |(col, _)| (row, col));
        let unseen: Vec<(usize, usize)> = rows.iter().enumerate().flat_map(places).collect();
        let text = format!("cropped: top\nunseen: ~\n{board}");
        let mut texts = ["", "--ascii", "--color always"].map(|style| run(style, &text).out).to_vec();
        texts.extend(["~", "x", "#", "?", "*", "§"].map(|symbol| text.replace('~', symbol)));
        for text in texts {
            let answer = run("--json", &text).json();
            assert_eq!(answer["board"].as_array().map(Vec::len), Some(rows.len()), "{text}{answer}");
            assert_eq!(cells(&answer["unseen"]), unseen, "{text}");
        }
    }
    let answer = run("--json", "~~1\n~~1\n").json();
    assert_eq!((&answer["board"], &answer["unseen"]), (&json!(["..1", "..1"]), &json!([])));
    assert_eq!(run("", "unseen: r1c1\n.1\n").code, 2);
}

fn answer(text: &str) -> Value {
    run("--json --strategy safest", text).json()
}

/// Two of its mines are flagged, and it could hold 7 or 9.
const FLAGGED: &str = "F2F...\n122...\n001...\n112...\n......\n......\n";

#[test]
fn a_number_is_the_total_only_if_every_reading_agrees() {
    let mines = |line: &str| {
        let answer = answer(&format!("{line}\n{FLAGGED}"));
        assert!(answer["error"].is_null(), "{line}: {answer}");
        answer["mines"].as_u64()
    };
    for line in [
        "mines: 7",
        "Total mines: 7   Time: 31",
        "Mines left: 5   Time: 31",
        "Mines: 5   Flags: 2/7",
        "Mines: 7\nFlags left: 5",
        "Can you solve this 6x6 board with 7 mines?",
        "This is my game, 7 mines",
        "7 mines, any safe move?",
        "The board hides 7 mine(s), and 2 mine(s) are flagged.",
    ] {
        assert_eq!(mines(line), Some(7), "{line}");
    }
    for line in [
        "Mines: 7   Time: 31",
        "Score: 120 | Bombs: 7",
        "Mines: 7\nMoves: 12",
        "Custom game  Mines: 7  Time: 31",
        "Mines: 7\n⏱ 31",
        "Mines: 007",
        "Mines: 7   00:31",
        "💣 7",
        "💣 7   ⏱ 31",
        "💣 7   🚩 2",
        "7",
        "Is this 7 mines?",
        "are there 5 mines left",
        "This is 7 mines",
        "Around the 2, there are 7 mines.",
        "7 mines, I think",
    ] {
        assert_eq!(mines(line), None, "{line}");
    }
    assert_eq!(answer("Mines: 2  Time: 31\n.....\n.121.\n")["mines"], 2, "with no flags the readings agree");
    assert_eq!(answer("Mines: 1  Time: 31\n.F...\n.121.\n")["mines"], 2, "one mine is too few");
}

#[test]
fn words_open_the_sides_that_are_not_shown_to_end() {
    let all = "top bottom left right";
    for (line, sides) in [
        ("This is only a part of my board:", all),
        ("Snippet", all),
        ("From my expert game", all),
        ("Stuck on a 30x16 board", all),
        ("Stuck in this corner", all),
        ("This isn't the whole board", all),
        ("这是局部", all),
        ("Top-left corner of my board:", "bottom right"),
        ("The board goes on to the right and below.", "bottom right"),
        ("It continues, but the left is a wall", all),
        ("...", "top"),
        ("Just a part\ncropped: left", "left"),
        ("This is the whole board. Is the corner safe?", ""),
        ("Is the corner safe?", ""),
        ("The game continues", ""),
        ("Not cropped", ""),
        ("Any expert here?", ""),
    ] {
        let answer = answer(&format!("{line}\n? ? ? ? ?\n? 1 2 1 ?\n"));
        assert_eq!(answer["cropped"], json!(sides.split_whitespace().collect::<Vec<_>>()), "{line}: {answer}");
    }
}

#[test]
fn a_sketch_is_never_answered_without_one_of_its_lines() {
    for text in [
        "a b c d\n1 1 2 ?\n? ? ? ?\n",
        "? ? ? ?\n1 1 2 ?\nw x y z\n",
        "  a b c\n? 1 2 1 ?\n? ? ? ? ?\n",
        ". a b c .\n. 1 2 1 .\n. . . . .\n",
        "pqrst\n.121.\n.....\n",
        "#####\n.121.\n.....\n",
        "_ _ _ _ _\n? 1 2 1 ?\n? ? ? ? ?\n",
        "a 1 ?\nb 2 ?\nc 1 ?\n",
        "#1.\n#2.\n#1.\n",
        "... ? ? ? ? ...\n... 1 1 2 1 ...\n",
        "... ???? ...\n... 1121 ...\n",
        "… ? ? …\n… 1 1 …\n",
        "| a | b | c |\n| 1 | 2 | 1 |\n",
        "#####\n. 1 2 1 .\n. . . . .\n",
        "#####\n.....\n.121.\n",
        "1-2-1\n",
        "1-2-1\n.....\n.121.\n",
    ] {
        let answer = answer(text);
        let written: Vec<usize> = text.lines().map(|line| line.replace(' ', "").len()).collect();
        let read: Option<Vec<usize>> =
            answer["board"].as_array().map(|rows| rows.iter().map(|row| row.as_str().unwrap().len()).collect());
        let is_all_cells = !text.contains("... ") && !text.contains(['-', '…']);
        assert!(answer["error"].is_object() || is_all_cells && read == Some(written), "{text}{answer}");
    }
    assert_eq!(run("--json --size 4x2", "a b c d\n1 1 2 ?\n? ? ? ?\n").json()["board"], json!(["112.", "...."]));
}

#[test]
fn other_kinds_of_board_are_refused_by_name() {
    let link = |topology: &str| format!("https://example.org/?topo={topology}&w=2&h=2&mines=1&board=1x:xx");
    for (text, name) in [
        (". . . . .\n . 1 2 . .\n. 1 0 1 .\n . 1 1 . .\n", "hexagonal"),
        ("  . . .\n . 1 1 .\n. 1 0 1 .\n . 1 1 .\n  . . .\n", "hexagonal"),
        ("Hex minesweeper\n..\n1.\n", "hexagonal"),
        ("Triangular grid:\n..\n1.\n", "triangular"),
        ("..\n1.\nThe edges wrap around.\n", "wraps around"),
        ("3D minesweeper\n..\n1.\n", "dimensions"),
        ("Numbers count knight's moves\n..\n1.\n", "knight"),
        ("A torus: https://puzz.link/p?mines/5/2/l121g", "wraps around"),
        ("https://puzz.link/p?mines/v:/5/2/l121g", "other rules"),
        (&link("torus"), "wraps around"),
        (&link("hex"), "hexagonal"),
        (&link("grid2"), "other rules"),
    ] {
        let refused = run("", text);
        assert!(refused.code == 2 && refused.err.lines().next().unwrap().contains(name), "{text}{}", refused.err);
    }
    for text in [&link("grid"), "Not a torus\n..\n1.\n", "..\n1.\nYour move: 3D\n"] {
        assert_eq!(run("", text).code, 0, "{text}");
    }
}

#[test]
fn the_other_spellings_of_links_and_headers_are_read() {
    for (text, board, mines) in [
        ("?w=5&h=2&mines=2&board=x!xmx:x121x", json!([".F...", ".121."]), json!(2)),
        ("?w=5&h=2&mines=0.2&board=xoxxxx121!", json!([".....", ".121F"]), json!(null)),
        ("?w=2&h=1&mines=20%&board=1x!", json!(["1."]), json!(null)),
        ("p?mines_play/5/2/l121g", json!([".....", ".121."]), json!(null)),
        ("p?type=editor&mines/5/2/l121g", json!([".....", ".121."]), json!(null)),
        ("counter: abc\nleft: 7\nmines: 1\n[view]\nU1\n11\n", json!([".1", "11"]), json!(1)),
        ("口 雷 口\n1 1 1\n", json!([".F.", "111"]), json!(null)),
    ] {
        let answer = answer(text);
        assert_eq!((&answer["board"], &answer["mines"]), (&board, &mines), "{text}: {answer}");
    }
}

#[test]
fn a_first_click_above_a_layout_is_used() {
    for text in ["first: r2c2\n..*\n...\n", "First = 2,2\n\n--*\n---\n"] {
        assert_eq!(text.parse::<Layout>().unwrap().first(), Cell::new(1, 1), "{text}");
    }
    for text in ["first: r1c3\n..*\n...\n", "first: soon\n..*\n...\n", "first: r1c1\n"] {
        assert!(text.parse::<Layout>().is_err(), "{text}");
    }
}

/// A game some safe clicks old, as rows of the plain form, with some of its mines flagged.
fn played(rng: &mut ChaCha8Rng) -> (Layout, Vec<Vec<char>>) {
    let size = Size::new(rng.random_range(8..13), rng.random_range(8..12)).unwrap();
    let layout = Deal::new(size, size.area() / 6, Start::Opening, None).unwrap().layout(rng.random(), 0);
    let (mut game, eagerness) = (Game::new(&layout), rng.random_range(0.1..0.8));
    let cells = || (0..size.height()).flat_map(|row| (0..size.width()).map(move |col| Cell::new(row, col)));
    let clicks = cells().filter(|&cell| !layout.is_mine(cell) && rng.random_bool(eagerness));
    [layout.first()].into_iter().chain(clicks).for_each(|cell| _ = game.open(cell));
    let mut rows: Vec<Vec<char>> =
        game.visible().board().to_string().lines().map(|row| row.chars().collect()).collect();
    layout.mine_cells().filter(|_| rng.random_bool(0.3)).for_each(|cell| rows[cell.row][cell.col] = 'F');
    (layout, rows)
}

/// The text for a game in one of five ways, and where on the board its first cell lies.
fn retold(way: usize, layout: &Layout, mut rows: Vec<Vec<char>>, rng: &mut ChaCha8Rng) -> (String, (usize, usize)) {
    let (mut corner, flags) = ((0, 0), rows.iter().flatten().filter(|&&cell| cell == 'F').count());
    let number = layout.mine_count() - if rng.random() { flags } else { 0 };
    let status = [format!("Mines: {number}  Time: 31"), format!("💣 {number}"), format!("Score: 5\nBombs: {number}")];
    let status = status.choose(rng).unwrap();
    let title = match way {
        0 | 1 => {
            let titles = ["Part of my board:", "A snippet", "It goes on.", "From my expert game", "Stuck in this area"];
            corner = if way == 0 { (rng.random_range(0..4), rng.random_range(0..4)) } else { (0, 0) };
            rows = rows[corner.0..][..5].iter().map(|row| row[corner.1..][..5].to_vec()).collect();
            format!(
                "{}\n{status}",
                if way == 0 { titles.choose(rng).unwrap() } else { "The top left corner of my board" }
            )
        }
        2 => {
            rows.iter_mut().flatten().filter(|_| rng.random_bool(0.1)).for_each(|cell| *cell = '~');
            format!("unseen: ~\n{status}")
        }
        3 => status.clone(),
        _ => {
            // The top row is drawn as unknown, with a number under it and no 0 that would have opened it.
            let count = |col: usize| {
                let near = (0..3).flat_map(|row| (col - 1..col + 2).map(move |col| Cell::new(row, col)));
                near.filter(|&cell| layout.is_mine(cell)).count() as u32
            };
            for col in (1..rows[1].len() - 1).filter(|&col| !layout.is_mine(Cell::new(1, col))) {
                rows[1][col] = char::from_digit(count(col), 10).unwrap();
            }
            let symbols = ["abcdefghijklm", "nopqrstuvwxyz", "#############", "_____________"].choose(rng).unwrap();
            rows[0] = symbols.chars().take(rows[0].len()).collect();
            rows[1].iter_mut().filter(|cell| **cell == '0').for_each(|cell| *cell = '.');
            String::new()
        }
    };
    let gap = *["", " "].choose(rng).unwrap();
    let rows = rows.iter().map(|row| row.iter().map(char::to_string).collect::<Vec<_>>().join(gap) + "\n");
    (title + "\n" + &rows.collect::<String>(), corner)
}

#[test]
fn no_retelling_of_a_game_gives_a_false_mark() {
    const GAMES: usize = 100;
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    for way in 0..5 {
        let games = (0..GAMES).map(|_| {
            let (layout, rows) = played(&mut rng);
            let (text, corner) = retold(way, &layout, rows, &mut rng);
            (layout, text, corner)
        });
        let (mut answered, mut marks) = (0, 0);
        for (layout, text, (top, left)) in games {
            let Ok(answer) = Engine::new().answer(&Request::text(&text).strategy(Strategy::Safest)) else { continue };
            let (position, hint) = (answer.position(), answer.hint());
            assert!(position.mines().is_none_or(|total| total == layout.mine_count()), "{text}");
            // A sketch may lose its top row only if that side is then open.
            let top = top + usize::from(way == 4 && position.cropped().top);
            assert!(way < 2 || top + position.board().size().height() == layout.size().height(), "{text}");
            for (cell, is_mine) in
                hint.safe_cells().map(|cell| (cell, false)).chain(hint.mine_cells().map(|cell| (cell, true)))
            {
                assert_eq!(layout.is_mine(Cell::new(top + cell.row, left + cell.col)), is_mine, "{cell} of\n{text}");
                marks += 1;
            }
            answered += 1;
        }
        // Only a sketch is ambiguous.
        assert!(
            way == 4 || 10 * answered >= 9 * GAMES && marks > GAMES,
            "way {way}: {answered} answers, {marks} marks"
        );
    }
}

#[test]
fn a_counter_gives_no_total_to_a_marked_board_whose_mines_may_not_be_flagged() {
    for options in ["", "--ascii"] {
        let marked = crate::run(options, "1.1..\n111..\n").out;
        let answer = crate::run("--json --mines-left 2", marked).json();
        assert!(answer["mines"].is_null(), "{answer}");
        assert_eq!(crate::cells(&answer["forced_mines"]), [(0, 1)]);
    }
}

#[test]
fn a_board_with_no_flags_reads_back_with_none() {
    for style in ["", "--ascii", "--color always", "--lang ja"] {
        let bare = run(style, ".....\n.121.\n").out;
        assert_eq!(run("--json", &bare).json()["board"], json!([".....", ".121."]), "{bare}");
        // The player may have flagged those mines since.
        assert_eq!(run("--json --mines-left 0", &bare).json()["mines"], json!(null), "{bare}");
        for flagged in [run(style, ".F.F.\n.121.\n").out, bare.replace("flags: 0\n", "")] {
            assert_eq!(run("--json", &flagged).json()["board"], json!([".F.F.", ".121."]), "{flagged}");
        }
    }
    // A game may say so when it has no flags left.
    assert_eq!(run("--json", "flags: 0\n.×.×.\n.121.\n").json()["board"], json!([".F.F.", ".121."]));
}

#[test]
fn a_marked_board_with_unseen_cells_keeps_its_counter() {
    let marked = run("", "mines left: 1\nunseen: ~\n~...\n....\n.1..\n").out;
    assert_eq!(run("", &marked).out, marked);
    assert_eq!(run("--json", marked.replace(" ~ ", " . ")).json()["mines"], 1);

    let marked = run("", "mines left: 2\nunseen: ~\n~....\n.....\n.....\n11211\n").out;
    assert!(marked.starts_with("mines left: 0\n"), "{marked}");
    assert_eq!(run("--json", &marked).json()["provisional"]["mines"], 2);
}
