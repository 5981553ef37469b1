//! The Lozenge game server, as a library.
//!
//! A [`Server`] is made from [`Settings`] and a set of [`Games`]. It serves a listener itself, or
//! gives its router to another axum program:
//!
//! ```no_run
//! use std::net::SocketAddr;
//!
//! use lozenge_server::{Games, Server, Settings};
//!
//! # async fn run() -> Result<(), Box<dyn std::error::Error>> {
//! let settings = Settings::from_flags(["--database-url", "postgres://localhost/club"])?;
//! let server = Server::start(&settings, Games::standard()).await?;
//! let site = axum::Router::new().nest_service("/play", server.router());
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:3000").await?;
//! axum::serve(listener, site.into_make_service_with_connect_info::<SocketAddr>()).await?;
//! server.stop().await;
//! # Ok(())
//! # }
//! ```
//!
//! [`main`] is the whole `lozenge-server` program, with its flags and commands.

// The floors, which `docs/architecture.md` describes.
mod app;
mod command;
mod edge;
mod live;
mod runtime;
mod service;
mod storage;
mod values;

pub use self::app::{Server, Settings, StartError};
pub use self::command::main;
pub use self::values::games::Games;
