//! Marking a condition, a spell or a tag on someone, with no roll and at no cost.

use serde::{Deserialize, Serialize};

use super::LiveFight;
use super::deed::{Table, seat};
use crate::combat::plan::{Id, Move};
use crate::combat::state::{Battle, Due};
use crate::content::{roster, spellbook};
use crate::model::{Effect, Feature, KnownSpell, Lasts, Magic, Save, Tag, Trigger};
use crate::{Problem, refuse};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Marking {
    /// One of its source's own, or any spell.
    Feature(String),
    Tag(Tag),
}

/// How long a mark stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    /// As its feature says. A tag stays until it is taken off.
    #[default]
    Usual,
    Lasts(Lasts),
    /// Until so many of its source's turns have come round.
    Rounds(u8),
}

/// Those that leave a status, at their lowest level.
fn markable<'p>(battle: &Battle<'p>, who: Id) -> impl Iterator<Item = &'p Move> {
    let moves = &battle.plan.moves[battle.true_block(who).features.clone()];
    moves
        .iter()
        .filter(|it| it.status.is_some() && !it.is_an_aura())
}

/// Only what a spell leaves on its target, with the save that can end it.
fn lasting_part(spell: Feature) -> Option<Feature> {
    let mut found = None;
    for effect in &spell.effects {
        let mut throw = None;
        effect.walk(&mut |effect| match effect {
            Effect::Save(save) => throw = Some((save.ability, save.dc)),
            Effect::Status(_) if found.is_none() => found = Some((throw, effect.clone())),
            _ => {}
        });
    }
    let effect = match found? {
        (Some((ability, dc)), status) => Effect::Save(Save {
            ability,
            dc,
            fail: vec![status],
            ..Save::default()
        }),
        (None, status) => status,
    };
    Some(Feature {
        when: Trigger::Part,
        effects: vec![effect],
        target: spell.target.clone(),
        spell: spell.spell.as_ref().map(|it| Magic {
            level: it.level,
            ..Magic::default()
        }),
        concentration: spell.concentration,
        ..Feature::named(spell.base_name())
    })
}

impl Marking {
    pub fn name(&self) -> &str {
        match self {
            Marking::Feature(name) | Marking::Tag(Tag { name, .. }) => name,
        }
    }

    pub(super) fn put_on(
        &self,
        table: &mut Table,
        from: Id,
        on: Id,
        span: Span,
    ) -> Result<(), Problem> {
        let status = match self {
            Marking::Feature(name) => markable(table, from)
                .find(|it| it.feature.is_called(name))
                .and_then(|it| it.status),
            Marking::Tag(tag) => table
                .plan
                .table
                .tags
                .iter()
                .find(|it| it.0 == *tag)
                .map(|it| it.1),
        };
        let Some(status) = status else {
            refuse!(
                "{} leaves nothing that Augury knows of. Mark it as a tag of your own.",
                self.name()
            );
        };
        let due = match span {
            Span::Usual => None,
            Span::Lasts(lasts) => table.due(lasts, from, on),
            Span::Rounds(rounds) => Some(Due {
                whose: from,
                turn: table[from].turns_begun + u16::from(rounds),
                at_end: false,
            }),
        };
        if table.plan.status_kinds[status].needs_its_source() && !table[from].is_able() {
            refuse!("{} cannot keep that up just now.", table.plan.name(from));
        }
        table.mark(status, from, on, due);
        Ok(())
    }
}

impl LiveFight {
    /// Gives a combatant's group a spell that it lacks, which it then never chooses by itself.
    pub(super) fn teach(&mut self, id: &str, name: &str) -> Result<(), Problem> {
        let is_known = self.read(|battle, _| {
            Ok::<_, Problem>(
                markable(battle, seat(battle.plan, id)?).any(|it| it.feature.is_called(name)),
            )
        })??;
        let (edition, group) = (self.encounter.edition, id.rsplit_once('.').map(|it| it.0));
        if let Some(group) = self
            .encounter
            .groups_mut()
            .find(|it| Some(&*it.id) == group && !is_known)
        {
            let known = KnownSpell {
                innate: true,
                ..KnownSpell::prepared(name)
            };
            let spell =
                spellbook::features(&known, &roster::creature(group, edition)?, edition).remove(0);
            group.edits.features.extend(lasting_part(spell));
        }
        Ok(())
    }

    /// What the engine knows of that is called something like this: each name, with the id of someone
    /// in the fight who has it. `first` is preferred.
    pub fn markable(
        &self,
        search: &str,
        first: &str,
    ) -> Result<Vec<(String, Option<String>)>, Problem> {
        let search = search.trim().to_lowercase();
        let mut found = Vec::<(String, Option<String>)>::new();
        let mut add = |name: &str, owner: Option<String>| {
            if !found.iter().any(|it| it.0 == name) {
                found.push((name.into(), owner));
            }
        };
        self.read(|battle, _| {
            let plan = battle.plan;
            for who in plan
                .with_id(first)
                .into_iter()
                .chain(plan.ids())
                .filter(|&it| battle[it].is_up())
            {
                // Until something is typed, only its own and its friends' spells.
                let is_offered = |it: &&Move| match search.is_empty() {
                    true => {
                        it.feature.when == Trigger::Chosen
                            && !it.is_attack
                            && it.throw().is_none()
                            && plan
                                .with_id(first)
                                .is_some_and(|on| match it.feature.target.who {
                                    crate::model::Whom::Itself => on == who,
                                    whom => {
                                        (whom == crate::model::Whom::Ally)
                                            == (battle[on].side == battle[who].side)
                                    }
                                })
                    }
                    false => it.name().to_lowercase().contains(&search),
                };
                markable(battle, who)
                    .filter(is_offered)
                    .for_each(|it| add(it.feature.base_name(), Some(plan.id(who).clone())));
            }
            let caster = &plan.table.creatures[0];
            for spell in spellbook::all()
                .iter()
                .filter(|it| !search.is_empty() && it.matches(&search))
                .take(20)
            {
                let known = KnownSpell {
                    innate: true,
                    ..KnownSpell::prepared(&spell.name)
                };
                if lasting_part(spellbook::features(&known, caster, plan.edition).remove(0))
                    .is_some()
                {
                    add(&spell.name, None);
                }
            }
        })?;
        Ok(found)
    }
}
