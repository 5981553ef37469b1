//! A match as bytes, from which it goes on as if its log had been replayed that far.

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, OpenOffer, PlayerId, Seq, Talk, Time};
use lozenge_rules::pack::{BUILT_IN, Pack, mix, shape};
use lozenge_rules::{Ply, Seat, packed};

use crate::clock::Clocks;
use crate::moves::Moves;
use crate::pack::Own;
use crate::{End, Holder, Inheritance, Logged, Play, Referee, Terms, Visitor};

/// Raised when a field that is saved, here or by a built-in game, keeps its name and type but
/// changes its meaning. Any other change makes a new format by itself.
const MEANING: u32 = 1;

/// A match after one entry. It has the deal and every hand, but nobody's name or rating.
pub struct Saved {
    /// All that it takes to show the match, which does not grow with its moves.
    pub state: Vec<u8>,
    /// The moves that stand, and the clock before each. Takebacks, records and repeated moves need them.
    pub moves: Option<Vec<u8>>,
}

impl Saved {
    /// What this build writes, and all that it reads.
    pub const FORMAT: u32 =
        shape("Saved", &[MEANING, BUILT_IN, <(State, Past) as Pack<Own>>::SHAPE]);
}

/// Leaves the bytes out, so that no log line can show a hand.
impl std::fmt::Debug for Saved {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Saved").finish_non_exhaustive()
    }
}

type Past = (Moves, Vec<TimeDelta>);

/// Makes `State` of the referee's fields, so that one more does not compile until it is listed here.
macro_rules! state {
    ($($field:ident: $type:ty,)*) => {
        struct State {
            chat: Talk,
            play: Option<PlayState>,
            $($field: $type,)*
        }

        packed!(State { chat, play, $($field),* });

        impl State {
            fn of(referee: &Referee, play: Option<PlayState>) -> Self {
                Self { chat: referee.terms.settings.chat, play, $($field: Clone::clone(&referee.$field),)* }
            }

            fn into_parts(self, mut terms: Terms) -> (Referee, Option<PlayState>) {
                terms.settings.chat = self.chat;
                (Referee { terms, play: None, $($field: self.$field,)* }, self.play)
            }
        }
    };
}

state! {
    seq: Seq,
    last_at: Time,
    joins: u32,
    seats: Vec<Option<Holder>>,
    visitors: Vec<Visitor>,
    organiser: Option<PlayerId>,
    invited: Vec<PlayerId>,
    is_challenge: bool,
    chat_changes: u32,
    offers: Vec<OpenOffer>,
    withdrawn: bool,
    end: Option<End>,
    rematch: Option<MatchId>,
    unsealed: bool,
    late: Option<Seat>,
    inheritance: Option<Box<Inheritance>>,
}

struct PlayState {
    started_at: Time,
    redeals: u32,
    ply: Ply,
    game: Vec<u8>,
    clocks: Clocks,
    took_back_at: Option<Seq>,
    takebacks: u32,
}

packed!(PlayState { started_at, redeals, ply, game, clocks, took_back_at, takebacks });

impl Referee {
    /// Whether the last entry ended the match.
    pub fn has_just_ended(&self) -> bool {
        self.end.is_some_and(|end| end.seq == self.seq)
    }

    /// The match as it stands, if its game can be saved. One that was voided cannot, since this
    /// referee may have taken in entries that no longer count.
    pub fn save(&self, with_moves: bool) -> Option<Saved> {
        if self.end.is_some_and(|end| end.voided) {
            return None;
        }
        let (mut play_state, mut moves) = (None, with_moves.then(Vec::new));
        if let Some(play) = &self.play {
            play_state = Some(PlayState {
                started_at: play.started_at,
                redeals: play.redeals,
                ply: play.position.ply(),
                game: play.position.save()?,
                clocks: play.clocks.clone(),
                took_back_at: play.took_back_at,
                takebacks: play.takebacks,
            });
            if let Some(bytes) = &mut moves {
                play.all_moves().ok()?.put(bytes);
                Pack::<Own>::put(&play.clocks.before, bytes);
            }
        }
        let mut state = Vec::with_capacity(512);
        State::of(self, play_state).put(&mut state);
        state.extend(seal(&state));
        Some(Saved { state, moves })
    }

    /// The match that was saved right after `last`, with nobody introduced. None if the bytes are of
    /// another format, are spoilt, or are of a log that had another entry there.
    ///
    /// Without its moves it can be shown and moved in, but refuses takebacks and has no record.
    pub fn restore(terms: Terms, saved: &Saved, last: &Logged) -> Option<Self> {
        let (bytes, _) = saved.state.split_last_chunk().filter(|(rest, it)| seal(rest) == **it)?;
        let (mut referee, play) = whole::<State>(bytes)?.into_parts(terms);
        if (referee.seq, referee.last_at) != (last.seq, last.at) {
            return None;
        }
        let Some(PlayState { started_at, redeals, ply, game, clocks, took_back_at, takebacks }) =
            play
        else {
            return Some(referee);
        };
        let new = Play::new(&referee.terms, referee.proof(redeals), started_at).ok()?;
        let (moves, before) = match &saved.moves {
            Some(bytes) => whole::<Past>(bytes)?,
            None => Past::default(),
        };
        referee.play = Some(Play {
            started_at,
            redeals,
            seed: new.seed,
            first_mover: new.first_mover,
            position: new.position.restored(ply, &game)?,
            earlier: None,
            moves,
            is_abridged: saved.moves.is_none(),
            clocks: clocks.completed(referee.terms.settings.clock, before),
            took_back_at,
            takebacks,
        });
        Some(referee)
    }
}

/// What ends a state: a checksum that differs from one format to the next.
fn seal(state: &[u8]) -> [u8; 4] {
    mix(Saved::FORMAT, state).to_le_bytes()
}

fn whole<T: Pack<Own>>(mut bytes: &[u8]) -> Option<T> {
    T::take(&mut bytes).filter(|_| bytes.is_empty())
}
