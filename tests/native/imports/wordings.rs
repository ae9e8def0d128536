//! A sentence of a stat block must mean the same however it is worded, and never more than it says.

use augury::model::{
    Ability, Creature, DamageType::*, Effect, Ending, Feature, Lasts, Per, Support,
};
use serde_json::json;

use super::{creatures, damage};

/// A creature with a bite and claws, and these actions besides.
fn hound(actions: &str) -> Creature {
    let attack = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage.";
    creatures(&format!(
        "Mire Hound\nAC 13\nHP 22\nCR 1\nActions\nBite. {attack}\nClaw. {attack}\n{actions}"
    ))
    .remove(0)
}

fn is_left_out(feature: &Feature) -> bool {
    matches!(feature.support, Support::Ignored(_))
}

#[test]
fn an_attack_reads_the_same_however_it_is_worded() {
    for words in [
        "Tail: Melee Weapon Attack: 4 to hit, reach 5 ft., one target. Hit 2d4+2 (7) slashing.",
        "Tail. +4 to hit, reach 5ft. Hit: (2d4+2) magical slashing damage",
        "Tail. Melee: +4 to hit. Hit: 7 (2d4 + 2) slashing damage, or 9 (2d6 + 2) slashing \
         damage when in two hands.",
        "Tail. Melee Attack: +4 to hit. Hit: 7 (2d4 + 2) slashing damage or 7 (2d4 + 2) fire \
         damage (its choice).",
    ] {
        let tail = hound(words).features.remove(2);
        let attack = json!([{ "attack": { "to_hit": 4, "hit": [damage("2d4+2", "slashing")] } }]);
        assert_eq!(
            (tail.name.as_str(), json!(tail.effects), is_left_out(&tail)),
            ("Tail", attack, false),
            "{words}"
        );
    }
}

#[test]
fn a_save_reads_the_same_however_it_is_worded() {
    for words in [
        "Bog gas. (Recharge 6) Gas fills a 15 ft. cone. Each makes a Con save (DC 12), taking \
         4d6 poison damage, or half on a success.",
        "Bog gas (Recharge 6): Each foe in a 15-foot sphere makes a DC12 Con. save, taking \
         4d6 poison damage on a failure or 2d6 poison damage on a success.",
    ] {
        let gas = hound(words).features.remove(2);
        let [Effect::Save(save)] = &gas.effects[..] else {
            panic!("{gas:?}")
        };
        assert_eq!(
            (save.ability, save.dc, save.half),
            (Ability::Constitution, 12, true),
            "{words}"
        );
        assert_eq!(
            json!(save.fail),
            json!([damage("4d6", "poison")]),
            "{words}"
        );
        assert_eq!(
            (
                gas.target.area.unwrap().feet,
                gas.limits[0].per.recharges_on()
            ),
            (15, Some(6)),
            "{words}"
        );
    }
}

#[test]
fn whom_a_save_falls_on_is_read() {
    let target = |words: &str| {
        hound(&format!(
            "Hex. {words} must succeed on a DC 12 Wisdom saving throw or be stunned."
        ))
        .features
        .remove(2)
        .target
    };
    assert_eq!(
        target("It picks up to three creatures within 30 feet. Each").count,
        3
    );
    assert_eq!(
        target("Creatures of its choice within 30 feet")
            .area
            .unwrap()
            .feet,
        30
    );
    assert_eq!(
        target("A 10-foot-radius pool opens up to 90 feet away. Each creature in it").range,
        90
    );
    let thrown =
        target("It hurls a pod up to 60 feet, to burst in a 10-foot radius. Each creature there");
    assert_eq!((thrown.range, thrown.area.unwrap().feet), (60, 10));
    assert_eq!(
        json!(hound("Zap. 3 (1d6) fire damage.").features[2].effects),
        json!([damage("1d6", "fire")])
    );
}

