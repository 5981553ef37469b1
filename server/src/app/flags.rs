//! Reading the values of flags.

use ipnet::IpNet;
use url::Url;

/// An empty URL, as scripts pass for one left unset, is none.
pub fn given(url: Option<&str>) -> Option<&str> {
    url.map(str::trim).filter(|url| !url.is_empty())
}

pub fn range(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<std::net::IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "expected an address, or a range like 10.0.0.0/8")
}

/// A site's root, which ends in a slash.
pub fn site(text: &str) -> Option<Url> {
    let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok()?;
    let is_bare = url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    (is_bare && matches!(url.scheme(), "http" | "https")).then_some(url)
}
