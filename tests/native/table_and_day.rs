//! Fights that do not start fresh: at the table, and later in the day.

use augury::content::typed;
use augury::formats::statblock;
use augury::model::*;
use augury::planning::*;
use augury::stats::Work;

/// `sure` hits on all but a 1 and deals 10; `post` never hurts anyone.
fn encounter(party: &str, foes: &str) -> Encounter {
    let block = |name: &str| {
        let attack = ["sure", "post"]
            .iter()
            .position(|&it| it == name)
            .map(|it| {
                [
                    "Jab. Melee Weapon Attack: +50 to hit, reach 5 ft. Hit: 10 force damage.",
                    "",
                ][it]
            })?;
        Some(
            statblock::read(&format!("{name}\nAC 1\nHP 10\nCR 1\nActions\n{attack}"))
                .unwrap()
                .remove(0),
        )
    };
    let side = |text| {
        let mut groups = typed::side(text, Edition::Of2014, block).unwrap();
        groups.iter_mut().for_each(|it| it.restock(Stock::Plain));
        groups
    };
    Encounter {
        party: side(party),
        foes: side(foes),
        setting: Setting {
            distance: 0,
            ..Setting::default()
        },
        ..Encounter::default()
    }
}

/// Everyone acts in the order listed.
fn live(encounter: Encounter) -> (LiveFight, Vec<Member>) {
    let mut fight = LiveFight::start(encounter, 1, None).unwrap();
    let all = fight.members().unwrap();
    fight
        .moment
        .combatants
        .iter_mut()
        .zip((0..30).rev())
        .for_each(|(it, count)| it.initiative = count);
    fight.restart_round(&all);
    (fight, all)
}

fn odds(fight: &LiveFight) -> Risks<f64> {
    fight.odds_from_here().finish().unwrap()[0]
        .risks
        .map(|it| it.rate().share())
}

#[test]
fn the_odds_go_on_from_whose_turn_it_is_and_from_the_hit_points_left() {
    let (mut fight, all) = live(encounter("sure", "sure"));
    // Whoever strikes first wins 0.95 / (1 - 0.05²) of the time.
    assert!((odds(&fight).win - 0.9524).abs() < 0.012);
    fight.next_turn(&all);
    assert!((odds(&fight).win - 0.0476).abs() < 0.012);
    fight.apply(&all, 0, Change::TempHp(1_000));
    assert_eq!(odds(&fight).win, 1.0);
    fight.apply(&all, 0, Change::Damage(1_010));
    assert_eq!(
        (fight.winner(&all), odds(&fight).wipe),
        (Some(Side::Foes), 1.0)
    );
}

#[test]
fn a_marked_condition_counts() {
    let (mut fight, all) = live(encounter("sure", "sure"));
    fight.apply(&all, 0, Change::Condition(Condition::Stunned));
    assert!(odds(&fight).win < 0.03);
}

#[test]
fn death_saves_go_on_from_those_rolled() {
    let (mut fight, all) = live(encounter("fighter 1", "post"));
    // Were its foe left standing, it would be lost whatever it rolled.
    fight.apply(&all, 1, Change::Damage(all[1].hp));
    fight.apply(&all, 0, Change::Damage(all[0].hp));
    [9, 5, 12, 10]
        .into_iter()
        .for_each(|d20| assert_eq!(fight.apply(&all, 0, Change::DeathSave(d20)), None));
    // At two and two, a 1 to 9 is death.
    assert_eq!(fight.state(&all, 0), State::Dying);
    assert!((odds(&fight).death - 0.45).abs() < 0.025);
}

