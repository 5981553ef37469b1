//! A typed client for a Lozenge server.
//!
//! - [`Client`] has one method for each HTTP route but a browser's own: cookies and Web Push.
//! - [`Connection`] is a WebSocket that mends itself, which is what a player or a bot wants.
//! - [`Socket`] is one bare WebSocket, for programs that handle breaks themselves.
//!
//! An item of a list that only a newer server could have sent, such as a match of another game, is
//! left out of that list.
//!
//! ```no_run
//! use lozenge_client::Client;
//!
//! # async fn example() -> Result<(), Box<dyn std::error::Error>> {
//! let client = Client::new("127.0.0.1:8080".parse()?)?;
//! let session = client.create_guest("Ada").await?;
//! let client = client.with_token(session.token);
//! println!("{} matches are open", client.my_matches().await?.len());
//! # Ok(())
//! # }
//! ```

mod address;
mod connection;
mod decode;
mod error;
mod http;
mod retry;
mod socket;
mod tls;

pub use address::{Address, ParseAddressError};
pub use connection::{Connection, Notice};
pub use error::Error;
pub use http::{Client, Download};
pub use socket::Socket;
