//! What an organiser does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lozenge_director::{Action, Charter};
use lozenge_protocol::{NewTournament, PlayerId, TournamentInfo};

use super::offices::Office;
use super::{Directing, Entering, Shown, Standings};
use crate::live::cluster::Heartbeat;
use crate::runtime::random::Dice;
use crate::service::clubs::{Allowance, hold_as_organiser};
use crate::storage::{Db, ratings, tournament_log, tournaments};
use crate::values::error::Result;
use crate::values::games::Games;
use crate::values::text;

/// How long an answer waits for what follows from the act. A job does the rest.
const SEQUEL: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Organising {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
    allowance: Allowance,
    standings: Arc<Standings>,
    entering: Arc<Entering>,
    directing: Arc<Directing>,
}

impl Organising {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        allowance: Allowance,
        standings: Arc<Standings>,
        entering: Arc<Entering>,
        directing: Arc<Directing>,
    ) -> Self {
        Self { db, games, clock, allowance, standings, entering, directing }
    }

    pub async fn create(&self, organiser: PlayerId, mut request: NewTournament) -> Result<Shown> {
        request.name = text::title(&request.name)?;
        let game = self.games.rulebook(request.game)?;
        let mut charter = Charter::new(game, &request, organiser, self.clock.now(), &Dice)?;
        let mut tx = self.db.begin().await?;
        self.allowance.hold_founder(&mut tx, organiser).await?;
        self.allowance.one_more_organised(&mut tx, organiser).await?;
        if let Some(club) = &request.club {
            charter.club = Some(hold_as_organiser(&mut tx, club, organiser).await?.id);
        }
        tournaments::insert(&mut tx, &charter).await?;
        tournament_log::stir(&mut tx, [charter.id]).await?;
        tx.commit().await?;
        tracing::info!(id = %charter.id, game = %game.id(), "a tournament is set up");
        self.standings.show(Some(organiser), &charter.id.to_string(), None).await
    }

    pub async fn start(&self, caller: PlayerId, named: &str) -> Result<Shown> {
        let (info, office) = self.standings.find(Some(caller), named).await?;
        let people = Vec::from_iter(office.director().await?.active_people());
        let ratings = ratings::in_game(&self.db, info.settings.game, &people).await?;
        self.carry_out(caller, info, &office, &Action::Start(ratings)).await
    }

    pub async fn act(&self, caller: PlayerId, named: &str, action: &Action) -> Result<Shown> {
        let (info, office) = self.standings.find(Some(caller), named).await?;
        self.carry_out(caller, info, &office, action).await
    }

    async fn carry_out(
        &self,
        caller: PlayerId,
        info: TournamentInfo,
        office: &Office,
        action: &Action,
    ) -> Result<Shown> {
        self.entering.perform(caller, &info, office, action).await?;
        if let Ok(Err(error)) = tokio::time::timeout(SEQUEL, self.directing.do_duties(office)).await
        {
            error.log();
        }
        self.standings.encode(info, office, Instant::now()).await
    }
}
