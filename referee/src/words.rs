//! The entries of a log as sentences, so that every client tells the same story.

use lozenge_protocol::{Ending, Forfeit, Talk};
use lozenge_rules::Seat;
use lozenge_words::{Arg, Sentence, say};

use crate::{Entry, Occupant, Referee, Strength};

/// A name as a sentence has it, with a mark if it is that of a program's account.
pub fn marked(name: &str, bot: bool) -> Arg {
    let name = Arg::name(name);
    if bot { say!("log-program", name = name).into() } else { name }
}

impl Referee {
    /// The sentence for the last entry applied. A move's is its game's.
    pub(crate) fn sentence(&self, entry: &Entry) -> Option<Sentence> {
        let who = |seat: Seat| self.name(self.holder(seat).map(|holder| holder.occupant));
        let named = |player| self.name(Some(Occupant::Person(player)));
        Some(match *entry {
            Entry::Moved { .. } | Entry::Illegible => return None,
            Entry::Joined { seat, .. } => say!("log-joined", who = who(seat)),
            Entry::Left { occupant, removed, busy, .. } => {
                let who = self.name(Some(occupant));
                match (removed, busy) {
                    (true, _) => say!("log-removed", who = who),
                    (_, true) => say!("log-left-busy", who = who),
                    _ => say!("log-left", who = who),
                }
            }
            Entry::Arrived { seat } => say!("log-arrived", who = who(seat)),
            Entry::Renamed { seat } => say!("log-renamed", who = who(seat)),
            Entry::NonceGiven { seat, .. } => say!("log-ready", who = who(seat)),
            Entry::Started { .. } => say!("log-started"),
            Entry::Forfeited { seat, how } | Entry::Conceded { seat, how } => {
                match (how == Forfeit::Resigned, self.end.is_some()) {
                    (true, true) => say!("log-resigned", who = who(seat)),
                    (true, false) => say!("log-resigned-to-bot", who = who(seat)),
                    (false, true) => say!("log-timed-out", who = who(seat)),
                    (false, false) => say!("log-timed-out-to-bot", who = who(seat)),
                }
            }
            Entry::WalkedOut { seat } => say!("log-walked-out", who = who(seat)),
            Entry::Offered { seat, offer } => {
                if self.offers.iter().any(|open| open.offer == offer && open.seats.len() == 1) {
                    say!("log-offered", who = who(seat), offer = offer.as_str())
                } else {
                    say!("log-agreed", who = who(seat), offer = offer.as_str())
                }
            }
            Entry::Declined { seat, offer } if self.withdrawn => {
                say!("log-withdrawn", who = who(seat), offer = offer.as_str())
            }
            Entry::Declined { seat, offer } => {
                say!("log-declined", who = who(seat), offer = offer.as_str())
            }
            Entry::TookBack { .. } | Entry::Rewound { .. } => {
                if self.seats.len() == 1 {
                    say!("log-undone")
                } else {
                    say!("log-taken-back")
                }
            }
            Entry::Drawn => say!("log-drawn"),
            Entry::Assisted { seat } => say!("log-assisted", who = who(seat)),
            Entry::Credited { ms } => {
                say!("log-credited", who = who(self.to_move()?), seconds = ms.div_ceil(1000))
            }
            Entry::Aborted { ending: Ending::Expired } => say!("log-expired"),
            Entry::Aborted { ending: Ending::NoDeal } => say!("log-no-deal"),
            Entry::Aborted { .. } => say!("log-aborted"),
            Entry::Hosted { player } => say!("log-hosted", who = named(player)),
            Entry::HostLeft { player } => say!("log-left", who = named(player)),
            Entry::Invited { player } => say!("log-invited", who = named(player)),
            Entry::Uninvited { player, declined: true } => {
                say!("log-invitation-declined", who = named(player))
            }
            Entry::Uninvited { player, .. } => {
                say!("log-invitation-withdrawn", who = named(player))
            }
            Entry::ChatSet { chat: Talk::Anyone } => say!("log-chat-anyone"),
            Entry::ChatSet { chat: Talk::Seats } => say!("log-chat-seats"),
            Entry::ChatSet { .. } => say!("log-chat-off"),
            Entry::Paused { seat, until, .. } => {
                say!("log-paused", who = who(seat), day = until.date_naive().to_string())
            }
            Entry::Resumed { seat } => say!("log-resumed", who = who(seat)),
            Entry::Judged => say!("log-judged"),
            Entry::Unsealed => say!("log-unsealed"),
            Entry::Inherited { ply, .. } => say!("log-inherited", moves = ply.0),
            Entry::Voided => say!("log-voided"),
            Entry::Rematched { .. } => say!("log-rematched"),
        })
    }

    fn name(&self, occupant: Option<Occupant>) -> Arg {
        if let Some(Strength { level, step }) = occupant.and_then(Occupant::bot) {
            return match step {
                Some(step) => say!("log-bot-step", step = step).into(),
                None => say!("log-bot", level = level.to_string()).into(),
            };
        }
        match occupant.and_then(|occupant| self.person(occupant)) {
            Some(person) => marked(&person.player.name, person.player.bot),
            None => say!("log-someone").into(),
        }
    }
}
