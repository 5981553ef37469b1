//! What quick match costs for each seeker, as the crowd grows tenfold.

mod asking;

use std::ops::Add;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use lozenge_protocol::Seek;
use lozenge_rules::GameId;
use lozenge_tests::Server;
use serde_json::json;

use self::asking::{Seeker, gather, repeat, rush};
use crate::figures::{cpu_time, cpu_time_with_children};
use crate::load::rig::{Contender, Rig};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The larger crowd, a multiple of 20; the smaller is a tenth of it
    #[arg(long, default_value_t = 10_000)]
    seekers: usize,
    /// Only these trials
    #[arg(long, value_delimiter = ',', default_value = "apart,casual,rated,slow-disk")]
    trials: Vec<Trial>,
    /// Also measure this build of the server, such as a release's
    #[arg(long, value_name = "PROGRAM")]
    before: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Trial {
    /// All wait, too far apart in rating to be paired. The figures are for one repeated ask
    Apart,
    /// All ask in the same instant, of an empty pool
    Casual,
    /// All are in the pool already, rated 1500 ± 300, and ask in the same instant
    Rated,
    /// As casual, with 2 ms added to each flush
    SlowDisk,
}

/// What it took to serve `count` seekers or asks.
#[derive(Clone, Copy, Default)]
struct Cost {
    count: usize,
    time: Duration,
    server: Duration,
    postgres: Duration,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            time: self.time + other.time,
            server: self.server + other.server,
            postgres: self.postgres + other.postgres,
        }
    }
}

impl Cost {
    /// The time, the server's CPU and Postgres's for each, in microseconds.
    fn each(self) -> [f64; 3] {
        [self.time, self.server, self.postgres].map(|it| it.as_secs_f64() * 1e6 / self.count as f64)
    }
}

pub async fn run(Arguments { seekers, trials, before }: &Arguments) -> anyhow::Result<()> {
    ensure!(*seekers > 0 && seekers % 20 == 0, "--seekers must be a multiple of 20");
    let (mut rig, few) = (Rig::start(before.clone()).await?, seekers / 10);
    println!(
        "| | trial | seekers | time for each, µs | CPU for each, µs: server | Postgres | time, ratio | CPU, ratio |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    let before = before.as_ref().map(|_| Contender::Before);
    for contender in [Contender::Lozenge].into_iter().chain(before) {
        let running = rig.run(contender).await?;
        let (server, postmaster) = (&running.nodes[0], rig.postmaster);
        let mut crowd = gather(server, *seekers).await?;
        lap(server, postmaster, Trial::Casual, &mut crowd[..few]).await?;
        for &trial in trials {
            rig.delay_flushes(if trial == Trial::SlowDisk { 2000 } else { 0 }).await?;
            // The smaller crowd goes before and after the larger, which evens out a drift.
            let first = lap(server, postmaster, trial, &mut crowd[..few]).await?;
            let large = lap(server, postmaster, trial, &mut crowd).await?;
            let small = first + lap(server, postmaster, trial, &mut crowd[few..2 * few]).await?;
            let [usual, usual_server, usual_postgres] = small.each();
            for (size, cost) in [(few, small), (*seekers, large)] {
                let [time, server, postgres] = cost.each();
                let size = match trial {
                    Trial::Apart => size.to_string(),
                    _ if cost.count < size => format!("only {} of {size}", cost.count),
                    _ => size.to_string(),
                };
                println!(
                    "| {} | {} | {size} | {time:.0} | {server:.0} | {postgres:.0} | {:.2} | {:.2} |",
                    contender.name(),
                    trial.name(),
                    time / usual,
                    (server + postgres) / (usual_server + usual_postgres),
                );
            }
        }
        rig.delay_flushes(0).await?;
    }
    rig.stop().await;
    Ok(())
}

impl Trial {
    fn name(self) -> &'static str {
        match self {
            Self::Apart => "a repeated ask, with nobody in reach",
            Self::Casual => "casual, into an empty pool",
            Self::Rated => "rated, from a full pool",
            Self::SlowDisk => "casual, with 2 ms flushes",
        }
    }

    /// How the `n`th seeker's skill is drawn, in SQL. A unit of it is 30 points of rating.
    fn skill(self) -> Option<&'static str> {
        match self {
            Self::Apart => Some("25 + 40 * n"),
            Self::Rated => Some("25 + 20 * (random() + random() + random() - 1.5)"),
            Self::Casual | Self::SlowDisk => None,
        }
    }
}

async fn lap(
    server: &Server,
    postmaster: u32,
    trial: Trial,
    crowd: &mut [Seeker],
) -> anyhow::Result<Cost> {
    let mut db = server.database().await;
    let mut seek = Seek::new(GameId::Combat);
    sqlx::raw_sql("TRUNCATE seeks, ratings").execute(&mut db).await?;
    if let Some(skill) = trial.skill() {
        seek.rated = true;
        // Each counts as having just asked for the first time, until it really has.
        let enter = format!(
            "WITH rated AS (
                INSERT INTO ratings (player_id, game, mu, sigma, rating)
                SELECT id, 'combat', mu, 3, 750 + 30 * mu FROM (
                    SELECT id, {skill} AS mu FROM unnest($1) WITH ORDINALITY AS crowd (id, n)
                ) AS drawn RETURNING player_id, rating
             )
             INSERT INTO seeks (player_id, pool, rating, nonce_follows, since, seen_at)
             SELECT player_id, $2, rating, false, now() + $3 * interval '1 hour', now() + interval '1 hour'
             FROM rated"
        );
        sqlx::query(sqlx::AssertSqlSafe(enter))
            .bind(Vec::from_iter(crowd.iter().map(|seeker| seeker.id)))
            .bind(json!({ "game": "combat", "clock": null, "rated": true }))
            .bind(f64::from(trial == Trial::Apart))
            .execute(&mut db)
            .await?;
    }
    let cpu = || anyhow::Ok((cpu_time(server.pid())?, cpu_time_with_children(postmaster)?));
    let seats = "SELECT count(*) FROM match_players";
    let seated: i64 = sqlx::query_scalar(seats).fetch_one(&mut db).await?;
    let before = cpu()?;
    let (count, time) = match trial {
        Trial::Apart => repeat(crowd, &seek).await?,
        _ => rush(crowd, &seek, &mut db).await?,
    };
    let after = cpu()?;
    let seated = sqlx::query_scalar::<_, i64>(seats).fetch_one(&mut db).await? - seated;
    ensure!(
        trial == Trial::Apart || count < crowd.len() || seated == count as i64,
        "{seated} seats for {count} seekers"
    );
    Ok(Cost { count, time, server: after.0 - before.0, postgres: after.1 - before.1 })
}
