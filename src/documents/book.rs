//! A book of monsters. It stays packed until one is wanted, so that a shelf of them costs little to
//! open.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::packing;
use crate::content::listing;
use crate::model::{Creature, Edition, Listing};
use crate::stats::Work;
use crate::{Problem, formats::json};

/// How many monsters are packed together.
const PAGE: usize = 25;
/// In bytes, of one page or of the index, unpacked.
const LARGEST: usize = 50_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    pub name: String,
    /// Its monsters are not listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub off: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub credit: Option<Credit>,
    pub contents: Contents,
}

impl Book {
    /// It starts a book's id, so that storage can be read without them.
    pub const ID: &str = "~book-";
}

/// Where a fetched book is from, in its source's words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Credit {
    /// Its key at Open5e.
    pub key: String,
    pub publisher: String,
    pub authors: String,
    pub licence: String,
    pub licence_url: String,
    pub copyright: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    index: Arc<str>,
    pages: Arc<[String]>,
    #[serde(skip)]
    listings: Arc<OnceLock<Listings>>,
}

type Listings = Result<Vec<Arc<Listing>>, Problem>;

impl PartialEq for Contents {
    fn eq(&self, other: &Self) -> bool {
        (&self.index, &self.pages) == (&other.index, &other.pages)
    }
}

fn damaged() -> Problem {
    Problem::new("This book is damaged. Remove it, and import it again.")
}

fn unpack<T: DeserializeOwned>(packed: &str) -> Result<Vec<T>, Problem> {
    json::read(&packing::inflate(packed, LARGEST).map_err(|_| damaged())?)
}

fn pack<T: Serialize>(items: &[T]) -> String {
    packing::deflate(&serde_json::to_string(items).expect("monsters are plain data"))
}

impl Contents {
    pub fn listings(&self) -> Result<&[Arc<Listing>], Problem> {
        let read = self.listings.get_or_init(|| unpack(&self.index));
        read.as_deref().map_err(Clone::clone)
    }

    /// By its place among the listings.
    pub fn monster(&self, place: usize) -> Result<Creature, Problem> {
        let page: Vec<Creature> = unpack(self.pages.get(place / PAGE).ok_or_else(damaged)?)?;
        page.into_iter().nth(place % PAGE).ok_or_else(damaged)
    }

    pub fn monsters(&self) -> Result<Vec<Creature>, Problem> {
        let pages: Result<Vec<Vec<_>>, _> = self.pages.iter().map(|it| unpack(it)).collect();
        Ok(pages?.concat())
    }
}

/// Lists and packs monsters, as work for a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binding {
    pub monsters: Vec<Creature>,
    /// Whose spells they are listed with.
    pub edition: Edition,
}

impl Work for Binding {
    type Report = Contents;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Contents, Problem> {
        let mut monsters = self.monsters.clone();
        monsters.iter_mut().for_each(Creature::tell_features_apart);
        let listings = monsters.iter().map(|it| listing::of(it, self.edition));
        Ok(Contents {
            index: pack(&Vec::from_iter(listings)).into(),
            pages: monsters.chunks(PAGE).map(pack).collect(),
            listings: Arc::default(),
        })
    }

    fn merge(_: &mut Contents, _: Contents) {}
}
