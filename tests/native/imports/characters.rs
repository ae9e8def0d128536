//! Players' sheets.

use augury::content::{roster, spellbook};
use augury::formats::describe;
use augury::model::{Ability::*, Creature, DamageType, Edition, Support, Who};
use serde_json::{Value, json};

use super::{creatures, import};

fn one(sheet: impl ToString) -> Creature {
    spellbook::prepare(creatures(&sheet.to_string()).remove(0), Edition::Of2014)
}

fn card(creature: &Creature, name: &str) -> String {
    let found = creature.features.iter().find(|it| it.name == name);
    describe::feature(found.unwrap_or_else(|| panic!("{name} is not in {:?}", creature.features)))
}

fn ignored(creature: &Creature) -> Vec<&str> {
    creature.ignored().map(|it| it.name.as_str()).collect()
}

/// Scores of 10, but for these.
fn foundry(scores: Value, items: Vec<Value>) -> Value {
    let score = |name: &str| {
        (
            name.to_string(),
            json!({ "value": scores.get(name).unwrap_or(&json!(10)) }),
        )
    };
    let abilities = Value::from_iter(["str", "dex", "con", "int", "wis", "cha"].map(score));
    let system = json!({ "abilities": abilities, "attributes": { "ac": { "calc": "default" } } });
    json!({ "name": "Yara", "type": "character", "system": system, "items": items })
}

fn class(name: &str, levels: u8, die: &str) -> Value {
    let system = json!({ "identifier": name.to_lowercase(), "levels": levels, "hd": { "denomination": die } });
    json!({ "name": name, "type": "class", "system": system })
}

fn item(kind: &str, name: &str, system: Value, changes: &[(&str, u8, &str)]) -> Value {
    let changes = Value::from_iter(
        changes
            .iter()
            .map(|it| json!({ "key": it.0, "mode": it.1, "value": it.2 })),
    );
    json!({ "name": name, "type": kind, "system": system, "effects": [{ "name": name, "transfer": true, "changes": changes }] })
}

fn weapon(name: &str, base: &str, kind: &str, damage: Value) -> Value {
    let activity = json!({ "type": "attack", "activation": { "type": "action" }, "attack": { "ability": "dex" } });
    let system = json!({
        "equipped": true, "type": { "value": kind, "baseItem": base }, "range": { "value": if kind.ends_with('R') { 150 } else { 5 } },
        "damage": { "base": damage }, "activities": { "x": activity },
    });
    item("weapon", name, system, &[])
}

#[test]
fn foundry_damage_that_grows_with_a_class_is_that_of_its_level() {
    let mut monk = class("Monk", 11, "d8");
    let scale = json!({ "1": { "faces": 6 }, "11": { "faces": 10 }, "17": { "faces": 12 } });
    monk["system"]["advancement"] =
        json!([{ "type": "ScaleValue", "configuration": { "identifier": "die", "scale": scale } }]);
    let damage = json!({ "types": ["bludgeoning"], "custom": { "enabled": true, "formula": "@scale.monk.die + @mod" } });
    let yara = one(foundry(
        json!({ "dex": 16 }),
        vec![monk, weapon("Unarmed Strike", "", "natural", damage)],
    ));
    assert!(card(&yara, "Unarmed Strike").contains("+7 to hit, 8 (1d10+3) bludgeoning"));
}

#[test]
fn a_foundry_multiclass_shares_its_slots_and_casts_each_spell_by_its_class() {
    let spell = |name| {
        item(
            "spell",
            name,
            json!({ "level": 1, "method": "spell", "prepared": 1 }),
            &[],
        )
    };
    let items = vec![
        class("Sorcerer", 4, "d6"),
        class("Druid", 3, "d8"),
        spell("Burning Hands"),
        spell("Entangle"),
    ];
    let yara = one(foundry(json!({ "cha": 18, "wis": 12 }), items));
    assert_eq!(yara.stats.casting.slots, [4, 3, 3, 1]);
    assert!(
        card(&yara, "Burning Hands").contains("DC 15") && card(&yara, "Entangle").contains("DC 12")
    );
    assert!(yara.features.iter().all(|it| it.name != "Fire Bolt"));
}

