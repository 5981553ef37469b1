//! The coach in a replay: the review, its key moves, and playing on from the position shown.

use anyhow::Result;
use crossterm::event::KeyCode;
use lozenge_protocol::{MatchRef, NewPractice, Review, ReviewedMove};
use lozenge_rules::{Ply, Seat};

use super::{REVIEW, Replay};
use crate::catalogue::t;
use crate::played::Played;
use crate::review::{Report, Reviewing};
use crate::screen::page::{Key, Session, Step};
use crate::screen::pages::SparringPage;
use crate::screen::widgets::{Reader, Tab};
use crate::sparring::Sparring;
use crate::strength::Strength;
use crate::{table, told};

pub(super) enum Coach {
    Unasked,
    /// With the ply from which to go to a key move once it is done, unless the player has moved on.
    Working(Reviewing, Option<usize>),
    Done(Review),
}

impl Coach {
    pub(super) fn review(&self) -> Option<&Review> {
        if let Self::Done(review) = self { Some(review) } else { None }
    }

    pub(super) fn progress(&self) -> Option<f64> {
        if let Self::Working(reviewing, _) = self { Some(reviewing.progress()) } else { None }
    }
}

impl Replay {
    /// A replay that waits for its review, at the move at `ply` or else at the first key move.
    pub(in crate::screen) fn reviewed(
        played: Played,
        reviewing: Reviewing,
        ply: Option<Ply>,
        seat: Option<Seat>,
    ) -> Result<Self> {
        let page = Self::new(played, ply.map_or(0, Ply::index), seat)?;
        Ok(Self { coach: Coach::Working(reviewing, ply.is_none().then_some(0)), ..page })
    }

    pub(in crate::screen::pages) fn fetch_review(
        session: &Session,
        at: MatchRef,
        seat: Option<Seat>,
        ply: Option<Ply>,
    ) -> Step {
        let client = session.me.client.clone();
        Step::work(async move {
            // This is asked first, as its refusal says why there is no review.
            client.ask_review(&at).await?;
            let played = Played::fetch(&client, &at).await?;
            let page = Self::reviewed(
                played,
                Reviewing::on_server(client.clone(), at.clone()),
                ply,
                seat,
            )?;
            Ok(Step::open(Self { source: Some((client, at)), ..page }))
        })
    }

    pub(super) fn review(&self) -> Option<&Review> {
        self.coach.review()
    }

    /// The move that comes next, if the coach found fault with it.
    pub(super) fn judged(&self) -> Option<&ReviewedMove> {
        self.review()?.moves.get(self.moves.selected).filter(|next| next.judgement.is_some())
    }

    pub(super) fn coaching_keys(&self) -> Vec<Key> {
        let key = |key, meaning| Key::new(KeyCode::Char(key), meaning);
        let mut keys = match self.coach {
            Coach::Unasked => vec![key(REVIEW, t!("term-does-review"))],
            Coach::Working(..) => Vec::new(),
            Coach::Done(_) => {
                vec![key('n', t!("term-does-next-key-move")), key('s', t!("term-does-summary"))]
            }
        };
        keys.push(key('p', t!("term-does-play-on")));
        keys
    }

    pub(super) fn coach_key(&mut self, key: char) -> Option<Step> {
        let done = match (key.to_ascii_lowercase(), &self.coach) {
            (REVIEW, Coach::Unasked) => self.ask_for_review().map(|()| None),
            (REVIEW | 'n', Coach::Done(_)) => Ok(self.go_to_key_move(key != 'N')),
            ('s', Coach::Done(review)) => Ok(Some(self.summary(review))),
            ('p', _) => self.play_on().map(Some),
            _ => Ok(None),
        };
        done.unwrap_or_else(|error| Some(Step::Toast(told::error(&*error))))
    }

    fn ask_for_review(&mut self) -> Result<()> {
        let reviewing = match &self.source {
            Some((client, at)) => Reviewing::on_server(client.clone(), at.clone()),
            None => {
                self.played.check_finished()?;
                Reviewing::here(self.played.workable()?.clone())?
            }
        };
        self.coach = Coach::Working(reviewing, Some(self.moves.selected));
        Ok(())
    }

    /// Takes the review in, if it has just come.
    pub(super) fn take_review(&mut self) -> Option<Result<()>> {
        let Coach::Working(reviewing, from) = &mut self.coach else { return None };
        let (made, is_waited_for) = (reviewing.take()?, *from == Some(self.moves.selected));
        self.coach = Coach::Unasked;
        Some(made.map(|review| {
            if let Some(first) = review.key_plies.first().filter(|_| is_waited_for) {
                self.moves.selected = first.index().min(self.last());
            }
            self.coach = Coach::Done(review);
        }))
    }

    /// Goes to the position before the next key move or the previous, round and round.
    fn go_to_key_move(&mut self, is_forward: bool) -> Option<Step> {
        let (keys, shown) = (&self.review()?.key_plies, self.moves.selected);
        let key = match is_forward {
            true => keys.iter().find(|key| key.index() > shown).or(keys.first()),
            false => keys.iter().rfind(|key| key.index() < shown).or(keys.last()),
        };
        let Some(key) = key else { return Some(Step::Toast(t!("term-review-no-key-move"))) };
        self.moves.selected = key.index().min(self.last());
        None
    }

    fn summary(&self, review: &Review) -> Step {
        let (played, review, look) = (self.played.clone(), review.clone(), self.look);
        let lay_out = move |width| {
            Report { played: &played, review: &review, look }.lines(width).unwrap_or_default()
        };
        let tab = Tab::flowing(t!("term-review-summary"), lay_out);
        Step::open(Reader::new(t!("term-review"), vec![tab]))
    }

    /// The player takes the seat whose move is being judged, or else their own.
    fn play_on(&self) -> Result<Step> {
        let ply = Ply(self.moves.selected.try_into()?);
        let seat = self.judged().map(|next| next.seat).or(self.seat);
        let Some((client, at)) = self.source.clone() else {
            let sparring = Sparring::new(&self.played, ply, seat, Strength::default())?;
            return Ok(Step::open(SparringPage::new(sparring)));
        };
        let mut new = NewPractice::new(ply);
        new.seat = seat;
        Ok(Step::work(async move { Ok(Step::Send(table::practise(&client, &at, &new).await?)) }))
    }
}
