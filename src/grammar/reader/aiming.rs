//! Gathers what an entry says of its targets, wherever it says it.

use augury_model::{Area, Shape, Target, Test, Whom};

use crate::clause::Aim;

/// In feet: what it holds or has charmed may be at the end of a long reach.
const BOUND: u16 = 60;

#[derive(Default)]
pub struct Aiming {
    /// How many times it has said whom it falls on.
    picks: u8,
    pub count: Option<u8>,
    pub is_all: bool,
    pub within: Option<u16>,
    area: Option<(Shape, u16)>,
    point: Option<u16>,
    pub tests: Vec<Test>,
    pub is_friendly: bool,
    spares_allies: bool,
}

/// A second value must agree with the first.
fn agree<T: PartialEq>(known: &mut Option<T>, said: T) -> Option<()> {
    known
        .as_ref()
        .is_none_or(|it| *it == said)
        .then(|| *known = Some(said))
}

impl Aiming {
    pub fn add(&mut self, aim: &Aim) -> Option<()> {
        self.picks += u8::from(matches!(aim, Aim::All | Aim::Count(_)) && self.picks < 2);
        match aim {
            // "Each creature" may mean each of those already picked.
            Aim::All if self.count == Some(1) && self.area.is_none() => return None,
            Aim::All => self.is_all = self.count.is_none(),
            Aim::Count(1) if self.is_said() => {}
            Aim::Count(count) => agree(&mut self.count, *count)?,
            Aim::Within(feet) => agree(&mut self.within, *feet)?,
            Aim::Area(shape, feet) => agree(&mut self.area, (*shape, *feet))?,
            Aim::Point(feet) => agree(&mut self.point, *feet)?,
            Aim::Only(test) if self.tests.contains(test) => {}
            // "Each creature, and each plant" names more targets, not fewer.
            Aim::Only(test) if self.picks > 1 && !matches!(test, Test::Not(_)) => return None,
            Aim::Only(test) => self.tests.push(test.clone()),
            Aim::Friendly => self.is_friendly = true,
            Aim::SparesAllies => self.spares_allies = true,
        }
        Some(())
    }

    pub fn is_said(&self) -> bool {
        self.is_all || self.count.is_some() || self.area.is_some()
    }

    /// Only what it holds or has charmed, which needs no distance.
    pub fn is_bound(&self) -> bool {
        (self.tests.iter()).any(|it| matches!(it, Test::TargetHeld | Test::TargetCharmed))
    }

    pub fn has_distance(&self) -> bool {
        self.within.or(self.point).is_some() || self.area.is_some() || self.is_bound()
    }

    /// None if the words do not add up to one way of aiming.
    pub fn target(&self, who: Whom, usual_range: u16) -> Option<Target> {
        let area = match (self.area, self.within, self.point) {
            (Some(_), ..) if self.count.is_some_and(|it| it > 1) => return None,
            (Some((Shape::Sphere, feet)), None, None) => Some((Shape::Emanation, feet, 0)),
            (Some((shape, feet)), within, point) => {
                let is_same = self.is_all && within == Some(feet);
                Some((
                    shape,
                    feet,
                    point.or(within.filter(|_| !is_same)).unwrap_or(0),
                ))
            }
            (None, Some(feet), Some(point)) if self.is_all => Some((Shape::Sphere, feet, point)),
            (None, Some(feet), None) if self.is_all => Some((Shape::Emanation, feet, 0)),
            (None, None, None) if self.is_all && self.is_bound() => {
                Some((Shape::Emanation, BOUND, 0))
            }
            _ if self.is_all => return None,
            _ => None,
        };
        let usual_range = if self.is_bound() { BOUND } else { usual_range };
        let spares_allies = (self.spares_allies || self.is_bound()) && who == Whom::Enemy;
        Some(Target {
            who,
            range: area.map_or(self.within.or(self.point).unwrap_or(usual_range), |it| it.2),
            count: self.count.filter(|_| area.is_none()).unwrap_or(1),
            area: area.map(|(shape, feet, _)| Area {
                shape,
                feet,
                spares_allies,
                hp_pool: None,
            }),
            ..Target::default()
        })
    }
}
