//! The sheet of one group in the fight: its card, and every way to change it.

use augury::content::roster;
use augury::documents::Edit;
use augury::model::{Build, Creature, Edits, Group, Seat, Side, Who};
use leptos::prelude::*;

use crate::creature::{Card, Editor, mend};
use crate::desk::Desk;
use crate::parts::{Bound, Sheet, Tabs};

/// One group of the open encounter, wherever it stands in its list.
#[derive(Clone, Copy)]
pub struct Member {
    pub desk: Desk,
    /// Once it has been removed, as it last was.
    pub group: Memo<Group>,
}

impl Member {
    pub fn of(desk: Desk, id: &str) -> Self {
        let id = id.to_string();
        let group = Memo::new(move |last: Option<&Group>| {
            let found = desk.encounter.read().group(&id).or(last).cloned();
            found.unwrap_or(Group::of(0, Who::Homebrew(Box::default())))
        });
        Self { desk, group }
    }

    /// `edit` is given its id.
    pub fn edit(self, edit: impl FnOnce(String) -> Edit) {
        self.desk.edit(edit(self.group.get_untracked().id));
    }

    pub fn seat(self) -> Bound<Seat> {
        Bound::new(
            move || self.group.read().seat(),
            move |seat| self.edit(|_| Edit::Seat(seat)),
        )
    }

    pub fn build(self) -> Bound<Build> {
        let get = move || match &self.group.read().who {
            Who::Character(build) => build.clone(),
            _ => Build::default(),
        };
        Bound::new(get, move |build| {
            self.edit(|id| Edit::Build(id, Box::new(build)))
        })
    }

    pub fn creature(self) -> Bound<Creature> {
        let get =
            move || roster::as_written(&self.group.read(), self.desk.encounter.read().edition);
        let set = move |edited: Creature| self.edit(|id| Edit::Creature(id, edited.into()));
        Bound::new(move || get().unwrap_or_default(), set)
    }

    /// Whether it is the library's creature, and not one from the bin.
    fn is_saved(self) -> bool {
        let seated = self.desk.seated.read();
        let who = seated.group(&self.group.read().id).map(|it| &it.who);
        matches!(who, Some(Who::Saved(id)) if self.desk.library.read(|all| all.get(id).is_some()))
    }
}

#[component]
pub fn MemberSheet(
    side: Side,
    member: Member,
    editing: bool,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (group, creature) = (member.group, member.creature());
    let edition = Memo::new(move |_| member.desk.encounter.read().edition);
    let named = Signal::derive(move || creature.value.get().named());
    let super::Headline(note) = expect_context();
    let tab = RwSignal::new(usize::from(editing));
    let is_built = Memo::new(move |_| matches!(group.read().who, Who::Character(_)));
    let is_homebrew = Memo::new(move |_| matches!(group.read().who, Who::Homebrew(_)));
    let is_saved = Memo::new(move |_| member.is_saved());
    let differs = move || match is_built.get() {
        true => !group.read().is_stock(),
        false => group.read().edits != Edits::default(),
    };
    let whose = move || match (is_saved.get(), differs()) {
        (false, _) => None,
        (true, false) => {
            Some("This is your library’s creature. An edit changes it in every fight.")
        }
        (true, true) => Some(
            "This is your library’s creature, balanced for this fight. What was balanced stays \
             here; any other edit changes it in every fight.",
        ),
    };
    let body = move || match (tab.get(), edition.get()) {
        (0, edition) => {
            view! { <Card creature=named edition on_mend=mend::in_place(creature) /> }.into_any()
        }
        (1, edition) => {
            let built = is_built
                .get()
                .then(|| super::character::fields(member, edition));
            view! {
                <p class="note" hidden=move || !is_saved.get()>{whose}</p>
                <Editor creature edition built is_homebrew=is_homebrew.get() />
            }
            .into_any()
        }
        _ => super::script::fields(side, member),
    };
    view! {
        <Sheet title=Signal::derive(move || named.read().name.clone()) note on_close>
            <Tabs label="Views" names=&["Card", "Edit", "In this fight"] bind=tab />
            {body}
            <div class="tools sheet-foot">
                <button on:click=move |_| member.edit(Edit::Remove)>
                    {if side == Side::Party { "Remove from the party" } else { "Remove" }}
                </button>
                <button
                    hidden=move || is_built.get() || is_saved.get()
                    on:click=move |_| member.edit(Edit::SaveCreature)
                >
                    "Save to the library"
                </button>
                <button hidden=move || !differs() on:click=move |_| member.edit(Edit::Revert)>
                    {move || if is_homebrew.get() { "Drop this fight’s changes" } else { "Back to stock" }}
                </button>
            </div>
        </Sheet>
    }
}
