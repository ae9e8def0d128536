//! The odds from here, and what would help a party that is losing.

use super::{Deed, LiveFight, State};
use crate::Problem;
use crate::combat::{Line, Mood};
use crate::model::{Ability, Condition, Moment, Morale, Side, Tactics};
use crate::planning::{Comparison, Version};

/// The save that the odds give a condition that the DM has put no end to.
const GUESSED_SAVE: (Ability, u8) = (Ability::Constitution, 13);

#[derive(Clone, Debug, PartialEq)]
pub enum Mercy {
    HoldTheWave,
    FleeAtHalf,
    SpreadAttacks,
    /// The id and the name.
    RunsOff(String, String),
    LessHp,
}

impl Mercy {
    pub fn name(&self) -> String {
        match self {
            Mercy::HoldTheWave => "The wave never comes".into(),
            Mercy::FleeAtHalf => "They flee at half their HP".into(),
            Mercy::SpreadAttacks => "They spread their attacks".into(),
            Mercy::RunsOff(_, name) => format!("{name} runs off"),
            Mercy::LessHp => "They have a quarter less HP left".into(),
        }
    }
}

impl LiveFight {
    /// As the odds take it.
    pub(super) fn guessed(&self) -> Moment {
        let mut moment = self.moment.clone();
        for row in &mut moment.combatants {
            row.marks = row.all_marks();
            row.conditions.retain(|&it| it == Condition::Prone);
            row.concentration.clear();
            row.veil = Default::default();
            for tag in row
                .marks
                .iter_mut()
                .filter(|it| it.until.is_none())
                .filter_map(|it| it.tag.as_mut())
            {
                let stays = tag.concentration
                    || matches!(
                        tag.condition,
                        Some(Condition::Exhaustion | Condition::Invisible)
                    );
                if !stays && (tag.condition.is_some() || tag.damage.is_some()) {
                    tag.save.get_or_insert(GUESSED_SAVE);
                }
            }
        }
        moment
    }

    fn version(&self, name: &str) -> Version {
        Version {
            moment: Some(self.guessed()),
            ..Version::fresh(name, self.encounter.clone())
        }
    }

    pub fn odds_from_here(&self) -> Comparison {
        Comparison {
            versions: vec![self.version("As it stands")],
            seed: self.encounter.seed.into(),
        }
    }

    /// One step to undo.
    pub fn show_mercy(&mut self, mercy: &Mercy) -> Result<(), Problem> {
        let (scene, changes) = (self.scene()?, self.changes);
        let foes = |state| {
            scene
                .rows
                .iter()
                .filter(move |it| it.side == Some(Side::Foes) && it.state == state)
        };
        match mercy {
            Mercy::HoldTheWave => self.hold_back(&Vec::from_iter(
                foes(State::Waiting).map(|it| it.id.clone()),
            ))?,
            Mercy::RunsOff(id, _) => self.declare(Deed::Leave(vec![id.clone()]), 0)?,
            Mercy::FleeAtHalf => self.amend(|it| {
                let morale = &mut it.encounter.setting.foe_morale;
                *morale = morale.filter(|it| it.at_percent >= 50).or(Some(Morale {
                    at_percent: 50,
                    flees: true,
                }));
            })?,
            Mercy::SpreadAttacks => {
                self.amend(|it| it.encounter.setting.foe_tactics = Tactics::Spread)?
            }
            Mercy::LessHp => self.amend(|it| {
                for foe in foes(State::Up) {
                    let row = it
                        .moment
                        .row_mut(&foe.id)
                        .filter(|it| it.shape_hp.is_none());
                    row.into_iter().for_each(|it| it.wear.hp_lost += foe.hp / 4);
                }
            })?,
        }
        if self.changes != changes {
            self.remark(Line {
                round: scene.round,
                side: Side::Foes,
                mood: Mood::Action,
                text: format!("A mercy: {}.", mercy.name()),
            });
        }
        self.is_altered = true;
        Ok(())
    }

    /// The fight as it stands, and then as each of these would leave it.
    pub fn what_would_help(&self) -> Result<(Comparison, Vec<Mercy>), Problem> {
        let (scene, now) = (self.scene()?, self.bare()?);
        let up = Vec::from_iter(
            scene
                .rows
                .iter()
                .filter(|it| it.side == Some(Side::Foes) && it.state == State::Up),
        );
        let least = up
            .iter()
            .min_by_key(|it| (it.max_hp, !it.hp))
            .filter(|_| up.len() > 1);
        let mut mercies = vec![
            Mercy::HoldTheWave,
            Mercy::FleeAtHalf,
            Mercy::SpreadAttacks,
            Mercy::LessHp,
        ];
        mercies.extend(least.map(|it| Mercy::RunsOff(it.id.clone(), it.name.clone())));
        let mut comparison = self.odds_from_here();
        mercies.retain(|mercy| {
            let mut eased = now.clone();
            let is_a_change = eased.show_mercy(mercy).is_ok() && !eased.past.is_empty();
            comparison
                .versions
                .extend(is_a_change.then(|| eased.version(&mercy.name())));
            is_a_change
        });
        Ok((comparison, mercies))
    }
}
