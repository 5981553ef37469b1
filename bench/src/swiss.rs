//! A Swiss tournament on a real server, which goes on one round at a time.

use anyhow::ensure;
use futures_util::{StreamExt, stream};
use lozenge_protocol::{Pairing, Tournament};
use lozenge_tests::{Server, User};
use serde_json::{Value, json};

pub struct Swiss<'a> {
    path: String,
    organiser: &'a User,
    field: &'a [User],
}

impl<'a> Swiss<'a> {
    /// An organiser, and a field.
    pub async fn people(server: &Server, count: usize) -> (User, Vec<User>) {
        let organiser = server.guest("Olga").await;
        organiser.post("/me/register", json!({ "password": "long enough" })).await.ok();
        let guests =
            stream::iter(0..count).map(async |it| organiser.guest(&format!("P{it}")).await);
        let field = guests.buffered(16).collect().await;
        (organiser, field)
    }

    pub async fn set_up(organiser: &'a User, field: &'a [User], rounds: u32) -> Self {
        let request = json!({
            "name": "Open", "game": "combat", "format": "swiss", "rounds": rounds, "break_seconds": 0,
        });
        let id = organiser.post("/tournaments", request).await.expect(201)["id"].take();
        let path = format!("/tournaments/{}", id.as_str().unwrap_or_default());
        let join = async |player: &User| {
            assert_eq!(player.post(&format!("{path}/join"), Value::Null).await.status, 200);
        };
        stream::iter(field).for_each_concurrent(16, join).await;
        Self { path, organiser, field }
    }

    /// Returns once all the matches of `round` have begun.
    pub async fn begin(&self, round: u32) -> anyhow::Result<Tournament> {
        let path = format!("{}/{}", self.path, if round == 1 { "start" } else { "resume" });
        let shown: Tournament =
            serde_json::from_str(&self.organiser.post(&path, Value::Null).await.text)?;
        ensure!(shown.info.round == round, "round {round} has not begun");
        Ok(shown)
    }

    /// Has one seat of each table resign, the first if `first_loses`, and holds the next round back.
    pub async fn play(&self, shown: &Tournament, mut first_loses: impl FnMut(&Pairing) -> bool) {
        self.organiser.post(&format!("{}/pause", self.path), Value::Null).await.ok();
        let losses = shown.pairings.iter().filter(|it| !it.done).filter_map(|pairing| {
            let (id, loser) = (
                pairing.match_id?,
                pairing.players[usize::from(!first_loses(pairing))].to_string(),
            );
            Some((self.field.iter().find(|it| it.id == loser)?, format!("/matches/{id}/resign")))
        });
        let resign =
            async |(loser, path): (&User, String)| drop(loser.post(&path, Value::Null).await.ok());
        stream::iter(losses).for_each_concurrent(16, resign).await;
        let mut now = json!({ "seq": 0, "pairings": [{}] });
        while now["pairings"].as_array().into_iter().flatten().any(|it| it["done"] != true) {
            now = self.organiser.get(&format!("{}?after={}", self.path, now["seq"])).await.ok();
        }
    }

    /// FIDE's report of the rounds that are over.
    pub async fn report(&self) -> String {
        self.organiser.get(&format!("{}/export.trf", self.path)).await.text
    }
}
