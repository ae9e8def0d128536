//! One attack against one target, over and over: exactly, and through the engine.

use serde::{Deserialize, Serialize};

use super::boons::Boons;
use super::effects::Blow;
use super::plan::{Id, Throw};
use super::{Fight, Lineup, Plan, Squad, questions, saves};
use crate::dice::Dice;
use crate::model::{
    Attack, Creature, DamageType, Effect, Feature, Modifier, Per, Quality, Save, Setting, Side, Takes, Term, Test,
    Trigger,
};
use crate::stats::{Chain, Distribution};
use crate::{Problem, refuse};

/// Damage that can run higher than this takes too long to work out exactly.
const WIDEST_DAMAGE: i32 = 10_000;
const MOST_SAVES: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    #[default]
    Neither,
    Advantage,
    Disadvantage,
}

/// An attack stripped to its damage, and a target stripped to its armour, hit points, saves and resistances.
pub struct Exchange {
    plan: Plan,
    attack: Attack,
    edge: Edge,
    /// The attack's name, with the on-hit features that are counted.
    pub name: String,
}

/// Some damage dice, and whether their total is halved.
type Part = (Dice, DamageType, bool);

impl Exchange {
    /// The attacker's attack of this name, or else its first.
    pub fn new(attacker: &Creature, name: Option<&str>, target: &Creature, edge: Edge) -> Result<Self, Problem> {
        let attacks = attacker.attacks();
        let named = |name: &str| {
            attacker.features.iter().filter(|it| it.answers_to(name)).find_map(|it| Some((it, it.attack()?)))
        };
        let Some((feature, attack)) = name.map_or(attacks.first().copied(), named) else {
            let names: Vec<&str> = attacks.iter().map(|(feature, _)| feature.base_name()).collect();
            match name.filter(|_| !names.is_empty()) {
                Some(name) => refuse!("{} has no attack called “{name}”. It has: {}.", attacker.name, names.join(", ")),
                None => refuse!("{} has no attack that rolls to hit.", attacker.name),
            }
        };
        let passive = |creature: &Creature, keep: fn(&Modifier) -> bool| {
            let modifiers = creature.features.iter().flat_map(|feature| &feature.modifiers);
            Feature { modifiers: modifiers.filter(|modifier| keep(modifier)).cloned().collect(), ..Feature::default() }
        };
        let mut skill = passive(attacker, |modifier| {
            use Modifier::{CritsFrom, Has, MeleeDamage, ToHit, WeaponDamage};
            matches!(modifier, CritsFrom(_) | ToHit(_) | WeaponDamage(_) | MeleeDamage(_) | Has(Quality::MagicWeapons))
        });
        skill.modifiers.extend(match edge {
            Edge::Neither => None,
            Edge::Advantage => Some(Modifier::Has(Quality::Advantage)),
            Edge::Disadvantage => Some(Modifier::Has(Quality::Disadvantage)),
        });
        let toughness = passive(target, |modifier| {
            use Modifier::{Ac, Has, Resists, ResistsNonmagical, Saves};
            matches!(modifier, Ac(_) | Saves(_) | Resists(_) | ResistsNonmagical(_) | Has(Quality::MagicResistance))
        });
        let dummy = Creature { level: None, features: vec![toughness], ..target.clone() };
        let bare = |features| Creature { features, ..attacker.clone() };
        let lineup = |attacker| Lineup {
            setting: Setting { distance: 0, ..Setting::default() },
            squads: vec![Squad::of(Side::Party, 1, attacker), Squad::of(Side::Foes, 1, dummy.clone())],
            ..Lineup::default()
        };
        let scene = Scene { plan: &Plan::new(&lineup(bare(Vec::new())))?, feature, ranged: attack.ranged, edge };
        let mut plain = Attack { to_hit: attack.to_hit, ranged: attack.ranged, ..Attack::default() };
        (plain.hit, plain.miss) = (scene.damage_only(&attack.hit), scene.damage_only(&attack.miss));
        let mut name = feature.name.clone();
        for rider in attacker.features.iter().filter(|rider| scene.always_adds(rider, attacker)) {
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
        Ok(Self { plan: Plan::new(&lineup(bare(vec![strike, skill])))?, attack: plain, edge, name })
    }

    /// How many attacks it takes, exactly.
    pub fn exact(&self) -> Result<Distribution, Problem> {
        Chain::of_hit_points(self.plan.profiles[1].stats.hp, &self.damage_odds()?).solve()
    }

    /// A histogram of how many attacks it took in these trials. Call `exact` first: it refuses what would never end.
    pub fn simulate(&self, seed: u64, trials: std::ops::Range<u64>) -> Vec<u64> {
        let (mut fight, mut counts) = (Fight::new(&self.plan), Vec::new());
        for trial in trials {
            fight.reset(seed, trial);
            let mut attacks = 0;
            while fight[Id(1)].is_up() && attacks < 100_000 {
                fight.strike(Blow::new(fight.deed(Id(0), 0), Id(1)));
                attacks += 1;
            }
            counts.resize(counts.len().max(attacks + 1), 0);
            counts[attacks] += 1;
        }
        counts
    }

    /// `odds[n]` is the chance that one attack deals exactly `n` damage.
    pub fn damage_odds(&self) -> Result<Vec<f64>, Problem> {
        let (user, target) = (&self.plan.profiles[0].boons, &self.plan.profiles[1]);
        let is_weapon = self.plan.moves[0].feature.spell.is_none();
        let at_least = |roll: i32| {
            let once = f64::from(21 - roll) / 20.0;
            match self.edge {
                Edge::Neither => once,
                Edge::Advantage => once * (2.0 - once),
                Edge::Disadvantage => once * once,
            }
        };
        let crits_from = 20 - if is_weapon { i32::from(user.wider_crits) } else { 0 };
        let needed = i32::from(target.stats.ac) + i32::from(target.boons.ac)
            - i32::from(self.attack.to_hit)
            - i32::from(user.to_hit);
        let (crit, hit) = (at_least(crits_from), at_least(needed.clamp(2, crits_from)));
        let extra = i32::from(user.weapon_damage) + if self.attack.ranged { 0 } else { user.melee_damage.into() };
        let kind = self.attack.damage().find_map(|damage| damage.kind).unwrap_or_default();
        let mut odds = Vec::new();
        for (chance, effects, doubled, extra) in [
            (crit, &self.attack.hit, true, extra),
            (hit - crit, &self.attack.hit, false, extra),
            (1.0 - hit, &self.attack.miss, false, 0),
        ] {
            for (share, mut parts) in self.outcomes(effects, doubled, kind)? {
                if is_weapon && !parts.is_empty() {
                    parts.push((Dice::flat(extra), kind, false));
                }
                let taken = self.taken(&parts, user, &target.boons)?;
                odds.resize(odds.len().max(taken.len()), 0.0);
                odds.iter_mut().zip(taken).for_each(|(sum, odds)| *sum += chance * share * odds);
            }
        }
        Ok(odds)
    }

    /// Each way that the saves can fall, with its chance and its damage.
    fn outcomes(&self, effects: &[Effect], doubled: bool, kind: DamageType) -> Result<Vec<(f64, Vec<Part>)>, Problem> {
        let part = |effect: &Effect, doubled: bool, halved: bool| match effect {
            Effect::Damage(it) => {
                Some((if doubled { it.dice.doubled() } else { it.dice.clone() }, it.kind.unwrap_or(kind), halved))
            }
            _ => None,
        };
        let mut outcomes =
            vec![(1.0, effects.iter().filter_map(|effect| part(effect, doubled, false)).collect::<Vec<_>>())];
        for (count, save) in effects
            .iter()
            .filter_map(|effect| if let Effect::Save(save) = effect { Some(save) } else { None })
            .enumerate()
        {
            if count == MOST_SAVES {
                refuse!("An attack with more than 4 saves cannot be worked out exactly.");
            }
            let target = &self.plan.profiles[1];
            let bonus = i32::from(target.stats.saves[save.ability]) + i32::from(target.boons.saves);
            let once = f64::from((i32::from(save.dc) - 1 - bonus).clamp(0, 20)) / 20.0;
            let throw = Throw { magical: self.plan.moves[0].feature.magical, ..Throw::plain(save.ability, 0) };
            let fails = if saves::has_advantage(&target.boons, &throw) { once * once } else { once };
            let branch = |(chance, parts): &(f64, Vec<Part>), saved: bool| {
                let more =
                    save.fail.iter().filter(|_| save.half || !saved).filter_map(|effect| part(effect, false, saved));
                (chance * if saved { 1.0 - fails } else { fails }, parts.iter().cloned().chain(more).collect())
            };
            outcomes = outcomes.iter().flat_map(|outcome| [branch(outcome, false), branch(outcome, true)]).collect();
        }
        Ok(outcomes)
    }

    /// The odds of each total after resistances, which apply to each type's sum.
    fn taken(&self, parts: &[Part], user: &Boons, target: &Boons) -> Result<Vec<f64>, Problem> {
        let span = |dice: &Dice| {
            dice.terms().iter().map(|&(count, sides)| i32::from(count.abs()) * i32::from(sides)).sum::<i32>()
        };
        if parts.iter().map(|part| i64::from(span(&part.0) + part.0.bonus().abs())).sum::<i64>() > WIDEST_DAMAGE.into()
        {
            refuse!("Damage that can pass 10,000 cannot be worked out exactly.");
        }
        let magical = self.plan.moves[0].feature.magical || user.has(Quality::MagicWeapons);
        let mut total = Odds::certain();
        for &kind in DamageType::ALL {
            let of_kind = parts.iter().filter(|part| part.1 == kind);
            let sum = of_kind.fold(Odds::certain(), |sum, (dice, _, halved)| {
                let (lowest, odds) = dice.odds();
                sum.plus(&Odds { lowest, odds }.map(|amount| if *halved { amount / 2 } else { amount }))
            });
            total = total.plus(&sum.map(|amount| target.damage_taken(amount.max(0), kind.index(), magical)));
        }
        Ok(std::iter::repeat_n(0.0, total.lowest as usize).chain(total.odds).collect())
    }
}

/// The chances of a run of whole numbers.
struct Odds {
    lowest: i32,
    odds: Vec<f64>,
}

impl Odds {
    fn certain() -> Self {
        Self { lowest: 0, odds: vec![1.0] }
    }

