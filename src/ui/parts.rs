//! The only ways into `dialogs/`, `jigsaw/` and `replays/`, whose code a first game of tiles does not need.

use leptos::prelude::*;

use super::lazy::Component;
use super::{dialogs, jigsaw, replays};
use crate::flow::Dialog;
use crate::runtime::State;
use crate::runtime::parts::on_demand;

on_demand!(
    dialogs,
    pub fn dialog_content() -> fn(Dialog) -> AnyView {
        dialogs::content
    }
);

on_demand!(
    dialogs,
    pub fn open_scramble(state: State, text: String) -> () {
        dialogs::open_scramble(state, &text)
    }
);

on_demand!(
    jigsaw,
    pub fn jigsaw_table() -> Component {
        || jigsaw::JigsawTable().into_any()
    }
);

on_demand!(
    jigsaw,
    pub fn jigsaw_options() -> Component {
        || jigsaw::Options().into_any()
    }
);

on_demand!(
    jigsaw,
    pub fn cut_lines() -> Component {
        || jigsaw::CutLines().into_any()
    }
);

on_demand!(
    replays,
    pub fn watch_screen() -> Component {
        || replays::WatchScreen().into_any()
    }
);

on_demand!(
    replays,
    pub fn rival() -> Component {
        || replays::Rival().into_any()
    }
);

on_demand!(
    replays,
    pub fn run_offer() -> Component {
        || replays::RunOffer().into_any()
    }
);
