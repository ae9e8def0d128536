//! Plan: the party, the foes, and the forecast that follows every edit.

mod adder;
mod balance;
mod blows;
mod character;
mod charts;
mod compare;
mod fallen;
mod findings;
mod forecast;
mod goal;
mod member;
mod parties;
mod print;
mod replay;
mod room;
mod script;
mod setting;
mod sides;
mod stock;
mod timeline;
mod views;
mod why;

use augury::documents::{Edit, link};
use augury::model::{Encounter, Room, Setting, Side};
use leptos::prelude::*;
pub use print::PrintPage;
pub use replay::told;

use crate::desk::Desk;
use crate::parts::{Bound, Icon, Segments, Title, terms};
use crate::store::{BinNote, SaveMark, UndoButtons};
use crate::{browser, later};

/// What the first screen does without.
#[derive(Clone, Copy)]
pub struct Later {
    member: fn(member::MemberSheetProps) -> AnyView,
    findings: fn(forecast::Subject) -> AnyView,
    room: fn(Bound<Room>) -> AnyView,
    tactics: fn(Bound<Setting>) -> AnyView,
    parties: fn() -> AnyView,
}

pub const LATER: Later = Later {
    member: |props| member::MemberSheet(props).into_any(),
    findings: findings::draw,
    room: room::parts,
    tactics: setting::fields,
    parties: || view! { <parties::SavedParties /> }.into_any(),
};

/// What a fold holds.
fn folded(draw: impl Fn(Later) -> AnyView + Send + 'static) -> AnyView {
    later::view(later::pages, later::blank, move |it| draw(it.plan))
}

/// The forecast in a line, for the sheets that cover it.
#[derive(Clone, Copy, Default)]
struct Headline(RwSignal<String>);

/// One part of the open encounter, and the edit that sets it.
fn part<T: Clone + PartialEq + Send + Sync>(
    desk: Desk,
    get: fn(&Encounter) -> &T,
    edit: fn(T) -> Edit,
) -> Bound<T> {
    Bound::new(
        move || get(&desk.encounter.read()).clone(),
        move |it| {
            desk.edit(edit(it));
        },
    )
}

#[component]
pub fn PlanPage() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let id = Memo::new(move |_| desk.id.get());
    move || {
        let id = StoredValue::new(id.get());
        untrack(|| plan(desk, id))
    }
}

fn plan(desk: Desk, id: StoredValue<String>) -> AnyView {
    provide_context(Headline::default());
    let share = move |_| {
        let packed = link::pack_encounter(&desk.open_now());
        browser::share(packed.map(|packed| format!("share/{packed}")))
    };
    let export = move |_| desk.library.export(&id.read_value());
    let edition = part(desk, |it| &it.edition, Edit::Edition);
    view! {
        <div class="page plan">
            <header class="plan-head">
                <h1 class="unseen">"Plan"</h1>
                <Title
                    label="Encounter name"
                    placeholder="Name this encounter"
                    bind=part(desk, |it| &it.name, Edit::Name)
                />
                <SaveMark id unkept="An example" />
                <div class="tools">
                    <Segments label="Rules" bind=edition options=terms() />
                    <UndoButtons id />
                    <button class="shrinks" on:click=move |_| desk.start_afresh()>
                        <Icon name="plus" />
                        <span>"New"</span>
                    </button>
                    <button class="shrinks" on:click=export>
                        <Icon name="download" />
                        <span>"Export"</span>
                    </button>
                    <button class="shrinks" on:click=share>
                        <Icon name="share" />
                        <span>"Share"</span>
                    </button>
                </div>
            </header>
            <BinNote id />
            {fallen::notes(desk)}
            <stock::Invitation />
            <div class="line-up">
                <sides::SidePanel side=Side::Party />
                <div class="opposition">
                    <sides::SidePanel side=Side::Foes />
                    <setting::SettingPanel setting=part(desk, |it| &it.setting, Edit::Setting) />
                </div>
            </div>
            <forecast::ForecastPanel encounter=desk.encounter.into() />
        </div>
    }
    .into_any()
}
