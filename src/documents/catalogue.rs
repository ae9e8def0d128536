//! Every monster that the DM can use: their own, the SRD's, and those of the books that are on.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Book, Document, Record, Records, title};
use crate::content::search::Search;
use crate::content::{bestiary, listing};
use crate::model::{Creature, Edition, Group, Listing, Who};
use crate::{Problem, refuse};

const OWN: (&str, &str) = (Place::OWN, "Yours");
const SRD: (&str, &str) = ("srd", "SRD");

/// The listings of the DM's own creatures, each with what it was made from.
pub(super) type Listed = Arc<Mutex<BTreeMap<String, (Arc<Record>, Edition, Arc<Listing>)>>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A creature's id.
    Own(String),
    Srd(usize),
    /// A book's id, and a place in it.
    Book(Arc<str>, usize),
}

impl Place {
    /// The id of the source that is the DM's own creatures.
    pub const OWN: &str = "own";
}

/// One monster that a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub listing: Arc<Listing>,
    pub place: Place,
    /// The title of its book.
    pub source: Arc<str>,
}

impl Find {
    /// "CR 2 giant · AC 11 · 59 HP", and its book.
    pub fn summary(&self) -> String {
        match self.place {
            Place::Srd(_) => self.listing.summary(),
            _ => format!("{} · {}", self.listing.summary(), self.source),
        }
    }
}

impl Records {
    /// Switched on or off, with their ids, newest first.
    pub fn books(&self) -> impl Iterator<Item = (&str, &Book)> {
        self.listed().filter_map(|record| match &record.document {
            Document::Book(book) => Some((record.id.as_str(), book)),
            _ => None,
        })
    }

    /// The ids and titles of where monsters are looked for.
    pub fn sources(&self) -> Vec<(String, String)> {
        let books = self.books().filter(|it| !it.1.off);
        let books = books.map(|(id, book)| (id.into(), title(&book.name)));
        let usual = [OWN, SRD].map(|(id, title)| (id.into(), title.into()));
        usual.into_iter().chain(books).collect()
    }

    /// The DM's creatures, and those of the books that are on, as they fight.
    pub fn own_monsters(&self) -> Vec<Creature> {
        let books = self.books().filter(|it| !it.1.off);
        let in_books = books.flat_map(|it| it.1.contents.monsters().unwrap_or_default());
        let own = self.creatures().map(|it| it.1.clone());
        own.chain(in_books).map(Creature::named).collect()
    }

    /// Of one of the DM's own creatures, in the bin or not.
    pub fn listing(&self, id: &str, edition: Edition) -> Option<Arc<Listing>> {
        let record = self.record(id)?;
        let Document::Creature(creature) = &record.document else {
            return None;
        };
        let mut listed = self.listed.lock().unwrap_or_else(PoisonError::into_inner);
        let is_fresh =
            |it: &&(Arc<Record>, Edition, _)| Arc::ptr_eq(&it.0, record) && it.1 == edition;
        if let Some(known) = listed.get(id).filter(is_fresh) {
            return Some(known.2.clone());
        }
        let listing = Arc::new(listing::of(creature, edition));
        listed.insert(id.into(), (record.clone(), edition, listing.clone()));
        Some(listing)
    }

    /// Among equals, the DM's own come first, and then the SRD's.
    pub fn find(&self, search: &Search, edition: Edition) -> Vec<Find> {
        let mut found = Vec::new();
        for (rank, (id, source)) in self.sources().into_iter().enumerate() {
            if search.source.as_ref().is_some_and(|it| *it != id) {
                continue;
            }
            let (id, source) = (Arc::<str>::from(id), Arc::<str>::from(source));
            let mut offer = |listing: &Arc<Listing>, place: Place| {
                let Some(fit) = search.fit(listing, &source) else {
                    return;
                };
                let (listing, source) = (listing.clone(), source.clone());
                let key = search.order.key(&listing, fit, rank);
                found.push((
                    key,
                    Find {
                        listing,
                        place,
                        source,
                    },
                ));
            };
            match self.get(&id) {
                _ if *id == *OWN.0 => self.creatures().for_each(|(id, _)| {
                    self.listing(id, edition)
                        .inspect(|it| offer(it, Place::Own(id.into())));
                }),
                Some(Document::Book(book)) => (0..)
                    .zip(book.contents.listings().unwrap_or_default())
                    .for_each(|(place, it)| offer(it, Place::Book(id.clone(), place))),
                _ => (0..)
                    .zip(listing::shipped(edition))
                    .for_each(|(place, it)| offer(it, Place::Srd(place))),
            }
        }
        found.sort_by_cached_key(|(key, it)| (*key, it.listing.name.to_lowercase()));
        found.into_iter().map(|it| it.1).collect()
    }

    /// One of it, for a fight. A book's monster is copied, so that the fight outlasts the book.
    pub fn group(&self, place: &Place, edition: Edition) -> Result<Group, Problem> {
        let who = match place {
            Place::Own(id) => Who::Saved(id.clone()),
            Place::Srd(_) => Who::Monster {
                edition,
                id: bestiary::id(&self.monster(place, edition)?.name),
            },
            Place::Book(..) => Who::Homebrew(self.monster(place, edition)?.into()),
        };
        Ok(Group::of(1, who))
    }

    pub fn monster(&self, place: &Place, edition: Edition) -> Result<Creature, Problem> {
        let found = match place {
            Place::Srd(place) => bestiary::all(edition).get(*place),
            Place::Own(id) => self.creatures().find(|it| it.0 == id).map(|it| it.1),
            Place::Book(id, place) => match self.get(id) {
                Some(Document::Book(book)) => return book.contents.monster(*place),
                _ => None,
            },
        };
        match found {
            Some(creature) => Ok(creature.clone()),
            None => refuse!("That is no longer in the library."),
        }
    }
}
