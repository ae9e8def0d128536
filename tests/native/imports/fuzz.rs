//! Whatever words are strung together, the grammar accounts for them and the monster can fight.

use augury::combat::{Fight, Scenario};
use augury::content::roster;
use augury::dice::Roller;
use augury::formats::statblock;
use augury::model::{Creature, Encounter, Group, Support, Takes, Who};

const PHRASES: &str = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit:|Ranged Attack Roll: +3, range 30/60 ft.\
|7 (2d6) fire damage|plus 3 (1d6) cold damage|or 2 (1d4) fire damage|and|or|,|.|.|.|(|)|:|the target|it|the newt|each creature\
|one creature|within 30 feet|in a 15-foot cone|a point within 60 feet|must succeed on a DC 12 Wisdom saving throw or\
|makes a DC 9 Dex save|(DC 13 Con half)|(DC 11 Str negates)|On a failure|on a success|half as much damage|Failure:|Success:\
|Second Failure:|If the save fails by 5 or more|Miss:|Otherwise|is poisoned|is knocked prone|is grappled (escape DC 12)\
|is swallowed|is cursed|ignites|is slowed|gains 1 level of exhaustion|for 1 minute|until the end of its next turn\
|Until this grapple ends|While cursed|while poisoned in this way|A frightened creature|can repeat the save at the end of each of its turns\
|until it takes damage|at the start of each of its turns|takes 3 (1d6) ongoing acid damage|is pushed 10 feet|dies|regains 5 hit points\
|regains hit points equal to the damage dealt|its hit point maximum is reduced by that amount|has advantage on attack rolls\
|is immune to fire damage|can't take reactions|can't bite another target|if the target is Large or smaller|if it is bloodied\
|When a creature hits the newt|When it dies|If it takes fire damage|A creature that starts its turn within 10 feet of it\
|If both attacks hit one creature|adds 2 to its AC against that attack|reducing the damage by 4|makes two Bite attacks|uses Hex\
|It can replace one attack with Hex|Alternatively|casts fireball|At will: sleep|3/day each:|teleports up to 30 feet|moves up to its speed\
|as a bonus action|once per turn|can breathe water|(included in the attack)|every 24 hours|0|255|99999999999|1000d1000|0d0|-128|é|×";

const NAMES: [&str; 7] = [
    "Bite",
    "Hex",
    "Multiattack",
    "Hex (Recharge 5-6)",
    "Flash (2/Day)",
    "Hex (2nd-Level; V)",
    "Spellcasting",
];
const SECTIONS: [Takes; 6] = [
    Takes::Nothing,
    Takes::Action,
    Takes::Action,
    Takes::Bonus,
    Takes::Reaction,
    Takes::Legendary,
];

pub fn fights(creature: Creature) -> bool {
    let side = vec![Group::of(1, Who::Homebrew(Box::new(creature)))];
    let encounter = Encounter {
        party: side.clone(),
        foes: side,
        ..Encounter::default()
    };
    let scenario = roster::lineup(&encounter).and_then(|it| Scenario::new(&it));
    scenario.map(|it| Fight::new(&it).play(1, 0)).is_ok()
}

/// How many of its features are simulated.
fn one_monster(seed: u64) -> usize {
    let (phrases, roller) = (
        Vec::from_iter(PHRASES.split('|')),
        &mut Roller::new(seed, 0),
    );
    let mut pick = |count: usize| roller.below(count as u32) as usize;
    let mut newt = Creature {
        name: "Newt".into(),
        ..Creature::default()
    };
    for _ in 0..4 {
        let words: Vec<&str> = (0..=pick(9))
            .map(|_| phrases[pick(phrases.len())])
            .collect();
        let text = format!("{}. {}", NAMES[pick(NAMES.len())], words.join(" "));
        let read = statblock::add_entry(&mut newt, SECTIONS[pick(SECTIONS.len())], &text);
        assert!(read.is_ok() || text.len() < 30, "{seed}: {text}");
    }
    for feature in &newt.features {
        let is_marked = matches!(feature.support, Support::Ignored(_));
        let is_quoted = feature.unread.iter().all(|it| feature.wording.contains(it));
        assert!(
            is_quoted && (is_marked || feature.unread.is_empty()),
            "{seed}: {feature:?}"
        );
    }
    let simulated = newt
        .features
        .iter()
        .filter(|it| !it.effects.is_empty())
        .count();
    assert!(fights(newt), "{seed}");
    simulated
}

#[test]
fn any_words_give_a_monster_that_can_fight() {
    assert!((0..2_000).map(one_monster).sum::<usize>() > 200);
}

#[test]
#[ignore = "takes about ten minutes"]
fn so_do_a_great_many_more() {
    assert!((2_000..200_000).map(one_monster).sum::<usize>() > 0);
}
