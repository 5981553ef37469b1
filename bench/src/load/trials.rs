//! The measurements beyond the main race.

use std::time::Duration;

use super::Bench;
use super::dialects::Length;
use super::driver::{Load, Pace, Plan};
use super::race::{self, Lane, millis};
use super::rig::Contender;
use crate::figures::{median, resident_kib};

impl Bench {
    /// Memory and CPU with `sockets` that are seated in running matches and make no move.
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
        let (lozenge, relay) = (Contender::Lozenge, Contender::Relay);
        let open = Plan { pace: Pace::Open(top_rate / 2.0), ..Plan::MAIN };
        // The schedule runs on while a table opens its next match, which the relay never has to.
        let long = Plan { length: Length::Longest, ..open };
        let mut lanes = self.race(&[(relay, open), (lozenge, open), (lozenge, long)]).await?;
        lanes[2].name = "Lozenge, in the longest matches";
        race::print("Open loop, at half of Lozenge's top rate", &lanes);
        race::print_ratios(&lanes);

        let lone = Plan { tables: 1, ..Plan::MAIN };
        race::print("One lone match", &self.race(&[(lozenge, lone), (relay, lone)]).await?);
        Ok(())
    }

    /// Whether a move costs more among ten times the matches.
    pub async fn many(&mut self) -> anyhow::Result<()> {
        let plans = [100, 1000].map(|tables| (Contender::Lozenge, Plan { tables, ..Plan::MAIN }));
        let mut lanes = self.race(&plans).await?;
        (lanes[0].name, lanes[1].name) = ("100 matches", "1,000 matches");
        race::print("Ten times the matches", &lanes);
        race::print_ratios(&lanes);
        Ok(())
    }

    /// Whether a move costs more after a long history, or late in a match.
    pub async fn growth(&mut self) -> anyhow::Result<()> {
        let mut old = self.rig.run_in("history", Contender::Lozenge).await?;
        crate::history::fill(&mut old.nodes[0], 1_000_000).await?;
        let [mut usual, mut after, mut early, mut late] = [
            "100 matches",
            "100, with a million in the history",
            "plies 100–500",
            "plies 1,400–1,800",
        ]
        .map(Lane::new);
        for _ in 0..self.rounds {
            let running = self.rig.run(Contender::Lozenge).await?;
            usual.add(self.lap(&running, Plan::MAIN).await?);
            drop(running);
            self.rig.checkpoint().await?;
            after.add(self.lap(&old, Plan::MAIN).await?);

            let running = self.rig.run(Contender::Lozenge).await?;
            let mut load = Load::new(&running, self.rig.postmaster);
            load.seat(&running, Plan { length: Length::Longest, ..Plan::MAIN }).await?;
            load.measure_moves(10_000).await?;
            early.add(load.measure_moves(40_000).await?);
            load.measure_moves(90_000).await?;
            late.add(load.measure_moves(40_000).await?);
        }
        let lanes = [usual, after, early, late];
        race::print("The cost of a move as things grow", &lanes);
        race::print_ratios(&lanes);
        drop(old);
        self.rig.remove("history").await
    }

    /// What Postgres spends on a match beyond its moves: the main race, less as many moves in
    /// matches that neither begin nor end meanwhile.
    pub async fn matches(&mut self, builds: &[Contender]) -> anyhow::Result<()> {
        let mut costs = vec![Vec::new(); builds.len()];
        for _ in 0..self.rounds {
            for (&build, costs) in builds.iter().zip(&mut costs) {
                let running = self.rig.run(build).await?;
                let usual = self.lap(&running, Plan::MAIN).await?;
                drop(running);
                let running = self.rig.run(build).await?;
                let mut load = Load::new(&running, self.rig.postmaster);
                load.seat(&running, Plan { length: Length::Longest, ..Plan::MAIN }).await?;
                load.measure_moves(30_000).await?;
                let bare = load.measure_moves(120_000).await?;
                let moves = bare.postgres.mul_f64(usual.moves / bare.moves);
                costs.push(usual.postgres.saturating_sub(moves).div_f64(usual.matches));
            }
        }
        println!(
            "\n## Starting and ending a match\n\n| | Postgres's CPU, ms | in each round |\n|---|--:|--:|"
        );
        for (build, costs) in builds.iter().zip(costs) {
            let each = Vec::from_iter(costs.iter().map(|&cost| format!("{:.2}", millis(cost))));
            println!("| {} | {:.2} | {} |", build.name(), millis(median(costs)), each.join(", "));
        }
        Ok(())
    }

    /// Two nodes, and a pooler, beside one node.
    pub async fn nodes(&mut self) -> anyhow::Result<()> {
        let shapes = [
            Contender::Lozenge,
            Contender::TwoNodesRouted,
            Contender::TwoNodesOnNats,
            Contender::TwoNodesOnPostgres,
            Contender::Pooled,
        ];
        let lanes = self.race(&shapes.map(|shape| (shape, Plan::MAIN))).await?;
        race::print("More nodes", &lanes);
        race::print_ratios(&lanes);
        Ok(())
    }
}
