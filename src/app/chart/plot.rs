//! What a chart shows, as plain data.

use augury::formats::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub label: String,
    pub scale: Scale,
    /// Without one, the axis fits the data.
    pub range: Option<(f64, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    Number,
    Whole,
    /// Values run from 0 to 1.
    Percent,
    /// A value is a place in this list, from 0.
    Category(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Empty for a layer that needs no place in the legend.
    pub name: String,
    pub shape: Shape,
    /// Without one, layers take the series colours in turn.
    pub colour: Option<Colour>,
    pub points: Vec<Point>,
    pub has_dots: bool,
    pub is_dashed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Bars,
    /// Level bars, one under another. It is a plot's only layer.
    Ranking,
    Line,
    Scatter,
    /// A dashed line that is not data, such as a fit. It is cut off at the frame.
    Guide,
    /// An upright line with the layer's name on it.
    Marker,
    /// A ring with the layer's name beside it.
    Pin,
    /// Cells shaded by `Point::heat`, which the axis describes.
    Heat(Axis),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    /// Whiskers on a bar or a dot, a band round a line.
    pub interval: Option<(f64, f64)>,
    pub colour: Option<Colour>,
    /// What a scattered dot stands for.
    pub label: String,
    pub heat: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Ink,
    Muted,
    Line,
    Surface,
    Accent,
    /// Counted from 0, and round again after six.
    Series(usize),
    CleanWin,
    Drop,
    Death,
    GoalMissed,
    Stalemate,
    Retreat,
    Wipe,
}

impl Plot {
    pub fn new(title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self {
            title: title.into(),
            x,
            y,
            layers: Vec::new(),
        }
    }

    /// Adds a layer over the earlier ones. Points that are not finite are left out.
    pub fn with(mut self, mut layer: Layer) -> Self {
        layer
            .points
            .retain(|point| point.x.is_finite() && point.y.is_finite() && point.heat.is_finite());
        layer.colour = layer.colour.or(Some(Colour::Series(self.series().count())));
        self.layers.push(layer);
        self
    }

    pub fn with_all(self, layers: impl IntoIterator<Item = Layer>) -> Self {
        layers.into_iter().fold(self, Self::with)
    }

    /// The layers that hold data, as opposed to remarks on it.
    pub(super) fn series(&self) -> impl Iterator<Item = &Layer> {
        self.layers
            .iter()
            .filter(|layer| !matches!(layer.shape, Shape::Guide | Shape::Marker | Shape::Pin))
    }
}

impl Axis {
    fn new(label: impl Into<String>, scale: Scale) -> Self {
        Self {
            label: label.into(),
            scale,
            range: None,
        }
    }

    pub fn number(label: impl Into<String>) -> Self {
        Self::new(label, Scale::Number)
    }

    pub fn whole(label: impl Into<String>) -> Self {
        Self::new(label, Scale::Whole)
    }

    pub fn percent(label: impl Into<String>) -> Self {
        Self::new(label, Scale::Percent)
    }

    pub fn category(
        label: impl Into<String>,
        names: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self::new(
            label,
            Scale::Category(names.into_iter().map(|name| name.to_string()).collect()),
        )
    }

    pub fn range(self, low: f64, high: f64) -> Self {
        Self {
            range: Some((low, high)),
            ..self
        }
    }

    pub(super) fn cell(&self, value: f64) -> Cell {
        match &self.scale {
            Scale::Percent => Cell::Share(value),
            Scale::Category(names) => {
                Cell::text(names.get(value.round() as usize).map_or("", String::as_str))
            }
            _ if value.fract() == 0.0 => Cell::Number(value, 0),
            _ => Cell::Number(value, if value.abs() < 100.0 { 2 } else { 1 }),
        }
    }
}

impl Layer {
    fn new(
        name: impl Into<String>,
        shape: Shape,
        points: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Self {
        let points = points.into_iter().map(Into::into).collect();
        Self {
            name: name.into(),
            shape,
            colour: None,
            points,
            has_dots: false,
            is_dashed: false,
        }
    }

    /// Several layers of bars stand side by side.
    pub fn bars(
        name: impl Into<String>,
        points: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Self {
        Self::new(name, Shape::Bars, points)
    }

    pub fn ranking(points: impl IntoIterator<Item = Point>) -> Self {
        Self::new("", Shape::Ranking, points)
    }

    pub fn line(
        name: impl Into<String>,
        points: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Self {
        Self::new(name, Shape::Line, points)
    }

    pub fn scatter(
        name: impl Into<String>,
        points: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Self {
        Self::new(name, Shape::Scatter, points)
    }

    pub fn guide(points: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        Self::new("", Shape::Guide, points)
    }

    pub fn marker(label: impl Into<String>, x: f64) -> Self {
        Self::new(label, Shape::Marker, [(x, 0.0)]).colour(Colour::Ink)
    }

    pub fn pin(label: impl Into<String>, x: f64, y: f64) -> Self {
        Self::new(label, Shape::Pin, [(x, y)]).colour(Colour::Ink)
    }

    /// Each cell is (x, y, heat). The hotter, the stronger its colour.
    pub fn heat(heat: Axis, cells: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        let points = cells.into_iter().map(|(x, y, heat)| Point {
            heat,
            ..Point::new(x, y)
        });
        Self::new(heat.label.clone(), Shape::Heat(heat), points)
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self {
            colour: Some(colour),
            ..self
        }
    }

    pub fn dots(self) -> Self {
        Self {
            has_dots: true,
            ..self
        }
    }

    pub fn dashed(self) -> Self {
        Self {
            is_dashed: true,
            ..self
        }
    }

    pub(super) fn paint(&self) -> Colour {
        self.colour.unwrap_or(Colour::Accent)
    }
}

impl Point {
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
            ..Self::default()
        }
    }

    pub fn within(self, interval: (f64, f64)) -> Self {
        Self {
            interval: Some(interval),
            ..self
        }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self {
            colour: Some(colour),
            ..self
        }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            ..self
        }
    }
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self::new(x, y)
    }
}

impl Colour {
    /// The CSS custom property that holds it.
    pub fn property(self) -> String {
        let name = match self {
            Colour::Series(place) => return format!("--series-{}", place % 6 + 1),
            Colour::Ink => "ink",
            Colour::Muted => "muted",
            Colour::Line => "line",
            Colour::Surface => "surface",
            Colour::Accent => "accent",
            Colour::CleanWin => "outcome-1",
            Colour::Drop => "outcome-2",
            Colour::Death => "outcome-3",
            Colour::GoalMissed => "outcome-4",
            Colour::Stalemate => "outcome-5",
            Colour::Retreat => "outcome-6",
            Colour::Wipe => "outcome-7",
        };
        format!("--{name}")
    }
}
