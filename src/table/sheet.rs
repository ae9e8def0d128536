//! One combatant in full: what is on it, and what it has left.

use super::LiveFight;
use super::deed::seat;
use super::scene::mark_name;
use crate::Problem;
use crate::combat::rules::DEATH_SAVES;
use crate::combat::state::{Active, Battle, Life};
use crate::model::{Creature, Ending, Per, TrackerRow};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The stat block that it fights with just now.
    pub creature: Creature,
    /// Each one's name, and where it came from and how it ends.
    pub marks: Vec<(String, String)>,
    pub is_concentrating: bool,
    pub resources: Vec<Resource>,
    /// The ids of those who are to come with it.
    pub wave: Vec<String>,
}

/// Something that is counted.
#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub name: String,
    /// How it comes back.
    pub note: String,
    pub count: u8,
    pub most: u8,
    pub kind: Spent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spent {
    Slots(usize),
    Uses(String),
    Legendary,
    Reactions,
    Successes,
    Failures,
}

impl Resource {
    pub fn set(&self, row: &mut TrackerRow, count: u8) {
        let spent = self.most.saturating_sub(count);
        match &self.kind {
            Spent::Slots(level) => row.wear.slots_spent[*level] = spent,
            Spent::Uses(pool) => _ = row.wear.uses_spent.insert(pool.clone(), spent),
            Spent::Legendary => row.legendary_spent = spent,
            Spent::Reactions => row.reactions_spent = spent,
            Spent::Successes => row.successes = count,
            Spent::Failures => row.failures = count,
        }
    }
}

fn about(battle: &Battle, active: &Active) -> String {
    let (plan, status) = (battle.plan, &battle.plan.status_kinds[active.status]);
    let source = (active.from != active.on).then(|| format!("from {}", plan.name(active.from)));
    let until = active.due.map(|due| {
        let (whose, when) = (
            plan.name(due.whose),
            if due.at_end { "ends" } else { "starts" },
        );
        match due.turn.saturating_sub(battle[due.whose].turns_begun) {
            0 => "until this turn ends".into(),
            1 => format!("until {whose}’s next turn {when}"),
            rounds => format!("{rounds} rounds left"),
        }
    });
    let save = status
        .throw
        .filter(|_| status.is_ended_by(Ending::SaveEachTurn));
    let save = save.map(|it| format!("DC {} {} save ends it", it.dc, it.ability.short()));
    let escape = status.terms.escape_dc.map(|dc| format!("escape DC {dc}"));
    let wound = plan.tag(active.status).and_then(|it| it.damage.as_ref());
    let wound = wound.map(|it| format!("{} {} a turn", it.dice, it.kind.unwrap_or_default()));
    let concentration = status.concentration.then(|| "concentration".into());
    Vec::from_iter(
        [source, wound, until, save, escape, concentration]
            .into_iter()
            .flatten(),
    )
    .join(" · ")
}

impl LiveFight {
    pub fn sheet(&self, id: &str) -> Result<Sheet, Problem> {
        self.read(|battle, _| {
            let (plan, who) = (battle.plan, seat(battle.plan, id)?);
            let (it, block) = (&battle[who], battle.true_block(who));
            let mut resources = Vec::new();
            let mut count = |name: &str, note: String, count, most, kind| {
                resources.extend((most > 0).then(|| Resource {
                    name: name.into(),
                    note,
                    count,
                    most,
                    kind,
                }));
            };
            if it.life == Life::Dying {
                count(
                    "Death saves made",
                    String::new(),
                    it.successes,
                    DEATH_SAVES,
                    Spent::Successes,
                );
                count(
                    "Death saves failed",
                    String::new(),
                    it.failures,
                    DEATH_SAVES - 1,
                    Spent::Failures,
                );
            }
            for (level, &most) in block.slots.iter().enumerate() {
                count(
                    &format!("Level {} slots", level + 1),
                    format!("of {most}"),
                    it.slots[level],
                    most,
                    Spent::Slots(level),
                );
            }
            for (pool, &left) in block
                .pools
                .iter()
                .zip(&battle.uses[plan.seat(who).first_use..])
            {
                let note = match pool.per {
                    Per::Turn | Per::Round => continue,
                    per if per.needs_rest() => format!("of {}", pool.size),
                    per => per.to_string(),
                };
                count(
                    &pool.name,
                    note,
                    left as u8,
                    pool.size,
                    Spent::Uses(pool.name.clone()),
                );
            }
            let most = block.stats.legendary_actions;
            count(
                "Legendary actions",
                format!("of {most}"),
                it.legendary_actions,
                most,
                Spent::Legendary,
            );
            let most = block.modifiers.extra_reactions.saturating_add(1);
            count(
                "Reactions",
                format!("of {most}"),
                it.reactions.min(most),
                most,
                Spent::Reactions,
            );
            let mut creature = plan.table.creatures[it.block].clone();
            let mut seen = std::collections::BTreeSet::new();
            creature
                .features
                .retain(|it| it.spell.is_none() || seen.insert(it.base_name().to_string()));
            let is_with_it = |&other: &_| {
                let other: &crate::combat::state::Combatant = &battle[other];
                other.life == Life::Waiting
                    && other.block == it.block
                    && other.arrives == it.arrives
            };
            Ok(Sheet {
                creature,
                marks: battle
                    .statuses
                    .on(who)
                    .map(|it| (mark_name(battle, it, true), about(battle, it)))
                    .collect(),
                is_concentrating: it.is_concentrating(),
                resources,
                wave: plan
                    .ids()
                    .filter(is_with_it)
                    .map(|it| plan.id(it).clone())
                    .collect(),
            })
        })?
    }

    /// They come only when the DM brings them in.
    pub fn hold_back(&mut self, ids: &[String]) -> Result<(), Problem> {
        self.amend(|it| {
            it.is_altered = true;
            let rows = it
                .moment
                .combatants
                .iter_mut()
                .filter(|it| ids.contains(&it.id));
            rows.for_each(|it| (it.arrives, it.is_called) = (Some(0), false));
        })
    }
}
