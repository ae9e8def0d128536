//! The DM as the policy. Each question has a first answer, which they can change before it lands.
//!
//! A monster's first answer is what the tactics would say. A character spends nothing unasked.

use std::cell::RefCell;

use super::calls::{Call, Calls};
use crate::combat::plan::{Id, MoveId};
use crate::combat::rules::{
    Action, Blow, Choice, DiceSource, Intent, Jump, Offer, Policy, Withdrawal,
};
use crate::combat::state::Battle;
use crate::combat::{Stride, Tactician};
use crate::model::{Takes, Trigger, Whom};

pub struct Dm<'a, 'p> {
    pub calls: &'a RefCell<Calls<'p>>,
    pub adviser: Tactician<'p>,
    /// Who acts, and at whom the DM has aimed.
    pub aim: Option<(Id, Vec<Id>)>,
    /// Those are for its first area, and not for its attacks.
    pub is_for_an_area: bool,
    /// Those who were down already when they were aimed at.
    pub fallen: Vec<Id>,
}

impl<'p> Dm<'_, 'p> {
    fn ask(
        &self,
        who: Id,
        words: String,
        note: String,
        answers: &[impl ToString],
        usual: usize,
    ) -> usize {
        let mut calls = self.calls.borrow_mut();
        let call = Call {
            key: calls.key(who, &words, true),
            words,
            note,
            ..Call::default()
        };
        let (pick, place) = calls.pick_word(call.result_key(), answers, usual);
        calls.push(Call {
            result: Some(pick),
            ..call
        });
        place
    }

    fn ask_whom(
        &self,
        battle: &Battle<'p>,
        action: Action<'p>,
        usual: Vec<Id>,
        is_several: bool,
    ) -> Vec<Id> {
        let (plan, user, mut calls) = (battle.plan, action.user(), self.calls.borrow_mut());
        let side = match action.what.feature.target.who {
            Whom::Enemy if !plan.hazards.contains(&action.id()) => battle[user].side.other(),
            _ => battle[user].side,
        };
        // Friends can be caught in a blast, but help is for friends alone.
        let is_eligible = |it: Id| {
            if side == battle[user].side {
                battle[it].side == side || plan.hazards.contains(&action.id())
            } else {
                it != user
            }
        };
        let is_there = |it: &Id| {
            ((battle[*it].is_up() || battle[*it].is_down()) && is_eligible(*it))
                || usual.contains(it)
        };
        let mut there = Vec::from_iter(plan.ids().filter(is_there));
        there.sort_by_key(|&it| battle[it].side != side);
        let named = there
            .iter()
            .map(|&it| (plan.id(it).clone(), plan.name(it).into()));
        let nobody = (!is_several).then(|| (String::new(), "Nobody".into()));
        let mut chosen = Vec::from_iter(
            there
                .iter()
                .filter(|it| usual.contains(it))
                .map(|&it| plan.id(it).clone()),
        );
        chosen.resize(chosen.len().max((!is_several).into()), String::new());
        let key = calls.key(user, "aim", false);
        let pick = calls.pick(
            format!("{key}/at"),
            named.chain(nobody).collect(),
            chosen,
            is_several,
        );
        let whom = pick
            .chosen
            .iter()
            .filter_map(|it| plan.with_id(it))
            .collect();
        let words = match self.is_acting(user) || plan.hazards.contains(&action.id()) {
            true => action.what.name().into(),
            false => format!("{}: {}", plan.name(user), action.what.name()),
        };
        calls.push(Call {
            key,
            words,
            aim: Some(pick),
            ..Call::default()
        });
        whom
    }

    fn is_acting(&self, who: Id) -> bool {
        self.aim.as_ref().is_some_and(|it| it.0 == who)
    }
}

/// Whether a player would be asked first.
fn is_a_players_call(battle: &Battle, action: Action) -> bool {
    let feature = &action.what.feature;
    let is_free = action.what.is_at_will() && feature.takes == Takes::Nothing;
    let is_a_habit = feature.when == Trigger::Dropping
        || (feature.when == Trigger::FightStart && feature.target.who == Whom::Itself);
    battle[action.user()].stat_block.is_character && !is_free && !is_a_habit
}

