//! Puzzles are what they say, and cuts keep their answers.

use super::{Chapter, Puzzle, Topic, needs};
use crate::board::{Cell, Tile};
use crate::explain::Difficulty;
use crate::solve::Analysis;
use crate::{Deal, Engine, Game, Level, Move, NudgeLevel, Replay, Request, Start, State};

fn safe_cells(engine: &mut Engine, puzzle: &Puzzle) -> Vec<Cell> {
    engine.answer(&Request::new(puzzle.position())).unwrap().hint().safe_cells().collect()
}

#[test]
fn each_new_puzzle_is_about_its_topic_and_keeps_its_answer_when_turned_or_linked() {
    let engine = &mut Engine::new();
    for topic in Topic::all() {
        let puzzle = engine.fresh_puzzle(topic, 1, 0).unwrap();
        let (answers, safe) = (engine.answers(&puzzle).unwrap(), safe_cells(engine, &puzzle));
        assert!(topic.covers(puzzle.topic) && !answers.is_empty(), "{puzzle:?}");
        assert_eq!(safe, if topic == Topic::Guess { Vec::new() } else { answers.clone() });
        let uncounted = Puzzle { mines: None, ..puzzle.clone() };
        assert_eq!(safe_cells(engine, &uncounted).is_empty(), [Topic::Counting, Topic::Guess].contains(&topic));
        assert_eq!(engine.linked_puzzle(&format!("https://example.org/{}", puzzle.link())).unwrap(), puzzle);
        for turn in 1..8 {
            let turned = puzzle.turned(turn);
            assert!(turned != puzzle && engine.answers(&turned).unwrap().len() == answers.len(), "{turned:?}");
        }
    }
    for link in ["#puzzle=", "#puzzle=xx-1", "#puzzle=xx-81", "#puzzle=xx-11m9", "#puzzle=00", "#puzzle=x1mm"] {
        assert!(engine.linked_puzzle(link).is_err(), "{link}");
    }
}

#[test]
fn each_example_of_the_course_shows_its_topic() {
    for chapter in Chapter::ALL {
        assert_eq!(Engine::new().puzzle_of(&chapter.example().position(), true), Some(chapter.example()));
    }
}

/// An expert game in which the player opens what one number shows, and then a mine.
fn careless_game(number: u64) -> Replay {
    let layout = Deal::level(Level::Expert, Start::Opening).layout(3, number);
    let (mut replay, mut cells) = (Replay::new(layout.clone()), vec![layout.first()]);
    while !cells.is_empty() {
        cells.iter().for_each(|&cell| replay.push(Move::Open(cell), None).unwrap());
        let mut field = crate::solve::Field::new(&replay.game().visible());
        field.apply_single_clues().unwrap();
        cells = field.safe.iter().filter_map(|&site| field.grid().cell(site)).collect();
    }
    let seen = replay.game().visible();
    let mine = layout.mine_cells().filter(|&cell| seen.board().touches_a_clue(cell)).last().unwrap();
    replay.push(Move::Open(mine), None).unwrap();
    replay
}

#[test]
fn a_mistake_on_a_large_board_is_cut_down_with_its_answer() {
    let (engine, mut cuts, mut all) = (&mut Engine::new(), 0, 0);
    for number in 0..30 {
        let review = engine.review_replay(&careless_game(number)).unwrap();
        let Some(occasion) = review.lessons().find(|occasion| occasion.safe.is_some()) else { continue };
        let (puzzle, whole) = (engine.own_puzzle(&review, occasion).unwrap(), &review.position);
        let (size, answers) = (puzzle.board.size(), engine.answers(&puzzle).unwrap());
        let safe: Vec<Cell> = engine.answer(&Request::new(whole.clone())).unwrap().hint().safe_cells().collect();
        let lies_at = |corner: Cell| {
            let moved = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
            let agrees = |cell: Cell| {
                whole.board().size().contains(moved(cell))
                    && whole.board()[moved(cell)].is_open() == matches!(puzzle.board[cell], Tile::Clue(_))
                    && safe.contains(&moved(cell)) == answers.contains(&cell)
            };
            size.cells().all(agrees) && answers.iter().any(|&cell| Some(moved(cell)) == occasion.safe)
        };
        assert!(whole.board().size().cells().any(lies_at), "game {number}: {puzzle:?}");
        (cuts, all) = (cuts + usize::from(size.width() <= 11), all + 1);
    }
    assert!(all >= 15 && 10 * cuts >= 9 * all, "{cuts} of {all}");
}

#[test]
fn a_board_that_needs_a_kind_of_logic_brings_a_nudge_of_that_kind() {
    let (deal, engine) = (Deal::level(Level::Intermediate, Start::Opening), &mut Engine::new());
    for logic in [Difficulty::Pattern, Difficulty::Chain, Difficulty::Counting] {
        let layout = deal.layout_needing(Some(logic), 5, 0).unwrap();
        let (mut game, mut met) = (Game::begun(&layout), Vec::new());
        while game.state() == State::Playing {
            let answer = engine.answer(&Request::new(game.visible()).nudge(NudgeLevel::Why).verify(false)).unwrap();
            met.push(answer.nudge().unwrap().1.difficulty().expect("no guess is needed"));
            answer.steps().iter().flat_map(|step| &step.safe).for_each(|&cell| _ = game.open(cell));
        }
        assert!(met.contains(&logic) && game.state() == State::Won, "{logic:?}");
    }
    assert!(!needs(&"*....\n.....".parse().unwrap(), Difficulty::Chain, &mut Analysis::default()).0);
}
