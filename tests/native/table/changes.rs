//! Who is in the fight, and in what order, can change at any time.

use super::*;
use augury::table::Ending;

fn order(table: &Table) -> Vec<String> {
    table.scene().rows.into_iter().map(|it| it.name).collect()
}

fn join(table: &mut Table, side: Side, groups: Vec<Group>, initiative: i32) {
    table
        .declare(Deed::Join {
            side,
            groups,
            initiative: Some(initiative),
        })
        .land();
}

#[test]
fn turns_pass_over_the_dead_and_a_wave_until_it_comes() {
    let mut planned = encounter("sure", "2 post, sure");
    planned.foes[1].late = 1;
    let mut table = Table::begun(planned);
    table.hurt("post 1", 10);
    let turns = [(); 5].map(|()| {
        format!(
            "{} {}",
            table.pass().scene().round,
            table.scene().active().unwrap().name
        )
    });
    assert_eq!(
        turns,
        ["1 post 2", "2 sure 1", "2 post 2", "2 sure 2", "3 sure 1"]
    );
}

#[test]
fn a_monster_and_a_late_player_join_and_nobody_else_changes() {
    let mut planned = encounter("cleric 3, rogue 3", "2 goblins");
    planned.party[1].absent = true;
    let mut table = Table::begun(planned);
    table
        .hurt("Goblin 1", 7)
        .hurt("Goblin 2", 3)
        .spell("Cleric 3", "Cleric 3", "Bless")
        .pass();
    let before = table.odds().win;
    join(
        &mut table,
        Side::Foes,
        encounter("sure", "2 ogres").foes,
        100,
    );
    let with_ogres = table.odds().win;
    let rogue = table.0.encounter.party[1].clone();
    join(&mut table, Side::Party, vec![rogue], 275);
    assert_eq!(
        order(&table),
        [
            "Cleric 3", "Goblin 1", "Rogue 3", "Goblin 2", "Ogre 1", "Ogre 2"
        ]
    );
    assert_eq!(
        (table.row("Goblin 1").state, table.row("Goblin 2").hp),
        (State::Dead, 4)
    );
    assert_eq!(
        (table.remarks("Cleric 3"), table.scene().heading()),
        ("concentrating on Bless".into(), "Goblin 2’s turn.".into())
    );
    assert!(with_ogres < before - 0.5 && table.odds().win > with_ogres);
    assert_eq!(table.pass().scene().heading(), "Ogre 1’s turn.");
    (0..3).for_each(|_| table.0.undo());
    assert_eq!(order(&table), ["Cleric 3", "Goblin 1", "Goblin 2"]);
}

#[test]
fn a_wave_is_held_or_brought_early() {
    let mut planned = encounter("sure", "post, 2 sure");
    planned.foes[1].late = 1;
    let mut table = Table::begun(planned);
    let wave = table.0.sheet(&table.id("sure 2")).unwrap().wave;
    assert_eq!(
        table
            .clone()
            .declare(Deed::BringIn(wave.clone()))
            .row("sure 3")
            .state,
        State::Up
    );
    table.0.hold_back(&wave).unwrap();
    (0..6).for_each(|_| _ = table.pass());
    assert_eq!(
        (table.scene().round, table.remarks("sure 3")),
        (4, "held back".into())
    );
    assert_eq!(
        table.declare(Deed::BringIn(wave)).row("sure 3").state,
        State::Up
    );
}

#[test]
fn a_corrected_initiative_leaves_the_turn_where_it_is() {
    let mut table = Table::of("rogue 3, fighter 3", "ogre");
    table.pass().amend("Rogue 3", |it| {
        it.set_count(LiveFight::read_initiative("31,5").unwrap())
    });
    assert_eq!(
        (table.scene().heading(), table.row("Rogue 3").initiative),
        ("Fighter 3’s turn.".into(), "31.5".into())
    );
    assert!(
        ["65", "", "x", "NaN"]
            .iter()
            .all(|it| LiveFight::read_initiative(it).is_err())
    );
}

#[test]
fn anyone_can_be_moved_one_place_even_among_ties() {
    let mut table = Table::set(encounter("rogue 3, fighter 3", "ogre, wolf"));
    table
        .0
        .moment
        .combatants
        .iter_mut()
        .for_each(|it| it.initiative = 12);
    table.0.reorder(&table.id("Wolf"), true).unwrap();
    assert_eq!(order(&table), ["Rogue 3", "Fighter 3", "Wolf", "Ogre"]);
    table.0.reorder(&table.id("Rogue 3"), false).unwrap();
    assert_eq!(order(&table), ["Fighter 3", "Rogue 3", "Wolf", "Ogre"]);
}

#[test]
fn xp_is_for_the_beaten_and_not_for_the_removed_or_those_who_never_came() {
    let mut planned = encounter("fighter 3, rogue 3, wolf", "ogre, 2 goblins, orc");
    planned.foes[2].late = 3;
    let mut table = Table::begun(planned);
    table
        .hurt("Ogre", 59)
        .declare(Deed::Leave(vec!["f2.1".into()]));
    table.declare(Deed::Remove("f2.2".into()));
    table.0.hold_back(&[table.id("Orc")]).unwrap();
    assert!(!order(&table).contains(&"Goblin 2".into()));
    let recap = table.0.recap().unwrap();
    // 450 for an ogre and 50 for a goblin.
    assert_eq!((recap.ending, recap.xp), (Some(Ending::Won), 500));
    assert_eq!(
        Vec::from_iter(recap.party.iter().map(|it| (it.xp, it.dealt))),
        [(250, 59), (250, 0), (0, 0)]
    );
}

#[test]
fn foes_whose_nerve_breaks_leave_unless_the_dm_says_not() {
    let mut table = Table::of("fighter 5", "2 ogres");
    table.0.show_mercy(&Mercy::FleeAtHalf).unwrap();
    table.hurt("Ogre 1", 59).pass_until_it_asks("flee?");
    assert_eq!(
        table
            .clone()
            .rules("flee?", 0, "No")
            .land()
            .scene()
            .heading(),
        "Ogre 2’s turn."
    );
    assert_eq!(
        (table.land().remarks("Ogre 2"), table.scene().ending),
        ("has left".into(), Some(Ending::Won))
    );
}

#[test]
fn a_drained_character_comes_out_with_the_hit_points_that_it_has() {
    let mut table = Table::of("fighter 5", "wight");
    let (hp, mut party) = (table.row("Fighter 5").hp, Standings::new());
    table
        .pass()
        .uses("Wight", "Life Drain", &["Fighter 5"])
        .rules("Life Drain", 0, "Hit");
    table
        .rolls("necrotic", 0, 8)
        .rules("Con save", 0, "Failed")
        .land();
    assert_eq!(table.row("Fighter 5").max_hp, hp - 8);
    table.0.end(&mut party).unwrap();
    assert_eq!(party["p1.1"].wear.hp_lost, 8);
}
