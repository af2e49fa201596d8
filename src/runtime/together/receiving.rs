//! Opens a `gift` or a `table` link: from this device's own copy if it has one, and else from the relay.

use std::cell::Cell;

use futures::channel::oneshot;
use leptos::prelude::expect_context;
use leptos::task::spawn_local;
use tessera_game::{Game, Likeness, Mode, Origin};
use tessera_protocol::{Refusal, Ticket};

use super::Relay;
use super::connection::Connection;
use crate::browser::{self, bytes};
use crate::flow::{Command, PictureAnswer, PictureName, Problem, Received};
use crate::picture::{self, ContentHash, Credit, Picture, PictureId, Size};
use crate::runtime::pictures::{built_in, loaded};
use crate::runtime::{self, Archive, Pictures};
use crate::share::{Link, OnRelay, Source};
use crate::store::{Session, SharedCopy, Summary};
use crate::together::{Cover, RelayError, SharedLog, Status, TableClient};

pub async fn receive(pictures: Pictures, kind: OnRelay, ticket: String) -> Result<PictureAnswer, Problem> {
    let ticket = Ticket::parse(&ticket).ok_or(RelayError::BadTicket)?;
    let (text, name) = (ticket.text(), Some(ContentHash::of(&ticket.id().0)));
    let documents = expect_context::<Archive>().documents();
    let mut copies = documents.games();
    copies.retain(|game| game.ticket == text || game.link == name);
    if let Some(copy) = copies.iter().find(|game| !game.is_settled()).or(copies.first()) {
        fetch_lost_picture(pictures, copy, ticket).await;
        // Reading a game replays it, which a table's long log can do without.
        let gift = copy.ticket.is_empty().then(|| documents.read_game(copy.id)).flatten();
        return match gift.filter(|gift| !gift.game.has_begun()) {
            Some(gift) => preview_again(pictures, gift).await,
            None => return_to(pictures, copy).await,
        };
    }

    let relay = Relay::of_this_site()?;
    let cover = relay.cover(ticket).await.map_err(|error| match error {
        RelayError::Refused(Refusal::Gone) if kind == OnRelay::Gift => RelayError::GiftGone,
        other => other,
    })?;
    let link = Link::parse(&cover.link).ok().flatten().ok_or(RelayError::Unreadable)?;
    let puzzle = link.puzzle().ok_or(RelayError::Unreadable)?;
    let mut answer = match link.picture {
        Source::BuiltIn(picture) => built_in(picture).await?,
        _ => loaded(keep_picture(pictures, &cover, &link).await?),
    };
    let likeness = match puzzle.mode() {
        Mode::Jigsaw => Likeness::of_shape(cover.aspect),
        Mode::Tiles(mode) => answer.picture.likeness(mode, puzzle.grid()),
    };
    let session = runtime::new_session(Game::new(puzzle, likeness), answer.picture.id(), Origin::Given);
    let challenge = Some(link.challenge.clone());
    answer.received = Some(Box::new(match kind {
        OnRelay::Gift => {
            let (sender, run) = (link.sender.clone(), link.run.clone());
            Received {
                session: Session { challenge, sender, run, link: name, on_screen: false, ..session },
                invitation: Some(link),
            }
        }
        OnRelay::Table => {
            let session = Session { challenge: challenge.filter(|challenge| challenge.surprise), ..session };
            Received { session: with_moves_so_far(session, &relay, ticket).await?, invitation: None }
        }
    }));
    Ok(answer)
}

/// Storage may have refused it when it came.
async fn fetch_lost_picture(pictures: Pictures, game: &Summary, ticket: Ticket) -> Option<Picture> {
    let PictureId::Own(id) = game.picture else { return None };
    pictures.library().store.jpeg(id).await.is_ok_and(|jpeg| jpeg.is_none()).then_some(())?;
    let cover = Relay::of_this_site().ok()?.cover(ticket).await.ok()?;
    keep_picture(pictures, &cover, &Link::parse(&cover.link).ok()??).await.ok()
}

async fn return_to(pictures: Pictures, game: &Summary) -> Result<PictureAnswer, Problem> {
    // The flow calls this load off.
    pictures.state.send(Command::Continue { id: game.id, resume: false });
    std::future::pending().await
}

async fn preview_again(pictures: Pictures, session: Session) -> Result<PictureAnswer, Problem> {
    let picture = match session.picture {
        PictureId::Own(id) => pictures.library().open(id).await.ok().flatten(),
        PictureId::BuiltIn(picture) => Picture::built_in(picture).await,
    };
    let picture = picture.ok_or(Problem::PictureNotRead)?;
    let link = Link::to(
        &session.game.dealt(),
        Source::Poster(picture.size()),
        session.challenge.clone().unwrap_or_default(),
    );
    let invitation = Some(Link { sender: session.sender.clone(), run: session.run.clone(), ..link });
    Ok(PictureAnswer { received: Some(Box::new(Received { session, invitation })), ..loaded(picture) })
}

/// It stays as sharp as its sender has it: it is not encoded again, and a large jigsaw's larger copy is kept to zoom in on.
async fn keep_picture(
    pictures: Pictures,
    Cover { jpeg, .. }: &Cover,
    link: &Link,
) -> Result<Picture, Problem> {
    let refused = |refusal| Problem::Refused(PictureName::InLink, refusal);
    let file = bytes::blob(jpeg, "").ok_or(refused(picture::Refusal::Unreadable))?;
    let is_playable = imagesize::blob_size(jpeg)
        .is_ok_and(|size| Size { width: size.width as u32, height: size.height as u32 }.is_playable());
    let opened = if is_playable {
        Picture::stored(ContentHash::of(jpeg), jpeg.clone()).await
    } else {
        Picture::from_file(&file, None).await
    };
    let picture = opened.map_err(refused)?;
    let picture = picture.credited(Credit::of_line(link.credit.clone(), None));
    pictures.library().ensure_kept(&picture).await;
    if !is_playable {
        spawn_local(pictures.library().keep_sharp(picture.clone(), file));
    }
    pictures.refresh(true).await;
    Ok(picture)
}

/// So that a newcomer first sees the table as it is. Whatever does not come now comes later.
async fn with_moves_so_far(
    mut session: Session,
    relay: &Relay,
    ticket: Ticket,
) -> Result<Session, RelayError> {
    let log = SharedLog::new(&session.game).ok_or(RelayError::Unreadable)?;
    let client = TableClient::new(ticket, log, Default::default(), Box::new(browser::fill_unforeseeably));
    let (tell, told) = oneshot::channel();
    let tell = Cell::new(Some(tell));
    let _reading =
        Connection::start(Some(relay.socket_url(ticket.id())), client.only_reading(), move |client| {
            if client.status != Status::Connecting
                && let Some(tell) = tell.take()
            {
                tell.send((client.status, client.log.take_rewrite(), client.log.text())).ok();
            }
        });
    let (status, rewrite, log) = told.await.or(Err(RelayError::Unreachable))?;
    if let Status::Ended(refusal) = status {
        return Err(RelayError::Refused(refusal));
    }
    session.game.rewrite(0, &rewrite.moves, 0);
    Ok(Session { shared: Some(SharedCopy { ticket: ticket.text(), log, unsent: 0 }), ..session })
}
