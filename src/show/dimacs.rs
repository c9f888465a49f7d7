//! A position's constraints as CNF, for any SAT solver.

use std::io::{self, Write};

use varisat::{ExtendFormula, Lit, Var};

use crate::board::{Flags, Position, Site, Tile};
use crate::solve::Field;
use crate::solve::sat::cnf;

/// Writes clauses as they come: a large board has too many to hold.
struct Stream<W> {
    out: W,
    variables: usize,
    clauses: u64,
    result: io::Result<()>,
}

impl<W: Write> ExtendFormula for Stream<W> {
    fn add_clause(&mut self, literals: &[Lit]) {
        self.clauses += 1;
        if self.result.is_ok() {
            let literals = literals.iter().try_for_each(|literal| write!(self.out, "{} ", literal.to_dimacs()));
            self.result = literals.and_then(|()| self.out.write_all(b"0\n"));
        }
    }

    fn new_var(&mut self) -> Var {
        self.variables += 1;
        Var::from_index(self.variables - 1)
    }
}

/// The first variables are the unopened cells in row order, and comments name them. Later ones add up the total.
pub(crate) fn write(position: &Position, mut out: impl Write) -> io::Result<()> {
    let field = Field::new(&position.clone().with_flags(Flags::Judge));
    let cells: Vec<Site> =
        (0..field.grid().len() as u32).map(Site).filter(|&site| field.state(site).is_unknown()).collect();
    writeln!(out, "c A {} Minesweeper board. A cell's variable is true if it is a mine.", position.board().size())?;
    for (number, &site) in (1..).zip(&cells) {
        match field.grid().cell(site) {
            Some(cell) => writeln!(out, "c var {number} {cell}")?,
            None => writeln!(out, "c var {number} beyond the crop")?,
        }
    }
    let dry_run = encode(position, &field, &cells, io::empty());
    writeln!(out, "p cnf {} {}", dry_run.variables, dry_run.clauses)?;
    encode(position, &field, &cells, out).result
}

fn encode<W: Write>(position: &Position, field: &Field, cells: &[Site], out: W) -> Stream<W> {
    let mut stream = Stream { out, variables: cells.len(), clauses: 0, result: Ok(()) };
    let is_mine = |site: Site| Lit::from_index(cells.partition_point(|&other| other < site), true);
    for (site, &tile) in field.grid().sites().zip(position.board().tiles()) {
        match tile {
            Tile::Clue(number) => {
                let around: Vec<Lit> = field.unknowns_around(site).map(is_mine).collect();
                cnf::exactly(&mut stream, &around, number.into(), None);
            }
            Tile::Flag if position.flags() == Flags::Trust => stream.add_clause(&[is_mine(site)]),
            _ => {}
        }
    }
    if let Some(total) = position.mines() {
        cnf::binary_sum(&mut stream, cells.iter().copied().map(is_mine).collect(), total);
    }
    stream
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::brute;

    proptest! {
        #![proptest_config(brute::seeded(300))]

        #[test]
        fn the_models_are_the_layouts(position in brute::positions()) {
            let (mut text, mut solver, mut models) = (Vec::new(), varisat::Solver::new(), Vec::new());
            write(&position, &mut text).unwrap();
            let cells = brute::unopened(&position).len();
            (0..cells).for_each(|_| _ = solver.new_var());
            solver.add_dimacs_cnf(&text[..]).unwrap();
            let mut layouts = brute::layouts(&position);
            prop_assume!(layouts.len() < 200);
            while solver.solve().unwrap() {
                let model: Vec<Lit> = solver.model().unwrap().into_iter().filter(|literal| literal.index() < cells).collect();
                models.push(model.iter().map(|literal| u32::from(literal.is_positive()) << literal.index()).sum::<u32>());
                solver.add_clause(&model.iter().map(|&literal| !literal).collect::<Vec<_>>());
            }
            models.sort_unstable();
            layouts.sort_unstable();
            prop_assert_eq!(models, layouts);
        }
    }
}
