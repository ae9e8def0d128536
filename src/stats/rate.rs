use serde::{Deserialize, Serialize};

/// How often something happened in a number of trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub times: u64,
    pub trials: u64,
}

impl Rate {
    pub fn new(times: u64, trials: u64) -> Self {
        Self { times, trials }
    }

    /// From 0 to 1; 0 before any trial.
    pub fn share(self) -> f64 {
        self.times as f64 / self.trials.max(1) as f64
    }

    /// Wilson's 95% interval, which stays honest for rates near 0 and 1.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.959_964;
        if self.trials == 0 {
            return (0.0, 1.0);
        }
        let (p, n) = (self.share(), self.trials as f64);
        let centre = p + Z * Z / (2.0 * n);
        let spread = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        (
            ((centre - spread) / scale).clamp(0.0, p),
            ((centre + spread) / scale).clamp(p, 1.0),
        )
    }

    /// A whole percent, except that a rare event is never rounded to nothing, nor a likely one to
    /// certainty.
    pub fn in_words(self) -> String {
        // Something unseen in n trials is rarer than 3 in n, 19 times in 20.
        let unseen = 3.0 / self.trials.max(1) as f64;
        let bound = [0.0001, 0.001, 0.01, 0.1]
            .into_iter()
            .find(|&bound| unseen <= bound);
        match bound {
            _ if self.share() > 0.99 && bound.is_some_and(|it| it <= 0.01) => "over 99%".into(),
            Some(bound) if self.times == 0 => format!("under {}", percent(bound)),
            Some(bound) if self.times == self.trials => format!("over {}", percent(1.0 - bound)),
            _ => percent(self.share()),
        }
    }

    /// The same where room is short: "<0.01%".
    pub fn in_brief(self) -> String {
        self.in_words().replace("under ", "<").replace("over ", ">")
    }

    /// The 95% interval, as "41.2–43.0%".
    pub fn interval_in_words(self) -> String {
        let (low, high) = self.interval();
        let digits = if high - low < 0.002 { 2 } else { 1 };
        format!("{:.digits$}–{:.digits$}%", low * 100.0, high * 100.0)
    }
}

impl std::ops::Add for Rate {
    type Output = Rate;

    fn add(self, more: Rate) -> Rate {
        Rate::new(self.times + more.times, self.trials + more.trials)
    }
}

/// A share as a whole percent, with decimals only within 1% of either end.
pub fn percent(share: f64) -> String {
    let digits = match share.min(1.0 - share) {
        gap if gap <= 0.0 || gap >= 0.0095 => 0,
        gap if gap >= 0.000_95 => 1,
        gap if gap >= 0.000_05 => 2,
        _ => {
            return if share < 0.5 {
                "under 0.01%"
            } else {
                "over 99.99%"
            }
            .into();
        }
    };
    format!("{:.digits$}%", share * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        // Newcombe (1998), the first worked example.
        let (low, high) = Rate::new(81, 263).interval();
        assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
    }

    #[test]
    fn rare_events_are_never_rounded_away() {
        let cases = [
            (4_100, 10_000, "41%"),
            (30, 10_000, "0.3%"),
            (2, 10_000, "0.02%"),
            (1, 100_000, "under 0.01%"),
            (0, 30_000, "under 0.01%"),
            (0, 5_000, "under 0.1%"),
            (9_970, 10_000, "over 99%"),
            (5_000, 5_000, "over 99%"),
        ];
        for (times, trials, words) in cases {
            assert_eq!(Rate::new(times, trials).in_words(), words);
        }
    }
}
