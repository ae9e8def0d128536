//! A start at mending a line that is ignored: a ready form, filled in from its words.
//!
//! It only picks out numbers and terms, so it is never used until the DM has seen it.

use super::ready::{Answer, Kind, Ready, Until};
use crate::dice::Dice;
use crate::model::{Ability, Condition, DamageType, Effect, Feature, Shape, Takes, Term, Trigger};

struct Wording {
    text: String,
    words: Vec<String>,
}

impl Wording {
    fn of(text: &str) -> Self {
        let text = text
            .to_lowercase()
            .replace(['−', '–'], "-")
            .replace('’', "'");
        let joined = text
            .replace(" + ", "+")
            .replace(" - ", "-")
            .replace("-f", " f");
        let words = joined.split(|it: char| !(it.is_alphanumeric() || "+-".contains(it)));
        let words = words
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect();
        Self { text, words }
    }

    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|it| self.text.contains(it))
    }

    /// The first thing that `read` finds in the few words after one of `cues`.
    fn after<T>(&self, cues: &[&str], read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let cued = (0..self.words.len()).filter(|&it| cues.contains(&self.words[it].as_str()));
        let mut near = cued.flat_map(|place| self.words[place + 1..].iter().take(3));
        near.find_map(|it| read(it))
    }

    fn number<T: std::str::FromStr>(&self, cues: &[&str]) -> Option<T> {
        self.after(cues, |it| it.parse().ok())
    }

    fn first<T: Term>(&self) -> Option<T> {
        self.words.iter().find_map(|it| T::named(it))
    }

    /// Each roll, with the type of damage that follows it.
    fn rolls(&self) -> Vec<(Dice, Option<DamageType>)> {
        let roll = |(place, word): (usize, &String)| {
            let next = self.words.get(place + 1).map_or("", String::as_str);
            let (dice, kind) = (word.parse::<Dice>().ok()?, DamageType::named(next));
            let is_time = ["round", "minute", "hour", "day"].contains(&next.trim_end_matches('s'));
            (kind.is_some() || word.contains('d') && !is_time).then_some((dice, kind))
        };
        let mut rolls = Vec::from_iter(self.words.iter().enumerate().filter_map(roll));
        rolls.sort_by_key(|it| it.1.is_none());
        rolls
    }

    fn area(&self) -> Option<(Shape, u16)> {
        let sized = |words: &[String]| {
            let shape = match words[2].trim_start_matches('-') {
                "radius" | "cylinder" => Shape::Sphere,
                word => Shape::named(word)?,
            };
            Some((shape, words[0].parse().ok()?))
        };
        let all = [
            "each creature",
            "any creature",
            "all creatures",
            "each enemy",
        ];
        let around = || Some((Shape::Emanation, self.number(&["within"])?));
        let words = self
            .words
            .iter()
            .flat_map(|it| it.split('-').map(String::from));
        let sized = Vec::from_iter(words).windows(3).find_map(sized);
        sized.or_else(|| around().filter(|_| self.says(&all)))
    }

    fn trigger(&self) -> Trigger {
        match () {
            () if self.says(&["dies", "reduced to 0"]) => Trigger::Dies,
            () if self.says(&["starts its turn", "starts their turn"]) => Trigger::EnemyTurnStart,
            () if self.says(&["hits it", "hits the", "touches"]) => Trigger::Struck,
            () => Trigger::TurnStart,
        }
    }
}

/// A form that is still blank would only waste a turn.
pub fn does_something(feature: &Feature) -> bool {
    let is_blank = |effect: &Effect| match effect {
        Effect::Attack(it) => it.hit.is_empty(),
        Effect::Save(it) => it.fail.is_empty(),
        Effect::Status(it) => it.conditions.len() + it.modifiers.len() + it.grants.len() == 0,
        Effect::Parry(dice) | Effect::Deflect(dice) | Effect::AddToRoll(dice) => dice.is_zero(),
        Effect::Damage(it) => it.dice.is_zero(),
        _ => false,
    };
    !feature.effects.iter().all(is_blank)
}

