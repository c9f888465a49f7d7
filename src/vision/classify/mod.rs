//! What a small part of a picture shows, taken by itself.
//!
//! A [`window`] of pixels goes to a [`network`], which gives the chance of each [`label`]. For a cell, a [`patch`]
//! holds those chances together with its colours and its [`figure`].

pub(crate) mod figure;
pub(crate) mod label;
pub(crate) mod network;
pub(super) mod patch;
pub(crate) mod window;
