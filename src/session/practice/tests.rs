//! Weeks of practice, by a clock that the tests turn.

use super::{Origin, Plan, Practice, PracticeAction, Stage};
use crate::board::{Cell, Tile};
use crate::coach::practice::{Attempt, Chapter, Clock, Puzzle, Schedule, Skill, Topic};
use crate::coach::source;
use crate::engine::Engine;
use crate::explain::Pattern;

/// A 1-1 was there to find, and the player opened its mine.
const LOST: &str =
    r#"{"version":1,"layout":[".*.*.",".....","....."],"moves":[{"move":"open r3c3"},{"move":"open r1c2"}]}"#;
/// As the first release with practice wrote it.
const FIRST_VERSION: &str = r#"{"practice":1,"ms":1735732800000,"day":20089,"board":[".....",".121."],"mines":2,"topic":"1-2-1","own":false,"outcome":"missed","took_ms":4000}"#;

struct Player {
    engine: Engine,
    lines: Vec<String>,
    now: Clock,
    session: Practice,
}

impl Player {
    fn new() -> Self {
        let (now, session) = (Clock { ms: 0, offset_minutes: 540 }, Practice::new(Plan::Mixed, 1, &[]));
        Self { engine: Engine::new(), lines: Vec::new(), now, session }
    }

    /// Starts a session at an hour of local time, on a day counted from the first of 2025.
    fn visit(&mut self, plan: Plan, day: i64, hour: i64, games: &[&str]) {
        self.now.ms = ((20_089 + day) * 24 + hour - 9) * 3_600_000;
        let attempts = Attempt::read_all(&self.lines).0;
        let games = games.iter().flat_map(|game| source::games(game.as_bytes(), None).unwrap().map(Result::unwrap));
        self.session = Practice::new(plan, day as u64, &attempts);
        self.session.add_due(&Schedule::of(&attempts), self.now);
        self.session.add_mistakes(&mut self.engine, games, &Schedule::of(&attempts), usize::MAX);
        self.act(PracticeAction::Next);
    }

    /// It goes by way of the saved form, as the page does.
    fn act(&mut self, action: PracticeAction) {
        self.now.ms += 2000;
        self.session = serde_json::from_str(&serde_json::to_string(&self.session).unwrap()).unwrap();
        self.lines.extend(self.session.apply(&mut self.engine, action, self.now).unwrap().map(|made| made.to_line()));
    }

    fn posed(&self) -> (Puzzle, Origin, Stage) {
        let posed = self.session.posed.as_ref().unwrap();
        (posed.puzzle.clone(), posed.origin, posed.stage)
    }

    fn choices(&mut self, are_right: bool) -> Vec<Cell> {
        let puzzle = self.posed().0;
        let answers = self.engine.answers(&puzzle).unwrap();
        let hidden = puzzle.board.size().cells().filter(|&cell| puzzle.board[cell] == Tile::Hidden);
        hidden.filter(|cell| answers.contains(cell) == are_right).collect()
    }

    fn pick(&mut self, is_right: bool) {
        let cell = *self.choices(is_right).last().unwrap();
        self.act(PracticeAction::Pick { cell });
    }
}

#[test]
fn a_mistake_returns_the_next_day_and_then_ever_more_rarely_in_other_forms() {
    let mut player = Player::new();
    player.visit(Plan::Mixed, 0, 22, &[LOST]);
    let (first, origin, _) = player.posed();
    assert_eq!((origin, first.topic), (Origin::OwnGame, Topic::Named(Pattern::OneOne)));
    player.pick(false);
    player.visit(Plan::Mixed, 0, 26, &[LOST]);
    assert_eq!(player.posed().1, Origin::Fresh, "two in the morning is the same day");

    let (mut days, mut sizes) = (Vec::new(), Vec::new());
    for day in 1..120 {
        player.visit(Plan::Mixed, day, 8, &[LOST]);
        let (puzzle, origin, _) = player.posed();
        if origin != Origin::Fresh {
            assert!(puzzle != first && puzzle.topic == first.topic && origin == Origin::Due(days.len() + 1));
            days.push(day);
            sizes.push(puzzle.board.size().area());
            player.pick(true);
        }
    }
    let gaps: Vec<i64> = days.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(days[0] == 1 && gaps.len() >= 3 && gaps.is_sorted_by(|one, next| one < next), "{days:?}");
    assert_eq!(sizes[..2], [15, 81], "it is turned, and then swapped for another");

    player.visit(Plan::Mixed, 400, 8, &[]);
    player.pick(false);
    let due = |day: u16| Schedule::of(&Attempt::read_all(&player.lines).0).due(20_089 + day).len();
    assert_eq!([400, 414].map(due), [0, 1], "a lapse brings it back soon");
}

