//! A game at a shared table. `together/` merges the moves, and this shows and saves what comes of that.

use super::{Play, Stage};
use crate::flow::context::Context;
use crate::flow::{Cue, TableMoves};

impl Play {
    pub(in crate::flow) fn follow_table(&mut self, news: TableMoves, cx: &mut Context) {
        if news.attempt != self.session.attempt {
            return;
        }
        let was_won = self.is_won();
        self.session.game.rewrite(news.kept, &news.moves, cx.now.millis);
        self.session.shared = Some(news.copy);
        self.has_changed = true;
        if news.is_own {
            self.session.played_at = cx.now.wall;
            let cue = self.cue_of_piece();
            self.marks.hint.take_if(|_| cue != Cue::Move);
            cx.cue(cue);
        }
        // A win by a move that is not acknowledged yet can come undone.
        if was_won != self.is_won() {
            self.session.outcome = None;
            self.set_stage(if was_won { Stage::InPlay } else { Stage::Landing }, cx);
        }
    }
}
