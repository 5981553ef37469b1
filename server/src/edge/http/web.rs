//! Serving the browser client: its files, and its one page for every other path.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{OriginalUri, Request};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY,
};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method};
use axum::response::{IntoResponse, Redirect, Response};
use lozenge_words::say;
use url::Url;

use super::page;
use crate::service::previews::{Preview, Previews};
use crate::values::error::{Error, Result};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; font-src 'self'; manifest-src 'self'; \
    worker-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";
/// A file under `assets/` has its content's hash in its name, so it never changes.
const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// Built by `build.rs`.
static BUILT_IN: include_dir::Dir<'_> = include_dir::include_dir!("$OUT_DIR/web/dist");

pub struct Site {
    /// Read instead of the built-in files, by those who work on the client.
    folder: Option<PathBuf>,
    public_url: Option<Url>,
    previews: Arc<Previews>,
}

impl Site {
    pub fn new(folder: Option<PathBuf>, public_url: Option<Url>, previews: Arc<Previews>) -> Self {
        Self { folder, public_url, previews }
    }

    pub async fn serve(self: Arc<Self>, request: Request) -> Result<Response> {
        let (request, _) = request.into_parts();
        let path = request.uri.path().trim_start_matches('/');
        let is_page = matches!(request.method, Method::GET | Method::HEAD);
        if path == "api" || path.starts_with("api/") || !is_page {
            return Err(Error::not_found(say!("error-no-route")));
        }
        if path != "index.html"
            && let Some(response) = self.file(path, &request.headers).await
        {
            return Ok(response);
        }
        if path.starts_with("assets/") {
            return Err(Error::not_found(say!("error-no-file")));
        }
        // Mounted at `/play`, the page must be at `/play/` for its relative base to hold.
        let whole = request.extensions.get().map_or("/", |OriginalUri(uri)| uri.path());
        if let Some((_, mount)) =
            whole.rsplit_once('/').filter(|(_, last)| path.is_empty() && !last.is_empty())
        {
            return Ok(Redirect::temporary(&format!("./{mount}/")).into_response());
        }
        self.page(&request).await
    }

    async fn page(&self, request: &Parts) -> Result<Response> {
        let blank =
            self.read("index.html").await.ok_or_else(|| Error::not_found(say!("error-no-page")))?;
        let preview = match page::link(request.uri.path()) {
            Some(link) => self.previews.clone().of(link).await,
            None => Preview::default(),
        };
        let page = page::fill(
            &String::from_utf8_lossy(&blank),
            request,
            &preview,
            self.public_url.as_ref(),
        );
        let headers = [
            (CONTENT_TYPE, "text/html; charset=utf-8"),
            (CONTENT_SECURITY_POLICY, POLICY),
            (CACHE_CONTROL, "no-cache"),
            (VARY, "accept-language"),
        ];
        Ok((headers, page).into_response())
    }

    async fn file(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
        let cache = if path.starts_with("assets/") { FOR_EVER } else { "no-cache" };
        let headers = [(CONTENT_TYPE, kind), (CACHE_CONTROL, cache), (VARY, "accept-encoding")];
        for (encoding, ending) in [("br", "br"), ("gzip", "gz")] {
            if accepts(request, encoding)
                && let Some(bytes) = self.read(&format!("{path}.{ending}")).await
            {
                return Some((headers, [(CONTENT_ENCODING, encoding)], bytes).into_response());
            }
        }
        Some((headers, self.read(path).await?).into_response())
    }

    async fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        match &self.folder {
            None => BUILT_IN.get_file(path).map(|file| file.contents().into()),
            Some(_) if path.split('/').any(|part| part.starts_with('.')) => None,
            Some(folder) => tokio::fs::read(folder.join(path)).await.ok().map(Into::into),
        }
    }
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offered = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or("");
    offered.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}
