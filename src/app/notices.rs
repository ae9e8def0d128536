//! Short messages at the foot of the page.

use std::{rc::Rc, time::Duration};

use leptos::prelude::*;

#[derive(Clone, Default)]
struct Notice {
    number: u32,
    text: String,
    is_warning: bool,
    to_copy: Option<String>,
    offer: Option<(&'static str, Act)>,
}

type Act = Rc<dyn Fn()>;

thread_local! {
    static NOTICES: ArcRwSignal<u32> = ArcRwSignal::new(0);
    static SHOWN: std::cell::RefCell<Vec<Notice>> = Default::default();
}

fn change(edit: impl FnOnce(&mut Vec<Notice>)) {
    SHOWN.with_borrow_mut(edit);
    NOTICES.with(|count| count.update(|count| *count += 1));
}

pub fn dismiss(text: &str) {
    change(|shown| shown.retain(|notice| notice.text != text));
}

fn show(notice: Notice, seconds: Option<u64>) {
    let number = NOTICES.with(GetUntracked::get_untracked);
    change(|shown| {
        shown.retain(|old| old.text != notice.text);
        shown.push(Notice { number, ..notice });
    });
    if let Some(seconds) = seconds {
        let expire = move || change(|shown| shown.retain(|it| it.number != number));
        set_timeout(expire, Duration::from_secs(seconds));
    }
}

pub fn say(text: impl Into<String>) {
    show(
        Notice {
            text: text.into(),
            ..Notice::default()
        },
        Some(4),
    );
}

/// Stays until it is dismissed.
pub fn warn(text: impl Into<String>) {
    show(
        Notice {
            text: text.into(),
            is_warning: true,
            ..Notice::default()
        },
        None,
    );
}

/// An offer that takes the place of any other with the same button.
pub fn offer_anew(text: impl Into<String>, button: &'static str, act: impl Fn() + 'static) {
    withdraw(button);
    offer(text, button, Some(6), act);
}

pub fn withdraw(button: &str) {
    change(|shown| shown.retain(|it| it.offer.as_ref().is_none_or(|it| it.0 != button)));
}

/// With a button. It stays for so many seconds, or until it is dismissed.
pub fn offer(
    text: impl Into<String>,
    button: &'static str,
    seconds: Option<u64>,
    act: impl Fn() + 'static,
) {
    show(
        Notice {
            text: text.into(),
            offer: Some((button, Rc::new(act))),
            ..Notice::default()
        },
        seconds,
    );
}

/// A warning with a way out.
pub fn alarm(text: &str, button: &'static str, act: impl Fn() + 'static) {
    show(
        Notice {
            text: text.into(),
            is_warning: true,
            offer: Some((button, Rc::new(act))),
            ..Notice::default()
        },
        None,
    );
}

/// Stays until the page changes.
pub fn show_to_copy(text: &str, to_copy: String) {
    show(
        Notice {
            text: text.into(),
            to_copy: Some(to_copy),
            ..Notice::default()
        },
        None,
    );
}

pub fn leave_the_page() {
    change(|shown| shown.retain(|it| it.to_copy.is_none()));
}

#[component]
pub fn Notices() -> impl IntoView {
    let one = |notice: Notice| {
        let (text, again) = (notice.text.clone(), notice.text.clone());
        let button = notice.offer.map(|(label, act)| {
            let accept = move |_| {
                dismiss(&again);
                act();
            };
            view! {
                <button class="quiet" on:click=accept>
                    {label}
                </button>
            }
        });
        view! {
            <div
                class="notice"
                class:warning=notice.is_warning
                role=if notice.is_warning { "alert" } else { "status" }
            >
                <span>{notice.text}</span>
                {notice
                    .to_copy
                    .map(|link| view! { <input readonly aria-label="Link" value=link on:focus=crate::browser::select_all /> })}
                {button}
                <button class="icon" aria-label="Dismiss" on:click=move |_| dismiss(&text)>
                    <crate::parts::Icon name="close" />
                </button>
            </div>
        }
    };
    let numbers = move || {
        NOTICES.with(Track::track);
        SHOWN.with_borrow(|shown| shown.iter().map(|it| it.number).collect::<Vec<_>>())
    };
    let numbered = move |number| {
        SHOWN.with_borrow(|shown| {
            shown
                .iter()
                .find(|it| it.number == number)
                .cloned()
                .map(one)
        })
    };
    view! {
        <div class="notices">
            <For each=numbers key=|number| *number children=numbered />
        </div>
    }
}
