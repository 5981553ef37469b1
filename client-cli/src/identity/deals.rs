//! The commitments that this profile was shown and the nonces that it gave, one deal to a line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

use anyhow::{Context, Result};
use lozenge_client::Notice;
use lozenge_protocol::{Deal, MatchId};
use serde::{Deserialize, Serialize};

use super::Store;
use crate::catalogue::t;

// not-words: a file's extension.
const FILE: &str = "deals.ndjson";

/// What this profile knew of a deal before the cards were dealt.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Witnessed {
    format: u32,
    #[serde(rename = "match")]
    pub(crate) match_id: MatchId,
    pub(crate) commitment: String,
    pub(crate) nonce: String,
    /// The kind of deal that the lobby showed, which older lines lack.
    pub(crate) deal: Option<Deal>,
}

impl Store {
    /// Keeps the nonce that `notice` tells of, if it tells of one.
    pub(crate) fn witness(&self, notice: &Notice) -> Result<()> {
        let Notice::NonceGiven { match_id, commitment, nonce, deal, .. } = notice else {
            return Ok(());
        };
        // The line end comes first, so that a line cut short by a crash spoils no other.
        let (commitment, nonce) = (commitment.clone(), nonce.clone());
        let deal =
            Witnessed { format: 1, match_id: *match_id, commitment, nonce, deal: Some(*deal) };
        let line = format!("\n{}", serde_json::to_string(&deal)?);
        let written = self.open_private(FILE).and_then(|mut file| file.write_all(line.as_bytes()));
        written.with_context(|| t!("term-cannot-keep-nonce", file = self.shown(FILE)))
    }

    /// The deals that have this id or this commitment.
    pub(crate) fn witnessed(
        &self,
        id: Option<MatchId>,
        commitment: &str,
    ) -> Result<Vec<Witnessed>> {
        let cannot = || t!("term-cannot-read", file = self.shown(FILE));
        let file = match File::open(self.path(FILE)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            opened => opened.with_context(cannot)?,
        };
        let mut found = Vec::new();
        for line in BufReader::new(file).split(b'\n') {
            let deal = serde_json::from_slice::<Witnessed>(&line.with_context(cannot)?).ok();
            found.extend(deal.filter(|deal| {
                Some(deal.match_id) == id || deal.commitment.eq_ignore_ascii_case(commitment)
            }));
        }
        Ok(found)
    }
}
