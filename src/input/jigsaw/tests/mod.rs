//! Pointers and keys on the table.

use tessera_game::jigsaw::{Area, Edge, MoveKind, Pieces, Side, point};
use tessera_game::{Action, Direction, Game, Grid, Likeness, Mode, Move, Point, Puzzle, Tile, TileMode};

use super::*;

mod hands;
mod sorting;

const PHONE: Point = (390.0, 680.0);
const DESKTOP: Point = (1060.0, 750.0);

fn game(grid: &str, seed: u32) -> Game {
    Game::new(Puzzle::seeded(Mode::Jigsaw, Grid::parse_any(grid).unwrap(), seed), Likeness::of_shape(1330))
}

fn pointer(at: Point, is_mouse: bool) -> Pointer {
    Pointer { id: 1, at, is_first: true, is_mouse, now: 0 }
}

/// A game and a view of it, joined as the page joins them.
struct Player {
    game: Game,
    jigsaw: Jigsaw,
    view: PlayerView,
}

impl Player {
    fn new(game: Game, size: Point) -> Self {
        let jigsaw = Jigsaw::of(&game).unwrap();
        let mut view = PlayerView::new(&jigsaw, size == PHONE, true);
        view.resize(Screen { size, is_small: size == PHONE });
        Self { game, jigsaw, view }
    }

    fn layout(&self) -> Layout {
        Layout::new(&self.jigsaw, &self.view.arrangement)
    }

    fn pieces(&self) -> &Pieces {
        self.game.pieces().unwrap()
    }

    fn follow(&mut self, has_hint: bool) {
        let now = self.jigsaw.as_in(&self.game, has_hint.into()).unwrap();
        self.view.follow(&now, Some(&self.jigsaw));
        self.jigsaw = now;
    }

    /// Returns whether there were moves, and all were made.
    fn play(&mut self, moves: &[Move]) -> bool {
        let are_made = moves.iter().all(|&step| self.game.perform(Action::Move(step), 0));
        self.follow(false);
        are_made && !moves.is_empty()
    }

    fn drag(&mut self, from: Point, to: Point, is_mouse: bool) -> Vec<Move> {
        self.view.press(&self.layout(), pointer(from, is_mouse), false);
        self.view.drag(&self.layout(), pointer(to, is_mouse));
        let moves = self.view.release(&self.layout(), pointer(to, is_mouse));
        self.play(&moves);
        moves
    }

    fn key(&mut self, key: Key) -> (Option<Announcement>, Vec<Move>) {
        let (announcement, moves) = self.view.key(&self.layout(), key);
        self.play(&moves);
        (announcement, moves)
    }

    fn tap(&mut self, at: Point, is_mouse: bool) -> Vec<Move> {
        self.drag(at, at, is_mouse)
    }

    fn wheel(&mut self, at: Point, by: Point, zoom: f64, now: u64) {
        self.view.wheel(&self.layout(), Wheel { at, by, zoom, now, ..Wheel::default() });
    }

    fn at_home(&self, piece: Tile) -> Point {
        self.view.camera.to_screen(point(self.pieces().home(piece)))
    }

    fn on_screen(&self, piece: u16) -> Point {
        self.view.camera.to_screen(point(self.pieces().centre(Tile(piece))))
    }

    fn in_tray(&self, place: usize) -> Point {
        self.view.tray.centre(place, self.layout().in_tray.len())
    }
}

#[test]
fn a_jigsaw_takes_on_the_pieces_of_no_other_puzzle() {
    let tiles = Puzzle::seeded(Mode::Tiles(TileMode::default()), Grid::parse_any("3x3").unwrap(), 1);
    let jigsaw = Jigsaw::of(&game("3x3", 1)).unwrap();
    for other in [game("2x2", 1), game("4x4", 1), game("3x3", 2), Game::new(tiles, Likeness::default())] {
        assert!(jigsaw.as_in(&other, 0).is_none());
    }
    assert!(jigsaw.as_in(&game("3x3", 1), 0) == Some(jigsaw));
}

#[test]
fn an_arrangement_lays_out_a_jigsaw_of_any_size() {
    let mut player = Player::new(game("4x3", 1), DESKTOP);
    player.view.is_selecting = true;
    player.drag((0.0, 0.0), DESKTOP, true);
    player.view.press(&player.layout(), pointer(player.on_screen(11), true), false);
    assert_eq!(player.layout().held.len(), 12);
    for (grid, count, held) in [("2x2", 4, 0), ("8x6", 48, 12)] {
        let layout = Layout::new(&Jigsaw::of(&game(grid, 1)).unwrap(), &player.view.arrangement);
        assert_eq!((layout.stack.groups().count(), layout.held.len()), (count, held));
    }
}

