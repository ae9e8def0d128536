//! From values to pixels, and where the ticks go.

use augury::formats::thousands;

use super::plot::{Axis, Layer, Plot, Scale, Shape};

/// One axis, laid out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ruler {
    pub low: f64,
    pub high: f64,
    /// The pixels of `low` and `high`.
    pub from: f64,
    pub to: f64,
    /// Between ticks, if the ends were rounded to it.
    pub step: Option<f64>,
}

impl Ruler {
    /// A value beyond a fixed range stops at the edge.
    pub fn pixel(self, value: f64) -> f64 {
        self.from
            + ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) * (self.to - self.from)
    }

    pub fn pixels(self, span: f64) -> f64 {
        (span / (self.high - self.low) * (self.to - self.from)).abs()
    }

    pub fn holds(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn across(plot: &Plot) -> Self {
        let values = plot
            .layers
            .iter()
            .filter(|layer| layer.shape != Shape::Guide)
            .flat_map(|layer| &layer.points)
            .map(|point| point.x);
        let (low, high) = plot.x.range.unwrap_or_else(|| extent(values));
        let room = |layer: &Layer| match layer.shape {
            Shape::Bars | Shape::Heat(_) => spacing(layer.points.iter().map(|point| point.x)) / 2.0,
            _ if plot.x.range.is_some() => 0.0,
            _ => (high - low) * 0.02,
        };
        let room = plot.layers.iter().map(room).fold(0.0, f64::max);
        Self::spanning(&plot.x, low - room, high + room)
    }

    /// Ends on round values, with at most about `ticks` steps.
    pub fn upward(plot: &Plot, ticks: f64) -> Self {
        let mut values = Vec::new();
        for layer in plot
            .layers
            .iter()
            .filter(|layer| !matches!(layer.shape, Shape::Guide | Shape::Marker))
        {
            for point in &layer.points {
                values.push(point.y);
                values.extend(
                    point
                        .interval
                        .into_iter()
                        .flat_map(|(low, high)| [low, high]),
                );
            }
            values.extend(matches!(layer.shape, Shape::Bars | Shape::Ranking).then_some(0.0));
        }
        let (low, high) = plot.y.range.unwrap_or_else(|| extent(values.into_iter()));
        if let Some(map) = plot
            .layers
            .iter()
            .find(|layer| matches!(layer.shape, Shape::Heat(_)))
        {
            let room = spacing(map.points.iter().map(|point| point.y)) / 2.0;
            return Self::spanning(&plot.y, low - room, high + room);
        }
        let ruler = Self::spanning(&plot.y, low, high);
        if plot.y.range.is_some() || matches!(plot.y.scale, Scale::Category(_)) {
            return ruler;
        }
        let step = ruler.round_step(&plot.y, ticks);
        Self {
            low: (ruler.low / step + 1e-9).floor() * step,
            high: (ruler.high / step - 1e-9).ceil() * step,
            step: Some(step),
            ..ruler
        }
    }

    fn spanning(axis: &Axis, low: f64, high: f64) -> Self {
        let (low, high) = match &axis.scale {
            Scale::Category(names) => (-0.5, names.len().max(1) as f64 - 0.5),
            _ if high - low > 1e-9 => (low, high),
            Scale::Percent => (0.0, 1.0),
            _ => (if low == 0.0 { 0.0 } else { low - 1.0 }, low + 1.0),
        };
        Self {
            low,
            high,
            ..Self::default()
        }
    }

    fn round_step(self, axis: &Axis, ticks: f64) -> f64 {
        let least = (self.high - self.low) / ticks.max(2.0);
        let power = 10f64.powf(least.log10().floor());
        let quarter = if axis.scale == Scale::Percent && least > 0.1 {
            2.5
        } else {
            5.0
        };
        let step = [1.0, 2.0, quarter, 5.0]
            .into_iter()
            .find(|step| step * power >= least * 0.999)
            .unwrap_or(10.0);
        if matches!(axis.scale, Scale::Number | Scale::Percent) {
            step * power
        } else {
            (step * power).max(1.0)
        }
    }

    /// Round values and their labels, in about `ticks` steps at most.
    pub fn ticks(self, axis: &Axis, ticks: f64) -> Vec<(f64, String)> {
        let step = self.step.unwrap_or_else(|| self.round_step(axis, ticks));
        let decimals = |step: f64| (-step.log10() - 1e-9).ceil().max(0.0) as usize;
        let label = |value: f64| match &axis.scale {
            Scale::Category(_) => axis.cell(value).to_string(),
            Scale::Percent => format!("{:.*}%", decimals(step * 100.0), value * 100.0),
            _ if value >= 1_000.0 && step >= 1.0 => thousands(value.round() as u64),
            _ => format!("{value:.*}", decimals(step)),
        };
        let places =
            (self.low / step - 1e-6).ceil() as i64..=(self.high / step + 1e-6).floor() as i64;
        places
            .take(200)
            .map(|place| place as f64 * step)
            .map(|value| (value, label(value).replacen('-', minus(axis), 1)))
            .collect()
    }
}

fn minus(axis: &Axis) -> &'static str {
    if matches!(axis.scale, Scale::Category(_)) {
        "-"
    } else {
        "−"
    }
}

/// The least and the greatest; 0 to 1 for nothing.
pub fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let (low, high) = values
        .filter(|value| value.is_finite())
        .fold((f64::MAX, f64::MIN), |(low, high), value| {
            (low.min(value), high.max(value))
        });
    if low > high { (0.0, 1.0) } else { (low, high) }
}

pub fn distinct(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    values.dedup();
    values
}

/// The smallest gap between different values, which is the room that a bar or a cell has.
pub fn spacing(values: impl Iterator<Item = f64>) -> f64 {
    distinct(values)
        .windows(2)
        .map(|pair| pair[1] - pair[0])
        .reduce(f64::min)
        .unwrap_or(1.0)
}
