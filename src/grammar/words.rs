//! An entry's text as words in one spelling, which is what the rules of the grammar match.

use std::ops::Range;

use augury_model::dice::Dice;
use peg::{Parse, ParseElem, ParseLiteral, RuleResult};

use crate::spelling;
use crate::weight::Weight;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Plain,
    Number(i32),
    Signed(i32),
    /// "3rd".
    Ordinal(i32),
    Feet(u16),
    Dice(Dice),
    /// Dice or a distance beyond what a fight has room for.
    TooLarge,
    Stop,
}

#[derive(Clone, Debug, Default)]
pub struct Word {
    /// In lower case, without a plural's or a verb's "s".
    pub text: String,
    pub kind: Kind,
    /// Its place in the entry, with the articles before it.
    pub span: Range<usize>,
    /// A comma, a colon or the like comes before it.
    pub after_pause: bool,
    pub bracketed: bool,
    pub is_plural: bool,
    /// It follows "the".
    pub is_definite: bool,
    /// It is "magic" or "magical", or follows "magically".
    pub is_magical: bool,
    /// It is a word of the monster's name.
    pub is_owners: bool,
    pub weight: Weight,
    /// It stands in a multiattack, where an unknown word may be an attack's name.
    pub may_name_attack: bool,
}

enum Mark {
    Word(Kind),
    Pause,
    Open,
    Close,
    Gap,
}

peg::parser! {
    grammar letters() for str {
        pub rule marks() -> Vec<(Mark, Range<usize>)>
            = (from:position!() mark:mark() to:position!() { (mark, from..to) })*

        rule mark() -> Mark
            = kind:figure() { Mark::Word(kind) }
            / (abbreviation() / letter() (letter() / ['\'' | '’'] letter())*) { Mark::Word(Kind::Plain) }
            / ['+' | '/' | '&' | '%'] { Mark::Word(Kind::Plain) }
            / ['.' | '!' | '?'] { Mark::Word(Kind::Stop) }
            / [',' | ':' | ';' | '•' | '\n'] { Mark::Pause }
            / ['(' | '['] { Mark::Open }
            / [')' | ']'] { Mark::Close }
            / [_] { Mark::Gap }

        rule figure() -> Kind
            = number() _ "(" _ dice:dice() _ ")" { dice }
            / dice:dice() (_ "(" number() ")")? { dice }
            / feet:number() ['+' | '.']? ['-' | ' ']? unit() { feet.try_into().map_or(Kind::TooLarge, Kind::Feet) }
            / place:number() ("st" / "nd" / "rd" / "th") !letter() { Kind::Ordinal(place) }
            / number:number() { Kind::Number(number) }
            / "+" bonus:number() !("d" digit() / _ "(" dice()) { Kind::Signed(bonus) }
            / "+ " bonus:number() &(" to hit" / " bonus" / ",") { Kind::Signed(bonus) }
            / "-" penalty:number() &(" " ("to" / "penalty" / "on") / ",") { Kind::Signed(-penalty) }

        rule dice() -> Kind
            = roll:$(roll() (_ ['+' | '-'] _ (roll() / digit()+ !(digit() / _ "(" roll())))*) {
                roll.parse().map_or(Kind::TooLarge, Kind::Dice)
            }
        rule roll() = (digit()+ _)? ['d' | 'D'] _ digit()+
        rule number() -> i32
            = digits:$(digit()+ ("," digit()*<3> !digit())*) {
                digits.replace(',', "").parse().unwrap_or(i32::MAX)
            }
        rule unit()
            = ("feet" / "foot" / "Feet" / "Foot") (!letter() / &"wide")
            / "ft" !letter() runs_on()?
            / ['\'' | '’']
        rule abbreviation()
            = "vs."
            / ("min" / "hr" "s"? / "lb" "s"? / "Str" / "Dex" / "Con" / "Int" / "Wis" / "Cha") runs_on()
        // A full stop that ends an abbreviation, and not the sentence.
        rule runs_on() = "." !(_ ([c if c.is_uppercase()] !"C " / ![_]))
        rule letter() = [c if c.is_alphabetic()]
        rule digit() = ['0'..='9']
        rule _ = " "?
    }
}

