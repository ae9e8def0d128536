//! The rules at the table, with the DM's dice.

use super::*;
use augury::table::Ending;

const DRAGON: &str = "Adult Red Dragon";

fn on_the_dragons_turn(party: &str) -> Table {
    let mut table = Table::set(encounter(party, "adult red dragon"));
    table.amend(DRAGON, |it| it.initiative = 50);
    table.pass();
    table
}

#[test]
fn a_multiattack_is_rolled_whole_and_lands_as_the_dm_leaves_it() {
    let mut table = Table::of("fighter 10, rogue 1", "owlbear");
    let (fighter, rogue) = (table.row("Fighter 10"), table.row("Rogue 1"));
    table
        .pass()
        .pass()
        .uses("Owlbear", "Multiattack", &["Fighter 10"]);
    let claws = table.call("Claws", 0).rolled;
    // A beak at +7 for 1d10+5, and claws for 2d8+5.
    table.rolls("Beak", 0, fighter.ac - 8);
    assert_eq!(table.call("Beak", 0).result.unwrap().chosen, ["Miss"]);
    table.rolls("Beak", 0, 20).rolls("2d10+5 piercing", 0, 17);
    assert_eq!(table.call("Claws", 0).rolled, claws);
    let aim = table.call("Claws", 0).aim.unwrap().key;
    table.0.overrule(&aim, rogue.id);
    table
        .rolls("Claws", 0, 2)
        .rules("Claws", 0, "Hit")
        .rolls("2d8+5 slashing", 0, 7);
    assert_eq!(table.row("Fighter 10").hp, fighter.hp);
    table.land();
    assert_eq!(
        [table.row("Fighter 10").hp, table.row("Rogue 1").hp],
        [fighter.hp - 17, rogue.hp - 7]
    );
    assert!(
        table
            .log()
            .contains("Owlbear crits Fighter 10 with Beak (natural 20).")
    );
    assert!(table.scene().offers[0].is_extra);
}

#[test]
fn the_rest_of_a_multiattack_waits_for_a_target_once_the_first_has_dropped() {
    let mut table = Table::of("wizard 1, fighter 1", "owlbear");
    table
        .pass()
        .pass()
        .uses("Owlbear", "Multiattack", &["Wizard 1"]);
    table.rules("Beak", 0, "Hit").rolls("piercing", 0, 9);
    assert_eq!(table.call("Claws", 0).aim.unwrap().chosen, [""]);
    assert!(
        table
            .land()
            .remarks("Wizard 1")
            .starts_with("dying: 0 saved, 0 failed")
    );
}

#[test]
fn a_prone_target_gives_advantage_which_the_dm_can_take_away() {
    let mut table = Table::of("fighter 5", "ogre");
    let prone = Marking::Tag(Tag::of(Condition::Prone));
    table.mark("Fighter 5", "Ogre", prone, Span::Usual).pass();
    let edge = table
        .uses("Ogre", "Greatclub", &["Fighter 5"])
        .call("Greatclub", 0)
        .edge
        .unwrap();
    assert_eq!(edge.chosen, ["Adv."]);
    table.0.overrule(&edge.key, "Dis.".into());
    assert!(table.land().log().contains(", disadvantage)"));
}

#[test]
fn a_breath_is_rolled_once_saved_against_and_resisted_and_then_asks_to_recharge() {
    let mut table = on_the_dragons_turn("fighter 10, tiefling paladin 5, rogue 10");
    let names = Vec::from_iter(table.scene().rows[1..].iter().map(|it| it.name.clone()));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let before = Vec::from_iter(names.iter().map(|it| table.row(it).hp));
    table
        .uses(DRAGON, "Fire Breath", &names)
        .rolls("18d6 fire", 0, 41);
    for (nth, result) in ["Saved", "Failed", "Saved"].into_iter().enumerate() {
        table.rules("Dex save", nth, result);
    }
    table.land();
    // Half for a save, half for a tiefling, and none with Evasion.
    let lost = Vec::from_iter(
        names
            .iter()
            .zip(before)
            .map(|(it, hp)| hp - table.row(it).hp),
    );
    assert_eq!(lost, [20, 20, 0]);
    assert!(
        table
            .remarks(DRAGON)
            .contains("Fire Breath spent (recharge 5-6)")
    );
    let again = Deed::Use {
        who: table.id(DRAGON),
        feature: "Fire Breath".into(),
        at: Vec::new(),
    };
    assert_eq!(
        table.0.declare(again, 1).unwrap_err().to_string(),
        "Fire Breath: Spent: recharge 5-6."
    );
    table
        .pass_until_it_asks("recharge Fire Breath")
        .rolls("recharge", 0, 4)
        .land();
    assert!(table.remarks(DRAGON).contains("spent"));
    table
        .pass_until_it_asks("recharge Fire Breath")
        .rolls("recharge", 0, 5)
        .land();
    assert!(!table.remarks(DRAGON).contains("spent"));
}

