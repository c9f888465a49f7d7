//! Reading the fields of a binary recording. Numbers are big-endian, and each error names its byte, counting from 0.

use std::fmt::Display;

use crate::board::{Cell, Error, Size};
use crate::game::Layout;
use crate::read::fault::{ReadFault, damage};

/// A place in a file.
#[derive(Clone)]
pub(super) struct Bytes<'a> {
    /// The file, up to the end of the section that is being read.
    all: &'a [u8],
    next: usize,
    /// Where the last field began.
    last: usize,
    /// What is being read, for errors.
    part: &'static str,
}

/// How a list of mines is written. Each mine takes two bytes.
#[derive(Clone, Copy)]
pub(super) enum Pairs {
    ColumnRow,
    ColumnRowFromOne,
    RowColumnFromOne,
}

impl<'a> Bytes<'a> {
    pub fn new(all: &'a [u8]) -> Self {
        Self { all, next: 0, last: 0, part: "the header" }
    }

    /// Names what comes next.
    pub fn enter(&mut self, part: &'static str) {
        self.part = part;
    }

    pub fn offset(&self) -> usize {
        self.next
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.all[self.next..]
    }

    /// An error in the last field.
    pub fn fault(&self, fault: impl Display) -> Error {
        damage(format!("at byte {}, {fault}", self.last))
    }

    /// The same for a field that breaks a rule of the game.
    pub fn blame(&self, error: Error) -> Error {
        Error::unreadable(ReadFault::AtByte { byte: self.last, detail: error.problem })
    }

    /// The error for running out of bytes.
    pub fn cut(&self) -> Error {
        damage(format!("it breaks off at byte {}, in {}", self.all.len(), self.part))
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        let field = self.rest().get(..count).ok_or_else(|| self.cut())?;
        (self.last, self.next) = (self.next, self.next + count);
        Ok(field)
    }

    /// Takes a section, to be read on its own.
    pub fn section(&mut self, part: &'static str, length: usize) -> Result<Self, Error> {
        self.enter(part);
        self.take(length)?;
        Ok(Self { all: &self.all[..self.next], next: self.last, last: self.last, part })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        self.take(N).map(|field| std::array::from_fn(|index| field[index]))
    }

    pub fn byte(&mut self) -> Result<u8, Error> {
        self.array().map(|[byte]| byte)
    }

    /// An unsigned number of at most four bytes.
    pub fn number(&mut self, width: usize) -> Result<usize, Error> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// The same, as a time or a pixel.
    pub fn amount(&mut self, width: usize) -> Result<i64, Error> {
        self.number(width).map(|number| number as i64)
    }

    /// A signed number of two bytes.
    pub fn signed(&mut self) -> Result<i64, Error> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    /// The bytes up to a 0.
    pub fn string(&mut self) -> Result<&'a [u8], Error> {
        let length = self.rest().iter().position(|&byte| byte == 0).ok_or_else(|| self.cut())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Bytes that follow their own length, which takes `width` bytes.
    pub fn counted(&mut self, width: usize) -> Result<&'a [u8], Error> {
        let length = self.number(width)?;
        self.take(length)
    }

    /// Checks the size that was just read.
    pub fn size(&self, width: u8, height: u8) -> Result<Size, Error> {
        Size::new(width.into(), height.into()).map_err(|error| self.blame(error))
    }

    /// Checks the pixels to a side of a cell, which were just read.
    pub fn square(&self, pixels: u8) -> Result<i64, Error> {
        if pixels == 0 { Err(self.fault("a cell is 0 pixels wide")) } else { Ok(pixels.into()) }
    }

    pub fn cell(&mut self, size: Size, pairs: Pairs) -> Result<Cell, Error> {
        let [first, second] = self.array()?.map(usize::from);
        let cell = match pairs {
            Pairs::ColumnRow => Cell::new(second, first),
            Pairs::ColumnRowFromOne => Cell::new(second.wrapping_sub(1), first.wrapping_sub(1)),
            Pairs::RowColumnFromOne => Cell::new(first.wrapping_sub(1), second.wrapping_sub(1)),
        };
        let outside = || self.fault(format!("a cell in {} is outside the {size} board", self.part));
        size.contains(cell).then_some(cell).ok_or_else(outside)
    }

    /// A list of mines.
    pub fn mines(&mut self, size: Size, count: usize, pairs: Pairs) -> Result<Layout, Error> {
        self.enter("the mines");
        let mut mines = vec![false; size.area()];
        for _ in 0..count {
            let cell = self.cell(size, pairs)?;
            if std::mem::replace(&mut mines[size.index(cell)], true) {
                return Err(self.fault(format!("the mine at {cell} is given twice")));
            }
        }
        Layout::from_mask(size, mines, None).map_err(|error| self.blame(error))
    }

    /// A width, a height, a number of mines and their list.
    pub fn layout(&mut self, pairs: Pairs) -> Result<Layout, Error> {
        let [width, height] = self.array()?;
        let (size, count) = (self.size(width, height)?, self.number(2)?);
        self.mines(size, count, pairs)
    }
}
