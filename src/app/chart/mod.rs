//! The one chart component. A page describes a [`Plot`], and this draws it, reads it out and
//! exports it.
//!
//! ```ignore
//! Plot::new("Win rate by goblin count", Axis::whole("Goblins"), Axis::percent("Wins").range(0.0,
//! 1.0))
//!     .with(Layer::line("", rates.map(|(count, rate)| Point::new(count, rate.share()).within(rate.interval()))).dots())
//!     .with(Layer::marker("This fight", 6.0))
//! ```

mod draw;
mod export;
mod frame;
mod pen;
mod plot;
mod ranking;
mod reading;
mod ruler;
mod watch;

use leptos::{html::Canvas, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

pub use plot::{Axis, Colour, Layer, Plot, Point};
pub use ruler::extent;

use crate::parts::DataTable;
use frame::Frame;
use pen::Pen;
use reading::Stop;
use watch::Watch;

/// `None` shows an empty frame of the same size. `tall` suits a scatter plot or a heat map.
#[component]
pub fn Chart(
    #[prop(into)] plot: Signal<Option<Plot>>,
    #[prop(optional)] tall: bool,
) -> impl IntoView {
    let plot = Memo::new(move |_| plot.get());
    let (canvas, stop) = (NodeRef::<Canvas>::new(), RwSignal::new(None::<Stop>));
    let frame = keep_drawn(canvas, plot, stop);
    let rest = move |next: Option<Stop>| {
        if stop.try_get_untracked().is_some_and(|now| now != next) {
            stop.set(next);
        }
    };
    let point = move |event: PointerEvent| {
        let spot = (f64::from(event.offset_x()), f64::from(event.offset_y()));
        rest(
            plot.read_untracked()
                .as_ref()
                .and_then(|plot| Stop::nearest(plot, frame.get_value(), spot)),
        );
    };
    // A finger hides what it points at, so its read-out stays after it lifts.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            rest(None);
        }
    };
    let press = move |event: KeyboardEvent| {
        let stops = plot
            .read_untracked()
            .as_ref()
            .map(reading::stops)
            .unwrap_or_default();
        let (now, last) = (
            stops
                .iter()
                .position(|&it| Some(it) == stop.get_untracked()),
            stops.len().saturating_sub(1),
        );
        let next = match event.key().as_str() {
            "ArrowRight" => now.map_or(0, |now| last.min(now + 1)),
            "ArrowLeft" => now.map_or(last, |now| now.saturating_sub(1)),
            "Home" => 0,
            "End" => last,
            "Escape" => return rest(None),
            _ => return,
        };
        event.prevent_default();
        rest(stops.get(next).copied());
    };
    let read_out = move || {
        let (plot, stop, across) = (plot.read(), stop.get()?, frame.get_value().x);
        let (heading, lines) = stop.read(plot.as_ref()?)?;
        let is_on_left = stop.x(plot.as_ref()?) > (across.low + across.high) / 2.0;
        let line = |(colour, text): (Option<Colour>, String)| {
            let key = colour.map(
                |colour| view! { <i style=format!("background:var({})", colour.property())></i> },
            );
            view! { <span>{key}{text}</span> }
        };
        Some(view! {
            <p class:left=is_on_left>
                <b>{heading}</b>
                {lines.into_iter().map(line).collect_view()}
            </p>
        })
    };

    let title = Memo::new(move |_| {
        plot.read()
            .as_ref()
            .map(|plot| plot.title.clone())
            .unwrap_or_default()
    });
    let is_empty = move || plot.read().is_none();
    let save = move |export: fn(&Plot)| plot.read_untracked().as_ref().map_or((), export);
    let shows_data = RwSignal::new(false);
    let table =
        Signal::derive(move || plot.read().as_ref().map(reading::table).unwrap_or_default());
    view! {
        <figure class="chart" class:tall=tall>
            <figcaption>{title}</figcaption>
            <div class="chart-box">
                <canvas
                    node_ref=canvas
                    tabindex="0"
                    role="img"
                    aria-label=move || {
                        format!("Chart: {}. The arrow keys read its values.", title.get())
                    }
                    on:pointerdown=point
                    on:pointermove=point
                    on:pointerleave=leave
                    on:pointercancel=move |_| rest(None)
                    on:keydown=press
                    on:blur=move |_| rest(None)
                ></canvas>
                <div class="read-out" aria-live="polite">
                    {read_out}
                </div>
            </div>
            <div class="exports">
                <button
                    class="quiet"
                    disabled=is_empty
                    aria-expanded=move || shows_data.get().to_string()
                    on:click=move |_| shows_data.update(|shows| *shows = !*shows)
                >
                    "Data"
                </button>
                <button class="quiet" disabled=is_empty on:click=move |_| save(export::png)>
                    "PNG"
                </button>
                <button class="quiet" disabled=is_empty on:click=move |_| save(export::csv)>
                    "CSV"
                </button>
            </div>
            {move || shows_data.get().then(|| view! { <DataTable table /> })}
        </figure>
    }
}

/// Draws at most once a frame, whatever asks for it. Returns where the data was last put.
fn keep_drawn(
    canvas: NodeRef<Canvas>,
    plot: Memo<Option<Plot>>,
    stop: RwSignal<Option<Stop>>,
) -> StoredValue<Frame> {
    let (frame, is_due) = (StoredValue::new(Frame::default()), StoredValue::new(false));
    let paint = move || {
        // The chart may be gone by the time that the frame comes.
        is_due.try_update_value(|is_due| *is_due = false)?;
        let canvas = canvas.get_untracked()?;
        let size = (
            f64::from(canvas.client_width()),
            f64::from(canvas.client_height()),
        );
        let pen =
            Pen::new(&canvas, size, window().device_pixel_ratio()).filter(|_| size.0 > 60.0)?;
        match &*plot.read_untracked() {
            Some(plot) => frame.set_value(draw::plot(
                &pen,
                plot,
                (0.0, 0.0),
                size,
                stop.get_untracked(),
            )),
            None => draw::empty(&pen),
        }
        Some(())
    };
    let ask = move || {
        if is_due.try_update_value(|is_due| std::mem::replace(is_due, true)) == Some(false) {
            request_animation_frame(move || paint().unwrap_or(()));
        }
    };
    Effect::new(move || {
        plot.with(|_| stop.track());
        ask();
    });
    let watch = StoredValue::new_local(None);
    Effect::new(move || watch.set_value(canvas.get().and_then(|canvas| Watch::new(&canvas, ask))));
    frame
}
