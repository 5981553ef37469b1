//! The routes that find, make and play matches.

use lozenge_protocol::{
    AddBot, BotLevel, Chat, ChatLine, Entries, Entry, ErrorCode, Games, GiveNonce, Hint, Join,
    Match, MatchRef, Matches, NewMatch, NewOrders, NewTalk, Offer, Orders, PlayMove, Say, Seek,
    SeekStatus, Seq, Talk,
};
use lozenge_rules::{Description, Seat};
use reqwest::Method;

use super::{Call, Client};
use crate::{Error, retry};

impl Client {
    /// The games that the server offers.
    pub async fn games(&self) -> Result<Vec<Description>, Error> {
        Ok(self.list(&["games"]).read::<Games>().await?.games)
    }

    /// The open public lobbies.
    pub async fn lobbies(&self) -> Result<Vec<Match>, Error> {
        Ok(self.list(&["lobbies"]).read::<Matches>().await?.matches)
    }

    /// Some public matches that are being played just now.
    pub async fn live(&self) -> Result<Vec<Match>, Error> {
        Ok(self.list(&["live"]).read::<Matches>().await?.matches)
    }

    /// The lobbies in which a seat is kept for the caller, who accepts by joining.
    pub async fn invitations(&self) -> Result<Vec<Match>, Error> {
        Ok(self.list(&["me", "invitations"]).read::<Matches>().await?.matches)
    }

    /// Opens a lobby and takes a seat in it. After a lost answer or a 503 it asks again, a few
    /// times, under one idempotency key.
    pub async fn create_match(&self, new: &NewMatch) -> Result<Match, Error> {
        let key = retry::key();
        let ask =
            || self.call(Method::POST, &["matches"]).header("idempotency-key", &key).body(new);
        for _ in 1..retry::CREATIONS {
            let asked = match ask().read().await {
                Err(Error::Lost(_)) => None,
                Err(Error::Refused(problem)) if problem.code == ErrorCode::Unavailable => {
                    problem.retry_after
                }
                outcome => return outcome,
            };
            tokio::time::sleep(retry::pause(asked)).await;
        }
        ask().read().await
    }

    /// A match as the caller may see it.
    pub async fn get_match(&self, at: &MatchRef) -> Result<Match, Error> {
        self.on_match(Method::GET, at, &[]).read().await
    }

    /// The match once its log has passed `after`, or as it is after 25 seconds.
    pub async fn poll_match(&self, at: &MatchRef, after: Seq) -> Result<Match, Error> {
        self.on_match(Method::GET, at, &[]).query(&[("after", after)]).read().await
    }

    /// The entries of a match's log after `since`.
    pub async fn log(&self, at: &MatchRef, since: Seq) -> Result<Vec<Entry>, Error> {
        let call = self.on_match(Method::GET, at, &["log"]).query(&[("since", since)]);
        Ok(call.read::<Entries>().await?.entries)
    }

