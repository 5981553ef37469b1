//! How Baseball's moves are written and read.

use std::fmt;
use std::str::FromStr;

use super::{Action, Base, Move, Valued};
use crate::ParseMoveError;
use crate::cards::Card;
use crate::scanner::{Scanned, Scanner};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Announce(action) => action.fmt(f),
            Self::Allow => f.write_str("allow"),
            Self::Challenge(with) => write!(f, "challenge {with}"),
            Self::Cancel(card) => write!(f, "cancel {card}"),
            Self::Discard(card) => write!(f, "discard {card}"),
            Self::Air(card) => write!(f, "air {card}"),
            Self::Earth(base, card) => write!(f, "earth {base} {card}"),
            Self::Order([a, b, c]) => write!(f, "order {a} {b} {c}"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hit { with } => write!(f, "hit {with}"),
            Self::Sacrifice { base, card } => write!(f, "sacrifice {base} {card}"),
            Self::Steal { base, with } => write!(f, "steal {base} {with}"),
            Self::Pickoff { base, with } => write!(f, "pickoff {base} {with}"),
            Self::Force { base, card } => write!(f, "force {base} {card}"),
            Self::Relief { cards: [first, second] } => write!(f, "relief {first} {second}"),
            Self::Base { base, with } => write!(f, "base {base} {with}"),
            Self::Peek { card } => write!(f, "peek {card}"),
        }
    }
}

/// Writes `RH=12`; or, with `{:#}`, the "R♥ as 12" of a sentence.
impl fmt::Display for Valued {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.card.fmt(f)?;
        let link = if f.alternate() { " as " } else { "=" };
        self.named.map_or(Ok(()), |rank| write!(f, "{link}{rank}"))
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["home", "first", "second", "third"][*self as usize])
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Scanner::read(text, |text| text.choose(VERBS).ok_or(NO_VERB)?(text))
    }
}

const NO_VERB: &str = "a move begins with hit, sacrifice, steal, pickoff, force, relief, base, \
                       peek, order, allow, challenge, cancel, discard, air or earth";

/// Reads what comes after a verb.
type Rest = fn(&mut Scanner<'_>) -> Scanned<Move>;

const VERBS: &[(&[&str], Rest)] = &[
    (&["allow"], |_| Ok(Move::Allow)),
    (&["challenge"], |t| valued(t).map(Move::Challenge)),
    (&["cancel"], |t| bare(t).map(Move::Cancel)),
    (&["discard"], |t| bare(t).map(Move::Discard)),
    (&["air"], |t| bare(t).map(Move::Air)),
    (&["earth"], |t| Ok(Move::Earth(base(t)?, bare(t)?))),
    (&["order"], |t| Ok(Move::Order([place(t)?, place(t)?, place(t)?]))),
    (&["hit"], |t| announce(Action::Hit { with: valued(t)? })),
    (&["sacrifice", "sac"], |t| announce(Action::Sacrifice { base: base(t)?, card: bare(t)? })),
    (&["steal"], |t| announce(Action::Steal { base: base(t)?, with: valued(t)? })),
    (&["pickoff", "pick off", "pick-off"], |t| {
        announce(Action::Pickoff { base: base(t)?, with: valued(t)? })
    }),
    (&["force"], |t| announce(Action::Force { base: base(t)?, card: bare(t)? })),
    (&["relief"], relief),
    (&["base"], |t| announce(Action::Base { base: base(t)?, with: valued(t)? })),
    (&["peek"], |t| announce(Action::Peek { card: bare(t)? })),
];

fn announce(action: Action) -> Scanned<Move> {
    Ok(Move::Announce(action))
}

fn relief(text: &mut Scanner<'_>) -> Scanned<Move> {
    let first = bare(text)?;
    text.take_any(&[",", "and", "+"]);
    let second = bare(text).map_err(|_| "relief takes two cards, as in relief JH AS")?;
    announce(Action::Relief { cards: [first.min(second), first.max(second)] })
}

fn base(text: &mut Scanner<'_>) -> Scanned<Base> {
    let base = text.choose(&[
        (&["home"], Base::Home),
        (&["first", "1st"], Base::First),
        (&["second", "2nd"], Base::Second),
        (&["third", "3rd"], Base::Third),
    ]);
    text.take("base");
    base.ok_or("name a base before the card: home, first, second or third")
}

fn card(text: &mut Scanner<'_>) -> Scanned<Card> {
    text.take("with");
    Card::scan(text).ok_or("it needs a card, written like 10H or QS")
}

fn bare(text: &mut Scanner<'_>) -> Scanned<Card> {
    let card = card(text)?;
    if text.take("=") {
        return Err("a rank is named only for a wild card played for its value, or to a base");
    }
    Ok(card)
}

fn valued(text: &mut Scanner<'_>) -> Scanned<Valued> {
    let card = card(text)?;
    if !text.take_any(&["=", "as"]) && (text.is_empty() || !card.is_wild()) {
        return Ok(card.into());
    }
    let rank = text.number().ok_or("a wild card names its rank as a number, as in RH=12")?;
    Ok(Valued { card, named: Some(rank) })
}

fn place(text: &mut Scanner<'_>) -> Scanned<u8> {
    text.take_any(&[",", "-"]);
    let place = text.choose(&[(&["1"], 1), (&["2"], 2), (&["3"], 3)]);
    place.ok_or("list the places 1, 2 and 3 in their new order, as in order 3 1 2")
}
