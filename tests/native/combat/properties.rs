//! What must hold in every fight.

use super::rehearsal::*;
use augury::combat::{Mood, state::Battle};
use augury::content::{bestiary, classes};
use augury::dice::Roller;

pub fn monster(edition: Edition, creature: &Creature, count: u32) -> Group {
    Group::of(
        count,
        Who::Monster {
            edition,
            id: bestiary::id(&creature.name),
        },
    )
}

fn pick<T: Clone>(roller: &mut Roller, items: &[T]) -> T {
    items[roller.below(items.len() as u32) as usize].clone()
}

pub fn any_encounter(seed: u64) -> Encounter {
    let roller = &mut Roller::new(seed, 0);
    let edition = pick(roller, &EDITIONS);
    let monsters: Vec<&Creature> = bestiary::all(edition).iter().collect();
    let mut group = |is_character: bool| {
        let class = &classes::all()[roller.below(12) as usize].name;
        let character = Group::of(1, Who::Character(Build::new(class, roller.die(20) as u8)));
        let monster = monster(edition, pick(roller, &monsters), roller.die(3) as u32);
        Group {
            late: pick(roller, &[0, 0, 0, 0, 2]),
            ..if is_character { character } else { monster }
        }
    };
    let (party, foes): (Vec<Group>, Vec<Group>) = (
        [true, true, true, false].map(&mut group).into(),
        [false, false, seed.is_multiple_of(5)]
            .map(&mut group)
            .into(),
    );
    let setting = Setting {
        distance: pick(roller, &[0, 30, 30, 120]),
        party_tactics: pick(roller, Tactics::ALL),
        foe_tactics: pick(roller, Tactics::ALL),
        spending: pick(roller, Spending::ALL),
        spacing: Spacings {
            party: pick(roller, &[None, Some(Spacing::Packed)]),
            foes: Some(pick(roller, Spacing::ALL)),
        },
        party_retreats: pick(roller, &[false, false, true]),
        surprised: pick(roller, Surprise::ALL),
        foe_morale: pick(
            roller,
            &[
                None,
                None,
                Some(Morale {
                    at_percent: 30,
                    flees: true,
                }),
            ],
        ),
        rolled_hp: roller.chance(0.5),
        sunlight: roller.chance(0.3),
        somewhere_to_hide: roller.chance(0.3),
        ..Setting::default()
    };
    Encounter {
        edition,
        party,
        foes,
        setting,
        ..Encounter::default()
    }
}

pub fn check_bounds(fight: &Battle, seed: u64) {
    for who in fight.plan.ids() {
        let (it, about) = (&fight[who], (seed, fight.plan.name(who)));
        assert!(
            (0..=it.max_hp).contains(&it.hp) && it.temp_hp >= 0,
            "{about:?}"
        );
        assert!(
            if it.is_up() {
                it.hp > 0
            } else {
                !it.is_down() || it.hp == 0
            },
            "{about:?}"
        );
        assert!(
            it.slots
                .iter()
                .zip(it.stat_block.slots)
                .all(|(left, full)| *left <= full),
            "{about:?}"
        );
        let mut pools = it
            .stat_block
            .pools
            .iter()
            .zip(&fight.uses[fight.plan.seat(who).first_use..]);
        assert!(
            pools.all(|(pool, left)| pool.per == Per::Turn || *left <= pool.size.into()),
            "{about:?}"
        );
        assert_eq!(
            fight.standing[it.side.index()].contains(&who),
            it.is_up(),
            "{about:?}"
        );
        assert_eq!(
            fight
                .combatants
                .iter()
                .filter(|foe| foe.position.engaged == Some(who))
                .count(),
            usize::from(it.position.attackers),
            "{about:?}"
        );
        assert!(
            it.concentration_count == 0 || it.is_able(),
            "{about:?} concentrates while incapacitated"
        );
    }
}

