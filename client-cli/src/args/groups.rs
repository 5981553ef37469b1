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
    #[arg(help = t!("term-usage-a-game"))]
    pub(super) game: String,
    #[arg(long, value_name = "NAME", help = t!("term-usage-game-preset"))]
    preset: Option<String>,
    #[arg(long, help = t!("term-usage-game-seats"))]
    seats: Option<u8>,
    #[arg(long = "option", short, value_name = "NAME=VALUE", value_delimiter = ',', value_parser = values::option)]
    #[arg(help = t!("term-usage-game-options"))]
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
    #[arg(long, default_value = "none", help = t!("term-usage-a-clock"))]
    clock: Pace,
    #[arg(long, help = t!("term-usage-terms-private"))]
    private: bool,
    #[arg(long, help = t!("term-usage-terms-no-spectators"))]
    no_spectators: bool,
    #[arg(long, help = t!("term-usage-terms-in-order"))]
    in_order: bool,
    #[arg(long, help = t!("term-usage-terms-winnable"))]
    winnable: bool,
    #[arg(long, conflicts_with_all = ["winnable", "options", "preset"])]
    #[arg(help = t!("term-usage-terms-daily"))]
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
    #[arg(long, help = t!("term-usage-a-rated"))]
    rated: bool,
    #[arg(long = "bot", value_name = "LEVEL", value_delimiter = ',')]
    #[arg(help = t!("term-usage-host-bots"))]
    bots: Vec<Strength>,
    #[arg(long, value_name = "PLAYER", help = t!("term-usage-host-invite"))]
    pub(crate) invite: Vec<String>,
    #[arg(long, help = t!("term-usage-host-no-seat"))]
    no_seat: bool,
    #[arg(long, value_name = "WHO", default_value = "anyone", value_parser = values::talk)]
    #[arg(help = t!("term-usage-host-chat"))]
    chat: Talk,
    #[arg(long, value_parser = venue::club, help = t!("term-usage-host-club"))]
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
    #[arg(long, default_value = "normal", help = t!("term-usage-play-level"))]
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
    #[arg(help = t!("term-usage-a-game"))]
    pub(crate) game: String,
    #[arg(long, value_name = "NAME", help = t!("term-usage-quick-preset"))]
    preset: Option<String>,
    #[arg(long, default_value = "none", help = t!("term-usage-a-clock"))]
    clock: Pace,
    #[arg(long, help = t!("term-usage-a-rated"))]
    rated: bool,
    #[arg(long, value_name = "LEVEL", help = t!("term-usage-quick-bots"))]
    pub(crate) bots: Option<Strength>,
    #[arg(long, help = t!("term-usage-quick-bot-accounts"))]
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
    #[arg(value_name = "FILE-or-MATCH", help = t!("term-usage-a-source"))]
    pub(crate) source: PathBuf,
    #[arg(long, help = t!("term-usage-replay-trace"))]
    pub(crate) trace: bool,
    #[arg(long, value_name = "N", help = t!("term-usage-replay-ply"))]
    pub(crate) ply: Option<usize>,
    #[arg(long, conflicts_with = "trace", help = t!("term-usage-replay-step"))]
    pub(crate) step: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Filters {
    #[arg(long, help = t!("term-usage-filters-player"))]
    player: Option<String>,
    #[arg(long, conflicts_with = "player", help = t!("term-usage-filters-mine"))]
    mine: bool,
    #[arg(long, help = t!("term-usage-filters-opponent"))]
    opponent: Option<String>,
    #[arg(long, value_parser = values::word::<MatchResult>, help = t!("term-usage-filters-result"))]
    result: Option<MatchResult>,
    #[arg(long, value_parser = venue::club, help = t!("term-usage-filters-club"))]
    pub(crate) club: Option<Venue>,
    #[arg(long, help = t!("term-usage-filters-game"))]
    pub(crate) game: Option<String>,
    #[arg(long, value_parser = values::word::<Status>, help = t!("term-usage-filters-status"))]
    status: Option<Status>,
    #[arg(long, help = t!("term-usage-filters-rated"))]
    rated: bool,
    #[arg(long, conflicts_with = "rated", help = t!("term-usage-filters-unrated"))]
    unrated: bool,
    #[arg(long, value_name = "N", help = t!("term-usage-filters-seats"))]
    seats: Option<u8>,
    #[arg(long = "option", value_name = "NAME=VALUE", value_delimiter = ',', value_parser = values::option)]
    #[arg(help = t!("term-usage-filters-options"))]
    options: Vec<(String, String)>,
    #[arg(long, value_name = "DATE", help = t!("term-usage-filters-since"))]
    since: Option<String>,
    #[arg(long, value_name = "DATE", help = t!("term-usage-filters-until"))]
    until: Option<String>,
    #[arg(long, value_name = "N", help = t!("term-usage-filters-limit"))]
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
