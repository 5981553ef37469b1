//! What holds for every card game, checked through its own types on seeded random play.

use std::fmt::Debug;

use lozenge_rules::baseball::{self, Action, Base, Baseball, Phase, Side, Valued};
use lozenge_rules::cards::{Card, Deck, DeckKind};
use lozenge_rules::cornerstones::{self, Cornerstones};
use lozenge_rules::fantan::{self, Fantan};
use lozenge_rules::grid::{Cell, Direction};
use lozenge_rules::tomb::{self, Place, Tomb};
use lozenge_rules::{Game, GameId, Seat, Viewer};

use crate::random_play::{Variant, choose, variants};
use crate::tabletop::{Tabletop, deck};

/// What the tests know of a card game, from its rules page.
pub trait CardGame: Game<View: PartialEq + Debug> {
    const ID: GameId;

    fn imagined(view: &Self::View, seed: u64) -> Self;

    /// Every card in the game, wherever it is.
    fn all_cards(&self) -> Vec<Card> {
        self.on_show(Viewer::Replay)
            .into_iter()
            .map(|(card, _)| card)
            .chain(self.face_down())
            .collect()
    }

    /// The cards that `viewer` can see now, each with a number for its place.
    fn on_show(&self, viewer: Viewer) -> Vec<(Card, usize)>;

    /// The cards that are on show to nobody.
    fn face_down(&self) -> Vec<Card>;

    /// Every move, legal or not, that could be made with these cards on or near the table.
    fn conceivable(&self, cards: &[Card]) -> Vec<Self::Move>;
}

fn near(cell: Cell) -> impl Iterator<Item = Cell> {
    let far = [cell, cell.step(Direction::Up).step(Direction::Left)];
    Direction::ALL.map(|way| cell.step(way)).into_iter().chain(far)
}

impl CardGame for Fantan {
    const ID: GameId = GameId::Fantan;

    fn imagined(view: &Self::View, seed: u64) -> Self {
        Self::imagine(view, seed)
    }

    fn on_show(&self, viewer: Viewer) -> Vec<(Card, usize)> {
        let seats = Seat::all(self.seats()).filter(|&seat| viewer.sees(seat));
        let held = seats.flat_map(|seat| self.hand(seat).iter()).map(|card| (card, usize::MAX));
        held.chain(self.table().iter().map(|laid| (laid.card, laid.seat.index()))).collect()
    }

    fn face_down(&self) -> Vec<Card> {
        self.penalty().to_vec()
    }

    fn conceivable(&self, cards: &[Card]) -> Vec<fantan::Move> {
        use fantan::Move::{Draw, Found, Lay, Pass};
        let places = self
            .table()
            .iter()
            .flat_map(|laid| near(laid.cell).map(|cell| (laid.foundation, cell)));
        let lays = places.chain([(u8::MAX, Cell { x: i16::MAX, y: i16::MIN })]).flat_map(
            |(foundation, cell)| cards.iter().map(move |&card| Lay { card, foundation, cell }),
        );
        lays.chain(cards.iter().copied().map(Found)).chain([Pass, Draw]).collect()
    }
}

impl CardGame for Cornerstones {
    const ID: GameId = GameId::Cornerstones;

    fn imagined(view: &Self::View, seed: u64) -> Self {
        Self::imagine(view, seed)
    }

    fn on_show(&self, viewer: Viewer) -> Vec<(Card, usize)> {
        let held = self.hand().iter().filter(|_| viewer.sees(Seat(0))).copied();
        let laid = self.view(Viewer::Replay).table.into_iter().map(|laid| laid.card);
        laid.chain(held).zip(0..).collect()
    }

    fn face_down(&self) -> Vec<Card> {
        [self.stock(), self.aside()].concat()
    }

    fn conceivable(&self, cards: &[Card]) -> Vec<cornerstones::Move> {
        use cornerstones::Move::{Draw, Lay, Stop};
        let cells = self.view(Viewer::Replay).table.into_iter().flat_map(|laid| near(laid.cell));
        let lays = cells.flat_map(|cell| cards.iter().map(move |&card| Lay { card, cell }));
        lays.chain([Draw, Stop]).collect()
    }
}

