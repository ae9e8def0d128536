//! What a combatant can do, as buttons.

use super::{Deed, LiveFight, deed::seat};
use crate::Problem;
use crate::combat::plan::{Consequence, Id, Move, Op, Plan};
use crate::combat::rules::{Action, Intent, Occasion};
use crate::combat::state::Battle;
use crate::formats::describe;
use crate::model::{Side, Support, Takes, Trigger, Whom};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub name: String,
    /// "+7 · 2d6+4"
    pub summary: String,
    /// All that its card says.
    pub card: String,
    /// If not, using it only spends what it costs, and the DM reads its card.
    pub is_simulated: bool,
    pub aim: Aim,
    pub revives: bool,
    /// With nobody aimed at. A spell has one for each level that it can be cast at, with a label.
    pub ways: Vec<(String, Deed)>,
    /// The part of the turn that it takes is spent. The DM may allow it all the same.
    pub is_extra: bool,
    pub why_not: Option<String>,
}

/// With the side that it is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Nobody,
    One(Side),
    Several(Side),
}

/// All that it could choose, simulated or not, with what its statuses grant.
pub(super) fn known_moves<'p>(battle: &Battle<'p>, who: Id) -> Vec<Action<'p>> {
    let own = battle[who]
        .stat_block
        .features
        .clone()
        .map(|id| battle.action(who, id));
    let unsimulated = own.filter(|it| {
        let feature = &it.what.feature;
        feature.when == Trigger::Chosen
            && it.what.own.len() + it.what.aimed.len() == 0
            && matches!(feature.takes, Takes::Action | Takes::Bonus)
            && matches!(feature.support, Support::Ignored(_))
    });
    let mut all = Vec::<Action>::new();
    // A spell may be known twice, with a slot and without. What it can pay for is used first.
    for action in battle.known_actions(who).chain(unsimulated) {
        match all
            .iter_mut()
            .find(|it| it.what.name() == action.what.name())
        {
            Some(twin) if !battle.can_use(*twin) => *twin = action,
            Some(_) => {}
            None => all.push(action),
        }
    }
    all
}

pub(super) fn why_not(battle: &Battle, action: Action) -> Option<String> {
    let (it, takes) = (&battle[action.user()], action.what.feature.takes);
    let occasion = battle
        .choice()
        .filter(|it| it.who == action.user())
        .map(|it| it.occasion);
    let cost = takes.legendary_cost();
    Some(match () {
        () if !it.is_able() => "It cannot act".into(),
        () if cost > 0 && battle.whose_turn == action.user() => "Not on its own turn".into(),
        () if cost > it.legendary_actions => format!("It costs {cost}"),
        () if takes == Takes::Lair && occasion != Some(Occasion::LairAction) => "Only on 20".into(),
        () if battle.barred_lair_action(action.user()) == Some(action.id()) => {
            "Not twice running".into()
        }
        () if battle.can_use(action) => return None,
        () => match action
            .what
            .feature
            .limits
            .iter()
            .find(|it| it.per.recharges_on().is_some())
        {
            Some(limit) => format!("Spent: {}", limit.per),
            None if action.what.slot_level().is_some() && battle.slot_for(action).is_none() => {
                "No slot left".into()
            }
            None if action.what.costs.is_empty() => "Not this turn".into(),
            None => "None left".into(),
        },
    })
}

/// The moves that it uses, a step at a time, each with how many times.
fn steps<'p>(battle: &Battle<'p>, action: Action<'p>) -> Vec<(Vec<Action<'p>>, u8)> {
    let mut steps = Vec::new();
    for op in &action.what.own {
        op.walk(&mut |op| {
            if let Op::Use {
                one_of,
                times: times @ 1..,
            } = op
            {
                let parts = battle.parts(action, one_of).iter();
                steps.push((parts.map(|&id| battle.part(action, id)).collect(), *times));
            }
        });
    }
    steps
}

