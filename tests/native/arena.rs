//! The arena's jobs, against the study's figures and against each other.

use augury::{
    labs::arena::{Strategy::*, *},
    stats::Work,
};

#[test]
fn classic_games_reproduce_the_published_results() {
    let published = [
        (RandomUpgrade, RandomCard, 5, false, 0.32_f64, 7.575),
        (RandomUpgrade, RandomCard, 20, false, 0.67, 36.07),
        (Random, RandomCard, 100, false, 0.95, 176.78),
        (Random, ScissorLover2, 20, false, 0.03, 31.555),
        (ScissorLover2, ScissorLover2, 20, true, 0.555, 24.63),
        (ScissorLover, ScissorLover, 20, false, 0.475, 43.335),
        (ScissorLover, ScissorLover, 20, true, 0.51, 37.23),
    ];
    for (left, right, target_score, stalemate_breaker, rate, rounds) in published {
        let habits = Habits {
            random_card_chance: 0.667,
            ..Habits::default()
        };
        let rules = Rules {
            target_score,
            stalemate_breaker,
            habits,
            ..Rules::CLASSIC
        };
        let tally = Matchup {
            left,
            right,
            rules,
            games: 2_000,
            seed: 1,
        }
        .finish()
        .unwrap();
        // Each published row is only 200 games.
        assert!(
            (tally.win_rate(0).share() - rate).abs() <= 3.5 * (rate * (1.0 - rate) / 200.0).sqrt(),
            "{left}"
        );
        assert!(
            (tally.mean_rounds() / rounds - 1.0).abs() <= 0.05,
            "{left} against {right}"
        );
    }
}

#[test]
fn the_learner_tops_the_tournament_and_beats_each_bot_four_times_in_five() {
    let standings = Tournament {
        games: 1_000,
        ..Tournament::default()
    }
    .finish()
    .unwrap();
    let top = standings.ranking()[0].0;
    assert_eq!(standings.bots[top], Learner);
    for (bot, rate) in standings
        .bots
        .iter()
        .zip(&standings.wins[top])
        .filter(|(bot, _)| **bot != Learner)
    {
        assert!(
            rate.trials == 2_000 && rate.share() >= 0.8,
            "{bot}: {rate:?}"
        );
    }
}

#[test]
fn a_short_training_changes_the_model_and_is_repeatable() {
    let train = || {
        Training {
            generations: 2,
            games: 1,
            ..Training::default()
        }
        .finish()
        .unwrap()
        .model()
    };
    assert_ne!(train(), Model::default());
    assert_eq!(
        serde_json::from_str::<Model>(&train().to_json()).unwrap(),
        train()
    );
}

#[test]
fn the_learner_catches_on_to_a_person_who_cycles() {
    let mut challenge = Challenge::default();
    let mut position = challenge.finish().unwrap();
    while !position.is_over() {
        challenge.pick(position.choices[0], Weapon::ALL[challenge.moves.len() % 3]);
        position = challenge.finish().unwrap();
    }
    assert!(
        position.winner == Some(1) && position.players[0].score < 8,
        "{:?}",
        position.players
    );
}

#[test]
fn a_person_pays_for_the_basket_and_cannot_overspend() {
    let position = Challenge {
        basket: vec![Card::Stun],
        ..Challenge::default()
    }
    .finish()
    .unwrap();
    assert_eq!(
        (position.players[0].coins, position.cards_to_buy),
        (1.0, vec![Card::Defence])
    );
    assert!(
        Challenge {
            basket: vec![Card::Sunder],
            ..Challenge::default()
        }
        .finish()
        .is_err()
    );
}

#[test]
fn a_game_that_cannot_end_is_a_draw_at_the_round_limit() {
    let rules = Rules {
        starting_coins: 0.0,
        stalemate_breaker: false,
        ..Rules::FULL
    };
    let matchup = Matchup {
        left: ScissorLover2,
        right: ScissorLover2,
        rules,
        games: 5,
        seed: 1,
    };
    let tally = matchup.finish().unwrap();
    assert_eq!((tally.draws(), tally.mean_rounds()), (5, 5_000.0));
    assert!(tally.headline(&matchup).contains("limit of 5,000 rounds"));
}

#[test]
fn the_downloads_and_a_sweep_hold_the_match_ups_own_games() {
    let matchup = Matchup {
        games: 250,
        ..Matchup::default()
    };
    let tally = matchup.finish().unwrap();
    let [csv, log] = [Format::Csv, Format::Log]
        .map(|format| Download { matchup, format }.finish().unwrap().text);
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert!(
        rows.len() == 251
            && rows
                .iter()
                .all(|row| row.len() == rows[0].len() && row.len() > 50)
    );
    assert_eq!(
        rows.iter().filter(|row| row[3] == "left").count() as u64,
        tally.win_rate(0).times
    );
    assert_eq!(
        log.matches("left, wins the game").count() as u64,
        tally.win_rate(0).times
    );
    assert_eq!(
        log.matches("right, picks rock").count() as u64,
        tally.sides[1].picks[0]
    );
    let swept = Sweep {
        matchup,
        vary: Dial::AttackCard,
        values: vec![0.5, 2.0],
    }
    .finish()
    .unwrap();
    assert!(swept.points[0].1 != tally && swept.points[1] == (2.0, tally));
}

#[test]
fn the_balancer_evens_a_lopsided_pair() {
    let (bots, prices) = (
        vec![RandomCard, RandomUpgrade],
        vec![Dial::AttackUpgrade1, Dial::DefenceUpgrade1],
    );
    let balance = Balancer {
        bots,
        prices,
        steps: 60,
        ..Balancer::default()
    }
    .finish()
    .unwrap();
    assert!(balance.is_final && balance.trace.kept[0].cost > 0.3);
    assert!(
        balance.standings.imbalance() < 0.1,
        "{}",
        balance.headline()
    );
}

#[test]
fn settings_out_of_range_are_refused_by_name() {
    fn refusal<W: Work>(settings: &str) -> String {
        serde_json::from_str::<W>(settings)
            .unwrap()
            .finish()
            .err()
            .unwrap()
            .to_string()
    }
    assert!(refusal::<Matchup>(r#"{"games": 0}"#).contains("number of games"));
    assert!(refusal::<Matchup>(r#"{"rules": {"target_score": 0}}"#).contains("target score"));
    assert!(
        refusal::<Balancer>(r#"{"rules": {"attack_card_price": -1}}"#)
            .contains("attack card price")
    );
    assert!(refusal::<Balancer>(r#"{"prices": []}"#).contains("at least one price"));
    assert!(refusal::<Tournament>(r#"{"bots": []}"#).contains("two bots"));
    assert!(refusal::<Sweep>(r#"{"values": [2.5]}"#).contains("whole"));
}
