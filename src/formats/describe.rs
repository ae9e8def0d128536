//! A feature in words, written from its data, so that what a card shows is what is simulated.

use crate::dice::Dice;
use std::cmp::Reverse;

use crate::model::{
    Attack, Effect, Feature, Lasts, Limit, Modifier, Per, Save, Shape, Status, Summon, Support,
    Takes, Term, Test, Trigger, Whom,
};

fn list<T>(items: &[T], joint: &str, each: impl Fn(&T) -> String) -> String {
    items
        .iter()
        .map(each)
        .filter(|text| !text.is_empty())
        .collect::<Vec<_>>()
        .join(joint)
}

pub fn terms<T: Term>(terms: &[T], joint: &str) -> String {
    list(terms, joint, |term| term.word().into())
}

/// What it costs: "bonus action, recharge 5-6".
pub fn cost(feature: &Feature) -> String {
    let limit = |limit: &Limit| match limit.per {
        per if per.recharges_on().is_some() => per.to_string(),
        per if !limit.pool.is_empty() && limit.uses == 1 => format!("{}, 1 a {per}", limit.pool),
        per if !limit.pool.is_empty() => {
            format!("{} of {} {} a {per}", limit.cost, limit.uses, limit.pool)
        }
        per @ (Per::Turn | Per::Round) if limit.uses == 1 => format!("once a {per}"),
        per => format!("{} a {per}", limit.uses),
    };
    let takes = if matches!(feature.takes, Takes::Nothing | Takes::Action) {
        String::new()
    } else {
        feature.takes.to_string()
    };
    let level = feature.spell.as_ref().map_or(String::new(), |magic| {
        if magic.level == 0 {
            "cantrip".into()
        } else {
            format!("level {}", magic.level)
        }
    });
    let concentration = if feature.concentration {
        "concentration".into()
    } else {
        String::new()
    };
    list(
        &[
            level,
            takes,
            list(&feature.limits, ", ", limit),
            concentration,
        ],
        ", ",
        String::clone,
    )
}

/// How far a fight takes it into account, in one word.
pub fn mark(feature: &Feature) -> &'static str {
    match feature.support {
        Support::Simulated | Support::Counted(_) => "simulated",
        Support::Approximated(_) => "approximated",
        Support::Ignored(_) => "ignored",
        Support::Harmless => "harmless",
    }
}

/// Where the fight departs from it, as a sentence.
pub fn caveat(feature: &Feature) -> String {
    match &feature.support {
        Support::Approximated(how) => format!("Here, {how}."),
        Support::Ignored(part) if !part.is_empty() => format!("Left out: {part}."),
        Support::Counted(how) => format!("{how}."),
        _ => String::new(),
    }
}

/// Its wording, in stretches that each say whether they were not understood.
pub fn stretches(feature: &Feature) -> Vec<(&str, bool)> {
    let (mut rest, mut stretches) = (feature.wording.as_str(), Vec::new());
    let parts = || feature.unread.iter().filter(|it| !it.is_empty());
    let first = |rest: &str| {
        parts()
            .filter_map(|it| Some((rest.find(it)?, Reverse(it.len()))))
            .min()
    };
    while let Some((start, Reverse(length))) = first(rest) {
        stretches.extend([
            (&rest[..start], false),
            (&rest[start..start + length], true),
        ]);
        rest = &rest[start + length..];
    }
    stretches.push((rest, false));
    stretches.retain(|it| !it.0.is_empty());
    stretches
}

/// All that its card says of it.
pub fn card(it: &Feature) -> String {
    let cost = Some(cost(it)).filter(|cost| !cost.is_empty());
    let cost = cost.map(|cost| format!("({cost})")).unwrap_or_default();
    let mut parts = vec![cost, feature(it), caveat(it)];
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// What it does, as a sentence.
pub fn feature(feature: &Feature) -> String {
    let when = match feature.when {
        Trigger::Chosen | Trigger::Part => String::new(),
        trigger => format!("when {trigger}"),
    };
    let only_if = if feature.only_if.is_empty() {
        String::new()
    } else {
        format!("if {}", list(&feature.only_if, " and ", test))
    };
    let opening = list(&[when, only_if, aim(feature)], ", ", String::clone);
    let body = list(
        &[
            effects(&feature.effects),
            list(&feature.modifiers, ", ", modifier),
        ],
        "; ",
        String::clone,
    );
    if body.is_empty() {
        return body;
    }
    let mut text = list(&[opening, body], ": ", String::clone);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
        text.push('.');
    }
    text
}

