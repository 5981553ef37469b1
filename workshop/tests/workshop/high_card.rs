//! A small game with secrets, and the faults that it can be given.
//!
//! Each seat holds three cards and in turn shows one, scores its rank and draws another.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicI32, Ordering};

use lozenge_rules::cards::{Card, CardSet, Dealer, Deck, Pile, Setup, Unseen};
use lozenge_rules::table::{Hand, Table};
use lozenge_rules::{
    Description, Game, OptionSpec, ParseMoveError, Preset, Rule, Scanner, Seat, StartError, Viewer,
};
use serde::Serialize;
use serde::de::IgnoredAny;

pub use self::Fault::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Sound,
    Endless,
    Panics,
    TakesAnyCard,
    RefusesAListedCard,
    RefusalScores,
    Misreads,
    OwnChance,
    TouchesNothing,
    ShowsBothHands,
    TellsTheDraw,
    RefusalTells,
    ScoresTheHand,
    SaysItIsOpen,
    TableNeedsAMover,
    FaceDown,
    ForgetsToHide,
    SavesNothing,
    OddId,
    BuiltInId,
    NoName,
    NineSeats,
    OddDefault,
    OddPreset,
    NoTable,
    NoImagine,
}

thread_local! {
    /// The fault that the game has in this test. A type for each would take minutes to compile.
    pub static FAULT: Cell<Fault> = const { Cell::new(Sound) };
}

#[derive(Clone, Debug)]
pub struct HighCard {
    hands: [CardSet; 2],
    stock: Pile,
    shown: CardSet,
    scores: [i32; 2],
    made: u32,
}

#[derive(Serialize)]
pub struct View {
    hands: [Option<CardSet>; 2],
    shown: CardSet,
    scores: [i32; 2],
    made: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Show(Card);

impl fmt::Display for Show {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, if FAULT.get() == Misreads { "!" } else { "" })
    }
}

impl FromStr for Show {
    type Err = ParseMoveError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Scanner::read(typed, |text| Ok(Self(Card::scan(text).ok_or("name a card")?)))
    }
}

pub fn rank(card: Card) -> i32 {
    Deck::STANDARD.rank(card).unwrap().into()
}

impl Game for HighCard {
    type Options = IgnoredAny;
    type Setup = Setup;
    type Move = Show;
    type Refusal = Rule;
    type Played = (Card, Option<Card>);
    type View = View;
    type Event = String;

    fn describe() -> Description {
        let mut it =
            Description::new("high-card", "High Card", "Show high cards.", [("7H", "show it")])
                .with_seats(2..=2)
                .with_secrets();
        match FAULT.get() {
            SaysItIsOpen => it.secrets = false,
            OddId => it.id = "High Card\n".into(),
            BuiltInId => it.id = "combat".into(),
            NoName => it.name = " ".into(),
            NineSeats => it.max_seats = 9,
            OddDefault => it.options.push(OptionSpec::integer("size", "The size", 1..=3, Some(4))),
            OddPreset => it.presets.push(Preset::new("big", 5, "Big", "Bigger").with("size", 2)),
            _ => {}
        }
        it
    }

    fn start(_: u8, _: IgnoredAny, seed: &str, setup: Option<Setup>) -> Result<Self, StartError> {
        static STARTS: AtomicI32 = AtomicI32::new(0);
        let (_, mut stock) = Dealer::start(Deck::STANDARD, seed, setup)?;
        let hands = [(); 2].map(|()| stock.deal(3).collect());
        let bonus =
            if FAULT.get() == OwnChance { STARTS.fetch_add(1, Ordering::Relaxed) } else { 0 };
        Ok(Self { hands, stock, shown: CardSet::EMPTY, scores: [bonus, 0], made: 0 })
    }

    fn to_move(&self) -> Option<Seat> {
        (self.made < 6 || FAULT.get() == Endless).then_some(Seat((self.made % 2) as u8))
    }

    fn legal(&self, moves: &mut Vec<Show>) {
        moves.extend(
            self.to_move().iter().flat_map(|seat| self.hands[seat.index()].iter()).map(Show),
        );
    }

