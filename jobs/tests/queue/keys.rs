//! Keys: one job for each, which can be moved or cancelled.

use chrono::Utc;
use lozenge_jobs::{cancel, enqueue, schedule};

use crate::rig::{Keyed, NEVER, Plain, Rig, start};

#[tokio::test]
async fn a_key_has_one_job_with_the_last_payload_and_time() {
    let mut rig = Rig::new().await;
    let mut db = rig.pool.acquire().await.unwrap();
    schedule(&mut db, Utc::now() + NEVER, [Keyed("a1".into())]).await.unwrap();
    rig.add(["a2", "a3", "b1", "c1"].map(|name| Keyed(name.into()))).await;
    schedule(&mut db, Utc::now() + NEVER, [Keyed("b2".into())]).await.unwrap();
    assert!(!cancel::<Plain>(&mut db, "c").await.unwrap());
    assert!(cancel::<Keyed>(&mut db, "c").await.unwrap());

    start(rig.worker());
    assert_eq!(rig.next().await.done(), "a3");
    rig.until("SELECT array_agg(key) = '{b}' FROM jobs").await;
    assert!(rig.no_other_began());
}

#[tokio::test]
async fn a_job_that_is_enqueued_while_it_runs_runs_again_afterwards() {
    let mut rig = Rig::new().await;
    rig.add([Keyed("a1".into())]).await;
    start(rig.worker());
    let first = rig.next().await;

    // Its end meets the row's lock, which holds up no other job.
    let mut tx = rig.pool.begin().await.unwrap();
    enqueue(&mut tx, [Keyed("a2".into())]).await.unwrap();
    first.done();
    rig.add([Plain("meanwhile".into())]).await;
    assert_eq!(rig.next().await.done(), "meanwhile");
    tx.commit().await.unwrap();
    let second = rig.next().await;

    rig.add([Keyed("a3".into())]).await;
    rig.add([Plain("not beside it".into())]).await;
    assert_eq!(rig.next().await.done(), "not beside it");
    assert!(rig.no_other_began());
    assert_eq!(second.done(), "a2");
    assert_eq!(rig.next().await.done(), "a3");
    rig.until_empty().await;
}

#[tokio::test]
async fn a_running_job_that_is_cancelled_is_dropped() {
    let mut rig = Rig::new().await;
    rig.add([Keyed("a".into())]).await;
    start(rig.worker());
    let run = rig.next().await;
    assert!(cancel::<Keyed>(&mut rig.pool.acquire().await.unwrap(), "a").await.unwrap());
    run.dropped().await;
}
