//! A [`file`] to a [`picture`], the [`projection`] between two views of it, and the ways in which colours are compared.

pub(super) mod file;
pub(crate) mod picture;
pub(crate) mod projection;
