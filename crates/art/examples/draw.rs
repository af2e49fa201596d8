//! Writes drawn pictures as BMP files: `draw FOLDER LONGER_SIDE NAME…`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, side, names @ ..] = arguments.as_slice() else {
        return Err("usage: draw FOLDER LONGER_SIDE NAME…".into());
    };
    for name in names {
        let pixels = tessera_art::draw(name, side.parse()?).ok_or(format!("there is no picture “{name}”"))?;
        std::fs::write(format!("{folder}/{name}.bmp"), pixels.to_bmp())?;
    }
    Ok(())
}
