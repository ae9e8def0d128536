//! The grammar. Each file reads one family of clauses, from wherever in a sentence it is asked to.
//!
//! A literal is one or more phrases split by `|`, in the spelling of `spelling.rs`: no articles or
//! commas, "is" for "be" and "become", "save" for "saving throw". A word with `?` may be left out.

/// A grammar over a sentence's words, with the small rules that every family needs. It must have
/// a rule `said`.
macro_rules! family {
    (about $monster:ident; $($rules:tt)*) => {
        pub use grammar::*;

        peg::parser! {
            grammar grammar<'a>($monster: &crate::owner::Owner) for crate::words::Words<'a> {
                use augury_model::{Ability, Condition, CreatureType, DamageType, Size, Term};
                use augury_model::dice::Dice;
                use crate::words::{Kind, Word};

                #[no_eof]
                pub rule clauses() -> crate::rules::Found
                    = (said:said() end:position!() { (said, end) })?

                rule number() -> i32 = [&Word { kind: Kind::Number(it), .. }] { it }
                rule count() -> u8 = it:number() {? it.try_into().or(Err("")) }
                rule signed() -> i8
                    = [&Word { kind: Kind::Signed(it), .. }] {? it.try_into().or(Err("")) }
                rule ordinal() -> u8
                    = [&Word { kind: Kind::Ordinal(it), .. }] {? it.try_into().or(Err("")) }
                rule feet() -> u16 = [&Word { kind: Kind::Feet(it), .. }] { it }
                rule roll() -> Dice = [Word { kind: Kind::Dice(it), .. }] { it.clone() }
                rule amount() -> Dice
                    = roll() / it:number() {? (it <= 10_000).then(|| Dice::flat(it)).ok_or("") }
                rule dc() -> u8 = "dc" it:(count() / it:signed() { it.unsigned_abs() }) { it }

                rule term<T: Term>() -> T = word:[_] {? T::named(&word.text).ok_or("") }
                rule ability() -> Ability = term()
                rule size() -> Size = term()
                rule kind() -> DamageType = term()
                rule condition() -> Condition = term()
                rule creature_type() -> CreatureType = ![word if word.is_definite] it:term() { it }
                rule or() = "or|and|and or|nor"
                rule list<T>(item: rule<T>) -> Vec<T>
                    = first:item() rest:(or()? it:item() { it })* {
                        [first].into_iter().chain(rest).collect()
                    }
                rule abilities() -> Vec<Ability> = list(<ability()>)
                rule kinds() -> Vec<DamageType> = list(<kind()>)
                rule creature_types() -> Vec<CreatureType> = list(<creature_type()>)
                rule conditions() -> Vec<Condition>
                    = first:condition() rest:(or()? "is? knocked?" it:condition() { it })* "condition"? {
                        [vec![first], rest].concat()
                    }

                rule owners() = [word if word.is_owners]
                rule owner() = "this"? owners() ("of"? owners())*
                /// Where only the monster can be meant.
                rule it() = owner() / "it|its"
                rule target()
                    = "that|this|each|such|affected|chosen|same|triggering"*
                      "target creature?|creature|attacker|victim|foe|prey"
                rule them() = target() / "it|its"
                rule action() -> String = #{|words, place| $monster.actions.at(words, place)}
                rule spell() -> String = #{|words, place| $monster.spells.at(words, place)}
                rule light() = [word if word.is_light()]
                rule scenery() = [word if word.is_scenery()]
                rule end() = ![_]
                /// Words that cannot matter, up to and with the ones wanted.
                rule light_then(wanted: rule<()>) = (!wanted() light())* wanted()
                rule any_then(wanted: rule<()>) = (!wanted() [_])* wanted()

                $($rules)*
            }
        }
    };
}

mod aims;
mod asides;
pub mod attacks;
mod causes;
mod endings;
mod flavour;
mod harms;
mod moves;
mod natures;
mod routines;
mod saves;
mod states;
mod stock;

use crate::clause::Clause;
use crate::owner::Owner;
use crate::words::Words;

pub const IN_ITS_SPACE: &str = "those beside it count as in its space";
pub const ONLY_A_HIT: &str = "it answers only an attack that hits";

/// Clauses, and how many words they took.
pub type Found = Option<(Vec<Clause>, usize)>;

/// Every way to read the start of these words, the longest first. Of two as long, the family that
/// is listed first wins.
pub fn readings(words: Words, monster: &Owner, starts_sentence: bool) -> Vec<(Vec<Clause>, usize)> {
    let found = [
        stock::clauses(&words, monster),
        attacks::clauses(&words, monster),
        saves::clauses(&words, monster),
        states::clauses(&words, monster),
        causes::clauses(&words, monster),
        endings::clauses(&words, monster),
        natures::clauses(&words, monster),
        harms::clauses(&words, monster),
        routines::clauses(&words, monster),
        moves::clauses(&words, monster),
        aims::clauses(&words, monster),
        asides::clauses(&words, monster),
        asides::joints(&words, monster),
    ];
    let mut found: Vec<_> = found.into_iter().flatten().flatten().collect();
    found.retain(|it| it.1 > 0);
    found.sort_by_key(|it| std::cmp::Reverse(it.1));
    if !starts_sentence {
        found.extend(flavour::tail(&words, monster).ok().flatten());
    }
    found
}

pub fn is_flavour(words: Words, monster: &Owner) -> bool {
    matches!(flavour::clauses(&words, monster), Ok(Some(_)))
}

/// A guard's tests, which are described as a target is.
fn tests(described: Vec<Clause>) -> Result<Vec<Clause>, &'static str> {
    use crate::clause::Aim;
    let (mut tests, mut rest) = (Vec::new(), Vec::new());
    for clause in described {
        match clause {
            Clause::Aim(Aim::Only(test)) => tests.push(test),
            Clause::Aim(Aim::SparesAllies) => {}
            Clause::Aim(_) => return Err(""),
            other => rest.push(other),
        }
    }
    Ok([rest, vec![Clause::If(tests)]].concat())
}

/// Runs another family's rule from a place in the sentence.
fn borrowed<E>(
    words: &Words,
    place: usize,
    rule: impl Fn(&Words) -> Result<Found, E>,
) -> peg::RuleResult<Vec<Clause>> {
    let found = rule(&Words(&words.0[place..])).ok().flatten();
    crate::words::matched(found.map(|(said, length)| (place + length, said)))
}
