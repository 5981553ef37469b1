//! The games that a server has been given.

use std::fmt;
use std::sync::Arc;

use lozenge_bots::{Bot, Search, Stock};
use lozenge_protocol::Shelf;
use lozenge_rules::baseball::Baseball;
use lozenge_rules::combat::Combat;
use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::fantan::Fantan;
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{Description, Game, GameId, Rulebook, Warden};
use lozenge_words::{Sentence, say};
use serde::Serialize;

use super::error::{Error, Result};

/// The games that a server hosts, each with the bot that plays it. The default has none.
#[derive(Clone, Default)]
pub struct Games {
    hosted: Arc<Vec<Hosted>>,
    /// Why the first game that could not be added was not. It stops the server at start.
    fault: Option<Arc<str>>,
}

#[derive(Clone)]
struct Hosted {
    rulebook: Rulebook,
    bot: Arc<dyn Bot>,
}

impl Games {
    /// Lozenge's own five.
    pub fn standard() -> Self {
        Self::default()
            .and_played_by::<Combat>(Stock)
            .and_played_by::<Fantan>(Stock)
            .and_played_by::<Cornerstones>(Stock)
            .and_played_by::<Baseball>(Stock)
            .and_played_by::<Tomb>(Stock)
    }

    /// These games and `G`, with a [`Search`] for its bot and coach.
    ///
    /// If its id is taken or its description is faulty, the server does not start, and says why.
    #[must_use]
    pub fn and<G: Game<View: Serialize, Event: Serialize>>(self) -> Self {
        self.and_played_by::<G>(Search::<G>::default())
    }

    /// As [`and`](Self::and), with a bot of the game's own.
    #[must_use]
    pub fn and_played_by<G: Game<View: Serialize, Event: Serialize>>(
        self,
        bot: impl Bot + 'static,
    ) -> Self {
        let fault = match Rulebook::of::<G>() {
            Ok(new) if self.find(new.id()).is_err() => return self.with(new, bot),
            Ok(new) => format!("two games have the id \"{}\"", new.id()),
            Err(bad) => bad.to_string(),
        };
        Self { fault: self.fault.or(Some(fault.into())), ..self }
    }

    /// These games and one more, which takes the place of any that has its id.
    #[must_use]
    pub fn with(mut self, rulebook: Rulebook, bot: impl Bot + 'static) -> Self {
        let (games, new) =
            (Arc::make_mut(&mut self.hosted), Hosted { rulebook, bot: Arc::new(bot) });
        match games.iter_mut().find(|old| old.rulebook.id() == new.rulebook.id()) {
            Some(old) => *old = new,
            None => games.push(new),
        }
        self
    }

    pub(crate) fn check(&self) -> anyhow::Result<()> {
        self.fault.clone().map_or(Ok(()), |fault| Err(anyhow::Error::msg(fault)))
    }

    /// These games, with the code of each from outside run by the warden that `appoint` gives it.
    pub(crate) fn watched<E>(
        mut self,
        appoint: impl Fn(GameId) -> Result<Warden, E>,
    ) -> Result<Self, E> {
        for Hosted { rulebook, .. } in Arc::make_mut(&mut self.hosted) {
            if !rulebook.id().is_built_in() {
                *rulebook = rulebook.watched_by(appoint(rulebook.id())?);
            }
        }
        Ok(self)
    }

    /// The ids of those that are on `shelf`.
    pub(crate) fn on(&self, shelf: Shelf) -> Vec<GameId> {
        self.hosted.iter().map(|game| game.rulebook.id()).filter(|&id| shelf.has(id)).collect()
    }

    /// What a game is called, or its id if this server lacks it.
    pub(crate) fn name(&self, game: GameId) -> Sentence {
        let description = self.rulebook(game).ok().map(Rulebook::description);
        let said = description.and_then(|it| Some(it.sentences.as_ref()?.name.clone()));
        // not-words: a game without sentences has only its English name.
        said.unwrap_or_else(|| Sentence::verbatim(description.map_or(game.text(), |it| &it.name)))
    }

    /// The games that can be played against someone.
    pub(crate) fn with_rivals(&self) -> Vec<GameId> {
        let all = self.hosted.iter().map(|game| &game.rulebook);
        all.filter(|game| game.description().max_seats > 1).map(Rulebook::id).collect()
    }

    pub(crate) fn descriptions(&self) -> impl Iterator<Item = &Description> {
        self.hosted.iter().map(|game| game.rulebook.description())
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
        let found = self.hosted.iter().find(|game| game.rulebook.id() == id);
        found.ok_or_else(|| Error::not_found(say!("error-game-absent", game = id.text())))
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.on(Shelf::All)).finish()
    }
}
