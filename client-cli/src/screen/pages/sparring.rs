//! Practice against bots that think on this machine.

use lozenge_rules::GameId;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::catalogue::t;
use crate::screen::page::{Fetched, Input, Key, Page, Step};
use crate::screen::widgets::{Desk, Picked, Remarks, Typed};
use crate::sparring::Sparring;
use crate::terminal::Look;

#[derive(Clone, PartialEq)]
struct Undo;

// not-words: what is typed.
impl Typed for Undo {
    fn word(&self) -> &'static str {
        "undo"
    }
}

pub(in crate::screen) struct SparringPage {
    sparring: Sparring,
    desk: Desk<Undo>,
    /// The number of the last reply that was asked for, and whether it is still awaited.
    asked: (u32, bool),
}

impl SparringPage {
    pub(in crate::screen) fn new(sparring: Sparring) -> Self {
        Self { sparring, desk: Desk::new(), asked: (0, false) }
    }

    fn ask_for_reply(&mut self) -> Option<Step> {
        self.asked = (self.asked.0 + 1, false);
        let (think, number) = (self.sparring.reply()?, self.asked.0);
        self.asked.1 = true;
        Some(Step::work(async move {
            Ok(Step::Load(Fetched::Reply(number, tokio::task::spawn_blocking(think).await?)))
        }))
    }
}

impl Page for SparringPage {
    fn title(&self) -> String {
        self.sparring.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        self.desk.keys()
    }

    fn is_typing(&self) -> bool {
        self.desk.is_typing()
    }

    fn game(&self) -> Option<GameId> {
        Some(self.sparring.game())
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let (spread, result) = (self.sparring.spread(), self.sparring.result());
        let lead = match result {
            Some(_) => t!("term-game-over"),
            None if spread.legal.is_empty() => t!("term-practice-thinking"),
            None => t!("term-your-move"),
        };
        let log = self.sparring.log.clone();
        let remarks = Remarks { lead, detail: result, notes: Vec::new(), log, marked: None };
        let undo = self.sparring.can_undo().then(|| (t!("term-button-undo"), Undo));
        self.desk.draw(frame, area, look, &spread, undo.into_iter().collect(), remarks);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        let done = match self.desk.input(input, &self.sparring.spread())? {
            Picked::Move(mv) => self.sparring.play(&mv),
            Picked::Button(Undo) => self.sparring.undo(),
            Picked::Slip(reason) => Err(reason),
            Picked::Back => return Some(Step::Back),
        };
        done.map_or_else(|reason| Some(Step::Toast(reason)), |()| self.ask_for_reply())
    }

    /// A reply that came while another page was on top has been dropped, so it is asked for again.
    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        if just_shown || !self.asked.1 { self.ask_for_reply() } else { None }
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Reply(number, Some(mv)) = fetched
            && number == self.asked.0
        {
            self.asked.1 = self.sparring.play(&mv).is_err();
        }
    }
}
