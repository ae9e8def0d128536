use augury::planning::*;

use super::*;

fn day(steps: &[Step], unpaced: bool) -> DayTally {
    DayForecast {
        day: Day {
            steps: steps.into(),
            unpaced,
            ..Day::default()
        },
        seed: 1,
    }
    .finish()
    .unwrap()
}

fn fight(party: &str, foes: &str) -> Step {
    Step::Fight(Box::new(encounter(party, foes)))
}

#[test]
fn a_days_risk_is_its_fights_risks_compounded() {
    let duel = fight("sure", "sure");
    let tally = day(&[duel.clone(), Step::LongRest, duel], false);
    assert!(
        (tally.whole.win.share() - 0.25).abs() < 0.03
            && (tally.whole.wipe.share() - 0.75).abs() < 0.03
    );
    assert_eq!(
        tally.steps[2].reached.win.trials,
        tally.steps[0].reached.win.times
    );
}

#[test]
fn the_party_wears_down_and_rests_give_back_what_the_rules_say() {
    let ogres = fight(
        "fighter 4, cleric 4, warlock 4, wizard 4",
        "2 ogres, 2 orcs",
    );
    let steps = [
        ogres.clone(),
        ogres.clone(),
        Step::ShortRest,
        ogres,
        Step::LongRest,
    ];
    let tally = day(&steps, true);
    let left = |step: usize| tally.steps[step].left;
    assert_eq!(tally.steps[0].fresh, tally.steps[0].reached);
    let [fresh, reached] = [tally.steps[1].fresh, tally.steps[1].reached].map(|it| it.drop.share());
    assert!(reached > fresh + 0.1, "{fresh} and then {reached}");
    let (first, second, rested, slept) = (left(0), left(1), left(2), left(4));
    assert!(second.hp.share() < first.hp.share() && second.slots.share() < first.slots.share());
    assert!(second.hit_dice.share() > 0.95 && rested.hit_dice.share() < second.hit_dice.share());
    assert!(rested.hp.share() > second.hp.share() && rested.uses.share() > second.uses.share());
    assert!(rested.slots.share() > second.slots.share() && rested.slots.share() < 0.9);
    // In 2014 a long rest brings back half of the hit dice. The dead keep the rest from being
    // whole.
    assert!(
        slept.hp.share() > 0.9
            && slept.slots.share() > 0.9
            && slept.hit_dice.share() < slept.hp.share()
    );
    assert!(day(&steps, false).steps[0].left.slots.share() > first.slots.share());
}

fn changed(step: &Step, change: impl FnOnce(&mut Encounter)) -> Step {
    let mut step = step.clone();
    if let Step::Fight(it) = &mut step {
        change(it);
    }
    step
}

#[test]
fn each_fight_has_its_own_absences_rules_and_allies_and_the_day_says_so() {
    let usual = fight("fighter 3, wizard 3", "2 ogres");
    let ally = encounter("veteran", "post").party;
    let steps = [
        changed(&usual, |it| it.party[1].absent = true),
        Step::LongRest,
        changed(&usual, |it| it.edition = Edition::Of2024),
        changed(&usual, |it| it.party.extend(ally)),
        changed(&usual, |it| it.party[1].late = 3),
    ];
    let tally = day(&steps, true);
    for (step, found) in steps.iter().zip(&tally.steps) {
        if let Step::Fight(encounter) = step {
            let alone = Forecast {
                encounter: (**encounter).clone(),
                seed: 9,
                fights: Some(3_000),
            };
            assert!((alone.finish().unwrap().win().share() - found.fresh.win.share()).abs() < 0.04);
        }
    }
    assert_eq!(
        who_goes(&Day {
            steps: steps.into(),
            ..Day::default()
        }),
        [
            "The party is Fighter 3, Wizard 3.",
            "In fight 1, Wizard 3 is absent.",
            "In fight 2, the rules are those of 2024.",
            "In fight 3, Veteran joins them.",
            "In fight 4, Wizard 3 comes in round 4."
        ]
    );
}

#[test]
fn a_fight_that_was_planned_for_others_gets_the_days_party() {
    let steps = [fight("fighter 10", "goblin"), fight("wizard 1", "ogre")];
    assert!(day(&steps, true).steps[1].fresh.win.share() > 0.99);
}

#[test]
fn the_badly_hurt_are_healed_between_fights_while_there_are_slots() {
    let planned = encounter("fighter 5, cleric 5, wizard 5", "post");
    let scenario = scenario(&planned).unwrap();
    let after = |slots_spent| {
        let mut fight = augury::combat::Fight::new(&scenario);
        let hurt = |place: usize| Wear {
            hp_lost: fight.combatants[place].max_hp as u32 - 1,
            ..Wear::default()
        };
        let wear = [
            Wear {
                hp_lost: 3,
                ..Wear::default()
            },
            Wear {
                slots_spent,
                ..Wear::default()
            },
            hurt(2),
        ];
        fight.outset.start_worn(&wear);
        fight.reset(1, 1);
        fight.patch_up();
        (
            fight.combatants[2].is_bloodied(),
            Vec::from_iter(fight.party_wear()),
        )
    };
    let (is_bloodied, wear) = after([0; 9]);
    assert!(
        !is_bloodied
            && wear[0].hp_lost == 3
            && wear[1].slots_spent[0] > 0
            && wear[1].slots_spent[2] == 0
    );
    let mut spent = after([4, 3, 2, 0, 0, 0, 0, 0, 0]).1;
    assert_eq!(spent.remove(1).slots_spent[..3], [4, 3, 2]);
}
