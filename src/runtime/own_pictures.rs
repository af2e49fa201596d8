//! Own pictures, from a file, a link, a poster or storage. This code comes on demand.

use codee::string::FromToStringCodec;
use futures::future::LocalBoxFuture;
use gloo_file::ObjectUrl;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use::use_broadcast_channel;
use web_sys::{Blob, File};

use super::parts::on_demand;
use super::pictures::{Pictures, built_in, loaded};
use super::remote::{self, Address};
use crate::browser::{bytes, time};
use crate::flow::{
    Command, Flow, PictureAnswer, PictureName, PictureRequest, Problem, RemoteRequest, Report, RequestId,
};
use crate::picture::{BuiltIn, Credit, Crop, Header, Picture, PictureId, PictureWorker, Refusal, Remote};
use crate::share::photo::{self, Carried, Reading};
use crate::store::{PictureTask, backup};

type Later<T> = LocalBoxFuture<'static, T>;

on_demand!(
    pictures,
    pub fn load(
        pictures: Pictures,
        id: RequestId,
        request: PictureRequest,
        file: Option<File>,
    ) -> Later<Result<PictureAnswer, Problem>> {
        Box::pin(pictures.load_own(id, request, file))
    }
);
on_demand!(
    pictures,
    pub fn run(pictures: Pictures, task: PictureTask) -> Later<()> {
        Box::pin(pictures.run_now(task))
    }
);
on_demand!(pictures, pub fn prefetch() -> () {});

fn refused(name: PictureName) -> impl FnOnce(Refusal) -> Problem {
    move |refusal| Problem::Refused(name, refusal)
}

/// What a chosen file turns out to be.
pub(super) enum Content {
    /// With a copy of the file.
    Photo(Picture, Blob),
    /// With the fragment of its link.
    Poster(String, Carried),
}

/// `expected` is the link whose poster is awaited.
pub(super) async fn read(file: &File, expected: Option<String>) -> Result<Content, Problem> {
    let name = file.name();
    Header::check_length(file.size() as u64).map_err(refused(PictureName::File(name.clone())))?;
    // A camera's or a cloud's file may change or go before Crop reads it again.
    let file = bytes::copy(file)
        .await
        .ok_or(Refusal::Unreadable)
        .map_err(refused(PictureName::File(name.clone())))?;
    let picture = Picture::from_file(&file, None).await.map_err(refused(PictureName::File(name.clone())))?;
    match photo::look_for_poster(&file, &picture, expected)
        .await
        .map_err(refused(PictureName::File(name.clone())))?
    {
        Reading::NoPoster => Ok(Content::Photo(picture, file)),
        Reading::Unreadable => Err(Problem::PosterUnreadable(name)),
        Reading::Poster(address, carried) => Ok(Content::Poster(address, carried)),
    }
}

impl Pictures {
    async fn load_own(
        self,
        id: RequestId,
        request: PictureRequest,
        file: Option<File>,
    ) -> Result<PictureAnswer, Problem> {
        let library = self.library();
        let picture = match (request, file, self.on_show()) {
            (PictureRequest::Picture(PictureId::Own(id)), ..) => {
                match library.open(id).await.or(Err(Problem::PictureNotRead))? {
                    Some(picture) => loaded(picture),
                    // A built-in one stands in, so that play goes on.
                    None => built_in(BuiltIn::default()).await?,
                }
            }
            (PictureRequest::Photo(file, credit), ..) => {
                let opened = async {
                    Picture::from_file(&bytes::blob(&file, "").ok_or(Refusal::Unreadable)?, None).await
                };
                let picture = opened
                    .await
                    .map_err(refused(PictureName::InLink))?
                    .credited(Credit::of_line(credit, None));
                library.ensure_kept(&picture).await;
                loaded(picture)
            }
            (PictureRequest::Remote(request), ..) => loaded(self.fetch(id, request).await?),
            (PictureRequest::File(expected), Some(file), _) => self.open_file(file, expected).await?,
            (PictureRequest::Crop(crop), _, Some(picture)) => {
                loaded(library.crop(&picture, crop).await.map_err(refused(PictureName::OnShow))?)
            }
            (PictureRequest::Reshape(shape), _, Some(picture)) => {
                loaded(library.reshape(&picture, shape).await.map_err(refused(PictureName::OnShow))?)
            }
            _ => return Err(Problem::NoFile),
        };
        self.refresh(true).await;
        Ok(picture)
    }

