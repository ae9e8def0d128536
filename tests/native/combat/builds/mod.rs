//! Subclasses, species, feats and items.

mod every_record;
mod perks;
mod scenes;
mod shapes;
mod sheets;
mod typed;

use super::rehearsal::*;
use augury::content::{roster, typed::side};

/// As typed, on plain stock unless the words say otherwise.
fn built(edition: Edition, words: &str) -> Creature {
    let group = side(&format!("plain {words}"), edition, |_| None)
        .unwrap()
        .remove(0);
    roster::creature(&group, edition).unwrap()
}

/// `A` against a dummy, as its turn starts.
fn facing(edition: Edition, words: &str) -> Stage {
    let mut stage = duel(edition, built(edition, words), dummy());
    stage.high(&[]).starts(A);
    stage
}
