//! One feature of another class, named as "Rogue: Sneak Attack".

use super::Sheet;
use crate::Problem;
use crate::content::classes::{self, Class};
use crate::content::perks::{self, Kind};
use crate::model::{Build, Edition, Feature, Support};

/// The name of each that does something.
pub fn borrowable(edition: Edition) -> Vec<String> {
    let build = Build::new("monk", 20);
    let mut names = Vec::new();
    for class in classes::all() {
        let own = Sheet::of(&build, edition)
            .and_then(|it| it.lent_by(class, 20))
            .unwrap_or_default();
        let simulated = own
            .iter()
            .filter(|it| it.effects.len() + it.modifiers.len() > 0);
        names.extend(simulated.map(|it| format!("{}: {}", class.name, it.base_name())));
    }
    names.dedup();
    names
}

impl Sheet<'_> {
    /// It comes at the character's level, or at the lowest level that has it.
    pub(super) fn borrowed(&self, name: &str) -> Result<Option<Vec<Feature>>, Problem> {
        let named = name.split_once(": ");
        let Some((class, name)) = named.and_then(|(class, it)| Some((classes::find(class)?, it)))
        else {
            return Ok(None);
        };
        for level in self.build.total_level()..=20 {
            let mut found = self.lent_by(class, level)?;
            if let Some(style) = perks::find(Kind::Style, name) {
                self.add(&style.features, &self.context, &mut found)?;
            }
            found.retain(|it| it.base_name() == name);
            if !found.is_empty() {
                return Ok(Some(found));
            }
        }
        let support = Support::Ignored(format!("it is not in the {} rules", self.context.edition));
        Ok(Some(vec![Feature {
            support,
            ..Feature::named(name)
        }]))
    }

    /// With those of its first subclass.
    fn lent_by(&self, class: &Class, level: u8) -> Result<Vec<Feature>, Problem> {
        let (mut context, mut all) = (self.context.at(level), Vec::new());
        context.name(
            "martial_die",
            class.numbers.fill_or_default(&context)?.martial_die,
        );
        self.add(&class.features, &context, &mut all)?;
        for subclass in class.subclasses().take(1) {
            self.add(&subclass.features, &context, &mut all)?;
        }
        Ok(all)
    }
}
