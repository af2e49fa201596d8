//! The start screen: choices and links, and the pictures that they call for.

use tessera_game::Puzzle;

use super::new_game::NewGame;
use super::picture::{Loading, Purpose};
use super::watching::Watching;
use super::{
    Command, Dialog, Effect, Flow, Note, Pick, PictureAnswer, PictureRequest, Problem, Received,
    RemoteRequest, RequestId, Setting, Stage, Wait,
};
use crate::picture::{PictureId, SharedPicture};
use crate::share::{Link, Source};
use crate::store::{Choice, PictureTask, StorageRequest};

impl Flow {
    pub(super) fn choose(&mut self, pick: Pick) {
        if let Pick::Picture(id) = pick {
            self.choose_picture(id);
            self.show_chosen_picture();
        } else if self.setup.pick(pick, &mut self.cx) {
            self.forget_link();
        }
    }

    /// Leaves any game, dialog and invitation for the start screen with this picture.
    fn choose_picture(&mut self, id: PictureId) {
        self.leave_for_start_screen();
        self.dialog = None;
        if id != self.setup.choice.picture {
            self.end_sent_message();
        }
        self.setup.pick(Pick::Picture(id), &mut self.cx);
    }

    pub(super) fn new_puzzle(&mut self) {
        self.leave_for_start_screen();
        self.show_chosen_picture();
    }

    fn leave_for_start_screen(&mut self) {
        if self.setup.invitation().is_some() {
            self.forget_link();
        }
        self.put_game_away();
    }

    pub(super) fn forget_link(&mut self) {
        if self.play.is_none() && self.is_secret() {
            self.picture.shown = None;
        }
        self.setup.take_link();
    }

    pub(super) fn open_address(&mut self, fragment: String) {
        self.dialog = None;
        self.forget_link();
        self.embedded = Link::asks_for_embedding(&fragment).then(|| fragment.clone());
        if self.embedded.is_some() {
            self.cx.notices.set_unsaved(None);
        }
        if let Some((kind, ticket)) = Link::on_relay(&fragment) {
            self.put_game_away();
            self.picture.shown = None;
            self.setup.address = fragment;
            return self.picture.load(PictureRequest::Relay(kind, ticket), Purpose::Relay, &mut self.cx);
        }
        let problem = match Link::parse(&fragment) {
            Ok(None) => return self.new_puzzle(),
            Ok(Some(link)) => match link.day().filter(|&day| self.cx.origin_of_day(day).is_none()) {
                Some(day) => Problem::LinkTooEarly(day),
                None => {
                    if self.preview_link(link, fragment, false) {
                        self.show_link_picture();
                    }
                    return;
                }
            },
            Err(error) => Problem::BadLink(error),
        };
        self.new_puzzle();
        self.setup.address = fragment;
        self.cx.notices.fail(problem, None);
    }

    /// Returns `false` if the link has an unfinished game or a won gift, which it goes back to instead.
    fn preview_link(&mut self, link: Link, address: String, resume: bool) -> bool {
        if let Some(id) = self.library.game_of(&link) {
            self.return_to(id, resume);
            return false;
        }
        self.put_game_away();
        self.dialog = None;
        if link.is_invitation() || matches!(link.picture, Source::Remote(_)) {
            self.picture.shown = None;
        }
        self.setup.set_link(link, address);
        true
    }

    pub(super) fn open_file(&mut self) {
        let awaited = self.awaits_poster().then(|| self.setup.address.clone());
        self.picture.load(PictureRequest::File(awaited), Purpose::Own, &mut self.cx);
        self.stay_with_the_gift();
    }

    /// Its first photo is awaited like a single file. One that has to wait its turn leaves the board alone.
    pub(super) fn add_album(&mut self) {
        let mut request = None;
        if self.progress.is_none() {
            self.stop_loading();
            self.progress = Some(Wait::Download);
            request = Some(self.picture.await_answer(Purpose::Own, &mut self.cx));
            self.stay_with_the_gift();
        }
        self.cx.effects.push(Effect::AddAlbum(request));
    }

    pub(super) fn give_up_on_album(&mut self, request: RequestId) {
        if self.picture.finish(request).is_some() && self.previews_the_choice() {
            self.show_chosen_picture();
        }
    }

