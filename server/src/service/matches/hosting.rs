//! Opening a lobby.

use std::sync::Arc;

use lozenge_protocol::{Deal, Match, MatchId, NewMatch, PlayerId, Shelf, Status};
use lozenge_referee::{Caller, Clubhouse, Daily, Founding, Terms};
use lozenge_rules::{Description, Proof};
use lozenge_words::say;

use crate::live::cluster::Heartbeat;
use crate::live::door::Door;
use crate::live::table::{Sought, Tables};
use crate::live::thinkers::Thinkers;
use crate::runtime::metrics;
use crate::runtime::random::Dice;
use crate::storage::{Connection, Db, clubs, daily, history, keys, players};
use crate::values::error::{Error, Result};
use crate::values::games::Games;
use crate::values::{ladder, text};

#[derive(Debug)]
pub struct Hosting {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
    door: Door,
    tables: Arc<Tables>,
    thinkers: Arc<Thinkers>,
}

impl Hosting {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        door: Door,
        tables: Arc<Tables>,
        thinkers: Arc<Thinkers>,
    ) -> Self {
        Self { db, games, clock, door, tables, thinkers }
    }

    /// The games that a lobby can be opened for.
    pub fn games(&self, shelf: Shelf) -> Vec<Description> {
        let described = |game| Some(self.games.rulebook(game).ok()?.description().clone());
        self.games.on(shelf).into_iter().filter_map(described).collect()
    }

    /// Opens a lobby for `host`. It starts at once if bots fill it.
    pub async fn create(
        &self,
        host: PlayerId,
        request: &NewMatch,
        key: Option<&str>,
    ) -> Result<Match> {
        let made = self.found(host, request, key).await?;
        self.tables
            .hold_for(made, Caller::from(Some(host)), |mut sitting| async move {
                sitting.set_going().await?;
                // The host of a repeated request may have left since.
                sitting.admit().await?;
                Ok(sitting.show())
            })
            .await
    }

    /// Stores the lobby, which the caller must then set going. A request that repeats an earlier one's
    /// `key` gets that one's match.
    pub async fn found(
        &self,
        host: PlayerId,
        request: &NewMatch,
        key: Option<&str>,
    ) -> Result<Sought> {
        let key = key.map(text::idempotency_key).transpose()?;
        let step = ladder::step(request.bot_step)?;
        let bots = Vec::from_iter(request.bots.iter().map(|&level| ladder::strength(level, step)));
        let mut terms = self.terms(host, request).await?;
        if request.deal == Deal::Daily {
            self.take_daily_deal(&mut terms).await?;
        }
        let mut invited = Vec::new();
        for named in &request.invite {
            invited.push(players::named(&self.db, named).await?.player.id);
        }
        let mut founding = Founding::hosted(terms, request, host, &bots, &invited, &Dice)?;
        let terms = founding.referee.terms();

        let mut tx = self.db.begin().await?;
        if let Some(earlier) = earlier(&mut tx, host, request, key.as_deref(), terms).await? {
            return Ok(earlier.into());
        }
        let admitted = self.door.admit(&mut tx, &founding.referee.passage_of_host()).await?;
        let accounts = admitted.map_err(|barred| barred.tell(Some(host)))?;
        let is_as_stored = self.tables.found_lobby(&mut tx, &mut founding, accounts).await?;
        let terms = founding.referee.terms();
        if let Some(key) = &key {
            keys::keep(&mut tx, host, key, request, terms.id).await?;
        }
        tx.commit().await?;

        tracing::info!(id = %terms.id, game = %terms.game.id(), "a lobby opens");
        metrics::count_match(terms.game.id(), Status::Waiting);
        self.tables.opened(&founding);
        Ok(Sought { id: terms.id, founded: is_as_stored.then(|| founding.into()) })
    }

    /// In a closed club every match is private, and its members have the key unless the host says not.
    async fn terms(&self, host: PlayerId, request: &NewMatch) -> Result<Terms> {
        let (game, now) = (self.games.rulebook(request.game)?, self.clock.now());
        let Some(club) = &request.club else { return Ok(Terms::new(game, request, now, &Dice)?) };
        if request.deal == Deal::Daily {
            return Err(Error::invalid(say!("error-club-daily")));
        }
        let (club, mut asked) =
            (clubs::visited(&self.db, club, Some(host)).await?, request.clone());
        asked.private |= club.closed;
        let club = Some(Clubhouse { id: club.id, members_see: !request.private });
        Ok(Terms { club, ..Terms::new(game, &asked, now, &Dice)? })
    }

    /// Gives `terms` the day's deal. The first to ask for it has it drawn, so it cannot be known before.
    async fn take_daily_deal(&self, terms: &mut Terms) -> Result<()> {
        let (game, day) = (terms.game.id(), terms.created_at.date_naive());
        let mut deal = daily::get(&self.db, game, day).await?;
        if deal.is_none() {
            let proof = Proof::new(terms.secret.expose().to_owned(), vec![String::new()], 0);
            let redeals = self.thinkers.redeals(terms.clone(), proof).await?;
            let redeals = redeals.ok_or_else(|| Error::Unavailable(say!("error-no-deal")))?;
            daily::propose(&self.db, game, day, &terms.secret, redeals).await?;
            deal = daily::get(&self.db, game, day).await?;
        }
        let (secret, redeals) =
            deal.ok_or_else(|| Error::internal("the daily deal has vanished"))?;
        terms.secret = secret;
        terms.daily = Some(Daily { day, redeals });
        Ok(())
    }
}

/// The match that answers this request already: that of its key, or an unfinished try at its daily
/// deal, for which a second beside it could scout.
async fn earlier(
    tx: &mut Connection,
    host: PlayerId,
    request: &NewMatch,
    key: Option<&str>,
    terms: &Terms,
) -> Result<Option<MatchId>> {
    if key.is_none() && terms.daily.is_none() {
        return Ok(None);
    }
    players::hold(tx, host).await?;
    if let Some(key) = key
        && let Some((id, same)) = keys::find(tx, host, key, request).await?
    {
        let reused = say!("error-key-reused");
        return if same { Ok(Some(id)) } else { Err(Error::invalid(reused)) };
    }
    let Some(daily) = terms.daily else { return Ok(None) };
    let open = history::open(tx, host).await?;
    Ok(open
        .iter()
        .find(|open| open.daily == Some((terms.game.id(), daily.day)))
        .map(|first| first.id))
}
