//! The ways to make a fight harder or easier that a DM can run as they stand. A positive step is
//! harder.

use std::ops::RangeInclusive;

use super::kin;
use crate::content::{bestiary, roster};
use crate::model::{
    Creature, Edits, Encounter, Group, Layout, MOST_COMBATANTS, MOST_HP, Room, Script, Tactics, Who,
};

/// A wave arrives in round 3.
const LATE: u8 = 2;
/// In percent.
const STEP: i32 = 5;
/// A monster is still itself with this much of its own hit points.
const BELIEVABLE: (f64, f64) = (0.6, 1.5);

/// Each names groups of foes by their places.
#[derive(Clone, Debug, PartialEq)]
pub enum Lever {
    Count(usize),
    /// More of them come later, or some of them are held back.
    Wave(usize),
    /// To the next weaker or stronger of its kin.
    Swap(usize),
    /// In place of open ground. Either step picks it.
    Room(Layout),
    /// In place of a fair DM's tactics. It drops one character sooner, and the party no sooner.
    GangUp,
    /// Hit points, damage and healing together.
    Scale(Vec<usize>),
}

pub fn present(encounter: &Encounter) -> Vec<usize> {
    (0..encounter.foes.len())
        .filter(|&place| encounter.foes[place].is_present())
        .collect()
}

pub fn foe(encounter: &Encounter, place: usize) -> Creature {
    roster::creature(&encounter.foes[place], encounter.edition).unwrap_or_default()
}

/// Changes these foes, in this fight only.
pub fn change_foes(encounter: &mut Encounter, places: &[usize], change: impl Fn(&mut Creature)) {
    for &place in places {
        let (group, edition) = (&mut encounter.foes[place], encounter.edition);
        if let Ok(stock) = roster::stock(&group.who, edition) {
            let mut changed = stock.clone();
            group.edits.apply(&mut changed);
            change(&mut changed);
            changed.stats.hp = changed.stats.hp.min(MOST_HP);
            group.edits = Edits::between(&stock, &changed);
        }
    }
}

/// The weaker, nearest first, and the stronger. The DM's own monsters have none.
fn kin_of(encounter: &Encounter, place: usize) -> [Vec<&'static Creature>; 2] {
    match &encounter.foes[place] {
        Group {
            who: Who::Monster { edition, .. },
            name,
            edits,
            ..
        } if name.is_empty() && *edits == Edits::default() => {
            let there = Vec::from_iter(
                present(encounter)
                    .into_iter()
                    .map(|it| foe(encounter, it).name),
            );
            let mut ladders = kin::ladders(&foe(encounter, place), *edition);
            ladders
                .iter_mut()
                .for_each(|it| it.retain(|it| !there.contains(&it.name)));
            ladders
        }
        _ => Default::default(),
    }
}

impl Lever {
    pub fn steps(&self, encounter: &Encounter) -> RangeInclusive<i32> {
        let count = |place: &usize| encounter.foes[*place].count as i32;
        let room = |place| {
            (i64::from(MOST_COMBATANTS) - encounter.head_count() as i64)
                .clamp(0, i64::from(count(place)) * 3 + 12) as i32
        };
        let is_alone = present(encounter).len() == 1;
        match self {
            Lever::Wave(place) if encounter.foes[*place].arrival().is_some() => 0..=0,
            Lever::Room(_) if encounter.setting.room != Room::default() => 0..=0,
            Lever::Room(_) => -1..=1,
            Lever::GangUp => 0..=(encounter.setting.foe_tactics == Tactics::Natural).into(),
            Lever::Count(place) | Lever::Wave(place) => {
                i32::from(is_alone) - count(place)..=room(place)
            }
            Lever::Swap(place) => {
                let [weaker, stronger] = kin_of(encounter, *place);
                -(weaker.len() as i32)..=stronger.len() as i32
            }
            Lever::Scale(places) => {
                // What an earlier balancing did counts against the bounds.
                let shares = places.iter().filter_map(|&place| {
                    let own = roster::stock(&encounter.foes[place].who, encounter.edition).ok()?;
                    Some(f64::from(foe(encounter, place).stats.hp) / f64::from(own.stats.hp.max(1)))
                });
                let (low, high) =
                    shares.fold((1.0, 1.0), |(low, high), it| (it.min(low), it.max(high)));
                let steps = |share: f64| ((share - 1.0) * 100.0).round() as i32 / STEP;
                steps(BELIEVABLE.0 / low).min(0)..=steps(BELIEVABLE.1 / high).max(0)
            }
        }
    }

