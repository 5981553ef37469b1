//! What a tournament is and how it stands, a line for each.

use std::time::Duration;

use lozenge_client::Address;
use lozenge_protocol::{
    EntrantState, Format, PlayerId, Status, Time, Tournament, TournamentEnding, TournamentInfo,
};

use super::{is_over, name, row_of, state_of};
use crate::args::values::name_of;
use crate::catalogue::t;
use crate::{told, venue, words};

pub(crate) fn format(format: Format) -> String {
    t!("term-format", format = name_of(&format))
}

pub(crate) fn terms(info: &TournamentInfo) -> String {
    let settings = &info.settings;
    let is_arena = settings.format == Format::Arena;
    let limit = settings.limit_seconds.map(|limit| words::span(Duration::from_secs(limit.into())));
    let terms = [
        Some(format(settings.format)),
        settings.rounds.map(|rounds| t!("term-rounds", rounds = rounds)),
        (settings.best_of > 1).then(|| t!("term-best-of", matches = settings.best_of)),
        Some(told::game(settings.game)),
        (settings.seats > 2).then(|| t!("term-seats", seats = settings.seats)),
        Some(words::clock(settings.clock)),
        settings.rated.then(|| t!("term-rated")),
        settings.duplicate.then(|| t!("term-duplicate")),
        limit.map(|time| t!("term-limit", arena = is_arena, time = time)),
    ];
    let preset = settings.preset.as_deref();
    let variant = words::variant(settings.game, preset, settings.rules, &settings.options);
    words::commas(terms.into_iter().flatten().chain(variant))
}

/// Who runs it, and how many play.
pub(crate) fn summary(info: &TournamentInfo) -> String {
    let (name, players) =
        (words::player(&info.organiser), t!("term-entrants", players = info.entrants));
    match &info.club {
        Some(club) => t!("term-run-for", name = name, club = club.name.as_str(), players = players),
        None => t!("term-run-by", name = name, players = players),
    }
}

/// Where it has got to, `age` after the server sent it.
pub(crate) fn progress(tournament: &Tournament, age: Duration) -> String {
    let (info, settings) = (&tournament.info, &tournament.info.settings);
    if let Some(ending) = tournament.ending {
        return t!("term-tournament-ending", ending = name_of(&ending));
    }
    let left = |at: Time| {
        let left = (at - tournament.now).to_std().unwrap_or_default().saturating_sub(age);
        words::span(Duration::from_secs(left.as_secs_f64().round() as u64))
    };
    let is_arena = settings.format == Format::Arena;
    let stage = match (info.status, settings.starts_at, settings.rounds) {
        (Status::Waiting, ..) if settings.starts_at.is_none() && tournament.next_at.is_some() => {
            t!("term-starting")
        }
        (Status::Waiting, Some(at), _) => {
            t!("term-starts-at", moment = words::moment(at), time = left(at))
        }
        (Status::Waiting, ..) => t!("term-starts-by-hand"),
        (_, _, Some(rounds)) => t!("term-round-of", round = info.round, rounds = rounds),
        _ => t!("term-under-way"),
    };
    let next_at = tournament.next_at.filter(|_| info.status == Status::Playing);
    let parts = [
        Some(stage),
        tournament.ends_at.map(|at| t!("term-ends-in", arena = is_arena, time = left(at))),
        next_at.map(|at| t!("term-next-in", time = left(at))),
        tournament.paused.then(|| t!("term-tournament-paused")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// How it stands for `player`, if they have entered.
pub(crate) fn own_part(tournament: &Tournament, player: PlayerId) -> Option<String> {
    let state = state_of(tournament, player)?;
    let has_results = tournament.standings.iter().any(|row| row.played > 0 || row.points > 0.0);
    let place = row_of(tournament, player).filter(|_| has_results).map(|row| {
        let (points, players) = (row.points.to_string(), tournament.info.entrants);
        t!("term-own-place", rank = row.rank, players = players, points = points)
    });
    let is_news = !is_over(tournament) && (state != EntrantState::In || !has_results);
    let state = is_news.then(|| t!("term-own-state", state = name_of(&state)));
    let latest = tournament.pairings.iter().rfind(|pairing| pairing.players.contains(&player));
    let rests = latest.is_some_and(|it| it.match_id.is_none() && it.round == tournament.info.round);
    let bye = (rests && !is_over(tournament)).then(|| t!("term-own-bye"));
    [state, bye, place].into_iter().flatten().reduce(|first, next| format!("{first} {next}"))
}

/// The first three places of one that has been played. A place that many share is cut short.
pub(crate) fn podium(tournament: &Tournament) -> Vec<String> {
    const NAMED: usize = 4;
    if tournament.ending.is_none_or(|ending| ending == TournamentEnding::Cancelled) {
        return Vec::new();
    }
    let places = tournament.standings.chunk_by(|a, b| a.rank == b.rank);
    let lines = places.take_while(|level| level[0].rank <= 3).map(|level| {
        let more =
            (level.len() > NAMED).then(|| t!("term-podium-more", more = level.len() - NAMED));
        let names = words::commas(level.iter().take(NAMED).map(name).chain(more));
        t!("term-podium", place = level[0].rank, names = names)
    });
    lines.collect()
}

/// The ways in, beside its link.
pub(crate) fn advice(server: &Address, info: &TournamentInfo) -> Vec<String> {
    vec![
        t!("term-tournament-join", invite = words::invitation(server, &info.code)),
        t!("term-tournament-projector", link = venue::projector_link(server, &info.code)),
    ]
}
