//! Reports to the moderators, as both modes make them.

use lozenge_protocol::{ChatLine, MatchRef, NewReport, PlayerId, Subject};

use crate::catalogue::t;
use crate::words;

/// A report of a player's name, or of what they do.
pub(crate) fn of_player(
    subject: Subject,
    player: String,
    at: Option<MatchRef>,
    reason: &str,
) -> NewReport {
    let mut report = NewReport::new(subject, reason.trim());
    (report.player, report.at) = (Some(player), at);
    report
}

pub(crate) fn of_line(at: MatchRef, number: u32, reason: &str) -> NewReport {
    let mut report = NewReport::new(Subject::Chat, reason.trim());
    (report.at, report.line) = (Some(at), Some(number));
    report
}

/// Someone else's latest line whose speaker is `typed`, or failing that, which has those words.
pub(crate) fn find_line<'a>(
    chat: impl DoubleEndedIterator<Item = &'a ChatLine> + Clone,
    me: Option<PlayerId>,
    typed: &str,
) -> Result<&'a ChatLine, String> {
    let wanted = typed.trim().trim_matches(['"', '“', '”']).to_lowercase();
    let mut others = chat.rev().filter(|line| Some(line.player.id) != me);
    (others.clone().find(|line| words::is_named(&line.player, typed)))
        .or_else(|| others.find(|line| line.text.to_lowercase().contains(&wanted)))
        .ok_or_else(|| t!("term-report-no-line", words = typed))
}

pub(crate) fn quoted(line: &ChatLine) -> String {
    t!("term-says", name = words::player(&line.player), text = line.text.as_str())
}
