//! Entries that use other entries: multiattacks, and most legendary actions.

use super::count_word;
use super::entry::Prose;
use crate::model::{ANY_CANTRIP, ANY_SPELL, Creature, Effect, Feature, Support, Takes, Use};

#[derive(Clone, PartialEq)]
enum Word {
    Name(String),
    Plain(String),
}

/// One feature for each alternative. None if it names nothing that the creature has.
pub fn read(prose: &Prose, creature: &Creature) -> Vec<Feature> {
    let is_routine = prose.blank.name.eq_ignore_ascii_case("multiattack")
        || re!(concat!(
            r"^(?:the [\w '-]+?|[\w'-]+) (?:(?:moves|can teleport) [^.]*, and it )?",
            r"(?:makes|uses|casts) [^.]*\.?(?: the [^.]*again[^.]*\.|",
            r" if [^,]*hits[^.]*\.)?$",
        ))
        .is_match(&prose.text);
    if !is_routine || matches!(prose.blank.takes, Takes::Nothing | Takes::Reaction) {
        return Vec::new();
    }
    let text = re!(concat!(
        r"\([^)]*\)|spellcasting to cast|, each one with a different weapon|",
        r"[^.]*take this action again[^.]*|if the \w+ has at least[^,]*,",
    ))
    .replace_all(&prose.text, "");
    let text = text
        .replace("--", ", ")
        .replace(", one of which can be replaced", ". one can be replaced")
        .replace("uses spellcasting", "casts a spell")
        .replace("or spellcasting", "or a spell")
        .replace("use of spellcasting", "a spell");
    let (mut options, mut is_rough) = (vec![Vec::<Use>::new()], false);
    let mut left_out = text
        .contains("a number of")
        .then_some("how many attacks it makes");
    // A distance or a DC is not a number of attacks.
    let counted = re!(r"dc \d+|\d+(?: ft|-foot)").replace_all(&text, "");
    // "Two Claw attacks, two Spit attacks, or one of each" is a choice, not a sum.
    let counted = re!(r"(attacks?), ((?:one|two|three|four) [\w -]+ attacks?, or )")
        .replace_all(&counted, "$1 or $2");
    for sentence in counted.split(". ") {
        let names_nothing = names(&words(sentence, creature, &prose.blank)).is_empty();
        let is_plain_sequel = re!(r"^if (?:that|both)").is_match(sentence) && !names_nothing;
        if re!(r"^(?:if|after|when|each time)\b[^,]*\bhits?\b").is_match(sentence)
            && !is_plain_sequel
        {
            left_out = Some("what follows a hit");
            continue;
        } else if names_nothing && re!(r"^(?:immediately )?(?:after|before)\b").is_match(sentence) {
            continue;
        }
        if re!(concat!(
            r"^[^,]*(?:replace|in place of|instead of)|, it can use .* in place of|",
            r", (?:it|he|she|the \w+) can replace",
        ))
        .is_match(sentence)
        {
            options
                .iter_mut()
                .for_each(|steps| replace(steps, &words(sentence, creature, &prose.blank)));
            continue;
        }
        is_rough |= re!(concat!(
            r"^if (?:that|both)|can't make both|\dd\d|as many|attacks? if (?:it|he|she)",
            r" (?:has|is)\b",
        ))
        .is_match(sentence);
        let (sentence, limit) = sentence
            .split_once("only one of which")
            .unwrap_or((sentence, ""));
        let fork = re!(concat!(
            r"^(?:or|alternatively|in \w+ form)\b|,? or (?:it )?(?:makes |uses )?",
            r"(?:its )?((?:one|two|three|four|five)\b)|, or it\b|",
            r" or (uses [\w ]+ twice)",
        ));
        for (place, part) in fork.replace_all(sentence, "|$1$2").split('|').enumerate() {
            let words = words(part, creature, &prose.blank);
            if counts_a_stranger(&words) {
                left_out = Some("an attack that is not among its actions");
            }
            let steps = steps(&words, creature);
            if place > 0
                && !steps.is_empty()
                && options.last().is_some_and(|steps| !steps.is_empty())
            {
                options.push(Vec::new());
            }
            options
                .last_mut()
                .expect("there is always one")
                .extend(steps);
        }
        if let (Some(name), [step]) = (
            names(&words(limit, creature, &prose.blank)).pop(),
            &options[0][..],
        ) {
            let others = step
                .one_of
                .iter()
                .filter(|other| **other != name)
                .cloned()
                .collect();
            options[0] = vec![
                Use {
                    one_of: others,
                    times: step.times.saturating_sub(1),
                },
                Use {
                    times: 1,
                    ..step.clone()
                },
            ];
        }
    }
    let speed = creature.stats.speed.max(creature.stats.fly);
    let stride = re!(r"moves? up to (half )?its speed|teleport up to (\d+)")
        .captures(&text)
        .map(|found| {
            Effect::Advance(
                found
                    .get(2)
                    .and_then(|feet| feet.as_str().parse().ok())
                    .unwrap_or(if found.get(1).is_some() {
                        speed / 2
                    } else {
                        speed
                    }),
            )
        });
    let support = if let Some(part) = left_out {
        Support::Ignored(part.into())
    } else if is_rough {
        Support::Approximated("it always makes the attacks listed, against any targets".into())
    } else {
        Support::Simulated
    };
    let feature = |(place, steps): (usize, Vec<Use>)| Feature {
        name: if place == 0 {
            prose.blank.name.clone()
        } else {
            format!("{} (option {})", prose.blank.name, place + 1)
        },
        effects: stride
            .iter()
            .cloned()
            .chain(
                steps
                    .into_iter()
                    .filter(|step| step.times > 0 && !step.one_of.is_empty())
                    .map(Effect::Use),
            )
            .collect(),
        support: support.clone(),
        ..prose.blank.clone()
    };
    options
        .into_iter()
        .filter(|steps| !steps.is_empty())
        .enumerate()
        .map(feature)
        .collect()
}

