//! The worker for pictures that the browser cannot decode. `assets/js/worker.js` loads it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use tessera_decoder::codecs::{self, Decoder};
    use wasm_bindgen::prelude::*;

    thread_local! {
        static DECODER: RefCell<Decoder> = RefCell::default();
    }

    #[wasm_bindgen]
    pub fn answer(order: &str, payload: Option<Vec<u8>>) -> Result<Vec<u8>, JsValue> {
        let order = serde_json::from_str(order).map_err(JsError::from)?;
        DECODER
            .with_borrow_mut(|decoder| decoder.answer(order, payload.unwrap_or_default()))
            .map_err(|failure| failure.word().into())
    }

    /// The HEIC library alone, which `scripts/bench` compares the whole pipeline with.
    #[wasm_bindgen]
    pub fn bare_heic(file: &[u8]) -> bool {
        codecs::bare_heic(file)
    }
}

fn main() {}
