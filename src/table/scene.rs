//! The fight as the DM's screen shows it.

use super::offers::{Offer, offers};
use super::players::alias;
use super::recap::{Ending, ending};
use super::{LiveFight, count_in_words};
use crate::Problem;
use crate::combat::plan::Id;
use crate::combat::rules::Occasion;
use crate::combat::state::{Active, Battle, Life};
use crate::model::{Condition, Fate, Side, Term, TrackerRow, Veil};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub round: u16,
    /// In the order of their turns, with the lair and the hazards.
    pub rows: Vec<Row>,
    /// The id of whomever the fight waits for, and for what.
    pub choice: Option<(String, Occasion)>,
    /// What that one can do.
    pub offers: Vec<Offer>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// A combatant's. The lair and a hazard have one that starts with `~`.
    pub id: String,
    pub name: String,
    /// None for the lair and a hazard.
    pub side: Option<Side>,
    pub is_character: bool,
    pub initiative: String,
    pub state: State,
    pub hp: u32,
    pub max_hp: u32,
    pub temp_hp: u32,
    pub ac: i32,
    pub conditions: Vec<Condition>,
    /// All that is worth a word: its state, what is on it, and what it has spent.
    pub remarks: Vec<String>,
    pub veil: Veil,
    /// What the players know it as, if its name is hidden.
    pub alias: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Up,
    Waiting,
    /// A wave that comes only when the DM says so.
    Held,
    Dying,
    Stable,
    Regrowing,
    Dead,
    Gone,
}

impl State {
    pub fn is_in_the_fight(self) -> bool {
        matches!(
            self,
            State::Up | State::Dying | State::Stable | State::Regrowing
        )
    }

    pub(super) fn of(battle: &Battle, who: Id, row: &TrackerRow) -> Self {
        match battle[who].life {
            Life::Up => State::Up,
            Life::Waiting if row.has_left => State::Gone,
            Life::Waiting if battle[who].arrives == 0 => State::Held,
            Life::Waiting => State::Waiting,
            Life::Dying => State::Dying,
            Life::Stable => State::Stable,
            Life::Regrowing => State::Regrowing,
            Life::Dead => State::Dead,
            Life::Stone | Life::Gone | Life::Lost => State::Gone,
        }
    }
}

impl Row {
    /// "19/24 +5 HP · AC 15 · prone"
    pub fn in_words(&self) -> String {
        let temporary = if self.temp_hp > 0 {
            format!(" +{}", self.temp_hp)
        } else {
            String::new()
        };
        let numbers = format!(
            "{}/{}{temporary}\u{a0}HP · AC\u{a0}{}",
            self.hp, self.max_hp, self.ac
        );
        let numbers = self.side.map(|_| numbers);
        Vec::from_iter(numbers.into_iter().chain(self.remarks.clone())).join(" · ")
    }
}

/// "Bless", "frightened", or "paralyzed (Hold Person)" with `is_whole`.
pub(super) fn mark_name(battle: &Battle, active: &Active, is_whole: bool) -> String {
    let (plan, status) = (battle.plan, &battle.plan.status_kinds[active.status]);
    let words = Vec::from_iter(status.terms.conditions.iter().map(|it| it.word())).join(", ");
    match plan.tag(active.status) {
        _ if words.is_empty() => status.name.clone(),
        _ if status.name.eq_ignore_ascii_case(&words) => words,
        None if !is_whole => words,
        _ => format!("{words} ({})", status.name),
    }
}

