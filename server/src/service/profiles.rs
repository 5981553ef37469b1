//! Players' results and ratings, and the boards that rank them.

use chrono::{NaiveDate, NaiveTime};
use lozenge_protocol::{
    DailyBoard, GameResults, HeadToHead, PlayerId, Profile, RatingHistory, RatingPoint, Tally, Time,
};
use lozenge_rules::GameId;

use crate::error::{Error, Result};
use crate::node::Node;
use crate::storage::{daily, players, ratings, results};

pub async fn profile(node: &Node, caller: Option<PlayerId>, named: &str) -> Result<Profile> {
    let account = players::named(&node.db, named).await?;
    let mut games = results::of(&node.db, account.player.id, caller).await?;
    for (game, rating) in ratings::of(&node.db, account.player.id).await? {
        let rating = Some(rating);
        match games.iter_mut().find(|results| results.game == game) {
            Some(results) => results.rating = rating,
            None => games.push(GameResults {
                game,
                tally: Tally::default(),
                streak: 0,
                best_streak: 0,
                rating,
            }),
        }
    }
    games.sort_by_key(|results| results.game);
    Ok(Profile { player: account.player, created_at: account.created_at, games })
}

pub async fn rating_history(
    node: &Node,
    caller: Option<PlayerId>,
    named: &str,
    game: GameId,
) -> Result<RatingHistory> {
    let player = players::named(&node.db, named).await?.player;
    let mut points = ratings::history(&node.db, player.id, game, caller).await?;
    // The time and the change of a private match would give away who met, and how they placed.
    let today = node.heartbeat.now().date_naive().and_time(NaiveTime::MIN).and_utc();
    let present = points.pop_if(|last| last.match_id.is_none());
    points.retain(|point| point.match_id.is_some());
    points.extend(present.map(|present| RatingPoint { at: today, ..present }));
    // Matches that end together may be rated in the other order.
    let mut latest = Time::MIN_UTC;
    for point in &mut points {
        latest = latest.max(point.at);
        point.at = latest;
    }
    Ok(RatingHistory { points })
}

pub async fn head_to_head(
    node: &Node,
    caller: Option<PlayerId>,
    named: &str,
    other: &str,
) -> Result<HeadToHead> {
    let player = players::named(&node.db, named).await?.player;
    let opponent = players::named(&node.db, other).await?.player;
    let games = results::versus(&node.db, player.id, opponent.id, caller).await?;
    let sum = |count: fn(&Tally) -> u32| games.iter().map(|(_, tally)| count(tally)).sum();
    let total = Tally { wins: sum(|t| t.wins), losses: sum(|t| t.losses), draws: sum(|t| t.draws) };
    let games = games.into_iter().map(|(game, tally)| (game.to_string(), tally)).collect();
    Ok(HeadToHead { player, opponent, total, games })
}

pub async fn daily_board(node: &Node, game: GameId, day: Option<NaiveDate>) -> Result<DailyBoard> {
    if !game.description().patience {
        return Err(Error::NotFound("daily deal: only a patience has one"));
    }
    let today = node.heartbeat.now().date_naive();
    let day = day.unwrap_or(today);
    let could_exist = (NaiveDate::default()..=today).contains(&day);
    let rows = if could_exist { daily::board(&node.db, game, day).await? } else { Vec::new() };
    Ok(DailyBoard { day, rows })
}
