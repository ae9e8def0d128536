//! The page, which draws and stores, and its workers, which simulate. One wasm is both.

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
mod later;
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
mod worker;

use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    if web_sys::window().is_none() {
        return worker::serve();
    }
    wasm_bindgen_futures::spawn_local(async {
        let library = store::Library::open().await;
        if let Ok(Some(first_screen)) = document().query_selector(".first-screen") {
            first_screen.remove();
        }
        leptos::mount::mount_to_body(move || {
            let desk = desk::Desk::new(library);
            provide_context(library);
            provide_context(desk);
            import::Importer::provide(desk);
            bestiary::provide();
            library.remind();
            browser::taps::guard();
            browser::keyboard::guard();
            view! { <shell::Shell /> }
        });
    });
}
