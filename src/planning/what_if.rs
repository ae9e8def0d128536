//! The changes worth trying on a planned fight, and on one that is going badly.

use super::lever;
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
        let mut labels = roster::labels(encounter.side(side), encounter.edition);
        labels.truncate(MOST_GROUPS);
        labels
    };
    let foes = lever::present(encounter);
    for (place, foe) in named(Side::Foes)
        .into_iter()
        .take(3)
        .filter(|_| encounter.head_count() < MOST_COMBATANTS.into())
    {
        with(format!("One more {foe}"), &|it| it.foes[place].count += 1);
    }
    with("Foes +1 AC".into(), &|it| {
        lever::change_foes(it, &foes, |it| it.stats.ac = it.stats.ac.saturating_add(1))
    });
    with("Foes +10% HP".into(), &|it| {
        lever::change_foes(it, &foes, |it| it.stats.set_hp((it.stats.hp * 11 + 5) / 10))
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
            format!("One {hero} fewer")
        } else {
            format!("No {hero}")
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
