//! Card games set up from text, and played with moves written as text.

use lozenge_rules::cards::{Card, Deck};
use lozenge_rules::{Game, GameId, Options, Start, Viewer};
use serde_json::{Value, json};

/// The cards of `"7D 8D"`.
pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// Cards as `"7D 8D"`.
pub fn written(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" ")
}

/// The options of `"deck=zodiac jokers=true"`.
pub fn options(text: &str) -> Options {
    let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Options::default(), |options, (name, value)| options.with(name, value))
}

/// The deck that `game` is played with.
pub fn deck(game: GameId, options: &Options) -> Deck {
    let options = game.description().check_options(options).unwrap();
    serde_json::from_value(json!(options)).unwrap_or(Deck::STANDARD)
}

/// A setup that has `top` on top, and then the rest of `deck` in deck order.
pub fn stacked(deck: Deck, top: &[Card]) -> Value {
    let rest = deck.cards().iter().filter(|card| !top.contains(card));
    json!({ "deck": top.iter().copied().chain(rest).collect::<Vec<_>>() })
}

/// A game dealt from a deck that has `top` on top.
pub fn deal<G: Game>(game: GameId, seats: u8, chosen: &str, top: &str) -> G {
    let options = options(chosen);
    let setup = stacked(deck(game, &options), &cards(top));
    let mut start = Start::new(game, seats, &options, "example");
    start.setup = Some(&setup);
    start.typed().unwrap()
}

/// Playing by text.
pub trait Tabletop: Game {
    /// Makes the moves of `"hit 7H; allow"`, and tells the last as a spectator hears it.
    #[track_caller]
    fn make(&mut self, moves: &str) -> String {
        let mut told = String::new();
        for text in moves.split(';') {
            let mv = text.parse().unwrap();
            assert!(self.offers(text), "{text} is not offered: {:?}", self.offered(""));
            let played = self.play(mv).unwrap_or_else(|rule| panic!("{text}: {rule}"));
            told = self.event(&played, Viewer::Spectator).to_string();
        }
        told
    }

    /// The position after `moves`.
    #[track_caller]
    fn after(&self, moves: &str) -> Self {
        let mut game = self.clone();
        game.make(moves);
        game
    }

    /// The words for the last of `moves`.
    #[track_caller]
    fn telling(&self, moves: &str) -> String {
        self.clone().make(moves)
    }

    /// The rule that a move breaks.
    #[track_caller]
    fn refusal(&self, text: &str) -> String {
        assert!(!self.offers(text), "{text} is offered");
        self.clone().play(text.parse().unwrap()).expect_err(text).to_string()
    }

    fn offers(&self, text: &str) -> bool {
        self.moves().contains(&text.parse().unwrap())
    }

    /// The legal moves that begin with `prefix`, sorted as text.
    fn offered(&self, prefix: &str) -> Vec<String> {
        let mut moves: Vec<_> = self.moves().iter().map(ToString::to_string).collect();
        moves.retain(|mv| mv.starts_with(prefix));
        moves.sort();
        moves
    }

    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.legal(&mut moves);
        moves
    }
}

impl<G: Game> Tabletop for G {}
