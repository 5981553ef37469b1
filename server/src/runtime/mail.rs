//! Sending one mail through the operator's server.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, MessageBuilder};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use lozenge_languages::Language;
use lozenge_words::Sentence;
use url::Url;
use uuid::Uuid;

const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct Letter {
    pub to: String,
    pub language: Language,
    pub subject: Sentence,
    pub body: Sentence,
    /// The address that stops such mail with one `POST`, by RFC 8058.
    pub unsubscribe: Option<String>,
}

/// What became of a mail that need not be tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mailed {
    Taken,
    /// Its recipient will never take it.
    Refused,
}

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    site: Url,
    is_up: AtomicBool,
}

impl Mailer {
    /// `site` ends in a slash.
    pub fn new(smtp_url: &str, from: Option<Mailbox>, site: Url) -> anyhow::Result<Self> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url)
            .context("--smtp-url cannot be used")?;
        let usual =
            || format!("Lozenge <lozenge@{}>", site.domain().unwrap_or("localhost")).parse();
        let from = from.map_or_else(usual, Ok).context("give --mail-from")?;
        Ok(Self {
            transport: transport.timeout(Some(PATIENCE)).build(),
            from,
            site,
            is_up: true.into(),
        })
    }

    /// The address of `path` under `--public-url`.
    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.site)
    }

    /// Whether the last mail reached the server.
    pub fn is_up(&self) -> bool {
        self.is_up.load(Ordering::Relaxed)
    }

    pub async fn send(&self, letter: Letter) -> anyhow::Result<Mailed> {
        let sent = self.attempt(letter).await;
        match (self.is_up.swap(sent.is_ok(), Ordering::Relaxed), &sent) {
            (true, Err(error)) => tracing::warn!("mail is waiting: {error:#}"),
            (false, Ok(_)) => tracing::info!("the mail server is back"),
            _ => {}
        }
        sent
    }

    async fn attempt(&self, letter: Letter) -> anyhow::Result<Mailed> {
        let id = format!("<{}@{}>", Uuid::now_v7(), self.from.email.domain());
        let mut head = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, letter.to.parse()?))
            // A reader would decode a name that has the form of an encoded word, unless that is broken.
            .subject(letter.language.render(&letter.subject).replace("=?", "=\u{2060}?"))
            .message_id(Some(id))
            .header(ContentType::TEXT_PLAIN);
        head = with(head, "Auto-Submitted", "auto-generated");
        head = with(head, "Content-Language", letter.language.tag());
        let body = self.with_bare_links(&letter.language.render(&letter.body));
        if let Some(link) = letter.unsubscribe {
            head = with(head, "List-Unsubscribe", &format!("<{link}>"));
            head = with(head, "List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
        }
        let sending = self.transport.send(head.body(body)?);
        match tokio::time::timeout(2 * PATIENCE, sending).await? {
            Ok(_) => Ok(Mailed::Taken),
            // Any other refusal, as of our password, is the operator's to mend, and the mail waits.
            Err(error) if matches!(error.status().map(u16::from), Some(501 | 550..=553)) => {
                tracing::warn!(%error, "the mail server has refused a mail");
                Ok(Mailed::Refused)
            }
            Err(error) if error.is_client() && !letter.to.is_ascii() => Ok(Mailed::Refused),
            Err(error) => Err(error).context("the mail server cannot be used"),
        }
    }

    /// A language that runs from right to left isolates each argument, and a reader would take
    /// the marks that do so for a part of a link.
    fn with_bare_links(&self, text: &str) -> String {
        let lines = text.lines().map(|line| {
            let bare = line.trim_matches(['\u{2068}', '\u{2069}']);
            if bare.starts_with(self.site.as_str()) { bare } else { line }
        });
        lines.flat_map(|line| [line, "\n"]).collect()
    }
}

fn with(head: MessageBuilder, name: &'static str, value: &str) -> MessageBuilder {
    head.raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned()))
}

/// Leaves out the transport, which has a password.
impl fmt::Debug for Mailer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mailer").field("from", &self.from).finish_non_exhaustive()
    }
}
