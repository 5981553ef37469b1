//! What the others' passes have shown of their hands, and deals that agree with it.
//!
//! The table lists who laid each card, so a seat that was skipped had no plain play at the time. It
//! cannot hold any card that had a place then.

use lozenge_rules::Seat;
use lozenge_rules::cards::{Card, CardSet, Deck, DeckKind};
use lozenge_rules::fantan::{Fantan, FantanView};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Luck;

/// How often a deal is tried again when its last cards fit no hand that has room.
const TRIES: usize = 8;

/// A view, and the cards that each seat is known not to hold.
#[derive(Debug)]
pub(super) struct Passes {
    view: FantanView,
    /// The seats whose hands are hidden.
    hidden: Vec<Seat>,
    lacks: Vec<CardSet>,
    /// The cards in those hands.
    unseen: Vec<Card>,
}

impl Passes {
    pub(super) fn recall(view: &FantanView) -> Self {
        let seats = view.seats.len() as u8;
        let shown = view.seats.iter().filter_map(|seat| seat.hand.as_ref()).flatten();
        let shown: CardSet =
            shown.chain(view.table.iter().map(|laid| &laid.card)).copied().collect();
        let unseen = Deck::new(view.deck, view.jokers).cards() - shown;
        let hidden = Seat::all(seats).filter(|seat| view.seats[seat.index()].hand.is_none());

        let mut lacks = vec![CardSet::EMPTY; seats.into()];
        for (cards, skipped) in skips(view) {
            let mut earlier = view.clone();
            earlier.table.truncate(cards);
            let earlier = Fantan::imagine(&earlier, 0);
            let had_a_place = unseen.iter().filter(|&card| earlier.plain_play(card).is_some());
            let had_a_place: CardSet = had_a_place.collect();
            for seat in skipped {
                lacks[seat.index()] = lacks[seat.index()] | had_a_place;
            }
        }
        Self {
            view: view.clone(),
            hidden: hidden.collect(),
            lacks,
            unseen: unseen.iter().collect(),
        }
    }

    /// A game in which no seat holds a card that it would have had to play.
    pub(super) fn imagine(&mut self, seed: u64) -> Fantan {
        let luck = &mut Luck::seed_from_u64(seed);
        let is_informed = self.lacks.iter().any(|lacks| !lacks.is_empty());
        if !is_informed || !(0..TRIES).any(|_| self.deal(luck).is_some()) {
            self.hidden.iter().for_each(|seat| self.view.seats[seat.index()].hand = None);
        }
        Fantan::imagine(&self.view, seed)
    }

    /// Fills in the hidden hands, beginning with the cards that the fewest seats can hold.
    fn deal(&mut self, luck: &mut Luck) -> Option<()> {
        let Self { view, hidden, lacks, unseen } = self;
        let holders =
            |card| hidden.iter().filter(|seat| !lacks[seat.index()].contains(card)).count();
        unseen.shuffle(luck);
        unseen.sort_by_cached_key(|&card| holders(card));
        hidden.iter().for_each(|seat| view.seats[seat.index()].hand = Some(Vec::new()));
        for &card in unseen.iter() {
            let room = |seat: &Seat| {
                let held = &view.seats[seat.index()];
                let room = usize::from(held.hand_size)
                    .saturating_sub(held.hand.as_ref().map_or(0, Vec::len));
                if lacks[seat.index()].contains(card) { 0 } else { room }
            };
            let seat = hidden.choose_weighted(luck, room).ok()?;
            view.seats[seat.index()].hand.as_mut()?.push(card);
        }
        Some(())
    }
}

/// Each time that seats passed: how many cards lay on the table, and who they were.
fn skips(view: &FantanView) -> Vec<(usize, Vec<Seat>)> {
    // With Diamond Force a seat may pass at will, so a pass shows nothing.
    let Some(first) = view.table.first().filter(|_| !view.diamond_force) else { return Vec::new() };
    let seats = view.seats.len() as u8;
    let starters = if view.deck == DeckKind::Zodiac { 3 } else { 1 };
    let movers = view.table.iter().skip(starters).map(|laid| laid.seat).chain(view.to_move);
    let mut last = first.seat;
    let skips = (starters..).zip(movers).map(|(cards, mover)| {
        let round = std::iter::successors(Some(last.next(seats)), |seat| Some(seat.next(seats)));
        last = mover;
        (cards, Vec::from_iter(round.take(seats.into()).take_while(|&seat| seat != mover)))
    });
    skips.filter(|(_, skipped)| !skipped.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use lozenge_rules::{Game, GameId, Options, Start};

    use super::*;
    use crate::playout::Playout;

    #[test]
    fn what_a_seat_is_known_to_lack_is_neither_in_its_hand_nor_imagined_there() {
        let (mut known, mut imagined, mut misdealt) = (0, 0, 0);
        for (seed, deck) in (0..20).zip(["standard", "zodiac", "500", "royal-ace"].iter().cycle()) {
            let options = Options::default().with("branches", "spine").with("deck", *deck);
            let deal = seed.to_string();
            let mut game: Fantan = Start::new(GameId::Fantan, 4, &options, &deal).typed().unwrap();
            let luck = &mut Luck::seed_from_u64(seed);
            while let Some(mover) = game.to_move() {
                let mut passes = Passes::recall(&game.view(Some(mover).into()));
                let guess = passes.imagine(seed);
                let holds_any = |game: &Fantan, seat: Seat| {
                    !(game.hand(seat).different() & passes.lacks[seat.index()]).is_empty()
                };
                for seat in Seat::all(4).filter(|seat| !passes.lacks[seat.index()].is_empty()) {
                    assert!(!holds_any(&game, seat));
                    assert_eq!(guess.hand(seat).len(), game.hand(seat).len());
                    known += passes.lacks[seat.index()].len();
                    imagined += 1;
                    misdealt += usize::from(holds_any(&guess, seat));
                }
                game.play(game.instinct(&mut Vec::new(), luck).unwrap()).unwrap();
            }
        }
        assert!(known > 1000, "only {known} cards were ruled out");
        assert!(misdealt * 50 < imagined, "{misdealt} of {imagined} hands were misdealt");
    }
}
