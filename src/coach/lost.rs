//! The last click of a game, judged from the board that it left. No judgement rests on a part that is not shown.

use super::{Click, Grade, Review, ReviewFault, Stats};
use crate::board::{Advice, Board, Cell, Count, Error, ErrorKind, Position, Tile};
use crate::engine::Engine;
use crate::game::{Layout, Measures, Move, Replay, State};
use crate::read::{Loss, Reading};

impl Engine {
    pub(super) fn review_loss(&mut self, reading: Reading, loss: &Loss) -> Result<Review, Error> {
        let whole = reading.seen.may_be_whole.then(|| reading.seen.confirmed()).flatten();
        let whole = whole.map(|(seen, _)| Reading::of(seen, reading.form));
        let mut review = self.review_as_shown(reading, loss)?;
        if let Some(whole) = whole.filter(|_| review.is_undecided()) {
            review.if_whole = self.review_as_shown(whole, loss).ok().filter(|it| !it.is_undecided()).map(Box::new);
        }
        Ok(review)
    }

    fn review_as_shown(&mut self, mut reading: Reading, loss: &Loss) -> Result<Review, Error> {
        let (read_as, seen) = (reading.form, &mut reading.seen);
        let is_whole = !seen.cropped.any() && seen.unseen.is_empty();
        let all_mines = loss.all_mines.as_ref().filter(|_| is_whole);
        let shown_total = all_mines.map(Vec::len).filter(|_| !matches!(seen.count, Some(Count::Total(_))));
        let total_is_inferred = shown_total.is_some() && shown_total != seen.certain_total();
        seen.count = shown_total.map(Count::Total).or(seen.count);
        let (position, warnings) = reading.into_position()?;
        if let Some(total) = position.mines().filter(|&total| total < loss.shown) {
            return Err(Error::usage(ReviewFault::MoreMinesShown { shown: loss.shown, total }).help(Advice::CheckTotal));
        }
        let board = position.board();
        let mines = all_mines.filter(|mines| Some(mines.len()) == position.mines());
        let layout = mines.and_then(|mines| Layout::new(board.size(), mines.iter().copied(), None).ok());
        let measures = layout.clone().map(|layout| Measures::of(&Replay::new(layout)));
        let mut review = Review {
            fatal: loss.hit.filter(|&hit| !position.is_unseen(hit)),
            stats: measures.as_ref().map(Stats::of_board).unwrap_or_default(),
            layout,
            cautions: warnings,
            total_is_inferred,
            ..Review::new(read_as, State::Lost, position.clone())
        };
        match review.fatal {
            Some(hit) if is_whole && !board.has_begun() => {
                review.clicks.push(Click::without_risk(Move::Open(hit), Grade::First));
            }
            Some(hit) => review.clicks.push(self.judge_hit(&position, hit, &loss.wrong_flags)?),
            None => review.outlook = Some(Box::new(self.outlook(&position)?)),
        }
        if review.is_undecided() {
            // The part that is not shown may have held a safe cell, or made this the best guess.
            for click in &mut review.clicks {
                (click.grade, click.best, click.win_lost) = (Grade::GoodGuess, None, None);
            }
        }
        Ok(review)
    }

    fn judge_hit(&mut self, position: &Position, hit: Cell, wrong_flags: &[Cell]) -> Result<Click, Error> {
        let mut click = self.judge(position, Move::Open(hit), &[hit])?;
        let Some(moment) = &mut click.moment else {
            let error = Error::new(ErrorKind::Contradiction, ReviewFault::HitDoesNotFit { hit });
            return Err(error.on(position.clone(), vec![hit]));
        };
        moment.wrong_flags =
            wrong_flags.iter().copied().filter(|&flag| may_mislead(position.board(), flag, hit)).collect();
        moment.hit = Some(hit);
        Ok(click)
    }
}

/// Whether a chord on some number beside a wrong flag would have opened the mine that was hit.
pub(super) fn may_mislead(board: &Board, flag: Cell, hit: Cell) -> bool {
    let is_met = |number: Cell| board[number] == Tile::Clue(board.flags_around(number).count() as u8);
    board.size().neighbours(flag).any(|number| is_met(number) && number.distance(hit) == 1)
}

impl Review {
    /// Whether the verdict would rest on a part of the board that is not shown. A safe cell, a certain mine and a
    /// 50/50 hold whatever is there.
    pub(super) fn is_undecided(&self) -> bool {
        let is_open = match &self.outlook {
            Some(answer) => answer.hint.safe_cells().next().is_none(),
            None => self.clicks.last().is_some_and(|click| matches!(click.grade, Grade::GoodGuess | Grade::PoorGuess)),
        };
        is_open && !self.position.is_whole()
    }
}
