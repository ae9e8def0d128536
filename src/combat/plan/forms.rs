//! The stat blocks that creatures fight with while they have a beast's shape.

use super::compile::Compiler;
use super::stat_block::BlockId;
use augury_model::{
    Ability, Creature, Effect, Feature, Form, Problem, Rank, Takes, Term, Trigger, Whom, refuse,
};

impl Compiler<'_> {
    /// One for each squad that each form can fall on.
    pub fn forms(&mut self) -> Result<(), Problem> {
        let mut made = Vec::<(BlockId, Form, BlockId)>::new();
        for status in 0..self.plan.status_kinds.len() {
            let Some(form) = self.plan.status_kinds[status].terms.form.clone() else {
                continue;
            };
            let origin = &self.plan.moves[self.plan.status_kinds[status].origin];
            let (owner, whom) = (origin.owner, origin.feature.target.who);
            let mut reserves = self.lineup.reserves.iter();
            let Some(beast) = reserves.find(|it| it.name.eq_ignore_ascii_case(&form.beast)) else {
                let (who, what) = (&self.plan.stat_blocks[owner].name, origin.name());
                refuse!("{who}: {what}: there is no beast called “{}”.", form.beast);
            };
            for (wearer, squad) in self.lineup.squads.iter().enumerate() {
                let is_friend = squad.side == self.plan.stat_blocks[owner].side;
                let rating = beast.cr.map_or(0.0, |cr| cr.number() as f32);
                let can_take_it = match whom {
                    Whom::Itself => wearer == owner,
                    whom => {
                        is_friend == (whom == Whom::Ally)
                            && rating <= self.plan.stat_blocks[wearer].level_or_cr
                    }
                };
                if !can_take_it {
                    continue;
                }
                let block = match made.iter().find(|it| it.0 == wearer && it.1 == form) {
                    Some(it) => it.2,
                    None => self.form(wearer, &shaped(&squad.creature, beast, &form))?,
                };
                made.push((wearer, form.clone(), block));
                self.plan.stat_blocks[wearer].forms.push((status, block));
            }
        }
        for (wearer, _, block) in made {
            self.plan.stat_blocks[block].pools = self.plan.stat_blocks[wearer].pools.clone();
        }
        Ok(())
    }

    fn form(&mut self, wearer: BlockId, creature: &Creature) -> Result<BlockId, Problem> {
        let block = self.plan.stat_blocks.len();
        self.wearer = Some(wearer);
        self.stat_block(creature, self.plan.stat_blocks[wearer].side, 0)?;
        self.wearer = None;
        let it = &mut self.plan.stat_blocks[block];
        (it.form_of, it.placed) = (Some(wearer), Some(Rank::Front));
        Ok(block)
    }
}

fn shaped(wearer: &Creature, beast: &Creature, form: &Form) -> Creature {
    let mut it = Creature {
        level: wearer.level,
        cr: wearer.cr,
        ..beast.clone()
    };
    it.stats.casting = wearer.stats.casting.clone();
    if form.keeps_its_mind {
        for &ability in Ability::ALL {
            if ability >= Ability::Intelligence {
                it.stats.scores[ability] = wearer.stats.scores[ability];
            }
            let is_trained =
                wearer.stats.saves[ability] > augury_model::modifier(wearer.stats.scores[ability]);
            let training = if is_trained {
                wearer.proficiency() as i8
            } else {
                0
            };
            let own = augury_model::modifier(it.stats.scores[ability]) + training;
            it.stats.saves[ability] = it.stats.saves[ability].max(own);
        }
        it.features.extend(
            wearer
                .features
                .iter()
                .filter(|it| outlasts_a_change(it))
                .cloned(),
        );
    }
    it
}

/// Spells, gear and what needs hands do not.
fn outlasts_a_change(feature: &Feature) -> bool {
    let needs_its_body =
        |it: &Effect| matches!(it, Effect::Attack(_) | Effect::Use(_)) || it.creature().is_some();
    feature.spell.is_none()
        && !feature.magical
        && feature.takes != Takes::Action
        && feature.when != Trigger::FightStart
        && !feature.effects.iter().any(needs_its_body)
}
