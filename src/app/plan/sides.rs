//! The lists of who is on each side.

use augury::content::{character, roster};
use augury::documents::Edit;
use augury::model::{MOST_COMBATANTS, Side, Who};
use leptos::prelude::*;

use super::member::{Member, MemberSheetProps};
use super::{adder::Adder, stock};
use crate::desk::Desk;
use crate::later;
use crate::parts::{Bound, Fold, Icon, Stepper, bind};

#[component]
pub fn SidePanel(side: Side) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let encounter = desk.encounter;
    let ids = Memo::new(move |_| {
        let groups = encounter.read();
        Vec::from_iter(groups.side(side).iter().map(|group| group.id.clone()))
    });
    // The id of the group whose sheet is open, and whether it opens on the editor.
    let open = RwSignal::new(None::<(String, bool)>);
    Effect::new(move || {
        if open.get().is_some_and(|(id, _)| !ids.read().contains(&id)) {
            open.set(None);
        }
    });
    let row = move |id: String| {
        let member = Member::of(desk, &id);
        view! { <Row side member on_open=move |()| open.set(Some((id.clone(), false))) /> }
    };
    let sheet = move || {
        let (id, editing) = open.get()?;
        let (member, on_close) = (
            Member::of(desk, &id),
            Callback::new(move |()| open.set(None)),
        );
        Some(later::view(later::pages, later::veil, move |it| {
            (it.plan.member)(MemberSheetProps {
                side,
                member,
                editing,
                on_close,
            })
        }))
    };
    let title = if side == Side::Party { "Party" } else { "Foes" };
    let present = move || {
        encounter
            .read()
            .side(side)
            .iter()
            .filter(|it| it.is_present())
            .fold(0_u32, |sum, it| sum.saturating_add(it.count))
    };
    let named = move || {
        Some(augury::model::plain_name(&encounter.read().party_name))
            .filter(|name| side == Side::Party && !name.is_empty())
            .map(|name| format!("{name} · "))
    };
    view! {
        <section class="panel side" aria-label=title>
            <header>
                <h2>{title}</h2>
                <small>{named}{present}</small>
            </header>
            <ul class="rows">
                <For each=move || ids.get() key=String::clone children=row />
            </ul>
            <Adder side on_made=move |()| open.set(ids.get_untracked().pop().zip(Some(true))) />
            {(side == Side::Party)
                .then(|| {
                    view! {
                        <stock::StockControl />
                        <Fold title="Name or switch the party">
                            {super::folded(|it| (it.parties)())}
                        </Fold>
                    }
                })}
            {sheet}
        </section>
    }
}

#[component]
fn Row(side: Side, member: Member, #[prop(into)] on_open: Callback<()>) -> impl IntoView {
    let (group, seat) = (member.group, member.seat());
    let edition = Memo::new(move |_| member.desk.encounter.read().edition);
    let creature = Memo::new(move |_| roster::creature(&group.read(), edition.get()));
    let name = Memo::new(move |_| {
        creature
            .read()
            .as_ref()
            .map_or("Unknown".into(), |it| it.name.clone())
    });
    let about = move || match (&*creature.read(), &*group.read()) {
        (Err(problem), _) => problem.to_string(),
        (Ok(creature), group) => {
            let kind = match &group.who {
                Who::Character(build) => character::title(build, edition.get()) + " · ",
                _ if group.edits != Default::default() => "Edited · ".into(),
                Who::Monster { edition: own, .. } if *own != edition.get() => format!("{own} · "),
                _ => String::new(),
            };
            let remarks = [
                creature.stats.second_phase.map(|_| "two phases".into()),
                group.script.post.map(|it| it.to_string()),
                group.arrival(),
            ];
            let late =
                String::from_iter(remarks.into_iter().flatten().map(|it| format!(" · {it}")));
            let rating = creature
                .cr
                .filter(|_| creature.level.is_none())
                .map_or(String::new(), |cr| format!("CR\u{a0}{cr} · "));
            let many = if group.count > 1 && matches!(group.who, Who::Character(_)) {
                format!("{} × ", group.count)
            } else {
                String::new()
            };
            format!(
                "{many}{kind}{rating}AC\u{a0}{} · {}\u{a0}HP{late}",
                creature.stats.ac, creature.stats.hp
            )
        }
    };
    let is_built = Memo::new(move |_| matches!(group.read().who, Who::Character(_)));
    let stepper = move || match is_built.get() {
        true => {
            let build = member.build();
            let get = move || build.value.read().total_level().into();
            let set = move |level: u32| build.edit(|it| it.set_total_level(level as u8));
            view! {
                <Stepper
                    label=Signal::derive(move || format!("{} level", name.get()))
                    bind=Bound::new(get, set)
                    least=1
                    most=20
                />
            }
        }
        false => {
            view! {
                <Stepper
                    label=Signal::derive(move || format!("{} count", name.get()))
                    bind=bind!(seat.count)
                    least=1
                    most=MOST_COMBATANTS
                />
            }
        }
    };
    let absent = bind!(seat.absent);
    let last = match side {
        Side::Party => view! {
            <button
                class="icon presence"
                title="Here tonight?"
                aria-label=move || format!("{} is absent", name.get())
                aria-pressed=move || absent.value.get().to_string()
                on:click=move |_| absent.edit(|it| *it = !*it)
            >
                <Icon name="person" />
            </button>
        }
        .into_any(),
        Side::Foes => view! {
            <button
                class="icon"
                title="Remove"
                aria-label=move || format!("Remove {}", name.get())
                on:click=move |_| member.edit(Edit::Remove)
            >
                <Icon name="close" />
            </button>
        }
        .into_any(),
    };
    view! {
        <li class="row" class:absent=absent.value class:levelled=is_built>
            <button class="who" on:click=move |_| on_open.run(())>
                <b>{name}</b>
                <small>{about}</small>
            </button>
            {stepper}
            {last}
        </li>
    }
}
