//! Balance: the DM states a target, and picks among changes or whole encounters that meet it.

use augury::content::roster;
use augury::dice::new_seed;
use augury::documents::Edit;
use augury::model::{
    Challenge, Creature, CreatureType, Edition, Edits, Encounter, Environment, Risk, Side,
};
use augury::planning::{
    Aim, Balance, Generator, Measure, PRESETS, Suggestion, Suggestions, Target,
};
use leptos::prelude::*;

use super::charts::present;
use crate::browser;
use crate::creature::StatBlock;
use crate::desk::Desk;
use crate::parts::{
    Bound, Check, Choice, Field, Fold, Segments, Sheet, Tabs, bind, optional, plain_figures,
};
use crate::pool::{Control, JobStatus, use_job};

const LAST_TARGET: &str = "target";
const PINS: &str = "pins";

/// They are remembered for one encounter: the last that was balanced.
fn pins_of(json: &str, id: &str) -> Option<Vec<String>> {
    let (own, pinned): (String, _) = serde_json::from_str(json).ok()?;
    (own == id).then_some(pinned)
}

#[derive(Clone, PartialEq)]
struct Wish {
    target: Target,
    /// The ids of groups.
    pinned: Vec<String>,
    /// In place of the target, when generating.
    grade: String,
    kind: Option<CreatureType>,
    environment: Option<Environment>,
    ratings: (Challenge, Challenge),
    seed: u64,
}

impl Wish {
    fn pinned_in(&self, encounter: &Encounter) -> Vec<usize> {
        let is_pinned = |place: &usize| self.pinned.contains(&encounter.foes[*place].id);
        (0..encounter.foes.len()).filter(is_pinned).collect()
    }
}

#[component]
pub fn BalanceSheet(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let encounter = desk.encounter;
    let presets: Vec<(Target, String)> = PRESETS
        .iter()
        .filter_map(|(name, _)| Some((name.parse().ok()?, name.to_string())))
        .collect();
    let remembered = browser::recall(LAST_TARGET).and_then(|json| serde_json::from_str(&json).ok());
    let wish = RwSignal::new(Wish {
        target: remembered.unwrap_or(presets[2].0),
        pinned: browser::recall(PINS)
            .and_then(|json| pins_of(&json, &desk.id.read_untracked()))
            .unwrap_or_default(),
        grade: String::new(),
        kind: None,
        environment: None,
        ratings: (Challenge::nearest(0.125), Challenge::nearest(30.0)),
        seed: encounter.read_untracked().seed.into(),
    });
    let target = bind!(wish.target);
    Effect::new(move || {
        browser::remember(
            LAST_TARGET,
            &serde_json::to_string(&target.value.get()).unwrap_or_default(),
        )
    });
    Effect::new(move || {
        let pins = serde_json::to_string(&(desk.id.get(), &wish.read().pinned));
        browser::remember(PINS, &pins.unwrap_or_default());
    });
    let foes = Memo::new(move |_| {
        let with_id = |(place, name): (usize, _)| (encounter.read().foes[place].id.clone(), name);
        Vec::from_iter(
            present(&Some(encounter.get()), Side::Foes)
                .into_iter()
                .map(with_id),
        )
    });
    let tab = RwSignal::new(usize::from(foes.read_untracked().is_empty()));
    let pin = move |(id, name): (String, String)| {
        let own = id.clone();
        let set = move |is_on: bool| {
            wish.update(|wish| {
                wish.pinned.retain(|it| *it != id);
                wish.pinned.extend(is_on.then(|| id.clone()));
            })
        };
        let bind = Bound::new(move || wish.read().pinned.contains(&own), set);
        view! { <Check label=format!("Pin {name}") bind /> }
    };
    let apply = move |suggestion: Suggestion| {
        on_close.run(());
        let Encounter { foes, setting, .. } = suggestion.encounter;
        let step = desk.edit(Edit::Balanced(foes, setting));
        desk.library.offer_undo(suggestion.change, step);
    };
    let body = move || match tab.get() {
        0 => {
            let job = use_job(move || {
                let (encounter, wish) = (encounter.get(), wish.read());
                let pinned = wish.pinned_in(&encounter);
                Some(Balance::new(encounter, wish.target, pinned, wish.seed))
            });
            suggestions(job.control, job.report.into(), apply)
        }
        _ => {
            let job = use_job(move || Some(generator(encounter.get(), wish.get())));
            (
                filters(wish, encounter.read_untracked().edition),
                suggestions(job.control, job.report.into(), apply),
            )
                .into_any()
        }
    };
    let super::Headline(note) = expect_context();
    let is_graded = move || tab.get() == 1 && !wish.read().grade.is_empty();
    view! {
        <Sheet title="Balance" note on_close>
            <Tabs
                label="Ways to balance"
                names=&["Adjust these foes", "Generate new ones"]
                bind=tab
            />
            <div class="stack aim" hidden=is_graded>
                <Segments label="Target" bind=target options=presets />
                <Fold title=Signal::derive(move || {
                    format!("Target: {}", target.value.get())
                })>{limits(target)}</Fold>
            </div>
            <div class="tools pins" hidden=move || foes.read().is_empty()>
                {move || foes.get().into_iter().map(pin).collect_view()}
                <small>"A pinned foe is left as it is."</small>
            </div>
            {body}
        </Sheet>
    }
}

fn generator(mut encounter: Encounter, wish: Wish) -> Generator {
    encounter.foes.retain(|foe| wish.pinned.contains(&foe.id));
    let aim = if wish.grade.is_empty() {
        Aim::Risk(wish.target)
    } else {
        Aim::Grade(wish.grade)
    };
    Generator {
        encounter,
        aim,
        kind: wish.kind,
        environment: wish.environment,
        ratings: wish.ratings,
        seed: wish.seed,
    }
}

