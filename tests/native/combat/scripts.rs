//! Goals, second phases, waves that wait for a cue, and each group's morale.

use super::rehearsal::*;
use super::rooms::wins;
use augury::formats::{homebrewery, import::Import};
use augury::stats::Work;

/// Every d20 is a 10, so the party's +5 goes first, and a brute always hits for 10.
struct Tens(augury::combat::rules::SeededDice);

impl augury::combat::rules::DiceSource for Tens {
    fn die(&mut self, _: Id, sides: u32) -> i32 {
        sides as i32 / 2
    }

    fn lot(&mut self, who: Id, count: u32) -> u32 {
        self.0.lot(who, count)
    }
}

impl AsMut<augury::combat::rules::SeededDice> for Tens {
    fn as_mut(&mut self) -> &mut augury::combat::rules::SeededDice {
        &mut self.0
    }
}

fn fight(party: &[u32], foes: &[u32]) -> Encounter {
    let quick = |&hp: &u32| brute(hp).but(|it| it.initiative = 5);
    let mut it = melee(
        Of2014,
        &Vec::from_iter(party.iter().map(quick)),
        &Vec::from_iter(foes.iter().map(|&it| brute(it))),
    );
    it.setting.party_tactics = Tactics::Focus;
    it
}

/// Its outcome, its length, and the round in which each of these words is first told.
fn played<const N: usize>(it: &Encounter, words: [&str; N]) -> (Outcome, u16, [Option<u16>; N]) {
    let scenario = scenario(it);
    let mut fight = Fight::with_dice(&scenario, Tens(Default::default()));
    fight.events = Some(Vec::new());
    fight.begin(1, 0);
    let verdict = fight.play_on();
    let lines = Vec::from_iter(
        fight
            .events
            .iter()
            .flatten()
            .filter_map(|it| it.in_words(&scenario.plan)),
    );
    let round = |words| {
        lines
            .iter()
            .find(|it| it.text.contains(words))
            .map(|it| it.round)
    };
    (verdict.outcome, verdict.rounds, words.map(round))
}

fn aiming(goal: Goal, mut it: Encounter) -> (Outcome, u16) {
    it.setting.goal = goal;
    let (outcome, rounds, []) = played(&it, []);
    (outcome, rounds)
}

#[test]
fn surviving_ends_with_its_round_and_a_deadline_is_met_or_missed() {
    // 40 HP last three blows.
    assert_eq!(
        aiming(Goal::Survive(3), fight(&[40], &[500])),
        (Outcome::CleanWin, 3)
    );
    assert_eq!(
        aiming(Goal::Survive(4), fight(&[40], &[500])),
        (Outcome::Wipe, 4)
    );
    assert_eq!(
        aiming(Goal::DefeatBy(5), fight(&[500], &[50])),
        (Outcome::CleanWin, 5)
    );
    assert_eq!(
        aiming(Goal::DefeatBy(4), fight(&[500], &[50])),
        (Outcome::GoalMissed, 5)
    );
}

#[test]
fn a_hunt_is_for_the_boss_and_is_missed_if_it_flees() {
    let mut it = fight(&[500], &[10, 40, 90]);
    assert_eq!(aiming(Goal::Kill, it.clone()), (Outcome::CleanWin, 9));
    it.foes[1].script.is_key = true;
    assert_eq!(aiming(Goal::KillBy(4), it.clone()), (Outcome::CleanWin, 4));
    for (flees, outcome) in [(true, Outcome::GoalMissed), (false, Outcome::CleanWin)] {
        it.foes[1].script.nerve = Some(Nerve::At(Morale {
            at_percent: 50,
            flees,
        }));
        assert_eq!(aiming(Goal::Kill, it.clone()).0, outcome);
    }
}

#[test]
fn the_foes_go_for_the_ward_and_its_death_misses_the_goal() {
    let guarded = |ward| {
        let mut it = fight(&[20, ward], &[70]);
        it.party[1].script.is_key = true;
        it.party[0] = group(brute(25).but(|it| it.initiative = 5));
        aiming(Goal::Protect, it).0
    };
    // Two brutes need four rounds, and take three blows.
    assert_eq!(
        [31, 30].map(guarded),
        [Outcome::CleanWin, Outcome::GoalMissed]
    );
}

#[test]
fn an_escape_is_won_by_outrunning_the_foes() {
    let mut it = encounter(Of2014, "fighter 1, rogue 1", "12 zombies");
    assert!(wins(&it) < 0.02);
    it.setting.goal = Goal::Escape;
    let from_the_slow = wins(&it);
    it.foes = side(Of2014, "4 saber-toothed tigers");
    assert!(
        from_the_slow > 0.7 && wins(&it) < from_the_slow - 0.3,
        "{from_the_slow}"
    );
}

fn with_a_phase(at_percent: u8, regains: u32) -> Encounter {
    let mut it = fight(&[500], &[40]);
    it.foes[0].edits.second_phase = Some(SecondPhase {
        at_percent,
        regains,
    });
    it
}

#[test]
fn a_second_phase_comes_once_at_its_threshold() {
    let phase = |at, regains| played(&with_a_phase(at, regains), ["second phase"]);
    assert_eq!(phase(0, 30), (Outcome::CleanWin, 7, [Some(4)]));
    assert_eq!(phase(50, 10), (Outcome::CleanWin, 5, [Some(2)]));
    assert_eq!(phase(50, 0), (Outcome::CleanWin, 4, [Some(2)]));
}

