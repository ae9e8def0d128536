use crate::content::typed;
use crate::model::{Edition, Encounter, Who};

/// Changes the rules, and each monster to its namesake in them. One with none stays as it is.
pub fn change_edition(encounter: &mut Encounter, edition: Edition) {
    encounter.edition = edition;
    for group in encounter.party.iter_mut().chain(&mut encounter.foes) {
        let Who::Monster { id, .. } = &group.who else {
            continue;
        };
        let names = [id.as_str(), id.trim_end_matches("-warrior")];
        if let Some(namesake) = names
            .iter()
            .find_map(|name| typed::entry(name, edition, &|_| None).ok())
        {
            group.who = namesake.who;
        }
    }
}
