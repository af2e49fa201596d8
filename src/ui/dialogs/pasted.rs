//! What a pasted text is meant as.

use tessera_game::scramble;
use web_sys::File;

use crate::browser;
use crate::flow::{Command, RemoteRequest};
use crate::picture::Remote;
use crate::runtime::{Pictures, State};

/// A picture that is copied from a page may come with its address, and is then taken as it is.
pub fn take_pasted(state: State, pictures: Pictures, text: &str, files: Vec<File>) {
    if state.peek(|flow| flow.embedded.is_some()) {
        return;
    }
    let remote = Remote::in_text(text).filter(|_| files.is_empty());
    if let Some(remote) = remote {
        match text.trim().strip_prefix(&browser::site_url()).filter(|rest| rest.starts_with('#')) {
            _ if state.peek(|flow| flow.shown_play().is_some()) => {}
            Some(link) => state.send(Command::OpenAddress(link.into())),
            None => state.send(Command::Fetch(RemoteRequest::chosen(remote, String::new()))),
        }
    } else if scramble::is_meant(text, !files.is_empty()) {
        super::scramble::open(state, text);
    } else if !files.is_empty() {
        pictures.take_files(files);
    }
}