    fn play(&mut self, Show(card): Show) -> Result<Self::Played, Rule> {
        let mover = self.to_move().ok_or("it is over")?.index();
        assert!(FAULT.get() != Panics || rank(card) != 13, "a King");
        let is_held = self.hands[mover].contains(card)
            && !(FAULT.get() == RefusesAListedCard && rank(card) == 1);
        if !is_held && FAULT.get() != TakesAnyCard {
            self.scores[mover] -= i32::from(FAULT.get() == RefusalScores);
            let is_told = FAULT.get() == RefusalTells && self.hands[1 - mover].contains(card);
            return Err(if is_told { "your rival has it" } else { "you do not have it" }.into());
        }
        let drawn = if FAULT.get() == Endless { None } else { self.stock.pop() };
        if let Some(drawn) = drawn {
            self.hands[mover].remove(card);
            self.hands[mover].insert(drawn);
            if matches!(FAULT.get(), FaceDown | ForgetsToHide) {
                self.made += 1;
                return Ok((card, None));
            }
            self.shown.insert(card);
        }
        self.scores[mover] += rank(card);
        self.made += 1;
        Ok((card, drawn))
    }

    fn view(&self, viewer: Viewer) -> View {
        let sees = |seat| {
            viewer.sees(Seat(seat)) || FAULT.get() == ShowsBothHands && viewer != Viewer::Spectator
        };
        let hands = [0, 1].map(|seat| sees(seat).then(|| self.hands[usize::from(seat)]));
        View { hands, shown: self.shown, scores: self.scores, made: self.made }
    }

    fn event(&self, &(card, drawn): &Self::Played, _: Viewer) -> String {
        if matches!(FAULT.get(), FaceDown | ForgetsToHide) {
            return "Discards a card".into();
        }
        format!("Shows {card}{:?}", drawn.filter(|_| FAULT.get() == TellsTheDraw))
    }

    fn hides(&self, _: &Self::Played, viewer: Viewer) -> bool {
        FAULT.get() == FaceDown && !viewer.sees(Seat(((self.made + 1) % 2) as u8))
    }

    fn scores(&self) -> Vec<i32> {
        let held = |seat: usize| self.hands[seat].iter().map(rank).sum::<i32>();
        (0..2)
            .map(|seat| self.scores[seat] + i32::from(FAULT.get() == ScoresTheHand) * held(seat))
            .collect()
    }

    fn winners(&self) -> Vec<Seat> {
        let best = self.scores.into_iter().max().filter(|_| self.to_move().is_none());
        Seat::all(2).filter(|seat| Some(self.scores[seat.index()]) == best).collect()
    }

    fn imagine(&View { hands, shown, scores, made }: &View, seed: u64) -> Option<Self> {
        let seen = hands.into_iter().flatten().fold(shown, |seen, hand| seen | hand);
        let mut unseen = Unseen::new((Deck::STANDARD.cards() - seen).iter(), seed);
        let hands = hands.map(|hand| hand.unwrap_or_else(|| unseen.take(3).collect()));
        let stock = unseen.take(52).collect();
        (FAULT.get() != NoImagine).then_some(Self { hands, stock, shown, scores, made })
    }

    fn save(&self) -> Option<Vec<u8>> {
        (FAULT.get() == SavesNothing).then(Vec::new)
    }

    fn restore(_: &[u8]) -> Option<Self> {
        Self::start(2, IgnoredAny, "", None).ok()
    }

    fn table(view: &View) -> Table {
        assert!(FAULT.get() != TableNeedsAMover || view.made < 6, "it is over");
        let hand =
            |seat: Seat| Hand::new(seat, 3, view.hands[seat.index()].unwrap_or_default().iter());
        Seat::all(if FAULT.get() == NoTable { 0 } else { 2 })
            .map(hand)
            .fold(Table::default(), Table::with)
    }

    fn touches(Show(card): Show) -> Vec<String> {
        vec![if FAULT.get() == TouchesNothing { "pile".into() } else { card.to_string() }]
    }
}
