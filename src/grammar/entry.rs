//! One entry, read whole: its features, how far they are simulated, and what is not understood.

use std::ops::Range;

use augury_model::{
    Creature, Effect, Ending, Feature, Limit, Magic, Support, Takes, Test, Trigger,
};

use crate::clause::Clause;
use crate::owner::Owner;
use crate::sentence::{self, Sentence};
use crate::title::{self, Title};
use crate::words::{Kind, Word, Words};
use crate::{Entry, reader, spell_list};

const MOST_SENTENCES: usize = 40;
const ANY_FORM: &str = "it can use this in any form";

/// Never empty, but for a list of spells that is wholly understood.
pub fn read(
    entry: &Entry,
    takes: Takes,
    shared: &[Limit],
    monster: &Owner,
    creature: &mut Creature,
) -> Vec<Feature> {
    let mut title = title::read(&entry.name, takes, monster.hp);
    title.blank.limits.extend(shared.iter().cloned());
    let (text, mut words) = (entry.text.as_str(), monster.words(&entry.text));
    if title.blank.name == "Multiattack" {
        words.iter_mut().for_each(|it| it.may_name_attack = true);
    }
    if let Some(note) = &title.unread {
        let mut feature = unread(&title.blank, text, std::iter::once(0..text.len()).collect());
        feature.support = Support::Ignored(format!("all of it, since “{note}” may limit it"));
        return vec![feature];
    }
    let marked = |support| Feature {
        support,
        ..Feature::named(&title.blank.name)
    };
    let pooled = |it: &Limit| Limit {
        pool: title.blank.name.clone(),
        ..it.clone()
    };
    let limits: Vec<Limit> = title.blank.limits.iter().map(pooled).collect();
    if let Some(spans) = spell_list::read(text, &words, &limits, monster, creature) {
        let rest = (!spans.is_empty()).then(|| unread(&title.blank, text, spans));
        let shapeless = title
            .needs_a_form()
            .then(|| marked(Support::Approximated(ANY_FORM.into())));
        return rest.map(partly).or(shapeless).into_iter().collect();
    } else if words.iter().filter(|it| it.kind == Kind::Stop).count() > MOST_SENTENCES {
        return vec![unread(
            &title.blank,
            text,
            std::iter::once(0..text.len()).collect(),
        )];
    }
    if is_lore(&entry.name) {
        let is_harmless = monster
            .words(&entry.name)
            .iter()
            .chain(&words)
            .all(Word::is_light);
        let all = unread(&title.blank, text, std::iter::once(0..text.len()).collect());
        return vec![if is_harmless {
            marked(Support::Harmless)
        } else {
            all
        }];
    }
    let mut sentences = sentence::all(&words, monster, takes == Takes::Nothing);
    if let Some(support) = without_effect(&sentences, &words, &title.blank) {
        return vec![marked(support)];
    }
    let mut blank = title.blank.clone();
    let innate = sentences
        .iter()
        .flat_map(|it| &it.clauses)
        .any(|it| matches!(it.0, Clause::Casts(_)))
        && matches!(takes, Takes::Nothing | Takes::Reaction);
    if innate {
        blank.takes = Takes::Action;
    }
    let meaning = reader::read(&mut sentences, &blank, monster);
    let spans: Vec<_> = sentences.iter().filter_map(Sentence::unread_span).collect();
    if !meaning.spells.is_empty() && !meaning.features.is_empty() {
        spell_list::note_casting(&words, monster, creature);
        for mut spell in meaning.spells {
            // A trait or a reaction casts it in the spell's own time. An action lends it its own.
            match innate {
                true => spell.limits.extend(limits.iter().cloned()),
                false => spell.takes = Some(Takes::Nothing),
            }
            let is_known =
                |it: &augury_model::KnownSpell| it.name == spell.name && it.limits.is_empty();
            creature
                .spells
                .extend((!creature.spells.iter().any(is_known)).then_some(spell));
        }
        if innate {
            let rest = (!spans.is_empty()).then(|| unread(&title.blank, text, spans));
            return rest.map(partly).into_iter().collect();
        }
    }
    let mut features = meaning.features;
    // An attack that has lost its damage would only waste a turn.
    let is_hit = |it: &[Word]| {
        ["hit", "target"].contains(&it[0].text.as_str()) && matches!(it[1].kind, Kind::Dice(_))
    };
    let has_dice = words.windows(2).any(is_hit);
    if has_dice
        && !spans.is_empty()
        && features
            .iter()
            .filter_map(Feature::attack)
            .any(|it| it.hit.is_empty())
    {
        features.clear();
    }
    if features.is_empty() && spans.is_empty() && !meaning.rough.is_empty() {
        features.push(Feature::named(&title.blank.name));
    } else if features.is_empty() {
        let all = std::iter::once(0..text.len()).collect();
        return vec![unread(&title.blank, text, all)];
    }
    features
        .iter_mut()
        .for_each(|it| colour(it, &title, Words(&words)));
    let mut rough = meaning.rough;
    rough.extend(title.needs_a_form().then_some(ANY_FORM));
    rough.extend(departures(&sentences, Words(&words)));
    let first = &mut features[0];
    if !spans.is_empty() {
        *first = partly(unread(first, text, spans));
        if let (Support::Ignored(note), false) = (&mut first.support, rough.is_empty()) {
            *note += &format!(". Here, {}", rough.join("; "));
        }
    } else if meaning.names_a_stranger {
        first.support = Support::Ignored("an attack that is not among its actions".into());
    } else if !rough.is_empty() {
        first.support = Support::Approximated(rough.join("; "));
    }
    features
}

