//! The list of a player's own tournaments.

use lozenge_tests::{Server, each};
use serde_json::json;

use super::Event;

#[tokio::test]
async fn pages_of_ones_own_tournaments_hold_each_that_one_entered_or_set_up_once() {
    let server = Server::start().await;
    let event = Event::set_up(&server, 1, json!({})).await;
    let ada = &event.players[0];
    // She set up every third, and entered every second.
    let copies = format!(
        "INSERT INTO tournaments (id, code, name, organiser_id, settings, created_at, status)
         SELECT lpad(to_hex(n), 32, '0')::uuid, 'ZZZ' || translate(lpad(n::text, 3, '0'), '01', 'AB'), n,
                CASE WHEN n % 3 = 0 THEN '{ada}' ELSE organiser_id END, settings, now(),
                CASE WHEN n % 5 = 0 THEN 'playing' ELSE 'finished' END
         FROM tournaments, generate_series(1, 300) AS n;
         DELETE FROM entrants;
         INSERT INTO entrants SELECT '{ada}', lpad(to_hex(n), 32, '0')::uuid FROM generate_series(2, 300, 2) AS n",
        ada = ada.id
    );
    server.sql(&copies).await;
    for (filter, every) in [("", 1), ("&status=playing", 5)] {
        let (mut names, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(after) = cursor {
            let page = ada.get(&format!("/tournaments?mine=true{filter}{after}")).await.ok();
            names.extend_from_slice(each(&page["tournaments"], "/name").as_array().unwrap());
            cursor = page["next"].as_str().map(|next| format!("&cursor={next}"));
        }
        let own = (1..=300).rev().filter(|n| n % every == 0 && (n % 2 == 0 || n % 3 == 0));
        assert_eq!(names, Vec::from_iter(own.map(|n| n.to_string())), "{filter}");
    }
}
