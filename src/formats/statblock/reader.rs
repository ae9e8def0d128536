//! The effects read so far from an entry, and how they are put together at its end.

use super::phrases::Zone;
use crate::model::{
    Branch, Condition, Effect, Feature, Lasts, Modifier, Quality, Save, Status, Target, Test,
    Trigger,
};

pub struct Piece {
    pub zone: Zone,
    pub tests: Vec<Test>,
    pub effect: Effect,
    pub otherwise: Vec<Effect>,
}

#[derive(Default)]
pub struct Reader {
    pub pieces: Vec<Piece>,
    pub zone: Option<Zone>,
    pub tests: Vec<Test>,
    /// The save, the tests on it, and its place among the pieces.
    pub save: Option<(Save, Vec<Test>, usize)>,
    /// The piece that "while…" and "until…" refer to.
    pub status: Option<usize>,
    /// Conditions named now join that status.
    pub is_extending: bool,
    /// A duration named before its status.
    pub lasts: Option<Lasts>,
    pub is_otherwise: bool,
    /// The sentence has an "if" that was not understood, so what it does must not be taken as
    /// certain.
    pub is_doubtful: bool,
    pub has_edge_on_held: bool,
    pub rough: Option<&'static str>,
    pub left_out: Option<&'static str>,
}

impl Reader {
    pub fn zone(&self) -> Zone {
        self.zone.unwrap_or(Zone::Always)
    }

    pub fn push(&mut self, effect: Effect) {
        let zone = self.zone();
        match self
            .pieces
            .iter_mut()
            .rev()
            .find(|piece| !piece.tests.is_empty())
            .filter(|_| self.is_otherwise)
        {
            Some(piece) => piece.otherwise.push(effect),
            None => self.pieces.push(Piece {
                zone,
                tests: self.tests.clone(),
                effect,
                otherwise: Vec::new(),
            }),
        }
    }

    pub fn new_status(&mut self) -> &mut Status {
        self.is_otherwise = false;
        self.status = Some(self.pieces.len());
        self.push(Effect::Status(Status {
            lasts: self.lasts.unwrap_or_default(),
            ..Status::default()
        }));
        self.is_extending = true;
        self.status()
    }

    /// The status being spoken of, or a new one.
    pub fn status(&mut self) -> &mut Status {
        let Some(place) = self.status else {
            return self.new_status();
        };
        match &mut self.pieces[place].effect {
            Effect::Status(status) => status,
            _ => unreachable!("`status` is only ever set to the place of a status"),
        }
    }

    pub fn has(&mut self, quality: Quality) -> &mut Status {
        self.status().modifiers.push(Modifier::Has(quality));
        self.status()
    }

    pub fn condition(&mut self, condition: Condition) {
        let is_turning = self.status.is_some() && condition == Condition::Petrified;
        if condition == Condition::Prone {
            self.push(Effect::Status(Status::of(condition)));
        } else if is_turning
            && self.zone() != Zone::Second
            && self.status().conditions == [Condition::Restrained]
        {
            self.status().worsens_to = vec![Effect::Status(Status::of(condition))];
        } else {
            let status = if self.is_extending {
                self.status()
            } else {
                self.new_status()
            };
            status
                .conditions
                .extend((!status.conditions.contains(&condition)).then_some(condition));
        }
    }

    pub fn ongoing(&mut self, effect: Effect, sentence: &str) {
        let when = if sentence.contains("at the end of") {
            Trigger::TurnEnd
        } else {
            Trigger::TurnStart
        };
        let grants = &mut self.status().grants;
        if grants.is_empty() {
            grants.push(Feature {
                when,
                target: Target::itself(),
                ..Feature::named("Ongoing damage")
            });
        }
        grants[0].effects.push(effect);
    }

    pub fn at_zero(&mut self, effect: Effect) {
        self.pieces.push(Piece {
            zone: Zone::Always,
            tests: vec![Test::TargetDying],
            effect,
            otherwise: Vec::new(),
        });
    }

    pub fn finish(mut self) -> Vec<Effect> {
        // A grip whose DC is named later, or not at all, can still be broken.
        let named = self.status.and_then(|_| self.status().escape_dc);
        for piece in &mut self.pieces {
            if let Effect::Status(status) = &mut piece.effect
                && status.conditions.contains(&Condition::Grappled)
            {
                status.escape_dc = status.escape_dc.or(named).or(Some(1));
            }
        }
        let second = self.effects(Zone::Second, ..);
        let first_status = self
            .pieces
            .iter_mut()
            .find_map(|piece| match &mut piece.effect {
                Effect::Status(status) if piece.zone == Zone::Fail => Some(status),
                _ => None,
            });
        if let Some(status) = first_status.filter(|_| !second.is_empty()) {
            (status.worsens_to, status.lasts) = (second, Lasts::Fight);
        }
        let Some((mut save, tests, place)) = self.save.take() else {
            return self.effects(Zone::Always, ..);
        };
        (save.fail, save.fail_by_five) = (
            self.effects(Zone::Fail, ..),
            self.effects(Zone::FailByFive, ..),
        );
        let save =
            (!save.fail.is_empty()).then(|| guarded(tests, vec![Effect::Save(save)], Vec::new()));
        [
            self.effects(Zone::Always, ..place),
            save.unwrap_or_default(),
            self.effects(Zone::Always, place..),
        ]
        .concat()
    }

    fn effects(
        &self,
        zone: Zone,
        places: impl std::slice::SliceIndex<[Piece], Output = [Piece]>,
    ) -> Vec<Effect> {
        let mut pieces: Vec<&Piece> = self.pieces[places]
            .iter()
            .filter(|piece| piece.zone == zone)
            .collect();
        pieces.dedup_by(|a, b| matches!(a.effect, Effect::Status(_)) && a.effect == b.effect);
        let runs = pieces.chunk_by(|a, b| a.tests == b.tests);
        runs.flat_map(|run| {
            let then = run.iter().map(|piece| piece.effect.clone()).collect();
            guarded(
                run[0].tests.clone(),
                then,
                run.iter()
                    .flat_map(|piece| piece.otherwise.clone())
                    .collect(),
            )
        })
        .collect()
    }
}

fn guarded(tests: Vec<Test>, then: Vec<Effect>, otherwise: Vec<Effect>) -> Vec<Effect> {
    if tests.is_empty() {
        then
    } else {
        vec![Effect::If(Branch {
            tests,
            percent: None,
            then,
            otherwise,
        })]
    }
}
