//! The arena's referee, on rounds worked out by hand.

use augury::labs::arena::{Act, Card, Game, Move, Rules, Stat, Verdict, Weapon, Weapon::*};

fn pick(weapon: Weapon) -> Move {
    Move {
        buy: vec![],
        act: Act::Pass,
        weapon,
    }
}

/// Buys a card and plays it, against scissors if it is aimed.
fn with(card: Card, weapon: Weapon) -> Move {
    Move {
        buy: vec![card],
        act: Act::Play(card, Scissors),
        weapon,
    }
}

fn upgrade(weapon: Weapon, stat: Stat) -> Move {
    Move {
        act: Act::Upgrade(weapon, stat),
        ..pick(weapon)
    }
}

fn rich() -> Game {
    Game::new(
        &Rules {
            starting_coins: 100.0,
            ..Rules::FULL
        },
        1,
        0,
    )
}

/// Who won the round, and how many coins.
fn play(game: &mut Game, left: Move, right: Move) -> Option<(usize, f64)> {
    match game.play([left, right]).unwrap().verdict {
        Verdict::Won { seat, coins, .. } => Some((seat, coins)),
        Verdict::Stalemate => None,
    }
}

#[test]
fn a_win_pays_one_coin_and_any_margin() {
    let game = &mut Game::new(&Rules::FULL, 1, 0);
    assert_eq!(
        play(game, upgrade(Rock, Stat::Attack), pick(Scissors)),
        Some((0, 1.5))
    );
    assert_eq!(
        play(game, with(Card::Defence, Rock), pick(Paper)),
        Some((1, 1.0))
    );
    assert_eq!(
        game.players.each_ref().map(|player| player.coins),
        [5.0 - 4.0 + 1.5 - 1.0, 6.0]
    );
}

#[test]
fn the_presets_settle_a_mirror_match_differently() {
    for (rules, result) in [(Rules::CLASSIC, (1, 1.5)), (Rules::FULL, (0, 1.0))] {
        let game = &mut Game::new(&rules, 1, 0);
        assert_eq!(
            play(game, with(Card::Attack, Rock), with(Card::Defence, Rock)),
            Some(result)
        );
    }
}

#[test]
fn next_round_cards_act_in_the_next_round_only() {
    // Scissors have defence 1.5: weakened it is 1, and sundered 0.75.
    for (card, coins) in [
        (Card::Weaken, 1.5),
        (Card::Sunder, 1.75),
        (Card::Bounty, 1.5),
    ] {
        let game = &mut rich();
        play(
            game,
            upgrade(Rock, Stat::Attack),
            upgrade(Scissors, Stat::Defence),
        );
        let won = [with(card, Rock), pick(Rock), pick(Rock)]
            .map(|left| play(game, left, pick(Scissors)).unwrap().1);
        assert_eq!(won, [1.0, coins, 1.0], "{card}");
    }
}

#[test]
fn a_stun_needs_a_win_and_a_cleanse_stops_it() {
    for (right, stunned) in [
        (pick(Scissors), true),
        (pick(Paper), false),
        (with(Card::Cleanse, Scissors), false),
    ] {
        let game = &mut rich();
        play(game, with(Card::Stun, Rock), right);
        assert_eq!(
            game.play([pick(Rock), upgrade(Rock, Stat::Attack)])
                .is_err(),
            stunned
        );
    }
}

#[test]
fn the_fourth_stalemate_goes_to_statistics_before_coins() {
    for (first, winner) in [
        (upgrade(Rock, Stat::Defence), 0),
        (with(Card::Defence, Rock), 1),
    ] {
        let game = &mut rich();
        let results = [first, pick(Rock), pick(Rock), pick(Rock), pick(Rock)]
            .map(|left| play(game, left, pick(Rock)));
        assert_eq!(results, [None, None, None, Some((winner, 1.0)), None]);
    }
}

#[test]
fn every_fifth_point_brings_a_free_attack_card() {
    let game = &mut rich();
    for score in 1..=11 {
        play(game, pick(Rock), pick(Scissors));
        assert_eq!(game.view(0).hand[Card::Attack as usize], score / 5);
    }
}

#[test]
fn upgrades_rise_in_price_and_stop_at_four() {
    let game = &mut rich();
    for _ in 0..4 {
        play(game, upgrade(Rock, Stat::Attack), pick(Paper));
    }
    assert_eq!(game.players[0].coins, 100.0 - 4.0 - 6.0 - 8.0 - 10.0);
    assert!(
        game.play([upgrade(Rock, Stat::Attack), pick(Paper)])
            .is_err()
    );
}
