//! The same study with real characters against real monsters, under the full 5E engine.

use serde::{Deserialize, Serialize};

use super::{Builder, Enemies, Fight, Grade, Group, Start};
use crate::{
    Problem,
    combat::{self, Line, Lineup, Record, Scenario},
    content::{bestiary, roster},
    dice::Roller,
    model::{
        self, Build, Challenge, Creature, Edition, Encounter, Limit, MOST_COMBATANTS, Setting,
        Side, Who,
    },
    refuse,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FullEngine {
    pub edition: Edition,
    pub party: Vec<model::Group>,
    pub setting: Setting,
}

impl Default for FullEngine {
    fn default() -> Self {
        let party = ["fighter", "cleric", "rogue", "wizard"]
            .map(|class| model::Group::of(1, Who::Character(Build::new(class, 3))));
        Self {
            edition: Edition::default(),
            party: party.into(),
            setting: Setting::default(),
        }
    }
}

/// A party that is ready for any enemies.
pub(super) struct Venture {
    lineup: Lineup,
    /// The characters' levels. Allies do not count towards a difficulty.
    levels: Vec<u8>,
    extras: u32,
}

/// Spell slots, and the uses that only a rest brings back.
fn extras(creature: &Creature) -> u32 {
    let limits = creature.features.iter().flat_map(|feature| &feature.limits);
    let mut pools: Vec<&Limit> = Vec::new();
    for limit in limits.filter(|limit| limit.per.needs_rest()) {
        if limit.pool.is_empty() || pools.iter().all(|known| known.pool != limit.pool) {
            pools.push(limit);
        }
    }
    pools
        .iter()
        .map(|pool| &pool.uses)
        .chain(&creature.stats.casting.slots)
        .map(|&uses| u32::from(uses))
        .sum()
}

fn monsters_of(edition: Edition, cr: Challenge) -> Result<Vec<&'static Creature>, Problem> {
    let monsters: Vec<_> = bestiary::all(edition)
        .iter()
        .filter(|monster| monster.cr == Some(cr))
        .collect();
    if monsters.is_empty() {
        refuse!("The {edition} bestiary has no monster of CR {cr}.");
    }
    Ok(monsters)
}

impl FullEngine {
    pub(super) fn venture(&self) -> Result<Venture, Problem> {
        let Self {
            edition,
            party,
            setting,
        } = self.clone();
        if party
            .iter()
            .map(|group| u64::from(group.count))
            .sum::<u64>()
            >= MOST_COMBATANTS.into()
        {
            refuse!("A fight holds at most 500 combatants.");
        }
        let lineup = roster::lineup(&Encounter {
            edition,
            party,
            setting,
            ..Encounter::default()
        })?;
        let members = lineup
            .squads
            .iter()
            .flat_map(|squad| std::iter::repeat_n(&squad.creature, squad.count as usize));
        let characters = members.filter(|member| member.level.is_some());
        let levels: Vec<u8> = characters
            .clone()
            .filter_map(|member| member.level)
            .collect();
        if levels.is_empty() {
            refuse!(
                "The party needs a character with a level, such as “fighter 5”: difficulties \
                 go by level."
            );
        }
        Ok(Venture {
            levels,
            extras: characters.map(extras).sum(),
            lineup,
        })
    }

    /// What the win model sees of a group that the DM enters. Each enemy has the mean hit points of
    /// its CR.
    pub(super) fn features(&self, crs: &[Challenge]) -> Result<[f64; 4], Problem> {
        let mut hp = 0.0;
        for &cr in crs {
            let monsters = monsters_of(self.edition, cr)?;
            hp += monsters
                .iter()
                .map(|monster| f64::from(monster.stats.hp))
                .sum::<f64>()
                / monsters.len() as f64;
        }
        Ok(Group::new(crs.into(), self.venture()?.levels.len()).features(hp))
    }
}