impl<'p> Policy<'p> for Dm<'_, 'p> {
    const IS_A_DM: bool = true;

    fn turn_starts(&mut self, _: &Battle<'p>, _: Id) {
        self.aim = None;
    }

    fn choose(&mut self, _: &Battle<'p>, _: Choice) -> Intent {
        Intent::Pass
    }

    fn target(
        &mut self,
        battle: &Battle<'p>,
        dice: &mut impl DiceSource,
        action: Action<'p>,
    ) -> Option<Id> {
        let aimed = self.aim.as_ref().filter(|it| it.0 == action.user());
        let usual = match aimed.and_then(|it| it.1.first().copied()) {
            _ if battle.plan.hazards.contains(&action.id()) => Some(action.user()),
            // The rest of a multiattack waits for a new target once the first has dropped.
            Some(at) => Some(at).filter(|at| battle[*at].is_up() || self.fallen.contains(at)),
            None => self.adviser.target(battle, dice, action),
        };
        let whom = self
            .ask_whom(battle, action, Vec::from_iter(usual), false)
            .pop();
        if let Some(((_, at), whom)) = self
            .aim
            .as_mut()
            .filter(|it| it.0 == action.user())
            .zip(whom)
        {
            *at = vec![whom];
        }
        whom
    }

    fn targets(&mut self, battle: &Battle<'p>, action: Action<'p>, caught: &mut Vec<Id>) -> Stride {
        let mut usual = Vec::new();
        match &self.aim {
            Some((who, at))
                if *who == action.user() && std::mem::take(&mut self.is_for_an_area) =>
            {
                usual.clone_from(at)
            }
            _ if action.what.feature.when == Trigger::FightStart
                && is_a_players_call(battle, action) => {}
            _ => _ = self.adviser.targets(battle, action, &mut usual),
        }
        if !action.what.is_an_aura() {
            usual = self.ask_whom(battle, action, usual, true);
        }
        caught.append(&mut usual);
        Stride::NONE
    }

