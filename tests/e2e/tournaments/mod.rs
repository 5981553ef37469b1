//! Tournaments, as bare JSON.

mod duplicate;
mod exports;
mod leaving;
mod own;
mod refusals;
mod running;

use lozenge_tests::{Party, Reply, Server, User, eventually};
use serde_json::{Value, json};

use crate::accounts::registered;

/// A tournament and its people.
pub struct Event {
    pub id: String,
    pub organiser: User,
    pub players: Vec<User>,
}

impl Event {
    /// A Swiss of Combat without breaks, but for what `request` says.
    pub fn request(mut request: Value) -> Value {
        let usual =
            json!({ "name": "Evening", "game": "combat", "format": "swiss", "break_seconds": 0 });
        for (field, value) in usual.as_object().unwrap() {
            request.as_object_mut().unwrap().entry(field).or_insert(value.clone());
        }
        request
    }

    pub async fn of(organiser: &User, players: &[User], request: Value) -> Self {
        let made = organiser.post("/tournaments", Self::request(request)).await.expect(201);
        let id = made["id"].as_str().unwrap().to_owned();
        let event = Self { id, organiser: organiser.clone(), players: players.to_vec() };
        for player in players {
            player.post(&event.path("/join"), Value::Null).await.ok();
        }
        event
    }

    /// One that `count` new guests have entered.
    pub async fn set_up(server: &Server, count: usize, request: Value) -> Self {
        let mut players = Vec::new();
        for number in 0..count {
            players.push(server.guest(&format!("P{number}")).await);
        }
        Self::of(&registered(server, "Olga").await, &players, request).await
    }

    pub async fn started(server: &Server, count: usize, request: Value) -> Self {
        let event = Self::set_up(server, count, request).await;
        event.order("/start").await.ok();
        event
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/tournaments/{}{rest}", self.id)
    }

    pub async fn order(&self, rest: &str) -> Reply {
        self.organiser.post(&self.path(rest), Value::Null).await
    }

    pub async fn show(&self) -> Value {
        self.organiser.get(&self.path("")).await.ok()
    }

    /// Follows it by long polls until `is_so`.
    pub async fn until(&self, is_so: impl Fn(&Value) -> bool) -> Value {
        let mut seq = json!(0);
        eventually("the tournament to move on", async || {
            let shown = self.organiser.get(&self.path(&format!("?after={seq}"))).await.ok();
            seq = shown["seq"].clone();
            is_so(&shown).then_some(shown)
        })
        .await
    }

    /// The matches of a round, once it has begun, each with its people in the order of their seats.
    pub async fn round(&self, round: u32) -> Vec<Party> {
        let shown = self.until(|shown| shown["round"] == round).await;
        let pairings = shown["pairings"].as_array().unwrap().iter();
        let party = |pairing: &Value| {
            let ids = pairing["players"].as_array().unwrap().iter();
            let players = ids.filter_map(|id| self.players.iter().find(|it| *id == it.id)).cloned();
            Some(Party {
                id: pairing["match"].as_str()?.to_owned(),
                code: String::new(),
                players: players.collect(),
            })
        };
        pairings.filter(|pairing| pairing["round"] == round).filter_map(party).collect()
    }

    /// Plays a round in which whoever entered later resigns.
    pub async fn play(&self, round: u32) {
        for party in self.round(round).await {
            let entered =
                |seat: &usize| self.players.iter().position(|it| it.id == party.players[*seat].id);
            party.resign((0..2).max_by_key(entered).unwrap()).await;
        }
    }

    pub async fn finished(&self) -> Value {
        self.until(|shown| shown["status"] == "finished").await
    }
}

/// The row of `player` in a tournament's standings.
pub fn row<'a>(shown: &'a Value, player: &User) -> &'a Value {
    shown["standings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["player"]["id"] == player.id)
        .unwrap()
}
