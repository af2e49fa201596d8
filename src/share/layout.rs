//! Where things are on a poster, and how to get its picture and link back out.
//!
//! Posters outlive releases, so these measures never change.

use super::qr;
use crate::picture::{Pixels, Sample, Size};
use tessera_game::{Board, Cell, Grid, Tile};

pub const WIDTH: f64 = 1200.0;
pub const MARGIN: f64 = 60.0;
/// The picture fits a square of this side.
const PICTURE_SIDE: f64 = 1080.0;
const HEADER: f64 = 170.0;
pub(super) const FOOTER: f64 = 590.0;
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

/// Around the picture: white, or gold if the picture is veiled.
pub(super) const FRAME: f64 = 12.0;
/// The side of a veil's pieces: a twentieth of the picture's.
const VEIL_PIECE: f64 = 54.0;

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

    /// A surprise's picture is laid as this board, in negative, so that nothing in it can be made out.
    pub(crate) fn veil(self) -> Board {
        let pieces = |length: f64| (length / VEIL_PIECE).round() as u32;
        Board::deal(
            tessera_game::TileMode::Swap,
            Grid::clamped(pieces(self.picture.width), pieces(self.picture.height)),
            2,
        )
    }

    /// Whether a poster of this size is a whole one with this layout, at any scale.
    pub fn matches(self, poster: Size) -> bool {
        (WIDTH / poster.aspect() / self.height - 1.0).abs() < 0.01
    }
}

pub(super) fn card(poster_height: f64) -> Rect {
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

/// Where a module of a code with `side` of them lies on the card: on whole pixels, for sharp edges.
pub fn module(card: Rect, side: usize, (col, row): (usize, usize)) -> Rect {
    let size = (card.width / (side + 2 * qr::QUIET_ZONE) as f64).floor();
    let margin = ((card.width - size * side as f64) / 2.0).floor();
    Rect {
        x: card.x + margin + col as f64 * size,
        y: card.y + margin + row as f64 * size,
        width: size,
        height: size,
    }
}

/// `poster` is [`WIDTH`] pixels wide. Looking where the modules must be reads a far more blurred code
/// than searching for them does.
pub fn read_code(poster: &Pixels) -> Option<String> {
    let card = card(poster.size.height.into());
    let level = |x, y| f64::from(poster.at(x, y)[1]);
    qr::sides().find_map(|side| {
        qr::decode(side, |col, row| {
            let Rect { x, y, width: size, .. } = module(card, side, (col, row));
            let (x, y) = (x + size / 2.0, y + size / 2.0);
            let around = level(x - size, y) + level(x + size, y) + level(x, y - size) + level(x, y + size);
            // Less what blurring has mixed in from the neighbours.
            1.5 * level(x, y) - around / 8.0 < 128.0
        })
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

/// As [`extract`], for a poster of either version. A surprise of version 1 is laid as its `deal`.
pub(super) fn picture_in(poster: &Pixels, layout: Layout, deal: Option<&Board>) -> Pixels {
    let Rect { x, y, width, .. } = layout.picture;
    let frame = (1..10).map(|tenth| poster.at(x + width * f64::from(tenth) / 10.0, y - FRAME / 2.0));
    if frame.filter(|[red, _, blue]| red.saturating_sub(*blue) > 60).count() < 5 {
        return extract(poster, layout, deal);
    }
    let mut picture = extract(poster, layout, Some(&layout.veil()));
    for level in picture.rgba.chunks_exact_mut(4).flat_map(|pixel| &mut pixel[..3]) {
        *level = !*level;
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::grid;
    use tessera_game::Mode;

    #[test]
    fn a_shuffled_picture_is_put_back_in_order() {
        let board = Board::deal(tessera_game::TileMode::Slide, grid(4, 3), 9);
        let layout = Layout::new(Size { width: 1600, height: 1200 });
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
    fn a_code_of_any_size_is_read_from_a_small_coarse_jpeg() {
        use image::codecs::jpeg::JpegEncoder;
        use image::imageops::{FilterType, resize};

        // The foot of a poster, which is all that is read.
        let height = FOOTER as u32;
        let mut sides = Vec::new();
        for length in [17, 30, 60, 100, 170, 230, 310, 400, 500, 644] {
            let text: String = (0..length).map(|at| char::from(b'a' + (at * at % 23) as u8)).collect();
            let modules = qr::encode(&text).unwrap();
            let mut foot = image::GrayImage::from_pixel(1200, height, [255].into());
            for (col, row) in (0..modules.len()).flat_map(|row| (0..modules.len()).map(move |col| (col, row)))
            {
                let Rect { x, y, width, .. } = module(card(FOOTER), modules.len(), (col, row));
                let square = image::GrayImage::from_pixel(
                    width as u32,
                    width as u32,
                    [255 * u8::from(!modules[row][col])].into(),
                );
                image::imageops::replace(&mut foot, &square, x as i64, y as i64);
            }
            let mut jpeg = Vec::new();
            let small = resize(&foot, 480, height * 2 / 5, FilterType::Triangle);
            JpegEncoder::new_with_quality(&mut jpeg, 50).encode_image(&small).unwrap();
            let read =
                image::load_from_memory(&jpeg).unwrap().resize_exact(1200, height, FilterType::Triangle);
            let pixels = Pixels::new(Size { width: 1200, height }, read.into_rgba8().into_raw()).unwrap();
            assert_eq!(read_code(&pixels), Some(text));
            sides.push(modules.len());
        }
        assert_eq!(sides.last(), Some(&qr::MAX_MODULES));
    }

    #[test]
    fn noise_is_no_code() {
        for seed in 1..40u32 {
            let noise = |x: u32, y: u32| {
                [((x / 3 * 7919 + y / 3).wrapping_mul(y / 3 * 104_729 + seed) >> 9) as u8; 3]
            };
            assert_eq!(read_code(&Pixels::from_fn(Size { width: 1200, height: 590 }, noise)), None);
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

    #[test]
    fn the_veil_never_changes() {
        let veil = Layout::new(Size { width: 1500, height: 1000 }).veil();
        assert_eq!((veil.grid(), &veil.numbers()[..4]), (grid(20, 13), [228, 126, 109, 180].as_slice()));
    }
}
