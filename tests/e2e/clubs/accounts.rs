//! The accounts that a club manages.

use lozenge_tests::{Server, User, each};
use serde_json::{Value, json};

use super::Circle;
use crate::accounts::{log_in, registered};
use crate::notifications::mail::Postbox;

async fn use_slip(server: &Server, slip: &Value) -> User {
    let (name, password) =
        (slip["player"]["name"].as_str().unwrap(), slip["password"].as_str().unwrap());
    server.anyone().with_session(&log_in(server, name, password).await.expect(201))
}

#[tokio::test]
async fn a_pasted_list_gives_all_its_accounts_or_none() {
    let server = Server::start().await;
    let club = Circle::of(&registered(&server, "Olga").await, &[], true).await;
    let paste = async |names: &str| {
        club.organiser.post(&club.path("/accounts"), json!({ "names": names })).await
    };
    paste("Ann\r\n\r\nDeleted player").await.refused(422, "invalid", "line 3");
    paste(" \n").await.refused(422, "invalid", "at least one");
    paste(&"Ann\n".repeat(51)).await.refused(422, "invalid", "these are 51");

    let long = "Maximiliane Bergmann-Oberhausens";
    let made = paste(&format!("\u{feff}Ann\r\n\r\n  ann \rLi\t李\nOLGA\n{long}\n{long}"))
        .await
        .expect(201);
    let wanted =
        json!(["Ann", "ann 2", "Li 李", "OLGA 2", long, "Maximiliane Bergmann-Oberhause 2"]);
    assert_eq!(each(&made["slips"], "/player/name"), wanted);
    let pupil = use_slip(&server, &made["slips"][2]).await;
    assert_eq!(each(&pupil.get("/me/clubs").await.ok()["clubs"], "/members"), json!([7]));
}

#[tokio::test]
async fn a_teacher_resets_and_deletes_the_clubs_accounts_and_no_others() {
    let postbox = Postbox::start().await;
    let server = postbox.serving(Server::setup()).start().await;
    let (olga, own) = (registered(&server, "Olga").await, registered(&server, "Otto").await);
    let club = Circle::of(&olga, &[&own], true).await;
    let slips = olga.post(&club.path("/accounts"), json!({ "names": "Ann\nMo" })).await.expect(201);
    let slip = &slips["slips"][0];
    let ann = use_slip(&server, slip).await;
    let email = json!({ "address": "ann@example.org", "password": slip["password"] });
    ann.put("/me/email", email).await.refused(403, "forbidden", "no email");
    ann.post(&club.path("/leave"), Value::Null).await.refused(
        403,
        "forbidden",
        "manages your account",
    );
    ann.post("/clubs", json!({ "name": "Mine" })).await.refused(
        403,
        "forbidden",
        "cannot organise",
    );
    let code =
        ann.post("/me/recovery-code", json!({ "password": slip["password"] })).await.expect(201);

    let reset = async |club: &Circle, name: &str| {
        club.organiser.post(&club.path(&format!("/accounts/{name}/password")), Value::Null).await
    };
    let other = Circle::of(&own, &[&ann], false).await;
    reset(&other, "Ann").await.refused(403, "forbidden", "does not manage");
    reset(&club, "Otto").await.refused(403, "forbidden", "does not manage");
    olga.delete(&club.path("/accounts/Otto")).await.refused(403, "forbidden", "does not manage");
    assert!(server.operator(&["appoint", "Mo"]).await.status.success());
    reset(&club, "Mo").await.refused(403, "forbidden", "moderator");

    let new = reset(&club, "ann").await.ok();
    ann.get("/me").await.expect(401);
    log_in(&server, "Ann", slip["password"].as_str().unwrap()).await.expect(401);
    let recovery =
        json!({ "name": "Ann", "code": code["recovery_code"], "password": "taken back" });
    server.anyone().post("/recoveries", recovery).await.expect(401);
    let ann = use_slip(&server, &new).await;
    olga.delete(&club.path("/accounts/Ann")).await.expect(204);
    ann.get("/me").await.expect(401);
    assert_eq!(own.get(&other.path("")).await.ok()["members"], 1);
}

#[tokio::test]
async fn two_teachers_paste_the_same_names_at_once() {
    let server = Server::start().await;
    let (olga, otto) = (registered(&server, "Olga").await, registered(&server, "Otto").await);
    let clubs = [Circle::of(&olga, &[], true).await, Circle::of(&otto, &[], true).await];
    // Each account now takes long enough for the two lists to meet.
    let slow = "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.3); RETURN new; END';
                CREATE TRIGGER slow BEFORE INSERT ON players FOR EACH ROW EXECUTE FUNCTION slow()";
    server.sql(slow).await;
    let paste = async |club: &Circle, names| {
        club.organiser.post(&club.path("/accounts"), json!({ "names": names })).await.expect(201)
    };
    tokio::join!(paste(&clubs[0], "Ann\nBen\nCy"), paste(&clubs[1], "Cy\nBen\nAnn"));
}