fn limits(target: Bound<Target>) -> AnyView {
    let limit = |measure: Measure, name: &str, is_high: bool| {
        let get = move || {
            target.value.with(|it| {
                if is_high {
                    it.range(measure).1
                } else {
                    it.range(measure).0
                }
            })
        };
        let set = move |value| {
            target.edit(|it| {
                *(if is_high {
                    &mut it.range_mut(measure).1
                } else {
                    &mut it.range_mut(measure).0
                }) = value
            })
        };
        let label = format!(
            "{name}, at {}{}",
            if is_high { "most" } else { "least" },
            if measure == Measure::Rounds {
                ""
            } else {
                " (%)"
            }
        );
        view! { <Field label bind=Bound::new(get, set) range=0.0..=100.0 /> }
    };
    let measures = [
        (Measure::Chance(Risk::Drop), "Drops"),
        (Measure::Chance(Risk::Wipe), "Wipes"),
        (Measure::Rounds, "Rounds"),
        (Measure::Chance(Risk::Death), "Deaths"),
        (Measure::Chance(Risk::Win), "Wins"),
    ];
    let fields =
        measures.map(|(measure, name)| [false, true].map(|is_high| limit(measure, name, is_high)));
    view! { <div class="fields two">{fields}</div> }.into_any()
}

fn filters(wish: RwSignal<Wish>, edition: Edition) -> AnyView {
    let grades: &[&str] = if edition == Edition::Of2014 {
        &["Easy", "Medium", "Hard", "Deadly"]
    } else {
        &["Low", "Moderate", "High"]
    };
    let aims = [(String::new(), "The target".into())].into_iter().chain(
        grades
            .iter()
            .map(|it| (it.to_string(), format!("{it}, by XP"))),
    );

    let ratings = || {
        Challenge::all()
            .map(|cr| (cr, cr.to_string()))
            .collect::<Vec<_>>()
    };
    view! {
        <div class="fields two">
            <Choice label="Aim for" bind=bind!(wish.grade) options=aims.collect() wide=true />
            <Choice label="Environment" bind=bind!(wish.environment) options=optional("Any") />
            <Choice label="Type" bind=bind!(wish.kind) options=optional("Any") />
            <Choice label="Lowest CR" bind=bind!(wish.ratings.0) options=ratings() />
            <Choice label="Highest CR" bind=bind!(wish.ratings.1) options=ratings() />
        </div>
        <button on:click=move |_| {
            wish.update(|it| it.seed = new_seed().unwrap_or(it.seed + 1))
        }>"Show others"</button>
    }
    .into_any()
}

fn new_blocks(encounter: &Encounter) -> AnyView {
    let edition = encounter.edition;
    let changed = encounter
        .foes
        .iter()
        .filter(|it| it.edits != Edits::default());
    let block = |creature: Creature| {
        let (title, creature) = (
            format!("{}: the new stat block", creature.name),
            Signal::stored(creature),
        );
        view! { <Fold title><StatBlock creature edition /></Fold> }
    };
    changed
        .filter_map(|it| roster::creature(it, edition).ok())
        .map(block)
        .collect_view()
        .into_any()
}

/// One is shown early, and the rest under it once the search stops, so that nothing moves under a finger.
fn suggestions(
    job: Control,
    found: Signal<Option<Suggestions>>,
    apply: impl Fn(Suggestion) + Copy + Send + 'static,
) -> AnyView {
    let card = move |it: &Suggestion| {
        let rates = [Risk::Drop, Risk::Death, Risk::Wipe, Risk::Win]
            .map(|risk| (risk.label(), it.danger.rates[risk].in_brief()));
        let figures = rates
            .into_iter()
            .chain([("Rounds", format!("{:.1}", it.danger.rounds))]);
        let (suggestion, label) = (it.clone(), format!("Apply: {}", it.change));
        view! {
            <li>
                <b>{it.change.clone()}</b>
                <button
                    class="primary"
                    aria-label=label
                    hidden=it.size == 0.0
                    on:click=move |_| apply(suggestion.clone())
                >
                    "Apply"
                </button>
                {plain_figures(figures)}
                {it.scales().then(|| new_blocks(&it.encounter))}
            </li>
        }
        .into_any()
    };
    let found = Memo::new(move |_| found.get().filter(|_| !job.is_stale.get()));
    let offers = Memo::new(move |_| {
        let found = found.get().unwrap_or_default();
        let shown = match job.is_working() {
            true => Vec::from_iter(found.early()),
            false => found.offered(),
        };
        Vec::from_iter(shown.into_iter().cloned())
    });
    let verdict = move || match offers.read().first() {
        None if job.is_working() => Some(("note", "Trying changes…")),
        None if found.read().is_none() => None,
        None => Some(("caution", "Nothing was found that fits. Try a wider range.")),
        Some(first) if first.miss > 0.0 => Some((
            "caution",
            "Nothing that was tried meets this target. These come nearest.",
        )),
        Some(first) if first.size == 0.0 => {
            Some(("note", "This fight is within the target already."))
        }
        Some(_) => Some(("note", "Each of these meets the target.")),
    };
    let key = |it: &Suggestion| serde_json::to_string(it).unwrap_or_default();
    view! {
        {move || verdict().map(|(class, words)| view! { <p class=class role="status">{words}</p> })}
        <ol class="offers">
            <For each=move || offers.get() key children=move |it| card(&it) />
        </ol>
        <JobStatus job cancellable=true />
    }
    .into_any()
}
