//! What a status does to its bearer's part in the fight, and how long it lasts.

use std::ops::{Add, Mul};

use super::Estimator;
use crate::plan::{BlockId, HELPLESS, Modifiers, StatusId, set};
use crate::rules::save_fail_chance;
use crate::tactics::bounds::Bounds;
use augury_model::{
    Ability, Condition as C, DamageType, Ending, Quality as Q, Rank, Takes, Term, Test, Trigger,
    Whom,
};

/// A creature with less Intelligence than this does not think of waking a friend.
pub const WIT_TO_WAKE: u8 = 7;
/// What a critical hit adds, as a share of the usual damage.
pub const CRIT: f32 = 0.65;

/// In each round. What is bad for its bearer is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sway {
    /// The harm that it does besides.
    pub dealt: f32,
    /// The share of the harm aimed at it that it is spared.
    pub spared: f32,
    /// The hit points that it regains.
    pub mended: f32,
}

impl Add for Sway {
    type Output = Self;

    #[inline]
    fn add(self, more: Self) -> Self {
        Self {
            dealt: self.dealt + more.dealt,
            spared: self.spared + more.spared,
            mended: self.mended + more.mended,
        }
    }
}

impl Mul<f32> for Sway {
    type Output = Self;

    #[inline]
    fn mul(self, times: f32) -> Self {
        Self {
            dealt: self.dealt * times,
            spared: self.spared * times,
            mended: self.mended * times,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lingering {
    pub sway: Sway,
    /// The chance that it lasts from one round to the next.
    pub stays: f32,
}

/// How many of so many rounds something lasts for. It is exact when it always or never stays, and
/// for one round or very many.
#[inline]
pub fn span(stays: f32, rounds: f32) -> f32 {
    if rounds <= 1.0 {
        rounds.at_least(0.0)
    } else {
        rounds / (1.0 + (1.0 - stays) * (rounds - 1.0))
    }
}

impl Estimator<'_> {
    pub fn lingering_table(&self) -> Vec<Lingering> {
        let cases = (0..self.status_kinds.len())
            .flat_map(|id| (0..self.stat_blocks.len()).map(move |block| (id, block)));
        cases
            .map(|(id, block)| Lingering {
                sway: self.sway(id, block),
                stays: self.stays(id, block),
            })
            .collect()
    }

    fn stays(&self, id: StatusId, block: BlockId) -> f32 {
        let (status, bearer, weights) = (
            &self.status_kinds[id],
            &self.stat_blocks[block],
            self.weights(),
        );
        let ends = |ending| status.is_ended_by(ending);
        if !status.is_lasting()
            || ends(Ending::Attacking)
            || ends(Ending::BeingAttacked)
            || !status.worsens_to.is_empty()
            || status.modifiers.conditions == C::Prone.bit() as u16
        {
            return 0.0;
        }
        let can_be_woken = ends(Ending::Shaken)
            && self.friends(block).crowd > 1.5
            && bearer.stats.scores[Ability::Intelligence] >= WIT_TO_WAKE;
        let chances = [
            (
                ends(Ending::SaveEachTurn),
                status
                    .throw
                    .map_or(1.0, |throw| save_fail_chance(bearer, &throw)),
            ),
            (
                status.is_fragile(),
                if can_be_woken {
                    weights.unshaken
                } else {
                    weights.undisturbed
                },
            ),
            (
                status.terms.escape_dc.is_some() || status.modifiers.decoys > 0,
                weights.unescaped,
            ),
        ];
        chances
            .iter()
            .filter(|it| it.0)
            .map(|it| it.1.min(1.0))
            .product()
    }

    fn sway(&self, id: StatusId, block: BlockId) -> Sway {
        let (status, bearer) = (&self.status_kinds[id], &self.stat_blocks[block]);
        let form = bearer.form_under(id);
        if status.is_foiled_by(&bearer.modifiers) || form.is_some() != status.terms.form.is_some() {
            return Sway::default();
        }
        let felt = Modifiers {
            conditions: status.modifiers.conditions & !bearer.modifiers.immune_to,
            ..status.modifiers
        };
        let (mut sway, output) = (self.sway_of(&felt, block), &self.book.styles[block].output);
        let source = self.moves[status.origin].owner;
        if felt.is(C::Charmed) && self.stat_blocks[source].side != bearer.side {
            // It has nobody else to fight.
            let share = self.stat_blocks[source].stats.hp as f32 / self.enemies(block).hp;
            sway.dealt = sway.dealt.min(-output.harm * (share * share).min(1.0));
        }
        // These bear on one attack.
        if status.is_ended_by(Ending::Attacking) {
            sway.dealt /= output.attacks.max(1.0);
            sway.spared *= self.weights().hiding_share;
        }
        if status.is_ended_by(Ending::BeingAttacked) || felt.has(Q::Vexed) {
            sway.spared /= self.enemies(block).output.attacks.max(1.0);
        }
        if let Some(form) = form {
            sway.dealt += self.book.styles[form].output.harm - output.harm;
        }
        if self.stat_blocks[source].side != bearer.side {
            sway.mended -= self.harm_for_a_mark(&status.name, source, block);
        }
        sway + self.granted(id, block)
    }

    /// What the marker deals besides in a round, to one that bears its mark.
    fn harm_for_a_mark(&self, name: &str, marker: BlockId, bearer: BlockId) -> f32 {
        let is_it = |test: &Test| matches!(test, Test::TargetUnder(mark) if mark == name);
        let (style, modifiers) = (
            &self.book.styles[marker],
            &self.stat_blocks[marker].modifiers,
        );
        let riders = style
            .riders
            .iter()
            .filter(|&&id| self.moves[id].feature.only_if.iter().any(is_it));
        let damage: f32 = riders.map(|&id| self.worth(id, bearer).mean_damage()).sum();
        let mut tests = self.advantage_tests.iter().enumerate();
        let has_edge =
            tests.any(|(bit, test)| modifiers.advantage_if >> bit & 1 == 1 && is_it(test));
        let edge = if has_edge {
            1.0 - style.output.hit_chance()
        } else {
            0.0
        };
        damage * style.output.hits + edge * style.output.rolled
    }

    /// What the features that a status grants do.
    fn granted(&self, id: StatusId, block: BlockId) -> Sway {
        let (repertoire, style, weights) = (
            &self.book.granted[id],
            &self.book.styles[block],
            self.weights(),
        );
        let (mut sway, mut new_action) = (Sway::default(), 0.0_f32);
        let menus = [
            &repertoire.triggered,
            &repertoire.bonus,
            &repertoire.free,
            &repertoire.actions,
        ];
        for &granted in menus.into_iter().flatten() {
            let (feature, harm) = (
                &self.moves[granted].feature,
                self.output(granted, block).harm,
            );
            match feature.when {
                Trigger::AboutToBeHit => {
                    let enemies = self.enemies(block);
                    let is_foiled = |enemy: BlockId| {
                        feature
                            .only_if
                            .iter()
                            .map(|it| self.chance_of(it, enemy, None))
                            .product::<f32>()
                    };
                    let share: f32 = enemies.shares.iter().map(|it| it.1 * is_foiled(it.0)).sum();
                    let output = &enemies.output;
                    sway.spared += share * output.share(output.rolled) * (1.0 - enemies.hit_chance);
                }
                _ if feature.target.who == Whom::Itself => {
                    let worth = self.worth(granted, block);
                    sway.mended += worth.heal + worth.temp_hp * weights.temp_hp
                        - worth.mean_damage() * weights.ongoing;
                }
                _ if feature.target.who == Whom::Ally => {
                    let (worth, is_for_all) =
                        (self.worth(granted, block), feature.target.area.is_some());
                    let friends = if is_for_all { weights.sheltered } else { 1.0 };
                    sway.mended += (worth.heal + worth.temp_hp * weights.temp_hp) * friends;
                }
                Trigger::Chosen if feature.takes == Takes::Action => {
                    new_action = new_action.max(harm)
                }
                Trigger::Hits if feature.limits.is_empty() => {
                    sway.dealt += harm * style.at_will.hits
                }
                Trigger::EnemyTurnStart => {
                    sway.dealt +=
                        harm * self.in_an_aura(block, style.rank) * weights.raising_an_aura
                }
                Trigger::Struck => sway.dealt += harm * weights.thorns_share,
                _ => sway.dealt += harm * weights.striking_again,
            }
        }
        // A new action is worth what it adds to the old one, and a new shape gives the old ones up.
        sway.dealt += if self.status_kinds[id].modifiers.has(Q::Shapeshifted) {
            new_action - style.output.harm
        } else {
            (new_action - style.at_will.harm).max(0.0) * weights.striking_again
        };
        sway
    }

    pub fn sway_of(&self, modifiers: &Modifiers, block: BlockId) -> Sway {
        Sway {
            dealt: self.offence(modifiers, block) * self.book.styles[block].output.harm,
            spared: self.defence(modifiers, block),
            mended: modifiers.regeneration.into(),
        }
    }

    /// By what share they raise the harm that their bearer does.
    fn offence(&self, it: &Modifiers, block: BlockId) -> f32 {
        let (output, weights) = (&self.book.styles[block].output, self.weights());
        let any = |conditions: u16, qualities: u64| {
            it.conditions & conditions != 0 || it.qualities & qualities != 0
        };
        if it.has(Q::Dominated) {
            return -weights.dominated;
        } else if any(HELPLESS, set!(Q: NoActions | Turned | Banished)) {
            return -1.0;
        }
        let [rolled, melee, spells] =
            [output.rolled, output.melee, output.spells].map(|it| output.share(it));
        // A second d20 adds or takes away this share of the hits.
        let edge = 1.0 - output.hit_chance();
        let sees_alone = it.has(Q::InDarkness) && self.sees_in_darkness(block);
        let rows = [
            (
                any(set!(C: Invisible), set!(Q: Advantage)) || sees_alone,
                edge * rolled,
            ),
            (it.has(Q::MeleeAdvantage), edge * melee),
            (
                any(
                    set!(C: Restrained | Blinded | Poisoned | Frightened),
                    set!(Q: Disadvantage),
                ),
                -edge * rolled,
            ),
            (it.has(Q::MeleeDisadvantage), -edge * melee),
            (
                it.is(C::Blinded),
                -(spells - output.share(output.areas)).max(0.0) / 2.0,
            ),
            (it.has(Q::HalfWeaponDamage), -melee / 2.0),
            (
                it.has(Q::OneAttack),
                -rolled * (1.0 - 1.0 / output.attacks.max(1.0)),
            ),
            (it.has(Q::NoSpells), -spells),
            (it.is(C::Prone), -weights.prone_offence),
            (
                any(
                    set!(C: Grappled | Exhaustion),
                    set!(Q: Swallowed | ActionOrBonus | NoBonusAction | NoReactions),
                ),
                -weights.hindered,
            ),
            (
                any(set!(C: Restrained), set!(Q: NoSpeed)),
                -weights.rooted * melee,
            ),
            (
                it.has(Q::HalfSpeed) || it.speed < 0,
                -weights.rooted * melee / 4.0,
            ),
        ];
        let accuracy =
            (f32::from(it.to_hit) + mean_of(it.attack_dice)) / 20.0 / output.hit_chance().max(0.2);
        let power = output.share(
            output.hits * (f32::from(it.weapon_damage) + f32::from(it.melee_damage) * melee),
        );
        (sum_of(&rows) + accuracy * rolled + power).max(-1.0)
    }

    /// By what share they lower the harm that their bearer suffers.
    fn defence(&self, it: &Modifiers, block: BlockId) -> f32 {
        let (bearer, weights) = (&self.stat_blocks[block], self.weights());
        let output = &self.enemies(block).output;
        let [rolled, melee, spells] =
            [output.rolled, output.melee, output.spells].map(|it| output.share(it));
        let hit = (self.enemies(block).hit_chance
            + (self.friends(block).ac - f32::from(bearer.stats.ac)) / 20.0)
            .clamp(0.1, 0.95);
        let edge = 1.0 - hit;
        let any = |conditions: u16, qualities: u64| {
            it.conditions & conditions != 0 || it.qualities & qualities != 0
        };
        let is_unseen =
            it.is(C::Invisible) || (it.has(Q::InDarkness) && self.sees_in_darkness(block));
        let resists_weapons =
            (it.resists | it.resists_nonmagical) & DamageType::Slashing.bit() as u16 != 0;
        let flies_off = it.has(Q::Flying)
            && !bearer.modifiers.has(Q::Flying)
            && self.book.styles[block].rank == Rank::Back;
        let rows = [
            (
                any(
                    set!(C: Paralyzed | Unconscious | Stunned | Restrained | Blinded),
                    set!(Q: Exposed | Vexed),
                ),
                -edge * rolled,
            ),
            (
                any(set!(C: Paralyzed | Unconscious), 0),
                -(1.0 + edge) * melee * CRIT,
            ),
            (
                it.is(C::Prone),
                -edge * (2.0 * melee - rolled) * weights.prone_defence,
            ),
            (
                is_unseen || any(0, set!(Q: Obscured | Dodging)),
                edge * rolled,
            ),
            (
                is_unseen || it.has(Q::InDarkness),
                (spells - output.share(output.areas)).max(0.0) / 2.0,
            ),
            (resists_weapons, (1.0 - spells) / 2.0),
            (it.ward > 0, rolled / 2.0),
            (
                it.decoys > 0,
                rolled * f32::from(it.decoys) / (1.0 + f32::from(it.decoys)),
            ),
            (flies_off, melee * weights.flight),
        ];
        let armour = f32::from(it.ac) + f32::from(it.ac_at_least.saturating_sub(bearer.stats.ac));
        // A second d20 is worth about 4, and a save is of any one of the six abilities.
        let second_dice = it.save_advantage.count_ones() as f32 * 4.0 / 6.0;
        let luck =
            (f32::from(it.saves) + mean_of(it.save_dice) + second_dice) / 20.0 * weights.saving;
        (sum_of(&rows) + armour / 20.0 / hit * rolled + luck * (1.0 - rolled)).min(0.9)
    }

    fn sees_in_darkness(&self, block: BlockId) -> bool {
        let it = &self.stat_blocks[block];
        it.stats.sees_invisible || it.modifiers.has(Q::SeesInDarkness)
    }
}

fn sum_of(rows: &[(bool, f32)]) -> f32 {
    rows.iter().filter(|row| row.0).map(|row| row.1).sum()
}

/// Of a die that is added less one that is subtracted.
#[inline]
pub fn mean_of([plus, minus]: [u8; 2]) -> f32 {
    let mean = |sides: u8| {
        if sides == 0 {
            0.0
        } else {
            (f32::from(sides) + 1.0) / 2.0
        }
    };
    mean(plus) - mean(minus)
}
