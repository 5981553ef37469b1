//! The routes for friends, blocks, preferences and holidays. A player is an id or a registered name.

use chrono::NaiveDate;
use lozenge_protocol::{
    Friend, Friends, Holiday, NewHoliday, NewPreferences, Player, Players, Preferences,
};
use reqwest::Method;

use super::Client;
use crate::Error;

impl Client {
    /// Those whom the caller follows: first those who are playing, then those who are online.
    pub async fn friends(&self) -> Result<Vec<Friend>, Error> {
        Ok(self.call(Method::GET, &["me", "follows"]).read::<Friends>().await?.friends)
    }

    /// Follows a player.
    pub async fn follow(&self, player: &str) -> Result<(), Error> {
        self.call(Method::PUT, &["me", "follows", player]).done().await
    }

    /// Undoes [`follow`](Self::follow).
    pub async fn unfollow(&self, player: &str) -> Result<(), Error> {
        self.call(Method::DELETE, &["me", "follows", player]).done().await
    }

    /// Those whom the caller has blocked.
    pub async fn blocks(&self) -> Result<Vec<Player>, Error> {
        Ok(self.call(Method::GET, &["me", "blocks"]).read::<Players>().await?.players)
    }

    /// Keeps a player from reaching the caller by any road. They are not told.
    pub async fn block(&self, player: &str) -> Result<(), Error> {
        self.call(Method::PUT, &["me", "blocks", player]).done().await
    }

    /// Undoes [`block`](Self::block).
    pub async fn unblock(&self, player: &str) -> Result<(), Error> {
        self.call(Method::DELETE, &["me", "blocks", player]).done().await
    }

    /// What the caller allows, and wants to hear of.
    pub async fn preferences(&self) -> Result<Preferences, Error> {
        self.call(Method::GET, &["me", "preferences"]).read().await
    }

    /// Changes some preferences, and returns them all.
    pub async fn set_preferences(&self, new: &NewPreferences) -> Result<Preferences, Error> {
        self.call(Method::PUT, &["me", "preferences"]).body(new).read().await
    }

    /// The caller's holiday, and what is left of the allowance.
    pub async fn holiday(&self) -> Result<Holiday, Error> {
        self.call(Method::GET, &["me", "holiday"]).read().await
    }

    /// Pauses the caller's matches over days or without a clock until `back_on` begins in UTC.
    pub async fn take_holiday(&self, back_on: NaiveDate) -> Result<Holiday, Error> {
        self.call(Method::PUT, &["me", "holiday"]).body(&NewHoliday::new(back_on)).read().await
    }

    /// Comes back early.
    pub async fn end_holiday(&self) -> Result<Holiday, Error> {
        self.call(Method::DELETE, &["me", "holiday"]).read().await
    }
}
