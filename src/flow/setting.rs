//! A change to one of the player's settings.

use tessera_game::Mode;

use crate::store::{Choice, Draft, Settings, Theme};
use crate::words::Language;

/// It is made to the settings as they are stored, so that another tab's changes stay.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Choice(Choice),
    TipSeen(Mode),
    DailyMode(Option<Mode>),
    Language(Language),
    Theme(Theme),
    Signature(String),
    Draft(Draft),
    ReminderSeen,
    TableColour(u8),
    WaitingLink(String),
    /// In milliseconds since 1970.
    LastBackup(u64),
    Animations(bool),
    ArrowsMoveGap(bool),
    BoxLid(bool),
    Child(bool),
    FaintPicture(bool),
    HideTimer(bool),
    HomeMarks(bool),
    HoverMoves(bool),
    InstantMoves(bool),
    Large(bool),
    Muted(bool),
    Numbers(bool),
    Relaxed(bool),
    Sounds(bool),
    Vibration(bool),
}

impl Setting {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Choice(choice) => settings.choice = choice,
            Self::TipSeen(mode) => settings.tips_seen.push(mode),
            Self::DailyMode(mode) => settings.daily_mode = mode,
            Self::Language(language) => settings.language = Some(language.tag().into()),
            Self::Theme(theme) => settings.theme = theme,
            Self::Signature(name) => settings.signature = name,
            Self::Draft(draft) => settings.draft = draft,
            Self::ReminderSeen => settings.reminder_seen = true,
            Self::TableColour(colour) => settings.table_colour = colour,
            Self::WaitingLink(address) => settings.waiting_link = address,
            Self::LastBackup(when) => settings.last_backup = Some(when),
            Self::Animations(is_on) => settings.no_animations = !is_on,
            Self::ArrowsMoveGap(is_on) => settings.arrows_move_gap = is_on,
            Self::BoxLid(is_on) => settings.box_lid = is_on,
            Self::Child(is_on) => settings.child = is_on,
            Self::FaintPicture(is_on) => settings.faint_picture = is_on,
            Self::HideTimer(is_on) => settings.hide_timer = is_on,
            Self::HomeMarks(is_on) => settings.home_marks = is_on,
            Self::HoverMoves(is_on) => settings.hover_moves = is_on,
            Self::InstantMoves(is_on) => settings.instant_moves = is_on,
            Self::Large(is_on) => settings.large = is_on,
            Self::Numbers(is_on) => settings.numbers = is_on,
            Self::Relaxed(is_on) => settings.relaxed = is_on,
            Self::Muted(is_on) => settings.muted = is_on,
            Self::Sounds(is_on) => (settings.sounds, settings.muted) = (is_on, !is_on),
            Self::Vibration(is_on) => settings.vibration = is_on,
        }
    }
}
