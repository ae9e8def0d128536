//! A told fight as steps, with everyone's hit points after each.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::combat::plan::{Id, Plan};
use crate::combat::rules::{Event, Happening};
use crate::combat::{Line, Mood};
use crate::model::Side;

/// With more on a side than this, each of its groups is one track.
const MOST_APART: usize = 8;
/// More than this would stall the page.
const MOST_STEPS: usize = 1_500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub tracks: Vec<Track>,
    pub steps: Vec<Beat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    pub name: String,
    pub side: Side,
    /// Before the fight, and then after each step. It is 0 for whoever is not there.
    pub hp: Vec<u32>,
}

/// One deed, with what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub round: u16,
    /// Its places among the story's lines.
    pub lines: Range<usize>,
    /// The tracks for which it is a turning point.
    pub turns: Vec<usize>,
}

/// Every fall and return of the party's counts. Among the foes it is the boss's, and a wave.
fn is_a_turn(plan: &Plan, event: &Event) -> bool {
    use Happening as H;
    let seat = plan.seat(event.who);
    let block = &plan.stat_blocks[seat.stat_block];
    match event.what {
        H::Joins | H::StartsSecondPhase { .. } | H::CallsARetreat | H::GivesUp { .. } => true,
        H::Drops | H::Dies | H::GetsUp | H::IsRevived | H::IsExiled | H::Yields { .. } => {
            block.side == Side::Party || block.is_boss
        }
        _ => false,
    }
}

impl Timeline {
    /// `start` is everyone's hit points before the fight, and `told` each event with its line.
    pub fn of(plan: &Plan, start: &[u32], told: &[(Event, Option<Line>)]) -> Self {
        let (tracks, places) = tracks(plan);
        let (mut it, mut hp, mut count) = (
            Self {
                tracks,
                steps: Vec::new(),
            },
            start.to_vec(),
            0,
        );
        let mut ends = vec![hp.clone()];
        for (event, line) in told {
            if let Some(line) = line {
                let is_new = line.mood == Mood::Action
                    || it.steps.last().is_none_or(|it| it.round != line.round);
                if is_new && it.steps.len() == MOST_STEPS {
                    break;
                } else if is_new {
                    it.steps.push(Beat {
                        round: line.round,
                        lines: count..count,
                        turns: Vec::new(),
                    });
                    ends.push(Vec::new());
                }
                count += 1;
            }
            hp[event.who.index()] = match event.what {
                Happening::Dies
                | Happening::Vanishes
                | Happening::IsExiled
                | Happening::Yields { .. } => 0,
                _ => event.hp.max(0) as u32,
            };
            if let Some(step) = it.steps.last_mut() {
                step.lines.end = count;
                let track = places[event.who.index()].filter(|_| is_a_turn(plan, event));
                step.turns
                    .extend(track.filter(|it| !step.turns.contains(it)));
            }
            ends.last_mut().expect("there is a start").clone_from(&hp);
        }
        for end in ends {
            it.tracks.iter_mut().for_each(|it| it.hp.push(0));
            for (place, hp) in places.iter().zip(end) {
                if let Some(sum) = place.and_then(|place| it.tracks[place].hp.last_mut()) {
                    *sum += hp;
                }
            }
        }
        it
    }
}

/// With the track of each seat. What is summoned has none.
fn tracks(plan: &Plan) -> (Vec<Track>, Vec<Option<usize>>) {
    let (mut tracks, mut last) = (Vec::new(), None);
    let place = |who: Id| {
        let seat = plan.seat(who);
        let block = plan.squads().get(seat.stat_block)?;
        let side = plan.squads().iter().filter(|it| it.side == block.side);
        let is_crowd =
            block.count > 1 && side.map(|it| it.count as usize).sum::<usize>() > MOST_APART;
        if last.replace(seat.stat_block) != Some(seat.stat_block) || !is_crowd {
            let name = match is_crowd {
                true => format!("{} × {}", block.count, block.name),
                false => seat.name.clone(),
            };
            tracks.push(Track {
                name,
                side: block.side,
                hp: Vec::new(),
            });
        }
        Some(tracks.len() - 1)
    };
    let places = plan.ids().map(place).collect();
    (tracks, places)
}
