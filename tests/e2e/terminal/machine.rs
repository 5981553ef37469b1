//! A person's machine: a folder for settings, and `lozenge` run on it through pipes.

use std::path::PathBuf;
use std::process::Stdio;

use lozenge_tests::{PATIENCE, Server, program};
use serde_json::Value;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;

pub struct Machine {
    folder: TempDir,
    /// The whole environment of its programs.
    pub variables: Vec<(&'static str, String)>,
}

impl Machine {
    pub fn using(server: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let settings = folder.path().join("settings").display().to_string();
        let variables = vec![("LOZENGE_SERVER", server.into()), ("LOZENGE_CONFIG_DIR", settings)];
        Self { folder, variables }
    }

    /// A machine for the commands that need no server. It has no address at which to try one.
    pub fn offline() -> Self {
        Self::using("127.0.0.1:0")
    }

    /// A machine on which `name` has registered, with the password `correct horse`.
    pub async fn of(name: &str, server: &Server) -> Self {
        let machine = Self::using(&server.host());
        machine.pipe("correct horse", &format!("register {name}")).await.ok();
        machine
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `lozenge` with the words of `line` as its arguments.
    pub fn command(&self, line: &str) -> Command {
        self.command_of(program("lozenge"), line.split_whitespace())
    }

    fn command_of<'a>(&self, program: PathBuf, words: impl Iterator<Item = &'a str>) -> Command {
        let mut command = Command::new(program);
        command.args(words).current_dir(self.folder.path()).kill_on_drop(true);
        command.env_clear().envs(self.variables.clone());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    pub async fn run(&self, line: &str) -> Ran {
        self.pipe("", line).await
    }

    pub async fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Ran {
        Ran::of(self.command(line), input, line).await
    }

    /// Runs a shell's `script`, with `lozenge` on its path.
    pub async fn shell(&self, input: &str, script: &str) -> Ran {
        let mut command = self.command_of("sh".into(), ["-ec", script].into_iter());
        let (ours, rest) = (program("lozenge"), std::env::var("PATH").unwrap());
        command.env("PATH", format!("{}:{rest}", ours.parent().unwrap().display()));
        Ran::of(command, input, script).await
    }

    /// Runs `lozenge` with 64 MiB of memory to write to.
    pub async fn run_capped(&self, line: &str) -> Ran {
        self.shell("", &format!("ulimit -d 65536; lozenge {line}")).await
    }

    pub fn start(&self, line: &str) -> Running {
        let mut child = self.command(line).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Running { child, lines, heard: Vec::new() }
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    async fn of(mut command: Command, input: impl AsRef<[u8]>, line: &str) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        // A program that has failed at once has not read it.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref()).await;
        let output = timeout(PATIENCE, child.wait_with_output()).await.expect(line).unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn says(self, text: &str) -> String {
        let out = self.ok();
        assert!(out.contains(text), "no {text:?} in:\n{out}");
        out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) {
        assert!(
            self.code == code && self.err.contains(cause),
            "not {code} and {cause:?}: {self:?}"
        );
    }
}

/// The code that a table's first lines give.
pub fn code_in(text: &str) -> String {
    text.split_once(" code: ").unwrap().1.split_whitespace().next().unwrap().to_owned()
}

/// `lozenge` at a table.
pub struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    heard: Vec<String>,
}

impl Running {
    pub async fn write(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).await.unwrap();
    }

    /// Reads up to the next line that has `text`, and returns it.
    pub async fn until(&mut self, text: &str) -> String {
        self.until_any(&[text]).await
    }

    pub async fn code(&mut self) -> String {
        code_in(&self.until(" code: ").await)
    }

    /// Waits for this seat's turn, and returns a move from those on offer; `None` at the end.
    pub async fn turn(&mut self) -> Option<String> {
        let line = self.until_any(&["Moves: ", "Game over"]).await;
        let moves: Vec<_> = line.strip_prefix("Moves: ")?.split("  ").collect();
        self.until("Your move").await;
        Some((*moves.iter().find(|&&mv| mv != "stop").unwrap_or(&moves[0])).to_owned())
    }

    /// Makes up to `count` moves, and returns them.
    pub async fn play(&mut self, count: usize) -> Vec<String> {
        let mut made = Vec::new();
        while made.len() < count
            && let Some(mv) = self.turn().await
        {
            self.write(&mv).await;
            made.push(mv);
        }
        made
    }

    /// Waits for the program to end by itself, and returns all that it printed.
    pub async fn finish(mut self) -> String {
        while self.next().await.is_some() {}
        assert!(self.child.wait().await.unwrap().success(), "{}", self.heard.join("\n"));
        self.heard.join("\n")
    }

    pub async fn exit_code(mut self) -> Option<i32> {
        while self.next().await.is_some() {}
        self.child.wait().await.unwrap().code()
    }

    async fn until_any(&mut self, texts: &[&str]) -> String {
        loop {
            let Some(line) = self.next().await else {
                panic!("it ended without {texts:?}:\n{}", self.heard.join("\n"));
            };
            if texts.iter().any(|text| line.contains(text)) {
                return line;
            }
        }
    }

    async fn next(&mut self) -> Option<String> {
        let Ok(line) = timeout(PATIENCE, self.lines.next_line()).await else {
            panic!("it fell silent after:\n{}", self.heard.join("\n"));
        };
        line.unwrap().inspect(|line| self.heard.push(line.clone()))
    }
}