#[test]
fn hit_points_and_uses_stay_in_bounds_and_the_dead_do_not_act() {
    for seed in 0..600 {
        let scenario = scenario(&any_encounter(seed));
        let mut fight = Fight::new(&scenario);
        for index in 0..4 {
            fight.play(seed, index);
            check_bounds(&fight, seed);
        }
        fight.reset(seed, 9);
        fight.sound_the_start();
        for who in (0..6).flat_map(|_| scenario.plan.ids()) {
            let dead: Vec<Id> = fight
                .plan
                .ids()
                .filter(|&it| fight[it].life == Life::Dead)
                .collect();
            fight.events = Some(Vec::new());
            fight.take_turn(who);
            check_bounds(&fight, seed);
            for event in fight
                .events
                .iter()
                .flatten()
                .filter(|it| dead.contains(&it.who))
            {
                let line = event.in_words(fight.plan);
                assert!(
                    line.as_ref().is_none_or(|it| it.mood != Mood::Action),
                    "seed {seed}: {line:?}"
                );
            }
        }
    }
}

#[test]
fn mirror_fights_are_even() {
    for (edition, side) in [
        (Of2014, "3 goblins, ogre"),
        (Of2024, "mage, 2 ghouls"),
        (Of2014, "young red dragon"),
        (Of2024, "fighter 5, cleric 5, wizard 5"),
    ] {
        let mut encounter = encounter(edition, side, side);
        (encounter.setting.foe_tactics, encounter.setting.spending) =
            (Tactics::Focus, Spending::Free);
        encounter.setting.party_tactics = Tactics::Focus;
        let scenario = scenario(&encounter);
        let mut fight = Fight::new(&scenario);
        let outcomes: Vec<Outcome> = (0..4_000)
            .map(|index| fight.play(1, index).outcome)
            .collect();
        let lead = outcomes
            .iter()
            .map(|it| i32::from(it.is_win()) - i32::from(*it == Outcome::Wipe))
            .sum::<i32>();
        // Four standard deviations of the difference.
        assert!(lead.abs() < 253, "{side}: {lead}");
    }
}

#[test]
fn every_monster_fights_a_party_of_its_level_to_an_end() {
    let mut stalled = Vec::new();
    for edition in EDITIONS {
        for creature in bestiary::all(edition) {
            let level = creature.cr.unwrap().number().clamp(1.0, 20.0);
            let party = format!("fighter {level}, cleric {level}, rogue {level}, wizard {level}");
            let scenario = scenario(&Encounter {
                foes: vec![monster(edition, creature, 2)],
                ..encounter(edition, &party, "guard")
            });
            let mut fight = Fight::new(&scenario);
            let stalemates: Vec<u64> = (0..30)
                .filter(|&index| fight.play(1, index).outcome == Outcome::Stalemate)
                .collect();
            stalled.extend(
                (!stalemates.is_empty())
                    .then(|| format!("{edition} {}: {stalemates:?}", creature.name)),
            );
        }
    }
    assert!(stalled.is_empty(), "{stalled:#?}");
}

#[test]
fn every_monster_with_an_attack_hurts_a_target_that_stands_still() {
    let mut idle = Vec::new();
    for edition in EDITIONS {
        for creature in bestiary::all(edition).iter().filter(|it| {
            it.attacks()
                .iter()
                .any(|attack| attack.1.mean_damage() > 0.0)
        }) {
            let mut encounter = melee(
                edition,
                &[dummy().but(|it| it.ac = 5)],
                std::slice::from_ref(creature),
            );
            (encounter.setting.distance, encounter.setting.foe_tactics) = (5, Tactics::Natural);
            let mut stage = Stage::of(&encounter);
            idle.extend(
                (0..10)
                    .all(|_| stage.improvises(B).unscripted().starts(A).lost(A) == 0)
                    .then(|| format!("{edition} {}", creature.name)),
            );
        }
    }
    assert!(idle.is_empty(), "{idle:#?}");
}
