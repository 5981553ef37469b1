//! The checker. It shares only the rules of the games with the server.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use lozenge_rules::{Ply, Position, Proof, Start};

use super::{Evidence, Gala, Line, Move, Rating, Stored, What, Witness, clocks, standings};

const NEWCOMER: Rating = Rating { points: 1500, matches: 0 };

/// What the server promises, whatever fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "`Display` words each")]
pub enum Promise {
    Kept,
    Once,
    Truthful,
    Replays,
    CaughtUp,
    RatedOnce,
    FairClocks,
    PairedOnce,
    CountedOnce,
    RightlyWon,
    Explained,
}

impl fmt::Display for Promise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Kept => "every acknowledged move is stored at its ply",
            Self::Once => "a person's move is stored only at the ply that it was sent for",
            Self::Truthful => "each client was sent the log, in order, and nothing else",
            Self::Replays => "every log replays",
            Self::CaughtUp => "every client followed its match to the end",
            Self::RatedOnce => "every rated result is counted once",
            Self::FairClocks => "nobody lost on time to an outage",
            Self::PairedOnce => "each round is paired once, and each pairing has one match",
            Self::CountedOnce => "each result counts once in its tournament",
            Self::RightlyWon => "every tournament ends, with the right winner",
            Self::Explained => "nothing panicked or stood still, and no sound command was refused",
        })
    }
}

/// A promise that was broken.
#[derive(Clone, Debug)]
pub struct Violation {
    /// Which.
    pub promise: Promise,
    /// Where and how.
    pub detail: String,
}

pub(super) type Finding<T = ()> = Result<T, String>;

/// Every violation, though only the first of each promise for one client or match.
pub fn check(evidence: &Evidence) -> Vec<Violation> {
    let mut violations = Vec::new();
    let mut note = |promise, place: &dyn fmt::Display, finding: Finding| {
        let detail = finding.err().map(|detail| format!("{place}: {detail}"));
        violations.extend(detail.map(|detail| Violation { promise, detail }));
    };

    let mut scores = BTreeMap::new();
    for (id, stored) in &evidence.matches {
        note(Promise::Replays, id, replay(stored).map(|last| drop(scores.insert(id, last))));
        note(Promise::FairClocks, id, clocks::were_fair(stored, &evidence.outages));
        note(Promise::RatedOnce, id, is_rated_if_due(stored));
    }
    for witness @ Witness { id, complaints, .. } in &evidence.witnesses {
        let Some(stored) = evidence.matches.get(id) else {
            note(Promise::Kept, id, Err("the match is gone".into()));
            continue;
        };
        note(Promise::Kept, id, kept(witness, stored));
        note(Promise::Once, id, once(witness, stored));
        note(Promise::Truthful, id, truthful(witness, stored));
        note(Promise::CaughtUp, id, caught_up(witness, stored, scores.get(id)));
        note(Promise::Explained, id, complaints.first().cloned().map_or(Ok(()), Err));
    }
    for gala @ Gala { last, .. } in &evidence.galas {
        note(Promise::PairedOnce, &last.info.id, standings::paired_once(gala, &evidence.matches));
        note(Promise::CountedOnce, &last.info.id, standings::counted_once(last, &evidence.matches));
        note(Promise::RightlyWon, &last.info.id, standings::rightly_won(last, &evidence.matches));
    }
    note(Promise::RatedOnce, &"ratings", ratings_add_up(evidence));
    for mishap in &evidence.mishaps {
        note(Promise::Explained, &"the run", Err(mishap.clone()));
    }
    violations
}

/// Returns the last scores.
fn replay(stored: &Stored) -> Finding<Vec<i32>> {
    if let Some((seq, _)) = (1..).zip(&stored.log).find(|(seq, line)| line.seq.0 != *seq) {
        return Err(format!("the log has no entry {seq} in its place"));
    }
    let nonces = vec![String::new(); stored.seats.into()];
    let seed = Proof::new(stored.secret.clone(), nonces, 0).seed();
    let start = Start::new(stored.game, stored.seats, &stored.options, &seed);
    let mut position = Position::start(&start).map_err(|error| error.to_string())?;
    for (seat, mv) in stored.moves() {
        let ply = position.ply();
        if position.to_move() != Some(seat) {
            return Err(format!("seat {seat} moved out of turn at ply {ply}"));
        }
        position.play(mv.as_str()).map_err(|error| format!("{mv} at ply {ply}: {error}"))?;
    }
    if position.to_move().is_none() && !stored.is_over() {
        return Err(format!("the game is over, but the match is {}", stored.status));
    }
    Ok(position.scores())
}