pub(super) fn aim_of<'p>(battle: &Battle<'p>, action: Action<'p>) -> Aim {
    let (what, own) = (action.what, battle[action.user()].side);
    let side = if what.feature.target.who == Whom::Enemy {
        own.other()
    } else {
        own
    };
    if what.aimed.is_empty() {
        let parts = steps(battle, action).into_iter().flat_map(|it| it.0);
        let aims = Vec::from_iter(
            parts
                .map(|it| aim_of(battle, it))
                .filter(|&it| it != Aim::Nobody),
        );
        let one = aims.iter().find(|it| matches!(it, Aim::One(_)));
        one.or(aims.first()).copied().unwrap_or(Aim::Nobody)
    } else if what.has_many_targets() {
        Aim::Several(side)
    } else if what.feature.target.who == Whom::Itself {
        Aim::Nobody
    } else {
        Aim::One(side)
    }
}

fn numbers(what: &Move) -> String {
    let (mut roll, mut dice) = (None, Vec::new());
    for op in &what.aimed {
        op.walk(&mut |op| match op {
            Op::Attack(it) => roll = roll.take().or(Some(format!("{:+}", it.to_hit))),
            Op::Save(it) => {
                roll = roll.take().or(Some(format!(
                    "DC {} {}",
                    it.throw.dc,
                    it.throw.ability.short()
                )))
            }
            Op::Damage(it, _) | Op::Consequence(Consequence::Heal(it)) => dice.push(it.to_string()),
            _ => {}
        });
    }
    dice.truncate(2);
    let dice = (!dice.is_empty()).then(|| dice.join(", "));
    Vec::from_iter(roll.into_iter().chain(dice)).join(" · ")
}

fn summary<'p>(battle: &Battle<'p>, action: Action<'p>) -> String {
    let step = |(parts, times): (Vec<Action>, u8)| {
        let name = match parts[..] {
            [only] if !only.what.is_attack && action.what.own.len() > 1 => return None,
            [only] if action.what.own.len() == 1 && times == 1 => return Some(numbers(only.what)),
            [only] => only.what.name(),
            _ => "attack",
        };
        Some(if times > 1 {
            format!("{times} × {name}")
        } else {
            name.into()
        })
    };
    let mut parts = Vec::from_iter(steps(battle, action).into_iter().filter_map(step));
    parts.push(numbers(action.what));
    parts.retain(|it| !it.is_empty());
    let takes = action.what.feature.takes;
    let cost = match takes.legendary_cost() {
        0 if takes == Takes::Bonus => "Bonus".into(),
        0 | 1 => String::new(),
        cost => format!("Costs {cost}"),
    };
    let mut whole = vec![cost, parts.join(", ")];
    whole.retain(|it| !it.is_empty());
    whole.join(" · ")
}

fn card(plan: &Plan, what: &Move) -> String {
    let mut features = plan.table.creatures[what.owner].features.iter();
    let Some(it) = features.find(|it| it.name == what.name()) else {
        return String::new();
    };
    match it.effects.is_empty() {
        true => it.wording.clone(),
        false => describe::card(it),
    }
}

fn offer<'p>(battle: &Battle<'p>, levels: &[Action<'p>], occasion: Option<Occasion>) -> Offer {
    let usable = Vec::from_iter(
        levels
            .iter()
            .copied()
            .filter(|&it| why_not(battle, it).is_none()),
    );
    let first = usable.first().copied().unwrap_or(levels[0]);
    let way = |it: Action| {
        let deed = Deed::Use {
            who: battle.plan.id(it.user()).clone(),
            feature: it.what.name().into(),
            at: Vec::new(),
        };
        (format!("Level {}", battle.level_cast(it)), deed)
    };
    let is_spent = match first.what.feature.takes {
        Takes::Action => battle.turn.actions == 0,
        Takes::Bonus => !battle.turn.bonus,
        _ => battle.freely_used.contains(&first.id()),
    };
    Offer {
        name: if levels.len() > 1 {
            first.what.feature.base_name()
        } else {
            first.what.name()
        }
        .into(),
        summary: summary(battle, first),
        card: card(battle.plan, first.what),
        is_simulated: first.what.own.len() + first.what.aimed.len() > 0,
        aim: aim_of(battle, first),
        revives: first.what.revives,
        ways: usable.into_iter().map(way).collect(),
        is_extra: is_spent && occasion == Some(Occasion::Turn),
        why_not: why_not(battle, first),
    }
}

