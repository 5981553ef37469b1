//! Where a push may be sent. Its address comes from a user, so it must not reach into the network
//! that the server stands in.

use std::net::IpAddr;
use std::sync::LazyLock;

use ipnet::IpNet;
use lozenge_words::say;
use url::{Host, Url};

use crate::values::error::{Error, Result};

const LONGEST: usize = 2000;

/// What IANA keeps for special purposes, and multicast. Of IPv6 only `2000::/3` is public at all.
const NOT_PUBLIC: &str = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 \
    172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 \
    198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 \
    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";

fn is_public(ip: IpAddr) -> bool {
    static RANGES: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
        NOT_PUBLIC.split(' ').map(|range| range.parse().expect("these are ranges")).collect()
    });
    !RANGES.iter().any(|range| range.contains(&ip))
}

/// Public addresses over HTTPS, and whatever ranges the operator adds, over HTTP too.
#[derive(Clone, Debug, Default)]
pub struct Reach(pub Vec<IpNet>);

impl Reach {
    /// Reads a subscription's address, and refuses what can be refused without resolving it.
    pub fn parse(&self, text: &str) -> Result<Url> {
        let is_plain = |url: &Url| {
            url.as_str().len() <= LONGEST && url.username().is_empty() && url.password().is_none()
        };
        let may_be = |url: &Url| match url.host() {
            Some(Host::Ipv4(ip)) => self.allows(url, &[ip.into()]),
            Some(Host::Ipv6(ip)) => self.allows(url, &[ip.into()]),
            Some(Host::Domain(_)) if !self.0.is_empty() => matches!(url.scheme(), "https" | "http"),
            Some(Host::Domain(name)) => {
                let (_, last) = name.trim_end_matches('.').rsplit_once('.').unwrap_or_default();
                url.scheme() == "https" && !matches!(last, "" | "localhost")
            }
            None => false,
        };
        let url = Url::parse(text).ok().filter(is_plain).filter(may_be);
        url.ok_or_else(|| Error::invalid(say!("error-push-address")))
    }

    /// Whether `url` may be dialled, given every address that its host resolves to.
    pub fn allows(&self, url: &Url, resolved: &[IpAddr]) -> bool {
        let allows = |ip: &IpAddr| {
            let ip = ip.to_canonical();
            let is_added = self.0.iter().any(|range| range.contains(&ip));
            match url.scheme() {
                "https" => is_added || is_public(ip),
                "http" => is_added,
                _ => false,
            }
        };
        !resolved.is_empty() && resolved.iter().all(allows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(reach: &Reach, url: &str, resolved: &str) -> bool {
        let resolved: Vec<_> = resolved.split_whitespace().map(|ip| ip.parse().unwrap()).collect();
        reach.allows(&url.parse().unwrap(), &resolved)
    }

    #[test]
    fn a_name_is_dialled_only_if_all_that_it_resolves_to_is_public() {
        let allows = |resolved| allows(&Reach::default(), "https://push.example.org/a", resolved);
        for public in ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34", "172.32.0.1"]
        {
            assert!(allows(public), "{public}");
        }
        let others = "127.0.0.1 0.0.0.0 10.1.2.3 172.31.255.255 192.168.0.1 169.254.169.254 \
            100.100.100.200 192.0.0.192 198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 \
            fd00:ec2::254 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1";
        for other in others.split(' ') {
            assert!(!allows(other), "{other}");
        }
        assert!(!allows("93.184.216.34 127.0.0.1"));
        assert!(!allows(""));
    }

    #[test]
    fn plain_http_is_only_for_what_the_operator_adds() {
        let reach = Reach(vec!["10.0.0.0/24".parse().unwrap()]);
        assert!(allows(&reach, "http://push.internal/", "10.0.0.7"));
        assert!(allows(&reach, "https://push.internal/", "10.0.0.7"));
        assert!(!allows(&reach, "https://push.internal/", "10.0.1.7"));
        assert!(!allows(&reach, "http://push.example.org/", "93.184.216.34"));
        assert!(!allows(&reach, "ftp://push.internal/", "10.0.0.7"));
    }

    #[test]
    fn what_needs_no_resolving_is_refused_at_once_however_it_is_spelt() {
        let reach = Reach::default();
        assert!(reach.parse(" https://push.example.org/a?b ").is_ok());
        let long = format!("https://push.example.org/{}", "a".repeat(LONGEST));
        for address in [
            "http://push.example.org/",
            "https://localhost/",
            "https://a.LOCALHOST./",
            "https://intranet/",
            "https://2130706433/",
            "https://0x7f.1/",
            "https://[::ffff:7f00:1]/",
            "https://push.example.org@10.0.0.1/",
            "https://a:b@push.example.org/",
            "file:///etc/passwd",
            "push.example.org",
            &long,
        ] {
            assert!(reach.parse(address).is_err(), "{address}");
        }
    }
}
