use serde_json::{Value, json};

use super::*;
use crate::dice::Roller;
use crate::model::{DamageType::*, Effect, Feature, Support};

const OLD: &str = "Bog Warden
Large plant, neutral
Armor Class 14 (bark)
Hit Points 68 (8d10 + 24)
Speed 20 ft., fly 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 8 (−1) 16 (+3) 7 (−2) 14 (+2) 6 (−2)
Saving Throws Con +5
Damage Vulnerabilities fire
Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks
Condition Immunities prone
Senses blindsight 30 ft.
Challenge 4 (1,100 XP)
Amphibious. It is at home in air and in water.
Marsh Lights. Lanterns near the warden gutter and go out.
Innate Spellcasting. The warden's spellcasting ability is Wisdom (spell save DC 12).
At will: druidcraft
2/day each: entangle, moonbeam
Actions
Multiattack. The warden makes three attacks: one with its root and two
with its bough.
Bough. Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 11 (2d6 + 4) bludg-
eoning damage.
Root. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 6 (1d4 + 4) piercing damage.
Marsh Gas (Recharge 5–6). Gas fills a 15-foot cone. Each creature there must make a DC 13 Constitution saving throw,
taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.";

const NEW: &str = "Glass Heron
Medium Construct, Unaligned
AC 16 Initiative +11 (21)
HP 45 (10d8)
Speed 30 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 10 +0 +0 Dex 12 +1 +4 Con 10 +0 +0
Int 3 −4 −4 Wis 14 +2 +2 Cha 5 −3 −3
Immunities Poison; Poisoned
Senses Passive Perception 12
CR 3 (XP 700; PB +2)
Actions
Beak. Melee Attack Roll: +5, reach 10 ft. Hit: 10 (2d6 + 3) Piercing damage.
Bonus Actions
Glint (2/Day). Constitution Saving Throw: DC 12, one creature within 30 feet. Failure: The target has the Blinded
condition until the end of its next turn.
Legendary Actions
Legendary Action Uses: 2.
Jab. The heron makes one Beak attack.";

fn only(text: &str) -> Creature {
    let [creature] = read(text).unwrap().try_into().unwrap();
    creature.unwrap()
}

fn feature(creature: &Creature, name: &str) -> Value {
    json!(creature.features.iter().find(|it| it.name == name).unwrap())
}

fn entry(text: &str) -> Vec<Feature> {
    let mut creature = Creature::default();
    add_entry(&mut creature, Takes::Action, text).unwrap();
    creature.features
}

/// What follows the damage of a hit, and how much of it is simulated.
fn on_hit(text: &str) -> (Value, Support) {
    let bite = entry(&format!(
        "Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 3 (1d6) Piercing damage{text}"
    ))
    .remove(0);
    (json!(bite.attack().unwrap().hit[1..]), bite.support)
}

#[test]
fn a_2014_block_is_read_whole() {
    let warden = only(OLD);
    let (stats, defences) = (&warden.stats, &warden.stats.defences);
    assert_eq!(
        (stats.ac, stats.hp, stats.speed, stats.fly, stats.initiative),
        (14, 68, 20, 40, -1)
    );
    assert_eq!(
        (stats.scores.0, stats.saves.0),
        ([18, 8, 16, 7, 14, 6], [4, -1, 5, -2, 2, -2])
    );
    assert_eq!(
        (&defences.resists[..], &defences.vulnerable_to[..]),
        (&[Cold][..], &[Fire][..])
    );
    assert_eq!(
        defences.resists_nonmagical,
        [Bludgeoning, Piercing, Slashing]
    );
    assert_eq!(
        warden.ignored().map(|it| &it.name).collect::<Vec<_>>(),
        ["Marsh Lights"]
    );
    let spells: Vec<_> = warden
        .spells
        .iter()
        .map(|it| (&*it.name, it.limits.first().map(|limit| limit.uses)))
        .collect();
    assert_eq!(
        spells,
        [
            ("Druidcraft", None),
            ("Entangle", Some(2)),
            ("Moonbeam", Some(2))
        ]
    );
    assert_eq!(
        feature(&warden, "Multiattack")["effects"],
        json!([{"use": {"one_of": ["Root"]}}, {"use": {"one_of": ["Bough"], "times": 2}}])
    );
    assert_eq!(
        feature(&warden, "Bough")["effects"][0]["attack"]["hit"],
        json!([{"damage": {"dice": "2d6+4", "type": "bludgeoning"}}])
    );
    let gas = feature(&warden, "Marsh Gas");
    assert_eq!(
        (&gas["target"]["area"], &gas["limits"]),
        (
            &json!({"shape": "cone", "feet": 15}),
            &json!([{"per": "recharge5"}])
        )
    );
    assert_eq!(
        (
            &gas["effects"][0]["save"]["dc"],
            &gas["effects"][0]["save"]["half"]
        ),
        (&json!(13), &json!(true))
    );
}

#[test]
fn a_2024_block_has_its_own_initiative_and_one_line_of_immunities() {
    let heron = only(NEW);
    let (stats, defences) = (&heron.stats, &heron.stats.defences);
    assert_eq!(
        (stats.initiative, stats.saves.0, stats.legendary_actions),
        (11, [0, 4, 0, -4, 2, -3], 2)
    );
    assert_eq!(
        (&defences.immune_to[..], &defences.condition_immunities[..]),
        (&[Poison][..], &[Condition::Poisoned][..])
    );
    assert_eq!(
        heron.features.iter().map(|it| it.takes).collect::<Vec<_>>(),
        [Takes::Action, Takes::Bonus, Takes::Legendary]
    );
    assert_eq!(heron.ignored().count(), 0);
}

