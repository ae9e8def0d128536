//! Texts to creatures, books and archives.

use augury::Problem;
use augury::documents;
use augury::formats::import::Import;
use augury::model::Edition;

use super::{Haul, Source, books};
use crate::pool::run_once;

pub async fn read(sources: Vec<Source>, edition: Edition) -> Haul {
    let mut haul = Haul::default();
    for (name, text) in sources {
        let named = |fault: Problem| {
            if name.is_empty() {
                fault
            } else {
                fault.at(&name)
            }
        };
        match text {
            Ok(text) if documents::is_archive(&text) => match documents::open(&text) {
                Ok(opened) => {
                    haul.faults.extend(opened.faults.iter().cloned().map(named));
                    haul.archives.push(opened.into());
                }
                Err(fault) => haul.faults.push(named(fault)),
            },
            Ok(text) => match run_once(Import::new(text, edition)).await {
                Ok(imported) => {
                    haul.formats.extend(
                        (!haul.formats.contains(&imported.format)).then_some(imported.format),
                    );
                    let start = haul.found.len();
                    haul.volumes
                        .extend(books::Volume::of(&name, start, &imported.found));
                    haul.found.extend(imported.found);
                    haul.faults.extend(imported.faults.into_iter().map(named));
                }
                Err(fault) => haul.faults.push(named(fault)),
            },
            Err(fault) => haul.faults.push(fault),
        }
    }
    haul
}
