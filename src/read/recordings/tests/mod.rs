mod write;

use super::format::{MAX_GAMES, MAX_MOVES, MAX_RECORDING};
use super::{Clicks, Recording};
use crate::board::{Error, ErrorKind};
use crate::game::State;
use crate::read::Input;
use crate::words::Words;

fn read(bytes: &[u8], extension: Option<&str>) -> Option<Result<Vec<Recording>, Error>> {
    match Input::identify(bytes, extension) {
        Input::Recordings(games) => Some(Ok(games)),
        Input::Links(links) => links.games(),
        Input::Faulty(error) => Some(Err(error)),
        _ => None,
    }
}

/// The same game in every variant of every format, each with its extension.
fn variants() -> Vec<(&'static str, Vec<u8>)> {
    let mut all = vec![("avf", write::avf(b"Ada")), ("rawvf", write::rawvf())];
    all.extend([1, 2].map(|version| ("rmv", write::rmv(version, 0, &[]))));
    all.extend([Some(b'5'), Some(b'6'), Some(b'7'), Some(b'8'), None].map(|version| ("mvf", write::mvf(version))));
    all.extend((0..=4).map(|version| ("evf", write::evf(version, 0, &[]))));
    all.push(("evfs", write::evfs(&[write::evf(4, 0, &[])])));
    all
}

fn game(bytes: &[u8], extension: Option<&str>) -> Recording {
    let [game] = read(bytes, extension).expect("a recording").unwrap().try_into().unwrap();
    game
}

fn message(bytes: &[u8], extension: &str) -> String {
    read(bytes, Some(extension)).expect("a recording").unwrap_err().to_string()
}

fn moves(game: &Recording) -> Vec<(String, u64)> {
    game.replay.moves().map(|(click, time)| (click.to_string(), time.unwrap().as_millis() as u64)).collect()
}

#[track_caller]
fn assert_is_the_game(game: &Recording) {
    assert_eq!(game.replay.layout().to_string(), write::LAYOUT);
    assert_eq!(moves(game), write::MOVES.map(|(click, ms)| (click.to_owned(), ms)), "{}", game.form);
    assert_eq!((game.seconds, game.replay.game().state()), (Some(1.42), State::Won));
    assert_eq!(game.clicks, Some(Clicks { left: 1, right: 1, double: 1 }));
    assert!(game.warnings.is_empty() && !game.mines_may_move, "{game:?}");
}

#[test]
fn every_format_gives_the_same_game_whatever_the_file_is_called() {
    for (extension, bytes) in variants() {
        for called in [Some(extension), None, Some("txt"), Some("avf"), Some("rmv")] {
            let game = game(&bytes, called);
            assert_is_the_game(&game);
            assert_eq!((game.form, game.player.as_deref()), (extension.trim_end_matches('s'), Some(write::PLAYER)));
        }
    }
}

#[test]
fn an_old_mvf_is_read_with_each_of_its_endings() {
    for (tail, player) in [(125, Some(write::PLAYER)), (113, Some(write::PLAYER)), (13, None)] {
        let game = game(&write::old_mvf(tail), Some("mvf"));
        assert_is_the_game(&game);
        assert_eq!(game.player.as_deref(), player);
    }
}

#[test]
fn the_order_of_an_mvf_sample_follows_its_key() {
    assert_eq!(super::mvf::bit_order(4321, 6)[..12], [3, 13, 15, 39, 47, 2, 6, 7, 38, 5, 11, 22]);
}

#[test]
fn a_cut_file_is_refused_with_its_format_and_the_place() {
    let old = [125, 113, 13].map(|tail| ("mvf", write::old_mvf(tail)));
    for (extension, bytes) in variants().into_iter().chain(old).filter(|(extension, _)| *extension != "rawvf") {
        for length in 0..bytes.len() {
            match read(&bytes[..length], Some(extension)).unwrap() {
                // Only what comes after the last event can be done without.
                Ok(games) => assert_is_the_game(&games[0]),
                Err(error) => {
                    let (error, start) = (error.to_string(), format!("The {} ", extension.to_uppercase()));
                    assert!(error.starts_with(&start) && error.contains(" byte "), "{error}");
                }
            }
        }
    }
    let cut = "The RMV recording is damaged: it breaks off at byte 50, in the board.";
    assert_eq!(message(&write::rmv(1, 0, &[])[..50], "rmv"), cut);
}

