//! The routes for tournaments. A tournament is an id or a code.

use lozenge_protocol::{
    Correction, EnterBots, NewTournament, PlayerId, Seq, Tournament, TournamentFilter, Tournaments,
};
use reqwest::Method;

use super::{Call, Client, Download};
use crate::Error;

impl Client {
    /// Sets a tournament up. The caller organises it, and plays only by joining.
    pub async fn create_tournament(&self, new: &NewTournament) -> Result<Tournament, Error> {
        self.call(Method::POST, &["tournaments"]).body(new).read().await
    }

    /// A page of the tournaments that pass `filter`, newest first.
    pub async fn tournaments(&self, filter: &TournamentFilter) -> Result<Tournaments, Error> {
        let mut filter = filter.clone();
        filter.games = filter.games.or(self.shelf);
        self.call(Method::GET, &["tournaments"]).query(&filter).read().await
    }

    /// A tournament, with its standings and pairings.
    pub async fn tournament(&self, at: &str) -> Result<Tournament, Error> {
        self.on_tournament(Method::GET, at, &[]).read().await
    }

    /// The tournament once its log has passed `after`, or as it is after 25 seconds.
    pub async fn poll_tournament(&self, at: &str, after: Seq) -> Result<Tournament, Error> {
        self.on_tournament(Method::GET, at, &[]).query(&[("after", after)]).read().await
    }

    /// Enters a tournament, or returns to it. Joining again changes nothing.
    pub async fn join_tournament(&self, at: &str) -> Result<Tournament, Error> {
        self.on_tournament(Method::POST, at, &["join"]).read().await
    }

    /// Withdraws from a tournament.
    pub async fn leave_tournament(&self, at: &str) -> Result<Tournament, Error> {
        self.on_tournament(Method::POST, at, &["leave"]).read().await
    }

    /// For an organiser: starts a tournament now.
    pub async fn start_tournament(&self, at: &str) -> Result<Tournament, Error> {
        self.on_tournament(Method::POST, at, &["start"]).read().await
    }

    /// For an organiser: stops the pairing. Matches that have begun go on.
    pub async fn pause_tournament(&self, at: &str) -> Result<Tournament, Error> {
        self.on_tournament(Method::POST, at, &["pause"]).read().await
    }

    /// Undoes [`pause_tournament`](Self::pause_tournament).
    pub async fn resume_tournament(&self, at: &str) -> Result<Tournament, Error> {
        self.on_tournament(Method::POST, at, &["resume"]).read().await
    }

    /// For an organiser: ends a tournament early, with its matches judged as they stand.
    pub async fn end_tournament(&self, at: &str) -> Result<Tournament, Error> {
        self.on_tournament(Method::POST, at, &["end"]).read().await
    }

    /// For an organiser: enters some of the server's bots.
    pub async fn enter_bots(&self, at: &str, bots: &EnterBots) -> Result<Tournament, Error> {
        self.on_tournament(Method::POST, at, &["bots"]).body(bots).read().await
    }

    /// For an organiser: puts a player out, who then cannot join again.
    pub async fn remove_entrant(&self, at: &str, player: PlayerId) -> Result<Tournament, Error> {
        self.on_tournament(Method::DELETE, at, &["players", &player.to_string()]).read().await
    }

    /// For an organiser: lets a player who was removed join again.
    pub async fn readmit_entrant(&self, at: &str, player: PlayerId) -> Result<Tournament, Error> {
        self.on_tournament(Method::PUT, at, &["players", &player.to_string()]).read().await
    }

    /// For an organiser: sets the points of the pairing with this `number`.
    pub async fn correct_result(
        &self,
        at: &str,
        number: u32,
        correction: &Correction,
    ) -> Result<Tournament, Error> {
        let call = self.on_tournament(Method::PUT, at, &["results", &number.to_string()]);
        call.body(correction).read().await
    }

    /// A tournament as a file with this `extension`: `csv`, `json` or `trf`.
    pub async fn export_tournament(&self, at: &str, extension: &str) -> Result<Download, Error> {
        self.on_tournament(Method::GET, at, &[&format!("export.{extension}")]).download().await
    }

    fn on_tournament(&self, method: Method, at: &str, rest: &[&str]) -> Call<'_> {
        self.call(method, &[&["tournaments", at], rest].concat())
    }
}
