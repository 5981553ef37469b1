//! A whole game of Baseball made up from one view, for a bot to search.

use super::cards::Cards;
use super::innings::Innings;
use super::{Action, Baseball, BaseballPhase, BaseballView, Field, Options, Phase, Side};
use crate::cards::{CardSet, Deck, Pile, Unseen};

impl Baseball {
    /// A game that agrees with `view`, with the cards that it hides dealt at random from `seed`.
    pub fn imagine(view: &BaseballView, seed: u64) -> Self {
        let deck = Deck::new(view.deck, view.jokers);
        let field = Field {
            deck,
            league: view.league,
            cards: view.bases.map(|base| base.card),
            worths: view.bases.map(|base| base.worth),
            runners: view.bases.map(|base| base.runner),
            outs: view.outs,
        };
        let BaseballView { inning, half, turns_left, .. } = *view;
        let mut innings = Innings { inning, half, turns_left, ..Innings::FIRST };
        for (line, side) in innings.line.iter_mut().zip(&view.sides) {
            line.iter_mut().zip(&side.line).for_each(|(runs, &scored)| *runs = scored);
        }
        Self {
            options: Options { deck, innings: view.innings, league: view.league },
            solitaire: view.solitaire,
            cards: cards(view, deck, seed),
            field,
            innings,
            side: view.side_to_move.unwrap_or(Side::VISITORS),
            phase: phase(view),
        }
    }
}

fn phase(view: &BaseballView) -> Phase {
    let action = view.announced.as_ref().map(|announced| announced.action);
    match (view.phase, action, view.challenge) {
        (_, Some(Action::Hit { with: hit }), Some(challenge)) => {
            Phase::Challenged { hit, challenge: challenge.with }
        }
        (_, Some(action), _) => Phase::Answer(action),
        (BaseballPhase::Act, ..) => Phase::Act,
        (BaseballPhase::Discard, ..) => Phase::Discard,
        (BaseballPhase::Order, ..) => Phase::Order,
        (BaseballPhase::Answer | BaseballPhase::Over, ..) => Phase::Over,
    }
}

fn cards(view: &BaseballView, deck: Deck, seed: u64) -> Cards {
    let held = view.sides.each_ref().map(|side| side.hand.as_ref().unwrap_or(&side.known));
    let top = view.stock.as_ref().unwrap_or(&view.peeked);
    let announced = view.announced.iter().map(|announced| &announced.cards);
    let listed = held.into_iter().chain([top, &view.discards]).chain(announced).flatten().copied();
    let placed: CardSet = listed
        .chain(view.bases.map(|base| base.card))
        .chain(view.challenge.map(|challenge| challenge.with.card))
        .collect();
    let mut unseen = Unseen::new((deck.cards() - placed).iter(), seed);

    let hands = [0, 1].map(|side| {
        let hidden = view.sides[side].hand_size.saturating_sub(held[side].len() as u8);
        unseen.take(hidden).chain(held[side].iter().copied()).collect()
    });
    let hidden = view.stock_size.saturating_sub(top.len() as u8);
    let stock: Pile = unseen.take(hidden).chain(top.iter().rev().copied()).collect();
    let discards = view.discards.iter().copied().collect();
    Cards {
        peeked: view
            .sides
            .each_ref()
            .map(|side| side.hand.as_ref().map_or(0, |_| view.peeked.len() as u8)),
        glimpsed: view.sides.iter().flat_map(|side| &side.known).copied().collect(),
        ..Cards::new(unseen.into_dealer(), hands, stock, discards)
    }
}
