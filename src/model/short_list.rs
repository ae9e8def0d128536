//! Sorting without the standard library's sorts, each use of which adds kilobytes to the first
//! download, and may allocate.

use std::cmp::Ordering;

/// Stable sorts for lists that are short, or nearly in order.
pub trait ShortList<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> ShortList<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for mut place in 1..self.len() {
            while place > 0 && compare(&self[place - 1], &self[place]).is_gt() {
                self.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}

/// As `collect`, which for an ordered set or map would sort first.
pub fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

#[test]
fn equals_keep_their_order() {
    let mut list = [(2, 'a'), (1, 'b'), (2, 'c'), (0, 'd'), (1, 'e')];
    list.order_by_key(|it| it.0);
    assert_eq!(String::from_iter(list.map(|it| it.1)), "dbeac");
}
