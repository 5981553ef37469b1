//! What a seat leaves to be played for it. Orders are secret, so they are kept beside the log, which
//! has only the moves that come of them.

use lozenge_protocol::{ErrorCode, NewOrders, Orders, Seq};
use lozenge_rules::{Notation, Seat};
use lozenge_words::{Arg, Say, say};

use crate::{Caller, Entry, Error, Referee, Result};

const MAX_PLANNED: usize = 10;

/// A seat's orders, and the entry after which they were given.
#[derive(Clone, Debug, Default)]
pub struct Given {
    pub orders: Orders,
    pub after: Seq,
}

impl Referee {
    /// Checks the caller's request, and returns the orders to keep.
    pub fn take_orders(&self, caller: Caller, request: &NewOrders) -> Result<Given> {
        let seat = self.seat_for(caller)?;
        self.playing()?;
        self.require_in(seat)?;
        if self.seats.len() == 1 {
            return Err(Error::invalid(say!("error-orders-alone")));
        }
        if request.moves.len() > MAX_PLANNED {
            return Err(Error::invalid(say!("error-orders-long", limit = MAX_PLANNED)));
        }
        if !request.moves.is_empty() && request.seq.is_some_and(|seq| !self.plan_stands(seat, seq))
        {
            return Err(Error::Refused(ErrorCode::Stale, say!("error-orders-stale")));
        }
        let read = |mv: &Notation| {
            let read = self.notation(mv);
            read.map_err(|unreadable| Error::Refused(ErrorCode::IllegalMove, unreadable.sentence()))
        };
        let moves = request.moves.iter().map(read).collect::<Result<_>>()?;
        let standing = request.standing.as_deref().map(|id| self.standing_order(id)).transpose()?;
        Ok(Given { orders: Orders { standing, moves }, after: self.seq })
    }

    fn standing_order(&self, typed: &str) -> Result<String> {
        let ids = self.terms.game.description().orders.iter().map(|order| order.id.as_str());
        let wanted = typed.trim().to_ascii_lowercase().replace(['-', ' '], "_");
        let known = ids.clone().find(|id| *id == wanted).map(str::to_owned);
        known.ok_or_else(|| Error::invalid(say!("error-order-unknown", orders = Arg::commas(ids))))
    }

    /// What still stands of the orders of `seat`.
    pub fn orders_of(&self, seat: Seat, Given { mut orders, after }: Given) -> Orders {
        if self.end.is_some() {
            return Orders::default();
        }
        if !self.plan_stands(seat, after) {
            orders.moves.clear();
        }
        orders
    }

    /// The move that the mover's orders call for, and the orders that are left after it.
    pub fn obey(&self, given: Given) -> Option<(Entry, Given)> {
        let seat = self.to_move().filter(|_| self.mover().is_some())?;
        let (mut orders, position) = (self.orders_of(seat, given), &self.play.as_ref()?.position);
        let mv = match orders.moves.first() {
            Some(next) if position.legal().contains(next) => orders.moves.remove(0),
            _ => position.obey(orders.standing.as_deref()?)?,
        };
        Some((Entry::Moved { seat, mv }, Given { orders, after: self.seq.next() }))
    }

    /// Whether the person to move had orders when they were introduced.
    pub fn mover_has_orders(&self) -> bool {
        let person = self.visitor(self.mover()).and_then(|visitor| visitor.person.as_ref());
        person.is_some_and(|person| person.has_orders)
    }

    /// Planned moves are for the course that the player foresaw, which a move by hand or a takeback
    /// leaves.
    fn plan_stands(&self, seat: Seat, given_after: Seq) -> bool {
        let took_back_at = self.play.as_ref().and_then(|play| play.took_back_at);
        self.holder(seat).map(|holder| holder.moved_at).max(took_back_at) <= Some(given_after)
    }
}
