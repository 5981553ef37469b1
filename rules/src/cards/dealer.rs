//! Where shuffled cards come from: a match's seed, a `setup`, or a bot's imagination.

use fastrand::Rng;
use lozenge_words::{Sentence, say};
use serde::Deserialize;

use super::{Card, CardSet, Deck, Pile};
use crate::StartError;
use crate::chance::Chance;

/// A card game's `setup`, which stands in for the first shuffle.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{"deck": [every card once, top first]}"#)]
pub struct Setup {
    deck: Vec<Card>,
}

impl Setup {
    fn check(&self, deck: Deck) -> Result<Pile, Sentence> {
        let (all, mut listed) = (deck.cards(), CardSet::EMPTY);
        for &card in &self.deck {
            if !all.contains(card) {
                return Err(say!("rules-setup-foreign-card", card = card.to_string()));
            }
            if !listed.insert(card) {
                return Err(say!("rules-setup-card-twice", card = card.to_string()));
            }
        }
        match (all - listed).iter().next() {
            Some(missing) => Err(say!(
                "rules-setup-card-missing",
                listed = listed.len(),
                all = all.len(),
                card = missing.to_string()
            )),
            None => Ok(self.deck.iter().rev().copied().collect()),
        }
    }
}

/// The maker of a game's shuffles.
#[derive(Clone, Debug)]
pub struct Dealer(Source);

crate::packed!(Dealer(source));

#[derive(Clone, Debug)]
enum Source {
    /// A real game's, which anyone can check.
    Fair(Chance),
    /// An imagined game's, which need only be quick.
    Imagined(Rng),
}

crate::packed!(
    enum Source {
        Fair(chance),
        Imagined(rng),
    }
);

impl Dealer {
    /// The dealer of a real game, and the deck for its first deal.
    pub fn start(deck: Deck, seed: &str, setup: Option<Setup>) -> Result<(Self, Pile), StartError> {
        let mut dealer = Self(Source::Fair(Chance::new(seed)));
        let first = match setup {
            Some(setup) => setup.check(deck).map_err(StartError::setup)?,
            None => dealer.shuffle(deck.cards()),
        };
        Ok((dealer, first))
    }

    /// Makes the next shuffle.
    pub fn shuffle(&mut self, cards: CardSet) -> Pile {
        let mut pile: Pile = cards.iter().collect();
        match &mut self.0 {
            Source::Fair(chance) => chance.shuffle(&pile).into_iter().rev().collect(),
            Source::Imagined(rng) => {
                rng.shuffle(pile.as_mut_slice());
                pile
            }
        }
    }
}

/// The cards that a view does not place, from which a bot imagines what it cannot see.
#[derive(Debug)]
pub struct Unseen {
    cards: Vec<Card>,
    rng: Rng,
}

impl Unseen {
    /// `cards`, in an order that depends only on them and on `seed`.
    pub fn new(cards: impl IntoIterator<Item = Card>, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut cards: Vec<_> = cards.into_iter().collect();
        rng.shuffle(&mut cards);
        Self { cards, rng }
    }

    /// Takes `number` cards, or as many as are left.
    pub fn take(&mut self, number: u8) -> impl Iterator<Item = Card> {
        self.cards.drain(self.cards.len().saturating_sub(number.into())..)
    }

    /// Takes `number` cards, no two alike.
    pub fn take_different(&mut self, number: u8) -> Pile {
        let mut taken = CardSet::EMPTY;
        let pile = self.cards.extract_if(.., |&mut card| taken.insert(card));
        let pile = pile.take(number.into()).collect();
        // The twins that were passed over have gathered at one end.
        self.rng.shuffle(&mut self.cards);
        pile
    }

    /// The cards that a view lists; or, where it hides them, `size` of these.
    pub fn unless_shown(&mut self, shown: Option<&[Card]>, size: u8) -> Pile {
        match shown {
            Some(cards) => cards.iter().copied().collect(),
            None => self.take(size).collect(),
        }
    }

    /// The dealer of the imagined game's later shuffles.
    pub fn into_dealer(self) -> Dealer {
        Dealer(Source::Imagined(self.rng))
    }
}
