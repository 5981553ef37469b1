//! Whether notifications make people wait: live moves timed with none waiting, and with many.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::ensure;
use axum::Router;
use axum::http::StatusCode;
use futures_util::future::join_all;
use lozenge_tests::{Party, Server};
use serde_json::json;
use tokio::net::TcpListener;
use tokio::time::sleep;

use crate::figures::quantile;
use crate::live::time_people;

const RECIPIENTS: usize = 100;
/// Any point on P-256 will do, since nothing opens these pushes.
const DEVICE_KEY: &str =
    "BMWYw0mRurSLr7VgP9FXdk0ag4k__s-C7CWjYw4gQDfjSZ1c9lhDAy-LlLOdrn8DuxCUiJo4CGdiJQWVJWrki8Y";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The notifications that wait
    #[arg(long, default_value_t = 10_000)]
    notifications: usize,
    /// How often to measure without them and then with them
    #[arg(long, default_value_t = 10)]
    rounds: usize,
    /// How long each measurement takes
    #[arg(long, default_value_t = 4)]
    seconds: u64,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let tries = Arc::new(AtomicUsize::new(0));
    let (push, smtp) = (push_service(tries.clone()).await?, dead_mail_server(tries.clone()).await?);
    let setup = Server::setup().private_postgres().with("LOZENGE_PUSH_ALLOW", "127.0.0.1");
    let setup = setup.with("LOZENGE_SMTP_URL", smtp).with("LOZENGE_PUBLIC_URL", "http://localhost");
    let server = setup.start().await;
    store_backlog(&server, &push, arguments.notifications).await;

    let mut rows = [
        ("none", "", Vec::new(), 0),
        ("pushes, which are being sent", "push", Vec::new(), 0),
        ("mails, for a mail server that is down", "mail", Vec::new(), 0),
    ];
    for _ in 0..arguments.rounds {
        for (_, kind, times, tried) in &mut rows {
            let fill = format!(
                "DELETE FROM jobs; INSERT INTO jobs (kind, key, payload)
                 SELECT kind, key, payload FROM backlog WHERE kind = '{kind}'"
            );
            server.sql(&fill).await;
            // What the swap itself has written is cleared away before anything is timed.
            for statement in ["VACUUM ANALYZE jobs", "CHECKPOINT"] {
                server.sql(statement).await;
            }
            sleep(Duration::from_secs(1)).await;
            tries.store(0, Ordering::Relaxed);
            times.extend(time_people(&server, Duration::from_secs(arguments.seconds)).await?);
            *tried += tries.load(Ordering::Relaxed);
        }
        rows.rotate_left(1);
    }
    rows.rotate_right(arguments.rounds % 3);

    println!(
        "| waiting | sent or tried | moves | p50, ms | ratio | mean, ms | ratio | p99, ms | ratio |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let mut alone = None;
    for (what, kind, mut times, tried) in rows {
        ensure!(kind.is_empty() || tried > 0, "no {kind} was tried");
        times.sort_unstable();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let figures = [quantile(&times, 0.5), mean, quantile(&times, 0.99)];
        let cells = figures.iter().zip(*alone.get_or_insert(figures)).map(|(time, alone)| {
            format!("{:.2} | {:.2}", time.as_secs_f64() * 1e3, time.div_duration_f64(alone))
        });
        println!("| {what} | {tried} | {} | {} |", times.len(), Vec::from_iter(cells).join(" | "));
    }
    Ok(())
}

/// Challenges absent players who want pushes and mails, and sets the jobs for those aside.
async fn store_backlog(server: &Server, push: &str, count: usize) {
    server.sql("ALTER TABLE jobs ALTER run_at SET DEFAULT now() + interval '1 day'").await;
    let fill = (0..RECIPIENTS).map(async |n| {
        let [host, absent] = server.guests(["Ada", "Bob"]).await;
        let keys = json!({ "p256dh": DEVICE_KEY, "auth": "A".repeat(22) });
        absent
            .put("/me/push", json!({ "endpoint": format!("{push}/{n}"), "keys": keys }))
            .await
            .expect(204);
        absent.put("/me/email", json!({ "address": format!("bob{n}@example.org") })).await.ok();
        (host, absent)
    });
    let pairs = join_all(fill).await;
    server.sql("UPDATE emails SET state = 'confirmed'").await;
    for some in pairs.iter().cycle().take(count).collect::<Vec<_>>().chunks(8) {
        let challenges = some.iter().map(|(host, absent)| {
            Party::host(host, json!({ "game": "combat", "invite": [absent.id] }))
        });
        join_all(challenges).await;
    }
    server
        .sql("CREATE TABLE backlog AS TABLE jobs; ALTER TABLE jobs ALTER run_at SET DEFAULT now()")
        .await;
    server.sql("VACUUM ANALYZE").await;
}

async fn push_service(tries: Arc<AtomicUsize>) -> anyhow::Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?);
    let take = async move || {
        tries.fetch_add(1, Ordering::Relaxed);
        StatusCode::CREATED
    };
    tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
    Ok(url)
}

/// It hangs up on every caller.
async fn dead_mail_server(tries: Arc<AtomicUsize>) -> anyhow::Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("smtp://{}", listener.local_addr()?);
    tokio::spawn(async move {
        while listener.accept().await.is_ok() {
            tries.fetch_add(1, Ordering::Relaxed);
        }
    });
    Ok(url)
}
