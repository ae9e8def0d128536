//! What stays on a creature: conditions, and states that the entry explains for itself.

use augury_model::{Effect, Feature, Modifier, Quality, Target, Test, Trigger};

use crate::clause::{Clause, Who};

fn is(state: &str) -> Vec<Clause> {
    vec![Clause::Is(state.into())]
}

fn on_target(clauses: Vec<Clause>) -> Vec<Clause> {
    [vec![Clause::Subject(Who::Target)], clauses].concat()
}

fn swallowed() -> Vec<Clause> {
    [
        is("swallowed"),
        vec![Clause::Has(vec![Modifier::Has(Quality::Swallowed)])],
    ]
    .concat()
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "while|until" "it is|this"? state:state() "ends|lasts"? in_this_way()? { vec![Clause::While(state)] }
        / "while|until" them() "is" state:state() in_this_way()? { vec![Clause::While(state)] }
        / "while" (it() "is")? "grappling" ("this|that"? "target|creature" "in this way"?)? { vec![Clause::While("grappled".into())] }
        / "while" them()? ("is under|under" / "has|remains" / "is"? "affected by") "this"? state:state() "condition"? { vec![Clause::While(state)] }
        / "target|creature" ("take|with" (!"wound" [_])? "wound" / "on fire") { vec![Clause::While(String::new())] }
        / "until it is no longer" state:state() { vec![Clause::While(state)] }
        / "until" "this|that"? "effect|condition" "ends" { vec![Clause::While(String::new())] }
        / "for duration|for same duration|during this time|during that time|for that time" { vec![Clause::While(String::new())] }
        / "each|any"? state:state() "target|creature" !"within|in|it|that" { vec![Clause::Bearer(state)] }
        / "target|creature" state:state() (in_this_way() / by()) { vec![Clause::While(state)] }
        / "is"? "swallowed|engulfed" "whole"? ("by" it())? { swallowed() }
        / "swallows|engulfs" them() "whole"? { on_target(swallowed()) }
        / "starts to turn to stone and"? "is|has|falls|falls asleep and is|gains|turns|remains"? "instead"? "knocked|rendered|left"?
          conditions:conditions() (by() / "with fear|with terror" / "of" it() / "as it starts to turn to stone")?
          ("instead of" condition() "condition")? { vec![Clause::Suffers(conditions)] }
        / "is transported to harmless demiplane" { vec![Clause::Has(vec![Modifier::Has(Quality::Banished)])] }
        / "falls asleep" { vec![Clause::Suffers(vec![Condition::Unconscious])] }
        / "gains|takes" ("one|1" "level of exhaustion|exhaustion level" / "level of exhaustion") {
            vec![Clause::Suffers(vec![Condition::Exhaustion])]
        }
        / "can"? "grapples" them() { on_target(vec![Clause::Suffers(vec![Condition::Grappled])]) }
        / "if cursed target drops to 0 hp" any_then(<"gm control|dm control">) [_]* {
            let lost = Feature {
                when: Trigger::TurnStart,
                target: Target::itself(),
                effects: vec![Effect::Exile],
                only_if: vec![Test::TargetDying],
                ..Feature::named("The curse")
            };
            let how = "a cursed character who lies at 0 HP as its turn starts is lost, and fights for nobody";
            vec![Clause::While("cursed".into()), Clause::Grants(Box::new(lost)), Clause::Rough(how)]
        }
        / [word if word.is_definite]? "attaches" "it"? "to" them() {
            on_target(vec![
                Clause::Suffers(vec![Condition::Grappled]),
                Clause::Escape(1),
                Clause::Holds(1),
                Clause::Rough("attaching counts as a grapple"),
            ])
        }
        / "creatures and flammable objects in emanation"? "starts burning" {
            let fire = Effect::damage(Dice::new(1, 4, 0), DamageType::Fire);
            [is("burning"), vec![Clause::Escape(1), Clause::And, Clause::EachTurn(Trigger::TurnStart), Clause::Does(fire)]].concat()
        }
        / "ignites|catches fire|catches on fire|is set on fire|is ignited|is set ablaze" { is("burning") }
        / "starts to bleed|starts bleeding|bleeds" { is("bleeding") }
        / "receives|takes" (!"wound" [_])? "wound" "if it not has one"? { is("wounded") }
        / "is cursed with" (!"lycanthropy" [_])*<0,2> "lycanthropy" "curse"? (&[word if word.bracketed] [_])* {
            vec![Clause::Idle, Clause::Rough("the curse does nothing within the fight")]
        }
        / "contracts|is infected with" (!"disease|until|and" [word if word.is_light()])*<0,4> "disease" "see"? (&[word if word.bracketed] !"dc" [_])* { is("diseased") }
        / "is cursed with" (!"until|for" (scenery() / owners()))+ { is("cursed") }
        / "is diseased" { is("diseased") }
        / "is"? word:[word if word.is_participle()] by()? { is(&word.text) }

    rule by() = "by|in|with" (it() !"next|turn" / (!"and|for|or" scenery())*<1,2>)
    rule in_this_way() = "in this way|this way|by this effect|by this attack|by it" / "by" owner()

    rule state() -> String
        = "grapple" { "grappled".into() }
        / "poison" { "poisoned".into() }
        / "curse" { "cursed".into() }
        / "disease" { "diseased".into() }
        / "engulfed" { "swallowed".into() }
        / "on fire|ignited|ablaze|aflame" { "burning".into() }
        / "attached" { "grappled".into() }
        / "asleep|sleeping" { "unconscious".into() }
        / condition:condition() { condition.word().into() }
        / word:[word if word.is_participle() || ["swallowed", "bleeding", "burning"].contains(&word.text.as_str())] {
            word.text.clone()
        }
}
