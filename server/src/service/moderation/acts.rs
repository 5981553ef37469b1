//! Acting on a player, and undoing it. An act, its effect and its entry in the log commit together.

use std::sync::Arc;

use chrono::TimeDelta;
use lozenge_jobs::{Job, Priority, schedule};
use lozenge_protocol::{
    Act, ActId, ActKind, NewAct, PlayerId, PlayerKind, PlayerNews, Report, Seq,
};
use lozenge_words::say;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Moderator, not_a_moderator};
use crate::live::channels::Channels;
use crate::live::cluster::{Cluster, Signal};
use crate::live::table::Tables;
use crate::service::accounts::{Leaving, Names};
use crate::storage::acts::{self, Ruling};
use crate::storage::chat::{self, Fate};
use crate::storage::notices::{self, Call, Telling};
use crate::storage::players::{self, Account};
use crate::storage::{Connection, Db, Transaction, dossiers, names, reports};
use crate::values::error::{Error, Result};
use crate::values::name::Name;
use crate::values::text;

/// Ten years.
const MOST_HOURS: u32 = 87_600;

/// Who acts.
#[derive(Clone, Copy, Debug)]
pub enum By {
    Operator,
    Moderator(Moderator),
}

impl By {
    fn id(self) -> Option<PlayerId> {
        match self {
            Self::Operator => None,
            Self::Moderator(Moderator(id)) => Some(id),
        }
    }

    /// The operator's released commands take no reason.
    fn reason(self, given: &str) -> Result<String> {
        match self {
            Self::Operator if given.is_empty() => Ok(String::new()),
            _ => text::reason(given),
        }
    }
}

/// Lets a player back in when a ban's time is up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Expire {
    pub player: PlayerId,
}

impl Job for Expire {
    const KIND: &str = "expire_ban";
    const PRIORITY: Priority = Priority::High;
}

#[derive(Debug)]
pub struct Acts {
    db: Db,
    cluster: Arc<Cluster>,
    tables: Arc<Tables>,
    channels: Arc<Channels>,
    names: Arc<Names>,
    leaving: Arc<Leaving>,
}

impl Acts {
    pub fn new(
        db: Db,
        cluster: Arc<Cluster>,
        tables: Arc<Tables>,
        channels: Arc<Channels>,
        names: Arc<Names>,
        leaving: Arc<Leaving>,
    ) -> Self {
        Self { db, cluster, tables, channels, names, leaving }
    }

    pub async fn act(&self, by: By, request: &NewAct) -> Result<Act> {
        let mut ruling = self.ruling(by, request).await?;
        let (kind, player) = (ruling.kind, ruling.player);
        let name = match &request.name {
            _ if kind != ActKind::Rename => None,
            Some(name) => Some(Name::parse(name)?),
            None => Some(Name::neutral(player)),
        };
        let mut tx = self.db.begin().await?;
        if let Some(name) = &name {
            names::claim(&mut tx, player, name).await?;
        }
        let account = hold(&mut tx, by, player, kind).await?;
        let account = account.filter(|account| account.player.kind != PlayerKind::Deleted);
        if account.is_none() && kind != ActKind::Dismiss {
            return Err(Error::wrong_state(say!("error-act-deleted")));
        }
        if let Some(report) = ruling.report
            && !reports::close(&mut tx, report, ruling.id).await?
            && kind == ActKind::Dismiss
        {
            return Err(Error::wrong_state(say!("error-report-closed")));
        }
        let mut renamed = Vec::new();
        if let Some((name, account)) = name.as_ref().zip(account) {
            renamed = rename(&mut tx, &account, name).await?;
            ruling.former = Some(account.name);
        }
        if let Some((id, number)) = ruling.line {
            chat::decide(&mut tx, id, number, Fate::Hidden).await?;
        }
        acts::log(&mut tx, &ruling).await?;
        if kind == ActKind::Ban {
            self.leaving.ban(&mut tx, player).await?;
            if let Some(until) = ruling.until {
                schedule(&mut tx, until, [Expire { player }]).await?;
            }
        }
        let (until, reason, name) =
            (ruling.until, ruling.reason, name.map(|name| name.as_str().to_owned()));
        let news = PlayerNews::Moderated { act: kind, until, reason, name, undone: false };
        self.conclude(tx, player, news).await?;

        self.names.announce(renamed);
        if let Some((id, _)) = ruling.line {
            self.tables.nudge(id, true);
            self.cluster.signal(Signal::Chat(id));
        }
        if kind == ActKind::Ban {
            self.leaving.see_out(player).await?;
        }
        acts::by_id(&self.db, ruling.id).await
    }

