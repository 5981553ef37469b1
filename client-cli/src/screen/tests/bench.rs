//! An app on a terminal in memory, and the messages that a server would send it.

use crossterm::event::KeyCode;
use lozenge_client::{Address, Notice};
use lozenge_protocol::{Command, Player, ServerMessage, Watching};
use lozenge_rules::{Position, Viewer};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use serde_json::{Value, from_value, json};
use unicode_width::UnicodeWidthStr;

pub(super) use crate::cases::case;
use crate::identity::{Identity, Me};
use crate::screen::app::App;
use crate::screen::page::{Input, Session};
use crate::screen::pages::{Home, TablePage};
use crate::terminal::Look;

pub const COLOUR: Look = Look { colour: true, unicode: true };
pub const MONO: Look = Look { colour: false, unicode: true };
pub const ASCII: Look = Look { colour: false, unicode: false };

const NAMES: [&str; 8] =
    ["Ada", "山田太郎", "Bartholomew the Unready", "Zoë", "مريم", "Eve", "Gus", "Hal"];
pub const TIME: &str = "2026-03-01T12:00:00Z";
pub const MATCH: &str = "00000000-0000-7000-8000-00000000ffff";

pub struct Bench {
    pub app: App,
    terminal: Terminal<TestBackend>,
}

impl Bench {
    pub fn of(app: App) -> Self {
        Self { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap() }
    }

    pub fn at_home(look: Look) -> Self {
        Self::of(App::new(Box::new(Home::new(&session())), Some(session()), look))
    }

    pub fn at_table(watching: Value, look: Look) -> Self {
        let mut bench = Self::at_home(look);
        let watching: Watching = from_value(watching).unwrap();
        bench.app.open(Box::new(TablePage::new(&watching, &session())));
        bench
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
    }

    /// As in the real loop, a drawing comes before each input.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.cells();
        self.app.input(&input);
        self
    }

    pub fn press(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().fold(self, |bench, &key| bench.input(Input::Key(key)))
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.press(&text.chars().map(KeyCode::Char).collect::<Vec<_>>())
    }

    /// Clicks on the last place where `text` is shown.
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let rows: Vec<_> = screen.lines().collect();
        let y = rows
            .iter()
            .rposition(|row| row.contains(text))
            .unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        let at = (rows[y][..rows[y].rfind(text).unwrap()].width() as u16, y as u16).into();
        self.input(Input::Click(at)).input(Input::Release(at))
    }

    pub fn hear(&mut self, message: Value) {
        self.app.hear(&Notice::News(from_value::<ServerMessage>(message).unwrap()));
    }

    pub fn sent(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.app.outbox)
    }

    pub fn cells(&mut self) -> ratatui::buffer::Buffer {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
    }

    pub fn screen(&mut self) -> String {
        let cells = self.cells();
        let row = |row: &[ratatui::buffer::Cell]| {
            let mut text = String::new();
            for (x, cell) in row.iter().enumerate() {
                // The cell after a wide character is covered by it.
                if x == 0 || row[x - 1].symbol().width() < 2 {
                    text += cell.symbol();
                }
            }
            text.trim_end().to_owned()
        };
        cells.content.chunks(cells.area.width.into()).map(row).collect::<Vec<_>>().join("\n")
    }
}

pub fn player(number: usize) -> Value {
    let kind = if number.is_multiple_of(2) { "guest" } else { "registered" };
    json!({"id": format!("00000000-0000-7000-8000-{number:012}"), "name": NAMES[number], "kind": kind})
}

pub fn session() -> Session {
    let identity = Identity::new(Address::default(), "test", None).unwrap();
    let player: Player = from_value(player(0)).unwrap();
    Session { me: Me { client: identity.stranger.clone(), player }, identity }
}

/// The answer to `watch` after `ply` moves of a case, for the seat that is then to move.
pub fn watching(name: &str, ply: usize) -> Value {
    let mut record = case(name);
    record.moves.truncate(ply);
    let last = record.replay(|_| {}).unwrap();
    let seat = last.to_move().unwrap_or(lozenge_rules::Seat(0));
    let mut entries = Vec::new();
    let mut note = |position: &Position| {
        // The rules' wording is for their own tests to hold.
        let Some(mut event) = position.event(Viewer::Seat(seat)) else { return };
        event.text = format!("Plays {}", event.mv.as_ref().map_or("a secret", |mv| mv.as_str()));
        event.sentence = None;
        entries
            .push(json!({"seq": entries.len() + 1, "at": TIME, "type": "moved", "event": event}));
    };
    record.replay(&mut note).unwrap();
    let seats = usize::from(record.seats);
    let people = (0..seats).map(|at| player((at + seats - seat.index()) % seats));
    let seated = |(at, player)| json!({"seat": at, "player": player, "nonce_due": false});
    let info = json!({
        "id": MATCH, "code": "K70Q1Z", "game": record.game, "rules": 1, "seats": seats, "options": record.options,
        "private": false, "spectators": "anyone", "seating": "random", "rated": false, "deal": "random",
        "seat": seat, "host": player(0)["id"], "players": people.clone().enumerate().map(seated).collect::<Vec<_>>(),
        "offers": [], "assisted": false, "commitment": "", "created_at": TIME,
        "seq": ply, "status": if last.to_move().is_some() { "playing" } else { "finished" },
        "ply": ply, "to_move": last.to_move(), "legal": last.legal(), "view": last.view(Viewer::Seat(seat)),
        "scores": last.scores(), "winners": last.winners(),
    });
    let online: Vec<_> = people.map(|player| player["id"].clone()).collect();
    json!({"id": 1, "match": info, "entries": entries, "chat": [], "presence": {"online": online, "spectators": 0}})
}

/// A lobby of Fantan with two of its four seats taken.
pub fn lobby() -> Value {
    let mut watching = watching("fantan-4-deck-zodiac", 0);
    let changes = json!({
        "status": "waiting", "view": null, "to_move": null, "legal": [], "seat": 0,
        "players": [{"seat": 0, "player": player(0), "nonce_due": false}, {"seat": 2, "bot": "hard", "nonce_due": false}],
    });
    watching["match"].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    watching
}

pub fn chat(speaker: Value, text: &str) -> Value {
    let line =
        json!({"number": 1, "at": TIME, "player": speaker, "spectator": false, "text": text});
    json!({"type": "chat", "match": MATCH, "lines": [line], "removed": []})
}
