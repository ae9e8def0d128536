use leptos::prelude::*;

use super::{Bound, unfinished};
use crate::{browser, route};

/// A symbol from the sprite in index.html.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="glyph" aria-hidden="true">
            <use href=format!("#icon-{name}") />
        </svg>
    }
}

/// Settings or details that are folded away. What is inside is built, and its jobs run, only while
/// it is open.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(open);
    let shown = Memo::new(move |_| is_open.get());
    let toggled =
        move |event| is_open.set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
    view! {
        <details class="fold" open=open on:toggle=toggled>
            <summary>{title}</summary>
            {move || shown.get().then(|| children())}
        </details>
    }
}

/// A row of views to choose between. The caller shows the chosen one.
#[component]
pub fn Tabs(
    label: &'static str,
    names: &'static [&'static str],
    #[prop(into)] bind: Bound<usize>,
) -> impl IntoView {
    let chosen = Bound::new(
        move || Some(bind.value.get()),
        move |place| bind.set.run(place.unwrap_or(0)),
    );
    // On a phone the row is wider than the screen.
    Effect::new(move |_| {
        chosen.value.track();
        request_animation_frame(move || show_chosen_tab(label).unwrap_or_default());
    });
    super::fields::buttons(
        "tabs",
        label.into(),
        names.iter().map(|name| name.to_string()).collect(),
        chosen,
    )
}

fn show_chosen_tab(label: &str) -> Option<()> {
    let chosen = format!(".tabs[aria-label='{label}'] [aria-pressed=true]");
    let tab = document().query_selector(&chosen).ok()??;
    let row = tab.parent_element()?;
    let (inner, outer) = (
        tab.get_bounding_client_rect(),
        row.get_bounding_client_rect(),
    );
    let by = (inner.right() - outer.right()).max(0.0) + (inner.left() - outer.left()).min(0.0);
    row.scroll_by_with_x_and_y(by, 0.0);
    Some(())
}

/// A panel over the page: at the side on a laptop, the whole screen on a phone.
#[component]
pub fn Sheet(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    /// A line under the title.
    #[prop(optional, into)]
    note: Signal<String>,
    /// In place of “Done”, where closing saves nothing.
    #[prop(optional)]
    close: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let (class, label) = close.map_or(("primary", "Done"), |label| ("", label));
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || drop(dialog.get().map(|dialog| dialog.show_modal())));
    route::step_into_sheet();
    browser::keyboard::come_back_later();
    let close = move || {
        browser::leave_field();
        unfinished::after(move |is_made| {
            if let Some(dialog) = dialog.try_get_untracked().flatten().filter(|_| is_made) {
                dialog.close();
            }
        });
    };
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog
            class="sheet"
            node_ref=dialog
            aria-label=title
            on:cancel=|_: web_sys::Event| browser::leave_field()
            on:close=move |_| unfinished::after(move |_| on_close.try_run(()).unwrap_or_default())
            on:mousedown=on_backdrop
        >
            <header>
                <div>
                    <h2>{title}</h2>
                    <small>{note}</small>
                </div>
                <button class=class on:click=move |_| close()>
                    {label}
                </button>
            </header>
            <div class="sheet-body">{children()}</div>
            <crate::notices::Notices />
        </dialog>
    }
}

/// The page for an address that names nothing here.
pub fn missing(what: &'static str) -> AnyView {
    view! {
        <div class="page prose">
            <h1>"No such "{what}</h1>
            <p>"It is not in this browser’s "<a href="#/library">"library"</a>"."</p>
        </div>
    }
    .into_any()
}
