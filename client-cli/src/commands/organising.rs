//! The commands that set a tournament up and run it.

use std::time::Duration;

use anyhow::Result;
use lozenge_client::Client;
use lozenge_protocol::{Correction, EnterBots, PlayerId, Tournament};

use super::{Context, tournaments};
use crate::args::{Organise, Running};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::tournament::{self, Names};
use crate::{club, players, words};

pub(super) async fn create(context: &Context, organise: &Organise) -> Result<()> {
    let game = context.game(organise.game(), organise.club.as_ref()).await?;
    let (out, mut new) = (context.out, organise.request(game)?);
    let client = context.identity_at(organise.club.as_ref())?.organiser().await?.client;
    if let Some(venue) = &organise.club {
        new.club = Some(club::find(&client, &venue.at).await?);
    }
    let made = client.create_tournament(&new).await?;
    Ok(out.listing(&made, || {
        out.lines(tournament::introduction(&made, None))?;
        tournaments::invite(context, &client, &made)?;
        let invite = words::invitation(client.address(), &made.info.code);
        out.lines(new.starts_at.is_none().then(|| t!("term-tournament-start", invite = invite)))
    })?)
}

pub(super) async fn run(context: &Context, act: Running) -> Result<()> {
    let venue = act.venue().clone();
    let (client, at) = (context.identity_at(Some(&venue))?.known().await?.client, &venue.at);
    let progress = |now: Tournament| (tournament::progress(&now, Duration::ZERO), now);
    let (said, now) = match act {
        Running::Start(_) => (t!("term-tournament-started"), client.start_tournament(at).await?),
        Running::Pause(_) => progress(client.pause_tournament(at).await?),
        Running::Resume(_) => progress(client.resume_tournament(at).await?),
        Running::End(_) => (t!("term-tournament-ended"), client.end_tournament(at).await?),
        Running::Bots { count, level, .. } => {
            let mut bots = EnterBots::default();
            (bots.count, bots.level) = (count, level);
            let now = client.enter_bots(at, &bots).await?;
            (tournament::summary(&now.info), now)
        }
        Running::Remove { player, .. } => {
            let id = entrant(&client, at, &player).await?;
            (t!("term-entrant-removed", name = player), client.remove_entrant(at, id).await?)
        }
        Running::Readmit { player, .. } => {
            let id = entrant(&client, at, &player).await?;
            (t!("term-entrant-readmitted", name = player), client.readmit_entrant(at, id).await?)
        }
        Running::Correct { table, points, .. } => {
            let mut correction = Correction::default();
            correction.points = tournament::points(&points.join(" ")).map_err(Usage)?;
            let now = client.correct_result(at, table, &correction).await?;
            let pairing = now.pairings.iter().find(|pairing| pairing.number == table);
            (pairing.map(|pairing| Names::of(&now).line(pairing)).unwrap_or_default(), now)
        }
    };
    Ok(context.out.listing(&now, || context.out.line(said))?)
}

/// The player of a tournament whom `typed` names.
async fn entrant(client: &Client, at: &str, typed: &str) -> Result<PlayerId> {
    let Tournament { standings, removed, .. } = client.tournament(at).await?;
    let all = Vec::from_iter(standings.into_iter().map(|row| row.player).chain(removed));
    let found = players::among(&all, typed)?.parse();
    Ok(found.map_err(|_| Usage(t!("term-no-such-entrant", name = typed)))?)
}
