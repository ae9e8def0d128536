//! Settles every choice: the DM's where there is one, and otherwise the stock's.

use super::kit::{Kit, Wealth};
use crate::content::classes::{self, Class};
use crate::content::gear::{self, Armour, NOTHING, Property, SHIELD, Weapon, Weight};
use crate::content::perks::{self, Kind, Perk};
use crate::content::recipe::Context;
use crate::model::{Ability, Build, ClassLevels, Edition, Stock};
use crate::{Problem, refuse};

/// Its levels in one class.
#[derive(Clone, Copy)]
pub struct Path {
    pub class: &'static Class,
    pub level: u8,
    /// That which it has, or will have.
    pub subclass: Option<&'static Perk>,
    pub has_subclass: bool,
}

pub struct Choices {
    pub paths: Vec<Path>,
    pub species: Option<&'static Perk>,
    /// Styles, feats and items. An item may be there more than once.
    pub perks: Vec<&'static Perk>,
    /// How many of the feats are in the build's or the stock's list of them.
    pub(super) feat_count: usize,
    /// Names that no record answers to, and other classes' features.
    pub others: Vec<String>,
    /// The first is its main one.
    pub weapons: Vec<&'static Weapon>,
    pub off_hand: Option<&'static Weapon>,
    pub has_shield: bool,
    pub armour: &'static Armour,
    pub(super) kit: Kit,
    pub(super) wealth: Wealth,
}

impl Choices {
    pub fn of(build: &Build, edition: Edition) -> Result<Self, Problem> {
        check(build)?;
        let context = Context::new(edition, build.total_level());
        let mut choices = Self {
            paths: Vec::new(),
            species: None,
            perks: Vec::new(),
            feat_count: 0,
            others: Vec::new(),
            weapons: Vec::new(),
            off_hand: None,
            has_shield: false,
            armour: &gear::armours()[0],
            kit: Kit::default(),
            wealth: Wealth::of(build.stock, &context)?,
        };
        choices.follow_classes(build, &context)?;
        let species = Some(&build.species).filter(|it| !it.is_empty());
        if let Some(name) = species
            .or(choices.kit.species.as_ref())
            .filter(|it| *it != NOTHING)
            .cloned()
        {
            choices.species = perks::find(Kind::Species, &name);
            choices
                .others
                .extend(choices.species.is_none().then_some(name));
        }
        let feats = build
            .feats
            .clone()
            .or(choices.kit.feats.clone())
            .unwrap_or_default();
        choices.feat_count = feats.len();
        feats
            .iter()
            .chain(&build.extras)
            .for_each(|name| choices.take(name));
        choices.arm(build, &context)?;
        choices.take_the_stocks(build);
        Ok(choices)
    }

    /// Its highest class, which its stock choices follow. Of two as high, the first.
    pub fn main(&self) -> &Path {
        let highest = self.paths.iter().rev().max_by_key(|it| it.level);
        highest.expect("a build has a class")
    }

    fn follow_classes(&mut self, build: &Build, context: &Context) -> Result<(), Problem> {
        let mut kits = Vec::new();
        for ClassLevels {
            class,
            level,
            subclass,
        } in build.classes()
        {
            let Some(class) = classes::find(&class) else {
                refuse!("There is no class called “{class}”.")
            };
            if self.paths.iter().any(|it| it.class.name == class.name) {
                refuse!(
                    "{} is there twice. Give all its levels at once.",
                    class.name
                );
            }
            let mut kit = Kit::default();
            for recipe in class.kits(build.stock) {
                kit.lay(recipe.fill(context)?);
            }
            let name = Some(subclass)
                .filter(|it| !it.is_empty())
                .or(kit.subclass.clone())
                .unwrap_or_default();
            let (subclass, has_subclass) = (
                class.subclass(&name),
                level >= class.subclass_from.of(context.edition),
            );
            match subclass {
                Some(it) if has_subclass => kit.lay(it.kit.fill_or_default(context)?),
                None if name != NOTHING => self.others.push(name),
                _ => {}
            }
            self.paths.push(Path {
                class,
                level,
                subclass,
                has_subclass,
            });
            kits.push(kit);
        }
        let main = self
            .paths
            .iter()
            .position(|it| std::ptr::eq(it, self.main()));
        self.kit = kits[main.unwrap_or(0)].clone();
        self.kit.leads_with = kits.iter().find_map(|it| it.leads_with);
        // Each class asks for a fair score in what it goes by.
        for ability in kits.iter().filter_map(|it| it.improves.as_ref()?.first()) {
            let scores = self.kit.scores.get_or_insert_default();
            scores[*ability] = scores[*ability].max(14);
        }
        Ok(())
    }

    fn take(&mut self, name: &str) {
        match perks::find_takeable(name) {
            Some(perk) if perk.kind != Kind::Item && self.has(perk) => {}
            Some(perk) => self.perks.push(perk),
            None => self.others.push(name.into()),
        }
    }

    fn has(&self, perk: &Perk) -> bool {
        self.perks.iter().any(|it| std::ptr::eq(*it, perk))
    }

