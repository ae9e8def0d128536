//! The arguments that the 5E commands share.

use std::path::{Path, PathBuf};

use augury::content::{roster, typed};
use augury::documents::{self, Document, Records};
use augury::formats::describe;
use augury::formats::import::{Found, Import, Imported};
use augury::model::{
    Creature, Edition, Encounter, Group, Layout, Side, Stock, Tactics, Term, TypedGoal, Who,
};
use augury::{Problem, refuse, stats::Work};

use crate::options::{Rolling, read_file};

#[derive(clap::Args)]
pub struct Rules {
    /// 2014 or 2024 [default: 2014]
    #[arg(long, global = true, value_parser = term::<Edition>)]
    pub edition: Option<Edition>,
}

#[derive(clap::Args)]
pub struct Scene {
    /// An encounter exported from the app
    #[arg(required_unless_present_all = ["party", "foes"])]
    file: Option<PathBuf>,
    /// Entries split by commas, such as "2 fighter 5, cleric 5, @squire.txt"
    #[arg(long, value_name = "SIDE")]
    party: Option<String>,
    /// Entries split by commas, such as "6 goblins, ogre, cr 3"
    #[arg(long, value_name = "SIDE")]
    foes: Option<String>,
    /// Feet between the sides; with 0, everyone reaches everyone [default: 30]
    #[arg(long, value_name = "FT")]
    distance: Option<u16>,
    /// smart, focus, spread, natural or ruthless [default: smart]
    #[arg(long, value_name = "T", value_parser = term::<Tactics>)]
    party_tactics: Option<Tactics>,
    /// smart, focus, spread, natural or ruthless [default: natural]
    #[arg(long, value_name = "T", value_parser = term::<Tactics>)]
    foe_tactics: Option<Tactics>,
    /// What characters have that their entries leave out: plain, typical or optimised [default: typical]
    #[arg(long, value_name = "STOCK", value_parser = term::<Stock>)]
    builds: Option<Stock>,
    /// The party runs when the fight has turned against it
    #[arg(long)]
    party_retreats: bool,
    /// open, corridor, doorway, bridge, arrow-slits, dark, water or trapped [default: open]
    #[arg(long, value_parser = layout)]
    room: Option<Layout>,
    /// defeat, survive=N, defeat-by=N, kill=NAME, kill-by=N=NAME, protect=NAME or escape [default: defeat]
    #[arg(long)]
    goal: Option<TypedGoal>,
    #[command(flatten)]
    rules: Rules,
}

impl Scene {
    /// The encounter and its seed. A file brings its own.
    pub fn read(&self, rolling: &Rolling) -> Result<(Encounter, u64), Problem> {
        let mut encounter = self
            .file
            .as_deref()
            .map(exported)
            .transpose()?
            .unwrap_or_default();
        let seed = if self.file.is_some() && rolling.seed.is_none() {
            encounter.seed.into()
        } else {
            rolling.seed()?
        };
        encounter.edition = self.rules.edition.unwrap_or(encounter.edition);
        for (typed, groups) in [
            (&self.party, &mut encounter.party),
            (&self.foes, &mut encounter.foes),
        ] {
            if let Some(typed) = typed {
                *groups = side(typed, encounter.edition)?;
            }
        }
        if let Some(stock) = self.builds {
            encounter.groups_mut().for_each(|it| it.restock(stock));
        }
        let setting = &mut encounter.setting;
        setting.distance = self.distance.unwrap_or(setting.distance);
        setting.party_tactics = self.party_tactics.unwrap_or(setting.party_tactics);
        setting.foe_tactics = self.foe_tactics.unwrap_or(setting.foe_tactics);
        setting.party_retreats |= self.party_retreats;
        if let Some(layout) = self.room {
            setting.room = layout.room();
        }
        if let Some(goal) = &self.goal {
            set_goal(&mut encounter, goal)?;
        }
        Ok((encounter, seed))
    }
}

fn layout(word: &str) -> Result<Layout, String> {
    term(&word.replace(['-', '_'], " ")).map_err(|help| help.replace("arrow ", "arrow-"))
}

