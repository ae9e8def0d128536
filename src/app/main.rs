//! The page. It draws and stores; the workers simulate.

mod browser;
mod labs;
mod notices;
mod parts;
mod pool;
mod route;
mod shell;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(shell::Shell);
}
