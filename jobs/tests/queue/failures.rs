//! Errors, panics, lost connections and stops.

use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::sync::oneshot;

use crate::rig::{Brief, Frail, Plain, Rig, start};

#[tokio::test]
async fn a_job_that_keeps_failing_is_tried_again_and_then_kept_and_counted() {
    let recorder = PrometheusBuilder::new().build_recorder();
    let _recording = metrics::set_default_local_recorder(&recorder);
    let mut rig = Rig::new().await;
    rig.add([Frail("frail".into())]).await;
    let (stop, stopping) = oneshot::channel::<()>();
    let worker = tokio::spawn(rig.worker().run(async { drop(stopping.await) }));
    let first = rig.next().await;
    rig.sql("CREATE TABLE failure AS SELECT now() AS at").await;
    first.fail("first");
    let second = rig.next().await;
    assert!(rig.holds("SELECT now() >= at + interval '1 second' FROM failure").await);
    second.fail("sec\0ond");
    rig.until("SELECT run_at IS NULL AND last_error = 'second' FROM jobs").await;

    drop(stop);
    worker.await.unwrap();
    let metrics = recorder.handle().render();
    for line in [
        r#"lozenge_job_runs_total{kind="Frail",outcome="failed"} 1"#,
        r#"lozenge_job_runs_total{kind="Frail",outcome="given_up"} 1"#,
        r#"lozenge_job_lateness_seconds_count{kind="Frail"} 2"#,
        "lozenge_jobs_given_up 1",
        "lozenge_jobs_overdue_seconds 0",
    ] {
        assert!(metrics.lines().any(|found| found == line), "{line} in {metrics}");
    }
}

#[tokio::test]
async fn a_panic_a_hang_and_a_bad_payload_each_fail_one_job() {
    let mut rig = Rig::new().await;
    start(rig.worker());
    rig.add([Plain("bystander".into())]).await;
    let bystander = rig.next().await;
    rig.add([Frail("panics".into())]).await;
    drop(rig.next().await);
    rig.until("SELECT true FROM jobs WHERE last_error LIKE '%a panic on purpose%'").await;
    rig.sql("INSERT INTO jobs (kind, payload) VALUES ('Plain', '7')").await;
    rig.add([Brief("hangs".into())]).await;
    rig.until("SELECT true FROM jobs WHERE last_error = 'it ran out of time'").await;
    rig.until("SELECT true FROM jobs WHERE last_error LIKE 'its payload cannot be read%'").await;
    bystander.done();
    rig.until("SELECT count(*) = 3 FROM jobs").await;
}

#[tokio::test]
async fn a_job_whose_workers_always_die_is_given_up_without_another_run() {
    let rig = Rig::new().await;
    rig.add([Frail("deadly".into())]).await;
    rig.sql("UPDATE jobs SET attempts = 2, holder = gen_random_uuid(), held_until = now()").await;
    start(rig.worker());
    rig.until("SELECT run_at IS NULL AND last_error = 'its worker died' FROM jobs").await;
    assert!(rig.no_other_began());
}

#[tokio::test]
async fn an_outcome_is_kept_until_the_database_takes_it() {
    let mut rig = Rig::new().await;
    rig.add([Plain("once".into())]).await;
    start(rig.worker());
    let run = rig.next().await;
    rig.sql(
        "CREATE SEQUENCE tries;
             CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                IF nextval('tries') = 1 THEN RAISE 'not now'; END IF; RETURN OLD;
             END $$;
             CREATE TRIGGER refuse BEFORE DELETE ON jobs FOR EACH ROW EXECUTE FUNCTION refuse()",
    )
    .await;
    run.done();
    rig.until_empty().await;
    assert!(rig.holds("SELECT last_value = 2 FROM tries").await && rig.no_other_began());
}

#[tokio::test]
async fn a_stopping_worker_finishes_what_it_can_takes_no_more_and_hands_back_the_rest() {
    let mut rig = Rig::new().await;
    rig.add(["a", "b", "c"].map(|name| Plain(name.into()))).await;
    let (stop, stopping) = oneshot::channel::<()>();
    let worker = tokio::spawn(rig.worker().at_once(2).run(async { drop(stopping.await) }));
    let (quick, endless) = (rig.next().await, rig.next().await);
    drop(stop);
    quick.done();
    worker.await.unwrap();
    endless.dropped().await;
    let free = "SELECT count(*) = 2 AND bool_and(attempts = 0 AND held_until < now()) FROM jobs";
    assert!(rig.holds(free).await && rig.no_other_began());
}
