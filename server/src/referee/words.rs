//! The entries of a log in words, so that every client tells the same story.

use lozenge_protocol::{Ending, Forfeit, Offer};
use lozenge_rules::Seat;

use super::{Entry, Occupant, Referee};

impl Referee {
    /// The words for the last entry applied. A move's are its game's.
    pub(super) fn words(&self, entry: &Entry) -> Option<String> {
        let by = |seat: Seat, did: &str| {
            let name = self.holder(seat).map(|holder| self.name(holder.occupant));
            format!("{} {did}", name.unwrap_or_default())
        };
        Some(match *entry {
            Entry::Moved { .. } | Entry::Illegible => return None,
            Entry::Joined { seat, .. } => by(seat, "takes a seat"),
            Entry::Left { occupant, removed, busy, .. } => {
                let did = match (removed, busy) {
                    (true, _) => "is removed by the host",
                    (_, true) => "leaves, having begun another live match",
                    _ => "leaves",
                };
                format!("{} {did}", self.name(occupant))
            }
            Entry::Arrived { seat } => by(seat, "is here"),
            Entry::Renamed { seat } => by(seat, "has a new name"),
            Entry::NonceGiven { seat, .. } => by(seat, "is ready"),
            Entry::Started { .. } => "The match begins".to_owned(),
            Entry::Forfeited { seat, how } | Entry::Conceded { seat, how } => {
                let did = if how == Forfeit::Resigned { "resigns" } else { "runs out of time" };
                let then = if self.end.is_none() { "; a bot plays the seat on" } else { "" };
                by(seat, did) + then
            }
            Entry::WalkedOut { seat } => by(seat, "leaves, so the match is aborted"),
            Entry::Offered { seat, offer } => {
                let first = self.offers.iter().any(|o| o.offer == offer && o.seats.len() == 1);
                let did = match offer {
                    _ if !first => "agrees to",
                    Offer::Takeback => "asks for",
                    Offer::Draw | Offer::Rematch => "offers",
                };
                by(seat, &format!("{did} a {}", offer.as_str()))
            }
            Entry::Declined { seat, offer } => {
                let did = match offer {
                    _ if !self.withdrawn => "says no to",
                    Offer::Takeback => "withdraws the request for",
                    Offer::Draw | Offer::Rematch => "withdraws the offer of",
                };
                by(seat, &format!("{did} a {}", offer.as_str()))
            }
            Entry::TookBack { .. } | Entry::Rewound { .. } => {
                if self.seats.len() == 1 { "A move is undone" } else { "The turn is taken back" }
                    .to_owned()
            }
            Entry::Drawn => "A draw is agreed".to_owned(),
            Entry::Assisted { seat } => by(seat, "takes a hint, so the match is assisted"),
            Entry::Credited { ms } => {
                let seconds = ms.div_ceil(1000);
                by(self.to_move()?, &format!("gets {seconds} s back, because the server was away"))
            }
            Entry::Aborted { ending: Ending::Expired } => "The lobby has expired".to_owned(),
            Entry::Aborted { ending: Ending::NoDeal } => "No winnable deal was found".to_owned(),
            Entry::Voided => "The operator has aborted the match, whose log is damaged".to_owned(),
            Entry::Aborted { .. } => "The operator has aborted the match".to_owned(),
            Entry::Rematched { .. } => "A rematch begins".to_owned(),
        })
    }

    fn name(&self, occupant: Occupant) -> String {
        match (occupant.bot(), self.person(occupant)) {
            (Some(level), _) => format!("A bot ({level})"),
            (None, Some(person)) => person.player.name.clone(),
            (None, None) => "Someone".to_owned(),
        }
    }
}
