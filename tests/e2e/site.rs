//! Serving the browser client's files. The client itself is tested in `web/`.

use std::fs::OpenOptions;
use std::os::unix::fs::OpenOptionsExt;

use lozenge_tests::{Reply, Server, eventually};
use nix::fcntl::OFlag;
use nix::sys::stat::Mode;
use reqwest::Method;

#[tokio::test]
async fn the_page_is_served_at_any_depth_and_its_assets_compressed_and_cached() {
    let server = Server::start().await;
    let get = |path: &str| server.anyone().request(Method::GET, path);
    let page = Reply::to(get("/join/ABC123")).await;
    assert!(page.text.contains(r#"<base href="./../">"#), "{}", page.text);
    assert!(
        page.headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'")
    );
    assert_eq!(page.headers["cache-control"], "no-cache");

    let script = page
        .text
        .split('"')
        .find(|part| part.contains("assets/") && part.ends_with(".js"))
        .unwrap();
    for (accepted, sent) in
        [("gzip, br", Some("br")), ("gzip, br;q=0", Some("gzip")), ("identity", None)]
    {
        let request = get(&format!("/{}", script.trim_start_matches("./")))
            .header("accept-encoding", accepted);
        let headers = request.send().await.unwrap().headers().clone();
        assert_eq!(headers.get("content-encoding").map(|value| value.to_str().unwrap()), sent);
        assert_eq!(headers["cache-control"], "public, max-age=31536000, immutable");
        assert_eq!(headers["content-type"], "text/javascript");
    }
    assert_eq!(Reply::to(get("/assets/gone.js")).await.status, 404);
}

/// A pipe that nobody writes to stands in for a resolver that does not answer.
#[tokio::test]
async fn a_read_that_never_ends_does_not_keep_the_server_from_stopping() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("stuck");
    nix::unistd::mkfifo(&pipe, Mode::S_IRWXU).unwrap();
    let mut server = Server::setup().with("LOZENGE_WEB_DIR", folder.path().display()).start().await;
    let mut writing = OpenOptions::new();
    writing.write(true).custom_flags(OFlag::O_NONBLOCK.bits());
    let _held_open = tokio::select! {
        _ = Reply::to(server.anyone().request(Method::GET, "/stuck")) => panic!("it was answered"),
        end = eventually("the server to read it", async || writing.open(&pipe).ok()) => end,
    };
    assert!(server.stop().await.success());
}