/// What anyone can do with no feature for it.
fn basics(battle: &Battle, who: Id) -> Vec<(String, Deed)> {
    let (plan, id) = (battle.plan, || battle.plan.id(who).clone());
    let mut all = Vec::from_iter(
        battle[who]
            .prone
            .then(|| ("Stand up".into(), Deed::StandUp(id()))),
    );
    for (place, active) in battle.statuses.on(who).enumerate() {
        let status = &plan.status_kinds[active.status];
        all.extend(
            status
                .terms
                .escape_dc
                .map(|_| (format!("Escape {}", status.name), Deed::Escape(id(), place))),
        );
    }
    for (place, it) in plan.setting.room.hazards.iter().enumerate() {
        if it.disarm_dc.is_some()
            && battle.disarmed >> place & 1 == 0
            && battle[who].side == Side::Party
        {
            all.push((
                format!("Disarm {}", plan.moves[plan.hazards[place]].name()),
                Deed::Disarm(id(), place),
            ));
        }
    }
    all.push(("Dodge".into(), Deed::Dodge(id())));
    all
}

pub(super) fn offers(battle: &Battle, who: Id) -> Vec<Offer> {
    if !battle[who].is_able() {
        return Vec::new();
    }
    let occasion = battle
        .choice()
        .filter(|it| it.who == who)
        .map(|it| it.occasion);
    let mut moves = known_moves(battle, who);
    moves.retain(|it| {
        let takes = it.what.feature.takes;
        match occasion {
            Some(Occasion::LegendaryAction) => takes.legendary_cost() > 0,
            Some(Occasion::LairAction) => takes == Takes::Lair,
            Some(Occasion::Turn) => takes.legendary_cost() == 0 && takes != Takes::Lair,
            None => takes != Takes::Lair,
        }
    });
    // A multiattack and a breath come first, and spells last.
    moves.sort_by_key(|it| {
        let (what, takes) = (it.what, it.what.feature.takes);
        let is_main =
            takes == Takes::Action && (what.recharges || (what.uses_weapon && !what.is_attack));
        (
            takes.legendary_cost() > 0,
            what.feature.spell.is_some(),
            !is_main,
        )
    });
    let is_a_level_of = |a: &Action, b: &Action| {
        a.what.higher > 0
            && b.id() == a.id() + 1
            && b.what.is_upcast()
            && a.what.slot_level() < b.what.slot_level()
    };
    let mut all = Vec::from_iter(
        moves
            .chunk_by(is_a_level_of)
            .map(|it| offer(battle, it, occasion)),
    );
    if occasion == Some(Occasion::Turn) {
        for (name, deed) in basics(battle, who) {
            let is_free = matches!(deed, Deed::StandUp(_));
            let place = if matches!(deed, Deed::Dodge(_)) {
                all.len()
            } else {
                0
            };
            let (summary, card) = Default::default();
            let (is_extra, ways) = (
                battle.turn.actions == 0 && !is_free,
                vec![(String::new(), deed)],
            );
            all.insert(
                place,
                Offer {
                    name,
                    summary,
                    card,
                    is_simulated: true,
                    aim: Aim::Nobody,
                    revives: false,
                    ways,
                    is_extra,
                    why_not: None,
                },
            );
        }
    }
    all
}

impl LiveFight {
    /// For its turn, or its legendary or lair action. Out of turn, all that it has.
    pub fn offers(&self, id: &str) -> Result<Vec<Offer>, Problem> {
        self.read(|battle, _| Ok(offers(battle, seat(battle.plan, id)?)))?
    }
}

impl Deed {
    /// The same move, at these.
    pub fn aimed(mut self, targets: Vec<String>) -> Self {
        if let Deed::Use { at, .. } = &mut self {
            *at = targets;
        }
        self
    }

    /// The deed for an intent of the tactics', if the table has one.
    pub(super) fn of(battle: &Battle, who: Id, intent: Intent) -> Option<Self> {
        let id = battle.plan.id(who).clone();
        Some(match intent {
            Intent::Use { what, at, .. } => Deed::Use {
                who: id,
                feature: battle.plan.moves[what].name().into(),
                at: Vec::from_iter(at.map(|it| battle.plan.id(it).clone())),
            },
            Intent::Dodge => Deed::Dodge(id),
            Intent::Disarm(hazard) => Deed::Disarm(id, hazard),
            Intent::Escape { serial } => Deed::Escape(
                id,
                battle.statuses.on(who).position(|it| it.serial == serial)?,
            ),
            Intent::Pass => Deed::Pass,
            _ => return None,
        })
    }
}