#[test]
fn a_group_that_sinks_under_a_piece_is_painted_again_there() {
    let mut player = Player::new(game("4x3", 5), DESKTOP);
    let cell = |cell| player.pieces().cell_in_frame(Tile(cell));
    let (fifth, sixth) = (cell(5), cell(6));
    for piece in [8, 2] {
        player.drag(player.on_screen(piece), player.view.camera.to_screen(fifth.centre()), true);
    }
    let before = player.layout();
    player.drag(player.on_screen(3), player.view.camera.to_screen(sixth.centre()), true);
    let after = player.layout();
    assert_eq!(
        [&before, &after].map(|layout| layout.piece_at(fifth.centre(), 0.0)),
        [2, 8].map(|top| Some(Tile(top)))
    );
    assert!(after.changes_since(&before, 0.0).iter().any(|area| area.encloses(fifth)));
    assert_eq!(after.changes_since(&after, 0.0), []);
}

#[test]
fn only_a_pieces_own_shape_takes_a_mouse_and_a_finger_takes_the_nearest() {
    let mut player = Player::new(game("4x3", 1), DESKTOP);
    let piece = Tile(5);
    for Edge { side: shape, points: edge, .. } in player.layout().outlines.edges(piece).to_vec() {
        let head = (
            edge[3].0.midpoint(edge[9].0).midpoint(edge[6].0),
            edge[3].1.midpoint(edge[9].1).midpoint(edge[6].1),
        );
        let shift = point(player.pieces().pose(piece).shift);
        let at = player.view.camera.to_screen((head.0 + shift.0, head.1 + shift.1));
        for (is_mouse, is_taken) in [(true, shape == Side::Knob), (false, true)] {
            player.view.let_go();
            player.view.press(&player.layout(), pointer(at, is_mouse), false);
            assert_eq!(player.layout().held == [[piece]], is_taken, "{shape:?}");
        }
    }
}

#[test]
fn a_small_piece_lies_over_a_group_and_none_leaves_the_table() {
    let mut player = Player::new(game("4x3", 1), DESKTOP);
    let beside = player.pieces().pose(Tile(0)).carry(player.pieces().home(Tile(1)));
    assert!(player.play(&[MoveKind::Drop.of(Tile(1), beside, 60)]));
    let to = player.on_screen(7);
    player.drag(player.on_screen(0), to, true);
    player.drag(to, (500.0, -30.0), true);
    assert!(
        player.view.camera.window.contains(player.on_screen(7)),
        "let go over a toolbar, it stays in sight"
    );
    player.play(&[MoveKind::Drop.of(Tile(7), (1_000_000, 1_000_000), 0)]);
    assert_eq!(player.pieces().centre(Tile(7)), player.pieces().extent);
    player.view.fit(&player.layout());
    assert!(player.view.camera.window.contains(player.on_screen(7)));
}

#[test]
fn zoom_keeps_the_point_touched_and_a_resize_keeps_what_was_in_view() {
    let mut player = Player::new(game("12x9", 1), DESKTOP);
    let under = player.view.camera.to_table((300.0, 200.0));
    player.wheel((300.0, 200.0), (0.0, -120.0), 3.0, 0);
    assert!(Area::between(under, under).distance(player.view.camera.to_table((300.0, 200.0))) < 1e-6);
    let seen = player.view.camera.seen();
    player.view.resize(Screen { size: PHONE, is_small: true });
    assert!(player.view.camera.seen().encloses(seen));
}

#[test]
fn a_piece_held_at_the_edge_pans_after_a_moment() {
    let mut player = Player::new(game("12x9", 1), DESKTOP);
    let origin = player.view.camera.origin;
    player.view.press(&player.layout(), pointer(player.on_screen(0), true), false);
    player.view.drag(&player.layout(), pointer((4.0, 300.0), true));
    player.view.pass_time(&player.layout(), 200);
    assert!(player.view.moves_by_itself(&player.layout()) && player.view.camera.origin == origin);
    player.view.pass_time(&player.layout(), 200);
    assert!(player.view.camera.origin.0 > origin.0 + 50.0);
}

#[test]
fn the_tray_scrolls_along_gives_a_piece_across_and_takes_it_back() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    let first = player.in_tray(0);
    let piece = player.layout().in_tray[2];
    let from = (first.0 + 200.0, first.1);
    assert!(player.drag(from, (from.0 - 2.0 * Tray::CELL, from.1 + 9.0), false).is_empty());
    assert_eq!((player.in_tray(2), player.layout().in_tray.len()), (first, 108));
    player.drag(first, (200.0, 40.0), false);
    assert!(player.layout().appearance(piece).is_resting && player.layout().in_tray.len() == 107);
    player.drag((200.0, 40.0), first, false);
    assert_eq!((player.layout().in_tray.len(), player.game.moves()), (108, 1));
}

