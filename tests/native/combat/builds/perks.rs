//! What each subclass, species, style, feat and item does, in tables. `A` is a plain character,
//! and every die but the d20 rolls its highest.

use augury::content::character::Choices;
use augury::content::perks::{self, Kind};
use augury::content::typed;

use super::{built, facing, scenes::SCENES};
use crate::combat::rehearsal::*;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table
        .trim()
        .lines()
        .map(|line| line.split('|').map(str::trim).collect())
}

/// Character | what it is asked | the answer in 2014, and in 2024 if that differs
const NUMBERS: &str = "
    fighter 1 with Defense                                  | AC         | 19
    forge cleric 6                                          | AC         | 20
    forge cleric 6                                          | resists    | fire
    draconic sorcerer 3                                     | AC         | 15
    artificer 2                                             | AC         | 19
    valor bard 3                                            | AC         | 18
    warforged fighter 1                                     | AC         | 19
    fighter 1 with Dual Wielder                             | AC         | 17/16
    fighter 1 with Armour +1 and Shield +1                  | AC         | 20
    fighter 1 with Armour +2 and Shield +3                  | AC         | 23
    fighter 1 with Armour +3 and Shield +2                  | AC         | 23
    wizard 1 with Armour +1                                 | AC         | 12
    monk 1 with Bracers of Defense                          | AC         | 18
    fighter 1 with Bracers of Defense                       | AC         | 18
    warlock 2 with Armor of Shadows                         | AC         | 15
    fighter 1 with Cloak of Protection and Ring of Protection | AC       | 20
    fighter 1 in breastplate with a rapier and a dagger     | AC         | 15
    fighter 5 with Tough                                    | HP         | 54
    hill dwarf fighter 5                                    | HP         | 49
    dwarf fighter 5                                         | HP         | 44/49
    wizard 1 with Amulet of Health                          | HP         | 10
    wizard 1 with Belt of Dwarvenkind                       | HP         | 9
    fighter 1 with Alert                                    | initiative | 6/3
    gloom stalker 3                                         | initiative | 5
    swashbuckler 3                                          | initiative | 5
    fighter 1 with Stone of Good Luck                       | initiative | 2
    wood elf fighter 1 with Mobile                          | speed      | 45
    halfling fighter 1                                      | speed      | 25/30
    wizard 1 with Resilient                                 | Con        | 4
    fighter 1 with Resilient Wis                            | Wis        | 3
    wizard 1 with Gauntlets of Ogre Power                   | Str        | 4
    wizard 1 with Belt of Hill Giant Strength               | Str        | 5
    fighter 1 with Headband of Intellect                    | Int        | 4
    wizard 1 with Observant and Actor and Keen Mind and Prodigy and Skilled | Int | 6
    wizard 1 with Spell Focus +1                            | spells     | 6 13
    wizard 1 with Spell Focus +2 and Potent Focus +1        | spells     | 7 14
    wizard 1 with Spell Focus +3 and Potent Focus +2        | spells     | 8 15
    tiefling fighter 1                                      | resists    | fire
    fire genasi fighter 1                                   | resists    | fire
    water genasi fighter 1                                  | resists    | acid
    air genasi fighter 1                                    | resists    | lightning
    earth genasi fighter 1                                  | resists    |
    aasimar fighter 1                                       | resists    | necrotic radiant
    great old one warlock 10                                | resists    | psychic
    gnome fighter 1                                         | edge       | Int
    half-elf fighter 1                                      | edge       | charmed
    high elf fighter 1                                      | edge       | charmed
    fighter 1 with Goggles of Night                         | darkvision | 60
    fighter 1 with Winged Boots                             | has        | flight
    fighter 1 with Weapon of Warning                        | has        | advantage on initiative
    fighter 1 with Mantle of Spell Resistance               | has        | advantage on saves against magic
    fighter 1 with Cloak of Displacement                    | has        | attackers have disadvantage
    evoker 6                                                | has        | its spells spare allies
    abjurer 3                                               | temporary  | 9
    fighter 3 with Inspiring Leader                         | temporary  | 3
    warlock 2 with Fiendish Vigor                           | temporary  | 8/12";

