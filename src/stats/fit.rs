//! Fitting models to results: correlation, regression, principal components and nearest neighbours.

use nalgebra::{DMatrix, DVector, SymmetricEigen};
use serde::{Deserialize, Serialize};

const Z_95: f64 = 1.959_964;

/// Pearson's r between two columns, and the least-squares line through them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correlation {
    pub r: f64,
    /// Fisher's 95% interval.
    pub interval: (f64, f64),
    pub slope: f64,
    pub intercept: f64,
}

impl Correlation {
    /// `None` if either column never varies.
    pub fn of(points: &[[f64; 2]]) -> Option<Self> {
        let rows: Vec<Row> = points.iter().map(|point| (&point[..], 1.0)).collect();
        let scale = Scale::of(&rows);
        if scale.sds.len() < 2 || scale.sds.contains(&0.0) {
            return None;
        }
        let r = scale.correlations(&rows)[(0, 1)].clamp(-1.0, 1.0);
        let bound = |z: f64| libm::tanh(libm::atanh(r) + z / (points.len() as f64 - 3.0).sqrt());
        let interval = if points.len() > 3 {
            (bound(-Z_95), bound(Z_95))
        } else {
            (-1.0, 1.0)
        };
        let slope = r * scale.sds[1] / scale.sds[0];
        Some(Self {
            r,
            interval,
            slope,
            intercept: scale.means[1] - slope * scale.means[0],
        })
    }
}

/// One observation's values, and how many times it was seen.
pub type Row<'a> = (&'a [f64], f64);

/// Each column's mean and standard deviation (over n, not n - 1).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    pub means: Vec<f64>,
    pub sds: Vec<f64>,
}

impl Scale {
    pub fn of(rows: &[Row]) -> Self {
        let total: f64 = rows.iter().map(|row| row.1).sum();
        let average = |of: &dyn Fn(&[f64]) -> f64| {
            rows.iter().map(|row| of(row.0) * row.1).sum::<f64>() / total
        };
        let column = |column: usize| {
            let mean = average(&|row| row[column]);
            let sd = average(&|row| (row[column] - mean) * (row[column] - mean)).sqrt();
            // Rounding must not make a constant look as if it varied.
            (mean, if sd > 1e-10 * mean.abs() { sd } else { 0.0 })
        };
        let (means, sds) = (0..rows.first().map_or(0, |row| row.0.len()))
            .map(column)
            .unzip();
        Self { means, sds }
    }

    /// Standard scores. A column that never varied scores 0.
    pub fn standardise(&self, row: &[f64]) -> Vec<f64> {
        let columns = row.iter().zip(&self.means).zip(&self.sds);
        columns
            .map(|((value, mean), &sd)| if sd > 0.0 { (value - mean) / sd } else { 0.0 })
            .collect()
    }

    fn correlations(&self, rows: &[Row]) -> DMatrix<f64> {
        let total: f64 = rows.iter().map(|row| row.1).sum();
        let mut sums = DMatrix::zeros(self.means.len(), self.means.len());
        for (row, weight) in rows {
            let scores = DVector::from_vec(self.standardise(row));
            sums.ger(weight / total, &scores, &scores, 1.0);
        }
        sums
    }
}

/// The one decomposition that every fit uses, which keeps the download small.
fn decompose(symmetric: DMatrix<f64>) -> Option<SymmetricEigen<f64, nalgebra::Dyn>> {
    let sound = !symmetric.is_empty() && symmetric.iter().all(|value| value.is_finite());
    sound.then(|| SymmetricEigen::try_new(symmetric, f64::EPSILON, 10_000))?
}

/// The pseudo-inverse and the rank, so that constant and repeated columns do no harm.
fn invert(symmetric: DMatrix<f64>) -> Option<(DMatrix<f64>, usize)> {
    let (mut inverse, mut rank) = (DMatrix::zeros(symmetric.nrows(), symmetric.nrows()), 0);
    let eigen = decompose(symmetric)?;
    for (&value, vector) in eigen
        .eigenvalues
        .iter()
        .zip(eigen.eigenvectors.column_iter())
    {
        if value > 1e-10 * eigen.eigenvalues.max() {
            inverse.ger(1.0 / value, &vector, &vector, 1.0);
            rank += 1;
        }
    }
    Some((inverse, rank))
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// A multiple linear regression, by least squares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regression {
    pub intercept: f64,
    pub terms: Vec<Term>,
    pub r_squared: f64,
}

/// One column's part in a regression. All zero if the column never varies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub slope: f64,
    pub standard_error: f64,
    /// The slope with both sides in standard deviations, which compares across columns.
    pub standardised: f64,
}

