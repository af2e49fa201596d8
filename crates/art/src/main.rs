//! The worker that draws pictures from their names. `assets/js/drawing.js` loads it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use wasm_bindgen::prelude::*;

    /// A BMP file.
    #[wasm_bindgen]
    pub fn draw(name: &str, longer_side: u32) -> Result<Vec<u8>, JsError> {
        Ok(tessera_art::draw(name, longer_side).ok_or(JsError::new("no such picture"))?.to_bmp())
    }
}

fn main() {}
