//! A tournament's live page, from which a player is taken to each table and to which they return.

mod list;
mod organising;
mod tabs;

use std::time::Instant;

use crossterm::event::KeyCode;
use lozenge_client::Notice;
use lozenge_protocol::{
    Clock, EntrantState, MatchId, PlayerId, ServerMessage, Tournament, TournamentId,
};
use lozenge_rules::GameId;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use tokio::sync::oneshot;

pub(super) use self::list::tournaments;
use self::organising::Act;
use self::tabs::{Chosen, Tabs};
use super::{club, people};
use crate::catalogue::t;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, Note};
use crate::terminal::{Look, wrap};
use crate::{table, told, tournament, venue};

pub(in crate::screen) struct TournamentPage {
    session: Session,
    id: TournamentId,
    /// The tournament, and when it came.
    shown: Option<(Tournament, Instant)>,
    /// The tables that the player has been at, and is not taken to a second time.
    sat: Vec<MatchId>,
    /// It closes when the request for the next change is answered, and ends that when it is dropped.
    asking: Option<oneshot::Sender<()>>,
    tabs: Tabs,
}

impl TournamentPage {
    pub(in crate::screen) fn new(
        session: &Session,
        id: TournamentId,
        sat: Option<MatchId>,
    ) -> Self {
        let sat = sat.into_iter().collect();
        Self { session: session.clone(), id, shown: None, sat, asking: None, tabs: Tabs::default() }
    }

    fn me(&self) -> PlayerId {
        self.session.me.player.id
    }

    /// The keys that apply as things stand, with their meanings.
    fn choices(&self, shown: &Tournament) -> Vec<(char, String)> {
        let state = tournament::state_of(shown, self.me());
        let (is_on, is_due) =
            (!tournament::is_over(shown), tournament::table_of(shown, self.me()).is_some());
        let may_return = matches!(state, Some(EntrantState::Withdrawn | EntrantState::Paused));
        let organises = shown.organisers.contains(&self.me());
        let choices = [
            (is_due, 't', t!("term-does-table")),
            (is_on && (may_return || state.is_none() && shown.open), 'j', t!("term-does-join")),
            (is_on && state == Some(EntrantState::In), 'l', t!("term-does-leave")),
            (organises, 'o', t!("term-does-organise")),
            (!organises && state.is_none() && shown.info.club.is_some(), 'c', t!("term-does-club")),
            (!is_due, 'i', t!("term-does-link")),
        ];
        choices.into_iter().filter(|choice| choice.0).map(|(_, key, does)| (key, does)).collect()
    }

    fn act(&self, shown: &Tournament, key: char) -> Option<Step> {
        self.choices(shown).iter().find(|choice| choice.0 == key)?;
        let (session, info) = (&self.session, &shown.info);
        Some(match key {
            't' => Step::Send(table::watch(tournament::table_of(shown, self.me())?.into())),
            'j' => Act::Join.step(session, self.id, 0),
            'l' => Act::Leave.step(session, self.id, 0),
            'o' => Step::open(organising::menu(session, self.id)),
            'c' => Step::open(club::page(session, info.club.as_ref()?.id.to_string())),
            _ => Step::open(Note {
                title: info.name.clone(),
                text: venue::tournament_link(session.identity.server(), &info.code),
                advice: tournament::advice(session.identity.server(), info),
                is_scanned: true,
            }),
        })
    }

    /// The table to go to unasked. One that is played over days can wait.
    fn summons(&self) -> Option<MatchId> {
        let (shown, _) = self.shown.as_ref()?;
        let is_urgent = !matches!(shown.info.settings.clock, Some(Clock::Days { .. }));
        tournament::table_of(shown, self.me()).filter(|&id| is_urgent && !self.sat.contains(&id))
    }

