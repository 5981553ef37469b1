//! How Baseball's moves are written and read.

use std::fmt;
use std::str::FromStr;

use lozenge_words::say;

use super::{Action, Base, Move, Valued};
use crate::ParseMoveError;
use crate::cards::Card;
use crate::scanner::{Scanned, Scanner};

// not-words: notation.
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

// not-words: notation.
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
        match self.named {
            Some(rank) if f.alternate() => {
                write!(f, "{}", say!("baseball-named", card = self.card, rank = rank))
            }
            Some(rank) => write!(f, "{}={rank}", self.card),
            None => self.card.fmt(f),
        }
    }
}

impl Base {
    /// Its name in a move.
    pub(super) const fn name(self) -> &'static str {
        ["home", "first", "second", "third"][self as usize]
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Scanner::read(text, |text| text.choose(VERBS).ok_or(say!("baseball-form-verb"))?(text))
    }
}

/// Reads what comes after a verb.
type Rest = fn(&mut Scanner<'_>) -> Scanned<Move>;

// not-words: notation.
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
    let second = bare(text).map_err(|_| say!("baseball-form-relief"))?;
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
    base.ok_or(say!("baseball-form-base"))
}

fn card(text: &mut Scanner<'_>) -> Scanned<Card> {
    text.take("with");
    Card::scan(text).ok_or(say!("baseball-form-card"))
}

fn bare(text: &mut Scanner<'_>) -> Scanned<Card> {
    let card = card(text)?;
    if text.take("=") {
        return Err(say!("baseball-form-no-rank"));
    }
    Ok(card)
}

fn valued(text: &mut Scanner<'_>) -> Scanned<Valued> {
    let card = card(text)?;
    if !text.take_any(&["=", "as"]) && (text.is_empty() || !card.is_wild()) {
        return Ok(card.into());
    }
    let rank = text.number().ok_or(say!("baseball-form-rank"))?;
    Ok(Valued { card, named: Some(rank) })
}

fn place(text: &mut Scanner<'_>) -> Scanned<u8> {
    text.take_any(&[",", "-"]);
    let place = text.choose(&[(&["1"], 1), (&["2"], 2), (&["3"], 3)]);
    place.ok_or(say!("baseball-form-order"))
}
