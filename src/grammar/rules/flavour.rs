//! Sentences that cannot change a fight. Each must speak of something harmless, and may use a word
//! of the rules only in a phrase that is listed here.

use crate::clause::Clause;

family! {
    about monster;

    rule said() -> Vec<Clause>
        = parts:part()+ end() {? parts.contains(&true).then(|| vec![Clause::Flavour]).ok_or("") }

    /// The end of a sentence whose start was something else.
    #[no_eof]
    pub rule tail() -> crate::rules::Found = (it:(why() / &"and" !any_then(<"not|cannot|if|unless|while|until|only">) it:said() { it }) end:position!() { (it, end) })?
    rule why() -> Vec<Clause>
        = "as" !"long|if|well|though|appropriate" (!"until|unless|if|while" light() / target())+ end() { vec![Clause::Idle] }

    /// Whether it is a harmless topic.
    rule part() -> bool
        = harmless() { true }
        / neutral() { false }
        / !("difficult terrain" / "use" action() / amount() kind()) word:[word if word.is_light()] { word.is_harmless_topic() }

    rule skill()
        = ability() / "ability|perception|stealth|athletics|acrobatics|insight|deception|survival|investigation|persuasion|intimidation|performance|arcana|nature|history|sleight of hand|sight|smell|hearing"
    rule checks() = "successful"? dc()? (or()? skill())+ "checks"

    rule harmless()
        = ("advantage|disadvantage|expertise die" / signed() "bonus") "on|to"? "all|any|its"? checks() !light_then(<"grapple|escape">)
        / "without" "needing to make|need for|make|requiring|require"? checks()
        / "no" checks()
        / "makes" checks() end()
        / "with|succeeds on|by succeeding on|make|requires" checks()
        / "double damage to" "objects" (or()? "structures|buildings")?
        / "reverts" light_then(<"if|when" it() "dies" / "on death">)
        / "melts away|ends|fades" "if|when" it() "dies"
        / "difficult terrain" light_then(<"cost">) it()? "extra movement|extra move"
        / "ignores" "difficult terrain|movement restrictions" !light_then(<"web|webbing">)
        / "occupy another creature space" / "move through" "any"? "space|opening"
        / "cannot use" "its"? "blindsight|keensense" "while deafened"
        / "see" feet() "into ethereal plane" / "works like detect magic spell" / "regrow" / "true north"
        / "push drag or lift" / "motionless and prone" / "no harmful effects from" / "vision is not obscured by" / "disintegrates" / "not disturb" / "at half its burrow speed"
        / "use its climb speed" / "that has" "swimming|flying|burrowing" "speed" / "cast dim light"
        / checks() (!"has" light() / "to follow")* "has" "disadvantage|advantage"
        / "immune to" "any"? "effects of extreme" / "ignores effects of extreme"
        / "immune to" "any"? "effect that would sense its emotions|scrying|divination"
        / "divination" "spell|magic"
        / "carrying capacity|long jump|high jump"
        / "audible" "within|to|out to" feet() / "takes no falling damage from first" feet()
        / "immune to effects of poisonous gases caused by"
        / "takes no falling damage|takes no damage from falling" / "ignores difficult terrain caused by"
        / "advantage on" "checks and"? "saves" ("to avoid is lost" / "against exhaustion caused by forced march")
        / "checks to follow its tracks" light_then(<"has disadvantage">)
        / "pass through nonmagical plants without is slowed by it and without take damage from it"
        / "difficult terrain" light_then(<"not cost">) it() "extra movement"

        / "true form" / "changes its form|polymorphs|shape shifts|shapeshifts"
        / "bright light|dim light"


    rule neutral()
        = "to hide|made to hide"
        / "if|when" it() "dies" &light_then(<"disintegrates">)
        / "can use its action to|as action|as bonus action|can use bonus action to|no action required|not require action"
        / "other than its" (or()? "size|speed")+
        / "except for its" (or()? "size|speed")+
        / "turns into|turns to|turns back"
        / "half" &light_then(<"air|food">)
        / "dead creatures|not has all of? its hp|to do so|while doing so"
}
