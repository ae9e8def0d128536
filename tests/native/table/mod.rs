//! Fights that do not start fresh: at the table, and later in the day.

mod changes;
mod coach;
mod day;
mod learning;
mod moments;
mod odds;
mod players;
mod running;

use augury::content::typed;
use augury::dice::Dice;
use augury::formats::statblock;
use augury::model::*;
use augury::stats::Work;
use augury::table::*;

/// `sure` hits on all but a 1 and deals 10; `post` never hurts anyone.
fn encounter(party: &str, foes: &str) -> Encounter {
    let block = |name: &str| {
        let attack = ["sure", "post"]
            .iter()
            .position(|&it| it == name)
            .map(|it| {
                [
                    "Jab. Melee Weapon Attack: +50 to hit, reach 5 ft. Hit: 10 force damage.",
                    "",
                ][it]
            })?;
        Some(
            statblock::read(&format!("{name}\nAC 1\nHP 10\nCR 1\nActions\n{attack}"))
                .unwrap()
                .remove(0),
        )
    };
    let side = |text| {
        let mut groups = typed::side(text, Edition::Of2014, block).unwrap();
        groups.iter_mut().for_each(|it| it.restock(Stock::Plain));
        groups
    };
    Encounter {
        party: side(party),
        foes: side(foes),
        setting: Setting {
            distance: 0,
            ..Setting::default()
        },
        ..Encounter::default()
    }
}

/// A fight in a DM's hands, where everyone goes by name.
#[derive(Clone)]
struct Table(LiveFight);

impl Table {
    /// Everyone acts in the order listed.
    fn set(encounter: Encounter) -> Self {
        let mut fight = LiveFight::start(encounter, 1, Standings::new()).unwrap();
        let rows = fight.moment.combatants.iter_mut();
        rows.zip((0..30).rev())
            .for_each(|(it, count)| it.initiative = count);
        Self(fight)
    }

    fn begun(encounter: Encounter) -> Self {
        let mut table = Self::set(encounter);
        table.pass();
        table
    }

    fn of(party: &str, foes: &str) -> Self {
        Self::begun(encounter(party, foes))
    }

    fn scene(&self) -> Scene {
        self.0.scene().unwrap()
    }

    fn row(&self, name: &str) -> Row {
        let found = self.scene().rows.into_iter().find(|it| it.name == name);
        found.unwrap_or_else(|| panic!("nobody is called {name}"))
    }

    fn id(&self, name: &str) -> String {
        self.row(name).id
    }

    fn remarks(&self, name: &str) -> String {
        self.row(name).remarks.join(", ").replace('\u{a0}', " ")
    }

    /// As after a reload.
    fn declare(&mut self, deed: Deed) -> &mut Self {
        self.0.declare(deed, self.0.changes.into()).unwrap();
        self.0 = serde_json::from_str(&serde_json::to_string(&self.0).unwrap()).unwrap();
        self
    }

    fn land(&mut self) -> &mut Self {
        self.0.land().unwrap();
        self
    }

    fn pass(&mut self) -> &mut Self {
        self.declare(Deed::Pass).land()
    }

    /// To the point where the turn before has ended, and nothing that follows has landed.
    fn pass_until_it_asks(&mut self, words: &str) -> &mut Self {
        for _ in 0..40 {
            self.declare(Deed::Pass);
            if self.calls().iter().any(|it| it.words.contains(words)) {
                return self;
            }
            self.land();
        }
        panic!("it never asks for {words}")
    }

    fn uses(&mut self, who: &str, feature: &str, at: &[&str]) -> &mut Self {
        let (who, at) = (self.id(who), at.iter().map(|it| self.id(it)).collect());
        self.declare(Deed::Use {
            who,
            feature: feature.into(),
            at,
        })
    }

    fn hurt_by(&mut self, name: &str, amount: &str, kind: Option<DamageType>) -> &mut Self {
        let (at, amount) = (vec![(self.id(name), false)], amount.parse().unwrap());
        self.declare(Deed::Damage {
            at,
            amount,
            kind,
            is_magical: false,
        })
    }

    fn hurt(&mut self, name: &str, amount: u32) -> &mut Self {
        self.hurt_by(name, &amount.to_string(), None)
    }

    fn heal(&mut self, name: &str, amount: i32) -> &mut Self {
        self.declare(Deed::Heal {
            at: vec![self.id(name)],
            amount: Dice::flat(amount),
        })
    }

    fn mark(&mut self, on: &str, from: &str, what: Marking, lasts: Span) -> &mut Self {
        self.declare(Deed::Mark {
            on: vec![self.id(on)],
            from: self.id(from),
            what,
            lasts,
        })
    }

    fn spell(&mut self, on: &str, from: &str, name: &str) -> &mut Self {
        self.mark(on, from, Marking::Feature(name.into()), Span::Usual)
    }

    fn amend(&mut self, name: &str, change: impl FnOnce(&mut TrackerRow)) {
        let id = self.id(name);
        self.0
            .amend(|it| change(it.moment.row_mut(&id).unwrap()))
            .unwrap();
    }

    fn calls(&self) -> Vec<Call> {
        self.0.preview().map_or(Vec::new(), |it| it.unwrap().calls)
    }

    fn call(&self, words: &str, nth: usize) -> Call {
        let found = self
            .calls()
            .into_iter()
            .filter(|it| it.words.contains(words))
            .nth(nth);
        found.unwrap_or_else(|| panic!("no {words} in {:#?}", self.calls()))
    }

    /// Types real dice for the nth call with these words.
    fn rolls(&mut self, words: &str, nth: usize, shown: i32) -> &mut Self {
        self.0
            .overrule(&self.call(words, nth).roll_key(), shown.to_string());
        self
    }

    fn rules(&mut self, words: &str, nth: usize, result: &str) -> &mut Self {
        self.0
            .overrule(&self.call(words, nth).result_key(), result.into());
        self
    }

    fn odds(&self) -> Risks<f64> {
        self.0.odds_from_here().finish().unwrap()[0]
            .risks
            .map(|it| it.rate().share())
    }

    fn log(&self) -> String {
        Vec::from_iter(self.0.log.iter().map(|it| it.text.as_str())).join(" ")
    }
}
