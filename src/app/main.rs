//! The page. It draws and stores; the workers simulate.

mod about;
mod browser;
mod chart;
mod creature;
mod desk;
mod labs;
mod library;
mod notices;
mod parts;
mod plan;
mod pool;
mod route;
mod shell;
mod store;
mod updates;

use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        let opened = store::open().await;
        leptos::mount::mount_to_body(|| {
            provide_context(desk::Desk::new(store::Library::provide(opened)));
            updates::watch();
            view! { <shell::Shell /> }
        });
    });
}