    /// A photo chosen while a puzzle is being made for someone is for that puzzle.
    fn stay_with_the_gift(&mut self) {
        if self.dialog == Some(Dialog::MakeForSomeone) {
            self.picture.follow_with(Command::Show(self.dialog));
            self.reopen_draft();
        }
    }

    pub(super) fn reframe(&mut self, request: PictureRequest) {
        self.dialog = None;
        self.reopen_draft();
        self.picture.load(request, Purpose::Own, &mut self.cx);
    }

    pub(super) fn previews_the_choice(&self) -> bool {
        self.play.is_none() && self.setup.invitation().is_none()
    }

    pub(super) fn show_chosen_picture(&mut self) {
        self.load_picture(self.setup.choice.picture, Purpose::Chosen);
    }

    /// The picture that the link brings, or else the chosen one.
    fn show_link_picture(&mut self) {
        let Some(link) = &self.setup.link else { return self.show_chosen_picture() };
        let (credit, is_invitation) = (link.credit.clone(), link.is_invitation());
        match (link.picture.clone(), link.kept) {
            (Source::BuiltIn(_), _) if !is_invitation => self.show_chosen_picture(),
            (Source::BuiltIn(picture), _) => {
                self.load_picture(PictureId::BuiltIn(picture), Purpose::Invitation)
            }
            (Source::Photo(file), _) => {
                self.picture.load(PictureRequest::Photo(file, credit), Purpose::Invitation, &mut self.cx)
            }
            (Source::Remote(remote), _) => {
                let request = RemoteRequest { is_chosen: false, ..RemoteRequest::chosen(remote, credit) };
                let purpose = if is_invitation { Purpose::Invitation } else { Purpose::Linked };
                self.picture.load(PictureRequest::Remote(request), purpose, &mut self.cx);
            }
            (Source::Poster(_), Some(id)) => self.load_picture(PictureId::Own(id), Purpose::Invitation),
            (Source::Poster(_), None) => self.stop_loading(),
        }
    }

    pub(super) fn load_picture(&mut self, id: PictureId, purpose: Purpose) {
        match self.picture.shown.clone().filter(|shown| shown.id() == id) {
            Some(picture) => {
                self.picture.cancel(&mut self.cx);
                self.use_picture(picture, purpose);
            }
            None => self.picture.load(PictureRequest::Picture(id), purpose, &mut self.cx),
        }
    }

    /// If the start screen's picture is not ready, this fetches it and runs `then` once it is.
    pub(super) fn is_picture_ready(&mut self, then: Command) -> bool {
        if self.play.is_some() {
            return false;
        }
        if !self.picture.is_loading() {
            if self.picture.shown.is_some() {
                return true;
            }
            self.show_link_picture();
        }
        self.picture.follow_with(then);
        false
    }

    /// The choice goes back to the picture on show.
    pub(super) fn stop_loading(&mut self) {
        self.picture.cancel(&mut self.cx);
        if let Some(shown) = self.picture.id()
            && self.previews_the_choice()
        {
            self.setup.choice.picture = shown;
        }
    }

    /// A link whose picture the player no longer waits for leaves the usual one to play.
    pub(super) fn give_up_picture(&mut self) {
        let is_remote = self.picture.is_fetching_from_elsewhere();
        self.stop_loading();
        if is_remote && self.picture.shown.is_none() {
            self.forget_link();
            self.show_chosen_picture();
        }
    }

    pub(super) fn loaded(&mut self, request: RequestId, result: Result<PictureAnswer, Problem>) {
        let Some(Loading { purpose, follow_up, remote, .. }) = self.picture.finish(request) else { return };
        match result {
            Ok(PictureAnswer { picture, received: Some(received), .. }) => self.receive(picture, *received),
            // A poster has brought a puzzle of its own, which comes before anything asked for.
            Ok(PictureAnswer { picture, poster: Some(address), .. }) => {
                if let Ok(Some(link)) = Link::parse(&address)
                    && self.preview_link(link, address, true)
                {
                    self.picture.shown = Some(picture);
                }
            }
            Ok(PictureAnswer { picture, .. }) => {
                self.use_picture(picture, purpose);
                if let Some(command) = follow_up {
                    self.run(command);
                }
            }
            Err(problem) => self.picture_failed(problem, &purpose, remote),
        }
    }

