//! One attack against one target, over and over: exactly, and through the engine.

mod exact;
mod scene;

use crate::combat::plan::{Id, Lineup, Plan, Squad};
use crate::combat::rules::{Blow, Edge};
use crate::combat::{Fight, Scenario};
use crate::model::{Attack, Creature, Effect, Feature, Modifier, Quality, Setting, Side, Takes};
use crate::stats::{Chain, Distribution};
use crate::{Problem, refuse};
use scene::Scene;

/// An attack stripped to its damage, and a target stripped to its armour, hit points, saves and
/// resistances.
pub struct Exchange {
    scenario: Scenario,
    attack: Attack,
    edge: Edge,
    /// The attack's name, with the on-hit features that are counted.
    pub name: String,
}

impl Exchange {
    /// The attacker's attack of this name, or else its first.
    pub fn new(
        attacker: &Creature,
        name: Option<&str>,
        target: &Creature,
        edge: Edge,
    ) -> Result<Self, Problem> {
        let attacks = attacker.attacks();
        let named = |name: &str| {
            attacker
                .features
                .iter()
                .filter(|it| it.answers_to(name))
                .find_map(|it| Some((it, it.attack()?)))
        };
        let Some((feature, attack)) = name.map_or(attacks.first().copied(), named) else {
            let names: Vec<&str> = attacks
                .iter()
                .map(|(feature, _)| feature.base_name())
                .collect();
            match name.filter(|_| !names.is_empty()) {
                Some(name) => refuse!(
                    "{} has no attack called “{name}”. It has: {}.",
                    attacker.name,
                    names.join(", ")
                ),
                None => refuse!("{} has no attack that rolls to hit.", attacker.name),
            }
        };
        let passive = |creature: &Creature, keep: fn(&Modifier) -> bool| {
            let modifiers = creature
                .features
                .iter()
                .flat_map(|feature| &feature.modifiers);
            Feature {
                modifiers: modifiers
                    .filter(|modifier| keep(modifier))
                    .cloned()
                    .collect(),
                ..Feature::default()
            }
        };
        let mut skill = passive(attacker, |modifier| {
            use Modifier::{CritsFrom, Has, MeleeDamage, ToHit, WeaponDamage};
            matches!(
                modifier,
                CritsFrom(_)
                    | ToHit(_)
                    | WeaponDamage(_)
                    | MeleeDamage(_)
                    | Has(Quality::MagicWeapons)
            )
        });
        skill.modifiers.extend(match edge {
            Edge::Neither => None,
            Edge::Advantage => Some(Modifier::Has(Quality::Advantage)),
            Edge::Disadvantage => Some(Modifier::Has(Quality::Disadvantage)),
        });
        let toughness = passive(target, |modifier| {
            use Modifier::{Ac, Has, Resists, ResistsNonmagical, Saves};
            matches!(
                modifier,
                Ac(_)
                    | Saves(_)
                    | Resists(_)
                    | ResistsNonmagical(_)
                    | Has(Quality::MagicResistance)
            )
        });
        let mut dummy = Creature {
            level: None,
            features: vec![toughness],
            ..target.clone()
        };
        dummy
            .stats
            .set_hp(target.stats.hp_in_all().min(crate::model::MOST_HP));
        dummy.stats.second_phase = None;
        let armed_with = |features| Creature {
            features,
            ..attacker.clone()
        };
        let lineup = |attacker| Lineup {
            setting: Setting {
                distance: 0,
                ..Setting::default()
            },
            squads: vec![
                Squad::of(Side::Party, 1, attacker),
                Squad::of(Side::Foes, 1, dummy.clone()),
            ],
            ..Lineup::default()
        };
        let scene = Scene {
            plan: &Plan::new(&lineup(armed_with(Vec::new())))?,
            feature,
            ranged: attack.ranged,
            edge,
        };
        let mut plain = Attack {
            to_hit: attack.to_hit,
            ranged: attack.ranged,
            ..Attack::default()
        };
        (plain.hit, plain.miss) = (
            scene.damage_only(&attack.hit),
            scene.damage_only(&attack.miss),
        );
        let mut name = feature.name.clone();
        for rider in attacker
            .features
            .iter()
            .filter(|rider| scene.always_adds(rider, attacker))
        {
            let damage = scene.damage_only(&rider.effects);
            if !damage.is_empty() {
                name = format!("{name} with {}", rider.name);
                plain.hit.extend(damage);
            }
        }
        let strike = Feature {
            takes: Takes::Action,
            effects: vec![Effect::Attack(plain.clone())],
            magical: feature.magical,
            spell: feature.spell.clone(),
            ..Feature::default()
        };
        Ok(Self {
            scenario: Scenario::new(&lineup(armed_with(vec![strike, skill])))?,
            attack: plain,
            edge,
            name,
        })
    }

    /// How many attacks it takes, exactly.
    pub fn exact(&self) -> Result<Distribution, Problem> {
        Chain::of_hit_points(
            self.scenario.plan.stat_blocks[1].stats.hp,
            &self.damage_odds()?,
        )
        .solve()
    }

    /// A histogram of how many attacks it took in these trials. Call `exact` first: it refuses what
    /// would never end.
    pub fn simulate(&self, seed: u64, trials: std::ops::Range<u64>) -> Vec<u64> {
        let (mut fight, mut counts) = (Fight::new(&self.scenario), Vec::new());
        for trial in trials {
            fight.reset(seed, trial);
            let mut attacks = 0;
            while fight[Id(1)].is_up() && attacks < 100_000 {
                let blow = Blow::new(fight.action(Id(0), 0), Id(1));
                fight.strike(blow);
                attacks += 1;
            }
            counts.resize(counts.len().max(attacks + 1), 0);
            counts[attacks] += 1;
        }
        counts
    }
}