impl CardGame for Baseball {
    const ID: GameId = GameId::Baseball;

    fn imagined(view: &Self::View, seed: u64) -> Self {
        Self::imagine(view, seed)
    }

    fn on_show(&self, viewer: Viewer) -> Vec<(Card, usize)> {
        let sees = |side| viewer.sees(self.seat(side));
        let mut places =
            Side::BOTH.map(|side| self.hand(side).iter().filter(|_| sees(side)).collect()).to_vec();
        places.push(Base::ALL.map(|base| self.field().card(base)).to_vec());
        places.push(self.discards().to_vec());
        places.push(match self.phase() {
            Phase::Answer(action) => action.cards().collect(),
            Phase::Challenged { hit, challenge } => vec![hit.card, challenge.card],
            Phase::Order if sees(self.side()) => self.stock().top_first().take(3).collect(),
            _ => Vec::new(),
        });
        let numbered = places.into_iter().zip(0..);
        numbered
            .flat_map(|(cards, place)| cards.into_iter().map(move |card| (card, place)))
            .collect()
    }

    fn face_down(&self) -> Vec<Card> {
        self.stock().top_first().skip(if self.phase() == Phase::Order { 3 } else { 0 }).collect()
    }

    fn conceivable(&self, cards: &[Card]) -> Vec<baseball::Move> {
        use baseball::Move::{Air, Allow, Announce, Cancel, Challenge, Discard, Earth, Order};
        let mut moves = vec![Allow];
        moves.extend((0..125).map(|n| Order([n / 25, n / 5 % 5, n % 5])));
        for &card in cards {
            moves.extend([Cancel(card), Discard(card), Air(card), Announce(Action::Peek { card })]);
            moves.extend(
                cards.iter().map(|&other| Announce(Action::Relief { cards: [card, other] })),
            );
            for base in Base::ALL {
                moves.push(Earth(base, card));
                moves.extend(
                    [Action::Sacrifice { base, card }, Action::Force { base, card }].map(Announce),
                );
            }
            let ranks = if card.is_wild() { 0..=16 } else { 7..=7 };
            for named in ranks.map(Some).chain([None]) {
                let with = Valued { card, named };
                moves.extend([Challenge(with), Announce(Action::Hit { with })]);
                moves.extend(Base::ALL.into_iter().flat_map(|base| {
                    [
                        Action::Steal { base, with },
                        Action::Pickoff { base, with },
                        Action::Base { base, with },
                    ]
                    .map(Announce)
                }));
            }
        }
        moves
    }
}

impl CardGame for Tomb {
    const ID: GameId = GameId::Tomb;

    fn imagined(view: &Self::View, seed: u64) -> Self {
        Self::imagine(view, seed)
    }

    fn on_show(&self, _: Viewer) -> Vec<(Card, usize)> {
        let pile = |place| self.pile(place).iter().map(move |&card| (card, place as usize));
        Place::ALL.into_iter().flat_map(pile).collect()
    }

    fn face_down(&self) -> Vec<Card> {
        self.stock().to_vec()
    }

    fn conceivable(&self, _: &[Card]) -> Vec<tomb::Move> {
        use tomb::Move::{Draw, Shift, Stop};
        let shifts =
            Place::ALL.into_iter().flat_map(|from| Place::ALL.map(|to| Shift { from, to }));
        shifts.chain([Draw, Stop]).collect()
    }
}

/// The cards that the seat to move can see in hands, and one card of any deck.
pub fn cards_to_try<G: CardGame>(game: &G, rng: &mut fastrand::Rng) -> Vec<Card> {
    let public = game.on_show(Viewer::Spectator);
    let own = game.on_show(game.to_move().into()).into_iter().filter(|card| !public.contains(card));
    let any = Deck::new(DeckKind::FiveHundred, true).cards().iter().nth(rng.usize(..Card::COUNT));
    own.map(|(card, _)| card).chain(any).collect()
}

