//! One creature, written out in every format, must come back as the same creature.

use augury::content::{bestiary, roster};
use augury::formats::homebrewery;
use augury::formats::import::{Import, Imported};
use augury::model::{
    Ability, Condition, Creature, DamageType::*, Edition, Effect, Ending, Feature, Lasts, Per, Size, Support, Takes,
};
use augury::stats::Work;
use serde_json::{Value, json};

const STALKERS: [&str; 12] = [
    "pdf.txt",
    "web-2024.txt",
    "gm-binder.md",
    "homebrewery.md",
    "5etools.json",
    "tetra-cube.monster",
    "improved-initiative.json",
    "obsidian.md",
    "open5e-v1.json",
    "open5e-v2.json",
    "foundry-1.json",
    "foundry-4.json",
];

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/imports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn import(text: &str) -> Result<Imported, String> {
    Import { text: text.into(), edition: Edition::Of2014 }.finish().map_err(|problem| problem.to_string())
}

fn creatures(text: &str) -> Vec<Creature> {
    let imported = import(text).unwrap();
    assert_eq!(imported.faults, []);
    imported.found.iter().map(|it| roster::creature(&it.group, Edition::Of2014).unwrap()).collect()
}

fn check_stalker(text: &str, source: &str) {
    let [it] = &creatures(text)[..] else { panic!("{source} does not hold one creature") };
    let (stats, defences) = (&it.stats, &it.stats.defences);
    assert_eq!((it.name.as_str(), it.cr.unwrap().number(), stats.size), ("Névé Stalker", 4.0, Size::Large), "{source}");
    assert_eq!((stats.ac, stats.hp, stats.initiative, stats.speed, stats.fly), (15, 68, 2, 40, 60), "{source}");
    assert_eq!((stats.scores.0, stats.saves.0), ([18, 14, 16, 6, 12, 7], [4, 2, 5, -2, 1, -2]), "{source}");
    assert_eq!(
        (&defences.resists[..], &defences.resists_nonmagical[..]),
        (&[][..], &[Bludgeoning, Piercing, Slashing][..]),
        "{source}"
    );
    assert_eq!(
        (&defences.immune_to[..], &defences.condition_immunities[..]),
        (&[Cold][..], &[Condition::Prone][..]),
        "{source}"
    );
    let [odd, routine, claw, breath] = &it.features[..] else { panic!("{source}: {:#?}", it.features) };
    assert!(it.ignored().eq([odd]) && odd.wording.ends_with("stalker show last winter."), "{source}: {odd:?}");
    assert_eq!(json!(routine.effects), json!([{ "use": { "one_of": ["Claw"], "times": 2 } }]), "{source}");
    let hit =
        json!([{ "damage": { "dice": "2d6+4", "type": "slashing" } }, { "damage": { "dice": "1d6", "type": "cold" } }]);
    assert_eq!(
        (json!(claw.effects), claw.target.range),
        (json!([{ "attack": { "to_hit": 6, "hit": hit } }]), 10),
        "{source}"
    );
    let Effect::Save(save) = &breath.effects[0] else { panic!("{source}: {breath:?}") };
    assert_eq!((save.ability, save.dc, save.half), (Ability::Constitution, 13, true), "{source}");
    assert_eq!(json!(save.fail), json!([{ "damage": { "dice": "4d6", "type": "cold" } }]), "{source}");
    assert_eq!(
        (breath.limits[0].per, breath.takes, breath.target.area.as_ref().unwrap().feet),
        (Per::Recharge5, Takes::Action, 15),
        "{source}"
    );
}

#[test]
fn every_format_gives_the_same_creature_however_it_was_saved() {
    for name in STALKERS {
        let text = file(name);
        check_stalker(&text, name);
        check_stalker(&format!("\u{feff}\r\n{}", text.replace('\n', "\r\n")), &format!("{name} from Windows"));
        check_stalker(
            &text.replace(" ft", "\u{a0}ft").replace(" + ", "\u{a0}+\u{a0}"),
            &format!("{name} with hard spaces"),
        );
        let shouted = text
            .replace("Armor Class", "ARMOR CLASS")
            .replace("Hit Points", "hit points")
            .replace("# Actions", "# ACTIONS");
        check_stalker(&shouted.replace("damage", "DAMAGE"), &format!("{name} in another case"));
    }
}

