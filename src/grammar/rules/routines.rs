//! Using other entries: multiattacks, most legendary actions, and casting a spell.

use augury_model::{ANY_CANTRIP, ANY_SPELL, KnownSpell, Limit, Per, Use};

use crate::clause::{Clause, HowMany, Swap};

fn step(times: u8, one_of: Vec<String>) -> Use {
    Use { one_of, times }
}

/// The steps that spell out a total, if they come to it.
fn adding_up(total: u8, steps: Vec<Use>) -> Result<Vec<Use>, &'static str> {
    let sum: u32 = steps.iter().map(|it| u32::from(it.times)).sum();
    (sum == u32::from(total)).then_some(steps).ok_or("")
}

/// At most one of these attacks is the one named.
fn only_once(all: Use, name: String) -> Vec<Use> {
    let others: Vec<String> = all
        .one_of
        .iter()
        .filter(|it| **it != name)
        .cloned()
        .collect();
    let any = others.iter().cloned().chain([name]).collect();
    vec![step(all.times.saturating_sub(1), others), step(1, any)]
}

fn swap(how_many: HowMany, old: Vec<String>, new: Vec<String>) -> Vec<Clause> {
    vec![Clause::Replace(Swap { how_many, old, new })]
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "takes" count() "actions" &(it() verb()) { vec![Clause::Idle] }
        / "when" it() "uses multiattack" { vec![Clause::Idle] }
        / replacement()
        / "can"? "innately"? "casts" spells:list(<known_spell()>) "once each? per long rest|once each? daily" casting()* {
            let once = |it| KnownSpell { limits: vec![Limit::new(1, Per::Day)], ..it };
            let names = spells.iter().map(|it| it.name.clone()).collect();
            vec![Clause::Casts(spells.into_iter().map(once).collect()), Clause::Routine(vec![vec![step(1, names)]])]
        }
        / it()? "innate"? "spellcasting ability" "for this spell|for these spells"? "is" ability() casting()* { vec![Clause::Idle] }
        / verb() times:roll() one_of:names() "attacks" {?
            let times = u8::try_from(times.mean() as i64).or(Err(""))?;
            Ok(vec![Clause::Routine(vec![vec![step(times, one_of)]]), Clause::Rough("it always makes the average number of attacks")])
        }
        / "can"? "innately"? "casts|uses spellcasting to cast" spells:(known_spell() ++ ("or"?)) twice:"twice"? ("on" them())? casting()* {
            let names = spells.iter().map(|it| it.name.clone()).collect();
            vec![Clause::Casts(spells), Clause::Routine(vec![vec![step(1 + u8::from(twice.is_some()), names)]])]
        }
        / "or|alternatively" it()? all:alternatives() { vec![Clause::OrRoutine(all)] }
        / it() "cannot make both attacks against same target" { vec![Clause::Rough("it always makes the attacks listed, against any targets")] }
        / all:alternatives() rough:apart()? { [Clause::Routine(all)].into_iter().chain(rough).collect() }

    rule alternatives() -> Vec<Vec<Use>>
        = all:(sequence() ++ (("or" it()? / &(count() names())) "instead"?)) "or one of each"? { all }
    rule sequence() -> Vec<Use>
        = all:(steps() ++ ("and then|and|then|followed by" idle()? it()? / !alternative_follows())) { all.concat() }
    // "Two Claw attacks, two Spit attacks, or…" is a choice, not a sum.
    rule alternative_follows() = (count() names() "attacks"?)+ "or" (count() / verb())

    rule verb() = "can"? "then"? "makes|uses|throws|take"
    rule steps() -> Vec<Use> = all:bare_steps() idle()* { all }
    rule bare_steps() -> Vec<Use>
        = verb()? total:count() kind_of_attack()? "attacks" parts:(part() ++ ("and"?)) {? adding_up(total, parts) }
        / "can"? "then"? "attacks" total:times() parts:(part() ++ ("and"?)) {? adding_up(total, parts) }
        / all:counted() limit:at_most_one() { only_once(all, limit) }
        / all:counted() { vec![all] }
        / "can"? "then"? "attacks" parts:((n:times()? with() one_of:names() m:times_after()? { step(n.or(m).unwrap_or(1), one_of) }) ++ ("and"?))
          more:("and"? "its"? name:action() !"attack" { step(1, vec![name]) })* { [parts, more].concat() }
        / "can"? "then"? "attacks" times:times() { vec![step(times, [&monster.melee[..], &monster.ranged].concat())] }
        / "attacks" target() with() one_of:names() { vec![step(1, one_of)] }
        / !stranger() one_of:names() "attacker" { vec![step(1, one_of)] }
        / verb() "either|second"? "its"? one_of:names() "attack|action"? times:times_after()? { vec![step(times.unwrap_or(1), one_of)] }
        / "can"? "casts" one_of:spell_of_any_name() { vec![step(1, vec![one_of])] }
        / verb()? "any combination of" times:how_many() "attacks" with() one_of:(("its"? it:name() { it }) ++ (or()?)) { vec![step(times, one_of)] }
        / times:times() with() one_of:names() { vec![step(times, one_of)] }
        / "either"? !stranger() one_of:names() times:("attack" { 1 } / times_after()) { vec![step(times, one_of)] }
        / &[word if word.may_name_attack && !word.is_definite] name:action() { vec![step(1, vec![name])] }

    rule counted() -> Use
        = verb()? "either"? times:how_many() "uses of"? one_of:names() "attacks"? listed:("use" it:list(<name()>) "in any combination" { it })? {
            step(times, listed.unwrap_or(one_of))
        }
        / verb()? times:how_many()? kind_of_attack()? "attacks" with() one_of:(it:list(<name()>) "in any combination" { it } / names()) { step(times.unwrap_or(1), one_of) }
        / times:count() with() one_of:names() { step(times, one_of) }
        / verb()? times:how_many() "other"? "attacks use" one_of:list(<name()>) "in any combination" { step(times, one_of) }
        / verb()? times:how_many() one_of:kind_of_attack() "attacks" {? (!one_of.is_empty()).then(|| step(times, one_of)).ok_or("") }
        / verb() one_of:kind_of_attack() "attack" {? (!one_of.is_empty()).then(|| step(1, one_of)).ok_or("") }
    rule how_many() -> u8 = "up to"? count:count() "of either"? {? (1..=20).contains(&count).then_some(count).ok_or("") }

    rule kind_of_attack() -> Vec<String>
        = "melee or ranged" "weapon"? { [&monster.melee[..], &monster.ranged].concat() }
        / "melee" "weapon"? { monster.melee.clone() }
        / "ranged" "weapon"? { monster.ranged.clone() }
        / "weapon"? { [&monster.melee[..], &monster.ranged].concat() }

    rule part() -> Use
        = times:(count() / times()) "attack"? (with() / "to") one_of:names() { step(times, one_of) }
        / times:count() one_of:names() "attacks"? { step(times, one_of) }
    rule with() = "either"? "with|use" "either"? "its"?
    rule times() -> u8 = "once" { 1 } / "twice" { 2 } / "thrice" { 3 } / count:how_many() "times" { count }
    rule times_after() -> u8 = times:times() !with() { times }

    rule names() -> Vec<String>
        = first:name() between:(&(name()+ "or" name()) it:name()+ { it })?
          rest:("attack"? "or" !(count() / "it") "with|b"? "its"? it:name() { it })* {
            [vec![first], between.unwrap_or_default(), rest].concat()
        }
    rule name() -> String
        = "spellcasting to cast" spell:known_spell() { spell.name }
        / "innate"? "spellcasting" { ANY_SPELL.into() }
        / action()
        / stranger() { String::new() }
    rule stranger()
        = !action() (!"or|and|then|with|its|use|make|melee|ranged|weapon|other|more|additional|different|of|in|against|but|can"
          [word if word.may_name_attack && word.is_scenery()])*<1,3> &("attacks|or|and|then" / end())
    rule spell_of_any_name() -> String
        = "one"? "spell" "from its list of prepared spells use spell slot as normal"? { ANY_SPELL.into() } / "one"? "cantrip" { ANY_CANTRIP.into() } / spell()

    rule at_most_one() -> String
        = "only one of that|no more than one of that" "can is|is" with()? name:action() "attack"? { name }
        / "but" it()? "can" "use|make" "its"? name:action() "attack"? "only once" { name }

    rule idle()
        = "if available|if it is available|if it can|if able|if possible|when available|in any order|in any combination"
        / "provided it is in appropriate form"
        / "against target|against creature" "it can see|it can sense"? "within" [&Word { kind: Kind::Feet(5), .. }] "of it"
        / "against it|against that creature|against attacker|against target|against that target|against triggering creature" !"within|that|grappled|it"
    rule apart() -> Clause
        = ("each"? "against" "two|three"? "different" "targets|creatures" / "each one with different weapon") {
            Clause::Rough("it always makes the attacks listed, against any targets")
        }

    rule replacement() -> Vec<Clause>
        = "can replace" old:old() "with" new:new() { swap(old.0, old.1, new) }
        / old:old() "can is replaced" "with|by" new:new() { swap(old.0, old.1, new) }
        / "can" new:new() instead() old:old() idle()* { swap(old.0, old.1, new) }
        / instead() old:old() it()? "can" new:new() { swap(old.0, old.1, new) }
    rule instead() = "in place of|instead of"
    rule old() -> (HowMany, Vec<String>)
        = how_many:(
            "any one" { HowMany::Together(1) } / "any|each" { HowMany::Any } / ("both" / "all" count()?) { HowMany::All }
            / count:how_many() { HowMany::Together(count) }
          )? "of"? "its|these|those|that"? "other|melee|weapon"? "use of"? names:names()? attack:"attacks"? {?
            let is_said = how_many.is_some() || names.is_some() || attack.is_some();
            is_said.then(|| (how_many.unwrap_or(HowMany::Together(1)), names.unwrap_or_default())).ok_or("")
        }
    rule new() -> Vec<String>
        = all:((
                        "make|use of|use"? "one"? "use of|attack with"? "its"? names:names() "attack|action"? idle()* { names }
            / "casts|casting"? name:spell_of_any_name() { vec![name] }
          ) ++ ("or" "b"?)) { all.concat() }

    rule known_spell() -> KnownSpell
        = name:spell() "spell"? level:("level" it:count() "version" { it } / "at"? it:ordinal() "level" { it })? itself:"on it"? {
            KnownSpell { name, innate: true, level, only_on_itself: itself.is_some(), ..KnownSpell::default() }
        }
    rule casting()
        = "and"? "require no|with no" ("spell|material|somatic|verbal" / or())* "components"
        / "and"? "use" ("same spellcasting ability as spellcasting" / ability() "as" "its"? "spellcasting ability")
        / "in response to" "that"? "spell trigger"
        / "spell"? "save" dc()
}