#[test]
fn a_multiattack_counts_attacks_and_nothing_else() {
    let routines = |words: &str| {
        let features = hound(&format!("Multi-attack: The hound {words}"))
            .features
            .split_off(2);
        let step = |effect: &Effect| match effect {
            Effect::Use(step) => Some(format!("{} {}", step.times, step.one_of.join("/"))),
            _ => None,
        };
        let routine = |it: &Feature| {
            it.effects
                .iter()
                .filter_map(step)
                .collect::<Vec<_>>()
                .join(", ")
        };
        (
            features
                .iter()
                .map(routine)
                .collect::<Vec<_>>()
                .join(" or "),
            is_left_out(&features[0]),
        )
    };
    for (words, steps, is_partial) in [
        ("attacks twice with its bite.", "2 Bite", false),
        (
            "attacks three times: once with its bite and twice with its claws.",
            "1 Bite, 2 Claw",
            false,
        ),
        (
            "makes two Bite attacks, two Claw attacks, or one of each.",
            "2 Bite or 2 Claw",
            false,
        ),
        (
            "makes two Bite attacks. It can replace one with a Claw.",
            "1 Bite, 1 Bite/Claw",
            false,
        ),
        (
            "makes two Bite attacks. If it is hurt, it can replace one with a Claw.",
            "2 Bite",
            true,
        ),
        (
            "makes two Claw attacks. If it hits with both attacks, the prey makes a DC 14 save.",
            "2 Claw",
            true,
        ),
        (
            "makes two Claw attacks. It may hop 10 feet between attacks.",
            "2 Claw",
            true,
        ),
        (
            "makes two Claw attacks, one of which can be replaced by Bite.",
            "1 Claw, 1 Claw/Bite",
            false,
        ),
        (
            "makes two Claw attacks. After one of the attacks, it can growl.",
            "2 Claw",
            true,
        ),
        (
            "takes two actions: it uses Bite and Claw.",
            "1 Bite, 1 Claw",
            false,
        ),
        (
            "makes three attacks: one with its bite and two with its talons.",
            "1 Bite",
            true,
        ),
    ] {
        assert_eq!(routines(words), (steps.into(), is_partial), "{words}");
    }
    assert_eq!(
        hound("Legendary Actions\nSnap. Grizzle makes one Bite attack.")
            .ignored()
            .count(),
        0
    );
}

#[test]
fn what_has_a_condition_is_never_taken_as_certain() {
    let horn = |rest: &str| {
        let horn = hound(&format!(
            "Horn. Melee Weapon Attack: +4 to hit. Hit: 2 (1d4) piercing damage{rest}"
        ))
        .features
        .remove(2);
        (json!(horn.attack().unwrap().hit), is_left_out(&horn))
    };
    let (always, extra) = (damage("1d4", "piercing"), damage("2d6", "cold"));
    for (rest, test) in [
        (
            ", plus 7 (2d6) cold damage if the target is stunned.",
            json!({ "target_has": ["stunned"] }),
        ),
        (
            ". If the target is stunned, it takes 7 (2d6) cold damage.",
            json!({ "target_has": ["stunned"] }),
        ),
        (
            ". If the hound moved at least 20 feet first, add 7 (2d6) cold damage.",
            json!({ "charged": 20 }),
        ),
        (
            ". On a critical hit, the target takes 7 (2d6) cold damage.",
            json!("crit"),
        ),
    ] {
        assert_eq!(
            horn(rest),
            (
                json!([always, { "if": { "tests": [test], "then": [extra] } }]),
                false
            ),
            "{rest}"
        );
    }
    for rest in [
        " plus 7 (2d6) cold damage if it is snowing.",
        ". If the moon is full, the target takes 7 (2d6) cold damage.",
        ". The target takes 7 (2d6) cold damage every 24 hours.",
        ", and the target must succeed on a DC 12 Wisdom saving throw or forget its name.",
        ", and the hound regains hit points equal to half the damage.",
        ". The hound takes 3 (1d6) fire damage.",
        ", and one of the following effects occurs.",
        ". Its other end has a Melee Weapon Attack: +4 to hit. Hit: 7 (2d6) cold damage.",
    ] {
        assert_eq!(horn(rest), (json!([always]), true), "{rest}");
    }
    let graze = hound(
        "Horn. Melee Attack Roll: +4. Hit: 2 (1d4) piercing damage. Miss: 7 (2d6) cold damage.",
    );
    let graze = graze.features[2].attack().unwrap();
    assert_eq!(json!([graze.hit, graze.miss]), json!([[always], [extra]]));
    for words in [
        "Howl. Each foe within 10 feet must make a Wisdom saving throw against its master's \
         DC or take 2d6 cold damage.",
        "Moods. It picks one of the following. A foe makes a DC 12 Wisdom save or is stunned, \
         or else takes 2d6 cold damage.",
    ] {
        let feature = hound(words).features.remove(2);
        assert!(
            is_left_out(&feature) && feature.effects.is_empty(),
            "{feature:?}"
        );
    }
}

