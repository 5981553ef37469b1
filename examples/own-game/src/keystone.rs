//! Keystone: two masons raise a diamond of cards, each card wedged between the two below it.

use std::fmt;
use std::str::FromStr;

use lozenge_rules::cards::{Card, CardSet, Dealer, Deck, Pile, Setup, Unseen};
use lozenge_rules::table::{Counter, Grid, Hand, Stack, Table};
use lozenge_rules::{
    Description, Game, OptionSpec, ParseMoveError, Rule, Scanner, Seat, StartError, Viewer,
};
use serde::{Deserialize, Serialize};

const HOW_TO_PLAY: &str = "
    Nine cards of a standard deck are dealt face up in a V. Together you fill it with sixteen more,
    until it is a diamond. Each of you holds five cards. Aces are low.

    In your turn, lay a card in a notch: an empty place that has cards on both its lower sides.
    Then draw a card.

    Your card is a keystone if its rank is strictly between those two. It scores 14 less the gap
    between them, so a 7 between a 5 and a 9 scores 10. Keystone or not, it also scores 3 for each
    of the two that shares its suit.

    Each card that you lay may open a notch for your rival. The first player begins with 4 points.
    When the diamond is whole, the higher score wins.";

const DECK: Deck = Deck::STANDARD;
/// The cards along each side of the diamond.
const SIDE: usize = 5;

/// A place in the diamond, by its steps up to the left and up to the right. The V is at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place(usize, usize);

impl Place {
    fn all() -> impl Iterator<Item = Self> {
        (0..SIDE).flat_map(|left| (0..SIDE).map(move |right| Self(left, right)))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 as u8), self.1 + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Wall([[Option<Card>; SIDE]; SIDE]);

impl Wall {
    /// The two cards under `place`, if it is a notch.
    fn notch(&self, Place(left, right): Place) -> Option<[Card; 2]> {
        let under = [self.0[left.checked_sub(1)?][right]?, self.0[left][right.checked_sub(1)?]?];
        self.0[left][right].is_none().then_some(under)
    }
}

/// The ranks of two cards, the lower first.
fn ranks(cards: [Card; 2]) -> (i32, i32) {
    let [a, b] = cards.map(rank);
    (a.min(b), a.max(b))
}

fn rank(card: Card) -> i32 {
    DECK.rank(card).unwrap_or(0).into()
}

fn points(card: Card, under: [Card; 2]) -> i32 {
    let (low, high) = ranks(under);
    let keystone = if low < rank(card) && rank(card) < high { 14 - (high - low) } else { 0 };
    keystone + 3 * under.iter().filter(|other| other.suit() == card.suit()).count() as i32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(Card, Place);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.0, self.1)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Scanner::read(typed, |text| {
            let card = Card::scan(text).ok_or("write a card and a place, like 7H@b2")?;
            text.take("@");
            let place = Place::all().find(|place| text.take(&place.to_string()));
            Ok(Self(card, place.ok_or("the places go from a1 to e5")?))
        })
    }
}

#[derive(Deserialize)]
pub struct Options {
    hand: usize,
}

#[derive(Clone, Debug)]
pub struct Keystone {
    wall: Wall,
    hands: [CardSet; 2],
    stock: Pile,
    scores: [i32; 2],
    turn: Seat,
}

#[derive(Serialize)]
pub struct View {
    wall: Wall,
    /// Each seat's hand, for those who may see it.
    hands: [Option<CardSet>; 2],
    hand_size: u8,
    stock_size: u8,
    scores: [i32; 2],
    turn: Seat,
}

#[derive(Clone, Debug, Serialize)]
pub struct Laid {
    card: Card,
    place: String,
    points: i32,
}

impl fmt::Display for Laid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lays {:#} at {} for {}", self.card, self.place, self.points)
    }
}

impl Game for Keystone {
    type Options = Options;
    type Setup = Setup;
    type Move = Move;
    type Refusal = Rule;
    type Played = Laid;
    type View = View;
    type Event = Laid;

    fn describe() -> Description {
        let summary = "Wedge your card between the two below it: the tighter the fit, the better.";
        Description::new("keystone", "Keystone", summary, [("7H@b2", "lay 7♥ in the notch b2")])
            .with_seats(2..=2)
            .with_secrets()
            .with_option(OptionSpec::integer("hand", "The cards in a hand", 3..=7, Some(5)))
            .with_how_to_play(HOW_TO_PLAY)
    }

