//! The terminal while the full screen has it, and its return to how it was, however that ends.

use std::io::{self, Stdout, stdout};
use std::panic;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
    EventStream, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::style::Print;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use futures_util::StreamExt;
use futures_util::future::{FutureExt, LocalBoxFuture};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Position;
use ratatui::{Frame, Terminal};

use super::page::Input;
use crate::catalogue::t;

pub(super) struct Console {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    events: EventStream,
    stopped: LocalBoxFuture<'static, ()>,
}

impl Console {
    pub(super) fn open() -> io::Result<Self> {
        // The message of a panic must come after the terminal is restored, or it is never seen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(stdout()))?;
        let console = Self { terminal, events: EventStream::new(), stopped: stop_signals()? };
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)?;
        Ok(console)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    /// Makes the next drawing a whole one. `Terminal::clear` would ask where the cursor is, and
    /// the answer would go to the stream of events.
    pub(super) fn clear(&mut self) -> io::Result<()> {
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }

    /// What the player does next; `None` once they, or a signal, say to stop.
    pub(super) async fn next(&mut self) -> io::Result<Option<Input>> {
        loop {
            let event = tokio::select! {
                event = self.events.next() => event.transpose()?,
                () = &mut self.stopped => None,
            };
            match event.map(read) {
                None | Some(Some(Input::Control('c'))) => return Ok(None),
                Some(Some(Input::Control('l'))) => {
                    self.clear()?;
                    return Ok(Some(Input::Resized));
                }
                Some(Some(input)) => return Ok(Some(input)),
                Some(None) => {}
            }
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// Rings the bell, which most terminals show on their tab.
pub(super) fn ring() {
    let _ = execute!(stdout(), Print('\x07'));
}

/// Asks the terminal to put `text` on the clipboard, and says so.
pub(super) fn copy(text: &str) -> String {
    let asked = execute!(stdout(), CopyToClipboard::to_clipboard_from(text));
    asked.map_or_else(|error| error.to_string(), |()| t!("term-copied"))
}

/// Failures are ignored: a terminal that has gone needs no restoring.
fn restore() {
    let _ = execute!(stdout(), DisableBracketedPaste, DisableMouseCapture);
    let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

fn read(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(match (key.code, key.modifiers) {
                // Some terminals send these two for Backspace and for Enter.
                (KeyCode::Char('h'), KeyModifiers::CONTROL) => Input::Key(KeyCode::Backspace),
                (KeyCode::Char('j'), KeyModifiers::CONTROL) => Input::Key(KeyCode::Enter),
                (KeyCode::Char(c), KeyModifiers::CONTROL) => Input::Control(c),
                (KeyCode::Left, KeyModifiers::SHIFT) => Input::Pan(-1, 0),
                (KeyCode::Right, KeyModifiers::SHIFT) => Input::Pan(1, 0),
                (KeyCode::Up, KeyModifiers::SHIFT) => Input::Pan(0, -1),
                (KeyCode::Down, KeyModifiers::SHIFT) => Input::Pan(0, 1),
                (code, _) => Input::Key(code),
            })
        }
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            let is_shifted = mouse.modifiers.contains(KeyModifiers::SHIFT);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
                MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(at)),
                MouseEventKind::ScrollLeft => Some(Input::Pan(-1, 0)),
                MouseEventKind::ScrollRight => Some(Input::Pan(1, 0)),
                MouseEventKind::ScrollUp if is_shifted => Some(Input::Pan(-1, 0)),
                MouseEventKind::ScrollDown if is_shifted => Some(Input::Pan(1, 0)),
                MouseEventKind::ScrollUp => Some(Input::Wheel(at, -1)),
                MouseEventKind::ScrollDown => Some(Input::Wheel(at, 1)),
                _ => None,
            }
        }
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Resized),
        _ => None,
    }
}

#[cfg(unix)]
fn stop_signals() -> io::Result<LocalBoxFuture<'static, ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
    .boxed_local())
}

#[cfg(not(unix))]
fn stop_signals() -> io::Result<LocalBoxFuture<'static, ()>> {
    Ok(tokio::signal::ctrl_c().map(drop).boxed_local())
}
