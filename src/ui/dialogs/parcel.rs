//! Prepares the link and the poster of the share dialog. Both are made ahead, because the clipboard
//! and the share sheet must be called straight from a press.

use web_sys::Blob;

use crate::browser::{self, bytes};
use crate::flow::Flow;
use crate::game::{Challenge, Feat, Puzzle};
use crate::picture::{Picture, PictureId};
use crate::share::poster::Poster;
use crate::share::{Link, Source, photo, qr};
use crate::words::{self, Word};

#[derive(Clone)]
pub struct Parcel {
    pub picture: Picture,
    puzzle: Puzzle,
    /// With its stars, if the puzzle has been won.
    pub result: Option<(Feat, u8)>,
}

#[derive(Clone)]
pub struct Drawn {
    pub file: Blob,
    /// A `data:` address: a long press in a chat app's browser cannot save from a `blob:` one.
    pub url: String,
}

impl Parcel {
    /// Of the game just won, or else of the start screen's choice.
    pub fn new(flow: &Flow) -> Option<Self> {
        let picture = Picture::of(flow.picture.as_ref()?)?;
        let Some(session) = flow.session() else {
            return Some(Self { picture, puzzle: flow.puzzle_for_a_friend(), result: None });
        };
        let result = session.outcome.map(|outcome| (Feat::of(&session.game), outcome.score.stars));
        Some(Self { picture, puzzle: session.game.puzzle().clone(), result })
    }

    fn link(&self, source: Source, challenge: &Challenge) -> Link {
        Link::to(
            &self.puzzle,
            source,
            Challenge { to_beat: self.result.map(|(feat, _)| feat), ..challenge.clone() },
        )
    }

    pub fn address(&self, source: Source, challenge: &Challenge) -> String {
        browser::site_url() + &self.link(source, challenge).fragment()
    }

    /// The picture as a QR code can name it.
    fn named_source(&self) -> Source {
        match self.picture.id() {
            PictureId::BuiltIn(picture) => Source::BuiltIn(picture),
            PictureId::Own(_) => Source::Poster(self.picture.size()),
        }
    }

    /// The picture as a link carries it.
    pub async fn source(&self) -> Result<Source, String> {
        let (named @ Source::Poster(_), Some(jpeg)) = (self.named_source(), self.picture.jpeg()) else {
            return Ok(self.named_source());
        };
        let room = self
            .link(named, &Challenge::default())
            .room_for_photo(&browser::site_url(), self.result.is_none());
        let shrunk = photo::shrink(jpeg, room)
            .await
            .map_err(|refusal| words::refusal(Word::Picture.text(), refusal))?;
        Ok(Source::Photo(shrunk.into()))
    }

    pub async fn poster(&self, challenge: &Challenge) -> Result<Drawn, Word> {
        let too_long =
            if challenge.message.is_empty() { Word::DealTooLongForCode } else { Word::MessageTooLongForCode };
        let code = qr::encode(&self.address(self.named_source(), challenge)).ok_or(too_long)?;
        let (headline, details) = match self.result {
            Some((feat, _)) => {
                (Word::PosterBoast.with(&[&words::spoken_time(feat.time)]), words::effort(feat))
            }
            None if challenge.message.is_empty() => (Word::PosterGift.text().into(), String::new()),
            None => (Word::PosterGift.text().into(), Word::MessageWaits.text().into()),
        };
        let poster = Poster {
            picture: &self.picture,
            shuffled: challenge.surprise.then(|| self.puzzle.start()),
            puzzle_name: words::puzzle_name(self.puzzle.mode(), self.puzzle.grid()),
            headline,
            details,
            stars: self.result.map(|(_, stars)| stars),
            invitation: if let Source::Poster(_) = self.named_source() {
                Word::PosterScanOwn
            } else {
                Word::PosterScan
            }
            .text()
            .into(),
            code,
        };
        let png = poster.draw().await.ok_or(Word::CanvasGarbled)?;
        let content = bytes::read(&png).await.ok_or(Word::CanvasGarbled)?.to_vec();
        Ok(Drawn { url: bytes::data_url(&content, &png.type_()), file: png })
    }
}
