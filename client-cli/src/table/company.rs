//! Who is at a table, and for whom its seats are kept.

use lozenge_protocol::{ChatLine, Player, PlayerKind, Status};
use lozenge_rules::Seat;

use super::Table;
use crate::catalogue::t;
use crate::words;

impl Table {
    /// Whether a seat is kept for this client's player, who has yet to answer.
    pub(crate) fn is_invited(&self) -> bool {
        self.status() == Status::Waiting
            && self.current.info.invited.iter().any(|invited| Some(invited.id) == self.me)
    }

    /// Whether this player can leave orders: there are others to wait for.
    pub(crate) fn takes_orders(&self) -> bool {
        self.status() == Status::Playing && self.is_playing() && self.current.info.seats > 1
    }

    /// The other people who have a seat, and could be met again.
    pub(crate) fn others(&self) -> impl Iterator<Item = &Player> {
        let people = self.current.info.players.iter().filter_map(|seated| seated.player.as_ref());
        people.filter(|player| Some(player.id) != self.me && player.kind != PlayerKind::Deleted)
    }

    /// What to write in an empty seat. The kept ones come first, though any may fall to anyone.
    pub(crate) fn vacancy(&self, seat: Seat) -> String {
        let before = (0..seat.0).filter(|&at| self.current.seated(Seat(at)).is_none()).count();
        match self.current.info.invited.get(before) {
            Some(invited) => t!("term-seat-kept", name = words::player(invited)),
            None => t!("term-seat-empty"),
        }
    }

    /// The empty seats that are kept for nobody.
    pub(crate) fn open_seats(&self) -> usize {
        self.empty_seats().saturating_sub(self.current.info.invited.len())
    }

    /// Everyone else who is known here: those seated, the host, and those who have spoken.
    pub(crate) fn people(&self) -> Vec<Player> {
        let mut people: Vec<Player> = Vec::new();
        for player in
            self.others().chain(&self.current.info.organiser).chain(&self.journal.speakers)
        {
            if Some(player.id) != self.me && people.iter().all(|listed| listed.id != player.id) {
                people.push(player.clone());
            }
        }
        people
    }

    pub(crate) fn others_lines(&self) -> impl Iterator<Item = &ChatLine> {
        self.journal.lines.values().filter(|line| Some(line.player.id) != self.me)
    }
}
