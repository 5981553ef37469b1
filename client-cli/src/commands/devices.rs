//! The commands for one's devices and API tokens.

use anyhow::Result;
use lozenge_protocol::TokenInfo;
use serde_json::json;

use crate::args::Tokens;
use crate::catalogue::t;
use crate::identity::Identity;
use crate::link::{Link, Purpose};
use crate::terminal::{Output, aside};
use crate::{settings, words};

pub(super) async fn run(out: Output, identity: &Identity, action: Tokens) -> Result<()> {
    let client = identity.player().await?.client;
    match action {
        Tokens::List => {
            let tokens = client.tokens().await?;
            let row = |token: &TokenInfo| {
                let used = token.used_at.map(words::moment).unwrap_or_default();
                [
                    token.id.to_string(),
                    words::moment(token.created_at),
                    settings::device(token),
                    used,
                ]
            };
            let headings = [
                t!("term-column-id"),
                t!("term-column-made"),
                t!("term-column-for"),
                t!("term-column-used"),
            ];
            let show = || out.table(headings, tokens.iter().map(row), &t!("term-tokens-empty"));
            Ok(out.listing(&json!({ "tokens": tokens }), show)?)
        }
        Tokens::Create { label } => {
            let created = client.create_token(&label).await?;
            aside(t!("term-token-shown-once"));
            Ok(out.listing(&created, || out.line(created.token.expose()))?)
        }
        Tokens::Link => {
            let made = client.create_device_link().await?;
            let (server, code) = (identity.server().clone(), made.code.clone());
            let link = Link { server, purpose: Purpose::LogIn, code }.to_string();
            out.listing(&made, || out.link(&link))?;
            settings::link_advice(identity.server(), &made).into_iter().for_each(aside);
            Ok(())
        }
        Tokens::Revoke { id } => {
            client.revoke_token(id).await?;
            Ok(out.line(t!("term-token-revoked"))?)
        }
    }
}
