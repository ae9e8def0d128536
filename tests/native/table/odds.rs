//! The odds from a moment on.

use super::*;

#[test]
fn the_odds_go_on_from_whose_turn_it_is_and_from_the_hit_points_left() {
    // Whoever strikes first wins 0.95 / (1 - 0.05²) of the time.
    assert!((Table::set(encounter("sure", "sure")).odds().win - 0.9524).abs() < 0.012);
    let mut table = Table::of("sure", "sure");
    assert!((table.odds().win - 0.9524).abs() < 0.012);
    assert!((table.pass().odds().win - 0.0476).abs() < 0.012);
    table.amend("sure 1", |it| it.wear.temp_hp = 1_000);
    assert_eq!(table.odds().win, 1.0);
    assert_eq!(table.hurt("sure 1", 1_010).odds().wipe, 1.0);
}

#[test]
fn damage_dealt_on_a_turn_is_that_turns_action() {
    assert!((Table::of("sure", "sure").hurt("sure 2", 1).odds().win - 0.0476).abs() < 0.012);
}

#[test]
fn a_marked_condition_counts() {
    let stunned = Marking::Tag(Tag::of(Condition::Stunned));
    assert!(
        Table::of("sure", "sure")
            .mark("sure 1", "sure 1", stunned, Span::Usual)
            .odds()
            .win
            < 0.03
    );
}

#[test]
fn death_saves_go_on_from_those_rolled() {
    let mut table = Table::of("fighter 1", "post");
    // Were its foe left standing, it would be lost whatever it rolled.
    table.hurt("post", 10).hurt("Fighter 1", 13);
    table.amend("Fighter 1", |it| (it.successes, it.failures) = (2, 2));
    // At two and two, a 1 to 9 is death.
    assert!((table.odds().death - 0.45).abs() < 0.025);
}

#[test]
fn a_death_in_this_fight_counts_and_one_in_an_earlier_fight_does_not() {
    let mut table = Table::of("fighter 5, rogue 1", "post");
    table.hurt("Rogue 1", 100);
    assert_eq!((table.odds().drop, table.odds().death), (1.0, 1.0));
    let mut party = Standings::new();
    table.0.end(&mut party).unwrap();
    let next = Table(LiveFight::start(table.0.encounter, 1, party).unwrap());
    assert_eq!(
        (next.row("Rogue 1").state, next.odds().death),
        (State::Dead, 0.0)
    );
}

#[test]
fn one_who_has_left_counts_as_absent_and_a_party_that_has_left_is_not_wiped() {
    let mut table = Table::of("sure, post", "sure");
    table.declare(Deed::Leave(vec![table.id("post")]));
    assert!((table.odds().wipe - 0.0476).abs() < 0.012);

    let mut table = Table::of("fighter 1, wolf", "sure");
    table.hurt("Wolf", 11);
    table.declare(Deed::Leave(vec![table.id("Fighter 1")]));
    assert_eq!(table.odds(), Risks::default());
}

#[test]
fn the_last_rage_counts_once_it_is_marked() {
    let mut table = Table::of("barbarian 3", "ogre");
    let with_rages_left = table.odds().win;
    table.amend("Barbarian 3", |it| {
        _ = it.wear.uses_spent.insert("Rage".into(), 3)
    });
    assert!(table.odds().win < with_rages_left - 0.2);
    assert!(
        (table.spell("Barbarian 3", "Barbarian 3", "Rage").odds().win - with_rages_left).abs()
            < 0.04
    );
}

#[test]
fn a_spell_that_nobody_in_the_fight_has_counts_too() {
    let mut table = Table::of("fighter 3, post", "ogre");
    let (before, ac) = (table.odds().win, table.row("Fighter 3").ac);
    assert_eq!(
        table.0.markable("shield of f", "").unwrap(),
        [("Shield of Faith".into(), None)]
    );
    table.spell("Fighter 3", "Fighter 3", "Shield of Faith");
    assert_eq!(table.row("Fighter 3").ac, ac + 2);
    assert!(table.odds().win > before + 0.02);
}

#[test]
fn a_wave_that_never_comes_helps() {
    let mut planned = encounter("sure", "post, 3 sure");
    planned.foes[1].late = 1;
    let found = Table::begun(planned)
        .0
        .what_would_help()
        .unwrap()
        .0
        .finish()
        .unwrap();
    assert!(found[0].risks.win.rate().share() < 0.05);
    assert_eq!(
        (found[1].name.as_str(), found[1].risks.win.rate().share()),
        ("The wave never comes", 1.0)
    );
}

#[test]
fn a_mercy_is_in_the_log_until_it_is_undone() {
    let mut table = Table::of("fighter 5", "ogre");
    let before = table.log();
    table.0.show_mercy(&augury::table::Mercy::LessHp).unwrap();
    assert!(
        table
            .log()
            .contains("A mercy: They have a quarter less HP left.")
    );
    table.0.undo();
    assert_eq!((table.log(), table.row("Ogre").hp), (before, 59));
}