    async fn fetch(self, id: RequestId, request: RemoteRequest) -> Result<Picture, Problem> {
        let RemoteRequest { remote, credit, is_chosen, may_leave_the_site } = request;
        let fetched = match &remote {
            Remote::Commons(name) => remote::from_commons(name, self.state.peek(Flow::shape)).await,
            Remote::Address(address) => {
                let address = Address::parse(address)?;
                if let Some(host) = address.other_host().filter(|_| !may_leave_the_site) {
                    // The flow calls this load off.
                    self.state.send(Report::OtherHost(id, host));
                    return std::future::pending().await;
                }
                address.picture(Credit::of_line(credit, Some(remote.clone()))).await
            }
        };
        let library = self.library();
        let (picture, file) = match fetched {
            Ok(fetched) => fetched,
            Err(problem) => return library.open_copy_of(&remote).await.ok_or(problem),
        };
        if !is_chosen {
            library.ensure_kept(&picture).await;
        } else if library.add(&picture, file.clone(), None, time::wall_clock()).await {
            spawn_local(library.keep_sharp(picture.clone(), file));
        }
        Ok(picture)
    }

    async fn open_file(self, file: File, expected: Option<String>) -> Result<PictureAnswer, Problem> {
        let (name, is_awaited) = (file.name(), expected.is_some());
        if backup::is_meant_as_backup(&file).await {
            // The flow calls this load off.
            self.import_instead();
            return std::future::pending().await;
        }
        match read(&file, expected).await? {
            Content::Poster(address, Carried::Own(picture)) => {
                self.library().ensure_kept(&picture).await;
                // With it in the address, a reload need not ask for the poster again.
                let address = format!("{address}&kept={}", String::from(picture.id()));
                Ok(PictureAnswer { poster: Some(address), ..loaded(picture) })
            }
            Content::Poster(address, Carried::BuiltIn(picture)) => {
                Ok(PictureAnswer { poster: Some(address), ..built_in(picture).await? })
            }
            Content::Poster(address, Carried::Remote) => {
                // The flow calls this load off.
                self.forget_opening();
                self.state.send(Command::OpenAddress(address));
                std::future::pending().await
            }
            Content::Photo(..) if is_awaited => Err(Problem::NotThePoster(name)),
            Content::Photo(picture, copy) => {
                // Stored before it shows, so that a reload at any moment finds it.
                if self.library().add(&picture, copy, None, time::wall_clock()).await {
                    spawn_local(self.library().keep_sharp(picture.clone(), file.into()));
                }
                Ok(loaded(picture))
            }
        }
    }

    /// All of the picture on show, and its present crop.
    pub async fn uncropped(self) -> Result<(ObjectUrl, Crop), Problem> {
        let picture =
            self.on_show().filter(|picture| picture.jpeg().is_some()).ok_or(Problem::CanvasGarbled)?;
        self.library().uncropped(&picture).await.map_err(refused(PictureName::OnShow))
    }

    /// A copy of a picture for a jigsaw to zoom in on, if there can be a larger one.
    pub async fn enlarged(self, picture: &Picture, side: u32) -> Option<Blob> {
        let jpeg = match picture.id().drawn() {
            Some(drawn) => {
                PictureWorker::open_drawn(&format!("{drawn} {side}").into()).await?.print().await.ok()?
            }
            None => self.library().enlarged(picture, side).await?,
        };
        bytes::blob(&jpeg, "image/jpeg")
    }

    async fn run_now(self, task: PictureTask) {
        let in_play = self.on_show().filter(|_| self.state.peek(|flow| flow.play.is_some()));
        let is_news = !matches!(task, PictureTask::Look | PictureTask::Sweep);
        let is_needed = |id| self.state.peek(|flow| flow.needs_picture(id));
        if let Err(error) = self.library().run(task, in_play, &is_needed).await {
            leptos::logging::warn!("{error}");
        }
        self.refresh(is_news).await;
    }

    /// Returns the way to tell them of a change here.
    fn follow_other_tabs(self) -> Callback<()> {
        let tabs = use_broadcast_channel::<bool, FromToStringCodec>("tessera-pictures");
        Effect::new(move || {
            if tabs.message.get().is_some() {
                self.run(PictureTask::Look);
            }
        });
        Callback::new(move |()| (tabs.post)(&true))
    }

    pub(super) async fn refresh(self, is_news: bool) {
        let tell_other_tabs = self.channel().get_or_init(|| self.follow_other_tabs());
        if is_news {
            tell_other_tabs.run(());
        }
        if let Ok(entries) = self.library().store.all_entries().await {
            self.state.send(Report::OwnPictures(entries));
        }
    }
}