#[test]
fn an_export_reads_back_the_same_with_or_without_the_dms_wording() {
    let mut stalker = creatures(&file("pdf.txt")).remove(0);
    check_stalker(&homebrewery::write(&stalker), "the export");
    stalker.features[1..].iter_mut().for_each(|feature| feature.wording.clear());
    check_stalker(&homebrewery::write(&stalker), "the export in stock sentences");
}

#[test]
fn an_export_has_the_edited_numbers_and_no_markup_of_the_dms() {
    let mut stalker = creatures(&file("pdf.txt")).remove(0);
    stalker.name = "<b>{{Boss}}</b>".into();
    let Effect::Attack(claw) = &mut stalker.features[2].effects[0] else { panic!("not an attack") };
    claw.to_hit = 9;
    let written = homebrewery::write(&stalker);
    assert!(!written.contains("<b>") && !written.contains("{{Boss"));
    let again = creatures(&written).remove(0);
    assert_eq!((again.name.as_str(), again.attacks()[0].1.to_hit), ("<b>{{Boss}}</b>", 9));
}

#[test]
fn a_foundry_characters_numbers_are_worked_out() {
    let maud = creatures(&file("foundry-character.json")).remove(0);
    // Plate and one ring; 10 + 6 + 9 + 6 + 6, and 3 a level; Strength, proficiency and the weapon's +1.
    assert_eq!((maud.level, maud.stats.ac, maud.stats.hp, maud.stats.saves[Ability::Strength]), (Some(5), 19, 52, 7));
    assert_eq!((maud.attacks()[0].1.to_hit, maud.attacks()[0].1.mean_damage()), (8, 12.0));
    let names: Vec<&str> = maud.features.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Extra Attack", "Tavern Lore", "Maul +1"]);
    assert_eq!(maud.ignored().count(), 1);
}

#[test]
fn a_party_reads_the_same_from_any_spreadsheet() {
    let party = creatures(&file("party.csv"));
    assert_eq!((party[0].level, party[0].stats.ac, party[0].stats.hp), (Some(5), 19, 52));
    assert_eq!(
        (party[0].attacks().len(), party[0].attacks()[0].1.to_hit, party[0].attacks()[0].1.mean_damage()),
        (1, 8, 12.0)
    );
    assert!(party[1].spells.iter().any(|spell| spell.name == "Fireball"));
    let other = "\u{feff}Thursday table;;\r\n\r\nCHARACTER;class;LVL;Armor Class;Max HP;Attack bonus;damage\r\nMaud;FIGHTER;5;19;52;8;2D6 + 5 Bludgeoning\r\n;;\r\nTam;wizard;5\r\n";
    assert_eq!(import(other).unwrap().found.len(), 2);
    assert_eq!(creatures(other)[1], party[1]);
    assert_eq!(creatures(other)[0].attacks()[0].1, party[0].attacks()[0].1);
}

#[test]
fn a_kobold_fight_club_row_is_a_placeholder_with_its_own_numbers() {
    let hound = creatures(&file("kobold.csv")).remove(0);
    assert_eq!((hound.cr.unwrap().number(), hound.stats.ac, hound.stats.hp, hound.stats.initiative), (0.5, 13, 19, 2));
    assert!(import(&file("kobold.csv")).unwrap().found[0].has_stand_in_attacks);
}

