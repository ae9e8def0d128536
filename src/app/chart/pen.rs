//! Plotters' shapes on a canvas, measured in CSS pixels and coloured by the theme.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use plotters::{coord::Shift, prelude::*, style::text_anchor::Pos};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::plot::Colour;

pub use plotters::style::text_anchor::{HPos, VPos};

pub type Spot = (f64, f64);

pub const TEXT: f64 = 12.0;

/// A canvas refuses a shape only once its context is lost, and the next frame draws anew, so errors
/// are dropped.
pub struct Pen {
    area: DrawingArea<CanvasBackend, Shift>,
    context: CanvasRenderingContext2d,
    theme: CssStyleDeclaration,
    known: RefCell<Vec<(Colour, RGBColor)>>,
    font: String,
    ratio: f64,
    pub size: Spot,
}

impl Pen {
    /// Clears the canvas, and gives it `ratio` of its own pixels to each CSS pixel.
    pub fn new(canvas: &HtmlCanvasElement, size: Spot, ratio: f64) -> Option<Self> {
        canvas.set_width((size.0 * ratio).round() as u32);
        canvas.set_height((size.1 * ratio).round() as u32);
        let theme = window()
            .get_computed_style(&document().body()?.into())
            .ok()??;
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_line_join("round");
        let font = theme.get_property_value("font-family").ok()?;
        let area = CanvasBackend::with_canvas_object(canvas.clone())?.into_drawing_area();
        Some(Self {
            area,
            context,
            theme,
            known: RefCell::default(),
            font,
            ratio,
            size,
        })
    }

    fn rgb(&self, colour: Colour) -> RGBColor {
        if let Some(known) = self.known.borrow().iter().find(|known| known.0 == colour) {
            return known.1;
        }
        let hex = self
            .theme
            .get_property_value(&colour.property())
            .unwrap_or_default();
        let [_, red, green, blue] = u32::from_str_radix(hex.trim().trim_start_matches('#'), 16)
            .unwrap_or(0x80_80_80)
            .to_be_bytes();
        self.known
            .borrow_mut()
            .push((colour, RGBColor(red, green, blue)));
        RGBColor(red, green, blue)
    }

    fn at(&self, (x, y): Spot) -> (i32, i32) {
        (
            (x * self.ratio).round() as i32,
            (y * self.ratio).round() as i32,
        )
    }

    fn stroke(&self, colour: Colour, width: f64) -> ShapeStyle {
        self.rgb(colour)
            .stroke_width((width * self.ratio).round().max(1.0) as u32)
    }

    pub fn block(&self, from: Spot, to: Spot, colour: Colour, opacity: f64) {
        self.area
            .draw(&Rectangle::new(
                [self.at(from), self.at(to)],
                self.rgb(colour).mix(opacity).filled(),
            ))
            .ok();
    }

    /// A level or upright hairline, on whole pixels so that it is not blurred.
    pub fn rule(&self, from: Spot, to: Spot, colour: Colour) {
        let (from, to, width) = (
            self.at(from),
            self.at(to),
            self.ratio.floor().max(1.0) as i32,
        );
        let corners = [
            (from.0.min(to.0), from.1.min(to.1)),
            (from.0.max(to.0) + width, from.1.max(to.1) + width),
        ];
        self.area
            .draw(&Rectangle::new(corners, self.rgb(colour).filled()))
            .ok();
    }

    pub fn path(&self, spots: &[Spot], colour: Colour, width: f64, is_dashed: bool) {
        let dashes = [5.0, 4.0]
            .iter()
            .filter(|_| is_dashed)
            .map(|dash| js_sys::Number::from(dash * self.ratio));
        self.context
            .set_line_dash(&dashes.collect::<js_sys::Array>())
            .ok();
        let spots: Vec<_> = spots.iter().map(|&spot| self.at(spot)).collect();
        self.area
            .draw(&PathElement::new(spots, self.stroke(colour, width)))
            .ok();
    }

    pub fn patch(&self, spots: &[Spot], colour: Colour, opacity: f64) {
        let spots: Vec<_> = spots.iter().map(|&spot| self.at(spot)).collect();
        self.area
            .draw(&Polygon::new(spots, self.rgb(colour).mix(opacity).filled()))
            .ok();
    }

    pub fn dot(&self, centre: Spot, radius: f64, colour: Colour, opacity: f64) {
        let radius = (radius * self.ratio).round() as i32;
        self.area
            .draw(&Circle::new(
                self.at(centre),
                radius,
                self.rgb(colour).mix(opacity).filled(),
            ))
            .ok();
    }

    pub fn ring(&self, centre: Spot, radius: f64, colour: Colour) {
        self.context.set_line_dash(&js_sys::Array::new()).ok();
        self.area
            .draw(&Circle::new(
                self.at(centre),
                (radius * self.ratio).round() as i32,
                self.stroke(colour, 2.0),
            ))
            .ok();
    }

    fn style(&self, size: f64, colour: Colour) -> TextStyle<'_> {
        FontDesc::new(
            FontFamily::Name(&self.font),
            size * self.ratio,
            FontStyle::Normal,
        )
        .color(&self.rgb(colour))
    }

    pub fn text(&self, text: &str, spot: Spot, anchor: (HPos, VPos), colour: Colour) {
        self.area
            .draw_text(
                text,
                &self.style(TEXT, colour).pos(Pos::new(anchor.0, anchor.1)),
                self.at(spot),
            )
            .ok();
    }

    /// Reads upwards, and ends at `spot`.
    pub fn upright_text(&self, text: &str, spot: Spot, colour: Colour) {
        let style = self
            .style(TEXT, colour)
            .pos(Pos::new(HPos::Right, VPos::Center));
        self.area
            .draw_text(
                text,
                &style.transform(FontTransform::Rotate270),
                self.at(spot),
            )
            .ok();
    }

    pub fn heading(&self, text: &str, spot: Spot) {
        self.area
            .draw_text(text, &self.style(16.0, Colour::Ink), self.at(spot))
            .ok();
    }

    pub fn width_of(&self, text: &str) -> f64 {
        self.context.set_font(&format!("{TEXT}px {}", self.font));
        self.context
            .measure_text(text)
            .map_or(0.0, |measure| measure.width())
    }

    /// Cut short with an ellipsis if it is wider than `room`.
    pub fn fitted(&self, text: &str, room: f64) -> String {
        let width = self.width_of(text);
        if width <= room {
            return text.into();
        }
        let kept = (text.chars().count() as f64 * room / width - 1.5) as usize;
        text.chars().take(kept).chain(['…']).collect()
    }
}
