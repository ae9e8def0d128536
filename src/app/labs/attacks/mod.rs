use leptos::prelude::*;

use super::frame::{LabFrame, use_settings};

pub fn page() -> AnyView {
    let settings = use_settings::<u32>("attacks");
    view! { <LabFrame lab="attacks" settings><section class="panel"></section></LabFrame> }.into_any()
}