#[test]
fn legendary_actions_are_offered_after_others_turns_and_not_while_it_is_stunned() {
    let mut table = on_the_dragons_turn("fighter 10, rogue 10");
    let tail = Deed::Use {
        who: table.id(DRAGON),
        feature: "Tail Attack".into(),
        at: vec![table.id("Rogue 10")],
    };
    assert!(
        table
            .0
            .declare(tail.clone(), 1)
            .unwrap_err()
            .to_string()
            .contains("Not on its own turn")
    );
    assert_eq!(table.pass().scene().heading(), "Fighter 10’s turn.");
    assert_eq!(
        table.pass().scene().heading(),
        "Adult Red Dragon may take a legendary action."
    );
    table.declare(tail.clone()).land();
    assert_eq!(
        (table.scene().heading(), table.remarks(DRAGON)),
        ("Rogue 10’s turn.".into(), "2 legendary".into())
    );
    table.mark(
        DRAGON,
        "Rogue 10",
        Marking::Tag(Tag::of(Condition::Stunned)),
        Span::Usual,
    );
    assert!(table.0.declare(tail, 1).is_err());
    assert_eq!(table.pass().scene().heading(), "Adult Red Dragon’s turn.");
    assert_eq!(
        (table.remarks(DRAGON), table.scene().offers),
        ("stunned, 3 legendary".into(), Vec::new())
    );
}

#[test]
fn the_lair_acts_on_twenty_and_a_hazard_on_its_own_count() {
    let mut it = encounter("fighter 5, rogue 5", "ogre");
    it.foes[0].edits.features.push(Feature {
        takes: Takes::Lair,
        ..Feature::named("Tremor")
    });
    let damage = Dice::flat(6);
    it.setting.room.hazards.push(Hazard {
        name: "Darts".into(),
        initiative: 10,
        victims: 1,
        damage,
        ..Hazard::default()
    });
    let mut table = Table::set(it);
    table.amend("Rogue 5", |it| it.initiative = 20);
    table.amend("Ogre", |it| it.initiative = 19);
    let headings = [(); 3].map(|()| table.pass().scene().heading());
    assert_eq!(
        headings,
        [
            "Fighter 5’s turn.",
            "Rogue 5’s turn.",
            "Ogre may take a lair action."
        ]
    );
    assert_eq!(
        table.uses("Ogre", "Tremor", &[]).scene().heading(),
        "Ogre’s turn."
    );
    let (key, fighter) = (
        table.declare(Deed::Pass).call("Darts", 0).aim.unwrap().key,
        table.row("Fighter 5"),
    );
    table.0.overrule(&key, fighter.id);
    assert_eq!(
        table.rules("save", 0, "Failed").land().row("Fighter 5").hp,
        fighter.hp - 6
    );
}

#[test]
fn a_save_is_repeated_at_the_end_of_each_turn_until_it_is_made() {
    let mut table = Table::of("cleric 5", "thug");
    table
        .uses("Cleric 5", "Hold Person", &["Thug"])
        .rules("Wis save", 0, "Failed")
        .land();
    assert_eq!(table.remarks("Cleric 5"), "concentrating on Hold Person");
    table
        .pass_until_it_asks("Wis save to end Hold Person")
        .rules("to end", 0, "Failed")
        .land();
    assert_eq!(table.remarks("Thug"), "paralyzed");
    table
        .pass_until_it_asks("to end")
        .rules("to end", 0, "Saved")
        .land();
    assert_eq!([table.remarks("Thug"), table.remarks("Cleric 5")], ["", ""]);
}

