//! Games as values, and their rules versions on every path.

use std::sync::Arc;

use lozenge_bots::{Bot, Budget, Level, Stock, Turn};
use lozenge_rules::combat::Combat;
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{Description, Game, Notation, Rulebook, Seat, StartError, Viewer};
use lozenge_server::Games;
use lozenge_tests::{Party, User, each, new_database};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::hosting::Serving;

/// Combat with a version 2 of its own, in which seat 1 wins after four moves.
#[derive(Clone, Debug)]
struct Sprint {
    combat: Combat,
    left: u32,
}

impl Game for Sprint {
    type Options = <Combat as Game>::Options;
    type Setup = <Combat as Game>::Setup;
    type Move = <Combat as Game>::Move;
    type Refusal = <Combat as Game>::Refusal;
    type Played = <Combat as Game>::Played;
    type View = <Combat as Game>::View;
    type Event = <Combat as Game>::Event;

    fn describe() -> Description {
        let mut description = Combat::describe();
        description.rules = 2;
        description
    }

    fn start(
        seats: u8,
        options: Self::Options,
        seed: &str,
        setup: Option<Self::Setup>,
    ) -> Result<Self, StartError> {
        Self::start_under(1, seats, options, seed, setup)
    }

    fn start_under(
        rules: u32,
        seats: u8,
        options: Self::Options,
        seed: &str,
        setup: Option<Self::Setup>,
    ) -> Result<Self, StartError> {
        let left = if rules == 2 { 4 } else { u32::MAX };
        Ok(Self { combat: Combat::start(seats, options, seed, setup)?, left })
    }

    fn to_move(&self) -> Option<Seat> {
        self.combat.to_move().filter(|_| self.left > 0)
    }

    fn legal(&self, moves: &mut Vec<Self::Move>) {
        if self.left > 0 {
            self.combat.legal(moves);
        }
    }

    fn play(&mut self, mv: Self::Move) -> Result<Self::Played, Self::Refusal> {
        self.combat.play(mv).inspect(|_| self.left -= 1)
    }

    fn view(&self, viewer: Viewer) -> Self::View {
        self.combat.view(viewer)
    }

    fn event(&self, played: &Self::Played, viewer: Viewer) -> Self::Event {
        self.combat.event(played, viewer)
    }

    fn scores(&self) -> Vec<i32> {
        self.combat.scores()
    }

    fn winners(&self) -> Vec<Seat> {
        if self.left == 0 { vec![Seat(1)] } else { self.combat.winners() }
    }
}

/// A bot that notes the version of each turn that it is given, and solves no deal.
#[derive(Clone, Default)]
struct Witness(Arc<Mutex<Vec<u32>>>);

impl Bot for Witness {
    fn choose(&self, turn: &Turn<'_>, _: Level, _: Budget, _: u64) -> Option<Notation> {
        self.0.lock().push(turn.rules);
        turn.legal.first().cloned()
    }
}

fn sprint() -> Rulebook {
    Rulebook::new::<Sprint>(Sprint::describe()).unwrap()
}

fn games() -> Games {
    Games::standard().with(sprint(), Stock)
}

async fn pair(server: &Serving, request: Value) -> Party {
    let (ada, bob) = (server.anyone.guest("Ada").await, server.anyone.guest("Bob").await);
    Party::between(&[&ada, &bob], request).await
}

fn outcome(shown: &Value) -> Value {
    json!([shown["rules"], shown["status"], shown["ply"], shown["winners"]])
}

#[tokio::test]
async fn a_match_is_played_under_the_version_asked_for_and_by_default_the_first() {
    let server = Serving::start(&new_database(), games()).await;
    let described = server.anyone.get("/games").await.ok();
    assert_eq!(each(&described["games"], "/rules"), json!([2, 1, 1, 1, 1]));

    let old = pair(&server, json!({ "game": "combat" })).await;
    let new = pair(&server, json!({ "game": "combat", "rules": 2 })).await;
    old.play(5).await;
    new.play(5).await;
    assert_eq!(outcome(&old.show().await), json!([1, "playing", 5, null]));
    assert_eq!(outcome(&new.show().await), json!([2, "finished", 4, [1]]));

    for (game, rules) in [("combat", 3), ("combat", 0), ("fantan", 2)] {
        let asked = old.players[0].post("/matches", json!({ "game": game, "rules": rules })).await;
        asked.refused(422, "invalid", &format!("version {rules}"));
    }
}

