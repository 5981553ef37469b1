//! Best-reply search with alpha-beta pruning.
//!
//! The bot's moves alternate with the one reply, from any rival, that is worst for it. With one
//! rival that is plain alpha-beta; with more, it still sees its own next move and every threat.

use std::cmp::Reverse;

use lozenge_rules::Seat;
use lozenge_rules::combat::Peg;

use super::course::STEP;
use super::race::{Race, Try};
use crate::budget::{Meter, Spent};

/// The value of a win, beyond that of any position.
pub(super) const WIN: i32 = 1 << 20;

/// The most captures in a row that are followed beyond the depth of the search.
const EXCHANGE: i32 = 3;

/// What moving a super that could be captured is taken to gain, before it has been tried.
const FLIGHT: i32 = 8 * STEP;

/// Under rules version 1, a bot holds back from this turn on: see [`Search::considers`].
const TRUCE_TURN: u16 = 90;

/// Whose move it is in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Bot,
    Rivals,
}

/// The values between which a result matters, for the side to move.
#[derive(Clone, Copy, Debug)]
struct Window {
    alpha: i32,
    beta: i32,
}

/// One seat's search for one move.
#[derive(Debug)]
pub(super) struct Search {
    seat: Seat,
    /// The number of the turn that the seat is taking.
    turn: u16,
    /// How much the rivals' progress counts against its own, out of [`STEP`].
    rivalry: i32,
    /// Whether a rival's finish counts as a loss: see [`Search::result`].
    fears_finish: bool,
    /// Whether it keeps a truce that the rules do not impose.
    holds_back: bool,
    /// Whether, for this move, it expects its rivals to keep that truce.
    is_trusting: bool,
    /// See [`Style::is_varied`](super::Style::is_varied).
    is_varied: bool,
    meter: Meter,
    /// The moves of every position on the way to the one being searched.
    tries: Vec<Try>,
}

impl Search {
    /// A search that captures whenever that pays.
    pub(super) fn new(
        race: &Race<'_>,
        seat: Seat,
        turn: u16,
        is_varied: bool,
        meter: Meter,
    ) -> Self {
        // As a game drags on the bot minds its own race more, so it never settles for a blockade.
        let rivalry = (race.judge.weights.rivalry - (i32::from(turn) - 50).max(0) / 4).max(2);
        let tries = Vec::with_capacity(1024);
        let fears_finish = race.field.race().is_some();
        Self {
            seat,
            turn,
            rivalry,
            fears_finish,
            holds_back: false,
            is_trusting: false,
            is_varied,
            meter,
            tries,
        }
    }

    /// This search with the habit that makes games end under rules version 1.
    pub(super) fn holding_back(self, is_trusting: bool) -> Self {
        Self { holds_back: self.turn >= TRUCE_TURN, is_trusting, ..self }
    }

    /// This search as a coach makes it. The rivals' progress counts in full, so that a level game is
    /// worth 0, and their finish is a loss.
    pub(super) fn impartial(self) -> Self {
        Self { rivalry: STEP, fears_finish: true, ..self }
    }

    /// As [`value`](Self::value), however low that is.
    pub(super) fn exact_value(&mut self, race: &Race<'_>, depth: i32) -> Result<i32, Spent> {
        self.value(race, depth, -2 * WIN)
    }

    /// The value of a position that the bot has just moved to, looking `depth` moves further.
    /// Where that is below `floor`, it is only some value below `floor`.
    pub(super) fn value(&mut self, race: &Race<'_>, depth: i32, floor: i32) -> Result<i32, Spent> {
        self.tries.clear();
        Ok(-self.search(race, Side::Rivals, 0, depth, Window { alpha: -2 * WIN, beta: -floor })?)
    }

    /// The value of `race` as it stands, for the bot.
    pub(super) fn glance(&self, race: &Race<'_>) -> i32 {
        self.result(race, 0).unwrap_or_else(|| self.lead(race))
    }

    /// Whether the bot would make this move, or expects a rival to.
    ///
    /// Two seats that have each lost a super can hold out for ever, by capturing each super that the
    /// other revives, and the turn limit then goes to the one with fewer captured. So late in a game
    /// only that one still captures, and now and then a bot tests whether its rivals have stopped.
    /// A last super is always fair game, as is one at the far end of a home, where it can be walled in.
    pub(super) fn considers(&self, race: &Race<'_>, mv: &Try) -> bool {
        let field = &race.field;
        !self.holds_back
            || field.peg_at(mv.to).is_none_or(|(victim, _)| {
                let is_ahead = field.captured(mv.seat) < field.captured(victim);
                let would = if mv.seat == self.seat { is_ahead } else { !self.is_trusting };
                let is_cornered = mv.to == field.board().tip(field.home(victim));
                would || is_cornered || field.pegs(victim, Peg::Super).len() == 1
            })
    }

