//! What happens at once: damage, healing, being pushed, dying.

use augury_model::{Condition, Damage, Drain, Effect, Modifier, Status, Test, Trigger};

use crate::clause::{Clause, Who};

fn does(effect: Effect) -> Vec<Clause> {
    vec![Clause::Does(effect)]
}

fn to_target(effect: Effect) -> Vec<Clause> {
    vec![Clause::Subject(Who::Target), Clause::Does(effect)]
}

fn at_zero(effect: Effect) -> Vec<Clause> {
    [vec![Clause::If(vec![Test::TargetDying])], to_target(effect)].concat()
}

fn chosen(choice: bool, clause: Clause) -> Vec<Clause> {
    let rough = Clause::Rough("its damage is always of the first type named");
    [clause]
        .into_iter()
        .chain(choice.then_some(rough))
        .collect()
}

fn prone() -> Effect {
    Effect::Status(Status::of(Condition::Prone))
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "or"? "take"? damage() two_hands() !("or" damage() "if thrown|when thrown") { vec![Clause::Idle] }
        / "or" amount() kind()? two_hands() { vec![Clause::Idle] }
        / two_hands() &("or" damage() "if thrown|when thrown") { vec![Clause::Idle] }
        / "or" damage() "instead"? ("in" (!"form" [_])*<1,4> "form" / "with shillelagh|while enlarged|if enlarged") {
            vec![Clause::Rough("it always deals the first damage named")]
        }
        / "or" amount() kind() "damage"? (it() / them()) "choice" { vec![Clause::Rough("it always deals the first damage named")] }
        / "or" "take"? it:damage() { chosen(it.1, Clause::Or(Some(it.0))) }
        / "or half damage" &"if|while|when" { vec![Clause::Or(None)] }
        / "in melee|if used in melee|when used in melee" { vec![Clause::AtRange(false)] }
        / "at range|if thrown|when thrown" { vec![Clause::AtRange(true)] }
        / ("plus" extra()? / "take"? extra() / "add") it:damage() "from attack"? { chosen(it.1, Clause::Plus(it.0)) }
        / "attack|weapon|this attack"? "deals" extra() it:damage() ("to" them())? {
            [vec![Clause::Subject(Who::Target)], chosen(it.1, Clause::Plus(it.0))].concat()
        }
        / "deals" it:damage() "to" target() !"within|in|that|grappled" { to_target(Effect::Damage(it.0)) }
        / "deals" it:damage() "to" { to_target(Effect::Damage(it.0)) }
        / "take"? it:damage() "from attack"? { chosen(it.1, Clause::Does(Effect::Damage(it.0))) }
        / "in addition"? "nonmagical armor worn by target|if target is wearing nonmagical metal armor" light()* [&Word { kind: Kind::Signed(-1), .. }] "penalty to" "its"? "ac" "it offers|protection per hit"? {
            let worn = Status { modifiers: vec![Modifier::Ac(-1)], stacks: true, ..Status::default() };
            [to_target(Effect::Status(worn)), vec![Clause::Rough("any target loses 1 AC, whatever it wears")]].concat()
        }
        / "takes"? dice:amount() "ongoing" kind:kind() "damage" {
            vec![Clause::And, Clause::EachTurn(Trigger::TurnEnd), Clause::Does(Effect::damage(dice, kind))]
        }
        / "can"? ("reduces" "that|this|attack"? "damage" "it takes|taken"? "by") dice:amount() { does(Effect::Deflect(dice)) }
        / "can"? "halves" "attack|that"? "damage" "against it|it takes"? { does(Effect::HalveDamage) }
        / ("friendly creature|ally" / it())? "adds" dice:amount() "to its ac against" "that|triggering"? "attack" "possibly causing it to miss"? !"that" {
            does(Effect::Parry(dice))
        }
        / them()? "has disadvantage on" &[word if word.is_definite || word.text == "that"] "that|triggering"? "attack" end() {
            vec![Clause::Does(Effect::ForceReroll), Clause::Rough("an attack that hits is rolled again")]
        }
        / "loses" dice:amount() "hp" ("due to|from" "blood loss|infernal wound|bleeding wound")? {
            vec![Clause::Does(Effect::damage(dice, DamageType::Necrotic)), Clause::Rough("the lost HP count as necrotic damage")]
        }
        / drained:drained() { to_target(Effect::Drain(Drain { kind: drained })) }
        / "regains" "number of"? "hp equal to" kind:that_damage() {
            vec![Clause::Subject(Who::Owner), Clause::Does(Effect::Leech(Drain { kind }))]
        }
        / "regains equal hp" { vec![Clause::Subject(Who::Owner), Clause::Does(Effect::Leech(Drain::default()))] }
        / "regains|recovers|heals" dice:amount() "hp" { does(Effect::Heal(dice)) }
        / "gains" dice:amount() "temporary hp" { does(Effect::TempHp(dice)) }
        / ("is freed from|is cured of" / "end") "any|all" ills:list(<ill()>) ("afflicting|on" them())? {
            does(Effect::Cure(ills.into_iter().flatten().collect()))
        }
        / "touch"? "removes all diseases and neutralizes all poisons afflicting target" { to_target(Effect::Cure(vec![Condition::Poisoned])) }
        / "is"? "pushed|shoved|knocked back|knocked|thrown|flung|hurled" "back|away|horizontally"? feet:how_far() away()? { does(Effect::Push(feet)) }
        / "is"? "pulled|dragged" feet:how_far() toward()? { does(Effect::Push(-feet)) }
        / "can"? "pushes" them() feet:how_far() away()? { to_target(Effect::Push(feet)) }
        / "can"? "pulls|moves" them() feet:how_far() toward() { to_target(Effect::Push(-feet)) }
        / "can"? "knocks" them() "prone" { to_target(prone()) }
        / them()? "strength score" "is reduced|decreases" "by" dice:amount() { to_target(Effect::SapStrength(dice)) }
        / reduced_to_zero() them()? "is stable|is made stable|is unconscious and stable" { at_zero(Effect::Stabilise) }
        / reduced_to_zero() (them()? "dies|is killed" / it() "kills" them()) ("and" light()+)? end() { at_zero(Effect::Kill) }
        / them() "dies" "and turns to dust"? "if" "it is"? "reduced to 0 hp by this" [_] { at_zero(Effect::Kill) }
        / "is pulled" "to within" feet() "of" it() { does(Effect::Push(-60)) }
        / "drops to 0 hp|is reduced to 0 hp" { does(Effect::DropToZero) }
        / "dies" { does(Effect::Kill) }

    rule ill() -> Option<Condition>
        = "curse|disease" { None }
        / "poison" { Some(Condition::Poisoned) }
        / "blindness" { Some(Condition::Blinded) }
        / "deafness" { Some(Condition::Deafened) }

    rule extra() = "extra|additional|another"

    /// And whether its type is a choice.
    rule damage() -> (Damage, bool)
        = dice:amount() "points of"? "magical|nonmagical"? kind:kind() "damage"?
          others:("or"? kind() !"damage plus" )* "damage"? (&[word if word.bracketed] it() "choice")? {
            (Damage { dice, kind: Some(kind) }, !others.is_empty())
        }
        / dice:amount() extra()? kind:kind()? "damage" "of weapon type|of same type"? { (Damage { dice, kind }, false) }

    rule two_hands()
        = "if|when|while"? "used|wielded|held|it is used|it is wielded"? "with|in"? "two hands|both hands|two handed"
          "to make melee attack|in melee|as melee attack"?

    rule drained() -> Option<DamageType>
        = "has"? them()? "hp maximum" "is"? "reduced|decreases" "by" "amount equal to|amount of"? kind:that_damage() { kind }
        / "reduce" them() "hp maximum by" "amount equal to"? kind:that_damage() { kind }
    rule that_damage() -> Option<DamageType>
        = "that amount|this amount|same amount|that number|this number|amount" !"of" { None }
        / "amount of"? kind:kind() "damage"? dealt()? { Some(kind) }
        / "amount of"? "damage" dealt()? { None }
    rule dealt() = "taken|dealt|it takes|it took|it deals|creature takes|target takes"

    rule how_far() -> i16 = "up to|up"? feet:feet() {? feet.try_into().or(Err("")) }
    rule away() = "straight"? "away|back|backward" ("from" (it() / "point"))? anywhere()? / "from" it() anywhere()? / anywhere()
    rule anywhere() = "in random direction" / "in direction of" it() "choice"
    rule toward() = "straight"? "toward|closer to" it() / "closer"

    rule reduced_to_zero()
        = "if" "this|that"? kind()? "damage|attack|effect" "reduces" ("its"? them()) "to 0 hp"
        / "if"? them() "is"? "reduced to 0 hp by" ("this"? kind()? "damage|attack|effect|action" / owner())
}
