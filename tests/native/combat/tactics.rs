//! What a competent DM or player would do.

use super::rehearsal::*;

fn scene(edition: Edition, party: &str, foes: &str) -> Stage {
    Stage::of(&encounter(edition, party, foes))
}

fn stories(edition: Edition, party: &str, foes: &str) -> Vec<Vec<Line>> {
    let scenario = scenario(&encounter(edition, party, foes));
    (0..200)
        .map(|index| Fight::new(&scenario).tell(1, index).1)
        .collect()
}

#[test]
fn archers_and_casters_stand_behind() {
    for (edition, level) in EDITIONS
        .into_iter()
        .flat_map(|edition| [1, 5, 11, 17].map(|level| (edition, level)))
    {
        for (class, foe) in augury::content::classes::all()
            .iter()
            .flat_map(|it| [(&it.name, "ogre"), (&it.name, "fire giant")])
        {
            let fights_in_front =
                ["Barbarian", "Cleric", "Fighter", "Monk", "Paladin"].contains(&class.as_str());
            let is_behind = scene(edition, &format!("{class} {level}"), foe)[A].is_in_back_rank();
            assert_eq!(
                is_behind, !fights_in_front,
                "{edition} {class} {level} against {foe}"
            );
        }
    }
}

#[test]
fn the_heal_goes_to_the_dying_and_not_the_scratched() {
    for edition in EDITIONS {
        let mut stage = scene(edition, "cleric 3, fighter 3, rogue 3", "ogre");
        stage.takes(B, 3, Fire).takes(C, 25, Fire).improvises(A);
        assert!(stage[C].is_up() && stage.lost(B) == 3, "{}", stage.story());
    }
}

#[test]
fn a_dragon_breathes_when_it_can_but_not_on_the_immune() {
    for (edition, dragon) in EDITIONS
        .into_iter()
        .flat_map(|it| [(it, "young red dragon"), (it, "adult red dragon")])
    {
        scene(edition, "fighter 9, cleric 9, rogue 9, wizard 9", dragon)
            .improvises(Id(4))
            .tells("uses Fire Breath", 1);
        scene(edition, "3 fire giants", dragon)
            .improvises(D)
            .tells("uses Fire Breath", 0);
    }
}

#[test]
fn nobody_wastes_a_spell_on_the_immune() {
    for edition in EDITIONS {
        for story in stories(
            edition,
            "fighter 7, sorcerer 7, wizard 7, bard 7",
            "2 fire giants, 2 hell hounds",
        ) {
            let story = told(&story);
            let wasted = [
                "Fire Bolt",
                "Fireball",
                "Scorching Ray",
                "Burning Hands",
                "Wall of Fire",
                "Hold Person",
            ];
            assert!(wasted.iter().all(|spell| !story.contains(spell)), "{story}");
        }
    }
}

#[test]
fn a_fireball_is_for_a_crowd_and_never_for_a_friend() {
    for edition in EDITIONS {
        scene(edition, "sorcerer 5, fighter 5", "goblin")
            .improvises(A)
            .tells("Fireball", 0);
        scene(edition, "sorcerer 5, fighter 5", "6 bugbears")
            .improvises(A)
            .tells("casts Fireball", 1);
        for story in stories(edition, "2 fighter 5, sorcerer 5", "3 ogres") {
            assert!(
                !story
                    .iter()
                    .any(|line| line.side == Side::Party && line.text.contains(" fire (")),
                "{}",
                told(&story)
            );
        }
    }
}

#[test]
fn no_slot_is_spent_on_a_last_foe_with_1_hit_point() {
    for edition in EDITIONS {
        for class in [
            "wizard", "cleric", "bard", "druid", "sorcerer", "warlock", "ranger", "paladin",
        ] {
            let mut stage = scene(edition, &format!("{class} 3, fighter 3"), "goblin");
            stage[C].hp = 1;
            let slots = stage[A].slots;
            stage.improvises(A);
            assert_eq!(stage[A].slots, slots, "{}", stage.story());
        }
    }
}

#[test]
fn slots_are_spent_by_the_danger_and_by_the_dial() {
    let spent = |foes, spending| {
        let mut encounter = encounter(Of2014, "fighter 3, cleric 3, rogue 3, wizard 3", foes);
        encounter.setting.spending = spending;
        let scenario = scenario(&encounter);
        let mut fight = Fight::new(&scenario);
        let total = (0..500).map(|index| {
            (
                fight.play(1, index),
                fight
                    .records()
                    .take(4)
                    .map(|it| it.slots_spent)
                    .sum::<u32>(),
            )
                .1
        });
        f64::from(total.sum::<u32>()) / 500.0
    };
    let [sparing, measured, free] = [Spending::Sparing, Spending::Measured, Spending::Free]
        .map(|dial| spent("4 goblins", dial));
    assert!(
        sparing < measured && measured < free,
        "{sparing} {measured} {free}"
    );
    // An easy fight is one of six or more in a day, and there are 12 slots, one of them for Mage
    // Armor.
    assert!(
        measured < 3.0 && spent("3 ogres", Spending::Measured) > 6.0,
        "{measured}"
    );
}

