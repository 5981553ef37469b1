//! One card: its face and its suit. Its rank and its powers depend on the deck.

/// A card, written face then suit: `AS`, `10H`, `12C`, `QD`, `RS`. The jokers are `X1` and `X2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(value_type = String, example = "10H"))]
pub struct Card(u8);

crate::packed!(Card(index));

/// A suit. They are listed in deck order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

/// A suit's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Diamonds and hearts.
    Red,
    /// Clubs and spades.
    Black,
}

/// The element of a Zodiac sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// Clubs: Aries, Leo and Sagittarius.
    Fire,
    /// Diamonds: Taurus, Virgo and Capricorn.
    Earth,
    /// Hearts: Cancer, Scorpio and Pisces.
    Water,
    /// Spades: Gemini, Libra and Aquarius.
    Air,
}

/// What a card shows. The Zodiac's signs are written as Jacks, Queens and Kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// From 1, the ace, to 12.
    Number(u8),
    /// `J`
    Jack,
    /// `Q`
    Queen,
    /// `K`
    King,
    /// `R`, which is wild.
    RoyalAce,
    /// `X`, which is wild and has no suit.
    Joker,
}

/// A card is its place in the order of all cards: sixteen faces to a suit, then the jokers.
const FACES: u8 = 16;

impl Card {
    /// How many different cards there are, in all decks together.
    pub const COUNT: usize = 66;

    /// `X1` and `X2`.
    pub const JOKERS: [Self; 2] = [Self(4 * FACES), Self(4 * FACES + 1)];

    /// The card with this face and suit, if there is one.
    pub const fn new(face: Face, suit: Suit) -> Option<Self> {
        let face = match face {
            Face::Number(number @ 1..=12) => number - 1,
            Face::Jack => 12,
            Face::Queen => 13,
            Face::King => 14,
            Face::RoyalAce => 15,
            Face::Number(_) | Face::Joker => return None,
        };
        Some(Self(suit as u8 * FACES + face))
    }

    /// What it shows.
    #[inline]
    pub const fn face(self) -> Face {
        match self.0 % FACES {
            _ if self.0 >= 4 * FACES => Face::Joker,
            12 => Face::Jack,
            13 => Face::Queen,
            14 => Face::King,
            15 => Face::RoyalAce,
            number => Face::Number(number + 1),
        }
    }

    /// Its suit; a joker has none.
    #[inline]
    pub const fn suit(self) -> Option<Suit> {
        match self.0 / FACES {
            0 => Some(Suit::Clubs),
            1 => Some(Suit::Diamonds),
            2 => Some(Suit::Hearts),
            3 => Some(Suit::Spades),
            _ => None,
        }
    }

    /// Its colour; a joker has none.
    #[inline]
    pub fn colour(self) -> Option<Colour> {
        self.suit().map(Suit::colour)
    }

    /// Whether it is a Royal Ace or a joker.
    #[inline]
    pub const fn is_wild(self) -> bool {
        matches!(self.face(), Face::RoyalAce | Face::Joker)
    }

    /// Its place in deck order, below [`COUNT`](Self::COUNT) and the same in every deck.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) const fn at(index: u32) -> Self {
        Self(index as u8)
    }
}

impl Suit {
    /// The suits, in deck order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Its colour.
    #[inline]
    pub const fn colour(self) -> Colour {
        match self {
            Self::Diamonds | Self::Hearts => Colour::Red,
            Self::Clubs | Self::Spades => Colour::Black,
        }
    }

    /// The element of its signs in the Zodiac deck.
    #[inline]
    pub const fn element(self) -> Element {
        match self {
            Self::Clubs => Element::Fire,
            Self::Diamonds => Element::Earth,
            Self::Hearts => Element::Water,
            Self::Spades => Element::Air,
        }
    }

    /// Its symbol, such as `♥`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}
