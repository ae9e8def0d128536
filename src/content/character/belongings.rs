//! Giving a character a style, a feat or an item, and taking one away.

use super::Choices;
use crate::content::perks::{self, Kind};
use crate::model::{Build, Edition};

/// Its styles, feats, items and borrowed features, the stock ones among them.
pub fn belongings(build: &Build, edition: Edition) -> Vec<String> {
    let Ok(choices) = Choices::of(build, edition) else {
        return Vec::new();
    };
    let is_chosen = |name: &String| {
        build
            .extras
            .iter()
            .chain(build.feats.iter().flatten())
            .any(|it| it == name)
    };
    let known = choices.perks.iter().map(|it| it.name.clone());
    known
        .chain(choices.others.into_iter().filter(is_chosen))
        .collect()
}

/// From now on they are the DM's list, and no longer the stock's.
fn feats(build: &mut Build, edition: Edition) -> &mut Vec<String> {
    let stock = Choices::of(build, edition).ok().and_then(|it| it.kit.feats);
    build.feats.get_or_insert(stock.unwrap_or_default())
}

fn is(kind: Kind, name: &str) -> bool {
    perks::find_takeable(name).is_some_and(|it| it.kind == kind)
}

/// Only an item can be taken twice.
pub fn take(build: &mut Build, edition: Edition, name: &str) {
    let before = belongings(build, edition)
        .iter()
        .filter(|it| *it == name)
        .count();
    if is(Kind::Item, name) {
        // The DM's own take the place of the stock's.
        build.extras.retain(|it| it != name);
        build
            .extras
            .extend(std::iter::repeat_n(name.into(), before + 1));
    } else if before == 0 && is(Kind::Feat, name) {
        feats(build, edition).push(name.into());
    } else if before == 0 {
        build.extras.push(name.into());
    }
}

/// One of them.
pub fn give_up(build: &mut Build, edition: Edition, name: &str) {
    let is_it =
        |it: &String| it == name || perks::find_takeable(it).is_some_and(|it| it.name == name);
    match build.extras.iter().position(is_it) {
        Some(place) => _ = build.extras.remove(place),
        None if is(Kind::Feat, name) => return feats(build, edition).retain(|it| !is_it(it)),
        None => {}
    }
    let is_stock = !build.extras.iter().any(is_it) && belongings(build, edition).iter().any(is_it);
    build.without.extend(is_stock.then(|| name.into()));
}
