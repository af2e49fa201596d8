//! Links and posters, from when they arrive until their game starts.

use leptos::prelude::*;
use web_sys::File;

use super::State;
use crate::browser::{bytes, task};
use crate::picture::{Picture, PictureId, Refusal};
use crate::share::{Link, Source, layout, photo};
use crate::words::{self, Word};

impl State {
    /// The link on the start screen, if a friend has put more in it than the controls could.
    pub fn invitation(&self) -> Option<Link> {
        self.link.get().filter(Link::is_invitation)
    }

    pub fn awaits_poster(&self) -> bool {
        self.link.read().as_ref().is_some_and(|link| matches!(link.picture, Source::Poster(_)))
            && self.picture.read().is_none()
    }

    /// Whether the picture on the board is a surprise.
    pub fn is_secret(&self) -> bool {
        self.secret.get().is_some_and(|secret| self.picture_id() == Some(secret))
    }

    pub(super) fn preview_link(&'static self, link: Link) {
        self.set_link(&link);
        if let (Source::BuiltIn(picture), false) = (&link.picture, link.is_invitation()) {
            self.choice.write().picture = PictureId::BuiltIn(*picture);
            return self.show_chosen_picture();
        }
        self.picture.set(None);
        self.load(async move { (self.fetch_extras().await?.open_invitation)(self, link).await });
    }

    pub async fn open_invitation(&'static self, link: Link) -> Result<(), String> {
        let picture = match &link.picture {
            Source::Poster(_) => return Ok(()),
            Source::BuiltIn(picture) => self.fetch_picture(PictureId::BuiltIn(*picture)).await,
            Source::Photo(file) => {
                let opened = async {
                    Picture::from_file(&bytes::blob(file, "").ok_or(Refusal::Unreadable)?, None).await
                };
                opened.await.map_err(|refusal| words::refusal(Word::LinkPhotoName.text(), refusal))
            }
        };
        match picture {
            Ok(picture) => self.receive(picture, &link).await,
            Err(message) => {
                self.forget_link();
                self.notices.fail(message);
                self.show(self.fetch_picture(self.choice.get().picture).await?, false);
            }
        }
        Ok(())
    }

    fn set_link(&'static self, link: &Link) {
        self.put_game_away();
        self.dialog.set(None);
        self.choice.write().set_shape(link.mode, link.grid);
        self.link.set(Some(link.clone()));
    }

    /// It joins My pictures only once its puzzle is won.
    async fn receive(&'static self, picture: Picture, link: &Link) {
        self.ensure_kept(&picture).await;
        self.show(picture, link.challenge.surprise);
    }

    /// Plays the file as a poster if it is one, and returns whether it was. `picture` is all of the file.
    pub(super) async fn take_poster(&'static self, file: &File, picture: &Picture) -> Result<bool, String> {
        let expected = self.link.get().filter(|_| self.awaits_poster());
        let not_a_poster =
            expected.as_ref().map_or(Ok(false), |_| Err(Word::NotThePoster.with(&[&file.name()])));
        if !picture.sample().is_some_and(|sample| layout::resembles_poster(picture.size(), sample)) {
            return not_a_poster;
        }
        let read = photo::read_poster(file, expected)
            .await
            .map_err(|refusal| words::refusal(&file.name(), refusal))?;
        let Some((link, picture)) = read else {
            return not_a_poster.inspect(|_| self.notices.tell(Word::PosterUnreadable.text().into()));
        };
        if let Some(id) = self.unfinished_game_of(&link) {
            // After this load, which starting another would cut short.
            task::spawn(async move { self.resume_saved(id) });
            return Ok(true);
        }
        let picture = match (picture, &link.picture) {
            (Some(picture), _) => picture,
            (None, Source::BuiltIn(picture)) => self.fetch_picture(PictureId::BuiltIn(*picture)).await?,
            (None, _) => return not_a_poster,
        };
        let id = picture.id();
        self.receive(picture, &link).await;
        self.set_link(&link);
        self.keep_address(link.fragment());
        if !link.is_invitation() {
            self.choice.write().picture = id;
        }
        Ok(true)
    }
}
