//! What a person sees of a game. The buttons stay in place from round to round, and so does the
//! keyboard's focus.

use augury::labs::arena::{Act, Card, Player, Position, Round, Stat, Verdict, Weapon};
use leptos::{html::Div, prelude::*};

use super::play::Play;

const OUTLINES: [&str; 3] = [
    "M3 15l2.5-7L12 4l6.5 3L21 14l-3 6H7zM5.5 8l4.5 4 8.5-5M10 12l-3 8M10 12l11 2",
    "M6 3h8l5 5v13H6zM14 3v5h5M9 12h7M9 16h7",
    "M7 15a3 3 0 100 6 3 3 0 000-6zM17 15a3 3 0 100 6 3 3 0 000-6zM8.7 15.5L17.5 3M15.3 \
     15.5L6.5 3",
];

fn glyph(weapon: Weapon) -> AnyView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=OUTLINES[weapon as usize] />
        </svg>
    }
    .into_any()
}

fn tidy(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

fn coins(count: f64) -> String {
    format!(
        "{} coin{}",
        tidy(count),
        if count == 1.0 { "" } else { "s" }
    )
}

pub fn board(play: Play) -> AnyView {
    // A round's clash plays once, however often the position changes within the next.
    let latest = Memo::new(move |_| play.read(|position, _| position.rounds.last().cloned()));
    let is_over = Memo::new(move |_| play.read(|position, _| position.is_over()));
    let cards = Memo::new(move |_| play.read(|_, rules| rules.cards()));
    let card = move |&card: &Card| act_button(play, Act::Play(card, Weapon::Rock), card.into());
    // A short screen scrolls to show the weapons, once the cards have taken their room.
    let board = NodeRef::<Div>::new();
    Effect::new(move |shown: Option<bool>| {
        let is_due = shown != Some(true) && !cards.get().is_empty();
        if let Some(board) = board.get().filter(|_| is_due) {
            request_animation_frame(move || board.scroll_into_view_with_bool(false));
        }
        is_due || shown == Some(true)
    });
    view! {
        <div class="board" node_ref=board class:over=is_over>
            <div class="board-score">
                {score(play, 0)}<div class="clash">{move || clash(latest.get())}</div>
                {score(play, 1)}
            </div>
            <div class="board-news" role="status">
                <p class="answer">
                    {move || {
                        play.read(|position, rules| headline(
                            position,
                            rules.target_score,
                            play.name(1),
                        ))
                    }}
                </p>
                <p class="note">{move || latest.get().map(|round| deeds(&round, play.name(1)))}</p>
            </div>
            <div class="board-cards" role="group" aria-label="Cards">
                {move || cards.get().iter().map(card).collect_view()}
            </div>
            <div class="board-plan">
                {move || if is_over.get() { rematch(play) } else { plan(play) }}
            </div>
            <div class="board-weapons">
                {Weapon::ALL.map(|weapon| column(play, weapon, is_over))}
            </div>
        </div>
    }
    .into_any()
}

fn score(play: Play, seat: usize) -> AnyView {
    let points = move || play.read(|position, _| position.players[seat].score);
    view! {
        <div class="seat">
            <span>{move || play.name(seat)}</span>
            <b>{points}</b>
            <progress
                aria-label="Way to the target score"
                max=move || play.read(|_, rules| rules.target_score)
                value=points
            ></progress>
            <span>{move || play.read(|position, _| coins(position.players[seat].coins))}</span>
            <small>{move || play.read(|position, _| effects(&position.players[seat]))}</small>
        </div>
    }
    .into_any()
}

fn effects(player: &Player) -> String {
    let affliction = player.afflicted.map(|(card, aim)| match card {
        Card::Stun => "stunned".into(),
        _ => format!("{aim} {card}ed"),
    });
    affliction
        .into_iter()
        .chain(player.has_bounty.then(|| "bounty".into()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn clash(round: Option<Round>) -> AnyView {
    let Some(round) = round else {
        return view! { <i>"vs"</i> }.into_any();
    };
    let side = |seat: usize| {
        let won = matches!(round.verdict, Verdict::Won { seat: winner, .. } if winner == seat);
        // Two names for one animation, since only a change of name starts it again.
        view! {
            <span class:won=won class:again=round.number.is_multiple_of(2)>
                {glyph(round.moves[seat].weapon)}
            </span>
        }
    };
    [side(0), side(1)].into_any()
}

fn headline(position: &Position, target: u32, bot: &str) -> String {
    let [mine, theirs] = position.players.each_ref().map(|player| player.score);
    let Some(round) = position.rounds.last() else {
        return format!("First to {target} wins. Pick a weapon.");
    };
    match (position.winner, round.verdict) {
        (Some(0), _) => format!("You win the game, {mine} to {theirs}!"),
        (Some(_), _) => format!("{bot} wins the game, {theirs} to {mine}."),
        _ if position.is_over() => format!("A draw at the limit of {} rounds.", round.number),
        (_, Verdict::Stalemate) => format!("Both pick {}: a stalemate.", round.moves[0].weapon),
        (
            _,
            Verdict::Won {
                seat,
                coins: won,
                by_breaker,
                ..
            },
        ) => {
            let (winner, loser) = (round.moves[seat].weapon, round.moves[1 - seat].weapon);
            let (whose, who) = if seat == 0 {
                ("Your", "You gain")
            } else {
                ("Its", "It gains")
            };
            let s = if winner == Weapon::Scissors { "" } else { "s" };
            match () {
                _ if by_breaker => format!("The stalemate breaks. {who} {}.", coins(won)),
                _ if winner == loser => format!(
                    "{whose} {winner} win{s} the mirror match, and {}.",
                    coins(won)
                ),
                _ => format!("{whose} {winner} beat{s} {loser}, for {}.", coins(won)),
            }
        }
    }
}

/// What the pictures do not show of a round.
fn deeds(round: &Round, bot: &str) -> String {
    let mut text = format!("Round {}.", round.number);
    if round.moves[1].act != Act::Pass {
        text += &format!(" {bot} chose to {}.", round.moves[1].act);
    }
    if let Verdict::Won {
        seat: 0,
        free_card: true,
        ..
    } = round.verdict
    {
        text += " You gain a free attack card.";
    }
    text
}

/// Chooses an act for this round, or takes the choice back.
fn act_button(play: Play, act: Act, name: &'static str) -> AnyView {
    let is_chosen = move || {
        play.act.get() == act || act.card().is_some() && play.act.get().card() == act.card()
    };
    let is_barred =
        move || !play.read(|position, _| position.choices.iter().any(|choice| choice.act == act));
    let price = move || {
        play.read(|position, rules| match act {
            Act::Play(card, _) if position.hand[card as usize] > 0 => {
                format!("{} held", position.hand[card as usize])
            }
            Act::Play(card, _) => coins(rules.price(card)),
            Act::Upgrade(weapon, stat) => position.players[0]
                .upgrade_price(weapon, stat, rules)
                .map_or("top".into(), coins),
            Act::Pass => String::new(),
        })
    };
    let label = move || match act {
        Act::Play(card, _) => format!("{card} card, {}", price()),
        _ => format!("{act}, {}", price()),
    };
    let toggle = move |_| {
        play.act
            .set(if untrack(is_chosen) { Act::Pass } else { act })
    };
    view! {
        <button
            class="act"
            aria-label=label
            aria-pressed=move || is_chosen().to_string()
            disabled=is_barred
            on:click=toggle
        >
            <span>{name}</span>
            <small>{price}</small>
        </button>
    }
    .into_any()
}

/// What the chosen act will do, or where to aim it.
fn plan(play: Play) -> AnyView {
    let aimed = Memo::new(move |_| play.act.get().card().filter(|card| card.is_aimed()));
    let words = move || {
        play.read(|position, rules| match play.act.get() {
            _ if position.players[0].is_stunned() => {
                "You are stunned, and can only pick a weapon.".into()
            }
            Act::Pass => "Choose a card or an upgrade if you like, then pick a weapon.".into(),
            Act::Play(card, _) => format!("The {card} card: {}.", card.effect(rules)),
            Act::Upgrade(weapon, stat) => {
                format!(
                    "+{} {stat} for {weapon}, for good. Now pick a weapon.",
                    rules.upgrade_bonus
                )
            }
        })
    };
    let aim = move |card, weapon: Weapon| {
        let act = Act::Play(card, weapon);
        view! {
            <button
                class="act"
                aria-label=format!("Aim at {weapon}")
                aria-pressed=move || (play.act.get() == act).to_string()
                on:click=move |_| play.act.set(act)
            >
                {glyph(weapon)}
            </button>
        }
    };
    view! {
        <p class="note">{words}</p>
        {move || aimed.get().map(|card| Weapon::ALL.map(|weapon| aim(card, weapon)))}
    }
    .into_any()
}

fn rematch(play: Play) -> AnyView {
    view! {
        <button class="primary" on:click=move |_| play.start_again()>
            "Play again"
        </button>
    }
    .into_any()
}

fn column(play: Play, weapon: Weapon, is_over: Memo<bool>) -> AnyView {
    let stats = move |seat: usize, whose: &str| {
        let [attack, defence] = play
            .read(|position, rules| position.players[seat].stats(weapon, rules))
            .map(tidy);
        format!("{whose} {attack} / {defence}")
    };
    let name: &str = weapon.into();
    view! {
        <div>
            {act_button(play, Act::Upgrade(weapon, Stat::Attack), "+atk")}
            {act_button(play, Act::Upgrade(weapon, Stat::Defence), "+def")}
            <button
                class="weapon"
                aria-keyshortcuts=&name[..1]
                disabled=is_over
                data-repeats
                on:click=move |_| play.pick(weapon)
            >
                {glyph(weapon)}
                <b>{name}</b>
                <small>{move || stats(0, "yours")}</small>
                <small>{move || stats(1, "its")}</small>
            </button>
        </div>
    }
    .into_any()
}

pub fn shop(play: Play) -> AnyView {
    let row = move |card: Card| {
        let is_barred = move || !play.read(|position, _| position.cards_to_buy.contains(&card));
        let words = move || {
            play.read(|position, rules| {
                format!(
                    "{}. You hold {}.",
                    card.effect(rules),
                    position.hand[card as usize]
                )
            })
        };
        view! {
            <li hidden=move || !play.read(|_, rules| rules.cards().contains(&card))>
                <button disabled=is_barred on:click=move |_| play.buy(card)>
                    {format!("Buy {card}")}
                </button>
                <small>{move || play.read(|_, rules| coins(rules.price(card)))}": "{words}</small>
            </li>
        }
    };
    view! {
        <ul class="shop">{Card::ALL.map(row)}</ul>
        <button class="quiet" disabled=move || !play.has_basket() on:click=move |_| play.put_back()>
            "Put back this round’s cards"
        </button>
    }
    .into_any()
}
