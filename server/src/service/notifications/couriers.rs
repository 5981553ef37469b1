//! Taking a notification to a player who is away, by push or by mail.
//!
//! Each is a job that was stored with its notification. Whether it is still wanted is asked only
//! when its turn comes, so nothing goes out for what has been read or answered meanwhile.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use chrono::TimeDelta;
use lozenge_jobs::{Job, Priority, schedule};
use lozenge_languages::Language;
use lozenge_protocol::{
    EmailState, Notification, NotificationKind, PlayerId, Preferences, Seq, Time, TokenId,
};
use lozenge_words::say;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::wording::worded;
use crate::live::cluster::Heartbeat;
use crate::runtime::mail::{Letter, Mailer};
use crate::runtime::push::{Pushed, Pusher};
use crate::runtime::rate::Rate;
use crate::storage::attendance::{self, Looked};
use crate::storage::{Db, emails, notifications, players, preferences, push};
use crate::values::games::Games;

/// How long a notification is left to a player who has Lozenge in front of them.
const LEFT_TO_INBOX: TimeDelta = TimeDelta::minutes(10);
/// How soon it is asked again whether they still have: at first, when they may have only just looked
/// away, and at the latest.
const RECHECK: (TimeDelta, TimeDelta) = (TimeDelta::seconds(2), TimeDelta::seconds(30));
/// Someone who has only looked away for a moment gets no mail.
const MAIL_AFTER: TimeDelta = TimeDelta::minutes(5);
/// The least time between two of a node's deliveries, so that a backlog takes little from live play.
const PACE: Duration = Duration::from_millis(50);
/// The pause after the mail server has failed, in which no other mail is tried.
const RESPITE: Duration = Duration::from_secs(3);

/// Its key and payload are also written by `storage::notices`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Push {
    player: PlayerId,
    seq: Seq,
    session: TokenId,
}

impl Job for Push {
    const KIND: &str = "push";
    const PRIORITY: Priority = Priority::Low;
    const AT_ONCE: usize = 8;

    fn key(&self) -> Option<String> {
        Some(format!("{} {} {}", self.player, self.seq, self.session))
    }
}

/// Its key and payload are also written by `storage::notices`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mail {
    player: PlayerId,
    seq: Seq,
}

impl Job for Mail {
    const KIND: &str = "mail";
    const PRIORITY: Priority = Priority::Low;
    const AT_ONCE: usize = 2;
    /// About three days.
    const ATTEMPTS: u32 = 85;

    fn key(&self) -> Option<String> {
        Some(format!("{} {}", self.player, self.seq))
    }
}

#[derive(Debug)]
pub struct Couriers {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
    pusher: Arc<Pusher>,
    mailer: Option<Arc<Mailer>>,
    /// Spent by mails that another player has brought about unasked.
    mails: Rate<String>,
    next_turn: Mutex<Instant>,
}

