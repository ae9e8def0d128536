//! The legend, the axes and the grid, and the room that they leave for the data.

use super::pen::{HPos, Pen, Spot, TEXT, VPos};
use super::plot::{Colour, Layer, Plot, Scale, Shape};
use super::ruler::{Ruler, extent};

const ROW: f64 = 18.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub x: Ruler,
    pub y: Ruler,
}

impl Frame {
    pub fn spot(self, x: f64, y: f64) -> Spot {
        (self.x.pixel(x), self.y.pixel(y))
    }

    /// Draws within the box from `corner` to `end`.
    pub fn draw(pen: &Pen, plot: &Plot, corner: Spot, end: Spot) -> Self {
        let top = heading(pen, plot, corner, end.0 - 12.0) + 10.0;
        // Room for descenders.
        let end = (end.0, end.1 - 2.0);

        let is_map = plot
            .layers
            .iter()
            .any(|layer| matches!(layer.shape, Shape::Heat(_)));
        let is_listed = is_map || matches!(plot.y.scale, Scale::Category(_));
        let steps = if is_listed {
            (end.1 - top - 40.0) / ROW
        } else {
            ((end.1 - top) / 38.0).min(if plot.y.range.is_some() { 4.5 } else { 6.5 })
        };
        let mut y = Ruler::upward(plot, steps);
        let levels = y.ticks(&plot.y, steps);
        let widest = levels
            .iter()
            .map(|tick| pen.width_of(&tick.1))
            .fold(28.0, f64::max);
        let gutter = widest.min((end.0 - corner.0) * 0.3);

        let x = Ruler {
            from: corner.0 + gutter + 8.0,
            to: end.0 - 12.0,
            ..Ruler::across(plot)
        };
        let labels = Labels::fit(pen, plot, x);
        let title_room = if plot.x.label.is_empty() { 0.0 } else { ROW };
        (y.from, y.to) = (end.1 - title_room - labels.height - 8.0, top);

        for (value, label) in &levels {
            let level = y.pixel(*value);
            if !is_map {
                pen.rule((x.from, level), (x.to, level), Colour::Line);
            }
            pen.text(
                &pen.fitted(label, gutter),
                (x.from - 8.0, level),
                (HPos::Right, VPos::Center),
                Colour::Muted,
            );
        }
        labels.draw(pen, x, y.from + 8.0);
        pen.text(
            &plot.x.label,
            ((x.from + x.to) / 2.0, end.1),
            (HPos::Center, VPos::Bottom),
            Colour::Muted,
        );
        Self { x, y }
    }
}

/// The upright axis's label and the legend, on one row if they fit. Returns where they end.
fn heading(pen: &Pen, plot: &Plot, corner: Spot, right: f64) -> f64 {
    let entry = |layer: &Layer| {
        let (name, key) = match &layer.shape {
            Shape::Heat(axis) => {
                let (low, high) = axis
                    .range
                    .unwrap_or_else(|| extent(layer.points.iter().map(|point| point.heat)));
                (
                    format!("{}: {} to {}", layer.name, axis.cell(low), axis.cell(high)),
                    50.0,
                )
            }
            Shape::Line => (layer.name.clone(), 16.0),
            _ => (layer.name.clone(), 10.0),
        };
        let name = pen.fitted(&name, right - corner.0 - key - 6.0);
        (key, key + 6.0 + pen.width_of(&name), name)
    };
    let mut named: Vec<&Layer> = plot
        .series()
        .filter(|layer| !layer.name.is_empty())
        .collect();
    if named.len() < 2 {
        named.retain(|layer| matches!(layer.shape, Shape::Heat(_)));
    }
    let start = right + 14.0 - named.iter().map(|layer| entry(layer).1 + 14.0).sum::<f64>();
    let shares_row = named.is_empty() || start > corner.0 + pen.width_of(&plot.y.label) + 20.0;
    let (mut x, mut y) = (
        if shares_row { start } else { corner.0 },
        corner.1 + ROW / 2.0,
    );
    for layer in named {
        let (key, width, name) = entry(layer);
        if !shares_row && x > corner.0 && x + width > right {
            (x, y) = (corner.0, y + ROW);
        }
        match layer.shape {
            Shape::Line => pen.path(&[(x, y), (x + key, y)], layer.paint(), 2.0, layer.is_dashed),
            Shape::Scatter => pen.dot((x + 5.0, y), 4.0, layer.paint(), 1.0),
            Shape::Heat(_) => (0..5).map(f64::from).for_each(|step| {
                let left = x + step * 10.0;
                pen.block(
                    (left, y - 5.0),
                    (left + 10.0, y + 5.0),
                    layer.paint(),
                    shade(step / 4.0),
                );
            }),
            _ => pen.block((x, y - 5.0), (x + key, y + 5.0), layer.paint(), 1.0),
        }
        pen.text(
            &name,
            (x + key + 6.0, y),
            (HPos::Left, VPos::Center),
            Colour::Ink,
        );
        x += width + 14.0;
    }
    y += if shares_row { 0.0 } else { ROW + 4.0 };
    pen.text(
        &plot.y.label,
        (corner.0, y),
        (HPos::Left, VPos::Center),
        Colour::Muted,
    );
    y + ROW / 2.0
}

