//! Mail, through a real SMTP server on loopback.

use std::fs;

use lozenge_tests::{Party, Reply, Server, Setup, User, eventually};
use mail_parser::{Message, MessageParser};
use reqwest::Method;
use serde_json::{Value, json};

use super::{delivered, failed};
use crate::accounts::{PASSWORD, log_in, registered};
use crate::backup::said;
use crate::languages::{speaking, words};
use crate::neighbours::Neighbour;
use crate::people::{challenge, over_days};

const SITE: &str = "https://play.example.org/games/";

/// aiosmtpd, which files what it takes in a maildir.
pub struct Postbox(Neighbour);

impl Postbox {
    pub async fn start() -> Self {
        let mut postbox = Self(Neighbour::new());
        postbox.open().await;
        postbox
    }

    async fn open(&mut self) {
        let listen = format!("--listen=127.0.0.1:{}", self.0.port);
        self.0
            .start(
                "aiosmtpd",
                &["--nosetuid", &listen, "--class=aiosmtpd.handlers.Mailbox", "mail"],
            )
            .await;
    }

    pub fn serving(&self, setup: Setup) -> Setup {
        let setup = setup.with("LOZENGE_SMTP_URL", format!("smtp://127.0.0.1:{}", self.0.port));
        setup.with("LOZENGE_PUBLIC_URL", SITE.trim_end_matches('/'))
    }

    fn take(&self) -> Option<Message<'static>> {
        let path =
            fs::read_dir(self.0.folder.path().join("mail/new")).unwrap().next()?.unwrap().path();
        let bytes = fs::read(&path).unwrap();
        fs::remove_file(path).unwrap();
        Some(MessageParser::new().parse(&bytes).unwrap().into_owned())
    }

    async fn next(&self) -> Message<'static> {
        eventually("a mail", async || self.take()).await
    }

    /// The link to `page` in the next mail.
    async fn link(&self, page: &str) -> String {
        let body = self.next().await.body_text(0).unwrap().into_owned();
        let link = body.lines().find(|line| line.starts_with(&format!("{SITE}{page}#")));
        link.unwrap_or_else(|| panic!("no link to {page} in {body}")).to_owned()
    }

    async fn confirm(&self, user: &User, address: &str) {
        user.put("/me/email", json!({ "address": address, "password": PASSWORD })).await.ok();
        user.post("/confirmations", json!({ "code": self.link("confirm").await }))
            .await
            .expect(204);
    }

    async fn stays_empty(&self, server: &Server) {
        delivered(server).await;
        assert_eq!(self.take().and_then(|mail| mail.subject().map(str::to_owned)), None);
    }
}

async fn with_mail() -> (Server, Postbox) {
    let postbox = Postbox::start().await;
    (postbox.serving(Server::setup()).start().await, postbox)
}

