//! Links, game IDs and saved games. The files in `fixtures/tatham` are the game's own saves, each with its copied text.

use serde_json::{Value, json};

use crate::{project_file, run};

const JSMINESWEEPER: &str = "https://davidnhill.github.io/JSMinesweeper/index.html?board=5x2x2&analysis=afacaaacXlslS";
const MINESWEEPR: &str = "https://example.org/analyzer/?w=4&h=2&mines=1&board=f1..:x1..";
const TATHAM: &str = "9x9:6,2,mb376ef032495f1d01c2c8";
/// 5x2, with mines in the second and fourth cells of the top row.
const LAYOUT: &str = "https://llamasweeper.com/#/game/zini-explorer?b=52&m=a0";

fn answer(input: impl AsRef<[u8]>) -> Value {
    run("--json --strategy safest", input).json()
}

/// The board and the total.
fn position(input: impl AsRef<[u8]>) -> Value {
    let answer = answer(&input);
    assert!(answer["error"].is_null(), "{answer} for {}", String::from_utf8_lossy(input.as_ref()));
    json!([answer["board"], answer["mines"]])
}

fn assert_refused(input: impl AsRef<[u8]>, kind: &str, words: &str) {
    let answer = answer(input);
    assert!(answer["error"]["kind"] == kind && answer["error"].to_string().contains(words), "{words}: {answer}");
}

fn save(name: &str) -> String {
    project_file(&format!("fixtures/tatham/{name}.sav"))
}

/// A replay on the board of `LAYOUT`. Each click is its type, its column, its row and its `touchCells`.
fn clicks(clicks: &[(u8, u8, u8, &[u8])]) -> Value {
    let click = |(kind, x, y, cells): &(u8, u8, u8, &[u8])| json!({"type": kind, "time": 250, "x": x, "y": y, "touchCells": cells});
    clicks.iter().map(click).collect()
}

fn replay(steps: &[(u8, u8, u8, &[u8])]) -> String {
    json!({"header": {"width": 5, "height": 2, "mines": 2}, "replay": clicks(steps)}).to_string()
}

#[test]
fn each_kind_of_link_gives_its_position() {
    for (link, form, expected) in [
        (JSMINESWEEPER, "jsminesweeper-link", json!([[".....", ".121."], 2])),
        // H F H I O over H 0 0 0 H: the numbers are stored less F and I, and I stays hidden.
        ("?analysis=afacaaacS2SO9SdS", "jsminesweeper-link", json!([[".F..F", ".121."], 2])),
        (MINESWEEPR, "minesweepr-link", json!([["F100", ".100"], 1])),
        ("https://puzz.link/p?mines/5/2/l121g", "puzzlink", json!([[".....", ".121."], null])),
        // Open 0,1; flag 1,0; chord 0,1.
        (&format!("{LAYOUT}&c=BShw"), "llamasweeper-link", json!([["1F...", "11..."], 2])),
    ] {
        assert_eq!((position(link), &answer(link)["read_as"]), (expected, &json!(form)), "{link}");
    }
    let cut = answer("https://puzz.link/p?mines/5/2/l12");
    assert!(cut["warnings"].to_string().contains("after 8 of 10 cells"), "{cut}");
}

#[test]
fn a_pasted_link_reads_as_the_clean_one() {
    let web = format!("https://example.org/puzzles/js/mines.html#{TATHAM}");
    for link in [JSMINESWEEPER, MINESWEEPR, TATHAM, &web, &format!("{LAYOUT}&c=BShw")] {
        let wrapped = |width: usize, joint: &str| {
            link.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
        };
        let clean = position(link);
        for pasted in [
            format!("Game 1\n{link}\nThanks\n"),
            format!("I am stuck on {link}. Any ideas?"),
            format!("  <{link}>  \r\n\r\n"),
            format!("[my game]({link})"),
            format!("[{link}]({link})"),
            format!("```\n{link}\n```\n"),
            format!("<a href=\"{}\">here</a>", link.replace('&', "&amp;")),
            link.replace(':', "%3A").replace(',', "%2C"),
            link.replace("https://", ""),
            wrapped(20, "\n"),
            format!("> {}", wrapped(17, "\r\n> ")),
        ] {
            assert_eq!(position(&pasted), clean, "{pasted}");
        }
    }
}

