//! Two tabs on one storage, which the browser may clear.

use augury::documents::{Command, Edit};
use augury::model::{Condition, DamageType, Effect, Side};

use super::{Storage, Tab};

fn two_tabs() -> (Tab, Tab, Storage) {
    let (mut first, mut storage) = (Tab::furnished(), Storage::new());
    first.save(&mut storage);
    (first, Tab::open("b", &storage).0, storage)
}

/// The first tab saves before the second, and then hears of it. Gives the copies that were made.
fn settle(first: &mut Tab, second: &mut Tab, storage: &mut Storage) -> Vec<String> {
    first.save(storage);
    let rivals = second.save(storage);
    first.read(storage);
    assert_eq!(first.0.backup(), second.0.backup());
    rivals
}

#[test]
fn edits_to_different_parts_of_one_attack_are_both_kept() {
    let (mut first, mut second, mut storage) = two_tabs();
    let slam = |tab: &mut Tab, change: fn(&mut augury::model::Attack)| {
        tab.edit_creature("warden", |it| match &mut it.features[1].effects[0] {
            Effect::Attack(attack) => change(attack),
            _ => panic!("not an attack"),
        })
    };
    slam(&mut first, |it| it.to_hit = 9);
    slam(&mut second, |it| {
        it.hit[0] = Effect::damage("4d6+4".parse().unwrap(), DamageType::Bludgeoning)
    });
    assert!(settle(&mut first, &mut second, &mut storage).is_empty());
    let creature = first.creature("warden");
    let attack = creature.features[1].attack().unwrap();
    assert_eq!(
        (
            attack.to_hit,
            attack.damage().next().unwrap().dice.to_string()
        ),
        (9, "4d6+4".into())
    );
}

#[test]
fn additions_to_a_list_are_both_kept() {
    let (mut first, mut second, mut storage) = two_tabs();
    first.edit_creature("warden", |it| {
        it.stats.defences.resists.push(DamageType::Cold)
    });
    second.edit_creature("warden", |it| {
        it.stats
            .defences
            .condition_immunities
            .push(Condition::Charmed)
    });
    first.add("solo", Side::Foes, "goblin");
    second.add("solo", Side::Foes, "worg");
    assert!(settle(&mut first, &mut second, &mut storage).is_empty());
    let defences = first.creature("warden").stats.defences;
    assert_eq!(
        (defences.resists, defences.condition_immunities),
        (vec![DamageType::Cold], vec![Condition::Charmed])
    );
    assert_eq!(first.encounter("solo").foes.len(), 3);
}

#[test]
fn edits_to_the_same_number_keep_both_versions() {
    let (mut first, mut second, mut storage) = two_tabs();
    first.edit_creature("warden", |it| it.stats.ac = 16);
    second.edit_creature("warden", |it| it.stats.ac = 17);
    assert_eq!(
        settle(&mut first, &mut second, &mut storage),
        ["Bog Warden (other tab)"]
    );
    let kept = first
        .0
        .records()
        .creatures()
        .map(|it| (it.1.name.as_str(), it.1.stats.ac));
    assert_eq!(
        Vec::from_iter(kept),
        [("Bog Warden", 17), ("Bog Warden (other tab)", 16)]
    );
}

#[test]
fn an_edit_to_what_another_tab_deleted_is_kept_in_the_bin() {
    let (mut first, mut second, mut storage) = two_tabs();
    first.run(Command::Delete("warden".into()));
    second.edit_creature("warden", |it| it.stats.ac = 17);
    settle(&mut first, &mut second, &mut storage);
    assert_eq!(first.names(true), ["Bog Warden"]);
    assert_eq!(
        (first.foe("crypt").stats.ac, first.foe("crypt").stats.hp),
        (17, 93)
    );
}

#[test]
fn what_one_tab_empties_from_the_bin_while_another_takes_it_up_is_kept() {
    let (mut first, mut second, mut storage) = two_tabs();
    for command in [
        Command::Delete("crypt".into()),
        Command::Delete("solo".into()),
        Command::Delete("warden".into()),
        Command::EmptyBin,
    ] {
        first.run(command);
    }
    second.edit("solo", Edit::Name("Still wanted".into()));
    first.save(&mut storage);
    second.save(&mut storage);
    assert_eq!(Tab::open("c", &storage).0.foe("solo").name, "Bog Warden");
}

#[test]
fn cleared_storage_is_filled_again_by_the_next_save() {
    let (mut tab, _, mut storage) = two_tabs();
    storage.clear();
    tab.edit("solo", Edit::Name("After".into()));
    tab.save(&mut storage);
    assert_eq!(
        Tab::open("c", &storage).0.names(false),
        ["After", "Bog Warden", "crypt"]
    );
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    let (mut tab, _, mut storage) = two_tabs();
    let newer = r#"{"format": "augury", "version": 99, "records": null}"#;
    storage.insert("solo".into(), newer.into());
    tab.edit("solo", Edit::Name("Mine".into()));
    tab.save(&mut storage);
    assert!(storage.values().any(|text| text == newer));
    assert_eq!(Tab::open("c", &storage).0.encounter("solo").name, "Mine");
}
