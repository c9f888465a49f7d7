//! Writes "so many of these cells are mines" as clauses, which are all that a SAT solver reads.
//!
//! A clue is small enough to spell out. The total needs helper variables that add the cells up, in unary (a
//! totalizer) or in binary.

use varisat::{ExtendFormula, Lit};

/// Adds "exactly `count` of `cells` are mines", which holds only when `selector` does, if there is one.
///
/// A clue has at most eight cells, so the direct encoding will do: no `count + 1` of them are all mines, and
/// no `len - count + 1` are all clear.
pub(crate) fn exactly(formula: &mut impl ExtendFormula, cells: &[Lit], count: i32, selector: Option<Lit>) {
    let mut clause = [Lit::from_index(0, true); 9];
    let start = usize::from(selector.is_some());
    clause[0] = selector.map_or(clause[0], |selector| !selector);
    let len = cells.len() as i32;
    if !(0..=len).contains(&count) {
        return formula.add_clause(&clause[..start]);
    }
    for (size, clear) in [(count + 1, true), (len - count + 1, false)] {
        for subset in subsets(cells.len() as u32, size as u32) {
            for (literal, index) in clause[start..].iter_mut().zip(crate::solve::sites::bits(subset)) {
                *literal = cells[index] ^ clear;
            }
            formula.add_clause(&clause[..start + size as usize]);
        }
    }
}

/// How many clauses [`exactly`] adds.
pub(super) fn clauses_for(len: i32, count: i32) -> u64 {
    let choose = |k: i32| if k > len { 0 } else { (0..k).fold(1, |ways, i| ways * (len - i) / (i + 1)) };
    (choose(count + 1) + choose(len - count + 1)) as u64
}

/// The masks with `size` of the lowest `len` bits set, by Gosper's hack. `size` is at least 1.
pub(crate) fn subsets(len: u32, size: u32) -> impl Iterator<Item = u64> {
    let next = |&set: &u64| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> len == 0)
}

/// A totalizer: literal `i` of the result is true exactly when more than `i` cells are mines, for `i < limit`.
///
/// Each of `groups` is summed first, since the clues say a lot about a group's sum and little across groups.
pub(super) fn totalizer(formula: &mut impl ExtendFormula, groups: &[Vec<Lit>], limit: usize) -> Vec<Lit> {
    match groups {
        [] => Vec::new(),
        [cells] if cells.len() <= 1 => cells.clone(),
        [cells] => {
            let (left, right) = cells.split_at(cells.len() / 2);
            totalizer(formula, &[left.to_vec(), right.to_vec()], limit)
        }
        _ => {
            let (left, right) = groups.split_at(groups.len() / 2);
            let (left, right) = (totalizer(formula, left, limit), totalizer(formula, right, limit));
            merge(formula, &left, &right, limit)
        }
    }
}

/// The sum of two unary numbers, cut off after `limit` digits.
pub(super) fn merge(formula: &mut impl ExtendFormula, left: &[Lit], right: &[Lit], limit: usize) -> Vec<Lit> {
    let sum: Vec<Lit> = (0..limit.min(left.len() + right.len())).map(|_| formula.new_lit()).collect();
    let fewer_than = |unary: &[Lit], count: usize| count.checked_sub(1).map(|index| !unary[index]);
    let mut clause = Vec::with_capacity(3);
    for i in 0..=left.len() {
        for j in (0..=right.len()).take_while(|j| i + j <= sum.len()) {
            if i + j > 0 {
                clause.clear();
                clause.extend([fewer_than(left, i), fewer_than(right, j), Some(sum[i + j - 1])].into_iter().flatten());
                formula.add_clause(&clause);
            }
            if i + j < sum.len() {
                clause.clear();
                clause.extend([left.get(i).copied(), right.get(j).copied(), Some(!sum[i + j])].into_iter().flatten());
                formula.add_clause(&clause);
            }
        }
    }
    sum
}

/// Adds "exactly `count` of `cells` are mines" with binary adders: weak, but linear in size on any board.
pub(crate) fn binary_sum(formula: &mut impl ExtendFormula, cells: Vec<Lit>, count: usize) {
    let (mut column, mut rest) = (std::collections::VecDeque::from(cells), count);
    while let Some(first) = column.pop_front() {
        let (mut digit, mut carries) = (first, std::collections::VecDeque::new());
        while !column.is_empty() {
            let inputs: Vec<Lit> = [digit].into_iter().chain(column.drain(..column.len().min(2))).collect();
            let (sum, carry) = (formula.new_lit(), formula.new_lit());
            for pattern in 0..1u32 << inputs.len() {
                let differs = || inputs.iter().enumerate().map(|(bit, &input)| input ^ (pattern >> bit & 1 == 1));
                for (output, value) in [(sum, pattern.count_ones() & 1 == 1), (carry, pattern.count_ones() >= 2)] {
                    formula.add_clause(&differs().chain([output ^ !value]).collect::<Vec<Lit>>());
                }
            }
            carries.push_back(carry);
            column.push_back(sum);
            digit = column.pop_front().unwrap_or(sum);
        }
        formula.add_clause(&[digit ^ (rest & 1 == 0)]);
        (column, rest) = (carries, rest / 2);
    }
    if rest != 0 {
        formula.add_clause(&[]);
    }
}