/// Splits text into words, with each mention of an action or a spell as one.
fn words(text: &str, creature: &Creature, itself: &Feature) -> Vec<Word> {
    let stem = |word: &str| word.trim_end_matches('s').to_lowercase();
    let is_usable = |feature: &&Feature| {
        matches!(feature.takes, Takes::Action | Takes::Bonus)
            && !(feature.name == itself.name && feature.takes == itself.takes)
    };
    let actions = creature
        .features
        .iter()
        .filter(is_usable)
        .map(Feature::base_name);
    let mut known: Vec<(&str, &str)> = actions
        .chain(creature.spells.iter().map(|spell| spell.name.as_str()))
        .map(|name| (name, name))
        .collect();
    known.extend([
        ("a spell", ANY_SPELL),
        ("one spell", ANY_SPELL),
        ("a cantrip", ANY_CANTRIP),
    ]);
    // An action may go by the last word of its name: "its stinger" for Tail Stinger.
    known.extend(
        known
            .clone()
            .into_iter()
            .filter(|it| it.0 == it.1)
            .filter_map(|(name, _)| Some((name.rsplit_once(' ')?.1, name)))
            .filter(|it| it.0 != "Attack"),
    );
    known.extend([(ANY_SPELL, ANY_SPELL), (ANY_CANTRIP, ANY_CANTRIP)]);
    let spaced = text.replace([',', '.'], " , ").replace(':', " : ");
    let (plain, mut words, mut place) =
        (spaced.split_whitespace().collect::<Vec<_>>(), Vec::new(), 0);
    while place < plain.len() {
        let fits = |phrase: &str| {
            phrase.split(' ').enumerate().all(|(offset, word)| {
                plain
                    .get(place + offset)
                    .is_some_and(|it| stem(it) == stem(word))
            })
        };
        let is_subject = place > 0 && plain[place - 1] == "the" && place < 3;
        let longest = known
            .iter()
            .filter(|it| fits(it.0) && !is_subject)
            .min_by_key(|it| std::cmp::Reverse(it.0.split(' ').count()));
        words.push(longest.map_or_else(
            || Word::Plain(plain[place].into()),
            |it| Word::Name(it.1.into()),
        ));
        place += longest.map_or(1, |it| it.0.split(' ').count());
    }
    words
}

fn names(words: &[Word]) -> Vec<String> {
    words
        .iter()
        .filter_map(|word| {
            if let Word::Name(name) = word {
                Some(name.clone())
            } else {
                None
            }
        })
        .collect()
}

/// "Two with its talons", where no action has that name.
fn counts_a_stranger(words: &[Word]) -> bool {
    let shape: Vec<&str> = words
        .iter()
        .map(|word| {
            if let Word::Plain(word) = word {
                word.as_str()
            } else {
                "@"
            }
        })
        .collect();
    let shape = shape.join(" ");
    let count = re!(concat!(
        r"\b(?:one|two|three|four) (?:with (?:its|his|her|their) (\w+)(?: ,| and |$)|",
        r"(\w+) attacks?\b)",
    ));
    let is_general = |word: &str| {
        [
            "melee",
            "ranged",
            "weapon",
            "spell",
            "other",
            "more",
            "additional",
        ]
        .contains(&word)
    };
    shape.contains('@')
        && count
            .captures_iter(&shape)
            .filter_map(|it| it.get(1).or(it.get(2)))
            .any(|it| !is_general(it.as_str()))
}

