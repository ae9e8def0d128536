//! From the import sheet into the library.

use std::sync::Arc;

use augury::content::roster;
use augury::documents::{self, Binding, Book, Command, Document, Edit, Opened, Party};
use augury::formats::counted;
use augury::model::{Group, Side, Who};
use leptos::prelude::*;

use super::{Haul, Importer, books};
use crate::parts::unfinished;
use crate::pool::run_once;
use crate::store::new_id;
use crate::{library, notices, route};

/// One of Augury's own files, and what it would add.
pub fn archive(importer: Importer, opened: Arc<Opened>) -> AnyView {
    let (desk, total) = (importer.desk, opened.records.len());
    let found = desk
        .library
        .peek(|all| documents::arrivals(all, opened.records.clone(), &new_id));
    let (fresh, copies) = (found.fresh.len(), found.copies);
    let words = format!(
        "An Augury file with {}: {} new, and {} that you have already.{}",
        counted(total as u64, "item"),
        fresh - copies,
        total - fresh,
        if copies > 0 {
            format!(" Where yours differs ({copies}), yours stays and the file’s comes as a copy.")
        } else {
            String::new()
        },
    );
    let restore = move |_| {
        match desk.library.restore(opened.records.clone()) {
            Ok(None) => notices::say("Nothing in it was new."),
            Ok(Some(_)) => notices::say(format!("Added {}.", counted(fresh as u64, "item"))),
            Err(problem) => return notices::warn(problem.to_string()),
        }
        if opened.unread > 0 {
            let count = opened.unread;
            notices::warn(format!(
                "Keep this backup: {count} of its items cannot be opened by this version."
            ));
        }
        if desk.is_example() {
            desk.open_latest();
        }
        importer.finish(|haul| haul.archives.retain(|it| !Arc::ptr_eq(it, &opened)));
    };
    view! {
        <p>{words}</p>
        <button class="primary" on:click=restore>
            "Merge into the library"
        </button>
    }
    .into_any()
}

/// With `joins`, they are added to the open encounter too. A line that is being reworded is waited for.
pub fn save(importer: Importer, joins: bool) {
    unfinished::after(move |is_made| {
        if is_made && !importer.is_saving.get_untracked() {
            importer.is_saving.set(true);
            wasm_bindgen_futures::spawn_local(async move {
                if let Err(problem) = save_now(importer, joins).await {
                    notices::warn(problem.to_string());
                }
                importer.is_saving.set(false);
            });
        }
    })
}

/// A creature that the library has already is not saved twice. Characters are also kept together,
/// as a party.
async fn save_now(importer: Importer, joins: bool) -> Result<(), augury::Problem> {
    let (desk, edition) = (importer.desk, importer.desk.open_now().edition);
    let reading = importer.readings.get_value();
    let Haul {
        mended,
        mut volumes,
        ..
    } = importer.haul.get_untracked().unwrap_or_default();
    volumes.retain(|it| it.is_wanted);
    let mut books = Vec::new();
    for volume in &volumes {
        let groups = mended[volume.places.clone()].iter().flatten();
        let monsters = Vec::from_iter(groups.filter_map(books::monster).cloned());
        if !monsters.is_empty() {
            let (name, contents) = (
                volume.name.clone(),
                run_once(Binding { monsters, edition }).await?,
            );
            books.push(Book {
                name,
                contents,
                ..Book::default()
            });
        }
    }
    let (mut commands, mut party, mut foes) = (Vec::new(), Vec::new(), Vec::new());
    for (place, group) in mended.into_iter().enumerate() {
        let Some(mut group) = group else { continue };
        if books::monster(&group).is_some() && volumes.iter().any(|it| it.places.contains(&place)) {
            foes.push(group);
            continue;
        }
        let is_character = roster::creature(&group, edition).is_ok_and(|it| it.level.is_some());
        desk.library
            .peek(|all| all.tie(std::slice::from_mut(&mut group)));
        if let Who::Homebrew(creature) = &group.who {
            let id = new_id();
            commands.push(Command::Put(
                id.clone(),
                Document::Creature((**creature).clone()),
            ));
            group.who = Who::Saved(id);
        }
        (if is_character { &mut party } else { &mut foes }).push(group);
    }
    if party.len() > 1
        || party
            .iter()
            .any(|it: &Group| !matches!(it.who, Who::Saved(_)))
    {
        let (name, members) = ("Imported party".into(), party.clone());
        commands.push(Command::Put(
            new_id(),
            Document::Party(Party::new(name, members)),
        ));
    }
    let count = counted((party.len() + foes.len()) as u64, "creature");
    let has_books = !books.is_empty();
    commands.extend(books.into_iter().map(Command::Shelve));
    match desk.library.apply(library::SCOPE, commands)? {
        Some(_) if has_books && !joins => notices::offer(
            format!("Added {count} to the bestiary."),
            "Browse",
            Some(15),
            || route::go("bestiary"),
        ),
        Some(_) => notices::say(format!("Added {count} to the library.")),
        None => notices::say("Your library had that already."),
    }
    if joins {
        let sides = [(Side::Party, party), (Side::Foes, foes)];
        let add =
            |(usual, groups)| Edit::Add(importer.side.get_untracked().unwrap_or(usual), groups);
        desk.edit_with(Vec::new(), sides.map(add).into())?;
        route::go("plan");
    }
    if reading == importer.readings.get_value() {
        importer.finish(|haul| (haul.found, haul.mended, haul.volumes) = Default::default());
    }
    Ok(())
}
