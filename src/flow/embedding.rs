//! The game in another site's page: one puzzle, and no way to what this browser has stored.

use super::{Command, Event, Report, Setting};

/// A new command is out of an embedded puzzle's reach until it is named here.
pub(super) fn allows(event: &Event) -> bool {
    match event {
        Event::Command(command) => matches!(
            command,
            Command::OpenAddress(_)
                | Command::LoadPicture
                | Command::Start
                | Command::Restart
                | Command::Replay
                | Command::Continue { .. }
                | Command::Undiscard(_)
                | Command::StopWaiting
                | Command::UseLanguage(_)
                | Command::Reload
        ),
        // A frame often has no storage, and its reader can do nothing about that.
        Event::Setting(Setting::Child(_)) | Event::Report(Report::Unsaved(_)) => false,
        _ => true,
    }
}
