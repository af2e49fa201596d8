//! What becomes of earlier tries at a deal when another is won or left.

use super::{GameId, Session, Summary};
use crate::store::Documents;
use tessera_game::{Origin, Phase};

impl Documents {
    /// They would be offered again. Returns those that had play in them, which the player may want back.
    pub(super) fn discard_outdone_tries(&self, won: &Session) -> Vec<Session> {
        let mut discarded = Vec::new();
        for other in self.other_tries(won) {
            if other.is_under_way() {
                // Solve shows how it is done, and leaves the player's own try to be finished.
                if won.game.assistance.solver {
                    continue;
                }
                discarded.extend(self.read_game(other.id));
            }
            self.discard_game(other.id);
        }
        discarded
    }

    /// Those whose moves `left` has made too, and those that ran out of time as it did, no further on.
    /// Returns the ones with moves of their own, which the player may want back.
    pub(super) fn discard_repeated_tries(&self, left: &Session, on_board: Option<GameId>) -> Vec<Session> {
        let mut discarded = Vec::new();
        for other in self.other_tries(left) {
            if Some(other.id) == on_board || !other.is_under_way() {
                continue;
            }
            let Some(earlier) = self.read_game(other.id) else { continue };
            let both_ran_out = other.has_run_out_of_time() && left.game.phase() == Phase::Timeout;
            if left.has_all_play_of(&earlier) && left.game.dealt() == earlier.game.dealt() {
                self.discard_game(other.id);
            } else if both_ran_out && other.moves <= left.game.moves() {
                self.discard_game(other.id);
                discarded.push(earlier);
            }
        }
        discarded
    }

    /// A copy that another tab has played on is no other try, and a level, a gift or a shared table is not tried by
    /// free play.
    fn other_tries(&self, session: &Session) -> Vec<Summary> {
        let puzzle = session.game.puzzle();
        let mut games = self.games();
        games.retain(|other| {
            other.attempt != session.attempt
                && other.ticket.is_empty()
                && !session.is_shared()
                && (other.mode, other.grid, other.cut, &other.deal, other.picture)
                    == (puzzle.mode(), puzzle.grid(), puzzle.cut(), puzzle.deal(), session.picture)
                && (matches!(other.origin, Origin::Random | Origin::Given) || other.origin == session.origin)
                && (other.challenge.is_none() || other.link == session.link)
        });
        games
    }
}