    fn ask(&mut self) -> Step {
        let (sender, asking) = oneshot::channel();
        self.asking = Some(sender);
        let (client, id) = (self.session.me.client.clone(), self.id);
        let seq = self.shown.as_ref().map(|(shown, _)| shown.seq);
        let answer = async move {
            match seq {
                // The top line tells of a break.
                Some(seq) => tournament::changed(&client, id, seq, || {}).await,
                None => client.tournament(&id.to_string()).await,
            }
        };
        Step::work(async move {
            Ok(tokio::select! {
                answer = answer => match answer {
                    Ok(new) => Step::Load(Fetched::Tournament(Box::new(new))),
                    Err(error) => Step::Back.then(Step::Toast(told::error(&error))),
                },
                _ = asking => Step::Refresh,
            })
        })
    }
}

impl Page for TournamentPage {
    fn title(&self) -> String {
        match &self.shown {
            Some((shown, _)) => format!("{} · {}", shown.info.name, shown.info.code),
            None => t!("term-loading"),
        }
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::group("←→", t!("term-does-tab"))];
        keys.extend(self.tabs.in_hand().map(|_| Key::new(KeyCode::Enter, t!("term-does-open"))));
        let choices = self.shown.iter().flat_map(|(shown, _)| self.choices(shown));
        keys.extend(choices.map(|(key, does)| Key::new(KeyCode::Char(key), does)));
        keys.push(Key::new(KeyCode::Esc, t!("term-does-back")));
        keys
    }

    fn game(&self) -> Option<GameId> {
        self.shown.as_ref().map(|(shown, _)| shown.info.settings.game)
    }

    fn tournament(&self) -> Option<TournamentId> {
        Some(self.id)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        let (area, me) = (area.inner(Margin::new(1, 0)), self.me());
        let Some((shown, received)) = &self.shown else { return };
        let heading = [
            (Some(tournament::terms(&shown.info)), FAINT),
            (Some(tournament::summary(&shown.info)), FAINT),
            (Some(tournament::progress(shown, received.elapsed())), ACCENT),
            (tournament::own_part(shown, me), Style::new()),
        ];
        let podium = tournament::podium(shown).into_iter().map(|line| (Some(line), ACCENT));
        let lines = heading.into_iter().chain(podium).flat_map(|(text, style)| {
            let lines = text.into_iter().flat_map(|text| wrap(&text, area.width.into()));
            lines.map(move |line| Line::styled(line, style))
        });
        let lines: Vec<_> = lines.collect();
        let height = (lines.len() as u16 + 1).min(area.height / 2);
        let [top, rest] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
        frame.render_widget(Paragraph::new(lines), top);
        self.tabs.draw(frame, rest, shown, me);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match (input, &self.shown) {
            (Input::Key(KeyCode::Esc | KeyCode::Char('q')), _) => Some(Step::Back),
            (Input::Key(KeyCode::Char(key)), Some((shown, _))) => {
                self.act(shown, key.to_ascii_lowercase())
            }
            _ => Some(match self.tabs.input(input)? {
                Chosen::Player(id) => Step::open(people::page(&self.session, id, None)),
                Chosen::Match(id) => Step::Send(table::watch(id.into())),
            }),
        }
    }

    fn hear(&mut self, notice: &Notice) -> Option<Step> {
        if let Notice::Answer { result: Ok(ServerMessage::Watching(watching)), .. } = notice
            && watching.snapshot.info.tournament == Some(self.id)
        {
            self.sat.push(watching.snapshot.info.id);
        }
        None
    }

    /// An answer that comes while another page is on top is dropped, and so is asked for again.
    fn tick(&mut self, _just_shown: bool) -> Option<Step> {
        if let Some(id) = self.summons() {
            self.sat.push(id);
            return Some(Step::Send(table::watch(id.into())));
        }
        self.asking.as_ref().is_none_or(oneshot::Sender::is_closed).then(|| self.ask())
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Tournament(new) = fetched {
            self.shown = Some((*new, Instant::now()));
        }
    }
}
