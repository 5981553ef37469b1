//! Baseball in numbers. Its moves are few enough to be listed, for all the decks at once.

use std::collections::HashMap;
use std::sync::LazyLock;

use lozenge_rules::Seat;
use lozenge_rules::baseball::{Action, Base, BaseballPhase, BaseballView, Move, Valued};

use super::{CARDS, DECK, Sheet, Space, clockwise};

const TOP_RANK: u8 = 15;
const PHASES: [BaseballPhase; 4] =
    [BaseballPhase::Act, BaseballPhase::Answer, BaseballPhase::Discard, BaseballPhase::Order];

static MOVES: LazyLock<Vec<Move>> = LazyLock::new(every_move);

fn every_move() -> Vec<Move> {
    let cards = || DECK.iter().copied();
    let values = || {
        cards().flat_map(|card| {
            let ranks = 1..=if card.is_wild() { TOP_RANK } else { 1 };
            ranks.map(move |rank| Valued { card, named: card.is_wild().then_some(rank) })
        })
    };
    let mut actions: Vec<_> = values().map(|with| Action::Hit { with }).collect();
    for base in [Base::First, Base::Second, Base::Third] {
        actions.extend(cards().map(|card| Action::Sacrifice { base, card }));
        actions.extend(values().map(|with| Action::Steal { base, with }));
        actions.extend(values().map(|with| Action::Pickoff { base, with }));
        actions.extend(cards().map(|card| Action::Force { base, card }));
    }
    for first in cards() {
        let later = cards().filter(|&second| second > first);
        actions.extend(later.map(|second| Action::Relief { cards: [first, second] }));
    }
    for base in Base::ALL {
        actions.extend(values().map(|with| Action::Base { base, with }));
    }
    actions.extend(cards().map(|card| Action::Peek { card }));

    let mut moves: Vec<_> = actions.into_iter().map(Move::Announce).collect();
    moves.push(Move::Allow);
    moves.extend(values().map(Move::Challenge));
    moves.extend(cards().map(Move::Cancel));
    moves.extend(cards().map(Move::Discard));
    moves.extend(cards().map(Move::Air));
    for base in Base::ALL {
        moves.extend(cards().map(|card| Move::Earth(base, card)));
    }
    let orders = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];
    moves.extend(orders.map(Move::Order));
    moves
}

/// An action's kind, in the order of the rules page, and its base.
fn parts(action: Action) -> Option<(usize, Option<Base>)> {
    Some(match action {
        Action::Hit { .. } => (0, None),
        Action::Sacrifice { base, .. } => (1, Some(base)),
        Action::Steal { base, .. } => (2, Some(base)),
        Action::Pickoff { base, .. } => (3, Some(base)),
        Action::Force { base, .. } => (4, Some(base)),
        Action::Relief { .. } => (5, None),
        Action::Base { base, .. } => (6, Some(base)),
        Action::Peek { .. } => (7, None),
        _ => return None,
    })
}

pub(super) struct Baseball<'a> {
    pub(super) view: &'a BaseballView,
    pub(super) seat: Seat,
}

impl Baseball<'_> {
    fn observe_sides(&self, sheet: &mut Sheet) {
        let view = self.view;
        let sides = || clockwise(&view.sides, self.seat);
        let rows = sheet.part("hands", &[2, CARDS], 0..=1);
        for (row, (_, side)) in rows.chunks_mut(CARDS).zip(sides()) {
            side.hand.iter().flatten().chain(&side.known).for_each(|card| row[card.index()] = 1.0);
        }
        let to_move = view.side_to_move.map(|side| side.index());
        sheet.list("hand_size", 0..=10, sides().map(|(_, side)| side.hand_size));
        // A half-inning has 12 batters at most, and a game 18 innings.
        sheet.list("runs", 0..=12 * 18, sides().map(|(_, side)| side.runs));
        sheet.list("offense", 0..=1, sides().map(|(side, _)| side.index() == view.offense.index()));
        sheet.list("to_move", 0..=1, sides().map(|(side, _)| Some(side.index()) == to_move));
    }

    fn observe_field(&self, sheet: &mut Sheet) {
        let view = self.view;
        sheet.number("inning", 18, view.inning);
        sheet.number("half", 1, view.half as u8);
        sheet.number("outs", 3, view.outs);
        sheet.number("turns_left", 12, view.turns_left);
        sheet.places("bases", 4, view.bases.iter().map(|base| &base.card));
        sheet.list("worth", 0..=TOP_RANK.into(), view.bases.map(|base| base.worth));
        let runners = view.bases.map(|base| base.runner.map_or(0, |margin| margin + 1));
        sheet.list("runners", 0..=4, runners);
    }

    fn observe_turn(&self, sheet: &mut Sheet) {
        let (view, most) = (self.view, i16::from(TOP_RANK) + 1);
        let announced = view.announced.as_ref();
        let (kind, base) = announced.and_then(|it| parts(it.action)).unzip();
        let value = announced.and_then(|it| it.value.or(it.action.valued()?.named));
        sheet.one_of("phase", PHASES.len(), PHASES.iter().position(|&it| it == view.phase));
        sheet.one_of("announced", 8, kind);
        sheet.one_of("announced_base", Base::ALL.len(), base.flatten().map(|it| it as usize));
        sheet.counts("announced_cards", 1, announced.iter().flat_map(|it| &it.cards));
        sheet.number("announced_value", most, value.unwrap_or(0));
        sheet.counts("challenge", 1, view.challenge.iter().map(|it| &it.with.card));
        sheet.number("challenge_value", most, view.challenge.map_or(0, |it| it.value));
    }
}

impl Space for Baseball<'_> {
    fn actions(&self) -> usize {
        MOVES.len()
    }

    fn action_of(&self, mv: &str) -> Option<usize> {
        static ACTIONS: LazyLock<HashMap<Move, usize>> =
            LazyLock::new(|| MOVES.iter().copied().zip(0..).collect());
        ACTIONS.get(&mv.parse().ok()?).copied()
    }

    fn move_of(&self, action: usize) -> Result<String, String> {
        Ok(MOVES[action].to_string())
    }

    fn observe(&self, sheet: &mut Sheet) {
        self.observe_sides(sheet);
        self.observe_field(sheet);
        self.observe_turn(sheet);
        sheet.places("peeked", 3, &self.view.peeked);
        sheet.counts("discards", 1, &self.view.discards);
        sheet.number("stock_size", CARDS as i16, self.view.stock_size);
    }
}
