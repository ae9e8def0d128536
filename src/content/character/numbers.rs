//! Scores, hit points, AC, saves and spell slots.

use super::{Choices, Path, Sheet};
use crate::Problem;
use crate::content::gear::{Property, Weapon, Weight, Wielded};
use crate::content::perks::{Numbers, Perk};
use crate::content::recipe::Context;
use crate::content::slots::{Slots, slots};
use crate::model::{
    Abilities, Ability, Build, Casting, Defences, Edition, Profile, ShortList, Stats, modifier,
};

const BEST_SCORE: u8 = 20;
const SHIELD_AC: i32 = 2;

impl<'a> Sheet<'a> {
    /// Twice over, since some numbers go by the scores and the scores go by some numbers.
    pub(super) fn of(build: &'a Build, edition: Edition) -> Result<Self, Problem> {
        let (choices, level) = (Choices::of(build, edition)?, build.total_level());
        let mut context = Context::new(edition, level);
        context.name("character_level", i32::from(level));
        context.name("proficiency", 2 + (i32::from(level) - 1) / 4);
        let mut sheet = Self {
            build,
            choices,
            scores: Abilities::each(|_| 10),
            numbers: Vec::new(),
            context,
        };
        sheet.add_up()?;
        sheet.scores = sheet.improved_scores();
        sheet.add_up()?;
        sheet
            .context
            .name("martial_die", sheet.most(|it| it.martial_die));
        let casting = sheet.casting()?;
        sheet.context.name("spell_dc", i32::from(casting.save_dc));
        sheet
            .context
            .name("spell_attack", i32::from(casting.to_hit));
        sheet
            .wield(sheet.choices.weapons[0])
            .name_in(&mut sheet.context);
        sheet
            .context
            .name("melee_weapon", sheet.melee_weapon().name.as_str());
        Ok(sheet)
    }

    fn add_up(&mut self) -> Result<(), Problem> {
        for (name, score) in ["str", "dex", "con", "int", "wis", "cha"]
            .into_iter()
            .zip(self.scores.0)
        {
            self.context.name(name, i32::from(modifier(score)));
        }
        let mut numbers = Vec::new();
        for path in &self.choices.paths {
            numbers.extend(self.numbers_of(path)?);
        }
        for perk in self.perks_in_use() {
            numbers.push(
                perk.numbers
                    .fill_or_default(&self.context)
                    .map_err(|why| why.at(&perk.name))?,
            );
        }
        self.numbers = numbers;
        Ok(())
    }

    /// The class's, and the subclass's.
    pub(super) fn numbers_of(&self, path: &Path) -> Result<Vec<Numbers>, Problem> {
        let context = self.context.at(path.level);
        let subclass = path
            .subclass
            .filter(|_| path.has_subclass)
            .map(|it| &it.numbers);
        let recipes = std::iter::once(&path.class.numbers).chain(subclass);
        recipes.map(|it| it.fill_or_default(&context)).collect()
    }

