//! Saving throws, and what a failure or a success leads to.

use crate::clause::{Avoids, Clause, Outcome, Who};

const EITHER: Clause = Clause::Rough("the save is always of the first kind named");

fn with(either: bool, clauses: impl IntoIterator<Item = Clause>) -> Vec<Clause> {
    clauses
        .into_iter()
        .chain(either.then_some(EITHER))
        .collect()
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "or"? "take"? half() "with successful|on successful|if it succeeds on" save:save() {
            with(save.2, [Clause::SaveAgainst(save.0, save.1, Avoids::HalfTheDamage)])
        }
        / "unless" them() "succeeds on" save:save() {
            with(save.2, [Clause::SaveAgainst(save.0, save.1, Avoids::AllButDamage)])
        }
        / &[word if word.bracketed] save:bare() "save"? avoids:avoids() {
            with(save.2, [Clause::SaveAgainst(save.0, save.1, avoids)])
        }
        / "can"? "forces" them() "to make" save:save() {
            with(save.2, [Clause::Subject(Who::Target), Clause::Save(save.0, save.1)])
        }
        / "must then?|has to|is forced to"? "make|make on|succeed on|succeed|attempt|pass|roll"? save:save() against()? "or else?"? {
            with(save.2, [Clause::Save(save.0, save.1)])
        }
        / "or|and"? "take"? "only"? half() spared()* on_success() spared()* { vec![Clause::Half] }
        / on_success() them()? "take"? "only"? half() "only"? spared()* { vec![Clause::Half] }
        / on_success() them()? "take no damage|is unaffected|avoid effect|nothing happens" spared()* { vec![Clause::Idle] }
        / on_success() them()? spared()+ { vec![Clause::Idle] }
        / "or half damage|or half" end() { vec![Clause::Half] }
        / immunity:immunity() { vec![immunity] }
        / outcome:outcome() { vec![Clause::Outcome(outcome)] }

    /// The ability, the DC, and whether another ability is offered.
    rule bare() -> (Ability, u8, bool)
        = dc:dc() ability:ability() other:("or" ability())? { (ability, dc, other.is_some()) }
    rule save() -> (Ability, u8, bool)
        = "save"? save:bare() ("save" / &"or") choice()? { save }
        / "save" save:bare() { save }
        / ability:ability() other:("or" ability())? "save" "of|against|with"? dc:dc() choice()? {
            (ability, dc, other.is_some())
        }
    rule choice() = them() "choice"
    rule against() = "against" "this"? "magic|disease|poison|curse|effect|is petrified"

    rule half()
        = "half" "as much|of"? "this|that"? (kinds() / "initial")? "damage"?

    // What a success does not suffer.
    rule spared()
        = "and|but|or"? them()? "is not|not|without|no longer" "is|fall|take|has|gain"? spared_of() ("or|and" "is|fall"? spared_of())*
        / "and|but"? them()? "take|has" "no other effect|no additional effect|no further effect"
        / "and"? "is able to" scenery()+
        / "and|but"? "no other effect|avoid condition|negates" conditions()?
    rule spared_of()
        = "knocked"? conditions()
        / "pushed|pulled|moved|thrown|flung" "away|back"?
        / [word if word.text.ends_with("ed") || word.text == "ignite"] ("in|by" (!"and" scenery())*<1,2>)?
        / "catch fire|exhaustion|lose hp"

    rule avoids() -> Avoids
        = "for"? half() (nothing_more() / spared()* ![word if word.bracketed]) { Avoids::HalfTheDamage }
        / "halves" "damage"? spared()* { Avoids::HalfTheDamage }
        / "negates" "damage and|both" spared_of()? { Avoids::All }
        / "negates|avoids" ((spared_of() / "push|poison|stun|throw") ++ (or()?)) { Avoids::AllButDamage }
        / "negates|avoids" { Avoids::All }
        / (nothing_more() / spared()+) { Avoids::AllButDamage }
        / end() { Avoids::All }

    rule nothing_more() = "and"? "is not|not" (!"and is|and take|but|instead" [word if word.bracketed] / "and is not")+ end()

    rule on_success()
        = "if made|on successful save|on successful one|on success|with successful save|success"
        / "if" (them() "save"? / "save") "succeeds|is successful|saves" "on save|on its save"?
        / "creature that succeeds" "on save|on its save|on this save"?

    rule outcome() -> Outcome
        = "failure or success|success or failure|on success or failure" { Outcome::Always }
        / ("if|creature that|target that" them()? "save"? "fails" "its? this? save"? / "on"? "failure|failed save")
          "by" "5|five" "or more" { Outcome::FailByFive }
        / "second failure|on second failure" { Outcome::FailAgain }
        / "on failed save|on failed one|on failure|first failure|failure|on fail|fail" { Outcome::Fail }
        / "if" them()? "save"? "fails" "its? this? that? save"? { Outcome::Fail }
        / "each|any"? "creature|target" "that fails" "its? this? that? save"? { Outcome::Fail }
        / on_success() { Outcome::Success }

    rule immunity() -> Clause
        = immune_when()? "then"? them()? "is"? "then"? "immune" what:("to" what:immune_to() { what })? "for"? "next"? "24 hour|1 hour|1 day" {
            Clause::ThenImmune { to_all_alike: what == Some(true) }
        }
    rule immune_when()
        = (on_success() / "save" / "when" them() "succeeds on save" / "once" them() "saves")
          ("or"? "if|when|after"? "effect|condition" "ends" "for it|on it"?)?
        / them() "that" "successfully saves|succeeds on save|saves" ("against this effect")?
        / "if" them() "successfully saves against effect or if effect on it ends"
        / "after|when|once" "effect ends" "for it|on it"?
    /// Whether it is immunity to every such creature's.
    rule immune_to() -> bool
        = named:(!("for"? "next"? number()) word:[_] { word })*<1,9> {
            named.iter().any(|word| ["all", "any"].contains(&word.text.as_str()))
                || named.windows(2).any(|it| it[0].text == "of" && it[1].is_plural && !it[1].is_definite)
        }
}
