//! The release's server and its people, with every kind of account and token.

use std::collections::BTreeMap;
use std::time::Duration;

use lozenge_tests::{Party, Server, Setup, User, eventually};
use serde_json::{Value, json};

use crate::old_data::fixture::{Key, PASSWORD};

/// Names that some release has let people register, and that a later one may refuse as new.
const ODD_NAMES: [&str; 7] =
    ["Hard bot", "Deleted player", "Kim (guest bc3c)", "\u{1D173}", "Zoë\u{1D173}", "..", "a/b"];

pub struct Club {
    setup: Setup,
    pub server: Server,
    pub keys: BTreeMap<String, Key>,
    /// Every name that has been registered, whatever became of its player.
    pub registered: Vec<String>,
}

impl Club {
    pub async fn found(setup: Setup) -> Self {
        let server = setup.clone().with("LOZENGE_FIRST_MOVE_SECS", 3600).start().await;
        let setup = setup.database(&server.database_url());
        let mut club = Self { setup, server, keys: BTreeMap::new(), registered: Vec::new() };
        let ada = club.member("Ada", "Ada").await;
        club.guest("Bob", "Bob 李").await;
        let cy = club.member("Cy", "=Cy, \"the 1st\"").await;
        club.member("Dee", "Dee").await;
        club.member("Mal", "Mal").await;
        club.guest("Idle", "Idle").await;
        club.guest("Namesake", "Sam").await;
        club.member("Sam", "Sam").await;
        ada.put(&format!("/me/mutes/{}", cy.id), Value::Null).await.expect(204);

        for (name, label) in [("Ada's API token", "a bot"), ("Ada's revoked API token", "old")] {
            let made = ada.post("/me/tokens", json!({ "label": label })).await.expect(201);
            club.keep(name, &ada.with_token(made["token"].as_str().unwrap()));
            if label == "old" {
                let id = made["info"]["id"].as_str().unwrap();
                ada.delete(&format!("/me/tokens/{id}")).await.expect(204);
            }
        }
        let session = ada.post("/sessions", json!({ "name": "Ada", "password": PASSWORD })).await;
        let ended = ada.with_session(&session.expect(201));
        club.keep("Ada's ended session", &ended);
        ended.delete("/sessions/current").await.expect(204);

        for (n, name) in ODD_NAMES.into_iter().enumerate() {
            let guest = club.server.guest("Odd").await;
            let register = json!({ "name": name, "password": PASSWORD });
            if guest.post("/me/register", register).await.status == 200 {
                club.keep(&format!("Odd {n}"), &guest);
                club.registered.push(name.to_owned());
            }
        }
        club
    }

    pub async fn guest(&mut self, key: &str, name: &str) -> User {
        let guest = self.server.guest(name).await;
        self.keep(key, &guest);
        guest
    }

    async fn member(&mut self, key: &str, name: &str) -> User {
        let member = self.guest(key, name).await;
        member.post("/me/register", json!({ "password": PASSWORD })).await.ok();
        self.registered.push(name.to_owned());
        member
    }

    pub fn keep(&mut self, name: &str, user: &User) {
        let key = Key { player: user.id.clone(), token: user.token.clone() };
        self.keys.insert(name.to_owned(), key);
    }

    pub fn user(&self, name: &str) -> User {
        let Key { player, token } = &self.keys[name];
        self.server.anyone().with_session(&json!({ "token": token, "player": { "id": player } }))
    }

    /// A match that the first of `names` hosts and the others join.
    pub async fn party(&self, names: &[&str], request: Value) -> Party {
        let people: Vec<_> = names.iter().map(|name| self.user(name)).collect();
        Party::between(&people.iter().collect::<Vec<_>>(), request).await
    }

    pub async fn operate(&self, arguments: &[&str]) {
        let output = self.server.operator(arguments).await;
        assert!(output.status.success(), "{output:?}");
    }

    /// A second node, on which lobbies and first moves get only a second.
    pub async fn hasty_node(&self) -> Server {
        let hasty = self.setup.clone().with("LOZENGE_LOBBY_SECS", 1);
        hasty.with("LOZENGE_FIRST_MOVE_SECS", 1).start().await
    }

    pub async fn outage(&mut self) {
        self.server.stop().await;
        tokio::time::sleep(Duration::from_secs(2)).await;
        self.server.restart().await;
    }

    /// Cuts the power while the rows that last only for moments are there.
    pub async fn close(&mut self) {
        let mut second = self.setup.clone().start().await;
        let open = self.user("Ada").get("/me/matches").await.ok();
        let mut socket = self.user("Ada").socket().await;
        socket.ok(json!({ "type": "watch", "match": open["matches"][0]["id"] })).await;
        let mut db = self.server.database().await;
        let watched =
            async || sqlx::query("SELECT FROM presence").fetch_optional(&mut db).await.unwrap();
        eventually("the watcher to be noted", watched).await;

        // Each waits for ten seconds, which is as long as a patience can.
        for game in ["cornerstones", "tomb"] {
            self.party(&["Cy"], json!({ "game": game, "nonce_follows": true })).await;
        }
        self.server.kill();
        second.kill();
    }
}
