//! Standing changes to a creature's numbers: advantage, resistance, speed, what it cannot do.

use augury_model::{Ability, DamageType, Ending, Modifier, Quality, Regeneration, Test};

use super::{aims, borrowed, endings, tests};
use crate::clause::{Clause, Who};

const WEAPONS: [DamageType; 3] = [
    DamageType::Bludgeoning,
    DamageType::Piercing,
    DamageType::Slashing,
];

fn has(quality: Quality) -> Vec<Clause> {
    gets(Modifier::Has(quality))
}

fn gets(modifier: Modifier) -> Vec<Clause> {
    vec![Clause::Has(vec![modifier])]
}

fn rough(said: Vec<Clause>, how: &'static str) -> Vec<Clause> {
    [said, vec![Clause::Rough(how)]].concat()
}

fn saves(is_advantage: bool, abilities: Vec<Ability>) -> Vec<Clause> {
    gets(match is_advantage {
        true => Modifier::SaveAdvantage(abilities),
        false => Modifier::SaveDisadvantage(abilities),
    })
}

fn either(is_advantage: bool, advantage: Quality, disadvantage: Quality) -> Vec<Clause> {
    has(if is_advantage {
        advantage
    } else {
        disadvantage
    })
}

/// Advantage against the creatures described.
fn edge_against(whom: Vec<Clause>) -> Result<Vec<Clause>, &'static str> {
    match &tests(whom)?[..] {
        [Clause::If(tests)] if tests.len() == 1 => {
            Ok(gets(Modifier::AdvantageIf(tests[0].clone())))
        }
        _ => Err(""),
    }
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = "has|gains|takes|is at|with"? edge:edge() all:(("on|to"? it:rolls(edge) { it }) ++ ("and|or|as well as"?)) { all.concat() }
        / "gains expertise die" sides:roll()? "on" "attacks and saves" {
            let sides = sides.and_then(|it| it.terms().first().map(|it| it.1.min(12) as i8)).unwrap_or(4);
            vec![Clause::Has(vec![Modifier::AttackDie(sides), Modifier::SaveDie(sides)])]
        }
        / "gains expertise die on saves" all:(against() ++ (or()?)) { rough(all.concat(), "advantage stands in for its expertise die") }
        / ("and any" owner() "within" feet())? "make saves against is turned with advantage" {
            rough(has(Quality::TurnResistance), "it lends that to nobody else")
        }
        / "makes"? "all|its"? "attacks" "with" edge:edge() !"against" { either(edge, Quality::Advantage, Quality::Disadvantage) }
        / "next attack" "made"? "against" them() by:until()? "has advantage" {
            let ends = vec![Clause::Ends(Ending::BeingAttacked)];
            [vec![Clause::Subject(Who::Target)], has(Quality::Exposed), ends, by.unwrap_or_default()].concat()
        }
        / "all"? "attacks" "made"? "against" who:whom() "has|is made with" edge:edge() {
            [vec![Clause::Subject(who)], either(edge, Quality::Exposed, Quality::Obscured)].concat()
        }
        / "is|has|gains"? "immune|immunity" all:(("to"? it:immunity() { it }) ++ (or()?)) { all.concat() }
        / "is|has|gains"? "resistant|resistance" all:(("to"? it:resistance() { it }) ++ (or()?)) { all.concat() }
        / "is|has|gains"? "vulnerable|vulnerability" "to" kinds:kinds() "damage"? { gets(Modifier::Vulnerable(kinds)) }
        / "cannot is" conditions:conditions() { gets(Modifier::ImmuneTo(conditions)) }
        / "cannot|is unable to|unable to" all:(barred() ++ (or()?)) { all.concat() }
        / "can"? "take|use" "either"? "action or bonus action" "on its turn"? "but"? "not both" { has(Quality::ActionOrBonus) }
        / "can make only one attack" "on its turn|each turn|per turn"? { has(Quality::OneAttack) }
        / speed()
        / "takes|has|gains"? bonus:signed() "bonus|penalty"? all:(("to|on"? it:number_of(bonus) { it }) ++ "and") { vec![Clause::Has(all)] }
        / "its"? "ac" "increases by|is increased by" bonus:count() {? bonus.try_into().map(|it| gets(Modifier::Ac(it))).or(Err("")) }
        / "its"? "ac" "decreases by|is reduced by" loss:count() {? loss.try_into().map(|it: i8| gets(Modifier::Ac(-it))).or(Err("")) }
        / "its"? "ac is" ac:count() { gets(Modifier::AcAtLeast(ac)) }
        / "subtracts" loss:amount() "from its damage rolls" {
            rough(gets(Modifier::WeaponDamage((loss.mean() as i8).saturating_neg())), "it takes its average off each weapon hit")
        }
        / "deals" "only"? "half damage with" "strength based"? "weapon attacks|melee attacks|melee weapon attacks" "that use strength"? {
            has(Quality::HalfWeaponDamage)
        }
        / "its"? "weapon attacks|attacks|weapons|melee attacks" "is|count as" "considered"? "magical" { has(Quality::MagicWeapons) }
        / "movement"? "not provoke|provokes no" "opportunity attacks" leaving()? { has(Quality::NeverProvokes) }
        / "scores critical hit on" "roll of"? lowest:count() "or 20|20|or higher" { gets(Modifier::CritsFrom(lowest)) }
        / "magical darkness not impede" it() "darkvision|vision|sight" { has(Quality::SeesInDarkness) }
        / it()? "darkvision penetrates magical darkness" { has(Quality::SeesInDarkness) }
        / "can see" "normally"? "through|in" "both"? "magical and nonmagical|nonmagical and magical|magical"  "darkness" { has(Quality::SeesInDarkness) }
        / "acts as ally to" it() "and is under its control" ("while within" feet() "of it")? { has(Quality::Dominated) }
        / "is under" it() "control" { has(Quality::Dominated) }
        / "obeys|follows|must obey" it() "verbal or telepathic|spoken|verbal|telepathic"? "commands|orders" { has(Quality::Dominated) }
        / "can take" extra:count() "reactions" "each round|per round" { gets(Modifier::ExtraReactions(extra.saturating_sub(1))) }
        / "can take one reaction on each turn" "in combat|of combat"? { gets(Modifier::ExtraReactions(10)) }
        / regeneration()

    rule edge() -> bool = "advantage" { true } / "disadvantage" { false }
    rule whom() -> Who = target() { Who::Target } / owner() { Who::Owner } / "it" { Who::It }
    rule described() -> Vec<Clause> = #{|words, place| borrowed(words, place, |it| aims::description(it, monster))}
    rule until() -> Vec<Clause> = #{|words, place| borrowed(words, place, |it| endings::clauses(it, monster))}
    rule leaving() = "when" it() list(<"flies|moves|swims|burrows|leaves">) "out of"? "enemy|creature|another creature"? "reach"

    rule rolls(edge: bool) -> Vec<Clause>
        = "attacks against" them() "if" ally_beside() {? edge.then(|| gets(Modifier::AdvantageIf(Test::AllyBesideTarget))).ok_or("") }
        / "melee"? "attacks against" "any|each"? "creature that has not" "yet"? "taken turn|acted" "yet|in combat"* {?
            edge.then(|| gets(Modifier::AdvantageIf(Test::TargetYetToAct))).ok_or("")
        }
        / "attacks against" "any|each"? "creature" it() "has"? "surprised" {? edge.then(|| gets(Modifier::AdvantageIf(Test::TargetSurprised))).ok_or("") }
        / melee:"melee"? "attacks against" "any|each"? whom:described() {?
            let said = edge.then(|| edge_against(whom)).ok_or("")??;
            Ok(if melee.is_some() && !monster.ranged.is_empty() { rough(said, "it has that advantage at range too") } else { said })
        }
        / "its"? "next attack" "it makes"? "against" them() {? edge.then(|| [vec![Clause::Subject(Who::Target)], has(Quality::Vexed)].concat()).ok_or("") }
        / "its"? "next attack" "it makes"? !"against" {
            [either(edge, Quality::Advantage, Quality::Disadvantage), vec![Clause::Ends(Ending::Attacking)]].concat()
        }
        / "all|its"? "melee" "weapon"? "attacks" !"against" { either(edge, Quality::MeleeAdvantage, Quality::MeleeDisadvantage) }
        / "all|its"? "weapon attacks" !"against" {
            rough(either(edge, Quality::Advantage, Quality::Disadvantage), "that holds for spell attacks too")
        }
        / "all|its"? ![word if word.is_definite] "attacks" !"against" { either(edge, Quality::Advantage, Quality::Disadvantage) }
        / "strength based" "d20 tests|attacks" {
            let both = [either(edge, Quality::MeleeAdvantage, Quality::MeleeDisadvantage), saves(edge, vec![Ability::Strength])];
            rough(both.concat(), "every melee attack counts as based on Strength")
        }
        / [Word { kind: Kind::Dice(_), .. }] "tests" { [either(edge, Quality::Advantage, Quality::Disadvantage), saves(edge, Ability::ALL.into())].concat() }
        / "initiative" "rolls|checks"? {? edge.then(|| has(Quality::QuickInitiative)).ok_or("") }
        / "death saves" {? edge.then(|| has(Quality::Survivor)).ok_or("") }
        / "constitution"? "saves" "made"? "to maintain" "its"? "concentration" "on spell"? {
            either(edge, Quality::SteadyConcentration, Quality::ShakyConcentration)
        }
        / "spell or magic effect saves" {? edge.then(|| has(Quality::MagicResistance)).ok_or("") }
        / "all"? some:(abilities() ("checks and")?)? "saves" "made"? all:(against() ++ ("as well as" / or()?)) {?
            let wider = some.map(|()| Clause::Rough("that holds for saves of every ability"));
            edge.then(|| all.concat().into_iter().chain(wider).collect()).ok_or("")
        }
        / "all"? abilities:abilities() ("checks and" ability()?)? "saves" !"against|to|made" { saves(edge, abilities) }
        / "all|its"? ![word if word.is_definite] "saves" !"against|to|made" { saves(edge, Ability::ALL.into()) }
        / checks() { vec![Clause::Idle] }

    rule ally_beside()
        = ("at least"? "one|1" "or more"? "of"? / "") "unincapacitated"? (it() / "attacker")? "ally is within" feet() "of" them()
          ("and" ("ally" / "that ally")? "is not incapacitated|not incapacitated|not has incapacitated condition")?

    rule checks()
        = "all|its|any"? (or()? (ability() / "ability|perception|stealth|athletics|acrobatics|insight|deception|intimidation|persuasion"))+ "checks"
          ("that rely on|that use|based on|relying on" (or()? "sight|hearing|smell"))?

    rule against() -> Vec<Clause>
        = "against"? "spells and other? magical effects|spells or other? magical effects|spells and magic effects|magic|magical effects" !"that|cannot" {
            has(Quality::MagicResistance)
        }
        / "against"? "any"? "effects that turn undead|turn undead effects?" { has(Quality::TurnResistance) }
        / "against"? "spells or effects|spells and effects|effects" "that would alter its form" { vec![Clause::Rough("its form is as easy to change as any")] }
        / "against"? "any"? "spells and|spells or"? "effects that would knock it prone" { gets(Modifier::AdvantageAgainst(vec![Condition::Prone])) }
        / "against|to avoid|to resist"? "is"? "knocked"? conditions:conditions() { gets(Modifier::AdvantageAgainst(conditions)) }
        / "against"? "poison" {
            rough(gets(Modifier::AdvantageAgainst(vec![Condition::Poisoned])), "that does not help against poison damage")
        }
        / "against"? "spells" !"that|or effects|and effects" { has(Quality::MagicResistance) }
        / "against"? "contracting"? "disease|illusions" { vec![Clause::Idle] }

    rule nonmagical() = "from nonmagical" "attacks|weapons|weapon attacks"
    rule immunity() -> Vec<Clause>
        = kinds:kinds() "damage"? nonmagical() { gets(Modifier::ImmuneToNonmagical(kinds)) }
        / kinds:kinds() "damage"? { gets(Modifier::ImmuneToDamage(kinds)) }
        / conditions:conditions() { gets(Modifier::ImmuneTo(conditions)) }
        / "disease" { vec![Clause::Idle] }
        / "magic sleep|magical sleep" { vec![Clause::Rough("magic can still put it to sleep")] }
        / "magic missile" "spell"? { has(Quality::DeflectsDarts) }
    rule resistance() -> Vec<Clause>
        = kinds:kinds() "damage"? nonmagical() { gets(Modifier::ResistsNonmagical(kinds)) }
        / "nonmagical" kinds:kinds() "damage"? { gets(Modifier::ResistsNonmagical(kinds)) }
        / "nonmagical b or p or s" "damage|attacks"? { gets(Modifier::ResistsNonmagical(WEAPONS.into())) }
        / "b or p or s" "damage"? { gets(Modifier::Resists(WEAPONS.into())) }
        / kinds:kinds() "damage"? { gets(Modifier::Resists(kinds)) }
        / "all damage" !"except|but|other" { gets(Modifier::Resists(DamageType::ALL.into())) }
        // To resist a condition is to have advantage on saves against it.
        / conditions:conditions() { gets(Modifier::AdvantageAgainst(conditions)) }

    rule barred() -> Vec<Clause>
        = "take|use"? "reactions" { has(Quality::NoReactions) }
        / "take|use"? "bonus actions" { has(Quality::NoBonusAction) }
        / "take" "any"? "actions" { has(Quality::NoActions) }
        / "gain hp or temporary hp|regain hp or temporary hp" { has(Quality::NoHealing) }
        / "regain hp" { has(Quality::NoHealing) }
        / "gain temporary hp" { vec![Clause::Idle] }
        / "cast spells with verbal component" { rough(has(Quality::NoSpells), "being unable to speak stops every spell") }
        / "is targeted by" it() action() { vec![Clause::Idle] }
        / "cast spells" !"that|with" { has(Quality::NoSpells) }
        / "speak|talk" "or cast spells with verbal components"? { rough(has(Quality::NoSpells), "being unable to speak stops every spell") }
        / "make more than one attack" "on its turn"? { has(Quality::OneAttack) }
        / "teleport" { has(Quality::NoTeleport) }
        / "move" !"through|toward|closer|away|more" { has(Quality::NoSpeed) }

    rule speed() -> Vec<Clause>
        = "has"? "its"? "walking|movement"? "speed" it:(
            "is"? "halved|reduced by half" { has(Quality::HalfSpeed) }
            / "is reduced to|is|of|drops to|reduced to"? ("0" / [&Word { kind: Kind::Feet(0), .. }]) { has(Quality::NoSpeed) }
            / "is reduced by|decreases by|reduced by" feet:feet() {? i16::try_from(feet).map(|it| gets(Modifier::Speed(-it))).or(Err("")) }
            / "increases by|is increased by" feet:feet() {? feet.try_into().map(|it| gets(Modifier::Speed(it))).or(Err("")) }
        ) { it }
        / "reduce" them() "speed to 0" { has(Quality::NoSpeed) }
        / "moves at half speed" { has(Quality::HalfSpeed) }

    rule number_of(bonus: i8) -> Modifier
        = "its"? "ac" { Modifier::Ac(bonus) }
        / "its|all"? "attacks" { Modifier::ToHit(bonus) }
        / "its|all"? "saves" { Modifier::Saves(bonus) }
        / "its"? "weapon"? "damage rolls" { Modifier::WeaponDamage(bonus) }

    rule regeneration() -> Vec<Clause>
        = "regains" hp:count() "hp at start of" "each of"? "its turn" alive()?
          stopped:("and|if it" "has not taken" kinds:kinds() "damage since its last turn" { kinds })? {
            gets(Modifier::Regenerates(Regeneration { hp: hp.into(), stopped_by: stopped.unwrap_or_default(), from_zero: false }))
        }
        / "if|when" it() "takes" kinds:kinds() "damage"? "or damage from holy water"?
          ("this trait|this" / it()? "regeneration") "not function" "at start of|on" it() "next turn" { vec![Clause::StoppedBy(kinds)] }
        / it()? "dies only if it starts its turn with 0 hp and not regenerate" { vec![Clause::DiesOnlyUnhealed] }
    rule alive() = "if it has at least 1 hp|if it has 1 or more hp|as long as it has at least 1 hp"
}
