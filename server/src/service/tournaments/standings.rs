//! Finding and watching tournaments.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lozenge_protocol::{
    PlayerId, Seq, Status, Tournament, TournamentFilter, TournamentInfo, Tournaments,
};
use lozenge_words::say;
use tokio::time::sleep;

use super::export::Report;
use super::offices::{Office, Offices};
use crate::live::cluster::{BEAT, Heartbeat};
use crate::live::readers::Readers;
use crate::runtime::rate::Rate;
use crate::runtime::tasks::Tasks;
use crate::service::matches::LONG_POLL;
use crate::storage::tournaments::{self, Found, Query};
use crate::storage::{Db, clubs, members, players};
use crate::values::address::Address;
use crate::values::error::{Error, Result};

const PAGE: u32 = 50;
/// For each of its players, how long those who follow a tournament wait for more news to gather.
const GATHERING: Duration = Duration::from_millis(2);

/// A [`Tournament`] as JSON. It is the same for everyone, so those who ask together share one.
#[derive(Debug)]
pub struct Shown(pub Arc<[u8]>);

#[derive(Debug)]
pub struct Standings {
    db: Db,
    clock: Arc<Heartbeat>,
    offices: Arc<Offices>,
    readers: Arc<Readers>,
    exports: Rate<Address>,
    tasks: Tasks,
}

impl Standings {
    pub fn new(
        db: Db,
        clock: Arc<Heartbeat>,
        offices: Arc<Offices>,
        readers: Arc<Readers>,
        exports: Rate<Address>,
        tasks: Tasks,
    ) -> Self {
        Self { db, clock, offices, readers, exports, tasks }
    }

    pub async fn list(
        &self,
        caller: Option<PlayerId>,
        filter: &TournamentFilter,
    ) -> Result<Tournaments> {
        if !matches!(
            filter.status,
            None | Some(Status::Waiting | Status::Playing | Status::Finished)
        ) {
            return Err(Error::malformed(say!("error-tournament-status")));
        }
        let mut query = Query { status: filter.status, below: filter.cursor, ..Query::default() };
        query.shelf = filter.games.unwrap_or_default();
        if filter.mine == Some(true) {
            query.player = Some(caller.ok_or_else(Error::no_token)?);
        }
        if let Some(club) = &filter.club {
            query.club = Some(clubs::visited(&self.db, club, caller).await?.id);
        }
        let mut tournaments = tournaments::page(&self.db, query, PAGE + 1).await?;
        let more = tournaments.len() > PAGE as usize;
        tournaments.truncate(PAGE as usize);
        tournaments.iter_mut().for_each(|info| self.offices.name_preset(info));
        Ok(Tournaments { next: tournaments.last().filter(|_| more).map(|it| it.id), tournaments })
    }

    /// With `after`, it waits a while for the log to pass that.
    pub async fn show(
        &self,
        caller: Option<PlayerId>,
        named: &str,
        after: Option<Seq>,
    ) -> Result<Shown> {
        let (info, office) = self.find(caller, named).await?;
        if let Some(after) = after {
            tokio::select! {
                passed = passed(&office, after) => passed?,
                () = sleep(LONG_POLL) => {}
                () = self.tasks.stopping.cancelled() => {}
            }
            let since = Instant::now();
            sleep(GATHERING * info.entrants).await;
            return self.encode(info, &office, since).await;
        }
        self.encode(info, &office, Instant::now()).await
    }

    pub async fn export(
        &self,
        from: Address,
        caller: Option<PlayerId>,
        named: &str,
        report: Report,
    ) -> Result<(TournamentInfo, Vec<u8>)> {
        self.exports.spend(&from)?;
        let (info, office) = self.find(caller, named).await?;
        Ok((info.clone(), self.render(info, &office, move |whole| report.write(&whole)).await?))
    }

    /// That of a closed club exists only for its members, and for those who are in its standings.
    pub(super) async fn find(
        &self,
        caller: Option<PlayerId>,
        named: &str,
    ) -> Result<(TournamentInfo, Arc<Office>)> {
        let Found { info, closed } = tournaments::named(&self.db, named).await?;
        if let Some(club) = info.club.as_ref().filter(|_| closed) {
            let player = caller.ok_or_else(tournaments::none_such)?;
            if !members::outsiders(&self.db, club.id, [player]).await?.is_empty()
                && info.organiser.id != player
                && !tournaments::has_entrant(&self.db, info.id, player).await?
            {
                return Err(tournaments::none_such());
            }
        }
        let office = self.offices.open(&info)?;
        Ok((info, office))
    }

    /// The tournament as it was at `since` or later.
    pub(super) async fn encode(
        &self,
        info: TournamentInfo,
        office: &Office,
        since: Instant,
    ) -> Result<Shown> {
        let mut shown = office.shown.lock().await;
        if let Some((_, json)) = shown.as_ref().filter(|(at, _)| *at >= since) {
            return Ok(Shown(json.clone()));
        }
        let began = Instant::now();
        let json = self.render(info, office, |whole| Report::Json.write(&whole)).await?;
        Ok(Shown(shown.insert((began, json.into())).1.clone()))
    }

    async fn render(
        &self,
        info: TournamentInfo,
        office: &Office,
        write: impl FnOnce(Tournament) -> Result<Vec<u8>> + Send + 'static,
    ) -> Result<Vec<u8>> {
        let director = office.director().await?;
        let organisers = tournaments::organisers(&self.db, &info).await?;
        let people = Vec::from_iter(director.people());
        let (size, now) = ((director.field() + director.pairings()) as u32, self.clock.now());
        let show = move |names| write(director.show(info, organisers, &names, now));
        self.readers.run(size, players::shown(&self.db, &people), show).await
    }
}

/// What other nodes write is found by one reading each beat, however many wait.
async fn passed(office: &Office, after: Seq) -> Result<()> {
    loop {
        let grown = office.grown.notified();
        let lately = Instant::now().checked_sub(BEAT).unwrap_or_else(Instant::now);
        if office.desk(lately).await?.director().seq() > after {
            return Ok(());
        }
        let _ = tokio::time::timeout(BEAT, grown).await;
    }
}
