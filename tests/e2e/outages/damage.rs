//! Matches whose logs are damaged, in each way that the server could meet.

use lozenge_tests::{Party, Server};
use serde_json::json;

const DAMAGE: [(&str, &str); 3] = [
    ("does not replay", "0, 'i9-i8', NULL"),
    ("unknown variant", r#"NULL, NULL, '{"type": "confetti"}'"#),
    ("panicked", r#"NULL, NULL, '{"type": "credited", "ms": 9000000000000000000}'"#),
];

/// Adds `row` to the end of the match's log.
async fn damage(server: &Server, party: &Party, row: &str) {
    let id = &party.id;
    let append = format!(
        "INSERT INTO match_log (match_id, seq, at, seat, move, other)
         SELECT '{id}', max(seq) + 1, now(), {row} FROM match_log WHERE match_id = '{id}'"
    );
    server.sql(&append).await;
}

#[tokio::test]
async fn a_match_that_is_corrupt_or_panics_harms_no_other_and_spoils_no_list() {
    let server = Server::start().await;
    let sound = Party::combat(&server).await;
    let (ada, bob) = (&sound.players[0], &sound.players[1]);
    let mut wire = bob.socket().await;
    wire.ok(json!({ "type": "watch", "match": sound.id })).await;

    for (logged, row) in DAMAGE {
        let damaged = Party::between(&[ada, bob], json!({ "game": "combat" })).await;
        let watch = json!({ "type": "watch", "match": damaged.id });
        wire.ok(watch.clone()).await;
        damage(&server, &damaged, row).await;

        for path in ["", "", "/log"] {
            ada.get(&damaged.path(path)).await.refused(500, "internal", "has a fault");
        }
        assert_eq!(wire.ask(watch).await["problem"]["code"], "internal");
        assert!(server.log().contains(logged) && server.log().contains(&damaged.id));

        sound.play(1).await;
        assert_eq!(wire.entry("moved").await["match"], sound.id);
        for list in ["/matches", "/me/matches"] {
            let listed = ada.get(list).await.ok()["matches"].take();
            assert_eq!(json!([listed[0]["id"], listed[1]]), json!([sound.id, null]));
        }
    }
    assert_eq!(server.probe("/healthz").await.status, 200);
    ada.post("/me/delete", json!({})).await.expect(204);
    assert_eq!(wire.entry("forfeited").await["match"], sound.id);
}

#[tokio::test]
async fn the_operator_aborts_a_damaged_match_and_what_replays_of_it_can_be_read() {
    let server = Server::start().await;
    for (_, row) in DAMAGE {
        let party = Party::combat(&server).await;
        let ada = &party.players[0];
        party.play(2).await;
        damage(&server, &party, row).await;
        damage(&server, &party, "1, 'n4-m5', NULL").await;
        assert_eq!(ada.get(&party.path("")).await.status, 500);

        assert!(server.operator(&["abort", &party.code]).await.status.success());
        let shown = party.show().await;
        assert_eq!(json!([shown["ending"], shown["ply"], shown["seq"]]), json!(["operator", 2, 8]));
        assert_eq!(
            party.last_words(ada).await,
            "The operator has aborted the match, whose log is damaged"
        );
        assert_eq!(ada.get(&party.path("/positions")).await.ok()["last"], 2);
        assert_eq!(ada.get("/matches?status=aborted").await.ok()["matches"][0]["id"], party.id);
        party.offer(0, "rematch").await.refused(409, "wrong_state", "damaged");
        assert!(!server.operator(&["abort", &party.code]).await.status.success());
    }

    let party = Party::combat(&server).await;
    server.sql(&format!("UPDATE matches SET options = '7' WHERE id = '{}'", party.id)).await;
    assert!(server.operator(&["abort", &party.code]).await.status.success());
    assert_eq!(party.players[0].get("/exports/matches.csv").await.headers["x-held-back"], "0");
}
