//! The routes that serve PDFs. What is in them is tested in `print/`.

use lozenge_tests::Server;
use reqwest::header::{ETAG, IF_NONE_MATCH};
use reqwest::{Method, Response};

async fn fetch(server: &Server, path: &str, held: Option<&str>) -> Response {
    let request = server.anyone().request(Method::GET, &format!("/api/v1/print/{path}"));
    let request = held.into_iter().fold(request, |request, tag| request.header(IF_NONE_MATCH, tag));
    request.send().await.unwrap()
}

#[tokio::test]
async fn a_pdf_is_named_and_may_be_cached_until_its_tag_changes() {
    let server = Server::start().await;
    let first = fetch(&server, "decks/500?paper=Letter", None).await;
    for (header, value) in [
        ("content-type", "application/pdf"),
        ("content-disposition", "inline; filename=\"lozenge-deck-500-letter.pdf\""),
        ("cache-control", "public, max-age=3600"),
    ] {
        assert_eq!(first.headers()[header], value);
    }
    let tag = first.headers()[ETAG].to_str().unwrap().to_owned();
    assert!(first.bytes().await.unwrap().starts_with(b"%PDF-"));

    for held in [tag.clone(), format!("\"old\", W/{tag}")] {
        let again = fetch(&server, "decks/500?paper=letter", Some(&held)).await;
        assert_eq!((again.status().as_u16(), &again.headers()[ETAG]), (304, &tag.parse().unwrap()));
    }
    for other in ["decks/500", "decks/zodiac?paper=letter", "boards/classic", "rules/tomb"] {
        assert_eq!(fetch(&server, other, Some(&tag)).await.status(), 200, "{other}");
    }
}

#[tokio::test]
async fn what_cannot_be_printed_is_refused_with_the_choices_and_the_rest_has_a_rate() {
    let setup = Server::setup().with("LOZENGE_RATE_LIMITS", "on").with("LOZENGE_EXPORT_RATE", 1);
    let server = setup.start().await;
    for (path, cause) in [
        ("decks/tarot", "royal-ace"),
        ("boards/square", "classic"),
        ("rules/chess", "fantan"),
        ("rules/tomb?paper=a3", "choose a4 or letter"),
        ("rules/tomb?size=a4", "paper"),
    ] {
        server.anyone().get(&format!("/print/{path}")).await.refused(400, "malformed", cause);
    }
    assert_eq!(fetch(&server, "rules/tomb", None).await.status(), 200);
    server.anyone().get("/print/rules/tomb").await.refused(429, "rate_limited", "try again");
}