    /// The value of `race` for `side`, which is to move, `ply` moves after the bot's first.
    fn search(
        &mut self,
        race: &Race<'_>,
        side: Side,
        ply: i32,
        depth: i32,
        mut window: Window,
    ) -> Result<i32, Spent> {
        self.meter.step()?;
        let (sign, other) = if side == Side::Bot { (1, Side::Rivals) } else { (-1, Side::Bot) };
        if let Some(result) = self.result(race, ply) {
            return Ok(sign * result);
        }
        // Past its depth the search follows only captures, which nobody is obliged to make.
        let mut best = if depth > 0 { -2 * WIN } else { sign * self.lead(race) };
        if best >= window.beta || depth <= -EXCHANGE {
            return Ok(best);
        }

        let first = self.tries.len();
        self.list_tries(race, side, ply, depth);
        if depth > 0 && self.tries.len() == first {
            return Ok(-self.search(race, other, ply + 1, depth - 1, window.flipped())?);
        }
        for index in first..self.tries.len() {
            window.alpha = window.alpha.max(best);
            if window.alpha >= window.beta {
                break;
            }
            let next = race.after(self.tries[index]);
            best = best.max(-self.search(&next, other, ply + 1, depth - 1, window.flipped())?);
        }
        self.tries.truncate(first);
        Ok(best)
    }

    /// Appends the moves of `side` that are worth searching, the most promising first.
    fn list_tries(&mut self, race: &Race<'_>, side: Side, ply: i32, depth: i32) {
        let first = self.tries.len();
        for seat in Seat::all(race.field.seats()) {
            if (seat == self.seat) != (side == Side::Bot) {
                continue;
            }
            if depth <= 0 {
                race.captures(seat, &mut self.tries);
            } else if !race.field.has_finished(seat, self.turn_at(ply)) {
                race.tries(seat, &mut self.tries);
            }
        }
        if self.holds_back {
            let mut tries = self.tries.split_off(first);
            tries.retain(|mv| self.considers(race, mv));
            self.tries.append(&mut tries);
        }
        if self.is_varied && depth > 0 {
            self.vary(race, first);
        }
        let width = if depth > 1 { 8 } else { 4 };
        let order = |tried: &Try| Reverse(tried.gain);
        if self.tries.len() > first + width {
            self.tries[first..].select_nth_unstable_by_key(width, order);
            self.tries.truncate(first + width);
        }
        self.tries[first..].sort_unstable_by_key(order);
    }

    /// Of the moves from `first` on, leaves each peg's best. A super that could be captured keeps two,
    /// which are brought forward.
    fn vary(&mut self, race: &Race<'_>, first: usize) {
        let (exposed, end) = (race.exposed(), self.tries.len());
        let mut start = first;
        while start < end {
            let from = self.tries[start].from;
            let count = self.tries[start..end].iter().take_while(|it| it.from == from).count();
            let (kept, urgency) = if exposed.contains(from) { (2, FLIGHT) } else { (1, 0) };
            for next in (start..start + count).take(kept) {
                let best = (next..start + count).max_by_key(|&index| self.tries[index].gain);
                self.tries.swap(next, best.unwrap_or(next));
                let best = self.tries[next];
                self.tries.push(Try { gain: best.gain + urgency, ..best });
            }
            start += count;
        }
        self.tries.drain(first..end);
    }

    /// The value of a game that the bot has won or been put out of; a sooner win is better.
    ///
    /// Except in a race, and for a coach, a rival's finish is left out on purpose. A bot that feared it would keep a
    /// peg at home for ever, and spoil a game that it has lost.
    fn result(&self, race: &Race<'_>, ply: i32) -> Option<i32> {
        let field = &race.field;
        let is_outrun = self.fears_finish
            && self.rivals(race).any(|rival| field.has_finished(rival, self.turn_at(ply)));
        if is_outrun || field.is_out(self.seat) {
            return Some(ply - WIN);
        }
        let is_alone = self.rivals(race).all(|rival| field.is_out(rival));
        (is_alone || field.has_finished(self.seat, self.turn_at(ply))).then_some(WIN - ply)
    }

    fn lead(&self, race: &Race<'_>) -> i32 {
        let rivals: i32 = self.rivals(race).map(|rival| race.outlook(rival)).sum();
        rivals * self.rivalry / (STEP * i32::from(race.field.seats() - 1)) - race.outlook(self.seat)
    }

    fn rivals(&self, race: &Race<'_>) -> impl Iterator<Item = Seat> {
        Seat::all(race.field.seats()).filter(|&seat| seat != self.seat)
    }

    fn turn_at(&self, ply: i32) -> u16 {
        self.turn.saturating_add(ply as u16 / 2)
    }
}

impl Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
