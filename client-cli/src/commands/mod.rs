//! What each command does.

mod account;
mod challenges;
mod clubs;
mod coach;
mod devices;
mod export;
mod games;
mod inbox;
mod language;
mod managed;
mod matches;
mod moderation;
mod organising;
mod password;
mod people;
mod print;
mod records;
mod recovery;
mod results;
mod seats;
mod settings;
mod tournaments;
mod verify;

use std::io::{IsTerminal, Write, stdin, stdout};

use anyhow::Result;
use clap::CommandFactory;
use lozenge_client::Address;
use lozenge_rules::GameId;

use crate::args::values::Invite;
use crate::args::{Args, Command, Global};
use crate::identity::Identity;
use crate::screen::{self, Opening};
use crate::terminal::{Look, Output};
use crate::venue::{Destination, Venue};

/// What every command has to hand.
struct Context {
    global: Global,
    out: Output,
}

impl Context {
    fn identity(&self) -> Result<Identity> {
        self.identity_on(&self.global.server)
    }

    /// The identity on the server that `invite` names, if it names one.
    fn identity_for(&self, invite: &Invite) -> Result<Identity> {
        self.identity_on(invite.server.as_ref().unwrap_or(&self.global.server))
    }

    /// The same for a tournament or a club.
    fn identity_at(&self, venue: Option<&Venue>) -> Result<Identity> {
        self.identity_on(self.server_at(venue))
    }

    fn server_at<'a>(&'a self, venue: Option<&'a Venue>) -> &'a Address {
        venue.and_then(|at| at.server.as_ref()).unwrap_or(&self.global.server)
    }

    /// The game that `typed` names, on the server of `venue`.
    async fn game(&self, typed: &str, venue: Option<&Venue>) -> Result<GameId> {
        crate::games::find(typed, self.server_at(venue)).await
    }

    /// The same for a game that may be left out.
    async fn any_game(&self, typed: Option<&str>, venue: Option<&Venue>) -> Result<Option<GameId>> {
        match typed {
            Some(typed) => self.game(typed, venue).await.map(Some),
            None => Ok(None),
        }
    }

    fn identity_on(&self, server: &Address) -> Result<Identity> {
        Identity::new(server.clone(), &self.global.profile, self.global.name.clone())
    }

    fn is_full_screen(&self) -> bool {
        let on_terminal = stdin().is_terminal() && stdout().is_terminal() && !Look::is_dumb();
        on_terminal && !self.global.plain && !self.global.json
    }
}

pub(crate) async fn run(Args { command, global }: Args) -> Result<()> {
    let out = Output { look: Look::detect(global.ascii), json: global.json };
    let context = &Context { global, out };
    let Some(command) = command else {
        if context.is_full_screen() {
            return screen::run(context.identity()?, out, Opening::Home).await;
        }
        return Ok(Args::command().print_help()?);
    };
    match command {
        Command::Play(play) => seats::play(context, &play).await,
        Command::Host(host) => seats::host(context, &host).await,
        Command::Join { invite } => match invite {
            Destination::Match(invite) => seats::join(context, invite).await,
            Destination::Tournament(venue) => tournaments::join(context, &venue).await,
            Destination::Club(venue) => clubs::join(context, &venue).await,
        },
        Command::Watch { invite: Some(invite) } => match invite {
            Destination::Match(invite) => seats::watch(context, invite).await,
            Destination::Tournament(venue) => tournaments::follow(context, &venue).await,
            Destination::Club(venue) => clubs::show(context, &venue).await,
        },
        Command::Watch { invite: None } => matches::live(context).await,
        Command::Resume { invite } => seats::resume(context, invite).await,
        Command::Quick(quick) => seats::quick(context, &quick).await,
        Command::Lobbies => matches::lobbies(context).await,
        Command::Matches => matches::mine(context).await,
        Command::Challenges { action } => challenges::run(context, action).await,
        Command::Tournament { action } => tournaments::run(context, action).await,
        Command::Club { action } => clubs::run(context, action).await,
        Command::Inbox { action } => inbox::run(context, action).await,
        Command::History { filters, cursor } => matches::history(context, filters, cursor).await,
        Command::Export { filters, format, output } => {
            export::matches(context, filters, format, output.as_deref()).await
        }
        Command::Record { invite } => records::record(context, &invite).await,
        Command::Replay(replay) => records::replay(context, &replay).await,
        Command::Verify { source } => verify::verify(context, &source).await,
        Command::Hint { source, level, think_ms } => {
            records::hint(context, &source, level, think_ms).await
        }
        Command::Analyse(args) => coach::analyse(context, &args).await,
        Command::Practise(args) => coach::practise(context, &args).await,
        Command::Puzzle { which } => coach::puzzle(context, which).await,
        Command::Games => games::list(context).await,
        Command::Rules { game } => games::rules(context, game).await,
        Command::Print(args) => print::run(context, args).await,
        Command::Profile { player, game } => results::profile(context, player, game).await,
        Command::Versus { player, opponent } => results::versus(context, player, opponent).await,
        Command::Leaderboard { game } => results::leaderboard(context, &game).await,
        Command::Daily { game, day } => results::daily(context, &game, day).await,
        Command::Friends { action } => people::friends(context, action).await,
        Command::Mute { player } => people::mute(context, player).await,
        Command::Unmute { player } => people::unmute(context, &player).await,
        Command::Block { player } => people::block(context, player).await,
        Command::Unblock { player } => people::unblock(context, &player).await,
        Command::Report(report) => people::report(context, report).await,
        Command::Moderate(action) => moderation::run(context, action).await,
        Command::Identity(command) => account::run(context, command).await,
        Command::Language { tag } => language::run(context, tag.as_deref()).await,
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            // not-words: the program's name.
            clap_complete::generate(shell, &mut Args::command(), "lozenge", &mut script);
            Ok(stdout().write_all(&script)?)
        }
    }
}
