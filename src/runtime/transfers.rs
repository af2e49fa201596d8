//! Photos, imports and exports take turns. None is dropped unsaid, and the player hears of them all at the end.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures::future::LocalBoxFuture;
use leptos::prelude::Callable;
use web_sys::File;

use super::album::{self, Album, Found};
use super::parts::{self, Unavailable, on_demand};
use super::{Archive, Pictures, Transfer, backups};
use crate::browser::task::Latest;
use crate::browser::time;
use crate::flow::{Problem, Report, RequestId, Wait};
use crate::picture::Picture;
use crate::store::{PictureTask, backup};

#[derive(Clone)]
pub enum Job {
    Photo(File),
    /// What is left to do for a photo that has been added.
    KeepSharp(Picture, File),
    Import(Vec<File>),
    Export,
}

impl Job {
    fn is_photo(&self) -> bool {
        matches!(self, Self::Photo(_))
    }

    /// Of the file that the player would miss without it.
    fn file_name(&self) -> Option<String> {
        match self {
            Self::Photo(file) => Some(file.name()),
            Self::KeepSharp(..) => None,
            Self::Import(files) => files.first().map(File::name),
            Self::Export => Some(backup::FILE_NAME.into()),
        }
    }
}

on_demand!(
    pictures,
    fn begin(transfers: Rc<Transfers>) -> LocalBoxFuture<'static, ()> {
        Box::pin(transfers.work_through())
    }
);

pub struct Transfers {
    archive: Archive,
    pictures: Pictures,
    /// The first is under way.
    jobs: RefCell<VecDeque<Job>>,
    running: Latest,
    album: RefCell<Album>,
    /// What is to be told of the jobs that are over, other than photos.
    reports: RefCell<Vec<Report>>,
    left_out: RefCell<Vec<Job>>,
}

impl Transfers {
    pub fn new(archive: Archive, pictures: Pictures) -> Rc<Self> {
        Rc::new(Self {
            archive,
            pictures,
            jobs: RefCell::default(),
            running: Latest::default(),
            album: RefCell::default(),
            reports: RefCell::default(),
            left_out: RefCell::default(),
        })
    }

    /// Photos that come while others are being added join their album.
    pub fn add_photos(self: &Rc<Self>, files: Vec<File>, request: Option<RequestId>) {
        let mut album = self.album.borrow_mut();
        if album.chosen == 0 {
            album.began = time::wall_clock();
        }
        album.chosen += files.len();
        album.request = request.or(album.request);
        for file in files {
            self.add(Job::Photo(file));
        }
    }

    pub fn add(self: &Rc<Self>, job: Job) {
        let mut jobs = self.jobs.borrow_mut();
        match (jobs.back(), &job) {
            (None, _) => self.running.start(self.clone().run()),
            // It would only save the same file again.
            (Some(Job::Export), Job::Export) => return,
            _ => {}
        }
        jobs.push_back(job);
    }

    /// What has been stored stays.
    pub fn cancel(&self) {
        let jobs = self.jobs.take();
        if !jobs.is_empty() {
            self.running.cancel();
            self.left_out.borrow_mut().extend(jobs);
            self.finish();
        }
    }

    async fn run(self: Rc<Self>) {
        match parts::with_words(self.pictures.state, begin(self.clone())).await {
            Some(work) => work.await,
            None => {
                self.reports.borrow_mut().push(Report::Fail(parts::unavailable()));
                self.left_out.borrow_mut().extend(self.jobs.take());
            }
        }
        self.finish();
    }

    async fn work_through(self: Rc<Self>) {
        while let Some(job) = self.current() {
            match job {
                Job::Photo(file) => self.add_photo(file).await,
                Job::KeepSharp(picture, file) => self.keep_sharp(picture, file).await,
                Job::Import(files) => {
                    self.transfer(backups::begin_import(self.archive, self.pictures, files)).await;
                }
                Job::Export => self.transfer(backups::begin_export(self.archive, self.pictures)).await,
            }
        }
    }

    fn current(&self) -> Option<Job> {
        self.jobs.borrow().front().cloned()
    }

    async fn add_photo(&self, file: File) {
        let Album { began, request, chosen, .. } = *self.album.borrow();
        let number = chosen + 1 - self.jobs.borrow().iter().filter(|job| job.is_photo()).count();
        self.pictures.state.send(Report::Progress(Some(Wait::AddingPhoto(number, chosen))));
        // The latest is listed first, so this keeps them in the order chosen.
        let added = album::add(self.pictures, file.clone(), began - number as u64, request).await;
        let mut album = self.album.borrow_mut();
        let mut jobs = self.jobs.borrow_mut();
        match added {
            Ok(Found::Backup) => {
                album.chosen -= 1;
                jobs[0] = Job::Import(vec![file]);
            }
            Ok(Found::Photo(picture)) => {
                album.added += 1;
                album.request.take_if(|awaited| Some(*awaited) == request);
                jobs[0] = Job::KeepSharp(picture, file);
            }
            // The rest would fail in the same way.
            Err(cause @ Problem::NoRoomForAlbum) => {
                album.causes.push(cause);
                self.left_out.borrow_mut().extend(jobs.iter().filter(|job| job.is_photo()).cloned());
                jobs.retain(|job| !job.is_photo());
            }
            Err(cause) => {
                album.causes.push(cause);
                jobs.pop_front();
            }
        }
    }

    async fn keep_sharp(&self, picture: Picture, file: File) {
        self.pictures.library().keep_sharp(picture, file.into()).await;
        self.jobs.borrow_mut().pop_front();
    }

    async fn transfer(&self, code: impl Future<Output = Result<Transfer, Unavailable>>) {
        self.pictures.state.send(Report::Progress(Some(Wait::Download)));
        let report = match code.await {
            Ok(work) => work.await,
            Err(_) => Some(Report::Fail(parts::unavailable())),
        };
        self.reports.borrow_mut().extend(report);
        self.jobs.borrow_mut().pop_front();
    }

    /// The problems come last and together, since good news or another problem would take the place of one.
    fn finish(&self) {
        let state = self.pictures.state;
        let album = self.album.take();
        if let Some(request) = album.request {
            state.send(Report::NoPhotoAdded(request));
        }
        if let Some(tell_other_tabs) = self.pictures.channel().get() {
            tell_other_tabs.run(());
        }
        self.pictures.run(PictureTask::Look);
        state.send(Report::Progress(None));

        let mut problems = Vec::new();
        for report in self.reports.take().into_iter().chain(album.report()) {
            match report {
                Report::Fail(problem) => problems.push(problem),
                news => state.send(news),
            }
        }
        let left_out: Vec<_> = self.left_out.take().iter().filter_map(Job::file_name).collect();
        if !left_out.is_empty() {
            problems.push(Problem::LeftOut(left_out));
        }
        if !problems.is_empty() {
            state.send(Problem::Several(problems));
        }
    }
}
