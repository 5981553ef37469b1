//! The links that a server mails or shows, whose code follows a `#`.

use std::fmt;

use anyhow::Result;
use lozenge_client::Address;
use lozenge_protocol::Secret;

use crate::catalogue::t;
use crate::exit::Usage;
use crate::identity::Identity;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) server: Address,
    pub(crate) purpose: Purpose,
    pub(crate) code: Secret,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Confirm,
    Reset,
    Unsubscribe,
    LogIn,
}

impl Purpose {
    // not-words: the pages of the site.
    fn page(self) -> &'static str {
        match self {
            Self::Confirm => "confirm",
            Self::Reset => "reset",
            Self::Unsubscribe => "unsubscribe",
            Self::LogIn => "link",
        }
    }
}

impl Link {
    /// Reads a pasted link, which a mail may have put in brackets or broken across lines.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text: String = text.split_whitespace().collect();
        let (place, code) =
            text.trim_end_matches(['>', ')', '"', '\'', '.', ',']).split_once('#')?;
        let (server, page) = place.rsplit_once('/').filter(|_| place.contains("://"))?;
        let purposes = [Purpose::Confirm, Purpose::Reset, Purpose::Unsubscribe, Purpose::LogIn];
        let purpose = purposes.into_iter().find(|purpose| purpose.page() == page)?;
        Some(Self { server: server.parse().ok()?, purpose, code: code.into() })
    }

    /// This link if it has one of `purposes`, or else the command that does take it.
    pub(crate) fn only_for(self, purposes: &[Purpose]) -> Result<Self, Usage> {
        match purposes.contains(&self.purpose) {
            true => Ok(self),
            false => Err(Usage(t!("term-other-link", page = self.purpose.page()))),
        }
    }

    /// Uses a link that confirms an address or stops the mail to it, and says what it has done.
    pub(crate) async fn follow_from_mail(self, identity: &Identity) -> Result<String> {
        let link = self.only_for(&[Purpose::Confirm, Purpose::Unsubscribe])?;
        let client = identity.on(link.server)?.stranger;
        if link.purpose == Purpose::Confirm {
            client.confirm_email(link.code).await?;
            return Ok(t!("term-email-confirmed"));
        }
        client.unsubscribe(link.code).await?;
        Ok(t!("term-email-stopped"))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}#{}", self.server, self.purpose.page(), self.code.expose())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_a_mail_leaves_it_and_a_name_is_not_taken_for_one() {
        let link = Link::read(" <https://club.example/games/reset#a-B\r\n _c>.").unwrap();
        assert_eq!(link.purpose, Purpose::Reset);
        assert_eq!(link.to_string(), "https://club.example/games/reset#a-B_c");
        for typed in ["Ada", "me/link#1", "https://club.example/join/K70Q1Z#top"] {
            assert_eq!(Link::read(typed), None, "{typed}");
        }
    }
}
