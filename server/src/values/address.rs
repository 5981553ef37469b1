//! Who asks, as far as the network and a request's headers tell.

use std::net::IpAddr;

/// Where a request comes from: an IPv4 address, or the /64 that one IPv6 customer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() & u128::MAX << 64).into()),
            v4 => v4,
        })
    }
}

/// A client's browser and system, or its program, as its `User-Agent` tells.
#[derive(Clone, Debug, Default)]
pub struct Device(pub Option<String>);

impl Device {
    pub fn named(user_agent: &str) -> Self {
        let known = |part: &&str| *part != woothee::woothee::VALUE_UNKNOWN;
        let browser = woothee::parser::Parser::new()
            .parse(user_agent)
            .filter(|it| it.browser_type == "browser");
        let name = match browser {
            Some(it) => Vec::from_iter([it.name, it.os].into_iter().filter(known)).join(", "),
            None => user_agent
                .chars()
                .take_while(|&c| c.is_ascii_graphic() && c != '/')
                .take(32)
                .collect(),
        };
        Self(Some(name).filter(|name| !name.is_empty()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_device_is_named_by_its_browser_and_system_or_else_its_program() {
        let firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0";
        let names =
            [firefox, "lozenge/0.1.0", "a\u{1b}[2J", ""].map(|agent| Device::named(agent).0);
        assert_eq!(
            names.each_ref().map(Option::as_deref),
            [Some("Firefox, Linux"), Some("lozenge"), Some("a"), None]
        );
    }

    #[test]
    fn one_ipv6_customer_is_one_address() {
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
