//! Exports, streamed a few matches at a time so that memory stays flat.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use lozenge_protocol::{
    AccountDatum, Export, ExportFormat, Filter, MatchId, MatchResult, PlayerId, Seated,
};
use serde::Serialize;
use uuid::Uuid;

use super::{history, profiles};
use crate::error::{Error, Result};
use crate::node::Node;
use crate::storage::history::{PlayerFilter, Query};
use crate::storage::tokens::Identity;
use crate::storage::{self, chat, mutes, tokens};

const AT_ONCE: u32 = 100;
const MAX_SEATS: u8 = 8;
const COLUMNS: [&str; 12] = [
    "id",
    "game",
    "seats",
    "options",
    "rated",
    "assisted",
    "created_at",
    "started_at",
    "ended_at",
    "status",
    "ending",
    "plies",
];
const SEAT_COLUMNS: [&str; 4] = ["player", "player_id", "score", "result"];

/// The number of matches that the filter finds, and their bytes.
pub async fn matches(
    node: Arc<Node>,
    caller: Option<PlayerId>,
    filter: &Filter,
    format: ExportFormat,
) -> Result<(i64, impl Stream<Item = Result<Vec<u8>>> + use<>)> {
    let limit = filter.limit.unwrap_or(u32::MAX);
    if limit == 0 {
        return Err(Error::Malformed("`limit` must be at least 1".to_owned()));
    }
    let query = Query { recorded: true, ..history::query(&node, caller, filter).await? };
    let total = storage::history::count(&node.db, &query, limit).await?;
    let head = (format == ExportFormat::Csv).then(csv_head);
    let body = records(node, query, limit).map(move |records| match format {
        ExportFormat::Ndjson => ndjson(records?),
        ExportFormat::Csv => csv(records?.iter().map(csv_row)),
    });
    Ok((total, stream::iter(head).chain(body)))
}

/// All that the server holds about the caller.
pub async fn account(
    node: Arc<Node>,
    identity: &Identity,
) -> Result<impl Stream<Item = Result<Vec<u8>>> + use<>> {
    let id = identity.player.id;
    let head = AccountDatum::Account {
        profile: profiles::profile(&node, Some(id), &id.to_string()).await?,
        tokens: tokens::list(&node.db, identity).await?,
        muted: mutes::list(&node.db, id).await?,
    };
    let player = Some(PlayerFilter { id, opponent: None, result: None });
    let query = Query { caller: Some(id), player, recorded: true, ..Query::default() };
    let played = records(node.clone(), query, u32::MAX)
        .map_ok(|records| records.into_iter().map(|one| AccountDatum::Match(one.into())).collect());
    let said = stream::try_unfold((MatchId(Uuid::nil()), 0), move |after| {
        let db = node.db.clone();
        async move {
            let lines = chat::said_by(&db, id, after).await?;
            let last = lines.last().map(|(id, line)| (*id, line.number));
            let data =
                lines.into_iter().map(|(match_id, line)| AccountDatum::Chat { match_id, line });
            Ok(last.map(|last| (data.collect(), last)))
        }
    });
    let data = stream::iter([Ok(vec![head])]).chain(played).chain(said);
    Ok(data.map(|data: Result<Vec<_>>| ndjson(data?)))
}

/// No connection is held between pages, so a reader who stalls keeps none from anyone else.
fn records(node: Arc<Node>, query: Query, limit: u32) -> impl Stream<Item = Result<Vec<Export>>> {
    stream::try_unfold((query, limit), move |(query, left)| {
        let node = node.clone();
        async move {
            let ids = storage::history::page(&node.db, &query, left.min(AT_ONCE)).await?;
            let Some(&last) = ids.last() else { return Ok(None) };
            let (referees, now) = (history::replay(&node, &ids).await?, node.heartbeat.now());
            let records = referees.iter().filter_map(|referee| referee.export(now).ok()).collect();
            Ok(Some((records, (Query { below: Some(last), ..query }, left - ids.len() as u32))))
        }
    })
}

fn ndjson(items: Vec<impl Serialize>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for item in items {
        serde_json::to_writer(&mut bytes, &item).map_err(Error::internal)?;
        bytes.push(b'\n');
    }
    Ok(bytes)
}

fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    // Every cell is quoted, because in some locales a spreadsheet also splits at a semicolon.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(Error::internal)?;
    writer.into_inner().map_err(Error::internal)
}

/// Begins with a byte-order mark, without which Excel misreads names that are not ASCII.
fn csv_head() -> Result<Vec<u8>> {
    let seats = (0..MAX_SEATS).flat_map(|seat| SEAT_COLUMNS.map(|name| format!("{name}_{seat}")));
    let names: Vec<_> = COLUMNS.map(String::from).into_iter().chain(seats).collect();
    Ok(format!("\u{feff}{}\r\n", names.join(",")).into_bytes())
}

fn csv_row(export: &Export) -> Vec<String> {
    let (record, outcome) = (&export.record, &export.outcome);
    let options: Vec<_> =
        record.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let time = |at: lozenge_protocol::Time| at.to_rfc3339_opts(chrono::SecondsFormat::Secs, true);
    let ending = serde_json::to_value(outcome.ending).unwrap_or_default();
    let mut row = vec![
        export.id.to_string(),
        record.game.to_string(),
        record.seats.to_string(),
        options.join(" "),
        export.settings.rated.to_string(),
        export.assisted.to_string(),
        time(export.created_at),
        time(export.started_at),
        time(export.ended_at),
        outcome.status.as_str().to_owned(),
        ending.as_str().unwrap_or_default().to_owned(),
        record.moves.len().to_string(),
    ];
    for (Seated { seat, player, bot, .. }, score) in export.players.iter().zip(&outcome.scores) {
        let bot = || bot.map(|level| format!("bot ({level})"));
        let result =
            outcome.winners.as_ref().map(|winners| MatchResult::of(*seat, record.seats, winners));
        row.extend([
            player.as_ref().map(|player| inert(&player.name)).or_else(bot).unwrap_or_default(),
            player.as_ref().map(|player| player.id.to_string()).unwrap_or_default(),
            score.to_string(),
            result.map_or("", MatchResult::as_str).to_owned(),
        ]);
    }
    row.resize(COLUMNS.len() + usize::from(MAX_SEATS) * SEAT_COLUMNS.len(), String::new());
    row
}

/// Someone's text as a cell that no spreadsheet will run as a formula, even one that splits the
/// line at semicolons and so finds cells of its own inside ours.
fn inert(text: &str) -> String {
    let mut inert = String::new();
    let mut begins_cell = true;
    for c in text.chars() {
        if begins_cell && matches!(c, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            inert.push('\'');
        }
        begins_cell = c == ';' || (begins_cell && matches!(c, ' ' | '"'));
        inert.push(c);
    }
    inert
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn a_name_cannot_become_a_formula() {
        assert_eq!(inert("=1+1"), "'=1+1");
        assert_eq!(inert("@SUM(A1)"), "'@SUM(A1)");
        assert_eq!(inert("a; -1"), "a; '-1");
        assert_eq!(inert("Jean-Luc"), "Jean-Luc");
    }
}
