//! How far this profile has read the chat of each of its matches.

use std::collections::BTreeMap;
use std::io;

use lozenge_protocol::MatchId;

use super::Store;

// not-words: a file's extension.
const FILE: &str = "chat.json";
/// The most matches that are remembered; ids sort by age.
const KEPT: usize = 500;

impl Store {
    /// The number of the last line of a match's chat that has been shown.
    pub(crate) fn chat_read(&self, id: MatchId) -> Option<u32> {
        self.marks().remove(&id)
    }

    pub(crate) fn mark_chat_read(&self, id: MatchId, number: u32) -> io::Result<()> {
        let mut marks = self.marks();
        if marks.len() >= KEPT {
            marks.pop_first();
        }
        marks.insert(id, number);
        self.replace(FILE, &marks)
    }

    /// Without the file, or with a damaged one, some lines are only shown again.
    fn marks(&self) -> BTreeMap<MatchId, u32> {
        serde_json::from_str(&self.text(FILE).unwrap_or_default()).unwrap_or_default()
    }
}
