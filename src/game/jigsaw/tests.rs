//! The cut, the rules, and the desk.

use proptest::prelude::*;

use super::area::point;
use super::*;
use crate::game::gesture::Point;
use crate::game::{Action, Direction, Game, Grid, Likeness, Mode, Move, Phase, Puzzle, Score, Tile};
use crate::picture::Fingerprint;
use crate::testing::seeded;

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

fn groups(game: &Game) -> Vec<u16> {
    let lowest = |piece| pieces(game).group(piece).iter().map(|piece| piece.0).min().unwrap();
    pieces(game).grid.tiles().map(lowest).collect()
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

fn area(outline: &[Point]) -> f64 {
    outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f64>() / 2.0
}

fn crosses_itself(outline: &[Point]) -> bool {
    let line = |at: usize| (outline[at], outline[(at + 1) % outline.len()]);
    let side = |(a, b): (Point, Point), c: Point| (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0);
    let parts = |one: (Point, Point), other: (Point, Point)| side(one, other.0) * side(one, other.1) < 0.0;
    (0..outline.len()).any(|i| (0..i).any(|j| parts(line(i), line(j)) && parts(line(j), line(i))))
}

#[test]
fn every_grid_is_cut_into_simple_outlines_that_tile_the_picture() {
    let grids =
        (2..=50).flat_map(|cols| (2..=50).filter_map(move |rows| Grid::parse_any(&format!("{cols}x{rows}"))));
    for (grid, seed) in grids.zip(0u32..) {
        let pieces = Pieces::dealt(
            &Puzzle::seeded(Mode::Jigsaw, grid, seed),
            [500, 1000, 1330, 2000][seed as usize % 4],
        );
        let (cut, frame) = (Cut::new(&pieces, seed), pieces.frame());
        let sample =
            [0, seed as usize % grid.size(), grid.size() / 2 + 1, grid.size() - 1].map(|at| Tile(at as u16));
        for piece in sample {
            let (outline, room) = (cut.outline(piece), pieces.cell_in_frame(piece).grown(cut.knob));
            assert!(!crosses_itself(&outline), "{grid} {piece:?}");
            assert!(
                outline.iter().all(|&at| room.contains(at) && frame.grown(1e-6).contains(at)),
                "{grid} {piece:?}"
            );
        }
        for (piece, side) in grid.tiles().flat_map(|piece| [(piece, 1), (piece, 2)]) {
            let theirs = pieces.neighbour(piece, SIDES[side]).map(|other| cut.edge(other, (side + 2) % 4));
            let (shape, edge) = cut.edge(piece, side);
            assert!(
                theirs.map_or(*shape == Side::Flat, |theirs| theirs.0 != *shape
                    && theirs.1.iter().rev().eq(edge))
            );
        }
        if seed % 25 == 0 {
            let covered: f64 = grid.tiles().map(|piece| area(&cut.outline(piece))).sum();
            assert!((covered / (frame.size().0 * frame.size().1) - 1.0).abs() < 1e-9, "{grid}");
        }
    }
}

#[test]
fn no_two_edges_are_alike_and_known_cuts_and_deals_never_change() {
    let (large, small) = (game("40x25", 7, false), game("4x3", 1, true));
    let cut = Cut::new(pieces(&large), 7);
    let knobs = pieces(&large).grid.tiles().flat_map(|piece| [0, 1, 2, 3].map(|side| cut.edge(piece, side)));
    let shape = |edge: &[Point]| {
        format!(
            "{:?}",
            edge.iter().map(|at| ((at.0 - edge[0].0) as i32, (at.1 - edge[0].1) as i32)).collect::<Vec<_>>()
        )
    };
    let shapes: std::collections::BTreeSet<_> =
        knobs.filter(|edge| edge.0 == Side::Knob).map(|edge| shape(&edge.1)).collect();
    assert_eq!(shapes.len(), 39 * 25 + 40 * 24);
    let print = |text: String| Fingerprint::of(text.as_bytes()).to_string();
    let deal = |game: &Game| {
        let lie = |piece| (pieces(game).centre(piece), pieces(game).pose(piece).turns);
        print(format!("{:?}", pieces(game).grid.tiles().map(lie).collect::<Vec<_>>()))
    };
    assert_eq!(
        [print(format!("{shapes:?}")), deal(&large), deal(&small)],
        ["9150e30e6b487513", "56009878c37b1df1", "f3933de1bae1ec4c"]
    );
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

#[test]
fn snapping_is_symmetric_and_transitive_and_needs_a_near_neighbour_the_same_way_up() {
    let (mut one, mut other) = (game("4x3", 1, false), game("4x3", 1, false));
    for (piece, beside) in [(0, 1), (2, 1), (6, 2)] {
        drop_beside(&mut one, piece, beside, 59);
        drop_beside(&mut other, beside, piece, -59);
    }
    assert_eq!(groups(&one), [0, 0, 0, 3, 4, 5, 0, 7, 8, 9, 10, 11]);
    assert_eq!(groups(&one), groups(&other));
    play(&mut one, &[Handling::Drop.of(Tile(0), (-300, -200), 0)]);
    drop_beside(&mut one, 3, 2, 61);
    drop_beside(&mut one, 8, 0, 5);
    assert_eq!(groups(&one), groups(&other));
    drop_beside(&mut one, 4, 0, -30);
    assert_eq!(groups(&one)[4..9], [0, 5, 0, 7, 0], "it pulls in a piece that lay near its own fit");

    let mut turned = game("4x3", 1, true);
    while pieces(&turned).pose(Tile(0)).turns != (pieces(&turned).pose(Tile(1)).turns + 3) % 4 {
        play(&mut turned, &[Handling::Turn.of(Tile(0), (0, 0), 0)]);
    }
    drop_beside(&mut turned, 0, 1, 0);
    assert_eq!(groups(&turned)[1], 1);
    play(&mut turned, &[Handling::Turn.of(Tile(0), (0, 0), 60)]);
    assert_eq!(groups(&turned)[1], 0);
}

#[test]
fn a_placed_piece_stays_and_a_picture_finished_beside_the_frame_is_won() {
    let mut game = game("2x2", 1, false);
    let (x, y) = pieces(&game).home(Tile(3));
    assert!(
        play(&mut game, &[Handling::Drop.of(Tile(3), (x + 30, y - 30), 60)])
            && pieces(&game).is_placed(Tile(3))
    );
    assert!(
        !play(&mut game, &[Handling::Drop.of(Tile(3), (900, 0), 0)])
            && !play(&mut game, &[Handling::Turn.of(Tile(0), (0, 0), 0)])
    );
    assert!(game.perform(Action::Undo, 0));
    (1..4).for_each(|piece| drop_beside(&mut game, piece, 0, 10));
    assert_eq!((game.phase(), game.moves(), pieces(&game).is_placed(Tile(0))), (Phase::Won, 3, true));
    assert_eq!(Score::of(&game, None).stars, 3);
    game.assistance.hints = 1;
    assert_eq!(Score::of(&game, None).stars, 1);
}

fn any_action() -> impl Strategy<Value = Action> {
    let handling =
        prop::sample::select(vec![Handling::Drop, Handling::Turn, Handling::Tidy, Handling::Along]);
    let length = prop_oneof![8 => -700..700, 1 => any::<i32>()];
    let step = (handling, 0..8u16, (length.clone(), length.clone()), length);
    let step =
        step.prop_map(|(handling, piece, to, reach)| Action::Move(handling.of(Tile(piece), to, reach)));
    prop_oneof![8 => step, 2 => Just(Action::Undo), 1 => Just(Action::Redo)]
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn any_journal_replays_to_the_same_table_and_undoes_to_the_deal(seed: u32, actions in prop::collection::vec(any_action(), 0..120)) {
        let (dealt, mut played) = (game("3x2", seed, seed % 2 == 0), game("3x2", seed, seed % 2 == 0));
        actions.into_iter().for_each(|action| _ = played.perform(action, 0));
        let journal: Vec<_> = played.journal().iter().map(|action| Action::parse(&action.to_string()).unwrap()).collect();
        let again = Game::restore(played.puzzle().clone(), played.likeness().clone(), &journal, 0).unwrap();
        prop_assert_eq!((again.pieces(), again.moves()), (played.pieces(), played.moves()));
        if played.phase() != Phase::Won {
            while played.perform(Action::Undo, 0) {}
            prop_assert_eq!((played.pieces(), played.moves()), (dealt.pieces(), 0));
        }
    }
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
