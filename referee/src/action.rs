//! What can be asked of a match, by HTTP and by the WebSocket alike.

use lozenge_protocol::{Ending, Offer, PlayMove, PlayerId, Seq, Status, Talk, Time};
use lozenge_rules::Seat;

use lozenge_words::say;

use crate::{Caller, Chance, Entry, Error, Referee, Result, Strength};

/// How many of a person's new names one log announces.
const MAX_RENAMES: u32 = 20;

#[derive(Clone, Debug)]
pub enum Action {
    Join {
        nonce_follows: bool,
    },
    Leave,
    Nonce(String),
    AddBot(Strength),
    Remove(Seat),
    Start,
    Invite(PlayerId),
    Uninvite(PlayerId),
    DeclineInvitation,
    SetChat(Talk),
    Move(PlayMove),
    Resign,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    /// Marks the caller as assisted, which comes before a hint.
    Assist,

    // The rest are the server's own.
    /// Declines, leaves or resigns, whichever applies, for a player who is banned or deleted.
    Withdraw,
    /// Parts the caller from someone whom they have blocked.
    Shun(PlayerId),
    BotMove(PlayMove),
    /// Tells the table that the caller has a new name.
    Rename,
    /// Starts the winnable deal that was found for the match as it stood at `seq`, if one was.
    Deal {
        seq: Seq,
        redeals: Option<u32>,
    },
    Abort,
    /// Ends a tournament's match as it stands.
    Judge,
    /// Lets a shared deal be shown.
    Unseal,
}

impl Referee {
    /// The entry that `action` calls for, or `None` if it is done already.
    pub fn decide(
        &self,
        caller: Caller,
        action: &Action,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Option<Entry>> {
        let (seat, host) = (|| self.seat_for(caller), || self.require_host(caller));
        match *action {
            Action::Join { nonce_follows } => self.join(caller, nonce_follows, chance),
            Action::Leave => self.leave(caller).map(Some),
            Action::Nonce(ref nonce) => self.give_nonce(seat()?, nonce),
            Action::AddBot(bot) => self.add_bot(caller, bot, chance).map(Some),
            Action::Remove(other) => self.remove(caller, other).map(Some),
            Action::Start => self.start_early(caller),
            Action::Invite(player) => host().and_then(|_| self.invite(player)),
            Action::Uninvite(player) => host().and_then(|_| self.uninvite(player)),
            Action::DeclineInvitation => self.decline_invitation(caller),
            Action::SetChat(chat) => host().and_then(|_| self.set_chat(chat)),
            Action::Move(ref request) => self.check_move(seat()?, request),
            Action::Resign => self.resign(seat()?),
            Action::Offer(offer) => self.offer(seat()?, offer, now, chance),
            Action::Accept(offer) => self.accept(seat()?, offer, now, chance),
            Action::Decline(offer) => Ok(self.decline(seat()?, offer)),
            Action::Assist => self.assist(seat()?),
            Action::Withdraw => Ok(self.withdraw(caller)),
            Action::Shun(other) => Ok(self.shun(caller, other)),
            Action::BotMove(ref request) => self.check_bot_move(request),
            Action::Rename => Ok(seat().ok().and_then(|seat| self.rename(seat))),
            Action::Deal { seq, .. } if seq != self.seq => Ok(None),
            Action::Deal { redeals: Some(redeals), .. } => Ok(Some(Entry::Started { redeals })),
            Action::Deal { .. } => Ok(Some(Entry::Aborted { ending: Ending::NoDeal })),
            Action::Judge => Ok(self.to_move().map(|_| Entry::Judged)),
            // Nothing after the voiding of a damaged log is read.
            Action::Unseal if self.end.is_none_or(|end| end.voided) => Ok(None),
            Action::Unseal => Ok(self.is_sealed().then_some(Entry::Unsealed)),
            Action::Abort if self.status().is_over() => Err(over()),
            Action::Abort => Ok(Some(Entry::Aborted { ending: Ending::Operator })),
        }
    }

    fn rename(&self, seat: Seat) -> Option<Entry> {
        (self.end.is_none() && self.holder(seat)?.renames < MAX_RENAMES)
            .then_some(Entry::Renamed { seat })
    }

    pub(crate) fn withdraw(&self, caller: Caller) -> Option<Entry> {
        let declined = self.decline_invitation(caller).ok().flatten();
        let left = declined.or_else(|| self.leave(caller).ok());
        left.or_else(|| self.resign(self.seat_for(caller).ok()?).ok()?)
    }

    pub(crate) fn require(&self, status: Status) -> Result<()> {
        match self.status() {
            now if now == status => Ok(()),
            Status::Waiting => Err(Error::wrong_state(say!("error-not-started"))),
            Status::Playing => Err(Error::wrong_state(say!("error-started"))),
            Status::Finished | Status::Aborted => Err(over()),
        }
    }
}

fn over() -> Error {
    Error::wrong_state(say!("error-over"))
}
