//! What a status is worth, as a share of the damage that its bearer deals and takes.

use super::Estimator;
use super::worth::{Case, Worth};
use crate::plan::{BlockId, Modifiers, StatBlock, StatusId, set};
use crate::rules::save_fail_chance;
use crate::tactics::Weights;
use augury_model::{
    Condition, DamageType, Ending, Quality, Rank, Side, Takes, Term, Test, Trigger, Whom,
};

/// An aura is counted against no more enemies than this.
const MOST_IN_AN_AURA: u32 = 3;

impl Estimator<'_> {
    pub fn appraise_status(&self, id: StatusId, case: Case) -> Worth {
        let (status, weights) = (&self.status_kinds[id], self.weights());
        if status.is_foiled_by(&case.target.modifiers) {
            return Worth::default();
        }
        let each_round = self.worth_each_round(
            id,
            case.block,
            self.stat_blocks[self.moves[case.id].owner].side,
        );
        let ends = |ending: Ending| status.is_ended_by(ending);
        let stays = status
            .throw
            .map_or(1.0, |throw| save_fail_chance(case.target, &throw));
        let is_brief = !status.is_lasting()
            || ends(Ending::Attacking)
            || ends(Ending::BeingAttacked)
            || status.modifiers.conditions == Condition::Prone.bit() as u16;
        let rounds = match () {
            () if status.modifiers.is(Condition::Petrified) => weights.petrified_rounds,
            () if !status.worsens_to.is_empty() || status.modifiers.decoys > 0 => 1.0,
            () if ends(Ending::SaveEachTurn) => 1.0 + stays + stays * stays,
            () if ends(Ending::Damage)
                || ends(Ending::SaveWhenHurt)
                || status.terms.escape_dc.is_some() =>
            {
                weights.fragile_rounds
            }

            () if status.concentration => weights.lasting_rounds * weights.concentration_share,
            () => weights.lasting_rounds,
        };
        let mut worth = if status.modifiers.is(Condition::Invisible) && ends(Ending::Attacking) {
            Worth {
                brief: each_round * weights.hiding_share,
                ..Worth::default()
            }
        } else if is_brief {
            Worth {
                brief: each_round,
                ..Worth::default()
            }
        } else {
            Worth {
                lasting: each_round * rounds,
                ..Worth::default()
            }
        };
        worth.add(self.appraise(&status.worsens_to, case), stays);
        if status.modifiers.is(Condition::Grappled) {
            worth.brief -= self.follow_up(case);
        }
        worth
    }

    /// The most damage that the user can deal only to what it holds.
    fn follow_up(&self, case: Case) -> f32 {
        fn needs_a_hold(test: &Test) -> bool {
            match test {
                Test::TargetHas(conditions) => conditions.contains(&Condition::Grappled),
                Test::AnyOf(tests) => tests.iter().any(needs_a_hold),
                test => *test == Test::TargetHeld,
            }
        }
        let moves = self.stat_blocks[self.moves[case.id].owner].moves.clone();
        let holds = moves.filter(|&id| self.moves[id].feature.only_if.iter().any(needs_a_hold));
        holds
            .map(|id| self.worth(id, case.block).damage)
            .fold(0.0, f32::max)
    }

    /// The good that a status does its bearer in a round, in the damage of the side that is
    /// judging.
    pub fn worth_each_round(&self, id: StatusId, block: BlockId, judge: Side) -> f32 {
        let (status, bearer) = (&self.status_kinds[id], &self.stat_blocks[block]);
        let (style, weights) = (&self.book.styles[block], self.weights());
        let felt = Modifiers {
            conditions: status.modifiers.conditions & !bearer.modifiers.immune_to,
            ..status.modifiers
        };
        let (offence, defence) = shares(&felt, bearer, style.rank, weights);
        let friends: u32 = self
            .stat_blocks
            .iter()
            .filter(|it| it.side == bearer.side)
            .map(|it| it.count)
            .sum();
        let exposure = if style.rank == Rank::Front || friends == 1 {
            weights.front_exposure
        } else {
            weights.back_exposure
        };
        let incoming =
            self.book.firepower[bearer.side.other().index()] / friends.max(1) as f32 * exposure;
        let (mut dealt, mut prevented) = (
            offence * style.threat,
            defence * incoming + f32::from(status.modifiers.regeneration),
        );
        let repertoire = &self.book.granted[id];
        let mut new_action: f32 = 0.0;
        for &granted in [
            &repertoire.triggered,
            &repertoire.bonus,
            &repertoire.free,
            &repertoire.actions,
        ]
        .into_iter()
        .flatten()
        {
            let feature = &self.moves[granted].feature;
            let damage = self.usual_damage(granted, block);
            match feature.when {
                _ if feature.target.who == Whom::Itself => {
                    prevented += self.worth(granted, block).heal - self.worth(granted, block).damage
                }
                Trigger::Chosen if feature.takes == Takes::Action => {
                    new_action = new_action.max(damage)
                }
                Trigger::Hits if feature.limits.is_empty() => {
                    dealt += damage * weights.chance_to_hit * self.attacks_in_a_turn(block)
                }
                Trigger::EnemyTurnStart => {
                    let enemies: u32 = self
                        .stat_blocks
                        .iter()
                        .filter(|it| it.side != bearer.side)
                        .map(|it| it.count)
                        .sum();
                    dealt += damage
                        * enemies.min(MOST_IN_AN_AURA) as f32
                        * if style.rank == Rank::Front {
                            weights.front_aura_share
                        } else {
                            weights.back_aura_share
                        };
                }
                Trigger::Struck => dealt += damage * exposure * weights.thorns_share,
                _ => dealt += damage,
            }
        }
        // A new action is worth what it adds to the old one, and a new shape gives the old ones up.
        let gain = new_action - self.at_will_damage(block, |_| true);
        dealt += if status.modifiers.has(Quality::Shapeshifted) {
            new_action - style.threat
        } else {
            gain.max(0.0)
        };
        let hp_value = self.book.hp_value[judge.index()];
        if bearer.side == judge {
            dealt + prevented * hp_value
        } else {
            dealt * hp_value + prevented
        }
    }
}