#[tokio::test]
async fn its_version_outlasts_a_takeback_and_a_restart_and_reaches_its_record_and_its_rematch() {
    let database = new_database();
    let server = Serving::start(&database, games()).await;
    let mut party = pair(&server, json!({ "game": "combat", "rules": 2 })).await;
    party.play(3).await;
    party.offer(0, "takeback").await.ok();
    assert!(party.offer(1, "takeback").await.ok()["ply"].as_u64() < Some(3));
    party.play(1).await;
    server.stop().await;

    let server = Serving::start(&database, games()).await;
    party.players = party.players.iter().map(|player| server.with(player)).collect();
    party.play(5).await;
    let (ended, anyone) = (json!([2, "finished", 4, [1]]), &server.anyone);
    assert_eq!(outcome(&party.show().await), ended);
    assert_eq!(outcome(&anyone.get("/matches").await.ok()["matches"][0]), ended);
    assert_eq!(anyone.get(&party.path("/positions/4")).await.ok()["to_move"], Value::Null);
    let record = sprint().read(anyone.get(&party.path("/record")).await.text.as_bytes()).unwrap();
    assert_eq!(sprint().verify(&record).unwrap().winners(), Some(vec![Seat(1)]));

    party.offer(0, "rematch").await.ok();
    let next = party.offer(1, "rematch").await.ok()["rematch"].as_str().unwrap().to_owned();
    let rematch = Party::of(&anyone.get(&format!("/matches/{next}")).await.ok(), party.players);
    rematch.play(5).await;
    assert_eq!(outcome(&rematch.show().await), ended);
}

#[tokio::test]
async fn the_games_own_bot_is_told_the_version_for_its_moves_and_for_hints() {
    let witness = Witness::default();
    let server =
        Serving::start(&new_database(), Games::default().with(sprint(), witness.clone())).await;
    let request = json!({ "game": "combat", "rules": 2, "bots": ["easy"] });
    let party = Party::host(&server.anyone.guest("Ada").await, request).await;
    let (ada, _) = party.turn().await.unwrap();
    ada.post(&party.path("/hint"), Value::Null).await.ok();
    party.play_out().await;
    assert_eq!(*witness.0.lock(), [2, 2, 2]);
}

#[tokio::test]
async fn a_winnable_deal_that_the_games_bot_does_not_find_says_so_and_leaves_no_lobby() {
    let games =
        Games::default().with(Rulebook::new::<Tomb>(Tomb::describe()).unwrap(), Witness::default());
    let server = Serving::start(&new_database(), games).await;
    let ada = server.anyone.guest("Ada").await;
    let request = json!({ "game": "tomb", "deal": "winnable", "nonce_follows": true });
    let party = Party::host(&ada, request).await;
    let mut wire = ada.socket().await;
    wire.watch(&party.id).await;
    ada.post(&party.path("/nonce"), json!({ "nonce": "mine" })).await.ok();
    let entry = wire.entry("aborted").await["entry"].take();
    assert_eq!(
        json!([entry["ending"], entry["text"]]),
        json!(["no_deal", "No winnable deal was found"])
    );
    assert_eq!(ada.get("/me/matches").await.ok()["matches"], json!([]));
}

#[tokio::test]
async fn a_server_hosts_only_the_games_that_it_is_given() {
    let server = Serving::start(&new_database(), Games::default().with(sprint(), Stock)).await;
    assert_eq!(each(&server.anyone.get("/games").await.ok()["games"], "/id"), json!(["combat"]));
    let (ada, fantan) = (server.anyone.guest("Ada").await, json!({ "game": "fantan" }));
    let absent = "does not have the game `fantan`";
    ada.post("/matches", fantan.clone()).await.refused(404, "not_found", absent);
    ada.put("/me/seek", fantan).await.refused(404, "not_found", absent);
}

#[tokio::test]
async fn a_server_that_lacks_a_matchs_version_says_so_and_leaves_the_match_whole() {
    let (database, mut first_only) = (new_database(), Combat::describe());
    (first_only.rules, first_only.presets) = (1, Vec::new());
    let older = Games::default().with(Rulebook::new::<Combat>(first_only).unwrap(), Stock);
    let (new, old) =
        (Serving::start(&database, games()).await, Serving::start(&database, older).await);
    let party = pair(&new, json!({ "game": "combat", "rules": 2 })).await;
    party.play(2).await;

    let ada: User = old.with(&party.players[0]);
    let lacking = "version 2 of its rules, which this server does not have";
    ada.get(&party.path("")).await.refused(404, "not_found", lacking);
    ada.post(&party.path("/resign"), Value::Null).await.refused(404, "not_found", lacking);
    assert_eq!(ada.get("/me/matches").await.ok()["matches"], json!([]));
    assert_eq!(outcome(&party.play_out().await), json!([2, "finished", 4, [1]]));
}
