//! Every number that the tactics weigh by. They are a DM's estimates: they decide what creatures
//! choose, never what happens.

/// Declares each weight once, with its usual value.
macro_rules! weights {
    ($($(#[$about:meta])* $name:ident = $value:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($(#[$about])* pub $name: f32,)+
        }

        impl Default for Weights {
            fn default() -> Self {
                Self { $($name: $value,)+ }
            }
        }
    };
}

weights! {
    // Time

    /// How many rounds a lasting effect is counted for.
    lasting_rounds = 3.0;
    /// The rounds counted for turning to stone.
    petrified_rounds = 6.0;
    /// The rounds counted for a status that damage or a check ends.
    fragile_rounds = 2.0;
    /// Of the lasting rounds: concentration can be broken, and shuts out other spells.
    concentration_share = 0.8;
    /// Of a round unseen: it helps one attack, and is then gone.
    hiding_share = 0.25;
    /// The rounds of freedom from a grapple, whose holder can grab again.
    grapple_relief_rounds = 1.0;
    /// The rounds of freedom from anything else.
    escape_relief_rounds = 2.0;
    /// What getting free is worth at the least.
    least_relief = 0.1;

    // Chances that cannot be known before a fight

    /// That a test of the moment holds.
    chance_of_a_test = 0.3;
    /// That the opposite of one holds.
    chance_of_a_denial = 0.7;
    /// That an attack hits, for what a status adds to each hit.
    chance_to_hit = 0.65;
    /// That an on-hit feature comes into a turn.
    chance_of_a_rider = 0.6;

    // Threat: the damage that a creature deals in a round

    /// How much of its best limited move counts, beyond what it can do at will.
    limited_move_share = 0.4;
    /// The least that a roll which can hurt at all is counted for.
    least_damage = 0.2;
    /// The least that a side's own hit point is worth, in the other side's.
    least_hp_value = 0.7;
    /// The most that it is worth.
    most_hp_value = 2.0;
    /// The share of an even split of the enemy's damage that the front rank takes.
    front_exposure = 1.3;
    /// The share that the back rank takes.
    back_exposure = 0.6;
    /// How many of the nearest enemies an aura in the front rank reaches.
    front_aura_share = 0.9;
    /// How many it reaches from the back rank.
    back_aura_share = 0.4;
    /// How often what answers a hit is set off.
    thorns_share = 0.5;
    /// Of the target's threat, for pushing it away.
    push_share = 0.05;
    /// Of a blow's damage, for draining or leeching with it.
    drain_share = 0.3;

    // Statuses, as shares of the damage that their bearer deals or takes

    /// How much of the back rank's damage is dealt hand to hand.
    back_rank_melee = 0.2;
    /// How much of a back-rank caster's damage needs attack rolls.
    caster_rolls = 0.4;
    /// Advantage or disadvantage on its attacks, or on those against it.
    advantage = 0.35;
    /// Being paralysed or unconscious, on what it takes; also the most that anything counts for.
    defenceless = 0.8;
    /// Being prone, on what it deals.
    prone_offence = 0.05;
    /// Being prone, on what it takes.
    prone_defence = 0.15;
    /// Being grappled, charmed or exhausted.
    hindered = 0.12;
    /// Being invisible, on what it takes.
    unseen = 0.4;
    /// Fighting for the other side.
    dominated = 1.6;
    /// Being swallowed, beyond the conditions that come with it.
    swallowed = 0.2;
    /// Melee attacks with disadvantage, or for half damage.
    weakened = 0.4;
    /// Having only one attack.
    one_attack = 0.35;
    /// Casting no spells.
    silenced = 0.5;
    /// Less its melee share, how much a caster relies on its spells.
    silenced_range = 1.2;
    /// Losing its bonus action or its reactions.
    fewer_actions = 0.08;
    /// Half speed, for melee.
    slowed = 0.05;
    /// No speed, for melee.
    rooted = 0.1;
    /// Giving attackers advantage by choice.
    exposed = 0.2;
    /// Regaining no hit points.
    no_healing = 0.05;
    /// Flying, for one who fights from afar.
    flight = 0.5;
    /// Resisting weapons.
    toughness = 0.4;
    /// Each illusory double.
    decoy = 0.12;
    /// Attackers having to save first.
    ward = 0.3;
    /// A bonus die's worth in points, for each of its sides.
    die_per_side = 0.6;
    /// The points to hit that would double its damage.
    to_hit_points = 13.0;
    /// The points of damage that would.
    damage_points = 10.0;
    /// The points of AC that would stop all damage.
    armour_points = 11.0;
    /// The points on saves that would.
    save_points = 60.0;

    // Harming

    /// What recharges is wasted while it waits, so it counts for more.
    recharge = 1.5;
    /// A shot with disadvantage.
    awkward_shot = 0.6;
    /// A melee attack by a back-ranker who is not in one.
    rash_melee = 0.4;
    /// A small area that a back-ranker must walk up to cast.
    rash_area = 0.6;
    /// Harm to an enemy whom it would bring back into the fight.
    waking = 0.3;
    /// Harm to a monster's own side. The party never chooses to harm its own.
    friendly_fire = 1.5;
    /// A status on an enemy that can choose to save.
    legendary_resistance = 0.4;
    /// A status that deals no damage, with no friend to make use of it.
    lone_control = 0.3;
    /// The fewest rounds that an enemy is expected to last.
    shortest_life = 0.3;
    /// How much the ruthless prefer an enemy who is concentrating.
    concentrating_target = 1.5;
    /// The least damage that the ruthless count a blow for.
    least_blow = 0.1;
    /// Of its threat, for keeping a regenerating enemy down.
    burning_rounds = 2.0;
    /// With its threat, the most that a blow at the dying is worth.
    finishing_bonus = 5.0;

    // Helping

    /// Getting a dying friend up comes before all else.
    rescue = 500.0;
    /// More for a bonus action, which leaves the action free.
    quick_rescue = 30.0;
    /// Each point healed in a rescue.
    rescue_healing = 0.3;
    /// Stabilising a friend, for each death save that it has failed.
    steadying = 12.0;
    /// Each point healed in a friend with a quarter to a half of its hit points.
    mild_urgency = 0.4;
    /// Each temporary hit point.
    temp_hp = 0.5;
    /// Of a friend's threat, for curing what makes it helpless.
    freeing_rounds = 2.0;
    /// Of a friend's threat, for any other cure.
    curing_rounds = 0.6;

    // Moving, as shares of its own threat

    /// Getting out of a melee, or teleporting into one.
    disengaging = 0.4;
    /// In points, on top of that for the Disengage action.
    least_disengaging = 1.0;
    /// Extra movement that brings an enemy into reach.
    closing = 0.5;
    /// Teleporting out of bonds.
    slipping_free = 0.6;

    // Prices, in points of damage

    /// For each level of any slot.
    slot_price = 1.5;
    /// More for each level, by how high the slot ranks among the caster's own.
    top_slot_price = 1.5;
    /// A use that comes back with a long rest.
    daily_use_price = 1.5;
    /// More for it, times the party's caution.
    cautious_use_price = 1.5;
    /// A feature that comes back with a short rest.
    rest_use_price = 1.0;
    /// More for each use that it spends.
    rest_point_price = 0.5;
    /// All prices, when spending freely.
    free_thrift = 0.6;
    /// When spending is measured.
    measured_thrift = 1.3;
    /// When it is sparing.
    sparing_thrift = 3.5;
    /// When a fight looks like costing this share of the party's HP, slots cost their plain price.
    dangerous_share = 0.8;
    /// How many times dearer they are in the easiest fight.
    most_caution = 5.0;
    /// The danger of foes whose ratings add up to the party's levels.
    reputation = 2.0;
    /// Of its threat, for the cantrip or weapon that stands in when a bonus spell bars a spell.
    lost_action_share = 0.5;

    // Reactions

    /// A failed save is worth mending if this many times its damage would drop the creature.
    grave_damage = 3.0;
    /// Nobody spends a counterspell on a spell below this level.
    least_countered_level = 2.0;
}
