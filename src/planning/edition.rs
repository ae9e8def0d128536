use crate::content::typed;
use crate::model::{Edition, Encounter, Group, Who};

/// Changes the rules, and each monster to its namesake in them.
pub fn change_edition(encounter: &mut Encounter, edition: Edition) {
    encounter.edition = edition;
    (encounter.groups_mut()).for_each(|group| take_namesake(group, edition));
}

/// A monster with no namesake in that edition stays as it is.
pub fn take_namesake(group: &mut Group, edition: Edition) {
    if let Who::Monster { id, .. } = &group.who
        && let Some(namesake) = [id.as_str(), id.trim_end_matches("-warrior")]
            .iter()
            .find_map(|name| typed::entry(name, edition, &|_| None).ok())
    {
        group.who = namesake.who;
    }
}
