//! Fetches the pictures that the flow asks for.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use send_wrapper::SendWrapper;
use web_sys::File;

use super::{State, own_pictures, parts, together};
use crate::browser::events;
use crate::browser::task::Latest;
use crate::flow::{Command, PictureAnswer, PictureRequest, Problem, Report, RequestId};
use crate::picture::{BuiltIn, Picture, PictureId};
use crate::store::{Documents, OwnPictures, PictureStore, PictureTask, backup};

#[derive(Clone, Copy)]
pub struct Pictures {
    pub(super) state: State,

    shared: &'static SendWrapper<Shared>,
}

struct Shared {
    library: OwnPictures,
    loading: Latest,
    /// The file that `loading` is at work on.
    opening: Cell<Option<File>>,
    /// Each lot, until the flow asks for it.
    offers: RefCell<VecDeque<Vec<File>>>,
    /// Tells other tabs that the pictures have changed. It is opened with the first look at them.
    channel: OnceCell<Callback<()>>,
}

impl Pictures {
    pub(super) fn new(state: State, documents: Rc<Documents>) -> Self {
        let shared = Shared {
            library: OwnPictures::new(documents),
            loading: Latest::default(),
            opening: Cell::default(),
            offers: RefCell::default(),
            channel: OnceCell::new(),
        };
        Self { state, shared: Box::leak(Box::new(SendWrapper::new(shared))) }
    }

    pub(super) fn channel(self) -> &'static OnceCell<Callback<()>> {
        &self.shared.channel
    }

    /// The picture on the board, with its pixels.
    pub fn on_show(self) -> Option<Picture> {
        self.state.peek(|flow| Picture::of(flow.picture.shown.as_ref()?))
    }

    /// Fetches the code for own pictures while the player is still choosing one.
    pub fn prepare(self) {
        spawn_local(async move {
            parts::with_words(self.state, own_pictures::prefetch()).await.unwrap_or_default()
        });
    }

    pub fn take_files(self, files: Vec<File>) {
        match files.len() {
            0 => self.state.send(Problem::NoFile),
            1 => self.offer(files, Command::OpenFile),
            _ if files.iter().any(|file| backup::is_index(&file.name())) => {
                self.offer(files, Command::Import)
            }
            _ => self.offer(files, Command::AddAlbum),
        }
    }

    /// Holds files until the flow has its `command` carried out.
    pub fn offer(self, files: Vec<File>, command: Command) {
        // In a child's hands, or another site's page, it never is.
        if !self.state.peek(|flow| flow.settings().child || flow.embedded.is_some()) {
            self.shared.offers.borrow_mut().push_back(files);
            self.state.send(command);
        }
    }

    pub(super) fn offered(self) -> Vec<File> {
        self.shared.offers.borrow_mut().pop_front().unwrap_or_default()
    }

    /// The file that is being opened has turned out to be a backup.
    pub(super) fn import_instead(self) {
        if let Some(file) = self.shared.opening.take() {
            self.offer(vec![file], Command::Import);
        }
    }

    /// The file that is being opened is not to be added.
    pub(super) fn forget_opening(self) {
        self.shared.opening.set(None);
    }

    pub(super) fn library(self) -> &'static OwnPictures {
        &self.shared.library
    }

    pub(super) fn load(self, id: RequestId, request: PictureRequest) {
        let file = if matches!(request, PictureRequest::File(_)) { self.offered().pop() } else { None };
        self.shared.opening.set(file.clone());
        self.shared.loading.start(async move {
            let loaded = match request {
                PictureRequest::Picture(PictureId::BuiltIn(picture)) => built_in(picture).await,
                other => {
                    let code = async {
                        match other {
                            PictureRequest::Relay(kind, ticket) => {
                                together::receive(self, kind, ticket).await
                            }
                            own => own_pictures::load(self, id, own, file).await,
                        }
                    };
                    match parts::with_words(self.state, code).await {
                        Some(loading) => loading.await,
                        None => Err(parts::unavailable()),
                    }
                }
            };
            self.shared.opening.set(None);
            self.state.send(Report::Loaded(id, loaded));
        });
    }

    /// Returns the file that it was opening, if it was.
    pub(super) fn stop_loading(self) -> Option<File> {
        self.shared.loading.cancel();
        self.shared.opening.take()
    }

    /// A player with no pictures is spared the download.
    pub(super) fn run(self, task: PictureTask) {
        spawn_local(async move {
            let has_own = self.state.peek(|flow| !flow.library.pictures.is_empty());
            if (has_own || PictureStore::may_have_any().await)
                && let Ok(work) = own_pictures::run(self, task).await
            {
                work.await;
            }
        });
    }
}

pub(super) fn loaded(picture: Picture) -> PictureAnswer {
    PictureAnswer { picture: picture.into_shared(), poster: None, received: None }
}

pub(super) async fn built_in(picture: BuiltIn) -> Result<PictureAnswer, Problem> {
    Picture::built_in(picture).await.map(loaded).ok_or_else(|| {
        events::download_failed();
        Problem::GalleryUnavailable(picture)
    })
}