#[test]
fn buffs_go_up_at_the_start_of_a_hard_fight() {
    for edition in EDITIONS {
        scene(edition, "barbarian 5, fighter 5", "2 trolls")
            .improvises(A)
            .tells("uses Rage", 1);
        scene(edition, "ranger 5, fighter 5", "2 trolls")
            .improvises(A)
            .tells("casts Hunter's Mark", 1);
        assert!(
            scene(edition, "cleric 5, 3 fighter 5", "3 trolls").improvises(A)[A]
                .concentration_count
                > 0
        );
    }
}

#[test]
fn a_caster_gives_up_a_spell_only_for_a_much_better_one() {
    let spells = || caster(&["Bless", "Hold Person"]);
    let mut stage = duel(Of2014, spells(), stock(Of2014, "gladiator"));
    stage
        .uses(A, "Bless", A)
        .improvises(A)
        .tells("casts Hold Person", 1);
    let mut stage = duel(Of2014, spells(), stock(Of2014, "gladiator"));
    stage
        .dice(&[1])
        .uses(A, "Hold Person", B)
        .improvises(A)
        .tells("casts Bless", 0);
}

#[test]
fn only_the_ruthless_finish_the_dying() {
    for (tactics, strikes) in [
        (Tactics::Natural, false),
        (Tactics::Focus, false),
        (Tactics::Ruthless, true),
    ] {
        let mut encounter = melee(Of2014, &[hero(20), hero(20)], &[dummy()]);
        encounter.setting.foe_tactics = tactics;
        let d20s: &[i32] = if strikes { &[15, 15] } else { &[15] };
        assert_eq!(
            Stage::of(&encounter).takes(A, 20, Fire).low(d20s).plays(C)[A].failures > 0,
            strikes
        );
    }
}

#[test]
fn a_fallen_troll_is_burnt() {
    let mut stage = scene(Of2014, "wizard 1", "2 trolls");
    stage.takes(C, 84, Cold).improvises(A);
    let story = stage.story();
    assert!(
        story.contains("Troll 2 with Fire Bolt") || stage[C].regeneration_stopped,
        "{story}"
    );
}

#[test]
fn banishment_never_empties_the_field_and_ends_when_only_the_banished_are_left() {
    let mut stage = stage(Of2014, &[caster(&["Banishment"])], &[dummy(), dummy()]);
    assert_eq!(
        stage
            .dice(&[1])
            .uses(A, "Banishment (level 5)", B)
            .present(1),
        1
    );
    assert_eq!(
        stage.takes(C, 1_000, Fire).dice(&[1]).plays(A).present(1),
        1
    );
}

#[test]
fn a_lich_opens_with_harm_and_the_party_does_not_hold_back() {
    for edition in EDITIONS {
        let lich = || {
            scene(
                edition,
                "wizard 17, fighter 17, cleric 17, rogue 17",
                "lich",
            )
        };
        lich()
            .improvises(Id(4))
            .tells("Invisibility", 0)
            .tells("Mirror Image", 0);
        lich().improvises(A).tells("Fire Bolt", 0);
    }
}

#[test]
fn a_vampire_grabs_so_as_to_bite() {
    let mut stage = duel(Of2014, stock(Of2014, "fighter 9"), stock(Of2014, "vampire"));
    stage
        .low(&[19, 19])
        .uses(B, "Multiattack", A)
        .tells("with Bite", 1);
}

#[test]
fn a_spell_that_strikes_each_turn_is_valued_for_it() {
    let stories = stories(Of2014, "cleric 4, 3 fighter 4", "3 ogres");
    assert!(
        stories
            .iter()
            .filter(|story| told(story).contains("casts Spiritual Weapon"))
            .count()
            > 100
    );
}

#[test]
fn a_fighter_walks_on_after_a_throw_and_a_caster_stops_in_range() {
    let mut encounter = encounter(Of2014, "fighter 1, druid 1", "ogre");
    encounter.setting.distance = 55;
    let mut stage = Stage::of(&encounter);
    stage[B].slots = [0; 9];
    assert_eq!(
        stage.improvises(A).tells("with Javelin", 1).distance(A, C),
        25
    );
    assert_eq!(stage.improvises(B).distance(B, C), 30);
}