fn aim(feature: &Feature) -> String {
    let target = &feature.target;
    let is_unaimed = |effect: &Effect| {
        matches!(
            effect,
            Effect::Use(_)
                | Effect::Move(_)
                | Effect::Advance(_)
                | Effect::Teleport(_)
                | Effect::ExtraAction
                | Effect::Summon(_)
        )
    };
    let whom = if target.who == Whom::Ally {
        ("ally", "allies")
    } else {
        ("target", "targets")
    };
    let rays = if target.rays > 1 {
        format!(", {} times", target.rays)
    } else {
        String::new()
    };
    match (&target.area, feature.attack()) {
        (Some(area), _) => {
            let who = if target.who == Whom::Ally {
                "it and its allies"
            } else if area.spares_allies {
                "enemies"
            } else {
                "creatures"
            };
            let pool = area
                .hp_pool
                .as_ref()
                .map_or(String::new(), |pool| format!(", up to {pool} HP of them"));
            match area.shape {
                Shape::Emanation => format!("{who} within {} ft{pool}", area.feet),
                shape if target.range > 0 => {
                    format!(
                        "{who} in a {}-ft {shape} within {} ft{pool}",
                        area.feet, target.range
                    )
                }
                shape => format!("{who} in a {}-ft {shape}{pool}", area.feet),
            }
        }
        _ if target.who == Whom::Itself
            || feature.when == Trigger::Hits
            || feature.effects.iter().all(is_unaimed) =>
        {
            String::new()
        }
        _ if target.count > 1 => format!("{} {} within {} ft", target.count, whom.1, target.range),
        (_, Some(attack)) if attack.long_range > 0 => {
            format!("range {}/{} ft{rays}", target.range, attack.long_range)
        }
        (_, Some(attack)) => format!(
            "{} {} ft{rays}",
            if attack.ranged { "range" } else { "reach" },
            target.range
        ),
        _ => format!("one {} within {} ft{rays}", whom.0, target.range),
    }
}

fn amount(dice: &Dice) -> String {
    if dice.terms().is_empty() {
        dice.to_string()
    } else {
        format!("{} ({dice})", dice.mean().floor())
    }
}

fn effects(effects: &[Effect]) -> String {
    list(effects, ", ", effect)
}

