//! Joining and leaving a club, and what its organisers can do about its people.

use lozenge_protocol::{Club, ClubId, Member, MemberChange, PlayerId, PlayerKind, Role};
use lozenge_words::say;

use super::{Allowance, check_room, hold_as_organiser};
use crate::storage::clubs::{self, Sight};
use crate::storage::members::{self, Part};
use crate::storage::relations::Blocks;
use crate::storage::{Connection, Db, players, tournament_log};
use crate::values::error::{Error, Result};

#[derive(Debug)]
pub struct Membership {
    db: Db,
    allowance: Allowance,
}

impl Membership {
    pub fn new(db: Db, allowance: Allowance) -> Self {
        Self { db, allowance }
    }

    pub async fn list(&self, caller: Option<PlayerId>, named: &str) -> Result<Vec<Member>> {
        let club = clubs::visited(&self.db, named, caller).await?;
        let mut all = members::list(&self.db, club.id).await?;
        if club.role != Some(Role::Organiser) {
            all.retain(|member| member.role != Role::Removed);
            for other in all.iter_mut().filter(|member| Some(member.player.id) != caller) {
                (other.silenced, other.managed) = (false, false);
            }
        }
        Ok(all)
    }

    pub async fn join(&self, player: PlayerId, named: &str) -> Result<Club> {
        let mut tx = self.db.begin().await?;
        let in_blocks = players::hold(&mut tx, player).await?.in_blocks;
        let club = clubs::hold(&mut tx, named, player).await?;
        let part = members::part(&mut *tx, club.id, player).await?;
        match part.role {
            None => {}
            Some(Role::Removed) => return Err(Error::forbidden(say!("error-member-removed"))),
            Some(_) => return Ok(club),
        }
        if in_blocks {
            let organisers = members::organisers(&mut *tx, club.id).await?;
            if Blocks::any_against(&mut *tx, &organisers, player).await? {
                return Err(Error::forbidden(say!("error-join-blocked")));
            }
        }
        check_room(&club, 1)?;
        self.allowance.one_more_club(&mut tx, player).await?;
        members::set(&mut tx, club.id, player, Part { role: Some(Role::Member), ..part }).await?;
        tx.commit().await?;
        clubs::named(&self.db, &club.id.to_string(), Some(player)).await
    }

    pub async fn leave(&self, player: PlayerId, named: &str) -> Result<()> {
        let mut tx = self.db.begin().await?;
        players::hold(&mut tx, player).await?;
        let club = clubs::hold(&mut tx, named, player).await?;
        let part = members::part(&mut *tx, club.id, player).await?;
        if Sight::of(part.role) == Sight::Outsider {
            return Ok(());
        }
        if part.managed {
            return Err(Error::forbidden(say!("error-managed-leave")));
        }
        recast(&mut tx, club.id, player, Part { role: None, ..part }).await?;
        Ok(tx.commit().await?)
    }

    pub async fn change(
        &self,
        caller: PlayerId,
        named: &str,
        member: &str,
        change: &MemberChange,
    ) -> Result<Vec<Member>> {
        let other = players::named(&self.db, member).await?.player;
        let mut tx = self.db.begin().await?;
        let held = players::hold_all(&mut tx, [caller, other.id]).await?;
        held.iter().filter(|it| it.player.id == caller).try_for_each(|it| it.check_standing())?;
        let club = hold_as_organiser(&mut tx, named, caller).await?;
        let stranger = || Error::not_found(say!("error-other-not-member", who = &other.name));
        let old = members::known(&mut *tx, club.id, other.id).await?.ok_or_else(stranger)?;
        let is_out = Sight::of(old.role) == Sight::Outsider;
        let role = match change.role {
            Some(Role::Unknown) => return Err(Error::invalid(say!("error-role"))),
            Some(Role::Organiser) if is_out => return Err(stranger()),
            Some(Role::Organiser)
                if other.kind != PlayerKind::Registered
                    || members::is_managed(&mut *tx, other.id).await? =>
            {
                return Err(Error::invalid(say!("error-role-guest")));
            }
            // Nobody is put into a club but the accounts that it has made.
            Some(Role::Member) if is_out && !old.managed => None,
            role => role.or(old.role),
        };
        if is_out && role == Some(Role::Member) {
            check_room(&club, 1)?;
        }
        let silenced = change.silenced.unwrap_or(old.silenced);
        recast(&mut tx, club.id, other.id, Part { role, silenced, ..old }).await?;
        let all = members::list(&mut *tx, club.id).await?;
        tx.commit().await?;
        Ok(all)
    }
}

/// Gives someone a new part, unless that leaves the club without an organiser. One who is out of the
/// club is out of its tournaments.
async fn recast(tx: &mut Connection, club: ClubId, player: PlayerId, part: Part) -> Result<()> {
    members::set(tx, club, player, part).await?;
    if members::organisers(&mut *tx, club).await?.is_empty() {
        return Err(Error::wrong_state(say!("error-last-organiser")));
    }
    tournament_log::stir_for(tx, player).await
}
