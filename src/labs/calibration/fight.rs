//! One fight in the pooled model, where each side is a single pool of hit points.

use serde::{Deserialize, Serialize};

use super::{Group, Outcome, Setup, Side};
use crate::{Problem, dice::Roller, refuse};

const MOST_TURNS: u32 = 10_000;

/// How a fight ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub group: Group,
    /// How many of which monster. The pooled model's enemies have no names.
    pub enemies: Vec<(u32, String)>,
    pub start: Start,
    pub won: bool,
    /// What is left of each pool; below 0 after an overkill.
    pub party_hp: f64,
    pub enemies_hp: f64,
    pub extras_left: u32,
    pub pcs_down: u32,
    pub enemies_down: u32,
    pub rounds: u32,
    /// Counted in the pooled model only.
    pub turns: Option<u32>,
}

/// What the sides began a fight with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub pcs: u32,
    pub party_hp: f64,
    pub extras: u32,
    pub enemies_hp: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub round: u32,
    pub side: Side,
    pub act: Act,
    /// Whether one of the other side went down.
    pub downed: bool,
    pub party_hp: f64,
    pub enemies_hp: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// A miss does no damage.
    Attack {
        d20: i32,
        boosted: bool,
        damage: f64,
    },
    Heal {
        raised: bool,
    },
}

struct Pool {
    side: Side,
    hp: f64,
    /// At or under this, someone goes down.
    threshold: f64,
    standing: u32,
    down: u32,
}

/// The turn order: each member's side, and whether they are standing.
type Order = [(Side, bool)];

impl Pool {
    fn new(side: Side, hp: f64, members: usize) -> Self {
        Self {
            side,
            hp,
            threshold: if members > 1 { hp / 2.0 } else { 0.0 },
            standing: members as u32,
            down: 0,
        }
    }

    /// Knocks down a random standing member, or raises a random downed one.
    fn turn_over(&mut self, standing: bool, order: &mut Order, roller: &mut Roller) {
        let (from, to) = if standing {
            (&mut self.standing, &mut self.down)
        } else {
            (&mut self.down, &mut self.standing)
        };
        let chosen = roller.below(*from) as usize;
        (*from, *to) = (*from - 1, *to + 1);
        if let Some(member) = order
            .iter_mut()
            .filter(|member| **member == (self.side, standing))
            .nth(chosen)
        {
            member.1 = !standing;
        }
    }

    fn loses_one(&mut self, order: &mut Order, roller: &mut Roller) -> bool {
        let falls = self.hp <= self.threshold;
        if falls {
            self.turn_over(true, order, roller);
            self.threshold = if self.standing > 1 {
                self.hp - (self.hp / f64::from(self.standing)).floor()
            } else {
                0.0
            };
        }
        falls
    }

    fn is_beaten(&self) -> bool {
        self.hp <= 0.0 || self.standing == 0
    }

    /// Suffers an attack that hits on a d20 of `needs`.
    fn attacked(&mut self, needs: i32, damage: f64, boosted: bool, roller: &mut Roller) -> Act {
        let d20 = roller.die(20);
        let hits = if d20 == 20 {
            2
        } else {
            u8::from(d20 > 1 && d20 >= needs)
        };
        let damage = damage * f64::from(hits * if boosted { 2 } else { 1 });
        self.hp -= damage;
        Act::Attack {
            d20,
            boosted,
            damage,
        }
    }
}

impl Fight {
    /// The settings must have been checked, and the group built from them.
    pub(super) fn run(
        setup: &Setup,
        group: Group,
        roller: &mut Roller,
        mut watch: impl FnMut(Turn),
    ) -> Result<Self, Problem> {
        let Setup {
            party: pcs,
            enemies: foes,
            initiative,
        } = setup;
        let ((foes_hp, foes_damage), size) = (foes.pool_and_damage(&group), pcs.levels.len());
        let mut party = Pool::new(Side::Party, pcs.pool(), size);
        let mut enemies = Pool::new(Side::Enemies, foes_hp, group.crs.len());
        let mut order: Vec<_> = initiative.iter().map(|&side| (side, true)).collect();
        if order.is_empty() {
            order.resize(size, (Side::Party, true));
            order.resize(size + group.crs.len(), (Side::Enemies, true));
            roller.shuffle(&mut order);
        }
        let heal_after = if size > 1 {
            2.0 * party.hp / size as f64
        } else {
            party.hp / 2.0
        };
        let (mut extras, mut hp_at_last_heal, mut round, mut turns) = (pcs.extras, party.hp, 0, 0);
        for place in (0..order.len()).cycle() {
            round += u32::from(place == 0);
            let (side, true) = order[place] else { continue };
            let act = if side == Side::Enemies {
                party.attacked(pcs.ac - foes.attack, foes_damage, false, roller)
            } else if extras > 0 && (party.down > 0 || hp_at_last_heal - party.hp >= heal_after) {
                let raised = party.down > 0;
                if raised {
                    party.turn_over(false, &mut order, roller);
                }
                party.hp += f64::from(pcs.healing);
                (extras, hp_at_last_heal) = (extras - 1, party.hp);
                Act::Heal { raised }
            } else {
                let boosted = extras > 0 && roller.chance(pcs.boost_chance);
                extras -= u32::from(boosted);
                enemies.attacked(foes.ac - pcs.attack, pcs.damage.into(), boosted, roller)
            };
            let downed = if side == Side::Party {
                &mut enemies
            } else {
                &mut party
            }
            .loses_one(&mut order, roller);
            turns += 1;
            watch(Turn {
                round,
                side,
                act,
                downed,
                party_hp: party.hp,
                enemies_hp: enemies.hp,
            });
            if party.is_beaten() || enemies.is_beaten() {
                break;
            }
            if turns == MOST_TURNS {
                refuse!(
                    "A fight was still going after 10,000 turns. Try fewer hit points, or \
                     more damage."
                );
            }
        }
        Ok(Self {
            group,
            enemies: Vec::new(),
            start: Start {
                pcs: size as u32,
                party_hp: pcs.pool(),
                extras: pcs.extras,
                enemies_hp: foes_hp,
            },
            won: party.hp > 0.0,
            party_hp: party.hp,
            enemies_hp: enemies.hp,
            extras_left: extras,
            pcs_down: party.down,
            enemies_down: enemies.down,
            rounds: round,
            turns: Some(turns),
        })
    }

    /// The shares that are left of the party's hit points and of its extras (0 if it had none).
    pub(super) fn shares_left(&self) -> (f64, f64) {
        (
            self.party_hp / self.start.party_hp,
            f64::from(self.extras_left) / f64::from(self.start.extras.max(1)),
        )
    }

    pub(super) fn outcome(&self) -> Outcome {
        let (hp_left, extras_left) = self.shares_left();
        Outcome {
            features: self.group.features(self.start.enemies_hp),
            won: self.won,
            hp_left,
            extras_spent: if self.start.extras > 0 {
                1.0 - extras_left
            } else {
                0.0
            },
            pcs_down: self.pcs_down,
            rounds: self.rounds,
        }
    }
}