#[test]
fn foundry_items_and_effects_count_once() {
    let worn = || json!({ "equipped": true, "rarity": "rare" });
    let blast = json!({
        "type": "save", "activation": { "type": "action" }, "save": { "ability": ["con"], "dc": { "formula": "14" } },
        "damage": { "onSave": "half", "parts": [{ "number": 4, "denomination": 8, "types": ["cold"] }] },
    });
    let items = vec![
        class("Ranger", 4, "d10"),
        weapon(
            "Yew Bow",
            "longbow",
            "martialR",
            json!({ "number": 1, "denomination": 8, "types": ["piercing"] }),
        ),
        item(
            "feat",
            "Archery",
            json!({}),
            &[("system.bonuses.rwak.attack", 2, "2")],
        ),
        item("feat", "Alert", json!({}), &[]),
        item("feat", "Sharpshooter", json!({}), &[]),
        item(
            "equipment",
            "Ox Torc",
            worn(),
            &[("system.abilities.con.value", 4, "18")],
        ),
        item(
            "equipment",
            "Seal Coat",
            worn(),
            &[("system.traits.dr.value", 2, "cold")],
        ),
        item(
            "equipment",
            "Cloak of Protection",
            worn(),
            &[("system.attributes.ac.bonus", 2, "1")],
        ),
        item(
            "equipment",
            "Rime Horn",
            json!({ "rarity": "rare", "uses": { "max": "2" }, "activities": { "x": blast } }),
            &[],
        ),
        item("equipment", "Odd Compass", worn(), &[]),
        item(
            "consumable",
            "Potion of Healing (Greater)",
            json!({ "quantity": 2 }),
            &[],
        ),
    ];
    let yara = one(foundry(json!({ "dex": 16 }), items));
    let stats = &yara.stats;
    assert_eq!(
        (stats.hp, stats.ac, stats.initiative),
        (10 + 3 * 6 + 4 * 4, 14, 3 + 5)
    );
    assert_eq!(stats.defences.resists, [DamageType::Cold]);
    assert!(
        card(&yara, "Yew Bow").contains("+7 to hit")
            && card(&yara, "Sharpshooter").contains("+10 damage")
    );
    assert!(card(&yara, "Rime Horn").contains("DC 14 Con save or 18 (4d8) cold"));
    for counted in ["Archery", "Cloak of Protection"] {
        assert!(
            yara.features
                .iter()
                .any(|it| it.name == counted && matches!(it.support, Support::Counted(_)))
        );
    }
    assert!(
        yara.features
            .iter()
            .any(|it| it.name == "Potion of Greater Healing" && it.limits[0].uses == 2)
    );
    assert_eq!(ignored(&yara), ["Odd Compass"]);
}

#[test]
fn a_class_that_augury_lacks_keeps_its_level_and_is_named() {
    let found = import(
        &foundry(
            json!({}),
            vec![class("Rogue", 2, "d8"), class("Witch", 3, "d6")],
        )
        .to_string(),
    )
    .unwrap()
    .found;
    let yara = roster::creature(&found[0].group, Edition::Of2014).unwrap();
    assert_eq!((yara.level, yara.stats.hp), (Some(5), 8 + 5 + 3 * 4));
    assert!(found[0].notes.iter().any(|it| it.contains("Witch")));
}

#[test]
fn dnd_beyond_numbers_follow_from_scores_modifiers_and_what_is_worn() {
    let modifier = |kind, of, value: u8, item: u8| json!({ "type": kind, "subType": of, "value": value, "componentId": item });
    let owned = |id: u8, name, attuned: bool| {
        let granted = json!([{ "type": "bonus", "subType": "armor-class" }]);
        json!({ "equipped": true, "isAttuned": attuned, "definition": {
            "id": id, "name": name, "magic": true, "canEquip": true, "canAttune": true, "grantedModifiers": granted } })
    };
    let armour = |name, kind: u8, ac: u8| json!({ "equipped": true, "definition": { "name": name, "filterType": "Armor", "armorTypeId": kind, "armorClass": ac } });
    let axe = json!({ "equipped": true, "definition": {
        "name": "Battleaxe, +1", "type": "Battleaxe", "filterType": "Weapon", "magic": true, "grantedModifiers": [{ "subType": "magic", "value": 1 }] } });
    let stats = Value::from_iter(
        (1..)
            .zip([15, 16, 13, 8, 15, 10])
            .map(|(id, value): (u8, u8)| json!({ "id": id, "value": value })),
    );
    let spell = |name, prepared| json!({ "prepared": prepared, "definition": { "name": name, "level": 1 } });
    let sheet = json!({ "data": {
        "name": "Hesk", "baseHitPoints": 33, "stats": stats, "race": { "fullName": "Hill Dwarf" },
        "classes": [{ "level": 6, "definition": { "name": "Cleric" }, "subclassDefinition": { "name": "Tempest Domain" } }],
        "feats": [{ "definition": { "name": "War Caster" } }],
        "inventory": [armour("Scale Mail", 2, 14), armour("Shield", 4, 2), axe, owned(7, "Ring of Protection", true), owned(8, "Cloak of Protection", false)],
        "classSpells": [{ "spells": [spell("Bless", true), spell("Bane", false)] }],
        "modifiers": {
            "race": [modifier("bonus", "constitution-score", 2, 0), modifier("bonus", "wisdom-score", 1, 0), modifier("bonus", "hit-points-per-level", 1, 0)],
            "item": [modifier("bonus", "armor-class", 1, 7), modifier("bonus", "saving-throws", 1, 7), modifier("bonus", "armor-class", 1, 8)],
        },
    }});
    let hesk = one(&sheet);
    let stats = &hesk.stats;
    assert_eq!(
        (hesk.level, stats.hp, stats.ac),
        (Some(6), 33 + 6 * (2 + 1), 14 + 2 + 2 + 1)
    );
    assert_eq!(
        (stats.saves[Wisdom], stats.casting.save_dc),
        (3 + 3 + 1, 14)
    );
    assert!(
        card(&hesk, "Battleaxe, +1").contains("+6 to hit, 7 (1d8+3)")
            && card(&hesk, "Wrath of the Storm").contains("DC 14")
    );
    assert!(
        card(&hesk, "War Caster").contains("concentration") && card(&hesk, "Bless").contains("1d4")
    );
    assert!(
        hesk.features
            .iter()
            .all(|it| it.name != "Bane" && !it.modifiers.contains(&augury::model::Modifier::Ac(1)))
    );
    assert_eq!(
        import(&sheet["data"].to_string()).unwrap().format,
        "D&D Beyond"
    );
}

