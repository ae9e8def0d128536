//! One creature, written out in every format, must come back as the same creature.

use augury::content::{bestiary, roster};
use augury::formats::homebrewery;
use augury::formats::import::Import;
use augury::model::{
    Ability, Condition, Creature, DamageType::*, Edition, Effect, Feature, Per, Size, Takes,
};
use augury::stats::Work;
use serde_json::{Value, json};

use super::{creatures, damage, import};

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
    std::fs::read_to_string(format!(
        "{}/tests/fixtures/imports/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn check_stalker(text: &str, source: &str) {
    let [it] = &creatures(text)[..] else {
        panic!("{source} does not hold one creature")
    };
    let (stats, defences) = (&it.stats, &it.stats.defences);
    assert_eq!(
        (it.name.as_str(), it.cr.unwrap().number(), stats.size),
        ("Névé Stalker", 4.0, Size::Large),
        "{source}"
    );
    assert_eq!(
        (stats.ac, stats.hp, stats.initiative, stats.speed, stats.fly),
        (15, 68, 2, 40, 60),
        "{source}"
    );
    assert_eq!(
        (stats.scores.0, stats.saves.0),
        ([18, 14, 16, 6, 12, 7], [4, 2, 5, -2, 1, -2]),
        "{source}"
    );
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
    let [odd, routine, claw, breath] = &it.features[..] else {
        panic!("{source}: {:#?}", it.features)
    };
    assert!(
        it.ignored().eq([odd]) && odd.wording.ends_with("stalker show last winter."),
        "{source}: {odd:?}"
    );
    assert_eq!(
        json!(routine.effects),
        json!([{ "use": { "one_of": ["Claw"], "times": 2 } }]),
        "{source}"
    );
    let hit = json!([{ "damage": { "dice": "2d6+4", "type": "slashing" } }, { "damage": { "dice": "1d6", "type": "cold" } }]);
    assert_eq!(
        (json!(claw.effects), claw.target.range),
        (json!([{ "attack": { "to_hit": 6, "hit": hit } }]), 10),
        "{source}"
    );
    let Effect::Save(save) = &breath.effects[0] else {
        panic!("{source}: {breath:?}")
    };
    assert_eq!(
        (save.ability, save.dc, save.half),
        (Ability::Constitution, 13, true),
        "{source}"
    );
    assert_eq!(
        json!(save.fail),
        json!([{ "damage": { "dice": "4d6", "type": "cold" } }]),
        "{source}"
    );
    assert_eq!(
        (
            breath.limits[0].per,
            breath.takes,
            breath.target.area.as_ref().unwrap().feet
        ),
        (Per::Recharge5, Takes::Action, 15),
        "{source}"
    );
}

#[test]
fn every_format_gives_the_same_creature_however_it_was_saved() {
    for name in STALKERS {
        let text = file(name);
        check_stalker(&text, name);
        check_stalker(
            &format!("\u{feff}\r\n{}", text.replace('\n', "\r\n")),
            &format!("{name} from Windows"),
        );
        check_stalker(
            &text
                .replace(" ft", "\u{a0}ft")
                .replace(" + ", "\u{a0}+\u{a0}"),
            &format!("{name} with hard spaces"),
        );
        let shouted = text
            .replace("Armor Class", "ARMOR CLASS")
            .replace("Hit Points", "hit points")
            .replace("# Actions", "# ACTIONS");
        check_stalker(
            &shouted.replace("damage", "DAMAGE"),
            &format!("{name} in another case"),
        );
    }
}

#[test]
fn an_export_reads_back_the_same_with_or_without_the_dms_wording() {
    let mut stalker = creatures(&file("pdf.txt")).remove(0);
    check_stalker(&homebrewery::write(&stalker), "the export");
    stalker.features[1..]
        .iter_mut()
        .for_each(|feature| feature.wording.clear());
    check_stalker(
        &homebrewery::write(&stalker),
        "the export in stock sentences",
    );
}

#[test]
fn an_export_has_the_edited_numbers_and_no_markup_of_the_dms() {
    let mut stalker = creatures(&file("pdf.txt")).remove(0);
    stalker.name = "<b>{{Boss}}</b>".into();
    let Effect::Attack(claw) = &mut stalker.features[2].effects[0] else {
        panic!("not an attack")
    };
    claw.to_hit = 9;
    let written = homebrewery::write(&stalker);
    assert!(!written.contains("<b>") && !written.contains("{{Boss"));
    let again = creatures(&written).remove(0);
    assert_eq!(
        (again.name.as_str(), again.attacks()[0].1.to_hit),
        ("<b>{{Boss}}</b>", 9)
    );
}

#[test]
fn an_exported_name_makes_no_picture_link_or_page() {
    let mut stalker = creatures(&file("pdf.txt")).remove(0);
    stalker.name = "![x](pic.png) [l](page) *it*\r\\page".into();
    let written = homebrewery::write(&stalker);
    for markup in ["![", "](", "*it*", "\r", "\\page"] {
        assert!(!written.contains(markup), "{markup}");
    }
}

#[test]
fn a_foundry_characters_numbers_are_worked_out() {
    let maud = creatures(&file("foundry-character.json")).remove(0);
    // Plate and one ring; 10 + 6 + 9 + 6 + 6, and 3 a level; Strength, proficiency and the weapon's
    // +1.
    assert_eq!(
        (
            maud.level,
            maud.stats.ac,
            maud.stats.hp,
            maud.stats.saves[Ability::Strength]
        ),
        (Some(5), 19, 52, 7)
    );
    assert_eq!(
        (
            maud.attacks()[0].1.to_hit,
            maud.attacks()[0].1.mean_damage()
        ),
        (8, 12.0)
    );
    let names: Vec<&str> = maud.features.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(
        names,
        [
            "Maul +1",
            "Second Wind",
            "Action Surge",
            "Extra Attack",
            "Tavern Lore"
        ]
    );
    assert_eq!(maud.ignored().count(), 1);
}

#[test]
fn a_party_reads_the_same_from_any_spreadsheet() {
    let party = creatures(&file("party.csv"));
    assert_eq!(
        (party[0].level, party[0].stats.ac, party[0].stats.hp),
        (Some(5), 19, 52)
    );
    assert_eq!(
        (
            party[0].attacks().len(),
            party[0].attacks()[0].1.to_hit,
            party[0].attacks()[0].1.mean_damage()
        ),
        (1, 8, 12.0)
    );
    assert!(party[1].spells.iter().any(|spell| spell.name == "Fireball"));
    let other = "\u{feff}Thursday table;;\r\n\r\nCHARACTER;class;LVL;Armor Class;Max \
     HP;Attack bonus;damage\r\nMaud;FIGHTER;5;19;52;8;2D6 + 5 \
     Bludgeoning\r\n;;\r\nTam;wizard;5\r\n";
    assert_eq!(import(other).unwrap().found.len(), 2);
    assert_eq!(creatures(other)[1], party[1]);
    assert_eq!(creatures(other)[0].attacks()[0].1, party[0].attacks()[0].1);
}

#[test]
fn a_kobold_fight_club_row_is_a_placeholder_with_its_own_numbers() {
    let hound = creatures(&file("kobold.csv")).remove(0);
    assert_eq!(
        (
            hound.cr.unwrap().number(),
            hound.stats.ac,
            hound.stats.hp,
            hound.stats.initiative
        ),
        (0.5, 13, 19, 2)
    );
    assert!(import(&file("kobold.csv")).unwrap().found[0].has_stand_in_attacks);
}

#[test]
fn a_creature_can_be_based_on_another() {
    let chief = creatures("```statblock\nmonster: Goblin\nname: Chief\nhp: 20\n```").remove(0);
    assert_eq!(
        (
            chief.name.as_str(),
            chief.stats.hp,
            chief.stats.ac,
            chief.attacks()[0].1.to_hit
        ),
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
fn a_long_chain_of_copies_is_followed_and_a_circle_is_named() {
    let mut brew: Value = serde_json::from_str(&file("5etools.json")).unwrap();
    let copy = |name: &str, of: &str| json!({ "name": name, "_copy": { "name": of } });
    let monsters = brew["monster"].as_array_mut().unwrap();
    monsters.push(copy("Copy 0", "Névé Stalker"));
    monsters.extend((1..=12).map(|n| copy(&format!("Copy {n}"), &format!("Copy {}", n - 1))));
    monsters.extend([copy("Hen", "Egg"), copy("Egg", "Hen")]);
    let imported = import(&brew.to_string()).unwrap();
    assert_eq!((imported.found.len(), imported.faults.len()), (14, 2));
    assert!(imported.faults[0].to_string().contains("in a circle"));
}

#[test]
fn one_bad_creature_does_not_sink_the_rest() {
    let mut brew: Value = serde_json::from_str(&file("5etools.json")).unwrap();
    let orphan = json!({ "name": "Orphan", "_copy": { "name": "Yeti" } });
    let titan =
        json!({ "name": "Titan", "source": "Pass", "ac": [20], "hp": { "average": 100_001 } });
    brew["monster"]
        .as_array_mut()
        .unwrap()
        .splice(..0, [orphan, titan, json!(7)]);
    let imported = import(&brew.to_string()).unwrap();
    let faults: Vec<String> = imported.faults.iter().map(ToString::to_string).collect();
    assert!(
        faults[0].starts_with("Orphan")
            && faults[0].contains("Yeti")
            && faults[1].contains("100,000"),
        "{faults:?}"
    );
    assert_eq!((imported.found.len(), faults.len()), (1, 3));
    let rows = import("name,class,level\nMaud,Fighter,5\nZed,Mystic,5\nOld,Bard,21").unwrap();
    assert_eq!(rows.found.len(), 1);
    assert!(
        rows.faults[0].to_string().contains("Line 3: “Mystic”")
            && rows.faults[1].to_string().contains("1 to 20")
    );
}

#[test]
fn a_large_file_is_read_in_batches_and_in_order() {
    let rows: String = (0..6_000)
        .map(|number| format!("Beast number {number} of the pass,1/4\n"))
        .collect();
    let work = Import::new(format!("name,cr\n{rows}"), Edition::Of2014);
    let found = work.finish().unwrap().found;
    let reading = work.next_stage(&work.run(0).unwrap()).unwrap();
    assert!(work.batches() == 1 && reading.batches() > 1 && found.len() == 6_000);
    assert_eq!(
        roster::creature(&found[5_999].group, Edition::Of2014)
            .unwrap()
            .name,
        "Beast number 5999 of the pass"
    );
}

#[test]
fn finding_nothing_is_a_refusal_that_names_its_cause() {
    let cases = [
        (String::new(), "No creature"),
        ("Dear diary, my armor class is low.".into(), "No creature"),
        (r#"{"monster": []}"#.into(), "No creature"),
        (r#"{"spell": [{"name": "Thaw"}]}"#.into(), "No creature"),
        (file("5etools.json")[..300].into(), "cut short"),
        ("{“name”: “Yeti”}".into(), "curly quotes"),
        ("[".repeat(65), "64 levels"),
        (" ".repeat(20_000_001), "20 MB"),
        (
            "name,type,shortname,link\nThe Pass,Custom,TP,".into(),
            "list of sources",
        ),
        ("name,class\nMaud,Fighter".into(), "lack level"),
    ];
    for (text, cause) in cases {
        let refusal = import(&text).unwrap_err();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    let nested = import(&format!(
        "```statblock\nname: Deep\nhp: {}\n```",
        "[".repeat(70)
    ))
    .unwrap();
    assert!(nested.faults[0].to_string().contains("64 levels"));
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
    let activity =
        json!({ "type": "attack", "activation": { "type": "action" }, "range": { "value": "10" } });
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
    let toad = creatures(
        &json!({ "name": "Toad", "type": "npc", "system": system, "items": items }).to_string(),
    );
    let (tongue, attack) = (&toad[0].features[0], toad[0].features[0].attack().unwrap());
    // Dexterity's +3, and +2 for proficiency.
    assert_eq!(
        (attack.to_hit, tongue.target.range, json!(attack.hit[0])),
        (5, 10, damage("2d4+3", "acid"))
    );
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
            assert_eq!(
                numbers(&creatures(&written)[0]),
                numbers(monster),
                "{written}"
            );
        }
    }
}