/// Articles, brackets and commas are left out, because many books drop them.
pub fn of(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut from, mut after_pause, mut depth) = (None, false, 0_u32);
    for (mark, span) in letters::marks(text).unwrap_or_default() {
        match mark {
            Mark::Gap => {}
            Mark::Pause => after_pause = true,
            Mark::Open => depth += 1,
            Mark::Close => depth = depth.saturating_sub(1),
            Mark::Word(kind) => {
                let word = Word {
                    span: from.unwrap_or(span.start)..span.end,
                    after_pause,
                    bracketed: depth > 0,
                    is_definite: from.is_some_and(|it: usize| {
                        text[it..]
                            .get(..4)
                            .is_some_and(|it| it.eq_ignore_ascii_case("the "))
                    }),
                    is_magical: text[from.unwrap_or(span.start)..span.end]
                        .to_lowercase()
                        .starts_with("magic"),
                    ..Word::default()
                };
                from.get_or_insert(span.start);
                if spelling::add(&mut words, &text[span], Word { kind, ..word }) {
                    (from, after_pause) = (None, false);
                }
            }
        }
    }
    for word in &mut words {
        word.weight = Weight::of(&word.text);
    }
    words
}

/// The words of a name, to look for in a sentence.
pub fn stems(name: &str) -> Vec<String> {
    let words = of(name).into_iter().filter(|it| it.kind != Kind::Stop);
    words.map(|word| word.text).collect()
}

/// The rest of a sentence.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a [Word]);

impl Word {
    /// A rule may write it with the "s" that it has lost.
    fn is(&self, wanted: &[u8]) -> bool {
        let text = self.text.as_bytes();
        match wanted.strip_prefix(text) {
            Some(rest) => matches!(rest, b"" | b"s" | b"es"),
            None => wanted
                .strip_suffix(b"ies")
                .is_some_and(|it| text.strip_suffix(b"y") == Some(it)),
        }
    }
}

impl Words<'_> {
    /// Where a phrase ends, if it starts here. A word of it that ends in `?` may be left out.
    fn phrase(&self, mut place: usize, phrase: &[u8]) -> Option<usize> {
        for wanted in phrase.split(|&it| it == b' ') {
            let optional = wanted.strip_suffix(b"?");
            match self.0.get(place) {
                Some(word) if word.is(optional.unwrap_or(wanted)) => place += 1,
                _ if optional.is_some() => {}
                _ => return None,
            }
        }
        Some(place)
    }

    /// Where the longest of some phrases ends. They are split by `|`.
    pub fn any(&self, place: usize, phrases: &str) -> Option<usize> {
        let ends = phrases.as_bytes().split(|&it| it == b'|');
        ends.filter_map(|it| self.phrase(place, it)).max()
    }

    pub fn mention(&self, phrases: &str) -> bool {
        (0..self.0.len()).any(|place| self.any(place, phrases).is_some())
    }
}

impl Parse for Words<'_> {
    type PositionRepr = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_eof(&self, place: usize) -> bool {
        place >= self.0.len()
    }

    fn position_repr(&self, place: usize) -> usize {
        place
    }
}

impl<'input> ParseElem<'input> for Words<'input> {
    type Element = &'input Word;

    fn parse_elem(&'input self, place: usize) -> RuleResult<&'input Word> {
        matched(self.0.get(place).map(|word| (place + 1, word)))
    }
}

impl ParseLiteral for Words<'_> {
    #[inline(never)]
    fn parse_string_literal(&self, place: usize, phrases: &str) -> RuleResult<()> {
        matched(self.any(place, phrases).map(|end| (end, ())))
    }
}

pub fn matched<T>(found: Option<(usize, T)>) -> RuleResult<T> {
    found.map_or(RuleResult::Failed, |(end, it)| RuleResult::Matched(end, it))
}
