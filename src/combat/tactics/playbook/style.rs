//! How each kind of creature fights, and how it fares against its enemies.

use super::{Estimator, Output, Shortlists, Sway};
use crate::plan::{BlockId, Manoeuvre, Modifiers, MoveId, Op, Repertoire, set};
use crate::tactics::Weights;
use crate::tactics::judge::best_by;
use augury_model::{Condition, Per, Quality, Rank, ShortList, Takes, Test, Trigger};

/// An aura is counted against no more enemies than this.
const MOST_IN_AN_AURA: f32 = 3.0;
/// Of the usual effort, what is counted for an enemy that nobody can hurt.
const LEAST_EASE: f32 = 0.1;

#[derive(Debug, Default)]
pub struct Style {
    /// What it does in a round. Its harm is its threat.
    pub output: Output,
    /// What its action does at no cost, at best and from afar.
    pub at_will: Output,
    pub from_afar: f32,
    /// What its legendary actions do hand to hand.
    pub legendary_melee: f32,
    /// The pool of what recharges, and what that adds to its threat while it is ready.
    pub breath: Option<(usize, f32)>,
    /// What its bonus action does, once it has attacked.
    pub follow_up: f32,
    /// The moves that only a weapon attack opens, each with its harm.
    pub after_a_weapon: Vec<(MoveId, f32)>,
    /// It has a breath, a bow or a spell to use from the air.
    pub can_strafe: bool,
    pub rank: Rank,
    /// Its best, for opportunity attacks, and what that does.
    pub melee_weapon: Option<MoveId>,
    pub parting_blow: f32,
    /// Its on-hit features, each at its lowest level.
    pub riders: Vec<MoveId>,
    /// The moves that are worth weighing, the most promising first.
    pub menus: Repertoire,
    pub shortlists: Shortlists,
    /// One of its bonus actions is for before its action.
    pub has_an_opener: bool,
    /// What a slot of each level costs it, before thrift.
    pub slot_prices: [f32; 9],
    /// The harm of its best spell of each level, on a target that suits it.
    pub best_spells: [f32; 9],
    pub opposition: Opposition,
}

/// What its enemies make of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opposition {
    /// The damage that they deal to it, against what they deal to its side on average.
    pub ease: f32,
    /// How many saves a round they could make it fail that it would spend resistance on.
    pub baits: f32,
    pub dodging: Sway,
    /// Not seeing them.
    pub blindness: Sway,
}

