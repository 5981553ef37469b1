//! An account's settings as lines of text, for both modes.

use lozenge_client::Address;
use lozenge_protocol::{
    Challengers, DeviceLink, Email, Holiday, NotificationKind, Secret, TokenInfo, TokenKind,
};

use crate::args::values;
use crate::catalogue::t;
use crate::words;

pub(crate) const CHALLENGERS: [Challengers; 4] =
    [Challengers::Anyone, Challengers::Registered, Challengers::Friends, Challengers::Nobody];

pub(crate) const KINDS: [NotificationKind; 7] = [
    NotificationKind::YourTurn,
    NotificationKind::TimeLow,
    NotificationKind::Challenge,
    NotificationKind::ChallengeDeclined,
    NotificationKind::MatchBegan,
    NotificationKind::MatchEnded,
    NotificationKind::Moderated,
];

pub(crate) fn challengers(who: Challengers) -> String {
    t!("term-challengers", who = values::name_of(&who))
}

pub(crate) fn yes_or_no(is_on: bool) -> String {
    if is_on { t!("term-yes") } else { t!("term-no") }
}

pub(crate) fn email(email: &Email) -> String {
    match (&email.address, email.state) {
        (Some(address), Some(state)) => {
            t!("term-email", address = address.as_str(), state = values::name_of(&state))
        }
        _ => t!("term-email-none"),
    }
}

pub(crate) fn holiday(holiday: &Holiday) -> String {
    let left = t!("term-holiday-left", left = holiday.days_left, days = holiday.allowance);
    match holiday.back_on {
        Some(day) => t!("term-holiday-on", day = day.to_string(), left = left),
        None => t!("term-holiday-off", left = left),
    }
}

pub(crate) fn recovery_code(code: &Secret) -> [String; 2] {
    [t!("term-recovery-code", code = code.expose()), t!("term-recovery-code-advice")]
}

/// What to know about a link that logs another device in.
pub(crate) fn link_advice(server: &Address, link: &DeviceLink) -> Vec<String> {
    let advice = t!("term-device-link-advice", moment = words::moment(link.expires_at));
    [advice].into_iter().chain(server.is_loopback().then(|| t!("term-device-link-local"))).collect()
}

/// What a token is for.
pub(crate) fn device(token: &TokenInfo) -> String {
    let which = match (token.kind, &token.label) {
        (TokenKind::Api, Some(label)) => return t!("term-token-api", label = label.as_str()),
        _ if token.current => t!("term-token-this-device"),
        _ => t!("term-token-other-device"),
    };
    match &token.device {
        Some(name) => {
            t!("term-token-named", which = which, name = name.as_str(), push = token.push)
        }
        None => which,
    }
}
