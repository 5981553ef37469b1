//! Stored totals: that they give what a count of every match does, read few rows, and can be rebuilt.

mod plainly;
mod rebuild;

use lozenge_tests::{Server, User, each, eventually};
use serde_json::{Value, json};
use sqlx::PgConnection;

use crate::accounts::registered;
use crate::clubs::Circle;

/// Four players, of whom the first has a club with the next two.
struct Crowd {
    server: Server,
    db: PgConnection,
    players: [User; 4],
    club: Circle,
}

impl Crowd {
    async fn gather() -> Self {
        let server = Server::start().await;
        let ada = registered(&server, "Ada").await;
        let [bob, cy, di] = server.guests(["Bob", "Cy", "Di"]).await;
        let club = Circle::of(&ada, &[&bob, &cy], false).await;
        let mut db = server.database().await;
        sqlx::query("SELECT setseed(0.19)").execute(&mut db).await.unwrap();
        Self { server, db, players: [ada, bob, cy, di], club }
    }

    async fn play(&mut self, matches: i32, hours_ago: i32, with_secret_deals: bool) {
        sqlx::query(include_str!("made_up.sql"))
            .bind(self.players.each_ref().map(|player| player.id.as_str()))
            .bind(&self.club.id)
            .bind(matches)
            .bind(hours_ago)
            .bind(with_secret_deals)
            .execute(&mut self.db)
            .await
            .unwrap();
    }

    /// Runs `work` while no node can count.
    async fn uncounted(&mut self, work: impl AsyncFnOnce(&mut Self)) {
        sqlx::query("SELECT pg_advisory_lock(18, 0)").execute(&mut self.db).await.unwrap();
        work(self).await;
        sqlx::query("SELECT pg_advisory_unlock(18, 0)").execute(&mut self.db).await.unwrap();
    }

    /// Waits until all that is due is counted. A node sets about it as it starts.
    async fn count(&mut self) {
        self.server.restart().await;
        let done = "SELECT WHERE NOT EXISTS (SELECT FROM tallies WHERE owed > 0) AND NOT EXISTS (
                        SELECT FROM match_players WHERE count_at <= now() AND rank IS NOT NULL)";
        let is_done = async || sqlx::query(done).fetch_optional(&mut self.db).await.unwrap();
        eventually("results to be counted", is_done).await;
    }

    async fn check(&mut self, when: &str) {
        let (db, stranger) = (&mut self.db, self.server.anyone());
        for caller in self.players.iter().chain([&stranger]) {
            for User { id, .. } in &self.players[..2] {
                let shown = caller.get(&format!("/players/{id}")).await.ok();
                assert_eq!(shown["games"], plainly::profile(db, id, &caller.id).await, "{when}");
            }
            for (one, other) in [(0, 1), (1, 0), (2, 0)] {
                let (one, other) = (&self.players[one].id, &self.players[other].id);
                let shown = caller.get(&format!("/players/{one}/versus/{other}")).await.ok();
                assert_eq!(
                    shown["games"],
                    plainly::versus(db, one, other, &caller.id).await,
                    "{when}"
                );
            }
            for (game, query) in [("", ""), ("fantan", "?game=fantan")] {
                let shown = caller.get(&self.club.path(&format!("/standings{query}"))).await.ok();
                let rows = shown["standings"].as_array().unwrap().iter().map(|row| {
                    let tally = json!([row["wins"], row["losses"], row["draws"]]);
                    (row["player"]["id"].as_str().unwrap(), tally)
                });
                let expected = plainly::standings(db, &self.club.id, game, &caller.id).await;
                assert_eq!(Value::from_iter(rows), expected, "{when}");
            }
        }
    }
}

/// Leaves the totals as their migration does.
const UPGRADE: &str = "TRUNCATE tallies, private_tallies, pair_tallies, club_tallies;
    UPDATE match_players SET count_at = NULL;
    INSERT INTO tallies (player_id, game, owed)
    SELECT player_id, game, count(*) FROM match_players WHERE rank IS NOT NULL GROUP BY 1, 2";

/// Opens the secret deals whose ids are below `$1`, and has the time come for all that waits.
const OPEN: &str = "WITH opened AS (
        UPDATE matches SET sealed = false, public_at = 'epoch' WHERE (sealed OR public_at > now())
          AND id::text < $1 RETURNING id
    ) UPDATE match_players SET count_at = least(count_at, now()) WHERE count_at IS NOT NULL";

