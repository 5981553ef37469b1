//! Lists of matches, and the records and positions of those that have ended.

use chrono::{DateTime, Days, NaiveDate, NaiveTime};
use lozenge_protocol::{
    Export, Filter, Match, MatchId, MatchPage, PlayerId, Replay, ReplayPosition, Status, Time,
};
use lozenge_rules::{Ply, Viewer};
use uuid::Uuid;

use super::play::Visit;
use crate::error::{Error, Result};
use crate::node::Node;
use crate::referee::Referee;
use crate::storage::history::{self, PlayerFilter, Query};
use crate::storage::{matches, players};

const DEFAULT_PAGE: u32 = 20;
const MAX_PAGE: u32 = 100;
const MAX_OPEN_MATCHES: usize = 500;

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

pub async fn lobbies(node: &Node, caller: Option<PlayerId>) -> Result<Vec<Match>> {
    let mut lobbies = show(node, caller, &history::lobbies(&node.db).await?).await?;
    lobbies.retain(|lobby| {
        lobby.state.status == Status::Waiting && lobby.info.players.len() < lobby.info.seats.into()
    });
    Ok(lobbies)
}

/// A player's open matches: first those where it is their turn, the most pressing at the top.
pub async fn own(node: &Node, player: PlayerId) -> Result<Vec<Match>> {
    let open = history::open(&node.db, player, MAX_OPEN_MATCHES).await?;
    let ids: Vec<_> = open.iter().map(|open| open.id).collect();
    let mut matches = show(node, Some(player), &ids).await?;
    matches.sort_by_key(|own| {
        let others_turn = own.state.legal.is_empty();
        (others_turn, own.state.deadline_ms.filter(|_| !others_turn))
    });
    Ok(matches)
}

pub async fn record(node: &Node, Visit { id, caller }: Visit) -> Result<Export> {
    let stored = matches::read(&node.db, &[id]).await?.pop().ok_or(Error::NotFound("match"))?;
    let referee = stored.replay(|_, _| ())?;
    referee.reach(caller)?;
    referee.export(node.heartbeat.now())
}

/// Up to `count` positions of an ended match, beginning at `from`.
pub async fn positions(node: &Node, visit: Visit, from: Ply, count: usize) -> Result<Replay> {
    let record = record(node, visit).await?.record;
    if from.index() > record.moves.len() {
        return Err(Error::NotFound("ply in this match"));
    }
    let mut positions = Vec::new();
    let replayed = record.replay(|position| {
        if position.ply() >= from && positions.len() < count {
            positions.push(ReplayPosition {
                ply: position.ply(),
                to_move: position.to_move(),
                view: position.view(Viewer::Replay),
                scores: position.scores(),
                event: position.event(Viewer::Replay),
            });
        }
    });
    Ok(Replay { last: replayed.map_err(Error::internal)?.ply(), positions })
}

/// Replays matches apart from the tables, which lists of old ones would only crowd. One that is
/// damaged is logged and left out, so that it spoils no list.
pub(super) async fn replay(node: &Node, ids: &[MatchId]) -> Result<Vec<Referee>> {
    let mut referees = Vec::new();
    for stored in matches::read_legible(&node.db, ids).await? {
        // The panic hook logs a panic.
        if let Ok(replayed) = std::panic::catch_unwind(|| stored.replay(|_, _| ())) {
            referees.extend(replayed.inspect_err(Error::log));
        }
        // A hundred replays take milliseconds, for which no move should wait.
        tokio::task::yield_now().await;
    }
    Ok(referees)
}

async fn show(node: &Node, caller: Option<PlayerId>, ids: &[MatchId]) -> Result<Vec<Match>> {
    let (referees, now) = (replay(node, ids).await?, node.heartbeat.now());
    let shown = referees.iter().filter_map(|referee| {
        // A match may have closed to the caller since it was listed.
        let seat = referee.may_watch(caller.into(), now).ok()?;
        Some(referee.show(seat, &node.timing, now))
    });
    Ok(shown.collect())
}

/// Checks a filter, and looks up its players.
pub(super) async fn query(node: &Node, caller: Option<PlayerId>, filter: &Filter) -> Result<Query> {
    let player = match &filter.player {
        Some(player) => Some(PlayerFilter {
            id: player_id(node, player).await?,
            opponent: match &filter.opponent {
                Some(opponent) => Some(player_id(node, opponent).await?),
                None => None,
            },
            result: filter.result,
        }),
        None if filter.opponent.is_some() || filter.result.is_some() => {
            return Err(Error::Malformed("`opponent` and `result` need `player` too".to_owned()));
        }
        None => None,
    };
    let cursor = filter.cursor.as_deref().map(|cursor| {
        let malformed = "`cursor` is not the `next` of an earlier page";
        cursor.parse().map_err(|_| Error::Malformed(malformed.to_owned()))
    });
    let since = filter.since.as_deref().map(|text| first_id_at("since", text, Days::new(0)));
    let until = filter.until.as_deref().map(|text| first_id_at("until", text, Days::new(1)));
    Ok(Query {
        caller,
        player,
        game: filter.game,
        status: filter.status,
        recorded: false,
        from: since.transpose()?,
        below: cursor.transpose()?.into_iter().chain(until.transpose()?).min(),
    })
}

/// An id that is nobody's simply has no matches.
async fn player_id(node: &Node, text: &str) -> Result<PlayerId> {
    match text.parse() {
        Ok(id) => Ok(id),
        Err(_) => Ok(players::named(&node.db, text).await?.player.id),
    }
}

/// The least id of a match created at the time `text`, or `after` the start of the date `text`.
fn first_id_at(field: &str, text: &str, after: Days) -> Result<MatchId> {
    let date = || {
        let day = text.parse::<NaiveDate>().ok()?.checked_add_days(after)?;
        Some(day.and_time(NaiveTime::MIN).and_utc())
    };
    // A `+` that was not escaped in the query has become a space.
    let time = |text: &str| DateTime::parse_from_rfc3339(text).ok().map(Time::from);
    let with_plus =
        || text.rsplit_once(' ').and_then(|(time_, zone)| time(&format!("{time_}+{zone}")));
    let at = date().or_else(|| time(text)).or_else(with_plus).ok_or_else(|| {
        Error::Malformed(format!(
            "`{field}` must be a date like 2026-03-01, or a time like 2026-03-01T18:30:00Z"
        ))
    })?;
    let millis = at.timestamp_millis().clamp(0, (1 << 48) - 1);
    Ok(MatchId(Uuid::from_u128((millis as u128) << 80)))
}
