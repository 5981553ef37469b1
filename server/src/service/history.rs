//! Lists of matches, and the records and positions of those that have ended.

use lozenge_protocol::{
    Export, Filter, Match, MatchId, MatchPage, PlayerId, Replay, ReplayPosition, Status,
};
use lozenge_rules::{GameId, Ply, Position, Viewer};

use super::filter::query;
use super::play::Visit;
use crate::error::{Error, Result};
use crate::node::Node;
use crate::readers::unpanicked;
use crate::referee::Referee;
use crate::storage::matches::{self, Stored};
use crate::storage::{history, log};

const DEFAULT_PAGE: u32 = 20;
const MAX_PAGE: u32 = 100;
const MAX_OPEN_MATCHES: usize = 500;
/// The entries that a list reads in one turn, unless one match alone has more.
const AT_ONCE: u32 = 4096;

pub async fn page(node: &Node, caller: Option<PlayerId>, filter: &Filter) -> Result<MatchPage> {
    let limit = filter.limit.unwrap_or(DEFAULT_PAGE);
    if !(1..=MAX_PAGE).contains(&limit) {
        return Err(Error::Malformed(format!("`limit` must be from 1 to {MAX_PAGE}")));
    }
    let mut ids = history::page(&node.db, &query(node, caller, filter).await?, limit + 1).await?;
    let more = ids.len() > limit as usize;
    ids.truncate(limit as usize);
    let next = ids.last().filter(|_| more).map(|last| last.0.simple().to_string());
    Ok(MatchPage { matches: show(node, caller, &ids).await?, next })
}

pub async fn lobbies(
    node: &Node,
    caller: Option<PlayerId>,
    game: Option<GameId>,
) -> Result<Vec<Match>> {
    let mut lobbies = show(node, caller, &history::lobbies(&node.db, game).await?).await?;
    lobbies.retain(|lobby| {
        lobby.state.status == Status::Waiting && lobby.info.players.len() < lobby.info.seats.into()
    });
    Ok(lobbies)
}

/// A player's open matches: first those where it is their turn, the most pressing at the top.
pub async fn own(node: &Node, player: PlayerId) -> Result<Vec<Match>> {
    let open = history::open(&node.db, player).await?;
    let ids: Vec<_> = open.iter().take(MAX_OPEN_MATCHES).map(|open| open.id).collect();
    let mut matches = show(node, Some(player), &ids).await?;
    matches.sort_by_key(|own| {
        let others_turn = own.state.legal.is_empty();
        (others_turn, own.state.deadline_ms.filter(|_| !others_turn))
    });
    Ok(matches)
}

/// What `work` makes of an ended match's record. Most refusals come before any replay.
pub async fn record<T: Send + 'static>(
    node: &Node,
    Visit { id, caller }: Visit,
    work: impl FnOnce(Export) -> Result<T> + Send + 'static,
) -> Result<T> {
    let outline = matches::outline(&node.db, id).await?;
    let is_seated = caller.player.is_some_and(|player| outline.players.contains(&player.0));
    if outline.private && !is_seated && !caller.has_code {
        return Err(Error::NotFound("match"));
    }
    if !outline.is_over {
        return Err(Error::WrongState("the match has not finished"));
    }
    let now = node.heartbeat.now();
    let export = move |stored: Stored| {
        let referee = stored.replay(|_, _| ())?;
        referee.reach(caller)?;
        work(referee.export(now)?)
    };
    node.readers.run(outline.seq as u32, matches::read(&node.db, id), export).await
}

/// Up to `count` positions of a record, beginning at `from`.
pub fn positions(export: &Export, from: Ply, count: usize) -> Result<Replay> {
    let moves = &export.record.moves;
    if from.index() > moves.len() {
        return Err(Error::NotFound("ply in this match"));
    }
    let mut position = Position::start(&export.record.start()).map_err(Error::internal)?;
    let (mut positions, mut ahead) = (Vec::new(), moves.iter());
    loop {
        if position.ply() >= from {
            positions.push(ReplayPosition {
                ply: position.ply(),
                to_move: position.to_move(),
                view: position.view(Viewer::Replay),
                scores: position.scores(),
                event: position.event(Viewer::Replay),
            });
        }
        let Some(mv) = ahead.next().filter(|_| positions.len() < count) else { break };
        position.play(mv.as_str()).map_err(Error::internal)?;
    }
    Ok(Replay { last: Ply(moves.len() as u32), positions })
}

/// What `each` makes of these matches, replayed apart from the tables, which lists of old ones would
/// only crowd. One that is damaged is logged and left out, so that it spoils no list.
pub(super) async fn replay<T: Send + 'static>(
    node: &Node,
    ids: &[MatchId],
    each: impl Fn(&Referee) -> Option<T> + Copy + Send + 'static,
) -> Result<Vec<T>> {
    let mut turns: Vec<(u32, Vec<MatchId>)> = Vec::new();
    let ids: Vec<_> = ids.iter().map(|id| id.0).collect();
    for (id, head) in log::heads(&node.db, &ids).await? {
        match turns.last_mut().filter(|(entries, _)| entries + head.seq.0 <= AT_ONCE) {
            Some((entries, ids)) => {
                *entries += head.seq.0;
                ids.push(id);
            }
            None => turns.push((head.seq.0, vec![id])),
        }
    }
    let replay = move |all: Vec<Result<Stored>>| {
        let replayed = all.into_iter().map(|one| unpanicked(|| Ok(each(&one?.replay(|_, _| ())?))));
        Ok(Vec::from_iter(replayed.filter_map(|made| made.inspect_err(Error::log).ok()?)))
    };
    let mut made = Vec::new();
    for (entries, ids) in turns {
        made.extend(node.readers.run(entries, matches::read_all(&node.db, &ids), replay).await?);
    }
    Ok(made)
}

/// These matches, as the caller may see them.
pub(super) async fn show(
    node: &Node,
    caller: Option<PlayerId>,
    ids: &[MatchId],
) -> Result<Vec<Match>> {
    let (timing, now) = (node.timing, node.heartbeat.now());
    let show = move |referee: &Referee| {
        // A match may have closed to the caller since it was listed.
        let seat = referee.may_watch(caller.into(), now).ok()?;
        Some(referee.show(seat, &timing, now))
    };
    replay(node, ids, show).await
}