#[test]
fn the_tracker_keeps_the_rules_of_damage_and_dying() {
    let (fresh, all) = live(encounter("wizard 5", "sure"));
    let after = |changes: &[Change]| {
        let mut fight = fresh.clone();
        fight.moment.combatants[0].concentration = "Haste".into();
        let dc = changes
            .iter()
            .map(|&change| fight.apply(&all, 0, change))
            .last()
            .flatten();
        (fight.state(&all, 0), fight.hp(&all, 0), dc)
    };
    let (hp, drop) = (all[0].hp, Change::Damage(all[0].hp));
    assert_eq!(
        after(&[Change::TempHp(5), Change::TempHp(3), Change::Damage(7)]),
        (State::Up, hp - 2, Some(10))
    );
    assert_eq!(after(&[Change::Damage(23)]).2, Some(11));
    assert_eq!(
        after(&[Change::Damage(3), Change::Healing(50)]),
        (State::Up, hp, None)
    );
    assert_eq!(
        after(&[Change::Damage(2 * hp - 1)]),
        (State::Dying, 0, None)
    );
    assert_eq!(after(&[Change::Damage(2 * hp)]).0, State::Dead);
    assert_eq!(
        after(&[drop, Change::DeathSave(1), Change::Damage(1)]).0,
        State::Dead
    );
    assert_eq!(
        after(&[
            drop,
            Change::DeathSave(10),
            Change::DeathSave(19),
            Change::DeathSave(12)
        ])
        .0,
        State::Stable
    );
    assert_eq!(
        after(&[drop, Change::DeathSave(2), Change::DeathSave(20)]),
        (State::Up, 1, None)
    );
}

#[test]
fn turns_pass_over_the_dead_and_a_wave_until_it_comes() {
    let mut planned = encounter("sure", "2 post, sure");
    planned.foes[1].late = 1;
    let (mut fight, all) = live(planned);
    fight.apply(&all, 1, Change::Damage(10));
    let turns = [(); 5].map(|()| {
        fight.next_turn(&all);
        (fight.moment.round, all[fight.moment.turn].name.as_str())
    });
    assert_eq!(
        turns,
        [
            (1, "post 2"),
            (2, "sure 1"),
            (2, "post 2"),
            (2, "sure 2"),
            (3, "sure 1")
        ]
    );
}

#[test]
fn a_wave_that_never_comes_helps() {
    let mut planned = encounter("sure", "post, 3 sure");
    planned.foes[1].late = 1;
    let (fight, all) = live(planned);
    let found = what_would_help(&fight, &all).finish().unwrap();
    assert!(found[0].risks.win.rate().share() < 0.05);
    assert_eq!(
        (found[1].name.as_str(), found[1].risks.win.rate().share()),
        ("The wave never comes", 1.0)
    );
}

#[test]
fn the_party_carries_its_wear_to_the_next_fight() {
    let (mut first, all) = live(encounter("wizard 5, cleric 5", "sure"));
    first.apply(&all, 0, Change::Damage(all[0].hp));
    first.moment.combatants[0].wear.slots_spent[2] = 2;
    let next = LiveFight::start(encounter("fighter 5, wizard 5", "sure"), 1, Some(&first)).unwrap();
    let all = next.members().unwrap();
    assert_eq!(
        (
            next.hp(&all, 0),
            next.hp(&all, 1),
            next.moment.combatants[1].wear.slots_spent[2]
        ),
        (all[0].hp, 1, 2)
    );
}

fn day(steps: &[Step], unpaced: bool) -> DayTally {
    DayForecast {
        day: Day {
            name: String::new(),
            steps: steps.into(),
            unpaced,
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
    let ogres = fight("fighter 4, cleric 4, warlock 4, wizard 4", "2 ogres");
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
    assert!(tally.steps[1].reached.drop.share() > tally.steps[1].fresh.drop.share() + 0.1);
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

#[test]
fn a_dead_companion_stays_dead_and_a_party_that_has_left_is_not_wiped() {
    let (mut fight, all) = live(encounter("fighter 1, wolf", "sure"));
    fight.apply(&all, 1, Change::Damage(11));
    let next = LiveFight::start(fight.encounter.clone(), 1, Some(&fight)).unwrap();
    assert_eq!(next.state(&all, 1), State::Dead);
    fight.moment.combatants[0].has_left = true;
    assert_eq!(odds(&fight), Risks::default());
}

#[test]
fn a_fight_is_not_won_while_a_troll_may_get_up() {
    let (mut fight, all) = live(encounter("fighter 5", "troll"));
    fight.apply(&all, 1, Change::Damage(84));
    assert!(!fight.is_won(&all));
    fight.moment.combatants[1].wear.dead = true;
    assert!(fight.is_won(&all));
}
