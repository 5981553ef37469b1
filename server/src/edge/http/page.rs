//! Filling in the browser client's one page: its base, its language, and the preview of its address.

use axum::extract::OriginalUri;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use lozenge_words::{Sentence, say};
use url::Url;

use crate::edge::language;
use crate::service::previews::{Link, Preview};

/// The picture of every preview, and the length of its side.
const IMAGE: (&str, &str) = ("icon-512.png", "512");

/// What the browser client would show at `path`, if that has a preview of its own.
pub fn link(path: &str) -> Option<Link> {
    let mut parts = path.split('/').filter(|part| !part.is_empty());
    let (section, at) = (parts.next()?.to_ascii_lowercase(), parts.next()?.parse().ok()?);
    match (section.as_str(), parts.next(), parts.next()) {
        ("join", None, _) => Some(Link::Invite(at)),
        ("match", None, _) => Some(Link::Match(at)),
        ("t", None | Some("screen"), None) => Some(Link::Tournament(at)),
        _ => None,
    }
}

/// The page finds the app's root by a relative base, so a proxy's sub-path needs no setting.
pub fn fill(blank: &str, request: &Parts, preview: &Preview, site: Option<&Url>) -> String {
    let language = language::asked(&request.headers);
    let words = |sentence: &Sentence| escape(&language.render(sentence));
    let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
    let html = format!(r#"<html lang="{}" dir="{direction}">"#, language.tag());
    let no_script = format!("<noscript>{}</noscript>", words(&say!("preview-no-script")));

    let description = words(&preview.description);
    let mut tags = vec![
        ("type", "website".to_owned()),
        ("site_name", words(&say!("preview-name"))),
        ("title", words(&preview.title)),
        ("description", description.clone()),
    ];
    if let Some(root) = site.map(Url::to_string).or_else(|| root(request)) {
        let (image, side) = (escape(&format!("{root}{}", IMAGE.0)), IMAGE.1);
        tags.extend([
            ("image", image),
            ("image:width", side.into()),
            ("image:height", side.into()),
        ]);
    }
    let up = "../".repeat(request.uri.path().matches('/').count().saturating_sub(1));
    let mut head =
        format!(r#"<base href="./{up}"><meta name="description" content="{description}">"#);
    for (name, content) in tags {
        head += &format!(r#"<meta property="og:{name}" content="{content}">"#);
    }
    blank
        .replacen(r#"<html lang="en">"#, &html, 1)
        .replacen("<noscript></noscript>", &no_script, 1)
        .replacen(r#"<base href="./">"#, &head, 1)
}

/// The app's root as the request names it. That cannot tell of a sub-path which a proxy has taken off.
fn root(request: &Parts) -> Option<String> {
    let host = request.headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = host.or_else(|| request.uri.authority().cloned())?;
    let is_secure = request.headers.get("x-forwarded-proto").is_some_and(|it| it == "https");
    let whole = request.extensions.get().map_or(&request.uri, |OriginalUri(uri)| uri).path();
    let mount = whole.strip_suffix(request.uri.path()).unwrap_or_default();
    Some(format!("{}://{host}{mount}/", if is_secure { "https" } else { "http" }))
}

/// For text between tags or within double quotes.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
