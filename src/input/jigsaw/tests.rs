//! Pointers and keys on the table.

use tessera_game::{Action, Direction, Game, Grid, Likeness, Mode, Move, Point, Puzzle, Tile};

use super::*;

const PHONE: Point = (390.0, 680.0);
const DESKTOP: Point = (1060.0, 750.0);

fn game(grid: &str, seed: u32, is_turned: bool) -> Game {
    let puzzle = Puzzle::seeded(Mode::Jigsaw, Grid::parse_any(grid).unwrap(), seed);
    Game::new(puzzle.with_turns(is_turned), Likeness::of_shape(1330))
}

fn pieces(game: &Game) -> &Pieces {
    game.pieces().unwrap()
}

fn play(game: &mut Game, moves: &[Move]) -> bool {
    !moves.is_empty() && moves.iter().all(|&step| game.perform(Action::Move(step), 0))
}

/// Drops a piece so far from its fit with another.
fn drop_beside(game: &mut Game, piece: u16, other: u16, miss: i32) {
    let (x, y) = pieces(game).pose(Tile(other)).carry(pieces(game).home(Tile(piece)));
    assert!(play(game, &[Handling::Drop.of(Tile(piece), (x + miss, y), 60)]));
}

fn desk(game: &Game, size: Point) -> Desk {
    Desk::new(pieces(game).clone(), game.puzzle().seed(), size, size == PHONE)
}

fn contact(at: Point, is_mouse: bool) -> Contact {
    Contact { id: 1, at, is_first: true, is_mouse, now: 0 }
}

fn drag(desk: &mut Desk, from: Point, to: Point, is_mouse: bool) -> Vec<Move> {
    desk.press(contact(from, is_mouse), false);
    desk.drag(contact(to, is_mouse));
    desk.release(contact(to, is_mouse))
}

fn on_screen(desk: &Desk, piece: u16) -> Point {
    desk.camera.to_screen(point(desk.pieces.centre(Tile(piece))))
}

#[test]
fn only_a_pieces_own_shape_takes_a_mouse_and_a_finger_takes_the_nearest() {
    let mut desk = desk(&game("4x3", 1, false), DESKTOP);
    let piece = Tile(5);
    for (shape, edge) in [0, 1, 2, 3].map(|side| *desk.cut.edge(piece, side)) {
        let head = (
            edge[3].0.midpoint(edge[9].0).midpoint(edge[6].0),
            edge[3].1.midpoint(edge[9].1).midpoint(edge[6].1),
        );
        let shift = point(desk.pieces.pose(piece).shift);
        let at = desk.camera.to_screen((head.0 + shift.0, head.1 + shift.1));
        for (is_mouse, is_taken) in [(true, shape == Side::Knob), (false, true)] {
            desk.press(contact(at, is_mouse), false);
            assert_eq!(desk.held() == [piece], is_taken, "{shape:?}");
        }
    }
}

#[test]
fn a_small_piece_lies_over_a_group_and_none_leaves_the_table() {
    let mut game = game("4x3", 1, false);
    drop_beside(&mut game, 1, 0, 0);
    let mut desk = desk(&game, DESKTOP);
    let (from, to) = (on_screen(&desk, 0), on_screen(&desk, 7));
    play(&mut game, &drag(&mut desk, from, to, true));
    desk.follow(pieces(&game), false);
    play(&mut game, &drag(&mut desk, to, (1e6, 1e6), true));
    assert_eq!(pieces(&game).centre(Tile(7)), pieces(&game).extent);
    desk.follow(pieces(&game), false);
    desk.fit();
    assert!(desk.camera.window.contains(on_screen(&desk, 7)));
}

#[test]
fn zoom_keeps_the_point_touched_and_a_resize_keeps_what_was_in_view() {
    let mut desk = desk(&game("12x9", 1, false), DESKTOP);
    let under = desk.camera.to_table((300.0, 200.0));
    desk.wheel((300.0, 200.0), 0.0, 3.0);
    assert!(Area::between(under, under).distance(desk.camera.to_table((300.0, 200.0))) < 1e-6);
    let seen = desk.camera.seen();
    desk.resize((390.0, 680.0), true);
    assert_eq!(desk.camera.seen().with(seen), desk.camera.seen());
}

#[test]
fn a_piece_held_at_the_edge_pans_after_a_moment() {
    let mut desk = desk(&game("12x9", 1, false), DESKTOP);
    let origin = desk.camera.origin;
    desk.press(contact(on_screen(&desk, 0), true), false);
    desk.drag(contact((4.0, 300.0), true));
    assert!(desk.pass_time(200) && desk.camera.origin == origin);
    desk.pass_time(200);
    assert!(desk.camera.origin.0 > origin.0 + 50.0);
}

