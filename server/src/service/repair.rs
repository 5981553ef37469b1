//! The operator's abort, which ends even a match whose log is damaged.

use std::sync::Arc;

use lozenge_protocol::{MatchId, Seq};

use crate::bus::Signal;
use crate::error::{Error, Result};
use crate::node::Node;
use crate::readers::unpanicked;
use crate::referee::Action;
use crate::storage::{commits, matches};

/// Ends a match without a result. A damaged one keeps the part of its log that replays.
pub async fn abort(node: &Arc<Node>, id: MatchId) -> Result<()> {
    match node.perform(id, Action::Abort).await {
        Err(damaged @ Error::Internal(_)) => damaged.log(),
        done => return done,
    }
    let mut intact = Seq(0);
    match matches::read(&node.db, id).await {
        Ok(stored) => drop(unpanicked(|| stored.replay(|_, logged| intact = logged.seq))),
        Err(Error::Internal(_)) => {}
        Err(error) => return Err(error),
    }
    if !commits::void(&node.db, id, intact).await? {
        return Err(Error::WrongState("the match is over"));
    }
    node.signal(Signal::Log(id));
    Ok(())
}