#[test]
fn the_way_that_text_is_saved_changes_nothing() {
    for text in [OLD, NEW] {
        for (from, to) in [
            ("\n", "\r\n"),
            ("\n", "\n\n"),
            ("\n", " \n\t"),
            (" ", "\u{a0}"),
            ("−", "-"),
            ("'", "’"),
        ] {
            assert_eq!(
                only(&format!("\u{feff}{}", text.replace(from, to))),
                only(text),
                "{to:?}"
            );
        }
    }
}

#[test]
fn a_faulty_block_is_named_and_spoils_no_other() {
    let readings = read(&format!("{}\n{NEW}", OLD.replace("Points 68", "Points 0"))).unwrap();
    assert!(
        readings[0]
            .as_ref()
            .is_err_and(|problem| problem.to_string().contains("Bog Warden"))
    );
    assert_eq!(readings[1], Ok(only(NEW)));
    assert!(read("A shopping list").is_err());
}

#[test]
fn a_thrown_weapon_deals_one_roll_or_the_other() {
    let spear = entry(
        "Spear. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft., one \
         target. Hit: 9 (2d6 + 2) piercing damage in melee or 5 (1d6 + 2) piercing damage at \
         range.",
    );
    assert_eq!(
        spear
            .iter()
            .map(|it| it.attack().unwrap().mean_damage())
            .collect::<Vec<_>>(),
        [9.0, 5.5]
    );
}

#[test]
fn a_creature_that_is_raised_or_cursed_is_not_dominated() {
    let raise = entry(
        "Raise. The witch targets a corpse within 10 feet. It rises under the witch's control.",
    );
    assert!(raise[0].effects.is_empty() && matches!(raise[0].support, Support::Ignored(_)));
    let curse = on_hit(
        ". Constitution Saving Throw: DC 12. Failure: The target is cursed. \
        If the cursed target drops to 0 Hit Points, it turns into a toad under the GM's control.",
    );
    let effects = curse.0.to_string();
    assert!(effects.contains("exile") && !effects.contains("dominated"));
    assert!(matches!(curse.1, Support::Approximated(_)));
}

#[test]
fn a_status_ends_as_its_text_says() {
    for (text, lasts, endings) in [
        (
            " and repeats the save every 24 hours.",
            json!(null),
            json!(null),
        ),
        (
            " until the end of its turn.",
            json!("this_turn"),
            json!(null),
        ),
        (
            " and repeats the save at the end of each of its turns. After 1 minute, it \
             succeeds automatically.",
            json!("minute"),
            json!(["save_each_turn"]),
        ),
    ] {
        let (effects, _) = on_hit(&format!(
            ". Wisdom Saving Throw: DC 12. Failure: The target has the Poisoned condition{text}"
        ));
        let status = &effects[0]["save"]["fail"][0]["status"];
        assert_eq!(
            (&status["lasts"], &status["ends_on"]),
            (&lasts, &endings),
            "{text}"
        );
    }
}

#[test]
fn every_grip_can_be_broken() {
    assert_eq!(
        on_hit(", and the tick attaches to the target.").0[0]["status"]["escape_dc"],
        1
    );
    let hooded = on_hit(
        ", and the tick attaches to the target. If the target is Small or smaller, it is \
         blinded. It comes off with a DC 13 Strength check.",
    );
    assert_eq!(hooded.0[0]["status"]["escape_dc"], 13);
}

#[test]
fn a_drain_follows_damage_that_a_save_only_halves() {
    let kiss = entry(
        "Kiss. One creature must make a DC 15 Constitution saving throw, taking 7 (2d6) \
         psychic damage on a failed save, or half as much damage on a successful one. Its hit \
         point maximum is reduced by an amount equal to the damage taken.",
    );
    assert!(matches!(
        kiss[0].effects[..],
        [Effect::Save(_), Effect::Drain(_)]
    ));
}

#[test]
fn what_is_not_understood_is_reported() {
    assert!(matches!(
        on_hit(", and a creature next to the target loses 1d4 teeth.").1,
        Support::Ignored(_)
    ));
}

#[test]
fn mangled_text_is_read_or_refused_and_what_is_read_can_fight() {
    const SCRAPS: [&str; 14] = [
        "0",
        "127",
        "-128",
        "255",
        "99999999999",
        "1000d1000",
        "0d0",
        "(",
        ")",
        ".",
        "\n",
        "é",
        "\nActions\n",
        "Failure:",
    ];
    let (mut fought, mut refused) = (0, 0);
    for seed in 0..1_500 {
        let roller = &mut Roller::new(seed, 0);
        let mut words: Vec<&str> = [OLD, NEW][seed as usize % 2].split(' ').collect();
        for _ in 0..roller.die(12) {
            let (place, other) = (
                roller.below(words.len() as u32) as usize,
                roller.below(words.len() as u32) as usize,
            );
            words[place] =
                [SCRAPS[other % SCRAPS.len()], words[other], ""][roller.below(3) as usize];
        }
        for reading in read(&words.join(" ")).unwrap_or_else(|problem| vec![Err(problem)]) {
            match reading.and_then(fight_itself) {
                Ok(_) => fought += 1,
                Err(_) => refused += 1,
            }
        }
    }
    assert!(
        fought > 500 && refused > 50,
        "{fought} fought and {refused} were refused"
    );
}

fn fight_itself(creature: Creature) -> Result<crate::combat::Verdict, Problem> {
    use crate::model::{Encounter, Group, Who};
    let side = vec![Group::of(1, Who::Homebrew(Box::new(creature)))];
    let lineup = crate::content::roster::lineup(&Encounter {
        party: side.clone(),
        foes: side,
        ..Encounter::default()
    })?;
    Ok(crate::combat::Fight::new(&crate::combat::Scenario::new(&lineup)?).play(1, 0))
}
