//! Open5e, in its flat first version and its nested second. Attacks are read from their
//! descriptions, because the second version's attack fields are often wrong. The 5e SRD API's
//! monsters are much like the first.

use serde_json::Value;

use super::draft::Draft;
use super::fields::{amount, at, has, is_on, list, number, word};
use crate::Problem;
use crate::model::{Ability, Takes, Term};

pub fn fits(object: &Value) -> bool {
    has(object, "armor_class") && has(object, "hit_points|challenge_rating|challenge_rating_text")
}

pub fn read(monster: &Value) -> Result<Draft, Problem> {
    let mut draft = Draft::named(&word(monster, "name"))?;
    draft.kind(&format!(
        "{} {}",
        word(monster, "size"),
        word(monster, "type")
    ));
    draft.ac(list(at(monster, "armor_class"))
        .first()
        .and_then(|ac| number(ac).or(number(at(ac, "value")))))?;
    draft.hp(
        number(at(monster, "hit_points")),
        &word(monster, "hit_points_roll|hit_dice"),
    )?;
    draft.scores(|it| number(at(monster, &format!("{it}|ability_scores.{it}"))))?;
    for it in Ability::ALL {
        draft.save(
            it.word(),
            number(at(monster, &format!("{it}_save|saving_throws.{it}"))),
        )?;
    }
    for trained in list(at(monster, "proficiencies")) {
        if let Some(name) = word(trained, "proficiency.name|name").strip_prefix("Saving Throw:") {
            draft.save(name, number(at(trained, "value")))?;
        }
    }
    draft.initiative(number(at(monster, "initiative_bonus")).filter(|&bonus| bonus != 0))?;
    draft.cr(&word(
        monster,
        "challenge_rating|challenge_rating_text|challenge_rating_decimal|cr",
    ));
    draft.speed(at(monster, "speed"))?;
    let line = |key: &str| {
        let nested = "resistances_and_immunities";
        let line = word(
            monster,
            &format!("{nested}.{key}_display|{nested}.{key}|{key}_display|{key}"),
        );
        let is_qualified = is_on(
            monster,
            &format!(
                "nonmagical_attack_{}",
                key.replace("damage_", "")
                    .replace("ties", "ty")
                    .trim_end_matches('s')
            ),
        );
        line + if is_qualified {
            " from nonmagical attacks"
        } else {
            ""
        }
    };
    let immune = format!(
        "{}; {}",
        line("damage_immunities"),
        line("condition_immunities")
    );
    draft.defences(
        &line("damage_resistances"),
        &immune,
        &line("damage_vulnerabilities"),
    );
    draft.sense_ranges(|it| amount(monster, &format!("{it}_range|senses.{it}")));
    draft.senses(&word(monster, "senses"));
    draft.skills(at(monster, "skill_bonuses|skills"));
    draft.languages(&word(monster, "languages.as_string|languages"));
    draft.environments(&word(monster, "environments"));
    if !list(at(monster, "legendary_actions")).is_empty() {
        draft.entry(Some(Takes::Legendary), "", &word(monster, "legendary_desc"));
    }
    let sections = [
        ("special_abilities|traits", Takes::Nothing),
        ("actions", Takes::Action),
        ("bonus_actions", Takes::Bonus),
        ("reactions", Takes::Reaction),
        ("legendary_actions", Takes::Legendary),
    ];
    for (key, usual) in sections {
        let mut entries: Vec<(Takes, &Value)> = list(at(monster, key))
            .iter()
            .map(|it| (takes(it).unwrap_or(usual), it))
            .collect();
        entries.sort_by_key(|&(takes, entry)| (takes, amount(entry, "order_in_statblock|order")));
        for (takes, entry) in entries {
            draft.entry(
                Some(takes),
                &(word(entry, "name") + &limit(entry, takes) + &form(entry)),
                &word(entry, "desc"),
            );
        }
    }
    Ok(draft)
}

fn takes(entry: &Value) -> Option<Takes> {
    Takes::named(&word(entry, "action_type").replace('_', " "))
}

fn form(entry: &Value) -> String {
    match word(entry, "limited_to_form") {
        form if form.is_empty() || word(entry, "name").contains(&form) => String::new(),
        form => format!(" ({form})"),
    }
}

/// The bracket that a printed stat block would have after the name.
fn limit(entry: &Value, takes: Takes) -> String {
    let times = amount(entry, "usage_limits.param|usage.times|usage.min_value");
    let cost = amount(entry, "legendary_action_cost");
    match word(entry, "usage_limits.type|usage.type")
        .to_uppercase()
        .replace(' ', "_")
        .as_str()
    {
        _ if word(entry, "name").contains('(') => String::new(),
        "RECHARGE_ON_ROLL" | "RECHARGE" => format!(" (Recharge {times})"),
        "PER_DAY" => format!(" ({times}/Day)"),
        "RECHARGE_AFTER_REST" => " (Recharges after a Short or Long Rest)".into(),
        _ if takes == Takes::Legendary && cost > 1 => format!(" (Costs {cost} Actions)"),
        _ => String::new(),
    }
}
