//! A tournament as this client follows it, whichever mode shows it.

mod bracket;
mod heading;
mod lists;
mod report;

use std::time::Duration;

use lozenge_client::{Client, Error};
use lozenge_protocol::{
    EntrantState, ErrorCode, Format, MatchId, PlayerId, Seq, StandingsRow, Status, Tournament,
    TournamentId,
};
use lozenge_rules::GameId;

pub(crate) use self::bracket::bracket;
pub(crate) use self::heading::{advice, format, own_part, podium, progress, summary, terms};
pub(crate) use self::lists::{Names, listing, pairings, standings, tiebreaks};
pub(crate) use self::report::{introduction, news, overview};
use crate::catalogue::t;
use crate::{games, words};

pub(crate) const FORMATS: [Format; 4] =
    [Format::Swiss, Format::RoundRobin, Format::Knockout, Format::Arena];

// not-words: files' extensions.
pub(crate) const EXPORTS: [&str; 3] = ["csv", "json", "trf"];

/// Without a clock, one player who has gone home holds up everyone.
pub(crate) const CLOCK: &str = "10+5";

/// The wait before asking again, after an answer with nothing new or after none.
const PAUSE: Duration = Duration::from_secs(1);

pub(crate) fn needs_two_seats(format: Format) -> bool {
    matches!(format, Format::RoundRobin | Format::Knockout)
}

pub(crate) fn usual_seats(game: GameId, format: Format) -> u8 {
    let game = games::describe(game);
    if needs_two_seats(format) && game.check_seats(2).is_ok() { 2 } else { game.usual_seats() }
}

pub(crate) fn is_over(tournament: &Tournament) -> bool {
    tournament.info.status == Status::Finished
}

fn row_of(tournament: &Tournament, player: PlayerId) -> Option<&StandingsRow> {
    tournament.standings.iter().find(|row| row.player.id == player)
}

/// Nothing for one who has not entered, or who left before they were paired.
pub(crate) fn state_of(tournament: &Tournament, player: PlayerId) -> Option<EntrantState> {
    let is_removed = tournament.removed.iter().any(|removed| removed.id == player);
    row_of(tournament, player).map(|row| row.state).or(is_removed.then_some(EntrantState::Removed))
}

/// The match that `player` is due at.
pub(crate) fn table_of(tournament: &Tournament, player: PlayerId) -> Option<MatchId> {
    let mut open = tournament.pairings.iter().filter(|pairing| !pairing.done);
    open.rfind(|pairing| pairing.players.contains(&player))?.match_id
}

/// An entrant's name in at most `width` columns. That of one of the server's bots needs no mark.
pub(crate) fn name_within(row: &StandingsRow, width: usize) -> String {
    match row.bot {
        Some(_) => crate::terminal::clip(&row.player.name, width),
        None => words::player_within(&row.player, width),
    }
}

pub(crate) fn name(row: &StandingsRow) -> String {
    name_within(row, usize::MAX)
}

/// The tournament once it has passed `seq`. It outlasts breaks, and calls `on_break` at the first.
pub(crate) async fn changed(
    client: &Client,
    id: TournamentId,
    seq: Seq,
    on_break: impl FnOnce(),
) -> Result<Tournament, Error> {
    let (at, mut on_break) = (id.to_string(), Some(on_break));
    let passes = |code| matches!(code, ErrorCode::Unavailable | ErrorCode::RateLimited);
    loop {
        match client.poll_tournament(&at, seq).await {
            Ok(tournament) if tournament.seq > seq => return Ok(tournament),
            Ok(_) => {}
            Err(error) if error.code().is_some_and(passes) => {}
            Err(Error::Unreachable { .. } | Error::Lost(_)) => {
                on_break.take().into_iter().for_each(|tell| tell());
            }
            Err(error) => return Err(error),
        }
        tokio::time::sleep(PAUSE).await;
    }
}

/// The points of a table, as `1 0`, `1-0`, `0.5 0.5` or `½-½`.
pub(crate) fn points(typed: &str) -> Result<Vec<f64>, String> {
    let typed = typed.replace('–', "-").replace(" - ", " ").replace(", ", " ");
    let one = |word: &str| match word {
        "½" | "1/2" => Some(0.5),
        _ => word.replace(',', ".").parse().ok().filter(|points| (0.0..=1.0).contains(points)),
    };
    let all = typed.split_whitespace().flat_map(|word| word.split(['-', ':'])).map(one);
    all.collect::<Option<_>>().ok_or_else(|| t!("term-bad-points"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_read_as_a_score_sheet_has_it() {
        for typed in ["1 0.5", "1-½", "1 – 0,5", "1, 1/2", "1:.5"] {
            assert_eq!(points(typed), Ok(vec![1.0, 0.5]), "{typed}");
        }
        for typed in ["1 -1", "2 0", "nan 0", "won"] {
            assert!(points(typed).is_err(), "{typed}");
        }
    }
}
