//! Step 3: the ways in which a block of lines could be a grid with other things around it.
//!
//! A line at the block's edge is left out only with an excuse, such as being a rule, and each excuse has a cost.

use super::edge::Edge;
use super::fault::TextRemark;
use super::framing::Framing;
use super::line::Line;
use super::margins::{with_borders, without_affixes, without_bars, without_right_labels, without_rules};
use super::rulers::{self, Labels, Ruler};
use super::split::{self, Bounds, Span};
use super::table::no_board;
use super::{Cost, SETTLED};
use crate::board::Error;
use crate::read::fault::ReadFault;

/// The most lines that may stand at each edge of a grid. A run of equal lines counts as one.
const MAX_EDGE: usize = 7;

/// Every framing, or else what is wrong with the likeliest one.
pub(super) fn framings<'a>(block: &'a [Line<'a>]) -> Result<Vec<Framing<'a>>, Error> {
    let filled: Vec<usize> = (0..block.len()).filter(|&index| !block[index].is_blank()).collect();
    let edges = |order: &mut dyn Iterator<Item = usize>, is_top: bool| {
        let order: Vec<usize> = order.collect();
        let runs = order.chunk_by(|&one, &next| block[one].chars == block[next].chars).take(MAX_EDGE);
        runs.map(|run| Edge::new(block, run, is_top)).collect::<Vec<Edge<'a>>>()
    };
    let (top, bottom) = (edges(&mut filled.iter().copied(), true), edges(&mut filled.iter().rev().copied(), false));

    let (mut framings, mut fault) = (Vec::new(), None);
    for above in trims(&top) {
        for below in trims(&bottom) {
            let lines = |edges: &[Edge<'_>]| edges.iter().map(|edge| edge.lines.len()).sum::<usize>();
            if lines(above) + lines(below) >= filled.len() {
                continue;
            }
            let start = lines(above).checked_sub(1).map_or(0, |last| filled[last] + 1);
            let end = filled.get(filled.len() - lines(below)).copied().unwrap_or(block.len());
            let is_ruler = |edge: Option<&Edge<'_>>| edge.and_then(Edge::ruler).is_some_and(|ruler| ruler.is_certain);
            if (is_ruler(top.get(above.len())) || is_ruler(bottom.get(below.len())))
                && lines(above) + lines(below) + 1 < filled.len()
            {
                continue;
            }
            match frame(&block[start..end], above, below) {
                Ok(found) => framings.extend(found),
                Err(error) => {
                    // The fault is best seen once the rulers and rules are out of the way.
                    let rank = above.iter().chain(below).map(Edge::sureness).sum::<i32>();
                    fault = fault.filter(|(best, _)| *best >= rank).or(Some((rank, error)));
                }
            }
        }
    }
    // Under a ruler whose rows are faulty, blanks must not make that ruler a row.
    if fault.as_ref().is_some_and(|(rank, _)| *rank >= Edge::SURE) {
        framings.retain(|framing| framing.has_rulers() || framing.table.padding.is_none());
    }
    match fault {
        _ if !framings.is_empty() => Ok(framings),
        Some((_, error)) => Err(error),
        None => Err(no_board()),
    }
}

/// The runs of edges, from the outermost, that may be left out. Anything may stand above a ruler.
fn trims<'e, 'a>(edges: &'e [Edge<'a>]) -> impl Iterator<Item = &'e [Edge<'a>]> {
    (0..=edges.len()).map(|count| &edges[..count]).filter(|edges| {
        let ruler = edges.iter().rposition(|edge| edge.is_top && edge.ruler().is_some());
        edges[ruler.unwrap_or(0)..].iter().all(Edge::has_excuse)
    })
}