impl Couriers {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        pusher: Arc<Pusher>,
        mailer: Option<Arc<Mailer>>,
        mails: Rate<String>,
    ) -> Self {
        Self { db, games, clock, pusher, mailer, mails, next_turn: Instant::now().into() }
    }

    pub async fn push(&self, job: Push) -> anyhow::Result<()> {
        let Push { player, seq, session } = job;
        let wanted = self.due(job, player, seq, TimeDelta::zero(), |chosen| chosen.push).await?;
        let Some((Notification { kind, match_id, sentence, .. }, language)) = wanted else {
            return Ok(());
        };
        let Some(subscription) = push::of(&self.db, session).await? else { return Ok(()) };
        let text = language.render(&sentence);
        let body = json!({ "seq": seq, "kind": kind, "match": match_id, "text": text, "sentence": sentence });
        // The service sees a topic, so it is none that tells which players share a match.
        let topic =
            format!("{:032x}", match_id.map_or(0, |id| id.0.as_u128()) ^ session.0.as_u128());
        match self
            .pusher
            .send(&subscription, &topic, body.to_string().into(), self.clock.now())
            .await?
        {
            Pushed::Taken => {}
            Pushed::Gone => push::unsubscribe(&self.db, session).await?,
            Pushed::Refused(status) => tracing::warn!(%status, "a push service has refused a push"),
        }
        Ok(())
    }

    pub async fn mail(&self, job: Mail) -> anyhow::Result<()> {
        let Mail { player, seq } = job;
        let wanted = self.due(job, player, seq, MAIL_AFTER, |chosen| chosen.email).await?;
        let Some((Notification { kind, match_id, sentence, .. }, language)) = wanted else {
            return Ok(());
        };
        let mailbox = emails::of(&self.db, player).await?;
        let Some(mailbox) = mailbox.filter(|mailbox| mailbox.state == EmailState::Confirmed) else {
            return Ok(());
        };
        let mailer = self.mailer.as_ref().context("this node has no --smtp-url")?;
        // Past the rate it is left to the inbox. A try that fails must not use the rate up.
        let is_unasked = kind == NotificationKind::Challenge;
        if is_unasked
            && mailer.is_up()
            && self.mails.spend(&format!("challenges {player}")).is_err()
        {
            return Ok(());
        }
        let body = say!(
            "mail-notification",
            news = &sentence,
            link = mailer.link(&match_id.map(|id| format!("match/{id}")).unwrap_or_default()),
            stop = mailer.link(&format!("unsubscribe#{}", mailbox.unsubscribe)),
        );
        let unsubscribe = Some(mailer.link(&format!("api/v1/unsubscribe/{}", mailbox.unsubscribe)));
        let letter = Letter { to: mailbox.address, language, subject: sentence, body, unsubscribe };
        let sent = mailer.send(letter).await;
        if sent.is_err() {
            tokio::time::sleep(RESPITE).await;
        }
        sent.map(drop)
    }

    /// The notification and its reader's language, if it is to go out now. If it is to go later,
    /// `job` is stored for then.
    async fn due(
        &self,
        job: impl Job,
        player: PlayerId,
        seq: Seq,
        absent_for: TimeDelta,
        kinds: fn(Preferences) -> Vec<NotificationKind>,
    ) -> anyhow::Result<Option<(Notification, Language)>> {
        self.await_turn().await;
        let kept = notifications::one(&self.db, player, seq).await?.filter(|kept| kept.unread);
        let Some(notification) = kept.and_then(|kept| worded(&self.games, kept)) else {
            return Ok(None);
        };
        let is_banned =
            players::by_id(&self.db, player).await?.is_none_or(|account| account.banned);
        let chosen = preferences::of(&self.db, player).await?;
        let language = preferences::language(&chosen);
        if (is_banned && notification.kind != NotificationKind::Moderated)
            || !kinds(chosen).contains(&notification.kind)
        {
            return Ok(None);
        }
        let now = self.clock.now();
        let at =
            send_at(notification.at, attendance::looked(&self.db, player).await?, absent_for, now);
        if at <= now {
            return Ok(Some((notification, language)));
        }
        let mut tx = self.db.begin().await?;
        schedule(&mut tx, at, [job]).await?;
        tx.commit().await?;
        Ok(None)
    }

    async fn await_turn(&self) {
        let mut next = self.next_turn.lock().await;
        sleep_until(*next).await;
        *next = Instant::now() + PACE;
    }
}

/// When to send what was `stored`, or to ask again.
fn send_at(stored: Time, looked: Looked, absent_for: TimeDelta, now: Time) -> Time {
    let is_away_at = match looked {
        Looked::Now => now + absent_for.max((now - stored).clamp(RECHECK.0, RECHECK.1)),
        Looked::At(left) => left + absent_for,
        Looked::NotLately => now,
    };
    is_away_at.min(stored + LEFT_TO_INBOX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mail_waits_until_the_player_has_been_gone_a_while_but_not_for_ever() {
        let at = |minutes| Time::UNIX_EPOCH + TimeDelta::minutes(minutes);
        let mail = |looked, now| send_at(at(100), looked, MAIL_AFTER, at(now));
        assert_eq!(mail(Looked::NotLately, 100), at(100));
        assert_eq!(mail(Looked::At(at(98)), 100), at(103));
        assert_eq!(mail(Looked::Now, 100), at(105));
        assert_eq!(mail(Looked::Now, 110), at(110));
    }

    #[test]
    fn a_push_for_one_who_seems_to_be_looking_is_weighed_again_soon_and_then_less_often() {
        let at = |seconds| Time::UNIX_EPOCH + TimeDelta::seconds(seconds);
        let push = |now| send_at(at(0), Looked::Now, TimeDelta::zero(), at(now));
        assert_eq!([0, 8, 100].map(push), [2, 16, 130].map(at));
    }
}
