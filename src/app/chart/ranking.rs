//! Level bars with their names beside them, for a ranking. The categories run down, and the values
//! across.

use super::frame::Frame;
use super::pen::{HPos, Pen, Spot, VPos};
use super::plot::{Colour, Layer, Plot};
use super::reading::Stop;
use super::ruler::Ruler;

pub fn draw(
    pen: &Pen,
    plot: &Plot,
    layer: &Layer,
    corner: Spot,
    end: Spot,
    stop: Option<Stop>,
) -> Frame {
    let name = |place: f64| plot.x.cell(place).to_string();
    let widest = layer
        .points
        .iter()
        .map(|point| pen.width_of(&name(point.x)))
        .fold(0.0, f64::max);
    let gutter = widest.min((end.0 - corner.0) * 0.45);
    let steps = ((end.0 - corner.0 - gutter) / 50.0).min(8.0);
    let across = Ruler {
        from: corner.0 + gutter + 10.0,
        to: end.0 - 14.0,
        ..Ruler::upward(plot, steps)
    };
    let down = Ruler {
        from: corner.1,
        to: end.1 - 40.0,
        ..Ruler::across(plot)
    };
    for (value, label) in across.ticks(&plot.y, steps) {
        let x = across.pixel(value);
        pen.rule(
            (x, down.from),
            (x, down.to),
            if value == 0.0 {
                Colour::Muted
            } else {
                Colour::Line
            },
        );
        pen.text(
            &label,
            (x, down.to + 6.0),
            (HPos::Center, VPos::Top),
            Colour::Muted,
        );
    }
    pen.text(
        &plot.y.label,
        (end.0 - 4.0, end.1 - 2.0),
        (HPos::Right, VPos::Bottom),
        Colour::Muted,
    );
    let half = (down.pixels(1.0) * 0.32).min(10.0);
    for point in &layer.points {
        let (y, (zero, tip)) = (
            down.pixel(point.x),
            (across.pixel(0.0), across.pixel(point.y)),
        );
        if stop == Some(Stop::Column(point.x)) {
            pen.block(
                (corner.0, y - half - 3.0),
                (across.to, y + half + 3.0),
                Colour::Muted,
                0.15,
            );
        }
        pen.text(
            &pen.fitted(&name(point.x), gutter),
            (across.from - 10.0, y),
            (HPos::Right, VPos::Center),
            Colour::Ink,
        );
        pen.block(
            (zero.min(tip), y - half),
            (zero.max(tip), y + half),
            point.colour.unwrap_or(layer.paint()),
            1.0,
        );
        if let Some((low, high)) = point
            .interval
            .map(|(low, high)| (across.pixel(low), across.pixel(high)))
        {
            pen.rule((low, y), (high, y), Colour::Ink);
            [low, high]
                .into_iter()
                .for_each(|x| pen.rule((x, y - 2.0), (x, y + 2.0), Colour::Ink));
        }
    }
    Frame { x: down, y: across }
}
