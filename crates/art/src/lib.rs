//! Pictures that are drawn from a seed. A name means the same picture for ever, so nothing here may change
//! what a released style draws: a new look is a new style.

mod name;
mod painter;
mod subjects;
#[cfg(test)]
mod tests;

pub use name::{Drawn, MOODS, Style};
use tessera_decoder::{Pixels, Size};

/// The picture of this name, such as `glass-81234-3x4`, with up to 8,192 pixels on its longer side.
pub fn draw(name: &str, longer_side: u32) -> Option<Pixels> {
    let drawn = Drawn::parse(name)?;
    let shape = Size { width: drawn.shape.0.into(), height: drawn.shape.1.into() };
    let size = shape.scaled_to(longer_side.clamp(1, 8192));
    Pixels::new(size, painter::draw(drawn, size.width, size.height))
}
