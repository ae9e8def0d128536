//! A plot's values as text: for the read-out, for screen readers and for spreadsheets.

use augury::formats::{Cell, Table};

use super::frame::Frame;
use super::pen::Spot;
use super::plot::{Axis, Colour, Layer, Plot, Point, Scale, Shape};
use super::ruler::distinct;

/// A place where the read-out can rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// Every layer's value at this x.
    Column(f64),
    /// One point of one layer.
    Dot(usize, usize),
}

/// A heading, and lines with the colour of what they describe.
pub type Reading = (String, Vec<(Option<Colour>, String)>);

fn is_loose(layer: &Layer) -> bool {
    matches!(layer.shape, Shape::Scatter | Shape::Heat(_))
}

fn columns(plot: &Plot) -> Vec<f64> {
    distinct(
        plot.series()
            .flat_map(|layer| &layer.points)
            .map(|point| point.x),
    )
}

/// From left to right, or layer by layer where points are read one at a time.
pub fn stops(plot: &Plot) -> Vec<Stop> {
    if !plot.layers.iter().any(is_loose) {
        return columns(plot).into_iter().map(Stop::Column).collect();
    }
    let loose = plot
        .layers
        .iter()
        .enumerate()
        .filter(|(_, layer)| is_loose(layer) || layer.shape == Shape::Pin);
    loose
        .flat_map(|(place, layer)| {
            (0..layer.points.len()).map(move |point| Stop::Dot(place, point))
        })
        .collect()
}

impl Stop {
    pub fn nearest(plot: &Plot, frame: Frame, (x, y): Spot) -> Option<Self> {
        let x = if plot
            .layers
            .iter()
            .any(|layer| layer.shape == Shape::Ranking)
        {
            y
        } else {
            x
        };
        let distance = |stop: &Stop| {
            let rise = stop
                .dot(plot)
                .map_or(0.0, |(_, point)| frame.y.pixel(point.y) - y);
            (frame.x.pixel(stop.x(plot)) - x).hypot(rise)
        };
        let in_view = stops(plot)
            .into_iter()
            .filter(|stop| frame.x.holds(stop.x(plot)));
        in_view.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn dot(self, plot: &Plot) -> Option<(&Layer, &Point)> {
        let Stop::Dot(layer, point) = self else {
            return None;
        };
        plot.layers
            .get(layer)
            .and_then(|layer| Some((layer, layer.points.get(point)?)))
    }

    pub fn x(self, plot: &Plot) -> f64 {
        if let Stop::Column(x) = self {
            x
        } else {
            self.dot(plot).map_or(0.0, |(_, point)| point.x)
        }
    }

    pub fn read(self, plot: &Plot) -> Option<Reading> {
        let across = match plot.x.cell(self.x(plot)) {
            Cell::Text(name) if plot.x.label.is_empty() => name,
            value => format!("{}: {value}", plot.x.label),
        };
        if let Some((layer, point)) = self.dot(plot) {
            let mut lines = vec![(None, across), (None, value(&plot.y.label, &plot.y, point))];
            if let Shape::Heat(axis) = &layer.shape {
                return Some((format!("{}: {}", axis.label, axis.cell(point.heat)), lines));
            }
            let name = [&point.label, &layer.name]
                .into_iter()
                .find(|name| !name.is_empty())
                .cloned();
            return Some((name.unwrap_or_else(|| lines.remove(0).1), lines));
        }
        let line = |layer: &Layer| {
            let point = layer
                .points
                .iter()
                .find(|point| Stop::Column(point.x) == self)?;
            Some((
                point.colour.or(layer.colour),
                value(name_of(plot, layer), &plot.y, point),
            ))
        };
        let lines: Vec<_> = plot.series().filter_map(line).collect();
        (!lines.is_empty()).then_some((across, lines))
    }
}

fn name_of<'a>(plot: &'a Plot, layer: &'a Layer) -> &'a str {
    if layer.name.is_empty() {
        &plot.y.label
    } else {
        &layer.name
    }
}

fn value(name: &str, axis: &Axis, point: &Point) -> String {
    let interval = point.interval.map(|(low, high)| match axis.scale {
        Scale::Percent => format!(" ({:.1}–{:.1}%)", low * 100.0, high * 100.0),
        _ => format!(" ({} to {})", axis.cell(low), axis.cell(high)),
    });
    format!(
        "{name}: {}{}",
        axis.cell(point.y),
        interval.unwrap_or_default()
    )
}

fn has_intervals(layer: &Layer) -> bool {
    layer.points.iter().any(|point| point.interval.is_some())
}

fn ends(axis: &Axis, point: Option<&Point>) -> [Cell; 2] {
    let interval = point.and_then(|point| point.interval);
    interval.map_or([Cell::text(""), Cell::text("")], |(low, high)| {
        [axis.cell(low), axis.cell(high)]
    })
}

/// A row for each x and a column for each layer; or, where points are read one at a time, a row for
/// each.
pub fn table(plot: &Plot) -> Table {
    if plot.layers.iter().any(is_loose) {
        return point_by_point(plot);
    }
    let places = columns(plot);
    let mut table = Table::new(
        [&plot.x.label],
        places.iter().map(|&x| vec![plot.x.cell(x)]),
    );
    for layer in plot.series() {
        let (name, has_intervals) = (name_of(plot, layer), has_intervals(layer));
        table.columns.push(name.into());
        if has_intervals {
            table
                .columns
                .extend([format!("{name}, low"), format!("{name}, high")]);
        }
        for (row, &x) in table.rows.iter_mut().zip(&places) {
            let point = layer.points.iter().find(|point| point.x == x);
            row.push(point.map_or(Cell::text(""), |point| plot.y.cell(point.y)));
            if has_intervals {
                row.extend(ends(&plot.y, point));
            }
        }
    }
    table
}

fn point_by_point(plot: &Plot) -> Table {
    let heat = plot.layers.iter().find_map(|layer| {
        if let Shape::Heat(axis) = &layer.shape {
            Some(axis)
        } else {
            None
        }
    });
    let has_intervals = plot.layers.iter().any(has_intervals);
    let mut table = Table::new(["Name", &plot.x.label, &plot.y.label], []);
    table.columns.extend(heat.map(|axis| axis.label.clone()));
    if has_intervals {
        table.columns.extend(["Low".into(), "High".into()]);
    }
    for layer in plot
        .layers
        .iter()
        .filter(|layer| !matches!(layer.shape, Shape::Guide | Shape::Marker))
    {
        for point in &layer.points {
            let name = if point.label.is_empty() {
                &layer.name
            } else {
                &point.label
            };
            let mut row = vec![Cell::text(name), plot.x.cell(point.x), plot.y.cell(point.y)];
            let is_cell = matches!(layer.shape, Shape::Heat(_));
            row.extend(heat.map(|axis| {
                if is_cell {
                    axis.cell(point.heat)
                } else {
                    Cell::text("")
                }
            }));
            if has_intervals {
                row.extend(ends(&plot.y, Some(point)));
            }
            table.rows.push(row);
        }
    }
    table
}
