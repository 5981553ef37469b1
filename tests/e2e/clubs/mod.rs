//! Clubs, as bare JSON.

mod accounts;
mod people;
mod play;

use lozenge_tests::{Party, Reply, User};
use serde_json::{Value, json};

/// A club and its founder.
pub struct Circle {
    pub id: String,
    pub code: String,
    pub organiser: User,
}

impl Circle {
    pub async fn of(organiser: &User, members: &[&User], closed: bool) -> Self {
        let made = organiser
            .post("/clubs", json!({ "name": "Class 4b", "closed": closed }))
            .await
            .expect(201);
        let [id, code] = ["id", "code"].map(|field| made[field].as_str().unwrap().to_owned());
        let club = Self { id, code, organiser: organiser.clone() };
        for member in members {
            club.join(member).await.ok();
        }
        club
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/clubs/{}{rest}", self.id)
    }

    pub async fn join(&self, user: &User) -> Reply {
        user.post(&format!("/clubs/{}/join", self.code.to_lowercase()), Value::Null).await
    }

    pub async fn change(&self, member: &User, change: Value) -> Reply {
        self.organiser.put(&self.path(&format!("/members/{}", member.id)), change).await
    }

    /// A match of Combat in the club.
    pub async fn between(&self, players: &[&User], private: bool) -> Party {
        Party::between(players, json!({ "game": "combat", "club": self.id, "private": private }))
            .await
    }
}
