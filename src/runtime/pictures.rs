//! Fetches the pictures that the flow asks for.

use std::cell::Cell;
use std::rc::Rc;

use send_wrapper::SendWrapper;
use web_sys::{BroadcastChannel, Event, File};

use super::parts;
use super::{FlowHandle, own_pictures};
use crate::browser::events::{self, Listener};
use crate::browser::task::{self, Latest};
use crate::flow::{Arrival, Command, Report, Request, RequestId};
use crate::picture::{BuiltIn, Picture, PictureId};
use crate::store::{Documents, OwnPictures, PictureStore, PictureTask};
use crate::words::Word;

#[derive(Clone, Copy)]
pub struct Pictures {
    pub(super) flow: FlowHandle,
    shared: &'static SendWrapper<Shared>,
}

struct Shared {
    library: OwnPictures,
    loading: Latest,
    /// Until the flow asks for them.
    files: Cell<Vec<File>>,
    /// Other tabs say on it that they have changed the pictures.
    tabs: Option<BroadcastChannel>,
}

impl Pictures {
    pub(super) fn new(flow: FlowHandle, documents: Rc<Documents>) -> Self {
        let shared = Shared {
            library: OwnPictures::new(documents),
            loading: Latest::default(),
            files: Cell::default(),
            tabs: BroadcastChannel::new("tessera-pictures").ok(),
        };
        let pictures = Self { flow, shared: Box::leak(Box::new(SendWrapper::new(shared))) };
        if let Some(tabs) = &pictures.shared.tabs {
            Listener::new(tabs, "message", move |_: Event| pictures.run(PictureTask::Look)).forget();
        }
        pictures
    }

    /// The picture on the board, with its pixels.
    pub fn on_show(self) -> Option<Picture> {
        Picture::of(self.flow.read().picture.as_ref()?)
    }

    pub fn take_files(self, files: Vec<File>) {
        match files.len() {
            0 => self.flow.send(Report::Fail(Word::NoFile.text().into())),
            1 => self.offer(files, Command::OpenFile),
            _ => self.offer(files, Command::AddAlbum),
        }
    }

    /// Holds files until the flow has its `command` carried out.
    pub fn offer(self, files: Vec<File>, command: Command) {
        self.shared.files.set(files);
        self.flow.send(command);
    }

    pub(super) fn offered(self) -> Vec<File> {
        self.shared.files.take()
    }

    pub(super) fn tell_other_tabs(self) {
        let _ = self.shared.tabs.as_ref().map(|tabs| tabs.post_message(&0.into()));
    }

    pub(super) fn library(self) -> &'static OwnPictures {
        &self.shared.library
    }

    pub(super) fn load(self, ticket: RequestId, request: Request) {
        self.shared.loading.start(async move {
            let loaded = match request {
                Request::Sketch(picture) | Request::Picture(PictureId::BuiltIn(picture)) => {
                    built_in(picture).await
                }
                own => match own_pictures::load(self, own).await {
                    Ok(loading) => loading.await,
                    Err(unavailable) => Err(parts::explain(unavailable)),
                },
            };
            self.flow.send(Report::Loaded(ticket, loaded));
        });
    }

    pub(super) fn stop_loading(self) {
        self.shared.loading.cancel();
    }

    /// A player with no pictures is spared the download.
    pub(super) fn run(self, task: PictureTask) {
        task::spawn(async move {
            let has_own = !self.flow.read().own_pictures.is_empty();
            if (has_own || PictureStore::may_have_any().await)
                && let Ok(work) = own_pictures::run(self, task).await
            {
                work.await;
            }
        });
    }
}

pub(super) fn arrival(picture: Picture) -> Arrival {
    Arrival { picture: picture.into_shown(), poster: None }
}

pub(super) async fn built_in(picture: BuiltIn) -> Result<Arrival, String> {
    Picture::built_in(picture).await.map(arrival).ok_or_else(|| unavailable(picture))
}

fn unavailable(picture: BuiltIn) -> String {
    events::download_failed();
    Word::GalleryUnavailable.with(&[&Word::for_picture(picture).text()])
}
