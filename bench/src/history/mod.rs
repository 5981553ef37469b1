//! Whether the history slows down as it grows: each filter against a small and a large database.

mod fill;
pub mod profiles;

use std::time::{Duration, Instant};

use anyhow::ensure;
use lozenge_tests::{Server, User};
use reqwest::Method;

pub use self::fill::fill;
use self::fill::{ADA, BOB, Span};
use crate::figures::{median, resident_kib};

/// The tables that grow with the history.
const TABLES: [&str; 4] = ["matches", "match_log", "match_players", "meetings"];

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The matches in the large database; the small one has a tenth
    #[arg(long, default_value_t = 1_000_000)]
    matches: u32,
    /// How often each page is fetched from each
    #[arg(long, default_value_t = 101)]
    rounds: usize,
}

struct History {
    server: Server,
    reader: User,
    span: Span,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let sizes = [arguments.matches / 10, arguments.matches];
    let mut histories = Vec::new();
    for size in sizes {
        eprintln!("storing {size} matches");
        let mut server = Server::start().await;
        let span = fill(&mut server, size).await?;
        histories.push(History { reader: server.anyone(), server, span });
    }
    let scans_before = sequential_scans(&mut histories).await?;

    println!("| filter | page | {} matches, ms | {} matches, ms | ratio |", sizes[0], sizes[1]);
    println!("|---|---|---|---|---|");
    for filter in FILTERS {
        for deep in [false, true] {
            let mut times = [Vec::new(), Vec::new()];
            // The two take turns, so that whatever else the machine does weighs on both.
            for _ in 0..arguments.rounds {
                for (history, times) in histories.iter().zip(&mut times) {
                    times.push(history.time_page(filter, deep).await?);
                }
            }
            let [small, large] = times.map(|times| median(times).as_secs_f64() * 1000.0);
            let (filter, page) = (
                if filter.is_empty() { "none" } else { filter },
                if deep { "deep" } else { "first" },
            );
            println!("| `{filter}` | {page} | {small:.2} | {large:.2} | {:.2} |", large / small);
        }
    }
    let scans = sequential_scans(&mut histories).await? - scans_before;
    println!("\nSequential scans of {} meanwhile: {scans}\n", TABLES.join(", "));

    println!(
        "| export | records | MB | seconds | server's memory before, MiB | at its peak, MiB |"
    );
    println!("|---|---|---|---|---|---|");
    for history in &histories {
        history.export().await?;
    }
    Ok(())
}

const FILTERS: [&str; 11] = [
    "",
    "game=baseball",
    "status=aborted",
    "game=combat&status=playing",
    "since=EARLY&until=LATE",
    "player=ADA",
    "player=ADA&game=baseball",
    "player=ADA&status=playing",
    "player=ADA&result=draw",
    "player=ADA&opponent=BOB",
    "player=ADA&opponent=BOB&game=combat&result=win&since=EARLY&until=LATE",
];

impl History {
    /// A deep page is one whose cursor lies four fifths of the way back through the history.
    async fn time_page(&self, filter: &str, deep: bool) -> anyhow::Result<Duration> {
        let Span { early, late, deep_cursor } = &self.span;
        let filter = filter
            .replace("ADA", ADA)
            .replace("BOB", BOB)
            .replace("EARLY", early)
            .replace("LATE", late);
        let path = format!("/matches?{filter}&cursor={}", if deep { deep_cursor } else { "" });
        let began = Instant::now();
        let reply = self.reader.get(&path).await;
        let took = began.elapsed();
        let found = reply.ok()["matches"].as_array().map_or(0, Vec::len);
        ensure!(found == 20, "{path} found {found} matches, not a full page; store more");
        Ok(took)
    }

    async fn export(&self) -> anyhow::Result<()> {
        let (before, began) = (resident_kib(self.server.pid())?, Instant::now());
        let request = self.reader.request(Method::GET, "/api/v1/exports/matches.ndjson");
        let mut response =
            request.timeout(Duration::from_secs(3600)).send().await?.error_for_status()?;
        let total: usize = response.headers()["x-total-count"].to_str()?.parse()?;
        let (mut records, mut bytes, mut peak) = (0, 0, before);
        while let Some(chunk) = response.chunk().await? {
            records += chunk.iter().filter(|&&byte| byte == b'\n').count();
            bytes += chunk.len();
            peak = peak.max(resident_kib(self.server.pid())?);
        }
        ensure!(records == total, "the export has {records} records of {total}");
        let (megabytes, seconds) = (bytes / 1_000_000, began.elapsed().as_secs());
        let [before, peak] = [before, peak].map(|kib| kib as f64 / 1024.0);
        println!("| NDJSON | {records} | {megabytes} | {seconds} | {before:.1} | {peak:.1} |");
        Ok(())
    }
}

/// Postgres's own count. A connection reports in as it closes, so each server is restarted.
async fn sequential_scans(histories: &mut [History]) -> anyhow::Result<i64> {
    let mut scans = 0;
    for History { server, reader, .. } in histories {
        server.stop().await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        let count = "SELECT sum(seq_scan)::bigint FROM pg_stat_user_tables WHERE relname = ANY($1)";
        scans += sqlx::query_scalar::<_, i64>(count)
            .bind(TABLES)
            .fetch_one(&mut server.database().await)
            .await?;
        server.restart().await;
        *reader = server.anyone();
    }
    Ok(scans)
}