#[test]
fn an_effect_goes_with_the_words_that_it_belongs_to() {
    let hit = |rest: &str| {
        let horn = hound(&format!(
            "Horn. Melee Weapon Attack: +4 to hit. Hit: 2 (1d4) piercing damage{rest}"
        ));
        json!(horn.features[2].attack().unwrap().hit[1])
    };
    let kills = json!({ "if": { "tests": ["target_dying"], "then": ["kill"] } });
    assert_eq!(
        hit(". If this damage reduces its prey to 0 hit points, the hound kills it."),
        kills
    );
    assert_eq!(
        hit(", and the prey is pushed horizontally up to 10 feet."),
        json!({ "push": 10 })
    );
    let dazed = hit(
        ", and it must succeed on a DC 12 Wisdom save or be stunned until the start of the \
         creature's next turn. It can repeat this save.",
    )["save"]["fail"][0]
        .clone();
    let Effect::Status(dazed) = serde_json::from_value(dazed).unwrap() else {
        panic!("not a status")
    };
    assert_eq!(
        (dazed.lasts, &dazed.ends_on[..]),
        (Lasts::TargetsTurnStart, &[Ending::SaveEachTurn][..])
    );
    let aura = hound(
        "Traits\nRime. At the start of each of its turns, each foe within 5 feet takes 3 \
         (1d6) cold damage. A creature that hits it takes 3 (1d6) cold damage.",
    );
    assert_eq!(
        json!(aura.features[2].effects),
        json!([damage("1d6", "cold")])
    );
    let lunge = hound(
        "Lunge. It makes one Bite attack. If it hits, the prey makes a DC 12 Wisdom save or \
         is stunned.",
    );
    assert!(
        matches!(lunge.features[2].effects[..], [Effect::Use(_)])
            && is_left_out(&lunge.features[2])
    );
}

#[test]
fn a_header_reads_the_same_however_it_is_laid_out() {
    let bite = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage.";
    let table = "|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|16 (+3)|8 (-1)|12 (+1)|3 (-4)|12 (+1)|6 \
         (-2)|";
    let fields = format!(
        "*Medium beast*\n- **Armor Class** 13\n- **Hit Points** 22\n- **Habits** digs\n{table}\n\
         - **Saving Throws** Str +5\n- **Damage Immunities** poison\n- **Challenge** 1\n"
    );
    for text in [
        format!(
            "Mire Hound\nLegacy\nMedium beast\nArmor Class\n13\nHit Points\n4d8 + 4\nSTR DEX \
             CON INT WIS CHA\n16 +3 8 -1 12 +1 3 -4 12 +1 6 -2\nSaves: Str: +5\nDamage \
             Immunity: poison\nCR\n1\nBite. {bite}"
        ),
        format!("**Mire Hound**\n{fields}\n**Actions**\n- **Bite:** {bite}"),
        format!(
            "# Mire Hound\n## Stats\n{fields}\n### Tactics\nIt lurks.\n### Actions (one a \
             turn)\n#### Bite\n{bite}"
        ),
        format!(
            "## Statblock\n```ad-statblock\ntitle: Mire Hound\n{fields}\n## \
             Actions\n***Bite.*** {}\n```",
            bite.replace("+5", "`dice:1d20+5|noform|text(+5)`")
        ),
        format!(
            "{{{{monster,frame\n## Mire Hound {{{{bonus rare}}}}\n*Medium Beast*\n**AC** :: \
             13\n**HP** :: 22\n**Habits** :: digs\n**Initiative** :: --1 \
             (9)\n|Str|16|+3|+5|Dex|8|--1|--1|Con|12|+1|+1|\n|Int|3|--4|--4|Wis|12|+1|+1|Cha|6|--2|--2|\n**Immunities** \
             :: Poison\n**CR** :: 1\n### Actions\n***Bite.***\n**{}\n}}}}",
            bite.replacen(':', ":**", 1)
        ),
    ] {
        let it = creatures(&text).remove(0);
        let stats = &it.stats;
        assert_eq!(
            (it.name.as_str(), stats.ac, stats.hp, stats.initiative),
            ("Mire Hound", 13, 22, -1),
            "{text}"
        );
        assert_eq!(
            (stats.scores.0, stats.saves.0),
            ([16, 8, 12, 3, 12, 6], [5, -1, 1, -4, 1, -2]),
            "{text}"
        );
        assert_eq!(
            (it.cr.unwrap().number(), &stats.defences.immune_to[..]),
            (1.0, &[Poison][..]),
            "{text}"
        );
        assert_eq!(
            (it.attacks()[0].0.name.as_str(), it.attacks()[0].1.to_hit),
            ("Bite", 5),
            "{text}"
        );
    }
    assert_eq!(
        creatures("```statblock\nname: Pup\nac: 11\nhp: 4d8 + 4\n```")[0]
            .stats
            .hp,
        22
    );
}

