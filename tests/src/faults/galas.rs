//! More load: tournaments, one after another, whose matches are given up early so that rounds come often.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use lozenge_protocol::{Pairing, Status, Tournament};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::client::Client;
use super::floor::{Floor, Manner, Players, guests};
use super::{Gala, Witness};
use crate::{Server, User};

const FIELD: usize = 7;

pub(super) fn requests() -> [Value; 4] {
    [
        json!({ "game": "combat", "format": "swiss", "rounds": 4, "rated": true }),
        json!({ "game": "baseball", "format": "swiss", "rounds": 3, "duplicate": true }),
        json!({ "game": "combat", "format": "round_robin" }),
        json!({ "game": "baseball", "format": "knockout", "best_of": 3 }),
    ]
}

/// A field, of whom the first can organise.
pub(super) async fn field(nodes: &[Server], number: usize) -> Players {
    let field = guests(nodes, FIELD).await;
    let request = json!({ "name": format!("Organiser {number}"), "password": "long enough" });
    field[0][0].post("/me/register", request).await.ok();
    field
}

/// Holds tournaments until the floor closes.
pub(super) async fn hold(
    floor: Arc<Floor>,
    mut request: Value,
    field: Players,
    mut rng: StdRng,
) -> (Vec<Witness>, Vec<Gala>) {
    (request["name"], request["seats"], request["break_seconds"]) =
        ("Gala".into(), 2.into(), 0.into());
    let (mut tables, mut galas) = (JoinSet::new(), Vec::new());
    let all = async {
        while !floor.closing.is_cancelled() {
            // If an answer is lost, a tournament that nobody enters is left behind.
            let made = insist(&field[0], Method::POST, "/tournaments", &request, &mut rng).await;
            let path = |rest: &str| format!("/tournaments/{}{rest}", made.info.id);
            let joins = field.iter().map(|player| {
                let (path, mut rng) = (path("/join"), StdRng::from_rng(&mut rng));
                async move { insist(player, Method::POST, &path, &json!({}), &mut rng).await }
            });
            join_all(Vec::from_iter(joins)).await;
            let mut shown =
                insist(&field[0], Method::POST, &path("/start"), &json!({}), &mut rng).await;
            galas.push(Gala { last: shown.clone(), pairings: Vec::new() });
            loop {
                let gala = galas.last_mut().unwrap();
                for pairing in shown.pairings.iter().skip(gala.pairings.len()) {
                    tables.spawn(attend(
                        floor.clone(),
                        field.clone(),
                        pairing.clone(),
                        rng.random(),
                    ));
                    gala.pairings.push(pairing.clone());
                }
                gala.last = shown;
                if gala.last.info.status == Status::Finished {
                    break;
                }
                let next = path(&format!("?after={}", gala.last.seq));
                shown = insist(&field[0], Method::GET, &next, &json!({}), &mut rng).await;
            }
        }
    };
    floor.closed.run_until_cancelled(all).await;
    (tables.join_all().await.concat(), galas)
}

async fn attend(floor: Arc<Floor>, field: Players, pairing: Pairing, seed: u64) -> Vec<Witness> {
    let (Some(id), mut rng) = (pairing.match_id, StdRng::seed_from_u64(seed)) else {
        return Vec::new();
    };
    let is_seated =
        |player: &&Vec<User>| pairing.players.iter().any(|it| it.to_string() == player[0].id);
    let clients = field.iter().filter(is_seated);
    let clients =
        clients.map(|it| Client::new(&floor, Manner::Hasty, it, id, StdRng::from_rng(&mut rng)));
    join_all(Vec::from_iter(clients.map(Client::attend))).await
}

/// Asks any node until one answers.
async fn insist(
    player: &[User],
    method: Method,
    path: &str,
    body: &Value,
    rng: &mut StdRng,
) -> Tournament {
    loop {
        let request =
            player.choose(rng).unwrap().request(method.clone(), &format!("/api/v1{path}"));
        if let Ok(answer) = request.json(body).timeout(Duration::from_secs(5)).send().await {
            assert!(!answer.status().is_client_error(), "{path}: {:?}", answer.text().await);
            if let Ok(shown) = answer.json().await {
                return shown;
            }
        }
        sleep(Duration::from_millis(rng.random_range(100..500))).await;
    }
}
