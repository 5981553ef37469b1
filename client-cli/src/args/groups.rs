//! The longer groups of arguments, and the requests that they make.

use std::path::PathBuf;

use chrono::{Days, Local, NaiveTime, TimeDelta, Utc};
use clap::Args;
use lozenge_protocol::{
    Deal, Filter, MatchResult, NewMatch, Seating, Seek, Spectators, Status, Talk,
};
use lozenge_rules::{GameId, Options, Preset};

use super::values::{self, Pace};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::strength::Strength;
use crate::venue::{self, Venue};
use crate::{games, table, told};

/// What is played, in a match or in a tournament.
#[derive(Debug, Args)]
pub(super) struct Game {
    /// The game; see `lozenge games`
    pub(super) game: String,
    /// One of the game's presets; by default the inventors' rules
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// How many play; by default the game's usual number
    #[arg(long)]
    seats: Option<u8>,
    /// One of the game's options, such as deck=zodiac; repeat it for more
    #[arg(long = "option", short, value_name = "NAME=VALUE", value_delimiter = ',', value_parser = values::option)]
    options: Vec<(String, String)>,
}

impl Game {
    /// The seats, by default `usual`, if the game can have them.
    pub(super) fn seats(&self, game: GameId, usual: u8) -> Result<u8, Usage> {
        let seats = self.seats.unwrap_or(usual);
        games::describe(game).check_seats(seats).map_err(|error| Usage(told::error(&error)))?;
        Ok(seats)
    }

    /// The preset and the options, if the game can have them.
    pub(super) fn variant(&self, game: GameId) -> Result<(Option<String>, Options), Usage> {
        let given = self.options.iter();
        let given = given.fold(Options::default(), |all, (name, value)| all.with(name, &**value));
        let checked = games::describe(game).check_options(&given);
        let checked = checked.map_err(|error| Usage(told::error(&error)))?;
        Ok(match preset(game, self.preset.as_deref())? {
            // A default that was filled in would override the preset's own value.
            Some(preset) => (Some(preset.id.clone()), given),
            None => (None, checked),
        })
    }
}

fn preset(game: GameId, typed: Option<&str>) -> Result<Option<&'static Preset>, Usage> {
    let found = typed.map(|typed| games::describe(game).preset(typed.trim()));
    found.transpose().map_err(|error| Usage(told::error(&error)))
}

/// What `host` and `play` share.
#[derive(Debug, Args)]
struct Terms {
    #[command(flatten)]
    game: Game,
    /// Minutes+seconds (5+3), days for each move (3d), or none
    #[arg(long, default_value = "none")]
    clock: Pace,
    /// Close the match to all who lack its code
    #[arg(long)]
    private: bool,
    /// Let nobody watch
    #[arg(long)]
    no_spectators: bool,
    /// Give seats out in order of arrival, not at random
    #[arg(long)]
    in_order: bool,
    /// For a patience: a deal that is known to be winnable
    #[arg(long)]
    winnable: bool,
    /// For a patience: the deal that everyone gets today
    #[arg(long, conflicts_with_all = ["winnable", "options", "preset"])]
    daily: bool,
}

impl Terms {
    fn request(&self, game: GameId) -> Result<NewMatch, Usage> {
        let mut new = NewMatch::new(game);
        new.seats = Some(self.game.seats(game, games::describe(game).usual_seats())?);
        (new.preset, new.options) = self.game.variant(game)?;
        new.clock = self.clock.0;
        new.private = self.private;
        new.spectators = if self.no_spectators { Spectators::Nobody } else { Spectators::Anyone };
        new.seating = if self.in_order { Seating::InOrder } else { Seating::Random };
        new.deal = match (self.daily, self.winnable) {
            (true, _) => Deal::Daily,
            (_, true) => Deal::Winnable,
            _ => Deal::Random,
        };
        Ok(new)
    }
}

#[derive(Debug, Args)]
pub(crate) struct Host {
    #[command(flatten)]
    terms: Terms,
    /// Play for rating
    #[arg(long)]
    rated: bool,
    /// Seat a bot: easy, normal, hard, or a step of the ladder from 1; repeat it for more
    #[arg(long = "bot", value_name = "LEVEL", value_delimiter = ',')]
    bots: Vec<Strength>,
    /// Challenge a player, and keep them a seat; repeat it, or use commas, for more
    #[arg(long, value_name = "PLAYER")]
    pub(crate) invite: Vec<String>,
    /// Run the table without sitting at it
    #[arg(long)]
    no_seat: bool,
    /// Who may chat: anyone, seats or off
    #[arg(long, value_name = "WHO", default_value = "anyone", value_parser = values::talk)]
    chat: Talk,
    /// Keep the seats to the members of a club of yours
    #[arg(long, value_parser = venue::club)]
    pub(crate) club: Option<Venue>,
}

impl Host {
    pub(crate) fn game(&self) -> &str {
        &self.terms.game.game
    }

    /// A challenge has, unless `--seats` says otherwise, just the seats that it needs.
    pub(crate) fn request(&self, game: GameId, invited: Vec<String>) -> Result<NewMatch, Usage> {
        let mut new = self.terms.request(game)?;
        let step = self.bots.iter().find(|bot| matches!(bot, Strength::Step(_)));
        if step.is_some_and(|step| self.bots.iter().any(|bot| bot != step)) {
            return Err(Usage(t!("term-mixed-steps")));
        }
        self.bots.iter().for_each(|bot| bot.seat_in(&mut new));
        (new.rated, new.invite) = (self.rated, invited);
        (new.host_only, new.chat) = (self.no_seat, self.chat);
        if self.terms.game.seats.is_none() && !new.invite.is_empty() {
            new.seats = Some(table::seats_needed(&new));
        }
        new.wait_for_all = table::should_wait_for_all(&new);
        Ok(new)
    }
}