/// The framings of `lines`, which lie between the edges that were left out.
fn frame<'a>(lines: &'a [Line<'a>], above: &[Edge<'a>], below: &[Edge<'a>]) -> Result<Vec<Framing<'a>>, Error> {
    let ruler_at = above.iter().rposition(|edge| edge.ruler().is_some());
    let ruler =
        ruler_at.map(|at| &above[at]).or(below.iter().find(|edge| edge.ruler().is_some())).and_then(Edge::ruler);
    let lines = without_rules(lines);
    let written: Vec<&Line<'a>> = lines.iter().copied().filter(|line| line.is_written()).collect();
    let labels = rulers::labels(&written, ruler)?.filter(|labels| labels.is_certain || ruler.is_some());
    let is_small = |ruler: &Ruler| ruler.count.min(written.len()) < 3;
    let cost = match (ruler, &labels) {
        (None, _) => 0,
        (Some(ruler), _) if ruler.is_certain => 0,
        (_, None) => return Ok(Vec::new()),
        (_, Some(labels)) if labels.is_certain => 0,
        (Some(ruler), Some(labels)) if !is_small(ruler) || !ruler.has_corner && ruler.origin >= labels.ends[0] => {
            -SETTLED
        }
        (Some(ruler), _) if ruler.has_corner => return Ok(Vec::new()),
        _ => SETTLED,
    };
    let mut spans: Vec<Span<'a>> = match &labels {
        Some(labels) => {
            written.iter().zip(&labels.ends).map(|(line, &end)| Span { line, range: end..line.chars.len() }).collect()
        }
        None => lines.iter().map(|line| Span { line, range: 0..line.chars.len() }).collect(),
    };
    let mut bounds = Bounds { ruler, width: ruler.map(|ruler| ruler.count), left: labels.is_some(), right: false };
    let bare = without_affixes(&spans).filter(|_| labels.is_none());
    let mut layouts = vec![spans.clone()];
    if let Some(labels) = &labels
        && without_right_labels(&mut spans, labels)
    {
        layouts = if labels.is_certain && ruler.is_none() { vec![spans] } else { vec![spans, layouts.remove(0)] };
    }
    let (mut tables, mut fault) = (Vec::new(), no_board());
    for mut spans in layouts {
        (bounds.left, bounds.right) = without_bars(&mut spans, labels.is_some(), ruler.map(|ruler| ruler.count));
        for (extra, width) in widths(ruler, labels.as_ref()) {
            match split::split(&spans, Bounds { width, ..bounds }) {
                Ok(found) => tables.extend(
                    found.into_iter().flat_map(|(cost, table)| with_borders(cost + extra, table, ruler.is_some())),
                ),
                Err(error) if fault.is(ReadFault::NoBoard) => fault = error,
                Err(_) => {}
            }
        }
    }
    if let Some((extra, spans)) = bare {
        let found = split::split(&spans, Bounds { left: false, right: false, ..bounds }).unwrap_or_default();
        tables.extend(found.into_iter().map(|(cost, table)| (cost + extra, table, Some(TextRemark::BulletsDropped))));
    }
    if tables.is_empty() {
        return Err(fault);
    }
    let (has_ruler, has_labels) = (ruler.is_some(), labels.is_some());
    let framings = tables.into_iter().filter_map(|(extra, table, warning)| {
        let (facts, passed_over) = (Vec::new(), Vec::new());
        let mut framing = Framing { table, cost: cost + extra, has_ruler, has_labels, facts, passed_over, warning };
        Edge::excuse_all(above, below, ruler, labels.as_ref(), &mut framing).then_some(framing)
    });
    Ok(framings.collect())
}

/// The widths that a ruler allows. A 0 above the rows' labels is a corner if they count from 1, and else a column
/// whose indentation was lost.
fn widths(ruler: Option<&Ruler>, labels: Option<&Labels>) -> Vec<(Cost, Option<usize>)> {
    match ruler.zip(labels) {
        Some((ruler, labels)) if ruler.starts_at_zero && ruler.count > 3 && ruler.origin < labels.ends[0] => {
            let (whole, cornered) = (Some(ruler.count), Some(ruler.count - 1));
            if labels.names[0] == "1" {
                vec![(0, cornered), (SETTLED, whole)]
            } else {
                vec![(0, whole), (SETTLED, cornered)]
            }
        }
        _ => vec![(0, ruler.map(|ruler| ruler.count))],
    }
}
