//! A town by the sea, and a boat.

use super::laying::{GROUT, STONE, WOOD, inlay, tessera};
use crate::painter::palette::{GOLD, PAPER};
use crate::painter::shapes::*;
use crate::painter::{Colour, Painter};

/// Houses climb the side that is away from the sun.
pub(crate) fn harbour_town(painter: &mut Painter, quay: f32) {
    let palette = painter.palette;
    let width = painter.size.x;
    let (edge, way) = if painter.focus.x > width / 2.0 { (0.0, 1.0) } else { (width, -1.0) };
    let terraces = (quay / 150.0).clamp(2.0, 4.0) as usize;
    for terrace in (0..terraces).rev() {
        let mut reached = STONE * 2.0;
        while reached < width * (0.62 - 0.5 * terrace as f32 / terraces as f32) {
            let stones = 4 + painter.random.below(3);
            let is_tower = terrace > 0 && painter.random.one_in(4);
            let span = stones as f32 * STONE;
            let foot = point(edge + way * (reached + span / 2.0), quay - terrace as f32 * STONE * 4.5);
            let wall = PAPER.mix(painter.random.pick(&palette.blooms), painter.random.within(0.1, 0.7));
            let storeys = 5 + painter.random.below(2) + 4 * usize::from(is_tower);
            house(painter, foot, (span, storeys), wall, is_tower);
            reached += span + 3.0;
        }
    }
}

/// It is so wide, and so many rows high.
fn house(painter: &mut Painter, foot: Point, (width, rows): (f32, usize), wall: Colour, has_dome: bool) {
    let ink = painter.palette.ink;
    let eaves = foot - point(0.0, rows as f32 * STONE);
    let roof_height = if has_dome { width * 0.55 } else { STONE * 1.7 };
    let roof = Blade {
        belly: 1.0,
        point: if has_dome { 0.5 } else { 0.9 },
        ..Blade::leaf(eaves - point(width * 0.56, 0.0), point(width * 1.12, 0.0), roof_height / width, 0.0)
    };
    let tiles = if has_dome { painter.palette.sea } else { Colour::hex(0xb5482c) };
    inlay(painter, roof, (-1.0, 0.0), |along, _| tiles.lit(1.25 - 0.5 * along));
    let walls = rectangle(eaves - point(width / 2.0, 0.0), foot + point(width / 2.0, 0.0));
    painter.canvas.outline(&walls, 5.0, ink);
    painter.canvas.fill(&walls, GROUT);
    let columns = (width / STONE).round() as usize;
    for (column, number) in (0..rows).flat_map(|number| (0..columns).map(move |column| (column, number))) {
        let corner = walls[0] + point(column as f32, number as f32) * STONE;
        let is_window = number % 3 == 1 && column % 2 == 1 && column + 1 < columns;
        let colour = if is_window { ink } else { wall.lit(1.05 - 0.05 * column as f32) };
        tessera(
            painter,
            [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| corner + point(x, y) * STONE),
            colour,
        );
    }
}

pub(crate) fn boat(painter: &mut Painter, keel: Point) {
    let palette = painter.palette;
    let way = painter.random.sign();
    let height = (keel.y * 0.5).min(painter.size.x * 0.46);
    let deck = keel - point(0.0, height * 0.1);
    let top = keel - point(-way * 10.0, height);
    let mast = Blade { point: 0.05, ..Blade::leaf(keel, top - keel - point(0.0, 30.0), 8.0 / height, 0.0) };
    inlay(painter, mast, (-1.0, 1.0), |_, _| WOOD);
    let stripes = painter.random.within(3.0, 7.0);
    for (side, size, colour) in [(way, 1.0, palette.blooms[0]), (-way, 0.82, palette.blooms[1])] {
        let base = deck + point(side * 8.0, -22.0);
        let sail =
            Blade { belly: 0.42, point: 0.85, ..Blade::leaf(base, (top - deck) * size, 0.4, side * 0.02) };
        inlay(painter, sail, (side.min(0.0), side.max(0.0)), |along, out| {
            if ((along * stripes) as u32).is_multiple_of(2) { colour } else { PAPER }
                .lit(1.05 - 0.2 * out.abs())
        });
    }
    inlay(
        painter,
        Blade::leaf(top - point(0.0, 22.0), point(-way * 110.0, 12.0), 0.14, 0.08),
        (-1.0, 1.0),
        |_, _| palette.blooms[2],
    );
    let hull = Blade {
        belly: 1.0,
        point: 0.55,
        ..Blade::leaf(deck - point(height * 0.48, 26.0), point(height * 0.96, 0.0), 0.17, 0.05)
    };
    inlay(painter, hull, (0.0, 1.0), |_, down| {
        if (0.2..0.42).contains(&down) { GOLD } else { Colour::hex(0x8a3b22).lit(1.15 - down * 0.5) }
    });
}
