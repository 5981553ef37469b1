//! Refusals in the language that is asked for.

use lozenge_tests::{Reply, Server, User};
use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

/// The longest run of words in a translation's one-line message, so that a correction breaks no test.
pub fn words(tag: &str, key: &str) -> String {
    let path = format!("{}/../words/translations/{tag}.ftl", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::read_to_string(path).unwrap();
    let message = file.lines().find_map(|line| line.strip_prefix(&format!("{key} = "))).unwrap();
    let runs = message.split(['{', '}']).step_by(2).map(str::trim);
    runs.max_by_key(|run| run.len()).filter(|run| !run.is_empty()).unwrap().to_owned()
}

pub async fn speaking(tag: &str, user: &User, method: Method, path: &str, body: Value) -> Reply {
    let request = user.request(method, &format!("/api/v1{path}"));
    Reply::to(request.header("accept-language", tag).json(&body)).await
}

#[tokio::test]
async fn a_refusals_detail_follows_accept_language_and_nothing_else_of_it_does() {
    let server = Server::start().await;
    let anyone = server.anyone();
    for (path, key) in [("/nowhere", "error-no-route"), ("/matches/!", "error-match-form")] {
        let ask = async |header| {
            let reply = speaking(header, &anyone, Method::GET, path, json!({})).await;
            let mut problem = reply.expect(404);
            let detail = problem["detail"].take().as_str().unwrap().to_owned();
            (detail, reply.headers["content-language"].clone(), problem)
        };
        let english = ask("en").await;
        for (header, tag) in
            [("es-MX", "es"), ("fr, ZH-cn;q=0.8", "zh"), ("ru", "ru"), ("ar", "ar")]
        {
            let (detail, language, rest) = ask(header).await;
            assert!(detail.contains(&words(tag, key)), "{header}: {detail}");
            assert!(language == tag && rest == english.2, "{header}: {language:?} {rest}");
        }
        for unknown in ["tlh", "", "*", "es;q=0", "../../es", ";;,q=,"] {
            assert_eq!(ask(unknown).await, english, "{unknown}");
        }
    }
}

#[tokio::test]
async fn a_socket_refuses_in_the_language_of_the_request_that_opened_it() {
    use futures_util::{SinkExt, StreamExt};
    let server = Server::start().await;
    let mut request = format!("ws://{}/api/v1/ws", server.host()).into_client_request().unwrap();
    request.headers_mut().insert("accept-language", "ru".parse().unwrap());
    let (mut socket, _) = tokio_tungstenite::connect_async(request).await.unwrap();
    socket.send(Message::text(r#"{"id": 1, "type": "watch", "match": "K70Q1Z"}"#)).await.unwrap();
    let answer = socket.next().await.unwrap().unwrap().into_text().unwrap();
    assert!(answer.contains(&words("ru", "error-hello-first")), "{answer}");
}

#[tokio::test]
async fn a_language_is_a_preference_that_an_older_node_can_pass_over() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    ada.put("/me/preferences", json!({ "language": "tlh" })).await.refused(
        422,
        "invalid",
        "ru and zh",
    );
    let chosen = ada.put("/me/preferences", json!({ "language": " ES-mx " })).await.ok();
    assert_eq!(chosen["language"], "es");
    ada.put("/me/preferences", json!({ "show_online": false })).await.ok();
    assert_eq!(ada.get("/me/preferences").await.ok()["language"], "es");
    assert!(ada.get("/me/export").await.text.contains(r#""language":"es""#));

    let mut db = server.database().await;
    let stored = sqlx::query_scalar::<_, String>("SELECT chosen::text FROM preferences");
    assert_eq!(stored.fetch_one(&mut db).await.unwrap(), r#"{"show_online": false}"#);
}
