//! The DM's books: each can be renamed, switched off or removed whole.

use augury::documents::{Book, Command, Credit, Document, title};
use augury::formats::{counted, thousands};
use leptos::prelude::*;

use crate::import::Importer;
use crate::library::SCOPE;
use crate::parts::{Bound, Check, Field, Fold, Icon, bind};
use crate::store::Library;

pub fn size(book: &Book) -> String {
    match book.contents.listings() {
        Ok(all) => {
            let whole = thousands(all.iter().filter(|it| it.ignored == 0).count() as u64);
            format!(
                "{}, {whole} with nothing ignored",
                counted(all.len() as u64, "monster")
            )
        }
        Err(problem) => problem.to_string(),
    }
}

pub fn source(book: &Book) -> String {
    let licence = book
        .credit
        .as_ref()
        .map(|it| &it.licence)
        .filter(|it| !it.is_empty());
    let licence = licence.map(|it| format!(" ({it})")).unwrap_or_default();
    format!("From {}{licence}", title(&book.name))
}

/// In its source's words.
pub fn credit(credit: Credit) -> AnyView {
    let name = Some(credit.licence).filter(|it| !it.is_empty());
    let name = name.unwrap_or("Not stated".into());
    // A backup can hold any address.
    let is_web = ["https://", "http://"]
        .iter()
        .any(|it| credit.licence_url.starts_with(it));
    let licence = match is_web {
        true => view! { <a href=credit.licence_url target="_blank" rel="noreferrer">{name}</a> }
            .into_any(),
        false => name.into_any(),
    };
    let lines = [
        ("Publisher", credit.publisher),
        ("By", credit.authors),
        ("Notice", credit.copyright),
    ];
    let line = |(name, text)| view! { <dt>{name}</dt><dd>{text}</dd> };
    view! {
        <dl class="facts">
            <dt>"Licence"</dt>
            <dd>{licence}</dd>
            {lines.into_iter().filter(|it| !it.1.is_empty()).map(line).collect_view()}
        </dl>
    }
    .into_any()
}

#[component]
pub fn Books() -> impl IntoView {
    let (library, importer) = (expect_context::<Library>(), expect_context::<Importer>());
    let ids = Memo::new(move |_| {
        library.read(|all| Vec::from_iter(all.books().map(|it| it.0.to_string())))
    });
    view! {
        <div class="cards shelves">
            <section class="panel" aria-label="Your books">
                <h2>"Your books"</h2>
                <p class="note" hidden=move || !ids.read().is_empty()>
                    "A file of monsters becomes a book here. The SRD’s are always in the bestiary."
                </p>
                <ul class="rows books">
                    <For each=move || ids.get() key=String::clone children=move |id| row(library, id) />
                </ul>
                <div class="tools">
                    <button on:click=move |_| importer.open(None)>"Import a file"</button>
                </div>
            </section>
            <super::open5e::GetMore />
        </div>
    }
}

fn row(library: Library, id: String) -> AnyView {
    let book = library.bound(
        &id,
        |it| match it {
            Document::Book(book) => Some(book),
            _ => None,
        },
        Document::Book,
    );
    let (id, name) = (
        StoredValue::new(id),
        Signal::derive(move || title(&book.value.read().name)),
    );
    let is_on = Bound::new(
        move || !book.value.read().off,
        move |is_on: bool| book.edit(|it| it.off = !is_on),
    );
    let remove = move |_| {
        let said = format!(
            "Removed “{}”. Its monsters stay in the fights that have them.",
            name.get_untracked()
        );
        library.offer_undo(said, library.run(SCOPE, Command::Delete(id.get_value())));
    };
    let has_credit = book.value.read_untracked().credit.is_some();
    view! {
        <li>
            <div class="row">
                <Check label=name bind=is_on />
                <button class="icon" title="Remove" aria-label=move || format!("Remove {}", name.get()) on:click=remove>
                    <Icon name="close" />
                </button>
            </div>
            <small>{move || size(&book.value.read())}</small>
            <Fold title=if has_credit { "Licence and name" } else { "Rename" }>
                {book.value.get_untracked().credit.map(credit)}
                <Field label="The book’s name" bind=bind!(book.name) />
            </Fold>
        </li>
    }
    .into_any()
}