#[test]
fn a_tag_burns_each_turn_and_ends_on_time() {
    let mut table = Table::of("fighter 5", "ogre");
    let damage = Some(Damage {
        dice: Dice::flat(4),
        kind: Some(DamageType::Fire),
    });
    let tag = Tag {
        name: "Alight".into(),
        damage,
        ..Tag::default()
    };
    table.mark("Ogre", "Fighter 5", Marking::Tag(tag), Span::Rounds(2));
    assert_eq!(
        table.0.sheet(&table.id("Ogre")).unwrap().marks[0].1,
        "from Fighter 5 · 4 fire a turn · 2 rounds left"
    );
    (0..8).for_each(|_| _ = table.pass());
    assert_eq!(
        (table.row("Ogre").hp, table.remarks("Ogre")),
        (59 - 8, String::new())
    );
    assert!(table.log().contains("Ogre’s Alight ends."));
}

#[test]
fn a_troll_regenerates_unless_it_is_burnt_and_is_not_beaten_while_it_may() {
    let mut table = Table::of("fighter 5", "troll");
    assert_eq!(table.hurt("Troll", 84).scene().ending, None);
    // Unless the DM ends it there.
    assert_eq!(table.0.recap().unwrap().ending, Some(Ending::Won));
    assert_eq!(table.pass().row("Troll").hp, 10);
    table
        .pass()
        .hurt_by("Troll", "10", Some(DamageType::Fire))
        .pass();
    assert_eq!(
        (table.row("Troll").state, table.scene().ending),
        (State::Dead, Some(Ending::Won))
    );
}

#[test]
fn the_pad_takes_dice_a_type_and_halves() {
    let mut table = Table::of("wizard 5", "hell hound, 2 ogres");
    let at = vec![
        (table.id("Hell Hound"), false),
        (table.id("Ogre 1"), false),
        (table.id("Ogre 2"), true),
    ];
    table.declare(Deed::Damage {
        at,
        amount: "16d6".parse().unwrap(),
        kind: Some(DamageType::Fire),
        is_magical: true,
    });
    let rolled = table.call("16d6", 0).rolled.unwrap()[0] as u32;
    assert!((16..=96).contains(&rolled));
    table.rolls("16d6", 0, 45).land();
    assert_eq!(
        ["Hell Hound", "Ogre 1", "Ogre 2"].map(|it| table.row(it).hp),
        [45, 59 - 45, 59 - 22]
    );
}

#[test]
fn damage_and_dying_keep_their_rules() {
    let fresh = Table::of("wizard 5, fighter 5", "sure");
    let hp = fresh.row("Wizard 5").hp;
    let after = |play: &dyn Fn(&mut Table)| {
        let mut table = fresh.clone();
        play(&mut table);
        (table.row("Wizard 5").state, table.row("Wizard 5").hp)
    };
    let dying = |table: &mut Table, d20s: &[i32]| {
        table.hurt("Wizard 5", hp);
        for &d20 in d20s {
            table
                .pass_until_it_asks("death save")
                .rolls("death save", 0, d20)
                .land();
        }
    };
    let cushioned = |it: &mut Table| {
        it.amend("Wizard 5", |it| it.wear.temp_hp = 5);
        it.hurt("Wizard 5", 7);
    };
    assert_eq!(after(&cushioned), (State::Up, hp - 2));
    assert_eq!(
        after(&|it| _ = it.hurt("Wizard 5", 3).heal("Wizard 5", 50)),
        (State::Up, hp)
    );
    assert_eq!(
        after(&|it| _ = it.hurt("Wizard 5", 2 * hp - 1)),
        (State::Dying, 0)
    );
    assert_eq!(after(&|it| _ = it.hurt("Wizard 5", 2 * hp)).0, State::Dead);
    assert_eq!(
        after(&|it| _ = it.hurt("Wizard 5", 2 * hp).heal("Wizard 5", 1)),
        (State::Up, 1)
    );
    assert_eq!(
        after(&|it| _ = (dying(it, &[1]), it.hurt("Wizard 5", 1))).0,
        State::Dead
    );
    assert_eq!(after(&|it| dying(it, &[10, 19, 12])).0, State::Stable);
    assert_eq!(after(&|it| dying(it, &[2, 20])), (State::Up, 1));
}

