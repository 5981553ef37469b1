//! nginx, with the shipped configuration for a sub-path and for a cluster.

use lozenge_client::{Address, Connection, Notice, Socket};
use lozenge_protocol::{Command, MatchId, Secret, ServerMessage};
use lozenge_tests::{PATIENCE, Party, Reply, Server, eventually, http_client};
use tokio::time::timeout;

use super::Neighbour;
use crate::accounts::registered;
use crate::settings::shipped;

/// Starts `nginx` in the foreground, with `http` inside the block of that name.
async fn start(nginx: &mut Neighbour, http: &str) {
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    nginx.write("lozenge-proxy.conf", &shipped("deploy/nginx/lozenge-proxy.conf"));
    nginx.write(
        "nginx.conf",
        &format!("daemon off; master_process off; pid nginx.pid; events {{}} http {{ {temporary} {http} }}"),
    );
    let folder = nginx.folder.path().display().to_string();
    nginx.start("nginx", &["-p", &folder, "-c", "nginx.conf", "-e", "stderr"]).await;
}

/// Two nodes behind the cluster's configuration.
struct Cluster {
    nodes: [Server; 2],
    address: Address,
    _nginx: Neighbour,
}

impl Cluster {
    async fn start() -> Self {
        let (first, mut nginx) = (Server::start().await, Neighbour::new());
        let second = Server::setup().database(&first.database_url()).start().await;
        let host = format!("127.0.0.1:{}", nginx.port);
        let whole = shipped("deploy/nginx/cluster.conf");
        let http = whole.split_once("http {").unwrap().1.trim_end().strip_suffix('}').unwrap();
        let http = http.replace("node1:8080", &first.host()).replace("node2:8080", &second.host());
        let http =
            http.replace("server node3", "#").replace("listen 8080", &format!("listen {host}"));
        start(&mut nginx, &http).await;
        Self { nodes: [first, second], address: host.parse().unwrap(), _nginx: nginx }
    }

    async fn sockets(&self) -> [u32; 2] {
        let count = async |node: &Server| {
            let metrics = node.probe("/metrics").await.text;
            metrics.lines().find_map(|line| line.strip_prefix("lozenge_sockets ")?.parse().ok())
        };
        [count(&self.nodes[0]).await.unwrap(), count(&self.nodes[1]).await.unwrap()]
    }

    /// Waits until there are just `count` sockets, all on one node, and returns which.
    async fn node_of_all(&self, count: u32) -> usize {
        eventually("the sockets to be on one node", async || {
            let sockets = self.sockets().await;
            sockets.iter().position(|&it| it == count).filter(|_| sockets.contains(&0))
        })
        .await
    }
}

#[tokio::test]
async fn sockets_that_name_a_match_share_a_node_while_it_lives_and_others_are_spread() {
    let mut cluster = Cluster::start().await;
    let open = async |address: &Address, id: Option<MatchId>| {
        let mut sockets = Vec::new();
        for _ in 0..4 {
            sockets.push(match id {
                Some(id) => Socket::connect_for(address, None, id).await.unwrap(),
                None => Socket::connect(address, None).await.unwrap(),
            });
        }
        sockets
    };
    let plain = open(&cluster.address, None).await;
    assert_eq!(cluster.sockets().await, [2, 2]);
    drop(plain);

    let mut match_on = [None; 2];
    for number in 0..64 {
        cluster.node_of_all(0).await;
        let id = MatchId(uuid::Uuid::from_u128(number));
        let _sockets = open(&cluster.address, Some(id)).await;
        match_on[cluster.node_of_all(4).await] = Some(id);
        if !match_on.contains(&None) {
            break;
        }
    }
    assert!(!match_on.contains(&None), "one node has every match");

    cluster.nodes[0].kill();
    let _sockets = open(&cluster.address, match_on[0]).await;
    cluster.nodes[1].metric("lozenge_sockets 4").await;
}

#[tokio::test]
async fn players_move_to_one_node_in_mid_play_and_notice_no_break() {
    let cluster = Cluster::start().await;
    let party = Party::combat(&cluster.nodes[0]).await;
    let id: MatchId = party.id.parse().unwrap();
    let mut seats = Vec::new();
    for player in &party.players {
        let token: Secret = player.token.as_deref().unwrap().into();
        let connection = Connection::open(&cluster.address, Some(&token)).await.unwrap();
        seats.push(connection.routed_by_match());
    }
    assert_eq!(cluster.sockets().await, [1, 1]);

    let play = async |connection: &mut Connection| {
        let watch = Command::Watch { at: id.into(), since: None };
        let ServerMessage::Watching(first) = connection.request(watch).await.unwrap() else {
            panic!("it does not watch");
        };
        let (mut seen, mut moved_at, mut is_resumed) = (first.snapshot, None, false);
        while !is_resumed || seen.state.ply.0 < 20 {
            let state = &seen.state;
            if let Some(mv) = state.legal.first().filter(|_| state.ply.0 < 20)
                && moved_at.replace(state.ply) != Some(state.ply)
            {
                connection.play(&seen, mv.clone()).unwrap();
            }
            match connection.next().await.unwrap() {
                Notice::News(ServerMessage::Update(update)) => {
                    assert_eq!(update.state.seq.0, seen.state.seq.0 + 1);
                    seen.apply(&update);
                }
                Notice::News(ServerMessage::Watching(resumed)) => {
                    let missed = resumed.snapshot.state.seq.0 - seen.state.seq.0;
                    assert_eq!(resumed.entries.len(), missed as usize);
                    (seen, is_resumed) = (resumed.snapshot, true);
                }
                Notice::News(_) | Notice::Answer { result: Ok(_), .. } => {}
                notice => panic!("{notice:?}"),
            }
        }
    };
    let [ada, bob] = &mut seats[..] else { unreachable!() };
    timeout(PATIENCE, async { tokio::join!(play(ada), play(bob)) }).await.unwrap();
    cluster.node_of_all(2).await;
}

#[tokio::test]
async fn a_path_reaches_the_server_as_it_was_written_and_the_metrics_stay_hidden() {
    // Without it, the address of the page's picture would follow the request's host.
    let setup = Server::setup().with("LOZENGE_PUBLIC_URL", "https://play.example.org/games");
    let (server, mut nginx) = (setup.start().await, Neighbour::new());
    let site = shipped("deploy/nginx/sub-path.conf").replace("127.0.0.1:8080", &server.host());
    let port = nginx.port;
    start(&mut nginx, &format!("access_log off; server {{ listen 127.0.0.1:{port}; {site} }}"))
        .await;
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