#[tokio::test]
async fn stored_totals_give_every_caller_what_a_count_of_each_match_does() {
    let mut crowd = Crowd::gather().await;
    let _rival = Server::setup().database(&crowd.server.database_url()).start().await;
    for (step, matches, hours_ago, with_secret_deals, opens) in [
        ("a first history", 120, 20, false, ""),
        ("a few more", 12, 19, false, ""),
        ("a few that commit late", 6, 21, false, ""),
        ("many behind secret deals", 200, 18, true, ""),
        ("some of those deals open", 40, 17, true, "8"),
        ("an upgrade", 10, 16, false, ""),
        ("all deals open", 20, 15, false, "g"),
    ] {
        let before = async |crowd: &mut Crowd| {
            if step == "an upgrade" {
                crowd.server.sql(UPGRADE).await;
            }
            sqlx::query(OPEN).bind(opens).execute(&mut crowd.db).await.unwrap();
            crowd.play(matches, hours_ago, with_secret_deals).await;
            crowd.check(&format!("{step}, uncounted")).await;
        };
        crowd.uncounted(before).await;
        crowd.count().await;
        crowd.check(&format!("{step}, counted")).await;
    }
    let left = "SELECT count(*) FROM match_players WHERE count_at IS NOT NULL AND rank IS NOT NULL";
    assert_eq!(sqlx::query_scalar::<_, i64>(left).fetch_one(&mut crowd.db).await.unwrap(), 0);
}

#[tokio::test]
async fn the_first_views_of_a_long_history_after_an_upgrade_read_few_of_its_rows() {
    let mut crowd = Crowd::gather().await;
    crowd.server.stop().await;
    crowd.play(4000, 20, false).await;
    // One deal that never opens must not hold up all that follows it.
    let seal = "UPDATE matches SET sealed = true, public_at = NULL
                WHERE id IN (SELECT id FROM matches ORDER BY ended_at LIMIT 10)";
    crowd.server.sql(&format!("{seal}; {UPGRADE}; ANALYZE")).await;
    // With its lock taken as soon as the node listens, nothing more can be counted.
    crowd.server.restart().await;
    let owed = "SELECT max(owed) FROM tallies, pg_advisory_lock(18, 0)";
    assert!(sqlx::query_scalar::<_, i32>(owed).fetch_one(&mut crowd.db).await.unwrap() < 200);

    let rows_read = async |crowd: &mut Crowd| {
        crowd.server.stop().await;
        // A connection hands in its counts as it closes.
        let read =
            "SELECT (SELECT sum(seq_tup_read + idx_tup_fetch)::bigint FROM pg_stat_user_tables
                            WHERE relname IN ('matches', 'match_players', 'meetings'))
                    WHERE NOT EXISTS (SELECT FROM pg_stat_activity WHERE pid <> pg_backend_pid()
                        AND datname = current_database() AND backend_type = 'client backend')";
        let closed = async || sqlx::query_scalar(read).fetch_optional(&mut crowd.db).await.unwrap();
        let read: i64 = eventually("the node's connections to close", closed).await;
        read
    };
    // The rows that this test has read so far are counted once its own connection has closed.
    crowd.db = crowd.server.database().await;
    sqlx::query("SELECT pg_advisory_lock(18, 0)").execute(&mut crowd.db).await.unwrap();
    let before = rows_read(&mut crowd).await;
    crowd.server.restart().await;
    let [ada, bob, ..] = crowd.players.clone();
    for path in [
        format!("/players/{}", ada.id),
        format!("/players/{}/versus/{}", ada.id, bob.id),
        format!("/players/{}/ratings/combat", ada.id),
        crowd.club.path("/standings"),
    ] {
        bob.get(&path).await.ok();
    }
    assert_eq!(each(&ada.get("/players?name=b").await.ok()["players"], "/name"), json!(["Bob"]));
    let read = rows_read(&mut crowd).await - before;
    assert!(read < 500, "{read} rows were read");
}

#[tokio::test]
async fn an_opponent_is_found_by_the_start_of_a_name_that_many_share() {
    let mut crowd = Crowd::gather().await;
    crowd.play(20, 1, false).await;
    let namesakes = "INSERT INTO players (id, name)
                     SELECT gen_random_uuid(), 'Ba' || n FROM generate_series(1, 300) AS n";
    crowd.server.sql(namesakes).await;
    for start in ["b", "bo"] {
        let found = crowd.players[0].get(&format!("/players?name={start}")).await.ok();
        assert_eq!(each(&found["players"], "/name"), json!(["Bob"]));
    }
}
