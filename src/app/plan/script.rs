//! A group's part in this fight: when it comes, where it stands, and when it gives up.

use augury::model::{MOST_HP, Nerve, Post, Rank, SecondPhase, Side};
use leptos::prelude::*;

use super::{goal, member::Member, setting::morales};
use crate::parts::{Bound, Choice, Field, bind, optional};

pub fn fields(side: Side, member: Member) -> AnyView {
    let seat = member.seat();
    let ranks = vec![
        (None, "Where it fights best".into()),
        (Some(Rank::Front), "Front".into()),
        (Some(Rank::Back), "Back".into()),
    ];
    let round = Bound::new(
        move || u16::from(seat.value.read().late) + 1,
        move |round: u16| seat.edit(|it| it.late = (round - 1) as u8),
    );
    let (post, cue) = (bind!(seat.script.post), bind!(seat.script.cue));
    let about = Signal::derive(move || post.value.get().map_or("", Post::about).to_string());
    view! {
        <div class="fields">
            <Field label="How many" bind=bind!(seat.count) range=1.0..=500.0 />
            <Show when=move || cue.value.read().is_none()>
                <Field label="Arrives in round" bind=round range=1.0..=50.0 hint="Later than 1 makes a wave." />
            </Show>
            {(side == Side::Foes).then(|| view! { <Choice label="Waits for a cue" bind=cue options=optional("No") wide=true /> })}
            <Choice label="Rank" bind=bind!(seat.rank) options=ranks wide=true />
            <Choice label="Stands" bind=post options=optional("Where the room puts it") hint=about wide=true />
            {(side == Side::Foes).then(|| as_a_foe(member))}
        </div>
    }
    .into_any()
}

fn as_a_foe(member: Member) -> AnyView {
    let (seat, creature) = (member.seat(), member.creature());
    let nerves = [
        (None, "With the rest".into()),
        (Some(Nerve::Never), "Never".into()),
        (
            Some(Nerve::WithoutTheBoss),
            "Flee when the boss falls".into(),
        ),
    ];
    let nerves = nerves
        .into_iter()
        .chain(morales().map(|(it, label)| (Some(Nerve::At(it)), label)));
    let phase = bind!(creature.stats.second_phase);
    let start = move |at: Option<u8>| {
        let hp = creature.value.read_untracked().stats.hp;
        let usual = phase
            .value
            .get_untracked()
            .map_or(hp.div_ceil(2), |it| it.regains);
        phase.set.run(at.map(|at_percent| SecondPhase {
            at_percent,
            regains: usual.max((at_percent == 0).into()),
        }));
    };
    let at = Bound::new(move || phase.value.get().map(|it| it.at_percent), start);
    let mut starts = Vec::from_iter([0, 25, 50, 75].into_iter().chain(at.value.get_untracked()));
    starts.sort();
    starts.dedup();
    let label = |it: u8| {
        if it == 0 {
            "At 0 HP".into()
        } else {
            format!("At {it}% HP")
        }
    };
    let starts = [(None, "None".into())]
        .into_iter()
        .chain(starts.into_iter().map(|it| (Some(it), label(it))));
    let regains = Bound::new(
        move || phase.value.get().map_or(0, |it| it.regains),
        move |regains| phase.edit(|it| *it = it.map(|it| SecondPhase { regains, ..it })),
    );
    view! {
        <Choice label="Gives up" bind=bind!(seat.script.nerve) options=nerves.collect() wide=true />
        <Choice label="Second phase" bind=at options=starts.collect() />
        <Show when=move || at.value.read().is_some()>
            <Field
                label="HP that it regains"
                bind=regains
                range=0.0..=f64::from(MOST_HP)
                hint="And its recharges and Legendary Resistance."
            />
        </Show>
        {goal::key(member.desk, Side::Foes, "The boss of this fight")}
    }
    .into_any()
}
