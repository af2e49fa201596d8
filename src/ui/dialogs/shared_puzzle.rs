//! Prepares the link and the poster of the share dialog. Both are made ahead, because the clipboard
//! and the share sheet must be called straight from a press.

use web_sys::Blob;

use crate::browser::{self, bytes};
use crate::flow::{Flow, PictureName, Problem};
use crate::picture::{Credit, Picture, PictureId, Remote};
use crate::share::layout::Layout;
use crate::share::poster::Poster;
use crate::share::{Link, Source, photo, qr};
use crate::words::{self, Word};
use tessera_game::replay::run;
use tessera_game::{Challenge, Phase, Puzzle, WinResult};

#[derive(Clone)]
pub struct SharedPuzzle {
    pub picture: Picture,
    puzzle: Puzzle,
    /// If the puzzle has been won against the clock. With its stars, which an earlier win does not keep.
    pub result: Option<(WinResult, Option<u8>)>,
    /// That win's moves, if a link has room for them.
    run: String,
}

/// In UTF-16 units, as a text field counts.
pub const LONGEST_NAME: usize = 40;

/// What the sender has written.
#[derive(Clone, PartialEq)]
pub struct Greeting {
    pub challenge: Challenge,
    pub name: String,
}

#[derive(Clone)]
pub struct PosterFile {
    pub file: Blob,
    /// A `data:` address: a long press in a chat app's browser cannot save from a `blob:` one.
    pub url: String,
}

impl SharedPuzzle {
    /// Of the game being watched or just won, or else of the start screen's choice.
    pub fn new(flow: &Flow) -> Option<Self> {
        let picture = Picture::of(flow.picture.shown.as_ref()?)?;
        let watched = flow.watching.as_ref().map(|watching| &*watching.game);
        let Some(session) = watched.or(flow.session()) else {
            return Some(Self {
                picture,
                puzzle: flow.setup.puzzle(&flow.picture),
                result: None,
                run: String::new(),
            });
        };
        let game = &session.game;
        let is_race = session.challenge.as_ref().is_some_and(|challenge| challenge.to_beat.is_some());
        let is_timed = (is_race || !flow.settings().relaxed) && !session.is_shared();
        let stars = session.outcome.map(|outcome| outcome.score.stars);
        let result = (is_timed && game.phase() == Phase::Won).then(|| (WinResult::of(game), stars));
        let write = match picture.id() {
            PictureId::BuiltIn(_) => run::write,
            PictureId::Own(_) => run::write_for_another_copy,
        };
        let run = result.map(|_| write(game)).filter(|run| run.len() <= run::LONGEST_SENT);
        Some(Self { picture, puzzle: game.puzzle().clone(), result, run: run.unwrap_or_default() })
    }

    #[must_use]
    pub fn without_result(self) -> Self {
        Self { result: None, run: String::new(), ..self }
    }

    pub fn name(&self) -> String {
        words::puzzle_name(self.puzzle.mode(), self.puzzle.grid())
    }

    fn credit(&self) -> String {
        self.picture.credit().map(Credit::line).unwrap_or_default()
    }

    fn link(&self, source: Source, challenge: &Challenge) -> Link {
        // Commons gives the credit with the picture.
        let credit = match source {
            Source::Remote(Remote::Commons(_)) => String::new(),
            _ => self.credit().chars().take(Challenge::MAX_MESSAGE).collect(),
        };
        let to_beat = self.result.map(|(result, _)| result);
        Link { credit, ..Link::to(&self.puzzle, source, Challenge { to_beat, ..challenge.clone() }) }
    }

    fn signed_link(&self, source: Source, note: &Greeting) -> Link {
        Link { sender: note.name.clone(), run: self.run.clone(), ..self.link(source, &note.challenge) }
    }

    pub fn address(&self, source: Source, note: &Greeting) -> String {
        browser::site_url() + &self.signed_link(source, note).fragment()
    }

    /// For a picture that travels beside it.
    pub fn link_without_picture(&self, note: &Greeting) -> Link {
        self.signed_link(self.named_source(), note)
    }

