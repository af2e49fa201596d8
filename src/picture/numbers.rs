//! The classic 15-puzzle's picture: large numbers, on colours that follow the order of solving.

use tessera_game::Grid;

const LONGER_SIDE: u32 = 1600;

/// An SVG. A fringe is a row and a column together, from the top left.
pub(super) fn draw(by_fringe: bool, grid: Grid) -> String {
    let (cols, rows) = (u32::from(grid.cols()), u32::from(grid.rows()));
    // No picture is more than twice as long as it is wide.
    let side = |cells: u32| (LONGER_SIDE * cells / cols.max(rows)).max(LONGER_SIDE / 2) / cells;
    let (width, height) = (side(cols), side(rows));
    let bands = if by_fringe { cols.min(rows) } else { rows };
    let size = (height / 2).min(width * if grid.size() > 99 { 4 } else { 5 } / 10);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' font-family='system-ui,sans-serif' \
         font-size='{size}' font-weight='700' text-anchor='middle' fill='#1d2326'>",
        width * cols,
        height * rows,
    );
    for cell in grid.cells() {
        let (col, row) = (u32::from(cell.0) % cols, u32::from(cell.0) / cols);
        let (x, y) = (col * width, row * height);
        let hue = 8 + 300 * if by_fringe { col.min(row) } else { row } / bands;
        svg += &format!("<path d='M{x} {y}h{width}v{height}H{x}z' fill='hsl({hue},78%,72%)'/>");
        let (middle, baseline) = (x + width / 2, y + height / 2 + size * 9 / 25);
        svg += &format!("<text x='{middle}' y='{baseline}'>{}</text>", cell.0 + 1);
    }
    svg + "</svg>"
}
