//! A plot as a file.

use base64::{Engine, engine::general_purpose::STANDARD};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::{Colour, Plot, draw, pen::Pen, reading};
use crate::{browser, notices};

fn file_name(plot: &Plot, ending: &str) -> String {
    let title = plot.title.to_lowercase();
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(10)
        .collect();
    format!(
        "{}.{ending}",
        if words.is_empty() {
            "chart".into()
        } else {
            words.join("-")
        }
    )
}

pub fn csv(plot: &Plot) {
    browser::download(
        &file_name(plot, "csv"),
        "text/csv",
        reading::table(plot).to_csv().as_bytes(),
    );
}

pub fn png(plot: &Plot) {
    match picture(plot) {
        Some(bytes) => browser::download(&file_name(plot, "png"), "image/png", &bytes),
        None => notices::warn("The browser would not make the picture."),
    }
}

/// The same size from any screen, with its title and a background.
fn picture(plot: &Plot) -> Option<Vec<u8>> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let pen = Pen::new(&canvas, (800.0, 450.0), 2.0)?;
    pen.block((0.0, 0.0), pen.size, Colour::Surface, 1.0);
    pen.heading(&pen.fitted(&plot.title, 570.0), (20.0, 18.0));
    draw::plot(&pen, plot, (20.0, 46.0), (788.0, 434.0), None);
    STANDARD
        .decode(canvas.to_data_url().ok()?.split_once(',')?.1)
        .ok()
}
