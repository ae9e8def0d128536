//! A mythic trait, which gives a monster a second phase.

use augury_model::{Feature, MOST_HP, SecondPhase, Support};

use crate::words::{self, Kind, Word, Words};
use crate::{Entry, title};

/// Its phase, and the trait as the card marks it.
pub fn read(entry: &Entry, hp: u32) -> Option<(SecondPhase, Feature)> {
    let name = words::of(&entry.name);
    if !Words(&name).mention("mythic trait") {
        return None;
    }
    let all = words::of(&entry.text);
    let first = all
        .split(|it| it.kind == Kind::Stop)
        .take(2)
        .map(<[Word]>::len);
    let opening = &all[..(first.sum::<usize>() + 1).min(all.len())];
    let amount = |place: usize| match opening.get(place)?.kind {
        Kind::Number(it) => u32::try_from(it).ok().filter(|&it| it <= MOST_HP),
        _ => None,
    };
    let after =
        |lead: &str| (0..opening.len()).find_map(|it| amount(Words(opening).any(it, lead)?));
    let at = after("reduced to|drops to|falls to").filter(|&it| it < hp)?;
    let total = after("resets to|reset to|set to").and_then(|it| it.checked_sub(at));
    let phase = SecondPhase {
        at_percent: (at * 100).div_ceil(hp.max(1)) as u8,
        regains: total.or(after("regains"))?,
    };
    let rolls =
        |it: &Word| matches!(it.kind, Kind::Dice(_)) || ["dc", "temporary"].contains(&&*it.text);
    let support = match all.iter().any(rolls) {
        true => Support::Ignored("all but its second phase".into()),
        false => Support::Approximated(SecondPhase::ALL_IT_DOES.into()),
    };
    let feature = Feature {
        support,
        wording: entry.text.clone(),
        ..Feature::named(title::name(&entry.name))
    };
    Some((phase, feature))
}
