//! The measurements beyond the main race.

use std::time::Duration;

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::Bench;
use super::dialects::{Length, Lozenge};
use super::driver::{Load, Pace, Plan};
use super::race::{self, Lane};
use super::rig::Contender;
use super::table::{Table, text};
use crate::figures::{median, resident_kib};

impl Bench {
    /// Memory and CPU with `sockets` that are seated in running matches and say nothing.
    pub async fn idle(
        &mut self,
        contenders: &[Contender],
        sockets: u32,
        span: Duration,
    ) -> anyhow::Result<()> {
        println!("\n## {sockets} idle sockets\n");
        println!(
            "| | KiB a socket | idle CPU, % of a core: server | Postgres |\n|---|--:|--:|--:|"
        );
        for &contender in contenders {
            let running = self.rig.run(contender).await?;
            let mut load = Load::new(&running, self.rig.postmaster);
            let memory =
                || running.pids().into_iter().map(resident_kib).sum::<anyhow::Result<u64>>();
            // A few come first, so that what any traffic at all costs is not laid to the sockets.
            load.seat(&running, Plan { tables: 50, pace: Pace::Idle, ..Plan::MAIN }).await?;
            let before = memory()?;
            load.seat(&running, Plan { tables: sockets / 2, pace: Pace::Idle, ..Plan::MAIN })
                .await?;
            load.measure_for(span / 4).await?;
            let idle = load.measure_for(span).await?;
            let each = memory()?.saturating_sub(before) as f64 / f64::from(sockets);
            let [server, postgres] =
                [idle.server, idle.postgres].map(|cpu| 100.0 * idle.cores(cpu));
            println!("| {} | {each:.1} | {server:.2} | {postgres:.2} |", contender.name());
        }
        Ok(())
    }

    /// Lozenge beside the relay: at half of `top_rate` on a schedule, and with one lone match.
    pub async fn latency(&mut self, top_rate: f64) -> anyhow::Result<()> {
        for (title, plan) in [
            (
                "Open loop, at half of Lozenge's top rate",
                Plan { pace: Pace::Open(top_rate / 2.0), ..Plan::MAIN },
            ),
            ("One lone match", Plan { tables: 1, ..Plan::MAIN }),
        ] {
            let lanes = self.race(&[(Contender::Lozenge, plan), (Contender::Relay, plan)]).await?;
            race::print(title, &lanes);
            println!(
                "\nLozenge's p99 is {:.2} times the relay's.",
                lanes[0].p99() / lanes[1].p99()
            );
        }
        Ok(())
    }

    /// Whether a move costs more late in a match, among more matches, or after a long history.
    pub async fn growth(&mut self, history: u32) -> anyhow::Result<()> {
        let many = Plan { tables: 1000, ..Plan::MAIN };
        let mut lanes =
            self.race(&[(Contender::Lozenge, Plan::MAIN), (Contender::Lozenge, many)]).await?;
        (lanes[0].name, lanes[1].name) = ("100 matches".into(), "1,000 matches".into());

        let (mut early, mut late) = (Vec::new(), Vec::new());
        for _ in 0..self.rounds {
            let running = self.rig.run(Contender::Lozenge).await?;
            let mut load = Load::new(&running, self.rig.postmaster);
            load.seat(&running, Plan { length: Length::Longest, ..Plan::MAIN }).await?;
            load.measure_moves(10_000).await?;
            early.push(load.measure_moves(40_000).await?);
            load.measure_moves(90_000).await?;
            late.push(load.measure_moves(40_000).await?);
        }
        lanes.extend([Lane::new("plies 100–500", early), Lane::new("plies 1,400–1,800", late)]);

        let mut running = self.rig.run(Contender::Lozenge).await?;
        crate::history::fill(&mut running.nodes[0], history).await?;
        self.rig.checkpoint().await?;
        let mut load = Load::new(&running, self.rig.postmaster);
        load.seat(&running, Plan::MAIN).await?;
        load.measure_for(self.warm_up).await?;
        let mut rounds = Vec::new();
        for _ in 0..self.rounds {
            rounds.push(load.measure_for(self.span).await?);
        }
        lanes.push(Lane::new(format!("{history} matches in the history"), rounds));
        race::print("The cost of a move as things grow", &lanes);
        Ok(())
    }

    /// One match with a growing crowd: the server's cost of a move, and when the last one hears.
    pub async fn spectators(&mut self) -> anyhow::Result<()> {
        const MOVES: u32 = 300;
        println!("\n## Spectators of one match\n");
        println!(
            "| spectators | until the last has heard, ms | server CPU a move, µs | for each spectator |"
        );
        println!("|--:|--:|--:|--:|");
        let running = self.rig.run(Contender::Lozenge).await?;
        let mut load = Load::new(&running, self.rig.postmaster);
        let hosts = running.hosts.each_ref().map(String::as_str);
        for count in [200, 2000] {
            let mut table = Table::<Lozenge>::open(hosts, &Length::Longest).await?;
            let mut crowd = Vec::new();
            for _ in 0..count {
                let mut socket = Lozenge::greet(hosts[0], &Value::Null).await?;
                Lozenge::ask(&mut socket, json!({ "type": "watch", "match": table.dialect.id }))
                    .await?;
                crowd.push(socket);
            }
            let mut times = Vec::new();
            let figures = load.measure(async {
                for _ in 0..MOVES {
                    let (seat, began) = (table.ready().await?, Instant::now());
                    table.exchange(seat).await?;
                    let is_update = |message: &_| text(message).starts_with(r#"{"type":"update""#);
                    try_join_all(crowd.iter_mut().map(|socket| socket.until(is_update))).await?;
                    times.push(began.elapsed());
                }
                Ok(())
            });
            let cpu = (figures.await?.server / MOVES).as_secs_f64() * 1e6;
            let last = median(times).as_secs_f64() * 1000.0;
            println!("| {count} | {last:.1} | {cpu:.0} | {:.1} |", cpu / f64::from(count));
        }
        Ok(())
    }
}