#[test]
fn a_creature_can_be_based_on_another() {
    let chief = creatures("```statblock\nmonster: Goblin\nname: Chief\nhp: 20\n```").remove(0);
    assert_eq!(
        (chief.name.as_str(), chief.stats.hp, chief.stats.ac, chief.attacks()[0].1.to_hit),
        ("Chief", 20, 15, 4)
    );
    let mut brew: Value = serde_json::from_str(&file("5etools.json")).unwrap();
    let changes = json!({ "action": { "mode": "removeArr", "names": "Multiattack" } });
    let copy = json!({ "name": "Cub", "hp": { "average": 9 }, "_copy": { "name": "Névé Stalker", "_mod": changes } });
    brew["monster"].as_array_mut().unwrap().push(copy);
    let cub = creatures(&brew.to_string()).remove(1);
    assert_eq!((cub.stats.hp, cub.stats.ac, cub.features.len()), (9, 15, 3));
}

#[test]
fn one_bad_creature_does_not_sink_the_rest() {
    let mut brew: Value = serde_json::from_str(&file("5etools.json")).unwrap();
    let orphan = json!({ "name": "Orphan", "_copy": { "name": "Yeti" } });
    let titan = json!({ "name": "Titan", "source": "Pass", "ac": [20], "hp": { "average": 100_001 } });
    brew["monster"].as_array_mut().unwrap().splice(..0, [orphan, titan, json!(7)]);
    let imported = import(&brew.to_string()).unwrap();
    let faults: Vec<String> = imported.faults.iter().map(ToString::to_string).collect();
    assert!(
        faults[0].starts_with("Orphan") && faults[0].contains("Yeti") && faults[1].contains("100,000"),
        "{faults:?}"
    );
    assert_eq!((imported.found.len(), faults.len()), (1, 3));
    let rows = import("name,class,level\nMaud,Fighter,5\nZed,Artificer,5\nOld,Bard,21").unwrap();
    assert_eq!(rows.found.len(), 1);
    assert!(
        rows.faults[0].to_string().contains("Line 3: “Artificer”") && rows.faults[1].to_string().contains("1 to 20")
    );
}

#[test]
fn a_large_file_is_read_in_batches_and_in_order() {
    let rows: String = (0..6_000).map(|number| format!("Beast number {number} of the pass,1/4\n")).collect();
    let work = Import { text: format!("name,cr\n{rows}"), edition: Edition::Of2014 };
    let found = work.finish().unwrap().found;
    assert!(work.batches() > 1 && found.len() == 6_000);
    assert_eq!(roster::creature(&found[5_999].group, work.edition).unwrap().name, "Beast number 5999 of the pass");
}