    /// A feat or a style that wants another weapon gets it, unless the DM has chosen.
    fn arm(&mut self, build: &Build, context: &Context) -> Result<(), Problem> {
        self.hold(build)?;
        let wanting: Vec<_> = perks::takeable().filter(|it| self.has(it)).collect();
        for perk in wanting {
            let mut kit = perk.kit.fill_or_default(context)?;
            if !self.suits(perk) {
                if let Some(weapon) = kit.with_shield.take().filter(|_| self.has_shield) {
                    kit.weapons
                        .iter_mut()
                        .for_each(|it| it[0].clone_from(&weapon));
                }
                self.kit.lay(kit);
                self.hold(build)?;
            }
        }
        let wants_dexterity = self.weapons[0].has(Property::Ranged);
        let leads_with_strength =
            self.kit.improves.iter().flatten().next() == Some(&Ability::Strength);
        if build.stock != Stock::Plain && wants_dexterity && leads_with_strength {
            self.kit.leads_with = self.kit.leads_with.or(Some(Ability::Dexterity));
            self.kit.armour = Some("light".into());
            self.hold(build)?;
        }
        Ok(())
    }

    fn hold(&mut self, build: &Build) -> Result<(), Problem> {
        let find = |name: &str| {
            gear::weapon(name)
                .ok_or_else(|| Problem::new(format!("There is no weapon called “{name}”.")))
        };
        let stock = self.kit.weapons.iter().flatten().map(|name| find(name));
        self.weapons = stock.collect::<Result<_, _>>()?;
        if !build.weapon.is_empty() {
            let own = find(&build.weapon)?;
            self.weapons.remove(0);
            self.weapons.retain(|it| it.name != own.name);
            self.weapons.insert(0, own);
        }
        let is_free = !self.weapons[0].has(Property::TwoHanded);
        let other = match &build.other_hand {
            own if own.is_empty() => self
                .kit
                .other_hand
                .as_deref()
                .filter(|_| is_free)
                .unwrap_or(NOTHING),
            own => own,
        };
        self.has_shield = other == SHIELD;
        self.off_hand = (![SHIELD, NOTHING].contains(&other))
            .then(|| find(other))
            .transpose()?;
        let worn = match &build.armour {
            own if own.is_empty() => self.kit.armour.as_deref().unwrap_or(NOTHING),
            own => own,
        };
        let weight = serde_json::from_value::<Weight>(worn.into()).ok();
        let worn = weight
            .and_then(|it| self.wealth.armour.get(&it))
            .map_or(worn, String::as_str);
        let Some(armour) = gear::armour(worn) else {
            refuse!("There is no armour called “{worn}”.")
        };
        self.armour = armour;
        Ok(())
    }

    /// Its stock's style, if it has chosen none, and its stock's items.
    fn take_the_stocks(&mut self, build: &Build) {
        let has_style = |it: &Path| it.class.style_from.is_some_and(|least| it.level >= least);
        let mut stock = Vec::new();
        if self.paths.iter().any(has_style) && self.perks.iter().all(|it| it.kind != Kind::Style) {
            let usual = self
                .kit
                .style
                .as_ref()
                .and_then(|name| perks::find(Kind::Style, name));
            let fitting = perks::shelf(Kind::Style).iter().find(|it| self.suits(it));
            let style = usual.filter(|it| build.stock == Stock::Plain || self.suits(it));
            stock.extend(style.or(fitting).map(|it| it.name.clone()));
        }
        let is_caster = self.kit.improves.iter().flatten().next() >= Some(&Ability::Intelligence);
        let own: Vec<_> = self.perks.clone();
        let items = (self.wealth.items.iter().chain(&self.kit.items))
            .chain(self.wealth.caster_items.iter().filter(|_| is_caster));
        stock.extend(
            items
                .filter(|name| own.iter().all(|it| it.name != **name))
                .cloned(),
        );
        stock.retain(|name| !build.without.contains(name));
        stock.iter().for_each(|name| self.take(name));
    }

    /// Whether it holds or wears what the perk needs.
    pub fn suits(&self, perk: &Perk) -> bool {
        let main = self.weapons[0];
        let has = |property: &Property| match property {
            Property::OneHanded => {
                main.is_melee() && !main.has(Property::TwoHanded) && self.off_hand.is_none()
            }
            Property::Great => main.is_melee() && main.has(Property::TwoHanded),
            Property::Paired => self.off_hand.is_some(),
            Property::Shield => self.has_shield,
            Property::Armoured => self.armour.weight != Weight::None,
            Property::HeavilyArmoured => self.armour.weight == Weight::Heavy,
            Property::Unarmoured => self.armour.weight == Weight::None && !self.has_shield,
            property => main.has(*property),
        };
        perk.needs.is_empty() || perk.needs.iter().any(has)
    }
}

fn check(build: &Build) -> Result<(), Problem> {
    if build.total_level() > 20 || build.classes().iter().any(|it| it.level == 0) {
        refuse!("A character's level is from 1 to 20.");
    } else if build
        .scores
        .0
        .iter()
        .flatten()
        .any(|score| !(1..=30).contains(score))
    {
        refuse!("An ability score is from 1 to 30.");
    }
    Ok(())
}
