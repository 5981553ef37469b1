//! The accounts that a club makes and manages, such as those of a class.

use std::sync::Arc;

use lozenge_protocol::{ErrorCode, NewAccounts, Player, PlayerId, PlayerKind, Role, Secret, Slip};
use lozenge_words::{Say, say};
use uuid::Uuid;

use super::{check_room, hold_as_organiser, not_organiser};
use crate::runtime::random;
use crate::runtime::rate::Rate;
use crate::service::accounts::{Leaving, Names, Owner, Passwords};
use crate::storage::codes::{self, Purpose};
use crate::storage::members::{self, Part};
use crate::storage::players::{self, Account};
use crate::storage::tokens::{self, Which};
use crate::storage::{Connection, Db, Transaction, clubs, names};
use crate::values::address::Address;
use crate::values::error::{Error, Result};
use crate::values::name::Name;

const MAX_NAMES: usize = 50;

#[derive(Debug)]
pub struct ManagedAccounts {
    db: Db,
    passwords: Arc<Passwords>,
    names: Arc<Names>,
    leaving: Arc<Leaving>,
    /// Each account is paid for as a new guest is.
    guests: Rate<Address>,
}

impl ManagedAccounts {
    pub fn new(
        db: Db,
        passwords: Arc<Passwords>,
        names: Arc<Names>,
        leaving: Arc<Leaving>,
        guests: Rate<Address>,
    ) -> Self {
        Self { db, passwords, names, leaving, guests }
    }

    /// Makes all the accounts, or none.
    pub async fn create(
        &self,
        from: Address,
        owner: &Owner,
        club: &str,
        request: &NewAccounts,
    ) -> Result<Vec<Slip>> {
        self.check_organiser(owner, club).await?;
        let wanted = read_names(&request.names)?;
        wanted.iter().try_for_each(|_| self.guests.spend(&from))?;
        let mut passwords = Vec::new();
        for _ in &wanted {
            passwords.push(self.new_password().await?);
        }

        let (mut tx, mut made) = (self.db.begin().await?, Vec::new());
        names::lock(&mut tx, &wanted).await?;
        for (name, (password, hash)) in wanted.iter().zip(passwords) {
            let id = PlayerId(Uuid::now_v7());
            let name = free_name(&mut tx, id, name).await?;
            let player =
                Player { kind: PlayerKind::Registered, ..names::set(&mut tx, id, &name).await? };
            players::set_password(&mut tx, id, None, &hash).await?;
            made.push((name, Slip { player, password }));
        }
        owner.hold(&mut tx).await?;
        let (mut slips, mut renamed) = (Vec::new(), Vec::new());
        for (name, slip) in made {
            renamed.extend(names::rename_namesakes(&mut tx, &name).await?);
            slips.push(slip);
        }
        let club = hold_as_organiser(&mut tx, club, owner.id()).await?;
        check_room(&club, slips.len())?;
        for slip in &slips {
            let part = Part { role: Some(Role::Member), silenced: false, managed: true };
            members::set(&mut tx, club.id, slip.player.id, part).await?;
        }
        tx.commit().await?;
        self.names.announce(renamed);
        Ok(slips)
    }

    /// Logs the account out everywhere.
    pub async fn reset(
        &self,
        from: Address,
        owner: &Owner,
        club: &str,
        named: &str,
    ) -> Result<Slip> {
        self.check_organiser(owner, club).await?;
        self.guests.spend(&from)?;
        let (password, hash) = self.new_password().await?;
        let (mut tx, Account { player, password_hash, .. }) = self.hold(owner, club, named).await?;
        players::set_password(&mut tx, player.id, password_hash.as_deref(), &hash).await?;
        tokens::revoke(&mut *tx, player.id, Which::All).await?;
        codes::void(&mut tx, player.id, &[Purpose::Recovery, Purpose::Device]).await?;
        tx.commit().await?;
        Ok(Slip { player, password })
    }

    pub async fn delete(&self, owner: &Owner, club: &str, named: &str) -> Result<()> {
        self.check_organiser(owner, club).await?;
        let (tx, account) = self.hold(owner, club, named).await?;
        self.leaving.delete(tx, account.player.id).await
    }

    /// Comes before any password is hashed.
    async fn check_organiser(&self, owner: &Owner, club: &str) -> Result<()> {
        let role = clubs::named(&self.db, club, Some(owner.id())).await?.role;
        if role == Some(Role::Organiser) { Ok(()) } else { Err(not_organiser()) }
    }

    /// Holds an account that the owner's club manages.
    async fn hold(&self, owner: &Owner, club: &str, named: &str) -> Result<(Transaction, Account)> {
        let id = players::named(&self.db, named).await?.player.id;
        let mut tx = self.db.begin().await?;
        let held = players::hold_all(&mut tx, [owner.id(), id]).await?;
        owner.hold(&mut tx).await?;
        let club = hold_as_organiser(&mut tx, club, owner.id()).await?;
        let is_managed = members::part(&mut *tx, club.id, id).await?.managed;
        match held.into_iter().find(|account| is_managed && account.player.id == id) {
            None => Err(Error::forbidden(say!("error-not-managed"))),
            Some(it) if it.moderator => Err(Error::forbidden(say!("error-managed-moderator"))),
            Some(account) => Ok((tx, account)),
        }
    }

    /// One of 50 bits that a child can copy, and its hash.
    async fn new_password(&self) -> Result<(Secret, String)> {
        let password = Secret::from(random::code().expose()[.."12345-12345".len()].to_lowercase());
        let hash = self.passwords.hash(&password).await?;
        Ok((password, hash))
    }
}

fn read_names(pasted: &str) -> Result<Vec<Name>> {
    let lines = pasted.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let lines = Vec::from_iter(lines.zip(1_usize..).filter(|(line, _)| !line.trim().is_empty()));
    let name = |&(name, line): &(&str, usize)| {
        let in_line = |why: Error| say!("error-name-in-list", line = line, why = why.sentence());
        Name::parse(name).map_err(|why| Error::invalid(in_line(why)))
    };
    match lines.len() {
        0 => Err(Error::invalid(say!("error-no-names"))),
        1..=MAX_NAMES => lines.iter().map(name).collect(),
        count => Err(Error::invalid(say!("error-limit-names", limit = MAX_NAMES, count = count))),
    }
}

/// Claims `wanted`, with a number if it is taken.
async fn free_name(tx: &mut Connection, id: PlayerId, wanted: &Name) -> Result<Name> {
    let numbers = (2..10).chain((0..20).map(|_| rand::random_range(10..10_000)));
    let tries = Vec::from_iter(numbers.filter_map(|number| wanted.numbered(number).ok()));
    for name in std::iter::once(wanted).chain(&tries) {
        match names::claim(tx, id, name).await {
            Err(error) if error.code() == ErrorCode::NameTaken => {}
            claimed => return claimed.map(|()| name.clone()),
        }
    }
    Err(Error::name_taken())
}
