//! The games that a server has been given.

use std::fmt;
use std::sync::Arc;

use lozenge_bots::{Bot, Stock};
use lozenge_rules::{Description, GameId, Rulebook};
use lozenge_words::{Sentence, say};

use super::error::{Error, Result};

/// The games that a server hosts, each with the bot that plays it. The default has none.
#[derive(Clone, Default)]
pub struct Games(Arc<Vec<Hosted>>);

#[derive(Clone)]
struct Hosted {
    rulebook: Rulebook,
    bot: Arc<dyn Bot>,
}

impl Games {
    /// Lozenge's own five.
    #[expect(clippy::disallowed_methods, reason = "this is where the built-in games come in")]
    pub fn standard() -> Self {
        GameId::ALL.iter().fold(Self::default(), |games, id| games.with(id.rulebook(), Stock))
    }

    /// These games and one more, which takes the place of any that has its id.
    #[must_use]
    pub fn with(mut self, rulebook: Rulebook, bot: impl Bot + 'static) -> Self {
        let (games, new) = (Arc::make_mut(&mut self.0), Hosted { rulebook, bot: Arc::new(bot) });
        match games.iter_mut().find(|old| old.rulebook.id() == new.rulebook.id()) {
            Some(old) => *old = new,
            None => games.push(new),
        }
        self
    }

    /// What a game is called, or its id if this server lacks it.
    pub(crate) fn name(&self, game: GameId) -> Sentence {
        let description = self.rulebook(game).ok().map(Rulebook::description);
        let said = description.and_then(|it| Some(it.sentences.as_ref()?.name.clone()));
        // not-words: a game without sentences has only its English name.
        said.unwrap_or_else(|| Sentence::verbatim(description.map_or(game.as_str(), |it| &it.name)))
    }

    /// The games that can be played against someone.
    pub(crate) fn with_rivals(&self) -> Vec<GameId> {
        let all = self.0.iter().map(|game| &game.rulebook);
        all.filter(|game| game.description().max_seats > 1).map(Rulebook::id).collect()
    }

    pub(crate) fn descriptions(&self) -> impl Iterator<Item = &Description> {
        self.0.iter().map(|game| game.rulebook.description())
    }

    pub(crate) fn rulebook(&self, id: GameId) -> Result<&Rulebook> {
        self.find(id).map(|game| &game.rulebook)
    }

    /// The rulebook for a stored match, which a newer server may have played under newer rules.
    pub(crate) fn rulebook_under(&self, id: GameId, version: u32) -> Result<&Rulebook> {
        let rulebook = self.rulebook(id)?;
        if version > rulebook.description().rules {
            return Err(Error::not_found(say!("error-rules-absent", version = version)));
        }
        Ok(rulebook)
    }

    pub(crate) fn bot(&self, id: GameId) -> Result<Arc<dyn Bot>> {
        self.find(id).map(|game| game.bot.clone())
    }

    fn find(&self, id: GameId) -> Result<&Hosted> {
        let found = self.0.iter().find(|game| game.rulebook.id() == id);
        found.ok_or_else(|| Error::not_found(say!("error-game-absent", game = id.as_str())))
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|game| game.rulebook.id())).finish()
    }
}
