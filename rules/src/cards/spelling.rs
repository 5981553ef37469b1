//! Cards as text: the exact form, the form used in sentences, and all the forms that people type.

use std::fmt::{self, Display};
use std::str::FromStr;

use compact_str::format_compact;
use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Card, Face, Suit};
use crate::notation::quote;
use crate::scanner::Scanner;

/// The signs of each suit, from the Jack's place to the King's.
const SIGNS: [[&str; 3]; 4] = [
    ["Aries", "Leo", "Sagittarius"],
    ["Taurus", "Virgo", "Capricorn"],
    ["Cancer", "Scorpio", "Pisces"],
    ["Gemini", "Libra", "Aquarius"],
];

const SIGN_FACES: [Face; 3] = [Face::Jack, Face::Queen, Face::King];

// not-words: notation.
const FACE_WORDS: &[(&[&str], Face)] = &[
    (&["royal ace", "r"], Face::RoyalAce),
    (&["ace", "a"], Face::Number(1)),
    (&["ten", "t"], Face::Number(10)),
    (&["jack", "j"], Face::Jack),
    (&["queen", "q"], Face::Queen),
    (&["king", "k"], Face::King),
];

const SUIT_WORDS: &[(&[&str], Suit)] = &[
    (&["clubs", "club", "c", "♣", "♧"], Suit::Clubs),
    (&["diamonds", "diamond", "d", "♦", "♢", "◆", "◇"], Suit::Diamonds),
    (&["hearts", "heart", "h", "♥", "♡", "❤"], Suit::Hearts),
    (&["spades", "spade", "s", "♠", "♤"], Suit::Spades),
];

/// The error for text that is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub struct ParseCardError(String);

impl Say for ParseCardError {
    fn sentence(&self) -> Sentence {
        say!("rules-not-a-card", text = quote(&self.0), why = say!("rules-card-form"))
    }
}

impl Card {
    /// The name that this card has in the Zodiac deck, if it is a sign there.
    pub fn sign_name(self) -> Option<&'static str> {
        let place = SIGN_FACES.iter().position(|&face| face == self.face())?;
        Some(SIGNS[self.suit()? as usize][place])
    }

    fn joker_number(self) -> u8 {
        if self == Self::JOKERS[0] { 1 } else { 2 }
    }

    fn joker(self) -> Sentence {
        say!("rules-joker", number = self.joker_number())
    }

    /// Reads the card that comes next in typed text.
    pub fn scan(text: &mut Scanner<'_>) -> Option<Self> {
        if text.take_any(&["joker", "x"]) {
            return text.choose(&[(&["1"], Self::JOKERS[0]), (&["2"], Self::JOKERS[1])]);
        }
        for (suit, names) in Suit::ALL.into_iter().zip(SIGNS) {
            if let Some(place) = names.iter().position(|name| text.take(name)) {
                return Self::new(SIGN_FACES[place], suit);
            }
        }
        // Bridge players put the suit first. No face begins as a suit does.
        let leading_suit = text.choose(SUIT_WORDS);
        let face = match text.choose(FACE_WORDS) {
            Some(face) => face,
            None => Face::Number(text.number().filter(|&number| number > 1)?),
        };
        let suit = leading_suit.or_else(|| {
            text.take("of");
            text.choose(SUIT_WORDS)
        });
        Self::new(face, suit?)
    }
}

/// Writes `10H`; or, with `{:#}`, the `10♥` of a sentence.
impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FACES: [&str; 16] =
            ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "J", "Q", "K", "R"];
        let Some(suit) = self.suit() else {
            return if f.alternate() {
                write!(f, "{}", self.joker())
            } else {
                write!(f, "X{}", self.joker_number())
            };
        };
        f.write_str(FACES[self.index() % FACES.len()])?;
        let letter = ['C', 'D', 'H', 'S'][suit as usize];
        fmt::Write::write_char(f, if f.alternate() { suit.symbol() } else { letter })
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Scanner::read(text, |text| Self::scan(text).ok_or(say!("rules-card-form")))
            .map_err(|_| ParseCardError(text.chars().take(100).collect()))
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        compact_str::CompactString::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A card in a sentence: `10♥`, or a joker's name.
impl From<Card> for Arg {
    fn from(card: Card) -> Self {
        match card.suit() {
            Some(_) => format_compact!("{card:#}").into(),
            None => card.joker().into(),
        }
    }
}
