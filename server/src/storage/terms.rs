//! A match's terms, as its row holds them.

use chrono::NaiveDate;
use lozenge_protocol::{ClubId, MatchId, Series, Settings, Time, TournamentId};
use lozenge_referee::{Clubhouse, Daily, Fixture, Terms};
use lozenge_rules::{GameId, Options, Rulebook};
use sqlx::types::Json;
use uuid::Uuid;

use super::game;
use crate::values::error::{Error, Result};

#[derive(sqlx_macros::FromRow)]
pub(super) struct TermsRow {
    id: Uuid,
    code: String,
    game: String,
    rules: i32,
    seats: i16,
    options: Json<Options>,
    settings: Json<Settings>,
    secret: String,
    series: Option<Json<Series>>,
    daily_day: Option<NaiveDate>,
    redeals: Option<i32>,
    club_id: Option<Uuid>,
    members_see: Option<bool>,
    tournament_id: Option<Uuid>,
    shared: Option<bool>,
    created_at: Time,
}

impl TermsRow {
    pub fn terms(self, rulebook: impl Fn(GameId, u32) -> Result<Rulebook>) -> Result<Terms> {
        let (daily, fixture) =
            (self.daily_day.zip(self.redeals), self.tournament_id.zip(self.shared));
        Ok(Terms {
            id: MatchId(self.id),
            code: self.code.parse().map_err(Error::internal)?,
            game: rulebook(game(&self.game)?, self.rules as u32)?,
            rules: self.rules as u32,
            seats: self.seats as u8,
            options: self.options.0,
            settings: self.settings.0,
            secret: self.secret.into(),
            series: self.series.map(|series| series.0),
            daily: daily.map(|(day, redeals)| Daily { day, redeals: redeals as u32 }),
            club: clubhouse(self.club_id, self.members_see),
            fixture: fixture.map(|(id, shared)| Fixture { tournament: TournamentId(id), shared }),
            created_at: self.created_at,
        })
    }
}

pub(super) fn clubhouse(id: Option<Uuid>, members_see: Option<bool>) -> Option<Clubhouse> {
    id.zip(members_see).map(|(id, members_see)| Clubhouse { id: ClubId(id), members_see })
}
