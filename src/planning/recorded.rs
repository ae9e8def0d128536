//! How fights of each grade ended at real tables. docs/real-play.md gives the source and its limits.

use super::BookRating;

/// The grade, how many fights, how many of them wipes, and the percent of the party's HP lost.
const RECORDED: [(&str, u32, u32, u32); 7] = [
    ("Trivial", 101, 0, 16),
    ("Easy", 86, 0, 20),
    ("Medium", 85, 0, 23),
    ("Hard", 173, 0, 25),
    ("Deadly", 182, 1, 28),
    ("1.5 times Deadly", 184, 0, 31),
    ("2.5 times Deadly or more", 222, 3, 39),
];

impl BookRating {
    /// A sentence on the recorded fights of its 2014 grade.
    pub fn at_real_tables(&self) -> String {
        let (xp, deadly) = (self.adjusted_xp() * 2, u64::from(self.thresholds[3]));
        let reached = self
            .thresholds
            .iter()
            .filter(|&&least| self.adjusted_xp() >= least.into())
            .count();
        let beyond = [3, 5]
            .iter()
            .filter(|&&halves| xp >= deadly * halves)
            .count();
        let (grade, fights, wipes, hp_lost) = RECORDED[reached + beyond];
        let wipes = if wipes == 0 {
            "none".into()
        } else {
            wipes.to_string()
        };
        format!(
            "Of {fights} recorded fights graded {grade}, {wipes} ended in a wipe, and parties ended {hp_lost}% down on HP. \
             Those DMs could show mercy, and knew their players."
        )
    }
}
