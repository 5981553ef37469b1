//! A tournament told line by line: the whole of it, and then what changes.

use std::time::Duration;

use lozenge_protocol::{Format, Pairing, PlayerId, Status, Tournament};

use super::{
    Names, bracket, is_over, name, own_part, pairings, podium, progress, standings, state_of,
    summary, terms, tiebreaks,
};
use crate::catalogue::t;

pub(crate) fn introduction(tournament: &Tournament, me: Option<PlayerId>) -> Vec<String> {
    let info = &tournament.info;
    let title = t!("term-tournament-title", name = info.name.as_str(), code = info.code.as_str());
    let lines = [title, terms(info), summary(info), progress(tournament, Duration::ZERO)];
    lines.into_iter().chain(me.and_then(|me| own_part(tournament, me))).collect()
}

pub(crate) fn overview(tournament: &Tournament, me: Option<PlayerId>) -> Vec<String> {
    let is_latest = |pairing: &&Pairing| !pairing.done || pairing.round == tournament.info.round;
    let latest = Vec::from_iter(tournament.pairings.iter().filter(is_latest));
    let latest = if latest.is_empty() { Vec::new() } else { pairings(tournament, latest, None) };
    paragraphs([introduction(tournament, me), results(tournament), latest])
}

/// What has changed since `old`: all of it, or what concerns `me`.
pub(crate) fn news(old: &Tournament, new: &Tournament, me: Option<PlayerId>) -> Vec<String> {
    let (names, known) = (Names::of(new), Names::of(old));
    let mut lines = Vec::new();
    if me.is_none() {
        let entered = new.standings.iter().filter(|row| known.row(row.player.id).is_none());
        lines.extend(entered.map(|row| t!("term-has-entered", name = name(row))));
    }
    let is_wanted = |pairing: &&Pairing| me.is_none_or(|me| pairing.players.contains(&me));
    let (earlier, added) = new.pairings.split_at(old.pairings.len().min(new.pairings.len()));
    let changed = earlier.iter().zip(&old.pairings).filter(|(new, old)| new != old);
    lines.extend(changed.map(|(new, _)| new).filter(is_wanted).map(|it| names.line(it)));

    let own_state = |tournament| state_of(tournament, me?);
    let has_rested = is_resting(new) && !is_resting(old);
    if has_rested || (is_over(new) && !is_over(old)) || own_state(new) != own_state(old) {
        match me {
            Some(me) => lines.extend(own_part(new, me)),
            None if has_rested && new.info.settings.format != Format::Knockout => {
                lines.extend(standings(new, usize::MAX));
            }
            None => {}
        }
    }
    if stage(new) != stage(old) {
        lines.push(progress(new, Duration::ZERO));
    }
    lines.extend(added.iter().filter(is_wanted).map(|pairing| names.line(pairing)));
    paragraphs([lines, if is_over(new) { results(new) } else { Vec::new() }])
}

/// Whether it is between two rounds.
fn is_resting(tournament: &Tournament) -> bool {
    let info = &tournament.info;
    info.status == Status::Playing
        && info.settings.rounds > Some(info.round)
        && tournament.pairings.iter().all(|pairing| pairing.points.is_some())
}

/// What [`progress`] tells, but for the passing of time.
fn stage(tournament: &Tournament) -> (Status, u32, bool, bool) {
    let info = &tournament.info;
    let round = if info.settings.format == Format::Arena { 0 } else { info.round };
    (info.status, round, tournament.paused, is_resting(tournament))
}

fn results(tournament: &Tournament) -> Vec<String> {
    let table = standings(tournament, usize::MAX).into_iter().chain(tiebreaks(tournament));
    paragraphs([podium(tournament), table.collect(), bracket(tournament, usize::MAX)])
}

/// With an empty line between each two that have any.
fn paragraphs(parts: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(&String::new())
}
