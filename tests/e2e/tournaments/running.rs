//! A tournament runs itself.

use chrono::{TimeDelta, Utc};
use futures_util::future::join_all;
use lozenge_tests::{Server, each};
use serde_json::{Value, json};

use super::{Event, row};
use crate::people::two_nodes;

#[tokio::test]
async fn a_swiss_started_on_two_nodes_at_once_is_paired_once_and_outlives_a_restart() {
    let mut nodes = two_nodes().await;
    let event =
        Event::set_up(&nodes[0], 5, json!({ "seats": 2, "rounds": 3, "rated": true })).await;
    let waiting = event.show().await;
    assert_eq!(
        json!([waiting["status"], waiting["round"], waiting["pairings"]]),
        json!(["waiting", 0, []])
    );
    let start =
        async |node| event.organiser.on(node).post(&event.path("/start"), Value::Null).await.ok();
    let answers = join_all(nodes.iter().map(start)).await;
    assert_eq!(answers[0]["pairings"], answers[1]["pairings"]);
    let bye = &answers[0]["pairings"][2];
    assert_eq!(json!([bye["players"], bye["match"]]), json!([[event.players[4].id], null]));

    let notices = event.players[0].on(&nodes[1]).get("/me/notices?since=0").await.ok();
    assert_eq!(notices["notices"][0]["tournament"], event.id, "{notices}");
    for round in 1..=3 {
        for party in event.round(round).await {
            let shown = party.show().await;
            assert_eq!(
                json!([shown["status"], shown["to_move"], shown["host"]]),
                json!(["playing", 0, null])
            );
        }
        event.play(round).await;
        nodes[round as usize % 2].restart().await;
    }
    let end = event.finished().await;
    assert_eq!(
        json!([end["ending"], end["standings"][0]["player"]["name"]]),
        json!(["played_out", "P0"])
    );
    let points = each(&end["standings"], "/points");
    assert_eq!(points.as_array().unwrap().iter().filter_map(Value::as_f64).sum::<f64>(), 9.0);
    assert_eq!(nodes[1].anyone().get(&event.path("")).await.ok()["standings"], end["standings"]);
    let stored = nodes[0].anyone().get("/matches?rated=true").await.ok();
    assert_eq!(stored["matches"].as_array().unwrap().len(), 6);
    let listed = event.players[1].get("/tournaments?mine=TRUE&status=Finished").await.ok();
    assert_eq!(
        json!([listed["tournaments"][0]["round"], listed["tournaments"][0]["entrants"]]),
        json!([3, 5])
    );
}

#[tokio::test]
async fn it_starts_at_its_time_and_a_round_at_its_limit_is_judged_as_it_stands() {
    let server = Server::start().await;
    let at = Utc::now() + TimeDelta::hours(1);
    let event = Event::set_up(&server, 2, json!({ "starts_at": at, "limit_seconds": 5 })).await;
    assert!(event.show().await["next_at"].is_string());
    // An hour passes, for a server that is down meanwhile.
    let mut server = server;
    server.kill();
    server.sql(
        "UPDATE tournaments SET settings = jsonb_set(settings, '{starts_at}', to_jsonb(now() + interval '1 second'));
         UPDATE jobs SET run_at = now(), held_until = now()",
    )
    .await;
    server.restart().await;
    let party = event.round(1).await.remove(0);
    let end = event.finished().await;
    assert_eq!(
        json!([end["pairings"][0]["note"], end["pairings"][0]["points"]]),
        json!(["judged", [0.5, 0.5]])
    );
    assert_eq!(party.show().await["ending"], "judged");
    server.anyone().get(&party.path("/record")).await.ok();
}

#[tokio::test]
async fn one_who_never_comes_loses_and_is_paused_until_they_return() {
    let server = Server::setup().with("LOZENGE_FIRST_MOVE_SECS", 3).start().await;
    let clock = json!({ "type": "live", "base_secs": 300, "increment_secs": 0 });
    let event = Event::started(&server, 2, json!({ "format": "arena", "clock": clock })).await;
    let party = event.round(1).await.remove(0);
    let shown = event.until(|shown| shown["pairings"][0]["done"] == true).await;
    assert_eq!(
        json!([shown["pairings"][0]["note"], shown["pairings"][0]["points"]]),
        json!(["no_show", [0.0, 1.0]])
    );
    assert_eq!(row(&shown, &party.players[0])["state"], "paused");
    party.players[0].post(&event.path("/join"), Value::Null).await.ok();
    assert_eq!(
        event.round(2).await[0].players[1].id,
        party.players[0].id,
        "the first move goes round"
    );
}

