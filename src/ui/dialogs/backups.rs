//! Export and import, as a part of Settings.

use leptos::prelude::*;

use crate::browser::time;
use crate::flow::Command;
use crate::runtime::Pictures;
use crate::ui::controls::{Button, FileButton, Text};
use crate::ui::icons::Icon;
use crate::ui::use_state;
use crate::words::Word;

#[component]
pub fn Backups() -> impl IntoView {
    let state = use_state();
    let pictures = expect_context::<Pictures>();
    let import = move |files| pictures.offer(files, Command::Import);
    let language = state.select(|flow| flow.language.chosen());
    let last_backup = move || match state.settings.read().last_backup {
        Some(when) => Word::LastBackup.with(&[&time::local_date(when, language.get().tag())]),
        None => Word::NoBackupYet.text().to_owned(),
    };
    view! {
        <Text
            class="detail"
            text=format!("{} {}", Word::BackupAbout.text(), Word::BackupHasUncropped.text())
        />
        <div class="actions">
            <Button label=Word::Export icon=Icon::DOWNLOAD on_press=state.sends(Command::Export) />
            <FileButton
                label=Word::Import
                icon=Icon::SHARE
                accept=".zip,.json,.jsonl,.txt,.jpg,application/zip,application/json"
                multiple=true
                on_files=import
            />
            <FileButton label=Word::ChooseBackupFolder icon=Icon::FOLDER folder=true on_files=import />
        </div>
        <Text class="detail" text=last_backup />
    }
}
