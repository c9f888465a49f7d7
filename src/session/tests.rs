//! Games that are played and studied without a front end.

use std::time::Duration;

use super::{Play, PlayAction, Refusal, Rules, ScriptedGame, Study, StudyAction, Tutor, TutorAction};
use crate::game::Aid;
use crate::show::{Face, Theme};
use crate::{Cell, Deal, Engine, Level, Move, Replay, Start, State};

/// After the first click at r3c1, the top row is hidden above 1 1 2 1 1.
const WALL: &str = ".*.*.\n.....\n.....";

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Does something at a time, by way of the saved form, as the page does.
fn act(play: &mut Play, action: PlayAction, now: u64) -> Option<Refusal> {
    let saved = serde_json::to_string(&(&play, play.round.replay())).unwrap();
    let replay: Replay;
    (*play, replay) = serde_json::from_str(&saved).unwrap();
    play.round = replay.into();
    play.complete(&mut Engine::new(), action, seconds(now)).unwrap()
}

fn on_a_wall() -> Play {
    let mut play = Play::new(Rules::default(), 1, 0);
    act(&mut play, PlayAction::Load(WALL.parse().unwrap()), 100);
    play
}

fn click(col: usize) -> PlayAction {
    PlayAction::Click { cell: Cell::new(0, col) }
}

fn flag(col: usize) -> PlayAction {
    PlayAction::Flag { cell: Cell::new(0, col), questions: true, chords_a_number: false }
}

fn top_row(face: impl Fn(Cell) -> Face) -> String {
    (0..5).map(|col| Theme::default().symbol(face(Cell::new(0, col)))).collect()
}

#[test]
fn the_clock_runs_from_the_first_click_to_the_end_and_undo_does_not_wind_it_back() {
    let mut play = on_a_wall();
    act(&mut play, click(1), 105);
    assert_eq!((play.state(), play.time(seconds(200)), play.record, play.losses), (State::Lost, seconds(5), 1, 1));
    assert_eq!(act(&mut play, click(0), 200), Some(Refusal::GameHasEnded));
    act(&mut play, PlayAction::Undo, 200);
    assert_eq!((play.time(seconds(204)), play.record), (seconds(9), 2));
    assert_eq!(act(&mut play, PlayAction::Undo, 204), Some(Refusal::NothingToUndo));
    act(&mut play, PlayAction::Assist { goal: Default::default() }, 205);
    assert_eq!((play.state(), play.time(seconds(300)), play.wins, play.losses), (State::Won, seconds(10), 0, 1));

    let saved = serde_json::to_string(play.round.replay()).unwrap();
    let damaged = serde_json::from_str::<Replay>(&saved.replace("\"kept\":1", "\"kept\":99"));
    assert!(damaged.unwrap_err().to_string().contains("undo 1 does not fit"));
}

#[test]
fn a_resumed_game_keeps_its_clock_its_turns_and_its_hints() {
    let mut play = on_a_wall();
    act(&mut play, flag(0), 101);
    play.round.note([Aid::Odds]);
    act(&mut play, PlayAction::Assist { goal: Default::default() }, 102);
    let replay = play.round.replay().clone();
    act(&mut play, PlayAction::Resume { replay, ms: 60_000 }, 0);
    assert_eq!((play.time(seconds(7)), play.wins), (seconds(2), 1));
    act(&mut play, PlayAction::Undo, 0);
    assert_eq!(top_row(|cell| play.round.face(cell)), "F....");
    let replay = play.round.replay().clone();
    act(&mut play, PlayAction::Resume { replay, ms: 60_000 }, 0);
    assert!(play.time(seconds(7)) == seconds(67) && play.round.replay().hints().contains(&Aid::Odds));
}

#[test]
fn new_rules_wait_for_the_game_in_play_and_deal_at_the_first_click() {
    let (mut play, rules) = (on_a_wall(), Rules::default());
    act(&mut play, PlayAction::Choose { rules, level: Some(2), starts: false }, 0);
    assert_eq!((play.mines(), play.rules.level()), (2, Some(2)));
    act(&mut play, PlayAction::New, 0);
    act(&mut play, flag(9), 1);
    act(&mut play, flag(8), 2);
    act(&mut play, PlayAction::Undo, 3);
    assert_eq!((play.mines_left(), play.time(seconds(50))), (98, Duration::ZERO));
    assert_eq!(act(&mut play, click(30), 4), Some(Refusal::NoSuchCell { cell: Cell::new(0, 30) }));
    act(&mut play, click(0), 50);
    assert_eq!(play.round.replay().layout(), &Deal::level(Level::Expert, Start::Safe).layout(1, 0));
    assert_eq!(play.time(seconds(53)), seconds(3));
}

