//! A feature's effects, in the sentences that stat blocks use for them.

use super::amount;
use crate::formats::describe;
use crate::model::{Effect, Ending, Feature, Lasts, Save, Status, Term, Test, Trigger, Use};

/// In the books' own wording, for the kinds of feature that have one.
pub fn sentences(feature: &Feature) -> Option<String> {
    let target = &feature.target;
    match &feature.effects[..] {
        _ if feature.when > Trigger::Part => None,
        [Effect::Attack(attack), rest @ ..] => {
            let long = if attack.long_range > 0 {
                format!("/{}", attack.long_range)
            } else {
                String::new()
            };
            let (kind, aim) = if attack.ranged {
                ("Ranged", "range")
            } else {
                ("Melee", "reach")
            };
            let how = if feature.magical { "Spell" } else { "Weapon" };
            let is_plain = rest.is_empty()
                && feature.only_if.is_empty()
                && attack.miss.is_empty()
                && attack.advantage_if.is_empty();
            let hit = outcome(&attack.hit)
                .filter(|_| is_plain)
                .unwrap_or_else(|| {
                    format!(
                        "{} In full: {}",
                        usual_outcome(&attack.hit),
                        describe::feature(feature)
                    )
                });
            Some(format!(
                "{kind} {how} Attack: {:+} to hit, {aim} {}{long} ft., one target. Hit: {hit}",
                attack.to_hit, target.range
            ))
        }
        _ if !feature.only_if.is_empty() => None,
        [Effect::Save(save)] => {
            let area = target.area.as_ref().map(|area| {
                let place = if target.range > 5 {
                    format!(" centered on a point within {} feet", target.range)
                } else {
                    String::new()
                };
                format!(
                    ", each creature in a {}-foot {}{place}",
                    area.feet,
                    area.shape.title()
                )
            });
            saving_throw(
                save,
                &area.unwrap_or(format!(", one creature within {} feet", target.range)),
            )
        }
        [first @ .., Effect::If(sequel)] if matches!(sequel.tests[..], [Test::HitsThisTurn(_)]) => {
            Some(format!(
                "The creature makes {}. If that all hits, it makes {}.",
                steps(first)?,
                steps(&sequel.then)?
            ))
        }
        effects => Some(format!("The creature makes {}.", steps(effects)?)),
    }
}

fn steps(effects: &[Effect]) -> Option<String> {
    let step = |effect: &Effect| match effect {
        Effect::Use(Use { one_of, times }) => Some(format!(
            "{times} {} attack{}",
            one_of.join(" or "),
            if *times == 1 { "" } else { "s" }
        )),
        _ => None,
    };
    let steps: Vec<String> = effects.iter().map(step).collect::<Option<_>>()?;
    (!steps.is_empty()).then(|| steps.join(" and ").replace("  ", " "))
}

/// As much of a hit as the books have sentences for, when no special case applies.
fn usual_outcome(effects: &[Effect]) -> String {
    let usual = effects.iter().flat_map(|effect| match effect {
        Effect::If(branch) => &branch.otherwise[..],
        effect => std::slice::from_ref(effect),
    });
    let sayable: Vec<Effect> = usual
        .filter(|it| outcome(std::slice::from_ref(it)).is_some())
        .cloned()
        .collect();
    outcome(&sayable).unwrap_or_default()
}

fn saving_throw(save: &Save, whom: &str) -> Option<String> {
    let half = if save.half {
        " Success: Half damage."
    } else {
        ""
    };
    let failure = outcome(&save.fail)
        .filter(|_| save.fail_by_five.is_empty() && save.success.is_empty() && !save.then_immune)?;
    Some(format!(
        "{} Saving Throw: DC {}{whom}. Failure: {failure}{half}",
        save.ability.title(),
        save.dc
    ))
}

fn outcome(effects: &[Effect]) -> Option<String> {
    let (mut rolls, mut rest) = (Vec::new(), Vec::new());
    for effect in effects {
        match effect {
            Effect::Damage(damage) => rolls.push(format!(
                "{} {}damage",
                amount(&damage.dice),
                damage.kind.map_or(String::new(), |it| format!("{it} "))
            )),
            Effect::Save(save) => rest.push(saving_throw(save, "")?),
            Effect::Status(status) => rest.push(conditions(status)?),
            _ => return None,
        }
    }
    Some(
        (!rolls.is_empty())
            .then(|| rolls.join(" plus ") + ".")
            .into_iter()
            .chain(rest)
            .collect::<Vec<_>>()
            .join(" "),
    )
}

fn conditions(status: &Status) -> Option<String> {
    let repeats = status.ends_on == [Ending::SaveEachTurn];
    let ends_on = if repeats {
        status.ends_on.clone()
    } else {
        Vec::new()
    };
    let plain = Status {
        conditions: status.conditions.clone(),
        lasts: status.lasts,
        escape_dc: status.escape_dc,
        ends_on,
        ..Status::default()
    };
    let lasts = match status.lasts {
        Lasts::Fight => "",
        Lasts::Minute => " for 1 minute",
        Lasts::ThisTurn => " until the end of its turn",
        Lasts::UsersTurnStart => " until the start of the attacker's next turn",
        Lasts::UsersTurnEnd => " until the end of the attacker's next turn",
        Lasts::TargetsTurnStart => " until the start of its next turn",
        Lasts::TargetsTurnEnd => " until the end of its next turn",
    };
    let escape = status
        .escape_dc
        .map_or(String::new(), |dc| format!(" (escape DC {dc})"));
    let again = if repeats {
        " It repeats the save at the end of each of its turns."
    } else {
        ""
    };
    let names = describe::terms(&status.conditions, " and ");
    (plain == *status)
        .then(|| format!("The target has the {names} condition{escape}{lasts}.{again}"))
}
