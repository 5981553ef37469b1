//! The ceiling: an axum server that stores each message in a shared commit, as Lozenge stores a
//! move, and then passes it to both seats. It has no rules, players or views.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::routing::get;
use axum::serve::ListenerExt;
use sqlx::types::Uuid;
use sqlx::{Connection, Executor, PgConnection};
use tokio::sync::mpsc;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long, env = "PORT")]
    port: u16,
    #[arg(long, env = "DATABASE_URL")]
    database_url: String,
}

#[derive(Clone)]
struct Relay {
    moves: mpsc::Sender<(Uuid, Utf8Bytes)>,
    rooms: Arc<Mutex<HashMap<Uuid, Room>>>,
}

#[derive(Default)]
struct Room {
    seq: i32,
    seats: Vec<mpsc::Sender<Utf8Bytes>>,
}

impl Relay {
    fn rooms(&self) -> std::sync::MutexGuard<'_, HashMap<Uuid, Room>> {
        self.rooms.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

#[tokio::main]
pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut db = PgConnection::connect(&arguments.database_url).await?;
    db.execute(
        "CREATE TABLE match_log (match_id uuid, at timestamptz DEFAULT now(), seq integer, move text,
                                 PRIMARY KEY (match_id, seq))",
    )
    .await?;
    let (moves, queue) = mpsc::channel(4096);
    let relay = Relay { moves, rooms: Arc::default() };
    let upgrade = async |State(relay), Path(room), upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(1024).on_upgrade(move |socket| seat(relay, room, socket))
    };
    let router = Router::new().route("/{room}", get(upgrade)).with_state(relay.clone());
    let listener = tokio::net::TcpListener::bind(("127.0.0.1", arguments.port)).await?;
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::select! {
        served = axum::serve(listener, router) => Ok(served?),
        stored = tokio::spawn(commit(relay, db, queue)) => stored?,
    }
}

async fn seat(relay: Relay, room: Uuid, mut socket: WebSocket) {
    let (outbox, mut queue) = mpsc::channel(256);
    let _ = outbox.try_send("seated".into());
    relay.rooms().entry(room).or_default().seats.push(outbox);
    loop {
        let passed = tokio::select! {
            Some(text) = queue.recv() => socket.send(Message::Text(text)).await.is_ok(),
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) => relay.moves.send((room, text)).await.is_ok(),
                _ => false,
            },
        };
        if !passed {
            return;
        }
    }
}

async fn commit(
    relay: Relay,
    mut db: PgConnection,
    mut queue: mpsc::Receiver<(Uuid, Utf8Bytes)>,
) -> anyhow::Result<()> {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, 1000).await > 0 {
        batch.sort_by_key(|&(room, _)| room);
        let seqs: Vec<_> = {
            let mut rooms = relay.rooms();
            let next = |room: &mut Room| {
                room.seq += 1;
                room.seq
            };
            batch.iter().filter_map(|(room, _)| rooms.get_mut(room).map(next)).collect()
        };
        sqlx::query("INSERT INTO match_log (match_id, seq, move) SELECT * FROM unnest($1, $2, $3)")
            .bind(batch.iter().map(|&(room, _)| room).collect::<Vec<_>>())
            .bind(seqs)
            .bind(batch.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>())
            .execute(&mut db)
            .await?;
        let rooms = relay.rooms();
        for (room, text) in batch.drain(..) {
            rooms[&room].seats.iter().for_each(|seat| drop(seat.try_send(text.clone())));
        }
    }
    Ok(())
}
