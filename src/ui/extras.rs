//! The code that a first game can do without.
//!
//! A release build moves everything that only the functions below reach into files of its own, which
//! are fetched when one of them is first called. Any other build keeps it all together.

use wasm_split_helpers::SplitLoaderError as Unavailable;

use super::state::{Extras, State};
use super::{dialogs, screens};
use crate::words::{self, Catalogue, Language};

/// Makes an `async fn` of a function whose body is fetched with the file `$part`.
macro_rules! on_demand {
    ($part:ident, fn $name:ident() -> $output:ty $body:block) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name() -> Result<$output, Unavailable> {
            Ok($body)
        }

        #[cfg(not(split))]
        async fn $name() -> Result<$output, Unavailable> {
            Ok($body)
        }
    };
}

on_demand!(
    extras,
    fn fetch_extras() -> &'static Extras {
        &Extras {
            dialog: dialogs::dialog,
            win_panel: screens::win_panel,
            invitation_panel: screens::invitation_panel,
            playback_controls: screens::playback_controls,
            open_file: |state, file| Box::pin(state.open_file(file)),
            open_invitation: |state, link| Box::pin(state.open_invitation(link)),
            stored_picture: |state, id| Box::pin(state.stored_picture(id)),
            sweep_pictures: |state| Box::pin(state.sweep_pictures()),
            read_cards: |state| Box::pin(state.refresh_cards()),
            seek_sliding_par: State::seek_sliding_par,
            hint: State::hint,
            settle_win: State::settle_win,
            cue: State::sound_and_buzz,
        }
    }
);
on_demand!(
    chinese,
    fn fetch_chinese() -> Catalogue {
        words::chinese::text
    }
);
on_demand!(
    norwegian,
    fn fetch_norwegian() -> Catalogue {
        words::norwegian::text
    }
);

pub async fn extras() -> Option<&'static Extras> {
    fetch_extras().await.ok()
}

pub async fn catalogue(language: Language) -> Option<Catalogue> {
    match language {
        Language::English => Some(words::english::text),
        Language::Chinese => fetch_chinese().await.ok(),
        Language::Norwegian => fetch_norwegian().await.ok(),
    }
}