#[tokio::test]
async fn only_a_confirmed_address_is_mailed_with_names_as_text_until_one_click_stops_it() {
    let (server, postbox) = with_mail().await;
    let [ada, eve] = server.guests(["Ada", "Ève\", Bcc: <e@example.org>"]).await;
    let injected = json!({ "address": "ada@example.org\r\nBcc: e@example.org" });
    ada.put("/me/email", injected).await.refused(422, "invalid", "like ada@example.org");
    let request = ada.request(Method::PUT, "/api/v1/me/email").header("host", "evil.example.org");
    Reply::to(request.json(&json!({ "address": " ada@Example.ORG " }))).await.ok();
    let link = json!({ "code": postbox.link("confirm").await });
    Party::host(&eve, challenge(&[&ada])).await;
    postbox.stays_empty(&server).await;
    server.anyone().post("/confirmations", link.clone()).await.expect(204);
    server.anyone().post("/confirmations", link).await.refused(404, "not_found", "has been used");

    let party = Party::host(&eve, challenge(&[&ada])).await;
    let mail = postbox.next().await;
    assert_eq!(
        mail.subject(),
        Some("Ève\", Bcc: <e@example.org> challenges you to Diamond Combat")
    );
    let header = |name| mail.header_raw(name).unwrap().trim();
    assert_eq!(header("X-RcptTo"), "ada@example.org");
    assert_eq!(header("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click");
    assert!(mail.body_text(0).unwrap().contains(&format!("{SITE}match/{}", party.id)));

    let stop = header("List-Unsubscribe").trim_matches(['<', '>']).replace(SITE, "/");
    Reply::to(server.anyone().request(Method::GET, &stop)).await;
    assert_ne!(ada.get("/me/preferences").await.ok()["email"], json!([]));
    Reply::to(server.anyone().request(Method::POST, &stop).body("List-Unsubscribe=One-Click"))
        .await
        .expect(204);
    Party::host(&eve, challenge(&[&ada])).await;
    postbox.stays_empty(&server).await;
}

#[tokio::test]
async fn mail_is_in_the_language_that_gave_the_address_until_another_is_chosen() {
    let (server, postbox) = with_mail().await;
    let [ada, eve] = server.guests(["Ada", "Eve"]).await;
    speaking("ar-EG", &ada, Method::PUT, "/me/email", json!({ "address": "ada@example.org" }))
        .await
        .ok();
    let mail = postbox.next().await;
    assert!(mail.subject().unwrap().contains(&words("ar", "mail-confirm-subject")), "{mail:?}");
    let body = mail.body_text(0).unwrap();
    let link = body.lines().find(|line| line.contains(SITE)).unwrap();
    assert!(link.is_ascii() && body.contains("\u{2068}Ada\u{2069}"), "{body:?}");
    ada.post("/confirmations", json!({ "code": link })).await.expect(204);

    ada.put("/me/preferences", json!({ "language": "zh" })).await.ok();
    Party::host(&eve, challenge(&[&ada])).await;
    let mail = postbox.next().await;
    assert!(mail.subject().unwrap().contains(&words("zh", "notify-challenge")), "{mail:?}");
    assert!(!mail.body_text(0).unwrap().contains("these mails"));
}

#[tokio::test]
async fn a_turn_is_mailed_when_the_mail_server_is_back_though_the_node_has_crashed() {
    let (mut server, mut postbox) = with_mail().await;
    let party = Party::start(&server, 2, over_days()).await;
    let mover = party.turn().await.unwrap().0;
    let waiter = party.players.iter().find(|player| player.id != mover.id).unwrap();
    postbox.confirm(waiter, "waiter@example.org").await;
    postbox.0.kill().await;
    party.play(1).await;
    failed(&server).await;
    mover.put("/me/email", json!({ "address": "mover@example.org" })).await.ok();
    let is_told = async || (mover.get("/me/email").await.ok()["state"] == "delayed").then_some(());
    eventually("the delay to be told", is_told).await;

    server.kill();
    postbox.open().await;
    server.sql("UPDATE jobs SET run_at = now()").await;
    server.restart().await;
    let mut subjects =
        [postbox.next().await, postbox.next().await].map(|mail| mail.subject().unwrap().to_owned());
    subjects.sort();
    assert!(
        subjects[0].starts_with("Confirm") && subjects[1].starts_with("It is your turn"),
        "{subjects:?}"
    );
    postbox.stays_empty(&server).await;
}

#[tokio::test]
async fn a_reset_link_works_once_within_its_hour_and_shows_nothing_of_who_exists() {
    let (server, postbox) = with_mail().await;
    let (ada, anyone) = (registered(&server, "Ada").await, server.anyone());
    let thief = json!({ "address": "eve@example.org", "password": "a wrong guess" });
    ada.put("/me/email", thief).await.refused(403, "forbidden", "password is wrong");
    postbox.confirm(&ada, "ada@example.org").await;
    let ask = async |address| {
        anyone.post("/reset-links", json!({ "address": address })).await.expect(202)
    };
    let reset = async |link: &str| {
        anyone.post("/resets", json!({ "code": link, "password": "a new password" })).await
    };
    assert_eq!(ask("nobody@example.org").await, Value::Null);
    postbox.stays_empty(&server).await;

    assert_eq!(ask(" ADA@example.org ").await, Value::Null);
    let expired = postbox.link("reset").await;
    delivered(&server).await;
    server.sql("UPDATE codes SET expires_at = expires_at - interval '61 minutes'").await;
    reset(&expired).await.refused(404, "not_found", "has expired");
    ada.get("/me").await.ok();

    ask("ada@example.org").await;
    let link = postbox.link("reset").await;
    assert!(reset(&link).await.expect(201)["recovery_code"].is_string());
    reset(&link).await.expect(404);
    ada.get("/me").await.expect(401);
    log_in(&server, "Ada", "a new password").await.expect(201);
}

#[tokio::test]
async fn a_server_without_mail_says_so_and_one_with_mail_needs_its_own_address() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    assert_eq!(ada.get("/delivery").await.ok()["email"], false);
    ada.put("/me/email", json!({ "address": "ada@example.org" })).await.refused(
        409,
        "wrong_state",
        "sends no mail",
    );
    said(
        &server.operator(&["--smtp-url", "smtp://127.0.0.1:1", "moderators"]).await,
        false,
        "needs --public-url",
    );
}
