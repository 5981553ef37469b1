//! Checking the filters of a list or an export.

use chrono::{DateTime, Days, NaiveDate, NaiveTime};
use lozenge_protocol::{Filter, MatchId, PlayerId, Time};
use lozenge_rules::{GameId, Options};

use crate::error::{Error, Result};
use crate::node::Node;
use crate::storage::history::{self, PlayerFilter, Query, Stage};
use crate::storage::players;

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
    if filter.seats.is_some_and(|seats| !(1..=8).contains(&seats)) {
        return Err(Error::Malformed("`seats` must be from 1 to 8".to_owned()));
    }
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
        rated: filter.rated,
        seats: filter.seats,
        options: filter.options.as_deref().map(|text| options(text, filter.game)).transpose()?,
        stage: Stage::Any,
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
    Ok(history::first_id(at))
}

/// Reads `deck=zodiac,jokers=true`, or the same with spaces as an export writes it, into the exact
/// form in which `game`, or any game that has them, stores such options.
fn options(text: &str, game: Option<GameId>) -> Result<Options> {
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut exact = Options::default();
    for pair in text.split([',', ' ']).filter(|pair| !pair.is_empty()) {
        let unpaired = "`options` must be names with values, like deck=zodiac,jokers=true";
        let (name, value) = pair.split_once('=').ok_or(Error::Malformed(unpaired.to_owned()))?;
        let name = name.to_ascii_lowercase().replace('-', "_");
        let given = Options::default().with(&name, value);
        let has = |game: &&GameId| game.description().options.iter().any(|spec| spec.name == name);
        let games =
            game.map_or_else(|| GameId::ALL.iter().filter(has).copied().collect(), |g| vec![g]);
        let checked = games.iter().map(|game| game.description().check_options(&given));
        let checked = checked
            .min_by_key(Result::is_err)
            .ok_or_else(|| Error::Malformed(format!("no game has the option {name:?}")))?;
        let checked = checked.map_err(|error| Error::Malformed(error.to_string()))?;
        if let Some(value) = checked.get(&name) {
            exact = exact.with(&name, value.clone());
        }
    }
    Ok(exact)
}
