//! Reads the entries of a stat block as features. Every word is accounted for: as part of a
//! mechanic, as flavour, or as not understood.
//!
//! Text becomes `words`, the `rules` make clauses of each `sentence`, and the `reader` puts those
//! together.

mod clause;
mod entry;
mod menus;
mod mythic;
mod owner;
mod reader;
mod rules;
mod sentence;
mod spell_list;
mod spelling;
mod title;
mod weight;
mod words;

use augury_model::{Creature, Feature, Limit, Support, Takes, Test};
pub use owner::Names;
use owner::Owner;
use words::{Kind, Words};

/// What the entries under a heading take. `None` is for mythic and villain actions, which count
/// only where a mythic trait gives a second phase.
pub type Section = Option<Takes>;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Entry {
    pub section: Section,
    /// Empty for what stands under a heading before its first entry.
    pub name: String,
    pub text: String,
}

impl Entry {
    pub fn new(section: Section, name: &str, text: &str) -> Self {
        Self {
            section,
            name: name.into(),
            text: text.into(),
        }
    }

    fn left_out(&self) -> Feature {
        Feature {
            takes: self.section.unwrap_or_default(),
            support: Support::Ignored(String::new()),
            unread: vec![self.text.clone()],
            ..Feature::named(title::name(&self.name))
        }
    }

    /// A limit may follow the name's full stop, and an action may have lost its name.
    fn tidied(mut self) -> Self {
        let note = self
            .text
            .strip_prefix('(')
            .and_then(|it| it.split_once(')'));
        if let Some((note, rest)) = note.filter(|_| !self.name.is_empty()) {
            self.name = format!("{} ({note})", self.name);
            self.text = rest.trim_start_matches([' ', '.', ':']).into();
        }
        let rolls = |it: &words::Word| {
            matches!(it.kind, Kind::Dice(_) | Kind::Signed(_)) || it.text == "dc"
        };
        if self.name.is_empty() && words::of(&self.text).iter().any(rolls) {
            self.name = "Unnamed Action".into();
        }
        self
    }

    /// How many legendary actions it allows, if it only says how they work.
    fn legendary_uses(&self) -> Option<u8> {
        let words = words::of(&format!("{}. {}", self.name, self.text));
        let count = |place: usize| match words.get(place)?.kind {
            Kind::Number(count) => u8::try_from(count).ok(),
            _ => None,
        };
        let said = (0..words.len()).find_map(|place| {
            let before = count(place)
                .filter(|_| Words(&words).any(place + 1, "legendary actions").is_some());
            let takes = place > 0 && words[place - 1].text == "take";
            before
                .filter(|_| takes)
                .or_else(|| count(Words(&words).any(place, "legendary action uses")?))
        });
        said.or(self.name.is_empty().then_some(3))
    }
}

/// Adds what the entries say to a creature. `knows` may replace an entry that is not wholly
/// understood.
pub fn read(
    entries: &[Entry],
    creature: &mut Creature,
    spells: &Names,
    knows: impl Fn(&Feature, &Creature) -> Option<Vec<Feature>>,
) {
    let entries: Vec<Entry> = rejoined(entries)
        .iter()
        .flat_map(menus::split)
        .map(Entry::tidied)
        .collect();
    let monster = Owner::new(creature, &entries, spells);
    let mut menu: Option<(&Entry, Option<Vec<Limit>>)> = None;
    let first = creature.features.len();
    let phase = entries
        .iter()
        .find_map(|it| Some((it, mythic::read(it, monster.hp)?)));
    for entry in &entries {
        if let Some((_, (phase, feature))) = phase.as_ref().filter(|it| it.0 == entry) {
            creature.stats.second_phase = Some(*phase);
            creature.features.push(feature.clone());
            continue;
        }
        let is_mythic = entry.section.is_none() && phase.is_some();
        let section = entry.section.or(is_mythic.then_some(Takes::Legendary));
        if entry.section == Some(Takes::Legendary) {
            let uses = entry.legendary_uses();
            let stats = &mut creature.stats;
            if uses.is_some() && !entry.name.is_empty() || stats.legendary_actions == 0 {
                stats.legendary_actions = uses.unwrap_or(3);
            }
            if uses.is_some() {
                continue;
            }
        }
        if entry.name.is_empty() {
            continue;
        }
        menu = menu.filter(|(head, _)| is_option(entry, head, &monster));
        let mut features = match (section, &menu) {
            (None, _) | (_, Some((_, None))) => vec![entry.left_out()],
            (Some(takes), _) if menus::offers_choice(&entry.text) => {
                let blank = title::read(&entry.name, takes, monster.hp).blank;
                let shared = |it: &Limit| Limit {
                    pool: blank.name.clone(),
                    ..it.clone()
                };
                menu = Some((entry, Some(blank.limits.iter().map(shared).collect())));
                continue;
            }
            (Some(takes), _) => {
                let shared = menu.as_ref().and_then(|it| it.1.as_deref());
                entry::read(entry, takes, shared.unwrap_or_default(), &monster, creature)
            }
        };
        if let Some(feature) = features.first_mut() {
            feature.wording.clone_from(&entry.text);
            let is_whole = !matches!(feature.support, Support::Ignored(_));
            if !is_whole && menus::leads_to_options(&entry.text) {
                menu = Some((entry, None));
            }
            let blank = Feature {
                wording: entry.text.clone(),
                ..title::read(&entry.name, section.unwrap_or_default(), monster.hp).blank
            };
            if !is_whole && let Some(known) = knows(&blank, creature) {
                features = known;
            }
        }
        if is_mythic {
            let costly = features
                .iter_mut()
                .filter(|it| it.takes.legendary_cost() > 0);
            costly.for_each(|it| it.only_if.push(Test::SecondPhase));
        }
        creature.features.extend(features);
    }
    spelt_out(creature, first, &entries, monster.hp);
}

