//! What goes in the modal dialog: one component for each.

mod backups;
mod calendar;
mod chart;
mod countdown;
mod crop;
mod daily;
mod day_result;
mod embed;
mod free_space;
mod gift_preview;
mod help;
mod levels;
mod menu;
mod my_pictures;
mod pasted;
mod pictures;
mod recently_deleted;
mod records;
mod results;
mod saved_games;
mod score;
mod scramble;
mod settings;
mod share;
mod shared_puzzle;
mod steady;
mod ways;

use leptos::prelude::*;

pub use pasted::take_pasted;
pub(super) use shared_puzzle::Greeting;
pub(super) use ways::Sending;

use super::lazy::Lazy;
use super::parts::TogetherView;
use crate::flow::Dialog;

pub fn content(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Menu => menu::Menu().into_any(),
        Dialog::Pictures => pictures::Pictures().into_any(),
        Dialog::SavedGames => saved_games::SavedGames().into_any(),
        Dialog::Gifts => saved_games::Gifts().into_any(),
        Dialog::MyPictures => my_pictures::MyPictures().into_any(),
        Dialog::RecentlyDeleted => recently_deleted::RecentlyDeleted().into_any(),
        Dialog::Crop => crop::CropEditor().into_any(),
        Dialog::Countdown => countdown::CountdownSelector().into_any(),
        Dialog::Levels => levels::Levels().into_any(),
        Dialog::Daily => daily::Daily().into_any(),
        Dialog::Records => records::Records().into_any(),
        Dialog::FreeSpace => free_space::FreeSpace().into_any(),
        Dialog::Settings => settings::SettingsForm().into_any(),
        Dialog::Help => help::Help().into_any(),
        Dialog::Scramble => scramble::Scramble().into_any(),
        Dialog::Together => view! { <Lazy view=TogetherView::Invite /> }.into_any(),
        Dialog::SentGifts => view! { <Lazy view=TogetherView::SentGifts /> }.into_any(),
        Dialog::Score => score::ScoreRules().into_any(),
        Dialog::Share | Dialog::MakeForSomeone => view! { <share::Share is_embedding=false /> }.into_any(),
        Dialog::Embed => view! { <share::Share is_embedding=true /> }.into_any(),
    }
}