#[test]
fn a_wave_comes_on_its_cue() {
    // The minion dies in round 1, and the boss then loses 10 of its 40, and 20 more, in each.
    for (cue, round) in [
        (Cue::FirstDeath, 1),
        (Cue::FoesHalved, 3),
        (Cue::BossHalved, 3),
        (Cue::SecondPhase, 5),
        (Cue::BossFalls, 7),
    ] {
        let mut it = with_a_phase(0, 20);
        it.foes.extend([brute(10), brute(200)].map(group));
        it.foes[2].script.cue = Some(cue);
        assert_eq!(played(&it, ["joins"]).2, [Some(round)], "{cue}");
    }
}

#[test]
fn a_group_has_its_own_morale() {
    let mut it = fight(&[500], &[20, 100]);
    it.foes[0].script.is_key = true;
    it.foes[1].script.nerve = Some(Nerve::WithoutTheBoss);
    assert_eq!(played(&it, ["flees"]), (Outcome::CleanWin, 2, [Some(2)]));
    // The side gives up at half, but for the one who never does.
    it.setting.foe_morale = Some(Morale {
        at_percent: 50,
        flees: false,
    });
    it.foes[1].script.nerve = Some(Nerve::Never);
    assert_eq!(
        played(&it, ["surrenders"]),
        (Outcome::CleanWin, 11, [Some(1)])
    );
}

const MYTHIC: &str = "Ash Tyrant\nHuge fiend\nArmor Class 10\nHit Points 40\nSpeed 30 ft.\nChallenge 5\n\
    Rekindle (Mythic Trait; Recharges after a Short or Long Rest). If the tyrant is reduced to 0 hit \
    points, its hit point total instead resets to 30 hit points.\nActions\n\
    Claw. Melee Weapon Attack: +9 to hit, reach 5 ft., one target. Hit: 1 slashing damage.\n\
    Legendary Actions\nThe tyrant can take 3 legendary actions.\nSwipe. The tyrant makes one Claw attack.\n\
    Mythic Actions\nCinders (Costs 2 Actions). One creature within 30 feet must succeed on a DC 30 \
    Dexterity saving throw or take 21 (6d6) fire damage.";

#[test]
fn mythic_actions_import_as_a_second_phase_and_are_written_back() {
    let read = |text: String| {
        Import::new(text, Of2014)
            .finish()
            .unwrap()
            .found
            .remove(0)
            .group
    };
    let first = read(MYTHIC.into());
    let creature = augury::content::roster::creature(&first, Of2014).unwrap();
    assert_eq!(creature.ignored().count(), 0);
    for tyrant in [first, read(homebrewery::write(&creature))] {
        let it = Encounter {
            foes: vec![tyrant],
            ..fight(&[500], &[])
        };
        let expected = (Outcome::CleanWin, 7, [Some(4), Some(4)]);
        assert_eq!(
            played(&it, ["second phase, with 30 HP", "Cinders"]),
            expected
        );
    }
}

#[test]
fn a_timeline_follows_the_hit_points_and_marks_the_turns() {
    let mut encounter = with_a_phase(0, 20);
    encounter.party[0] = group(brute(500).but(|it| it.initiative = 30));
    let replay = augury::planning::Replay {
        encounter,
        seed: 1,
        fight: 0,
    };
    let (_, lines, timeline) = replay.finish().unwrap();
    let mut boss = timeline.tracks[1].hp.clone();
    boss.dedup();
    assert_eq!(boss, [40, 30, 20, 10, 20, 10, 0]);
    let turns = timeline.steps.iter().filter(|it| it.turns == [1]);
    let told = Vec::from_iter(turns.map(|it| lines[it.lines.end - 1].text.as_str()));
    assert_eq!(
        told,
        [
            "Brute 2 enters its second phase, with 20 HP.",
            "Brute 2 dies."
        ]
    );
}

#[test]
fn playing_for_the_goal_wins_more_than_ignoring_it() {
    let mut it = encounter(
        Of2014,
        "fighter 3, cleric 3, rogue 3, wizard 3",
        "priest, 2 ogres, 4 cultists",
    );
    (it.foes[0].script.is_key, it.setting.goal) = (true, Goal::KillBy(3));
    let heedless = augury::combat::Weights {
        hunted: 1.0,
        ..Default::default()
    };
    let heedless =
        Scenario::weighed(&augury::content::roster::lineup(&it).unwrap(), heedless).unwrap();
    let mut fight = Fight::new(&heedless);
    let by_chance = (0..600)
        .filter(|&index| fight.play(1, index).outcome.is_win())
        .count();
    assert!(wins(&it) > by_chance as f64 / 600.0 + 0.15);
}

#[test]
fn a_cued_wave_fights_on_after_the_rest_have_surrendered() {
    let mut it = fight(&[500], &[20, 60]);
    it.foes[1].script.cue = Some(Cue::BossFalls);
    it.setting.foe_morale = Some(Morale {
        at_percent: 50,
        flees: false,
    });
    // One blow for the first, and three for the wave.
    assert_eq!(played(&it, ["joins"]), (Outcome::CleanWin, 4, [Some(1)]));
}
