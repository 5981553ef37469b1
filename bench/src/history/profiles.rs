//! Whether what is shown of a player slows down with their matches: a veteran beside a usual player.

use std::time::{Duration, Instant};

use anyhow::ensure;
use lozenge_tests::{Server, User};
use serde_json::{Value, json};
use sqlx::{Executor, PgConnection};

use super::fill::counted;
use crate::figures::median;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The veteran's matches
    #[arg(long, default_value_t = 50_000)]
    matches: i32,
    /// The usual player's
    #[arg(long, default_value_t = 50)]
    usual: i32,
    /// How often each answer is fetched for each
    #[arg(long, default_value_t = 201)]
    rounds: usize,
}

/// A player, one with whom they share private matches, and the club of the two.
struct Career {
    player: User,
    friend: User,
    club: String,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut server = Server::start().await;
    let mut db = server.database().await;
    db.execute(
        "SELECT setseed(0); SET session_replication_role = replica; SET work_mem = '256MB';
         INSERT INTO players (id, name) SELECT md5(n::text)::uuid, 'Player ' || n FROM generate_series(0, 1999) AS n",
    )
    .await?;
    let careers = [
        Career::make(&server, &mut db, "Cy", arguments.usual).await?,
        Career::make(&server, &mut db, "Ada", arguments.matches).await?,
    ];
    counted(&mut db).await?;
    db.execute("VACUUM ANALYZE").await?;
    let shown = careers[1].player.get(&careers[1].path("/players/PLAYER")).await.ok();
    let games = shown["games"].as_array().into_iter().flatten();
    let total: i64 =
        games.flat_map(|game| [&game["wins"], &game["losses"]]).flat_map(Value::as_i64).sum();
    ensure!(total == i64::from(arguments.matches), "the veteran's profile counts {total} matches");

    println!(
        "| answer | for | {} matches, ms | {}, ms | ratio |",
        arguments.usual, arguments.matches
    );
    println!("|---|---|--:|--:|--:|");
    let stranger = server.anyone();
    for (answer, path, callers) in [
        ("profile", "/players/PLAYER", &CALLERS[..]),
        ("head-to-head", "/players/PLAYER/versus/FRIEND", &CALLERS),
        ("club standings", "/clubs/CLUB/standings", &CALLERS[1..2]),
        ("a search by name", "/players?name=p", &CALLERS[1..2]),
        ("rating graph, of up to 1,000 points", "/players/PLAYER/ratings/combat", &CALLERS[1..2]),
    ] {
        for &caller in callers {
            let mut times = [Vec::new(), Vec::new()];
            // The two take turns, so that whatever else the machine does weighs on both.
            for _ in 0..arguments.rounds {
                for (career, times) in careers.iter().zip(&mut times) {
                    let asker = match caller {
                        STRANGER => &stranger,
                        OWNER => &career.player,
                        _ => &career.friend,
                    };
                    times.push(time(asker, &career.path(path)).await);
                }
            }
            print_row(answer, caller, times.map(median));
        }
    }

    let (mut starts, mut firsts) = (Vec::new(), [Vec::new(), Vec::new()]);
    for _ in 0..UPGRADES {
        starts.push(upgrade(&mut server, &mut db).await?);
        let stranger = server.anyone();
        // A third player's profile pays for opening connections and planning.
        for _ in 0..30 {
            time(&stranger, &careers[0].path("/players/FRIEND")).await;
        }
        for (career, times) in careers.iter().zip(&mut firsts) {
            times.push(time(&stranger, &career.path("/players/PLAYER")).await);
        }
    }
    print_row("profile, first after an upgrade", STRANGER, firsts.map(median));
    println!("\nAn upgraded node listened after {:.1} s.", median(starts).as_secs_f64());
    Ok(())
}

/// Starts the server on totals as their migration leaves them, and returns how long that took.
async fn upgrade(server: &mut Server, db: &mut PgConnection) -> anyhow::Result<Duration> {
    server.stop().await;
    db.execute(
        "TRUNCATE tallies, private_tallies, pair_tallies, club_tallies;
         INSERT INTO tallies (player_id, game, owed)
         SELECT player_id, game, count(*) FROM match_players GROUP BY player_id, game",
    )
    .await?;
    let began = Instant::now();
    server.restart().await;
    Ok(began.elapsed())
}

const UPGRADES: usize = 7;
const STRANGER: &str = "a stranger";
const OWNER: &str = "the player";
const CALLERS: [&str; 3] = [STRANGER, OWNER, "one who shares private matches"];

async fn time(asker: &User, path: &str) -> Duration {
    let began = Instant::now();
    let reply = asker.get(path).await;
    let took = began.elapsed();
    reply.ok();
    took
}

fn print_row(answer: &str, caller: &str, times: [Duration; 2]) {
    let [usual, long] = times.map(|time| time.as_secs_f64() * 1000.0);
    println!("| {answer} | {caller} | {usual:.2} | {long:.2} | {:.2} |", long / usual);
}

impl Career {
    async fn make(
        server: &Server,
        db: &mut PgConnection,
        name: &str,
        matches: i32,
    ) -> anyhow::Result<Self> {
        eprintln!("storing {matches} matches");
        let [player, friend] = server.guests([name, &format!("Friend of {name}")]).await;
        player.post("/me/register", json!({ "password": "correct horse" })).await.ok();
        let club = player.post("/clubs", json!({ "name": name })).await.expect(201);
        let [id, code] = ["id", "code"].map(|field| club[field].as_str().unwrap_or_default());
        friend.post(&format!("/clubs/{code}/join"), Value::Null).await.ok();
        let store = sqlx::query(include_str!("careers.sql")).bind(&player.id).bind(&friend.id);
        store.bind(id).bind(matches).execute(db).await?;
        Ok(Self { player, friend, club: id.to_owned() })
    }

    fn path(&self, pattern: &str) -> String {
        let path = pattern.replace("PLAYER", &self.player.id).replace("FRIEND", &self.friend.id);
        path.replace("CLUB", &self.club)
    }
}
