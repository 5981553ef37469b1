//! Making a report, which copies its evidence.

use std::sync::Arc;

use lozenge_protocol::{ChatLine, Filed, NewReport, PlayerId, PlayerKind, Subject};
use lozenge_words::say;

use crate::runtime::rate::Rate;
use crate::service::matches::{Play, Talking, Visit};
use crate::storage::reports::{self, Complaint};
use crate::storage::{Db, dossiers, players};
use crate::values::error::{Error, Result};
use crate::values::text;

/// How many lines a report keeps, and how many of them may follow the one that it is about.
const EVIDENCE: usize = 20;
const AFTER: u32 = 5;

#[derive(Debug)]
pub struct Reporting {
    db: Db,
    play: Arc<Play>,
    talking: Arc<Talking>,
    rate: Rate<PlayerId>,
}

impl Reporting {
    pub fn new(db: Db, play: Arc<Play>, talking: Arc<Talking>, rate: Rate<PlayerId>) -> Self {
        Self { db, play, talking, rate }
    }

    pub async fn report(&self, reporter: PlayerId, request: &NewReport) -> Result<Filed> {
        let subject = request.subject;
        let reason = match subject {
            Subject::Unknown => return Err(Error::invalid(say!("error-report-subject"))),
            Subject::Chat | Subject::Name if request.reason.trim().is_empty() => String::new(),
            _ => text::reason(&request.reason)?,
        };
        let visit = match &request.at {
            Some(at) => Some(self.play.visit(at, Some(reporter)).await?.away(true)),
            None => None,
        };
        let (accused, line) = match (visit, request.line, &request.player) {
            (Some(visit), Some(number), _) if subject == Subject::Chat => {
                (self.line(visit, number).await?.player.id, Some(number))
            }
            _ if subject == Subject::Chat => return Err(Error::invalid(say!("error-needs-line"))),
            (_, _, Some(named)) => {
                if let Some(visit) = visit {
                    self.play.show(visit, None).await?;
                }
                (players::named(&self.db, named).await?.player.id, None)
            }
            (_, _, None) => return Err(Error::invalid(say!("error-needs-player"))),
        };
        if accused == reporter {
            return Err(Error::invalid(say!("error-report-self")));
        }
        let player = dossiers::by_id(&self.db, accused).await?.map(|dossier| dossier.player);
        let player = player.filter(|player| player.kind != PlayerKind::Deleted);
        let player = player.ok_or_else(|| Error::not_found(say!("error-no-player")))?;
        self.rate.spend(&reporter)?;

        let match_id = visit.map(|visit| visit.id);
        let mut evidence = Vec::new();
        if let Some(id) = match_id {
            let last = line.map_or(u32::MAX, |number| number.saturating_add(AFTER));
            evidence = dossiers::said_at(&self.db, id, last, EVIDENCE).await?;
        }
        if !evidence.iter().any(|said| said.line.player.id == accused) {
            evidence = dossiers::said_by(&self.db, accused, None, EVIDENCE).await?;
            evidence.reverse();
        }
        let mut tx = self.db.begin().await?;
        players::hold(&mut tx, reporter).await?;
        let complaint = Complaint { subject, reporter, player, match_id, line, reason, evidence };
        let id = reports::file(&mut tx, &complaint).await?;
        tx.commit().await?;
        let filed = reports::by_id(&self.db, id).await?.map(|report| report.filed);
        filed.ok_or_else(|| Error::internal("a new report has vanished"))
    }

    /// A line of a match that the reporter may look at. It may be one that they no longer hear, since
    /// people block first and report afterwards.
    async fn line(&self, visit: Visit, number: u32) -> Result<ChatLine> {
        let hears_spectators = self.talking.hears_spectators(visit).await?;
        let said =
            dossiers::said_at(&self.db, visit.id, number, 1).await?.pop().map(|said| said.line);
        let line =
            said.filter(|line| line.number == number && (hears_spectators || !line.spectator));
        line.ok_or_else(|| Error::not_found(say!("error-no-chat-line")))
    }
}
