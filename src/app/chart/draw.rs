//! The data, drawn inside its frame.

use super::frame::{Frame, shade};
use super::pen::{HPos, Pen, Spot, VPos};
use super::plot::{Colour, Layer, Plot, Point, Shape};
use super::reading::Stop;
use super::ruler::{extent, spacing};

const WIDEST_BAR: f64 = 64.0;

pub fn plot(pen: &Pen, plot: &Plot, corner: Spot, end: Spot, stop: Option<Stop>) -> Frame {
    if let Some(layer) = plot
        .layers
        .iter()
        .find(|layer| layer.shape == Shape::Ranking)
    {
        return super::ranking::draw(pen, plot, layer, corner, end, stop);
    }
    let frame = Frame::draw(pen, plot, corner, end);
    if let Some(Stop::Column(x)) = stop {
        let (x, half) = (frame.x.pixel(x), (bar_room(plot, frame) / 2.0).max(1.0));
        pen.block(
            (x - half, frame.y.to),
            (x + half, frame.y.from),
            Colour::Muted,
            0.15,
        );
    }
    let (mut bars_drawn, mut markers_drawn) = (0.0, 0.0);
    for layer in &plot.layers {
        match &layer.shape {
            Shape::Bars => {
                bars(pen, frame, plot, layer, bars_drawn);
                bars_drawn += 1.0;
            }
            Shape::Line => line(pen, frame, layer),
            Shape::Guide => guide(pen, frame, layer),
            Shape::Scatter => scatter(
                pen,
                frame,
                layer,
                plot.series().map(|layer| layer.points.len()).sum(),
            ),
            Shape::Heat(axis) => heat(pen, frame, layer, axis.range),
            Shape::Marker => {
                marker(pen, frame, plot, layer, markers_drawn);
                markers_drawn += 1.0;
            }
            Shape::Ranking => {}
            Shape::Pin => pin(pen, frame, layer),
        }
    }
    if let Some((_, point)) = stop.and_then(|stop| stop.dot(plot)) {
        pen.ring(frame.spot(point.x, point.y), 6.0, Colour::Ink);
    }
    frame
}

/// What stands in for a plot that has not come yet.
pub fn empty(pen: &Pen) {
    for line in 0..5 {
        let level = 28.0 + (pen.size.1 - 66.0) * f64::from(line) / 4.0;
        pen.rule((36.0, level), (pen.size.0 - 12.0, level), Colour::Line);
    }
}

fn bar_layers(plot: &Plot) -> impl Iterator<Item = &Layer> {
    plot.layers
        .iter()
        .filter(|layer| layer.shape == Shape::Bars)
}

/// The pixels from one group of bars to the next; 0 without bars.
fn bar_room(plot: &Plot, frame: Frame) -> f64 {
    let places = bar_layers(plot)
        .flat_map(|layer| &layer.points)
        .map(|point| point.x);
    bar_layers(plot)
        .next()
        .map_or(0.0, |_| frame.x.pixels(spacing(places)))
}

fn shown(frame: Frame, layer: &Layer) -> impl Iterator<Item = &Point> {
    layer
        .points
        .iter()
        .filter(move |point| frame.x.holds(point.x))
}

fn bars(pen: &Pen, frame: Frame, plot: &Plot, layer: &Layer, place: f64) {
    let abreast = bar_layers(plot).count() as f64;
    let width = (bar_room(plot, frame) * 0.8 / abreast).clamp(1.0, WIDEST_BAR);
    let (base, gap) = (
        frame.y.pixel(0.0),
        if abreast > 1.0 && width > 6.0 {
            1.0
        } else {
            0.0
        },
    );
    for point in shown(frame, layer) {
        let (middle, mut tip) = frame.spot(point.x, point.y);
        // A rare event still shows.
        if point.y > 0.0 {
            tip = tip.min(base - 1.0);
        }
        let left = middle + (place - abreast / 2.0) * width;
        pen.block(
            (left, tip),
            (left + width - gap, base),
            point.colour.unwrap_or(layer.paint()),
            1.0,
        );
        if width >= 4.0 {
            whisker(pen, frame, point, left + width / 2.0 - 0.5, Colour::Ink);
        }
    }
}

fn whisker(pen: &Pen, frame: Frame, point: &Point, x: f64, colour: Colour) {
    let Some((low, high)) = point
        .interval
        .map(|(low, high)| (frame.y.pixel(low), frame.y.pixel(high)))
    else {
        return;
    };
    if low - high >= 3.0 {
        // Backed, to show against a bar of any colour.
        pen.block((x - 1.0, high), (x + 2.0, low), Colour::Surface, 0.6);
        pen.rule((x, low), (x, high), colour);
        pen.rule((x - 2.0, low), (x + 2.0, low), colour);
        pen.rule((x - 2.0, high), (x + 2.0, high), colour);
    }
}

