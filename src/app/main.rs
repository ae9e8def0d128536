//! The page. It draws and stores; the workers simulate.

mod about;
mod bestiary;
mod browser;
mod campaign;
mod chart;
mod creature;
mod day;
mod desk;
mod import;
mod labs;
mod library;
mod notices;
mod offline;
mod parts;
mod party;
mod plan;
mod pool;
mod route;
mod shell;
mod store;
mod table;

use augury::content::bestiary::{lend, shipped};
use augury::model::{Edition, Term};
use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    Edition::ALL
        .iter()
        .for_each(|&edition| lend(edition, shipped(edition)));
    wasm_bindgen_futures::spawn_local(async {
        let library = store::Library::open().await;
        leptos::mount::mount_to_body(move || {
            let desk = desk::Desk::new(library);
            provide_context(library);
            provide_context(desk);
            import::Importer::provide(desk);
            bestiary::provide();
            library.remind();
            browser::taps::guard();
            view! { <shell::Shell /> }
        });
    });
}
