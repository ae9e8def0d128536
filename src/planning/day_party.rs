//! Who goes through each of a day's fights.

use crate::content::roster;
use crate::model::{Day, Encounter, Group, Step};

/// Each step's fight, as the day plays it. One that was planned for other characters gets those of
/// the first fight, and keeps its own allies.
pub fn day_fights(day: &Day) -> Vec<Option<Encounter>> {
    let mut heroes = Vec::<Group>::new();
    let fight = |step: &Step| {
        let Step::Fight(encounter) = step else {
            return None;
        };
        let mut it = (**encounter).clone();
        it.identify();
        let is_known = |own: &Group| heroes.iter().any(|it| it.is_the_same_as(own));
        if heroes.is_empty() {
            let own = it.sequel(0).party.into_iter().filter(Group::is_a_character);
            heroes = own
                .map(|it| Group {
                    absent: false,
                    ..it
                })
                .collect();
        } else if !it.party.iter().any(is_known) {
            it.party.retain(|it| !it.is_a_character());
            it.party.splice(..0, heroes.clone());
            it.identify();
        }
        Some(it)
    };
    day.steps.iter().map(fight).collect()
}

/// The party, and then how each fight differs.
pub fn who_goes(day: &Day) -> Vec<String> {
    let planned = day.steps.iter().filter_map(|step| match step {
        Step::Fight(it) => Some(it),
        _ => None,
    });
    let fights = Vec::from_iter(day_fights(day).into_iter().flatten());
    let Some(first) = fights.first() else {
        return Vec::new();
    };
    let has_characters = first.party.iter().any(Group::is_a_character);
    let party = Vec::from_iter(
        first
            .party
            .iter()
            .filter(|it| it.is_a_character() == has_characters)
            .cloned(),
    );
    let mut lines = vec![format!(
        "The party is {}.",
        roster::in_words(&party, first.edition)
    )];
    for ((number, it), planned) in (1..).zip(&fights).zip(planned) {
        let name = |group: &Group| roster::in_words(std::slice::from_ref(group), it.edition);
        let mut notes = Vec::new();
        let whos = |it: &Encounter| Vec::from_iter(it.party.iter().map(|it| it.who.clone()));
        notes.extend(
            (whos(it) != whos(planned)).then(|| "they stand in for another party".to_string()),
        );
        notes.extend(
            (it.edition != first.edition).then(|| format!("the rules are those of {}", it.edition)),
        );
        for member in &party {
            match it
                .party
                .iter()
                .find(|it| it.is_the_same_as(member))
                .filter(|it| it.is_present())
            {
                None => notes.push(format!("{} is absent", name(member))),
                Some(own) => notes.extend(
                    own.arrival()
                        .map(|it| format!("{} comes in {it}", name(own))),
                ),
            }
        }
        let is_guest =
            |own: &&Group| own.is_present() && !party.iter().any(|it| it.is_the_same_as(own));
        notes.extend(
            it.party
                .iter()
                .filter(is_guest)
                .map(|it| format!("{} joins them", name(it))),
        );
        lines.extend(
            (!notes.is_empty()).then(|| format!("In fight {number}, {}.", notes.join("; "))),
        );
    }
    lines
}