fn line(pen: &Pen, frame: Frame, layer: &Layer) {
    let banded: Vec<_> = shown(frame, layer)
        .filter_map(|point| Some((point.x, point.interval?)))
        .collect();
    let upper = banded.iter().map(|(x, band)| frame.spot(*x, band.1));
    let outline: Vec<_> = upper
        .chain(banded.iter().rev().map(|(x, band)| frame.spot(*x, band.0)))
        .collect();
    pen.patch(&outline, layer.paint(), 0.18);
    let spots: Vec<_> = shown(frame, layer)
        .map(|point| frame.spot(point.x, point.y))
        .collect();
    pen.path(
        &spots,
        layer.paint(),
        if layer.is_dashed { 1.5 } else { 2.0 },
        layer.is_dashed,
    );
    // Crowded dots would only thicken the line.
    if spots.len() == 1
        || layer.has_dots && (spots.len() as f64) < (frame.x.to - frame.x.from) / 9.0
    {
        for (point, spot) in shown(frame, layer).zip(spots) {
            pen.dot(spot, 3.0, point.colour.unwrap_or(layer.paint()), 1.0);
        }
    }
}

fn guide(pen: &Pen, frame: Frame, layer: &Layer) {
    for [from, to] in layer.points.windows(2).map(|pair| [&pair[0], &pair[1]]) {
        // Liang and Barsky's clipping: the shares of the way along at which the line enters and
        // leaves the frame.
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (ruler, from, to) in [(frame.x, from.x, to.x), (frame.y, from.y, to.y)] {
            let [low, high] = [ruler.low, ruler.high].map(|edge| (edge - from) / (to - from));
            if from != to || !ruler.holds(from) {
                (enters, leaves) = (enters.max(low.min(high)), leaves.min(low.max(high)));
            }
        }
        if enters < leaves {
            let at = |share: f64| {
                frame.spot(
                    from.x + share * (to.x - from.x),
                    from.y + share * (to.y - from.y),
                )
            };
            pen.path(&[at(enters), at(leaves)], layer.paint(), 1.5, true);
        }
    }
}

fn scatter(pen: &Pen, frame: Frame, layer: &Layer, crowd: usize) {
    let (radius, opacity) = match crowd {
        0..=40 => (4.0, 0.9),
        41..=400 => (3.0, 0.65),
        _ => (2.0, 0.6),
    };
    for point in shown(frame, layer).filter(|point| frame.y.holds(point.y)) {
        let (spot, colour) = (
            frame.spot(point.x, point.y),
            point.colour.unwrap_or(layer.paint()),
        );
        whisker(pen, frame, point, spot.0 - 0.5, colour);
        pen.dot(spot, radius, colour, opacity);
    }
}

fn heat(pen: &Pen, frame: Frame, layer: &Layer, range: Option<(f64, f64)>) {
    let (low, high) = range.unwrap_or_else(|| extent(layer.points.iter().map(|point| point.heat)));
    let across = spacing(layer.points.iter().map(|point| point.x)) / 2.0;
    let up = spacing(layer.points.iter().map(|point| point.y)) / 2.0;
    for cell in &layer.points {
        let (from, to) = (
            frame.spot(cell.x - across, cell.y + up),
            frame.spot(cell.x + across, cell.y - up),
        );
        pen.block(
            from,
            to,
            layer.paint(),
            shade((cell.heat - low) / (high - low).max(1e-12)),
        );
    }
}

fn marker(pen: &Pen, frame: Frame, plot: &Plot, layer: &Layer, place: f64) {
    for point in shown(frame, layer) {
        let x = frame.x.pixel(point.x);
        pen.path(
            &[(x, frame.y.to - 6.0), (x, frame.y.from)],
            layer.paint(),
            1.0,
            true,
        );
        // The label takes the highest level that no line runs through.
        let lines = || {
            plot.series()
                .filter(|it| it.shape == Shape::Line)
                .flat_map(|it| &it.points)
                .map(|it| frame.spot(it.x, it.y))
        };
        let is_clear = |y: &f64| {
            lines().all(|spot| (spot.0 - x - 30.0).abs() > 75.0 || (spot.1 - y).abs() > 14.0)
        };
        let top = frame.y.to + (place + 1.0) * 16.0;
        let level = (0..20)
            .map(|step| top + f64::from(step) * 8.0)
            .take_while(|&y| y < frame.y.from - 8.0)
            .find(is_clear);
        tag(
            pen,
            frame,
            layer,
            (x, level.filter(|_| place == 0.0).unwrap_or(top)),
            4.0,
            true,
        );
    }
}

fn pin(pen: &Pen, frame: Frame, layer: &Layer) {
    for point in shown(frame, layer) {
        let spot = frame.spot(point.x, point.y);
        pen.ring(spot, 6.0, layer.paint());
        tag(
            pen,
            frame,
            layer,
            (spot.0, (spot.1 - 14.0).max(frame.y.to)),
            4.0,
            false,
        );
    }
}

/// The layer's name, on the other side if one has no room, and backed so that it can be read over
/// the data.
fn tag(pen: &Pen, frame: Frame, layer: &Layer, (x, y): Spot, gap: f64, prefers_right: bool) {
    let name = pen.fitted(&layer.name, (frame.x.to - frame.x.from) / 2.0);
    let width = pen.width_of(&name);
    let (fits_left, fits_right) = (
        x - gap - width >= frame.x.from,
        x + gap + width + 4.0 <= frame.x.to,
    );
    let left = if !fits_left || prefers_right && fits_right {
        x + gap + 2.0
    } else {
        x - gap - width - 2.0
    };
    pen.block(
        (left - 2.0, y - 8.0),
        (left + width + 2.0, y + 8.0),
        Colour::Surface,
        0.85,
    );
    pen.text(&name, (left, y), (HPos::Left, VPos::Center), layer.paint());
}
