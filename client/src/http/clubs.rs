//! The routes for clubs. A club is an id or a code, and a player an id or a registered name.

use lozenge_protocol::{
    Club, ClubChange, ClubStandings, Clubs, Match, Matches, Member, MemberChange, Members,
    NewAccounts, NewClub, Slip, Slips,
};
use lozenge_rules::GameId;
use reqwest::Method;

use super::{Call, Client};
use crate::Error;

impl Client {
    /// Starts a club, which the caller then organises.
    pub async fn create_club(&self, new: &NewClub) -> Result<Club, Error> {
        self.call(Method::POST, &["clubs"]).body(new).read().await
    }

    /// The clubs that are open to all.
    pub async fn clubs(&self) -> Result<Vec<Club>, Error> {
        Ok(self.call(Method::GET, &["clubs"]).read::<Clubs>().await?.clubs)
    }

    /// The caller's clubs.
    pub async fn my_clubs(&self) -> Result<Vec<Club>, Error> {
        Ok(self.call(Method::GET, &["me", "clubs"]).read::<Clubs>().await?.clubs)
    }

    /// A club. An outsider reaches a closed one only by its code.
    pub async fn club(&self, at: &str) -> Result<Club, Error> {
        self.on_club(Method::GET, at, &[]).read().await
    }

    /// For an organiser: changes a club's name, its settings or its code.
    pub async fn change_club(&self, at: &str, change: &ClubChange) -> Result<Club, Error> {
        self.on_club(Method::PUT, at, &[]).body(change).read().await
    }

    /// For an organiser: ends a club for good.
    pub async fn disband_club(&self, at: &str) -> Result<(), Error> {
        self.on_club(Method::DELETE, at, &[]).done().await
    }

    /// Joins a club. Joining again changes nothing.
    pub async fn join_club(&self, at: &str) -> Result<Club, Error> {
        self.on_club(Method::POST, at, &["join"]).read().await
    }

    /// Leaves a club.
    pub async fn leave_club(&self, at: &str) -> Result<(), Error> {
        self.on_club(Method::POST, at, &["leave"]).done().await
    }

    /// A club's people, its organisers first.
    pub async fn members(&self, at: &str) -> Result<Vec<Member>, Error> {
        Ok(self.on_club(Method::GET, at, &["members"]).read::<Members>().await?.members)
    }

    /// For an organiser: changes someone's role or silences them, and returns all the club's people.
    pub async fn change_member(
        &self,
        at: &str,
        player: &str,
        change: &MemberChange,
    ) -> Result<Vec<Member>, Error> {
        let call = self.on_club(Method::PUT, at, &["members", player]).body(change);
        Ok(call.read::<Members>().await?.members)
    }

    /// How a club's members have done against each other, in one game or in all.
    pub async fn club_standings(
        &self,
        at: &str,
        game: Option<GameId>,
    ) -> Result<ClubStandings, Error> {
        self.on_club(Method::GET, at, &["standings"]).query(&[("game", game)]).read().await
    }

    /// A club's open lobbies.
    pub async fn club_lobbies(&self, at: &str) -> Result<Vec<Match>, Error> {
        let call = self.on_club(Method::GET, at, &["lobbies"]).query(&[("games", self.shelf)]);
        Ok(call.read::<Matches>().await?.matches)
    }

    /// For an organiser: makes accounts that the club manages. Their passwords are shown only now.
    pub async fn create_managed(&self, at: &str, new: &NewAccounts) -> Result<Vec<Slip>, Error> {
        Ok(self.on_club(Method::POST, at, &["accounts"]).body(new).read::<Slips>().await?.slips)
    }

    /// For an organiser: gives an account that the club manages a new password.
    pub async fn reset_managed(&self, at: &str, player: &str) -> Result<Slip, Error> {
        self.on_club(Method::POST, at, &["accounts", player, "password"]).read().await
    }

    /// For an organiser: deletes an account that the club manages.
    pub async fn delete_managed(&self, at: &str, player: &str) -> Result<(), Error> {
        self.on_club(Method::DELETE, at, &["accounts", player]).done().await
    }

    fn on_club(&self, method: Method, at: &str, rest: &[&str]) -> Call<'_> {
        self.call(method, &[&["clubs", at], rest].concat())
    }
}
