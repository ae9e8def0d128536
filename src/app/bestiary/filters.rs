//! What the DM is looking for.

use augury::content::search::{Order, Search, Want};
use augury::model::{Challenge, Term};
use leptos::prelude::*;

use crate::parts::{Bound, Choice, bind};
use crate::route;
use crate::store::Library;

#[derive(Clone, Default, PartialEq)]
pub struct Filters {
    /// What each drop-down asks for, by its label.
    wants: Vec<(&'static str, Want)>,
    ratings: (Option<Challenge>, Option<Challenge>),
    source: Option<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Browsing {
    pub text: RwSignal<String>,
    pub order: RwSignal<Order>,
    filters: RwSignal<Filters>,
}

impl Browsing {
    pub fn start(self, text: &str) {
        self.clear();
        self.text.set(text.into());
        route::go("bestiary");
    }

    pub fn clear(self) {
        self.text.set(String::new());
        self.filters.set(Filters::default());
    }

    /// How many filters are set.
    pub fn narrowed(self) -> usize {
        let search = self.search_of("");
        search.filters.len() + usize::from(search.source.is_some())
    }

    pub fn search(self) -> Search {
        self.search_of(&self.text.read())
    }

    fn search_of(self, text: &str) -> Search {
        let (mut search, filters) = (Search::typed(text), self.filters.get());
        search.filters.extend(filters.wants.iter().map(|it| it.1));
        let (low, high) = filters.ratings;
        let rated = Want::Rated(
            low.unwrap_or_default(),
            high.unwrap_or(Challenge::nearest(30.0)),
        );
        search.filters.extend(low.or(high).map(|_| rated));
        (search.source, search.order) = (filters.source, self.order.get());
        search
    }

    /// A book that has been switched off or removed is no longer a filter.
    pub fn keep_to(self, sources: &[(String, String)]) {
        let is_gone = |id: &String| sources.iter().all(|it| it.0 != *id);
        if self
            .filters
            .read_untracked()
            .source
            .as_ref()
            .is_some_and(is_gone)
        {
            self.filters.write().source = None;
        }
    }
}

fn orders() -> Vec<(Order, String)> {
    let orders = [
        (Order::Best, "Best fit"),
        (Order::Name, "Name"),
        (Order::Weakest, "CR, lowest first"),
        (Order::Strongest, "CR, highest first"),
        (Order::Environment, "Environment"),
        (Order::Kind, "Type"),
        (Order::Size, "Size"),
        (Order::Role, "Role"),
        (Order::Gait, "Movement"),
        (Order::Damage, "Damage"),
        (Order::Save, "Save"),
        (Order::Source, "Source"),
        (Order::Wholeness, "Least ignored"),
    ];
    orders.map(|(it, label)| (it, label.into())).into()
}

fn or_any<T>(options: impl IntoIterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    let each = options.into_iter().map(|(it, label)| (Some(it), label));
    std::iter::once((None, "Any".into())).chain(each).collect()
}

fn each<T: Term>(want: fn(T) -> Want) -> Vec<(Want, String)> {
    T::ALL.iter().map(|&it| (want(it), it.title())).collect()
}

pub fn fields(Browsing { filters, order, .. }: Browsing, library: Library) -> AnyView {
    let choice = move |label: &'static str, options: Vec<(Want, String)>| {
        let get = move || {
            filters
                .read()
                .wants
                .iter()
                .find(|it| it.0 == label)
                .map(|it| it.1)
        };
        let set = move |want: Option<Want>| {
            let wants = &mut filters.write().wants;
            wants.retain(|it| it.0 != label);
            wants.extend(want.map(|it| (label, it)));
        };
        view! { <Choice label bind=Bound::new(get, set) options=or_any(options) /> }
    };
    let ratings = || or_any(Challenge::all().map(|cr| (cr, cr.to_string())));
    let sources = Memo::new(move |_| library.read(|all| all.sources()));
    let wholeness = [
        (Want::Whole(0), "Nothing"),
        (Want::Whole(1), "One thing at most"),
        (Want::Incomplete, "Something"),
    ];
    view! {
        <div class="fields two">
            {choice("Environment", each(Want::Environment))}
            {choice("Type", each(Want::Kind))}
            <Choice label="Lowest CR" bind=bind!(filters.ratings.0) options=ratings() />
            <Choice label="Highest CR" bind=bind!(filters.ratings.1) options=ratings() />
            {choice("Role", each(Want::Role))}
            {choice("Size", each(Want::Size))}
            {choice("Movement", each(Want::Gait))}
            {choice("Damage it deals", each(Want::Deals))}
            {choice("Save it targets", each(Want::Save))}
            {choice("Ignored", wholeness.map(|(it, label)| (it, label.into())).into())}
            {move || view! { <Choice label="Source" bind=bind!(filters.source) options=or_any(sources.get()) /> }}
            <Choice label="Sort by" bind=order options=orders() />
        </div>
    }
    .into_any()
}
