//! A result that stays on screen while the next is worked out.

use leptos::prelude::*;

/// The last whole result of a job whose partial reports have nothing to show, so that nothing
/// blinks while it runs.
pub struct Kept<T: Send + Sync + 'static>(Memo<Option<T>>);

impl<T: Send + Sync> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Kept<T> {}

impl<T: Clone + PartialEq + Send + Sync> Kept<T> {
    /// The outer `None` is a job with no report; the inner, one that is under way.
    pub fn new(latest: Signal<Option<Option<T>>>) -> Self {
        Self(Memo::new(move |before: Option<&Option<T>>| {
            latest.get()?.or_else(|| before?.clone())
        }))
    }

    pub fn map<R: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&T) -> R + Send + Sync + 'static,
    ) -> Signal<Option<R>> {
        Memo::new(move |_| self.0.read().as_ref().map(&read)).into()
    }
}
