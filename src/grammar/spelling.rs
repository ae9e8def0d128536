//! The many ways that books spell a word, as the one way that the grammar knows.

use crate::words::{Kind, Word};

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";

/// Adds a word as it is written. False if it is one that changes no meaning.
pub fn add(words: &mut Vec<Word>, written: &str, word: Word) -> bool {
    let written = written.to_lowercase().replace('’', "'");
    let last = words.last().map_or("", |it| it.text.as_str());
    let follows_figure = matches!(
        words.last().map(|it| &it.kind),
        Some(Kind::Number(_) | Kind::Feet(_))
    );
    let touches = words.last().map(|it| it.span.end) == Some(word.span.start);
    let word = Word {
        is_plural: written.ends_with('s') && !written.ends_with("'s"),
        ..word
    };
    let usual = match written.as_str() {
        "+" if follows_figure && touches => "or more".into(),
        _ if word.kind == Kind::Plain => usual(written.trim_end_matches('.')),
        _ => written,
    };
    if let Some(joined) = joined(last, &usual)
        && let Some(last) = words.last_mut()
    {
        (last.text, last.span.end) = (joined.into(), word.span.end);
        return true;
    }
    if word.kind != Kind::Plain {
        words.push(Word {
            text: usual,
            ..word
        });
        return true;
    }
    for text in usual.split_whitespace() {
        let number = NUMBERS.split(' ').position(|it| it == text);
        words.push(Word {
            text: text.into(),
            kind: number.map_or(Kind::Plain, |it| Kind::Number(it as i32)),
            ..word.clone()
        });
    }
    !usual.is_empty()
}

/// Two words that are one to the grammar.
fn joined(first: &str, second: &str) -> Option<&'static str> {
    Some(match (first, second) {
        ("hit", "point") => "hp",
        ("saving" | "save", "throw") => "save",
        ("attack", "roll") => "attack",
        ("armor", "class") => "ac",
        ("can", "not") => "cannot",
        ("do", "not") => "not",
        ("spell", "casting") => "spellcasting",
        ("re", "save") => "resave",
        ("non", "magical") => "nonmagical",
        ("w", "or") => "with",
        ("with", "o") => "without",
        ("or", "day") => "daily",
        ("per", "day") => "daily",
        _ => return None,
    })
}

fn usual(written: &str) -> String {
    let usual = match written {
        "the" | "a" | "an" | "also" | "magically" | "instantly" | "immediately" | "currently"
        | "briefly" | "suddenly" | "directly" | "simply" | "additionally" => "",
        "be" | "are" | "was" | "were" | "been" | "being" | "become" | "becomes" | "becoming" => {
            "is"
        }
        "have" | "having" | "had" => "has",
        "does" | "did" => "do",
        "may" | "could" => "can",
        "he" | "she" | "they" | "him" | "them" | "itself" | "himself" | "herself" | "themself"
        | "themselves" => "it",
        "his" | "her" | "their" => "its",
        "it's" | "they're" | "he's" | "she's" => "it is",
        "that's" | "thats" => "that is",
        "can't" | "cant" => "cannot",
        "doesn't" | "doesnt" | "don't" | "dont" | "didn't" | "won't" => "not",
        "isn't" | "isnt" | "aren't" | "arent" | "wasn't" => "is not",
        "hasn't" | "hasnt" | "haven't" | "havent" => "has not",
        "who" | "which" => "that",
        "taking" | "suffer" | "suffers" | "suffering" => "take",
        "making" => "make",
        "dealing" => "deal",
        "ending" => "end",
        "repeating" => "repeat",
        "falling" => "fall",
        "gaining" => "gain",
        "regaining" => "regain",
        "using" => "use",
        "losing" => "lose",
        "forcing" => "force",
        "reducing" => "reduce",
        "tgt" => "target",
        "leaving" => "leave",
        "lighting" => "lightning",
        "requiring" => "require",
        "provoking" => "provoke",
        "beginning" | "begin" | "begins" => "start",
        "whenever" => "when",
        "vs" | "versus" => "against",
        "til" | "till" => "until",
        "towards" => "toward",
        "+" => "plus",
        "/" => "or",
        "&" => "and",
        "ea" | "every" => "each",
        "min" | "mins" => "minute",
        "hr" | "hrs" => "hour",
        "rd" | "rds" => "round",
        "max" => "maximum",
        "temp" => "temporary",
        "med" => "medium",
        "nonmagic" => "nonmagical",
        "stats" => "statistic",
        "percept" => "perception",
        "armour" => "armor",
        "paralysed" => "paralyzed",
        "exhausted" | "fatigue" => "exhaustion",
        "str" => "strength",
        "dex" => "dexterity",
        "con" => "constitution",
        "int" => "intelligence",
        "wis" => "wisdom",
        "cha" => "charisma",
        "hooves" => "hoof",

        "furthermore" | "moreover" => "and",
        "knives" => "knife",
        "elves" => "elf",
        _ => return stem(&written.trim_end_matches("'s").replace('\'', "")),
    };
    usual.into()
}

fn stem(word: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|it| word.ends_with(it));
    let less = |letters: usize| word[..word.len() - letters].to_string();
    match word {
        "this" => word.into(),
        _ if word.len() <= 3 || !word.ends_with('s') || ends(&["ss", "us"]) => word.into(),
        _ if ends(&["sses", "ches", "shes", "xes"]) && !ends(&["axes"]) => less(2),
        _ if ends(&[
            "llies", "emies", "flies", "ities", "rries", "elies", "odies",
        ]) =>
        {
            less(3) + "y"
        }
        _ => less(1),
    }
}
