//! Looking at one match, and acting on it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lozenge_protocol::{
    BotLevel, ChatLine, Entry, Hint, Match, MatchId, MatchRef, Offer, Player, PlayerId, Seq,
};

use super::hosting;
use crate::error::{Error, Result};
use crate::node::Node;
use crate::referee::{Action, Caller};
use crate::socket::Outbox;
use crate::storage::matches;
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
    pub async fn new(node: &Node, at: &MatchRef, player: Option<PlayerId>) -> Result<Self> {
        let (id, has_code) = match at {
            MatchRef::Id(id) => (*id, false),
            MatchRef::Code(code) => (Box::pin(matches::find(&node.db, code)).await?, true),
        };
        Ok(Self { id, caller: Caller { player, has_code } })
    }
}

/// Carries out `action`, and returns what `answer` makes of the match right after it.
pub async fn act<T: Send + 'static>(
    node: &Arc<Node>,
    visit @ Visit { id, caller }: Visit,
    action: Action,
    answer: fn(&Sitting, Caller) -> T,
) -> Result<T> {
    check_caller(node, visit, &action).await?;
    let began = matches!(action, Action::Move(_)).then(Instant::now);
    let done = node.at_table(id, move |mut sitting| async move {
        sitting.perform(caller, &action).await?;
        Ok(answer(&sitting, caller))
    });
    done.await.inspect(|_| began.iter().for_each(|began| telemetry::time_move(began.elapsed())))
}

/// Checks that the caller is a player, and has room for any match that `action` leads to.
async fn check_caller(node: &Node, Visit { id, caller }: Visit, action: &Action) -> Result<()> {
    let player = caller.player.ok_or(Error::NoToken)?;
    let (this, with_bots) = match action {
        Action::Join { .. } => (Some(id), false),
        Action::AddBot(_) => (Some(id), true),
        Action::Offer(Offer::Rematch) => (None, false),
        _ => return Ok(()),
    };
    Box::pin(hosting::check_room(node, player, this, with_bots)).await
}

/// For [`act`]: the match as the caller sees it.
pub fn whole_match(sitting: &Sitting, caller: Caller) -> Match {
    sitting.show(caller.player.and_then(|player| sitting.referee().seat_of(player)))
}

/// For [`act`]: only how far the log has come.
pub fn only_seq(sitting: &Sitting, _: Caller) -> Seq {
    sitting.referee().seq()
}

/// The match as the caller may see it. With `after`, it waits a while for the log to pass that.
pub async fn show(
    node: &Arc<Node>,
    Visit { id, caller }: Visit,
    after: Option<Seq>,
) -> Result<Match> {
    let look = || {
        node.at_table(id, move |mut sitting| async move {
            let seat = sitting.admit(caller).await?;
            Ok((sitting.show(seat), sitting.table().listen()))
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

pub async fn entries(
    node: &Arc<Node>,
    Visit { id, caller }: Visit,
    since: Seq,
) -> Result<Vec<Entry>> {
    node.at_table(id, move |mut sitting| async move {
        let seat = sitting.admit(caller).await?;
        sitting.entries(since, seat).await
    })
    .await
}

/// What a socket does at a match just before it watches.
#[derive(Debug)]
pub enum Arrival {
    Looking,
    Hosting,
    Acting(Action),
}

/// Subscribes `outbox`, and answers the command `command` through it.
pub async fn watch(
    node: &Arc<Node>,
    visit @ Visit { id, caller }: Visit,
    arrival: Arrival,
    command: u64,
    since: Option<Seq>,
    outbox: Outbox,
) -> Result<Subscription> {
    if let Arrival::Acting(action) = &arrival {
        check_caller(node, visit, action).await?;
    }
    // Within one sitting, what the arrival reads or writes need not be read again.
    let subscribe = move |mut sitting: Sitting| async move {
        match arrival {
            Arrival::Looking => {}
            Arrival::Hosting => sitting.set_going().await?,
            Arrival::Acting(action) => sitting.perform(caller, &action).await?,
        }
        sitting.subscribe(command, caller, since, outbox).await
    };
    let subscription = node.at_table(id, subscribe).await?;
    if node.heartbeat.has_peers() {
        // A signal that came before the subscription was ignored.
        node.nudge(id, false);
    }
    Ok(subscription)
}

pub async fn hint(node: &Arc<Node>, Visit { id, caller }: Visit) -> Result<Hint> {
    node.rates.hints.spend(&caller.player.ok_or(Error::NoToken)?)?;
    let turn = node.at_table(id, move |mut sitting| async move {
        sitting.perform(caller, &Action::Assist).await?;
        // The seat's time may have run out just then, and the turn be another's.
        let referee = sitting.referee();
        let own = caller.player.and_then(|player| referee.seat_of(player)) == referee.to_move();
        referee.turn().filter(|_| own).ok_or(Error::NotYourTurn)
    });
    let (ply, view, legal) = turn.await?;
    Ok(Hint { ply, mv: node.thinkers.choose(view, legal, BotLevel::Hard, HINT_PACE).await? })
}

pub async fn say(
    node: &Arc<Node>,
    Visit { id, caller }: Visit,
    player: Player,
    text: &str,
) -> Result<ChatLine> {
    let text = text::chat_line(text)?;
    node.rates.chat.spend(&player.id)?;
    node.at_table(id, move |mut sitting| async move { sitting.say(caller, player, text).await })
        .await
}

pub async fn chat(node: &Arc<Node>, Visit { id, caller }: Visit) -> Result<Vec<ChatLine>> {
    node.at_table(id, move |mut sitting| async move {
        let seat = sitting.admit(caller).await?;
        sitting.chat_for(caller, seat).await
    })
    .await
}
