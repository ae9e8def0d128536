//! The bots that weigh what they see, in positions worked out by hand.

use augury::{
    dice::Roller,
    labs::arena::{
        Act, Card, Habits, Move, Player, Rules, Stat, Strategy, View, Weapon, Weapon::*,
    },
};

/// Every different move that the bot makes in one position, over 500 sets of dice.
fn moves(bot: Strategy, rules: Rules, coins: f64, foe: &Player) -> Vec<Move> {
    let me = Player {
        coins,
        ..Player::default()
    };
    let (view, mut seen) = (
        View {
            rules: &rules,
            me: &me,
            hand: &Default::default(),
            foe,
        },
        Vec::new(),
    );
    for dice in 0..500 {
        let chosen = bot.bot(&rules).choose(&view, &mut Roller::new(1, dice));
        if !seen.contains(&chosen) {
            seen.push(chosen);
        }
    }
    seen
}

/// An opponent who picked each weapon so many times, in this order.
fn who_picked(runs: &[(Weapon, usize)]) -> Player {
    Player {
        picks: runs
            .iter()
            .flat_map(|&(weapon, times)| vec![weapon; times])
            .collect(),
        ..Player::default()
    }
}

fn weapons(bot: Strategy, habits: Habits, runs: &[(Weapon, usize)]) -> Vec<Weapon> {
    let seen = moves(
        bot,
        Rules {
            habits,
            ..Rules::FULL
        },
        0.0,
        &who_picked(runs),
    );
    Weapon::ALL
        .into_iter()
        .filter(|&weapon| seen.iter().any(|chosen| chosen.weapon == weapon))
        .collect()
}

#[test]
fn the_tracker_beats_the_commonest_pick_and_breaks_ties_at_random() {
    let answers = |runs| weapons(Strategy::Tracker, Habits::default(), runs);
    assert_eq!(answers(&[(Rock, 4), (Paper, 3), (Scissors, 3)]), [Paper]);
    assert_eq!(answers(&[(Rock, 1), (Scissors, 2)]), [Rock]);
    assert_eq!(
        answers(&[(Rock, 4), (Paper, 4), (Scissors, 2)]),
        [Paper, Scissors]
    );
    assert_eq!(answers(&[]), Weapon::ALL);
}

#[test]
fn the_tracker_forgets_all_but_the_last_picks() {
    // The last 10 are 4 rocks and 6 papers, the last 12 are level, and the last 13 favour rock.
    for (tracker_memory, answers) in [
        (10, &[Scissors][..]),
        (12, &[Paper, Scissors]),
        (13, &[Paper]),
    ] {
        let habits = Habits {
            tracker_memory,
            ..Habits::default()
        };
        assert_eq!(
            weapons(Strategy::Tracker, habits, &[(Rock, 20), (Paper, 6)]),
            answers
        );
    }
}

#[test]
fn tracker_2_leaves_its_favourite_only_for_a_lead_of_a_fifth() {
    let answers = |runs| weapons(Strategy::Tracker2, Habits::default(), runs);
    assert_eq!(answers(&[]), [Paper]);
    assert_eq!(answers(&[(Scissors, 5), (Rock, 4), (Paper, 1)]), [Paper]);
    assert_eq!(answers(&[(Scissors, 5), (Rock, 3), (Paper, 2)]), [Rock]);
    let habits = Habits {
        tracker_favourite: Scissors,
        tracker_lead: 0.3,
        ..Habits::default()
    };
    assert_eq!(
        weapons(
            Strategy::Tracker2,
            habits,
            &[(Scissors, 5), (Rock, 3), (Paper, 2)]
        ),
        [Scissors]
    );
}

#[test]
fn the_trackers_upgrade_their_chosen_weapon_or_else_play_a_card() {
    let [attack, defence] = Stat::ALL.map(|stat| Act::Upgrade(Rock, stat));
    for bot in [Strategy::Tracker, Strategy::Tracker2] {
        let with = |coins| moves(bot, Rules::FULL, coins, &who_picked(&[(Scissors, 10)]));
        let acts = |coins| {
            with(coins)
                .into_iter()
                .map(|chosen| chosen.act)
                .collect::<Vec<_>>()
        };
        assert!(
            acts(4.0) == [attack, defence] || acts(4.0) == [defence, attack],
            "{bot}"
        );
        assert_eq!(acts(3.0), [defence]);
        assert!(with(1.0).iter().all(
            |chosen| chosen.buy == [Card::Defence] && chosen.act.card() == Some(Card::Defence)
        ));
        assert_eq!(acts(0.5), [Act::Pass]);
    }
}

#[test]
fn greedy_buys_the_mirror_match_and_prefers_an_upgrade_then_the_cheapest() {
    let expect = |rules, coins, act: fn(Weapon) -> Act| {
        let seen = moves(Strategy::Greedy, rules, coins, &Player::default());
        assert_eq!(seen.len(), 3, "each weapon is as good as the next");
        seen.iter()
            .for_each(|chosen| assert_eq!(chosen.act, act(chosen.weapon), "{coins} coins"));
    };
    // An attack upgrade and an attack card are both worth 101.5 + 101.5 - 101.
    expect(Rules::FULL, 4.0, |weapon| {
        Act::Upgrade(weapon, Stat::Attack)
    });
    expect(Rules::FULL, 3.0, |_| Act::Play(Card::Attack, Rock));
    // Defence wins no mirror match under the full rules, so the card is worth no more than passing.
    expect(Rules::FULL, 1.0, |_| Act::Pass);
    expect(Rules::CLASSIC, 1.0, |_| Act::Play(Card::Defence, Rock));
}

#[test]
fn greedy_steers_clear_of_a_strong_weapon() {
    // Against a rock of attack 2, rock is worth -102, scissors -1 and paper 0.
    let foe = Player {
        levels: [[2, 0], [0, 0], [0, 0]],
        ..Player::default()
    };
    assert_eq!(
        moves(Strategy::Greedy, Rules::FULL, 0.0, &foe),
        [Move {
            buy: vec![],
            act: Act::Pass,
            weapon: Paper
        }]
    );
}
