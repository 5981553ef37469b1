//! Looking at one match, and acting on it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lozenge_protocol::{BotLevel, ChatLine, Entry, Hint, Match, MatchId, MatchRef, PlayerId, Seq};

use crate::error::{Error, Result};
use crate::node::Node;
use crate::referee::{Action, Caller};
use crate::socket::Outbox;
use crate::storage::{history, matches};
use crate::table::{Sitting, Subscription};
use crate::{telemetry, text};

const LONG_POLL: Duration = Duration::from_secs(25);
/// A hint is thought over as a bot's move would be at this pace.
const HINT_PACE: Duration = Duration::from_millis(500);

/// Someone's way to a match.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub id: MatchId,
    pub caller: Caller,
}

impl Visit {
    /// Asking about a match shows that one is at its table, unless [`away`](Self::away) says not.
    pub async fn new(node: &Node, at: &MatchRef, player: Option<PlayerId>) -> Result<Self> {
        let (id, has_code) = match at {
            MatchRef::Id(id) => (*id, false),
            MatchRef::Code(code) => (Box::pin(matches::find(&node.db, code)).await?, true),
        };
        Ok(Self { id, caller: Caller { player, has_code, present: true } })
    }

    pub fn away(mut self, away: bool) -> Self {
        self.caller.present = !away;
        self
    }
}

/// Carries out `action`, and returns what `answer` makes of the match right after it.
pub async fn act<T: Send + 'static>(
    node: &Arc<Node>,
    Visit { id, caller }: Visit,
    action: Action,
    answer: fn(&Sitting) -> T,
) -> Result<T> {
    caller.player.ok_or(Error::NoToken)?;
    let began = matches!(action, Action::Move(_)).then(Instant::now);
    let done = node.at_table_for(id, caller, move |mut sitting| async move {
        sitting.perform(&action).await?;
        Ok(answer(&sitting))
    });
    done.await.inspect(|_| began.iter().for_each(|began| telemetry::time_move(began.elapsed())))
}

/// Carries out `action` for `player` in each of their open matches. A damaged one is passed over,
/// so that it keeps nobody from leaving, or from being banned.
pub async fn act_everywhere(node: &Arc<Node>, player: PlayerId, action: Action) -> Result<()> {
    for open in history::open(&node.db, player).await? {
        let visit = Visit { id: open.id, caller: Some(player).into() };
        match act(node, visit, action.clone(), |_| ()).await {
            Err(damaged @ Error::Internal(_)) => damaged.log(),
            done => done?,
        }
    }
    Ok(())
}

/// The match as the caller may see it. With `after`, it waits a while for the log to pass that.
pub async fn show(
    node: &Arc<Node>,
    Visit { id, caller }: Visit,
    after: Option<Seq>,
) -> Result<Match> {
    let look = || {
        node.at_table_for(id, caller, |mut sitting| async move {
            sitting.admit().await?;
            Ok((sitting.show(), sitting.table().listen()))
        })
    };
    let (shown, mut heard) = look().await?;
    let Some(after) = after.filter(|&after| shown.state.seq <= after) else { return Ok(shown) };
    // A signal that came before we were listening was ignored.
    node.nudge(id, false);
    tokio::select! {
        _ = heard.wait_for(|head| head.seq > after) => {}
        () = tokio::time::sleep(LONG_POLL) => {}
        () = node.stopping.cancelled() => {}
    }
    Ok(look().await?.0)
}

/// What `encode` makes of the entries after `since`.
pub async fn entries<T: Send + 'static>(
    node: &Arc<Node>,
    Visit { id, caller }: Visit,
    since: Seq,
    encode: fn(Vec<Entry>) -> T,
) -> Result<T> {
    let stretch = node.at_table_for(id, caller, move |mut sitting| async move {
        sitting.admit().await?;
        Ok(sitting.stretch(since))
    });
    stretch.await?.tell(node, encode).await
}

/// What a socket does at a match just before it watches.
#[derive(Clone, Copy, Debug)]
pub enum Arrival {
    Looking,
    Hosting,
    Joining { nonce_follows: bool },
}

/// Subscribes `outbox`, and answers the command `command` through it.
pub async fn watch(
    node: &Arc<Node>,
    Visit { id, caller }: Visit,
    arrival: Arrival,
    command: u64,
    since: Option<Seq>,
    outbox: Outbox,
) -> Result<Subscription> {
    // Within one sitting, what the arrival reads or writes need not be read again.
    let subscribe = move |mut sitting: Sitting| async move {
        match arrival {
            Arrival::Looking => {}
            Arrival::Hosting => sitting.set_going().await?,
            Arrival::Joining { nonce_follows } => {
                sitting.perform(&Action::Join { nonce_follows }).await?;
            }
        }
        sitting.subscribe(command, since, outbox).await
    };
    let subscription = node.at_table_for(id, caller, subscribe).await?.send().await?;
    if node.heartbeat.has_peers() {
        // A signal that came before the subscription was ignored.
        node.nudge(id, false);
    }
    Ok(subscription)
}

pub async fn hint(node: &Arc<Node>, Visit { id, caller }: Visit) -> Result<Hint> {
    node.rates.hints.spend(&caller.player.ok_or(Error::NoToken)?)?;
    let turn = node.at_table_for(id, caller, |mut sitting| async move {
        sitting.perform(&Action::Assist).await?;
        // The seat's time may have run out just then, and the turn be another's.
        let own = sitting.seat() == sitting.referee().to_move();
        let turn = sitting.referee().turn().filter(|_| own).ok_or(Error::NotYourTurn)?;
        Ok((turn, sitting.referee().winnable_game()))
    });
    let ((ply, view, legal), winnable) = turn.await?;
    if let Some(game) = winnable
        && let Some(mv) = node.thinkers.way_to_win(game).await?
    {
        return Ok(Hint { ply, mv });
    }
    Ok(Hint { ply, mv: node.thinkers.choose(view, legal, BotLevel::Hard, HINT_PACE).await? })
}

pub async fn say(node: &Arc<Node>, Visit { id, caller }: Visit, text: &str) -> Result<ChatLine> {
    let (player, text) = (caller.player.ok_or(Error::NoToken)?, text::chat_line(text)?);
    node.rates.chat.spend(&player)?;
    let say = move |mut sitting: Sitting| async move { sitting.say(player, text).await };
    node.at_table_for(id, caller, say).await
}

pub async fn chat(node: &Arc<Node>, Visit { id, caller }: Visit) -> Result<Vec<ChatLine>> {
    node.at_table_for(id, caller, |mut sitting| async move {
        sitting.admit().await?;
        sitting.chat_so_far().await
    })
    .await
}
