//! From all the numbers of mines that a text has to one count, which is certain only if every reading agrees.

use super::facts::{Fact, is_status};
use super::fault::TextFault;
use super::forms::METASWEEPER;
use super::line::Line;
use super::page::Page;

use crate::board::{Count, Error, Level, Observation, Position};
use crate::solve::may_be_possible;

/// `facts` are in the order of their lines.
pub(super) fn settle(page: &Page<'_>, facts: &[(Fact, &Line<'_>)], seen: &Observation) -> Result<Option<Count>, Error> {
    let board = &seen.board;
    let has_status = page.form != Some(&METASWEEPER) && page.prose().any(|line| is_status(&line.text()));
    let (mut certain, mut either, mut likely) = (None::<Count>, None::<Vec<usize>>, None);
    for &(fact, line) in facts {
        let (count, mut totals) = match fact {
            Fact::Count(count @ Count::Likely(_)) => {
                likely = Some(count);
                continue;
            }
            Fact::Mines(number) if has_status => (None, vec![number, number + board.flags()]),
            Fact::Number(number) => (None, vec![number, number + board.flags()]),
            Fact::Mines(total) | Fact::Share(_, total) => (Some(Count::Total(total)), vec![total]),
            Fact::Count(count) => (Some(count), Vec::from_iter(count.total(board))),
            _ => continue,
        };
        // An unseen cell may hold a flag that the counter has taken off, so the numbers need not add up.
        if let Some(earlier) = either.filter(|earlier| *earlier != totals && seen.unseen.is_empty()) {
            totals.retain(|total| earlier.contains(total));
            if totals.is_empty() {
                return Err(line.refuse(TextFault::TotalsDisagree, 0));
            }
        }
        either = Some(totals);
        certain = certain.filter(|count| matches!(count, Count::Total(_))).or(count).or(certain);
    }
    let Some(mut totals) = either.filter(|_| certain.is_none()) else { return Ok(certain.or(likely)) };
    totals.dedup();
    let is_possible = |total: &usize| may_be_possible(&Position::new(board.clone()).with_mines(*total));
    let possible: Vec<usize> = totals.iter().copied().filter(|total| totals.len() == 1 || is_possible(total)).collect();
    let usual = Level::of_size(board.size()).map(Level::mines).filter(|usual| possible.contains(usual));
    Ok(Some(match possible[..] {
        [total] if seen.unseen.is_empty() => Count::Total(total),
        [.., counted] => Count::Likely(usual.unwrap_or(counted)),
        [] => Count::Likely(totals[0]),
    }))
}
