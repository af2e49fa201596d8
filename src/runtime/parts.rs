//! Code that is fetched when it is first called. A call around it would pull it back into the first
//! download, which the size test catches.

pub use wasm_split_helpers::SplitLoaderError as Unavailable;

use super::{State, language};
use crate::flow::Problem;

/// Makes a fallible `async fn` of a function. A release build moves all that only such functions reach
/// into the file `$part`; any other build keeps it together.
macro_rules! on_demand {
    ($part:ident, $visibility:vis fn $name:ident($($argument:ident: $kind:ty),* $(,)?) -> $output:ty $body:block) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $visibility fn $name($($argument: $kind),*) -> Result<$output, $crate::runtime::parts::Unavailable> {
            Ok($body)
        }

        #[cfg(not(split))]
        $visibility async fn $name($($argument: $kind),*) -> Result<$output, $crate::runtime::parts::Unavailable> {
            Ok($body)
        }
    };
}
pub(crate) use on_demand;

#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    /// Fails the download of one `$part`, so that one that hangs can be tried afresh. Other downloads go on.
    #[wasm_bindgen(js_name = cancelDownload)]
    pub fn cancel_download(part: &str);
}

/// Fetches a part that may say something, and beside it the words that the first download lacks.
pub async fn with_words<T>(state: State, code: impl Future<Output = Result<T, Unavailable>>) -> Option<T> {
    let words = language::complete(state);
    let code = code.await.ok()?;
    words.await.then_some(code)
}

/// What to tell the player, unless the cause turns out to be a later release.
pub fn unavailable() -> Problem {
    crate::browser::events::download_failed();
    Problem::PartUnavailable
}
