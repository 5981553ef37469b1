//! What a link shows where it is pasted.

use lozenge_tests::{Party, Reply, Server, eventually};
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::Connection;

use crate::accounts::registered;
use crate::clubs::Circle;
use crate::people::challenge;
use crate::tournaments::Event;

async fn page(server: &Server, path: &str, headers: &[(&str, &str)]) -> Reply {
    let request = server.anyone().request(Method::GET, path);
    Reply::to(headers.iter().fold(request, |request, &(name, value)| request.header(name, value)))
        .await
}

/// The content of an Open Graph tag, as it is written.
fn tag<'a>(page: &'a Reply, name: &str) -> &'a str {
    let (_, rest) = page.text.split_once(&format!(r#"property="og:{name}" content=""#)).unwrap();
    rest.split_once('"').unwrap().0
}

/// The title and description of a link that has its own. A busy machine may miss its moment.
async fn preview(server: &Server, path: &str, language: &str) -> [String; 2] {
    eventually("a preview", async || {
        let page = page(server, path, &[("accept-language", language)]).await;
        let shown = ["title", "description"].map(|name| tag(&page, name).to_owned());
        Some(shown).filter(|[title, _]| title != "Lozenge")
    })
    .await
}

async fn code_of(event: &Event) -> String {
    event.organiser.get(&event.path("")).await.ok()["code"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_public_match_is_previewed_as_it_stands_and_no_seat_is_taken() {
    let server = Server::start().await;
    let [ada, bob] = server.guests([r#""><b>A&a"#, "Bob"]).await;
    let mut party = Party::host(&ada, json!({ "game": "combat" })).await;
    let (invite, link) =
        (format!("/join/{}", party.code.to_lowercase()), format!("/match/{}", party.id));
    let before = party.show().await["seq"].take();
    assert_eq!(
        preview(&server, &invite, "en").await,
        ["Diamond Combat: &quot;&gt;&lt;b&gt;A&amp;a", "A table for 2 is waiting for players."]
    );
    let as_bob = Reply::to(bob.request(Method::GET, &invite)).await;
    assert_eq!((as_bob.status, party.show().await["seq"].take()), (200, before));

    ada.put("/me/name", json!({ "name": "Ada" })).await.ok();
    party.join(&bob).await;
    party.play(2).await;
    assert_eq!(
        preview(&server, &link, "tlh").await,
        ["Diamond Combat: Ada and Bob", "The match is under way. Come and watch."]
    );

    party.resign(1).await;
    assert!(server.operator(&["ban", &bob.id]).await.status.success());
    ada.post("/me/delete", Value::Null).await.expect(204);
    assert_eq!(
        preview(&server, &link, "en").await,
        [
            "Diamond Combat: Deleted player and Banned player",
            "The match is over. Replay it move by move."
        ]
    );

    let cy = server.guest("Cy").await;
    let request = json!({ "game": "combat", "seats": 3, "bots": ["easy", "easy"] });
    let link = format!("/match/{}", Party::host(&cy, request).await.code);
    assert_eq!(preview(&server, &link, "en").await[0], "Diamond Combat: Cy and 2 bots");
}

#[tokio::test]
async fn a_tournament_is_previewed_in_the_language_asked_for() {
    let server = Server::start().await;
    let event = Event::set_up(&server, 2, json!({ "name": "Tom & <Jo>" })).await;
    let code = code_of(&event).await;
    let english = ["Tom &amp; &lt;Jo&gt;", "Diamond Combat · Swiss · 2 players · Open for entry"];
    for path in [format!("/t/{code}"), format!("/t/{}/screen", event.id), format!("/join/{code}")] {
        assert_eq!(preview(&server, &path, "en-GB").await, english);
    }

    let is_russian = |text: &str| text.chars().any(|letter| ('а'..='я').contains(&letter));
    let [title, description] = preview(&server, &format!("/t/{code}"), "ru, en;q=0.5").await;
    assert!(title == english[0] && is_russian(&description), "{description}");
    let home = page(&server, "/", &[("accept-language", "ru")]).await;
    assert!(is_russian(tag(&home, "description")));
    assert!(is_russian(home.text.split_once("<noscript>").unwrap().1));
    assert_eq!(home.headers["vary"], "accept-language");
    for (asked, html) in [("ar", r#"lang="ar" dir="rtl""#), ("?", r#"lang="en" dir="ltr""#)] {
        assert!(page(&server, "/", &[("accept-language", asked)]).await.text.contains(html));
    }
}

#[tokio::test]
async fn what_is_private_cannot_be_told_from_what_does_not_exist() {
    let server = Server::start().await;
    let (olga, bob) = (registered(&server, "Olga").await, server.guest("Bob").await);
    let mut hidden = Vec::new();
    let closed = Circle::of(&olga, &[&bob], true).await;
    let closing = Circle::of(&olga, &[&bob], false).await;
    let once_public = closing.between(&[&olga, &bob], false).await;
    preview(&server, &format!("/match/{}", once_public.id), "en").await;
    olga.put(&closing.path(""), json!({ "closed": true })).await.ok();
    let field = server.guests(["Cy", "Di", "Ed", "Flo"]).await;
    let duplicate =
        Event::of(&olga, &field, json!({ "game": "baseball", "duplicate": true })).await;
    duplicate.order("/start").await.ok();
    let table = duplicate.round(1).await.remove(0);
    let sealed = eventually("the table to open", async || {
        let shown = table.players[0].get(&table.path("")).await;
        (shown.status == 200).then(|| shown.json())
    })
    .await;
    for party in [
        Party::of(&sealed, Vec::new()),
        Party::host(&bob, json!({ "game": "tomb", "deal": "daily" })).await,
        Party::host(&olga, json!({ "game": "combat", "private": true })).await,
        Party::host(&olga, challenge(&[&bob])).await,
        Party::between(&[&olga, &bob], json!({ "game": "combat", "spectators": "nobody" })).await,
        closed.between(&[&olga, &bob], false).await,
        once_public,
    ] {
        hidden.extend([party.code, party.id]);
    }
    let eve = registered(&server, "Eve").await;
    for event in [
        Event::of(&olga, &[], json!({ "club": closed.id })).await,
        Event::of(&eve, &[], json!({})).await,
    ] {
        hidden.extend([code_of(&event).await, event.id]);
    }
    assert!(server.operator(&["ban", "Eve"]).await.status.success());
    hidden.extend([closed.code, "%00%3C".to_owned()]);

    let whole = async |path: String| {
        let mut reply = Reply::to(olga.request(Method::GET, &path)).await;
        reply.headers.remove("x-request-id");
        reply.headers.remove("date");
        (reply.status, reply.headers, reply.text)
    };
    let unknown = whole("/join/ZZZZZZZZ".to_owned()).await;
    assert_eq!(unknown.0, 200);
    for name in hidden {
        for section in ["join", "match", "t"] {
            assert_eq!(whole(format!("/{section}/{name}")).await, unknown, "{section}/{name}");
        }
    }
}

#[tokio::test]
async fn a_database_that_is_stuck_holds_up_no_page_and_is_not_piled_on() {
    let server = Server::start().await;
    let link = format!("/t/{}", Event::set_up(&server, 0, json!({})).await.id);
    preview(&server, &link, "en").await;
    let mut database = server.database().await;
    let mut lock = database.begin().await.unwrap();
    sqlx::raw_sql("LOCK TABLE tournaments").execute(&mut *lock).await.unwrap();
    let mut onlooker = server.database().await;
    let stuck = eventually("a page to come while its query waits", async || {
        for _ in 0..4 {
            let page = page(&server, &link, &[]).await;
            assert_eq!((page.status, tag(&page, "title")), (200, "Lozenge"));
        }
        let stuck = sqlx::query_scalar::<_, i64>(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
                AND wait_event_type = 'Lock' AND query LIKE 'SELECT name, settings, status%'",
        );
        Some(stuck.fetch_one(&mut onlooker).await.unwrap()).filter(|&stuck| stuck > 0)
    })
    .await;
    assert!(stuck <= 2, "previews hold {stuck} connections");
    lock.rollback().await.unwrap();
    assert_eq!(preview(&server, &link, "en").await[0], "Evening");
}

#[tokio::test]
async fn the_picture_is_at_the_public_address_and_guesses_spend_the_apis_rate() {
    let server = Server::start().await;
    let image = tag(&page(&server, "/join/ABC123", &[]).await, "image").to_owned();
    assert_eq!(image, format!("http://{}/icon-512.png", server.host()));
    let proxied = [("host", "play.example.org"), ("x-forwarded-proto", "https")];
    let image = tag(&page(&server, "/", &proxied).await, "image").to_owned();
    assert_eq!(image, "https://play.example.org/icon-512.png");

    let setup = Server::setup().with("LOZENGE_PUBLIC_URL", "https://example.org/games");
    let server =
        setup.with("LOZENGE_RATE_LIMITS", "on").with("LOZENGE_ADDRESS_RATE", 3).start().await;
    let image = tag(&page(&server, "/", &proxied).await, "image").to_owned();
    assert_eq!(image, "https://example.org/games/icon-512.png");
    let refusal: Value = eventually("the rate to run out", async || {
        Some(page(&server, "/join/ABC123", &[]).await).filter(|reply| reply.status != 200)
    })
    .await
    .expect(429);
    assert_eq!(refusal["code"], "rate_limited");
}