    /// Takes a seat. Joining again changes nothing.
    pub async fn join(&self, at: &MatchRef, join: &Join) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["join"]).body(join).read().await
    }

    /// Gives up a seat in a lobby.
    pub async fn leave(&self, at: &MatchRef) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["leave"]).read().await
    }

    /// Adds the caller's nonce to the seed.
    pub async fn give_nonce(&self, at: &MatchRef, nonce: &str) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["nonce"]).body(&GiveNonce::new(nonce)).read().await
    }

    /// For the host: fills an empty seat with a bot.
    pub async fn add_bot(&self, at: &MatchRef, level: BotLevel) -> Result<Match, Error> {
        let mut bot = AddBot::default();
        bot.level = level;
        self.on_match(Method::POST, at, &["bots"]).body(&bot).read().await
    }

    /// For the host: fills an empty seat with a bot at a step of the [ladder](Self::ladder).
    pub async fn add_bot_at(&self, at: &MatchRef, step: u8) -> Result<Match, Error> {
        let mut bot = AddBot::default();
        bot.step = Some(step);
        self.on_match(Method::POST, at, &["bots"]).body(&bot).read().await
    }

    /// For the host: empties a seat of the lobby.
    pub async fn remove(&self, at: &MatchRef, seat: Seat) -> Result<Match, Error> {
        self.on_match(Method::DELETE, at, &["seats", &seat.to_string()]).read().await
    }

    /// For the host: keeps a seat for a player, who is an id or a registered name.
    pub async fn invite(&self, at: &MatchRef, player: &str) -> Result<Match, Error> {
        self.on_match(Method::PUT, at, &["invitations", player]).read().await
    }

    /// For the host: withdraws an invitation.
    pub async fn uninvite(&self, at: &MatchRef, player: &str) -> Result<Match, Error> {
        self.on_match(Method::DELETE, at, &["invitations", player]).read().await
    }

    /// Declines the seat that is kept for the caller.
    pub async fn decline_challenge(&self, at: &MatchRef) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["decline"]).read().await
    }

    /// For the host: starts with those who are seated.
    pub async fn start(&self, at: &MatchRef) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["start"]).read().await
    }

    /// Makes a move, and returns once it is stored. Sending it again is safe.
    pub async fn play(&self, at: &MatchRef, mv: &PlayMove) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["moves"]).body(mv).read().await
    }

    /// What the caller has left to be played for them.
    pub async fn orders(&self, at: &MatchRef) -> Result<Orders, Error> {
        self.on_match(Method::GET, at, &["orders"]).read().await
    }

    /// Replaces the caller's orders. If they answer the present turn they are played at once.
    pub async fn set_orders(&self, at: &MatchRef, new: &NewOrders) -> Result<Orders, Error> {
        self.on_match(Method::PUT, at, &["orders"]).body(new).read().await
    }

    /// Gives up.
    pub async fn resign(&self, at: &MatchRef) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["resign"]).read().await
    }

    /// Makes an offer, or consents to one.
    pub async fn offer(&self, at: &MatchRef, offer: Offer) -> Result<Match, Error> {
        self.on_match(Method::PUT, at, &["offers", offer.as_str()]).read().await
    }

    /// Consents to another's offer. Unlike [`offer`](Self::offer), it never makes one.
    pub async fn accept(&self, at: &MatchRef, offer: Offer) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["offers", offer.as_str(), "accept"]).read().await
    }

    /// Declines an offer, or withdraws one's own.
    pub async fn decline(&self, at: &MatchRef, offer: Offer) -> Result<Match, Error> {
        self.on_match(Method::DELETE, at, &["offers", offer.as_str()]).read().await
    }

    /// Asks what a bot would play, which marks the match as assisted.
    pub async fn hint(&self, at: &MatchRef) -> Result<Hint, Error> {
        self.on_match(Method::POST, at, &["hint"]).read().await
    }

    /// A match's chat, oldest first.
    pub async fn chat(&self, at: &MatchRef) -> Result<Vec<ChatLine>, Error> {
        Ok(self.on_match(Method::GET, at, &["chat"]).read::<Chat>().await?.lines)
    }

    /// Says something at the table.
    pub async fn say(&self, at: &MatchRef, text: &str) -> Result<ChatLine, Error> {
        self.on_match(Method::POST, at, &["chat"]).body(&Say::new(text)).read().await
    }

    /// For the host: changes who may chat.
    pub async fn set_chat(&self, at: &MatchRef, chat: Talk) -> Result<Match, Error> {
        self.on_match(Method::PUT, at, &["chat"]).body(&NewTalk::new(chat)).read().await
    }

    /// Asks for a quick match. Repeat it about once a second until it names a match.
    pub async fn seek(&self, seek: &Seek) -> Result<SeekStatus, Error> {
        self.call(Method::PUT, &["me", "seek"]).body(seek).read().await
    }

    /// Ends all of the caller's seeks. The answer names the match if it was too late.
    pub async fn cancel_seek(&self) -> Result<SeekStatus, Error> {
        self.call(Method::DELETE, &["me", "seek"]).read().await
    }

    pub(super) fn on_match(&self, method: Method, at: &MatchRef, rest: &[&str]) -> Call<'_> {
        self.call(method, &[&["matches", &at.to_string()], rest].concat())
    }
}
