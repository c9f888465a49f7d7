//! Verdicts on small games whose numbers can be checked by hand.

use super::verdict::{Caveat, Doubt, Verdict};
use super::{Cause, Logic};
use crate::explain::Pattern;
use crate::{Cell, Engine, ErrorKind, Grade, Replay, Request, Review, State};

fn lost(board: &str) -> Review {
    Engine::new().review(board.as_bytes()).unwrap().remove(0)
}

fn played(layout: &str, moves: &[&str]) -> Review {
    let mut replay = Replay::new(layout.parse().unwrap());
    moves.iter().for_each(|action| replay.push(action.parse().unwrap(), None).unwrap());
    Engine::new().review_replay(&replay).unwrap()
}

#[test]
fn a_lost_board_gets_the_grade_of_its_fatal_click() {
    let cases = [
        (".@.*.\n.121.\n", Grade::CertainMine, 1.0, "r1c2 was certainly a mine"),
        ("!@!*.\n.121.\n", Grade::CertainMine, 1.0, "r1c1 was safe. You had wrongly flagged r1c1"),
        ("@.\n11\n00\n", Grade::FiftyFifty, 0.5, "50/50 with r1c2"),
        ("@....\n.....\n.*.*.\n11211\n", Grade::NeedlessGuess, 0.1, "did not have to guess"),
        ("1@..\n....\n....\n...*\n", Grade::PoorGuess, 1.0 / 3.0, "a better guess"),
        ("1*..\n....\n....\n...@\n", Grade::GoodGuess, 1.0 / 12.0, "not your fault"),
        ("@.\n.*\n", Grade::First, 0.0, "first click"),
    ];
    for (board, grade, risk, words) in cases {
        let review = lost(board);
        let (click, verdict) = (&review.clicks[0], review.verdict().unwrap());
        assert!(click.grade == grade && (click.mine_probability - risk).abs() < 1e-12, "{board}: {click:?}");
        assert!(verdict.contains(words), "{board}: {verdict}");
        assert!(click.best.is_some() || !grade.is_mistake(), "{board}");
    }
}

#[test]
fn only_shown_mines_that_account_for_every_number_give_the_total() {
    assert_eq!(lost("1*..\n.!..\n..F@\n").position.mines(), Some(3));
    assert_eq!(lost("1*..\n.!..\n..F@\n").position.board().to_string(), "1...\n.F..\n..F.\n");
    assert_eq!(lost("2*..\n....\n...@\n").position.mines(), None);
    assert_eq!(lost("1@..\n....\n....\n").position.mines(), None);
}

#[test]
fn blame_that_rests_on_the_shown_mines_says_so_and_too_low_a_total_is_refused() {
    let says_so = |board: &str| lost(board).verdict().unwrap().contains("the 2 mines on show");
    assert!(says_so("1@...\n.....\n...1*\n") && says_so("1*..\n....\n....\n...@\n"));
    assert!(!says_so("mines: 2\n1@...\n.....\n...1*\n") && !says_so(".@.*.\n.121.\n"));
    let error = Engine::new().review(b"mines: 2\n1@..\n....\n*.**\n").unwrap_err();
    assert!(error.to_string().contains("shows 4 mines, but the total is 2"), "{error}");
}

#[test]
fn a_loss_that_is_only_told_says_what_it_can() {
    let review = lost(".....\n.121.\nGame over\n");
    assert_eq!(review.ruling().unwrap().caveats, [Caveat::MarkTheHit]);
    let from_a_picture = Review { read_as: "screenshot", ..lost(".....\n.121.\nGame over\n") };
    assert!(!from_a_picture.verdict().unwrap().contains('@'));
    assert!(review.fatal.is_none() && review.clicks.is_empty());
    assert!(review.verdict().unwrap().contains("did not have to guess"));
}

