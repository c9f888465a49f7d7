//! A grid of cells with row and column numbers.

use std::ops::Range;

use anstyle::Style;

use super::{Face, Theme};
use crate::board::{Cell, Size};

/// A rectangle of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    pub fn whole(size: Size) -> Self {
        Self { rows: 0..size.height(), cols: 0..size.width() }
    }

    /// As much of the board as fits in `width` by `height` cells, with `centre` near the middle.
    pub fn around(size: Size, centre: Cell, width: usize, height: usize) -> Self {
        let span = |centre: usize, length: usize, side: usize| {
            let start = centre.saturating_sub(length / 2).min(side.saturating_sub(length));
            start..side.min(start + length.max(1))
        };
        Self { rows: span(centre.row, height, size.height()), cols: span(centre.col, width, size.width()) }
    }

    /// The smallest window with these cells and `margin` more on each side.
    pub fn covering(size: Size, cells: &[Cell], margin: usize) -> Self {
        let span = |of: fn(&Cell) -> usize, side: usize| {
            let (least, most) = (cells.iter().map(of).min().unwrap_or(0), cells.iter().map(of).max().unwrap_or(0));
            least.saturating_sub(margin)..side.min(most + margin + 1)
        };
        Self { rows: span(|cell| cell.row, size.height()), cols: span(|cell| cell.col, size.width()) }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }

    fn label_width(&self) -> usize {
        self.rows.end.to_string().len().max(2)
    }

    /// Two characters a cell. Column numbers are written downwards, a digit a line.
    pub fn faces(&self, theme: Theme, face: impl Fn(Cell) -> Face) -> String {
        self.pointed(theme, |cell| (face(cell), false))
    }

    /// [`Window::faces`], with the cells that `look` picks in reverse video, or without colour after a `>`.
    pub fn pointed(&self, theme: Theme, look: impl Fn(Cell) -> (Face, bool)) -> String {
        let mut out = String::new();
        for power in (0..=self.cols.end.ilog10()).rev().map(|digit| 10usize.pow(digit)) {
            let digit =
                |col: usize| if col + 1 < power { "  ".to_owned() } else { format!(" {}", (col + 1) / power % 10) };
            self.ruler(&mut out, theme, digit);
        }
        self.body(&mut out, theme, |out, cell| {
            let (face, picked) = look(cell);
            out.push(if picked && !theme.color { '>' } else { ' ' });
            theme.write(out, if picked { Theme::style(face).invert() } else { Theme::style(face) }, theme.symbol(face));
        });
        out
    }

    /// Four characters a cell, which `draw` writes.
    pub fn wide(&self, theme: Theme, draw: impl Fn(&mut String, Cell)) -> String {
        let mut out = String::new();
        self.ruler(&mut out, theme, |col| format!("{:>3} ", col + 1));
        self.body(&mut out, theme, draw);
        out
    }

    /// Each cell's text in the middle of `width` characters, with a space between.
    pub fn padded(&self, theme: Theme, width: usize, look: impl Fn(Cell) -> (String, Style)) -> String {
        let mut out = String::new();
        self.ruler(&mut out, theme, |col| format!(" {:^width$}", col + 1));
        self.body(&mut out, theme, |out, cell| {
            let (text, style) = look(cell);
            out.push(' ');
            theme.write(out, style, format_args!("{text:^width$}"));
        });
        out
    }

    /// [`Window::wide`], with brackets around the cells that `bracketed` gives a pair for.
    pub fn bracketed(&self, theme: Theme, look: impl Fn(Cell) -> (Face, Option<([char; 2], Style)>)) -> String {
        self.wide(theme, |out, cell| {
            let (face, brackets) = look(cell);
            let ([left, right], style) = brackets.unwrap_or(([' '; 2], Theme::style(face)));
            out.push(' ');
            theme.write(out, style, format_args!("{left}{}{right}", theme.symbol(face)));
        })
    }

    fn ruler(&self, out: &mut String, theme: Theme, label: impl Fn(usize) -> String) {
        let line = " ".repeat(self.label_width() + 1) + &self.cols.clone().map(label).collect::<String>();
        theme.write(out, Theme::FAINT, line.trim_end());
        out.push('\n');
    }

    fn body(&self, out: &mut String, theme: Theme, draw: impl Fn(&mut String, Cell)) {
        let width = self.label_width();
        for row in self.rows.clone() {
            theme.write(out, Theme::FAINT, format_args!("{:>width$} ", row + 1));
            self.cols.clone().for_each(|col| draw(out, Cell::new(row, col)));
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
        }
    }
}
