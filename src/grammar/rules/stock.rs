//! Whole sentences that many monsters share, each of which is one feature.

use augury_model::dice::Dice;
use augury_model::{
    Branch, Condition, Damage, Effect, Ending, Feature, Lasts, Limit, Modifier, Movement, Per,
    Quality, Status, StayUp, Support, Takes, Target, Test, Trigger, Use, Whom,
};

use crate::clause::{Aim, Clause, Who};

fn whole(feature: Feature) -> Vec<Clause> {
    vec![Clause::Whole(Box::new(feature))]
}

fn own(when: Trigger, effects: Vec<Effect>, only_if: Vec<Test>) -> Feature {
    Feature {
        when,
        target: Target::itself(),
        effects,
        only_if,
        ..Feature::default()
    }
}

fn reaction(when: Trigger, effect: Effect, only_if: Vec<Test>) -> Feature {
    Feature {
        takes: Takes::Reaction,
        ..own(when, vec![effect], only_if)
    }
}

fn has(modifier: Modifier) -> Vec<Clause> {
    whole(Feature {
        modifiers: vec![modifier],
        ..Feature::default()
    })
}

fn extra_damage(dice: Dice, only_if: Vec<Test>) -> Vec<Clause> {
    whole(Feature {
        when: Trigger::Hits,
        effects: vec![Effect::Damage(Damage { dice, kind: None })],
        only_if,
        limits: vec![Limit::new(1, Per::Turn)],
        ..Feature::default()
    })
}

fn moving(name: &str, how: Movement) -> Option<Feature> {
    Some(Feature {
        effects: vec![Effect::Move(how)],
        ..Feature::named(name)
    })
}

fn hiding() -> Option<Feature> {
    let unseen = Status {
        lasts: Lasts::UsersTurnEnd,
        ends_on: vec![Ending::Attacking],
        ..Status::of(Condition::Invisible)
    };
    let attempt = Effect::If(Branch {
        percent: Some(60),
        then: vec![Effect::Status(unseen)],
        ..Branch::default()
    });
    let only_if = vec![Test::SomewhereToHide, !Test::InMelee];
    Some(Feature {
        name: " (hide)".into(),
        support: Support::Approximated("with somewhere to hide, it does so at fixed odds".into()),
        ..own(Trigger::Chosen, vec![attempt], only_if)
    })
}

fn dodging() -> Option<Feature> {
    let status = Status {
        modifiers: vec![Modifier::Has(Quality::Dodging)],
        lasts: Lasts::UsersTurnStart,
        ..Status::default()
    };
    Some(Feature {
        name: " (dodge)".into(),
        ..own(Trigger::Chosen, vec![Effect::Status(status)], Vec::new())
    })
}