    /// `change` must never fall as its argument rises.
    fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        let (lowest, highest) = (change(self.lowest), change(self.lowest + self.odds.len() as i32 - 1));
        let mut odds = vec![0.0; (highest - lowest + 1) as usize];
        (self.lowest..).zip(&self.odds).for_each(|(amount, chance)| odds[(change(amount) - lowest) as usize] += chance);
        Self { lowest, odds }
    }

    fn plus(&self, other: &Odds) -> Self {
        let mut odds = vec![0.0; self.odds.len() + other.odds.len() - 1];
        for (shift, chance) in self.odds.iter().enumerate() {
            odds[shift..].iter_mut().zip(&other.odds).for_each(|(sum, odds)| *sum += chance * odds);
        }
        Self { lowest: self.lowest + other.lowest, odds }
    }
}

/// The ordinary case: nobody is hurt, prone or charging, and a friend stands beside the target.
struct Scene<'a> {
    plan: &'a Plan,
    feature: &'a Feature,
    ranged: bool,
    edge: Edge,
}

impl Scene<'_> {
    fn passes(&self, test: &Test) -> bool {
        match test {
            Test::Not(test) => !self.passes(test),
            Test::AnyOf(tests) => tests.iter().any(|test| self.passes(test)),
            Test::AllyBesideTarget => true,
            Test::HadAdvantage => self.edge == Edge::Advantage,
            Test::HadDisadvantage => self.edge == Edge::Disadvantage,
            Test::MeleeAttack => !self.ranged,
            Test::WeaponAttack => self.feature.spell.is_none(),
            Test::AttackWith(name) => self.feature.answers_to(name),
            test => questions::settled(test, &self.plan.profiles[1], &self.plan.setting).unwrap_or(false),
        }
    }

    fn damage_only(&self, effects: &[Effect]) -> Vec<Effect> {
        let kept = effects.iter().flat_map(|effect| match effect {
            Effect::Damage(_) => vec![effect.clone()],
            Effect::If(branch) => {
                let holds = branch.percent.is_none() && branch.tests.iter().all(|test| self.passes(test));
                self.damage_only(if holds { &branch.then } else { &branch.otherwise })
            }
            Effect::Save(save) => {
                let fail: Vec<Effect> =
                    self.damage_only(&save.fail).into_iter().filter(|it| matches!(it, Effect::Damage(_))).collect();
                let save = Save { ability: save.ability, dc: save.dc, half: save.half, fail, ..Save::default() };
                if save.fail.is_empty() { Vec::new() } else { vec![Effect::Save(save)] }
            }
            _ => Vec::new(),
        });
        kept.collect()
    }

    /// A free on-hit feature that comes with every hit. One that comes once a turn does if the turn has one attack.
    fn always_adds(&self, rider: &Feature, attacker: &Creature) -> bool {
        let attacks_again = |it: &Feature| {
            it.takes == Takes::Action && it.effects.iter().any(|effect| matches!(effect, Effect::Use(_)))
        };
        let is_free =
            rider.limits.iter().all(|limit| limit.per == Per::Turn && !attacker.features.iter().any(attacks_again));
        rider.when == Trigger::Hits
            && rider.takes == Takes::Nothing
            && rider.spell.is_none()
            && is_free
            && rider.only_if.iter().all(|test| self.passes(test))
    }
}