    pub fn embedded_address(&self, source: Source, note: &Greeting) -> String {
        browser::site_url() + &Link { is_embedded: true, ..self.link(source, &note.challenge) }.fragment()
    }

    /// The link in the poster's code, which for an own photo asks for the poster.
    pub fn short_address(&self, note: &Greeting) -> String {
        self.address(self.named_source(), note)
    }

    /// Whether the picture itself has to be sent.
    pub fn is_own(&self) -> bool {
        matches!(self.named_source(), Source::Poster(_))
    }

    /// In two lines.
    fn headline(&self) -> String {
        match self.result {
            Some((result, _)) => {
                let boast = if result.assisted { Word::PosterBoastAssisted } else { Word::PosterBoast };
                boast.with(&[&words::spoken_time(result.time)])
            }
            None => Word::PosterGift.text().into(),
        }
    }

    /// What is said with a link.
    pub fn greeting(&self) -> String {
        self.headline().replace('\n', " ")
    }

    /// The picture as a QR code can name it.
    fn named_source(&self) -> Source {
        match (self.picture.id(), self.picture.credit().and_then(|credit| credit.remote.clone())) {
            (PictureId::BuiltIn(picture), _) => Source::BuiltIn(picture),
            (PictureId::Own(_), Some(remote)) => Source::Remote(remote),
            (PictureId::Own(_), None) => Source::Poster(self.picture.size()),
        }
    }

    /// The picture as a link carries it.
    pub async fn source(&self) -> Result<Source, Problem> {
        let (named @ Source::Poster(_), Some(jpeg)) = (self.named_source(), self.picture.jpeg()) else {
            return Ok(self.named_source());
        };
        let longest_name = "名".repeat(LONGEST_NAME);
        let link = self.link(named, &Challenge::default());
        let room = link
            .room_for_photo(&browser::site_url(), self.result.is_none())
            .saturating_sub("&from=&run=".len() + longest_name.len() + self.run.len());
        let shrunk = photo::shrink(jpeg, room)
            .await
            .map_err(|refusal| Problem::Refused(PictureName::OnShow, refusal))?;
        Ok(Source::Photo(shrunk.into()))
    }

    pub async fn poster(&self, note: &Greeting) -> Result<PosterFile, Word> {
        let Challenge { message, surprise, .. } = &note.challenge;
        let too_long =
            if message.is_empty() { Word::DealTooLongForCode } else { Word::MessageTooLongForCode };
        let without_run = Self { run: String::new(), ..self.clone() };
        let code = [self, &without_run]
            .into_iter()
            .find_map(|shared| qr::encode(&shared.short_address(note)))
            .ok_or(too_long)?;
        let about = match self.result {
            Some((result, _)) => Some(words::effort(result)),
            None if *surprise => Some(Word::SurprisePicture.text().into()),
            None => (!message.is_empty()).then(|| Word::MessageWaits.text().into()),
        };
        let between = if self.result.is_some() { " · " } else { "\n" };
        let (steps, site) =
            (if self.is_own() { Word::PosterScanOwn } else { Word::PosterScan }, browser::site_url());
        let veil = Layout::new(self.picture.size()).veil();
        let poster = Poster {
            picture: &self.picture,
            shuffled: surprise.then_some(&veil),
            puzzle_name: self.name(),
            credit: self.credit(),
            headline: self.headline(),
            details: words::from(&note.name).into_iter().chain(about).collect::<Vec<_>>().join(between),
            stars: self.result.and_then(|(_, stars)| stars),
            invitation: format!(
                "{}\n{}",
                steps.text(),
                site.trim_start_matches("https://").trim_end_matches('/')
            ),
            code,
        };
        let file = poster.draw().await.ok_or(Word::CanvasGarbled)?;
        let content = bytes::read(&file).await.ok_or(Word::CanvasGarbled)?.to_vec();
        Ok(PosterFile { url: bytes::data_url(&content, &file.type_()), file })
    }
}
