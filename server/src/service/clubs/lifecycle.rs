//! Starting a club, looking at one, changing it and disbanding it.

use lozenge_protocol::{Club, ClubChange, ClubRow, NewClub, PlayerId, Role};
use lozenge_referee::Chance;
use lozenge_rules::GameId;
use lozenge_words::say;

use super::{Allowance, hold_as_organiser};
use crate::runtime::random::Dice;
use crate::storage::clubs::{self, Sight};
use crate::storage::members::{self, Part};
use crate::storage::tournaments::{self, Of};
use crate::storage::{Db, players, tournament_log};
use crate::values::error::{Error, Result};
use crate::values::text;

#[derive(Debug)]
pub struct Clubhouses {
    db: Db,
    allowance: Allowance,
}

impl Clubhouses {
    pub fn new(db: Db, allowance: Allowance) -> Self {
        Self { db, allowance }
    }

    pub async fn create(&self, founder: PlayerId, request: &NewClub) -> Result<Club> {
        let (name, mut tx) = (text::title(&request.name)?, self.db.begin().await?);
        self.allowance.hold_founder(&mut tx, founder).await?;
        self.allowance.one_more_club(&mut tx, founder).await?;
        let id = clubs::insert(&mut tx, &name, request.closed).await?;
        let part = Part { role: Some(Role::Organiser), ..Part::default() };
        members::set(&mut tx, id, founder, part).await?;
        tx.commit().await?;
        self.show(Some(founder), &id.to_string()).await
    }

    pub async fn show(&self, caller: Option<PlayerId>, named: &str) -> Result<Club> {
        clubs::named(&self.db, named, caller).await
    }

    pub async fn open(&self, caller: Option<PlayerId>) -> Result<Vec<Club>> {
        clubs::open(&self.db, caller).await
    }

    pub async fn own(&self, player: PlayerId) -> Result<Vec<Club>> {
        clubs::of(&self.db, player).await
    }

    pub async fn change(&self, caller: PlayerId, named: &str, change: &ClubChange) -> Result<Club> {
        let name = change.name.as_deref().map(text::title).transpose()?;
        let mut tx = self.db.begin().await?;
        players::hold(&mut tx, caller).await?;
        let old = hold_as_organiser(&mut tx, named, caller).await?;
        let closed = change.closed.unwrap_or(old.closed);
        // Anyone could read the code while it was open.
        let code = (change.new_code || (closed && !old.closed)).then(|| Dice.code(true));
        let (name, chat) = (name.unwrap_or(old.name), change.chat.unwrap_or(old.chat));
        clubs::update(&mut tx, &Club { name, closed, chat, ..old }, code.as_ref()).await?;
        tx.commit().await?;
        self.show(Some(caller), &old.id.to_string()).await
    }

    pub async fn disband(&self, caller: PlayerId, named: &str) -> Result<()> {
        let mut tx = self.db.begin().await?;
        players::hold(&mut tx, caller).await?;
        let club = hold_as_organiser(&mut tx, named, caller).await?;
        let own = Of::Club(club.id);
        if tournaments::count_unfinished(&mut *tx, own, &self.allowance.games).await? > 0 {
            return Err(Error::wrong_state(say!("error-club-busy")));
        }
        // Any that are left are of games that are gone, and end if those come back.
        let stranded = tournaments::unfinished(&mut *tx, own).await?;
        tournament_log::stir(&mut tx, stranded).await?;
        clubs::disband(&mut tx, &[club.id.0]).await?;
        Ok(tx.commit().await?)
    }

    pub async fn standings(
        &self,
        caller: Option<PlayerId>,
        named: &str,
        game: Option<GameId>,
    ) -> Result<Vec<ClubRow>> {
        let club = clubs::visited(&self.db, named, caller).await?;
        let mut rows: Vec<ClubRow> = Vec::new();
        for (player, tally) in
            members::tallies(&self.db, club.id, Sight::of(club.role), game).await?
        {
            let points = f64::from(tally.wins) + f64::from(tally.draws) / 2.0;
            let level = rows.last().filter(|above| above.points <= points);
            let rank = level.map_or(rows.len() as u32 + 1, |above| above.rank);
            rows.push(ClubRow { rank, player, points, tally });
        }
        Ok(rows)
    }
}
