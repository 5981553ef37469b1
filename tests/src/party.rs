//! A match with its players, played over HTTP.

use serde_json::{Value, json};

use crate::{PATIENCE, Reply, Server, User, Wire};

/// A match and the people in it.
#[derive(Clone, Debug)]
pub struct Party {
    /// The match's id.
    pub id: String,
    /// Its invite code.
    pub code: String,
    /// The people, the host first. They are seated in this order unless the request says otherwise.
    pub players: Vec<User>,
}

impl Party {
    /// Has `host` open a lobby as `request` says.
    pub async fn host(host: &User, mut request: Value) -> Self {
        request.as_object_mut().unwrap().entry("seating").or_insert("in_order".into());
        Self::of(&host.post("/matches", request).await.expect(201), vec![host.clone()])
    }

    /// The party of a match that exists.
    pub fn of(shown: &Value, players: Vec<User>) -> Self {
        let text = |field: &str| shown[field].as_str().unwrap().to_owned();
        Self { id: text("id"), code: text("code"), players }
    }

    /// Has the first of `players` open a lobby, and the others join it.
    pub async fn between(players: &[&User], request: Value) -> Self {
        let mut party = Self::host(players[0], request).await;
        for player in &players[1..] {
            party.join(player).await;
        }
        party
    }

    /// A match between `count` new guests.
    pub async fn start(server: &Server, count: usize, request: Value) -> Self {
        let mut guests = Vec::new();
        for name in ["Ada", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].into_iter().take(count) {
            guests.push(server.guest(name).await);
        }
        Self::between(&guests.iter().collect::<Vec<_>>(), request).await
    }

    /// Two new guests at Diamond Combat.
    pub async fn combat(server: &Server) -> Self {
        Self::start(server, 2, json!({ "game": "combat" })).await
    }

    /// Seats one more, by the invite code.
    pub async fn join(&mut self, player: &User) -> Value {
        self.players.push(player.clone());
        player.post(&format!("/matches/{}/join", self.code), Value::Null).await.ok()
    }

    /// Has everyone at the table, for as long as the sockets are kept. Nobody is then told of a turn.
    pub async fn sit_down(&self) -> Vec<Wire> {
        let mut wires = Vec::new();
        for player in &self.players {
            let mut wire = player.socket().await;
            wire.watch(&self.id).await;
            wires.push(wire);
        }
        wires
    }

    /// The match's path, followed by `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/matches/{}{rest}", self.id)
    }

    /// The match as the host sees it.
    pub async fn show(&self) -> Value {
        self.players[0].get(&self.path("")).await.ok()
    }

    /// Waits until a person is to move, and returns who and what they see; `None` at the end.
    pub async fn turn(&self) -> Option<(&User, Value)> {
        let began = std::time::Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "nobody's turn came");
            let mut seq = u64::MAX;
            for player in &self.players {
                let shown = player.get(&self.path("")).await.ok();
                if !shown["ending"].is_null() {
                    return None;
                }
                if shown["legal"] != json!([]) {
                    return Some((player, shown));
                }
                seq = seq.min(shown["seq"].as_u64().unwrap());
            }
            self.players[0].get(&self.path(&format!("?after={seq}"))).await.ok();
        }
    }

    /// Has `player` send the first legal move of `shown`, other than giving up a patience.
    pub async fn send(&self, player: &User, shown: &Value) -> Reply {
        let legal = shown["legal"].as_array().unwrap();
        let mv = legal.iter().find(|mv| *mv != "stop").unwrap_or(&legal[0]);
        let request = json!({ "ply": shown["ply"], "seq": shown["seq"], "move": mv });
        player.post(&self.path("/moves"), request).await
    }

    /// Has people make `count` moves, or as many as the match lasts.
    pub async fn play(&self, count: usize) {
        for _ in 0..count {
            let Some((player, shown)) = self.turn().await else { return };
            self.send(player, &shown).await.ok();
        }
    }

    /// Plays to the end, and returns the match as the host then sees it.
    pub async fn play_out(&self) -> Value {
        self.play(usize::MAX).await;
        self.show().await
    }

    /// Has one player resign, and returns the match as they then see it.
    pub async fn resign(&self, player: usize) -> Value {
        self.players[player].post(&self.path("/resign"), Value::Null).await.ok()
    }

    /// Has one player make or consent to an `offer`.
    pub async fn offer(&self, player: usize, offer: &str) -> Reply {
        self.players[player].put(&self.path(&format!("/offers/{offer}")), Value::Null).await
    }

    /// The words of the last entry of the log.
    pub async fn last_words(&self, reader: &User) -> Value {
        let mut log = reader.get(&self.path("/log")).await.ok();
        log["entries"].as_array_mut().unwrap().pop().unwrap()["text"].take()
    }

    /// Has everyone move once and then one player resign, which is the quickest way to a result.
    pub async fn lose(&self, loser: usize) -> Value {
        self.play(self.players.len()).await;
        self.resign(loser).await
    }
}
