//! Fits a lineup to its room and its goal.

use super::compile::Compiler;
use super::lineup::Lineup;
use super::{BlockId, MoveId, Plan};
use augury_model::{
    Ability, Condition, Creature, DamageType, Effect, Fall, Feature, Goal, Ground, Hazard, Lasts,
    Modifier, Nerve, Post, Problem, Quality, Rank, Room, Save, Script, Side, Size, Spacing, Status,
    Takes, Term, Test, Trigger, modifier,
};

/// With less Intelligence than this, nothing thinks of the drop.
const WIT_TO_SHOVE: u8 = 5;

/// The creature as the room leaves it.
pub fn in_the_room(creature: &Creature, room: &Room) -> Creature {
    let mut it = creature.clone();
    let (stats, swim) = (&mut it.stats, creature.profile.swim);
    match room.ground {
        Ground::Clear => {}
        Ground::Difficult => stats.speed /= 2,
        Ground::Underwater => {
            (stats.speed, stats.fly) = (swim.max(stats.speed / 2), 0);
            stats.defences.resists.push(DamageType::Fire);
            for effect in it.features.iter_mut().flat_map(|it| &mut it.effects) {
                if let Effect::Attack(attack) = effect {
                    attack.long_range = 0;
                }
            }
        }
    }
    if room.drop.is_some() && it.stats.scores[Ability::Intelligence] >= WIT_TO_SHOVE {
        it.features.push(shove(creature));
    }
    it
}

/// By the 2024 rule, in either edition.
fn shove(it: &Creature) -> Feature {
    let dc = 8 + it.proficiency() + i32::from(modifier(it.stats.scores[Ability::Strength]));
    let largest = Size::ALL[(it.stats.size.index() + 1).min(Size::ALL.len() - 1)];
    Feature {
        takes: Takes::Action,
        only_if: vec![Test::SizeAtMost(largest)],
        effects: vec![Effect::Save(Save {
            ability: Ability::Strength,
            dc: dc.clamp(1, 40) as u8,
            fail: vec![Effect::Push(5)],
            ..Save::default()
        })],
        ..Feature::named("Shove")
    }
}

fn peril(name: &str, save: Save) -> Feature {
    Feature {
        when: Trigger::Part,
        effects: vec![Effect::Save(save)],
        ..Feature::named(name)
    }
}

/// Whoever lives through it spends a turn climbing back.
fn fall(it: &Fall) -> Feature {
    let climbing = Status {
        modifiers: vec![Modifier::Has(Quality::NoActions)],
        lasts: Lasts::TargetsTurnEnd,
        ..Status::of(Condition::Prone)
    };
    let save = Save {
        ability: Ability::Dexterity,
        dc: it.dc,
        fail: vec![
            Effect::damage(it.damage.clone(), it.kind),
            Effect::Status(climbing),
        ],
        ..Save::default()
    };
    peril("the fall", save)
}

fn hazard(it: &Hazard) -> Feature {
    let damage = (!it.damage.is_zero()).then(|| Effect::damage(it.damage.clone(), it.kind));
    let status = |condition| Status {
        lasts: Lasts::TargetsTurnEnd,
        ..Status::of(condition)
    };
    let save = Save {
        ability: it.save,
        dc: it.dc,
        fail: Vec::from_iter(
            damage
                .into_iter()
                .chain(it.condition.map(status).map(Effect::Status)),
        ),
        half: true,
        ..Save::default()
    };
    peril(
        Some(it.name.trim())
            .filter(|it| !it.is_empty())
            .unwrap_or("The trap"),
        save,
    )
}

impl Compiler<'_> {
    /// The drop and the hazards, as moves that belong to nobody.
    pub fn perils(&mut self) -> Result<(), Problem> {
        let room = &self.lineup.setting.room;
        self.plan.fall = room
            .drop
            .as_ref()
            .map(|it| self.loose_move(fall(it)))
            .transpose()?;
        for it in &room.hazards {
            let id = self.loose_move(hazard(it))?;
            self.plan.hazards.push(id);
        }
        Ok(())
    }

    pub fn loose_move(&mut self, feature: Feature) -> Result<MoveId, Problem> {
        let id = self.plan.moves.len();
        self.repertoire(&[feature]).map(|_| id)
    }
}

impl Lineup {
    /// The boss of the foes, or the party's ward. Where the DM has marked none, it is the foe with
    /// the most hit points who does not wait for a cue, or the friend with the fewest.
    pub fn key(&self, side: Side) -> Option<BlockId> {
        let squads = self.squads.iter().enumerate().rev();
        let own = squads.filter(|it| it.1.side == side && it.1.count > 0);
        let sign = if side == Side::Foes { 1 } else { -1 };
        let best = own.max_by_key(|(_, it)| {
            let hp = i64::from(it.creature.stats.hp_in_all());
            (it.script.is_key, it.script.cue.is_none(), sign * hp)
        });
        best.map(|it| it.0)
    }
}

impl Plan {
    pub fn stage(&mut self, lineup: &Lineup) {
        let setting = &mut self.setting;
        let keys = [Side::Party, Side::Foes].map(|side| lineup.key(side));
        // A side's morale ends the whole fight, so once one group has its own, each does.
        let has_nerves = lineup.squads.iter().any(|it| it.script.nerve.is_some());
        let usual = setting.foe_morale.take_if(|_| has_nerves).map(Nerve::At);
        for (place, (block, squad)) in self.stat_blocks.iter_mut().zip(&lineup.squads).enumerate() {
            let (is_foe, can_shoot) = (squad.side == Side::Foes, squad.creature.can_shoot());
            let archers = Some(setting.room.archers).filter(|_| is_foe && can_shoot);
            block.post = squad.script.post.or(archers).unwrap_or_default();
            block.is_boss = keys[1] == Some(place);
            block.is_ward = keys[0] == Some(place) && setting.goal == Goal::Protect;
            block.cue = squad.script.cue.filter(|_| is_foe);
            block.nerve = squad.script.nerve.or(usual).filter(|_| is_foe);
            let stays_back = block.is_ward || (block.post != Post::Open && can_shoot);
            block.placed = match block.post.is_out_of_reach() {
                true => Some(Rank::Back),
                false => squad.rank.or(stays_back.then_some(Rank::Back)),
            };
        }
        let has_posts = self.stat_blocks.iter().any(|it| it.post != Post::Open);
        // These need sides that stand apart, which a free-for-all does not have.
        let room = &setting.room;
        if has_posts
            || room.abreast.is_some()
            || room.drop.is_some()
            || setting.goal == Goal::Escape
        {
            setting.distance = setting.distance.max(5);
        }
        if setting.room.is_narrow() {
            setting.spacing.party.get_or_insert(Spacing::Packed);
            setting.spacing.foes.get_or_insert(Spacing::Packed);
        }
        setting.party_retreats |= setting.goal == Goal::Escape;
        self.is_staged = setting.room != Room::default()
            || setting.goal != Goal::Defeat
            || lineup
                .squads
                .iter()
                .any(|it| it.script != Script::default())
            || self
                .stat_blocks
                .iter()
                .any(|it| it.stats.second_phase.is_some());
    }
}
