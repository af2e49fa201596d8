use rand::RngExt;
use tessera_game::Cut;

use super::*;

/// Returns the pairs of neighbours that its player has seen it join.
fn random_move(table: &mut Table, page: usize) -> Vec<(Tile, Tile)> {
    let before = table.pieces(page).clone();
    let chance = &mut table.chance;
    let piece = chance.random_range(0..before.grid.size() as u16);
    let neighbours = before.neighbours(Tile(piece));
    let other = neighbours[chance.random_range(0..neighbours.len())].0;
    let to = (chance.random_range(-900..900), chance.random_range(-900..900));
    let moves = match chance.random_range(0..10) {
        0 => vec![home(piece)(&before)],
        1..4 => vec![onto(piece, other)(&before)],
        4..6 => vec![MoveKind::Turn.of(Tile(piece), (0, 0), 40)],
        6 => vec![MoveKind::Tidy.of(Tile(piece), to, 0), MoveKind::Along.of(Tile(other), (to.1, to.0), 0)],
        _ => vec![aside(piece, to)(&before)],
    };
    table.play_all(page, &moves);
    let after = table.pieces(page);
    let pairs =
        after.grid.tiles().flat_map(|one| after.neighbours(one).iter().map(move |&other| (one, other)));
    pairs.filter(|&(one, other)| after.are_joined(one, other) && !before.are_joined(one, other)).collect()
}

#[test]
fn at_1000_tables_with_delays_cuts_and_repeats_every_player_ends_with_the_same_table() {
    let (mut entries, mut joins, mut kept) = (0, 0, 0);
    for seed in 0..1000 {
        let puzzle = jigsaw(4, 3).with_turns(seed % 3 == 0).with_cut(Cut::ALL[seed as usize / 3 % 3]);
        let mut table = Table::new(dealt(puzzle), 2 + seed as usize % 3, seed);
        (table.delay, table.repeats) = (seed % 8 * 150, 0.2);
        let mut made = Vec::new();
        for _ in 0..40 {
            let page = table.chance.random_range(0..table.pages.len());
            match table.chance.random_range(0..16) {
                0 => table.cut(page),
                1 => table.reload(page),
                2 | 3 => table.pages[page].is_in_tunnel ^= true,
                _ => made.extend(random_move(&mut table, page)),
            }
            let pause = table.chance.random_range(0..400);
            table.wait(pause);
        }
        table.pages.iter_mut().for_each(|page| page.is_in_tunnel = false);
        table.wait(12_000);
        table.assert_all_agree();

        let pieces = table.pieces(0).clone();
        let credited: u32 = table.pages[0].client.log.joins().iter().map(|(_, count)| count).sum();
        assert_eq!(credited as usize, pieces.grid.tiles().filter(|&piece| !pieces.is_loose(piece)).count());
        entries += table.log.len();
        joins += made.len();
        kept += made.iter().filter(|&&(one, other)| pieces.are_joined(one, other)).count();
    }
    println!("1000 tables agree, after {entries} entries; {kept} of {joins} joins are kept");
    assert!(entries > 10_000 && joins > 5000);
    assert_eq!(kept, joins);
}
