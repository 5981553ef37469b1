//! Reading off times and memory.

use std::time::Duration;

use anyhow::Context;

/// The time that `share` of `sorted` do not exceed.
pub fn quantile(sorted: &[Duration], share: f64) -> Duration {
    let rank = (sorted.len() as f64 * share).ceil() as usize;
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or_default()
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    quantile(&times, 0.5)
}

/// A process's resident memory, as Linux reports it.
pub fn resident_kib(pid: u32) -> anyhow::Result<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}

/// The processor time that a process has used, in all its threads.
pub fn cpu_time(pid: u32) -> anyhow::Result<Duration> {
    Ok(Stat::of(pid)?.own)
}

/// The same for a process and all its children, living or dead.
pub fn cpu_time_with_children(pid: u32) -> anyhow::Result<Duration> {
    let pids = std::fs::read_dir("/proc")?
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    let children =
        pids.filter_map(|pid| Stat::of(pid).ok()).filter(|stat| stat.parent == u64::from(pid));
    let stat = Stat::of(pid)?;
    Ok(stat.own + stat.dead_children + children.map(|child| child.own).sum::<Duration>())
}

struct Stat {
    parent: u64,
    own: Duration,
    dead_children: Duration,
}

impl Stat {
    fn of(pid: u32) -> anyhow::Result<Self> {
        let line = std::fs::read_to_string(format!("/proc/{pid}/stat"))?;
        let fields: Vec<_> =
            line.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
        // proc(5) numbers the fields from 1, and the third is the first after the name.
        let field = |number: usize| {
            anyhow::Ok(fields.get(number - 3).context("a short stat")?.parse::<u64>()?)
        };
        let ticks =
            |user| anyhow::Ok(Duration::from_millis(10 * (field(user)? + field(user + 1)?)));
        Ok(Self { parent: field(4)?, own: ticks(14)?, dead_children: ticks(16)? })
    }
}
