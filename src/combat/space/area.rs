//! Where an area lies, and how many it holds.

use super::Stride;
use crate::plan::Id;
use crate::state::Battle;
use augury_model::{Area, Shape, Side, Spacing, Term};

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

/// How close together a side stands.
#[derive(Clone, Copy)]
pub struct Closeness {
    /// Against the usual.
    density: f32,
    /// That an area laid on one of them also covers another who stands at the same distance.
    chance: f32,
}

impl Closeness {
    pub fn of(spacing: Spacing) -> Self {
        let (density, chance) = match spacing {
            Spacing::Packed => (1.5, 1.0),
            Spacing::Loose => (1.0, 2.0 / 3.0),
            Spacing::Scattered => (0.5, 1.0 / 3.0),
        };
        Self { density, chance }
    }

    pub fn chance_to_share(self, area: &Area) -> f32 {
        if fills_the_room(area) {
            1.0
        } else {
            self.chance
        }
    }

    /// How many creatures an area can hold: the rule of thumb for play without a grid, and up to
    /// three times that in a crowd.
    pub fn room(self, area: &Area, crowd: f32) -> f32 {
        let feet = area.feet;
        let usual = match area.shape {
            _ if fills_the_room(area) => return f32::INFINITY,
            Shape::Emanation => feet / 5 + 2,
            Shape::Sphere | Shape::Cube => feet.div_ceil(5).max(2),
            Shape::Cone => feet.div_ceil(10),
            Shape::Line => feet.div_ceil(30).clamp(2, 4),
        };
        (f32::from(usual) * self.density * (0.5 + crowd / 12.0).clamp(1.0, 3.0)).max(1.0)
    }

    /// How many of a crowd it catches, on average.
    pub fn catch(self, area: &Area, crowd: f32) -> f32 {
        self.room(area, crowd)
            .min(1.0 + (crowd - 1.0) * self.chance_to_share(area))
    }
}

fn fills_the_room(area: &Area) -> bool {
    area.shape == Shape::Emanation && i32::from(area.feet) >= EVERYONE
}

impl Battle<'_> {
    /// A side with no spacing set goes from loose to scattered as its members spread out.
    pub fn closeness(&self, side: Side) -> Closeness {
        if let Some(spacing) = self.plan.setting.spacing.of(side) {
            return Closeness::of(spacing);
        }
        let standing = &self.standing[side.index()];
        let apart = standing.iter().filter(|&&who| self[who].position.is_apart);
        let share = apart.count() as f32 / standing.len().max(1) as f32;
        let [loose, scattered] = [Spacing::Loose, Spacing::Scattered].map(Closeness::of);
        Closeness {
            density: loose.density + (scattered.density - loose.density) * share,
            chance: loose.chance + (scattered.chance - loose.chance) * share,
        }
    }

    pub fn may_spread_out(&self, who: Id) -> bool {
        let it = &self[who];
        self.plan.setting.spacing.of(it.side).is_none()
            && !it.position.is_apart
            && self.feet_left(who) > 0
    }

    /// Too far from its friends to hold a line with them.
    pub fn stands_apart(&self, who: Id) -> bool {
        self[who].position.is_apart
            || self.plan.setting.spacing.of(self[who].side) == Some(Spacing::Scattered)
    }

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