fn remarks(battle: &Battle, who: Id, row: &TrackerRow, state: State) -> Vec<String> {
    let (plan, it, block) = (battle.plan, &battle[who], battle.true_block(who));
    let mut all = Vec::from_iter(match state {
        State::Up => None,
        State::Waiting => Some(match block.cue.filter(|_| it.arrives == u16::MAX) {
            Some(cue) => format!("arrives {cue}"),
            None => format!("arrives in round {}", it.arrives),
        }),
        State::Held => Some("held back".into()),
        State::Dying => Some(format!(
            "dying: {}\u{a0}saved, {}\u{a0}failed",
            it.successes, it.failures
        )),
        State::Stable => Some("stable".into()),
        State::Regrowing => Some("down, but may regenerate".into()),
        State::Dead => Some("dead".into()),
        State::Gone => Some(row.fate.map_or("has left", Fate::word).into()),
    });
    if !state.is_in_the_fight() {
        return all;
    }
    let flags = [
        (it.surprised, "surprised"),
        (it.is_in_second_phase, "second phase"),
        (it.prone && it.is_up(), "prone"),
        (it.is_dodging, "dodging"),
        (it.looks_away, "looking away"),
    ];
    all.extend(flags.into_iter().filter(|it| it.0).map(|it| it.1.into()));
    all.extend(
        it.stat_block
            .form_of
            .map(|_| format!("as a {}", it.stat_block.name.to_lowercase())),
    );
    let kept_up = battle
        .statuses
        .put_on_by(who)
        .map(|it| &plan.status_kinds[it.status])
        .find(|it| it.concentration);
    let is_an_aura = |it: &&Active| plan.moves[plan.status_kinds[it.status].origin].is_an_aura();
    for active in battle.statuses.on(who).filter(|it| !is_an_aura(it)) {
        let name = match mark_name(battle, active, false) {
            name if name == "exhaustion" => format!("exhaustion {}", it.modifiers.exhaustion),
            name => name,
        };
        let is_known = all.contains(&name) || kept_up.is_some_and(|it| it.name == name);
        all.extend(
            (!is_known && plan.status_kinds[active.status].terms.form.is_none()).then_some(name),
        );
    }
    all.extend(kept_up.map(|it| format!("concentrating on {}", it.name)));
    for pool in block
        .pools
        .iter()
        .filter(|it| it.per.recharges_on().is_some())
    {
        all.extend(
            row.wear
                .uses_spent
                .get(&pool.name)
                .map(|_| format!("{} spent ({})", pool.name, pool.per)),
        );
    }
    all.extend(
        plan.legends
            .contains(&who)
            .then(|| format!("{}\u{a0}legendary", it.legendary_actions)),
    );
    all
}

fn row(battle: &Battle, who: Id, row: &TrackerRow) -> Row {
    let (it, state) = (&battle[who], State::of(battle, who, row));
    let has = |condition: &&Condition| it.is_up() && it.modifiers.is(**condition);
    Row {
        id: row.id.clone(),
        name: battle.plan.name(who).into(),
        side: Some(it.side),
        is_character: it.stat_block.is_character,
        initiative: count_in_words(row.count()),
        state,
        hp: it.hp as u32,
        max_hp: it.max_hp as u32,
        temp_hp: it.temp_hp as u32,
        ac: it.ac(),
        conditions: Condition::ALL.iter().filter(has).copied().collect(),
        remarks: remarks(battle, who, row, state),
        veil: row.veil,
        alias: (row.veil == Veil::Nameless).then(|| alias(battle, who)),
    }
}

impl LiveFight {
    pub fn scene(&self) -> Result<Scene, Problem> {
        self.read(|battle, moment| {
            let plan = battle.plan;
            let entry = |place: &crate::combat::state::Initiative| {
                let Some(who) = place.who() else {
                    let hazard = place.hazard();
                    let is_disarmed = hazard.is_some_and(|it| battle.disarmed >> it & 1 == 1);
                    return Some(Row {
                        id: format!("~{hazard:?}"),
                        name: hazard
                            .map_or("The lair", |it| plan.moves[plan.hazards[it]].name())
                            .into(),
                        initiative: place.count().to_string(),
                        state: if is_disarmed { State::Gone } else { State::Up },
                        remarks: Vec::from_iter(is_disarmed.then(|| "disarmed".into())),
                        ..Row::default()
                    });
                };
                let has_vanished =
                    plan.seat(who).summoner.is_some() && battle[who].life == Life::Gone;
                let stored = moment
                    .row(plan.id(who))
                    .filter(|it| !it.is_removed && !has_vanished)?;
                Some(row(battle, who, stored))
            };
            let choice = battle.choice();
            Scene {
                round: battle.round,
                rows: battle.order.iter().filter_map(entry).collect(),
                choice: choice.map(|it| (plan.id(it.who).clone(), it.occasion)),
                offers: choice.map(|it| offers(battle, it.who)).unwrap_or_default(),
                ending: ending(battle, false),
            }
        })
    }
}

impl Scene {
    pub fn row(&self, id: &str) -> Option<&Row> {
        self.rows.iter().find(|it| it.id == id)
    }

    pub fn active(&self) -> Option<&Row> {
        self.row(&self.choice.as_ref()?.0)
    }

    /// "Wren’s turn."
    pub fn heading(&self) -> String {
        match self.active().zip(self.choice.as_ref()) {
            Some((it, (_, Occasion::Turn))) => format!("{}’s turn.", it.name),
            Some((it, (_, Occasion::LegendaryAction))) => {
                format!("{} may take a legendary action.", it.name)
            }
            Some((it, (_, Occasion::LairAction))) => format!("{} may take a lair action.", it.name),
            None => String::new(),
        }
    }
}
