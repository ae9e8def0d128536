//! What words that are not understood take with them. They may be the condition, the limit or the
//! end of something that was, and that must then not run free.

use augury_model::{Effect, Status};

use super::{Fit, Place, Reader};
use crate::clause::{Aim, Clause};
use crate::sentence::Sentence;
use crate::weight::CONDITIONS;
use crate::words::Words;

/// Words that could cut a stated duration short.
const ENDINGS: &str = "end|until|unless|remove|free|escape|action|repeat|resave|save|check|cure|wake|break|stop|no longer|last|while|melt|destroy|fade";

fn places<'a>(sentences: &'a [Sentence]) -> impl Iterator<Item = (Place, &'a Clause)> {
    let each = |(number, sentence): (usize, &'a Sentence)| {
        let clauses = sentence.clauses.iter().enumerate();
        clauses.map(move |(place, it)| ((number, place), &it.0))
    };
    sentences.iter().enumerate().flat_map(each)
}

fn has(sentence: &Sentence, is_it: impl Fn(&Clause) -> bool) -> bool {
    sentence.clauses.iter().any(|it| is_it(&it.0))
}

/// It says for itself whom it falls on, or adds to a trait.
fn stands_alone(sentence: &Sentence) -> bool {
    let is_aimed = |it: &Clause| matches!(it, Clause::Aim(Aim::Area(..) | Aim::Within(_)));
    has(sentence, is_aimed) || Words(sentence.words).any(0, "in addition").is_some()
}

pub fn check_sentences(sentences: &[Sentence]) -> Fit {
    let effects = || places(sentences).filter(|it| it.1.is_effect());
    let attack = places(sentences)
        .find(|it| matches!(it.1, Clause::Attack(_)))
        .map(|it| it.0.0);
    let has_save =
        places(sentences).any(|it| matches!(it.1, Clause::Save(..) | Clause::SaveAgainst(..)));
    // What a weapon deals on every hit does not wait on its rider.
    let is_weapons = |it: &(Place, &Clause)| {
        matches!(
            it.1,
            Clause::Does(Effect::Damage(_)) | Clause::Plus(_) | Clause::Or(_)
        ) && effects().next().is_some_and(|first| first.0.0 == it.0.0)
    };
    for (number, sentence) in sentences.iter().enumerate() {
        let is_flavour = has(sentence, |it| *it == Clause::Flavour) && sentence.clauses.len() == 1;
        if is_flavour && effects().next().is_some() {
            let words = Words(sentence.words);
            if words.mention(CONDITIONS)
                || words.mention("use|instead|in place")
                || words.may_restrict()
            {
                return Err((number, 0));
            }
        }
        if sentence.is_whole() {
            continue;
        }
        let unread = sentence.unread();
        let governs = unread.mention(CONDITIONS) || unread.mention("following|instead|choose|roll");
        let depends = |it: &(Place, &Clause)| {
            let later = &sentences[it.0.0];
            let is_routine = matches!(it.1, Clause::Routine(_) | Clause::Replace(_));
            let is_next_step = is_routine && Words(later.words).any(0, "it? then").is_some();
            let follows = it.0.0 > number && !is_next_step && (governs || !stands_alone(later));
            let is_restricted =
                unread.may_restrict() && !(is_routine && sentence.words[0].may_name_attack);
            let is_unhurt = is_weapons(it)
                && attack.is_some_and(|head| it.0.0 <= number || head < number && !governs);
            // The save that it may be behind is among the unread words.
            let may_be_saved = !has_save
                && it.0.0 <= number
                && unread.mention("dc|save")
                && !is_routine
                && (attack.is_none()
                    || it.0.0 == number
                        && unread.0.iter().any(|it| it.bracketed && it.text == "dc"));
            let is_first = effects().next().is_some_and(|first| first.0 == it.0);
            (follows || is_restricted) && !is_unhurt
                || may_be_saved && !(is_first && attack.is_some())
        };
        if let Some((place, _)) = effects().find(depends) {
            return Err(place);
        }
        let is_later_attack =
            |it: &(Place, &Clause)| it.0.0 > number && matches!(it.1, Clause::Attack(_));
        if let Some((place, _)) = places(sentences).find(is_later_attack) {
            return Err(place);
        }
    }
    Ok(())
}

impl Reader<'_> {
    /// A bonus or a penalty with no end is most likely for one roll.
    pub(super) fn check_ends(&self) -> Fit {
        let is_bare = |it: &Status| {
            it.conditions.is_empty() && it.grants.is_empty() && !it.modifiers.is_empty()
        };
        let mut pieces = self.part.pieces.iter().filter(|_| !self.part.is_standing());
        let endless = pieces.find(|it| it.is_loose() && it.status().is_some_and(is_bare));
        endless.map_or(Ok(()), |it| Err(it.place))
    }

    pub(super) fn check_statuses(&self, sentences: &[Sentence]) -> Fit {
        let pieces = &self.part.pieces;
        let is_timed = pieces
            .iter()
            .any(|it| it.status().is_some() && !it.is_loose());
        for piece in pieces.iter().filter(|it| it.is_endless()) {
            let later = &sentences[piece.place.0..];
            let may_end =
                |it: &Sentence| !it.is_whole() && (!piece.is_timed || it.unread().mention(ENDINGS));
            if piece.on_itself && self.part.is_standing() {
                continue;
            } else if piece.is_loose() && is_timed || later.iter().any(may_end) {
                return Err(piece.place);
            }
            // What passes for flavour could be the way out of it.
            let is_flavour = |it: &(Place, &Clause)| it.0 > piece.place && *it.1 == Clause::Flavour;
            if let Some((place, _)) = places(sentences).find(is_flavour) {
                return Err(place);
            }
        }
        Ok(())
    }
}
