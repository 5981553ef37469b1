//! The player's own results, and each game's leaderboard or daily board.

use lozenge_rules::GameId;

use crate::catalogue::t;
use crate::screen::page::Session;
use crate::screen::widgets::{Reader, Tab};
use crate::{games, rankings, told};

pub(super) fn rankings(session: &Session) -> Reader {
    let me = session.me.clone();
    let own = Tab::remote(t!("term-rankings-you"), move || {
        let me = me.clone();
        async move { Ok(rankings::profile(&me.client.profile(&me.player.id.to_string()).await?)) }
    });
    let board = |&game: &GameId| {
        let client = session.me.client.clone();
        Tab::remote(told::game_label(game), move || {
            let client = client.clone();
            async move {
                Ok(match games::describe(game).patience {
                    true => rankings::daily(&client.daily(game, None).await?),
                    false => rankings::leaderboard(&client.leaderboard(game).await?),
                })
            }
        })
    };
    Reader::new(
        t!("term-home-rankings"),
        [own].into_iter().chain(games::all().iter().map(board)).collect(),
    )
}
