//! Reads a board from text, however people and programs write it.
//!
//! A silent misread is the worst outcome. So instead of deciding step by step, the reader lists the ways in which the
//! text could be a board, gives each a cost for how unlikely it is, and takes the cheapest only if no different one
//! comes close. Every line is then either used or named as passed over.
//!
//! | Step | Module | Gives |
//! |---|---|---|
//! | 1 | `markup`, `lists` | Lines without the markup of chats and code. |
//! | 2 | `page`, `facts` | Facts, remarks, and blocks that could be grids. |
//! | 3 | `frame`, `edge`, `rulers`, `margins` | The ways to take rulers, rules and stray lines off a block. |
//! | 4 | `split` | The ways to cut its rows into cells. |
//! | 5 | `key`, `forms`, `survey` | The meanings that its symbols could have. |
//! | 6 | `choose` | The likeliest of all these, or a refusal. |
//! | 7 | `reading`, `sketch`, `part`, `total` | What the text leaves open: its sides, and its number of mines. |
//!
//! A reading is unlikely if it leaves numbers without enough unopened neighbours, makes many flags wrong, or has nothing
//! hidden. If a single cell is all that stands between two readings, it is reported as a likely typo. A short row is
//! padded only where trimmed blanks explain it, and an empty line between rows that have blank cells may be refused.
//!
//! `geometry` refuses boards that are no grids of squares.

mod choose;
mod dialect;
mod edge;
mod facts;
mod fault;
mod foreign;
mod forms;
mod frame;
mod framing;
mod geometry;
mod key;
mod line;
mod lists;
mod margins;
mod markup;
mod page;
mod part;
mod phrases;
mod reading;
mod rulers;
mod sketch;
mod split;
mod steps;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod total;

pub(crate) use dialect::Dialect;
pub(crate) use forms::{FORMS, Form};
pub(crate) use line::folded;
pub(super) use steps::{check_geometry, layout, read};

/// How unlikely a reading is. Costs add up, and a unit is very roughly a factor of three.
type Cost = i32;
/// A reading that costs this much more than another is no rival to it.
const SETTLED: Cost = 3;
