use leptos::prelude::*;

use super::frame::{LabFrame, use_settings};

pub fn page() -> AnyView {
    let settings = use_settings::<u32>("duel");
    view! { <LabFrame lab="duel" settings><section class="panel"></section></LabFrame> }.into_any()
}
