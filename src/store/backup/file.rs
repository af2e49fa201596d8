//! A file that the player has chosen, read a piece at a time.

use std::io::{self, SeekFrom};
use std::ops::Range;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use futures::future::{self, LocalBoxFuture};
use futures::{AsyncBufRead, AsyncRead, AsyncSeek, FutureExt};

const PIECE_BYTES: u64 = 1 << 20;

pub type Reading<T> = LocalBoxFuture<'static, io::Result<T>>;

pub trait Content {
    fn size(&self) -> u64;
    /// As much of the range as there is.
    fn part(&self, bytes: Range<u64>) -> Reading<Vec<u8>>;
    fn text(&self) -> Reading<String>;
}

impl Content for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn part(&self, bytes: Range<u64>) -> Reading<Vec<u8>> {
        let within = |position: u64| position.min(self.size()) as usize;
        future::ok(self[within(bytes.start)..within(bytes.end)].to_vec()).boxed_local()
    }

    fn text(&self) -> Reading<String> {
        future::ok(String::from_utf8_lossy(self).into_owned()).boxed_local()
    }
}

#[derive(Clone)]
pub struct File {
    /// Without any folder.
    pub name: String,
    pub content: Rc<dyn Content>,
}

impl File {
    pub fn new(name: &str, content: impl Content + 'static) -> Self {
        Self { name: name.into(), content: Rc::new(content) }
    }

    pub fn reader(&self) -> Reader {
        Reader {
            content: self.content.clone(),
            position: 0,
            piece: Vec::new(),
            piece_start: 0,
            next_piece: None,
        }
    }
}

/// Keeps its piece across seeks, of which a zip's reader makes several for each file.
pub struct Reader {
    content: Rc<dyn Content>,
    position: u64,
    piece: Vec<u8>,
    piece_start: u64,
    next_piece: Option<Reading<Vec<u8>>>,
}

impl Reader {
    pub fn position(&self) -> u64 {
        self.position
    }

    fn rest_of_piece(&self) -> &[u8] {
        let offset =
            self.position.checked_sub(self.piece_start).and_then(|offset| usize::try_from(offset).ok());
        offset.and_then(|offset| self.piece.get(offset..)).unwrap_or_default()
    }
}

impl AsyncBufRead for Reader {
    fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<&[u8]>> {
        let reader = self.get_mut();
        let start = reader.position;
        if reader.rest_of_piece().is_empty() && start < reader.content.size() {
            let reading =
                reader.next_piece.get_or_insert_with(|| reader.content.part(start..start + PIECE_BYTES));
            let piece = ready!(reading.poll_unpin(cx));
            reader.next_piece = None;
            reader.piece = piece?;
            reader.piece_start = start;
        }
        Poll::Ready(Ok(reader.rest_of_piece()))
    }

    fn consume(mut self: Pin<&mut Self>, length: usize) {
        self.position += length as u64;
    }
}

impl AsyncRead for Reader {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, into: &mut [u8]) -> Poll<io::Result<usize>> {
        let length = io::Read::read(&mut ready!(self.as_mut().poll_fill_buf(cx))?, into)?;
        self.consume(length);
        Poll::Ready(Ok(length))
    }
}

impl AsyncSeek for Reader {
    fn poll_seek(mut self: Pin<&mut Self>, _: &mut Context<'_>, to: SeekFrom) -> Poll<io::Result<u64>> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.content.size().checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        self.next_piece = None;
        Poll::Ready(Ok(self.position))
    }
}
