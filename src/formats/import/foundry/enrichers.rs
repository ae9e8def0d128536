//! The macros in a description, such as `[[/damage average]]`, as the words that Foundry would
//! show.

use regex_lite::Captures;

use super::items::Activity;
use super::system;
use crate::formats::homebrewery::amount as in_print;
use crate::formats::import::draft::ability;
use crate::formats::import::fields::{at, list, text, word};
use crate::formats::statblock::named_in;
use crate::model::{DamageType, Term};

impl Activity<'_> {
    pub fn enrich(self, description: &str) -> String {
        let links =
            re!(r"(?:@\w+|&(?:amp;)?[Rr]eference)\[(?:\w+=)?([^\] ]*)[^\]]*\](?:\{([^}]*)\})?");
        let text = links.replace_all(description, |found: &Captures| {
            found
                .get(2)
                .map_or(&found[1], |label| label.as_str())
                .to_string()
        });
        let text = re!(r"\[\[/?(\w*) ?(.*?)\]\]+(?:\{([^}]*)\})?").replace_all(
            &text,
            |found: &Captures| {
                let label = found.get(3).map(|label| label.as_str().to_string());
                let named = re!(r"activity=(\w+)")
                    .captures(&found[2])
                    .map(|id| at(system(self.item), &format!("activities.{}", &id[1])));
                let activity = named
                    .filter(|it| it.is_object())
                    .map(|fields| Self { fields, ..self });
                match found[1].to_lowercase().as_str() {
                    "lookup" => activity.unwrap_or(self).look_up(&found[2]).or(label),
                    "attack" if found[2].contains("extended") => Some(
                        activity
                            .unwrap_or(self)
                            .attack()
                            .trim_end_matches('.')
                            .into(),
                    ),
                    "attack" => Some(format!("{:+}", activity.unwrap_or(self).to_hit())),
                    "damage" | "heal" | "healing" => {
                        Some(activity.unwrap_or(self).roll_in_words(&found[2]))
                    }
                    "save" => activity.unwrap_or(self).save_in_words(&found[2]),
                    "check" | "skill" => re!(r"\d+")
                        .find(&found[2])
                        .map(|dc| format!("DC {} Strength check", dc.as_str())),
                    "item" => label.or_else(|| Some(self.item_name(&found[2]))),
                    "r" | "roll" => {
                        label.or(Some(found[2].split('#').next().unwrap_or_default().into()))
                    }
                    _ => label.or(Some(format!("{}{}", &found[1], &found[2]))),
                }
                .unwrap_or_default()
            },
        );
        text.replace("saving throw saving throw", "saving throw")
            .replace("check check", "check")
    }

    fn item_name(self, reference: &str) -> String {
        let reference = reference.split(" activity=").next().unwrap_or_default();
        let item = list(at(self.actor.whole, "items")).iter().find(|it| {
            reference
                .strip_prefix('.')
                .is_some_and(|id| at(it, "_id") == id)
        });
        item.map_or(reference.into(), |item| word(item, "name"))
    }

    fn look_up(self, request: &str) -> Option<String> {
        let path = request.split(' ').next()?.strip_prefix('@')?;
        let whom = || word(self.fields, "target.affects.type");
        Some(match path {
            "name" => self.actor.draft.creature.name.to_lowercase(),
            "attributes.spell.dc" | "attributes.spelldc" => self.actor.spell_dc().to_string(),
            "attributes.spell.attack" => {
                (self.actor.spell_modifier() + self.actor.draft.proficiency()).to_string()
            }
            "save.dc.value" => self.save()?.1.to_string(),
            "labels.description.template" | "target.template.labels.statblock" => self.area()?,
            "labels.description.affects" | "target.affects.labels.statblock" => {
                format!(
                    "{} {}",
                    if self.area().is_some() { "each" } else { "one" },
                    whom()
                )
            }
            _ if path.starts_with("abilities.") && path.ends_with(".dc") => (8
                + self.actor.draft.proficiency()
                + self.actor.draft.modifier(ability(&path[10..])?))
            .to_string(),
            _ => [self.fields, system(self.item), self.actor.system]
                .into_iter()
                .map(|owner| text(at(owner, path)))
                .find(|it| !it.is_empty())
                .or_else(|| Some(self.actor.roll(&format!("@{path}"), 0)?.to_string()))?,
        })
    }

    /// The macro may hold its own formula, or leave it to the activity.
    fn roll_in_words(self, request: &str) -> String {
        let formula =
            re!(r#"(?:^|formula="?)((?:\d|@)(?:[\d d+-]*\d|[ +]*@[\w.]+)*)"#).captures(request);
        let words = match formula.and_then(|found| self.actor.roll(&found[1], 0)) {
            Some(dice) => {
                format!(
                    "{} {}",
                    in_print(&dice),
                    named_in::<DamageType>(request)
                        .first()
                        .map_or("", |it| it.word())
                )
            }
            None => self
                .damage("")
                .replace(" healing", "")
                .replace(" temphp", ""),
        };
        if request.contains("extended") {
            format!("Hit: {words} damage")
        } else {
            words
        }
    }

    fn save_in_words(self, request: &str) -> Option<String> {
        let request = re!(r"activity=\w+").replace(request, "");
        let named = request
            .split([' ', '=', '/'])
            .find_map(ability)
            .or(self.save().map(|save| save.0))?;
        let dc = re!(r"\d+")
            .find(&request)
            .map(|dc| dc.as_str().to_string())
            .or(self.save().map(|save| save.1.to_string()))?;
        Some(format!("DC {dc} {} saving throw", named.title()))
    }
}
