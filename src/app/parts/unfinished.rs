//! An edit that a worker is still reading. Closing or saving waits for it.

use std::cell::RefCell;

use futures::future::{FutureExt, LocalBoxFuture, Shared};

thread_local! {
    static EDIT: RefCell<Option<Shared<LocalBoxFuture<'static, bool>>>> = const { RefCell::new(None) };
}

/// `edit` gives whether it was made.
pub fn begin(edit: impl Future<Output = bool> + 'static) {
    let edit = edit.boxed_local().shared();
    EDIT.set(Some(edit.clone()));
    leptos::task::spawn_local(edit.map(drop));
}

/// At once, unless an edit is under way. `act` hears whether all went well.
pub fn after(act: impl FnOnce(bool) + 'static) {
    match EDIT
        .with_borrow(Clone::clone)
        .filter(|it| it.peek().is_none())
    {
        Some(edit) => leptos::task::spawn_local(edit.map(act)),
        None => act(true),
    }
}