#[test]
fn breaths_in_one_entry_share_its_recharge() {
    let breath = |kind: &str| {
        format!(
            "**{kind} Breath.** Each foe in a 15-foot cone makes a DC 12 Dexterity save or \
             takes 2d6 {kind} damage."
        )
    };
    let words = format!(
        "It uses one of the following breath weapons.\n{}\n{}",
        breath("Cold"),
        breath("Acid")
    );
    let monster = json!({
        "name": "Fen Wyrm", "armor_class": [{ "value": 14 }], "hit_points": 30,
        "proficiencies": [{ "value": 4, "proficiency": { "name": "Saving Throw: DEX" } }],
        "actions": [{ "name": "Breaths", "desc": words, "usage": { "type": "recharge on roll", "min_value": 5 } }],
    });
    let wyrm = creatures(&monster.to_string()).remove(0);
    let limits: Vec<_> = wyrm
        .features
        .iter()
        .map(|it| (&*it.name, it.limits[0].per, &*it.limits[0].pool))
        .collect();
    assert_eq!(
        limits,
        [
            ("Cold Breath", Per::Recharge5, "Breaths"),
            ("Acid Breath", Per::Recharge5, "Breaths")
        ]
    );
    assert_eq!(
        (wyrm.stats.ac, wyrm.stats.saves[Ability::Dexterity]),
        (14, 4)
    );
}

#[test]
fn an_entry_without_the_usual_name_is_not_lost() {
    let top = "## Fen Imp\n**AC** 12\n**HP** 9\n";
    let imp = creatures(&format!(
        "{top}### Spellcasting\nIt casts with Wisdom (spell save DC 11).\n1/day: sleep\n\
         ### Actions\nMelee Weapon Attack: +3 to hit. Hit: 2 (1d4) piercing damage."
    ));
    assert_eq!(
        (imp[0].spells[0].name.as_str(), imp[0].attacks()[0].1.to_hit),
        ("Sleep", 3)
    );
}

#[test]
fn a_rider_that_is_not_understood_is_marked_and_the_damage_stays() {
    let attack = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) cold damage";
    for (rider, is_marked) in [
        (", and the target's shadow is torn loose.", true),
        (
            " and the hound swaps places with the target. It howls.",
            true,
        ),
        (". The target forgets its highest spell.", true),
        (". This attack scores a critical hit on a 19.", true),
        (", and the target is knocked prone.", false),
        (". The hound howls.", false),
    ] {
        let lunge = hound(&format!("Lunge. {attack}{rider}"))
            .features
            .pop()
            .unwrap();
        assert_eq!(is_left_out(&lunge), is_marked, "{rider}");
        assert_eq!(
            json!(lunge.attack().unwrap().hit[0]),
            damage("1d8+3", "cold")
        );
    }
}