#[test]
fn a_lone_hit_is_a_loss_on_a_board_with_nothing_else_hidden() {
    assert_eq!(lost("cropped: bottom,right\n@1\n12\n").fatal, Some(Cell::new(0, 0)));
    assert_eq!(lost("@2\nF2\n").clicks[0].grade, Grade::CertainMine);
    // With a mine at r1c1, the 3 has room for only one more.
    let error = Engine::new().review(b"cropped: bottom,right\n@1\n13\n").unwrap_err();
    assert!(error.is(super::ReviewFault::HitDoesNotFit { hit: Cell::new(0, 0) }), "{error}");
}

#[test]
fn the_library_names_no_setting() {
    let review = lost("1@..\n....\n....\n");
    assert_eq!(review.ruling().unwrap().doubt, Some(Doubt::RisksWithoutTotal));
    let error = Engine::new().review(b"mines: 2\n1@..\n....\n*.**\n").unwrap_err();
    for text in [review.to_json(), review.to_string(), error.to_json()] {
        assert!(!text.contains('`') && !text.contains("--"), "{text}");
    }
}

#[test]
fn only_a_needless_guess_that_came_through_is_lucky() {
    let last = |cell: &str| {
        played(
            "*....\n.....\n.*.*.\n.....",
            &["open r4c3", "open r4c2", "open r4c1", "open r4c4", "open r4c5", "open r3c3", cell],
        )
    };
    let (lucky, unlucky) = (last("open r1c2"), last("open r1c1"));
    assert!(matches!(unlucky.clicks[6].ruling().verdict, Verdict::NeedlessGuess { .. }), "{unlucky}");
    assert!(matches!(lucky.clicks[6].ruling().verdict, Verdict::LuckyGuess { is_next_door: true, .. }), "{lucky}");
}

#[test]
fn a_hint_on_a_lost_board_is_an_error_with_the_verdict() {
    let error = Engine::new().answer(&Request::text("@.\n11\n00\n")).unwrap_err();
    assert!(error.kind() == ErrorKind::GameOver && error.to_string().contains("not your fault"), "{error}");
}

#[test]
fn a_chord_on_a_wrong_flag_has_the_risk_of_all_its_cells_and_names_the_flag() {
    let review = played("*...\n....\n....\n...*", &["open r2c2", "flag r1c2", "chord r2c2"]);
    assert_eq!((review.result, review.fatal), (State::Lost, Some(Cell::new(0, 0))));
    let click = &review.clicks[1];
    assert!((click.mine_probability - 0.875).abs() < 1e-12 && click.grade == Grade::PoorGuess, "{click:?}");
    assert!(review.verdict().unwrap().contains("Your flag at r1c2 was wrong"));
    assert_eq!(review.position.board().to_string(), ".F..\n.1..\n....\n....\n");
}

#[test]
fn a_fifty_fifty_is_no_mistake_while_safe_cells_remain() {
    let early = played("*.*..\n..***\n.....\n.....", &["open r4c1", "open r1c2"]);
    let click = &early.clicks[1];
    assert!(click.safe_cell_existed && click.grade == Grade::FiftyFifty && click.win_lost == Some(0.0), "{click:?}");
}

#[test]
fn a_line_of_a_log_is_played_back() {
    let line =
        r#"{"layout":["*.","..",".."],"first":{"row":2,"col":0},"game":0,"won":false,"guesses":[{"row":0,"col":0}]}"#;
    let review = lost(line);
    assert_eq!(review.clicks.iter().map(|click| click.grade).collect::<Vec<_>>(), [Grade::First, Grade::FiftyFifty]);
    assert_eq!(
        Engine::new().review(line.replace("false", "true").as_bytes()).unwrap_err().kind(),
        ErrorKind::Unreadable
    );
}

#[test]
fn twins_that_may_both_be_clear_are_no_fifty_fifty() {
    let board = "mines: 6\n.....\n1234.\n001..\n11222\n1.100\n";
    let answer = Engine::new().answer(&Request::text(board)).unwrap();
    assert!(!answer.fifty_fifties().concat().contains(&Cell::new(0, 4)), "{:?}", answer.fifty_fifties());
    let click = lost(&board.replace(".....", "....@")).clicks.remove(0);
    assert!((click.mine_probability - 1.0 / 3.0).abs() < 1e-9 && click.grade != Grade::FiftyFifty, "{click:?}");
}

