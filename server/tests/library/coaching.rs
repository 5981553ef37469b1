//! What the ladder, reviews and puzzles make of a server's own games and bots.

use std::sync::Arc;

use lozenge_bots::{Bot, Budget, Level, Step, Turn};
use lozenge_rules::baseball::Baseball;
use lozenge_rules::{Game, Notation, Rulebook};
use lozenge_server::Games;
use lozenge_tests::{Party, new_database};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::hosting::Serving;

/// Plays its first legal move, notes how well it was asked to, and cannot coach.
#[derive(Clone, Default)]
struct Witness(Arc<Mutex<Vec<String>>>);

impl Bot for Witness {
    fn choose(&self, turn: &Turn<'_>, level: Level, _: Budget, _: u64) -> Option<Notation> {
        self.0.lock().push(level.to_string());
        turn.legal.first().cloned()
    }

    fn choose_at(&self, turn: &Turn<'_>, step: Step, _: Budget, _: u64) -> Option<Notation> {
        self.0.lock().push(step.to_string());
        turn.legal.first().cloned()
    }
}

#[tokio::test]
async fn a_bot_is_asked_at_its_step_and_one_that_cannot_coach_gives_no_review() {
    let witness = Witness::default();
    let games = Games::default()
        .with(Rulebook::new::<Baseball>(Baseball::describe()).unwrap(), witness.clone());
    let serving = Serving::start(&new_database(), games).await;
    let ada = serving.anyone.guest("Ada").await;
    for (step, asked) in [(json!(4), "4"), (Value::Null, "easy")] {
        let request = json!({ "game": "baseball", "bots": ["easy"], "bot_step": step });
        let party = Party::host(&ada, request).await;
        party.play(3).await;
        party.turn().await.unwrap();
        ada.post(&party.path("/hint"), Value::Null).await.ok();
        let mut heard = std::mem::take(&mut *witness.0.lock());
        heard.dedup();
        assert_eq!(heard, [asked, &Step::TOP.to_string()]);
        party.resign(0).await;
        ada.post(&party.path("/review"), Value::Null).await.refused(409, "wrong_state", "coach");
    }
    ada.get("/puzzles/next").await.refused(404, "not_found", "none of this server's games");
    ada.get("/puzzles/daily").await.refused(404, "not_found", "does not have the game");
    serving.stop().await;
}