/// By what share some modifiers raise the damage that their bearer deals, and lower the damage that
/// it takes.
pub fn shares(modifiers: &Modifiers, bearer: &StatBlock, rank: Rank, w: &Weights) -> (f32, f32) {
    use {Condition as C, Quality as Q};
    let (melee, casts) = (
        if rank == Rank::Front {
            1.0
        } else {
            w.back_rank_melee
        },
        f32::from(u8::from(bearer.slots[0] > 0)),
    );
    // Advantage and the like do nothing for spells that call for saves.
    let rolls = if rank == Rank::Back && casts > 0.0 {
        w.caster_rolls
    } else {
        1.0
    };
    let conditions: [(u16, f32, f32); 8] = [
        (
            set!(C: Paralyzed | Unconscious | Petrified),
            -1.0,
            -w.defenceless,
        ),
        (set!(C: Stunned), -1.0, -w.advantage),
        (set!(C: Incapacitated), -1.0, 0.0),
        (
            set!(C: Restrained | Blinded),
            -w.advantage * rolls,
            -w.advantage,
        ),
        (set!(C: Poisoned | Frightened), -w.advantage * rolls, 0.0),
        (set!(C: Prone), -w.prone_offence, -w.prone_defence),
        (set!(C: Grappled | Charmed | Exhaustion), -w.hindered, 0.0),
        (set!(C: Invisible), w.advantage * rolls, w.unseen),
    ];
    let qualities: [(u64, f32, f32); 16] = [
        (set!(Q: Dominated), -w.dominated, 0.0),
        (set!(Q: NoActions | Turned | Banished), -1.0, 0.0),
        (set!(Q: Swallowed), -w.swallowed, 0.0),
        (set!(Q: Advantage), w.advantage * rolls, 0.0),
        (set!(Q: MeleeAdvantage), w.advantage * melee, 0.0),
        (set!(Q: Disadvantage), -w.advantage * rolls, 0.0),
        (
            set!(Q: MeleeDisadvantage | HalfWeaponDamage),
            -w.weakened * melee,
            0.0,
        ),
        (set!(Q: OneAttack), -w.one_attack, 0.0),
        (
            set!(Q: NoSpells),
            -w.silenced * casts * (w.silenced_range - melee),
            0.0,
        ),
        (
            set!(Q: ActionOrBonus | NoBonusAction | NoReactions),
            -w.fewer_actions,
            0.0,
        ),
        (set!(Q: HalfSpeed), -w.slowed * melee, 0.0),
        (set!(Q: NoSpeed), -w.rooted * melee, 0.0),
        (set!(Q: Exposed), 0.0, -w.exposed),
        (set!(Q: Obscured), 0.0, w.advantage),
        (set!(Q: NoHealing), 0.0, -w.no_healing),
        (
            set!(Q: Flying),
            0.0,
            if bearer.modifiers.has(Q::Flying) {
                0.0
            } else {
                w.flight * (1.0 - melee)
            },
        ),
    ];
    let met = conditions
        .iter()
        .filter(|row| modifiers.conditions & row.0 != 0)
        .map(|row| (row.1, row.2));
    let met = met.chain(
        qualities
            .iter()
            .filter(|row| modifiers.qualities & row.0 != 0)
            .map(|row| (row.1, row.2)),
    );
    let (offence, defence) = met.fold((0.0, 0.0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
    let die = |[plus, minus]: [u8; 2]| (f32::from(plus) - f32::from(minus)) * w.die_per_side;
    let accuracy =
        (f32::from(modifiers.to_hit) + die(modifiers.attack_dice)) * rolls / w.to_hit_points;
    let power = (f32::from(modifiers.weapon_damage) + f32::from(modifiers.melee_damage) * melee)
        / w.damage_points;
    let armour = (f32::from(modifiers.ac)
        + f32::from(modifiers.ac_at_least.saturating_sub(bearer.stats.ac)))
        / w.armour_points;
    let luck = (f32::from(modifiers.saves) + die(modifiers.save_dice)) / w.save_points;
    let toughness = if (modifiers.resists | modifiers.resists_nonmagical)
        & DamageType::Slashing.bit() as u16
        != 0
    {
        w.toughness
    } else {
        0.0
    };
    let trickery =
        f32::from(modifiers.decoys) * w.decoy + if modifiers.ward > 0 { w.ward } else { 0.0 };
    let least = if modifiers.has(Q::Dominated) {
        -w.dominated
    } else {
        -1.0
    };
    (
        (offence + accuracy + power).max(least),
        (defence + armour + luck + toughness + trickery).clamp(-w.defenceless, w.defenceless),
    )
}