/// The opacity of a cell whose heat is this far up the scale.
pub fn shade(heat: f64) -> f64 {
    0.06 + 0.94 * heat.clamp(0.0, 1.0)
}

/// The labels under the plot, each as one or two lines.
struct Labels {
    ticks: Vec<(f64, Vec<String>)>,
    is_upright: bool,
    height: f64,
}

impl Labels {
    fn fit(pen: &Pen, plot: &Plot, x: Ruler) -> Self {
        let (length, slot) = (x.to - x.from, x.pixels(1.0));
        let widest = |names: &[String]| {
            names
                .iter()
                .map(|name| pen.width_of(name))
                .fold(0.0, f64::max)
        };
        let level = |steps: f64| {
            let ticks = x
                .ticks(&plot.x, steps)
                .into_iter()
                .map(|(value, label)| (value, vec![label]))
                .collect();
            Self {
                ticks,
                is_upright: false,
                height: TEXT,
            }
        };
        let Scale::Category(names) = &plot.x.scale else {
            return level(
                (length
                    / if plot.x.scale == Scale::Whole && x.high < 100.0 {
                        36.0
                    } else {
                        56.0
                    })
                .min(12.0),
            );
        };
        let width = widest(names);
        // Short labels in a long row are a scale, and some can be skipped. Names cannot.
        if width + 6.0 <= slot || slot < TEXT + 2.0 || (names.len() > 8 && width < 36.0) {
            return level(length / (width + 6.0));
        }
        let places = || (0..).map(f64::from).zip(names);
        let ticks: Vec<_> = places()
            .map(|(place, name)| (place, halves(name)))
            .collect();
        if ticks.iter().all(|(_, lines)| widest(lines) + 4.0 <= slot) {
            return Self {
                ticks,
                is_upright: false,
                height: 2.0 * TEXT + 2.0,
            };
        }
        let height = width.min(96.0);
        Self {
            ticks: places()
                .map(|(place, name)| (place, vec![pen.fitted(name, height)]))
                .collect(),
            is_upright: true,
            height,
        }
    }

    fn draw(&self, pen: &Pen, x: Ruler, top: f64) {
        for (value, lines) in &self.ticks {
            for (row, line) in (0..).map(f64::from).zip(lines) {
                if self.is_upright {
                    pen.upright_text(line, (x.pixel(*value), top), Colour::Muted);
                } else {
                    let middle = x.pixel(*value).min(pen.size.0 - pen.width_of(line) / 2.0);
                    pen.text(
                        line,
                        (middle, top + row * (TEXT + 2.0)),
                        (HPos::Center, VPos::Top),
                        Colour::Muted,
                    );
                }
            }
        }
    }
}

/// Broken at the space nearest its middle.
fn halves(name: &str) -> Vec<String> {
    match name
        .match_indices(' ')
        .map(|found| found.0)
        .min_by_key(|space| space.abs_diff(name.len() / 2))
    {
        Some(space) => vec![name[..space].into(), name[space + 1..].into()],
        None => vec![name.into()],
    }
}
