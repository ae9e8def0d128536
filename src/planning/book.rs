use crate::content::{roster, xp};
use crate::formats::thousands;
use crate::model::{Edition, Encounter, Group};

/// What the two editions' XP rules make of an encounter.
#[derive(Clone, Debug, PartialEq)]
pub struct BookRating {
    /// The foes' XP. Allies on the party's side are never counted.
    pub xp: u64,
    pub foes: usize,
    pub multiplier: f64,
    pub thresholds: [u32; 4],
    pub budgets: [u32; 3],
}

impl BookRating {
    /// `None` without a character on one side and a challenge rating on the other.
    pub fn of(encounter: &Encounter) -> Option<Self> {
        let members = |groups: &[Group]| -> Vec<_> {
            let present = groups.iter().filter(|group| group.is_present());
            let each = |group: &Group| {
                Some((
                    roster::creature(group, encounter.edition).ok()?,
                    group.count.min(500) as usize,
                ))
            };
            present
                .filter_map(each)
                .flat_map(|(creature, count)| {
                    std::iter::repeat_n((creature.level, creature.cr), count)
                })
                .collect()
        };
        let levels: Vec<u8> = members(&encounter.party)
            .iter()
            .filter_map(|member| member.0)
            .collect();
        let foes: Vec<u64> = members(&encounter.foes)
            .iter()
            .filter_map(|member| Some(member.1?.xp().into()))
            .collect();
        (!levels.is_empty() && !foes.is_empty()).then(|| Self {
            xp: foes.iter().sum(),
            foes: foes.len(),
            multiplier: xp::multiplier(foes.len(), levels.len()),
            thresholds: xp::thresholds(&levels),
            budgets: xp::budgets(&levels),
        })
    }

    pub fn adjusted_xp(&self) -> u64 {
        (self.xp as f64 * self.multiplier) as u64
    }

    /// The highest threshold that the adjusted XP reaches.
    pub fn grade_2014(&self) -> &'static str {
        ["Trivial", "Easy", "Medium", "Hard", "Deadly"][self
            .thresholds
            .iter()
            .filter(|&&least| self.adjusted_xp() >= least.into())
            .count()]
    }

    /// The lowest budget that the XP fits within.
    pub fn grade_2024(&self) -> &'static str {
        ["Low", "Moderate", "High", "Beyond High"][self
            .budgets
            .iter()
            .filter(|&&most| self.xp > most.into())
            .count()]
    }

    pub fn grade(&self, edition: Edition) -> &'static str {
        if edition == Edition::Of2014 {
            self.grade_2014()
        } else {
            self.grade_2024()
        }
    }

    /// Deadly has no upper end in the book. This is half as much again.
    pub(super) fn is_far_beyond(&self) -> bool {
        self.adjusted_xp() * 2 > u64::from(self.thresholds[3]) * 3
    }

    pub fn sums(&self) -> [String; 2] {
        let list = |names: &[&str], amounts: &[u32]| {
            names
                .iter()
                .zip(amounts)
                .map(|(name, &amount)| format!("{name} {}", thousands(amount.into())))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let (xp, foes) = (
            thousands(self.xp),
            if self.foes == 1 {
                "1 foe".into()
            } else {
                format!("{} foes", self.foes)
            },
        );
        [
            format!(
                "2014: {xp} XP × {} for {foes} = {}. The party’s thresholds are {}.",
                self.multiplier,
                thousands(self.adjusted_xp()),
                list(&["Easy", "Medium", "Hard", "Deadly"], &self.thresholds)
            ),
            format!(
                "2024: {xp} XP. The party’s budgets are {}.",
                list(&["Low", "Moderate", "High"], &self.budgets)
            ),
        ]
    }
}
