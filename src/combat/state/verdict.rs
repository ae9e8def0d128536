//! How a fight came out, for the party and for each combatant.

use serde::{Deserialize, Serialize};

use augury_model::Risks;

use super::Battle;

/// How a fight ended for the party, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    CleanWin,
    WinWithDrop,
    WinWithDeath,
    /// The party came through, without doing what it came for.
    GoalMissed,
    Stalemate,
    Retreat,
    Wipe,
}

impl Outcome {
    pub const ALL: [Outcome; 7] = [
        Self::CleanWin,
        Self::WinWithDrop,
        Self::WinWithDeath,
        Self::GoalMissed,
        Self::Stalemate,
        Self::Retreat,
        Self::Wipe,
    ];

    pub fn is_win(self) -> bool {
        matches!(
            self,
            Self::CleanWin | Self::WinWithDrop | Self::WinWithDeath
        )
    }

    /// It is worth naming only where it happens.
    pub fn is_rare(self) -> bool {
        matches!(self, Self::GoalMissed | Self::Stalemate | Self::Retreat)
    }

    pub fn label(self) -> &'static str {
        [
            "Clean win",
            "A PC drops",
            "A PC dies",
            "Goal missed",
            "Stalemate",
            "Retreat",
            "Wipe",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// A round that is begun counts.
    pub rounds: u16,
    pub any_down: bool,
    /// Or is otherwise lost: turned to stone, or left to the foes.
    pub any_death: bool,
}

impl Verdict {
    /// The last line of a replay.
    pub fn in_words(self) -> String {
        let end = match self.outcome {
            Outcome::CleanWin | Outcome::WinWithDrop | Outcome::WinWithDeath => "The party wins",
            Outcome::GoalMissed => "The party misses its goal, and the fight ends",
            Outcome::Stalemate => "Neither side has won",
            Outcome::Retreat => "The party gives up the fight",
            Outcome::Wipe => "The whole party has fallen",
        };
        let cost = match self.outcome {
            Outcome::Wipe => "",
            _ if self.any_death => "; a PC was lost",
            _ if self.any_down => "; a PC dropped",
            _ => "; nobody dropped",
        };
        format!("{end} in round {}{cost}.", self.rounds)
    }

    pub fn risks(self) -> Risks<bool> {
        Risks {
            win: self.outcome.is_win(),
            drop: self.any_down,
            death: self.any_death,
            wipe: self.outcome == Outcome::Wipe,
        }
    }
}

/// How one combatant came out of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub squad: usize,
    pub hp: u32,
    pub full_hp: u32,
    pub dealt: u32,
    pub taken: u32,
    pub dropped: bool,
    pub died: bool,
    pub slots_spent: u32,
    /// Of those that only a rest brings back.
    pub uses_spent: u32,
}

impl Battle<'_> {
    /// Everyone in the lineup, after the fight. Summoned creatures are left out.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        let present = self
            .plan
            .seats
            .iter()
            .zip(&self.combatants)
            .take_while(|(seat, _)| seat.summoner.is_none());
        present.map(|(seat, combatant)| {
            let stat_block = combatant.stat_block;
            let pools = stat_block.pools.iter().zip(&self.uses[seat.first_use..]);
            let rested = pools.filter(|(pool, _)| pool.needs_rest());
            Record {
                squad: seat.stat_block,
                hp: if combatant.is_lost() {
                    0
                } else {
                    (combatant.hp as u32).min(stat_block.stats.hp)
                },
                full_hp: stat_block.stats.hp,
                dealt: combatant.dealt,
                taken: combatant.taken,
                dropped: combatant.dropped,
                died: combatant.is_lost(),
                slots_spent: match stat_block.has_daily_uses {
                    true => stat_block
                        .slots
                        .iter()
                        .zip(combatant.slots)
                        .map(|(full, left)| u32::from(full - left))
                        .sum(),
                    false => 0,
                },
                uses_spent: rested.map(|(pool, left)| u32::from(pool.size) - left).sum(),
            }
        })
    }
}
