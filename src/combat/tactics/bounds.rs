//! `max` and `min` for numbers that are never NaN. Those of `f32` are library calls in wasm.

pub trait Bounds: PartialOrd + Sized {
    #[inline(always)]
    fn at_least(self, least: Self) -> Self {
        if self > least { self } else { least }
    }

    #[inline(always)]
    fn at_most(self, most: Self) -> Self {
        if self < most { self } else { most }
    }
}

impl<T: PartialOrd> Bounds for T {}