/// Where the fight departs from what the sentences say together.
fn departures(sentences: &[Sentence], words: Words) -> impl Iterator<Item = &'static str> {
    let has = |is_it: fn(&Clause) -> bool| {
        sentences
            .iter()
            .flat_map(|it| &it.clauses)
            .any(|it| is_it(&it.0))
    };
    let is_basic = |it: &Clause| matches!(it, Clause::Whole(it) if it.when == Trigger::Chosen && !it.effects.is_empty() && !matches!(it.effects[0], Effect::Use(_)));
    let is_split = has(is_basic) && has(|it| it.is_effect() && !matches!(it, Clause::Whole(_)));
    let moves = has(|it| matches!(it, Clause::Does(Effect::Advance(_))));
    let is_off_its_feet = moves
        && words.mention("swim|swimming|burrow|burrowing|climb|climbing")
        && words.mention("speed");
    let all = [
        (is_split, "it does one part or the other, not both"),
        (is_off_its_feet, "it moves at its usual speed"),
    ];
    all.into_iter().filter(|it| it.0).map(|it| it.1)
}

/// Some tools take a paragraph's first sentence for a name.
pub fn is_lore(name: &str) -> bool {
    let words = title::name(name).split(' ');
    words
        .filter(|it| it.starts_with(char::is_lowercase))
        .count()
        >= 5
}

fn unread(feature: &Feature, text: &str, spans: Vec<Range<usize>>) -> Feature {
    Feature {
        support: Support::Ignored(String::new()),
        unread: spans.into_iter().map(|it| text[it].into()).collect(),
        ..feature.clone()
    }
}

/// Names what is left out of a feature whose rest is simulated.
fn partly(feature: Feature) -> Feature {
    let first = feature.unread.first().map_or("", String::as_str);
    let opening: Vec<&str> = first.split(' ').take(9).collect();
    let more = if opening.len() < first.split(' ').count() {
        "…"
    } else {
        ""
    };
    let note = format!("the part that says “{}{more}”", opening.join(" "));
    Feature {
        support: Support::Ignored(note),
        ..feature
    }
}

/// What the entry as a whole says of each of its features.
fn colour(feature: &mut Feature, title: &Title, words: Words) {
    let is_compulsion = feature.attack().is_none()
        && feature.effects.iter().any(|it| {
            !matches!(
                it,
                Effect::Use(_) | Effect::Advance(_) | Effect::Teleport(_) | Effect::Move(_)
            )
        });
    feature.magical |= is_compulsion && words.0.iter().any(|it| it.is_magical);
    feature.concentration |=
        title.blank.concentration || words.mention("concentration ends|concentration is broken");
    feature.spell = title
        .spell
        .filter(|_| !feature.effects.is_empty())
        .map(|level| Magic {
            level,
            ..Magic::default()
        });
    if feature.when == Trigger::EnemyTurnStart && words.mention("avert") {
        feature.only_if.push(Test::TargetLooking);
    }
    for effect in &mut feature.effects {
        if let (Effect::Status(status), true) = (effect, feature.concentration) {
            status.ends_on.retain(|it| *it != Ending::UserIncapacitated);
        }
    }
}

/// The mark of an entry that adds no feature and leaves nothing out.
fn without_effect(sentences: &[Sentence], words: &[Word], blank: &Feature) -> Option<Support> {
    let clauses = || sentences.iter().flat_map(|it| &it.clauses).map(|it| &it.0);
    let says_nothing = |it: &Clause| {
        it.leads_on() && !matches!(it, Clause::When(..))
            || matches!(
                it,
                Clause::Idle | Clause::Later | Clause::Flavour | Clause::Counted
            )
    };
    let is_idle = |it: &Sentence| {
        let is_of_target = it
            .clauses
            .iter()
            .any(|it| it.0 == Clause::Subject(crate::clause::Who::Target));
        it.is_whole() && !is_of_target && it.clauses.iter().all(|it| says_nothing(&it.0))
    };
    let has_topic = sentences.iter().any(|it| it.may_be_flavour)
        || clauses().any(|it| {
            matches!(
                it,
                Clause::Idle | Clause::Later | Clause::Flavour | Clause::Counted
            )
        });
    if has_topic && sentences.iter().all(|it| it.may_be_flavour || is_idle(it)) {
        return Some(match clauses().any(|it| *it == Clause::Counted) {
            true => Support::Counted("It is in the stat block’s numbers".into()),
            false => Support::Harmless,
        });
    }
    let opening = Words(sentences.first()?.words);
    let has_rules = words
        .iter()
        .any(|it| matches!(it.kind, Kind::Dice(_) | Kind::Signed(_)))
        || Words(words).mention("dc|save|advantage|damage|resistance|immune|temporary");
    let changes_shape = opening.mention(
        "transforms into|takes shape of|polymorphs|polymorph into|changes its form|shape shifts",
    ) && Words(words)
        .mention("true form|true fiendish form|natural form|bipedal form")
        && !opening.mention("creature|target")
        && blank.takes != Takes::Reaction;
    (changes_shape && !has_rules)
        .then(|| Support::Approximated("it fights in its true form".into()))
}
