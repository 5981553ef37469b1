//! The commands for tournaments.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use lozenge_protocol::{BotLevel, Format, NewTournament, Status, Time, TournamentId};
use lozenge_rules::GameId;

use super::groups::Game;
use super::times;
use super::values::{self, Pace};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::venue::{self, Venue};
use crate::{told, tournament};

#[derive(Debug, Args)]
pub(crate) struct Which {
    #[arg(value_parser = venue::tournament, help = t!("term-usage-which-tournament"))]
    pub(crate) tournament: Venue,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Tournaments {
    #[command(about = t!("term-usage-tournaments-list"))]
    List(Listing),
    #[command(about = t!("term-usage-tournaments-create"))]
    Create(Organise),
    #[command(about = t!("term-usage-tournaments-show"))]
    Show(Which),
    #[command(about = t!("term-usage-tournaments-pairings"))]
    Pairings(Which),
    #[command(about = t!("term-usage-tournaments-follow"))]
    Follow(Which),
    #[command(about = t!("term-usage-tournaments-invite"))]
    Invite(Which),
    #[command(about = t!("term-usage-tournaments-join"))]
    Join(Which),
    #[command(about = t!("term-usage-tournaments-leave"))]
    Leave(Which),
    #[command(about = t!("term-usage-tournaments-export"))]
    Export {
        #[command(flatten)]
        which: Which,
        #[arg(long, value_parser = tournament::EXPORTS, ignore_case = true)]
        #[arg(help = t!("term-usage-tournaments-export-format"))]
        format: Option<String>,
        #[arg(long, short, value_name = "FILE", help = t!("term-usage-a-output"))]
        output: Option<PathBuf>,
    },
    #[command(flatten)]
    Run(Running),
}

/// What only an organiser can do.
#[derive(Debug, Subcommand)]
pub(crate) enum Running {
    #[command(about = t!("term-usage-running-start"))]
    Start(Which),
    #[command(about = t!("term-usage-running-pause"))]
    Pause(Which),
    #[command(about = t!("term-usage-running-resume"))]
    Resume(Which),
    #[command(about = t!("term-usage-running-end"))]
    End(Which),
    #[command(about = t!("term-usage-running-bots"))]
    Bots {
        #[command(flatten)]
        which: Which,
        #[arg(help = t!("term-usage-running-bots-count"))]
        count: Option<u32>,
        #[arg(long, default_value = "normal", value_parser = values::level)]
        #[arg(help = t!("term-usage-running-bots-level"))]
        level: BotLevel,
    },
    #[command(about = t!("term-usage-running-remove"))]
    Remove {
        #[command(flatten)]
        which: Which,
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
    },
    #[command(about = t!("term-usage-running-readmit"))]
    Readmit {
        #[command(flatten)]
        which: Which,
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
    },
    #[command(about = t!("term-usage-running-correct"))]
    Correct {
        #[command(flatten)]
        which: Which,
        #[arg(help = t!("term-usage-running-correct-table"))]
        table: u32,
        #[arg(required = true, help = t!("term-usage-running-correct-points"))]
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
    #[arg(long, help = t!("term-usage-listing-mine"))]
    pub(crate) mine: bool,
    #[arg(long, value_parser = venue::club, help = t!("term-usage-listing-club"))]
    pub(crate) club: Option<Venue>,
    #[arg(long, value_parser = values::word::<Status>, help = t!("term-usage-listing-status"))]
    pub(crate) status: Option<Status>,
    #[arg(long, help = t!("term-usage-a-cursor"))]
    pub(crate) cursor: Option<TournamentId>,
}

#[derive(Debug, Args)]
pub(crate) struct Organise {
    #[command(flatten)]
    game: Game,
    #[arg(value_name = "NAME", help = t!("term-usage-organise-title"))]
    title: Vec<String>,
    #[arg(long, default_value = "swiss", value_parser = values::format)]
    #[arg(help = t!("term-usage-organise-format"))]
    format: Format,
    #[arg(long, default_value = tournament::CLOCK, help = t!("term-usage-a-clock"))]
    clock: Pace,
    #[arg(long, help = t!("term-usage-a-rated"))]
    rated: bool,
    #[arg(long, help = t!("term-usage-organise-duplicate"))]
    duplicate: bool,
    #[arg(long, value_name = "N", help = t!("term-usage-organise-rounds"))]
    rounds: Option<u32>,
    #[arg(long, value_name = "N", help = t!("term-usage-organise-best-of"))]
    best_of: Option<u32>,
    #[arg(long, value_name = "LENGTH", value_parser = times::seconds)]
    #[arg(help = t!("term-usage-organise-limit"))]
    limit: Option<u32>,
    #[arg(long = "break", value_name = "LENGTH", value_parser = times::seconds)]
    #[arg(help = t!("term-usage-organise-rest"))]
    rest: Option<u32>,
    #[arg(long, value_name = "WHEN", value_parser = times::moment)]
    #[arg(help = t!("term-usage-organise-starts"))]
    starts: Option<Time>,
    #[arg(long, value_parser = venue::club, help = t!("term-usage-organise-club"))]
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