fn kept(witness: &Witness, stored: &Stored) -> Finding {
    let moves: Vec<_> = stored.moves().collect();
    witness.acknowledged.iter().try_for_each(|Move { ply, mv }| match moves.get(ply.index()) {
        Some(&(seat, found)) if Some(seat) == witness.seat && found == mv => Ok(()),
        Some((_, found)) => Err(format!("{mv} was acknowledged at ply {ply}, where {found} is")),
        None => Err(format!("{mv} was acknowledged at ply {ply}, and is not stored")),
    })
}

fn once(witness: &Witness, stored: &Stored) -> Finding {
    let sent: HashSet<_> = witness.sent.iter().map(|sent| (sent.ply, &sent.mv)).collect();
    let mut ply = Ply(0);
    for line in &stored.log {
        match &line.what {
            // From here on a bot plays the seat.
            What::Resigned(seat) | What::TimedOut(seat) if Some(*seat) == witness.seat => break,
            What::Move(seat, Some(mv)) => {
                if Some(*seat) == witness.seat && !sent.contains(&(ply, mv)) {
                    return Err(format!("seat {seat} never sent {mv} for ply {ply}"));
                }
                ply.0 += 1;
            }
            _ => {}
        }
    }
    Ok(())
}

fn truthful(witness: &Witness, stored: &Stored) -> Finding {
    let agree = |seen: &Line, line: &Line| match (&seen.what, &line.what) {
        (What::Move(a, None), What::Move(b, _)) => (a, seen.seq, seen.at) == (b, line.seq, line.at),
        _ => seen == line,
    };
    witness.seen.iter().enumerate().try_for_each(|(place, seen)| match stored.log.get(place) {
        Some(line) if agree(seen, line) => Ok(()),
        line => Err(format!("a client was sent {seen:?} where the log has {line:?}")),
    })
}

fn caught_up(witness: &Witness, stored: &Stored, scores: Option<&Vec<i32>>) -> Finding {
    // Nobody stays for a shared deal to be shown.
    let (seen, all) = (witness.seen.len(), stored.log.len() - stored.entries("unsealed").count());
    if seen < all || !stored.is_over() {
        return Err(format!("a client saw {seen} of {all} entries, and it is {}", stored.status));
    }
    match scores.filter(|scores| **scores != witness.scores) {
        Some(scores) => Err(format!("a client ended on {:?}, not {scores:?}", witness.scores)),
        None => Ok(()),
    }
}

fn is_rated_if_due(stored: &Stored) -> Finding {
    let due = stored.settings.rated && stored.status == "finished";
    match stored.rating_changes.iter().find(|(_, change)| change.is_some() != due) {
        Some((player, change)) => Err(format!("the rating of {player} changed by {change:?}")),
        None => Ok(()),
    }
}

/// Each rating must be the sum of its changes, which it is not if one is lost or made twice.
fn ratings_add_up(evidence: &Evidence) -> Finding {
    let mut sums = BTreeMap::new();
    for stored in evidence.matches.values() {
        for &(player, change) in &stored.rating_changes {
            let Some(change) = change else { continue };
            let sum = sums.entry((player, stored.game)).or_insert(NEWCOMER);
            *sum = Rating { points: sum.points + change, matches: sum.matches + 1 };
        }
    }
    sums.keys().chain(evidence.ratings.keys()).try_for_each(|whose| {
        let (sum, stored) = (sums.get(whose), evidence.ratings.get(whose));
        let differs = || format!("{whose:?} has {stored:?}, but the results add up to {sum:?}");
        (sum == stored).then_some(()).ok_or_else(differs)
    })
}