/// Some tools make an entry of each paragraph, named by its first sentence.
fn rejoined(entries: &[Entry]) -> Vec<Entry> {
    let mut whole = Vec::<Entry>::new();
    for entry in entries {
        let goes_on = entry.name.starts_with("If ") && entry::is_lore(&entry.name);
        match whole
            .last_mut()
            .filter(|it| goes_on && it.section == entry.section)
        {
            Some(last) => last.text += format!(" {}. {}", entry.name, entry.text).trim_end(),
            None => whole.push(entry.clone()),
        }
    }
    whole
}

/// An option has no limit, attack or target of its own to set it apart from the entry above it.
fn is_option(entry: &Entry, head: &Entry, monster: &Owner) -> bool {
    let words = monster.words(&entry.text);
    let is_attack = matches!(rules::attacks::swing(&Words(&words), monster), Ok(Some(_)));
    let is_of_owner = words
        .first()
        .is_some_and(|it| it.is_owners || it.text == "it");
    let is_alike = match head.name.contains("Breath") {
        true => entry.name.ends_with("Breath") || Words(&words).mention("cone|line"),
        false => {
            !is_of_owner || menus::offers_choice(&head.text) && !entry.name.contains("Spellcasting")
        }
    };
    entry.section == head.section && !is_attack && !entry.name.contains('(') && is_alike
}

/// Some books list a spell and also spell it out as an action. It is cast as they spell it out,
/// with the list's uses. If that is not understood, the spellbook's stands in.
fn spelt_out(creature: &mut Creature, first: usize, entries: &[Entry], hp: u32) {
    for entry in entries
        .iter()
        .filter(|it| it.section != Some(Takes::Legendary))
    {
        let title = title::read(&entry.name, Takes::Action, hp);
        let (Some(level), name) = (title.spell, &title.blank.name) else {
            continue;
        };
        let is_it = |it: &augury_model::KnownSpell| words::stems(&it.name) == words::stems(name);
        let listed = creature.spells.iter().position(is_it);
        let is_whole = creature.ignored().all(|it| it.base_name() != name);
        let known = listed
            .filter(|_| is_whole)
            .map(|it| creature.spells.remove(it));
        let features = &mut creature.features;
        let Some(place) = (first..features.len()).find(|&it| features[it].name == *name) else {
            continue;
        };
        if is_whole && (known.is_some() || level == 0 || !title.blank.limits.is_empty()) {
            for feature in features[place..]
                .iter_mut()
                .filter(|it| it.base_name() == name)
            {
                feature
                    .limits
                    .extend(known.iter().flat_map(|it| it.limits.clone()));
                let slot = level > 0 && known.as_ref().is_some_and(|it| !it.innate);
                feature.spell.iter_mut().for_each(|it| it.slot = slot);
            }
            continue;
        }
        features.retain(|it| it.base_name() != name);
        let stand_in = listed.map(|_| Feature {
            support: Support::Approximated(
                "it is cast as the usual spell of this name, at its caster’s usual DC".into(),
            ),
            ..Feature::named(&format!("{name} (as written)"))
        });
        let feature = Feature {
            wording: entry.text.clone(),
            ..stand_in.unwrap_or_else(|| entry.left_out())
        };
        features.insert(place.min(features.len()), feature);
    }
}
