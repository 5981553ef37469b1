//! The settings for reaching players who are away, and the senders that are made from them.

use anyhow::Context;
use clap::Args;
use ipnet::IpNet;
use url::Url;

use super::flags::{given, range, site};
use crate::runtime::mail::Mailer;
use crate::runtime::push::Pusher;
use crate::storage::{Db, push};
use crate::values::push_address::Reach;

#[derive(Args, Clone)]
pub struct Outreach {
    /// The address at which players reach this server, for links in mail and the picture in previews
    #[arg(long, env = "LOZENGE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// The mail server, like smtps://user:password@mail.example.org [default: no mail is sent]
    #[arg(long, env = "LOZENGE_SMTP_URL", hide_env_values = true, value_name = "URL")]
    smtp_url: Option<String>,

    /// The sender of mail [default: lozenge@ the host of --public-url]
    #[arg(long, env = "LOZENGE_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,

    /// Where pushes may go besides public HTTPS addresses: addresses or ranges, with commas between
    #[arg(long, env = "LOZENGE_PUSH_ALLOW", value_delimiter = ',', value_name = "RANGES")]
    #[arg(value_parser = range)]
    push_allow: Vec<IpNet>,
}

impl Outreach {
    pub fn mailer(&self) -> anyhow::Result<Option<Mailer>> {
        let Some(smtp_url) = given(self.smtp_url.as_deref()) else { return Ok(None) };
        let site = self.site()?.context("--smtp-url needs --public-url, for the links in mail")?;
        let from = given(self.mail_from.as_deref()).map(str::parse).transpose();
        Mailer::new(smtp_url, from.context("--mail-from is not an address")?, site).map(Some)
    }

    pub async fn pusher(&self, db: &Db) -> anyhow::Result<Pusher> {
        let key = push::key(db, &Pusher::draw_key()).await?;
        Pusher::new(&key, Reach(self.push_allow.clone()), self.site()?)
    }

    pub fn site(&self) -> anyhow::Result<Option<Url>> {
        let read = |url| site(url).context("--public-url must be like https://play.example.org");
        given(self.public_url.as_deref()).map(read).transpose()
    }
}
