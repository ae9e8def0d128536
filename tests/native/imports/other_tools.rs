//! The corners of each tool's own format.

use augury::formats::describe;
use augury::model::{Ability, Creature, DamageType::*, Environment, Modifier, Per, Quality, Takes};
use serde_json::{Value, json};

use super::{creatures, import};

const NIP: &str =
    "Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 3 (1d6) piercing damage.";

fn one(file: &Value) -> Creature {
    creatures(&file.to_string()).remove(0)
}

fn with(mut base: Value, more: Value) -> Value {
    (more.as_object().unwrap().iter()).for_each(|(key, value)| base[key] = value.clone());
    base
}

fn card(creature: &Creature, name: &str) -> String {
    describe::card(creature.features.iter().find(|it| it.name == name).unwrap())
}

fn names(creature: &Creature) -> Vec<&str> {
    creature
        .features
        .iter()
        .map(|it| it.name.as_str())
        .collect()
}

fn five_etools(more: Value) -> Value {
    with(
        json!({ "name": "Vole", "source": "X", "ac": [11], "hp": { "average": 9 }, "wis": 14, "cr": "1" }),
        more,
    )
}

#[test]
fn a_5etools_copy_of_an_srd_monster_is_that_monster_with_its_changes() {
    let changes = json!({ "action": [
        { "mode": "removeArr", "names": "Javelin" },
        { "mode": "appendArr", "items": { "name": "Nip", "entries": [NIP] } },
    ] });
    let ogre = one(&json!({ "monster": [
        { "name": "Pit Ogre", "source": "X", "ac": [15], "_copy": { "name": "Ogre", "_mod": changes } },
    ] }));
    assert_eq!(
        (ogre.stats.ac, ogre.stats.hp, ogre.cr.unwrap().number()),
        (15, 59, 2.0)
    );
    assert_eq!(names(&ogre), ["Greatclub", "Nip"]);
}

#[test]
fn the_fields_of_5etools_are_read_to_their_ends() {
    let vole = one(&five_etools(json!({
        "action": [{ "name": "Nip", "entries": [{
            "type": "attack", "attackType": "MW",
            "attackEntries": ["{@hit 3} to hit, reach 5 ft., one target."],
            "hitEntries": ["3 ({@damage 1d6}) piercing damage."],
        }] }],
        "spellcasting": [{ "name": "Gifts", "ability": "wis", "recharge": { "4": ["{@spell shatter}"] } }],
        "legendaryHeader": ["The vole can take 2 legendary actions."],
        "legendary": [{ "name": "Dart", "entries": ["The vole makes one Nip attack."] }],
        "resist": [{ "resist": ["cold", { "resist": ["piercing"], "note": "from nonmagical attacks" }] }],
        "environment": ["grassland", "urban"], "skill": { "stealth": "+4" }, "languages": ["Sylvan"],
    })));
    let (stats, profile) = (&vole.stats, &vole.profile);
    assert_eq!(
        card(&vole, "Nip"),
        "Reach 5 ft: +3 to hit, 3 (1d6) piercing."
    );
    assert_eq!(
        (&*vole.spells[0].name, vole.spells[0].limits[0].per),
        ("Shatter", Per::Recharge4)
    );
    assert_eq!(
        (stats.casting.save_dc, stats.legendary_actions),
        (8 + 2 + 2, 2)
    );
    assert_eq!(
        (
            &stats.defences.resists[..],
            &stats.defences.resists_nonmagical[..]
        ),
        (&[Cold][..], &[Piercing][..])
    );
    assert_eq!(
        profile.environments,
        [Environment::Grassland, Environment::Town]
    );
    assert_eq!(
        (&*profile.skills, &*profile.languages),
        ("Stealth +4", "Sylvan")
    );
}

