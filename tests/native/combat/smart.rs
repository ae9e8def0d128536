//! The smart tactics, and what a fair DM does with a monster. Each case was once played badly.

use augury::trials;

use super::rehearsal::*;

fn four(level: u8) -> String {
    format!("fighter {level}, cleric {level}, rogue {level}, wizard {level}")
}

/// Of 40 fights, how many have a line with these words.
fn fights_with(encounter: &Encounter, words: &str) -> usize {
    let scenario = scenario(encounter);
    let has_them = |&index: &u64| told(&Fight::new(&scenario).tell(1, index).1).contains(words);
    (0..40).filter(has_them).count()
}

/// The percent of 1,000 fights.
fn rates(encounter: &Encounter) -> Risks<f64> {
    let scenario = scenario(encounter);
    let mut fight = Fight::new(&scenario);
    let each = (0..1_000).map(|index| {
        fight
            .play(1, index)
            .risks()
            .map(|it| f64::from(u8::from(it)) / 10.0)
    });
    each.fold(Risks::default(), std::ops::Add::add)
}

#[test]
fn the_boss_comes_before_the_vermin() {
    let mut stage = Stage::of(&encounter(Of2024, &four(7), "8 rats, hill giant"));
    stage.improvises(C).tells("Hill Giant with Shortbow", 1);
    stage.improvises(A).tells("Rat", 0);
}

#[test]
fn nothing_dear_is_spent_on_vermin() {
    let fight = encounter(
        Of2024,
        "vengeance paladin 5, battle master 5, fiend warlock 5",
        "6 rats, 3 mages",
    );
    for feature in ["Vow of Enmity", "Riposte", "Hellish Rebuke"] {
        let scenario = scenario(&fight);
        let is_wasted = |line: &Line| line.text.contains(feature) && line.text.contains("Rat");
        let wastes = |index| (Fight::new(&scenario).tell(1, index).1.iter()).any(is_wasted);
        assert!(!(0..40).any(wastes), "{feature}");
    }
    assert!(fights_with(&fight, "Vow of Enmity") > 0);
}

#[test]
fn rats_neither_screen_their_own_side_nor_open_the_other() {
    // A front rank stands 15 ft before the back.
    let feet = |foes| Stage::of(&encounter(Of2014, "fighter 5", foes)).distance(A, B);
    assert_eq!(feet("mage, 6 rats"), feet("mage"));
    assert_eq!(feet("mage, ogre"), feet("mage") + 15);
    for (first, is_blocked) in [("2 rats", true), ("2 zombies", false)] {
        let foes = format!("ogre, {first}");
        let mut stage = Stage::of(&encounter(Of2014, "fighter 5", &foes));
        stage.step(|fight| [C, D].into_iter().for_each(|it| fight.engage(it, A)));
        assert_eq!(stage.is_blocked(B), is_blocked, "{first}");
    }
}

#[test]
fn fire_goes_to_the_caster_and_then_to_the_wounded() {
    let mut stage = Stage::of(&encounter(Of2014, "ranger 5", "ogre, mage"));
    assert_eq!(stage.improvises(A).turn.last_target, Some(C));
    let mut stage = Stage::of(&encounter(Of2014, "rogue 5", "3 ogres"));
    assert_eq!(
        stage.takes(C, 25, Fire).improvises(A).turn.last_target,
        Some(C)
    );
}

