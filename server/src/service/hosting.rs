//! Opening a lobby.

use std::sync::Arc;

use lozenge_protocol::{Deal, Match, MatchId, NewMatch, PlayerId, Status};
use lozenge_rules::Proof;

use super::play;
use crate::error::{Error, Result};
use crate::limits::allow_one_more;
use crate::node::Node;
use crate::referee::{Daily, Entrant, Founding, Occupant, Terms};
use crate::storage::{commits, daily, history};
use crate::telemetry;

/// Opens a lobby with `host` seated. It starts at once if bots fill it.
pub async fn create(node: &Arc<Node>, host: PlayerId, request: &NewMatch) -> Result<Match> {
    let id = found(node, host, request).await?;
    node.at_table(id, move |mut sitting| async move {
        sitting.set_going().await?;
        Ok(play::whole_match(&sitting, Some(host).into()))
    })
    .await
}

/// Stores the lobby, which the caller must then set going.
pub async fn found(node: &Arc<Node>, host: PlayerId, request: &NewMatch) -> Result<MatchId> {
    let mut terms = Terms::new(request, node.heartbeat.now())?;
    match request.deal {
        Deal::Daily => {
            // A second try beside an unfinished first could scout the deal for it.
            let today = (terms.game, Some(terms.created_at.date_naive()));
            let open = history::open(&node.db, host, usize::MAX).await?;
            if let Some(first) = open.iter().find(|open| (open.game, open.daily_day) == today) {
                return Ok(first.id);
            }
            take_daily_deal(node, &mut terms).await?;
        }
        Deal::Winnable => node.rates.hints.spend(&host)?,
        _ => {}
    }
    check_room(node, host, None, !request.bots.is_empty()).await?;

    let person = Entrant { occupant: Occupant::Person(host), nonce_follows: request.nonce_follows };
    let bots = request.bots.iter().map(|&level| Entrant::bot(level));
    let founding = Founding::new(terms, [person].into_iter().chain(bots))?;
    let mut tx = node.db.begin().await?;
    commits::found(&mut tx, &founding, &node.timing).await?;
    tx.commit().await?;

    let terms = founding.referee.terms();
    tracing::info!(id = %terms.id, game = %terms.game, "a lobby opens");
    telemetry::count_match(terms.game, Status::Waiting);
    node.lobby_changed(terms);
    Ok(terms.id)
}

/// Gives `terms` the day's deal. The first to ask for it has it drawn, so it cannot be known before.
async fn take_daily_deal(node: &Node, terms: &mut Terms) -> Result<()> {
    let (game, day) = (terms.game, terms.created_at.date_naive());
    let mut deal = daily::get(&node.db, game, day).await?;
    if deal.is_none() {
        let proof = Proof::new(terms.secret.expose().to_owned(), vec![String::new()], 0);
        let redeals = node.thinkers.redeals(terms.clone(), proof).await?;
        daily::propose(&node.db, game, day, &terms.secret, redeals).await?;
        deal = daily::get(&node.db, game, day).await?;
    }
    let (secret, redeals) = deal.ok_or_else(|| Error::internal("the daily deal has vanished"))?;
    terms.secret = secret;
    terms.daily = Some(Daily { day, redeals });
    Ok(())
}

/// Checks that `player` may sit in one more match, or in `this` one, with bots or without.
pub async fn check_room(
    node: &Node,
    player: PlayerId,
    this: Option<MatchId>,
    with_bots: bool,
) -> Result<()> {
    let limits = &node.limits;
    if !limits.are_on() {
        return Ok(());
    }
    let open = history::open(&node.db, player, usize::MAX).await?;
    let others = || open.iter().filter(|open| Some(open.id) != this);
    if with_bots {
        let count = others().filter(|open| open.has_bots).count();
        allow_one_more("open matches with bots for one player", count, limits.player_bot_matches)?;
    }
    if others().count() == open.len() {
        let count = others().filter(|open| open.status == Status::Waiting).count();
        allow_one_more("open lobbies for one player", count, limits.player_lobbies)?;
        allow_one_more("open matches for one player", open.len(), limits.player_matches)?;
    }
    Ok(())
}
