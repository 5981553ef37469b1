//! Pausing every match that is over days or has no clock.

use chrono::{Days, Utc};
use lozenge_tests::{Party, Server, each};
use serde_json::{Value, json};

use super::{over_days, two_nodes};

const DAY_MS: u64 = 86_400_000;

fn back_in(days: u64) -> Value {
    json!({ "back_on": Utc::now().date_naive() + Days::new(days) })
}

async fn days_to_deadline(party: &Party) -> u64 {
    party.show().await["deadline_ms"].as_u64().unwrap().div_ceil(DAY_MS)
}

#[tokio::test]
async fn a_holiday_pauses_old_and_new_slow_matches_on_every_node_and_no_live_one() {
    let nodes = two_nodes().await;
    let (ada, bob) = (nodes[0].guest("Ada").await, nodes[1].guest("Bob").await);
    let clock = json!({ "type": "live", "base_secs": 3600, "increment_secs": 0 });
    let daily = Party::between(&[&ada, &bob], over_days()).await;
    let untimed = Party::between(&[&ada, &bob], json!({ "game": "combat" })).await;
    let live = Party::between(&[&ada, &bob], json!({ "game": "combat", "clock": clock })).await;
    let mut adas = ada.socket().await;
    adas.watch(&daily.id).await;

    let request = back_in(10);
    let holiday = bob.put("/me/holiday", request.clone()).await.ok();
    assert_eq!(holiday, json!({ "back_on": request["back_on"], "days_left": 20, "allowance": 30 }));
    assert_eq!(adas.entry("holiday").await["entry"]["back_on"], request["back_on"]);
    assert_eq!(each(&daily.show().await["players"], "/back_on"), json!([null, request["back_on"]]));
    assert_eq!(ada.get(&format!("/players/{}", bob.id)).await.ok()["back_on"], request["back_on"]);
    let later = Party::between(&[&ada, &bob], over_days()).await;
    for (party, days) in [(&daily, 11), (&untimed, 17), (&live, 1), (&later, 11)] {
        assert_eq!(days_to_deadline(party).await, days);
    }

    assert_eq!(bob.delete("/me/holiday").await.ok()["days_left"], 29);
    assert_eq!((days_to_deadline(&daily).await, days_to_deadline(&untimed).await), (1, 7));
}

#[tokio::test]
async fn a_day_that_is_past_or_beyond_the_allowance_is_refused_and_costs_nothing() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    ada.put("/me/holiday", back_in(0)).await.refused(422, "invalid", "tomorrow");
    ada.put("/me/holiday", back_in(31)).await.refused(
        429,
        "limit_reached",
        "30 days of holiday left",
    );
    assert_eq!(ada.get("/me/holiday").await.ok()["days_left"], 30);
}
