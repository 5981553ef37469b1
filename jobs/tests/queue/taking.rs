//! Which jobs are taken, when, and by whom.

use std::time::Duration;

use chrono::{DateTime, Utc};
use lozenge_jobs::{Bell, Worker, enqueue, schedule};
use sqlx::PgPool;

use crate::rig::{NEVER, Plain, Rig, Slow, Urgent, start};

#[tokio::test]
async fn a_job_runs_once_its_transaction_commits_and_never_if_that_rolls_back() {
    let mut rig = Rig::new().await;
    start(rig.worker());
    let (mut kept, mut undone) = (rig.pool.begin().await.unwrap(), rig.pool.begin().await.unwrap());
    enqueue(&mut kept, [Plain("kept".into())]).await.unwrap();
    enqueue(&mut undone, [Plain("undone".into())]).await.unwrap();
    rig.add([Plain("first".into())]).await;
    assert_eq!(rig.next().await.done(), "first");
    rig.until_empty().await;

    undone.rollback().await.unwrap();
    kept.commit().await.unwrap();
    rig.bell.ring();
    assert_eq!(rig.next().await.done(), "kept");
    rig.until_empty().await;
    assert!(rig.no_other_began());
}

#[tokio::test]
async fn a_job_waits_for_its_time_and_needs_no_poll_to_meet_it() {
    let mut rig = Rig::new().await;
    let mut db = rig.pool.acquire().await.unwrap();
    let soon = sqlx::query_scalar("SELECT now() + interval '1 second'").fetch_one(&mut *db);
    let soon: DateTime<Utc> = soon.await.unwrap();
    schedule(&mut db, soon, [Plain("soon".into())]).await.unwrap();
    schedule(&mut db, soon + NEVER, [Plain("later".into())]).await.unwrap();
    start(rig.worker());
    let run = rig.next().await;
    assert!(rig.holds("SELECT bool_and(run_at <= now()) FROM jobs WHERE attempts > 0").await);
    assert_eq!(run.done(), "soon");
}

#[tokio::test]
async fn priority_goes_before_age() {
    let mut rig = Rig::new().await;
    rig.add([Slow("slow".into())]).await;
    rig.add([Plain("older".into())]).await;
    rig.add([Plain("newer".into())]).await;
    rig.add([Urgent("urgent".into())]).await;
    start(rig.worker().at_once(1));
    for name in ["urgent", "older", "newer", "slow"] {
        let run = rig.next().await;
        assert!(rig.holds("SELECT count(holder) = 1 FROM jobs").await);
        assert_eq!(run.done(), name);
    }
}

#[tokio::test]
async fn a_kind_at_its_limit_leaves_room_for_the_others() {
    let mut rig = Rig::new().await;
    rig.add(["a", "b", "c"].map(|name| Slow(name.into()))).await;
    start(rig.worker().at_once(2));
    let _slow = rig.next().await;
    rig.add([Plain("plain".into())]).await;
    assert_eq!(rig.next().await.done(), "plain");
}

#[tokio::test]
async fn racing_workers_run_each_job_once() {
    let mut rig = Rig::new().await;
    let names: Vec<_> = (100..400).map(|number| number.to_string()).collect();
    rig.add(names.iter().cloned().map(Plain)).await;
    start(rig.worker());
    start(rig.worker());
    let mut runs = Vec::new();
    while runs.len() < 8 {
        runs.push(rig.next().await);
    }
    assert!(rig.holds("SELECT count(DISTINCT holder) = 2 FROM jobs").await);
    let mut done: Vec<_> = runs.into_iter().map(|run| run.done()).collect();
    while done.len() < names.len() {
        done.push(rig.next().await.done());
    }
    rig.until_empty().await;
    done.sort();
    assert!(done == names && rig.no_other_began());
}

#[tokio::test]
async fn a_long_job_stays_with_a_live_worker_and_leaves_a_dead_one() {
    let mut rig = Rig::new().await;
    rig.add([Plain("long".into())]).await;
    let first = start(rig.worker());
    let run = rig.next().await;
    rig.sql("CREATE TABLE lease AS SELECT held_until FROM jobs").await;
    assert!(rig.holds("SELECT held_until < now() + interval '9 seconds' FROM lease").await);
    start(rig.worker().poll(Duration::from_millis(200)));
    rig.until("SELECT held_until < now() - interval '1 second' FROM lease").await;
    assert!(rig.no_other_began());

    first.abort();
    run.dropped().await;
    assert_eq!(rig.next().await.done(), "long");
    rig.until_empty().await;
}

#[tokio::test]
async fn an_unknown_kind_is_left_untouched_and_its_backlog_is_not_read() {
    let mut rig = Rig::new().await;
    rig.add((0..10_000).map(|number| Slow(number.to_string()))).await;
    rig.sql("ANALYZE").await;
    let own =
        PgPool::connect_lazy_with((*rig.pool.connect_options()).clone().application_name("older"));
    let older = start(rig.teach::<Plain>(Worker::new(own.clone(), Bell::default())));
    rig.add([Plain("known".into())]).await;
    assert_eq!(rig.next().await.done(), "known");
    rig.until("SELECT NOT EXISTS (SELECT FROM jobs WHERE id = 10001)").await;

    // A connection hands in its counts as it closes.
    older.abort();
    own.close().await;
    rig.until("SELECT count(*) = 0 FROM pg_stat_activity WHERE application_name = 'older'").await;
    let few = "SELECT seq_tup_read + idx_tup_fetch BETWEEN 1 AND 1000 FROM pg_stat_user_tables";
    assert!(rig.holds(few).await);
    assert!(rig.holds("SELECT count(*) = 10000 AND max(attempts) = 0 FROM jobs").await);
    start(rig.worker());
    assert_eq!(rig.next().await.name, "0");
}