#[test]
fn a_5etools_lair_is_found_in_its_legendary_group() {
    let quake = "Each creature within 30 feet must succeed on a {@dc 12} Dexterity saving throw or fall {@condition prone}.";
    let vole = one(&json!({
        "monster": [five_etools(json!({ "legendaryGroup": { "name": "Warren" } }))],
        "legendaryGroup": [{ "name": "Warren", "lairActions": ["It has these:", { "type": "list", "items": [quake] }] }],
    }));
    assert_eq!(vole.features[0].takes, Takes::Lair);
    assert!(
        card(&vole, "Lair Action 1").ends_with("Creatures within 30 ft: DC 12 Dex save or prone.")
    );
}

#[test]
fn json_may_come_in_a_code_fence() {
    let fenced = format!("```json\n{}\n```\n", five_etools(json!({})));
    assert_eq!(creatures(&fenced)[0].stats.hp, 9);
}

#[test]
fn a_fantasy_statblock_extends_another_and_takes_from_it() {
    let note = format!(
        "```statblock\nname: Pit Ogre\nextends: Ogre\nac: 15\nactions+:\n  - name: Nip\n    desc: \"{NIP}\"\n```\n\
         ```statblock\nname: Old Ogre\nextends: [Pit Ogre]\nhp: 30\nactions-:\n  - name: Javelin\n```"
    );
    let old = creatures(&note).remove(1);
    assert_eq!((old.stats.ac, old.stats.hp), (15, 30));
    assert_eq!(names(&old), ["Greatclub", "Nip"]);
}

#[test]
fn a_tetra_cube_monster_burrows_climbs_and_signs_its_dcs() {
    let spit = "One creature within 10 feet must succeed on a DC [CON + 10] Dexterity saving throw or take [2D4] acid damage.";
    let grub = one(&json!({
        "name": "Grub", "size": "small", "strPoints": 10, "conPoints": 14, "hitDice": 2, "cr": "1",
        "speed": 0, "burrowSpeed": 25, "climbSpeed": 10, "tremorsense": 30,
        "actions": [{ "name": "Spit", "desc": spit }],
    }));
    assert_eq!(
        (grub.stats.speed, grub.speeds().as_str()),
        (25, "0 ft., burrow 25 ft., climb 10 ft.")
    );
    assert_eq!(grub.profile.senses, "tremorsense 30 ft.");
    assert_eq!(
        card(&grub, "Spit"),
        "One target within 10 ft: DC 12 Dex save or 5 (2d4) acid."
    );
}

#[test]
fn improved_initiative_can_give_advantage_on_initiative() {
    for key in [
        json!({ "InitiativeAdvantage": true }),
        json!({ "InitiativeSpecialRoll": "advantage" }),
    ] {
        let hare = one(&with(
            json!({ "Name": "Hare", "HP": { "Value": 4 }, "AC": { "Value": 12 } }),
            key,
        ));
        assert_eq!(
            hare.features[0].modifiers,
            [Modifier::Has(Quality::QuickInitiative)]
        );
    }
}

#[test]
fn open5e_can_limit_an_action_to_a_form() {
    let nip = |form: &str| {
        let action = json!({ "name": "Nip", "desc": NIP, "limited_to_form": form });
        let were = one(
            &json!({ "name": "Werevole", "armor_class": 11, "hit_points": 9, "actions": [action] }),
        );
        describe::mark(&were.features[0])
    };
    assert_eq!(
        ["Vole or Hybrid Form Only", "Vole Form Only", "Moonlit Only"].map(nip),
        ["simulated", "approximated", "ignored"]
    );
}

#[test]
fn a_fight_club_monster_keeps_a_limit_that_is_not_in_its_name() {
    let vole = creatures(&format!(
        "<compendium version=\"5\"><monster><name>Vole</name><size>T</size><ac>11</ac><hp>9</hp>\
         <save>Dexterity 4</save><environment>Hill, Forest</environment>\
         <action><name>Nip</name><text>{NIP}</text><recharge>D5</recharge></action></monster></compendium>"
    ))
    .remove(0);
    assert_eq!(
        (
            vole.stats.saves[Ability::Dexterity],
            vole.features[0].limits[0].per
        ),
        (4, Per::Recharge5)
    );
    assert_eq!(
        vole.profile.environments,
        [Environment::Forest, Environment::Hills]
    );
}

