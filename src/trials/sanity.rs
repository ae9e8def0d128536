//! Changes to a fight that must not move its odds the wrong way.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::fights::{CloseFight, character, lineup, named, scenario, win_rate};
use crate::combat::rules::Happening;
use crate::combat::{Fight, Lineup, Scenario};
use crate::dice::Roller;
use crate::model::{Encounter, Side, Who};

/// Each change is tried on so many fights, and on four times as many others if it is near its limit.
const FIGHTS: u64 = 500;
const TAKEN_AWAY: usize = 6;

pub struct Case {
    pub about: String,
    /// The party's.
    pub level: u8,
    /// In points of win rate, the wrong way being positive.
    pub points: f64,
    pub is_wrong: bool,
}

#[derive(Default)]
pub struct Sanity {
    /// Six rats must cost the party at most 12 points.
    pub rats: Vec<Case>,
    /// Another foe must not help, nor another character or a level hurt, by over 6.
    pub more: Vec<Case>,
    /// Losing one of the spells and features that it uses must not help by over 6.
    pub less: Vec<Case>,
}

pub fn sanity(fights: &[CloseFight]) -> Sanity {
    let (each, mut all) = (fights.par_iter().map(check), Sanity::default());
    for more in each.collect::<Vec<_>>() {
        all.rats.extend(more.rats);
        all.more.extend(more.more);
        all.less.extend(more.less);
    }
    all
}

fn check(fight: &CloseFight) -> Sanity {
    let (encounter, seed) = (&fight.encounter, fight.seed);
    let (mut roller, whole) = (Roller::new(seed, u64::MAX), lineup(encounter));
    let (edition, level) = (
        encounter.edition,
        whole.squads[0].creature.level.unwrap_or(1),
    );
    let base = scenario(&whole);
    let rough = win_rate(&base, seed, FIGHTS);
    let fine = std::cell::LazyCell::new(|| win_rate(&base, seed + (1 << 40), 4 * FIGHTS));
    // `wrong_way` is 1 if it must not help the party, and -1 if it must not hurt.
    let case = |change: &str, changed: &Lineup, wrong_way: f64, limit: f64| {
        let changed = scenario(changed);
        let mut points = (win_rate(&changed, seed, FIGHTS) - rough) * 100.0 * wrong_way;
        if points > limit - 4.0 {
            points = (win_rate(&changed, seed + (1 << 40), 4 * FIGHTS) - *fine) * 100.0 * wrong_way;
        }
        Case {
            about: format!("{change}: {fight}"),
            level,
            points,
            is_wrong: points > limit,
        }
    };
    let with = |change: &mut dyn FnMut(&mut Encounter)| {
        let mut changed = encounter.clone();
        change(&mut changed);
        lineup(&changed)
    };
    let trivial = ["rat", "skeleton", "commoner"][roller.below(3) as usize];
    let novice = character(1, &mut roller);
    let equal = character(level, &mut roller);
    let mut more = vec![
        case(
            &format!("one {trivial}"),
            &with(&mut |it| it.foes.push(named(edition, 1, trivial))),
            1.0,
            6.0,
        ),
        case(
            "one more of the last foe",
            &with(&mut |it| it.foes.last_mut().into_iter().for_each(|it| it.count += 1)),
            1.0,
            6.0,
        ),
        case(
            "a level 1 character",
            &with(&mut |it| it.party.push(novice.clone())),
            -1.0,
            6.0,
        ),
        case(
            "an equal character",
            &with(&mut |it| it.party.push(equal.clone())),
            -1.0,
            6.0,
        ),
    ];
    more.extend((level < 20).then(|| case("a level", &with(&mut level_up), -1.0, 6.0)));
    let mut used: Vec<_> = used_by_the_party(&base, seed).into_iter().collect();
    roller.shuffle(&mut used);
    let without = |(squad, name): (usize, String)| {
        let mut changed = whole.clone();
        let creature = &mut changed.squads[squad].creature;
        creature.features.retain(|it| it.base_name() != name);
        case(
            &format!("{} without {name}", creature.name),
            &changed,
            1.0,
            6.0,
        )
    };
    Sanity {
        rats: vec![case(
            "six rats",
            &with(&mut |it| it.foes.push(named(edition, 6, "rat"))),
            -1.0,
            12.0,
        )],
        more,
        less: used.into_iter().take(TAKEN_AWAY).map(without).collect(),
    }
}

fn level_up(encounter: &mut Encounter) {
    for group in &mut encounter.party {
        if let Who::Character(build) = &mut group.who {
            build.set_total_level(build.total_level() + 1);
        }
    }
}

/// The squad and name of each spell and feature, but for weapons, in a few fights.
fn used_by_the_party(scenario: &Scenario, seed: u64) -> BTreeSet<(usize, String)> {
    let (plan, mut fight) = (&scenario.plan, Fight::new(scenario));
    fight.events = Some(Vec::new());
    (0..10).for_each(|index| _ = fight.play(seed, index));
    let used = fight
        .events
        .iter()
        .flatten()
        .filter_map(|event| match event.what {
            Happening::Uses { what, .. } => Some((
                what,
                &plan.moves[what],
                &plan.stat_blocks[plan.moves[what].owner],
            )),
            _ => None,
        });
    // Summons and shapes have stat blocks too, after the squads'.
    used.filter(|(_, what, owner)| what.owner < plan.squads().len() && owner.side == Side::Party)
        .filter(|(id, _, owner)| owner.features.contains(id) && !owner.weapons.contains(id))
        .map(|(_, what, _)| (what.owner, what.feature.base_name().into()))
        .collect()
}