fn effect(it: &Effect) -> String {
    let of_kind = |kind: Option<crate::model::DamageType>| {
        kind.map_or("damage".into(), |kind| format!("{kind} damage"))
    };
    match it {
        Effect::Attack(it) => attack(it),
        Effect::Save(it) => save(it),
        Effect::Damage(damage) => format!(
            "{} {}",
            amount(&damage.dice),
            damage.kind.map_or("more damage", Term::word)
        ),
        Effect::Status(it) => status(it),
        Effect::Heal(dice) => format!("regains {} HP", amount(dice)),
        Effect::HealToHalf(dice) => format!("regains {} HP, up to half its maximum", amount(dice)),
        Effect::TempHp(dice) => format!("gains {} temporary HP", amount(dice)),
        Effect::RaiseMaxHp(dice) => format!("its HP and their maximum rise by {}", amount(dice)),
        Effect::Revive => "one who died in the last minute comes back with 1 HP".into(),
        Effect::Use(using) => {
            let what = if using.one_of.is_empty() {
                "a weapon attack".into()
            } else {
                using.one_of.join(" or ")
            };
            if using.times == 1 {
                what
            } else {
                format!("{what} × {}", using.times)
            }
        }
        Effect::If(branch) => {
            let chance = branch
                .percent
                .map_or(String::new(), |percent| format!("{percent}% of the time"));
            let tests = if branch.tests.is_empty() {
                String::new()
            } else {
                format!("if {}", list(&branch.tests, " and ", test))
            };
            let otherwise = if branch.otherwise.is_empty() {
                String::new()
            } else {
                format!(", or else {}", effects(&branch.otherwise))
            };
            format!(
                "{}, {}{otherwise}",
                list(&[tests, chance], ", ", String::clone),
                effects(&branch.then)
            )
        }
        Effect::OnItself(own) => format!("on itself: {}", effects(own)),
        Effect::Push(feet) => format!(
            "{} {} ft",
            if *feet < 0 { "pulled" } else { "pushed" },
            feet.unsigned_abs()
        ),
        Effect::Drain(of) => format!("maximum HP falls by the {}", of_kind(of.kind)),
        Effect::Leech(of) => format!("it regains HP equal to the {}", of_kind(of.kind)),
        Effect::SapStrength(dice) => format!("loses {dice} Strength"),
        Effect::Cure(conditions) => format!("no longer {}", terms(conditions, " or ")),
        Effect::CureOne(conditions) => format!("ends one of {}", terms(conditions, ", ")),
        Effect::Stabilise => "is stable".into(),
        Effect::Dispel => "its side’s spells on it end".into(),
        Effect::BreakConcentration => "loses concentration".into(),
        Effect::DropToZero => "drops to 0 HP".into(),
        Effect::Kill => "dies".into(),
        Effect::Exile => "is lost to its side".into(),
        Effect::Move(movement) => movement.to_string(),
        Effect::Advance(feet) => format!("moves {feet} ft"),
        Effect::Teleport(feet) => format!("teleports {feet} ft"),
        Effect::ExtraAction => "takes another action".into(),
        Effect::Summon(summon) if summon.splits => "splits in two".into(),
        Effect::Summon(Summon {
            stat_block: Some(own),
            ..
        }) => {
            let features = list(&own.features, "; ", |it| {
                format!("{}: {}", it.name, feature(it).trim_end_matches('.'))
            });
            format!(
                "calls its {} [AC {}, {} HP; {features}]",
                own.name, own.stats.ac, own.stats.hp
            )
        }
        Effect::Summon(summon) if summon.delay.is_zero() => {
            format!("calls {} × {}", summon.count, summon.monster)
        }
        Effect::Summon(summon) => format!(
            "calls {} × {}, in {} rounds",
            summon.count, summon.monster, summon.delay
        ),
        Effect::Parry(dice) => format!("+{dice} AC against it"),
        Effect::ForceReroll => "the attack is rolled again".into(),
        Effect::Deflect(dice) => format!("takes {} less", amount(dice)),
        Effect::HalveDamage => "takes half".into(),
        Effect::Succeed => "succeeds instead".into(),
        Effect::Reroll(0) => "rolls again".into(),
        Effect::Reroll(bonus) => format!("rolls again at {bonus:+}"),
        Effect::AddToRoll(dice) => format!("adds {dice}"),
        Effect::StayUp(stay) => {
            let save = stay.dc.map_or(String::new(), |dc| {
                format!(
                    " on a Con save of DC {dc}{}",
                    if stay.dc_adds_damage {
                        " + the damage"
                    } else {
                        ""
                    }
                )
            });
            format!("stays up with {} HP{save}", stay.hp)
        }
        Effect::Counter(_) => "counters it".into(),
    }
}

fn attack(attack: &Attack) -> String {
    let edge = if attack.advantage_if.is_empty() {
        String::new()
    } else {
        format!(
            " (advantage if {})",
            list(&attack.advantage_if, " or ", test)
        )
    };
    let miss = if attack.miss.is_empty() {
        String::new()
    } else {
        format!("; on a miss, {}", effects(&attack.miss))
    };
    let roll = format!("{:+} to hit{edge}", attack.to_hit);
    list(&[roll, effects(&attack.hit)], ", ", String::clone) + &miss
}

fn save(save: &Save) -> String {
    let notes = [
        if save.half {
            "half damage on a success".into()
        } else {
            String::new()
        },
        if save.success.is_empty() {
            String::new()
        } else {
            format!("on a success, {}", effects(&save.success))
        },
        if save.fail_by_five.is_empty() {
            String::new()
        } else {
            format!("failing by 5, {}", effects(&save.fail_by_five))
        },
        if save.then_immune && save.to_all_alike {
            "a success makes it immune, from any source".into()
        } else if save.then_immune {
            "a success makes it immune".into()
        } else {
            String::new()
        },
    ];
    format!(
        "DC {} {} save or {}{}",
        save.dc,
        save.ability.short(),
        effects(&save.fail),
        bracketed(&notes)
    )
}

fn bracketed(notes: &[String]) -> String {
    let notes = list(notes, "; ", String::clone);
    if notes.is_empty() {
        notes
    } else {
        format!(" ({notes})")
    }
}

