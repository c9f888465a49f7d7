//! What each cell of a grid is.
//!
//! [`verdict`] takes the steps. It weighs the cells' [`grounds`], with what their [`regions`] tell, and sorts the glyphs
//! into look-alike [`groups`]. That makes a [`scene`]. A [`lost`] game is settled by the mines that it shows, and any
//! other by leaving out its [`doubts`].

mod doubts;
pub(crate) mod grounds;
mod groups;
mod lost;
mod regions;
mod scene;
mod verdict;

pub(crate) use self::scene::Losing;
pub(super) use self::scene::SeenBoard;
pub(super) use self::verdict::{may_be_a_board, read};