fn set_goal(
    encounter: &mut Encounter,
    TypedGoal { goal, name }: &TypedGoal,
) -> Result<(), Problem> {
    encounter.setting.goal = *goal;
    if name.is_empty() {
        return Ok(());
    }
    let (side, whom) = match goal.is_a_hunt() {
        true => (Side::Foes, "foe"),
        false => (Side::Party, "member of the party"),
    };
    let Some(key) = roster::find(encounter.side(side), name, encounter.edition) else {
        refuse!("There is no {whom} called “{name}”.")
    };
    for (place, group) in encounter.side_mut(side).iter_mut().enumerate() {
        group.script.is_key = place == key;
    }
    Ok(())
}

fn exported(path: &Path) -> Result<Encounter, Problem> {
    let records =
        documents::read(&read_file(path)?).map_err(|problem| problem.at(path.display()))?;
    let records = Records::from_iter(records);
    let mut encounters = records.listed().filter_map(|it| records.encounter(&it.id));
    match (encounters.next(), encounters.next()) {
        (Some(encounter), None) => Ok(encounter),
        (None, _) => refuse!("{} holds no encounter.", path.display()),
        _ => refuse!(
            "{} holds several encounters. Export the one that you want.",
            path.display()
        ),
    }
}

pub fn term<T: Term>(word: &str) -> Result<T, String> {
    T::named(word).ok_or_else(|| format!("use one of: {}", describe::terms(T::ALL, ", ")))
}

/// The creatures in a file of any format, Augury's own too.
pub fn import(path: &Path, edition: Edition) -> Result<Imported, Problem> {
    let text = read_file(path)?;
    if !documents::is_archive(&text) {
        return Import::new(text, edition)
            .finish()
            .map_err(|problem| problem.at(path.display()));
    }
    let opened = documents::open(&text).map_err(|problem| problem.at(path.display()))?;
    let records = Records::from_iter(opened.records.clone());
    let homebrew = |creature| Group::of(1, Who::Homebrew(Box::new(creature)));
    let mut in_books = Vec::new();
    for (_, book) in records.books() {
        in_books.extend(book.contents.monsters()?.into_iter().map(homebrew));
    }
    let groups = (opened.records.iter().filter(|it| !it.deleted))
        .filter_map(|record| match &record.document {
            Document::Party(_) => records.standalone(&record.id),
            other => Some(other.clone()),
        })
        .flat_map(|document| match document {
            Document::Creature(creature) => vec![homebrew(creature)],
            Document::Party(party) => party.members,
            _ => Vec::new(),
        });
    let found: Vec<Found> = groups
        .chain(in_books)
        .map(|group| Found {
            group,
            notes: Vec::new(),
            has_stand_in_attacks: false,
        })
        .collect();
    if found.is_empty() && opened.faults.is_empty() {
        refuse!("{} holds no creature or party.", path.display());
    }
    Ok(Imported {
        format: "Augury".into(),
        found,
        faults: opened.faults,
        ..Imported::default()
    })
}

/// A side as it is typed, where `@file` stands for every creature in a file.
pub fn side(text: &str, edition: Edition) -> Result<Vec<Group>, Problem> {
    let from_file = |path: &str| -> Result<Vec<Creature>, Problem> {
        let imported = import(Path::new(path), edition)?;
        imported
            .faults
            .into_iter()
            .next()
            .map_or(Ok(()), |fault| Err(fault.at(path)))?;
        imported
            .found
            .iter()
            .map(|it| roster::creature(&it.group, edition))
            .collect()
    };
    if !text.contains('@') {
        return typed::side(text, edition, |_| None);
    }
    let mut groups = Vec::new();
    for entry in &typed::entries(text)? {
        let creatures = typed::counted(entry)
            .1
            .strip_prefix('@')
            .map(from_file)
            .transpose()?;
        match creatures {
            Some(creatures) => {
                for creature in creatures {
                    groups.push(typed::entry(entry, edition, &|_| {
                        Some(Ok(creature.clone()))
                    })?);
                }
            }
            None => groups.push(typed::entry(entry, edition, &|_| None)?),
        }
    }
    Ok(groups)
}
