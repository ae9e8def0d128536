//! A value that an input shows and changes, wherever it is kept.

use leptos::prelude::*;

pub struct Bound<T: Send + Sync + 'static> {
    pub value: Signal<T>,
    pub set: Callback<T>,
}

impl<T: Send + Sync> Clone for Bound<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Bound<T> {}

impl<T: Clone + PartialEq + Send + Sync> Bound<T> {
    pub fn new(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self {
            value: Memo::new(move |_| get()).into(),
            set: Callback::new(set),
        }
    }

    pub fn edit(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.set.run(value);
    }

    /// One part of the value.
    pub fn part<P: Clone + PartialEq + Send + Sync>(
        self,
        get: fn(&T) -> &P,
        get_mut: fn(&mut T) -> &mut P,
    ) -> Bound<P> {
        Bound::new(
            move || get(&self.value.read()).clone(),
            move |part| self.edit(|whole| *get_mut(whole) = part),
        )
    }
}

impl<T: Clone + Send + Sync> From<RwSignal<T>> for Bound<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self {
            value: signal.into(),
            set: Callback::new(move |value| signal.set(value)),
        }
    }
}

/// `bind!(settings.rules.score)`: a field of a signal or of another binding.
macro_rules! bind {
    ($whole:ident $(. $field:tt)+) => {
        $crate::parts::Bound::from($whole).part(|it| &it$(.$field)+, |it| &mut it$(.$field)+)
    };
}
pub(crate) use bind;
