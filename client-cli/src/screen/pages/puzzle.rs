//! A puzzle on its board.

use crossterm::event::KeyCode;
use lozenge_rules::{GameId, Notation};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::catalogue::t;
use crate::puzzle::{Progress, Solving};
use crate::screen::page::{Fetched, Input, Key, Page, Step};
use crate::screen::widgets::{ACCENT, Desk, FAINT, Picked, Remarks, Typed};
use crate::spread::Spread;
use crate::terminal::Look;
use crate::{draw, told};

#[derive(Clone, PartialEq)]
enum Button {
    Solution,
    Next,
}

// not-words: what is typed.
impl Typed for Button {
    fn word(&self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Next => "next",
        }
    }
}

pub(in crate::screen) struct PuzzlePage {
    solving: Solving,
    desk: Desk<Button>,
    /// The number of the position on show.
    shown: usize,
    /// Whether a move is on its way, so that no second can be picked.
    is_moving: bool,
}

impl PuzzlePage {
    pub(in crate::screen) fn new(solving: Solving) -> Self {
        Self { solving, desk: Desk::new(), shown: 0, is_moving: false }
    }

    /// The position on show. A move that is typed while another is on its way stays on its line.
    fn spread(&self) -> Spread {
        let spread = self.solving.spread(self.shown);
        if self.is_moving { Spread { legal: Vec::new(), ..spread } } else { spread }
    }

    fn attempt(&mut self, mv: Option<Notation>) -> Step {
        self.is_moving = true;
        let attempt = self.solving.attempt(mv);
        Step::work(async move {
            Ok(match attempt.await {
                Ok(judged) => Step::Load(Fetched::Judged(Some(Box::new(judged)))),
                Err(error) => {
                    Step::Load(Fetched::Judged(None)).then(Step::Toast(told::error(&error)))
                }
            })
        })
    }

    fn next(&self) -> Step {
        let next = self.solving.next();
        Step::work(async move { Ok(Step::Replace(Box::new(Self::new(next.await?)))) })
    }

    /// The keys once there is no move left to type.
    fn look_back(&mut self, key: KeyCode) -> Option<Step> {
        match key {
            KeyCode::Left | KeyCode::Up => self.shown = self.shown.saturating_sub(1),
            KeyCode::Right | KeyCode::Down => self.shown = self.solving.last().min(self.shown + 1),
            KeyCode::Char('a' | 'A') => {
                self.solving.restart();
                self.shown = 0;
            }
            KeyCode::Char('n' | 'N') => return Some(self.next()),
            KeyCode::Esc | KeyCode::Char('q') => return Some(Step::Back),
            _ => {}
        }
        None
    }
}

impl Page for PuzzlePage {
    fn title(&self) -> String {
        self.solving.title()
    }

    fn keys(&self) -> Vec<Key> {
        if !self.solving.is_over() {
            return self.desk.keys();
        }
        vec![
            Key::group("←→", t!("term-does-step")),
            Key::new(KeyCode::Char('n'), t!("term-does-next-puzzle")),
            Key::new(KeyCode::Char('a'), t!("term-does-again")),
            Key::new(KeyCode::Esc, t!("term-does-back")),
        ]
    }

    fn is_typing(&self) -> bool {
        self.desk.is_typing()
    }

    fn game(&self) -> Option<GameId> {
        Some(self.solving.puzzle.game)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let (solving, spread) = (&self.solving, self.spread());
        let lead = match solving.progress {
            _ if self.is_moving => t!("term-sending"),
            Progress::Open => t!("term-your-move"),
            Progress::Missed(_) => t!("term-puzzle-lead-missed"),
            Progress::Solved => t!("term-puzzle-solved"),
            Progress::Shown { .. } => t!("term-puzzle-lead-solution"),
        };
        let marked = solving.move_from(self.shown);
        let detail = match solving.progress {
            _ if self.is_moving => None,
            Progress::Solved => Some(solving.record()),
            Progress::Shown { from, .. } if from != self.shown => {
                marked.as_ref().map(Notation::to_string)
            }
            _ => solving.verdict(),
        };
        let mut notes = vec![(solving.aim(), ACCENT)];
        notes.extend(draw::cards_to_come(&spread.view).into_iter().map(|it| (it, Style::new())));
        notes.extend([solving.record()].into_iter().chain(solving.caution()).map(|it| (it, FAINT)));
        let log = (1..=self.shown).filter_map(|number| solving.moved(number)).collect();
        let remarks = Remarks { lead, detail, notes, log, marked };

        let mut buttons = vec![(t!("term-button-next-puzzle"), Button::Next)];
        if self.is_moving {
            buttons.clear();
        } else if !solving.is_over() {
            buttons.insert(0, (t!("term-button-solution"), Button::Solution));
        }
        self.desk.draw(frame, area, look, &spread, buttons, remarks);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(key) if self.solving.is_over() => return self.look_back(*key),
            Input::Paste(_) if self.solving.is_over() => return None,
            _ => {}
        }
        match self.desk.input(input, &self.spread())? {
            Picked::Back => Some(Step::Back),
            _ if self.is_moving => None,
            Picked::Move(mv) => Some(self.attempt(Some(mv))),
            Picked::Button(Button::Solution) => Some(self.attempt(None)),
            Picked::Button(Button::Next) => Some(self.next()),
            Picked::Slip(reason) => Some(Step::Toast(reason)),
        }
    }

    /// An answer that came while another page was on top has been dropped.
    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        self.is_moving &= !just_shown;
        None
    }

    fn load(&mut self, fetched: Fetched) {
        let Fetched::Judged(judged) = fetched else { return };
        self.is_moving = false;
        let Some(judged) = judged else { return };
        self.solving.take(*judged);
        // A solution is stepped through from where the solver stood.
        if !matches!(self.solving.progress, Progress::Shown { .. }) {
            self.shown = self.solving.last();
        }
    }
}
