//! The games: those that are built in, and those that the server in use has described.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::Result;
use lozenge_client::{Address, Client};
use lozenge_rules::{Description, GameId};

use crate::catalogue::t;
use crate::exit::Usage;
use crate::{identity, told, words};

/// How long a command that can do without a server waits for one's games.
const PATIENCE: Duration = Duration::from_secs(3);

thread_local! {
    /// The server's games from outside. All that names a game runs on the one thread of the runtime.
    static OUTSIDE: RefCell<Vec<(GameId, &'static Description)>> = RefCell::default();
}

/// Every game, those that are built in first.
pub(crate) fn all() -> Vec<GameId> {
    let outside = OUTSIDE.with_borrow(|games| games.iter().map(|&(id, _)| id).collect::<Vec<_>>());
    [GameId::ALL, &outside].concat()
}

/// What `game` says about itself. One that the server lacks has only its id for a name.
pub(crate) fn describe(game: GameId) -> &'static Description {
    described(game).unwrap_or_else(|| game.description())
}

pub(crate) fn is_known(game: GameId) -> bool {
    game.is_built_in() || described(game).is_some()
}

fn described(game: GameId) -> Option<&'static Description> {
    OUTSIDE.with_borrow(|games| games.iter().find(|&&(id, _)| id == game).map(|&(_, it)| it))
}

/// Takes `sent` in place of any other server's games.
pub(crate) fn adopt(sent: Vec<Description>) {
    let keep = |new: Description| {
        let id = GameId::named(&new.id).ok().filter(|id| !id.is_built_in())?;
        // The forms count on a range of seats that holds the usual number.
        new.check_seats(new.usual_seats()).ok()?;
        Some((
            id,
            described(id).filter(|&old| *old == new).unwrap_or_else(|| Box::leak(new.into())),
        ))
    };
    OUTSIDE.set(sent.into_iter().filter_map(keep).collect());
}

/// Asks the server of `client` for its games, and says whether it answered.
pub(crate) async fn learn(client: &Client) -> bool {
    client.games().await.map(adopt).is_ok()
}

/// The same, if one of `games` is not yet known. If that fails, it goes by its id.
pub(crate) async fn meet(client: &Client, games: impl IntoIterator<Item = GameId>) {
    if !games.into_iter().all(is_known) {
        learn(client).await;
    }
}

/// As [`learn`], for a command that works without a server too.
pub(crate) async fn glance(server: &Address) -> bool {
    let Ok(client) = identity::stranger(server.clone()) else { return false };
    tokio::time::timeout(PATIENCE, learn(&client)).await.unwrap_or(false)
}

/// The game whose id or name is `typed`. Only for one that is not built in is `server` asked.
pub(crate) async fn find(typed: &str, server: &Address) -> Result<GameId> {
    if let Some(game) = typed.parse().ok().filter(|&game| is_known(game)) {
        return Ok(game);
    }
    let is = |name: &str| name.to_lowercase() == typed.trim().to_lowercase();
    let is_shown = |game: &GameId| is(&told::game_label(*game)) || is(&told::game(*game));
    if let Some(game) = GameId::ALL.iter().copied().find(is_shown) {
        return Ok(game);
    }
    let has_answered = learn(&identity::stranger(server.clone())?).await;
    let by_id = all().into_iter().find(|game| is(game.text()));
    let found = by_id.or_else(|| all().into_iter().find(|&game| is(&describe(game).name)));
    Ok(found.ok_or_else(|| {
        let (name, server) = (format!("{typed:?}"), server.to_string());
        let games = words::commas(all().iter().map(GameId::to_string));
        Usage(match has_answered {
            true => t!("term-unknown-game", name = name, games = games),
            false => t!("term-unknown-game-offline", name = name, games = games, server = server),
        })
    })?)
}