#[test]
fn finding_nothing_is_a_refusal_that_names_its_cause() {
    let cases = [
        (String::new(), "No creature"),
        ("Dear diary, my armor class is low.".into(), "No creature"),
        (r#"{"monster": []}"#.into(), "No creature"),
        (r#"{"spell": [{"name": "Thaw"}]}"#.into(), "No creature"),
        (file("5etools.json")[..300].into(), "cannot be read"),
        ("{“name”: “Yeti”}".into(), "curly quotes"),
        ("[".repeat(65), "64 levels"),
        (" ".repeat(20_000_001), "20 MB"),
        ("name,type,shortname,link\nThe Pass,Custom,TP,".into(), "list of sources"),
        ("name,class\nMaud,Fighter".into(), "lack level"),
    ];
    for (text, cause) in cases {
        let refusal = import(&text).unwrap_err();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    let nested = import(&format!("```statblock\nname: Deep\nhp: {}\n```", "[".repeat(70))).unwrap();
    assert!(nested.faults[0].to_string().contains("64 levels"));
}

/// A creature with a bite and claws, and these actions besides.
fn hound(actions: &str) -> Creature {
    let attack = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage.";
    creatures(&format!("Mire Hound\nAC 13\nHP 22\nCR 1\nActions\nBite. {attack}\nClaw. {attack}\n{actions}")).remove(0)
}

fn damage(dice: &str, kind: &str) -> Value {
    json!({ "damage": { "dice": dice, "type": kind } })
}

fn is_left_out(feature: &Feature) -> bool {
    matches!(feature.support, Support::Ignored(_))
}

#[test]
fn an_attack_reads_the_same_however_it_is_worded() {
    for words in [
        "Tail: Melee Weapon Attack: 4 to hit, reach 5 ft., one target. Hit 2d4+2 (7) slashing.",
        "Tail. +4 to hit, reach 5ft. Hit: (2d4+2) magical slashing damage",
        "Tail. Melee: +4 to hit. Hit: 7 (2d4 + 2) slashing damage, or 9 (2d6 + 2) slashing damage when in two hands.",
        "Tail. Melee Attack: +4 to hit. Hit: 7 (2d4 + 2) slashing damage or 7 (2d4 + 2) fire damage (its choice).",
    ] {
        let tail = hound(words).features.remove(2);
        let attack = json!([{ "attack": { "to_hit": 4, "hit": [damage("2d4+2", "slashing")] } }]);
        assert_eq!((tail.name.as_str(), json!(tail.effects), is_left_out(&tail)), ("Tail", attack, false), "{words}");
    }
}

#[test]
fn a_save_reads_the_same_however_it_is_worded() {
    for words in [
        "Bog gas. (Recharge 6) Gas fills a 15 ft. cone. Each makes a Con save (DC 12), taking 4d6 poison \
         damage, or half on a success.",
        "Bog gas (Recharge 6): Each foe in a 15-foot sphere makes a DC12 Con. save, taking 4d6 poison damage on a failure \
         or 2d6 poison damage on a success.",
    ] {
        let gas = hound(words).features.remove(2);
        let [Effect::Save(save)] = &gas.effects[..] else { panic!("{gas:?}") };
        assert_eq!((save.ability, save.dc, save.half), (Ability::Constitution, 12, true), "{words}");
        assert_eq!(json!(save.fail), json!([damage("4d6", "poison")]), "{words}");
        assert_eq!((gas.target.area.unwrap().feet, gas.limits[0].per.recharges_on()), (15, Some(6)), "{words}");
    }
}

#[test]
fn whom_a_save_falls_on_is_read() {
    let target = |words: &str| {
        hound(&format!("Hex. {words} must succeed on a DC 12 Wisdom saving throw or be stunned."))
            .features
            .remove(2)
            .target
    };
    assert_eq!(target("It picks up to three creatures within 30 feet. Each").count, 3);
    assert_eq!(target("Creatures of its choice within 30 feet").area.unwrap().feet, 30);
    assert_eq!(target("A 10-foot-radius pool opens up to 90 feet away. Each creature in it").range, 90);
    let thrown = target("It hurls a pod up to 60 feet, to burst in a 10-foot radius. Each creature there");
    assert_eq!((thrown.range, thrown.area.unwrap().feet), (60, 10));
    assert_eq!(json!(hound("Zap. 3 (1d6) fire damage.").features[2].effects), json!([damage("1d6", "fire")]));
}

#[test]
fn a_multiattack_counts_attacks_and_nothing_else() {
    let routines = |words: &str| {
        let features = hound(&format!("Multi-attack: The hound {words}")).features.split_off(2);
        let step = |effect: &Effect| match effect {
            Effect::Use(step) => Some(format!("{} {}", step.times, step.one_of.join("/"))),
            _ => None,
        };
        let routine = |it: &Feature| it.effects.iter().filter_map(step).collect::<Vec<_>>().join(", ");
        (features.iter().map(routine).collect::<Vec<_>>().join(" or "), is_left_out(&features[0]))
    };
    for (words, steps, is_partial) in [
        ("attacks twice with its bite.", "2 Bite", false),
        ("attacks three times: once with its bite and twice with its claws.", "1 Bite, 2 Claw", false),
        ("makes two Bite attacks, two Claw attacks, or one of each.", "2 Bite or 2 Claw", false),
        ("makes two Bite attacks. If it is hurt, it can replace one with a Claw.", "1 Bite, 1 Bite/Claw", false),
        ("makes two Claw attacks. If it hits with both attacks, the prey makes a DC 14 save.", "2 Claw", true),
        ("makes two Claw attacks. It may hop 10 feet between attacks.", "2 Claw", false),
        ("makes two Claw attacks, one of which can be replaced by Bite.", "1 Claw, 1 Claw/Bite", false),
        ("makes two Claw attacks. After one of the attacks, it can growl.", "2 Claw", false),
        ("takes two actions: it uses Bite and Claw.", "1 Bite, 1 Claw", false),
        ("makes three attacks: one with its bite and two with its talons.", "1 Bite", true),
    ] {
        assert_eq!(routines(words), (steps.into(), is_partial), "{words}");
    }
    assert_eq!(hound("Legendary Actions\nSnap. Grizzle makes one Bite attack.").ignored().count(), 0);
}

#[test]
fn what_has_a_condition_is_never_taken_as_certain() {
    let horn = |rest: &str| {
        let horn = hound(&format!("Horn. Melee Weapon Attack: +4 to hit. Hit: 2 (1d4) piercing damage{rest}"))
            .features
            .remove(2);
        (json!(horn.attack().unwrap().hit), is_left_out(&horn))
    };
    let (always, extra) = (damage("1d4", "piercing"), damage("2d6", "cold"));
    for (rest, test) in [
        (", plus 7 (2d6) cold damage if the target is stunned.", json!({ "target_has": ["stunned"] })),
        (". If the target is stunned, it takes 7 (2d6) cold damage.", json!({ "target_has": ["stunned"] })),
        (". If the hound moved at least 20 feet first, add 7 (2d6) cold damage.", json!({ "charged": 20 })),
    ] {
        assert_eq!(horn(rest), (json!([always, { "if": { "tests": [test], "then": [extra] } }]), false), "{rest}");
    }
    for rest in [
        " plus 7 (2d6) cold damage if it is snowing.",
        ". If the moon is full, the target takes 7 (2d6) cold damage.",
        ". On a critical hit, the target takes 7 (2d6) cold damage.",
        ", and the target must succeed on a DC 12 Wisdom saving throw or forget its name.",
        ", and the hound regains hit points equal to half the damage.",
        ". The hound takes 3 (1d6) fire damage.",
        ". Miss: 7 (2d6) cold damage.",
        ", and one of the following effects occurs.",
        ". Its other end has a Melee Weapon Attack: +4 to hit. Hit: 7 (2d6) cold damage.",
    ] {
        assert_eq!(horn(rest), (json!([always]), true), "{rest}");
    }
    for words in [
        "Howl. Each foe within 10 feet must make a Wisdom saving throw against its master's DC or take 2d6 cold damage.",
        "Moods. It picks one of the following. A foe makes a DC 12 Wisdom save or is stunned, or else takes 2d6 cold damage.",
    ] {
        let feature = hound(words).features.remove(2);
        assert!(is_left_out(&feature) && feature.effects.is_empty(), "{feature:?}");
    }
}

#[test]
fn an_effect_goes_with_the_words_that_it_belongs_to() {
    let hit = |rest: &str| {
        let horn = hound(&format!("Horn. Melee Weapon Attack: +4 to hit. Hit: 2 (1d4) piercing damage{rest}"));
        json!(horn.features[2].attack().unwrap().hit[1])
    };
    let kills = json!({ "if": { "tests": ["target_dying"], "then": ["kill"] } });
    assert_eq!(hit(". If this damage reduces its prey to 0 hit points, the hound kills it."), kills);
    assert_eq!(hit(", and the prey is pushed horizontally up to 10 feet."), json!({ "push": 10 }));
    let dazed = hit(", and it is stunned until the start of the creature's next turn. It can repeat this save.");
    let Effect::Status(dazed) = serde_json::from_value(dazed).unwrap() else { panic!("not a status") };
    assert_eq!((dazed.lasts, &dazed.ends_on[..]), (Lasts::TargetsTurnStart, &[Ending::SaveEachTurn][..]));
    let aura = hound(
        "Traits\nRime. At the start of each of its turns, each foe within 5 feet takes 3 (1d6) cold damage. \
         A creature that hits it takes 3 (1d6) cold damage.",
    );
    assert_eq!(json!(aura.features[2].effects), json!([damage("1d6", "cold")]));
    let lunge = hound("Lunge. It makes one Bite attack. If it hits, the prey makes a DC 12 Wisdom save or is stunned.");
    assert!(matches!(lunge.features[2].effects[..], [Effect::Use(_)]) && is_left_out(&lunge.features[2]));
}

#[test]
fn a_header_reads_the_same_however_it_is_laid_out() {
    let bite = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage.";
    let table = "|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|16 (+3)|8 (-1)|12 (+1)|3 (-4)|12 (+1)|6 (-2)|";
    let fields = format!(
        "*Medium beast*\n- **Armor Class** 13\n- **Hit Points** 22\n- **Habits** digs\n{table}\n\
         - **Saving Throws** Str +5\n- **Damage Immunities** poison\n- **Challenge** 1\n"
    );
    for text in [
        format!(
            "Mire Hound\nLegacy\nMedium beast\nArmor Class\n13\nHit Points\n4d8 + 4\nSTR DEX CON INT WIS CHA\n\
             16 +3 8 -1 12 +1 3 -4 12 +1 6 -2\nSaves: Str: +5\nDamage Immunity: poison\nCR\n1\nBite. {bite}"
        ),
        format!("**Mire Hound**\n{fields}\n**Actions**\n- **Bite:** {bite}"),
        format!(
            "# Mire Hound\n## Stats\n{fields}\n### Tactics\nIt lurks.\n### Actions (one a turn)\n#### Bite\n{bite}"
        ),
        format!(
            "## Statblock\n```ad-statblock\ntitle: Mire Hound\n{fields}\n## Actions\n***Bite.*** {}\n```",
            bite.replace("+5", "`dice:1d20+5|noform|text(+5)`")
        ),
        format!(
            "{{{{monster,frame\n## Mire Hound {{{{bonus rare}}}}\n*Medium Beast*\n**AC** :: 13\n**HP** :: 22\n\
             **Habits** :: digs\n**Initiative** :: --1 (9)\n|Str|16|+3|+5|Dex|8|--1|--1|Con|12|+1|+1|\n\
             |Int|3|--4|--4|Wis|12|+1|+1|Cha|6|--2|--2|\n**Immunities** :: Poison\n**CR** :: 1\n### Actions\n\
             ***Bite.***\n**{}\n}}}}",
            bite.replacen(':', ":**", 1)
        ),
    ] {
        let it = creatures(&text).remove(0);
        let stats = &it.stats;
        assert_eq!((it.name.as_str(), stats.ac, stats.hp, stats.initiative), ("Mire Hound", 13, 22, -1), "{text}");
        assert_eq!((stats.scores.0, stats.saves.0), ([16, 8, 12, 3, 12, 6], [5, -1, 1, -4, 1, -2]), "{text}");
        assert_eq!((it.cr.unwrap().number(), &stats.defences.immune_to[..]), (1.0, &[Poison][..]), "{text}");
        assert_eq!((it.attacks()[0].0.name.as_str(), it.attacks()[0].1.to_hit), ("Bite", 5), "{text}");
    }
    assert_eq!(creatures("```statblock\nname: Pup\nac: 11\nhp: 4d8 + 4\n```")[0].stats.hp, 22);
}

#[test]
fn breaths_in_one_entry_share_its_recharge() {
    let breath = |kind: &str| {
        format!(
            "**{kind} Breath.** Each foe in a 15-foot cone makes a DC 12 Dexterity save or takes 2d6 {kind} damage."
        )
    };
    let words = format!("It uses one of the following breath weapons.\n{}\n{}", breath("Cold"), breath("Acid"));
    let monster = json!({
        "name": "Fen Wyrm", "armor_class": [{ "value": 14 }], "hit_points": 30,
        "proficiencies": [{ "value": 4, "proficiency": { "name": "Saving Throw: DEX" } }],
        "actions": [{ "name": "Breaths", "desc": words, "usage": { "type": "recharge on roll", "min_value": 5 } }],
    });
    let wyrm = creatures(&monster.to_string()).remove(0);
    let limits: Vec<_> = wyrm.features.iter().map(|it| (&*it.name, it.limits[0].per, &*it.limits[0].pool)).collect();
    assert_eq!(limits, [("Cold Breath", Per::Recharge5, "Breaths"), ("Acid Breath", Per::Recharge5, "Breaths")]);
    assert_eq!((wyrm.stats.ac, wyrm.stats.saves[Ability::Dexterity]), (14, 4));
}

#[test]
fn a_5etools_note_before_the_types_qualifies_them() {
    let resist = json!([{ "preNote": "nonmagical", "resist": ["slashing"] }]);
    let it = creatures(
        &json!({ "name": "Wisp", "source": "Fen", "ac": [12], "hp": { "average": 9 }, "resist": resist }).to_string(),
    );
    assert_eq!(it[0].stats.defences.resists_nonmagical, [Slashing]);
}

#[test]
fn a_foundry_natural_weapon_takes_the_better_ability_and_keeps_its_rider() {
    let activity = json!({ "type": "attack", "activation": { "type": "action" }, "range": { "value": "10" } });
    let tongue = json!({
        "type": { "value": "natural" }, "activities": { "a": activity },
        "description": { "value": "The target must succeed on a DC 11 Strength saving throw or be knocked prone." },
        "damage": { "base": { "custom": { "enabled": true, "formula": "2d4r<2" }, "types": ["acid"] } },
    });
    let system = json!({
        "abilities": { "str": { "value": 6 }, "dex": { "value": 16 } }, "details": { "cr": 1 },
        "attributes": { "hp": { "max": 9 }, "ac": { "calc": "flat", "flat": 13 } },
    });
    let items = json!([{ "name": "Tongue", "type": "weapon", "system": tongue }]);
    let toad = creatures(&json!({ "name": "Toad", "type": "npc", "system": system, "items": items }).to_string());
    let (tongue, attack) = (&toad[0].features[0], toad[0].features[0].attack().unwrap());
    // Dexterity's +3, and +2 for proficiency.
    assert_eq!((attack.to_hit, tongue.target.range, json!(attack.hit[0])), (5, 10, damage("2d4+3", "acid")));
    assert!(matches!(&attack.hit[1], Effect::Save(save) if save.dc == 11));
}

#[test]
fn every_srd_monsters_export_reads_back_with_its_numbers_and_attacks() {
    let numbers = |it: &Creature| {
        let attack = |it: &Feature| Some((it.base_name().to_string(), it.attack()?.to_hit));
        let mut attacks: Vec<_> = it.features.iter().filter_map(attack).collect();
        attacks.sort();
        (it.stats.ac, it.stats.hp, attacks)
    };
    for edition in [Edition::Of2014, Edition::Of2024] {
        for monster in bestiary::all(edition).iter() {
            let written = homebrewery::write(monster);
            assert_eq!(numbers(&creatures(&written)[0]), numbers(monster), "{written}");
        }
    }
}

#[test]
fn an_entry_without_the_usual_name_is_not_lost() {
    let top = "## Fen Imp\n**AC** 12\n**HP** 9\n";
    let imp = creatures(&format!(
        "{top}### Spellcasting\nIt casts with Wisdom (spell save DC 11).\n1/day: sleep\n\
         ### Actions\nMelee Weapon Attack: +3 to hit. Hit: 2 (1d4) piercing damage."
    ));
    assert_eq!((imp[0].spells[0].name.as_str(), imp[0].attacks()[0].1.to_hit), ("Sleep", 3));
}