fn at_every_position<G: CardGame>(mut visit: impl FnMut(&G, &Variant, &mut fastrand::Rng)) {
    for table in variants(G::ID, 32) {
        let (mut game, mut rng): (G, _) = (table.start().typed().unwrap(), table.rng.clone());
        visit(&game, &table, &mut rng);
        while game.to_move().is_some() {
            game.play(choose(&game.moves(), &mut rng)).unwrap();
            visit(&game, &table, &mut rng);
        }
    }
}

fn assert_whole<G: CardGame>(game: &G, table: &Variant) {
    let decks = if table.options.get("diamond_force") == Some(&true.into()) { 2 } else { 1 };
    let deck = deck(table.game, &table.options).cards().iter();
    let mut found = game.all_cards();
    found.sort();
    assert!(
        found.iter().copied().eq(deck.flat_map(|card| vec![card; decks])),
        "{table}: {found:?}"
    );
}

fn keeps_its_cards<G: CardGame>() {
    at_every_position::<G>(|game, table, _| assert_whole(game, table));
}

fn accepts_what_it_lists<G: CardGame>() {
    at_every_position::<G>(|game, table, rng| {
        if game.to_move().is_some() && rng.u8(..8) > 0 {
            return;
        }
        let (legal, conceivable) = (game.moves(), game.conceivable(&cards_to_try(game, rng)));
        assert!(legal.iter().all(|mv| conceivable.contains(mv)), "{table}: {legal:?}");
        let mut refusing = game.clone();
        for mv in conceivable {
            if legal.contains(&mv) {
                assert!(game.clone().play(mv).is_ok(), "{table}: {mv} is listed");
            } else {
                assert!(refusing.play(mv).is_err(), "{table}: {mv} is not listed");
            }
        }
        assert_eq!(format!("{refusing:?}"), format!("{game:?}"), "{table}");
    });
}

fn is_imagined_faithfully<G: CardGame>() {
    let mut varied = 0;
    at_every_position::<G>(|game, table, rng| {
        if rng.u8(..4) > 0 {
            return;
        }
        let viewers =
            [game.to_move().into(), Viewer::Seat(Seat(0)), Viewer::Spectator, Viewer::Replay];
        let (viewer, seed) = (rng.choice(viewers).unwrap(), rng.u64(..));
        let view = game.view(viewer);
        let mut imagined = G::imagined(&view, seed);
        assert_eq!(imagined.view(viewer), view, "{table}");
        assert_whole(&imagined, table);
        let cards = imagined.all_cards();
        assert_eq!(G::imagined(&view, seed).all_cards(), cards, "{table}");
        varied += usize::from(G::imagined(&view, !seed).all_cards() != cards);
        if game.to_move().is_some_and(|seat| viewer.sees(seat)) {
            assert_eq!(imagined.moves(), game.moves(), "{table}");
        }
        if rng.u8(..32) == 0 {
            while let Some(mv) = rng.choice(imagined.moves()) {
                imagined.play(mv).unwrap();
            }
            assert_eq!(imagined.to_move(), None, "{table}");
            assert_whole(&imagined, table);
        }
    });
    assert!(varied > 100, "the seed changed only {varied} imagined games");
}

macro_rules! card_games {
    ($($module:ident: $game:ty,)*) => {$(
        mod $module {
            use super::*;

            #[test]
            fn no_card_is_lost_or_duplicated() {
                keeps_its_cards::<$game>();
            }

            #[test]
            fn play_accepts_exactly_what_legal_lists_and_a_refusal_changes_nothing() {
                accepts_what_it_lists::<$game>();
            }

            #[test]
            fn an_imagined_game_is_whole_and_has_the_same_view_and_moves() {
                is_imagined_faithfully::<$game>();
            }

            #[test]
            fn what_a_viewer_cannot_know_changes_no_byte_that_it_is_sent() {
                crate::secrecy::keeps_its_secrets::<$game>();
            }
        }
    )*};
}

card_games! {
    in_fantan: Fantan,
    in_cornerstones: Cornerstones,
    in_baseball: Baseball,
    in_tomb: Tomb,
}
