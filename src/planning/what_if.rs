//! The changes worth trying on a planned fight, and on one that is going badly.

use super::lever::{self, Lever};
use super::{Comparison, LiveFight, Member, State, Version};
use crate::content::roster;
use crate::model::{Encounter, MOST_COMBATANTS, Morale, Side, Surprise, Tactics};

/// How many groups of each side get a bar of their own.
const MOST_GROUPS: usize = 6;

pub fn what_matters(encounter: &Encounter) -> Comparison {
    let mut versions = vec![Version::fresh("As planned", encounter.clone())];
    let mut with = |name: String, change: &dyn Fn(&mut Encounter)| {
        let mut changed = encounter.clone();
        change(&mut changed);
        versions.extend((changed != *encounter).then(|| Version::fresh(name, changed)));
    };
    let named = |side| {
        let present = encounter
            .side(side)
            .iter()
            .enumerate()
            .filter(|(_, group)| group.is_present());
        let name = |(place, group)| Some((place, roster::creature(group, encounter.edition).ok()?));
        present
            .filter_map(name)
            .take(MOST_GROUPS)
            .collect::<Vec<_>>()
    };
    let foes = lever::present(encounter);
    for (place, foe) in named(Side::Foes)
        .into_iter()
        .take(3)
        .filter(|_| encounter.head_count() < MOST_COMBATANTS.into())
    {
        with(format!("One more {}", foe.name), &|it| {
            it.foes[place].count += 1
        });
    }
    with("Foes +1 AC".into(), &|it| {
        Lever::Armour(foes.clone()).pull(it, 1)
    });
    with("Foes +10% HP".into(), &|it| {
        Lever::Hp(foes.clone()).pull(it, 2)
    });
    for (name, surprised) in [
        ("Party surprised", Surprise::Party),
        ("Foes surprised", Surprise::Foes),
        ("No surprise", Surprise::Nobody),
    ] {
        with(name.into(), &|it| it.setting.surprised = surprised);
    }
    let party = named(Side::Party);
    for (place, hero) in party
        .iter()
        .filter(|(place, _)| party.len() > 1 || encounter.party[*place].count > 1)
    {
        let name = if encounter.party[*place].count > 1 {
            format!("One {} fewer", hero.name)
        } else {
            format!("No {}", hero.name)
        };
        with(name, &|it| it.party[*place].count -= 1);
    }
    Comparison {
        versions,
        seed: encounter.seed.into(),
    }
}

impl LiveFight {
    fn version(&self, name: &str) -> Version {
        Version {
            moment: Some(self.moment.clone()),
            ..Version::fresh(name, self.encounter.clone())
        }
    }

    pub fn odds_from_here(&self) -> Comparison {
        Comparison {
            versions: vec![self.version("As it stands")],
            seed: self.encounter.seed.into(),
        }
    }
}

/// The fight as it stands, and then each mercy that the DM could show, already applied.
pub fn what_would_help(fight: &LiveFight, all: &[Member]) -> Comparison {
    let mut comparison = fight.odds_from_here();
    let mut with = |name: &str, change: &dyn Fn(&mut LiveFight)| {
        let mut changed = fight.clone();
        change(&mut changed);
        comparison
            .versions
            .extend((changed != *fight).then(|| changed.version(name)));
    };
    let foes = |state| {
        (0..all.len())
            .filter(move |&who| all[who].side == Side::Foes && fight.state(all, who) == state)
    };
    with("The wave never comes", &|it| {
        foes(State::Waiting).for_each(|who| it.moment.combatants[who].has_left = true)
    });
    with("They flee at half their HP", &|it| {
        let morale = &mut it.encounter.setting.foe_morale;
        *morale = morale.filter(|it| it.at_percent >= 50).or(Some(Morale {
            at_percent: 50,
            flees: true,
        }));
    });
    with("They spread their attacks", &|it| {
        it.encounter.setting.foe_tactics = Tactics::Spread
    });
    if let Some(least) = foes(State::Up)
        .min_by_key(|&who| (all[who].hp, !fight.hp(all, who)))
        .filter(|_| foes(State::Up).count() > 1)
    {
        with(&format!("{} runs off", all[least].name), &|it| {
            it.moment.combatants[least].has_left = true
        });
    }
    with("They have a quarter less HP left", &|it| {
        foes(State::Up)
            .for_each(|who| it.moment.combatants[who].wear.hp_lost += fight.hp(all, who) / 4)
    });
    comparison
}
