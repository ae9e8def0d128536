//! When something happens, and on what condition.

use augury_model::{Limit, Per, Takes, Test, Trigger};

use super::{IN_ITS_SPACE, ONLY_A_HIT, aims, borrowed, tests};
use crate::clause::{Aim, Clause, Who};
use crate::title::hp_at_most;

fn when(trigger: Trigger, tests: Vec<Test>, about: Who) -> Vec<Clause> {
    vec![Clause::When(trigger, tests), Clause::Subject(about)]
}

fn near(said: Vec<Clause>, feet: Option<u16>) -> Vec<Clause> {
    let within = feet.map(|it| Clause::Aim(Aim::Within(it)));
    said.into_iter().chain(within).collect()
}

fn own(test: Test) -> Vec<Clause> {
    vec![Clause::If(vec![test])]
}

fn any_of(mut tests: Vec<Test>) -> Test {
    match tests.len() {
        1 => tests.remove(0),
        _ => Test::AnyOf(tests),
    }
}

fn made_with(names: Vec<String>) -> Test {
    any_of(names.into_iter().map(Test::AttackWith).collect())
}

/// What is set off by several hits on one creature.
fn after_hits(hits: u8, names: Option<Vec<String>>, whom: Vec<Clause>) -> Vec<Clause> {
    let mut tests = vec![Test::HitsThisTurn(hits)];
    tests.extend(names.map(made_with));
    let rough = Clause::Rough("it counts all its hits in a turn, on any target");
    let once = Clause::Limit(Limit::new(1, Per::Turn));
    [
        when(Trigger::Hits, tests, Who::Target),
        whom,
        vec![once, rough],
    ]
    .concat()
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "trigger" it:event() { it }
        / "response" { vec![Clause::Idle] }
        / charge()
        / hits()
        / "first time" it() "hits" them()? blow:blow() "on turn|each turn|on its turn"? {
            [when(Trigger::Hits, blow, Who::Target), vec![Clause::Limit(Limit::new(1, Per::Turn))]].concat()
        }
        / "after take" kinds:kinds() "damage" { when(Trigger::Damaged, vec![Test::DamageOf(kinds)], Who::Owner) }
        / "after scoring critical hit" own:"on its turn"? {
            when(Trigger::Hits, [Test::Crit].into_iter().chain(own.map(|_| Test::OwnTurn)).collect(), Who::Owner)
        }
        / "when|if|each time|after|in response to" it:event() { it }
        // It only leads up to the next sentence, which says what holds meanwhile.
        / "when|after" owner() "has not"? scenery() "its" action() (scenery() / it() / "and")+ end() { vec![Clause::Idle] }
        / "each|any"? it:aura() { it }
        / "each|any"? "creature" before:within()? "that" ("touches" it()? "or")? "hits" it() blow:blow()? after:within()? {
            near(when(Trigger::Struck, blow.unwrap_or_default(), Who::Target), before.or(after))
        }
        / "as bonus action" "on its turn|on each of its turns"? { vec![Clause::Takes(Takes::Bonus)] }
        / it()? "can use|can take" "its"? "bonus action to" { vec![Clause::Takes(Takes::Bonus), Clause::Subject(Who::Owner)] }
        / "as reaction" { vec![Clause::Takes(Takes::Reaction)] }
        / it()? "can use its reaction to" { vec![Clause::Takes(Takes::Reaction), Clause::Subject(Who::Owner)] }
        / "once per turn|once on each of its turns|once each turn" { vec![Clause::Limit(Limit::new(1, Per::Turn))] }
        / it() "cannot take this action again until start of its next turn" { vec![Clause::Limit(Limit::new(1, Per::Round))] }
        / them()? "is subjected to following effect|must make following save" { vec![Clause::Following] }
        / "otherwise" { vec![Clause::Otherwise] }
        / guard()

    rule within() -> u16 = "while|from"? "is"? "within" feet:feet() ("of" it())? { feet }
    rule sees() = "that"? it() "can see"
    rule someone() -> Option<u16>
        = "creature|attacker|enemy|hostile creature|foe|another creature" sees()? feet:within()? sees()? { feet }
    rule described() -> Vec<Clause> = #{|words, place| borrowed(words, place, |it| aims::description(it, monster))}

    /// "With a melee attack".
    rule blow() -> Vec<Test>
        = "with|by|from" range:("melee or ranged" { None } / "melee" { Some(Test::MeleeAttack) } / "ranged" { Some(!Test::MeleeAttack) })?
          weapon:"weapon"? "attack" { range.flatten().into_iter().chain(weapon.map(|_| Test::WeaponAttack)).collect() }
        / "with melee weapon" { vec![Test::MeleeAttack, Test::WeaponAttack] }
        / "with" "any"? "weapon" { vec![Test::WeaponAttack] }

    rule event() -> Vec<Clause>
        = it() "dies|is reduced to 0 hp|drops to 0 hp|is destroyed|is killed" { when(Trigger::Dies, Vec::new(), Who::Owner) }
        / it() "is hit" blow:blow()? by:("made"? "by|from" it:someone() { it })? feet:within()? {
            near(when(Trigger::Struck, blow.unwrap_or_default(), Who::Owner), by.flatten().or(feet))
        }
        / before:someone() ("touches" it()? "or")? "hits" it() blow:blow()? after:within()? {
            near(when(Trigger::Struck, blow.unwrap_or_default(), Who::Target), before.or(after))
        }
        / before:someone() "misses" it() blow:blow()? after:within()? {
            near(when(Trigger::Missed, blow.unwrap_or_default(), Who::Target), before.or(after))
        }
        / feet:someone() ("attacks" it() / "targets" it() &"with" / "makes" "melee"? "attack against" it()) blow:blow()? after:within()? {
            let said = near(when(Trigger::Struck, blow.unwrap_or_default(), Who::Target), feet.or(after));
            [said, vec![Clause::Rough(ONLY_A_HIT)]].concat()
        }
        / it()? "is"? "targeted by|target of|hit or missed with|hit or missed by" range:("melee" { Test::MeleeAttack } / "ranged" { !Test::MeleeAttack })? "weapon"? "attack" {
            [when(Trigger::Struck, range.into_iter().collect(), Who::Owner), vec![Clause::Rough(ONLY_A_HIT)]].concat()
        }
        / "friendly creature|ally" sees()? feet:within() sees()? "is target of|is targeted by|is hit by|would is hit by" "attack" {
            near(when(Trigger::AllyAboutToBeHit, Vec::new(), Who::Owner), Some(feet))
        }
        / it()? "is"? "missed" blow:blow()? by:("made"? "by|from" it:someone() { it })? { near(when(Trigger::Missed, blow.unwrap_or_default(), Who::Owner), by.flatten()) }
        / it() "would is hit" blow:blow()? { when(Trigger::AboutToBeHit, blow.unwrap_or_default(), Who::Owner) }
        / "melee attack misses" it() { when(Trigger::Missed, vec![Test::MeleeAttack], Who::Owner) }
        / feet:someone() ("deals damage to" / "damages") it() { near(when(Trigger::Damaged, Vec::new(), Who::Target), feet) }
        / it() "takes|is subjected to|is dealt" kinds:kinds() "damage"? { when(Trigger::Damaged, vec![Test::DamageOf(kinds)], Who::Owner) }
        / it() "takes damage" ("from attack or spell" / "from source" sees())? from:("from" it:someone() { it })? { near(when(Trigger::Damaged, Vec::new(), Who::Owner), from.flatten()) }
        / it() "is first bloodied|is bloodied for first time|first is bloodied" {
            [when(Trigger::Damaged, vec![Test::Bloodied], Who::Owner), vec![Clause::Limit(Limit::new(1, Per::ShortRest))]].concat()
        }
        / it() "reduces" "creature|target|enemy" "to 0 hp" blow()? "on its turn"? { when(Trigger::Fells, Vec::new(), Who::Owner) }
        / it() "hits" ("creature|target" / "it")? blow:blow() { when(Trigger::Hits, blow, Who::Target) }
        / it() "hits" ("creature|target" / "it")? "with" "its"? names:names() { when(Trigger::Hits, vec![made_with(names)], Who::Target) }
        / it() "surprises creature and hits it" blow()? "during first round of combat|in first round of combat"? {
            when(Trigger::Hits, vec![Test::TargetSurprised], Who::Target)
        }
        / someone() "enters|moves into" it() "reach" { when(Trigger::EnemyCloses, Vec::new(), Who::Target) }
        / someone() "moves" "to"? "within" [&Word { kind: Kind::Feet(5), .. }] "of" it() { when(Trigger::EnemyCloses, Vec::new(), Who::Target) }
        / whom:described() "enters space" feet:within() "or starts its turn there" {
            [near(when(Trigger::EnemyTurnStart, Vec::new(), Who::Target), Some(feet)), whom].concat()
        }
        / aura()

    rule names() -> Vec<String> = all:(action() ++ ("or" "its"?)) "attack"? { all }

    rule aura() -> Vec<Clause>
        = whom:described() "that"? enters()? moment:("starts" { None } / "ends" { Some(LATE) }) "its turn"
          place:(feet:within() { vec![Clause::Aim(Aim::Within(feet))] }
            / "in" feet:feet() "emanation originating from" it() { vec![Clause::Aim(Aim::Within(feet))] }
            / "grappled by" it() { vec![Clause::Aim(Aim::Only(Test::TargetHeld))] }
            / "in" it() "space" { vec![Clause::Aim(Aim::Within(5)), Clause::Rough(IN_ITS_SPACE)] }
            / "in" "this|that"? "area|aura|emanation" { Vec::new() }
            / "there" { Vec::new() })
          ("and|that" "can see" it() "eyes|true form"? / "and two of it can see each other")? ("or enters" "that|this"? "area|aura" "for first time on turn"?)? {
            let allies = (!whom.contains(&Clause::Aim(Aim::SparesAllies)) && !place.contains(&Clause::Aim(Aim::Only(Test::TargetHeld)))).then_some(Clause::Rough("it spares its allies"));
            [when(Trigger::EnemyTurnStart, Vec::new(), Who::Target), whom, place, moment.into_iter().chain(allies).collect()].concat()
        }
    rule enters() = "enters" "that|this"? "area|aura" "for first time on turn"? "or"

    rule charge() -> Vec<Clause>
        = "if|when" it() "is flying and"? "moves|flies|swims" run_up:run_up() "and then? hits" them()? "with" "its"? names:(names() / "melee attack|attack" { Vec::new() })
          "on same turn|in same turn|during same turn"? {
            let with = (!names.is_empty()).then(|| made_with(names));
            let tests = [Test::Charged(run_up)].into_iter().chain(with).collect();
            [when(Trigger::Hits, tests, Who::Target), vec![Clause::Limit(Limit::new(1, Per::Turn))]].concat()
        }
    rule run_up() -> u16
        = "at least"? feet:feet() "or more"? "straight|in straight line"? ("toward|to|at" ("its target" / them() / "enemy"))? { feet }

    rule hits() -> Vec<Clause>
        = "if" hits:several() names:names()? "of its? these? attacks|attacks"? "hit" whom:one() { after_hits(hits, names, whom) }
        / "if" it() "hits" whom:one() "with" hits:several() names:names()? "of its? attacks|attacks"? { after_hits(hits, names, whom) }
    rule several() -> u8 = "both" { 2 } / "all|at least"? hits:count() "or more"? {? (hits > 1).then_some(hits).ok_or("") }
    rule one() -> Vec<Clause> = "one|same|single"? whom:described() { whom }

    rule guard() -> Vec<Clause>
        = "if|while|when|as long as|provided" all:(test() ++ "and") { all.concat() }
        / "in" "direct"? "sunlight" { own(Test::Sunlight) }
        / "on critical hit" { vec![Clause::If(vec![Test::Crit])] }
        / "in|during|on" "first round|its first turn" "of combat|of each combat"? { vec![Clause::If(vec![Test::FirstRound])] }
        / "against" whom:described() {? (!whom.is_empty()).then(|| tests(whom)).ok_or("")? }

    rule test() -> Vec<Clause>
        = (it() "is")? "in" "direct"? "sunlight" { own(Test::Sunlight) }
        / (it() "is")? "in bright light" { [own(Test::Sunlight), vec![Clause::Rough("only sunlight counts as bright light")]].concat() }
        / (owner() "is" / "it is")? "bloodied" { own(Test::Bloodied) }
        / it() "has" "half" "of"? "its hp" "maximum"? "or fewer|or less" { own(Test::Bloodied) }
        / it() "is below half|has less than half|has fewer than half" "of"? "its hp" "maximum"? { own(Test::Bloodied) }
        / owner() "has" most:number() "hp or fewer|hp or less" { own(hp_at_most(most.unsigned_abs(), monster.hp)) }
        / (it() / "attack") "has advantage" "on attack"? { vec![Clause::If(vec![Test::HadAdvantage])] }
        / "attack is made with advantage" { vec![Clause::If(vec![Test::HadAdvantage])] }
        / (it() / [word if word.is_definite && word.is_scenery()]) "moves|moved" run_up:run_up() ("before" "make"? "this|that"? "attack|hit" / "first|this turn|on this turn")? {
            vec![Clause::If(vec![Test::Charged(run_up)])]
        }
        / it() "started its turn at least" feet:feet() "above" them() {?
            let dive = vec![Clause::If(vec![Test::Charged(feet)]), Clause::Rough("any approach from so far counts as a dive")];
            monster.flies.then_some(dive).ok_or("")
        }
        / it() "is not incapacitated|not has incapacitated condition" ("and can see" them())? { vec![Clause::Idle] }
        / them() "can see|can hear|can see or hear" (it() / scenery()) { vec![Clause::If(Vec::new()), Clause::Subject(Who::Target)] }
        / owner() name:action() "is available" { own(Test::Ready(name)) }
        / (owner() / "its") name:action() "is unavailable|is not available" { own(!Test::Ready(name)) }
        / &[word if !word.may_name_attack] "its" name:action() "is available" { own(Test::Ready(name)) }
        / ("its"? action() "is")? "available" { vec![Clause::If(Vec::new())] }
        / (it() "is")? "flying" {?
            (monster.flies).then(|| vec![Clause::If(Vec::new()), Clause::Rough("it is always taken to be flying")]).ok_or("")
        }
        / "it has" [_] "drawn" { vec![Clause::If(Vec::new())] }
        / "within" [&Word { kind: Kind::Feet(5), .. }] "of ally that is not incapacitated" {
            vec![Clause::If(vec![Test::AllyBesideTarget]), Clause::Rough("an ally beside its target counts as beside it")]
        }
        / "this|that"? "attack deals damage" { vec![Clause::If(Vec::new())] }
        / it() "is grappling" them() { vec![Clause::If(vec![Test::TargetHeld])] }
        / "this|that"? "attack hits" { vec![Clause::If(vec![Test::HitsThisTurn(1)])] }
        / them() "is creature and not already has" (!"wound" [_])? "wound" { vec![Clause::If(Vec::new())] }
        / them() "is" "creature or flammable object" "that is not is worn or carried"? { vec![Clause::If(Vec::new())] }
        / (them() "is" / &size()) whom:described() {? tests(whom).map(|it| [it, vec![Clause::Subject(Who::Target)]].concat()) }
        / them() "not has all its hp" { vec![Clause::If(vec![Test::TargetHurt])] }
        / them() "has" has:#{|words, place| borrowed(words, place, |it| aims::possession(it, monster))} {?
            tests(has).map(|it| [it, vec![Clause::Subject(Who::Target)]].concat())
        }
}

const LATE: Clause = Clause::Rough("it strikes as a creature's turn starts, not as it ends");
