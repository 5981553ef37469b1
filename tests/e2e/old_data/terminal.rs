//! The terminal client, with the files that a release left in its folder for settings.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use lozenge_tests::{PATIENCE, Party, Server, program};
use serde_json::Value;
use tokio::io::AsyncWriteExt;
use tokio::time::timeout;

use super::fixture::{Fixture, Source, read_json};

/// One build of `lozenge`, with its settings and its server.
pub struct Terminal {
    pub program: PathBuf,
    pub settings: PathBuf,
    pub host: String,
}

impl Terminal {
    /// Runs a command that must succeed, and returns the last line that it prints.
    pub async fn run(&self, line: &str, input: &str) -> String {
        let mut command = tokio::process::Command::new(&self.program);
        command.args(line.split(' ')).env_clear().kill_on_drop(true);
        command.env("LOZENGE_CONFIG_DIR", &self.settings).env("LOZENGE_SERVER", &self.host);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
        let output = timeout(PATIENCE, child.wait_with_output()).await.expect(line).unwrap();
        assert!(output.status.success(), "lozenge {line}: {output:?}");
        String::from_utf8(output.stdout).unwrap().lines().last().unwrap_or_default().to_owned()
    }

    pub async fn json(&self, line: &str, input: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"), input).await).unwrap()
    }
}

#[tokio::test]
async fn the_terminal_goes_on_with_its_released_files_and_the_match_that_it_hosted() {
    for fixture in Fixture::releases() {
        let opened = fixture.open(Server::setup(), Source::Backup, 400).await;
        let (settings, host) = (tempfile::tempdir().unwrap(), opened.server.host());
        // Tokens are filed under the server's address, and this server has another port.
        let profile = read_json(&fixture.folder.join("terminal/default.json"));
        let address = profile["servers"].as_object().unwrap().keys().next().unwrap();
        for file in fixture.files_in("terminal") {
            let text = fs::read_to_string(&file).unwrap();
            let copy = settings.path().join(file.file_name().unwrap());
            fs::write(copy, text.replace(address, &format!("http://{host}"))).unwrap();
        }
        let lozenge =
            Terminal { program: program("lozenge"), settings: settings.path().into(), host };

        assert_eq!(lozenge.json("whoami --profile club", "").await["name"], "Ada");
        lozenge.run("logout --profile club", "").await;
        assert_eq!(lozenge.json("whoami --profile club", "").await["name"], "Visitor");

        let open = lozenge.json("matches", "").await;
        let hosted = |shown: &&Value| {
            shown["host"] == shown["players"][0]["player"]["id"]
                && shown["players"][0]["player"]["name"] == "Tess"
        };
        let stored = open["matches"].as_array().unwrap().iter().find(hosted).unwrap();
        let party = Party::of(stored, vec![opened.holder("Bob")]);
        let resume = format!("resume {}", party.code);
        let moved = lozenge.json(&resume, stored["legal"][0].as_str().unwrap()).await;
        assert!(moved["ply"].as_u64() > stored["ply"].as_u64(), "{moved}");
        party.play(1).await;
        assert_eq!(lozenge.json(&resume, "resign").await["ending"], "resignation");
        assert_eq!(lozenge.json(&format!("verify {}", party.code), "").await["own_nonce"], true);

        for record in fixture.files_in("records") {
            let verdict = lozenge.json("verify -", &fs::read_to_string(record).unwrap()).await;
            assert_eq!(verdict["verified"], true);
        }
    }
}