    fn part(
        &mut self,
        battle: &Battle<'p>,
        whole: Action<'p>,
        one_of: &'p [MoveId],
    ) -> Option<Action<'p>> {
        let parts = battle
            .parts(whole, one_of)
            .iter()
            .map(|&id| battle.part(whole, id));
        let parts = Vec::from_iter(parts.filter(|&it| battle.can_use(it)));
        match parts[..] {
            [] => return None,
            [only] if only.what.is_attack || whole.what.own.len() == 1 => return Some(only),
            _ => {}
        }
        let advised = self.adviser.part(battle, whole, one_of).map(|it| it.id());
        // The tactics may have had someone else in mind, such as whomever it holds.
        let aimed = self
            .aim
            .as_ref()
            .filter(|it| it.0 == whole.user())
            .and_then(|it| it.1.first());
        let suits = |it: &Action<'p>| {
            !it.what.is_attack || aimed.is_none_or(|&at| battle.may_target(*it, at))
        };
        let usual = (parts
            .iter()
            .position(|it| Some(it.id()) == advised && suits(it)))
        .or_else(|| parts.iter().position(|it| it.what.is_attack && suits(it)));
        let names = Vec::from_iter(parts.iter().map(|it| it.what.name()).chain(["Nothing"]));
        let words = match self.is_acting(whole.user()) {
            true => "It uses".into(),
            false => format!("{} uses", battle.plan.name(whole.user())),
        };
        let mut calls = self.calls.borrow_mut();
        let call = Call {
            key: calls.key(whole.user(), "part", false),
            words,
            ..Call::default()
        };
        let (pick, place) =
            calls.pick_word(call.result_key(), &names, usual.unwrap_or(parts.len()));
        calls.push(Call {
            result: Some(pick),
            ..call
        });
        parts.get(place).copied()
    }

    fn rider(
        &mut self,
        battle: &Battle<'p>,
        rider: Action<'p>,
        hit: &Blow<'p>,
        hp_left: i32,
    ) -> Option<Action<'p>> {
        if rider.what.is_plain && rider.takes() == Takes::Nothing {
            return Some(rider);
        }
        let levels = (0..=rider.what.higher).map(|step| battle.variant(rider, step));
        let levels = Vec::from_iter(levels.filter(|&it| battle.can_pay(it)));
        let advised = self
            .adviser
            .rider(battle, rider, hit, hp_left)
            .filter(|_| !is_a_players_call(battle, rider));
        let usual = levels
            .iter()
            .position(|it| Some(it.id()) == advised.map(|it| it.id()));
        let label = |it: &Action| match it.what.slot_level() {
            Some(_) => format!("Level {}", battle.level_cast(*it)),
            None => "Yes".into(),
        };
        let answers = Vec::from_iter(["No".into()].into_iter().chain(levels.iter().map(label)));
        let words = format!("Add {}?", rider.what.feature.base_name());
        let place = self.ask(
            rider.user(),
            words,
            String::new(),
            &answers,
            usual.map_or(0, |it| it + 1),
        );
        levels.get(place.checked_sub(1)?).copied()
    }

    /// Only the DM sees who moves past whom. They make an opportunity attack from its sheet.
    fn opportunity_weapon(&mut self, _: &Battle<'p>, _: Id) -> Option<MoveId> {
        None
    }

    fn withdrawal(&mut self, battle: &Battle<'p>, who: Id) -> Option<Withdrawal> {
        self.adviser.withdrawal(battle, who)
    }

    fn teleport(&mut self, _: &Battle<'p>, _: Id, _: i32) -> Option<Jump> {
        Some(Jump {
            stride: Stride::NONE,
            leaves_melee: true,
        })
    }

    fn wants(&mut self, battle: &Battle<'p>, action: Action<'p>, offer: Offer<'p>) -> bool {
        let (plan, who, what) = (battle.plan, action.user(), action.what);
        let (name, feature) = (plan.name(who), what.feature.base_name());
        let is_automatic = what.is_plain && action.takes() == Takes::Nothing;
        let mut usual = self.adviser.wants(battle, action, offer);
        let (words, note) = match offer {
            Offer::NewConcentration | Offer::ShortenTheShot => return usual,
            Offer::Soften { .. } | Offer::StayUp if is_automatic => return true,
            Offer::Respond { at }
                if what.feature.when == Trigger::FightStart
                    && what.is_at_will()
                    && at.is_none_or(|it| it == who) =>
            {
                return usual;
            }
            Offer::Parry { dice, needed, .. } if dice.highest() < needed => return false,
            Offer::GiveUp { flees: true } => {
                (format!("{name} and the others flee?"), String::new())
            }
            Offer::GiveUp { flees: false } => {
                (format!("{name} and the others surrender?"), String::new())
            }
            Offer::LookAway { gaze } => (
                format!("{name} looks away from {}?", plan.name(gaze.user())),
                String::new(),
            ),
            Offer::PowerAttack { .. } => {
                usual &= !battle[who].stat_block.is_character;
                ("Take −5 for +10?".into(), String::new())
            }
            offer => {
                usual &= !is_a_players_call(battle, action);
                let mut words = match what.feature.when {
                    Trigger::FightStart => format!("{name} used {feature} beforehand?"),
                    _ => format!("{name} uses {feature}?"),
                };
                let note = match offer {
                    Offer::Respond { at: Some(at) } if at != who => {
                        usual &= battle.is_near(who, at, what.feature.target.range.into());
                        if is_automatic {
                            words = format!("{feature} reaches {}?", plan.name(at));
                        }
                        format!(
                            "{} within {} ft of {name}",
                            plan.name(at),
                            what.feature.target.range.max(5)
                        )
                    }
                    Offer::Parry { needed, .. } => format!("It needs +{needed} AC"),
                    Offer::Soften { damage, .. } => format!("Against {damage} damage"),
                    Offer::SecondTry { short_by, .. } | Offer::SecondChance { short_by, .. } => {
                        format!("Short by {short_by}")
                    }
                    Offer::Counter { spell_level: 0 } => "Against a cantrip".into(),
                    Offer::Counter { spell_level } => {
                        format!("Against a level {spell_level} spell")
                    }
                    _ => String::new(),
                };
                (words, note)
            }
        };
        self.ask(who, words, note, &["No", "Yes"], usual.into()) == 1
    }
}