fn reckless() -> Vec<Clause> {
    let status = Status {
        modifiers: [Quality::MeleeAdvantage, Quality::Exposed]
            .map(Modifier::Has)
            .into(),
        lasts: Lasts::UsersTurnStart,
        ..Status::default()
    };
    whole(own(
        Trigger::TurnStart,
        vec![Effect::Status(status)],
        Vec::new(),
    ))
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = (("if|when" it() "fails save" it() "can")? "choose to succeed" "instead|failed save|on failed save") {
            whole(own(Trigger::FailsSave, vec![Effect::Succeed], Vec::new()))
        }
        / "if|when" it() "misses with attack it can change that miss to hit" {
            whole(own(Trigger::AboutToMiss, vec![Effect::Succeed], Vec::new()))
        }
        / "if|when" evasion() { has(Modifier::Has(Quality::Evasion)) }
        / "if|when" it() "is subjected to|would take|takes" kind:kind() "damage"? "it" "takes no damage and"? "instead"?
          "regains" "number of"? "hp equal to" kind()? "damage"? "dealt"? "instead"? { has(Modifier::Absorbs(kind)) }
        / "if" "damage reduces" it() "to 0 hp" it() "must"? "makes constitution save" "with"? "dc" "of"? "5 plus damage taken|5 or more damage taken"
          "unless damage is" kinds:kinds() "or from critical hit" {
            let stay = StayUp { hp: 1, dc: Some(5), dc_adds_damage: true };
            whole(own(Trigger::Dropping, vec![Effect::StayUp(stay)], vec![!Test::Crit, !Test::DamageOf(kinds)]))
        }
        / "it cannot use this trait if it has incapacitated condition" { vec![Clause::Idle] }
        / "on success|on successful save" it() "drops to 1 hp instead" { vec![Clause::Idle] }
        / "if|when" it() most:("would"? "takes" it:number() "damage or less that|or less damage that" { it })? "would"?
          "reduce it to 0 hp|reduce it to less than 1 hp|is reduced to 0 hp" "but not killed outright"? it() "instead"? "is reduced to|is instead reduced to|drops to" "1 hp" "instead"? {?
            let most = most.map(u16::try_from).transpose().or(Err(""))?;
            let stay = Effect::StayUp(StayUp { hp: 1, ..StayUp::default() });
            Ok(whole(own(Trigger::Dropping, vec![stay], most.map(Test::DamageAtMost).into_iter().collect())))
        }
        / parry()
        / it()? "halves damage" "that"? "it takes from attack that hits it" {
            whole(reaction(Trigger::AboutToBeHurt, Effect::HalveDamage, Vec::new()))
        }
        / "at start of its turn" it() "can gain advantage on|can choose to has advantage on" "all"? "melee weapon? attacks" "it makes"? "during that turn|that turn"
          "but attacks against it has advantage until start of its next turn" { reckless() }
        / "once per turn"? it()? "deals extra" dice:amount() "damage" sneaking() {
            let edge = Test::AnyOf(vec![Test::HadAdvantage, Test::AllyBesideTarget]);
            extra_damage(dice, vec![Test::WeaponAttack, edge, !Test::HadDisadvantage])
        }
        / "once per turn"? it()? "can"? "deal extra" dice:amount() "damage to creature it hits with weapon attack if" them() "is within" feet() ally() {
            extra_damage(dice, vec![Test::WeaponAttack, Test::AllyBesideTarget])
        }
        / "if" them() "is" "knocked"? "prone" it()? "can"? "make" "one|another"? "attack with its"? name:action() "attack"?
          ("against" them())? "as bonus action" {
            whole(Feature {
                takes: Takes::Bonus,
                effects: vec![Effect::Use(Use { one_of: vec![name], times: 1 })],
                only_if: vec![Test::Attacked, Test::TargetHas(vec![Condition::Prone])],
                ..Feature::named(" (follow-up)")
            })
        }
        / "pulls each creature grappled by" it() "up to" feet:feet() "straight"? "toward it" {?
            let pull = Effect::Push(-i16::try_from(feet).or(Err(""))?);
            let aims = [Aim::All, Aim::Within(60), Aim::Only(Test::TargetHeld)].map(Clause::Aim);
            Ok([&aims[..], &[Clause::Subject(Who::Target), Clause::Does(pull)]].concat())
        }
        / "on hit" it() "can" first:"use bonus action to"? "make" "second"? name:action() "attack" last:"as bonus action"? {?
            first.or(last).ok_or("")?;
            Ok(whole(Feature {
                takes: Takes::Bonus,
                effects: vec![Effect::Use(Use { one_of: vec![name], times: 1 })],
                only_if: vec![Test::HitsThisTurn(1)],
                ..Feature::named(" (follow-up)")
            }))
        }
        / "any hit" it() "scores against surprised creature is critical hit" { has(Modifier::Has(Quality::Ambusher)) }
        / it()? "can"? "move through" "other? creatures and objects|other? creatures or objects|others or objects" ("as if it is|as" "difficult terrain")? {
            [has(Modifier::Has(Quality::NeverProvokes)), vec![Clause::Rough("it slips past the front rank and out of melee freely")]].concat()
        }
        / "while in dim light or darkness"? "on each of its turns"? it()? "can"? first:"use bonus action to"? "takes" all:(basic() ++ (or()?)) "action"
          bonus:"as bonus action"? "on each of its turns"? {?
            let mut all: Vec<Feature> = all.into_iter().flatten().collect();
            all.sort_by_key(|it| it.name.clone());
            all.first_mut().ok_or("")?.name.clear();
            let takes = |it| Feature { takes: if first.or(bonus).is_some() { Takes::Bonus } else { Takes::Nothing }, ..it };
            Ok(all.into_iter().map(takes).flat_map(whole).collect())
        }

    rule basic() -> Option<Feature>
        = "disengage" { moving("", Movement::Disengage) }
        / "dash" { moving(" (dash)", Movement::Dash) }
        / "hide" { hiding() }
        / "dodge" { dodging() }
        / "use object|search" { None }

    rule evasion()
        = (!"dexterity save" [_])*<1,12> "dexterity save" (!"no damage" [_])*<1,18> "no damage" (!"half" [_])*<1,9> "half" "damage"?
          "if it fails|on failure|on failed save" "provided it is not incapacitated"?



    rule parry() -> Vec<Clause>
        = it()? "adds|plus"? bonus:(amount() / it:signed() { Dice::flat(it.into()) }) "to its ac against" "one"? melee:"melee"? "weapon"? "attack that would hit it"
          ("if it can see attacker" ("and" "is"? "wielding melee weapon")?)? {
            whole(reaction(Trigger::AboutToBeHit, Effect::Parry(bonus), melee.map(|_| Test::MeleeAttack).into_iter().collect()))
        }
        / "trigger" it() "is hit by" melee:"melee"? "attack" "while holding weapon"? end() {
            vec![Clause::When(Trigger::AboutToBeHit, melee.map(|_| Test::MeleeAttack).into_iter().collect())]
        }

        / "if" it() "is wielding melee weapon and can see its? attacker" it() "adds" bonus:amount() "to its ac against one melee attack that would hit it" {
            whole(reaction(Trigger::AboutToBeHit, Effect::Parry(bonus), vec![Test::MeleeAttack]))
        }
        / "to do so|to use this reaction" it()? "must" ("see|is able to see" "attacker" "and"?)? ("is wielding" light()+)? end() { vec![Clause::Idle] }
        / "when" "creature makes attack against" ("ally|friendly creature|creature") ("that is")? "within" feet:feet() "of" it() it()
          "grants" bonus:signed() "bonus to" (it() / them() / "ally") "ac" {
            whole(Feature {
                target: Target { who: Whom::Ally, ..Target::enemy_within(feet) },
                ..reaction(Trigger::AllyAboutToBeHit, Effect::Parry(Dice::flat(bonus.into())), Vec::new())
            })
        }

    rule ally() = "of" ("ally of" it() / "one of" it() "ally" / it()? "ally") "that is not incapacitated"?
    rule sneaking()
        = "when it hits" "target"? "with weapon attack" "and|while" it()? "has advantage" "on attack"? "or when" it()? "target is within" feet() ally()
          "and|while" it() "not has disadvantage" "on attack"?
}