    /// Its species and whatever else suits what it holds, each once.
    pub(super) fn perks_in_use(&self) -> impl Iterator<Item = &'static Perk> {
        let all = &self.choices.perks;
        let is_first =
            |&(place, perk): &(usize, &&Perk)| all[..place].iter().all(|it| it.name != perk.name);
        let each = all.iter().enumerate().filter(is_first).map(|it| *it.1);
        (self.choices.species.into_iter().chain(each)).filter(|it| self.choices.suits(it))
    }

    pub(super) fn times_taken(&self, perk: &Perk) -> usize {
        let all = self.choices.perks.iter();
        all.filter(|it| it.name == perk.name).count()
    }

    fn sum(&self, of: impl Fn(&Numbers) -> i32) -> i32 {
        self.numbers.iter().map(of).sum()
    }

    fn most(&self, of: impl Fn(&Numbers) -> i32) -> i32 {
        self.numbers.iter().map(of).max().unwrap_or(0)
    }

    pub(super) fn modifier(&self, ability: Ability) -> i32 {
        modifier(self.scores[ability]).into()
    }

    fn proficiency(&self) -> i32 {
        2 + (i32::from(self.build.total_level()) - 1) / 4
    }

    fn improved_scores(&self) -> Abilities<u8> {
        let kit = &self.choices.kit;
        let (mut scores, mut order) = (
            kit.scores.unwrap_or_default(),
            kit.improves.clone().unwrap_or_default(),
        );
        if let (Some(lead), Some(&usual)) = (kit.leads_with, order.first()) {
            scores.0.swap(lead as usize, usual as usize);
            let swapped = |it: Ability| {
                if it == usual {
                    lead
                } else if it == lead {
                    usual
                } else {
                    it
                }
            };
            order = order.into_iter().map(swapped).collect();
        }
        let mut points = self.points();
        for ability in order {
            let gain = points
                .min(2)
                .min(BEST_SCORE.saturating_sub(scores[ability]));
            (scores[ability], points) = (scores[ability] + gain, points - gain);
        }
        for numbers in &self.numbers {
            numbers
                .score_bonus
                .iter()
                .for_each(|(&it, more)| scores[it] += more);
            numbers
                .score_at_least
                .iter()
                .for_each(|(&it, &least)| scores[it] = scores[it].max(least));
        }
        Abilities::each(|it| self.build.scores[it].unwrap_or(scores[it]))
    }

    /// Two for each improvement that has not gone on a feat.
    fn points(&self) -> u8 {
        let gained = |path: &Path| {
            path.class
                .improves_at
                .iter()
                .filter(|&&it| it <= path.level)
                .count()
        };
        let improvements: usize = self.choices.paths.iter().map(gained).sum();
        let from_its_background = usize::from(self.context.edition == Edition::Of2024);
        let free = from_its_background + self.sum(|it| it.free_feats.into()) as usize;
        let paid = self.choices.feat_count.saturating_sub(free);
        let from_feats = if self.choices.feat_count > 0 {
            self.sum(|it| it.points.into())
        } else {
            0
        };
        2 * improvements.saturating_sub(paid) as u8 + from_feats as u8 + self.choices.wealth.points
    }

    pub(super) fn profile(&self) -> Profile {
        let feet = self.most(|it| it.darkvision);
        Profile {
            senses: if feet > 0 {
                format!("darkvision {feet} ft.")
            } else {
                String::new()
            },
            ..Profile::default()
        }
    }

    pub(super) fn stats(&self) -> Result<Stats, Problem> {
        let first = self.choices.paths[0].class;
        let is_trained = |ability| {
            first.saves.contains(&ability)
                || self.numbers.iter().any(|it| it.saves.contains(&ability))
        };
        let save = |it| {
            self.modifier(it)
                + self.sum(|it| it.save_bonus)
                + if is_trained(it) {
                    self.proficiency()
                } else {
                    0
                }
        };
        let gained = |path: &Path| {
            let each = path.class.hit_die / 2 + 1 + self.modifier(Ability::Constitution);
            i32::from(path.level) * each.max(1)
        };
        let hp = first.hit_die / 2 - 1
            + self.choices.paths.iter().map(gained).sum::<i32>()
            + self.sum(|it| it.hp);
        let mut resists: Vec<_> = self
            .numbers
            .iter()
            .flat_map(|it| it.resists.clone())
            .collect();
        resists.order_by(Ord::cmp);
        resists.dedup();
        Ok(Stats {
            size: self
                .numbers
                .iter()
                .find_map(|it| it.size)
                .unwrap_or_default(),
            ac: self.ac().clamp(1, 50) as u8,
            hp: hp.max(1) as u32,
            initiative: (self.modifier(Ability::Dexterity) + self.sum(|it| it.initiative)) as i8,
            speed: (30 + self.sum(|it| it.speed)).max(0) as u16,
            scores: self.scores,
            saves: Abilities::each(|it| save(it) as i8),
            defences: Defences {
                resists,
                ..Defences::default()
            },
            sees_invisible: self.numbers.iter().any(|it| it.sees_invisible),
            casting: self.casting()?,
            ..Stats::default()
        })
    }

    /// Stock armour is left off when it would be no better.
    fn ac(&self) -> i32 {
        let armour = self.choices.armour;
        let may_go_without = armour.weight == Weight::None || self.build.armour.is_empty();
        let bare = if may_go_without {
            self.most(|it| it.unarmoured)
        } else {
            0
        };
        let shield = if self.choices.has_shield {
            SHIELD_AC
        } else {
            0
        };
        armour.ac(self.modifier(Ability::Dexterity)).max(bare) + shield + self.sum(|it| it.ac)
    }

    pub(super) fn slot_levels(&self) -> Result<Vec<(Slots, u8)>, Problem> {
        let mut all = Vec::new();
        for path in &self.choices.paths {
            all.extend(
                self.numbers_of(path)?
                    .iter()
                    .find_map(|it| Some((it.slots?, path.level))),
            );
        }
        Ok(all)
    }

    /// That of its highest class with spells. One with none casts by its best mental score.
    pub(super) fn casts_with(&self) -> Result<Ability, Problem> {
        let mental = [Ability::Intelligence, Ability::Wisdom, Ability::Charisma];
        let mut best = (
            0,
            mental
                .into_iter()
                .max_by_key(|&it| self.scores[it])
                .unwrap_or_default(),
        );
        for path in &self.choices.paths {
            let own = self.numbers_of(path)?.iter().find_map(|it| it.casts_with);
            best = own
                .filter(|_| path.level > best.0)
                .map_or(best, |it| (path.level, it));
        }
        Ok(best.1)
    }

    fn casting(&self) -> Result<Casting, Problem> {
        let modifier = self.modifier(self.casts_with()?);
        let trained = self.proficiency() + modifier;
        Ok(Casting {
            power: 0,
            save_dc: (8 + trained + self.most(|it| it.spell_dc)) as u8,
            to_hit: (trained + self.most(|it| it.spell_attack)) as i8,
            modifier: modifier as i8,
            caster_level: 0,
            slots: slots(&self.slot_levels()?, self.context.edition),
        })
    }

    /// Its main one, if it has none.
    pub(super) fn melee_weapon(&self) -> &'static Weapon {
        let weapons = &self.choices.weapons;
        weapons
            .iter()
            .find(|it| it.is_melee())
            .unwrap_or(&weapons[0])
    }

    pub(super) fn wield(&self, weapon: &'static Weapon) -> Wielded {
        let least_die = self.most(|it| it.martial_die);
        let is_nimble =
            weapon.has(Property::Finesse) || (least_die > 0 && weapon.has(Property::Monk));
        let usual = if weapon.has(Property::Ranged) {
            Ability::Dexterity
        } else {
            Ability::Strength
        };
        let is_main = weapon.name == self.choices.weapons[0].name;
        let abilities = (self
            .numbers
            .iter()
            .filter_map(|it| it.attacks_with)
            .filter(|_| is_main))
        .chain([usual])
        .chain(is_nimble.then_some(Ability::Dexterity));
        // A named weapon takes the place of the stock one.
        let named = self.numbers.iter().filter_map(|it| it.weapon_bonus).max();
        let bonus = self
            .build
            .magic_weapon
            .or(named)
            .unwrap_or(self.choices.wealth.weapon_bonus)
            .min(10);
        let has_mastery = self.choices.paths.iter().any(|it| it.class.has_mastery);
        Wielded {
            weapon,
            modifier: abilities.map(|it| self.modifier(it)).max().unwrap_or(0),
            proficiency: self.proficiency(),
            bonus: bonus.into(),
            is_magical: bonus > 0
                || (named.is_some() && (is_main || weapon.name == self.melee_weapon().name)),
            least_die,
            is_mastered: has_mastery && self.context.edition == Edition::Of2024,
        }
    }
}
