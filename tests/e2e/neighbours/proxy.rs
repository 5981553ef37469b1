//! nginx, with the shipped configuration for a sub-path.

use lozenge_tests::{Reply, Server, http_client};

use super::Neighbour;
use crate::accounts::registered;
use crate::settings::shipped;

#[tokio::test]
async fn a_path_reaches_the_server_as_it_was_written_and_the_metrics_stay_hidden() {
    let (server, mut nginx) = (Server::start().await, Neighbour::new());
    let site = shipped("deploy/nginx/sub-path.conf").replace("127.0.0.1:8080", &server.host());
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let port = nginx.port;
    nginx.write("lozenge-proxy.conf", &shipped("deploy/nginx/lozenge-proxy.conf"));
    nginx.write(
        "nginx.conf",
        &format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{port}; {site} }} }}"
        ),
    );
    let folder = nginx.folder.path().display().to_string();
    nginx.start("nginx", &["-p", &folder, "-c", "nginx.conf", "-e", "stderr"]).await;
    let get = async |path: &str| {
        Reply::to(http_client().get(format!("http://127.0.0.1:{port}/games{path}"))).await
    };

    for (name, written) in [("AC/DC", "AC%2FDC"), ("9% é? #1", "9%25%20%C3%A9%3F%20%231")] {
        let player = registered(&server, name).await;
        assert_eq!(
            get(&format!("/api/v1/players/{written}")).await.ok()["player"]["id"],
            player.id
        );
    }
    get("/api/v1/matches?game=no%26such").await.refused(400, "malformed", "no&such");
    assert_eq!(get("").await.text, server.probe("/").await.text);
    for path in ["/metrics", "/metrics?a", "/%6Detrics", "//metrics", "/a/..%2Fmetrics"] {
        assert_eq!(get(path).await.status, 404, "{path}");
    }
}
