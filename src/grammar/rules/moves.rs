//! The monster's own movement.

use augury_model::{Effect, Movement};

use crate::clause::{Clause, Who};

fn goes(effects: impl IntoIterator<Item = Effect>) -> Vec<Clause> {
    let effects = effects.into_iter().map(Clause::Does);
    [Clause::Subject(Who::It)]
        .into_iter()
        .chain(effects)
        .collect()
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "before or after teleporting|before or after it teleports" { vec![Clause::And] }
        / "can then|then can|then" moves() distance() manner()* { vec![Clause::Rough("it does not move afterwards")] }
        / "this|that" "movement|move|jump" "not provoke" "opportunity attacks" { goes([Effect::Move(Movement::Disengage)]) }
        / "can"? "teleports" along()? feet:jump() { goes([Effect::Teleport(feet)]) }
        / "can"? moves() "horizontally"? feet:distance() manners:manner()* {
            let freely = manners.contains(&true).then_some(Effect::Move(Movement::Disengage));
            goes(freely.into_iter().chain([Effect::Advance(feet)]))
        }
        / &"up to" feet:stride() manners:manner()* {
            let freely = manners.contains(&true).then_some(Effect::Move(Movement::Disengage));
            goes(freely.into_iter().chain([Effect::Advance(feet)]))
        }

    rule moves() = ("moves|flies|swims|burrows|climbs|jumps|leaps" ++ (or()?))
    rule distance() -> u16 = stride() / "up to"? feet:feet() { feet }
    rule stride() -> u16
        = &("up to|half" / it()) "up to"? half:"half"? "of"? it()? (or()? "fly|flying|swim|swimming|walking|burrow|burrowing|climb|climbing|movement")* "speed" ("or" [_] "speed")? {
            if half.is_some() { monster.speed / 2 } else { monster.speed }
        }

    /// Whether it provokes nothing.
    rule manner() -> bool
        = "without provoke" "any"? "opportunity attacks" { true }
        / "and half its speed vertically" { false }
        / "straight"? "toward" "hostile creature|enemy|creature|foe" ("that"? "it can see|it can sense|it can see or hear")? { false }
        / "horizontally|vertically|in straight line" { false }
        / "to" space() { false }

    rule along()
        = ("along with|with|it and") "any"? "equipment|items|gear|anything" "it is"? "wearing or carrying|wearing and carrying|worn or carried|it wears or carries"?
        / "it"
    rule space() = "unoccupied"? "space|spot|location" sees()?
    rule sees() = "that"? it() "can see|can sense|sees"
    rule jump() -> u16
        = "up to"? feet:feet() along()? ("to" space())? { feet }
        / "to" space() "within" feet:feet() ("of it")? sees()? { feet }
}
