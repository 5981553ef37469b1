//! Recovery codes, and a player's devices.

use lozenge_tests::{Reply, Server, each};
use reqwest::Method;
use serde_json::{Value, json};

use crate::accounts::{PASSWORD, log_in};

async fn recover(server: &Server, name: &str, code: &Value, password: &str) -> Reply {
    server
        .anyone()
        .post("/recoveries", json!({ "name": name, "code": code, "password": password }))
        .await
}

#[tokio::test]
async fn a_code_works_once_as_it_is_typed_and_shows_nothing_of_who_exists() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let code =
        ada.post("/me/register", json!({ "password": PASSWORD })).await.ok()["recovery_code"]
            .take();
    let mut wire = ada.socket().await;

    let wrong = recover(&server, "Ada", &json!("AAAA-AAAA-AAAA-AAAA-AAAA"), "a new password").await;
    wrong.refused(401, "wrong_credentials", "recovery code");
    assert_eq!(recover(&server, "Nobody", &code, "a new password").await.text, wrong.text);
    recover(&server, "Ada", &code, "short").await.refused(422, "invalid", "8 to 256");

    let typed = json!(format!(" {}\r\n", code.as_str().unwrap().to_lowercase().replace('-', " ")));
    let back = recover(&server, " ADA ", &typed, "a new password").await.expect(201);
    assert_eq!(server.anyone().with_session(&back).get("/me").await.ok()["id"], ada.id);
    ada.get("/me").await.expect(401);
    wire.message("error").await;
    log_in(&server, "Ada", PASSWORD).await.expect(401);
    recover(&server, "Ada", &code, "yet another one").await.expect(401);

    let ada = ada.with_session(&log_in(&server, "Ada", "a new password").await.expect(201));
    ada.post("/me/recovery-code", Value::Null).await.refused(422, "invalid", "password");
    let new =
        ada.post("/me/recovery-code", json!({ "password": "a new password" })).await.expect(201);
    recover(&server, "Ada", &back["recovery_code"], PASSWORD).await.expect(401);
    recover(&server, "Ada", &new["recovery_code"], PASSWORD).await.expect(201);
}

#[tokio::test]
async fn a_guest_with_a_code_comes_back_registered() {
    let server = Server::start().await;
    let gus = server.guest("Gus").await;
    let code = gus.post("/me/recovery-code", Value::Null).await.expect(201)["recovery_code"].take();
    let back = recover(&server, "gus", &code, PASSWORD).await.expect(201);
    assert_eq!(back["player"], json!({ "id": gus.id, "name": "Gus", "kind": "registered" }));
}

#[tokio::test]
async fn a_guest_moves_to_a_phone_once_by_a_fresh_code_and_logs_either_device_out() {
    let server = Server::start().await;
    let gus = server.guest("Gus").await;
    let new_code =
        async || gus.post("/me/device-links", Value::Null).await.expect(201)["code"].take();
    let scan = async |code: &Value| {
        let link = format!("https://play.example.org/link#{}", code.as_str().unwrap());
        let agent = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
        let request = server.anyone().request(Method::POST, "/api/v1/sessions/linked");
        Reply::to(request.header("user-agent", agent).json(&json!({ "code": link }))).await
    };
    let expired = new_code().await;
    server.sql("UPDATE codes SET expires_at = now() - interval '1 second'").await;
    scan(&expired).await.refused(404, "not_found", "has expired");

    let code = new_code().await;
    let phone = gus.with_session(&scan(&code).await.expect(201));
    assert_eq!(phone.id, gus.id);
    scan(&code).await.refused(404, "not_found", "has been used");
    let devices = phone.get("/me/tokens").await.ok()["tokens"].take();
    assert_eq!(each(&devices, "/device"), json!(["Firefox, Android", null]));

    let unused = new_code().await;
    phone.delete(&format!("/me/tokens/{}", devices[1]["id"].as_str().unwrap())).await.expect(204);
    gus.get("/me").await.expect(401);
    scan(&unused).await.expect(404);
}