impl Regression {
    /// Each row ends with the value to predict. `None` if that never varies, or if the rows are too
    /// few.
    pub fn fit(rows: &[Vec<f64>]) -> Option<Self> {
        let rows: Vec<Row> = rows.iter().map(|row| (&row[..], 1.0)).collect();
        let scale = Scale::of(&rows);
        let (&spread, sds) = scale.sds.split_last().filter(|last| *last.0 > 0.0)?;
        let (all, last) = (scale.correlations(&rows), sds.len());
        let with_outcome = &all.as_slice()[last * (last + 1)..][..last];
        let (inverse, rank) = invert(DMatrix::from_fn(last, last, |row, column| {
            all[(row, column)]
        }))?;
        let freedom = rows
            .len()
            .checked_sub(rank + 1)
            .filter(|&freedom| freedom > 0)? as f64;
        let betas: Vec<f64> = inverse
            .as_slice()
            .chunks(last)
            .map(|column| dot(column, with_outcome))
            .collect();
        let r_squared = dot(&betas, with_outcome).clamp(0.0, 1.0);
        let term = |(column, (&standardised, &sd)): (usize, (&f64, &f64))| {
            let units = if sd > 0.0 { spread / sd } else { 0.0 };
            let error = ((1.0 - r_squared) * inverse[(column, column)] / freedom).sqrt();
            Term {
                slope: standardised * units,
                standard_error: error * units,
                standardised,
            }
        };
        let mut fit = Self {
            intercept: 0.0,
            terms: betas.iter().zip(sds).enumerate().map(term).collect(),
            r_squared,
        };
        fit.intercept = scale.means[last] - fit.predict(&scale.means);
        Some(fit)
    }

    pub fn predict(&self, row: &[f64]) -> f64 {
        self.intercept
            + self
                .terms
                .iter()
                .zip(row)
                .map(|(term, value)| term.slope * value)
                .sum::<f64>()
    }
}

/// The leading principal components of standardised columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Components {
    pub scale: Scale,
    /// For each component, its weight on each column.
    pub axes: Vec<Vec<f64>>,
    /// For each component, its share of the variance.
    pub variance: Vec<f64>,
}

impl Components {
    /// `None` if no column varies.
    pub fn fit(rows: &[Row], keep: usize) -> Option<Self> {
        let scale = Scale::of(rows);
        let eigen = decompose(scale.correlations(rows))?;
        let total = Some(eigen.eigenvalues.sum()).filter(|&total| total > 0.0)?;
        let mut order: Vec<usize> = (0..scale.means.len()).collect();
        order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
        let component = |&place: &usize| {
            // An axis's sign is arbitrary. Fixing it keeps a chart from flipping between runs.
            let axis = eigen.eigenvectors.column(place);
            let sign = axis
                .iter()
                .find(|weight| weight.abs() > 1e-9)
                .map_or(1.0, |weight| weight.signum());
            (
                axis.iter().map(|weight| weight * sign).collect(),
                eigen.eigenvalues[place].max(0.0) / total,
            )
        };
        let (axes, variance) = order.iter().take(keep).map(component).unzip();
        Some(Self {
            scale,
            axes,
            variance,
        })
    }

    pub fn project(&self, row: &[f64]) -> Vec<f64> {
        let scores = self.scale.standardise(row);
        self.axes.iter().map(|axis| dot(axis, &scores)).collect()
    }
}

/// An unregularised logistic regression.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logistic {
    pub intercept: f64,
    pub slopes: Vec<f64>,
}

impl Logistic {
    /// By Newton's method. `successes` counts each row's. Where a line splits the outcomes cleanly
    /// there is no best fit, and the result is a steep one along such a line.
    pub fn fit(rows: &[Row], successes: &[f64]) -> Option<Self> {
        let size = rows.first()?.0.len() + 1;
        let mut fit = Self {
            intercept: 0.0,
            slopes: vec![0.0; size - 1],
        };
        for _ in 0..25 {
            let (mut curvature, mut gradient) = (DMatrix::zeros(size, size), DVector::zeros(size));
            for (&(row, trials), successes) in rows.iter().zip(successes) {
                let (chance, values) = (fit.chance(row), DVector::from_vec([&[1.0], row].concat()));
                curvature.ger(trials * chance * (1.0 - chance), &values, &values, 1.0);
                gradient.axpy(successes - trials * chance, &values, 1.0);
            }
            let inverse = invert(curvature)?.0;
            let mut moved = 0.0;
            let weights = std::iter::once(&mut fit.intercept).chain(&mut fit.slopes);
            for (weight, column) in weights.zip(inverse.as_slice().chunks(size)) {
                let step = dot(column, gradient.as_slice());
                *weight += step;
                moved += step.abs();
            }
            if moved < 1e-9 {
                break;
            }
        }
        Some(fit)
    }

