//! The monsters of one file, kept together as a book.

use std::ops::Range;

use augury::formats::import::Found;
use augury::model::{Creature, Group, Who};
use leptos::prelude::*;

use super::Importer;
use crate::parts::{Bound, Check, Field, bind};

/// A longer paste is a book too.
const MOST_PASTED: usize = 25;

#[derive(Clone, Default, PartialEq)]
pub struct Volume {
    pub name: String,
    /// Among all that were found.
    pub places: Range<usize>,
    pub is_wanted: bool,
}

/// Characters stay out of books.
pub fn monster(group: &Group) -> Option<&Creature> {
    match &group.who {
        Who::Homebrew(creature) if creature.level.is_none() => Some(creature),
        _ => None,
    }
}

impl Volume {
    /// One monster alone is kept as a creature. A paste has no file's name.
    pub fn of(file: &str, start: usize, found: &[Found]) -> Option<Self> {
        let count = found.iter().filter_map(|it| monster(&it.group)).count();
        let stem = file
            .rsplit_once('.')
            .map_or(file, |it| it.0)
            .replace(['-', '_'], " ");
        let capital = |(place, word): (usize, &str)| match word.split_at_checked(1) {
            Some((first, rest)) if place == 0 || !["a", "and", "of", "the"].contains(&word) => {
                first.to_uppercase() + rest
            }
            _ => word.into(),
        };
        let name = Vec::from_iter(stem.split_whitespace().enumerate().map(capital)).join(" ");
        (count > 1).then(|| Self {
            name: if name.is_empty() {
                "Pasted monsters".into()
            } else {
                name
            },
            places: start..start + found.len(),
            is_wanted: !file.is_empty() || count > MOST_PASTED,
        })
    }
}

#[component]
pub fn Names(importer: Importer) -> impl IntoView {
    let count = Memo::new(move |_| {
        importer
            .haul
            .read()
            .as_ref()
            .map_or(0, |it| it.volumes.len())
    });
    let row = move |place: usize| {
        let get = move || importer.haul.read().as_ref()?.volumes.get(place).cloned();
        let set = move |volume| {
            let mut haul = importer.haul.write();
            if let Some(own) = haul.as_mut().and_then(|it| it.volumes.get_mut(place)) {
                *own = volume;
            }
        };
        let volume = Bound::new(move || get().unwrap_or_default(), set);
        view! {
            <div>
                <Check label="Keep as a book" bind=bind!(volume.is_wanted) />
                <div hidden=move || !volume.value.read().is_wanted>
                    <Field
                        label="The book’s name"
                        bind=bind!(volume.name)
                        hint="A book can be switched off, or removed whole."
                    />
                </div>
            </div>
        }
    };
    move || (0..count.get()).map(row).collect_view()
}
