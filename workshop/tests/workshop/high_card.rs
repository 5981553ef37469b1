//! A small game with secrets, and the faults that it can be given.
//!
//! Each seat holds three cards and in turn shows one, scores its rank and draws another.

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

macro_rules! faults {
    ($($name:ident),*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they only number the constants")]
        enum Numbered { $($name),* }
        $(pub const $name: u8 = Numbered::$name as u8;)*
    };
}

faults!(
    NONE,
    ENDLESS,
    PANICS,
    TAKES_ANY_CARD,
    REFUSES_A_LISTED_CARD,
    REFUSAL_SCORES,
    MISREADS,
    OWN_CHANCE,
    TOUCHES_NOTHING,
    SHOWS_BOTH_HANDS,
    TELLS_THE_DRAW,
    REFUSAL_TELLS,
    SCORES_THE_HAND,
    SAYS_IT_IS_OPEN,
    TABLE_NEEDS_A_MOVER,
    FACE_DOWN,
    FORGETS_TO_HIDE,
    ODD_ID,
    BUILT_IN_ID,
    NO_NAME,
    NINE_SEATS,
    ODD_DEFAULT,
    ODD_PRESET,
    NO_TABLE,
    NO_IMAGINE
);

#[derive(Clone, Debug)]
pub struct HighCard<const FAULT: u8> {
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
pub struct Show<const FAULT: u8>(Card);

impl<const FAULT: u8> fmt::Display for Show<FAULT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, if FAULT == MISREADS { "!" } else { "" })
    }
}

impl<const FAULT: u8> FromStr for Show<FAULT> {
    type Err = ParseMoveError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Scanner::read(typed, |text| Ok(Self(Card::scan(text).ok_or("name a card")?)))
    }
}

pub fn rank(card: Card) -> i32 {
    Deck::STANDARD.rank(card).unwrap().into()
}

impl<const FAULT: u8> Game for HighCard<FAULT> {
    type Options = IgnoredAny;
    type Setup = Setup;
    type Move = Show<FAULT>;
    type Refusal = Rule;
    type Played = (Card, Option<Card>);
    type View = View;
    type Event = String;

    fn describe() -> Description {
        let mut it =
            Description::new("high-card", "High Card", "Show high cards.", [("7H", "show it")])
                .with_seats(2..=2)
                .with_secrets();
        match FAULT {
            SAYS_IT_IS_OPEN => it.secrets = false,
            ODD_ID => it.id = "High Card\n".into(),
            BUILT_IN_ID => it.id = "combat".into(),
            NO_NAME => it.name = " ".into(),
            NINE_SEATS => it.max_seats = 9,
            ODD_DEFAULT => it.options.push(OptionSpec::integer("size", "The size", 1..=3, Some(4))),
            ODD_PRESET => it.presets.push(Preset::new("big", 5, "Big", "Bigger").with("size", 2)),
            _ => {}
        }
        it
    }

    fn start(_: u8, _: IgnoredAny, seed: &str, setup: Option<Setup>) -> Result<Self, StartError> {
        static STARTS: AtomicI32 = AtomicI32::new(0);
        let (_, mut stock) = Dealer::start(Deck::STANDARD, seed, setup)?;
        let hands = [(); 2].map(|()| stock.deal(3).collect());
        let bonus = if FAULT == OWN_CHANCE { STARTS.fetch_add(1, Ordering::Relaxed) } else { 0 };
        Ok(Self { hands, stock, shown: CardSet::EMPTY, scores: [bonus, 0], made: 0 })
    }

    fn to_move(&self) -> Option<Seat> {
        (self.made < 6 || FAULT == ENDLESS).then_some(Seat((self.made % 2) as u8))
    }

    fn legal(&self, moves: &mut Vec<Show<FAULT>>) {
        moves.extend(
            self.to_move().iter().flat_map(|seat| self.hands[seat.index()].iter()).map(Show),
        );
    }

    fn play(&mut self, Show(card): Show<FAULT>) -> Result<Self::Played, Rule> {
        let mover = self.to_move().ok_or("it is over")?.index();
        assert!(FAULT != PANICS || rank(card) != 13, "a King");
        let is_held = self.hands[mover].contains(card)
            && !(FAULT == REFUSES_A_LISTED_CARD && rank(card) == 1);
        if !is_held && FAULT != TAKES_ANY_CARD {
            self.scores[mover] -= i32::from(FAULT == REFUSAL_SCORES);
            let is_told = FAULT == REFUSAL_TELLS && self.hands[1 - mover].contains(card);
            return Err(if is_told { "your rival has it" } else { "you do not have it" }.into());
        }
        let drawn = if FAULT == ENDLESS { None } else { self.stock.pop() };
        if let Some(drawn) = drawn {
            self.hands[mover].remove(card);
            self.hands[mover].insert(drawn);
            if matches!(FAULT, FACE_DOWN | FORGETS_TO_HIDE) {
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
            viewer.sees(Seat(seat)) || FAULT == SHOWS_BOTH_HANDS && viewer != Viewer::Spectator
        };
        let hands = [0, 1].map(|seat| sees(seat).then(|| self.hands[usize::from(seat)]));
        View { hands, shown: self.shown, scores: self.scores, made: self.made }
    }

    fn event(&self, &(card, drawn): &Self::Played, _: Viewer) -> String {
        if matches!(FAULT, FACE_DOWN | FORGETS_TO_HIDE) {
            return "Discards a card".into();
        }
        format!("Shows {card}{:?}", drawn.filter(|_| FAULT == TELLS_THE_DRAW))
    }

    fn hides(&self, _: &Self::Played, viewer: Viewer) -> bool {
        FAULT == FACE_DOWN && !viewer.sees(Seat(((self.made + 1) % 2) as u8))
    }

    fn scores(&self) -> Vec<i32> {
        let held = |seat: usize| self.hands[seat].iter().map(rank).sum::<i32>();
        (0..2)
            .map(|seat| self.scores[seat] + i32::from(FAULT == SCORES_THE_HAND) * held(seat))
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
        (FAULT != NO_IMAGINE).then_some(Self { hands, stock, shown, scores, made })
    }

    fn table(view: &View) -> Table {
        assert!(FAULT != TABLE_NEEDS_A_MOVER || view.made < 6, "it is over");
        let hand =
            |seat: Seat| Hand::new(seat, 3, view.hands[seat.index()].unwrap_or_default().iter());
        Seat::all(if FAULT == NO_TABLE { 0 } else { 2 })
            .map(hand)
            .fold(Table::default(), Table::with)
    }

    fn touches(Show(card): Show<FAULT>) -> Vec<String> {
        vec![if FAULT == TOUCHES_NOTHING { "pile".into() } else { card.to_string() }]
    }
}
