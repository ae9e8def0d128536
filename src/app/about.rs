use augury::content::{CHANGES, CREDITS};
use leptos::prelude::*;

/// The words as they are, with each address a link.
fn with_links(text: &'static str) -> impl IntoView {
    let word = |word: &'static str| {
        let address = word.trim_end_matches([' ', '.', ',', ')']);
        match address.starts_with("https://") {
            true => {
                view! { <a href=address rel="noreferrer">{address}</a>{&word[address.len()..]} }
                    .into_any()
            }
            false => word.into_any(),
        }
    };
    text.split_inclusive([' ', '(']).map(word).collect_view()
}

#[component]
pub fn About() -> impl IntoView {
    view! {
        <div class="page prose">
            <h1>"About Augury"</h1>
            <p>
                "Augury plays your fight thousands of times, by the 5E rules, and tells you \
                 how it went. "
                "It runs on this device: there is no account, and none of your work is sent anywhere. \
                 After one visit it works offline."
            </p>
            <h2>"What to trust"</h2>
            <p>
                "Everyone fights competently and without imagination. There is no grid, \
                 parley or clever plan, "
                "so real parties usually do better than these. Who attacks whom moves the \
                 odds far more than the dice do, "
                "which is why each forecast gives the range across tactics. Every creature’s \
                 card marks what is approximated or ignored."
            </p>
            <h2>"Credits"</h2>
            {CREDITS.map(|credit| view! { <p>{with_links(credit)}</p> })}
            <p>
                {CHANGES}
                " That data stays under CC-BY-4.0. Augury’s code is under the MIT licence."
            </p>
        </div>
    }
}
