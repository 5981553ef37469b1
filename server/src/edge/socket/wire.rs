//! The bytes of one WebSocket. Any thread may write an outbox to them.
//!
//! tungstenite reads, and answers pings and closes. It does not write the posts, since its buffer
//! would keep the size of the largest for as long as the socket lived.

use std::io::{self, ErrorKind, Read, Write};
use std::pin::Pin;
use std::task::{Context, Poll, Waker, ready};

use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use lozenge_languages::Language;
use lozenge_protocol::ServerMessage;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::edge::problem;
use crate::service::{Drain, Outbox, Post};

/// Posts are gathered into one write until it is this large.
const WRITE_BYTES: usize = 16 * 1024;
/// Room for a few commands. A larger one is read in pieces.
const READ_BYTES: usize = 512;
/// Room for a frame's header, and for a short answer that follows it.
const SPARE_BYTES: usize = 64;

#[derive(Debug)]
pub struct Wire(Mutex<Ends>);

#[derive(Debug)]
struct Ends {
    protocol: WebSocketContext,
    stream: Stream,
}

#[derive(Debug)]
struct Stream {
    io: TokioIo<Upgraded>,
    /// Whole frames, of which the client has taken `sent` bytes. It is freed once it has all.
    frames: Vec<u8>,
    sent: usize,
    language: Language,
}

impl Wire {
    pub fn new(io: Upgraded, max_message_bytes: usize, language: Language) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(max_message_bytes))
            .max_frame_size(Some(max_message_bytes));
        let protocol = WebSocketContext::new(Role::Server, Some(config));
        let stream = Stream { io: TokioIo::new(io), frames: Vec::new(), sent: 0, language };
        Self(Mutex::new(Ends { protocol, stream }))
    }

    /// The client's next message. The answer to a ping or a close goes with the next write.
    pub fn poll_read(&self, cx: &mut Context<'_>) -> Poll<tungstenite::Result<Message>> {
        let Ends { protocol, stream } = &mut *self.0.lock();
        match protocol.read(&mut Polled(stream, cx)) {
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                Poll::Pending
            }
            read => {
                if matches!(read, Ok(Message::Ping(_) | Message::Close(_))) {
                    let _ = protocol.flush(&mut Polled(stream, cx));
                }
                Poll::Ready(read)
            }
        }
    }

    /// Queues `posts`, and a ping or a close behind them. Nothing follows either side's close.
    pub fn queue(&self, posts: impl IntoIterator<Item = Post>, control: Message) {
        let Ends { protocol, stream } = &mut *self.0.lock();
        if protocol.can_write() {
            posts.into_iter().for_each(|post| stream.frame(post));
            let mut cx = Context::from_waker(Waker::noop());
            let _ = protocol.write(&mut Polled(stream, &mut cx), control);
        }
    }

    /// Writes `outbox`, for as long as the client takes it.
    pub fn poll_write(&self, outbox: &Outbox, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Ends { protocol, stream } = &mut *self.0.lock();
        loop {
            while stream.frames.len() < WRITE_BYTES
                && protocol.can_write()
                && let Some(post) = outbox.pop()
            {
                stream.frame(post);
            }
            let is_all = stream.frames.len() < WRITE_BYTES;
            ready!(stream.poll_send(cx))?;
            if is_all {
                return Poll::Ready(Ok(()));
            }
        }
    }
}

impl Drain for Wire {
    fn drain(&self, outbox: &Outbox) -> bool {
        let written = self.poll_write(outbox, &mut Context::from_waker(Waker::noop()));
        matches!(written, Poll::Ready(Ok(())))
    }
}

impl Stream {
    fn frame(&mut self, post: Post) {
        match post {
            Post::Encoded(json) => {
                let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..Default::default() };
                self.frames.reserve(json.len() + SPARE_BYTES);
                // Writing to memory cannot fail.
                let _ = header.format(json.len() as u64, &mut self.frames);
                self.frames.extend_from_slice(&json);
            }
            Post::Closed(match_id, why) => {
                let problem = problem::report(&why, self.language);
                self.frame(Post::of(&ServerMessage::Closed { match_id, problem }));
            }
            // An outbox takes none.
            Post::Broken => {}
        }
    }

    fn poll_send(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while self.sent < self.frames.len() {
            match ready!(Pin::new(&mut self.io).poll_write(cx, &self.frames[self.sent..]))? {
                0 => return Poll::Ready(Err(ErrorKind::WriteZero.into())),
                taken => self.sent += taken,
            }
        }
        if !self.frames.is_empty() {
            // A host that embeds the server may have TLS here, which holds bytes back.
            ready!(Pin::new(&mut self.io).poll_flush(cx))?;
            (self.frames, self.sent) = (Vec::new(), 0);
        }
        Poll::Ready(Ok(()))
    }
}

/// The stream as tungstenite wants it: a read that must wait is an error, and a write is only queued.
struct Polled<'a, 'b>(&'a mut Stream, &'a mut Context<'b>);

impl Read for Polled<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        match Pin::new(&mut self.0.io).poll_read(self.1, &mut buffer) {
            Poll::Ready(done) => done.map(|()| buffer.filled().len()),
            Poll::Pending => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for Polled<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.frames.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
