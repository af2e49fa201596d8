//! Folders that are dropped on the page. `assets/js/folders.js` walks them.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File};

#[wasm_bindgen(raw_module = "./folders.js")]
extern "C" {
    #[wasm_bindgen(js_name = droppedFiles)]
    fn list_dropped_files(transfer: &DataTransfer, is_index: &JsValue) -> Promise;
}

/// Opens folders if some file in them `is_index`. It must be called while the drop is being handled.
pub fn dropped_files(
    transfer: &DataTransfer,
    is_index: fn(&str) -> bool,
) -> impl Future<Output = Vec<File>> + use<> {
    let is_index = Closure::<dyn Fn(String) -> bool>::new(move |name: String| is_index(&name));
    let listing = JsFuture::from(list_dropped_files(transfer, &is_index.into_js_value()));
    async {
        listing.await.map(|files| Array::from(&files).iter().map(File::from).collect()).unwrap_or_default()
    }
}
