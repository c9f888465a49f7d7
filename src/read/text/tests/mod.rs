//! Boards written in each form come back, and damaged ones never come back as another board.

mod frames;

use proptest::prelude::*;

use crate::read::{Dialect, FORMS, Input};
use crate::solve::brute::seeded;
use crate::{Board, Cell, Deal, Error, ErrorKind, Game, Position, Size, Start, Tile};

fn position(text: impl AsRef<[u8]>, dialect: &Dialect) -> Result<Position, Error> {
    Ok(Input::identify(text.as_ref(), None).reading(dialect)?.into_position()?.0)
}

fn plain(text: &str) -> String {
    position(text, &Dialect::default()).map_or_else(
        |error| format!("{:?}: {error}", error.kind()),
        |position| position.to_string().trim().replace('\n', "/"),
    )
}

/// How a form is written: its symbols for hidden, 0 and flag, what parts cells, and whether it has rulers.
#[derive(Clone, Copy, Debug)]
struct Style([&'static str; 3], &'static str, bool);

const STYLES: [Style; 21] = [
    Style([".", "0", "F"], "", false),
    Style([".", "0", "f"], " ", false),
    Style(["H", "0", "F"], "", false),
    Style(["U", "0", "F"], "", false),
    Style(["x", ".", "*"], "", false),
    Style(["?", "-", "*"], "", false),
    Style(["?", "0", "x"], " ", false),
    Style(["?", ".", "?"], " ", false),
    Style(["x", "0", "!"], " ", false),
    Style(["#", ".", "F"], "", false),
    Style(["_", "0", "*"], " ", false),
    Style(["⬜", "0️⃣", "🚩"], "", false),
    Style(["．", "０", "Ｆ"], "", false),
    Style(["", "0", "F"], ",", false),
    Style(["?", "0", "F"], ";", false),
    Style(["", "0", "F"], "\t", false),
    Style(["?", "", "F"], ",", false),
    Style(["10", "0", "11"], ",", false),
    Style(["+", " ", "F"], "", true),
    Style(["-", " ", "F"], " ", true),
    Style([".", "0", "×"], " ", true),
];

impl Style {
    fn write(self, board: &Board) -> String {
        let Self([hidden, zero, flag], gap, ruled) = self;
        let symbol = |tile| match tile {
            Tile::Hidden => hidden.to_owned(),
            Tile::Flag => flag.to_owned(),
            Tile::Clue(0) => zero.to_owned(),
            Tile::Clue(number) => number.to_string(),
        };
        let (width, mut text) = (board.size().width(), String::new());
        if ruled {
            text = format!("   {}\n", (1..=width).map(|col| (col % 10).to_string()).collect::<Vec<_>>().join(gap));
        }
        for (row, tiles) in (1..).zip(board.tiles().chunks(width)) {
            let cells = tiles.iter().copied().map(symbol).collect::<Vec<_>>().join(gap);
            text += &if ruled {
                format!("{row:2}{}{cells}", if gap.is_empty() { '|' } else { ' ' }).trim_end().to_owned()
            } else {
                cells
            };
            text.push('\n');
        }
        text
    }

    /// The board as this style can hold it.
    fn kept(self, board: &Board) -> Board {
        let tile = |&tile: &Tile| if tile == Tile::Flag && self.0[2] == "?" { Tile::Hidden } else { tile };
        Board::from_tiles(board.size(), board.tiles().iter().map(tile).collect())
    }
}

/// Games a few clicks old, with some flags, at least four zeros and plenty still hidden.
fn boards() -> impl Strategy<Value = Board> {
    let game = |(width, height, seed, clicks): (usize, usize, u64, Vec<usize>)| {
        let size = Size::new(width, height).unwrap();
        let layout = Deal::new(size, size.area() / 5, Start::Opening, None).unwrap().layout(seed, 0);
        let (mut game, cells) = (Game::new(&layout), clicks.iter().map(|click| size.cell(click % size.area())));
        cells
            .clone()
            .filter(|&cell| !layout.is_mine(cell))
            .chain([layout.first()])
            .for_each(|cell| _ = game.open(cell));
        let mut board = game.visible().board().clone();
        cells.filter(|&cell| layout.is_mine(cell)).for_each(|cell| board[cell] = Tile::Flag);
        board
    };
    let count = |board: &Board, wanted: Tile| board.tiles().iter().filter(|&&tile| tile == wanted).count();
    let games = (4..24usize, 4..14usize, any::<u64>(), prop::collection::vec(any::<usize>(), 0..12)).prop_map(game);
    games.prop_filter("too few zeros or hidden cells", move |board| {
        count(board, Tile::Clue(0)) >= 4 && count(board, Tile::Hidden) >= 6 + board.size().area() / 4
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_form_reads_back(board in boards(), style in prop::sample::select(&STYLES[..]), dressing in 0..7) {
        let text = style.write(&board);
        let bytes = match dressing {
            0 => format!("\u{feff}mines: 12\r\n{}", text.replace('\n', "\r\n")).into_bytes(),
            1 => format!("\u{feff}{text}\n12 mines\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            2 => format!("Stuck on my 3rd game\n\n```text\n{text}```\nTotal mines = 12\nThanks!\n").into_bytes(),
            3 => format!("Mines left: {}\n{}", 12 - style.kept(&board).flags() as i64, text.replace(' ', "\u{a0}")).into_bytes(),
            4 => format!("{}x12\n\x1b[1;32m{}", board.size(), text.replace('\n', "\x1b[0m\n")).into_bytes(),
            5 => format!("mines: 12\n{text}").lines().flat_map(|line| format!("    {line}\n").into_bytes()).collect(),
            _ => format!("BOMBS 12\n{}", text.trim_end_matches('\n')).to_lowercase().into_bytes(),
        };
        prop_assert_eq!(position(&bytes, &Dialect::default()), Ok(Position::new(style.kept(&board)).with_mines(12)), "\n{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_damaged_board_is_that_board_or_an_error(
        board in boards(),
        style in prop::sample::select(&STYLES[..]),
        place in any::<prop::sample::Index>(),
        stray in prop::sample::select("0123456789.-_ ?#xF*!+HUEBMOo§a,;|".chars().collect::<Vec<_>>()),
        damage in 0..3,
    ) {
        let mut chars: Vec<char> = style.write(&board).chars().collect();
        let at = place.index(chars.len());
        prop_assume!(chars[at] != '\n');
        match damage {
            0 => chars[at] = stray,
            1 => drop(chars.remove(at)),
            _ => chars.insert(at, stray),
        }
        let (text, board): (String, _) = (chars.iter().collect(), style.kept(&board));
        if let Ok(read) = position(&text, &Dialect::default()) {
            prop_assert_eq!(read.board().size(), board.size(), "\n{}", text);
            let changed: Vec<Cell> = board.size().cells().filter(|&cell| read.board()[cell] != board[cell]).collect();
            // Where editors trim blanks, a lost or an extra character shifts the rest of its row, and is that board.
            let shifted = style.0[1] == " " && damage > 0 && changed.iter().all(|cell| cell.row == changed[0].row);
            prop_assert!(changed.len() <= 1 || shifted, "\n{}\n{}", text, read);
        }
    }

    #[test]
    fn no_input_panics(bytes in prop::collection::vec(any::<u8>(), 0..40), text in "[-0-39 .?xFAB#|,;:+=\\[\\]\"\t\n\n\n…é]{0,40}") {
        for input in [&bytes[..], text.as_bytes()] {
            let _ = position(input, &Dialect::default());
            let _ = Input::identify(input, None).layouts();
        }
    }
}

#[test]
fn boards_as_people_write_them() {
    let cases = [
        ("…1\n…1\n", "...1/...1"),
        ("  ..1\n..1  \n\t..1\n", "..1/..1/..1"),
        ("..1\n\n..1\n\n..1\n", "..1/..1/..1"),
        ("> ..1\n> ..1\n", "..1/..1"),
        ("My board\n--------\n..10\n..10\n..10\nAny ideas?\n", "..10/..10/..10"),
        ("+---+\n|#1 |\n|11 |\n|   |\n+---+\n", ".10/110/000"),
        ("┌─────┐\n│ . 1 │\n│ 1 1 │\n└─────┘\n", ".1/11"),
        ("| . | 1 | 0 |\n|---|---|---|\n| 1 | 1 | 0 |\n", ".10/110"),
        ("  A B C\n1 . 1 0\n2 1 1 0\n", ".10/110"),
        ("  0 1 2\n0 . 1 0 0\n1 1 1 0 1\n  0 1 2\n", ".10/110"),
        (",A,B,C\n1,,1,0\n2,1,1,0\n3,0,0,0\n", ".10/110/000"),
        ("sep=;\nmines;1;\n\"?\";\"1\";0;\n1.0;1;0;\n;;;\n", "mines: 1/.10/110"),
        ("[['E', '1'], ['1', '1']]", ".1/11"),
        ("[\".1\", \"11\"]", ".1/11"),
        ("\".1\",\n\"11\"\n", ".1/11"),
        ("Here:\n```json\n[[10, 1], [1, 1]]\n```\n", ".1/11"),
        ("1 2 .\n2 . .\n", "12./2.."),
        ("xx10\nx?10\nxx10\n", "..10/..10/..10"),
        ("----\n..10\n..10\n", "..10/..10"),
        ("- ..10\n- ..10\n- 1110\n", "..10/..10/1110"),
        ("..10<br>\n..10<br>\n1110<br>\n", "..10/..10/1110"),
        ("1. ..10\n2. ..10\n3. ..10\n4. ..10\n", "..10/..10/..10/..10"),
        ("[code]..10\n..10[/code]\n", "..10/..10"),
        ("######\n#..10#\n#..10#\n#1110#\n######\n", "..10/..10/1110"),
        ("..10 +\n..10 +\n1110 +\n", "..10/..10/1110"),
        ("..10/..10/1110\n", "..10/..10/1110"),
        ("50/50?\n......\n111111\n004 :) 045\n", "....../111111"),
        ("1 mine is still hidden\n.F1\n.21\n", ".F1/.21"),
        ("Time:\n45\n......\n111111\n", "....../111111"),
        ("~~~~\n~2^~\n1111\n", "..../.2F./1111"),
        ("-1.000000000000000000e+00,1E+00\n1.0e+00,-1\n", ".1/1."),
        ("1x1\n111\n", "1.1/111"),
        ("...\n000\n...\n", ".../000/..."),
        ("#1  1#\n11  11\n\n11\n#1\n", ".1001./110011/000000/110000/.10000"),
        ("3x2, 1 mine\n.10\n110\n", "mines: 1/.10/110"),
        ("⬛1⬜⬜\n11⬜⬜\n", ".100/1100"),
        ("cropped: Top, LEFT\n.1\n", "cropped: top,left/.1"),
    ];
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, expected)| (text, plain(text), expected))
        .filter(|(_, read, expected)| read != *expected)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn doubtful_input_is_refused() {
    use ErrorKind::*;
    let cases = [
        (".1?\n", Ambiguous),
        ("##1..\n##1..\n111.#\n", Ambiguous),
        ("..10\n.h10\n", Unreadable),
        ("..100\n..100\n..100 what now?\n", Unreadable),
        ("bob: . . 1 0\n. . 1 0\n. . 1 0\nany safe move here? . . 1 0 thanks in advance\n", Unreadable),
        (",,,NaN,0\n,,,1,0\n,,,1,0\n,,,1,0\n", Unreadable),
        ("? ? 1 0\n? ? 1 0\n? ? 1 0\n? n/a 1 0\n", Unreadable),
        ("..10\n.O10\n", Unreadable),
        ("// . . 1 0\n// . . 1 0\n// . . 1 0\n", Unreadable),
        ("---\n--10\n--10\n", Unreadable),
        ("3x3x1\n.10\n110\n", Unreadable),
        ("mines: ten\n.1\n", Unreadable),
        ("mines: 1\n.1\nmines: 2\n", Unreadable),
        ("croped: top\n.1\n", Unreadable),
        ("mines: 1\n.1\n11\n\nmines: 1\n.1\n11\n", Unreadable),
        (".10\n110\n000\n\n.10\n110\n000\n", Unreadable),
        ("  1 2 3\n1 . 1 0\n2 1 1 0\n3 0 0 0\n5 0 0 0\n", Unreadable),
        ("[view]\nUX\n11\n", GameOver),
        ("[[\"X\", \"1\"], [\"E\", \"E\"]]", GameOver),
        ("💥1\n11\n", GameOver),
        ("..*\n...\n", Usage),
        ("\x02\x02\x00\x01\x01\x01", Usage),
    ];
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, kind)| (text, plain(text), kind))
        .filter(|(_, read, kind)| !read.starts_with(&format!("{kind:?}")))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn options_settle_a_doubt() {
    let read = |hidden: &str, zero: &str, form: &str| {
        let dialect = Dialect {
            hidden: hidden.into(),
            zero: zero.into(),
            form: FORMS.iter().find(|known| known.name == form),
            ..Dialect::default()
        };
        position(".1?", &dialect).unwrap().to_string()
    };
    assert_eq!([read(".", "", ""), read("", "", "plain")], [".1.\n"; 2]);
    assert_eq!([read("", ".", ""), read("?", "", ""), read("", "", "codingame")], ["01.\n"; 3]);
    assert_eq!(
        position("zz1\nzz1", &Dialect { hidden: "Z".into(), ..Dialect::default() }).unwrap().to_string(),
        "..1\n..1\n"
    );
}

#[test]
fn a_doubt_keeps_what_the_text_states() {
    let stated = |text: &str| position(text, &Dialect::default()).unwrap_err().details.position.unwrap();
    assert_eq!(stated("cropped: top\n.1?\n").cropped().to_string(), "top");
    assert_eq!(stated("total: 1\n.1?\n").mines(), Some(1));
    assert_eq!(stated("unseen: ~\n.1?1~\n").unseen(), [Cell::new(0, 4)]);
}
