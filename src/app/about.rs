use augury::content::{CHANGES, CREDITS};
use leptos::prelude::*;

#[component]
pub fn About() -> impl IntoView {
    view! {
        <div class="page prose">
            <h1>"About Augury"</h1>
            <p>
                "Augury plays your fight thousands of times, by the 5E rules, and tells you \
                 how it went. "
                "It runs on this device: there is no account, and nothing is sent anywhere. \
                 After one visit it works offline."
            </p>
            <h2>"What to trust"</h2>
            <p>
                "Everyone fights competently and without imagination. There is no grid, \
                 terrain, parley or clever plan, "
                "so real parties usually do better than these. Who attacks whom moves the \
                 odds far more than the dice do, "
                "which is why each forecast gives the range across tactics. Every creature’s \
                 card marks what is approximated or ignored."
            </p>
            <h2>"Credits"</h2>
            {CREDITS.map(|credit| view! { <p>{credit}</p> })}
            <p>
                {CHANGES}
                " That data stays under CC-BY-4.0. Augury’s code is under the MIT licence."
            </p>
        </div>
    }
}
