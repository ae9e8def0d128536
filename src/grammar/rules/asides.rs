//! Clauses that add nothing: what the fight does anyway, what comes after it, and the words between
//! clauses.

use crate::clause::{Clause, Who};

family! {
    about monster;

    rule said() -> Vec<Clause>
        = (!"included|factored|magical|advantage|save|resistance|immune" [_])* "included|factored" (light() / "attack|ac|damage")* end() { vec![Clause::Counted] }
        / it()? "ac equals|ac includes" (light() / "bonus" / signed())* end() { vec![Clause::Counted] }
        / afterwards() { vec![Clause::Later] }
        / anyway() { vec![Clause::Idle] }
        / how:rough() { vec![Clause::Rough(how)] }
        / it()? ("has advantage on" "its"? action()? "attacks" ("to do so" / held()) / "makes"? action()? "attacks" "is made"? "with advantage" held()) { vec![Clause::EdgeOnHeld] }

    rule held() = "against" "grappled"? them() "it is grappling"?

    #[no_eof]
    pub rule joints() -> crate::rules::Found = (joint:joint() end:position!() { (vec![joint], end) })?
    rule joint() -> Clause
        = "and then|and|but|then|in addition" { Clause::And }
        / target() { Clause::Subject(Who::Target) }
        / owner() { Clause::Subject(Who::Owner) }
        / "it|its" { Clause::Subject(Who::It) }
        / "each" { Clause::Subject(Who::Target) }
        / "can" { Clause::Can }
        / !"can" scenery() !([word if !word.after_pause && word.text == "attack"] "against|made") { Clause::Scenery }

    // No fight lasts so long.
    rule afterwards()
        = ("each|for each|after|once each|within|in" / "at end of each") long_time() [_]*
        / "disease has no effect for 1 minute|after 1 minute diseased creature" [_]*
        / "if" them() "hp maximum drops to 0 as result of this disease it dies" / "if curse reduces" them() "hp maximum to 0" [_]*
        / "when|each time|after" condition()? them() "finishes|completes" "long rest|short rest|short or long rest" [_]*
        / "otherwise"? "this|that"? "hp"? "reduction" "to"? them()? "hp maximum"? "lasts until" [_]*
        / ("humanoid|creature|target" / "if" "non evil"? "humanoid|creature") "is"? "slain|killed|dies" any_then(<"rises">) any_then(<long_time()>) [_]*
        / "spell"? "duration is" long_time()
        / "humanoid|creature" "reduced to 0 hp|slain" any_then(<"and then buried">) [_]*
        / (!"returns to life|gains new body|reforms" (light() / "dies|destroyed|slain|curse"))* "returns to life|gains new body|reforms" light_then(<long_time()>) [_]*
        / "only wish spell can prevent|this trait can is removed with wish spell" light()* end()
        / "its"? "hp maximum not return to normal when finishing long rest"
        / "gains no benefit from" "finishing"? "short or long|short|long" "rest"
        / it() "can has no more than" count() [_] "under its control at one? time"
        / them()? "hp maximum decreases by" amount() "for"? "each" long_time() "that elapse"?
        / "curse|disease" "lasts until" (light() / "curse|spell")* end()
    rule objects() = "flammable objects|unattended objects|nonmagical objects|objects that is not is? worn or carried"
    rule long_time() -> () = amount()? "hours|days|weeks|long rest|dawn|midnight" {}

    rule anyway()
        = them() "dies if" ("this|its" / "that")? "effect|attack|reduction|curse|disease"? ("reduces its hp maximum to 0|reduces that score to 0|hp maximum is reduced to 0|reduces its strength to 0|reduces it to 0")
        / "if" them() "hp maximum" "is reduced to 0|drops to 0" them() "dies"
        / "if" it() "dies" "any|each"? "swallowed|engulfed" "creature|target" "is no longer|no longer has|can escape" [_]*
        / "has total cover" "against|from" "attacks and other effects|attacks and effects|attacks or effects|attacks" "from"? "outside" "of"? it()?
        / "grapple ends|grappled condition ends|is? no longer grappled|end grapple"
        / "cannot breathe|is unable to breathe|unable to breathe" "unless it can breathe water"?
        / "it"? "takes" amount() "force" "damage"? "if it ends" "its"? "turn" "inside|in" "object"
        / ("if target is" / (!"creature|and" !objects() light())*<0,4>) objects() (!"creature" light() / "destroys|damage")* end()
        / "hit or miss" light_then(<"returns to">) (light() / "attack")* end()
        / "even after regain hp" / "is underwater not grant resistance" "against|to" "this" kind()? "damage"

        / "at that point it reappears|at that point it re appears" light()* end()
        / ("unless target? is? surprised" / "creature that is not surprised") them()? "can avert" [_]*
        / "if" them() "do so it cannot see" it() "until start of its next turn" [_]*
        / "if" them() "looks at" it() "in meantime" [_]*
        / "if" it() "sees" "its reflection|it reflected" [_]*
        / "if"? them() "is"? "killed|slain" "by this" [_] (light() / "spell")* end()
        / "effect ends if" scenery() "is destroyed"
        / light_then(<"spreads around corners|extends around corners|spreading around corners|extending around corners">) end()
        / "spreading around corners|extending around corners"
        / "unless" it() "is incapacitated|has incapacitated condition"
        / "any"? "equipment|items" it()? ("is"? "wearing or carrying|wears or carries|worn or carried") "is invisible with" it()
        / "and" ("any equipment it wears or carries|its light")
        / "along with" "any"? "equipment|items|anything" ("it is"? "wearing or carrying|wears or carries|carried|worn or carried")?
        / "as if concentrating on spell"
        / "that is"? "audible" ("out"? "to|within|up to"? "distance of"? feet() ("away" / "of" it())?)
        / "due to" (!"wound" scenery())? "wound"
        / "if it charms another effect on previous target ends"
        / &[word if word.bracketed] "based on type of damage dealt by" [word if word.bracketed]+
        / "if" it() "is aware of traps in area" it() "can choose if this movement triggers" light()* end()
        / ("when carrying" / "while dragging") "grappled creature" it() "can move at full speed"
        / "used spikes regrow when" it() "finishes long rest"
        / it()? "gains no benefit from long rest when" light()* end()
        / "even if it regains hp|depending on weapon"
        / "while invisible it leaves no" light()* end()
        / "its body" light()* end()
        / "each" "structure|object" (!"creature" light() / "damage|reduces|hp")* end()
        / "at that point" scenery() "disappears"
        / ("emptying" light_then(<"holy water">) / "damaging" scenery() "deals no damage to") [_]*
        / it()? "can stop singing at any time" / it() "must take bonus action on its subsequent turns to continue singing"
        / it() "and target can communicate telepathically" light()* end()
        / it()? "can detach it by spending" feet() "of" "its"? "movement"
        / "attached"? it() "moves with target" light()* end()
        / "armor" ("is destroyed if" / "reduced to ac of 10") [_]*
        / "if penalty reduces armor ac" [_]*
        / "penalty can is removed by" [_]*
        / it()? "cannot use" "same|this|that" !"attack" [_] "on|against|to attack" "another" "target|creature"?
        / &[word if word.bracketed] "see" [word if word.bracketed && word.is_light()]+
        / "this is magical" (condition() / "charm|fear") "effect"

        / "when it do" "so"? (scenery() / it() / "and")+ end()
        / "creature|target" "immune to" kind() "damage is still immune to it" [_]*
        / them()? "regards" it() "as trusted friend" (light() / "target|attack")* end()
        / ("although" them() "is not under" it() "control" / "greater restoration spell or similar magic removes") [_]*
        / "if it has no more uses" "of this ability" (scenery() / it())+ end()

    rule rough() -> &'static str
        = "if thrown target strikes" [_]* { "a thrown creature takes no damage from landing" }
        / "if target is thrown at another creature" [_]* { "a thrown creature takes no damage from landing" }
        / "each time" it() "hits wounded target with this attack" [_]* { "the wound does not deepen" }
        / "is not in sunlight or running water" { "sunlight does not stop it" }
        / "while attached" it() "not attack|cannot attack" { "it goes on attacking while it is attached" }
        / "if this damage would reduce small or larger target to 0 hp target takes no damage from this attack" {
            "it can drop a creature of any size"
        }
        / them() "continues suffocating until grapple ends" { "nobody suffocates" }
        / "is|starts"? "at risk of"? "suffocating" "unless it can breathe water"? { "nobody suffocates" }
        / "target|creature" "resistant to" kind() "damage is not resistant to it for duration" { "a target that resists it takes plain damage" }
        / (it() "is")? "incapacitated while in area of antimagic field" { "nobody dispels it" }
        / ("if targeted by dispel magic" / "dc for dispel magic") [_]* { "nobody dispels it" }
        / "if it has no more uses of this ability its ac is reduced to" [_]* { "its AC stays the same when it has no uses left" }
        / "is"? "immune" "to"? ("any"? "spells or effects|effects|spells and effects" "that would alter its form" / "form altering spells or effects") {
            "a spell can still change its form"
        }
        / "ignores movement restrictions" light_then(<"web|webbing">) { "a web still holds it" }
        / "instead of deal damage" &any_then(<"grapple|grappled">) { "it both deals its damage and grapples" }
        / it() "can automatically hit" them() "with its" action() { "it still rolls to hit what it holds" }
        / scenery() "can is attacked|can is damaged|has ac|is object with ac" [_]* { "nobody cuts the captive free" }
        / "magic cannot put" it() "to sleep" { "magic can still put it to sleep" }
        / "provided that it has no creature grappled" { "it does so even while it holds someone" }
        / "can move or take one action on its turn not both" { "the target can still both move and act" }
        / "ability checks made to escape this grapple has disadvantage" { "escaping has no disadvantage" }
}
