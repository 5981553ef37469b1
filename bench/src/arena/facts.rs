//! What a contest shows of the game itself, whoever wins: its length, its scoring, its luck.

use std::fmt;

use lozenge_rules::baseball::Outcome;
use lozenge_rules::{Detail, Position, Seat, View, Viewer};

/// Means, each under its name, in the order in which they were first counted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts(Vec<(&'static str, f64, f64)>);

impl Facts {
    /// Counts a finished game, given as each of its positions.
    pub fn add(&mut self, game: &[Position]) {
        let [first, .., last] = game else { return };
        let winners = last.winners().unwrap_or_default();
        let share = |seat: Seat| 100.0 * f64::from(winners.contains(&seat)) / winners.len() as f64;
        let events = || game.iter().filter_map(|position| position.event(Viewer::Spectator));
        self.count("moves", f64::from(last.ply().0));
        match last.view(Viewer::Spectator) {
            View::Combat(view) => {
                let turns = view.seats.iter().map(|seat| seat.turns).max().unwrap_or(0);
                // A race in which nobody can move ends as at the limit, with distance left for all.
                let is_stuck = view.race.is_some()
                    && last.scores().iter().all(|&left| left > 0)
                    && view.seats.iter().all(|seat| !seat.out);
                let is_at_limit = turns >= view.max_turns || is_stuck;
                self.count("turns a seat", turns.into());
                self.count("% at the limit", 100.0 * f64::from(is_at_limit));
                self.count("% to the first mover", first.to_move().map_or(0.0, share));
                let mut captures = vec![0; view.seats.len()];
                for event in events() {
                    let is_capture =
                        matches!(event.detail, Detail::Combat(it) if it.captured.is_some());
                    captures[event.seat.index()] += u32::from(is_capture);
                }
                self.count("captures", captures.iter().sum::<u32>().into());
                if let [a, b] = captures[..]
                    && a != b
                {
                    self.count("% to who captured more", share(Seat((b > a).into())));
                }
            }
            View::Baseball(view) => {
                for side in &view.sides {
                    let runs = side.line.iter().take(view.innings.into()).copied();
                    self.count("runs a side", runs.map(f64::from).sum());
                }
                for event in events() {
                    if let Detail::Baseball(play) = event.detail
                        && let Some(Outcome::Hit { bases, .. }) = play.outcome
                    {
                        self.count("% of hits home runs", 100.0 * f64::from(bases == 4));
                    }
                }
            }
            View::Fantan(view) => {
                let View::Fantan(deal) = first.view(Viewer::Spectator) else { return };
                let (starter, out) =
                    (deal.table.first(), view.rounds.first().map(|it| it.went_out));
                self.count("% to the starter's holder", starter.map_or(0.0, |it| share(it.seat)));
                self.count("% blocked", 100.0 * f64::from(out == Some(None)));
            }
            _ => {}
        }
    }

    /// Counts the winners of games on one deal. The more often they agree, the more the deal decides.
    pub fn add_replays(&mut self, winners: &[Vec<Seat>]) {
        for pair in winners.windows(2) {
            self.count("% to the same seat on a replay", 100.0 * f64::from(pair[0] == pair[1]));
        }
    }

    fn count(&mut self, name: &'static str, value: f64) {
        match self.0.iter_mut().find(|(known, ..)| *known == name) {
            Some((_, sum, count)) => (*sum, *count) = (*sum + value, *count + 1.0),
            None => self.0.push((name, value, 1.0)),
        }
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = |(name, sum, count): &(&str, f64, f64)| {
            format!("{:.1}{}{name}", sum / count, if name.starts_with('%') { "" } else { " " })
        };
        f.write_str(&self.0.iter().map(mean).collect::<Vec<_>>().join(", "))
    }
}
