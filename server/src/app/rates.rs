//! The rates: their settings, and the limiters that the parts are handed.

use std::num::NonZeroU32;

use clap::{Args, ValueEnum};
use lozenge_protocol::PlayerId;
use lozenge_rules::GameId;
use lozenge_words::say;

use crate::edge::Requests;
use crate::runtime::rate::Rate;
use crate::service::accounts::MailRates;
use crate::service::clubs::Allowance;
use crate::values::address::Address;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

#[derive(Args, Clone, Debug)]
pub struct RateFlags {
    /// `off` lifts the rates and the counts for each player and address, as for a benchmark
    #[arg(long, env = "LOZENGE_RATE_LIMITS", default_value = "on", ignore_case = true)]
    rate_limits: Switch,

    /// Requests and commands a minute from one address
    #[arg(long, env = "LOZENGE_ADDRESS_RATE", default_value = "60000", value_name = "N")]
    address_rate: NonZeroU32,
    /// Requests and commands a minute by one player
    #[arg(long, env = "LOZENGE_PLAYER_RATE", default_value = "3000", value_name = "N")]
    player_rate: NonZeroU32,
    /// New guests a minute from one address
    #[arg(long, env = "LOZENGE_GUEST_RATE", default_value = "300", value_name = "N")]
    guest_rate: NonZeroU32,
    /// Passwords tried or set a minute from one address
    #[arg(long, env = "LOZENGE_PASSWORD_RATE", default_value = "120", value_name = "N")]
    password_rate: NonZeroU32,
    /// Passwords tried a minute for one name from one address
    #[arg(long, env = "LOZENGE_LOGIN_RATE", default_value = "10", value_name = "N")]
    login_rate: NonZeroU32,
    /// Chat lines a minute by one player
    #[arg(long, env = "LOZENGE_CHAT_RATE", default_value = "60", value_name = "N")]
    chat_rate: NonZeroU32,
    /// Hints and winnable deals a minute for one player
    #[arg(long, env = "LOZENGE_HINT_RATE", default_value = "120", value_name = "N")]
    hint_rate: NonZeroU32,
    /// Reviews an hour that one player has made
    #[arg(long, env = "LOZENGE_REVIEW_RATE", default_value = "60", value_name = "N")]
    review_rate: NonZeroU32,
    /// Practice matches begun a minute by one player
    #[arg(long, env = "LOZENGE_PRACTICE_RATE", default_value = "20", value_name = "N")]
    practice_rate: NonZeroU32,
    /// Tries at puzzles, whole or in part, a minute by one player
    #[arg(long, env = "LOZENGE_PUZZLE_RATE", default_value = "120", value_name = "N")]
    puzzle_rate: NonZeroU32,
    /// Exports and PDFs a minute from one address
    #[arg(long, env = "LOZENGE_EXPORT_RATE", default_value = "60", value_name = "N")]
    export_rate: NonZeroU32,
    /// Players invited a minute by one player
    #[arg(long, env = "LOZENGE_CHALLENGE_RATE", default_value = "60", value_name = "N")]
    challenge_rate: NonZeroU32,
    /// Reports an hour by one player
    #[arg(long, env = "LOZENGE_REPORT_RATE", default_value = "20", value_name = "N")]
    report_rate: NonZeroU32,
    /// Clubs and tournaments started an hour by one player
    #[arg(long, env = "LOZENGE_ORGANISE_RATE", default_value = "30", value_name = "N")]
    organise_rate: NonZeroU32,
    /// Mails an hour to one recipient, of links and again of challenges
    #[arg(long, env = "LOZENGE_MAIL_RATE", default_value = "10", value_name = "N")]
    mail_rate: NonZeroU32,
    /// Mailed links an hour that one address asks for
    #[arg(long, env = "LOZENGE_ADDRESS_MAIL_RATE", default_value = "120", value_name = "N")]
    address_mail_rate: NonZeroU32,
}

impl RateFlags {
    pub fn are_on(&self) -> bool {
        self.rate_limits == Switch::On
    }
}

#[derive(Clone, Debug)]
pub struct Rates {
    pub requests: Requests,
    pub guests: Rate<Address>,
    pub passwords: Rate<Address>,
    /// Kept for each address too, or anyone could lock anyone else out.
    pub logins: Rate<(Address, String)>,
    pub chat: Rate<PlayerId>,
    pub hints: Rate<PlayerId>,
    pub reviews: Rate<PlayerId>,
    pub practice: Rate<PlayerId>,
    pub puzzles: Rate<PlayerId>,
    pub exports: Rate<Address>,
    pub challenges: Rate<PlayerId>,
    pub reports: Rate<PlayerId>,
    pub mails: MailRates,
    pub allowance: Allowance,
}

impl Rates {
    pub fn new(set: &RateFlags, games: Vec<GameId>) -> Self {
        let on = |rate| set.are_on().then_some(rate);
        let by_player = |seconds| say!("error-rate-player", seconds = seconds);
        let of_mails = |seconds| say!("error-rate-mails", seconds = seconds);
        Self {
            requests: Requests {
                address: Rate::new(on(set.address_rate), |s| {
                    say!("error-rate-address", seconds = s)
                }),
                player: Rate::new(on(set.player_rate), by_player),
                token: Rate::new(on(set.player_rate), by_player),
            },
            guests: Rate::new(on(set.guest_rate), |s| say!("error-rate-guests", seconds = s)),
            passwords: Rate::new(on(set.password_rate), |s| {
                say!("error-rate-passwords", seconds = s)
            }),
            logins: Rate::new(on(set.login_rate), |s| say!("error-rate-logins", seconds = s)),
            chat: Rate::new(on(set.chat_rate), |s| say!("error-rate-chat", seconds = s)),
            hints: Rate::new(on(set.hint_rate), |s| say!("error-rate-hints", seconds = s)),
            reviews: Rate::hourly(on(set.review_rate), |s| say!("error-rate-reviews", seconds = s)),
            practice: Rate::new(on(set.practice_rate), |s| {
                say!("error-rate-practice", seconds = s)
            }),
            puzzles: Rate::new(on(set.puzzle_rate), |s| say!("error-rate-puzzles", seconds = s)),
            exports: Rate::new(on(set.export_rate), |s| say!("error-rate-exports", seconds = s)),
            challenges: Rate::new(on(set.challenge_rate), |s| {
                say!("error-rate-challenges", seconds = s)
            }),
            reports: Rate::hourly(on(set.report_rate), |s| say!("error-rate-reports", seconds = s)),
            allowance: Allowance {
                games,
                foundings: Rate::hourly(on(set.organise_rate), |s| {
                    say!("error-rate-founding", seconds = s)
                }),
                counts: set.are_on(),
            },
            mails: MailRates {
                by_address: Rate::hourly(on(set.address_mail_rate), of_mails),
                each: Rate::hourly(on(set.mail_rate), of_mails),
            },
        }
    }

    pub fn forget_idle(&self) {
        let Requests { address, player, token } = &self.requests;
        [address, &self.guests, &self.passwords, &self.exports, &self.mails.by_address]
            .into_iter()
            .for_each(Rate::forget_idle);
        [
            player,
            &self.chat,
            &self.hints,
            &self.reviews,
            &self.practice,
            &self.puzzles,
            &self.challenges,
            &self.reports,
            &self.allowance.foundings,
        ]
        .into_iter()
        .for_each(Rate::forget_idle);
        token.forget_idle();
        self.logins.forget_idle();
        self.mails.each.forget_idle();
    }
}
