//! The checker's part for tournaments: their pairings and standings, held against their matches' logs.

use std::collections::{BTreeMap, BTreeSet};

use lozenge_protocol::{Format, MatchId, Pairing, PlayerId, Status, Tournament};

use super::check::Finding;
use super::{Gala, Stored, What};

type Matches = BTreeMap<MatchId, Stored>;

pub(super) fn paired_once(Gala { last, pairings }: &Gala, matches: &Matches) -> Finding {
    let gist = |it: &Pairing| (it.round, it.match_id, it.players.clone());
    if !pairings.iter().map(gist).eq(last.pairings.iter().map(gist)) {
        return Err("a pairing has changed since it was first shown".into());
    }
    let own = matches.iter().filter(|(_, stored)| stored.tournament == Some(last.info.id));
    let people =
        |stored: &Stored| stored.rating_changes.iter().map(|&(id, _)| PlayerId(id)).collect();
    let stored = Vec::from_iter(own.map(|(&id, stored)| (id, people(stored))));
    let paired = pairings
        .iter()
        .filter_map(|it| Some((it.match_id?, BTreeSet::from_iter(it.players.clone()))));
    let mut paired = Vec::from_iter(paired);
    paired.sort();
    if stored != paired {
        return Err(format!(
            "{} matches are stored for {} pairings, or others",
            stored.len(),
            paired.len()
        ));
    }
    let mut seats = BTreeSet::new();
    let mut all =
        pairings.iter().flat_map(|it| it.players.iter().map(move |player| (it.round, player)));
    match all.find(|&seat| last.info.settings.format != Format::Knockout && !seats.insert(seat)) {
        Some((round, player)) => Err(format!("{player} is paired twice in round {round}")),
        None => Ok(()),
    }
}

pub(super) fn counted_once(last: &Tournament, matches: &Matches) -> Finding {
    let points = points(last, matches)?;
    last.standings.iter().try_for_each(|row| {
        let earned = points.get(&row.player.id).copied().unwrap_or(0);
        let differs =
            || format!("{} has {} points for {earned} wins and byes", row.player.id, row.points);
        row.points.total_cmp(&earned.into()).is_eq().then_some(()).ok_or_else(differs)
    })
}

pub(super) fn rightly_won(last: &Tournament, matches: &Matches) -> Finding {
    if last.info.status != Status::Finished {
        return Err(format!("it is stuck in round {}", last.info.round));
    }
    let (first, points) = (last.standings[0].player.id, points(last, matches)?);
    let is_right =
        match last.pairings.last().filter(|_| last.info.settings.format == Format::Knockout) {
            Some(decider) => winner(decider, matches)? == first,
            None => points.get(&first) == points.values().max(),
        };
    is_right
        .then_some(())
        .ok_or_else(|| format!("{first} is first, with these wins and byes: {points:?}"))
}

fn points(last: &Tournament, matches: &Matches) -> Finding<BTreeMap<PlayerId, u32>> {
    let mut points = BTreeMap::new();
    for pairing in &last.pairings {
        *points.entry(winner(pairing, matches)?).or_default() += 1;
    }
    Ok(points)
}

/// Every match here is given up, and so is scored by place even on a shared deal.
fn winner(pairing: &Pairing, matches: &Matches) -> Finding<PlayerId> {
    let Some(id) = pairing.match_id else { return Ok(pairing.players[0]) };
    let mut log = matches.get(&id).into_iter().flat_map(|stored| &stored.log);
    let loser = log.find_map(|line| match line.what {
        What::Resigned(seat) | What::TimedOut(seat) => Some(seat),
        _ => None,
    });
    Ok(pairing.players[1 - loser.ok_or_else(|| format!("match {id} has no result"))?.index()])
}
