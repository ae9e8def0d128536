//! Writing a battle down loses nothing, and no DM can break one.

use augury::combat::Fight;
use augury::combat::state::Battle;
use augury::content::bestiary;
use augury::dice::Roller;
use augury::planning::scenario_for;
use augury::trials::fights;

use super::*;

/// Each monster against a party of about its level.
fn every_fight() -> impl Iterator<Item = (u64, Encounter)> {
    let monsters = Edition::ALL
        .iter()
        .flat_map(|&edition| bestiary::all(edition).iter().map(move |it| (edition, it)));
    (0..).zip(monsters).map(|(seed, (edition, monster))| {
        let (mut roller, cr) = (
            Roller::new(seed, 0),
            monster.cr.map_or(1.0, |it| it.number()),
        );
        let mut it = Encounter {
            edition,
            party: Vec::from_iter(
                (0..3).map(|_| fights::character((cr as u8 + 1).min(20), &mut roller)),
            ),
            foes: vec![fights::named(edition, 2, &monster.name)],
            ..Encounter::default()
        };
        it.identify();
        (seed, it)
    })
}

/// All that the rules ask of it, but for where everyone stands.
fn facts(battle: &Battle) -> Vec<String> {
    let plan = battle.plan;
    let one = |who| {
        let it: &augury::combat::state::Combatant = &battle[who];
        let statuses = Vec::from_iter(
            battle
                .statuses
                .on(who)
                .map(|it| (it.status, it.from, it.due)),
        );
        let pools = battle
            .true_block(who)
            .pools
            .iter()
            .zip(&battle.uses[plan.seat(who).first_use..]);
        let uses = Vec::from_iter(pools.map(|(pool, &left)| {
            if pool.per == Per::Turn {
                (left == battle.tick).into()
            } else {
                left
            }
        }));
        let body = (
            it.life,
            it.block,
            it.hp,
            it.max_hp,
            it.temp_hp,
            it.own_hp,
            it.hp_to_come,
            it.arrives,
            it.failures,
        );
        let rest = (
            it.slots,
            it.legendary_actions,
            it.turns_begun,
            it.concentration_count,
            it.decoys,
            it.dropped,
            it.can_react(),
        );
        format!(
            "{} {body:?} {rest:?} {statuses:?} {uses:?} {:?}",
            plan.name(who),
            it.is_up().then_some(it.modifiers)
        )
    };
    let whole = (
        battle.choice(),
        battle.round,
        battle.turn.actions,
        battle.turn.bonus,
        &battle.immunities,
    );
    plan.ids().map(one).chain([format!("{whole:?}")]).collect()
}

#[test]
fn a_battle_that_is_written_down_is_taken_up_as_it_was() {
    for (seed, encounter) in every_fight() {
        let scenario = scenario_for(&encounter, Some(Vec::new())).unwrap();
        let mut fight = Fight::new(&scenario);
        fight.begin(seed, 0);
        while let Some(choice) = fight.next_choice().filter(|_| fight.round < 6) {
            let again = scenario
                .battle_at(&fight.write_down(&Moment::default()))
                .unwrap();
            for (was, is) in facts(&fight).into_iter().zip(facts(&again)) {
                assert_eq!(was, is, "seed {seed}");
            }
            fight.play_choice(choice);
        }
    }
}

#[test]
fn whatever_a_dm_taps_lands_is_stored_and_can_be_undone() {
    for (seed, encounter) in every_fight().step_by(3) {
        let (mut table, mut dice) = (Table::set(encounter), Roller::new(seed, 1));
        let mut below = |count: usize| dice.below(count as u32) as usize;
        for _ in 0..30 {
            let (scene, before) = (table.scene(), table.0.clone());
            let ids = Vec::from_iter(
                scene
                    .rows
                    .iter()
                    .filter(|it| it.side.is_some())
                    .map(|it| it.id.clone()),
            );
            let [who, other] = [(); 2].map(|()| ids[below(ids.len())].clone());
            let offers = if below(4) == 0 {
                table.0.offers(&who).unwrap()
            } else {
                scene.offers
            };
            let ways = Vec::from_iter(offers.into_iter().flat_map(|it| it.ways));
            let deed = match below(24) {
                0..11 if !ways.is_empty() => {
                    ways[below(ways.len())].1.clone().aimed(vec![who, other])
                }
                11 | 12 => Deed::Damage {
                    at: vec![(who, false)],
                    amount: "6d10".parse().unwrap(),
                    kind: Some(DamageType::Fire),
                    is_magical: true,
                },
                13 => Deed::Heal {
                    at: vec![who],
                    amount: Dice::flat(9),
                },
                14 => {
                    let what = Marking::Tag(Tag::of(Condition::ALL[below(Condition::ALL.len())]));
                    Deed::Mark {
                        on: vec![who.clone()],
                        from: who,
                        what,
                        lasts: Span::Rounds(1),
                    }
                }
                15 => [
                    Deed::Kill(who.clone()),
                    Deed::Leave(vec![who.clone()]),
                    Deed::Unmark(who, 0),
                ][below(3)]
                .clone(),
                16 if ids.len() > 3 => Deed::Remove(who),
                17 => Deed::Join {
                    side: Side::ALL[below(2)],
                    groups: super::encounter("sure", "wolf").foes,
                    initiative: None,
                },
                _ => Deed::Pass,
            };
            // The fallen cannot keep up a grapple.
            if matches!(deed, Deed::Mark { .. })
                && table.0.clone().declare(deed.clone(), 1).is_err()
            {
                continue;
            }
            for pick in table
                .declare(deed)
                .calls()
                .into_iter()
                .flat_map(|it| [it.aim, it.result])
                .flatten()
            {
                if below(3) == 0 {
                    table
                        .0
                        .overrule(&pick.key, pick.options[below(pick.options.len())].0.clone());
                }
            }
            let mut undone = table.land().0.clone();
            while undone.changes > before.changes || undone.pending.is_some() {
                undone.undo();
            }
            assert_eq!(
                (undone.moment, undone.encounter, undone.log),
                (before.moment, before.encounter, before.log)
            );
        }
        table.0.odds_from_here().run(0).unwrap();
        table.0.end(&mut Standings::new()).unwrap();
    }
}
