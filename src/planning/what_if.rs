//! The changes worth trying on a planned fight.

use super::lever;
use super::{Comparison, Version};
use crate::content::roster;
use crate::model::{Encounter, MOST_COMBATANTS, Side, Surprise};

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