#[test]
fn a_grid_is_read_in_place_of_a_link_beside_it() {
    let both = answer(format!("From {JSMINESWEEPER}\n..1\n..1\n"));
    assert_eq!(both["board"], json!(["..1", "..1"]));
    assert!(both["warnings"].to_string().contains("link on line 1"), "{both}");
    assert_refused(format!("{JSMINESWEEPER}\n{TATHAM}\n"), "ambiguous", "second link");
}

#[test]
fn a_saved_game_shows_what_the_game_showed() {
    for name in ["flag-in-opening", "in-play", "undone", "restarted", "won", "solved"] {
        let copied = project_file(&format!("fixtures/tatham/{name}.txt"));
        // The game flags the last mines itself when it is won.
        let read = position(save(name)).to_string().replace('.', if name == "won" { "F" } else { "." });
        let shown = copied.replace('?', ".").replace('-', "0").replace('*', "F");
        assert_eq!(read, json!([shown.lines().collect::<Vec<_>>(), 10]).to_string(), "{name}");
    }
    let pasted = format!("My game:\r\n```\r\n{}```\r\nThanks", save("in-play").replace('\n', "\r\n"));
    assert_eq!(position(pasted), position(save("in-play")));
}

#[test]
fn a_replay_shows_what_its_clicks_opened() {
    let steps: [(u8, u8, u8, &[u8]); 3] =
        [(0, 0, 1, &[0, 1, 1, 0, 0]), (1, 1, 0, &[]), (3, 0, 1, &[0, 0, 1, 0, 0, 1, 1, 1, 0, 0])];
    let site = json!([{"sizeX": 5, "sizeY": 2, "mines": 2}, {"t": [1, 1, 10, 1, 2, 2, 10, 1, 1, 1]}, clicks(&steps)]);
    for input in [replay(&steps), site.to_string()] {
        assert_eq!(position(input), json!([["1F...", "11..."], 2]));
    }
}

#[test]
fn a_lost_game_gets_no_hint() {
    let (fatal, all_shown) =
        (replay(&[(0, 1, 0, &[1, 0, 11, 0, 0])]), replay(&[(0, 1, 0, &[1, 0, 11, 0, 0, 3, 0, 10, 0, 0])]));
    for input in
        [save("lost"), save("lost-then-solve"), format!("{LAYOUT}&c=Cw"), "5x2:1,0,u500".into(), fatal, all_shown]
    {
        assert_refused(input, "game-over", "The game is lost");
    }
}

#[test]
fn a_layout_is_sent_on_to_the_option_that_takes_it() {
    let played = |input: &str| {
        let scratch = crate::Scratch::new("linked-layouts");
        let result = scratch.run("autoplay --layouts - --log log", input);
        assert_eq!(result.code, 0, "{input}: {}", result.err);
        crate::json_lines(&scratch.read("log"))
    };
    for input in [LAYOUT, "5x2:u500", "05 02 00 02 01 00 03 00", "0502000201000300", "\x05\x02\0\x02\x01\0\x03\0"] {
        assert_refused(input, "usage", "This is a layout");
        assert!(run("", input).err.contains("--layouts FILE"));
        assert_eq!(played(input)[0]["layout"], json!([".*.*.", "....."]), "{input}");
    }
    let firsts: Vec<Value> =
        played(&format!("{TATHAM}\n{LAYOUT}&c=BShw\n")).iter().map(|game| game["first"].clone()).collect();
    assert_eq!(firsts, [json!({"row": 2, "col": 6}), json!({"row": 1, "col": 0})]);
    assert_eq!(played(&save("lost"))[0]["first"], json!({"row": 4, "col": 4}));
    assert!(run("autoplay --layouts -", JSMINESWEEPER).err.contains("does not say where the mines are"));
}