#[test]
fn both_pieces_of_a_hint_come_into_the_trays_sight() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    player.wheel((200.0, 650.0), (0.0, 1500.0), 1.0, 0);
    player.follow(true);
    let layout = player.layout();
    let in_sight = |place: &usize| player.view.tray.contains(player.in_tray(*place));
    let seen: Vec<_> = (0..108).filter(in_sight).map(|place| layout.in_tray[place]).collect();
    assert!(layout.hinted == [Tile(0), Tile(1)] && layout.hinted.iter().all(|piece| seen.contains(piece)));
}

#[test]
fn tidying_sorts_by_colour_counts_no_move_and_is_one_undo() {
    let mut player = Player::new(game("4x3", 1), PHONE);
    let dealt = player.pieces().clone();
    let colours: Vec<_> =
        (0..12).map(|piece| [[20, 20, 200], [200, 20, 20], [90, 90, 90]][piece % 3]).collect();
    assert!(player.play(&player.view.tidy(&player.layout(), &colours)));
    assert_eq!(
        player.layout().in_tray.iter().map(|piece| piece.0 % 3).collect::<Vec<_>>(),
        [1, 1, 1, 1, 0, 0, 0, 0, 2, 2, 2, 2]
    );
    player.view.toggle_edges_only(&player.layout());
    assert!(player.layout().in_tray.len() == 10 && !player.layout().in_tray.contains(&Tile(5)));
    let tidy = player.pieces().clone();
    assert!(player.game.moves() == 0 && player.game.perform(Action::Undo, 0) && *player.pieces() == dealt);
    assert!(player.game.perform(Action::Redo, 0) && *player.pieces() == tidy);
}

#[test]
fn a_piece_tried_by_keys_goes_only_to_its_own_place() {
    let mut player = Player::new(game("2x2", 1), DESKTOP);
    while player.key(Key::Arrow(Direction::Right)).0 != Some(Announcement::Piece(Tile(1))) {}
    player.key(Key::Select);
    assert_eq!(player.key(Key::Select), (Some(Announcement::DoesNotFit), Vec::new()));
    assert!(player.view.cursor.is_misfit);
    player.key(Key::Arrow(Direction::Right));
    assert_eq!(player.key(Key::Select).1, [MoveKind::Drop.of(Tile(1), player.pieces().home(Tile(1)), 0)]);
}

#[test]
fn pieces_are_about_square_and_dealt_apart_from_each_other_and_the_frame() {
    for count in [12, 48, 108, 300, 1000] {
        for aspect in [0.5, 0.75, 1.0, 1.5, 2.0] {
            let grid = Grid::about(count, aspect);
            let puzzle = Puzzle::seeded(Mode::Jigsaw, grid, count).with_turns(true);
            let player =
                Player::new(Game::new(puzzle, Likeness::of_shape((aspect * 1000.0) as u16)), DESKTOP);
            let layout = player.layout();
            assert!(
                grid.size() == count as usize
                    || (grid.size().is_multiple_of(10) && grid.size().abs_diff(count as usize) <= 10),
                "{grid}"
            );
            assert!(layout.pieces.shorter_side() >= 260, "{grid} at {aspect}");
            let all: Vec<_> =
                grid.tiles().map(|piece| layout.bounds(piece)).chain([layout.pieces.frame()]).collect();
            assert!((0..all.len()).all(|i| (0..i).all(|j| all[i].overlap(all[j]).is_none())), "{grid}");
            assert!(all.iter().all(|&area| player.view.camera.seen().encloses(area)));
        }
    }
}

#[test]
fn a_fixed_view_is_not_pushed_away_and_widens_for_a_piece_dropped_beyond_it() {
    let mut player = Player::new(game("2x2", 1), DESKTOP);
    player.view.camera.is_fixed = true;
    let before = player.view.camera;
    player.drag((1.0, 1.0), (900.0, 700.0), false);
    player.wheel((500.0, 300.0), (0.0, -120.0), 3.0, 0);
    assert_eq!(player.view.camera, before);

    player.view.camera.fit(player.layout().bounds(Tile(0)));
    assert!(!player.drag(player.on_screen(0), (-50.0, -50.0), false).is_empty());
    assert!((0..4).all(|piece| player.view.camera.window.contains(player.on_screen(piece))));
}

#[test]
fn in_a_fixed_view_a_resting_finger_leaves_the_other_hand_to_play() {
    let mut player = Player::new(game("2x2", 1), DESKTOP);
    player.view.camera.is_fixed = true;
    let second = |at| Pointer { id: 2, is_first: false, ..pointer(at, false) };
    player.view.press(&player.layout(), pointer((1.0, 1.0), false), false);
    player.view.press(&player.layout(), second(player.on_screen(0)), false);
    player.view.drag(&player.layout(), second((530.0, 375.0)));
    assert_eq!(player.view.release(&player.layout(), second((530.0, 375.0))).len(), 1);
}
