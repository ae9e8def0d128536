//! A person against a bot: the game's state, and what a tap or a key does to it.

use augury::{
    dice,
    formats::{Cell, Table},
    labs::arena::{Act, Card, Challenge, Position, Rules, Weapon},
};
use leptos::{ev, prelude::*};
use web_sys::{Element, KeyboardEvent};

use super::{Settings, board, inputs};
use crate::labs::form::{fold, group, note};
use crate::labs::frame::Bench;
use crate::labs::layout::columns;
use crate::{
    parts::{DataTable, bind},
    pool::{JobStatus, Running, use_job},
};

#[derive(Clone, Copy)]
pub struct Play {
    settings: Bench<Settings>,
    job: Running<Challenge>,
    /// What the person will do before picking a weapon.
    pub act: RwSignal<Act>,
}

impl Settings {
    /// Other rules or another bot make a new game. The old one is not lost until a move is made.
    fn challenge(&self) -> Challenge {
        let (bot, rules) = (self.opponent, self.matchup.rules);
        match (self.game.bot, self.game.rules) == (bot, rules) {
            true => self.game.clone(),
            false => Challenge {
                bot,
                rules,
                seed: self.game.seed,
                ..Challenge::default()
            },
        }
    }
}

impl Play {
    /// Something read from the position on show, or its default before there is one.
    pub fn read<T: Default>(self, read: impl FnOnce(&Position, &Rules) -> T) -> T {
        match (&*self.job.report.read(), &*self.job.work.read()) {
            (Some(position), Some(challenge)) => read(position, &challenge.rules),
            _ => T::default(),
        }
    }

    pub fn name(self, seat: usize) -> &'static str {
        if seat == 0 {
            "You"
        } else {
            self.settings.read().opponent.into()
        }
    }

    /// Does nothing while the position on show is behind the game: its choices may no longer be
    /// legal.
    fn change(self, edit: impl FnOnce(&mut Challenge, &Position)) {
        let mut game = self.settings.read_untracked().challenge();
        if self.job.work.read_untracked().as_ref() == Some(&game)
            && let Some(position) = self
                .job
                .report
                .get_untracked()
                .filter(|position| !position.is_over())
        {
            edit(&mut game, &position);
            self.act.set(Act::Pass);
            self.settings.edit(|settings| settings.game = game);
        }
    }

    pub fn pick(self, weapon: Weapon) {
        let act = self.act.get_untracked();
        self.change(|game, position| {
            game.pick(
                *position
                    .choices
                    .iter()
                    .find(|choice| choice.act == act)
                    .unwrap_or(&position.choices[0]),
                weapon,
            );
        });
    }

    pub fn buy(self, card: Card) {
        self.change(|game, position| {
            game.basket
                .extend(position.cards_to_buy.contains(&card).then_some(card))
        });
    }

    pub fn has_basket(self) -> bool {
        !self.settings.read().challenge().basket.is_empty()
    }

    pub fn put_back(self) {
        self.change(|game, _| game.basket.clear());
    }

    pub fn start_again(self) {
        let (settings, before) = (self.settings, self.settings.read_untracked().game.clone());
        let seed = dice::new_seed().unwrap_or(before.seed.wrapping_add(1));
        let restart = |it: &mut Settings| {
            it.game = Challenge {
                seed,
                ..Challenge::default()
            }
        };
        if before.moves.is_empty() || untrack(|| self.read(|position, _| position.is_over())) {
            settings.edit(restart);
        } else {
            settings.edit_aloud("A new game.", restart);
        }
        self.act.set(Act::Pass);
    }

    fn press(self, event: KeyboardEvent) {
        let is_typing = event_target::<Element>(&event)
            .matches("input, textarea")
            .unwrap_or(false);
        if is_typing || event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        match event.key().as_str() {
            "r" | "R" | "1" => self.pick(Weapon::Rock),
            "p" | "P" | "2" => self.pick(Weapon::Paper),
            "s" | "S" | "3" => self.pick(Weapon::Scissors),
            _ => return,
        }
        // A list that has the focus would jump to the entry with that letter.
        event.prevent_default();
    }

    /// The latest round comes first.
    fn log(self) -> Table {
        let mut rows = Vec::new();
        self.read(|position, _| {
            for round in position.rounds.iter().rev() {
                for event in round.events() {
                    let player = event.seat.map_or("both", |seat| {
                        if seat == 0 { "person" } else { self.name(seat) }
                    });
                    rows.push(vec![
                        Cell::whole(round.number),
                        Cell::text(player),
                        Cell::Text(event.text),
                    ]);
                }
            }
        });
        Table::new(["Round", "Player", "Event"], rows)
    }
}

pub fn page(settings: Bench<Settings>) -> AnyView {
    let job = use_job(move || Some(settings.read().challenge()));
    let play = Play {
        settings,
        job,
        act: RwSignal::new(Act::Pass),
    };
    // An act that was chosen under other rules may be out of reach now.
    Effect::new(move || {
        let act = play.act.get();
        if act != Act::Pass
            && !play.read(|position, _| position.choices.iter().any(|choice| choice.act == act))
        {
            play.act.set(Act::Pass);
        }
    });
    let keys = window_event_listener(ev::keydown, move |event| play.press(event));
    on_cleanup(move || keys.remove());
    let inputs = vec![
        inputs::bot("Opponent", bind!(settings.opponent)),
        view! { <button on:click=move |_| play.start_again()>"New game"</button> }.into_any(),
        inputs::rules(bind!(settings.matchup.rules)),
    ];
    let log = move || {
        view! { <DataTable table=Signal::derive(move || play.log()) export="arena-game" /> }
            .into_any()
    };
    let details = vec![
        note(
            "Each round you may play one card or buy one upgrade; then pick a weapon. The \
             winner scores a point, and gains coins: more when their attack passes the loser’s \
             defence. If you both pick the same weapon, the stronger one wins. A weapon’s \
             numbers are attack / defence. The keys R, P and S pick one.",
        ),
        group(
            "study-folds",
            vec![
                fold("Buy cards to keep", move || board::shop(play)),
                fold("Every round", log),
            ],
        ),
    ];
    columns(
        view! {
            {board::board(play)}
            <JobStatus job=job.control />
        }
        .into_any(),
        inputs.into_any(),
        view! { <div class="stack">{details}</div> }.into_any(),
    )
}
