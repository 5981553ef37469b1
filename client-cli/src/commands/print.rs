//! Saving a deck, a board or a rules sheet as a PDF.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write, stdout};
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use lozenge_print::Printable as Item;
use lozenge_rules::cards::DeckKind;
use lozenge_rules::combat::Board;
use serde_json::json;

use super::Context;
use crate::args::{Print, Printable, WhichBoard, WhichDeck};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::games;

pub(super) async fn run(context: &Context, Print { what, paper, out }: Print) -> Result<()> {
    let item = match what {
        Printable::Deck { deck } => Item::Deck(match deck {
            WhichDeck::Standard => DeckKind::Standard,
            WhichDeck::RoyalAce => DeckKind::RoyalAce,
            WhichDeck::FiveHundred => DeckKind::FiveHundred,
            WhichDeck::Zodiac => DeckKind::Zodiac,
        }),
        Printable::Board { board } => Item::Board(match board {
            WhichBoard::Diamond => Board::Diamond,
            WhichBoard::Classic => Board::Classic,
        }),
        Printable::Rules { game } => {
            Item::Rules(games::describe(games::find(&game, &context.global.server).await?))
        }
    };
    let path = out.unwrap_or_else(|| item.file_name(paper).into());
    if path == Path::new("-") {
        if stdout().is_terminal() {
            bail!(Usage(t!("term-print-to-terminal")));
        }
        stdout().write_all(&item.pdf(paper))?;
        return Ok(stdout().flush()?);
    }
    let file = path.display().to_string();
    save(&path, &item.pdf(paper)).with_context(|| t!("term-cannot-write", file = file.as_str()))?;
    let saved = match item {
        Item::Deck(_) => t!("term-print-saved-deck", file = file.as_str()),
        Item::Board(_) | Item::Rules(_) => t!("term-print-saved", file = file.as_str()),
    };
    Ok(context.out.listing(&json!({ "file": file }), || context.out.line(saved))?)
}

/// A file appears, or takes an old one's place, only once it is whole.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    // A pipe or a device must be written to, not replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // It is made as any new file is. A usual temporary one would be its owner's alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    Ok(file.persist(&target).map(drop)?)
}
