//! Where things are on a poster, and how to get its picture and link back out.
//!
//! Posters outlive releases, so these measures never change.

use super::qr;
use crate::game::{Board, Cell, Grid, Tile};
use crate::picture::{Pixels, Sample, Size};

pub const WIDTH: f64 = 1200.0;
pub const MARGIN: f64 = 60.0;
/// The picture fits a square of this side.
const PICTURE_SIDE: f64 = 1080.0;
const HEADER: f64 = 170.0;
const FOOTER: f64 = 590.0;
/// The white card of the QR code.
const CARD_SIDE: f64 = 480.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    #[must_use]
    pub fn inset(self, by: f64) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    pub fn cell(self, grid: Grid, cell: Cell) -> Self {
        let (width, height) = (self.width / f64::from(grid.cols()), self.height / f64::from(grid.rows()));
        let (col, row) = grid.position(cell);
        Self { x: self.x + f64::from(col) * width, y: self.y + f64::from(row) * height, width, height }
    }
}

/// Each piece is drawn inside a rim of its own colours, so that what recompression smears in from
/// next door is cut off again. The whole picture counts as one piece.
pub const RIM: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub height: f64,
    pub picture: Rect,
}

impl Layout {
    pub fn new(picture: Size) -> Self {
        let fitted = picture.scaled_to(PICTURE_SIDE as u32);
        let (width, height) = (f64::from(fitted.width), f64::from(fitted.height));
        Self {
            height: HEADER + height + FOOTER,
            picture: Rect { x: ((WIDTH - width) / 2.0).floor(), y: HEADER, width, height },
        }
    }

    pub fn card(self) -> Rect {
        card(self.height)
    }

    /// Whether a poster of this size is a whole one with this layout, at any scale.
    pub fn matches(self, poster: Size) -> bool {
        (WIDTH / poster.aspect() / self.height - 1.0).abs() < 0.01
    }
}

fn card(poster_height: f64) -> Rect {
    Rect {
        x: WIDTH - MARGIN - CARD_SIDE,
        y: poster_height - MARGIN - CARD_SIDE,
        width: CARD_SIDE,
        height: CARD_SIDE,
    }
}

/// A cheap first look: a poster's shape, with a white card on a dark ground at the bottom right.
pub fn resembles_poster(size: Size, sample: &Sample) -> bool {
    let height = WIDTH / size.aspect();
    let heights = (HEADER + PICTURE_SIDE / 2.0 + FOOTER) * 0.99..(HEADER + PICTURE_SIDE + FOOTER) * 1.01;
    let edges = |Rect { x, y, width, height: side }: Rect| {
        let points = [
            (x + width / 2.0, y),
            (x + width / 2.0, y + side),
            (x, y + side / 2.0),
            (x + width, y + side / 2.0),
        ];
        points.map(|(x, y)| sample.lightness(x / WIDTH, y / height))
    };
    heights.contains(&height)
        && edges(card(height).inset(10.0)).iter().all(|&lightness| lightness > 180)
        && edges(card(height).inset(-14.0)).iter().all(|&lightness| lightness < 130)
}

/// `poster` is [`WIDTH`] pixels wide.
pub fn read_code(poster: &Pixels) -> Option<String> {
    let Rect { x, y, width, height } = card(poster.size.height.into());
    qr::decode(width as usize, height as usize, |right, down| {
        poster.at(x + right as f64 + 0.5, y + down as f64 + 0.5)[1]
    })
}

/// The picture in a poster that is [`WIDTH`] pixels wide. If it is shown as a `shuffled` board, it is put in order.
pub fn extract(poster: &Pixels, layout: Layout, shuffled: Option<&Board>) -> Pixels {
    let area = layout.picture;
    let size = Size { width: area.width as u32, height: area.height as u32 };
    // A resized poster's height was rounded.
    let stretch = f64::from(poster.size.height) / layout.height;
    let (cols, rows) = shuffled.map_or((1, 1), |board| (board.grid().cols(), board.grid().rows()));
    Pixels::from_fn(size, |x, y| {
        let (across, down) = (
            (f64::from(x) + 0.5) / area.width * f64::from(cols),
            (f64::from(y) + 0.5) / area.height * f64::from(rows),
        );
        let tile = Tile(down as u16 * cols + across as u16);
        let piece = shuffled.map_or(area, |board| area.cell(board.grid(), board.cell_of(tile))).inset(RIM);
        poster.at(piece.x + across.fract() * piece.width, (piece.y + down.fract() * piece.height) * stretch)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::testing::grid;

    #[test]
    fn a_shuffled_picture_is_put_back_in_order() {
        let (board, layout) =
            (Board::deal(Mode::Slide, grid(4, 3), 9), Layout::new(Size { width: 1600, height: 1200 }));
        let tile_at =
            |x: f64, y: f64| board.grid().cell_at((x / 270.0).floor() as i32, (y / 270.0).floor() as i32);
        let poster = Pixels::from_fn(Size { width: 1200, height: layout.height as u32 }, |x, y| {
            let cell = tile_at(f64::from(x) - layout.picture.x, f64::from(y) - layout.picture.y);
            [cell.map_or(255, |cell| board.tile_in(cell).0 as u8 * 20); 3]
        });
        let picture = extract(&poster, layout, Some(&board));
        for (x, y) in (0..1080)
            .step_by(3)
            .flat_map(|x| (0..810).step_by(3).map(move |y| (f64::from(x) + 0.5, f64::from(y) + 0.5)))
        {
            assert_eq!(picture.at(x, y)[0], tile_at(x, y).unwrap().0 as u8 * 20, "at {x}, {y}");
        }
    }

    #[test]
    fn a_resized_poster_matches_and_a_cropped_one_does_not() {
        let layout = Layout::new(Size::square(2000));
        assert!(
            layout.matches(Size { width: 720, height: 1104 })
                && !layout.matches(Size { width: 720, height: 1040 })
        );
    }
}
