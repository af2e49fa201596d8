//! `look_alikes OUT PICTURE…` checks the look-alike rule by eye. For each picture and grid it prints
//! how many tiles have twins, and if any do, writes to the folder `OUT` the most wrong board that
//! still wins: every twin moved on to the next of its kind.

use image::{GenericImageView, RgbaImage, imageops};
use tessera_decoder::Sample;
use tessera_game::{Grid, TileMode};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (out, pictures) = arguments.split_first().ok_or("usage: look_alikes OUT PICTURE…")?;
    for path in pictures.iter().map(std::path::Path::new) {
        let picture = image::open(path)?.into_rgba8();
        let small = imageops::resize(&picture, Sample::SIZE.width, Sample::SIZE.height, imageops::Triangle);
        let (sample, _) = Sample::new(&small).ok_or("no sample")?;
        for grid in [4, 8, 20].map(|side| Grid::clamped(side, side)) {
            let likeness = sample.likeness(TileMode::Swap, grid);
            let (width, height) =
                (picture.width() / u32::from(grid.cols()), picture.height() / u32::from(grid.rows()));
            let mut board = RgbaImage::new(width * u32::from(grid.cols()), height * u32::from(grid.rows()));
            let mut twins = 0;
            for tile in grid.tiles() {
                let later = grid.tiles().skip(tile.index() + 1);
                let twin = later
                    .chain(grid.tiles())
                    .find(|&other| likeness.kind(other) == likeness.kind(tile))
                    .unwrap_or(tile);
                twins += u32::from(twin != tile);
                let (from_col, from_row) = grid.position(twin.home());
                let (col, row) = grid.position(tile.home());
                let slice = picture.view(from_col as u32 * width, from_row as u32 * height, width, height);
                imageops::replace(
                    &mut board,
                    &*slice,
                    i64::from(col) * i64::from(width),
                    i64::from(row) * i64::from(height),
                );
            }
            let name = path.file_stem().unwrap_or_default().display();
            let numbered = grid.tiles().filter(|&tile| likeness.shows_number(tile));
            println!("{name} {grid}: {twins} with twins, {} numbered", numbered.count());
            if twins > 0 {
                board.save(format!("{out}/{name}-{grid}.png"))?;
            }
        }
    }
    Ok(())
}