fn status(status: &Status) -> String {
    let granted = |it: &Feature| {
        let (cost, text) = (cost(it), feature(it));
        format!(
            "{}{} [{}]",
            it.name,
            bracketed(&[cost]),
            text.trim_end_matches('.')
        )
    };
    let form = status.form.as_ref().map_or(String::new(), |form| {
        let mind = if form.keeps_its_mind {
            ", with its own mind"
        } else {
            ""
        };
        format!(
            "fights as the {}{mind} (HP: {})",
            form.beast, form.hit_points
        )
    });
    let parts = [
        form,
        terms(&status.conditions, " and "),
        list(&status.modifiers, ", ", modifier),
        list(&status.grants, ", ", granted),
    ];
    let lasts = match status.lasts {
        Lasts::Fight => String::new(),
        Lasts::Minute => " for 1 minute".into(),
        lasts => format!(" {lasts}"),
    };
    let notes = [
        if status.ends_on.is_empty() {
            String::new()
        } else {
            format!("ends on {}", terms(&status.ends_on, " or "))
        },
        if status.worsens_to.is_empty() {
            String::new()
        } else {
            format!("a second failure: {}", effects(&status.worsens_to))
        },
        status.escape_dc.map_or(String::new(), |dc| {
            if dc > 1 {
                format!("escape DC {dc}")
            } else {
                "an action ends it".into()
            }
        }),
        status
            .holds
            .map_or(String::new(), |most| format!("{most} at a time")),
        status
            .regurgitate
            .as_ref()
            .map_or(String::new(), |it| match it.no_save {
                true => format!("{} damage from inside frees it", it.damage),
                false => format!(
                    "{} damage from inside forces a DC {} Con save",
                    it.damage, it.dc
                ),
            }),
        if status.stacks {
            "adds up".into()
        } else {
            String::new()
        },
    ];
    format!(
        "{}{lasts}{}",
        list(&parts, ", ", String::clone),
        bracketed(&notes)
    )
}

fn modifier(it: &Modifier) -> String {
    let die = |sides: &i8| {
        format!(
            "{}1d{}",
            if *sides < 0 { "−" } else { "+" },
            sides.unsigned_abs()
        )
    };
    match it {
        Modifier::Has(quality) => quality.to_string(),
        Modifier::Ac(bonus) => format!("{bonus:+} AC"),
        Modifier::AcAtLeast(ac) => format!("AC at least {ac}"),
        Modifier::ToHit(bonus) => format!("{bonus:+} to hit"),
        Modifier::RangedToHit(bonus) => format!("{bonus:+} to hit with ranged weapons"),
        Modifier::WeaponDamage(bonus) => format!("{bonus:+} weapon damage"),
        Modifier::MeleeDamage(bonus) => format!("{bonus:+} melee damage"),
        Modifier::Saves(bonus) => format!("{bonus:+} to saves"),
        Modifier::AttackDie(sides) => format!("{} to hit", die(sides)),
        Modifier::SaveDie(sides) => format!("{} to saves", die(sides)),
        Modifier::Speed(feet) => format!("{feet:+} ft speed"),
        Modifier::CritsFrom(lowest) => format!("crits on {lowest}–20"),
        Modifier::AdvantageIf(it) => format!("advantage on attacks if {}", test(it)),
        Modifier::SaveAdvantage(abilities) => format!(
            "advantage on {} saves",
            list(abilities, ", ", |it| it.short())
        ),
        Modifier::SaveDisadvantage(abilities) => {
            format!(
                "disadvantage on {} saves",
                list(abilities, ", ", |it| it.short())
            )
        }
        Modifier::AdvantageAgainst(conditions) => {
            format!("advantage against being {}", terms(conditions, ", "))
                .replace("exhaustion", "exhausted")
        }
        Modifier::Resists(kinds) => format!("resists {}", terms(kinds, ", ")),
        Modifier::ResistsNonmagical(kinds) => format!("resists nonmagical {}", terms(kinds, ", ")),
        Modifier::ImmuneToDamage(kinds) => format!("immune to {}", terms(kinds, ", ")),
        Modifier::Vulnerable(kinds) => format!("vulnerable to {}", terms(kinds, ", ")),
        Modifier::ImmuneToNonmagical(kinds) => {
            format!("immune to nonmagical {}", terms(kinds, ", "))
        }
        Modifier::IgnoresResistance(kinds) => {
            format!("its spells pass resistance to {}", terms(kinds, ", "))
        }
        Modifier::Absorbs(kind) => format!("{kind} damage heals it"),
        Modifier::ImmuneTo(conditions) => format!("cannot be {}", terms(conditions, " or ")),
        Modifier::ImmuneToSpells(level) => format!("immune to spells up to level {level}"),
        Modifier::Regenerates(it) => {
            let unless = if it.stopped_by.is_empty() {
                String::new()
            } else {
                format!(" unless it took {} damage", terms(&it.stopped_by, " or "))
            };
            format!(
                "regains {} HP each turn{}{unless}",
                it.hp,
                if it.from_zero { ", even from 0," } else { "" }
            )
        }
        Modifier::Warded(dc) => format!("attackers must make a DC {dc} Wis save"),
        Modifier::Decoys(count) => format!("{count} doubles"),
        Modifier::ExtraReactions(count) => format!("{count} extra reactions"),
        Modifier::SpellDamage(bonus) => format!("{bonus:+} spell damage"),
        Modifier::CantripDamage(bonus) => format!("{bonus:+} cantrip damage"),
        Modifier::DamageWith { spell, bonus } => format!("{bonus:+} damage with {spell}"),
    }
}

