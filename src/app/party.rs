//! How a party stands between fights, and its rests.

use augury::documents::{Command, Document, Play, title};
use augury::formats::thousands;
use augury::model::{Edition, Standing, Step};
use augury::planning::Member;
use leptos::prelude::*;

use crate::parts::{Bound, Check, Field, Sheet, Stepper, bind};
use crate::store::Library;

pub fn is_worn(it: &Standing) -> bool {
    *it != Standing {
        xp: it.xp,
        ..Standing::default()
    }
}

/// Nothing, while `id` is no party's.
pub fn panel(library: Library, id: Signal<String>, edition: Signal<Edition>) -> AnyView {
    let party = Memo::new(move |_| library.read(|all| all.party(&id.read()).cloned()));
    let groups = Memo::new(move |_| party.read().as_ref().map(|it| it.members.clone()));
    let members = Memo::new(move |_| {
        groups.track();
        library
            .peek(|all| all.members(&id.read(), edition.get()))
            .unwrap_or_default()
    });
    let standing = move |member: &Member| {
        party
            .read()
            .as_ref()
            .and_then(|it| it.standings.get(&member.id).cloned())
            .unwrap_or_default()
    };
    let opened = RwSignal::new(None::<Member>);
    let row = move |member: Member| {
        let (name, member) = (member.name.clone(), StoredValue::new(member));
        let about = move || {
            let (member, it) = (member.read_value(), standing(&member.read_value()));
            let xp = (it.xp > 0).then(|| format!(" · {}\u{a0}XP earned", thousands(it.xp.into())));
            member.in_words(&it) + &xp.unwrap_or_default()
        };
        view! {
            <li class="row">
                <button class="who" on:click=move |_| opened.set(Some(member.get_value()))><b>{name}</b><small>{about}</small></button>
            </li>
        }
    };
    let rest = move |step: Step, name: &'static str| {
        let take = move |_| {
            let (party, seed) = (id.get_untracked(), augury::dice::new_seed().unwrap_or(1));
            let rest = Play::Rest {
                party: party.clone(),
                step: step.clone(),
                edition: edition.get_untracked(),
                seed,
            };
            match library.run(&party, Command::Play(rest)) {
                None => crate::notices::say("That rest gives nothing back."),
                step => library.offer_undo(
                    format!("The party has taken a {}.", name.to_lowercase()),
                    step,
                ),
            }
        };
        view! { <button on:click=take>{name}</button> }
    };
    let sheet = move || {
        let member = opened.get()?;
        let (key, read) = (member.id.clone(), member.clone());
        let set = move |it| {
            if let Some(mut party) = party.get_untracked() {
                party.standings.insert(key.clone(), it);
                library.run(
                    &id.get_untracked(),
                    Command::Put(id.get_untracked(), Document::Party(party)),
                );
            }
        };
        Some(untrack(|| {
            sheet(member, Bound::new(move || standing(&read), set), opened)
        }))
    };
    view! {
        <section class="panel side" aria-label="The party" hidden=move || party.read().is_none()>
            <h2>{move || party.read().as_ref().map(|it| title(&it.name))}</h2>
            <ul class="rows">{move || members.get().into_iter().map(row).collect_view()}</ul>
            <div class="tools">{rest(Step::ShortRest, "Short rest")}{rest(Step::LongRest, "Long rest")}</div>
            {sheet}
        </section>
    }
    .into_any()
}

/// For what happens between fights: a potion, a spell, hit dice that the player rolled.
fn sheet(member: Member, it: Bound<Standing>, opened: RwSignal<Option<Member>>) -> AnyView {
    let most = member.hp;
    let hp = Bound::new(
        move || most.saturating_sub(it.value.read().wear.hp_lost).max(1),
        move |hp: u32| it.edit(|it| it.wear.hp_lost = most - hp),
    );
    let slots = (0..9)
        .filter(|&level| member.slots[level] > 0)
        .map(|level| {
            let spent = Bound::new(
                move || it.value.read().wear.slots_spent[level],
                move |spent| it.edit(|it| it.wear.slots_spent[level] = spent),
            );
            left(
                format!("Level {} slots", level + 1),
                member.slots[level],
                spent,
            )
        });
    let uses = member.uses.iter().map(|limit| {
        let pool = StoredValue::new(limit.pool.clone());
        let get = move || {
            it.value
                .read()
                .wear
                .uses_spent
                .get(&*pool.read_value())
                .copied()
                .unwrap_or(0)
        };
        let set = move |spent| {
            it.edit(|it| {
                it.wear.uses_spent.insert(pool.get_value(), spent);
                it.wear.uses_spent.retain(|_, spent| *spent > 0);
            })
        };
        left(limit.pool.clone(), limit.uses, Bound::new(get, set))
    });
    let dice = left(
        "Hit dice".into(),
        member.hit_dice.0,
        bind!(it.hit_dice_spent),
    );
    let rows = Vec::from_iter([dice].into_iter().chain(slots).chain(uses));
    view! {
        <Sheet title=member.name.clone() on_close=move |()| opened.set(None)>
            <div class="fields two">
                <Field label="Hit points" bind=hp range=1.0..=f64::from(most) />
                <Field label="Temporary HP" bind=bind!(it.wear.temp_hp) range=0.0..=100_000.0 />
                <Field label="Exhaustion" bind=bind!(it.exhaustion) range=0.0..=5.0 />
                <Field label="XP earned" bind=bind!(it.xp) range=0.0..=10_000_000.0 />
                <Check label="Dead" bind=bind!(it.wear.dead) />
            </div>
            <ul class="rows">{rows}</ul>
        </Sheet>
    }
    .into_any()
}

/// A row that counts what is left.
fn left(name: String, most: u8, spent: Bound<u8>) -> AnyView {
    let bind = Bound::new(
        move || most.saturating_sub(spent.value.get()).into(),
        move |left: u32| spent.set.run(most - left as u8),
    );
    view! {
        <li class="row">
            <span class="rest">{name.clone()}<small>{format!(" of {most}")}</small></span>
            <Stepper label=name bind least=0 most=most.into() />
        </li>
    }
    .into_any()
}