impl Venture {
    pub(super) fn builder(
        &self,
        enemies: &Enemies,
        grade: Option<Grade>,
    ) -> Result<Builder, Problem> {
        let (edition, count) = (
            self.lineup.edition,
            enemies.count.map(|count| count as usize),
        );
        if grade.is_none() && count.is_none() && enemies.crs.is_empty() {
            refuse!("Say which enemies to fight: give a difficulty, their CRs or their number.");
        }
        if self
            .levels
            .len()
            .saturating_add(count.unwrap_or(enemies.crs.len()))
            > MOST_COMBATANTS as usize
        {
            refuse!("A fight holds at most 500 combatants.");
        }
        enemies
            .crs
            .iter()
            .try_for_each(|&cr| monsters_of(edition, cr).map(drop))?;
        // The study's CR 0 to 3 for five level 1 PCs, scaled to this party: neither vermin nor a
        // lone certain death.
        let worthy =
            Grade::Medium.band(&self.levels).0 / 25..Grade::Deadly.band(&self.levels).1 / 2;
        let usual: Vec<_> = Challenge::all()
            .filter(|&cr| worthy.contains(&cr.xp()) && monsters_of(edition, cr).is_ok())
            .collect();
        Builder::new(
            if enemies.crs.is_empty() {
                &usual
            } else {
                &enemies.crs
            },
            count,
            grade,
            &self.levels,
        )
    }

    /// Enemies of one CR are of one kind, drawn at random. With `story`, the fight is told into it.
    pub(super) fn fight(
        &self,
        group: Group,
        roller: &mut Roller,
        key: u64,
        story: Option<&mut Vec<Line>>,
    ) -> Result<Fight, Problem> {
        let (edition, mut crs, mut foes) = (self.lineup.edition, group.crs.clone(), Vec::new());
        crs.sort_unstable_by(|a, b| b.cmp(a));
        for same in crs.chunk_by(|a, b| a == b) {
            let monsters = monsters_of(edition, same[0])?;
            let id = bestiary::id(&monsters[roller.below(monsters.len() as u32) as usize].name);
            foes.push(model::Group::of(
                same.len() as u32,
                Who::Monster { edition, id },
            ));
        }
        let (mut lineup, foes) = (
            self.lineup.clone(),
            roster::lineup(&Encounter {
                edition,
                foes,
                ..Encounter::default()
            })?,
        );
        let enemies = foes
            .squads
            .iter()
            .map(|squad| (squad.count, squad.creature.name.clone()))
            .collect();
        lineup.squads.extend(foes.squads);
        lineup.reserves.extend(foes.reserves);

        let scenario = Scenario::new(&lineup)?;
        let mut fight = combat::Fight::new(&scenario);
        let verdict = match story {
            Some(story) => {
                let (verdict, lines) = fight.tell(key, 0);
                *story = lines;
                verdict
            }
            None => fight.play(key, 0),
        };
        let squad = |record: &Record| &lineup.squads[record.squad];
        let counted = fight
            .records()
            .filter(|it| squad(it).side == Side::Foes || squad(it).creature.level.is_some());
        let (pcs, foes): (Vec<Record>, Vec<Record>) =
            counted.partition(|it| squad(it).side == Side::Party);
        let total = |side: &[Record], of: fn(&Record) -> u32| side.iter().map(of).sum::<u32>();
        Ok(Fight {
            group,
            enemies,
            start: Start {
                pcs: pcs.len() as u32,
                party_hp: total(&pcs, |it| it.full_hp).into(),
                extras: self.extras,
                enemies_hp: total(&foes, |it| it.full_hp).into(),
            },
            won: verdict.outcome.is_win(),
            party_hp: total(&pcs, |it| it.hp).into(),
            enemies_hp: total(&foes, |it| it.hp).into(),
            extras_left: self
                .extras
                .saturating_sub(total(&pcs, |it| it.slots_spent + it.uses_spent)),
            pcs_down: total(&pcs, |it| (it.hp == 0).into()),
            enemies_down: total(&foes, |it| (it.hp == 0).into()),
            rounds: verdict.rounds.into(),
            turns: None,
        })
    }
}
