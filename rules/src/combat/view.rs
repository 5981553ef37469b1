//! A position of Combat as clients are sent it. Nothing in it is secret.

use serde::{Deserialize, Serialize};

use super::{Board, Combat, Field, Hole, Home, Peg, is_truce, setup};
use crate::{Game, Seat};

/// A position of Diamond Combat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CombatView {
    /// The board.
    pub board: Board,
    /// Each seat's pegs, in seat order.
    pub seats: Vec<CombatSeat>,
    /// The seat that must decide next; null once the game is over.
    #[cfg_attr(feature = "schema", schema(required))]
    pub to_move: Option<Seat>,
    /// Whether the seat to move has earned a revival, and must now take or decline it.
    pub reviving: bool,
    /// The turns that each seat has before the least distance wins.
    pub max_turns: u16,
    /// In a race, how many supers a seat must bring anywhere into its destination.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<u8>,
    /// From rules version 2, the turn of each seat's from which it makes no captures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub truce: Option<u16>,
    /// The rounds of dice that chose who starts. A round has each seat's roll, or null for a seat
    /// that had dropped out. A game that began from a setup has no rounds.
    pub dice: Vec<Vec<Option<u8>>>,
}

/// One seat's part of a position of Diamond Combat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CombatSeat {
    /// The home that it started from. Its destination is the opposite one, 3 further round.
    pub home: Home,
    /// Where its supers stand.
    pub supers: Vec<Hole>,
    /// Where its commons stand.
    pub commons: Vec<Hole>,
    /// How many of its supers are captured and not revived.
    pub captured: u8,
    /// Whether it has lost its last super, and with it all its pegs.
    pub out: bool,
    /// How many turns it has finished.
    pub turns: u16,
}

impl CombatView {
    pub(super) fn of(game: &Combat) -> Self {
        let field = &game.field;
        let seat = |seat| CombatSeat {
            home: field.home(seat),
            supers: field.pegs(seat, Peg::Super).into_iter().collect(),
            commons: field.pegs(seat, Peg::Common).into_iter().collect(),
            captured: field.captured(seat) as u8,
            out: field.is_out(seat),
            turns: game.turns[seat.index()],
        };
        Self {
            board: field.board(),
            seats: Seat::all(field.seats()).map(seat).collect(),
            to_move: game.to_move(),
            reviving: game.is_reviving(),
            max_turns: game.max_turns,
            race: field.race,
            truce: game.truce,
            dice: game.dice.iter().map(|round| round[..field.seats().into()].to_vec()).collect(),
        }
    }

    /// The pegs as a search needs them; `None` if no game could have given this view.
    pub fn field(&self) -> Option<Field> {
        let pegs = self.seats.iter().map(|seat| (&*seat.supers, &*seat.commons));
        let mut field = setup::arrange(self.board, pegs).ok()?;
        let mover = self.to_move.and_then(|seat| self.seats.get(seat.index()));
        field.race = self.race;
        field.truce = mover.is_some_and(|mover| is_truce(self.truce, mover.turns));
        Some(field)
    }
}