#[test]
fn they_change_the_numbers() {
    let mut wrong = Vec::new();
    for (row, edition) in rows(NUMBERS).flat_map(|row| EDITIONS.map(|it| (row.clone(), it))) {
        let (stage, wanted) = (
            facing(edition, row[0]),
            row[2].split('/').nth(edition.index()).unwrap_or(row[2]),
        );
        let (it, stats) = (&stage[A], &stage[A].stat_block.stats);
        let ability = |word: &str| Ability::ALL.iter().copied().find(|it| it.short() == word);
        let said = |holds: bool| if holds { wanted } else { "no" }.to_string();
        let got = match row[1] {
            "AC" => (i32::from(stats.ac) + i32::from(it.modifiers.ac)).to_string(),
            "HP" => it.hp.to_string(),
            "temporary" => it.temp_hp.to_string(),
            "initiative" => stats.initiative.to_string(),
            "darkvision" => it.stat_block.darkvision.to_string(),
            "speed" => stats.speed.to_string(),
            "spells" => format!("{} {}", stats.casting.to_hit, stats.casting.save_dc),
            "resists" => Vec::from_iter(
                DamageType::ALL
                    .iter()
                    .filter(|kind| it.modifiers.damage_taken(2, kind.index(), true) == 1)
                    .map(|it| it.word()),
            )
            .join(" "),
            "has" => said(it.modifiers.has(Quality::named(wanted).unwrap())),
            "edge" => said(match ability(wanted) {
                Some(ability) => u64::from(it.modifiers.save_advantage) & ability.bit() != 0,
                None => {
                    u64::from(it.modifiers.advantage_against)
                        == Condition::named(wanted).unwrap().bit()
                }
            }),
            save => stats.saves[ability(save).unwrap()].to_string(),
        };
        wrong.extend((got != wanted).then(|| format!("{edition} {row:?}: {got}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Edition | character | its moves, each with its d20s | the damage of them all. The target is a
/// dummy that has been hurt; with "a dragon:", one of that type. Nobody smites.
const BLOWS: &str = "
    2014 | fighter 1 with Dueling                  | Longsword 10                           | 8+3+2
    2014 | ranger 2 with Archery                   | Longbow 3                              | 8+3
    2014 | ranger 2 with Archery                   | Shortsword 4                           | 0
    2014 | fighter 1 with Two-Weapon Fighting      | Shortsword 10, Off-hand Scimitar 10    | 6+3+6+3
    2014 | rogue 1 with a dagger and a dagger      | Dagger 10, Off-hand Dagger 10          | 4+3+4
    2014 | champion 3                              | Longsword 19                           | 16+3+2
    2014 | hunter 3                                | Longbow 10                             | 8+3+8
    2014 | thief 3 with Steady Concentration       | Shortbow 10                            | 6+3
    2014 | berserker 3                             | Rage, Frenzy 10                        | 12+3+2
    2014 | zealot 4                                | Rage, Greatsword 10                    | 12+4+2+6+2
    2014 | devotion paladin 3                      | Sacred Weapon, Longsword 3             | 8+3+2
    2014 | vengeance paladin 3                     | Vow of Enmity, Longsword 1 10          | 8+3+2
    2014 | hexblade 1                              | Hexblade's Curse, Longsword 19         | 16+3+2
    2014 | war cleric 2                            | Warhammer 2, War Priest 10             | 8+2+8+2
    2014 | light cleric 3                          | Radiance of the Dawn 1                 | 20+3
    2014 | tempest cleric 3                        | Destructive Wrath 1                    | 24
    2014 | gloom stalker 3                         | Longbow 10, Dread Ambusher 10          | 8+3+8+3+8
    2024 | gloom stalker 3                         | Longbow 10, Longbow 10                 | 8+3+12+8+3
    2014 | assassin 3                              | Shortbow 1 10                          | 6+3+12
    2024 | assassin 3                              | Shortbow 1 10                          | 6+3+12+3
    2014 | swashbuckler 3                          | Rapier 10                              | 8+3+12
    2014 | arcane trickster 5                      | Booming Blade 10                       | 6+4+8
    2014 | eldritch knight 7                       | War Magic 10 10                        | 2*(8+5+2)+8
    2014 | artillerist 5                           | Fire Bolt 10, Eldritch Cannon 10       | 20+4+16
    2014 | warlock 2/sorcerer 1                    | Eldritch Blast 10                      | 10+3
    2014 | warlock 2/sorcerer 1                    | Fire Bolt 10                           | 10
    2024 | land druid 3                            | Land's Aid 1                           | 12
    2014 | half-orc barbarian 1 with a greataxe    | Greataxe 20                            | 36+3
    2014 | dragonborn fighter 1                    | Breath Weapon 1                        | 12
    2014 | goblin fighter 3                        | Longsword 10, Longsword 10             | 2*(8+3+2)+3
    2014 | halfling fighter 1                      | Longsword 1 10                         | 8+3+2
    2014 | aasimar fighter 3                       | Celestial Revelation, Longsword 10     | 8+3+2+3
    2014 | fighter 1 with Great Weapon Master      | Greatsword 10                          | 12+3+10
    2024 | fighter 1 with Great Weapon Master      | Greatsword 10                          | 12+3+2
    2014 | ranger 2 with Sharpshooter              | Longbow 8                              | 8+3+10
    2014 | barbarian 1 with Polearm Master         | Glaive 10, Polearm Master's haft 10    | 10+3+4+3
    2014 | ranger 1 with Crossbow Expert           | Hand Crossbow 10, Crossbow Expert 10   | 2*(6+3)
    2014 | vengeance paladin 3 with Elven Accuracy | Vow of Enmity, Longsword 1 1 10        | 8+3+2
    2014 | fighter 1 with Tavern Brawler and Defense | Brawler's fist 10                    | 4+3
    2014 | fighter 1 with Magic Initiate           | Sacred Flame 1                         | 8
    2014 | fighter 1 with a Flame Tongue           | Longsword 10, Javelin 10 10            | 8+3+2+12+6+3
    2014 | fighter 1 with a Frost Brand            | Longsword 10                           | 8+3+2+6
    2014 | fighter 1 with a Storm Weapon           | Longsword 10                           | 8+3+2+6
    2014 | fighter 1 with a Venom Weapon           | Longsword 10                           | 8+3+2+6
    2014 | fighter 1 with a +2 longsword           | Longsword 3                            | 8+3+2+2
    2014 | fighter 1 with a Sun Blade              | an undead: Longsword 10                | 8+3+2+2+8
    2014 | fighter 1 with a Dragon Slayer          | a dragon: Longsword 10                 | 8+3+2+1+18
    2014 | fighter 1 with a Dragon Slayer          | Longsword 10                           | 8+3+2+1
    2014 | fighter 1 with a Giant Slayer           | a giant: Longsword 10                  | 8+3+2+1+12
    2014 | cleric 1 with a Mace of Disruption      | a fiend: Mace 10                       | 6+2+12
    2014 | fighter 1 with a Vicious Weapon         | Longsword 10, Longsword 20             | 13+21+12
    2024 | fighter 1 with a Vicious Weapon         | Longsword 10                           | 13+12
    2014 | ranger 1 with Bracers of Archery        | Longbow 10                             | 8+3+2
    2014 | fighter 1 with a Potion of Growth       | Potion of Growth, Longsword 10         | 13+4
    2014 | fighter 1 with a Potion of Heroism      | Potion of Heroism, Longsword 2         | 13
    2014 | fighter 1 with a Potion of Speed        | Potion of Speed, Hasted attack 10      | 13
    2014 | fighter 1 with a Potion of Hill Giant Strength  | Potion of Hill Giant Strength, Longsword 3  | 8+5+2
    2014 | fighter 1 with a Potion of Frost Giant Strength | Potion of Frost Giant Strength, Longsword 2 | 8+6+2
    2014 | fighter 1 with a Potion of Fire Giant Strength  | Potion of Fire Giant Strength, Longsword 2  | 8+7+2
    2014 | fighter 1 with a Wand of Magic Missiles | Magic Missile                          | 5*5
    2014 | fighter 1 with a Scroll of Magic Missile | Magic Missile                         | 3*5
    2014 | fighter 1 with a Wand of Fireballs      | Fireball 14                            | 48
    2014 | fighter 1 with a Necklace of Fireballs  | Fireball 15                            | 24
    2014 | fighter 1 with a Scroll of Fireball     | Fireball 14                            | 48
    2014 | fighter 1 with a Wand of Lightning Bolts | Lightning Bolt 14                     | 48
    2014 | fighter 1 with a Scroll of Bless        | Bless, Longsword 2                     | 13
    2014 | fighter 1 with Fey Touched              | Bless, Longsword 2                     | 13
    2014 | fighter 1 with a Scroll of Haste        | Haste, Hasted attack 10                | 13
    2014 | fighter 1 with a Wand of Web            | Web 14, Longsword 1 10                 | 13
    2014 | fighter 1 with a Scroll of Web          | Web 12, Longsword 1 10                 | 13
    2014 | drow fighter 3                          | Faerie Fire 1, Longsword 1 10          | 13
    2014 | sorcerer 3 with Seeking Spell           | Fire Bolt 2 10                         | 10";

/// "2*(8+3)+4".
fn sum(text: &str) -> i32 {
    match text
        .split_once("*(")
        .and_then(|(times, rest)| Some((times, rest.split_once(')')?)))
    {
        Some((times, (inner, rest))) => sum(times) * sum(inner) + sum(&format!("0{rest}")),
        None => text
            .split('+')
            .map(|it| {
                it.split('*')
                    .map(|it| it.parse::<i32>().unwrap())
                    .product::<i32>()
            })
            .sum(),
    }
}

fn perform(stage: &mut Stage, moves: &str) {
    for step in moves.split(", ") {
        let (d20s, name): (Vec<&str>, Vec<&str>) =
            step.split(' ').partition(|it| it.parse::<i32>().is_ok());
        let (d20s, name) = (
            Vec::from_iter(d20s.iter().map(|it| it.parse().unwrap())),
            name.join(" "),
        );
        let is_on_itself = stage
            .plan
            .moves
            .iter()
            .any(|it| it.name() == name && it.feature.target.who != Whom::Enemy);
        stage
            .high(&d20s)
            .uses(A, &name, if is_on_itself { A } else { B });
    }
}

fn failing(
    table: &str,
    holds: impl Fn(&[&str]) -> bool + std::panic::RefUnwindSafe,
) -> Vec<Vec<&str>> {
    rows(table)
        .filter(|row| !std::panic::catch_unwind(|| holds(row)).unwrap_or(false))
        .collect()
}

#[test]
fn they_deal_what_their_rules_say() {
    let wrong = failing(BLOWS, |row| {
        let edition = Edition::named(row[0]).unwrap();
        let (kind, moves) = row[2].split_once(": ").unwrap_or(("a humanoid", row[2]));
        let kind = CreatureType::named(kind.split(' ').nth(1).unwrap()).unwrap();
        let mut attacker = built(edition, row[1]);
        attacker.spells.retain(|it| !it.name.ends_with("Smite"));
        let mut stage = duel(edition, attacker, dummy().but(|it| it.kind = kind));
        perform(stage.starts(A).takes(B, 1, Fire), moves);
        assert_eq!(stage.lost(B) - 1, sum(row[3]), "{row:?}");
        true
    });
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Edition | character | its move | what it heals in a friend at 1 HP, with any temporary HP
const HEALING: &str = "
    2014 | fighter 1 with a Potion of Healing          | Potion of Healing          | 10
    2014 | fighter 1 with a Potion of Greater Healing  | Potion of Greater Healing  | 20
    2014 | fighter 1 with a Potion of Superior Healing | Potion of Superior Healing | 40
    2014 | fighter 1 with a Potion of Supreme Healing  | Potion of Supreme Healing  | 60
    2014 | fighter 1 with a Staff of Healing           | Cure Wounds                | 16+1
    2014 | fighter 1 with a Scroll of Cure Wounds      | Cure Wounds                | 8+1
    2014 | fighter 3 with Healer                       | Healer                     | 6+4+3
    2014 | life cleric 1                               | Healing Word               | 4+3+3
    2014 | divine soul sorcerer 1                      | Healing Word               | 4+3
    2014 | celestial warlock 1                         | Healing Light              | 12
    2014 | glamour bard 5                              | Mantle of Inspiration      | 8
    2024 | glamour bard 5                              | Mantle of Inspiration      | 16";

#[test]
fn they_heal_what_their_rules_say() {
    let wrong = failing(HEALING, |row| {
        let edition = Edition::named(row[0]).unwrap();
        let mut stage = stage(edition, &[built(edition, row[1]), hero(500)], &[dummy()]);
        stage.takes(B, 499, Fire).high(&[]).uses(A, row[2], B)[B].hp_in_all() - 1 == sum(row[3])
    });
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_has_a_test() {
    let typed = rows(NUMBERS)
        .map(|it| it[0])
        .chain(rows(BLOWS).chain(rows(HEALING)).map(|it| it[1]));
    let elsewhere = [
        "moon druid 2",
        "beast master 5",
        "battle smith 5",
        "human ranger 4",
    ];
    let mut tested = Vec::new();
    for words in typed.chain(SCENES.iter().map(|it| it.1)).chain(elsewhere) {
        let Who::Character(build) = typed::side(&format!("plain {words}"), Of2014, |_| None)
            .unwrap()
            .remove(0)
            .who
        else {
            panic!("{words}")
        };
        let choices = Choices::of(&build, Of2014).unwrap();
        tested.extend([build.subclass, build.species]);
        tested.extend(choices.perks.iter().map(|it| it.name.clone()));
    }
    let all = [
        Kind::Subclass,
        Kind::Species,
        Kind::Style,
        Kind::Feat,
        Kind::Item,
    ]
    .into_iter()
    .flat_map(perks::shelf);
    assert_eq!(
        Vec::from_iter(all.map(|it| &it.name).filter(|it| !tested.contains(it))),
        [""; 0]
    );
}