#[test]
fn fight_club_xml_gives_characters_and_monsters() {
    let isk = one("\u{feff}<?xml version='1.0'?>\r\n<pc version='5'><character><name>Isk &amp; Co</name>
        <abilities>15,12,14,8,10,13,</abilities><hpMax>40</hpMax>
        <race><name>Half-Orc</name><mod><category>1</category><value>2</value></mod></race>
        <class><name>Paladin</name><level>4</level><feat><name>Sacred Oath: Oath of Vengeance</name></feat>
        <feat><name>Fighting Style: Defense</name></feat><spell><name>Bless</name><level>1</level></spell></class>
        <item><name>Chain Mail +1</name></item><item><name>Maul</name></item></character></pc>");
    assert_eq!(
        (
            isk.name.as_str(),
            isk.stats.hp,
            isk.stats.ac,
            isk.stats.scores[Strength]
        ),
        ("Isk & Co", 40, 18, 17)
    );
    assert!(
        card(&isk, "Maul").contains("+5 to hit, 10 (2d6+3)")
            && !card(&isk, "Vow of Enmity").is_empty()
    );
    let newt = one("<compendium><monster><name>Cave Newt</name><size>S</size><type>beast</type><ac>12 (hide)</ac>
        <hp>9 (2d6+2)</hp><dex>14</dex><save>Dex +4, Con +3</save><immune>acid</immune><cr>1/4</cr><action><name>Snap</name>
        <text>Melee Weapon Attack: +4 to hit, reach 5 ft.</text><text>Hit: 4 (1d4 + 2) piercing damage.</text></action></monster></compendium>");
    assert_eq!(
        (newt.stats.ac, newt.stats.hp, newt.stats.saves[Constitution]),
        (12, 9, 3)
    );
    assert!(
        card(&newt, "Snap").contains("+4 to hit, 4 (1d4+2) piercing")
            && newt.stats.defences.immune_to == [DamageType::Acid]
    );
    assert!(import("<compendium><monster>").unwrap_err().contains("XML"));
}

#[test]
fn a_spreadsheet_names_multiclasses_and_subclasses() {
    let found = import("Name;Class;Level;Race\nAda;Rogue 3 / Cleric 2;5;\nBo;arcane trickster;5;Gnome\nCy;Lantern Monk;5;\nDi;Bard 1/Monk 1;5;").unwrap();
    let build = |place: usize| match &found.found[place].group.who {
        Who::Character(build) => build.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!((build(0).level, build(0).multiclass[0].level), (3, 2));
    assert_eq!(
        (build(1).subclass, build(1).species),
        ("Arcane Trickster".into(), "Gnome".into())
    );
    assert!(
        found.found[2].notes[0].contains("“Lantern”")
            && found.faults[0].to_string().contains("come to 2, not 5")
    );
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (text, name) in [
        ("%PDF-1.7\n1 0 obj", "a PDF"),
        (r#"{"name": "Ada", "attribs": [{"name": "hp"}]}"#, "Roll20"),
    ] {
        assert!(import(text).unwrap_err().contains(name), "{name}");
    }
    assert!(augury::documents::check_opening(9, "%PDF-1.4").is_err());
}
