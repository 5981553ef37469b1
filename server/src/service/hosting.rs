//! Opening a lobby.

use std::sync::Arc;

use lozenge_protocol::{Deal, Match, MatchId, NewMatch, PlayerId, Status};
use lozenge_rules::Proof;
use sqlx::PgConnection;

use crate::error::{Error, Result};
use crate::node::Node;
use crate::referee::{Caller, Daily, Entrant, Founding, Occupant, Terms};
use crate::storage::{commits, daily, history, keys, players};
use crate::{door, telemetry, text};

/// Opens a lobby with `host` seated. It starts at once if bots fill it.
pub async fn create(
    node: &Arc<Node>,
    host: PlayerId,
    request: &NewMatch,
    key: Option<&str>,
) -> Result<Match> {
    let id = found(node, host, request, key).await?;
    node.at_table_for(id, Caller::from(Some(host)), |mut sitting| async move {
        sitting.set_going().await?;
        // The host of a repeated request may have left since.
        sitting.admit().await?;
        Ok(sitting.show())
    })
    .await
}

/// Stores the lobby, which the caller must then set going. A request that repeats an earlier one's
/// `key` gets that one's match.
pub async fn found(
    node: &Node,
    host: PlayerId,
    request: &NewMatch,
    key: Option<&str>,
) -> Result<MatchId> {
    let key = key.map(text::idempotency_key).transpose()?;
    let mut terms = Terms::new(request, node.heartbeat.now())?;
    if request.deal == Deal::Daily {
        take_daily_deal(node, &mut terms).await?;
    }
    let person = Entrant { occupant: Occupant::Person(host), nonce_follows: request.nonce_follows };
    let bots = request.bots.iter().map(|&level| Entrant::bot(level));
    let founding = Founding::new(terms, [person].into_iter().chain(bots))?;
    let terms = founding.referee.terms();

    let mut tx = node.db.begin().await?;
    if let Some(earlier) = earlier(&mut tx, host, request, key.as_deref(), terms).await? {
        return Ok(earlier);
    }
    if let Some(barred) = door::pass(node, &mut tx, &founding.referee.passage_of_all()).await? {
        return Err(barred.tell(Some(host)));
    }
    commits::found(&mut tx, &founding, &node.timing).await?;
    if let Some(key) = &key {
        keys::keep(&mut tx, host, key, request, terms.id).await?;
    }
    tx.commit().await?;

    tracing::info!(id = %terms.id, game = %terms.game, "a lobby opens");
    telemetry::count_match(terms.game, Status::Waiting);
    node.lobby_changed(terms);
    Ok(terms.id)
}

/// The match that answers this request already: that of its key, or an unfinished try at its daily
/// deal, for which a second beside it could scout.
async fn earlier(
    tx: &mut PgConnection,
    host: PlayerId,
    request: &NewMatch,
    key: Option<&str>,
    terms: &Terms,
) -> Result<Option<MatchId>> {
    if key.is_none() && terms.daily.is_none() {
        return Ok(None);
    }
    players::hold(tx, host).await?;
    if let Some(key) = key
        && let Some((id, same)) = keys::find(tx, host, key, request).await?
    {
        let reused = "this idempotency key has been used for a different request";
        return if same { Ok(Some(id)) } else { Err(Error::invalid(reused)) };
    }
    let Some(daily) = terms.daily else { return Ok(None) };
    let open = history::open(tx, host).await?;
    Ok(open.iter().find(|open| open.daily == Some((terms.game, daily.day))).map(|first| first.id))
}

/// Gives `terms` the day's deal. The first to ask for it has it drawn, so it cannot be known before.
async fn take_daily_deal(node: &Node, terms: &mut Terms) -> Result<()> {
    let (game, day) = (terms.game, terms.created_at.date_naive());
    let mut deal = daily::get(&node.db, game, day).await?;
    if deal.is_none() {
        let proof = Proof::new(terms.secret.expose().to_owned(), vec![String::new()], 0);
        let redeals = node.thinkers.redeals(terms.clone(), proof).await?;
        let redeals = redeals.ok_or(Error::Unavailable("no winnable deal was found"))?;
        daily::propose(&node.db, game, day, &terms.secret, redeals).await?;
        deal = daily::get(&node.db, game, day).await?;
    }
    let (secret, redeals) = deal.ok_or_else(|| Error::internal("the daily deal has vanished"))?;
    terms.secret = secret;
    terms.daily = Some(Daily { day, redeals });
    Ok(())
}