/// Strength 16, so +5 to hit and +3 damage.
fn foundry(more: Value, description: &str, activities: Value) -> Value {
    let attributes = with(
        json!({ "ac": { "calc": "flat", "flat": 12 }, "hp": { "max": 20 } }),
        more,
    );
    let base = json!({ "number": 1, "denomination": 4, "types": ["piercing"] });
    let fang = json!({ "description": { "value": description }, "damage": { "base": base }, "activities": activities });
    json!({
        "name": "Asp", "type": "npc", "items": [{ "name": "Fang", "type": "weapon", "system": fang }],
        "system": { "abilities": { "str": { "value": 16 } }, "attributes": attributes, "details": { "cr": 1 } },
    })
}

#[test]
fn foundry_loses_no_part_of_an_attacks_damage() {
    let cold = json!([{ "number": 1, "denomination": 8, "types": ["cold"] }]);
    let attack = |parts: &Value| json!({ "type": "attack", "activation": { "type": "action" }, "damage": { "parts": parts } });
    let save = json!({ "type": "save", "save": { "ability": ["con"], "dc": { "formula": "11" } }, "damage": { "parts": cold } });
    let opening = "[[/attack extended]]. [[/damage extended]]";
    for (words, activities, rest) in [
        (
            format!(
                "{opening}, plus [[/damage 1d6 piercing]] damage if the attack roll had Advantage."
            ),
            json!({ "a": attack(&json!([])) }),
            "if the attack is at advantage, 3 (1d6) piercing",
        ),
        (
            format!(
                "{opening}, and its Hit Point maximum decreases by an amount equal to the Cold damage taken."
            ),
            json!({ "a": attack(&cold) }),
            "4 (1d8) cold, maximum HP falls by the cold damage",
        ),
        (
            String::new(),
            json!({ "a": attack(&json!([])), "b": save }),
            "DC 11 Con save or 4 (1d8) cold (half damage on a success)",
        ),
    ] {
        let asp = one(&foundry(json!({}), &words, activities));
        assert_eq!(
            card(&asp, "Fang"),
            format!("Reach 5 ft: +5 to hit, 5 (1d4+3) piercing, {rest}.")
        );
    }
}

#[test]
fn foundry_may_measure_in_metres() {
    let metric = json!({ "movement": { "walk": 7.5, "swim": 9, "units": "m" }, "senses": { "darkvision": 18, "units": "m" } });
    let asp = one(&foundry(metric, "", json!({})));
    assert_eq!(
        (asp.speeds().as_str(), &*asp.profile.senses),
        ("25 ft., swim 30 ft.", "darkvision 60 ft.")
    );
}

#[test]
fn a_foundry_effect_counts_once_though_it_is_stored_twice() {
    let changes = [
        ("system.traits.dr.value", "fire"),
        ("system.bonuses.mwak.attack", "+2"),
    ];
    let changes = changes.map(|(key, value)| json!({ "key": key, "mode": 2, "value": value }));
    let effect = json!([{ "name": "Charm", "transfer": true, "changes": changes }]);
    let mut asp = foundry(json!({}), "", json!({ "a": { "type": "attack" } }));
    (asp["effects"], asp["items"][0]["effects"]) = (effect.clone(), effect);
    let asp = one(&asp);
    assert_eq!(
        (asp.attacks()[0].1.to_hit, &asp.stats.defences.resists[..]),
        (5 + 2, &[Fire][..])
    );
}

#[test]
fn a_file_of_too_many_creatures_is_refused_before_any_is_read() {
    let refusal = import(&format!("name,cr\n{}", "Vole,0\n".repeat(10_001))).unwrap_err();
    assert!(refusal.contains("10,000 creatures"), "{refusal}");
}
