//! Lines from standard input, read ahead so that a script can be piped in.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use tokio::sync::mpsc;

/// More than the longest line of chat, in any script. The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 4096;
/// How many lines are read before they are needed.
const READ_AHEAD: usize = 256;

pub(super) struct Input {
    /// Whether a person is typing, rather than a script being read.
    pub(super) is_terminal: bool,
    /// The lines that have been read and not yet carried out.
    pub(super) lines: VecDeque<String>,
    source: mpsc::Receiver<String>,
    ended: bool,
}

impl Input {
    pub(super) fn start() -> Self {
        let (sender, source) = mpsc::channel(READ_AHEAD);
        // A read cannot be cancelled, so it has a thread that ends with the program.
        std::thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            while let Ok(Some(line)) = read_line(&mut stdin)
                && sender.blocking_send(line).is_ok()
            {}
        });
        Self {
            is_terminal: io::stdin().is_terminal(),
            lines: VecDeque::new(),
            source,
            ended: false,
        }
    }

    /// Waits for one more line, or for the end. Once there is nothing to wait for it never returns.
    pub(super) async fn fill(&mut self) {
        if self.ended || self.lines.len() >= READ_AHEAD {
            return std::future::pending().await;
        }
        match self.source.recv().await {
            Some(line) => self.lines.push_back(line),
            None => self.ended = true,
        }
    }

    /// Takes the next line, or `None` at the end.
    pub(super) async fn next(&mut self) -> Option<String> {
        if self.lines.is_empty() && !self.ended {
            self.fill().await;
        }
        self.lines.pop_front()
    }

    /// Takes in a line that is already there, and says whether there was one.
    pub(super) fn top_up(&mut self) -> bool {
        self.source.try_recv().map(|line| self.lines.push_back(line)).is_ok()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.ended && self.lines.is_empty()
    }
}

fn read_line(from: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if from.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        from.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_or_bad_bytes_do_not_spoil_the_next_line() {
        let mut from = io::Cursor::new([&[b'x'; 9000][..], b"\n\xff\r\npass"].concat());
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut from).unwrap()).collect();
        assert_eq!(lines, ["x".repeat(4096).as_str(), "\u{fffd}", "pass"]);
    }
}
