//! The routes for past matches, results and ratings. A player is an id or a registered name.

use chrono::NaiveDate;
use lozenge_protocol::{
    DailyBoard, Export, ExportFormat, Filter, HeadToHead, Leaderboard, MatchPage, MatchRef, Player,
    Players, Profile, RatingHistory, Replay, ReplayPosition,
};
use lozenge_rules::{GameId, Ply, Record};
use reqwest::Method;

use super::{Client, Download};
use crate::Error;
use crate::decode::decode;

impl Client {
    /// A page of the matches that pass `filter`, newest first.
    pub async fn matches(&self, filter: &Filter) -> Result<MatchPage, Error> {
        self.call(Method::GET, &["matches"]).query(&self.shelved(filter)).read().await
    }

    /// The records of the ended matches that pass `filter`.
    pub async fn export(&self, format: ExportFormat, filter: &Filter) -> Result<Download, Error> {
        let file = match format {
            ExportFormat::Csv => "matches.csv",
            ExportFormat::SeatsCsv => "seats.csv",
            _ => "matches.ndjson",
        };
        self.call(Method::GET, &["exports", file]).query(&self.shelved(filter)).download().await
    }

    fn shelved(&self, filter: &Filter) -> Filter {
        let mut filter = filter.clone();
        filter.games = filter.games.or(self.shelf);
        filter
    }

    /// The record of a match that has ended.
    pub async fn record(&self, at: &MatchRef) -> Result<Export, Error> {
        let file = self.on_match(Method::GET, at, &["record"]).bytes(Record::MAX_BYTES).await?;
        let json = Record::trim(&file).map_err(|error| Error::Unexpected(error.to_string()))?;
        decode(json.as_bytes())
    }

    /// One position of a match that has ended.
    pub async fn position(&self, at: &MatchRef, ply: Ply) -> Result<ReplayPosition, Error> {
        self.on_match(Method::GET, at, &["positions", &ply.to_string()]).read().await
    }

    /// Up to 500 positions of a match that has ended.
    pub async fn positions(&self, at: &MatchRef, from: Ply) -> Result<Replay, Error> {
        self.on_match(Method::GET, at, &["positions"]).query(&[("from", from)]).read().await
    }

    /// Up to 20 players whose names begin so: those whom the caller has met, then registered ones.
    pub async fn players(&self, name: &str) -> Result<Vec<Player>, Error> {
        let call = self.call(Method::GET, &["players"]).query(&[("name", name)]);
        Ok(call.read::<Players>().await?.players)
    }

    /// A player's results and ratings.
    pub async fn profile(&self, player: &str) -> Result<Profile, Error> {
        self.list(&["players", player]).read().await
    }

    /// How a player's rating in one game has moved.
    pub async fn ratings(&self, player: &str, game: GameId) -> Result<RatingHistory, Error> {
        self.call(Method::GET, &["players", player, "ratings", game.text()]).read().await
    }

    /// How one player has done against another.
    pub async fn versus(&self, player: &str, opponent: &str) -> Result<HeadToHead, Error> {
        self.call(Method::GET, &["players", player, "versus", opponent]).read().await
    }

    /// The best players of a game.
    pub async fn leaderboard(&self, game: GameId) -> Result<Leaderboard, Error> {
        self.call(Method::GET, &["leaderboards", game.text()]).read().await
    }

    /// The results of a patience's daily deal; by default today's.
    pub async fn daily(&self, game: GameId, day: Option<NaiveDate>) -> Result<DailyBoard, Error> {
        self.call(Method::GET, &["daily", game.text()]).query(&[("day", day)]).read().await
    }
}
