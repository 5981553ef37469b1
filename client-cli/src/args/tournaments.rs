//! The commands for tournaments.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use lozenge_protocol::{BotLevel, Format, NewTournament, Status, Time, TournamentId};
use lozenge_rules::GameId;

use super::groups::Game;
use super::times;
use super::values::{self, Pace};
use crate::exit::Usage;
use crate::venue::{self, Venue};
use crate::{told, tournament};

#[derive(Debug, Args)]
pub(crate) struct Which {
    /// Its code, link or id
    #[arg(value_parser = venue::tournament)]
    pub(crate) tournament: Venue,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Tournaments {
    /// List those that belong to no club, newest first
    List(Listing),
    /// Set one up, and get its link. You play only if you join
    Create(Organise),
    /// Show the standings, the latest pairings, and any bracket and podium
    Show(Which),
    /// List every pairing and its result
    Pairings(Which),
    /// Show it live, until it ends
    Follow(Which),
    /// Show its link, its QR code, and the link for a projector
    Invite(Which),
    /// Enter it or return to it, and be taken to each of your tables
    Join(Which),
    /// Withdraw; joining again brings you back
    Leave(Which),
    /// Save it as CSV, as JSON or, for Swiss, as TRF
    Export {
        #[command(flatten)]
        which: Which,
        /// By default the file's ending, or else csv
        #[arg(long, value_parser = tournament::EXPORTS, ignore_case = true)]
        format: Option<String>,
        /// The file to write; by default standard output
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    #[command(flatten)]
    Run(Running),
}

/// What only an organiser can do.
#[derive(Debug, Subcommand)]
pub(crate) enum Running {
    /// Start it now
    Start(Which),
    /// Pair no more matches; those that have begun go on
    Pause(Which),
    /// Go on after a pause
    Resume(Which),
    /// End it early, with its matches judged as they stand
    End(Which),
    /// Enter some of the server's bots
    Bots {
        #[command(flatten)]
        which: Which,
        /// How many; by default enough to fill the last table, or else one
        count: Option<u32>,
        /// easy, normal or hard
        #[arg(long, default_value = "normal", value_parser = values::level)]
        level: BotLevel,
    },
    /// Put a player out
    Remove {
        #[command(flatten)]
        which: Which,
        /// A name or an id
        player: String,
    },
    /// Let a player who was removed join again
    Readmit {
        #[command(flatten)]
        which: Which,
        /// A name or an id
        player: String,
    },
    /// Set the result of a pairing
    Correct {
        #[command(flatten)]
        which: Which,
        /// Its number in the list of pairings
        table: u32,
        /// From 0 to 1 for each player, in the list's order: 1 0, or 0.5 0.5
        #[arg(required = true)]
        points: Vec<String>,
    },
}

impl Running {
    pub(crate) fn venue(&self) -> &Venue {
        let (Self::Start(which)
        | Self::Pause(which)
        | Self::Resume(which)
        | Self::End(which)
        | Self::Bots { which, .. }
        | Self::Remove { which, .. }
        | Self::Readmit { which, .. }
        | Self::Correct { which, .. }) = self;
        &which.tournament
    }
}

#[derive(Debug, Default, Args)]
pub(crate) struct Listing {
    /// Those that you have entered or set up, in a club or not
    #[arg(long)]
    pub(crate) mine: bool,
    /// Those of this club
    #[arg(long, value_parser = venue::club)]
    pub(crate) club: Option<Venue>,
    /// waiting, playing or finished
    #[arg(long, value_parser = values::word::<Status>)]
    pub(crate) status: Option<Status>,
    /// Go on from an earlier page
    #[arg(long)]
    pub(crate) cursor: Option<TournamentId>,
}

#[derive(Debug, Args)]
pub(crate) struct Organise {
    #[command(flatten)]
    game: Game,
    /// Its name; by default the game's
    #[arg(value_name = "NAME")]
    title: Vec<String>,
    /// swiss, round-robin, knockout or arena
    #[arg(long, default_value = "swiss", value_parser = values::format)]
    format: Format,
    /// Minutes+seconds (5+3), days for each move (3d), or none
    #[arg(long, default_value = tournament::CLOCK)]
    clock: Pace,
    /// Play for rating
    #[arg(long)]
    rated: bool,
    /// Give every table of a round the same deal, and score those who held the same cards
    #[arg(long)]
    duplicate: bool,
    /// For Swiss; by default enough to find a winner
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// The matches in a knockout's tie
    #[arg(long, value_name = "N")]
    best_of: Option<u32>,
    /// How long a round may last (20m, 2d); for an arena, how long it all does, by default 30m
    #[arg(long, value_name = "LENGTH", value_parser = times::seconds)]
    limit: Option<u32>,
    /// The pause between rounds; by default 20s, and 5s in an arena
    #[arg(long = "break", value_name = "LENGTH", value_parser = times::seconds)]
    rest: Option<u32>,
    /// 19:30, "2026-03-01 19:30", or 10m from now; by default when you start it
    #[arg(long, value_name = "WHEN", value_parser = times::moment)]
    starts: Option<Time>,
    /// Keep it to the members of a club that you organise
    #[arg(long, value_parser = venue::club)]
    pub(crate) club: Option<Venue>,
}

impl Organise {
    pub(crate) fn game(&self) -> &str {
        &self.game.game
    }

    pub(crate) fn request(&self, game: GameId) -> Result<NewTournament, Usage> {
        let name = if self.title.is_empty() { told::game(game) } else { self.title.join(" ") };
        let seats = self.game.seats(game, tournament::usual_seats(game, self.format))?;
        let mut new = NewTournament::new(name, game, self.format);
        (new.seats, new.clock) = (Some(seats), self.clock.0);
        (new.preset, new.options) = self.game.variant(game)?;
        (new.rated, new.duplicate) = (self.rated, self.duplicate);
        (new.rounds, new.best_of) = (self.rounds, self.best_of);
        (new.limit_seconds, new.break_seconds) = (self.limit, self.rest);
        new.starts_at = self.starts;
        Ok(new)
    }
}
