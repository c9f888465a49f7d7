//! Sorting, for wherever it is not most of the work.
//!
//! The standard library's is compiled anew for each use, which came to a twentieth of the page's download. These share
//! one copy. They are stable.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (place, other) in
            swaps(self.len(), &mut |one, other| compare(&self[one], &self[other])).into_iter().enumerate()
        {
            self.swap(place, other);
        }
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut from: Vec<usize> = (0..len).collect();
    from.sort_by(|&one, &other| compare(one, other));
    for place in 0..len {
        // An item in an earlier place has been swapped away.
        while from[place] < place {
            from[place] = from[from[place]];
        }
    }
    from
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Order;

    proptest! {
        #![proptest_config(crate::solve::brute::seeded(200))]

        #[test]
        fn it_sorts_as_the_standard_library_does(mut items: Vec<(u8, u8)>) {
            let mut sorted = items.clone();
            sorted.sort_by_key(|item| item.0 % 8);
            items.order_by_key(|item| item.0 % 8);
            prop_assert_eq!(items, sorted);
        }
    }
}
