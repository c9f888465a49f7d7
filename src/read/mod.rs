//! From the bytes that a user has to a position, a layout or a game.
//!
//! [`Input::identify`] decides once what the bytes are, and every use of them starts from that.
//! A silent misread is the worst outcome, so where two readings stand, the input is refused.

mod attempts;
mod decode;
mod fault;
pub(crate) mod flags;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod input;
pub(crate) mod json;
mod layouts;
mod links;
pub(crate) mod log;
mod loss;
mod picture;
pub(crate) mod plain;
mod reading;
pub(crate) mod recordings;
mod tables;
mod text;

pub(crate) use attempts::{attempts, without_attempts};
pub(crate) use fault::ReadFault;
pub use flags::Numbers;
pub(crate) use input::Input;
pub(crate) use loss::Loss;
#[cfg(all(test, feature = "vision"))]
pub(crate) use picture::picture;
pub(crate) use reading::Reading;
pub(crate) use text::{Dialect, Form};
pub(crate) use {
    decode::{MAX_TEXT, decode},
    input::LayoutLines,
    links::{is_link, mbf::starts_like_mbf},
    picture::{MAX_PICTURE, is_picture},
    text::{FORMS, folded},
};