#[test]
fn sleepers_are_left_alone_while_others_are_awake() {
    let hexer = stock(Of2014, "wizard 9")
        .hexing(r#"{"conditions": ["incapacitated"], "ends_on": ["damage"]}"#);
    let giant = stock(Of2014, "frost giant");
    let mut encounter = melee(
        Of2014,
        &[hexer, stock(Of2014, "fighter 9")],
        &[giant.clone(), giant.clone(), giant],
    );
    encounter.setting.distance = 30;
    let mut stage = Stage::of(&encounter);
    stage
        .uses(A, "Hex", C)
        .uses(A, "Hex", D)
        .improvises(A)
        .improvises(B);
    assert!(
        stage.is(C, Incapacitated) && stage.is(D, Incapacitated),
        "{}",
        stage.story()
    );
}

#[test]
fn a_chain_of_lightning_leaves_the_sleepers_out() {
    let hexer = caster(&["Chain Lightning"])
        .hexing(r#"{"conditions": ["incapacitated"], "ends_on": ["damage"]}"#);
    let mut stage = stage(Of2014, &[hexer], &vec![stock(Of2014, "frost giant"); 4]);
    stage.uses(A, "Hex", B).uses(A, "Hex", C).uses(A, "Hex", D);
    stage.improvises(A).tells("casts Chain Lightning", 1);
    assert_eq!([B, C, D].map(|it| stage.lost(it)), [0; 3]);
}

#[test]
fn no_spell_goes_on_entrancing_the_last_enemy_or_on_healing_to_half_from_half() {
    let fight = encounter(Of2024, "bard 11, rogue 11", "remorhaz");
    assert_eq!(fights_with(&fight, "Hypnotic Pattern"), 0);
    let mut stage = duel(Of2014, stock(Of2014, "cleric 5"), dummy());
    stage
        .takes(A, 19, Fire)
        .improvises(A)
        .tells("Preserve Life", 0);
}

#[test]
fn nobody_charms_a_raging_berserker_or_dodges_twice() {
    let fight = encounter(Of2014, "barbarian 10, warlock 10", "3 succubus/incubus");
    assert_eq!(fights_with(&fight, "is immune"), 0);
    let fight = encounter(Of2014, "monk 16, bard 16", "6 wyverns");
    assert_eq!(
        fights_with(&fight, "Monk 16 dodges.\nMonk 16 uses Patient"),
        0
    );
    assert!(fights_with(&fight, "uses Patient Defense") > 10);
}

#[test]
fn a_party_spreads_out_against_a_breath_and_not_against_clubs() {
    assert_eq!(
        fights_with(
            &encounter(Of2014, &four(8), "young red dragon"),
            "moves clear"
        ),
        40
    );
    assert_eq!(
        fights_with(&encounter(Of2014, &four(8), "3 hill giants"), "moves clear"),
        0
    );
}

#[test]
fn a_medusa_is_no_deadly_fight_for_those_who_look_away() {
    assert!(rates(&encounter(Of2014, &four(5), "medusa")).win > 95.0);
}

#[test]
fn the_cheap_spell_draws_out_legendary_resistance_and_the_dear_one_waits() {
    let legend = dummy().weapon("Maul", 10, r#"{"damage": {"dice": "30"}}"#).with(
        r#"{"name": "Resistance", "when": "it fails a save", "target": {"who": "itself"}, "effects": ["succeed"], "limits": [{"per": "day"}]}"#,
    );
    let party = [
        caster(&["Hold Monster", "Hideous Laughter"]),
        stock(Of2014, "fighter 20"),
    ];
    let mut stage = stage(Of2014, &party, &[legend]);
    stage
        .dice(&[1])
        .plays(A)
        .tells("casts Hideous Laughter", 1)
        .tells("uses Resistance", 1);
    stage.dice(&[1]).plays(A).tells("casts Hold Monster", 1);
}

#[test]
fn a_cleric_in_the_thick_of_it_dodges_to_keep_a_spell_going() {
    assert!(
        fights_with(
            &encounter(Of2014, &four(5), "8 bugbears, 2 ogres"),
            "Cleric 5 dodges"
        ) > 0
    );
}

#[test]
fn a_friend_is_shaken_out_of_a_trance_that_is_no_condition() {
    let trance = r#"{"modifiers": [{"has": "no_actions"}], "ends_on": ["shaken"]}"#;
    let party = [stock(Of2014, "fighter 9"), hero(50)];
    stage(
        Of2014,
        &party,
        &[dummy().hexing(trance), stock(Of2014, "hill giant")],
    )
    .uses(C, "Hex", A)
    .improvises(B)
    .tells("shakes Fighter 9 awake", 1);
}

#[test]
fn the_last_of_a_hundred_actions_is_found() {
    let blow = |damage: u32| format!(r#"{{"damage": {{"dice": "{damage}", "type": "fire"}}}}"#);
    let armed = (2..=100).fold(dummy(), |it, number| {
        it.weapon(&format!("Sword {number}"), 5, &blow(number))
    });
    // The weakest of them all, and the only one that reaches.
    let dart = format!(
        r#"{{"name": "Dart", "takes": "action", "target": {{"range": 200}},
        "effects": [{{"attack": {{"to_hit": 5, "ranged": true, "hit": [{}]}}}}]}}"#,
        blow(1)
    );
    let mut fight = Encounter {
        party: vec![group(armed.with(&dart))],
        foes: vec![group(dummy())],
        ..Encounter::default()
    };
    fight.setting.distance = 150;
    Stage::of(&fight).improvises(A).tells("with Dart", 1);
}

#[test]
fn a_friend_is_woken_or_bound_up_and_a_potion_is_drunk() {
    let hexer =
        dummy().hexing(r#"{"conditions": ["unconscious"], "ends_on": ["damage", "shaken"]}"#);
    let mut stage = stage(
        Of2014,
        &[stock(Of2014, "fighter 9"), hero(50)],
        &[hexer, stock(Of2014, "hill giant")],
    );
    stage
        .uses(C, "Hex", A)
        .improvises(B)
        .tells("shakes Fighter 9 awake", 1);

    let mut stage = Stage::of(&encounter(Of2014, "3 fighter 3", "ogre"));
    stage.takes(A, 30, Fire)[A].failures = 2;
    stage.improvises(B).tells("Fighter 3 #1’s wounds", 1);

    let mut encounter = encounter(Of2024, "barbarian 1", "ogre");
    if let Who::Character(build) = &mut encounter.party[0].who {
        build.extras.push("Potion of Healing".into());
    }
    assert!(fights_with(&encounter, "uses Potion of Healing") > 0);
}

#[test]
fn monsters_show_their_signature_moves() {
    let lich = encounter(Of2014, &four(11), "lich");
    assert!(fights_with(&lich, "casts Power Word Kill") > 20);
    assert_eq!(fights_with(&lich, "Cloudkill (level 9)"), 0);
    let vampire = encounter(Of2014, &four(10), "vampire (vampire form)");
    assert!(fights_with(&vampire, "uses Charm") > 0);
    // Its bats take rounds to come, so it calls them only in a fight that it may last.
    let vampire = encounter(Of2014, &four(7), "vampire (vampire form)");
    assert!(fights_with(&vampire, "uses Children of the Night") > 0);
}

#[test]
fn a_dragon_takes_to_the_air_over_swords_and_not_over_bows() {
    let takes_off = |party| {
        fights_with(
            &encounter(Of2014, party, "young red dragon"),
            "takes to the air",
        )
    };
    assert!(takes_off("4 fighter 11") > 0);
    assert_eq!(takes_off("4 ranger 8"), 0);
}

#[test]
fn running_saves_lives_in_a_lost_fight_and_is_not_thought_of_in_an_easy_one() {
    let with_retreat = |foes| {
        let mut encounter = encounter(Of2014, &four(3), foes);
        encounter.setting.party_retreats = true;
        encounter
    };
    let (stay, run) = (
        rates(&encounter(Of2014, &four(3), "6 mummies")),
        rates(&with_retreat("6 mummies")),
    );
    assert!(
        stay.wipe > 60.0 && run.wipe < stay.wipe / 3.0,
        "{stay:?} {run:?}"
    );
    assert_eq!(fights_with(&with_retreat("3 goblins"), "retreat"), 0);
}

#[test]
fn a_replay_says_what_a_status_does() {
    let fight = encounter(Of2024, &four(5), "2 trolls, mage");
    assert_eq!(fights_with(&fight, "affected by"), 0);
    assert!(fights_with(&fight, "is sapped") > 20);
}

/// A few of the fights of `./dev tactics`, with room for the odd miss that its targets allow.
#[test]
fn a_sample_of_the_held_out_fights_moves_the_right_way() {
    let fights = trials::close_fights(trials::HELD_OUT + 8..trials::HELD_OUT + 14);
    let found = trials::sanity(&fights);
    for cases in [found.rats, found.more, found.less] {
        let wrong: Vec<_> = cases
            .iter()
            .filter(|it| it.is_wrong)
            .map(|it| &it.about)
            .collect();
        assert!(cases.len() >= 6 && wrong.len() <= 1, "{wrong:?}");
    }
}

#[test]
fn the_reference_player_finds_the_move_that_wins() {
    use augury::combat::{Crossroads, Reference, Weights, rules::Intent};
    // These weights think a slot too dear to spend, though only the spell can win.
    let weights = Weights {
        free_thrift: 1_000.0,
        ..Weights::default()
    };
    let foe = dummy()
        .but(|it| it.hp = 6)
        .weapon("Doom", 20, r#"{"damage": {"dice": "2000"}}"#);
    let lineup =
        augury::content::roster::lineup(&melee(Of2014, &[caster(&["Magic Missile"])], &[foe]))
            .unwrap();
    let scenario = Scenario::weighed(&lineup, weights).unwrap();
    let mut fight = Fight::new(&scenario);
    let starts_first = |&index: &u64| {
        fight.begin(1, index);
        fight.next_choice().is_some_and(|it| it.who == A)
    };
    (0..20).find(starts_first).unwrap();
    let choice = fight.next_choice().unwrap();
    let better = Reference::new(&scenario).improve(&Crossroads::of(&fight, choice).unwrap(), 1);
    let Intent::Use { what, .. } = better.unwrap().intent else {
        panic!("it should cast");
    };
    assert_eq!(
        scenario.plan.moves[what].feature.base_name(),
        "Magic Missile"
    );
}

#[test]
fn a_sleeper_is_woken_when_the_only_other_enemy_is_banished() {
    let banisher = dummy().hexing(r#"{"modifiers": [{"has": "banished"}]}"#);
    let sleep = r#"{"conditions": ["unconscious"], "ends_on": ["damage"]}"#;
    let mut stage = stage(
        Of2014,
        &[dummy().hexing(sleep), banisher],
        &[dummy(), dummy()],
    );
    stage
        .uses(A, "Hex", C)
        .uses(B, "Hex", D)
        .improvises(A)
        .tells("with Club", 1);
}

#[test]
fn what_was_cast_beforehand_is_not_countered() {
    let scenario = scenario(&encounter(Of2014, "wizard 9", "mage"));
    for index in 0..20 {
        let mut lines = Fight::new(&scenario).tell(1, index).1;
        lines.retain(|it| it.round == 0);
        let before = told(&lines);
        assert!(
            before.contains("Wizard 9 casts Mage Armor") && !before.contains("Counterspell"),
            "{before}"
        );
    }
}

#[test]
fn an_action_more_is_not_spent_dodging() {
    let fight = encounter(
        Of2014,
        "rogue 3, wizard 3, fighter 3",
        "green hag, 2 giant spiders",
    );
    let scenario = scenario(&fight);
    for index in 0..40 {
        let lines = Fight::new(&scenario).tell(1, index).1;
        let wastes =
            |it: &[Line]| it[0].text.contains("Action Surge") && it[1].text.contains("dodges");
        assert!(!lines.windows(2).any(wastes), "fight {index}");
    }
    assert!(fights_with(&fight, "Action Surge") > 0);
}

#[test]
fn one_held_at_arms_length_strikes_what_holds_it() {
    let mut stage = Stage::of(&encounter(Of2014, "fighter 10", "chuul"));
    stage.starts(B).low(&[19]).uses(B, "Pincer", A).ends(B);
    assert!(stage.is(A, Grappled) && stage.distance(A, B) == 10);
    stage.improvises(A).tells("Javelin", 0);
    assert!(stage.story().contains("Chuul with Longsword"));
}
