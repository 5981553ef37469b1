//! Where a server is, read from whatever a person has at hand.

use std::fmt;
use std::str::FromStr;

use lozenge_protocol::{Code, MatchId, MatchRef};
use url::{Host, Url};

/// The port on which a server listens unless it is told otherwise.
const USUAL_PORT: u16 = 8080;

/// A server's base URL.
///
/// It is read from `host:port`, from an `http`, `https`, `ws` or `wss` URL with or without a
/// sub-path, or from a link to a match. A domain name alone means HTTPS; an IP address or a
/// machine's name alone means port 8080.
///
/// ```
/// use lozenge_client::Address;
///
/// let address: Address = "wss://club.example/games/join/K70Q1Z".parse().unwrap();
/// assert_eq!(address.to_string(), "https://club.example/games");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address(Url);

/// The error for text that names no server.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server is given as host:port, as a URL or as an invite link: {0}")]
pub struct ParseAddressError(String);

impl Address {
    /// The server and the match in an invite link (`BASE/join/CODE`) or in the address of a
    /// match's page (`BASE/match/CODE-or-ID`).
    pub fn from_link(link: &str) -> Option<(Self, MatchRef)> {
        let (address, at) = read(link).ok()?;
        Some((address, at?))
    }

    /// The link that invites someone to the match with `code`.
    pub fn invite_link(&self, code: &Code) -> String {
        format!("{self}/join/{code}")
    }

    /// Whether the server is on this machine.
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Ipv6(ip)) => ip.to_canonical().is_loopback() || ip.is_unspecified(),
            Some(Host::Domain(name)) => name.rsplit('.').next() == Some("localhost"),
            None => false,
        }
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// The URL of a route. Each segment is escaped, so a player's name cannot change the route.
    pub(crate) fn route(&self, segments: &[&str]) -> Url {
        let mut url = self.0.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(["api", "v1"]).extend(segments);
        }
        url
    }

    pub(crate) fn socket_url(&self, hint: Option<MatchId>) -> String {
        let mut url = self.route(&["ws"]);
        url.set_query(hint.map(|id| format!("match={id}")).as_deref());
        url.as_str().replacen("http", "ws", 1)
    }
}

impl Default for Address {
    /// The server that `lozenge-server` starts with no flags.
    fn default() -> Self {
        format!("127.0.0.1:{USUAL_PORT}").parse().expect("a fixed, well-formed address")
    }
}

impl FromStr for Address {
    type Err = ParseAddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text).map(|(address, _)| address)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.as_str().trim_end_matches('/'))
    }
}

fn read(text: &str) -> Result<(Address, Option<MatchRef>), ParseAddressError> {
    // A link copied from a sentence brings its brackets and its full stop along.
    let text = text.trim_matches(|c: char| c.is_whitespace() || "<>()\"'.,!\u{feff}".contains(c));
    let mut url = match text.split_once("://") {
        Some((scheme, rest)) => match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => parse("http", rest)?,
            "https" | "wss" => parse("https", rest)?,
            _ => return Err(ParseAddressError("the scheme must be http, https, ws or wss".into())),
        },
        None => without_scheme(text)?,
    };
    if !url.username().is_empty() || url.password().is_some() {
        return Err(ParseAddressError("it cannot hold a name or a password".into()));
    }
    let path = url.path().to_owned();
    let segments: Vec<_> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    let (base, at) = match segments.as_slice() {
        [base @ .., "join" | "match", at] if at.parse::<MatchRef>().is_ok() => {
            (base, at.parse().ok())
        }
        [base @ .., "api", "v1", "ws"] | [base @ .., "api", "v1"] | base => (base, None),
    };
    url.set_path(&base.join("/"));
    url.set_query(None);
    url.set_fragment(None);
    Ok((Address(url), at))
}

fn without_scheme(text: &str) -> Result<Url, ParseAddressError> {
    let (authority, path) = text.split_at(text.find('/').unwrap_or(text.len()));
    let port = authority.rsplit_once(':').filter(|(_, port)| !port.ends_with(']'));
    match port {
        Some(("", _)) => parse("http", &format!("127.0.0.1{text}")),
        Some((_, "443")) => parse("https", text),
        Some(_) => parse("http", text),
        None if parse("http", text)?.domain().is_some_and(|name| name.contains('.')) => {
            parse("https", text)
        }
        None if authority.parse::<u16>().is_ok() => parse("http", &format!("127.0.0.1:{text}")),
        None => parse("http", &format!("{authority}:{USUAL_PORT}{path}")),
    }
}

fn parse(scheme: &str, rest: &str) -> Result<Url, ParseAddressError> {
    Url::parse(&format!("{scheme}://{rest}")).map_err(|error| ParseAddressError(error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_read_in_every_form_that_people_have_at_hand() {
        for (typed, base) in [
            ("127.0.0.1:8080", "http://127.0.0.1:8080"),
            (" LocalHost:9000/\r\n", "http://localhost:9000"),
            ("localhost", "http://localhost:8080"),
            ("192.168.1.7", "http://192.168.1.7:8080"),
            (":9000", "http://127.0.0.1:9000"),
            ("9000", "http://127.0.0.1:9000"),
            ("[::1]", "http://[::1]:8080"),
            ("[::1]:81", "http://[::1]:81"),
            ("club.example", "https://club.example"),
            ("club.example:443", "https://club.example"),
            ("club.example:80", "http://club.example"),
            ("HTTP://club.example/games/", "http://club.example/games"),
            ("wss://club.example/games/api/v1/ws", "https://club.example/games"),
            ("<https://club.example/join/k70q1z?from=chat#top>.", "https://club.example"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), base, "{typed:?}");
        }
    }

    #[test]
    fn text_that_names_no_server_is_refused() {
        for typed in ["", "ftp://club.example", "host:port", "http://", "http://me:pw@club.example"]
        {
            assert!(typed.parse::<Address>().is_err(), "{typed:?}");
        }
    }

    #[test]
    fn an_invite_link_gives_back_its_server_and_its_match() {
        let address: Address = "https://club.example/games".parse().unwrap();
        let code: Code = "K70Q1Z".parse().unwrap();
        let link = address.invite_link(&code);
        assert_eq!(Address::from_link(&link), Some((address, code.into())));
        assert_eq!(Address::from_link("K70Q1Z"), None);
    }

    #[test]
    fn routes_lie_under_the_sub_path_and_a_name_stays_one_segment() {
        let address: Address = "https://club.example/games".parse().unwrap();
        assert_eq!(address.socket_url(None), "wss://club.example/games/api/v1/ws");
        assert_eq!(address.route(&["players", "a/b?c"]).path(), "/games/api/v1/players/a%2Fb%3Fc");
    }
}
