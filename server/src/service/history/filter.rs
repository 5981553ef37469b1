//! Checking the filters of a list or an export.

use chrono::{DateTime, Days, NaiveDate, NaiveTime};
use lozenge_protocol::{Filter, MatchId, PlayerId, Shelf, Time};
use lozenge_rules::{Description, GameId, Options};
use lozenge_words::{Say, say};

use crate::storage::clubs::{self, Sight};
use crate::storage::history::{self, PlayerFilter, Query, Stage};
use crate::storage::{Db, players};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

/// Checks a filter, and looks up its players.
pub(super) async fn query(
    db: &Db,
    games: &Games,
    caller: Option<PlayerId>,
    filter: &Filter,
) -> Result<Query> {
    let player = match &filter.player {
        Some(player) => Some(PlayerFilter {
            id: player_id(db, player).await?,
            opponent: match &filter.opponent {
                Some(opponent) => Some(player_id(db, opponent).await?),
                None => None,
            },
            result: filter.result,
        }),
        None if filter.opponent.is_some() || filter.result.is_some() => {
            return Err(Error::malformed(say!("error-filter-needs-player")));
        }
        None => None,
    };
    if filter.seats.is_some_and(|seats| !(1..=8).contains(&seats)) {
        return Err(Error::malformed(say!("error-filter-seats")));
    }
    let cursor = filter
        .cursor
        .as_deref()
        .map(|cursor| cursor.parse().map_err(|_| Error::malformed(say!("error-filter-cursor"))));
    let since = filter.since.as_deref().map(|text| first_id_at("since", text, Days::new(0)));
    let until = filter.until.as_deref().map(|text| first_id_at("until", text, Days::new(1)));
    let club = match &filter.club {
        Some(club) => Some(clubs::visited(db, club, caller).await?),
        None => None,
    };
    Ok(Query {
        caller,
        club: club.map(|club| (club.id, Sight::of(club.role))),
        player,
        game: filter.game,
        among: (shelf(filter) == Shelf::BuiltIn && filter.game.is_none())
            .then(|| GameId::ALL.into()),
        status: filter.status,
        rated: filter.rated,
        seats: filter.seats,
        options: filter
            .options
            .as_deref()
            .map(|text| options(games, text, filter.game))
            .transpose()?,
        stage: Stage::Any,
        from: since.transpose()?,
        below: cursor.transpose()?.into_iter().chain(until.transpose()?).min(),
    })
}

/// To name a game from outside is to ask for it.
pub(super) fn shelf(filter: &Filter) -> Shelf {
    let names_one = filter.game.is_some_and(|game| !game.is_built_in());
    if names_one { Shelf::All } else { filter.games.unwrap_or_default() }
}

/// An id that is nobody's simply has no matches.
async fn player_id(db: &Db, text: &str) -> Result<PlayerId> {
    match text.parse() {
        Ok(id) => Ok(id),
        Err(_) => Ok(players::named(db, text).await?.player.id),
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
    let at = date()
        .or_else(|| time(text))
        .or_else(with_plus)
        .ok_or_else(|| Error::malformed(say!("error-filter-time", field = field)))?;
    Ok(history::first_id(at))
}

/// Reads `deck=zodiac,jokers=true`, or the same with spaces as an export writes it, into the exact
/// form in which `game`, or any game that has them, stores such options.
fn options(games: &Games, text: &str, game: Option<GameId>) -> Result<Options> {
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut exact = Options::default();
    for pair in text.split([',', ' ']).filter(|pair| !pair.is_empty()) {
        let (name, value) =
            pair.split_once('=').ok_or_else(|| Error::malformed(say!("error-filter-options")))?;
        let name = name.to_ascii_lowercase().replace('-', "_");
        let given = Options::default().with(&name, value);
        let has = |other: &&Description| match game {
            Some(game) => other.id == game.text(),
            None => other.options.iter().any(|spec| spec.name == name),
        };
        let checked = games.descriptions().filter(has).map(|game| game.check_options(&given));
        let unknown = || Error::malformed(say!("error-filter-option", name = format!("{name:?}")));
        let checked = checked.min_by_key(Result::is_err).ok_or_else(unknown)?;
        let checked = checked.map_err(|error| Error::malformed(error.sentence()))?;
        if let Some(value) = checked.get(&name) {
            exact = exact.with(&name, value.clone());
        }
    }
    Ok(exact)
}
