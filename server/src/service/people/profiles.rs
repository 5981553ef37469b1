//! Finding players, their results and ratings, and the boards that rank them.

use std::sync::Arc;

use chrono::{NaiveDate, NaiveTime};
use lozenge_protocol::{
    DailyBoard, GameResults, HeadToHead, Leaderboard, Player, PlayerId, Profile, RatingHistory,
    RatingPoint, Relation, Shelf, Tally, Time,
};
use lozenge_rules::GameId;
use lozenge_words::say;

use crate::live::cluster::Heartbeat;
use crate::storage::{Db, daily, names, players, ratings, relations, results};
use crate::values::error::{Error, Result};
use crate::values::games::Games;
use crate::values::name::Name;

#[derive(Debug)]
pub struct Profiles {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
}

impl Profiles {
    pub fn new(db: Db, games: Games, clock: Arc<Heartbeat>) -> Self {
        Self { db, games, clock }
    }

    /// The players whose names begin with `start`, for a client to offer as it is typed.
    pub async fn search(&self, caller: Option<PlayerId>, start: &str) -> Result<Vec<Player>> {
        let Some(start) = Name::existing(start) else { return Ok(Vec::new()) };
        names::search(&self.db, &start, caller).await
    }

    pub async fn profile(
        &self,
        caller: Option<PlayerId>,
        named: &str,
        shelf: Shelf,
    ) -> Result<Profile> {
        let account = players::named(&self.db, named).await?;
        let mut games = results::of(&self.db, account.player.id, caller).await?;
        for (game, rating) in ratings::of(&self.db, account.player.id).await? {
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
        games.retain(|results| shelf.has(results.game));
        games.sort_by_key(|results| results.game);
        let relation = match caller {
            Some(caller) => relations::between(&self.db, caller, account.player.id).await?,
            None => Relation::default(),
        };
        let back = account.absence.map(|away| away.until).filter(|&until| until > self.clock.now());
        let (back_on, created_at) = (back.map(|back| back.date_naive()), account.created_at);
        Ok(Profile { player: account.player, created_at, games, back_on, relation })
    }

    pub async fn rating_history(
        &self,
        caller: Option<PlayerId>,
        named: &str,
        game: GameId,
    ) -> Result<RatingHistory> {
        let player = players::named(&self.db, named).await?.player;
        let mut points = ratings::history(&self.db, player.id, game, caller).await?;
        // The time and the change of a private match would give away who met, and how they placed.
        let today = self.clock.now().date_naive().and_time(NaiveTime::MIN).and_utc();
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
        &self,
        caller: Option<PlayerId>,
        named: &str,
        other: &str,
    ) -> Result<HeadToHead> {
        let player = players::named(&self.db, named).await?.player;
        let opponent = players::named(&self.db, other).await?.player;
        let games = results::versus(&self.db, player.id, opponent.id, caller).await?;
        let sum = |count: fn(&Tally) -> u32| games.iter().map(|(_, tally)| count(tally)).sum();
        let total =
            Tally { wins: sum(|t| t.wins), losses: sum(|t| t.losses), draws: sum(|t| t.draws) };
        let games = games.into_iter().map(|(game, tally)| (game.to_string(), tally)).collect();
        Ok(HeadToHead { player, opponent, total, games })
    }

    pub async fn leaderboard(&self, game: GameId) -> Result<Leaderboard> {
        Ok(Leaderboard { rows: ratings::leaderboard(&self.db, game).await? })
    }

    pub async fn daily_board(&self, game: GameId, day: Option<NaiveDate>) -> Result<DailyBoard> {
        if !self.games.rulebook(game)?.description().patience {
            return Err(Error::not_found(say!("error-no-daily-deal")));
        }
        let today = self.clock.now().date_naive();
        let day = day.unwrap_or(today);
        let could_exist = (NaiveDate::default()..=today).contains(&day);
        let rows = if could_exist { daily::board(&self.db, game, day).await? } else { Vec::new() };
        Ok(DailyBoard { day, rows })
    }
}
