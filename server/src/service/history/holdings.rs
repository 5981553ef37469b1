//! What the server holds about a player beside their profile, matches and chat.

use lozenge_protocol::{
    Act, ActKind, Club, Email, Filed, Match, MatchId, Notification, Orders, Player, PlayerId,
    PlayerNotice, Preferences, Seq, Solver, Time, TournamentInfo,
};
use serde::Serialize;

use super::lists::History;
use crate::service::notifications::Inbox;
use crate::storage::puzzles::{self, FirstTry};
use crate::storage::relations::{self, Kind};
use crate::storage::{
    Db, acts, clubs, emails, orders, players, preferences, push, reports, tournaments,
};
use crate::values::error::Result;

/// The most acts on one player that are exported.
const MAX_ACTS: usize = 10_000;

#[derive(Serialize)]
pub struct Holdings {
    notices: Vec<PlayerNotice>,
    follows: Vec<Player>,
    blocks: Vec<Player>,
    preferences: Preferences,
    email: Email,
    holiday: Option<LastHoliday>,
    invitations: Vec<Match>,
    notifications: Vec<Notification>,
    orders: Vec<MatchOrders>,
    push: Vec<String>,
    reports: Vec<Filed>,
    moderated: Vec<Act>,
    clubs: Vec<Club>,
    tournaments: Vec<TournamentInfo>,
    solver: Solver,
    puzzles: Vec<FirstTry>,
}

#[derive(Serialize)]
struct LastHoliday {
    from: Time,
    until: Time,
    days_taken: u32,
}

#[derive(Serialize)]
struct MatchOrders {
    #[serde(rename = "match")]
    match_id: MatchId,
    #[serde(flatten)]
    orders: Orders,
}

impl Holdings {
    pub async fn of(db: &Db, history: &History, inbox: &Inbox, id: PlayerId) -> Result<Self> {
        let (address, state) = emails::of(db, id).await?.map(|it| (it.address, it.state)).unzip();
        let holiday = players::by_id(db, id).await?.and_then(|account| {
            let away = account.absence?;
            Some(LastHoliday { from: away.from, until: away.until, days_taken: account.away_days })
        });
        let orders = orders::all_of(db, id).await?.into_iter();
        let acts = acts::page(db, Some(id), None, MAX_ACTS).await?.into_iter();
        let entered = tournaments::Query { player: Some(id), ..Default::default() };
        Ok(Self {
            notices: inbox.read(id, Some(Seq(0))).await?.notices,
            follows: relations::list(db, Kind::Follow, id).await?,
            blocks: relations::list(db, Kind::Block, id).await?,
            preferences: preferences::of(db, id).await?,
            email: Email { address, state },
            holiday,
            invitations: history.invitations(id, lozenge_protocol::Shelf::All).await?,
            notifications: inbox.notifications(id).await?.notifications,
            orders: orders.map(|(match_id, orders)| MatchOrders { match_id, orders }).collect(),
            push: push::endpoints(db, id).await?,
            reports: reports::filed_by(db, id).await?,
            moderated: acts.filter_map(as_told).collect(),
            clubs: clubs::of(db, id).await?,
            tournaments: tournaments::page(db, entered, u32::MAX).await?,
            solver: puzzles::form(db, id).await?.show(history.clock.now().date_naive()),
            puzzles: puzzles::tries(db, id).await?,
        })
    }
}

/// A player learns what was done to them, but not by whom, nor that they were reported.
fn as_told(mut act: Act) -> Option<Act> {
    (act.deed.by, act.report) = (None, None);
    act.undone.iter_mut().for_each(|undone| undone.by = None);
    (act.kind != ActKind::Dismiss).then_some(act)
}
