//! How to get what Postgres lacks, in the words of this system's package manager.

/// The libraries that the fetched build needs, by how their files begin, with their packages in
/// Debian and in Arch. The other managers find a package by a library's name.
const LIBRARIES: [(&str, &str, &str); 8] = [
    ("libxml2.so.2", "libxml2", "libxml2-legacy"),
    ("libssl.so.3", "libssl3", "openssl"),
    ("libcrypto.so.3", "libssl3", "openssl"),
    ("libgssapi_krb5.so", "libgssapi-krb5-2", "krb5"),
    ("liblz4.so", "liblz4-1", "lz4"),
    ("libzstd.so", "libzstd1", "zstd"),
    ("libz.so", "zlib1g", "zlib"),
    ("libreadline.so.8", "libreadline8", "readline"),
];

/// What comes before a missing library's name in the refusals of glibc, musl and macOS.
const REFUSALS: [&str; 3] =
    ["while loading shared libraries: ", "Error loading shared library ", "Library not loaded: "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    Debian,
    Fedora,
    Suse,
    Arch,
    Alpine,
    Nix,
    Mac,
    Other,
}

impl System {
    pub(crate) fn this() -> Self {
        if cfg!(target_os = "macos") {
            return Self::Mac;
        }
        Self::described_by(&std::fs::read_to_string("/etc/os-release").unwrap_or_default())
    }

    fn described_by(os_release: &str) -> Self {
        let names = os_release
            .lines()
            .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")))
            .flat_map(|names| names.trim_matches(['"', '\'']).split(' '));
        let mut known = names.filter_map(|name| match name {
            "debian" | "ubuntu" => Some(Self::Debian),
            "fedora" | "rhel" => Some(Self::Fedora),
            "suse" | "opensuse" => Some(Self::Suse),
            "arch" => Some(Self::Arch),
            "alpine" => Some(Self::Alpine),
            "nixos" => Some(Self::Nix),
            _ => None,
        });
        known.next().unwrap_or(Self::Other)
    }

    /// What to do when no Postgres runs, and the last that was tried said `output`.
    pub(crate) fn remedy(self, output: &str) -> String {
        self.library(output).unwrap_or_else(|| format!("Install Postgres {}", self.postgres()))
    }

    /// What to do if `output` says that a library is missing.
    pub(crate) fn library(self, output: &str) -> Option<String> {
        let (_, rest) = REFUSALS.iter().find_map(|refusal| output.split_once(refusal))?;
        let library = rest.split([':', '\n']).next()?.rsplit('/').next()?.trim();
        let packages = LIBRARIES.iter().find(|(file, ..)| library.starts_with(file));
        let package = match self {
            Self::Debian => packages.map(|&(_, package, _)| package.to_owned()),
            Self::Arch => packages.map(|&(.., package)| package.to_owned()),
            Self::Fedora | Self::Suse => Some(format!("'{library}()(64bit)'")),
            Self::Alpine => Some(format!("so:{library}")),
            Self::Mac if library.ends_with(".3.dylib") => Some("openssl@3".to_owned()),
            Self::Mac | Self::Nix | Self::Other => None,
        };
        let (lack, postgres) = (format!("This system lacks {library}."), self.postgres());
        Some(match package {
            // A system that is older or newer than the build may have only another version.
            Some(package) => format!(
                "{lack} Get it {}\nIf there is no such package, install Postgres itself {postgres}",
                self.with(&package)
            ),
            None => format!("{lack} Install Postgres itself {postgres}"),
        })
    }

    pub(crate) fn time_zones(self) -> String {
        match self {
            // Their time zones are not a package's to put there.
            Self::Nix | Self::Mac => format!("Install Postgres itself {}", self.postgres()),
            Self::Suse => format!("Get them {}", self.with("timezone")),
            _ => format!("Get them {}", self.with("tzdata")),
        }
    }

    fn postgres(self) -> String {
        self.with(match self {
            Self::Fedora | Self::Suse => "postgresql-server",
            Self::Mac => "postgresql@17",
            _ => "postgresql",
        })
    }

    fn with(self, package: &str) -> String {
        let command = match self {
            Self::Debian => "sudo apt-get install",
            Self::Fedora => "sudo dnf install",
            Self::Suse => "sudo zypper install",
            Self::Arch => "sudo pacman -S",
            Self::Alpine => "apk add",
            Self::Nix => "nix-shell -p",
            Self::Mac => "brew install",
            Self::Other => return format!("from this system's package, often named {package}"),
        };
        format!("with: {command} {package}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_is_told_what_it_lacks_and_its_own_command() {
        let glibc =
            |library| format!("postgres: error while loading shared libraries: {library}: x");
        let (xml, ssl) = (glibc("libxml2.so.2"), glibc("libssl.so.3"));
        let musl = "Error loading shared library libxml2.so.2: No such file (needed by postgres)";
        for (os_release, output, command) in [
            ("ID=linuxmint\nID_LIKE=\"ubuntu debian\"", &*ssl, "apt-get install libssl3\n"),
            ("ID=\"rocky\"\nID_LIKE=\"rhel centos\"", &xml, "dnf install 'libxml2.so.2()(64bit)'"),
            ("VERSION_ID=debian\nID=cachyos\nID_LIKE=arch", &xml, "pacman -S libxml2-legacy"),
            ("ID=alpine", musl, "apk add so:libxml2.so.2"),
            ("ID=nixos", &xml, "lacks libxml2.so.2. Install Postgres itself with: nix-shell"),
            ("ID=fedora", "404 Not Found", "dnf install postgresql-server"),
            ("", &ssl, "lacks libssl.so.3. Install Postgres itself from this system's package"),
        ] {
            let remedy = System::described_by(os_release).remedy(output);
            assert!(remedy.contains(command), "{remedy}");
        }
        let dyld = "dyld[7]: Library not loaded: /opt/homebrew/lib/libssl.3.dylib\n  Referenced";
        assert!(
            System::Mac.remedy(dyld).contains("libssl.3.dylib. Get it with: brew install open")
        );
    }
}