fn steps(words: &[Word], creature: &Creature) -> Vec<Use> {
    let (mut steps, mut count, mut joins, mut is_listing, mut ranged) =
        (Vec::<Use>::new(), None, false, false, None);
    // "If it has a shortsword drawn, …" names no step.
    let opening = if words.first() == Some(&Word::Plain("if".into())) {
        words
            .iter()
            .position(|word| *word == Word::Plain(",".into()))
    } else {
        None
    };
    for (place, word) in words.iter().enumerate().skip(opening.unwrap_or(0)) {
        match word {
            Word::Name(name) => {
                match steps.last_mut().filter(|_| joins && count.is_none()) {
                    Some(step) => step.one_of.push(name.clone()),
                    None => steps.push(Use {
                        one_of: vec![name.clone()],
                        times: count.take().unwrap_or(1),
                    }),
                }
                joins = false;
            }
            Word::Plain(word) => match word.as_str() {
                "or" | "," => joins = true,
                "and" => joins = is_listing,
                "actions" => count = None,
                "using" => is_listing = true,
                "uses" | "use" | "makes" | "casts"
                    if !(joins
                        && words.contains(&Word::Plain("or".into()))
                        && steps.len() == 1
                        && steps[0].times == 1
                        && !words.contains(&Word::Plain("and".into()))) =>
                {
                    joins = false
                }
                "once" if words.get(place + 1) == Some(&Word::Plain("with".into())) => {
                    count = Some(1)
                }
                "twice"
                    if steps.is_empty()
                        || words.get(place + 1) == Some(&Word::Plain("with".into())) =>
                {
                    count = Some(2)
                }
                "twice" => steps
                    .iter_mut()
                    .last()
                    .into_iter()
                    .for_each(|step| step.times = 2),
                "melee" | "ranged" => ranged = Some(word == "ranged"),
                // The hydra's five heads, and a die's mean.
                "many" => count = Some(5),
                word => {
                    count = count_word(word)
                        .or(word
                            .parse::<crate::dice::Dice>()
                            .ok()
                            .map(|dice| dice.mean() as u8))
                        .or(count)
                }
            },
        }
    }
    let says_attack = words
        .iter()
        .any(|word| matches!(word, Word::Plain(word) if word.starts_with("attack")));
    if let Some(times) = count.filter(|_| steps.is_empty() && says_attack) {
        let fits = |feature: &&Feature| {
            feature.takes == Takes::Action
                && feature
                    .attack()
                    .is_some_and(|it| ranged.is_none_or(|ranged| it.ranged == ranged))
        };
        steps.push(Use {
            one_of: creature
                .features
                .iter()
                .filter(fits)
                .map(|feature| feature.name.clone())
                .collect(),
            times,
        });
    }
    steps
}

/// "It can replace one attack with…", or "It can use its Swallow instead of its bite".
fn replace(steps: &mut Vec<Use>, words: &[Word]) {
    let has = |plain: &str| {
        words
            .iter()
            .position(|word| *word == Word::Plain(plain.into()))
    };
    let (new, old) = match has("place").or(has("instead")) {
        Some(pivot) => (names(&words[..pivot]), names(&words[pivot..])),
        None => (names(words), Vec::new()),
    };
    let (old, new) = if has("replace").is_some()
        && new.len() > 1
        && steps.iter().any(|step| step.one_of[0] == new[0])
    {
        (new[..1].to_vec(), new[1..].to_vec())
    } else {
        (old, new)
    };
    let largest = (0..steps.len()).max_by_key(|&place| steps[place].times);
    let named = steps
        .iter()
        .position(|step| step.one_of.iter().any(|name| old.contains(name)));
    let Some(place) = named
        .or(largest.filter(|_| old.is_empty()))
        .filter(|_| !new.is_empty())
    else {
        return;
    };
    if has("any").is_some() {
        return steps
            .iter_mut()
            .for_each(|step| step.one_of.extend(new.iter().cloned()));
    }
    let one_of = steps[place].one_of.iter().chain(&new).cloned().collect();
    steps[place].times = steps[place].times.saturating_sub(1);
    steps.insert(place + 1, Use { one_of, times: 1 });
}