#[test]
fn wrong_picks_get_a_layout_and_then_a_nudge_and_then_the_proof() {
    let mut player = Player::new();
    player.visit(Plan::Only(Topic::Named(Pattern::OneOne)), 0, 8, &[]);
    let (puzzle, wrong) = (player.posed().0, player.choices(false));
    let solution = player.engine.solution(&puzzle).unwrap();
    let wrong: Vec<Cell> = wrong
        .into_iter()
        .filter(|&cell| solution.open_odds(cell).is_some() && puzzle.board.touches_a_clue(cell))
        .collect();
    for (&cell, stage) in [wrong[0], wrong[0], wrong[1], wrong[2]].iter().zip([0, 0, 1, 2]) {
        player.act(PracticeAction::Pick { cell });
        let feedback = player.session.feedback(&mut player.engine).unwrap();
        assert_eq!(
            (player.posed().2 as usize, feedback.reasons.is_some(), feedback.marks.is_empty()),
            (stage, stage > 0, stage < 2)
        );
        assert_eq!(feedback.supposed.contains(&cell), stage == 0);
        for number in puzzle.board.size().neighbours(cell).filter(|&near| stage == 0 && puzzle.board[near].is_open()) {
            let is_mine = |&near: &Cell| puzzle.board[near] == Tile::Flag || feedback.supposed.contains(&near);
            assert_eq!(
                Tile::Clue(puzzle.board.size().neighbours(number).filter(is_mine).count() as u8),
                puzzle.board[number]
            );
        }
    }
    assert_eq!((player.lines.len(), player.session.tried, player.session.right), (1, 1, 0));
}

#[test]
fn the_level_follows_the_player_from_one_session_to_the_next() {
    let mut player = Player::new();
    let mut kinds_met = |day: i64, is_right: bool| {
        player.visit(Plan::Mixed, day, 8, &[]);
        let ask = |_| {
            let kind = player.posed().0.topic.kind();
            player.pick(is_right);
            player.act(PracticeAction::Next);
            kind
        };
        (0..30).map(ask).collect::<Vec<Topic>>()
    };
    let rising = kinds_met(0, true);
    assert!(
        rising[..3] == [Topic::OneNumber; 3] && Topic::KINDS.iter().all(|kind| rising.contains(kind)),
        "{rising:?}"
    );
    let falling = kinds_met(1, false);
    assert!(falling[0] != Topic::OneNumber && falling[25..] == [Topic::OneNumber; 5], "{falling:?}");
    let skill = Skill::all(&Attempt::read_all(&player.lines).0)[0];
    assert_eq!((skill.kind, skill.right, skill.usual_seconds), (Topic::OneNumber, 3, Some(2.0)));
}

#[test]
fn the_course_goes_on_where_it_was_left() {
    let mut player = Player::new();
    for (day, chapter) in (0..).zip(&Chapter::ALL[..3]) {
        player.visit(Plan::Course, day, 8, &[LOST]);
        assert_eq!(player.posed(), (chapter.example(), Origin::Example, Stage::Shown));
        for _ in 0..Chapter::PUZZLES {
            player.act(PracticeAction::Next);
            assert_eq!(player.posed().0.topic, chapter.topic);
            player.pick(true);
        }
    }
}

#[test]
fn lines_are_merged_in_any_order_and_damaged_ones_are_counted() {
    let later =
        FIRST_VERSION.replace("1735732800000", "1735819200000").replace("20089", "20090").replace("missed", "right");
    let lines =
        [&later, FIRST_VERSION, &FIRST_VERSION[..40], &later, &FIRST_VERSION.replace(":1,", ":2,")].map(String::from);
    let (attempts, unread) = Attempt::read_all(&lines);
    assert_eq!(
        (attempts.iter().map(Attempt::to_line).collect::<Vec<_>>(), unread),
        (vec![FIRST_VERSION.into(), later], 2)
    );
    assert_eq!([20_090, 20_100].map(|day| Schedule::of(&attempts).due(day).len()), [0, 1]);
}
