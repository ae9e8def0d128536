use leptos::prelude::*;

use super::Bound;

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
    super::fields::buttons(
        "tabs",
        label.into(),
        names.iter().map(|name| name.to_string()).collect(),
        chosen,
    )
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
    let close = move || dialog.get_untracked().map(|dialog| dialog.close());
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
            on:close=move |_| {
                on_close.try_run(());
            }
            on:mousedown=on_backdrop
        >
            <header>
                <div>
                    <h2>{title}</h2>
                    <small>{note}</small>
                </div>
                <button
                    class=class
                    on:click=move |_| {
                        close();
                    }
                >
                    {label}
                </button>
            </header>
            <div class="sheet-body">{children()}</div>
            <crate::notices::Notices />
        </dialog>
    }
}
