//! What a status does to someone, as a DM would say it.

use super::words_of;
use crate::plan::{Id, Op, Plan, StatusKind};
use augury_model::{Condition, DamageType, Ending, Quality, Trigger, Whom};

const QUALITIES: &[(Quality, &str)] = &[
    (Quality::Dominated, "turns on its own side"),
    (Quality::Banished, "is shut out of the fight"),
    (Quality::Turned, "is turned"),
    (Quality::NoActions, "can do nothing"),
    (Quality::Shapeshifted, "changes shape"),
    (Quality::InDarkness, "is lost to sight"),
    (Quality::Vexed, "is vexed"),
    (Quality::Dodging, "dodges"),
    (Quality::Obscured, "is hard to see"),
    (Quality::Flying, "can fly"),
    (Quality::HalfWeaponDamage, "is weakened"),
    (Quality::MeleeDisadvantage, "is weakened"),
    (Quality::OneAttack, "is slowed"),
    (Quality::NoSpells, "cannot cast"),
    (Quality::NoHealing, "cannot be healed"),
    (Quality::Advantage, "has advantage on attacks"),
    (Quality::MeleeAdvantage, "attacks with abandon"),
    (Quality::Exposed, "is open to attack"),
    (Quality::NoSpeed, "cannot move"),
    (Quality::HalfSpeed, "is slowed"),
    (Quality::NoReactions, "cannot react"),
    (Quality::NoBonusAction, "has no bonus action"),
    (Quality::ShakyConcentration, "is distracted"),
];

/// `conditions` are those that its bearer is not immune to. Nothing, where the move said it all.
pub fn gained(plan: &Plan, who: Id, status: &StatusKind, conditions: u16) -> Option<String> {
    let (it, origin) = (&status.modifiers, &plan.moves[status.origin]);
    if status.summons.is_some() || status.terms.form.is_some() {
        return None;
    }
    let mut words = words_of::<Condition>(conditions);
    if it.has(Quality::Swallowed) {
        words.insert(0, "swallowed");
    }
    let is_its_own = match origin.feature.target.who {
        Whom::Itself => origin.feature.when != Trigger::Hits,
        Whom::Enemy => plan.seat(who).stat_block == origin.owner,
        Whom::Ally => false,
    };
    let state = match words[..] {
        [] if is_its_own && !it.has(Quality::Dominated) => return None,
        [] => change(plan, status),
        ["exhaustion"] => Some("gains a level of exhaustion".into()),
        ["prone"] => Some("is knocked prone".into()),
        ["unconscious"] if status.is_ended_by(Ending::Shaken) => Some("falls asleep".into()),
        _ if it.has(Quality::Dominated) => Some(format!(
            "is {}, and turns on its own side",
            words.join(" and ")
        )),
        _ => Some(format!("is {}", words.join(" and "))),
    };
    let wound = ongoing_damage(plan, status).map(|kind| match kind {
        DamageType::Fire => "is burning".into(),
        kind => format!("will take {kind} damage each turn"),
    });
    match (state, wound) {
        (Some(state), Some(wound)) => Some(format!("{state}, and {wound}")),
        (state, wound) => state.or(wound),
    }
}

/// Nothing, for what one attack uses up.
pub fn lost(status: &StatusKind) -> Option<String> {
    let words = words_of::<Condition>(status.modifiers.conditions);
    Some(match words[..] {
        _ if status.modifiers.has(Quality::Swallowed) => "is out in the open again".into(),
        _ if status.modifiers.has(Quality::Banished) => "is back".into(),
        _ if status.modifiers.has(Quality::Shapeshifted) || status.terms.form.is_some() => {
            "is back in its own shape".into()
        }
        _ if status.is_ended_by(Ending::Shaken) => "comes to".into(),
        [] if status.is_ended_by(Ending::Attacking) => return None,
        [] if status.modifiers.has(Quality::Turned) => "is no longer turned".into(),
        [] => format!("’s {} ends", status.name),
        _ => format!("is no longer {}", words.join(" or ")),
    })
}

/// The most telling thing that it changes.
fn change(plan: &Plan, status: &StatusKind) -> Option<String> {
    let it = &status.modifiers;
    if it.has(Quality::Disadvantage) {
        let words = match status.is_ended_by(Ending::Attacking) {
            true if plan.moves[status.origin].uses_weapon => "is sapped",
            true => "has disadvantage on its next attack",
            false => "has disadvantage on attacks",
        };
        return Some(words.into());
    } else if let Some((_, words)) = QUALITIES.iter().find(|row| it.has(row.0)) {
        return Some((*words).into());
    }
    let rolls = match (it.attack_dice, it.save_dice) {
        ([0, 0], _) => "saves",
        (_, [0, 0]) => "attacks",
        _ => "attacks and saves",
    };
    let [plus, minus] = [0, 1].map(|place| it.attack_dice[place].max(it.save_dice[place]));
    Some(match () {
        () if plus > 0 => format!("adds a d{plus} to {rolls}"),
        () if minus > 0 => format!("takes a d{minus} off {rolls}"),
        () if it.ac != 0 => format!("has {:+} AC", it.ac),
        () if it.ac_at_least > 0 => format!("has AC {}", it.ac_at_least),
        () if it.to_hit != 0 => format!("has {:+} to hit", it.to_hit),
        () if it.weapon_damage != 0 => format!("has {:+} to weapon damage", it.weapon_damage),
        () if it.speed < 0 => "is slowed".into(),
        () if it.ward > 0 => "is warded".into(),
        () if it.save_disadvantage != 0 => "has disadvantage on some saves".into(),
        () if status.modifiers.triggers != 0
            && plan.moves[status.origin].feature.target.who == Whom::Enemy
            && ongoing_damage(plan, status).is_none() =>
        {
            "is cursed".into()
        }
        () => return None,
    })
}

fn ongoing_damage(plan: &Plan, status: &StatusKind) -> Option<DamageType> {
    let granted = status
        .repertoire
        .triggered
        .iter()
        .map(|&id| &plan.moves[id]);
    let mut suffered = granted
        .filter(|it| it.feature.target.who == Whom::Itself)
        .flat_map(|it| &it.aimed);
    suffered.find_map(|op| match op {
        Op::Damage(_, kind) => *kind,
        _ => None,
    })
}
