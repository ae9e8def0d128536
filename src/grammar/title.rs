//! An entry's name, and the limits in brackets after it.

use augury_model::{Feature, Limit, Per, Takes, Test};

use crate::words::{self, Kind, Word, Words};

pub struct Title {
    /// With its name, its cost and its limits.
    pub blank: Feature,
    /// The level of the spell that it spells out.
    pub spell: Option<u8>,
    /// The shapes that it is limited to.
    pub forms: Vec<String>,
    /// A note that is not understood, and so may be a limit.
    pub unread: Option<String>,
}

pub fn name(title: &str) -> &str {
    let name = title.split('(').next().unwrap_or_default().trim();
    match Words(&words::of(name)).any(0, "multiattack|multi attack") {
        Some(_) if name.len() < 14 => "Multiattack",
        _ => name,
    }
}

enum Note {
    Limit(Limit),
    Costs(u8),
    Bloodied,
    HpAtMost(u32),
    HpAtLeast(u32),
    Spell(u8),
    Concentration,
    Forms(Vec<String>),
    Idle,
}

peg::parser! {
    grammar notes<'a>() for Words<'a> {
        pub rule all() -> Vec<Note> = note()*

        rule note() -> Note
            = "recharges" "on"? lowest:count() ("or|to"? "6")? {?
                Per::recharge(lowest.into()).map(|it| Note::Limit(Limit::new(1, it))).ok_or("")
            }
            / "recharges" "after|on"? per:rest() { Note::Limit(Limit::new(1, per)) }
            / uses:count() "x|times"? per:per() "each"? {? (uses > 0).then(|| Note::Limit(Limit::new(uses, per))).ok_or("") }
            / "or" count() "daily in lair" { Note::Idle }
            / most:hp() "or fewer|or less" { Note::HpAtMost(most) }
            / least:hp() "or higher|or more" { Note::HpAtLeast(least) }
            / "costs"? cost:count() "legendary"? "actions"? { Note::Costs(cost) }
            / "while|when|only while"? "bloodied" "only"? { Note::Bloodied }
            / "cantrip" { Note::Spell(0) }
            / [&Word { kind: Kind::Ordinal(level @ 1..=9), .. }] "level" { Note::Spell(level as u8) }
            / "concentration" { Note::Concentration }
            / ("v|s|m|gaze|psionic|magical|melee|ranged|wielded? one handed|wielded? two handed" / [_] "while shapeshifted" / [_] "in" [_] "form") { Note::Idle }
            / ("grapple|thrown|versatile|offhand|off hand|silvered" / [&Word { kind: Kind::Signed(_), .. }]) { Note::Idle }
            / forms:(!"form" word:[_] { word.text.clone() })+ "form" "only"? { Note::Forms(forms) }

        rule count() -> u8 = [&Word { kind: Kind::Number(it), .. }] {? it.try_into().or(Err("")) }
        rule hp() -> u32 = [&Word { kind: Kind::Number(it @ 1..), .. }] "hp" { it.unsigned_abs() }
        rule rest() -> Per = "short or long rest|short rest" { Per::ShortRest } / "long rest" { Per::Day }
        rule per() -> Per
            = "daily" { Per::Day }
            / "or|per" per:(rest() / "turn" { Per::Turn } / "round" { Per::Round } / "rest" { Per::ShortRest }) { per }
    }
}

/// Half of its hit points stays half, if they are rolled or balanced.
pub fn hp_at_most(most: u32, hp: u32) -> Test {
    match most.abs_diff(hp / 2) {
        0 | 1 => Test::Bloodied,
        _ => Test::OwnHpAtMost(most),
    }
}

pub fn read(title: &str, takes: Takes, hp: u32) -> Title {
    let mut read = Title {
        blank: Feature {
            takes,
            ..Feature::named(name(title))
        },
        spell: None,
        forms: Vec::new(),
        unread: None,
    };
    let Some(open) = title.find('(') else {
        return read;
    };
    let mut words = words::of(&title[open..]);
    words.retain(|it| it.kind != Kind::Stop);
    let notes = notes::all(&Words(&words)).ok();
    if notes.is_none_or(|notes| !notes.into_iter().all(|it| read.note(it, hp))) {
        read.unread = Some(title[open..].trim().into());
    }
    read
}

impl Title {
    /// It is for a shape other than the one that the monster fights in.
    pub fn needs_a_form(&self) -> bool {
        !self.forms.is_empty()
            && !self
                .forms
                .iter()
                .any(|it| ["true", "hybrid"].contains(&it.as_str()))
    }

    fn note(&mut self, note: Note, hp: u32) -> bool {
        let blank = &mut self.blank;
        match note {
            Note::Limit(limit) => blank.limits.push(limit),
            Note::Costs(cost @ 1..=3) if blank.takes == Takes::Legendary => {
                let costs = [Takes::Legendary, Takes::TwoLegendary, Takes::ThreeLegendary];
                blank.takes = costs[usize::from(cost) - 1];
            }
            Note::Costs(_) => return false,
            Note::HpAtMost(most) => blank.only_if.push(hp_at_most(most, hp)),
            Note::HpAtLeast(least) => blank.only_if.push(!hp_at_most(least - 1, hp)),
            Note::Bloodied => blank.only_if.push(Test::Bloodied),
            Note::Spell(level) => self.spell = Some(level),
            Note::Concentration => blank.concentration = true,
            Note::Forms(forms) => self.forms = forms,
            Note::Idle => {}
        }
        true
    }
}