#[test]
fn an_inferred_total_is_called_so_and_no_counter_is_cited() {
    let review = lost("...\n@..\n.1.\nmines: 1\n");
    assert!(!review.total_is_inferred && review.verdict().unwrap().contains("The board has 1 mine."));
    let review = lost("1@...\n.....\n...1*\n");
    assert!(review.to_json().contains(r#""mines_inferred":true"#));
    assert!(review.to_string().contains("2 mines showing") && !review.to_string().contains("counter"), "{review}");
}

#[test]
fn no_verdict_rests_on_a_part_that_is_not_shown() {
    let partly = |board: &str, change: fn(&mut crate::board::Observation)| {
        let mut reading = crate::read::Input::identify(board.as_bytes(), None).reading(&Default::default()).unwrap();
        change(&mut reading.seen);
        let loss = reading.loss.take().unwrap();
        Engine::new().review_loss(reading, &loss).unwrap()
    };
    for board in ["1@..\n....\n....\n...*\n", "1*..\n....\n....\n...@\n", "@.\n.*\n"] {
        let covered = partly(board, |seen| seen.unseen = vec![Cell::new(1, 0)]);
        let cut = partly(board, |seen| seen.cropped.bottom = true);
        for review in [covered, cut] {
            let verdict = review.verdict().unwrap();
            assert!(verdict.contains("cannot be told") && !verdict.contains("fault"), "{verdict}");
            assert!(review.position.mines().is_none() && review.layout.is_none() && !review.clicks[0].is_mistake());
        }
    }
    let unframed = partly("1@..\n....\n....\n...*\n", |seen| (seen.cropped.bottom, seen.may_be_whole) = (true, true));
    assert!(unframed.verdict().unwrap().contains("If this is the whole board: That was partly bad luck."));
    assert_eq!(partly("*@.\n221\n000\n", |seen| seen.cropped.top = true).clicks[0].grade, Grade::CertainMine);
}

#[test]
fn a_log_is_judged_without_a_total_that_the_player_lacked() {
    // With the total, the 1 makes the far cells safe. `key` is missing from older logs.
    let grade = |guesses: &str, key: &str| {
        let start = r#"{"layout":["*....",".....",".....","....."],"first":{"row":1,"col":1},"won":true,"#;
        let clicks = r#""clicks":[{"row":3,"col":4}]"#;
        lost(&format!(r#"{start}"guesses":[{guesses}],{clicks}{key}}}"#)).clicks[1].mine_probability > 0.0
    };
    let guess = r#"{"row":3,"col":4}"#;
    assert!(grade(guess, r#","knew_total":false"#) && grade(guess, ""));
    assert!(!grade("", r#","knew_total":true"#) && !grade("", ""));
}

#[test]
fn a_mine_that_tatham_saved_as_a_click_may_have_been_chorded() {
    let verdict = lost(include_str!("../../fixtures/losing-chord.sav")).verdict().unwrap();
    assert!(verdict.contains("Your flag at r1c2 was wrong, so a chord may have opened r1c1"), "{verdict}");
    let ours = played("*..**\n.....\n...**", &["open r3c1", "flag r1c2", "open r1c1"]);
    assert!(!ours.verdict().unwrap().contains("chord"));
}

#[test]
fn each_click_but_the_first_has_the_chance_of_winning_before_it() {
    let review = played("*.*..\n..***\n.....\n.....", &["open r4c1", "open r2c1", "open r1c2", "open r1c4"]);
    let mut chances = review.clicks.iter().map(|click| click.win_before);
    assert_eq!(chances.next(), Some(None));
    for (click, chance) in review.clicks[1..].iter().zip(chances) {
        let position = review.replay.as_ref().unwrap().game_after(click.place).visible();
        let listed = |count| Engine::new().answer(&Request::new(position.clone()).moves(count)).unwrap().moves()[0];
        assert!(chance.is_some() && listed(1).win_is_exact, "{click:?}");
        assert_eq!([listed(1).win_estimate, listed(5).win_estimate], [chance; 2]);
    }
}

/// A game whose moves are each made at this many milliseconds.
fn timed(layout: &str, moves: &[(&str, u64)]) -> Review {
    let mut replay = Replay::new(layout.parse().unwrap());
    for &(action, ms) in moves {
        replay.push(action.parse().unwrap(), Some(std::time::Duration::from_millis(ms))).unwrap();
    }
    Engine::new().review_replay(&replay).unwrap()
}

/// Opening its last row shows 1 1 2 1 1 under the first.
const WALL: &str = ".*.*.\n.....\n.....";

#[test]
fn a_pause_names_what_was_there_to_find() {
    let review = timed(WALL, &[("open r3c3", 0), ("open r1c3", 6000), ("open r1c1", 6400), ("open r1c5", 6800)]);
    let [pause] = review.pauses[..] else { panic!("{review}") };
    assert_eq!((pause.click, pause.seconds), (1, 6.0));
    assert!(matches!(pause.safe, Some((_, Logic::Pattern(Pattern::OneTwoOne | Pattern::OneOne)))), "{pause:?}");
    assert!(review.to_string().contains("6.0 s before move 2"), "{review}");
}

#[test]
fn a_quick_click_beside_a_plainly_safe_cell_is_a_slip_and_a_slow_one_is_not() {
    let cause = |ms: u64| {
        let moves = [("open r3c3", 0), ("open r1c3", 2000), ("open r1c1", 3000), ("open r1c4", 3000 + ms)];
        timed(WALL, &moves).clicks[3].cause()
    };
    assert_eq!([400, 4000].map(cause), [Some(Cause::Slip), Some(Cause::Missed(Logic::OneNumber))]);
}

#[test]
fn a_chord_on_a_wrong_flag_has_that_cause() {
    assert_eq!(played(WALL, &["open r3c3", "flag r1c1", "chord r2c1"]).clicks[1].cause(), Some(Cause::WrongFlag));
}

#[test]
fn blind_clicks_at_the_start_are_counted_apart() {
    let review = played("....*...\n......*.\n.*.*....\n........\n........", &["open r5c1", "open r1c1"]);
    assert_eq!((review.clicks[1].cause(), review.mistakes().count()), (Some(Cause::OpeningGamble), 0), "{review}");
    let name = crate::show::review::grade_name(&review.clicks[1]);
    assert_eq!(crate::words::Words::default().say(name), "an opening gamble");
}

#[test]
fn a_guess_that_had_to_be_made_anyway_is_no_mistake() {
    let review = played("..*.\n..*.\n..*.", &["open r3c4", "open r2c2", "open r3c1"]);
    let click = &review.clicks[2];
    assert_eq!((click.grade, click.win_lost, click.is_mistake()), (Grade::NeedlessGuess, Some(0.0), false), "{review}");
    assert!(click.remark().contains("cost nothing"));
}

#[test]
fn idle_clicks_unused_flags_and_missed_chords_are_counted() {
    let review = played("*..\n...\n...", &["open r2c2", "open r2c2", "flag r1c1"]);
    assert_eq!((review.stats.idle_clicks, review.stats.unused_flags), (Some(1), Some(1)));
    let chorded = played("*..\n...\n...", &["open r2c2", "flag r1c1", "chord r2c2"]);
    assert_eq!((chorded.stats.idle_clicks, chorded.stats.unused_flags), (Some(0), Some(0)));
    let ring = ["open r1c1", "flag r2c2", "open r1c2", "open r2c1"];
    let chords = played("...\n.*.\n...", &ring).waste.chords;
    assert_eq!(
        chords.iter().map(|chord| (chord.place, chord.number, chord.saved)).collect::<Vec<_>>(),
        [(2, Cell::new(0, 0), 1)]
    );
}