fn test(it: &Test) -> String {
    phrase(it, true)
}

fn phrase(test: &Test, holds: bool) -> String {
    let (subject, rest): (&str, String) = match test {
        Test::Not(inner) => return phrase(inner, !holds),
        Test::AnyOf(tests) => {
            return list(tests, if holds { " or " } else { " and " }, |test| {
                phrase(test, holds)
            });
        }
        Test::SizeAtMost(size) => ("the target", format!("{} or smaller", size.title())),
        Test::TargetIs(kinds) => ("the target", terms(kinds, " or ")),
        Test::TargetHas(conditions) => ("the target", terms(conditions, " or ")),
        Test::HpAtMost(hp) => ("the target", format!("at {hp} HP or fewer")),
        Test::CrEighthsAtMost(eighths) => (
            "the target",
            format!("of CR {} or lower", f32::from(*eighths) / 8.0),
        ),
        Test::TargetHurt => ("the target", "hurt".into()),
        Test::TargetBloodied => ("the target", "bloodied".into()),
        Test::TargetDying => ("the target", "at 0 HP".into()),
        Test::TargetSurprised => ("the target", "surprised".into()),
        Test::TargetYetToAct => ("the target", "yet to act".into()),
        Test::TargetHeld => ("the target", "in its grip".into()),
        Test::TargetCharmed => ("the target", "charmed by it".into()),
        Test::TargetLooking => ("the target", "looking at it".into()),
        Test::TargetItself => ("the target", "itself".into()),
        Test::TargetUnder(name) => ("the target", format!("under its {name}")),
        Test::AnotherBeside => ("the target", "a second enemy beside it".into()),
        Test::AllyBesideTarget => ("an ally", "beside the target".into()),
        Test::Bloodied => ("it", "bloodied".into()),
        Test::OwnHpAtMost(hp) => ("it", format!("at {hp} HP or fewer")),
        Test::Ready(name) => (name, "ready".into()),
        Test::Under(name) => ("it", format!("using {name}")),
        Test::InMelee => ("it", "in melee".into()),
        Test::Charged(feet) => ("it", format!("charging {feet} ft")),
        Test::HitsThisTurn(count) => ("this", format!("after hit {count} of its turn")),
        Test::Attacked => ("this", "after its attack".into()),
        Test::UsedWeapon => ("this", "after its weapon attack".into()),
        Test::AttackWith(name) => ("the attack", format!("with {name}")),
        Test::MeleeAttack => ("the attack", "melee".into()),
        Test::WeaponAttack => ("the attack", "with a weapon".into()),
        Test::HadAdvantage => ("the attack", "at advantage".into()),
        Test::HadDisadvantage => ("the attack", "at disadvantage".into()),
        Test::Crit => ("the hit", "a crit".into()),
        Test::DamageOf(kinds) => ("the damage", terms(kinds, " or ")),
        Test::DamageAtMost(most) => ("the damage", format!("{most} or less")),
        Test::OwnTurn => ("this", "its own turn".into()),
        Test::FirstRound => ("this", "the first round".into()),
        Test::EnemyLiesDead => ("an enemy", "lying dead".into()),
        Test::SecondPhase => ("it", "in its second phase".into()),
        Test::Sunlight => ("it", "in sunlight".into()),
        Test::SomewhereToHide => ("there", "somewhere to hide".into()),
    };
    format!("{subject} is {}{rest}", if holds { "" } else { "not " })
}