#[test]
fn a_flag_from_before_the_first_click_stays_unless_a_zero_proves_it_wrong() {
    let mut play = Play::new(Rules::default(), 1, 0);
    for action in
        [PlayAction::New, flag(1), flag(5), PlayAction::Dealt { layout: "....*.*".parse().unwrap(), by: None }]
    {
        act(&mut play, action, 0);
    }
    assert_eq!(play.round.game().visible().board().to_string(), "0001.F.\n");
    assert_eq!(act(&mut play, PlayAction::Undo, 0), Some(Refusal::NothingToUndo));
}

#[test]
fn a_study_steps_both_ways_and_finds_the_mistake() {
    let mut play = on_a_wall();
    act(&mut play, click(0), 101);
    act(&mut play, click(3), 102);
    let mut study = Study::new(Engine::new().review_replay(play.round.replay()).unwrap());
    assert_eq!(top_row(|cell| study.face(cell)), "1×.@.");
    let steps = [
        (StudyAction::Mistake, 2, "1...."),
        (StudyAction::Mistake, 2, "1...."),
        (StudyAction::Back, 1, "....."),
        (StudyAction::To(0), 0, "....."),
    ];
    for (action, place, row) in steps {
        study.apply(action).unwrap();
        assert_eq!((study.place, &*top_row(|cell| study.seen(cell))), (place, row));
    }
    assert_eq!(study.apply(StudyAction::Back), Err(Refusal::AtTheFirstClick));
    study.apply(StudyAction::Ending).unwrap();
    assert_eq!(study.target(StudyAction::Forward), Ok(0));
}

#[test]
fn a_late_answer_is_dropped() {
    let mut tutor = Tutor::new(on_a_wall(), false);
    tutor.apply(TutorAction::Play(PlayAction::Assist { goal: Default::default() }), seconds(101)).unwrap();
    let task = tutor.take_task().unwrap();
    tutor.apply(TutorAction::Play(flag(0)), seconds(102)).unwrap();
    tutor.receive(task.run(&mut Engine::new()), seconds(103)).unwrap();
    assert_eq!(top_row(|cell| tutor.face(cell)), "F....");
}

#[test]
fn a_script_makes_just_its_own_moves_and_without_times() {
    let deal = Deal::level(Level::Beginner, Start::Safe);
    let mut game = ScriptedGame::deal(deal, false, None, 5, 3).unwrap();
    game.play(Move::Open(Cell::new(0, 0))).unwrap();
    assert!(game.play(Move::Open(Cell::new(9, 0))).is_err() && game.replay().layout() == &deal.layout(5, 3));
    assert_eq!(game.replay().moves().collect::<Vec<_>>(), [(Move::Open(Cell::new(0, 0)), None); 2]);
}

#[test]
fn skipping_the_routine_stops_where_thought_is_needed_and_is_undone_with_its_turn() {
    let mut rules = Rules::of(Deal::level(Level::Expert, Start::Opening), true, true);
    rules.skips_routine = true;
    let (mut play, engine) = (Play::new(rules, 1, 0), &mut Engine::new());
    play.complete(engine, PlayAction::New, seconds(0)).unwrap();
    while play.state() == State::Playing {
        let seen = play.round.game().visible();
        let answer = engine.answer(&crate::Request::new(seen.clone()).nudge(crate::NudgeLevel::Why)).unwrap();
        assert!(answer.steps().iter().any(|step| !step.is_routine()), "{seen}");
        let cell = answer.hint().safe_cells().next().unwrap();
        act(&mut play, PlayAction::Click { cell }, 1);
        act(&mut play, PlayAction::Undo, 1);
        assert_eq!(play.round.game().visible(), seen);
        act(&mut play, PlayAction::Click { cell }, 1);
    }
    assert!(play.state() == State::Won && play.turns > 0);
}

#[test]
fn playing_on_from_a_click_is_another_game_and_a_helped_one() {
    let mut play = on_a_wall();
    act(&mut play, click(0), 101);
    act(&mut play, click(1), 105);
    let replay = play.round.replay().clone();
    act(&mut play, PlayAction::Rewind { replay, moves: 2 }, 200);
    assert_eq!((top_row(|cell| play.round.face(cell)), play.time(seconds(202))), ("1....".into(), seconds(3)));
    assert!(play.record == 2 && play.round.replay().is_assisted());
}