    fn receive(&mut self, picture: SharedPicture, Received { session, invitation }: Received) {
        let Some(link) = invitation else {
            return self.use_picture(picture, Purpose::Return { session: session.into(), resume: true });
        };
        let address = std::mem::take(&mut self.setup.address);
        self.setup.set_link(link, address);
        self.picture.shown = Some(picture);
        self.cx.store(StorageRequest::Add(session.clone().into()));
        self.setup.gift = Some(session.into());
    }

    /// Nothing stored changes: a failure is no proof that a picture is gone.
    fn picture_failed(&mut self, problem: Problem, purpose: &Purpose, remote: Option<RemoteRequest>) {
        let was_chosen = matches!(purpose, Purpose::Chosen);
        let may_pass = matches!(problem, Problem::Remote(_, error) if error.may_pass());
        let retry = match (purpose, remote.filter(|_| may_pass)) {
            (&Purpose::Return { ref session, resume }, _) => {
                Some(Command::Continue { id: session.id, resume })
            }
            (Purpose::Own, Some(remote)) => Some(Command::Fetch(remote)),
            (_, Some(_)) => Some(Command::OpenAddress(self.setup.address.clone())),
            (Purpose::Relay, None) if !matches!(problem, Problem::Relay(error) if !error.may_pass()) => {
                Some(Command::OpenAddress(self.setup.address.clone()))
            }
            (_, None) => None,
        };
        // The start screen's own picture may fail for the same cause as the game's just did.
        if !was_chosen || self.cx.notices.alert.is_none() {
            self.cx.notices.fail(problem, retry);
        }
        if matches!(purpose, Purpose::Invitation | Purpose::Linked) {
            self.forget_link();
        }
        self.stop_loading();
        if self.picture.shown.is_none() && self.setup.invitation().is_none() {
            // The start screen needs some picture, and the first in the gallery is the surest.
            if was_chosen && std::mem::take(&mut self.setup.choice.picture) == PictureId::default() {
                return;
            }
            self.show_chosen_picture();
        }
    }

    fn use_picture(&mut self, picture: SharedPicture, purpose: Purpose) {
        let id = picture.id();
        match purpose {
            Purpose::Chosen if id != self.setup.choice.picture => {
                self.cx.tell(Note::PictureGone);
                self.setup.choice.picture = id;
                self.setup.remember(&mut self.cx);
            }
            // The poster's picture is no longer kept, and a stand-in will not do.
            Purpose::Invitation if self.awaits_poster() && matches!(id, PictureId::BuiltIn(_)) => return,
            Purpose::Chosen | Purpose::Invitation | Purpose::Relay | Purpose::Watch(_) => {}
            Purpose::Linked => self.setup.choice.picture = id,
            Purpose::Own => {
                self.choose_picture(id);
                // A crop has taken the place of another picture.
                self.cx.pictures(PictureTask::Sweep);
            }
            Purpose::SetPuzzle(..) | Purpose::Next(_) | Purpose::Return { .. } => self.forget_link(),
        }
        let before = self.picture.shown.replace(picture);
        match purpose {
            Purpose::Chosen | Purpose::Invitation | Purpose::Linked | Purpose::Relay | Purpose::Own => {}
            Purpose::SetPuzzle(origin, puzzle) => self.begin(NewGame::of(puzzle, origin), Stage::Holding),
            Purpose::Next(like) => self.begin_next(id, &like),
            Purpose::Return { session, resume } => self.reopen(*session, resume),
            Purpose::Watch(game) => {
                self.watching = Some(Watching::new(game, before, self.dialog.take(), &mut self.cx));
            }
        }
    }

    fn begin_next(&mut self, picture: PictureId, like: &Puzzle) {
        self.setup.choice.picture = picture;
        // The place in an album outlasts the visit. The rest of the choice may be a link's, which does not.
        let choice = Choice { picture, ..self.settings().choice };
        self.cx.effects.push(Effect::ChangeSetting(Setting::Choice(choice)));
        if self.settings().child {
            return self.begin_for_child(like.grid().size());
        }
        let grid = like.mode().fit(like.grid(), self.picture.aspect());
        let fitted = Puzzle::seeded(like.mode(), grid, 0)
            .with_limit(like.limit())
            .with_turns(like.is_turned())
            .with_cut(like.cut());
        let game = NewGame::like(&fitted, &self.picture, &mut self.cx);
        self.begin(game, Stage::Holding);
    }
}
