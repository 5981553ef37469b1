//! `lozenge` on a real pseudo-terminal, and the screen that a person would see there.

use std::io::{Read, Write};

use lozenge_tests::{PATIENCE, eventually, program};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::machine::Machine;

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    output: mpsc::Receiver<Vec<u8>>,
    pub terminal: vt100::Parser,
    /// The terminal's settings before the program had it.
    settings: String,
}

impl Pty {
    pub fn start(machine: &Machine, line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program("lozenge"));
        command.args(line.split_whitespace());
        command.cwd(machine.path(""));
        command.env_clear();
        command.env("TERM", "xterm-256color");
        machine.variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel(1024);
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 16384];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.blocking_send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let (keyboard, terminal) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        Self { master: pair.master, keyboard, child, output, terminal, settings }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Clicks on the first place where `text` is shown, on a row with no wide character before it.
    pub async fn click_on(&mut self, text: &str) {
        let screen = self.until(text).await;
        let found = screen.lines().zip(1..).find_map(|(row, y)| Some((row.split_once(text)?.0, y)));
        let (x, y): (usize, u16) =
            found.map(|(before, y)| (before.chars().count() + 1, y)).unwrap();
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.terminal.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Waits until `text` is on the screen, and returns the screen.
    pub async fn until(&mut self, text: &str) -> String {
        self.until_it(|screen| screen.contains(text)).await
    }

    pub async fn until_it(&mut self, passes: impl Fn(&str) -> bool) -> String {
        let watch = async {
            while !passes(&self.screen()) {
                self.terminal.process(&self.output.recv().await?);
            }
            Some(())
        };
        let passed = timeout(PATIENCE, watch).await;
        assert_eq!(passed, Ok(Some(())), "the screen stayed at:\n{}", self.screen());
        self.screen()
    }

    pub fn is_as_it_was_found(&self) -> bool {
        let screen = self.terminal.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || has_mouse)
            && format!("{:?}", self.master.get_termios()) == self.settings
    }

    /// Waits for a good end that leaves the terminal as it was, and returns what is then on it.
    pub async fn finish(mut self) -> String {
        while let Some(bytes) = timeout(PATIENCE, self.output.recv()).await.unwrap() {
            self.terminal.process(&bytes);
        }
        let status = eventually("lozenge to end", async || self.child.try_wait().unwrap()).await;
        assert!(status.success() && self.is_as_it_was_found(), "{status}:\n{}", self.screen());
        self.screen()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