    fn start(_: u8, options: Options, seed: &str, deal: Option<Setup>) -> Result<Self, StartError> {
        let (_, mut stock) = Dealer::start(DECK, seed, deal)?;
        let mut wall = Wall::default();
        for Place(left, right) in Place::all().filter(|place| place.0 == 0 || place.1 == 0) {
            wall.0[left][right] = stock.pop();
        }
        let hands = [(); 2].map(|()| stock.deal(options.hand).collect());
        Ok(Self { wall, hands, stock, scores: [4, 0], turn: Seat(0) })
    }

    fn to_move(&self) -> Option<Seat> {
        self.wall.0[SIDE - 1][SIDE - 1].is_none().then_some(self.turn)
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        for place in Place::all().filter(|&place| self.wall.notch(place).is_some()) {
            moves.extend(self.hands[self.turn.index()].iter().map(|card| Move(card, place)));
        }
    }

    fn play(&mut self, Move(card, place): Move) -> Result<Laid, Rule> {
        let no_notch = "a card goes in an empty place that has cards on both its lower sides";
        let (under, mover) = (self.wall.notch(place).ok_or(no_notch)?, self.turn.index());
        if !self.hands[mover].remove(card) {
            return Err(format!("{card:#} is not in your hand").into());
        }
        self.wall.0[place.0][place.1] = Some(card);
        self.scores[mover] += points(card, under);
        self.hands[mover] = self.hands[mover] | self.stock.deal(1).collect();
        self.turn = self.turn.next(2);
        Ok(Laid { card, place: place.to_string(), points: points(card, under) })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            wall: self.wall,
            hands: [0, 1].map(|seat| viewer.sees(Seat(seat)).then(|| self.hands[seat as usize])),
            hand_size: self.hands[0].len() as u8,
            stock_size: self.stock.size(),
            scores: self.scores,
            turn: self.turn,
        }
    }

    fn event(&self, laid: &Laid, _: Viewer) -> Laid {
        laid.clone()
    }

    fn scores(&self) -> Vec<i32> {
        self.scores.into()
    }

    fn winners(&self) -> Vec<Seat> {
        let best = self.to_move().is_none().then(|| self.scores[0].max(self.scores[1]));
        Seat::all(2).filter(|seat| Some(self.scores[seat.index()]) == best).collect()
    }

    fn imagine(view: &View, seed: u64) -> Option<Self> {
        let laid: CardSet = view.wall.0.into_iter().flatten().flatten().collect();
        let seen = view.hands.into_iter().flatten().fold(laid, |seen, hand| seen | hand);
        let mut unseen = Unseen::new((DECK.cards() - seen).iter(), seed);
        let hands =
            view.hands.map(|it| it.unwrap_or_else(|| unseen.take(view.hand_size).collect()));
        let stock = unseen.take(view.stock_size).collect();
        Some(Self { wall: view.wall, hands, stock, scores: view.scores, turn: view.turn })
    }

    fn table(view: &View) -> Table {
        let grid =
            Place::all().fold(Grid::new("The diamond"), |grid, place @ Place(left, right)| {
                let gap = view.wall.notch(place).map(ranks).filter(|(low, high)| high - low > 1);
                let note = gap.map(|(low, high)| format!("+{}", 14 - (high - low)));
                let pile = Stack::new(place, place.to_string()).up(view.wall.0[left][right]);
                grid.with(right as i16 - left as i16, (left + right) as i16, pile.noting(note))
            });
        let table = Table::default().with(grid).asking("Lay a card in a notch");
        let table = table.with(Stack::new("stock", "Stock").down(view.stock_size));
        Seat::all(2).fold(table, |table, seat| {
            let shown = view.hands[seat.index()].unwrap_or_default();
            let score = Counter::new("Points", view.scores[seat.index()]).of(seat);
            table.with(score).with(Hand::new(seat, view.hand_size, shown.iter()))
        })
    }

    fn touches(Move(card, place): Move) -> Vec<String> {
        vec![card.to_string(), place.to_string()]
    }
}

#[test]
fn it_ends_keeps_to_its_legal_moves_and_keeps_its_secrets() {
    lozenge_workshop::check::<Keystone>().unwrap();
}

#[test]
fn it_is_fair_and_rewards_skill() {
    let balance = lozenge_workshop::balance::<Keystone>(100).unwrap();
    assert!(balance.wins_by_seat.iter().all(|wins| (0.35..0.65).contains(wins)));
    assert!(balance.random_wins < 0.2);
}
