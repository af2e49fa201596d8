//! Puts a gift or a table on the relay, and takes a gift back.

use leptos::prelude::Notify;
use tessera_game::{Challenge, Game, Mode, Origin};
use tessera_protocol::{Limits, Ticket};

use super::Relay;
use crate::browser::{self, bytes, time};
use crate::flow::{Flow, Problem};
use crate::picture::{Credit, Picture, PictureId};
use crate::runtime::{self, Archive, Pictures};
use crate::share::{Link, Source};
use crate::store::{GameId, SentGift, Session, SharedCopy};
use crate::together::{Cover, RelayError, SharedLog, TableClient};

/// A jigsaw with this many pieces is zoomed in on, and sends a larger copy of its picture if it has one.
const MANY_PIECES: usize = 300;
const ENLARGED_SIDE: u32 = 3000;

/// What a cover may have besides its picture.
const BESIDES_THE_PICTURE: f64 = 4000.0;

/// As sharp as this device plays that puzzle with, if the relay takes so much.
async fn jpeg_for(
    pictures: Pictures,
    picture: &Picture,
    link: &Link,
    limits: Limits,
) -> Result<Vec<u8>, Problem> {
    let is_zoomed = link.mode == Mode::Jigsaw && link.grid.size() >= MANY_PIECES;
    let enlarged = if is_zoomed { pictures.enlarged(picture, ENLARGED_SIDE).await } else { None };
    let fitting = enlarged.filter(|file| file.size() + BESIDES_THE_PICTURE < limits.picture_bytes as f64);
    let read = async { Some(bytes::read(fitting.as_ref().or(picture.jpeg())?).await?.to_vec()) };
    read.await.ok_or(Problem::CanvasGarbled)
}

/// `link` is the one that a poster of the picture would have.
pub async fn send_gift(
    archive: Archive,
    pictures: Pictures,
    picture: &Picture,
    link: &Link,
    limits: Limits,
) -> Result<SentGift, Problem> {
    let aspect = picture.clone().into_shared().jigsaw_likeness().aspect;
    let cover =
        Cover { link: link.fragment(), aspect, jpeg: jpeg_for(pictures, picture, link, limits).await? };
    let owner = super::new_ticket();
    let ticket = Relay::of_this_site()?.upload(&cover, Some(owner), limits).await?;
    let gift = SentGift {
        id: GameId(browser::random()),
        ticket: ticket.text(),
        owner: owner.text(),
        sent_at: time::wall_clock(),
        mode: link.mode,
        grid: link.grid,
        message: link.challenge.message.clone(),
    };
    archive.documents().add_sent_gift(&gift);
    archive.changed.notify();
    Ok(gift)
}

pub async fn take_back(archive: Archive, gift: &SentGift) -> Result<(), RelayError> {
    let (ticket, owner) =
        Ticket::parse(&gift.ticket).zip(Ticket::parse(&gift.owner)).ok_or(RelayError::BadTicket)?;
    Relay::of_this_site()?.take_back(ticket, owner).await?;
    archive.documents().forget_sent_gift(gift.id);
    archive.changed.notify();
    Ok(())
}

/// The jigsaw on the board, begun or not, as a game of its own. It keeps a gift's message, and has no race or level.
pub fn copy_of_the_board(flow: &Flow) -> Result<Session, Problem> {
    let picture = flow.picture.id().ok_or(Problem::PictureNotRead)?;
    let (game, challenge, sender, link, table) =
        match (flow.session().or(flow.setup.gift.as_deref()), flow.setup.invitation()) {
            (Some(old), _) => {
                (old.game.clone(), old.challenge.clone(), old.sender.clone(), old.link, old.table.clone())
            }
            (None, invitation) => {
                flow.setup.check_size(&flow.picture)?;
                let puzzle = flow.setup.puzzle(&flow.picture);
                let likeness = flow.picture.likeness(puzzle.mode(), puzzle.grid());
                let (challenge, sender) =
                    invitation.map(|link| (link.challenge.clone(), link.sender.clone())).unzip();
                (
                    Game::new(puzzle, likeness),
                    challenge,
                    sender.unwrap_or_default(),
                    invitation.map(Link::hash),
                    String::new(),
                )
            }
        };
    let challenge = challenge.filter(Challenge::is_gift).map(|gift| Challenge { to_beat: None, ..gift });
    let link = link.filter(|_| challenge.is_some());
    let plain = runtime::new_session(game, picture, Origin::Given);
    // It takes the place of a short gift that was saved as it was opened.
    let id = flow.setup.gift.as_ref().map_or(plain.id, |gift| gift.id);
    Ok(Session { id, challenge, sender, link, table, ..plain })
}

/// The moves that have been made so far become the table's first, as the player's own. A table has no countdown.
pub async fn make_table(pictures: Pictures, names: (String, Vec<String>)) -> Result<Session, Problem> {
    let relay = Relay::of_this_site()?;
    let limits = relay.limits().await?;
    let solo = pictures.state.peek(copy_of_the_board)?;
    let picture = pictures.on_show().ok_or(Problem::PictureNotRead)?;
    let game = solo.game.afresh();

    let source = match picture.id() {
        PictureId::BuiltIn(picture) => Source::BuiltIn(picture),
        PictureId::Own(_) => Source::Poster(picture.size()),
    };
    // A gift's message is for its receiver alone.
    let challenge = Challenge { surprise: solo.is_secret(), ..Challenge::default() };
    let credit =
        picture.credit().map(Credit::line).unwrap_or_default().chars().take(Challenge::MAX_MESSAGE).collect();
    let link = Link { credit, ..Link::to(game.puzzle(), source, challenge) };
    let is_own = matches!(link.picture, Source::Poster(_));
    let jpeg = if is_own { jpeg_for(pictures, &picture, &link, limits).await? } else { Vec::new() };
    let cover = Cover { link: link.fragment(), aspect: game.likeness().aspect, jpeg };
    let ticket = relay.upload(&cover, None, limits).await?;

    let log = SharedLog::new(&game).ok_or(RelayError::Unreadable)?;
    let mut client = TableClient::new(ticket, log, names, Box::new(browser::fill_unforeseeably));
    client.play(&solo.game.timed_moves_that_stand());
    let shared = Some(SharedCopy { ticket: ticket.text(), log: client.log.text(), unsent: 0 });
    Ok(Session { game, shared, ..solo })
}
