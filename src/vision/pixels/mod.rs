//! A [`file`] to a [`picture`], and the ways in which colours are compared.

pub(super) mod file;
pub(crate) mod picture;