impl Estimator<'_> {
    pub fn style(&self, block: BlockId) -> Style {
        let stat_block = &self.stat_blocks[block];
        let repertoire = &stat_block.repertoire;
        let is_at_will = |id: MoveId| self.moves[id].is_at_will();
        let at_will = self.best_output(&repertoire.actions, block, is_at_will);
        let actions = self.best_rounds(&repertoire.actions, block, at_will);
        let at_will_bonus = self.best_output(&repertoire.bonus, block, is_at_will);
        let legendary = self.best_output(&repertoire.legendary, block, |id| {
            self.moves[id].feature.takes == Takes::Legendary
        }) * f32::from(stat_block.stats.legendary_actions);
        let rank = match self.book.styles[block].rank {
            rank if self.knows_statuses() => rank,
            _ => (stat_block.placed)
                .unwrap_or_else(|| self.natural_rank(block, actions.harm > at_will.harm)),
        };
        let riders: Vec<MoveId> = (repertoire.triggered.iter().copied())
            .filter(|&id| self.moves[id].feature.when == Trigger::Hits)
            .collect();
        let mut output = actions
            + self.best_rounds(&repertoire.bonus, block, at_will_bonus)
            + legendary
            + self.best_output(&repertoire.lair, block, |_| true)
            + self.riders(&riders, block, at_will)
            + self.auras(block, rank)
            + at_will * self.extra_actions(block);
        output.harm += self.best_heal(block) * self.weights().healer_threat;
        let is_for_melee =
            |&id: &MoveId| self.moves[id].is_melee && self.moves[id].feature.only_if.is_empty();
        let melee_weapons = stat_block.weapons.iter().copied().filter(is_for_melee);
        let melee_weapon = best_by(melee_weapons, |id| self.output(id, block).harm);
        let is_from_afar = |id: MoveId| !self.moves[id].is_melee && self.moves[id].own.is_empty();
        Style {
            output,
            at_will,
            from_afar: self
                .best_output(&repertoire.actions, block, |id| {
                    is_at_will(id) && is_from_afar(id)
                })
                .harm,
            legendary_melee: legendary.melee,
            breath: (stat_block.pools.iter())
                .position(|it| it.per.recharges_on().is_some())
                .map(|pool| {
                    (
                        pool,
                        (actions.harm - at_will.harm) * self.weights().readiness,
                    )
                }),
            follow_up: self
                .best_output(&repertoire.bonus, block, |id| {
                    let tests = &self.moves[id].feature.only_if;
                    tests.contains(&Test::Attacked) || tests.contains(&Test::UsedWeapon)
                })
                .harm,
            after_a_weapon: (repertoire.bonus.iter().chain(&repertoire.free))
                .filter(|&&id| self.moves[id].feature.only_if.contains(&Test::UsedWeapon))
                .map(|&id| (id, self.output(id, block).harm))
                .collect(),
            can_strafe: repertoire
                .actions
                .iter()
                .any(|&id| is_from_afar(id) && self.moves[id].damage_kinds != 0),
            rank,
            melee_weapon: melee_weapon.map(|(id, _)| id),
            parting_blow: melee_weapon.map_or(0.0, |(_, harm)| harm),
            riders,
            has_an_opener: false,
            menus: repertoire.clone(),
            shortlists: Shortlists::default(),
            slot_prices: slot_prices(stat_block.slots, self.weights()),
            best_spells: self.best_spells(block),
            opposition: Opposition::default(),
        }
    }

    /// The mean of a few rounds, in which it spends its best first.
    fn best_rounds(&self, menu: &[MoveId], block: BlockId, at_will: Output) -> Output {
        let (weights, stat_block) = (self.weights(), &self.stat_blocks[block]);
        let mut dear: Vec<(MoveId, Output)> =
            (menu.iter().filter(|&&id| !self.moves[id].is_at_will()))
                .map(|&id| (id, self.output(id, block)))
                .filter(|it| it.1.harm > at_will.harm)
                .collect();
        dear.order_by(|a, b| b.1.harm.total_cmp(&a.1.harm));
        let mut slots = stat_block.slots.map(f32::from);
        let mut pools: Vec<f32> = (stat_block.pools.iter())
            .map(|pool| match pool.per {
                per if per.recharges_on().is_some() => {
                    weights.usual_rounds * weights.recharge_share
                }
                Per::Turn | Per::Round => weights.usual_rounds,
                _ => pool.size.into(),
            })
            .collect();
        let (mut rounds, mut sum) = (weights.usual_rounds, Output::default());
        for (id, output) in dear {
            let what = &self.moves[id];
            let slot = what.slot_level().map(|level| level - 1);
            let uses = what
                .costs
                .iter()
                .map(|&(pool, cost)| pools[pool] / f32::from(cost.max(1)));
            let times = uses
                .chain(slot.map(|slot| slots[slot]))
                .fold(rounds, f32::min);
            what.costs
                .iter()
                .for_each(|&(pool, cost)| pools[pool] -= times * f32::from(cost));
            slot.into_iter().for_each(|slot| slots[slot] -= times);
            let counted = if what.recharges {
                1.0
            } else {
                weights.limited_share
            };
            (rounds, sum) = (
                rounds - times,
                sum + at_will.towards(output, counted) * times,
            );
        }
        (sum + at_will * rounds) * (1.0 / weights.usual_rounds)
    }

    /// They come as its attacks do.
    fn riders(&self, riders: &[MoveId], block: BlockId, attacks: Output) -> Output {
        let weights = self.weights();
        let is_usual = |&&id: &&MoveId| {
            let is_rare = |it: &Test| {
                matches!(
                    it,
                    Test::Crit | Test::Charged(_) | Test::TargetSurprised | Test::FirstRound
                )
            };
            !self.moves[id].feature.only_if.iter().any(is_rare)
        };
        let each = |&id: &MoveId| {
            let what = &self.moves[id];
            let is_on_every_hit = what.is_plain
                && what.feature.only_if.iter().all(|it| {
                    matches!(
                        it,
                        Test::AttackWith(_)
                            | Test::WeaponAttack
                            | Test::MeleeAttack
                            | Test::OwnTurn
                    )
                });
            self.output(id, block).harm
                * match () {
                    () if is_on_every_hit => attacks.hits,
                    () if what.is_at_will() => weights.chance_of_a_rider,
                    () => weights.chance_of_a_rider * weights.limited_share,
                }
        };
        let harm = riders.iter().filter(is_usual).map(each).sum::<f32>();
        Output {
            harm,
            rolled: harm,
            melee: harm * attacks.share(attacks.melee),
            ..Output::default()
        }
    }

    fn auras(&self, block: BlockId, rank: Rank) -> Output {
        let each = |&id: &MoveId| match self.moves[id].feature.when {
            Trigger::EnemyTurnStart => self.output(id, block).harm * self.in_an_aura(block, rank),
            Trigger::TurnStart | Trigger::TurnEnd => {
                self.output(id, block).harm * self.aura_share(rank)
            }
            _ => 0.0,
        };
        let harm = self.stat_blocks[block]
            .repertoire
            .triggered
            .iter()
            .map(each)
            .sum();
        Output {
            harm,
            ..Output::default()
        }
    }

    /// How many enemies start their turns in it.
    pub fn in_an_aura(&self, block: BlockId, rank: Rank) -> f32 {
        self.enemies(block).crowd.min(MOST_IN_AN_AURA) * self.aura_share(rank)
    }

    fn aura_share(&self, rank: Rank) -> f32 {
        if rank == Rank::Front {
            self.weights().front_aura_share
        } else {
            self.weights().back_aura_share
        }
    }

    /// In each round.
    fn extra_actions(&self, block: BlockId) -> f32 {
        let grants_one = |&&id: &&MoveId| {
            (self.moves[id].own.iter())
                .any(|op| matches!(op, Op::Manoeuvre(Manoeuvre::ExtraAction)))
        };
        let count = self.stat_blocks[block]
            .repertoire
            .free
            .iter()
            .filter(grants_one)
            .count();
        count as f32 * self.weights().limited_share / self.weights().usual_rounds
    }

    fn best_heal(&self, block: BlockId) -> f32 {
        let for_friends = (self.stat_blocks[block].features.clone())
            .filter(|&id| self.moves[id].feature.target.who == augury_model::Whom::Ally);
        let most = for_friends
            .map(|id| self.worth(id, block).heal)
            .fold(0.0, f32::max);
        most.min(self.stat_blocks[block].stats.hp as f32)
    }

    fn best_spells(&self, block: BlockId) -> [f32; 9] {
        let mut best = [0.0_f32; 9];
        for &id in &self.stat_blocks[block].repertoire.actions {
            if let Some(level) = self.moves[id]
                .slot_level()
                .filter(|_| !self.moves[id].is_upcast())
            {
                best[level - 1] = best[level - 1].max(self.output(id, block).harm);
            }
        }
        best
    }

    pub fn opposition(&self, block: BlockId) -> Opposition {
        let (stat_block, enemies) = (&self.stat_blocks[block], self.enemies(block));
        let (mut dealt, mut baits) = (0.0, 0.0);
        for &(enemy, _) in &enemies.shares {
            let count = self.stat_blocks[enemy].count as f32;
            dealt += self.book.styles[enemy].output.harm * count * self.ease_for(enemy, block);
            if stat_block.legendary_resistance.is_some() {
                let is_grave = |&id: &MoveId| self.moves[id].throw().is_some_and(|it| it.is_grave);
                let grave = self.stat_blocks[enemy].features.clone().filter(is_grave);
                let chances = grave.map(|id| self.worth(id, block)).filter(|it| it.harms);
                baits += count * chances.map(|it| it.chance).fold(0.0, f32::max);
            }
        }
        let regained = f32::from(stat_block.modifiers.regeneration);
        let stopped = if stat_block.modifiers.regeneration_stopped_by == 0 {
            1.0
        } else {
            0.5
        };
        let sway_of = |conditions, qualities| {
            self.sway_of(
                &Modifiers {
                    conditions,
                    qualities,
                    ..Modifiers::default()
                },
                block,
            )
        };
        Opposition {
            ease: ((dealt - regained * stopped) / enemies.output.harm.max(0.01)).max(LEAST_EASE),
            baits,
            dodging: sway_of(0, set!(Quality: Dodging)),
            blindness: sway_of(set!(Condition: Blinded), 0),
        }
    }

    /// The attacker's best free damage against this target, as a share of that against its side.
    fn ease_for(&self, attacker: BlockId, target: BlockId) -> f32 {
        let (mut here, mut usual) = (0.0_f32, 0.0_f32);
        for id in self.stat_blocks[attacker].features.clone() {
            let what = &self.moves[id];
            if what.is_at_will() && what.feature.takes == Takes::Action && what.damage_kinds != 0 {
                let against =
                    |&(block, share): &(BlockId, f32)| self.worth(id, block).mean_damage() * share;
                here = here.max(self.worth(id, target).mean_damage());
                usual = usual.max(self.friends(target).shares.iter().map(against).sum());
            }
        }
        if usual > 0.0 {
            (here / usual).min(2.0)
        } else {
            1.0
        }
    }
}

/// A slot is dear by how it ranks among the caster's own.
fn slot_prices(slots: [u8; 9], weights: &Weights) -> [f32; 9] {
    let highest = slots
        .iter()
        .rposition(|&count| count > 0)
        .map_or(1.0, |place| place as f32 + 1.0);
    std::array::from_fn(|place| place as f32 + 1.0)
        .map(|level| level * (weights.slot_price + weights.top_slot_price * level / highest))
}
