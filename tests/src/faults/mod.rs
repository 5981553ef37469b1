//! The fault test: three real nodes are kept busy while their parts are broken, and then all that
//! clients were told is held against the database. `docs/durability.md` describes it.

mod check;
mod churn;
mod client;
mod clocks;
mod cluster;
mod evidence;
mod floor;
mod galas;
mod link;
mod nats;
mod relay;
mod schedule;
mod standings;
mod summary;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;

pub use self::check::{Promise, Violation, check};
pub use self::churn::{Footprint, churn, resident_kib};
use self::cluster::Cluster;
pub use self::evidence::{Evidence, Gala, Line, Move, Rating, Stored, What, Witness};
use self::floor::Floor;
pub use self::floor::IN_PLAY;
pub use self::nats::Nats;
pub use self::relay::{Caught, Commit, Relay};
pub use self::schedule::Fault;
pub use self::summary::Summary;

/// What a run is to do.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The build of `lozenge-server` to run.
    pub server: PathBuf,
    /// Decides the faults, their order and length, and the clients' choices. It cannot decide the
    /// deals, or how the processes interleave.
    pub seed: u64,
    /// The least number of faults.
    pub faults: usize,
    /// The least number of acknowledged moves, over which the faults are spread.
    pub moves: usize,
    /// The longest that a client thinks over a move.
    pub think: Duration,
    /// The most requests in flight. A low number suits the load to a slow or busy machine.
    pub at_once: usize,
    /// Whether the nodes signal each other through NATS, or else through Postgres.
    pub nats: bool,
}

/// Carries out `plan`, calling `progress` with the number of faults and moves after each round.
pub async fn run(plan: &Plan, mut progress: impl FnMut(usize, usize)) -> Evidence {
    let began = Instant::now();
    let mut rng = StdRng::seed_from_u64(plan.seed);
    let mut cluster = Cluster::start(plan).await;
    let (floor, tables) = Floor::open(&cluster.nodes, plan, &mut rng).await;

    let mut evidence = Evidence::default();
    let mut lively = floor.reach(floor::WARM_UP).await;
    while lively && evidence.faults.len() < plan.faults {
        schedule::round(&mut cluster, &floor, &mut rng, &mut evidence).await;
        let faults = evidence.faults.len();
        lively = floor.reach(plan.moves * faults.min(plan.faults) / plan.faults).await;
        progress(faults, floor.acknowledged());
    }
    (evidence.witnesses, evidence.galas) = floor.close(tables).await;
    evidence.took = began.elapsed();
    evidence.read_database(&cluster.direct_url).await;
    evidence.mishaps = cluster.panics();
    if !lively {
        evidence.mishaps.push("the nodes stopped taking moves".into());
    }
    evidence
}
