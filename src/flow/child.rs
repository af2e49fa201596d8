//! The game in a child's hands: one puzzle after another, and no way to anything else.

use tessera_game::{Action, Grid, Mode, Origin, Puzzle};

use super::context::Context;
use super::new_game::NewGame;
use super::picture::BoardPicture;
use super::{Command, Effect, Event, Flow, Input, Setting};
use crate::share::Link;

/// (longer side, shorter side) of each step.
const LADDER: [(u32, u32); 7] = [(2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (5, 5)];
/// About one deal in three has no tile at home.
const DEALS_TRIED: u32 = 40;
/// It leaves room for what a messenger adds, and a longer one must not fill the storage.
const LONGEST_KEPT_LINK: usize = 2 * Link::MAX_LENGTH;

/// What an event comes to, if anything. A new command or setting is out of a child's reach until it is named here.
pub(super) fn filter(event: Event, flow: &mut Flow) -> Option<Event> {
    if let Event::Command(Command::OpenAddress(address)) = &event
        && is_worth_keeping(address, flow)
    {
        flow.cx.effects.push(Effect::ChangeSetting(Setting::WaitingLink(address.clone())));
    }
    match event {
        Event::Command(Command::Harder | Command::Next | Command::UseLanguage(_) | Command::Reload)
        | Event::Setting(Setting::Child(_)) => Some(event),
        // The page has been loaded again, from whatever address.
        Event::Command(Command::OpenAddress(_) | Command::Continue { .. }) if flow.play.is_none() => {
            let game = flow.library.childs_game();
            Some(game.map_or(Command::NewPuzzle, |id| Command::Continue { id, resume: true }).into())
        }
        Event::Command(_)
        | Event::Setting(_)
        | Event::Input(Input::Pause | Input::Hint | Input::Solve | Input::Act(Action::Undo | Action::Redo)) => {
            None
        }
        _ => Some(event),
    }
}

/// For the adult. A plain link may be the child's own game, and never takes the place of what a friend has sent.
fn is_worth_keeping(address: &str, flow: &Flow) -> bool {
    let Ok(Some(link)) = Link::parse(address) else { return false };
    let is_first = flow.settings().waiting_link.is_empty() && flow.library.game_of(&link).is_none();
    address.len() <= LONGEST_KEPT_LINK
        && (link.is_invitation() || Link::on_relay(address).is_some() || is_first)
}

/// The first step with this many `tiles`, or else the last, turned to suit the picture.
pub(super) fn grid(tiles: usize, picture: &BoardPicture) -> Grid {
    let step = LADDER.iter().find(|(long, short)| (long * short) as usize >= tiles);
    let (long, short) = *step.unwrap_or(&LADDER[LADDER.len() - 1]);
    if picture.aspect() < 1.0 { Grid::clamped(short, long) } else { Grid::clamped(long, short) }
}

/// Every tile is left for the child to bring home, where the picture allows.
pub(super) fn game(chosen: Mode, grid: Grid, picture: &BoardPicture, cx: &mut Context) -> NewGame {
    let mode = if chosen.info().suits_a_child { chosen } else { Mode::default() };
    let first = cx.random() as u32;
    let likeness = picture.likeness(mode, grid);
    let deal = |tries| likeness.fresh_puzzle(mode, grid, first.wrapping_add(tries));
    let is_all_astray = |puzzle: &Puzzle| {
        puzzle.board().is_none_or(|board| !grid.tiles().any(|tile| likeness.is_home(board, tile)))
    };
    NewGame::of((0..DEALS_TRIED).map(deal).find(is_all_astray).unwrap_or_else(|| deal(0)), Origin::Child)
}
