//! What a moderator reads: the queue, the log, any player, and what they said.

use lozenge_protocol::{Act, ActId, Acts, Dossier, MatchId, PlayerId, Reports, Sayings, Standing};
use lozenge_words::say;

use super::Moderator;
use crate::storage::{Db, acts, dossiers, players, reports};
use crate::values::error::{Error, Result};
use crate::values::name::Name;

#[derive(Debug)]
pub struct Desk {
    db: Db,
}

impl Desk {
    pub fn new(db: Db) -> Self {
        Self { db }
    }

    /// Anyone may read their own.
    pub async fn standing(&self, player: PlayerId) -> Result<Standing> {
        Ok(dossiers::by_id(&self.db, player).await?.ok_or_else(Error::bad_token)?.standing)
    }

    pub async fn reports(
        &self,
        _: Moderator,
        closed: bool,
        cursor: Option<&str>,
    ) -> Result<Reports> {
        let after = read(cursor, |text| text.parse().ok())?;
        let mut reports = reports::page(&self.db, closed, after).await?;
        let next = cut(&mut reports, reports::PAGE, |report| report.filed.id.to_string());
        Ok(Reports { reports, next })
    }

    pub async fn log(
        &self,
        _: Moderator,
        player: Option<&str>,
        cursor: Option<&str>,
    ) -> Result<Acts> {
        let player = match player {
            Some(named) => Some(players::named(&self.db, named).await?.player.id),
            None => None,
        };
        let below = read(cursor, |text| text.parse().ok())?;
        let mut acts = acts::page(&self.db, player, below, acts::PAGE + 1).await?;
        let next = cut(&mut acts, acts::PAGE, |act| act.id.to_string());
        Ok(Acts { acts, next })
    }

    pub async fn act(&self, _: Moderator, id: ActId) -> Result<Act> {
        acts::by_id(&self.db, id).await
    }

    /// The player with this id, or those whose names begin with it.
    pub async fn search(&self, _: Moderator, text: &str) -> Result<Vec<Dossier>> {
        match (text.parse(), Name::existing(text)) {
            (Ok(id), _) => Ok(Vec::from_iter(dossiers::by_id(&self.db, id).await?)),
            (_, Some(start)) => dossiers::search(&self.db, &start).await,
            _ => Ok(Vec::new()),
        }
    }

    pub async fn dossier(&self, _: Moderator, named: &str) -> Result<Dossier> {
        let id = players::named(&self.db, named).await?.player.id;
        dossiers::by_id(&self.db, id)
            .await?
            .ok_or_else(|| Error::not_found(say!("error-no-player")))
    }

    pub async fn sayings(
        &self,
        _: Moderator,
        named: &str,
        cursor: Option<&str>,
    ) -> Result<Sayings> {
        let id = players::named(&self.db, named).await?.player.id;
        let below = read(cursor, |text| {
            let (id, number) = text.split_once('_')?;
            id.parse::<MatchId>().ok().zip(number.parse().ok())
        })?;
        let mut lines = dossiers::said_by(&self.db, id, below, dossiers::PAGE + 1).await?;
        let next = cut(&mut lines, dossiers::PAGE, |said| {
            format!("{}_{}", said.match_id, said.line.number)
        });
        Ok(Sayings { lines, next })
    }
}

fn read<T>(cursor: Option<&str>, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    cursor
        .map(|text| parse(text).ok_or_else(|| Error::malformed(say!("error-filter-cursor"))))
        .transpose()
}

/// Cuts `items` to a page, and returns the cursor of the next if there were more.
fn cut<T>(items: &mut Vec<T>, page: usize, cursor: impl Fn(&T) -> String) -> Option<String> {
    let more = items.len() > page;
    items.truncate(page);
    items.last().filter(|_| more).map(cursor)
}
