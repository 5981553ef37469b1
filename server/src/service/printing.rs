//! The PDFs to print and play with. There are few, so each is made once and then kept.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;

use bytes::Bytes;
use lozenge_print::{Paper, Printable};
use lozenge_rules::GameId;
use lozenge_rules::cards::DeckKind;
use lozenge_rules::combat::Board;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use crate::runtime::backroom::Backroom;
use crate::runtime::rate::Rate;
use crate::values::address::Address;
use crate::values::error::Result;
use crate::values::games::Games;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wanted {
    Deck(DeckKind),
    Board(Board),
    Rules(GameId),
}

#[derive(Clone, Debug)]
pub struct Pdf {
    pub name: String,
    /// Of its bytes, in hexadecimal.
    pub digest: String,
    pub bytes: Bytes,
}

type Kept = HashMap<(Wanted, Paper), Arc<OnceCell<Pdf>>>;

#[derive(Debug)]
pub struct Printing {
    games: Games,
    rate: Rate<Address>,
    room: Backroom,
    /// Only a game that the server has gets an entry, which bounds them.
    kept: Mutex<Kept>,
}

impl Printing {
    pub fn start(games: Games, rate: Rate<Address>) -> std::io::Result<Self> {
        let room = Backroom::start("printer", Some(NonZeroUsize::MIN))?;
        Ok(Self { games, rate, room, kept: Mutex::default() })
    }

    pub async fn pdf(&self, from: Address, wanted: Wanted, paper: Paper) -> Result<Pdf> {
        printable(&self.games, wanted)?;
        self.rate.spend(&from)?;
        let cell = self.kept.lock().entry((wanted, paper)).or_default().clone();
        let games = self.games.clone();
        let make = async || self.room.run(move || make(&games, wanted, paper)).await?;
        cell.get_or_try_init(make).await.cloned()
    }
}

fn printable(games: &Games, wanted: Wanted) -> Result<Printable<'_>> {
    Ok(match wanted {
        Wanted::Deck(deck) => Printable::Deck(deck),
        Wanted::Board(board) => Printable::Board(board),
        Wanted::Rules(game) => Printable::Rules(games.rulebook(game)?.description()),
    })
}

fn make(games: &Games, wanted: Wanted, paper: Paper) -> Result<Pdf> {
    let item = printable(games, wanted)?;
    let bytes = Bytes::from(item.pdf(paper));
    Ok(Pdf { name: item.file_name(paper), digest: hex::encode(Sha256::digest(&bytes)), bytes })
}
