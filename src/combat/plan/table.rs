//! What a plan needs for a fight at the table: ids, cards, and the DM's own tags and blows.

use super::compile::Compiler;
use super::lineup::Lineup;
use super::{Id, MoveId, Plan, StatusId};
use augury_model::{
    Creature, Effect, Ending, Feature, Problem, Save, Status, Tag, Target, Trigger, member_id,
};

#[derive(Debug, Default)]
pub struct TablePlan {
    /// For each seat.
    pub ids: Vec<String>,
    /// For each stat block.
    pub creatures: Vec<Creature>,
    pub tags: Vec<(Tag, StatusId)>,
    /// Damage that the DM reports: nonmagical, then magical.
    pub blows: [MoveId; 2],
}

fn feature_of(tag: &Tag) -> Feature {
    let wound = tag.damage.clone().map(|damage| Feature {
        when: Trigger::TurnStart,
        target: Target::itself(),
        effects: vec![Effect::Damage(damage)],
        ..Feature::named(&tag.name)
    });
    let status = Effect::Status(Status {
        conditions: Vec::from_iter(tag.condition),
        ends_on: Vec::from_iter(tag.save.map(|_| Ending::SaveEachTurn)),
        grants: Vec::from_iter(wound),
        ..Status::default()
    });
    let effect = match tag.save {
        Some((ability, dc)) => Effect::Save(Save {
            ability,
            dc,
            fail: vec![status],
            ..Save::default()
        }),
        None => status,
    };
    Feature {
        when: Trigger::Part,
        concentration: tag.concentration,
        effects: vec![effect],
        ..Feature::named(&tag.name)
    }
}

impl Compiler<'_> {
    pub fn table(&mut self, tags: &[Tag]) -> Result<(), Problem> {
        for magical in [false, true] {
            self.plan.table.blows[usize::from(magical)] = self.loose_move(Feature {
                when: Trigger::Part,
                magical,
                ..Feature::default()
            })?;
        }
        for tag in tags {
            self.loose_move(feature_of(tag))?;
            let status = self.plan.status_kinds.len() - 1;
            self.plan.table.tags.push((tag.clone(), status));
        }
        Ok(())
    }
}

impl Plan {
    /// What is summoned is counted under its summoner and its name.
    pub fn give_ids(&mut self, lineup: &Lineup) {
        if lineup.table.is_none() {
            return;
        }
        let mut groups = Vec::<String>::new();
        for seat in &self.seats {
            let group = match seat.summoner {
                Some(summoner) => {
                    let name = &self.stat_blocks[seat.stat_block].name;
                    format!("{}.{name}", self.table.ids[summoner.index()])
                }
                None => lineup.squads[seat.stat_block].id.clone(),
            };
            let number = groups.iter().filter(|it| **it == group).count() + 1;
            self.table.ids.push(member_id(&group, number as u32));
            groups.push(group);
        }
    }

    pub fn id(&self, who: Id) -> &String {
        &self.table.ids[who.index()]
    }

    pub fn with_id(&self, id: &str) -> Option<Id> {
        let place = self.table.ids.iter().position(|it| it == id)?;
        Some(Id(place as u16))
    }

    pub fn tag(&self, status: StatusId) -> Option<&Tag> {
        let found = self.table.tags.iter().find(|it| it.1 == status);
        found.map(|it| &it.0)
    }

    /// Those of the features with this name, on one stat block.
    pub fn statuses_of(&self, owner: usize, feature: &str) -> impl Iterator<Item = StatusId> {
        (0..self.status_kinds.len()).filter(move |&status| {
            let origin = &self.moves[self.status_kinds[status].origin];
            origin.owner == owner && origin.name() == feature && self.tag(status).is_none()
        })
    }
}