#[test]
fn a_link_with_no_board_says_what_to_give_instead() {
    assert_refused("9x9n10#12345", "usage", "Open a cell");
    assert_refused("9x9:r10,u,0123abcd", "usage", "Open a cell");
    assert_refused("index.html?board=9x9x10&seed=5", "usage", "analysis=");
    assert_refused("https://minesweeper.online/game/1", "unreadable", "nothing is fetched");
}

#[test]
fn damage_is_named_with_its_format_and_place() {
    let in_play = save("in-play");
    for (input, words) in [
        (&JSMINESWEEPER[..JSMINESWEEPER.len() - 1], "JSMinesweeper link is damaged: analysis= ends after 9 of 10"),
        ("?analysis=afacaaac000000000000000000000000000000", "run at character 9"),
        ("?analysis=acabaaabM2", "comes to 9"),
        ("?w=4&h=2&board=f1..:x1", "minesweepr link is damaged: row 2"),
        ("p?mines/2/2/1z", "puzz.link link is damaged: character 2"),
        ("?b=1&m=a0", "m= ends at character 2"),
        (&format!("{LAYOUT}&c=BSg"), "cut short at click 3"),
        (&TATHAM[..20], "game ID is damaged: the layout ends at character 11"),
        (&TATHAM.replace("b376", "b377"), "a character of the layout is wrong"),
        (&in_play[..in_play.rfind("MOVE").unwrap()], "saved game is damaged: it ends here"),
        (&in_play.replace("O4,4", "O4,9"), "outside a 9x9 board"),
        ("05 02 00 02 01 00 03", "MBF file is damaged: it ends at byte 7"),
        ("\x05\x02\0\x02\x01\0\x03", "MBF file is damaged: it ends at byte 7"),
        (&replay(&[(0, 5, 0, &[])]), "replay is damaged: click 1 is outside"),
    ] {
        assert_refused(input, "unreadable", words);
    }
    for input in
        ["?analysis=9999aaaab", "?w=5000&h=5000&board=x", "p?mines/5000/5000/", "?b=50005000&m=0", "5000x5000:0,0,m0"]
    {
        assert_refused(input, "too-large", "is too large");
    }
}

#[test]
fn encodings_and_colours_do_not_change_a_board() {
    let board = "..1\n×.1\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| "\u{feff}..1\nF.1\n".encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    assert_eq!(position(b"..1\n\xd7.1\n"), position(board));
    assert_eq!(position("\x1b]0;title\x07\x1b[1;31m..\x1b(B\x1b[m1\x1b[\n×.1\x1b[K\r\n\x1a"), position(board));
    assert_eq!(position(utf16(u16::to_le_bytes)), position("..1\nF.1\n"));
    assert_eq!(position(utf16(u16::to_be_bytes)), position("..1\nF.1\n"));
}

#[test]
fn a_damaged_file_gets_the_error_of_its_format_from_every_command() {
    for (name, format) in [
        ("saved-game", "saved game"),
        ("rawvf", "RAWVF recording"),
        ("avf", "AVF recording"),
        ("log", "log"),
        ("link", "JSMinesweeper link"),
    ] {
        let errors = ["--json", "review --json", "autoplay --json --layouts"].map(|command| {
            let answers = crate::json_lines(&run(&format!("{command} fixtures/damaged/{name}"), "").out);
            answers.into_iter().find_map(|answer| Some(answer["error"]["message"].as_str()?.to_owned())).unwrap()
        });
        assert!(errors[0].starts_with(&format!("The {format} is damaged")), "{errors:?}");
        assert!(errors.iter().all(|error| error.ends_with(&errors[0])), "{errors:?}");
    }
}
