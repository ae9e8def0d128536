//! How long a state lasts, and what ends it.

use augury_model::{Ending, Lasts, Regurgitate, Trigger};

use crate::clause::Clause;

fn ends(endings: &[Ending]) -> Vec<Clause> {
    endings.iter().copied().map(Clause::Ends).collect()
}

family! {
    about monster;

    rule said() -> Vec<Clause>
        = ("otherwise"? ("these benefits" / that_effect()) "lasts")? lasts:lasts() { vec![lasts] }
        / repeated()
        / early()
        / escape:escape() { escape }
        / count:holds() { vec![Clause::Holds(count)] }
        / "if" it() "takes" damage:number() "damage or more|or more damage" (!dc() [_])+ dc:dc() "constitution save"
          (!"regurgitate" [_])* "regurgitate" [_]* {?
            damage.try_into().map(|damage| vec![Clause::Regurgitate(Regurgitate { damage, dc, no_save: false })]).or(Err(""))
        }
        / "if swallowed creature deals" damage:number() "or more damage to" it() "in single turn or if" it() "dies" it()
          "vomits up|regurgitates" "all swallowed"? "creature" {?
            damage.try_into().map(|damage| vec![Clause::Regurgitate(Regurgitate { damage, dc: 0, no_save: true })]).or(Err(""))
        }
        / "at" when:edge() "of" "each of"? (owner() / "its" / target()) "turns" { vec![Clause::EachTurn(when)] }
        / "at" when:edge() "of each" (owner() / "its")? "turn" { vec![Clause::EachTurn(when)] }

    rule edge() -> Trigger = "start" { Trigger::TurnStart } / "end" { Trigger::TurnEnd }

    rule lasts() -> Clause
        = "for"? "up to|next"? "1|one" "minute" { Clause::Lasts(Lasts::Minute) }
        / ("for" "up to|next"? amount()? / "up to" amount()) "minutes|hours|days" { Clause::Lasts(Lasts::Fight) }
        / number() "minutes|hours|days" { Clause::Lasts(Lasts::Fight) }
        / "for"? "1|one" "round" { Clause::Lasts(Lasts::UsersTurnStart) }
        / "for 10 rounds" { Clause::Lasts(Lasts::Minute) }
        / "until end of" "its|this|current|that" "current"? "turn" { Clause::Lasts(Lasts::ThisTurn) }
        / "until end of turn|this turn|for rest of turn|for rest of its turn" { Clause::Lasts(Lasts::ThisTurn) }
        / "until|before" edge:edge() "of" whose:whose() "next turn" { turn(whose, edge) }
        / "until" whose:whose() "next turn" edge:edge() { turn(whose, edge) }
        / "until end of" whose:whose() "turn" {?
            match whose {
                Some(true) => Ok(Clause::Lasts(Lasts::ThisTurn)),
                _ => Err(""),
            }
        }
        / "until disease is cured" { Clause::Lasts(Lasts::Fight) }
        / "until" them()? "finishes|completes" "short or long|short|long" "rest" { Clause::Lasts(Lasts::Fight) }
        / "until" them()? "is"? "freed|removed|cured|restored|lifted" "by|with" cure() { Clause::Lasts(Lasts::Fight) }
        / "until" ("curse|disease|it" "is")? "cured|removed|lifted" ("by|with" cure())? { Clause::Lasts(Lasts::Fight) }
        / "until magic such as" light()* "spell removes" that_effect() { Clause::Lasts(Lasts::Fight) }
        / "permanently|indefinitely" { Clause::Lasts(Lasts::Fight) }
    rule cure() = "greater restoration|remove curse|lesser restoration" "spell"? ("or" "other|similar" "magic")?

    /// Whether it is the monster's, where that is said.
    rule whose() -> Option<bool> = target() { Some(false) } / owner() { Some(true) } / "its" { None }

    rule repeated() -> Vec<Clause>
        = them()? "can|must"? repeat() "each" amount()? "hours|days" "that elapse"? shakes_off()? { vec![Clause::Idle] }
        / first:chance()? them()? "can|must"? repeat() chances:(chance() ++ (or()?))? ("if it is still" condition())? harder:harder()? ended:(shakes_off() {})? is_last:(end() { true } / { false }) {?
            let chances: Vec<Ending> = first.into_iter().chain(chances.into_iter().flatten()).collect();
            // With no time named it is each turn, unless the time is still to come.
            (!chances.is_empty() || ended.is_some() || is_last).then_some(()).ok_or("")?;
            let said = ends(if chances.is_empty() { &[Ending::SaveEachTurn] } else { &chances });
            Ok([said, harder.into_iter().collect()].concat())
        }
        / "at that point|when" "it repeats save" { ends(&[Ending::SaveEachTurn]) }
        / "save ends" ("at end of" "each|its"? "turn")? { ends(&[Ending::SaveEachTurn]) }
        / "or"? "until it ends its turn with" it() "out of line of sight" { vec![Clause::Rough("leaving its sight does not end it")] }
        / "disease is cured on success" { vec![Clause::Idle] }
        / "after 1 minute it succeeds automatically" { vec![Clause::Lasts(Lasts::Minute)] }
        / shakes_off() { vec![Clause::Idle] }
    rule repeat() = "repeat" "this|that|its"? "save" / "resave" / "make another" ability()? "save"
    rule chance() -> Ending
        = "at end of|on" "each of|each"? ("its" / target())? "next"? "turns" { Ending::SaveEachTurn }
        / "each time|when" it() ("or" it() "companions|allies")? "do anything harmful to" them() { Ending::SaveWhenHurt }
        / "when|each time|if" condition()? them() "takes" "any"? "damage|harm" "or receives suicidal command"? ("from" it() "or" it() "ally")? { Ending::SaveWhenHurt }
    rule harder() -> Clause
        = "with disadvantage if" it() "is" "in|within" "its"? "line of sight|sight" {
            Clause::Rough("the repeated save has no disadvantage")
        }
    rule shakes_off()
        = "and|or"? "end" that_effect() on_itself()? "early"? "on success|on successful save|with success|with successful save|if it succeeds"

        / ("on success|success|on successful save|if save succeeds|if it succeeds|if save is successful")
          ("ends" that_effect() / that_effect() "ends") on_itself()?
    rule that_effect() = "this|that|these"? "ongoing" kind() "damage" / "this|that|these"? condition()? "effect|condition|curse|poison|paralysis|blindness|petrification|invisibility|charm|disease|spell|ongoing damage|it"
    rule on_itself() = "on|for" them()

    rule early() -> Vec<Clause>
        = (ending() "if|when|once" / "or"? "until") all:(reason() ++ ("or"? "if|when|until"?)) { ends(&all) }
        / "if|when" all:(reason() ++ ("or"? "if|when"?)) (ending() ++ "and") { ends(&all) }
        / ("at least 1 hp of"? "magical healing") "also"? "ends" that_effect() { ends(&[Ending::Healing]) }
        / "another|other"? "creature|someone" "can" "uses|takes" "its"? "action to" wakes() { ends(&[Ending::Shaken]) }
    rule wakes() = "wake|shake|slap|awaken|rouse" "or slap|or shake"? (them() / "sleeper")? "awake|up"?
    rule ending()
        = ("that" / that_effect() / "song") "ends" "early"? on_itself()?
        / "wound closes"
        / ("sleeper" / condition()? them())? "wakes|awakens" "up|early"?

    rule reason() -> Ending
        = (condition()? them() / "sleeper")? "takes" "any"? "damage" { Ending::Damage }
        / ("another|other"? "creature|someone|ally") ("within" feet() "of it"?)? "uses|takes" "its"? "action to" wakes() { Ending::Shaken }
        / "is"? "shaken awake|woken" { Ending::Shaken }
        / owner() "is incapacitated or dies|dies or is incapacitated|is incapacitated|dies|is destroyed" ("or"? "until"? it()? "is on different plane" "of existence"? ("from|than" them())?)?
          ("or" "ends effect as bonus action|takes bonus action to end effect")? { Ending::UserIncapacitated }
        / it()? "attacks|makes attack" ("or"? ("casts spell|deals damage|forces creature to make save|falls unconscious|dismisses effect" / "uses" "its"? (action() {} / (!"or" scenery())*<1,2>)))* { Ending::Attacking }
        / it()? "concentration ends|concentration is broken" "as if concentrating on spell|as if on spell"? { Ending::UserIncapacitated }
        / it() "falls unconscious|dismisses effect" { Ending::UserIncapacitated }
        / "song ends" { Ending::UserIncapacitated }
        / them() "receives magical healing|regains hp|regains at least 1 hp|is healed" { Ending::Healing }

    rule escape() -> Vec<Clause>
        = "escape" dc:dc() { vec![Clause::Escape(dc)] }
        / "until"? helper()? with_action() ("to"? "make|attempt" / "and succeed on" / "can make")? dc:check() freeing()? { vec![Clause::Escape(dc)] }
        / "until"? "any"? helper()? (with_action() "to"? / "can") frees() (!check() (with_action() / freed()))* dc:check() freeing()? { vec![Clause::Escape(dc)] }
        / "until"? helper()? with_action() "to" (frees() (!"end|and" ("its|target" / scenery()))* ("end" "all"? that_effect() on_itself()?)? / "end" that_effect()) !"and|with|by|if" {
            vec![Clause::Escape(1)]
        }
        / them()? "comes off|can is removed|can is pulled off|can escape|escapes" "with|by succeeding on|via" dc:check() { vec![Clause::Escape(dc)] }
        / "until" "web|rope|net" "is destroyed" (&[word if word.bracketed] [_])* {
            vec![Clause::Escape(10), Clause::Rough("cutting free counts as a DC 10 escape")]
        }
    rule helper()
        = ("someone" / condition()? them()) ("including" condition()? them() / "or" "another"? "creature"
            / "within" (feet() / "reach") ("of" them())? / "that can reach it")*
    rule with_action()
        = "can"? "uses|takes|spends" "its"? "action"
        / "as action" helper()? "can"?
    rule check() -> u8
        = "successful"? dc:dc() (or()? (ability() / "athletics|acrobatics|medicine"))+ "check" { dc }
    rule frees()
        = "burst|cut|pry|peel|douse|extinguish|put out|scrape|wipe|remove|clear|wash|free|break|escape|detach|pull|smother|stanch|staunch|brush"
    rule freed() = light() / "restrained|target|succeeding|succeed|success|grapple|grappled|damage"
    rule freeing() = !"and|or|if" freed()+ end()

    rule holds() -> u8
        = it()? "cannot" !("use" "this|that" !"attack") (!"another|other|different|same" [_])*<1,6> "another|other|different" "target|creature"? ("with" "its|this|that"? (action() / "attack"))? { 1 }
        / it()? "cannot" "use" "its|this|that"? (action() / "attack") "again"? end() { 1 }
        / it()? "can" [_] "only grappled creature|only grappled target" { 1 }
        / it()? "can grapple one" size() "creature or up to" count:count() size() "or smaller creatures" "at time|at one time"? ("with" action())? { count }
        / it()? "can" "only"? "grapple|has|hold|swallow|engulf" "only|up to|no more than"? count:count()
          (size() "or smaller"?)? "creatures|targets" "grappled|swallowed|engulfed|charmed"? "at time|at one time|at once"? { count }

        / it()? "has" count:count() [_] "and can grapple one creature with each" { count }
        / it()? "has" count:count() (!"each" [_])*<1,2> "each" "of that"? "can grapple" "only"? "one target|one creature" { count }
        / "if|and|provided" it() ("is not already grappling|is not already constricting|is not grappling|not has|not already has") "another"? ("creature|target" "grappled"? / end()) { 1 }
        / "if|and|provided" it() "not has|not already has" count:count() "other"? "creatures"? "grappled" { count }
        / "from one of" count:count() [_] { count }
        / "from" ("both" / "all" count()) (!"and" scenery())+ { 1 }
}

fn turn(is_owners: Option<bool>, edge: Trigger) -> Clause {
    let to_its_end = edge == Trigger::TurnEnd;
    Clause::Lasts(match (is_owners, to_its_end) {
        (None, _) => return Clause::LastsItsTurn { to_its_end },
        (Some(true), true) => Lasts::UsersTurnEnd,
        (Some(true), false) => Lasts::UsersTurnStart,
        (Some(false), true) => Lasts::TargetsTurnEnd,
        (Some(false), false) => Lasts::TargetsTurnStart,
    })
}
