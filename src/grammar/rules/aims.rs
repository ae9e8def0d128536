//! Whom an entry falls on: how many, of what kind, how far away, and in what area.

use augury_model::{Condition, CreatureType, Shape, Test};

use super::IN_ITS_SPACE;
use crate::clause::{Aim, Clause};

fn only(test: Test) -> Vec<Clause> {
    vec![Clause::Aim(Aim::Only(test))]
}

fn aim(aims: impl IntoIterator<Item = Aim>) -> Vec<Clause> {
    aims.into_iter().map(Clause::Aim).collect()
}

fn rough(how: &'static str) -> Vec<Clause> {
    vec![Clause::Rough(how)]
}

fn living() -> Test {
    !Test::TargetIs(vec![CreatureType::Undead, CreatureType::Construct])
}

fn has(conditions: Vec<Condition>) -> Test {
    Test::TargetHas(conditions)
}

fn helpless() -> Vec<Clause> {
    use Condition::*;
    let held = has(vec![Grappled, Incapacitated, Restrained]);
    only(Test::AnyOf(vec![held, Test::TargetCharmed]))
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "targets|chooses|picks"? picked:picked() { picked }
        / "touches" picked:(picked() / it:whom() !unknown_quality() { [aim([Aim::Count(1)]), it].concat() }) {
            [picked, aim([Aim::Within(5)])].concat()
        }
        / "targets|chooses|picks"? range:point() { aim([Aim::Point(range)]) }
        / area:area() ("around|centered on|originating from|from" it())? { aim([area]) }
        / "up to" range:feet() "away"? { aim([Aim::Point(range)]) }

    rule area() -> Aim
        = wide()? feet:feet() "long"? wide()? "line" ("that is"? wide())? { Aim::Area(Shape::Line, feet) }
        / wide()? "line" ("of" scenery())? "that is"? feet:feet() "long" ("and" wide())? {
            Aim::Area(Shape::Line, feet)
        }
        / feet:feet() "long"? "cone" { Aim::Area(Shape::Cone, feet) }
        / feet:feet() "cube|square" { Aim::Area(Shape::Cube, feet) }
        / feet:feet() "emanation" { Aim::Area(Shape::Emanation, feet) }
        / tall()? feet:feet() ("radius" tall()? "sphere|cylinder"? / "sphere") {
            Aim::Area(Shape::Sphere, feet)
        }
    rule wide() = feet() "wide"
    rule tall() = feet() "tall|high"

    rule point() -> u16
        = "centered on|at|on"? "one"? "point|spot" (sees() / "on ground|of its choice")*
          "within" feet:feet() ("of" it())? (sees() / "on ground")* { feet }
    rule sees() = "and that|that|and"? it() "can"? "see|sense|hear|see or hear|see or sense|perceive"

    rule picked() -> Vec<Clause>
        = "one willing creature or creature that is"? "grappled by" it() "incapacitated or restrained" { helpless() }
        / "one willing creature or" whom:whom() !unknown_quality() { [aim([Aim::Count(1)]), whom].concat() }
        / count:how_many() whom:whom() !unknown_quality() { [count, whom].concat() }
        / "all|anyone|everyone" of:quality()+ !unknown_quality() { [aim([Aim::All]), of.concat()].concat() }
        / plural() ![word if word.is_definite] whom:whom() !unknown_quality() { [aim([Aim::All]), whom].concat() }
        / !("target" !quality()) ![word if word.is_definite] whom:whom() !unknown_quality() {?
            let says_more = !whom.is_empty();
            says_more.then(|| [aim([Aim::Count(1)]), whom].concat()).ok_or("")
        }
        / "creature" sees() !unknown_quality() { aim([Aim::Count(1)]) }
    rule plural() = &[word if word.is_plural]

    rule how_many() -> Vec<Clause>
        = "one or more|any number of" { aim([Aim::All, Aim::SparesAllies]) }
        / "each|any|all" { aim([Aim::All]) }
        / "single" { aim([Aim::Count(1)]) }
        / "up to|one or"? count:count() {? (count > 0).then(|| aim([Aim::Count(count)])).ok_or("") }

    // What is said of a target and not understood must not be dropped.
    rule unknown_quality()
        = "that" !"start its turn|end its turn|enter|hit|touch|fail|succeed|creature|target"
        / [word if !word.after_pause && Condition::named(&word.text).is_some()] "by"
        / "whose|wearing|standing|holding|carrying|touching|made|under|other than|not|except|without"

    #[no_eof]
    pub rule description() -> crate::rules::Found
        = (it:(whom() / is()) !unknown_quality() end:position!() { (it, end) })?

    rule whom() -> Vec<Clause>
        = before:adjective()* noun:noun() after:quality()* { [before.concat(), noun, after.concat()].concat() }

    rule adjective() -> Vec<Clause>
        = test:sized() { only(test) }
        / "living" { only(living()) }
        / "non" kinds:(creature_type() ++ (or()? "non")) { only(!Test::TargetIs(kinds)) }
        / "non" owner() { aim([Aim::SparesAllies]) }
        / "hostile|enemy" &noun() { aim([Aim::SparesAllies]) }
        / "friendly|allied|willing" { aim([Aim::Friendly]) }
        / "other|another|different|corporeal|nearby" { Vec::new() }
        / "breathing" { [only(living()), rough("all but undead and constructs are taken to breathe")].concat() }
        / "grappled" { only(Test::TargetHeld) }
        / "injured|wounded" { only(Test::TargetHurt) }
        / "bloodied" { only(Test::TargetBloodied) }
        / "surprised" { only(Test::TargetSurprised) }
        / conditions:conditions() { only(has(conditions)) }

    rule sized() -> Test
        = size:size() "size"? "or smaller" { Test::SizeAtMost(size) }
        / size:size() "or larger" {? Size::ALL.get(size.index().wrapping_sub(1)).map(|&it| !Test::SizeAtMost(it)).ok_or("") }
        / "small or medium|medium or small" { Test::SizeAtMost(Size::Medium) }

    rule noun() -> Vec<Clause>
        = kinds:creature_types() "ally" { [only(Test::TargetIs(kinds)), aim([Aim::Friendly, Aim::All])].concat() }
        / "creature and each object that is not is? worn or carried|creature and object|creature or object|target creature|creature|target" { Vec::new() }
        / "enemy|foe|opponent" { aim([Aim::SparesAllies]) }
        / "of its"? "ally" { aim([Aim::Friendly]) }
        / kinds:creature_types() "creature"? { only(Test::TargetIs(kinds)) }

    rule quality() -> Vec<Clause>
        = sees() { Vec::new() }
        / "and that|that|and"? "can see|can hear|can see or hear|can see and hear|can hear and understand|can hear or see"
          (it() sound()? / "this"? "magical"? scenery() / &"and|makes|must|within") { Vec::new() }
        / "and that|that|and"? "is"? "aware of" it() { Vec::new() }
        / "and that|that|and"? "is"? "within" feet:feet() "of" "that|this"? "point|spot|impact|flash|blast|explosion" { aim([Aim::Area(Shape::Sphere, feet)]) }
        / "and that|that|and"? "is"? "within" feet:feet() ("of" it() / !"of") { aim([Aim::Within(feet)]) }
        / "within" it()? "reach" { aim([Aim::Within(5)]) }
        / ("of" it() "choice|choosing" / "that"? it() "chooses|picks") { aim([Aim::SparesAllies]) }
        / "that is"? "in|within|inside" (it() / "swarm")? "own"? "space" { [aim([Aim::Within(5), Aim::SparesAllies]), rough(IN_ITS_SPACE)].concat() }
        / "caught"? "in|within|along" area:area() from:("originating from"? range:point() { Aim::Point(range) })?
          ("around|centered on|originating from" (it() / "that point"))? { aim([area].into_iter().chain(from)) }
        / "caught"? "in|within|inside" "that|this"? "area|line|cone|cube|sphere|cylinder|radius|cloud|aura|emanation|range|blast|ring"
          ("when" [_] "appears")? { Vec::new() }
        / "there|in it|in that space" { Vec::new() }
        / ("that"? it() "is grappling" / "that is"? "grappled by" (it() action()? / [word if word.is_definite && word.is_scenery()] &[word if word.after_pause || word.text == "hit"] / [word if word.is_definite && word.is_scenery()] end())) { only(Test::TargetHeld) }
        / ("that is"? "not grappled by" it() / it() "is not grappling") { only(!Test::TargetHeld) }
        / "that is"? "charmed or grappled by" it() { only(Test::AnyOf(vec![Test::TargetCharmed, Test::TargetHeld])) }
        / "that is"? "charmed by" it() { only(Test::TargetCharmed) }
        / ("other than|except" / "and that|that|and"? "is not") spared:spared() { spared }
        / "and that|that" "is" is:is() { is }
        / ("and that|that|and"? "has" / "with") has:holding() { has }
        / "that is not affected by this" [_] { Vec::new() }
        / &[word if word.bracketed] [_] "succeed automatically" { aim([Aim::SparesAllies]) }
        / "that is willing or that has grappled incapacitated or restrained condition" { helpless() }
        / "that not has all its hp" { only(Test::TargetHurt) }
        / "and that|that|and"? "is"? "hostile to" it() { aim([Aim::SparesAllies]) }
        / "and that|that|and"? "is"? "standing on|on|in contact with|touching" "ground" { rough("it catches those who fly too") }
        / "that"? "can breathe|breathes|needs to breathe" {
            [only(living()), rough("all but undead and constructs are taken to breathe")].concat()
        }
    rule sound() = "song|wail|scream|roar|voice|moan|howl|eye|face|music|cry|shriek|screech"

    rule spared() -> Vec<Clause>
        = all:(spared_one() ++ (or()?)) {
            let kinds: Vec<_> = all.iter().filter_map(|it| it.as_ref().ok().copied()).collect();
            let others = all.into_iter().filter_map(Result::err).flatten();
            (!kinds.is_empty()).then(|| only(!Test::TargetIs(kinds))).into_iter().flatten().chain(others).collect()
        }
    rule spared_one() -> Result<CreatureType, Vec<Clause>>
        = kind:creature_type() { Ok(kind) }
        / "elf" { Err(rough("an elf is not spared")) }
        / "other|another"? owner() { Err(aim([Aim::SparesAllies])) }
        / "it" { Err(Vec::new()) }
        / "demon|devil" { Err(aim([Aim::SparesAllies])) }

    rule is() -> Vec<Clause>
        = "not" spared:spared() { spared }
        / test:sized() { only(test) }
        / "already"? "grappled by" it() { only(Test::TargetHeld) }
        / "already"? "charmed by" it() { only(Test::TargetCharmed) }
        / "already"? "bloodied" { only(Test::TargetBloodied) }
        / "surprised" { only(Test::TargetSurprised) }
        / "already"? conditions:conditions() ("or"? ("willing" / "unaware of" it() "presence"))* { only(has(conditions)) }
        / kinds:creature_types() { only(Test::TargetIs(kinds)) }

    #[no_eof]
    pub rule possession() -> crate::rules::Found = (it:holding() end:position!() { (it, end) })?
    rule holding() -> Vec<Clause>
        = "0 hp" { only(Test::TargetDying) }
        / most:number() "hp or fewer|hp or less|or fewer hp" { only(Test::HpAtMost(most.unsigned_abs())) }
        / "intelligence" "score"? "of"? least:count() "or higher|or more|or greater" {?
            (least <= 6).then(|| rough("no target is too dull for it")).ok_or("")
        }
        / conditions:conditions() { only(has(conditions)) }
}
