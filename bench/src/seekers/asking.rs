//! A crowd that asks for quick matches as browsers do, each on a socket of their own.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use lozenge_client::Socket;
use lozenge_protocol::{Command, ErrorCode, MatchId, Seek, SeekStatus, ServerMessage};
use lozenge_tests::Server;
use sqlx::PgConnection;
use tokio::time::sleep;
use uuid::Uuid;

use crate::figures::quantile;

/// How long after an answer the browser asks again.
const REPEAT: Duration = Duration::from_secs(1);
/// The requests in flight where there is no rush.
const AT_ONCE: usize = 8;
/// A server that has not paired everyone by then is judged by those whom it has.
const LONGEST: Duration = Duration::from_secs(40);

pub struct Seeker {
    pub id: Uuid,
    socket: Socket,
}

pub async fn gather(server: &Server, count: usize) -> anyhow::Result<Vec<Seeker>> {
    let (anyone, address) = (server.anyone(), server.address());
    let seekers = stream::iter(0..count).map(async |_| {
        let guest = anyone.guest("Guest").await;
        let token = guest.token.as_deref().map(Into::into);
        let socket = Socket::connect(&address, token.as_ref()).await?;
        Ok(Seeker { id: guest.id.parse()?, socket })
    });
    seekers.buffered(AT_ONCE).try_collect().await
}

/// The answer, unless the server was too busy to give one.
async fn ask(seeker: &mut Seeker, seek: &Seek) -> anyhow::Result<Option<SeekStatus>> {
    match seeker.socket.request(Command::Seek(seek.clone())).await {
        Ok(ServerMessage::Seek { seek, .. }) => Ok(Some(seek)),
        Ok(other) => bail!("`seek` was answered by {other:?}"),
        Err(error) if error.code() == Some(ErrorCode::Unavailable) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Has up to 1,000 from all over the crowd ask once, and returns how many did and how long it took.
pub async fn repeat(crowd: &mut [Seeker], seek: &Seek) -> anyhow::Result<(usize, Duration)> {
    let (began, step) = (Instant::now(), crowd.len().div_ceil(1000));
    let asks = stream::iter(crowd.iter_mut().step_by(step)).map(|seeker| ask(seeker, seek));
    let answers: Vec<_> = asks.buffer_unordered(AT_ONCE).try_collect().await?;
    ensure!(
        answers.iter().flatten().all(|it| it.match_id.is_none()),
        "one out of reach was paired"
    );
    Ok((answers.iter().flatten().count(), began.elapsed()))
}

/// Has everyone ask until they are told of a match. Returns how many are in one, and the time that
/// this takes at the pace of the first nine tables in ten.
pub async fn rush(
    crowd: &mut [Seeker],
    seek: &Seek,
    db: &mut PgConnection,
) -> anyhow::Result<(usize, Duration)> {
    let (began, size, untold) = (Instant::now(), crowd.len(), Cell::new(crowd.len()));
    let asking = try_join_all(crowd.iter_mut().map(async |seeker| {
        while began.elapsed() < LONGEST {
            if let Some(id) = ask(seeker, seek).await?.and_then(|status| status.match_id) {
                untold.set(untold.get() - 1);
                return Ok(Some((id, began.elapsed())));
            }
            sleep(REPEAT).await;
        }
        anyhow::Ok(None)
    }));
    // The last few, if rated, are far apart. They are spared the half minute until anyone will do.
    let widening = async {
        let age =
            "UPDATE seeks SET since = since - interval '30 seconds' WHERE player_id = ANY(ARRAY(
            SELECT player_id FROM seeks WHERE match_id IS NULL FOR UPDATE SKIP LOCKED
        ))";
        while untold.get() > 0 && began.elapsed() < LONGEST {
            if seek.rated && untold.get() <= size / 10 {
                sqlx::query(age).execute(&mut *db).await?;
            }
            sleep(REPEAT / 4).await;
        }
        anyhow::Ok(())
    };
    let (told, ()) = tokio::try_join!(asking, widening)?;
    let mut tables = HashMap::<MatchId, Vec<Duration>>::new();
    for (id, at) in told.into_iter().flatten() {
        tables.entry(id).or_default().push(at);
    }
    let is_cut_short = untold.get() > 0;
    ensure!(is_cut_short || tables.values().all(|told| told.len() == 2), "a table is not of two");
    let mut made = Vec::from_iter(tables.values().filter_map(|told| told.iter().min().copied()));
    made.sort_unstable();
    Ok((2 * made.len(), quantile(&made, 0.9).div_f64(0.9)))
}