#[test]
fn the_tray_scrolls_along_gives_a_piece_across_and_takes_it_back() {
    let mut game = game("12x9", 1, false);
    let mut desk = desk(&game, PHONE);
    let (first, piece) = (desk.tray.centre(0), desk.tray.pieces[2]);
    assert!(
        drag(
            &mut desk,
            (first.0 + 200.0, first.1),
            (first.0 + 200.0 - 2.0 * Tray::CELL, first.1 + 9.0),
            false
        )
        .is_empty()
    );
    assert_eq!((desk.tray.centre(2), desk.tray.pieces.len()), (first, 108));
    play(&mut game, &drag(&mut desk, first, (200.0, 40.0), false));
    desk.follow(pieces(&game), false);
    assert!(desk.looks[piece.index()].is_resting && desk.tray.pieces.len() == 107);
    play(&mut game, &drag(&mut desk, (200.0, 40.0), first, false));
    desk.follow(pieces(&game), false);
    assert_eq!((desk.tray.pieces.len(), game.moves()), (108, 1));
}

#[test]
fn both_pieces_of_a_hint_come_into_the_trays_sight() {
    let game = game("12x9", 1, false);
    let mut desk = desk(&game, PHONE);
    desk.wheel((200.0, 650.0), 1500.0, 1.0);
    desk.follow(pieces(&game), true);
    let in_sight = |place: &usize| desk.tray.contains(desk.tray.centre(*place));
    let seen: Vec<_> = (0..108).filter(in_sight).map(|place| desk.tray.pieces[place]).collect();
    assert!(desk.hinted == [Tile(0), Tile(1)] && desk.hinted.iter().all(|piece| seen.contains(piece)));
}

#[test]
fn tidying_sorts_by_colour_counts_no_move_and_is_one_undo() {
    let mut game = game("4x3", 1, false);
    let (dealt, mut desk) = (pieces(&game).clone(), desk(&game, PHONE));
    let colours: Vec<_> =
        (0..12).map(|piece| [[20, 20, 200], [200, 20, 20], [90, 90, 90]][piece % 3]).collect();
    assert!(play(&mut game, &desk.tidying(Some(&colours))));
    desk.follow(pieces(&game), false);
    assert_eq!(
        desk.tray.pieces.iter().map(|piece| piece.0 % 3).collect::<Vec<_>>(),
        [1, 1, 1, 1, 0, 0, 0, 0, 2, 2, 2, 2]
    );
    desk.show_edges_only(true);
    assert!(desk.tray.pieces.len() == 10 && !desk.tray.pieces.contains(&Tile(5)));
    let tidy = pieces(&game).clone();
    assert!(game.moves() == 0 && game.perform(Action::Undo, 0) && *pieces(&game) == dealt);
    assert!(game.perform(Action::Redo, 0) && *pieces(&game) == tidy);
}

#[test]
fn a_piece_tried_by_keys_goes_only_to_its_own_place() {
    let mut desk = desk(&game("2x2", 1, false), DESKTOP);
    while desk.key(Key::Arrow(Direction::Right)).0 != Some(Said::Piece(Tile(1))) {}
    desk.key(Key::Select);
    assert_eq!(desk.key(Key::Select), (Some(Said::DoesNotFit), None));
    desk.key(Key::Arrow(Direction::Right));
    assert_eq!(desk.key(Key::Select).1, Some(Handling::Drop.of(Tile(1), desk.pieces.home(Tile(1)), 0)));
}

#[test]
fn pieces_are_about_square_and_dealt_apart_from_each_other_and_the_frame() {
    for (count, aspect) in [12, 48, 108, 300, 1000]
        .into_iter()
        .flat_map(|count| [0.5, 0.75, 1.0, 1.5, 2.0].map(|aspect| (count, aspect)))
    {
        let grid = Grid::about(count, aspect);
        let puzzle = Puzzle::seeded(Mode::Jigsaw, grid, count).with_turns(true);
        let desk = Desk::new(Pieces::dealt(&puzzle, (aspect * 1000.0) as u16), 0, DESKTOP, false);
        assert!(
            grid.size() <= 1000 && grid.size().abs_diff(count as usize) * 7 <= count as usize + 7,
            "{grid}"
        );
        assert!(desk.pieces.shorter_side() >= 260, "{grid} at {aspect}");
        let all: Vec<_> = grid.tiles().map(|piece| desk.bounds(piece)).chain([desk.pieces.frame()]).collect();
        assert!((0..all.len()).all(|i| (0..i).all(|j| all[i].within(all[j]).is_none())), "{grid}");
        assert!(all.iter().all(|&area| desk.camera.seen().with(area) == desk.camera.seen()));
    }
}
