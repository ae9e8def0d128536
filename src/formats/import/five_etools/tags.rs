//! Tags such as `{@hit 4}`, as the words of a printed stat block.

use regex_lite::Captures;

use crate::formats::import::draft::ability;
use crate::formats::import::fields::number;
use crate::model::Term;

pub fn untag(tagged: &str) -> String {
    let (innermost, mut text) = (re!(r"\{@(\w+) ?([^{}]*)\}"), tagged.to_string());
    for _ in 0..8 {
        text = innermost
            .replace_all(&text, |found: &Captures| tag(&found[1], &found[2]))
            .into_owned();
    }
    text
}

fn tag(name: &str, body: &str) -> String {
    let parts: Vec<&str> = body.split('|').collect();
    let reach = ["Melee", "Ranged"]
        .into_iter()
        .zip(['m', 'r'])
        .filter(|it| body.contains(it.1))
        .map(|it| it.0);
    let reach = reach.collect::<Vec<_>>().join(" or ");
    match name {
        "atk" => format!(
            "{reach} {} Attack:",
            if body.contains('s') {
                "Spell"
            } else {
                "Weapon"
            }
        ),
        "atkr" => format!("{reach} Attack Roll:"),
        "hit" => number(&parts[0].into()).map_or(body.into(), |bonus| format!("{bonus:+}")),
        "h" => "Hit: ".into(),
        "m" => "Miss: ".into(),
        "hom" => "Hit or Miss: ".into(),
        "dc" => format!("DC {}", parts[0]),
        "recharge" => match body.chars().next().filter(|it| ('1'..'6').contains(it)) {
            Some(lowest) => format!("(Recharge {lowest}-6)"),
            None => "(Recharge 6)".into(),
        },
        "actSave" => format!(
            "{} Saving Throw:",
            ability(body).unwrap_or_default().title()
        ),
        "actSaveFail" => ["Failure:", "First Failure:", "Second Failure:"]
            [body.parse().unwrap_or(0_usize).min(2)]
        .into(),
        "actSaveFailBy" => format!("Failure by {body} or More:"),
        "actSaveSuccess" => "Success:".into(),
        "actSaveSuccessOrFail" => "Failure or Success:".into(),
        "actTrigger" => "Trigger:".into(),
        "actResponse" => "Response:".into(),
        "chance" => format!("{} percent", parts[0]),
        "damage" | "dice" | "filter" | "book" | "adventure" => parts[0].into(),
        _ => parts
            .get(2)
            .filter(|shown| !shown.is_empty())
            .map_or(parts[0].split(" [").next().unwrap_or_default(), |shown| {
                shown
            })
            .into(),
    }
}
