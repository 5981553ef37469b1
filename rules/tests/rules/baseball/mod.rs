//! `docs/rules/baseball.md`, sentence by sentence.

mod actions;
mod answers;
mod deal;
mod end;
mod hits;
mod peeks;

use lozenge_rules::baseball::{Base, Baseball, BaseballView, Side};
use lozenge_rules::cards::Deck;
use lozenge_rules::{Game, GameId, Viewer};

use crate::tabletop::{cards, deal, written};

const OFFENSE: Side = Side::VISITORS;
const DEFENSE: Side = Side::HOSTS;

/// A position in the top of the first inning with the offense to act, which a test draws as it needs.
/// Every base is worth 5, and the stock is number cards that tests do not otherwise use.
struct Sketch(BaseballView);

fn sketch(options: &str, offense: &str, defense: &str) -> Sketch {
    let mut view = deal::<Baseball>(GameId::Baseball, 2, options, "").view(Viewer::Replay);
    for (side, hand) in view.sides.iter_mut().zip([offense, defense]) {
        (side.hand, side.hand_size) = (Some(cards(hand)), 0);
    }
    Sketch(view).bases("5C 5D 5H 5S").stock("AC AD AH AS 2C 2D 2H 2S")
}

fn game(options: &str, offense: &str, defense: &str) -> Baseball {
    sketch(options, offense, defense).game()
}

impl Sketch {
    /// Home, first, second and third.
    fn bases(mut self, bases: &str) -> Self {
        let deck = Deck::new(self.0.deck, true);
        for (base, card) in self.0.bases.iter_mut().zip(cards(bases)) {
            (base.card, base.worth) = (card, deck.rank(card).unwrap());
        }
        self
    }

    /// The margins on first, second and third, with `-` for no runner: `"0-2"`.
    fn runners(mut self, margins: &str) -> Self {
        for (base, margin) in self.0.bases[1..].iter_mut().zip(margins.chars()) {
            base.runner = margin.to_digit(10).map(|margin| margin as u8);
        }
        self
    }

    fn stock(self, top_first: &str) -> Self {
        self.and(|view| (view.stock, view.stock_size) = (Some(cards(top_first)), 0))
    }

    fn fielding(self) -> Self {
        self.and(|view| view.side_to_move = Some(DEFENSE))
    }

    fn and(mut self, change: impl FnOnce(&mut BaseballView)) -> Self {
        change(&mut self.0);
        self
    }

    fn game(self) -> Baseball {
        Baseball::imagine(&self.0, 0)
    }
}

/// The runners as [`Sketch::runners`] writes them, the outs, and the offense's runs.
fn situation(game: &Baseball) -> (String, u8, u16) {
    let margin = |&base| game.field().runner(base).map_or("-".into(), |margin| margin.to_string());
    (Base::ALL[1..].iter().map(margin).collect(), game.field().outs(), game.runs(game.offense()))
}

fn hand(game: &Baseball, side: Side) -> String {
    written(game.hand(side).iter())
}

fn discards(game: &Baseball) -> String {
    written(game.discards().to_vec())
}
