//! The wait for a quick match.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use lozenge_client::Notice;
use lozenge_protocol::{Command, Seek, SeekStatus, ServerMessage};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::catalogue::t;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, centred, panel};
use crate::strength::Strength;
use crate::terminal::Look;
use crate::{table, told, words};

/// A seek lapses unless it is repeated.
const REPEAT: Duration = Duration::from_secs(1);

pub(in crate::screen) struct Seeking {
    session: Session,
    seek: Seek,
    /// The bots to take without asking, once the server offers some.
    fallback: Option<Strength>,
    suggested: Option<Strength>,
    status: Option<SeekStatus>,
    /// When to ask again; `None` while an answer is awaited.
    due: Option<Instant>,
}

impl Seeking {
    pub(in crate::screen) fn new(
        session: &Session,
        seek: Seek,
        fallback: Option<Strength>,
    ) -> Self {
        let (session, due) = (session.clone(), Some(Instant::now()));
        Self { session, seek, fallback, suggested: None, status: None, due }
    }
}

impl Page for Seeking {
    fn title(&self) -> String {
        t!("term-home-quick")
    }

    fn keys(&self) -> Vec<Key> {
        let better = table::better_preset(&self.seek).map(|best| {
            Key::new(
                KeyCode::Char('p'),
                t!("term-does-seek-preset", name = told::preset_name(best)),
            )
        });
        let bots = Key::new(KeyCode::Char('b'), t!("term-does-play-bots-instead"));
        let stop = Key::new(KeyCode::Esc, t!("term-does-stop-looking"));
        [Some(bots), better, Some(stop)].into_iter().flatten().collect()
    }

    /// The seek would lapse behind the help.
    fn is_typing(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        let (waited, others, offers_bots) =
            self.status.as_ref().map_or((0, 0, false), |s| (s.waited_ms, s.others, s.offer_bots));
        let diamonds: Vec<_> =
            (0..5).map(|at| if at == waited / 1000 % 5 { "◆" } else { "◇" }).collect();
        let rated = if self.seek.rated { t!("term-rated") } else { t!("term-unrated") };
        let waited = words::span(Duration::from_millis(waited));
        let advice = self.status.as_ref().and_then(words::held);
        let advice = advice.or(offers_bots.then(|| t!("term-seeking-nobody-yet")));
        let preset = self.seek.preset.as_ref().map(|id| words::preset(self.seek.game, id));
        let terms = preset.into_iter().chain([words::clock(self.seek.clock), rated]);
        let lines = vec![
            Line::default(),
            told::game(self.seek.game).bold().into(),
            Line::styled(words::commas(terms), FAINT),
            Line::default(),
            Line::styled(diamonds.join(" "), ACCENT),
            Line::default(),
            t!("term-seeking-others", time = waited, others = others).into(),
            Line::styled(advice.unwrap_or_default(), ACCENT),
        ];
        let inner = panel(frame, centred(area, 46, 11), &t!("term-seeking"), true);
        frame.render_widget(Paragraph::new(lines).centered(), inner);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(KeyCode::Esc) => {
                return Some(Step::Send(Command::CancelSeek).then(Step::Back));
            }
            Input::Key(KeyCode::Char('b' | 'B')) => {
                self.fallback.or(self.suggested).unwrap_or_default().settle(&mut self.seek);
            }
            Input::Key(KeyCode::Char('p' | 'P')) => {
                self.seek.preset = Some(table::better_preset(&self.seek)?.id.clone());
            }
            _ => return None,
        }
        self.due = self.due.map(|_| Instant::now());
        None
    }

    fn hear(&mut self, notice: &Notice) -> Option<Step> {
        match notice {
            Notice::Answer { result: Ok(ServerMessage::Seek { seek, .. }), .. } => {
                if seek.match_id.is_none() && seek.playing.is_some() {
                    return Some(Step::Back.then(Step::Toast(t!("term-seek-ended"))));
                }
                if let Some(bots) = self.fallback.filter(|_| seek.offer_bots) {
                    bots.settle(&mut self.seek);
                }
                self.due = seek.match_id.is_none().then(|| Instant::now() + REPEAT);
                self.status = Some(seek.clone());
                None
            }
            Notice::Answer { result: Err(_), .. } => Some(Step::Back),
            _ => None,
        }
    }

    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        self.due.take_if(|due| *due <= Instant::now())?;
        let ask = Step::Send(Command::Seek(self.seek.clone()));
        Some(if just_shown { ask.then(self.session.ladder()) } else { ask })
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Ladder(Some(ladder)) = fetched {
            self.suggested = Strength::suggested(&ladder, self.seek.game);
        }
    }
}