#[test]
fn a_concentration_save_waits_and_comes_back_with_undo() {
    let mut table = Table::of("cleric 5, fighter 5", "ogre");
    table
        .spell("Fighter 5", "Cleric 5", "Bless")
        .hurt("Cleric 5", 23);
    let asked = table.call("concentration", 0);
    assert!(asked.note.ends_with("against DC 11"));
    assert!(table.0.declare(Deed::Pass, 1).is_err());
    assert_eq!(
        table
            .rules("concentration", 0, "Lost")
            .land()
            .remarks("Fighter 5"),
        ""
    );
    table.0.undo();
    assert_eq!(
        (
            table.call("concentration", 0).rolled,
            table.remarks("Fighter 5")
        ),
        (asked.rolled, "Bless".into())
    );
}

#[test]
fn a_player_is_asked_about_a_reaction_and_a_dragon_about_its_resistance() {
    let mut table = Table::of("wizard 5", "ogre");
    let wizard = table.row("Wizard 5");
    table
        .pass()
        .uses("Ogre", "Greatclub", &["Wizard 5"])
        .rolls("Greatclub", 0, wizard.ac - 6);
    assert_eq!(table.call("uses Shield?", 0).result.unwrap().chosen, ["No"]);
    assert_eq!(
        table.rules("Shield", 0, "Yes").land().row("Wizard 5").hp,
        wizard.hp
    );
    assert_eq!(table.row("Wizard 5").ac, wizard.ac + 5);

    let mut table = Table::of("wizard 9", "adult red dragon");
    table
        .uses("Wizard 9", "Hold Monster", &[DRAGON])
        .rules("Wis save", 0, "Failed");
    assert_eq!(
        table.call("Legendary Resistance", 0).result.unwrap().chosen,
        ["Yes"]
    );
    assert!(
        table
            .rules("Legendary Resistance", 0, "No")
            .land()
            .remarks(DRAGON)
            .contains("paralyzed")
    );
}

#[test]
fn an_attack_out_of_turn_takes_a_reaction_and_leaves_the_turn_as_it_was() {
    let mut table = Table::of("fighter 5", "ogre");
    table.uses("Ogre", "Greatclub", &["Fighter 5"]).land();
    assert_eq!(table.0.moment.combatants[1].reactions_spent, 1);
    assert_eq!(
        (table.scene().heading(), table.scene().offers[0].is_extra),
        ("Fighter 5’s turn.".into(), false)
    );
}

#[test]
fn a_second_phase_starts_and_brings_its_wave() {
    let mut it = encounter("fighter 5", "ogre, goblin");
    it.foes[0].edits.second_phase = Some(SecondPhase {
        at_percent: 0,
        regains: 80,
    });
    it.foes[1].script.cue = Some(Cue::SecondPhase);
    let mut table = Table::begun(it);
    assert_eq!(table.hurt("Ogre", 58).row("Goblin").state, State::Waiting);
    table.hurt("Ogre", 9);
    assert_eq!(
        (table.row("Ogre").hp, table.row("Goblin").state),
        (80, State::Up)
    );
    assert_eq!(table.hurt("Ogre", 80).row("Ogre").state, State::Dead);
}

#[test]
fn a_goal_that_is_met_and_a_wipe_are_announced() {
    let mut it = encounter("fighter 1", "ogre");
    it.setting.goal = Goal::Survive(1);
    let mut table = Table::begun(it);
    assert_eq!(table.pass().scene().ending, None);
    assert_eq!(table.pass().scene().ending, Some(Ending::GoalMet));
    assert_eq!(
        table.hurt("Fighter 1", 13).scene().ending,
        Some(Ending::Fallen)
    );
}

#[test]
fn a_multiattack_starts_with_parts_that_suit_its_target() {
    let mut table = Table::of("fighter 9, rogue 9", "vampire spawn");
    table.mark(
        "Rogue 9",
        "Vampire Spawn",
        Marking::Tag(Tag::of(Condition::Restrained)),
        Span::Usual,
    );
    table
        .pass()
        .pass()
        .uses("Vampire Spawn", "Multiattack", &["Fighter 9"])
        .rules("Claws", 0, "Miss");
    assert!(table.calls().iter().all(|it| it.words != "Bite"));
}
