//! Where an area lies, and how many it holds.

use super::Stride;
use crate::plan::Id;
use crate::state::Battle;
use augury_model::{Area, Shape, Spacing, Term};

/// An emanation this wide fills the room.
const EVERYONE: i32 = 40;

#[derive(Clone, Copy)]
pub struct Placing {
    centre: i32,
    /// From its middle to its edge, in feet.
    pub reach: i32,
    /// How its user must move first.
    pub stride: Stride,
}

impl Placing {
    /// The same area, cast once its user has moved.
    pub fn after(self, stride: Stride) -> Self {
        Self { stride, ..self }
    }
}

/// How many creatures an area holds: the rule of thumb for play without a grid, and more in a
/// crowd.
pub fn capacity(area: &Area, spacing: Spacing, crowd: usize) -> usize {
    let feet = usize::from(area.feet);
    let usual = match area.shape {
        Shape::Emanation if i32::from(area.feet) >= EVERYONE => return crowd,
        Shape::Emanation => feet / 5 + 2,
        Shape::Sphere | Shape::Cube => feet.div_ceil(5).max(2),
        Shape::Cone => feet.div_ceil(10),
        Shape::Line => feet.div_ceil(30).clamp(2, 4),
    };
    // In quarters: of that number, and of the side at most.
    let (density, share) = [(6, 4), (4, 3), (2, 2)][spacing.index()];
    let count = (usual * density * (1 + crowd / 12).min(3)).div_ceil(4);
    count.min((crowd * share).div_ceil(4)).max(1)
}

impl Battle<'_> {
    /// An area that starts at its user, once that has moved.
    pub fn area_from(&self, who: Id, stride: Stride, area: &Area) -> Placing {
        Placing {
            centre: self[who].position.x + stride.0,
            reach: area.feet.into(),
            stride,
        }
    }

    /// A thrown area with `enemy` on its edge. It lies beyond them as `line` points, or short of
    /// them.
    pub fn area_on(&self, enemy: Id, line: Stride, is_beyond: bool, area: &Area) -> Placing {
        let reach = thrown_reach(area);
        let offset = line.0.signum() * if is_beyond { reach } else { -reach };
        Placing {
            centre: self[enemy].position.x + offset,
            reach,
            stride: Stride::NONE,
        }
    }

    #[inline]
    pub fn lies_within(&self, who: Id, placing: &Placing) -> bool {
        (self[who].position.x - placing.centre).abs() <= placing.reach
    }
}

pub fn thrown_reach(area: &Area) -> i32 {
    i32::from(if area.shape == Shape::Sphere {
        area.feet
    } else {
        area.feet / 2
    })
}
