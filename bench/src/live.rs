//! People at live tables, whose moves are timed while something else loads the server.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use lozenge_client::Socket;
use lozenge_protocol::{Command, Happening, MatchRef, MatchState, ServerMessage};
use lozenge_tests::{Party, Server, User};
use tokio::time::sleep;

/// The matches between people, each of which has a move this often.
const TABLES: u32 = 20;
const THINK: Duration = Duration::from_millis(100);

/// The times from sending a move to the opponent's hearing of it.
pub async fn time_people(server: &Server, span: Duration) -> anyhow::Result<Vec<Duration>> {
    let tables = (0..TABLES).map(async |table| {
        let party = Party::combat(server).await;
        let mut seats = [
            Seat::take(server, &party.players[0], &party).await?,
            Seat::take(server, &party.players[1], &party).await?,
        ];
        sleep(THINK * table / TABLES).await;
        let (began, mut times) = (Instant::now(), Vec::new());
        while began.elapsed() < span && seats[0].state.to_move.is_some() {
            sleep(THINK).await;
            seats.sort_by_key(|seat| seat.state.legal.is_empty());
            let [mover, opponent] = &mut seats;
            let sent = Instant::now();
            mover.play().await?;
            opponent.hear_move().await?;
            times.push(sent.elapsed());
            mover.hear_move().await?;
        }
        Ok(times)
    });
    let times: anyhow::Result<Vec<_>> = join_all(tables).await.into_iter().collect();
    Ok(times?.concat())
}

/// One person's socket to one match.
pub struct Seat {
    socket: Socket,
    at: MatchRef,
    pub state: MatchState,
}

impl Seat {
    pub async fn take(server: &Server, user: &User, party: &Party) -> anyhow::Result<Self> {
        let token = user.token.as_deref().map(Into::into);
        let mut socket = Socket::connect(&server.address(), token.as_ref()).await?;
        let at: MatchRef = party.id.parse()?;
        match socket.request(Command::Watch { at: at.clone(), since: None }).await? {
            ServerMessage::Watching(watching) => {
                Ok(Self { socket, at, state: watching.snapshot.state })
            }
            other => anyhow::bail!("`watch` was answered by {other:?}"),
        }
    }

    pub async fn play(&mut self) -> anyhow::Result<()> {
        let mv = self.state.legal[rand::random_range(0..self.state.legal.len())].clone();
        self.socket
            .send(Command::Move { at: self.at.clone(), ply: self.state.ply, mv, seq: None })
            .await?;
        Ok(())
    }

    pub async fn hear_move(&mut self) -> anyhow::Result<()> {
        loop {
            match self.socket.next().await? {
                ServerMessage::Update(update)
                    if matches!(update.entry.what, Happening::Moved { .. }) =>
                {
                    self.state = update.state;
                    return Ok(());
                }
                ServerMessage::Error { problem, .. } => return Err(problem.into()),
                _ => {}
            }
        }
    }
}
