//! The SRD's monsters, and plain stand-ins by challenge rating.

use std::sync::OnceLock;

use crate::dice::Dice;
use crate::model::{
    Abilities, Attack, Challenge, Creature, CreatureType, DamageType, Edition, Effect, Feature,
    Stats, Takes, Target, Term, Use,
};

fn shipped(edition: Edition) -> &'static str {
    [
        include_str!("../../data/bestiary/2014.json"),
        include_str!("../../data/bestiary/2024.json"),
    ][edition.index()]
}

pub fn all(edition: Edition) -> &'static [Creature] {
    static READ: [OnceLock<Vec<Creature>>; 2] = [OnceLock::new(), OnceLock::new()];
    READ[edition.index()]
        .get_or_init(|| serde_json::from_str(shipped(edition)).expect("the bestiary is valid"))
}

/// A monster's stable id, and the form in which names are compared: "Will-o'-Wisp" is
/// `will-o-wisp`.
pub fn id(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    name.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

pub fn find(edition: Edition, wanted: &str) -> Option<&'static Creature> {
    let first = wanted.bytes().next()?.to_ascii_uppercase();
    all(edition)
        .iter()
        .find(|monster| monster.name.as_bytes()[0] == first && id(&monster.name) == wanted)
}

/// The trend of the SRD's monsters.
pub fn usual_ac(cr: Challenge) -> u8 {
    12 + cr.number() as u8 * 2 / 5
}

/// A monster with nothing but a weapon, whose numbers follow the trend of the SRD's.
pub fn placeholder(cr: Challenge) -> Creature {
    let rating = cr.number() as i32;
    let (hp, damage) = match cr.index() {
        fraction @ 0..4 => [(3, 2), (9, 4), (13, 5), (22, 7)][fraction],
        _ => (15 + 15 * rating + 20 * (rating - 20).max(0), 5 + 6 * rating),
    };
    let attacks = 1 + [2, 8, 15].iter().filter(|&&least| rating >= least).count() as i32;
    let each = damage / attacks;
    let weapon = |name: &str, range, each: i32| {
        let dice = if each < 4 {
            Dice::flat(each.max(1))
        } else {
            Dice::new((each / 7).max(1) as u16, 8, 0)
        };
        let dice = dice.plus(&Dice::flat(each - dice.mean() as i32), 1);
        let attack = Attack {
            to_hit: (4 + rating / 2) as i8,
            ranged: range > 5,
            hit: vec![Effect::damage(dice, DamageType::Slashing)],
            ..Attack::default()
        };
        Feature {
            takes: Takes::Action,
            target: Target::enemy_within(range),
            effects: vec![Effect::Attack(attack)],
            ..Feature::named(name)
        }
    };
    let mut features = vec![weapon("Strike", 5, each), weapon("Throw", 30, each * 2 / 3)];
    if attacks > 1 {
        let effects = vec![Effect::Use(Use {
            one_of: Vec::new(),
            times: attacks as u8,
        })];
        features.insert(
            0,
            Feature {
                takes: Takes::Action,
                effects,
                ..Feature::named("Multiattack")
            },
        );
    }
    let stats = Stats {
        kind: CreatureType::Monstrosity,
        ac: usual_ac(cr),
        hp: hp as u32,
        initiative: 1,
        scores: Abilities::each(|_| 12),
        saves: Abilities::each(|_| (1 + rating / 3) as i8),
        ..Stats::default()
    };
    Creature {
        name: format!("CR {cr} foe"),
        cr: Some(cr),
        stats,
        features,
        ..Creature::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::spellbook;
    use crate::model::{Condition, Modifier, Per, Quality, Support};

    fn each_effect(mut check: impl FnMut(&Creature, &Feature, &Effect)) {
        for &edition in Edition::ALL {
            for monster in all(edition)
                .iter()
                .map(|it| spellbook::prepare(it.clone(), edition))
            {
                for feature in &monster.features {
                    feature
                        .effects
                        .iter()
                        .for_each(|it| it.walk(&mut |effect| check(&monster, feature, effect)));
                }
            }
        }
    }

    #[test]
    fn four_in_five_monsters_have_nothing_ignored() {
        for (edition, count) in [(Edition::Of2014, 334), (Edition::Of2024, 330)] {
            let is_whole =
                |it: &&Creature| spellbook::prepare((*it).clone(), edition).ignored().count() == 0;
            assert_eq!(all(edition).len(), count);
            assert!(
                all(edition).iter().filter(is_whole).count() * 5 >= count * 4,
                "{edition}"
            );
        }
    }

    #[test]
    fn every_multiattack_is_simulated_and_names_what_its_monster_has() {
        for monster in Edition::ALL.iter().flat_map(|&edition| all(edition)) {
            assert!(
                monster.ignored().all(|it| it.name != "Multiattack"),
                "{}",
                monster.name
            );
        }
        each_effect(|monster, feature, effect| {
            let Effect::Use(using) = effect else { return };
            let has = |name: &String| monster.features.iter().any(|it| it.answers_to(name));
            assert!(
                using.one_of.iter().all(has),
                "{}: {}",
                monster.name,
                feature.name
            );
        });
    }

    #[test]
    fn no_grip_is_unbreakable_and_nobody_is_dominated_by_a_mere_hit() {
        each_effect(|monster, feature, effect| {
            let Effect::Status(status) = effect else {
                return;
            };
            let about = (&monster.name, &feature.name);
            assert!(
                !status.conditions.contains(&Condition::Grappled) || status.escape_dc.is_some(),
                "{about:?}"
            );
            if status
                .modifiers
                .contains(&Modifier::Has(Quality::Dominated))
                && feature.support == Support::Simulated
            {
                assert!(matches!(feature.effects[0], Effect::Save(_)), "{about:?}");
            }
        });
    }

    #[test]
    fn the_faults_of_the_2014_source_are_corrected() {
        let monster = |id| find(Edition::Of2014, id).unwrap();
        let feature = |id, name| {
            monster(id)
                .features
                .iter()
                .find(|it| it.name == name)
                .unwrap()
        };
        let to_hit = |id, name| feature(id, name).attack().unwrap().to_hit;
        assert_eq!(
            [
                to_hit("kraken", "Bite"),
                to_hit("kraken", "Tentacle"),
                to_hit("gynosphinx", "Claw")
            ],
            [17, 17, 8]
        );
        assert_eq!(
            (
                monster("basilisk").stats.ac,
                monster("cult-fanatic").stats.hp
            ),
            (15, 33)
        );
        for (id, name) in [
            ("iron-golem", "Poison Breath"),
            ("ice-devil", "Wall of Ice"),
        ] {
            assert_eq!(feature(id, name).limits[0].per, Per::Recharge6);
        }
        for id in [
            "flying-sword",
            "ochre-jelly",
            "rug-of-smothering",
            "shambling-mound",
            "shrieker",
            "violet-fungus",
        ] {
            assert!(
                monster(id)
                    .stats
                    .defences
                    .condition_immunities
                    .contains(&Condition::Deafened),
                "{id}"
            );
        }
        for id in ["ancient-white-dragon", "winter-wolf"] {
            assert!(
                matches!(&feature(id, "Cold Breath").effects[0], Effect::Save(save) if save.half)
            );
        }
    }
}
