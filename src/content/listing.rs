//! What a stat block says of a monster's part in a fight.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::{bestiary, spellbook};
use crate::model::{
    Ability, Condition, Creature, Edition, Effect, Feature, Gait, Listing, Role, Term, Whom, gather,
};

/// A shortbow's. What is thrown falls short of it.
const BOWSHOT: u16 = 80;

/// In the order of [`bestiary::all`].
pub fn shipped(edition: Edition) -> &'static [Arc<Listing>] {
    static MADE: [OnceLock<Vec<Arc<Listing>>>; 2] = [OnceLock::new(), OnceLock::new()];
    let list = |it| Arc::new(of(it, edition));
    MADE[edition.index()].get_or_init(|| bestiary::all(edition).iter().map(list).collect())
}

/// Only what needs no look at its features.
pub fn heading(creature: &Creature) -> Listing {
    let (stats, profile) = (&creature.stats, &creature.profile);
    let speeds = [profile.burrow, profile.climb, stats.fly, profile.swim];
    let gaits = Gait::ALL.iter().filter(|it| speeds[it.index()] > 0);
    Listing {
        name: creature.name.clone(),
        cr: creature.cr,
        level: creature.level,
        kind: stats.kind,
        size: stats.size,
        ac: stats.ac,
        hp: stats.hp,

        gaits: gaits.copied().collect(),
        ..Listing::default()
    }
}

pub fn of(creature: &Creature, edition: Edition) -> Listing {
    let ready = spellbook::prepare(creature.clone().named(), edition);
    let (mut deals, mut saves) = (BTreeSet::new(), BTreeSet::new());
    let aimed = ready
        .features
        .iter()
        .filter(|it| it.target.who == Whom::Enemy);
    for effect in aimed.flat_map(effects) {
        match effect {
            Effect::Damage(damage) => deals.extend(damage.kind),
            Effect::Save(save) => drop(saves.insert(save.ability)),
            _ => {}
        }
    }
    let ignored: BTreeSet<_> = gather(ready.ignored().map(Feature::base_name));
    // Many books name no environments, so an SRD namesake's stand in.
    let namesake = || bestiary::find(edition, &bestiary::id(&creature.name));
    let home = Some(creature)
        .filter(|it| !it.profile.environments.is_empty())
        .or_else(namesake);
    Listing {
        roles: roles(&ready),
        environments: home
            .map(|it| it.profile.environments.clone())
            .unwrap_or_default(),
        deals: deals.into_iter().collect(),
        saves: saves.into_iter().collect(),
        ignored: ignored.len() as u32,
        ..heading(creature)
    }
}

fn effects(feature: &Feature) -> Vec<&Effect> {
    let mut all = Vec::new();
    for effect in &feature.effects {
        effect.walk(&mut |it| all.push(it));
    }
    all
}

fn roles(it: &Creature) -> Vec<Role> {
    let stats = &it.stats;
    let has = |who: Whom, is_it: &dyn Fn(&Feature, &Effect) -> bool| {
        let mut aimed = it.features.iter().filter(|it| it.target.who == who);
        aimed.any(|feature| effects(feature).iter().any(|it| is_it(feature, it)))
    };
    let best_hit = |is_shot: bool| {
        let fitting = it
            .features
            .iter()
            .filter(|it| it.spell.is_none())
            .filter_map(|it| {
                it.attack().filter(|attack| match is_shot {
                    true => attack.ranged && it.target.range >= BOWSHOT,
                    false => !attack.ranged,
                })
            });
        fitting.map(|it| it.mean_damage()).fold(0.0, f64::max)
    };
    let (shot, blow) = (best_hit(true), best_hit(false));
    let is_archer = shot > 0.0 && shot >= blow * 0.8;
    let spells = it
        .features
        .iter()
        .filter(|it| it.spell.is_some() && !it.effects.is_empty());
    let is_caster = gather::<_, BTreeSet<_>>(spells.map(Feature::base_name)).len() >= 3;
    let is_agile = stats.scores[Ability::Dexterity] > stats.scores[Ability::Strength];
    let usual_ac = bestiary::usual_ac(it.cr.unwrap_or_default());
    let is_armoured = stats.ac >= usual_ac + 3;
    let is_quick = stats.speed.max(stats.fly).max(it.profile.swim) >= 40;
    let hinders = |it: &Condition| !matches!(it, Condition::Prone | Condition::Deafened);
    let plays = |role: &Role| match role {
        Role::Archer => is_archer,
        Role::Blaster => has(Whom::Enemy, &|feature, effect| {
            feature.target.area.is_some() && matches!(effect, Effect::Damage(_))
        }),
        Role::Brute => blow > 0.0 && !(is_archer || is_caster || is_agile || is_armoured),
        Role::Caster => is_caster,
        Role::Controller => has(
            Whom::Enemy,
            &|_, effect| matches!(effect, Effect::Status(it) if it.conditions.iter().any(hinders)),
        ),
        Role::Leader => has(Whom::Ally, &|_, _| true),
        Role::Legendary => stats.legendary_actions > 0,
        Role::Skirmisher => {
            let slips_away = |it: &Effect| matches!(it, Effect::Move(_) | Effect::Teleport(_));
            let is_slippery = || it.features.iter().flat_map(effects).any(slips_away);
            blow > 0.0 && is_agile && (is_quick || is_slippery())
        }
        Role::Soldier => blow > 0.0 && is_armoured && !is_agile,
    };
    Role::ALL.iter().copied().filter(plays).collect()
}
