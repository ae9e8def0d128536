//! Each combatant by itself, with what it has to spend.

use crate::Problem;
use crate::content::{character, roster};
use crate::model::{
    Ability, Creature, Cue, Encounter, Limit, Modifier, Per, Quality, SecondPhase, Side, Term, Who,
    modifier,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// Numbered, if others share it.
    pub name: String,
    pub side: Side,
    /// Its group's place on its side.
    pub group: usize,
    /// The last round of all, if it waits for a cue.
    pub arrives: u16,
    pub cue: Option<Cue>,
    pub is_boss: bool,
    pub second_phase: Option<SecondPhase>,
    pub level: Option<u8>,
    pub ac: u8,
    pub hp: u32,
    pub initiative: i8,
    pub has_quick_initiative: bool,
    pub constitution: i8,
    pub constitution_save: i8,
    /// How many, and their sides.
    pub hit_dice: (u8, u32),
    pub slots: [u8; 9],
    /// Those that a short rest brings back.
    pub pact_slots: [u8; 9],
    /// What runs out: each feature's or pool's name, size and recovery.
    pub uses: Vec<Limit>,
    pub legendary_actions: u8,
    pub concentration_spells: Vec<String>,
    /// It is not dead at 0 HP until its regeneration fails.
    pub regrows: bool,
}

/// Everyone who is present, in the engine's order: the party, then the foes.
pub fn members(encounter: &Encounter) -> Result<Vec<Member>, Problem> {
    encounter.check_head_count()?;
    let (mut all, boss) = (
        Vec::new(),
        roster::key(encounter, Side::Foes).map(|it| it.0),
    );
    for &side in Side::ALL {
        for (place, group) in encounter
            .side(side)
            .iter()
            .enumerate()
            .filter(|(_, group)| group.is_present())
        {
            let mut member = member(&roster::fighter(group, encounter.edition)?, side, place);
            member.cue = group.script.cue.filter(|_| side == Side::Foes);
            member.arrives = member.cue.map_or(u16::from(group.late) + 1, |_| u16::MAX);
            member.is_boss = side == Side::Foes && boss == Some(place);
            if let Who::Character(build) = &group.who {
                let recovery = character::recovery(build, encounter.edition)?;
                (member.hit_dice.1, member.pact_slots) = (recovery.hit_die as u32, recovery.slots);
            }
            all.extend(std::iter::repeat_n(member, group.count as usize));
        }
    }
    let names: Vec<&str> = all.iter().map(|member| member.name.as_str()).collect();
    let numbered = crate::combat::number_namesakes(&names, names.len());
    Ok(all
        .into_iter()
        .zip(numbered)
        .map(|(member, name)| Member { name, ..member })
        .collect())
}

pub(super) fn party_members(encounter: &Encounter) -> Result<Vec<Member>, Problem> {
    members(&Encounter {
        foes: Vec::new(),
        ..encounter.clone()
    })
}

fn member(creature: &Creature, side: Side, group: usize) -> Member {
    let stats = &creature.stats;
    let (mut uses, mut spells) = (Vec::<Limit>::new(), Vec::new());
    for feature in &creature.features {
        for limit in feature
            .limits
            .iter()
            .filter(|limit| !matches!(limit.per, Per::Turn | Per::Round))
        {
            let pool = feature.pool(limit).to_string();
            match uses.iter_mut().find(|known| known.pool == pool) {
                Some(known) => known.uses = known.uses.max(limit.uses),
                None => uses.push(Limit {
                    pool,
                    ..limit.clone()
                }),
            }
        }
        let name = feature.base_name().to_string();
        spells.extend((feature.concentration && !spells.contains(&name)).then_some(name));
    }
    let (count, sides) = stats
        .hit_dice
        .as_ref()
        .and_then(|dice| dice.terms().first().copied())
        .unwrap_or((0, 8));
    let mut modifiers = creature
        .features
        .iter()
        .flat_map(|feature| &feature.modifiers);
    let slots = std::array::from_fn(|level| stats.casting.slots.get(level).copied().unwrap_or(0));
    Member {
        name: creature.name.clone(),
        side,
        group,
        arrives: 1,
        cue: None,
        is_boss: false,
        second_phase: stats.second_phase,
        level: creature.level,
        ac: creature.ac_in_a_fight(),
        hp: stats.hp,
        initiative: stats.initiative,
        has_quick_initiative: modifiers
            .clone()
            .any(|it| *it == Modifier::Has(Quality::QuickInitiative)),
        constitution: modifier(stats.scores[Ability::Constitution]),
        constitution_save: stats.saves[Ability::Constitution],
        hit_dice: (
            creature.level.unwrap_or(count.clamp(0, 255) as u8),
            sides.into(),
        ),
        slots,
        // Only a pact gives slots of a higher level and none of the first.
        pact_slots: if slots[0] == 0 { slots } else { [0; 9] },
        uses,
        legendary_actions: stats.legendary_actions,
        concentration_spells: spells,
        regrows: modifiers.any(|it| matches!(it, Modifier::Regenerates(how) if how.from_zero)),
    }
}
