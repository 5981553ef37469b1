//! The operator's `rebuild`.

use lozenge_tests::{Party, Server};
use serde_json::{Value, json};

use crate::backup::said;

#[tokio::test]
async fn rebuild_puts_right_what_is_derived_from_the_logs_beside_a_running_server() {
    let server = Server::start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    let mut parties = Vec::new();
    for (loser, private) in [(1, false), (1, true), (0, false), (1, false), (1, false)] {
        let request = json!({ "game": "combat", "rated": true, "private": private });
        parties.push(Party::between(&[&ada, &bob], request).await);
        parties.last().unwrap().lose(loser).await;
    }
    let open = Party::between(&[&ada, &bob], json!({ "game": "combat" })).await;
    let paths = [
        format!("/players/{}", ada.id),
        format!("/players/{}/versus/{}", ada.id, bob.id),
        format!("/players/{}/ratings/combat", ada.id),
    ];
    let answers = async || {
        let mut answers = Vec::<Value>::new();
        for path in &paths {
            answers.extend([bob.get(path).await.ok(), server.anyone().get(path).await.ok()]);
        }
        answers
    };
    let before = answers().await;
    said(&server.operator(&["rebuild"]).await, true, "replayed: 5\nOf those, put right: 0\n");
    assert_eq!(answers().await, before);

    let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|n| &parties[n].id);
    let harm = format!(
        "SELECT pg_advisory_xact_lock(18, 0);
         UPDATE match_players SET result = 'draw', rank = 1 WHERE match_id = '{a}';
         UPDATE matches SET public_at = 'epoch' WHERE id = '{b}';
         DELETE FROM match_players WHERE (match_id, player_id) = ('{c}', '{bob}');
         DELETE FROM meetings WHERE match_id = '{d}';
         UPDATE match_log SET move = 'nonsense' WHERE match_id = '{e}' AND move IS NOT NULL;
         UPDATE match_players SET count_at = NULL WHERE rank IS NOT NULL;
         UPDATE tallies SET ledger = '{{}}'; UPDATE pair_tallies SET wins = 77",
        bob = bob.id
    );
    server.sql(&harm).await;
    assert_ne!(answers().await, before);
    let report = "replayed: 4\nOf those, put right: 4\nLeft alone, since they do not replay: 1\n";
    said(&server.operator(&["rebuild"]).await, true, report);
    assert_eq!(answers().await, before);

    open.lose(1).await;
    assert_eq!(bob.get(&paths[0]).await.ok()["games"][0]["streak"], 3);
}
