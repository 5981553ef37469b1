//! Matches whose logs are damaged, in each way that the server could meet.

use lozenge_tests::{Party, Server};
use serde_json::json;

const DAMAGE: [(&str, &str); 3] = [
    ("does not replay", "0, 'i9-i8', NULL"),
    ("unknown variant", r#"NULL, NULL, '{"type": "confetti"}'"#),
    ("panicked", r#"NULL, NULL, '{"type": "credited", "ms": 9000000000000000000}'"#),
];

#[tokio::test]
async fn a_match_that_is_corrupt_or_panics_harms_no_other_and_spoils_no_list() {
    let server = Server::start().await;
    let sound = Party::combat(&server).await;
    let (ada, bob) = (&sound.players[0], &sound.players[1]);
    let (mut wire, mut db) = (bob.socket().await, server.database().await);
    wire.ok(json!({ "type": "watch", "match": sound.id })).await;

    for (logged, row) in DAMAGE {
        let damaged = Party::between(&[ada, bob], json!({ "game": "combat" })).await;
        let watch = json!({ "type": "watch", "match": damaged.id });
        wire.ok(watch.clone()).await;
        let append = format!(
            "INSERT INTO match_log (match_id, seq, at, seat, move, other)
             SELECT id, seq + 1, now(), {row} FROM matches WHERE code = $1"
        );
        sqlx::query(sqlx::AssertSqlSafe(append))
            .bind(&damaged.code)
            .execute(&mut db)
            .await
            .unwrap();

        for path in ["", "", "/record"] {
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
