//! Every number that the tactics weigh by. They decide what creatures choose, never what happens.

/// Declares each weight once, with its usual value.
macro_rules! weights {
    (
        tuned { $($(#[$about:meta])* $name:ident = $value:literal;)+ }
        set { $($(#[$about_set:meta])* $name_set:ident = $value_set:literal;)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($(#[$about])* pub $name: f32,)+
            $($(#[$about_set])* pub $name_set: f32,)+
        }

        impl Default for Weights {
            fn default() -> Self {
                Self { $($name: $value,)+ $($name_set: $value_set,)+ }
            }
        }

        impl Weights {
            /// Those that the search may change.
            pub const TUNED: &[&str] = &[$(stringify!($name)),+];

            pub fn named(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    $(stringify!($name_set) => Some(&mut self.$name_set),)+
                    _ => None,
                }
            }
        }
    };
}

weights! {
    // `./dev tactics tune` writes these values.
    tuned {
        // Threat: the harm that a creature does in a round

        /// How many rounds its slots and uses are spread over.
        usual_rounds = 4.5;
        /// Of those rounds, the share in which what recharges is ready.
        recharge_share = 0.5;
        /// How much of what it could do only at a cost counts.
        limited_share = 0.23;
        /// How much of the harm that it would prevent with its control counts.
        control_threat = 0.18;
        /// Of its best heal, for being able to get friends back up.
        healer_threat = 0.133;
        /// That an on-hit feature comes into a turn.
        chance_of_a_rider = 0.6;
        /// That a test of the moment holds.
        chance_of_a_test = 0.24;
        /// How much more its breath, or the like, counts while it is ready.
        readiness = 0.5;

        // The race

        /// The share of a blow that is wasted on each kill.
        overkill = 0.367;
        /// Of its next turn, for dropping a creature now and not a moment later.
        turn_denied = 0.46;
        /// How much longer the foes last than their hit points say, as the blows on them slacken.
        foe_staying_power = 1.2;
        /// The same for the party, which also heals and parries.
        party_staying_power = 2.2;
        /// How far those who concentrate their fire keep to the best order.
        discipline = 0.62;
        /// How far those who do not still happen to.
        stray_discipline = 0.113;
        /// What a hit point is worth when blows fall anywhere, to one who is sure to drop.
        peril = 2.3;
        /// The blows that a back-ranker draws with nobody in the way, against a front-ranker.
        back_exposure = 0.8;
        /// The share of the attackers whom the line can hold that it does.
        screening = 0.85;
        /// That an attacker stays on whom it is fighting.
        stickiness = 0.7;
        /// How widely a damage roll spreads about its mean, as a share of it.
        roll_spread = 0.8;
        /// How much a heavy blow earns by bringing its target forward in the order.
        softening = 0.59;
        /// How much of the ongoing damage to come is counted as dealt.
        bleeding = 0.7;
        /// How much each target of an area takes from the worth of the next.
        overlap = 0.56;
        /// More for a kill that no healer can undo.
        outright_kill = 1.4;
        /// Of a blow's damage, for draining or leeching with it.
        drain_share = 0.675;
        /// Of the target's threat, for pushing it away.
        push_share = 0.067;

        // How long statuses last

        /// How far a hampered enemy is left until last.
        patience = 0.5;
        /// How far past its enemies' toll a hampered creature's lost rounds are counted.
        hampered_horizon = 2.7;
        /// How far past it a boosted one's are.
        boosted_horizon = 1.322;
        /// The fewest rounds that an enemy is expected to last.
        shortest_life = 0.3;
        /// That a status which damage ends lasts another round.
        undisturbed = 0.97;
        /// The same, where a friend can shake its bearer awake.
        unshaken = 0.69;
        /// That a status which a check can end lasts another round.
        unescaped = 0.54;
        /// How often damage breaks concentration, against the plain odds.
        concentration_risk = 1.052;
        /// Of what a caster is concentrating on, for breaking it.
        breaking = 1.0;
        /// Of the same, for giving it up.
        giving_up = 2.0;
        /// Of what keeps an enemy out of the fight, for ending it with damage.
        waking = 1.3;
        /// The rounds that pass before a friend gains from a boost.
        boost_lag = 0.3;
        /// The rounds that pass before a creature gains from what took its action.
        own_lag = 0.489;
        /// Of a round unseen: it helps one attack, and is then gone.
        hiding_share = 0.29;
        /// The rounds of a legend's threat that the last of its resistance stands between.
        bait_rounds = 1.0;

        // What statuses do, against the plain arithmetic of each

        /// Harm that an enemy is kept from doing.
        hampering = 1.4;
        /// The same, for one round only.
        brief_hampering = 0.8;
        /// The same, where it is put out of the fight until the rest are beaten.
        setting_aside = 1.6;
        /// Harm that a friend does besides, for one round only.
        brief_boosting = 1.5;
        /// Harm that a friend does besides.
        boosting = 0.49;
        /// Harm that an enemy suffers besides.
        exposing = 0.777;
        /// Harm that a friend is spared.
        guarding = 0.8;
        /// The same, for one round only.
        brief_guarding = 1.8;
        /// A spell that strikes again each turn.
        striking_again = 0.8;
        /// Damage that an enemy takes each round.
        ongoing = 0.75;
        /// A bonus or a penalty on saves.
        saving = 1.056;
        /// How many of the nearest three enemies an aura in the front rank reaches.
        front_aura_share = 0.44;
        /// How many it reaches from the back rank.
        back_aura_share = 0.4;
        /// How often what answers a hit is set off.
        thorns_share = 0.46;
        /// Of its threat, for being prone.
        prone_offence = 0.043;
        /// Of the melee attacks against it, those that come before it stands up.
        prone_defence = 0.5;
        /// Of its threat, for being grappled or exhausted, or losing its bonus action or reactions.
        hindered = 0.073;
        /// Of its threat, for fighting for the other side.
        dominated = 1.6;
        /// Of its melee threat, for having no speed.
        rooted = 0.2;
        /// Of the melee attacks against it, those that flight keeps off a back-ranker.
        flight = 0.461;

        // Choosing a move

        /// An area, or a move with several targets.
        many_targets = 1.0;
        /// Of what its bonus action could do after an attack, for using it before.
        follow_up = 0.67;
        /// What recharges is wasted while it waits, so it counts for more.
        recharge = 1.3;
        /// A small area that a back-ranker must walk up to cast.
        rash_area = 0.88;
        /// The opportunity attacks that moving would draw.
        parting_blows = 1.3;
        /// Harm to a monster's own side. The party never chooses to harm its own.
        friendly_fire = 0.8;
        /// What a summoned creature adds to its side.
        summoning = 0.952;
        /// How much sooner it falls to its enemies' areas, against the plain odds.
        summons_in_areas = 1.0;
        /// Of its threat, for keeping a regenerating enemy down.
        burning_rounds = 2.0;
        /// The blows that dodging turns aside.
        dodging = 1.25;
        /// The blows that flying out of reach does.
        flying_off = 1.5;

        // Helping

        /// Hit points healed in one who is up.
        healing = 0.75;
        /// Temporary hit points.
        temp_hp = 0.8;
        /// The rounds that a friend is expected to act in, once back up.
        rescued_rounds = 2.2;
        /// How likely the enemies who act before it are to drop it again.
        rescue_risk = 1.3;
        /// The hit points healed in it.
        rescue_healing = 0.73;
        /// The enemy's blows that it then draws.
        rescued_blows = 0.5;
        /// Of what a status would still do, for ending it.
        curing = 0.64;
        /// The same, for shaking a friend awake.
        shaking = 0.8;
        /// The same, for breaking free.
        escaping = 0.67;

        // Moving, as shares of its own threat

        /// Getting out of a melee, or teleporting into one.
        disengaging = 0.4;
        /// Extra movement that brings an enemy into reach.
        closing = 0.5;

        // Prices, in points of damage

        /// For each level of any slot.
        slot_price = 1.5;
        /// More for each level, by how high the slot ranks among the caster's own.
        top_slot_price = 1.875;
        /// Of the best spell of a slot's level, for spending the last such slot on a lesser one.
        best_slot_share = 0.13;
        /// A use that comes back with a long rest.
        daily_use_price = 2.018;
        /// Each use that comes back with a short rest.
        rest_use_price = 2.7;
        /// All prices, when nothing is saved for a later fight.
        free_thrift = 0.25;
    }

    // What a table does whether or not it wins fights, and what the search does not see.
    set {
        /// All prices, when spending is measured and the fight looks half as hard as it could be.
        measured_thrift = 1.3;
        /// When it is sparing.
        sparing_thrift = 3.5;
        /// How many times dearer slots are in the easiest fight.
        most_caution = 5.0;
        /// The danger of foes whose ratings add up to the party's levels.
        reputation = 2.0;
        /// Of its side's threat, for keeping a friend from one more failed death save.
        mercy = 0.12;
        /// A melee attack by a back-ranker who is not in one. More wins a little more, but has an
        /// archer put down a better bow.
        rash_melee = 0.75;
        /// An aura that a spell raises. Players favour one, and up to here that costs no wins.
        raising_an_aura = 2.0;
        /// How many friends a round make use of temporary hit points that are renewed for them all.
        sheltered = 1.5;
        /// Of a summoned creature's hit points, those that spare its side's own.
        summoned_hp = 0.4;
        /// How much a DM favours a monster's special move that the table has not yet seen.
        flair = 1.3;
        /// The ruthless think finishing a dying character worth this many rounds of its threat.
        finishing_rounds = 1.0;
        /// How much the ruthless prefer an enemy who is concentrating.
        concentrating_target = 1.5;
        /// The least that a roll which can hurt at all is counted for.
        least_damage = 0.2;
        /// A side spreads out when this share of its enemy's threat falls on areas.
        area_threat = 0.2;
        /// The party runs when it would last less than this share of the time that it needs.
        /// About here the fewest characters die.
        fight_has_turned = 0.8;
        /// A failed save is worth mending if this many times its damage would drop the creature.
        grave_damage = 3.0;
        /// No reaction is spent on an attacker whose blow is below this share of its side's.
        trifling_blow = 0.3;
        /// Nobody spends a counterspell on a spell below this level.
        least_countered_level = 2.0;
        /// Harm to whomever the goal names; to a boss who can be killed at any time; and to a foe
        /// who has closed with the ward.
        hunted = 4.0;
        hunted_at_leisure = 2.0;
        shielding_the_ward = 2.0;
        /// A dodge, for one who need only last.
        lasting = 1.0;
        /// Of the foes’ strength, what a party must have to fight when it need only escape.
        clear_lead = 0.8;
        /// Of the harm that a hazard has yet to do.
        disarming = 0.5;
    }
}