#[test]
fn no_changed_byte_causes_a_panic() {
    let mut refused = 0;
    for (extension, bytes) in variants().into_iter().chain([("mvf", write::old_mvf(125))]) {
        for (at, value) in (0..bytes.len()).flat_map(|at| [(at, 0), (at, 255), (at, bytes[at] ^ 1)]) {
            let mut bytes = bytes.clone();
            bytes[at] = value;
            refused += usize::from(read(&bytes, Some(extension)).unwrap().is_err());
        }
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn damage_that_can_be_seen_is_named() {
    let changed = |mut bytes: Vec<u8>, at: usize, value: u8| {
        bytes[at] = value;
        bytes
    };
    let avf = write::avf(b"");
    for (extension, bytes, expected) in [
        ("avf", changed(avf.clone(), 10, 0), "at byte 10, a cell in the mines is outside the 5x3 board"),
        ("avf", changed(changed(avf, 12, 1), 13, 1), "at byte 12, the mine at r1c1 is given twice"),
        ("rmv", changed(write::rmv(1, 0, &[]), 54, 3), "r2c2 shows 1, which does not fit the list of mines"),
        ("evf", changed(write::evf(3, 0, &[]), 7, 0), "at byte 7, a cell is 0 pixels wide"),
        ("evf", changed(write::evf(3, 0, &[]), 6, 3), "the mines come to 2, and the header gives 3"),
        ("evf", write::evf(4, 0, &[100]), "gives the look of a cell"),
        ("evf", write::evf(4, 12, &[]), "cannot be used: it was played in mode 12"),
        ("rawvf", write::rawvf_of("", "0.5 lc (3"), "damaged: at line 11, a mouse event has no place"),
        ("rawvf", write::rawvf_of("", "1e99 lc (3 3)"), "at line 11, the time is impossible"),
        ("rawvf", write::rawvf_of("", "0.x5 lc (3 3)"), "at line 11, the time is impossible"),
        ("rawvf", write::rawvf_of("Width: 4", ""), "at line 7, a row of the board is not 4 cells"),
        ("rawvf", write::rawvf_of("SquareSize: 0", ""), "at line 5, the value is not a number from 1"),
        ("rawvf", write::rawvf_of("Mode: Cheat", ""), "line 5 says that it is a game in cheat mode"),
        ("rawvf", write::rawvf_of("Level: Marathon", ""), "a marathon"),
    ] {
        let message = message(&bytes, extension);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_damaged_bundle_is_not_taken_for_an_mvf_that_starts_with_zeros_too() {
    let mut bytes = [0; 60];
    // Where an MVF has its width and height.
    bytes[30..32].fill(255);
    assert!(message(&bytes, "evfs").starts_with("The EVFS bundle is damaged"));
    assert!(read(&bytes, None).unwrap().is_err());
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let long = [write::rmv(2, 0, &[]), vec![0; MAX_RECORDING]].concat();
    let many = write::evfs(&vec![write::evf(0, 0, &[]); MAX_GAMES + 1]);
    let busy = write::evf(3, 0, &[11, 0, 0, 0, 0, 0, 0, 0].repeat(2 * MAX_MOVES + 2));
    for (extension, bytes) in [("rmv", long), ("evfs", many), ("evf", busy)] {
        assert_eq!(read(&bytes, Some(extension)).unwrap().unwrap_err().kind(), ErrorKind::TooLarge, "{extension}");
    }
}

#[test]
fn modes_and_results_become_warnings() {
    assert!(game(&write::evf(4, 8, &[]), None).mines_may_move);
    assert!(Words::default().lines(&game(&write::rmv(2, 1, &[]), None).warnings)[0].contains("played before"));
    let warnings = Words::default().lines(&game(&write::rawvf_of("", "0 lr (20 20)\n1 won"), None).warnings);
    assert!(warnings[0].contains("was won, but its clicks leave it unfinished"), "{warnings:?}");
}

#[test]
fn an_evf_may_have_metrics_and_states_among_its_events() {
    let extra = [&[200, 0, 0, 0][..], &[7; 8], b"\xc9\0\0\0fast\0", &[81, 0]].concat();
    assert_is_the_game(&game(&write::evf(4, 0, &extra), None));
}

#[test]
fn a_bundle_gives_each_of_its_games() {
    let games = read(&write::evfs(&[write::evf(3, 0, &[]), write::evf(4, 0, &[])]), None).unwrap().unwrap();
    assert_eq!(games.len(), 2);
    games.iter().for_each(assert_is_the_game);
}

#[test]
fn flags_from_before_the_start_are_kept_and_counted() {
    let game = game(&write::rmv(1, 0, &[0, 1, 4, 2]), None);
    assert_eq!(moves(&game)[..2], [("flag r3c5".to_owned(), 0), ("open r2c2".to_owned(), 0)]);
    assert_eq!(game.clicks, Some(Clicks { left: 1, right: 2, double: 1 }));
}

#[test]
fn the_buttons_follow_the_rules_of_windows_minesweeper() {
    // An event is its kind and then a place: the mine at r1c1, the 1 at r2c2, the hidden r1c2, or outside.
    let places = [('*', "(0 0)"), ('1', "(20 20)"), ('.', "(20 0)"), ('-', "(-1 0)")];
    for (settings, events, expected, [left, right, double]) in [
        ("", "lc. lr1", "open r2c2", [1, 0, 0]),
        ("", "lr1 lc- lr- lc1 lr1", "open r2c2", [3, 0, 0]),
        ("", "lc- lr- rc* rr* rc* rr* lc1 lr1", "flag r1c1, flag r1c1, open r2c2", [1, 0, 0]),
        ("", "lr1 lc. rc. rr. lr.", "open r2c2", [1, 0, 1]),
        ("", "lr1 rc1 rr1 rc1 lc1 rr1 lr1", "open r2c2", [1, 1, 1]),
        ("", "lr1 rc* lc1 lr1", "open r2c2, flag r1c1, chord r2c2", [1, 1, 1]),
        ("", "mc1 mr1 lr1 rc* rr* mc1 mr1", "open r2c2, flag r1c1, chord r2c2", [1, 1, 1]),
        ("", "lr1 rc* rr* sc1 lr1", "open r2c2, flag r1c1, chord r2c2", [1, 1, 1]),
        ("SuperClick: On", "lr1 rc* rr* lc1 lr1", "open r2c2, flag r1c1, chord r2c2", [1, 1, 1]),
        ("Marks: On", "rc* rr* rc* rr* rc* rr*", "flag r1c1, question r1c1, question r1c1", [0, 0, 0]),
        ("", "lr1 mt- rc. rr. rc. rr. lc. lr.", "open r2c2, flag r1c2, question r1c2, open r1c2", [2, 2, 0]),
        ("", "lr1 lc* lr* lc. lr.", "open r2c2, open r1c1", [2, 0, 0]),
    ] {
        let line = |event: &str| {
            let (_, place) = places.iter().find(|(symbol, _)| event.ends_with(*symbol)).unwrap();
            format!("0 {} {place}\n", &event[..2])
        };
        let game = game(&write::rawvf_of(settings, &events.split(' ').map(line).collect::<String>()), None);
        let played: Vec<_> = moves(&game).into_iter().map(|(click, _)| click).collect();
        assert_eq!((&*played.join(", "), game.clicks), (expected, Some(Clicks { left, right, double })), "{events}");
    }
}

#[test]
fn a_name_is_decoded_and_stays_one_line_of_text() {
    for (bytes, name) in [
        (&b"\xcd\xf5\xbc\xce"[..], Some("王嘉")),
        (b"M\xfcller", Some("Müller")),
        ("Zoë".as_bytes(), Some("Zoë")),
        ("a\x1b[2J\n\u{202e}b".as_bytes(), Some("a[2Jb")),
        (b"  ", None),
    ] {
        assert_eq!(game(&write::avf(bytes), None).player.as_deref(), name);
    }
}

#[test]
fn rawvf_is_read_as_an_editor_saves_it() {
    let text = String::from_utf8(write::rawvf()).unwrap();
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, text.replace('.', ",").replace("RawVF", "").into()] {
        assert_is_the_game(&game(&bytes, None));
    }
}

#[test]
fn a_saved_replay_counts_from_its_first_open_and_stops_at_its_end() {
    let saved = r#"{"version":1,"layout":["*....",".....","....*"],"moves":[{"move":"open r2c2","ms":500},
        {"move":"flag r1c1","ms":700},{"move":"chord r2c2","ms":1920},{"move":"open r3c5","ms":3000}]}"#;
    let games = read(format!("{saved}\n{saved}\n").as_bytes(), Some("json")).unwrap().unwrap();
    assert_eq!(games.iter().map(|game| game.form).collect::<Vec<_>>(), ["replay"; 2]);
    games.iter().for_each(assert_is_the_game);
    let error = read(&saved.as_bytes()[..130], None).unwrap().unwrap_err();
    assert!(error.to_string().starts_with("The saved game is damaged"), "{error}");
    assert_eq!(error.details.place.unwrap().line, 2);
}

#[test]
fn a_link_gives_its_game() {
    let game = game(b"5x3:1,1,u8002", None);
    assert_eq!((game.form, game.seconds, game.clicks), ("tatham-id", None, None));
    assert_eq!((game.replay.layout().to_string(), game.replay.moves().len()), (write::LAYOUT.to_owned(), 1));
    assert_eq!(message(b"5x3:u8002", "txt"), "The Tatham game ID has mines but no clicks.");
}

#[test]
fn boards_and_logs_are_no_recordings() {
    let utf16: Vec<u8> = "\u{feff}1@.\n1..\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
    let log = br#"{"layout":["*.."],"first":{"row":0,"col":2},"game":0,"won":true,"guesses":[]}"#;
    let mbf = [8, 8, 0, 1, 2, 2];
    for bytes in [&b""[..], b"Width: 3\nBoard:\n1@.\n1..\n", b"5x3:1,1,u8002\n1..\n1..\n", &utf16, log, &mbf] {
        assert!(read(bytes, None).is_none(), "{}", bytes.escape_ascii());
    }
}

#[test]
fn an_evf_with_the_wrong_version_is_read_whole_and_a_stray_end_is_damage() {
    let mut stamped = write::evf(2, 0, &[]);
    let whole = game(&stamped, Some("evf"));
    stamped[0] = 0;
    assert_eq!(game(&stamped, Some("evf")), whole);
    for (version, end) in [(0, &[255][..]), (3, &[0]), (4, &[0, 0, 0])] {
        assert!(message(&write::evf(version, 0, end), "evf").contains("is damaged"), "{version}");
    }
}
