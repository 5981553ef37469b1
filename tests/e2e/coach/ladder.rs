//! Bots at a step of the ladder, and the step that is suggested.

use lozenge_tests::{Party, Server, User, each};
use serde_json::{Value, json};

use crate::exports::cells;

/// The suggested step and the highest beaten, at Combat.
async fn place(user: &User) -> Value {
    let ladder = user.get("/ladder").await.ok();
    let own = ladder["games"].as_array().unwrap().iter().find(|it| it["game"] == "combat").unwrap();
    json!([own["suggested"], own["beaten"]])
}

#[tokio::test]
async fn a_bot_keeps_its_step_in_the_log_the_exports_and_a_rematch() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let steps = ada.get("/ladder").await.ok()["steps"].take();
    let top = steps.as_array().unwrap().len();
    let request = json!({ "game": "combat", "seats": 4, "bots": ["hard"], "bot_step": 1 });
    let party = Party::host(&ada, request).await;
    for step in [0, top + 1] {
        let cause = format!("from 1 to {top}, not {step}");
        ada.post(&party.path("/bots"), json!({ "step": step }))
            .await
            .refused(422, "invalid", &cause);
        let request = json!({ "game": "combat", "bots": ["easy"], "bot_step": step });
        ada.post("/matches", request).await.refused(422, "invalid", &cause);
    }
    ada.post(&party.path("/bots"), json!({ "step": top })).await.ok();
    assert_eq!(party.last_words(&ada).await, format!("A bot (step {top}) takes a seat"));
    let full = ada.post(&party.path("/bots"), Value::Null).await.ok();
    assert_eq!(each(&full["players"], "/bot"), json!([null, "easy", "hard", "normal"]));

    party.lose(0).await;
    let record = ada.get(&party.path("/record")).await.ok();
    assert_eq!(each(&record["players"], "/step"), json!([null, 1, top, null]));
    let csv = ada.get("/exports/matches.csv").await;
    assert_eq!(
        cells(&csv, ["player_1", "bot_step_1", "bot_step_3"]),
        json!([["bot (easy)", "1", ""]])
    );
    let rematch = party.offer(0, "rematch").await.ok()["rematch"].take();
    let rematch = ada.get(&format!("/matches/{}", rematch.as_str().unwrap())).await.ok();
    assert_eq!(each(&rematch["players"], "/step"), json!([null, null, 1, top]));

    let seek = json!({ "game": "baseball", "bots": "normal", "bot_step": 3 });
    let id = ada.put("/me/seek", seek).await.ok()["match"].take();
    let sought = ada.get(&format!("/matches/{}", id.as_str().unwrap())).await.ok();
    assert!(each(&sought["players"], "/step").as_array().unwrap().contains(&json!(3)));
}

#[tokio::test]
async fn the_suggestion_follows_unassisted_results_against_bots_alone() {
    let server = Server::start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    let first = place(&server.anyone()).await;
    assert!(first[0].as_u64() <= Some(3) && first[1].is_null() && place(&ada).await == first);
    let against = |step: u8| json!({ "game": "combat", "bots": ["easy"], "bot_step": step });
    // No test can be sure to beat a bot, so its result is turned round where it is stored.
    let win = async |party: &Party| {
        party.lose(0).await;
        let sql = "UPDATE match_players SET result = 'win', rank = 1 WHERE match_id";
        server.sql(&format!("{sql} = '{}'", party.id)).await;
    };

    let mut lobby = against(9);
    lobby["seats"] = 4.into();
    let replaced = Party::host(&ada, lobby).await;
    ada.post(&replaced.path("/bots"), json!({ "step": 5 })).await.ok();
    ada.delete(&replaced.path("/seats/1")).await.ok();
    ada.post(&replaced.path("/start"), Value::Null).await.ok();
    win(&replaced).await;
    assert_eq!(place(&ada).await, json!([6, 5]));

    let helped = Party::host(&ada, against(8)).await;
    helped.turn().await.unwrap();
    ada.post(&helped.path("/hint"), Value::Null).await.ok();
    win(&helped).await;
    let mut company = against(8);
    company["seats"] = 3.into();
    let company = Party::between(&[&ada, &bob], company).await;
    company.lose(1).await;
    win(&company).await;
    assert_eq!(place(&ada).await, json!([6, 5]));

    Party::host(&ada, against(6)).await.lose(0).await;
    assert_eq!(place(&ada).await, json!([5, 5]));
    Party::host(&ada, json!({ "game": "combat", "bots": ["easy"] })).await.lose(0).await;
    assert!(place(&ada).await[0].as_u64() < Some(3));
    assert_eq!(place(&bob).await, first);
}