    pub fn chance(&self, row: &[f64]) -> f64 {
        1.0 / (1.0 + libm::exp(-self.intercept - dot(&self.slopes, row)))
    }
}

/// The places of the `k` rows nearest to `point` by Euclidean distance, nearest first. A tie goes
/// to the earlier row.
pub fn nearest(rows: &[Vec<f64>], point: &[f64], k: usize) -> Vec<usize> {
    let squared = |row: &Vec<f64>| row.iter().zip(point).map(|(a, b)| (a - b) * (a - b)).sum();
    let distances: Vec<f64> = rows.iter().map(squared).collect();
    let mut places: Vec<usize> = (0..rows.len()).collect();
    places.sort_by(|&a, &b| distances[a].total_cmp(&distances[b]));
    places.truncate(k);
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first set of Anscombe's quartet (1973).
    fn anscombe() -> Vec<[f64; 2]> {
        let ys = [
            4.26, 5.68, 7.24, 4.82, 6.95, 8.81, 8.04, 8.33, 10.84, 7.58, 9.96,
        ];
        (4..).zip(ys).map(|(x, y)| [f64::from(x), y]).collect()
    }

    fn near(seen: &[f64], expected: &[f64]) -> bool {
        seen.len() == expected.len()
            && seen
                .iter()
                .zip(expected)
                .all(|(seen, expected)| (seen - expected).abs() < 1e-3)
    }

    #[test]
    fn anscombes_line_and_its_interval() {
        let Correlation {
            r,
            interval,
            slope,
            intercept,
        } = Correlation::of(&anscombe()).unwrap();
        assert!(near(
            &[r, slope, intercept, interval.0, interval.1],
            &[0.816, 0.5, 3.0, 0.424, 0.951]
        ));
        assert_eq!(Correlation::of(&[[0.1, 1.0], [0.1, 2.0], [0.1, 4.0]]), None);
    }

    #[test]
    fn a_constant_column_leaves_a_regression_as_it_was() {
        let fit = Regression::fit(
            &anscombe()
                .iter()
                .map(|&[x, y]| vec![7.0, x, y])
                .collect::<Vec<_>>(),
        )
        .unwrap();
        let [constant, x] = fit.terms[..] else {
            panic!("two terms")
        };
        let seen = [
            fit.intercept,
            constant.slope,
            x.slope,
            x.standard_error,
            fit.r_squared,
        ];
        assert!(near(&seen, &[3.0, 0.0, 0.5, 0.118, 0.667]));
    }

    #[test]
    fn a_regression_recovers_a_plane() {
        let points = [(0.0, 1.0), (1.0, 1.0), (2.0, 5.0), (3.0, 4.0), (7.0, 6.0)];
        let fit =
            Regression::fit(&points.map(|(a, b)| vec![a, b, 1.0 + 2.0 * a - 3.0 * b])).unwrap();
        assert!(near(
            &[fit.intercept, fit.terms[0].slope, fit.terms[1].slope],
            &[1.0, 2.0, -3.0]
        ));
    }

    #[test]
    fn two_columns_split_their_variance_by_their_correlation() {
        let points = anscombe();
        let fit = Components::fit(
            &points
                .iter()
                .map(|point| (&point[..], 1.0))
                .collect::<Vec<_>>(),
            2,
        )
        .unwrap();
        assert!(near(
            &fit.variance,
            &[(1.0 + 0.816) / 2.0, (1.0 - 0.816) / 2.0]
        ));
        assert!(near(&fit.axes[0], &[0.5_f64.sqrt(); 2]));
    }

    #[test]
    fn a_logistic_fit_of_two_groups_gives_their_log_odds() {
        let fit = Logistic::fit(&[(&[0.0], 40.0), (&[1.0], 10.0)], &[10.0, 9.0]).unwrap();
        assert!(near(
            &[fit.intercept, fit.slopes[0]],
            &[-(3.0_f64.ln()), 27.0_f64.ln()]
        ));
        let split = Logistic::fit(&[(&[0.0], 5.0), (&[1.0], 5.0)], &[0.0, 5.0]).unwrap();
        assert!(near(
            &[split.chance(&[0.0]), split.chance(&[1.0])],
            &[0.0, 1.0]
        ));
    }

    #[test]
    fn of_two_neighbours_as_near_the_earlier_comes_first() {
        assert_eq!(
            nearest(&[vec![9.0], vec![3.0], vec![1.0], vec![2.5]], &[2.0], 2),
            [3, 1]
        );
    }
}
