//! The four decks: which cards each has, and what they rank as.

use lozenge_words::say;
use serde::{Deserialize, Serialize};

use super::{Card, CardSet, Element, Face, Suit};
use crate::OptionSpec;

/// One of the four decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DeckKind {
    /// A 2–10 J Q K.
    Standard,
    /// A 2–12, and wild Royal Aces.
    RoyalAce,
    /// A 2–12 J Q K, and wild Royal Aces.
    #[serde(rename = "500")]
    FiveHundred,
    /// A 2–10, and three signs in each suit, written J Q K.
    Zodiac,
}

crate::packed!(
    enum DeckKind {
        Standard,
        RoyalAce,
        FiveHundred,
        Zodiac,
    }
);

/// A deck, with or without the jokers.
///
/// ```
/// use lozenge_rules::cards::{Deck, DeckKind};
///
/// let deck = Deck::new(DeckKind::FiveHundred, true);
/// assert_eq!(deck.cards().len(), 66);
/// assert_eq!(deck.rank("JD".parse()?), Some(13));
/// assert_eq!(Deck::STANDARD.rank("j♦".parse()?), Some(11));
/// # Ok::<(), lozenge_rules::cards::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[non_exhaustive]
pub struct Deck {
    /// Which deck it is.
    #[serde(rename = "deck")]
    pub kind: DeckKind,
    /// Whether it has `X1` and `X2`.
    pub jokers: bool,
}

crate::packed!(Deck { kind, jokers });

impl Deck {
    /// The 52 cards of the standard deck.
    pub const STANDARD: Self = Self::new(DeckKind::Standard, false);

    /// A deck of this kind.
    pub const fn new(kind: DeckKind, jokers: bool) -> Self {
        Self { kind, jokers }
    }

    /// Every card.
    pub fn cards(self) -> CardSet {
        const ACE_TO_TEN: u16 = 0x03ff;
        const ELEVEN_AND_TWELVE: u16 = 0x0c00;
        const JACK_TO_KING: u16 = 0x7000;
        const ROYAL_ACE: u16 = 0x8000;
        let faces = match self.kind {
            DeckKind::Standard | DeckKind::Zodiac => ACE_TO_TEN | JACK_TO_KING,
            DeckKind::RoyalAce => ACE_TO_TEN | ELEVEN_AND_TWELVE | ROYAL_ACE,
            DeckKind::FiveHundred => ACE_TO_TEN | ELEVEN_AND_TWELVE | JACK_TO_KING | ROYAL_ACE,
        };
        CardSet::of_faces(faces) | Card::JOKERS.into_iter().filter(|_| self.jokers).collect()
    }

    /// The highest rank.
    #[inline]
    pub const fn top_rank(self) -> u8 {
        match self.kind {
            DeckKind::Standard | DeckKind::Zodiac => 13,
            DeckKind::RoyalAce => 12,
            DeckKind::FiveHundred => 15,
        }
    }

    /// The rank of a card of this deck; a wild card has none.
    #[inline]
    pub const fn rank(self, card: Card) -> Option<u8> {
        match card.face() {
            Face::Number(number) => Some(number),
            Face::Jack => Some(self.top_rank() - 2),
            Face::Queen => Some(self.top_rank() - 1),
            Face::King => Some(self.top_rank()),
            Face::RoyalAce | Face::Joker => None,
        }
    }

    /// The four cards of this rank; none if the deck has no such rank.
    #[inline]
    pub fn cards_of_rank(self, rank: u8) -> CardSet {
        // A deck with pictures ends in them, and in a suit they come after the 12.
        let numbers =
            if matches!(self.kind, DeckKind::Standard | DeckKind::Zodiac) { 10 } else { 12 };
        match rank {
            _ if rank == 0 || rank > self.top_rank() => CardSet::EMPTY,
            _ if rank <= numbers => CardSet::of_faces(1 << (rank - 1)),
            _ => CardSet::of_faces(1 << (rank - numbers + 11)),
        }
    }

    /// The face of `card` if it is a court: a Jack, Queen or King outside the Zodiac deck.
    #[inline]
    pub fn court(self, card: Card) -> Option<Face> {
        (self.kind != DeckKind::Zodiac && is_picture(card)).then(|| card.face())
    }

    /// The element of `card` if it is a sign of the Zodiac deck.
    #[inline]
    pub fn element(self, card: Card) -> Option<Element> {
        card.suit().filter(|_| self.kind == DeckKind::Zodiac && is_picture(card)).map(Suit::element)
    }

    /// The options `deck` and `jokers`, from which a deck can be deserialised.
    pub fn options() -> [OptionSpec; 2] {
        [
            OptionSpec::choice(
                "deck",
                say!("rules-option-deck"),
                &["standard", "royal-ace", "500", "zodiac"],
            ),
            OptionSpec::boolean("jokers", say!("rules-option-jokers")),
        ]
    }
}

#[inline]
const fn is_picture(card: Card) -> bool {
    matches!(card.face(), Face::Jack | Face::Queen | Face::King)
}
