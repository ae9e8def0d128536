//! The head of an attack: "Melee Weapon Attack: +4 to hit, reach 5 ft.".

use augury_model::Test;

use super::{borrowed, causes};
use crate::clause::{Clause, Outcome, Swing};

enum Distance {
    Reach(u16),
    Range(u16, u16),
    Bare(u16),
}

fn swing_of(kind: Option<(bool, bool)>, distances: Vec<Distance>) -> Swing {
    let mut swing = Swing::default();
    for distance in distances {
        match distance {
            Distance::Range(feet, 0) if kind == Some((true, false)) && swing.reach.is_none() => {
                swing.reach = Some(feet.max(5))
            }
            Distance::Range(normal, long) => swing.range = Some((normal, long)),
            Distance::Bare(feet) | Distance::Reach(feet)
                if kind == Some((false, true)) || swing.reach.is_some() =>
            {
                swing.range = Some((feet, 0));
            }
            Distance::Bare(feet) | Distance::Reach(feet) => swing.reach = Some(feet.max(5)),
        }
    }
    let (melee, ranged) = kind.unwrap_or((swing.range.is_none(), false));
    if melee && (ranged || swing.range.is_none()) {
        swing.reach.get_or_insert(5);
    }
    if ranged {
        swing.range.get_or_insert((30, 0));
    }
    swing
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = swing:head() { vec![Clause::Attack(swing)] }
        / "hit or miss" { vec![Clause::Outcome(Outcome::Always)] }
        / "on hit|hit" &(amount() / ability() / them() / owner() / "if") { vec![Clause::Idle] }
        / "miss|on miss" { vec![Clause::Outcome(Outcome::Miss)] }

    #[no_eof]
    pub rule swing() -> Option<Swing> = head()?

    rule head() -> Swing
        = kind:kind_of_attack()? spell:("spell" { true } / "weapon" { false } / scenery() &"attack" { false })?
          named:"attack"? "hit"? to_hit:(signed() / it:count() &"to hit" {? it.try_into().or(Err("")) })
          hits:"to hit"? (signed() "to hit with shillelagh")? edge:edge()? distances:(distance() ** ("or|and"?)) {?
            let swing = Swing {
                to_hit,
                is_spell: spell == Some(true),
                advantage_if: edge.unwrap_or_default(),
                ..swing_of(kind, distances)
            };
            (kind.is_some() || named.or(hits).is_some()).then_some(swing).ok_or("")
        }

    /// Whether it is melee, and whether it is ranged.
    rule kind_of_attack() -> (bool, bool)
        = "melee weapon? attack? or ranged|ranged or melee" { (true, true) }
        / "melee" { (true, false) }
        / "ranged" { (false, true) }

    rule edge() -> Vec<Test>
        = "with advantage" said:#{|words, place| borrowed(words, place, |it| causes::clauses(it, monster))} {?
            match &said[..] {
                [Clause::If(tests), ..] => Ok(tests.clone()),
                _ => Err(""),
            }
        }

    rule distance() -> Distance
        = "range|ranged"? normal:number() "or" long:(feet() / it:number() {? it.try_into().or(Err("")) }) !"target|creature" {?
            normal.try_into().map(|normal| Distance::Range(normal, long)).or(Err(""))
        }
        / "range|ranged" normal:feet() long:("or" it:feet() { it })? { Distance::Range(normal, long.unwrap_or(0)) }
        / "reach" feet:(feet() / it:count() { it.into() }) { Distance::Reach(feet) }
        / feet:feet() "reach"? { Distance::Bare(feet) }
}