#[derive(Debug, Args)]
pub(crate) struct Play {
    #[command(flatten)]
    terms: Terms,
    /// The bots' level: easy, normal, hard, or a step of the ladder from 1
    #[arg(long, default_value = "normal")]
    level: Strength,
}

impl Play {
    pub(crate) fn game(&self) -> &str {
        &self.terms.game.game
    }

    pub(crate) fn request(&self, game: GameId) -> Result<NewMatch, Usage> {
        let mut new = self.terms.request(game)?;
        (1..new.seats.unwrap_or(1)).for_each(|_| self.level.seat_in(&mut new));
        Ok(new)
    }
}

#[derive(Debug, Args)]
pub(crate) struct Quick {
    /// The game; see `lozenge games`
    pub(crate) game: String,
    /// One of the game's presets; by default its usual table. You meet only those who ask for the same
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Minutes+seconds (5+3), days for each move (3d), or none
    #[arg(long, default_value = "none")]
    clock: Pace,
    /// Play for rating
    #[arg(long)]
    rated: bool,
    /// After a long wait, play bots of this level, or at this step of the ladder
    #[arg(long, value_name = "LEVEL")]
    pub(crate) bots: Option<Strength>,
    /// Also meet accounts that are marked as bots
    #[arg(long)]
    bot_accounts: bool,
}

impl Quick {
    pub(crate) fn request(&self, game: GameId) -> Result<Seek, Usage> {
        let mut seek = Seek::new(game);
        seek.preset = preset(game, self.preset.as_deref())?.map(|preset| preset.id.clone());
        (seek.clock, seek.rated, seek.programs) = (self.clock.0, self.rated, self.bot_accounts);
        Ok(seek)
    }
}

#[derive(Debug, Args)]
pub(crate) struct Replay {
    /// A record's file, `-` for standard input, or a match on the server
    #[arg(value_name = "FILE-or-MATCH")]
    pub(crate) source: PathBuf,
    /// Print one line of JSON for every position
    #[arg(long)]
    pub(crate) trace: bool,
    /// Stop at the position after this many moves
    #[arg(long, value_name = "N")]
    pub(crate) ply: Option<usize>,
    /// Step through the game in the full screen
    #[arg(long, conflicts_with = "trace")]
    pub(crate) step: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Filters {
    /// Only this player's: a name or an id
    #[arg(long)]
    player: Option<String>,
    /// Only yours
    #[arg(long, conflicts_with = "player")]
    mine: bool,
    /// Only those against this player; yours, unless --player is given
    #[arg(long)]
    opponent: Option<String>,
    /// win, loss or draw; yours, unless --player is given
    #[arg(long, value_parser = values::word::<MatchResult>)]
    result: Option<MatchResult>,
    /// Only this club's
    #[arg(long, value_parser = venue::club)]
    pub(crate) club: Option<Venue>,
    /// Only this game's
    #[arg(long)]
    pub(crate) game: Option<String>,
    /// waiting, playing, finished or aborted
    #[arg(long, value_parser = values::word::<Status>)]
    status: Option<Status>,
    /// Only those that are rated
    #[arg(long)]
    rated: bool,
    /// Only those that are not rated
    #[arg(long, conflicts_with = "rated")]
    unrated: bool,
    /// Only those with this many seats
    #[arg(long, value_name = "N")]
    seats: Option<u8>,
    /// Only those with this option, such as deck=zodiac; repeat it for more
    #[arg(long = "option", value_name = "NAME=VALUE", value_delimiter = ',', value_parser = values::option)]
    options: Vec<(String, String)>,
    /// Opened from this day in your time zone (2026-03-01), or from this RFC 3339 time
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Up to and including this day, or up to this time
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// At most this many
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
}

impl Filters {
    /// Whether the filter needs the caller as its `player`.
    pub(crate) fn means_me(&self) -> bool {
        self.player.is_none() && (self.mine || self.opponent.is_some() || self.result.is_some())
    }

    pub(crate) fn request(self, game: Option<GameId>) -> Filter {
        let mut filter = Filter::default();
        filter.player = self.player;
        filter.opponent = self.opponent;
        filter.result = self.result;
        filter.game = game;
        filter.status = self.status;
        filter.rated = (self.rated || self.unrated).then_some(self.rated);
        filter.seats = self.seats;
        let options: Vec<_> =
            self.options.iter().map(|(name, is)| format!("{name}={is}")).collect();
        filter.options = (!options.is_empty()).then(|| options.join(","));
        filter.since = self.since.map(|since| local_midnight(&since, 0).unwrap_or(since));
        filter.until = self.until.map(|until| local_midnight(&until, 1).unwrap_or(until));
        filter.limit = self.limit;
        filter
    }
}

/// When the day `later` days after `day` begins in the zone in which lists show their times.
fn local_midnight(day: &str, later: u64) -> Option<String> {
    let day = values::day(day).ok()?.checked_add_days(Days::new(later))?;
    // Where the clocks skip midnight, the day begins an hour later.
    let hours = (0..2).map(|hour| day.and_time(NaiveTime::MIN + TimeDelta::hours(hour)));
    let start = hours.filter_map(|time| time.and_local_timezone(Local).earliest()).next()?;
    Some(start.with_timezone(&Utc).to_rfc3339())
}
