//! A short run of the fault test, and proof that its checker notices what it is meant to.

use std::time::Duration;

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, PlayerId};
use lozenge_rules::GameId;
use lozenge_tests::faults::{self, Evidence, Plan, Promise, Stored, Summary, What, Witness};

#[tokio::test(flavor = "multi_thread")]
async fn no_fault_breaks_a_promise_and_the_checker_would_notice_if_one_did() {
    let plan = Plan {
        server: lozenge_tests::program("lozenge-server"),
        seed: 1,
        faults: 10,
        moves: 1500,
        think: Duration::from_millis(1200),
        at_once: 24,
        nats: true,
    };
    let evidence = faults::run(&plan, |_, _| ()).await;
    let (summary, violations) = (Summary::of(&evidence), faults::check(&evidence));
    assert!(violations.is_empty(), "{summary}\n{:#?}", &violations[..violations.len().min(10)]);

    assert_eq!(summary.faults.len(), 5, "a kind of fault was left out:\n{summary}");
    assert!(
        summary.in_play.0 >= faults::IN_PLAY && summary.acknowledged >= plan.moves,
        "{summary}"
    );
    assert!(GameId::ALL.iter().all(|game| summary.moves[game] > 0), "{summary}");
    let Summary { races, retries, rated, credits, time_outs, tournaments, .. } = summary;
    assert!(![races, retries, rated, credits, time_outs, tournaments].contains(&0), "{summary}");

    for (what, promise, doctor) in FORGERIES {
        let mut doctored = evidence.clone();
        doctor(&mut doctored);
        let noticed = faults::check(&doctored).iter().any(|found| found.promise == *promise);
        assert!(noticed, "the checker missed {what}");
    }
}

type Forgery = (&'static str, Promise, fn(&mut Evidence));

const FORGERIES: &[Forgery] = &[
    ("a lost move", Promise::Kept, |evidence| {
        let (witness, stored) = duel(evidence);
        let last = witness.acknowledged.last().unwrap().ply.index();
        stored.log.truncate(place_of(stored, last));
    }),
    ("a replaced move", Promise::Kept, |evidence| {
        duel(evidence).0.acknowledged[0].mv = "another".into();
    }),
    ("a lost match", Promise::Kept, |evidence| {
        evidence.matches.remove(&evidence.witnesses[0].id);
    }),
    ("a move stored twice", Promise::Once, |evidence| {
        let (witness, stored) = duel(evidence);
        let place = place_of(stored, witness.acknowledged[0].ply.index());
        stored.log.insert(place, stored.log[place].clone());
    }),
    ("an update sent twice", Promise::Truthful, |evidence| {
        let seen = &mut duel(evidence).0.seen;
        seen.insert(3, seen[3].clone());
    }),
    ("updates out of order", Promise::Truthful, |evidence| duel(evidence).0.seen.swap(3, 4)),
    ("an update that was not stored", Promise::Truthful, |evidence| {
        drop(duel(evidence).1.log.pop());
    }),
    ("a hole in a log", Promise::Replays, |evidence| drop(duel(evidence).1.log.remove(1))),
    ("an illegal move", Promise::Replays, |evidence| {
        let stored = duel(evidence).1;
        let place = place_of(stored, 0);
        let What::Move(_, mv) = &mut stored.log[place].what else { unreachable!() };
        *mv = Some("i9-i8".into());
    }),
    ("a client left behind", Promise::CaughtUp, |evidence| drop(duel(evidence).0.seen.pop())),
    ("a wrong score", Promise::CaughtUp, |evidence| duel(evidence).0.scores[0] += 1),
    ("a match that is stuck", Promise::CaughtUp, |evidence| {
        duel(evidence).1.status = "playing".into();
    }),
    ("a result rated twice", Promise::RatedOnce, |evidence| {
        evidence.ratings.values_mut().next().unwrap().matches += 1;
    }),
    ("a lost change of rating", Promise::RatedOnce, |evidence| {
        evidence.ratings.values_mut().next().unwrap().points -= 12;
    }),
    ("a result never rated", Promise::RatedOnce, |evidence| {
        let unrated = |stored: &&mut Stored| !stored.settings.rated && stored.status == "finished";
        evidence.matches.values_mut().find(unrated).unwrap().settings.rated = true;
    }),
    ("an outage charged to a clock", Promise::FairClocks, |evidence| {
        let mut lines = evidence.matches.values().flat_map(|stored| &stored.log);
        let at = lines.find(|line| matches!(line.what, What::TimedOut(_))).unwrap().at;
        evidence.outages = vec![at - TimeDelta::hours(1)..at];
    }),
    ("a pairing with two matches", Promise::PairedOnce, |evidence| {
        let twin = evidence.matches.values().find(|it| it.tournament.is_some()).unwrap().clone();
        evidence.matches.insert(MatchId(uuid::Uuid::nil()), twin);
    }),
    ("a round paired anew", Promise::PairedOnce, |evidence| {
        evidence.galas[0].pairings[0].players.push(PlayerId(uuid::Uuid::nil()));
    }),
    ("a result counted twice", Promise::CountedOnce, |evidence| {
        evidence.galas[0].last.standings[0].points += 1.0;
    }),
    ("the wrong winner", Promise::RightlyWon, |evidence| {
        evidence.galas.iter_mut().for_each(|gala| gala.last.standings.reverse());
    }),
    ("a fault in the server", Promise::Explained, |evidence| {
        duel(evidence).0.complaints.push("the server has a fault".into());
    }),
];

/// A client that made moves at Combat, and its match.
fn duel(evidence: &mut Evidence) -> (&mut Witness, &mut Stored) {
    let Evidence { witnesses, matches, .. } = evidence;
    let witness = witnesses.iter_mut().find(|witness| {
        witness.acknowledged.len() > 1 && matches[&witness.id].game == GameId::Combat
    });
    let witness = witness.unwrap();
    let stored = matches.get_mut(&witness.id).unwrap();
    (witness, stored)
}

/// Where in the log the move at `ply` is.
fn place_of(stored: &Stored, ply: usize) -> usize {
    let moves = stored.log.iter().enumerate();
    moves.filter(|(_, line)| matches!(line.what, What::Move(..))).nth(ply).unwrap().0
}