#[tokio::test]
async fn the_organiser_fills_seats_corrects_removes_pauses_and_ends() {
    let server = Server::start().await;
    let event =
        Event::set_up(&server, 6, json!({ "game": "fantan", "seats": 4, "rounds": 3 })).await;
    let filled = event.organiser.post(&event.path("/bots"), json!({ "level": "easy" })).await.ok();
    assert_eq!(each(&filled["standings"], "/bot").to_string().matches("easy").count(), 2);
    event.order("/start").await.ok();
    assert_eq!(event.order("/pause").await.ok()["paused"], true);
    let first = event.round(1).await;
    for number in [1, 2] {
        let points = json!({ "points": [1, 0.5, 0.25, 0] });
        let shown =
            event.organiser.put(&event.path(&format!("/results/{number}")), points).await.ok();
        assert_eq!(shown["pairings"][number - 1]["note"], "corrected");
    }
    assert_eq!(first[0].show().await["ending"], "judged");
    let (gone, late) = (&event.players[0], server.guest("Late").await);
    let entrant = event.path(&format!("/players/{}", gone.id));
    assert_eq!(event.organiser.delete(&entrant).await.ok()["round"], 1);
    gone.post(&event.path("/join"), Value::Null).await.refused(403, "forbidden", "removed you");
    late.post(&event.path("/join"), Value::Null).await.ok();

    let resumed = event.order("/resume").await.ok();
    let second = json!(resumed["pairings"].as_array().unwrap()[2..]).to_string();
    assert!(second.contains(&late.id) && !second.contains(&gone.id), "{second}");
    assert_eq!(
        row(&event.organiser.put(&entrant, Value::Null).await.ok(), gone)["state"],
        "withdrawn"
    );
    let end = event.order("/end").await.ok();
    assert_eq!(
        json!([end["status"], end["ending"], end["round"]]),
        json!(["finished", "stopped", 2])
    );
    assert_eq!(late.get("/me/matches").await.ok()["matches"], json!([]));
}

#[tokio::test]
async fn bots_play_their_own_tables_of_a_knockout_and_a_person_who_leaves_is_out() {
    let server = Server::start().await;
    let request = json!({ "format": "knockout", "options": { "max_turns": 10 } });
    let event = Event::set_up(&server, 1, request).await;
    event.organiser.post(&event.path("/bots"), json!({ "level": "easy", "count": 3 })).await.ok();
    event.order("/start").await.ok();
    let own = event.round(1).await.remove(0);
    own.resign(0).await;
    let end = event.finished().await;
    assert_eq!(
        json!([end["ending"], end["standings"][0]["bot"], end["standings"][1]["rank"]]),
        json!(["played_out", "easy", 2])
    );
    assert_eq!(row(&end, &event.players[0])["state"], "out");
}

#[tokio::test]
async fn a_match_that_is_aborted_or_damaged_counts_as_a_draw_and_holds_nothing_up() {
    let server = Server::start().await;
    let event = Event::started(&server, 4, json!({ "rounds": 2 })).await;
    let first = event.round(1).await;
    assert!(server.operator(&["abort", &first[0].id]).await.status.success());
    event.until(|shown| shown["pairings"][0]["note"] == "void").await;
    let id = &first[1].id;
    server.sql(&format!("INSERT INTO match_log VALUES ('{id}', now(), 4, 0, 'i9-i8')")).await;
    let shown = lozenge_tests::eventually("the damage to be found", async || {
        // Ten quiet minutes pass.
        server.sql("UPDATE jobs SET run_at = now()").await;
        Some(event.show().await).filter(|shown| shown["round"] == 2)
    });
    assert_eq!(each(&shown.await["standings"], "/points"), json!([0.5, 0.5, 0.5, 0.5]));
}

#[tokio::test]
async fn in_rematches_of_combat_too_the_first_move_goes_round() {
    let server = Server::start().await;
    let (mut party, mut starters) = (lozenge_tests::Party::combat(&server).await, Vec::new());
    for _ in 0..8 {
        starters.push(party.turn().await.unwrap().0.id.clone());
        party.lose(0).await;
        party.offer(0, "rematch").await.ok();
        party.id = party.offer(1, "rematch").await.ok()["rematch"].as_str().unwrap().to_owned();
    }
    assert!(starters.windows(2).all(|two| two[0] != two[1]), "{starters:?}");
}

#[tokio::test]
async fn an_organiser_who_ends_a_match_gains_no_rating_by_it() {
    let server = Server::start().await;
    let event = Event::started(&server, 4, json!({ "rated": true })).await;
    let [begun, idle] = event.round(1).await.try_into().unwrap();
    begun.play(1).await;
    server
        .sql(&format!(
            "UPDATE match_log SET at = at - interval '1 minute' WHERE match_id = '{}'",
            idle.id
        ))
        .await;
    let mut server = server;
    server.restart().await;
    let end = event.order("/end").await.ok();
    assert_eq!(each(&end["pairings"], "/note"), json!(["judged", "no_show"]));
    assert_eq!(end["pairings"][1]["points"], json!([0.0, 1.0]));
    for party in [begun, idle] {
        assert_eq!(each(&party.show().await["players"], "/rating_change"), json!([null, null]));
    }
}