    /// The matches that a ban has resigned stay resigned, and a name that was given later stays.
    pub async fn undo(&self, by: By, id: ActId, reason: &str) -> Result<Act> {
        let (act, reason) = (acts::by_id(&self.db, id).await?, by.reason(reason)?);
        let player = act.player.ok_or_else(|| Error::wrong_state(say!("error-act-deleted")))?.id;
        let mut name =
            act.former.as_deref().filter(|_| act.kind == ActKind::Rename).and_then(Name::existing);
        let mut tx = self.db.begin().await?;
        // If the old name has been taken since, the player is only freed to choose another.
        if let Some(old) = &name
            && let Err(error) = names::claim(&mut tx, player, old).await
        {
            name = error.is_refusal().then_some(None).ok_or(error)?;
        }
        let account = hold(&mut tx, by, player, act.kind)
            .await?
            .filter(|it| it.player.kind != PlayerKind::Deleted);
        if !acts::undo(&mut tx, id, by.id(), &reason).await? {
            return Err(Error::wrong_state(say!("error-act-over")));
        }
        let in_force = acts::in_force(&mut *tx, [player]).await?;
        name.take_if(|_| in_force.iter().any(|it| it.kind == ActKind::Rename && it.id.0 > id.0));
        let mut renamed = Vec::new();
        match (act.kind, account) {
            (ActKind::Dismiss, _) => reports::reopen(&mut tx, id).await?,
            (ActKind::Ban, _) => acts::settle_ban(&mut tx, player).await?,
            (_, Some(account)) => {
                if let Some(name) = &name {
                    renamed = rename(&mut tx, &account, name).await?;
                }
                if let Some((id, number)) = act.match_id.zip(act.line) {
                    chat::decide(&mut tx, id, number, Fate::Shown).await?;
                }
            }
            (_, None) => return Err(Error::wrong_state(say!("error-act-deleted"))),
        }
        let name = name.map(|name| name.as_str().to_owned());
        let news = PlayerNews::Moderated { act: act.kind, until: None, reason, name, undone: true };
        self.conclude(tx, player, news).await?;
        self.names.announce(renamed);
        acts::by_id(&self.db, id).await
    }

    pub async fn expire(&self, Expire { player }: Expire) -> Result<()> {
        let mut tx = self.db.begin().await?;
        players::hold_all(&mut tx, [player]).await?;
        acts::settle_ban(&mut tx, player).await?;
        Ok(tx.commit().await?)
    }

    /// Checks a request, and finds whom and what it is about.
    async fn ruling(&self, by: By, request: &NewAct) -> Result<Ruling> {
        let (kind, reason) = (request.kind, by.reason(&request.reason)?);
        let lasts = matches!(kind, ActKind::Silence | ActKind::Rename | ActKind::Ban);
        let until = match request.hours {
            _ if kind == ActKind::Unknown => return Err(Error::invalid(say!("error-act-kind"))),
            None => None,
            Some(hours @ 1..=MOST_HOURS) if lasts => {
                Some(self.cluster.heartbeat.now() + TimeDelta::hours(hours.into()))
            }
            Some(_) => return Err(Error::invalid(say!("error-act-hours", most = MOST_HOURS))),
        };
        let report = match request.report {
            Some(id) => Some(
                reports::by_id(&self.db, id)
                    .await?
                    .ok_or_else(|| Error::not_found(say!("error-no-report")))?,
            ),
            None => None,
        };
        let (mut line, mut former) = (None, None);
        let player = match (kind, &request.player, &report) {
            (ActKind::RemoveLine, ..) => {
                let reported = |Report { filed, .. }: &Report| filed.match_id.zip(filed.line);
                line = request.match_id.zip(request.line).or_else(|| reported(report.as_ref()?));
                let (id, number) = line.ok_or_else(|| Error::invalid(say!("error-needs-line")))?;
                let said = dossiers::said_at(&self.db, id, number, 1).await?.pop();
                let said = said.filter(|said| said.line.number == number);
                let said = said.ok_or_else(|| Error::not_found(say!("error-no-chat-line")))?.line;
                former = Some(said.text);
                said.player.id
            }
            (ActKind::Dismiss, _, None) => return Err(Error::invalid(say!("error-needs-report"))),
            (ActKind::Dismiss, _, Some(report)) | (_, None, Some(report)) => report.player.id,
            (_, Some(named), _) => players::named(&self.db, named).await?.player.id,
            (_, None, None) => return Err(Error::invalid(say!("error-needs-player"))),
        };
        if report.is_some_and(|report| Some(report.player.id) == by.id()) {
            return Err(Error::forbidden(say!("error-act-own-report")));
        }
        let (id, by, report) = (ActId(Uuid::now_v7()), by.id(), request.report);
        Ok(Ruling { id, kind, by, reason, player, until, line, former, report })
    }

    /// Commits `tx`, with the word to the player of anything but a dismissal.
    async fn conclude(
        &self,
        mut tx: Transaction,
        player: PlayerId,
        news: PlayerNews,
    ) -> Result<()> {
        let is_told = !matches!(news, PlayerNews::Moderated { act: ActKind::Dismiss, .. });
        let call = Some(Call { entry: Seq(0), push: true, mail: true });
        let told = is_told.then_some(Telling { player, news, call });
        notices::store(&mut *tx, told.as_slice()).await?;
        tx.commit().await?;
        self.channels.ring([player]);
        Ok(())
    }
}

/// Holds the player, and whoever acts on them. Only the operator acts on a moderator, though another
/// can dismiss a report about one.
async fn hold(
    tx: &mut Connection,
    by: By,
    player: PlayerId,
    kind: ActKind,
) -> Result<Option<Account>> {
    let held = players::hold_all(tx, by.id().into_iter().chain([player])).await?;
    let find = |id| held.iter().find(|account| account.player.id == id);
    if let Some(id) = by.id() {
        find(id)
            .filter(|account| account.moderator)
            .ok_or_else(not_a_moderator)?
            .check_standing()?;
        if find(player).is_some_and(|it| it.moderator) && (kind != ActKind::Dismiss || id == player)
        {
            return Err(Error::forbidden(say!("error-act-moderator")));
        }
    }
    Ok(find(player).cloned())
}

/// Returns all who have a new name by it.
async fn rename(tx: &mut Connection, account: &Account, name: &Name) -> Result<Vec<PlayerId>> {
    let mut renamed = vec![names::set(tx, account.player.id, name).await?.id];
    if account.player.kind == PlayerKind::Registered {
        renamed.extend(names::rename_namesakes(tx, name).await?);
    }
    Ok(renamed)
}