    pub fn pull(&self, encounter: &mut Encounter, step: i32) {
        match self {
            _ if step == 0 => {}
            Lever::Count(place) => {
                encounter.foes[*place].count =
                    encounter.foes[*place].count.saturating_add_signed(step)
            }
            Lever::Wave(place) => {
                encounter.foes.push(Group {
                    count: step.unsigned_abs(),
                    late: LATE,
                    script: Script {
                        is_key: false,
                        ..encounter.foes[*place].script
                    },
                    ..encounter.foes[*place].clone()
                });
                encounter.foes[*place].count -= step.min(0).unsigned_abs();
            }
            Lever::Swap(place) => {
                let other = kin_of(encounter, *place)[usize::from(step > 0)]
                    [step.unsigned_abs() as usize - 1];
                let group = &mut encounter.foes[*place];
                group.id.clear();
                if let Who::Monster { id, .. } = &mut group.who {
                    *id = bestiary::id(&other.name);
                }
            }
            Lever::Room(layout) => encounter.setting.room = layout.room(),
            Lever::GangUp => encounter.setting.foe_tactics = Tactics::Focus,
            Lever::Scale(places) => change_foes(encounter, places, |it| it.scale(step * STEP)),
        }
    }

    /// How much it asks of the DM, to put the smallest changes first. For counts, it is the share of
    /// the foes' hit points that come or go.
    pub fn size(&self, encounter: &Encounter, step: i32) -> f64 {
        let hp = |place: &usize| f64::from(foe(encounter, *place).stats.hp);
        let weight = |place: &usize| hp(place) * f64::from(encounter.foes[*place].count);
        let (whole, steps) = (
            present(encounter).iter().map(weight).sum::<f64>(),
            f64::from(step.abs()),
        );
        match self {
            Lever::Count(place) => steps * hp(place) / whole,
            Lever::Wave(place) => steps * 1.2 * hp(place) / whole,
            Lever::GangUp => 1.0,
            Lever::Room(_) => 1.5,
            Lever::Swap(place) => 2.0 + 0.1 * steps * weight(place) / whole,
            // A changed stat block comes after any change of who is there.
            Lever::Scale(places) => {
                10.0 + steps * 0.05 * places.iter().map(weight).sum::<f64>() / whole
            }
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Lever::Count(_) => "count ",
            Lever::Wave(_) => "wave ",
            Lever::Swap(_) => "swap ",
            Lever::Room(_) => "room ",
            Lever::GangUp => "tactics ",
            Lever::Scale(_) => "scale ",
        }
    }

    /// The same lever on those of its groups that are still in the fight, if any are.
    pub fn among(mut self, present: &[usize]) -> Option<Self> {
        if let Lever::Scale(places) = &mut self {
            places.retain(|place| present.contains(place));
        }
        let is_there = self.places().iter().any(|place| present.contains(place));
        (is_there || matches!(self, Lever::Room(_) | Lever::GangUp)).then_some(self)
    }

    fn places(&self) -> &[usize] {
        match self {
            Lever::Count(place) | Lever::Wave(place) | Lever::Swap(place) => {
                std::slice::from_ref(place)
            }
            Lever::Room(_) | Lever::GangUp => &[],
            Lever::Scale(places) => places,
        }
    }

    pub fn in_words(&self, encounter: &Encounter, step: i32) -> String {
        let (first, mut pulled) = (self.places().first().map_or(0, |it| *it), encounter.clone());
        self.pull(&mut pulled, step);
        let mut names = roster::labels(&encounter.foes, encounter.edition);
        let everyone = names.len();
        names.retain(|it| self.places().contains(&it.0));
        let who = if names.len() > 1 && names.len() == everyone {
            "All foes".into()
        } else {
            Vec::from_iter(names.iter().map(|it| it.1.as_str())).join(" and ")
        };
        let (count, many) = (encounter.foes[first].count, step.unsigned_abs());
        let (share, more) = (many as i32 * STEP, if step > 0 { "more" } else { "less" });
        let words = match self {
            Lever::Count(_) if pulled.foes[first].count == 0 => format!("No {who}"),
            Lever::Count(_) => format!("{who}: {} instead of {count}", pulled.foes[first].count),
            Lever::Wave(_) if step > 0 => format!("{who}: {many} more in round 3"),
            Lever::Wave(_) if many == count => format!("{who}: held back until round 3"),
            Lever::Wave(_) => format!("{who}: {many} of the {count} held back until round 3"),
            Lever::Swap(_) => format!("{} in place of {who}", foe(&pulled, first).name),
            Lever::Room(Layout::ArrowSlits) => "Put the foes’ archers behind arrow slits".into(),
            Lever::GangUp => "Have the foes gang up on the weakest".into(),
            Lever::Room(Layout::Dark) => "Put out the lights".into(),
            Lever::Room(layout) => format!("Fight it in a {layout}"),
            Lever::Scale(_) if names.len() == 1 => format!(
                "{who}: {} HP instead of {}, and {share}% {more} damage",
                foe(&pulled, first).stats.hp,
                foe(encounter, first).stats.hp
            ),
            Lever::Scale(_) => format!("{who}: {share}% {more} HP and damage"),
        };
        words + "."
    }
}