/// The kind of form that its words suggest.
pub fn kind(feature: &Feature) -> Kind {
    let wording = Wording::of(&feature.wording);
    let harms = wording.rolls().iter().any(|it| it.1.is_some());
    match () {
        () if feature.attack().is_some() || wording.says(&["to hit,", "attack roll:"]) => {
            Kind::Attack
        }
        () if feature.takes == Takes::Reaction => Kind::Reaction,
        () if harms || wording.number::<u8>(&["dc"]).is_some() => Kind::Save,
        () => Kind::Buff,
    }
}

pub fn draft(feature: &Feature, kind: Kind) -> Ready {
    let (wording, blank) = (Wording::of(&feature.wording), Ready::new(kind));
    let mut rolls = wording.rolls().into_iter();
    let (first, second) = (
        rolls.next().unwrap_or_default(),
        rolls.next().unwrap_or_default(),
    );
    let (attack, limit, area) = (feature.attack(), feature.limits.first(), wording.area());
    let signed = |it: &String| it.strip_prefix('+')?.parse().ok();
    let bonus: Option<i8> = wording.words.iter().find_map(signed);
    let is_trait = feature.takes == Takes::Nothing && kind == Kind::Save;
    let when = if is_trait {
        wording.trigger()
    } else {
        Trigger::Chosen
    };
    let ready = Ready {
        name: feature.name.clone(),
        wording: feature.wording.clone(),
        takes: match feature.takes {
            Takes::Nothing | Takes::Reaction if !is_trait => blank.takes,
            takes => takes,
        },
        when,
        uses: limit.map_or(0, |it| it.uses),
        per: limit.map_or(blank.per, |it| it.per),
        range: match attack {
            Some(_) => feature.target.range,
            None => wording
                .number(&["reach", "range", "within"])
                .unwrap_or(blank.range),
        },
        long_range: attack.map_or(0, |it| it.long_range),
        is_magical: feature.magical,
        to_hit: attack.map(|it| it.to_hit).or(bonus).unwrap_or(blank.to_hit),
        dice: first.0.clone(),
        damage_type: first.1.unwrap_or(blank.damage_type),
        extra_type: second.1.unwrap_or(blank.extra_type),
        extra_dice: second.1.map_or(Dice::default(), |_| second.0),
        condition: wording.after(
            &[
                "be", "is", "become", "becomes", "has", "have", "fall", "falls",
            ],
            Condition::named,
        ),
        until: match () {
            () if wording.says(&["repeat", "escape dc"]) => Until::Saved,
            () if wording.says(&["minute", "hour"]) => Until::Over,
            () => Until::NextTurn,
        },
        ability: wording
            .after(&["dc"], Ability::named)
            .or(wording.first())
            .unwrap_or(blank.ability),
        dc: wording.number(&["dc"]).unwrap_or(0),
        half: wording.says(&["half"]),
        shape: area
            .map(|it| it.0)
            .filter(|_| when != Trigger::EnemyTurnStart),
        feet: area.map_or(blank.feet, |it| it.1),
        ..blank
    };
    let says_ac = wording.words.iter().any(|it| it == "ac");
    match kind {
        Kind::Attack | Kind::Save => ready,
        Kind::Buff => Ready {
            to_hit: bonus.filter(|_| !says_ac).unwrap_or(0),
            ac: bonus.filter(|_| says_ac).unwrap_or(0),
            temp_hp: if wording.says(&["temporary"]) {
                first.0.clone()
            } else {
                Dice::default()
            },
            extra_dice: first.1.map_or(Dice::default(), |_| first.0),
            extra_type: ready.damage_type,
            advantage: wording.says(&[" advantage on attack", " advantage on all attack"]),
            ..ready
        },
        Kind::Reaction => Ready {
            answer: match () {
                () if says_ac => Answer::RaiseAc,
                () if first.1.is_some() => Answer::StrikeBack,
                () if wording.says(&["saving throw"]) => Answer::AddToSave,
                () => Answer::TakeLess,
            },
            dice: match wording.number(&["adds", "by"]).or(bonus.map(i32::from)) {
                Some(number) if first.0.is_zero() => Dice::flat(number),
                _ => first.0,
            },
            ..ready
        },
    }
}
