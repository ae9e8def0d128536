//! What the books make of an encounter, from its XP alone.

/// Easy, medium, hard and deadly, for one character of each level (2014).
const THRESHOLDS: [[u32; 4]; 20] = [
    [25, 50, 75, 100],
    [50, 100, 150, 200],
    [75, 150, 225, 400],
    [125, 250, 375, 500],
    [250, 500, 750, 1100],
    [300, 600, 900, 1400],
    [350, 750, 1100, 1700],
    [450, 900, 1400, 2100],
    [550, 1100, 1600, 2400],
    [600, 1200, 1900, 2800],
    [800, 1600, 2400, 3600],
    [1000, 2000, 3000, 4500],
    [1100, 2200, 3400, 5100],
    [1250, 2500, 3800, 5700],
    [1400, 2800, 4300, 6400],
    [1600, 3200, 4800, 7200],
    [2000, 3900, 5900, 8800],
    [2100, 4200, 6300, 9500],
    [2400, 4900, 7300, 10900],
    [2800, 5700, 8500, 12700],
];

/// Low, moderate and high, for one character of each level (2024).
const BUDGETS: [[u32; 3]; 20] = [
    [50, 75, 100],
    [100, 150, 200],
    [150, 225, 400],
    [250, 375, 500],
    [500, 750, 1100],
    [600, 1000, 1400],
    [750, 1300, 1700],
    [1000, 1700, 2100],
    [1300, 2000, 2600],
    [1600, 2300, 3100],
    [1900, 2900, 4100],
    [2200, 3700, 4700],
    [2600, 4200, 5400],
    [2900, 4900, 6200],
    [3300, 5400, 7800],
    [3800, 6100, 9800],
    [4500, 7200, 11700],
    [5000, 8700, 14200],
    [5500, 10700, 17200],
    [6400, 13200, 22000],
];

fn party_total<const N: usize>(table: &[[u32; N]; 20], levels: &[u8]) -> [u32; N] {
    std::array::from_fn(|grade| {
        levels
            .iter()
            .map(|&level| table[usize::from(level.clamp(1, 20)) - 1][grade])
            .sum()
    })
}

/// The party's easy, medium, hard and deadly thresholds (2014).
pub fn thresholds(levels: &[u8]) -> [u32; 4] {
    party_total(&THRESHOLDS, levels)
}

/// The party's low, moderate and high budgets (2024).
pub fn budgets(levels: &[u8]) -> [u32; 3] {
    party_total(&BUDGETS, levels)
}

/// The 2014 multiplier for a number of foes. A small party moves it a step up, and a large one a
/// step down.
pub fn multiplier(foes: usize, characters: usize) -> f64 {
    const STEPS: [f64; 8] = [0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0];
    let step = 1 + [2, 3, 7, 11, 15]
        .iter()
        .filter(|&&least| foes >= least)
        .count();
    STEPS[step + usize::from(characters < 3) - usize::from(characters > 5)]
}
