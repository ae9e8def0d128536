//! What a status is worth, as a share of the damage that its bearer deals and takes.

use super::boons::{Boons, set};
use super::plan::{Plan, Profile, RuleId, other};
use super::status;
use super::worth::{Case, LASTING_ROUNDS, Worth, fail_chance};
use crate::model::{Condition, DamageType, Ending, Lasts, Quality, Rank, Side, Takes, Term, Test, Trigger, Whom};

impl Plan {
    pub(super) fn appraise_status(&self, id: RuleId, case: Case) -> Worth {
        let rule = &self.rules[id];
        if status::shrugs_off(rule, case.target.boons.immune_to) {
            return Worth::default();
        }
        let swing = self.swing(id, case.column, self.profiles[self.moves[case.id].owner].side);
        let ends = |ending: Ending| rule.ends_on & ending.bit() != 0;
        let stays = rule.throw.map_or(1.0, |throw| fail_chance(case.target, &throw));
        let is_brief = !matches!(rule.status.lasts, Lasts::Fight | Lasts::Minute)
            || ends(Ending::Attacking)
            || ends(Ending::BeingAttacked)
            || rule.boons.conditions == Condition::Prone.bit() as u16;
        let rounds = match () {
            () if rule.boons.is(Condition::Petrified) => 2.0 * LASTING_ROUNDS,
            () if !rule.worsens_to.is_empty() || rule.boons.decoys > 0 => 1.0,
            () if ends(Ending::SaveEachTurn) => 1.0 + stays + stays * stays,
            () if ends(Ending::Damage) || ends(Ending::SaveWhenHurt) || rule.status.escape_dc.is_some() => 2.0,
            // Concentration can be broken, and shuts out other spells.
            () if rule.concentration => LASTING_ROUNDS * 0.8,
            () => LASTING_ROUNDS,
        };
        let mut worth = if rule.boons.is(Condition::Invisible) && ends(Ending::Attacking) {
            // It helps one attack, and is then gone.
            Worth { brief: swing * 0.25, ..Worth::default() }
        } else if is_brief {
            Worth { brief: swing, ..Worth::default() }
        } else {
            Worth { lasting: swing * rounds, ..Worth::default() }
        };
        worth.add(self.appraise(&rule.worsens_to, case), stays);
        if rule.boons.is(Condition::Grappled) {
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
        let moves = self.profiles[self.moves[case.id].owner].moves.clone();
        let holds = moves.filter(|&id| self.moves[id].feature.only_if.iter().any(needs_a_hold));
        holds.map(|id| self.worth(id, case.column).damage).fold(0.0, f32::max)
    }

    /// The good that a status does its bearer in a round, in the damage of the side that is judging.
    pub(super) fn swing(&self, id: RuleId, column: usize, judge: Side) -> f32 {
        let (rule, bearer) = (&self.rules[id], &self.profiles[column]);
        let (offence, defence) =
            shares(&Boons { conditions: rule.boons.conditions & !bearer.boons.immune_to, ..rule.boons }, bearer);
        let friends: u32 = self.profiles.iter().filter(|it| it.side == bearer.side).map(|it| it.count).sum();
        let exposure = if bearer.rank == Rank::Front || friends == 1 { 1.3 } else { 0.6 };
        let incoming = self.firepower[other(bearer.side).index()] / friends.max(1) as f32 * exposure;
        let (mut dealt, mut prevented) =
            (offence * bearer.threat, defence * incoming + f32::from(rule.boons.regeneration));
        let repertoire = &rule.repertoire;
        let mut new_action: f32 = 0.0;
        for &granted in
            [&repertoire.triggered, &repertoire.bonus, &repertoire.free, &repertoire.actions].into_iter().flatten()
        {
            let feature = &self.moves[granted].feature;
            let damage = self.usual_damage(granted, column);
            match feature.when {
                _ if feature.target.who == Whom::Itself => {
                    prevented += self.worth(granted, column).heal - self.worth(granted, column).damage
                }
                Trigger::Chosen if feature.takes == Takes::Action => new_action = new_action.max(damage),
                Trigger::Hits if feature.limits.is_empty() => dealt += damage * 0.65 * self.attacks_in_a_turn(column),
                Trigger::EnemyTurnStart => {
                    let enemies: u32 =
                        self.profiles.iter().filter(|it| it.side != bearer.side).map(|it| it.count).sum();
                    dealt += damage * enemies.min(3) as f32 * if bearer.rank == Rank::Front { 0.9 } else { 0.4 };
                }
                Trigger::Struck => dealt += damage * exposure * 0.5,
                _ => dealt += damage,
            }
        }
        // A new action is worth what it adds to the old one, and a new shape gives the old ones up.
        let gain = new_action - self.at_will_damage(column, |_| true);
        dealt += if rule.boons.has(Quality::Shapeshifted) { new_action - bearer.threat } else { gain.max(0.0) };
        let hp_value = self.hp_value[judge.index()];
        if bearer.side == judge { dealt + prevented * hp_value } else { dealt * hp_value + prevented }
    }
}

/// By what share some boons raise the damage that their bearer deals, and lower the damage that it takes.
fn shares(boons: &Boons, bearer: &Profile) -> (f32, f32) {
    use {Condition as C, Quality as Q};
    let (melee, casts) = (if bearer.rank == Rank::Front { 1.0 } else { 0.2 }, f32::from(u8::from(bearer.slots[0] > 0)));
    // Advantage and the like do nothing for spells that call for saves.
    let rolls = if bearer.rank == Rank::Back && casts > 0.0 { 0.4 } else { 1.0 };
    let conditions: [(u16, f32, f32); 8] = [
        (set!(C: Paralyzed | Unconscious | Petrified), -1.0, -0.8),
        (set!(C: Stunned), -1.0, -0.35),
        (set!(C: Incapacitated), -1.0, 0.0),
        (set!(C: Restrained | Blinded), -0.35 * rolls, -0.35),
        (set!(C: Poisoned | Frightened), -0.35 * rolls, 0.0),
        (set!(C: Prone), -0.05, -0.15),
        (set!(C: Grappled | Charmed | Exhaustion), -0.12, 0.0),
        (set!(C: Invisible), 0.35 * rolls, 0.4),
    ];
    let qualities: [(u64, f32, f32); 16] = [
        (set!(Q: Dominated), -1.6, 0.0),
        (set!(Q: NoActions | Turned | Banished), -1.0, 0.0),
        (set!(Q: Swallowed), -0.2, 0.0),
        (set!(Q: Advantage), 0.35 * rolls, 0.0),
        (set!(Q: MeleeAdvantage), 0.35 * melee, 0.0),
        (set!(Q: Disadvantage), -0.35 * rolls, 0.0),
        (set!(Q: MeleeDisadvantage | HalfWeaponDamage), -0.4 * melee, 0.0),
        (set!(Q: OneAttack), -0.35, 0.0),
        (set!(Q: NoSpells), -0.5 * casts * (1.2 - melee), 0.0),
        (set!(Q: ActionOrBonus | NoBonusAction | NoReactions), -0.08, 0.0),
        (set!(Q: HalfSpeed), -0.05 * melee, 0.0),
        (set!(Q: NoSpeed), -0.1 * melee, 0.0),
        (set!(Q: Exposed), 0.0, -0.2),
        (set!(Q: Obscured), 0.0, 0.35),
        (set!(Q: NoHealing), 0.0, -0.05),
        (set!(Q: Flying), 0.0, if bearer.boons.has(Q::Flying) { 0.0 } else { 0.5 * (1.0 - melee) }),
    ];
    let met = conditions.iter().filter(|row| boons.conditions & row.0 != 0).map(|row| (row.1, row.2));
    let met = met.chain(qualities.iter().filter(|row| boons.qualities & row.0 != 0).map(|row| (row.1, row.2)));
    let (offence, defence) = met.fold((0.0, 0.0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
    let die = |[plus, minus]: [u8; 2]| (f32::from(plus) - f32::from(minus)) * 0.6;
    // One point on a d20 is worth about a thirteenth of what is at stake, and one of damage a tenth.
    let accuracy = (f32::from(boons.to_hit) + die(boons.attack_dice)) * rolls / 13.0;
    let power = (f32::from(boons.weapon_damage) + f32::from(boons.melee_damage) * melee) / 10.0;
    let armour = (f32::from(boons.ac) + f32::from(boons.ac_at_least.saturating_sub(bearer.stats.ac))) / 11.0;
    let luck = (f32::from(boons.saves) + die(boons.save_dice)) / 60.0;
    let toughness =
        if (boons.resists | boons.resists_nonmagical) & DamageType::Slashing.bit() as u16 != 0 { 0.4 } else { 0.0 };
    let trickery = f32::from(boons.decoys) * 0.12 + if boons.ward > 0 { 0.3 } else { 0.0 };
    let least = if boons.has(Q::Dominated) { -1.6 } else { -1.0 };
    ((offence + accuracy + power).max(least), (defence + armour + luck + toughness + trickery).clamp(-0.8, 0.8))
}
