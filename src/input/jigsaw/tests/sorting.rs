//! Trays, Tidy, the stack, and what is saved of a view.

use super::*;

fn tray_of(player: &Player, piece: Tile) -> Option<u8> {
    player.pieces().tray_of(piece).map(|(tray, _)| tray)
}

fn tab(player: &Player, tray: u8) -> Point {
    let Tray { tabs, .. } = player.view.tray;
    ((f64::from(tray) + 0.5) * player.view.tray.tab_length(), tabs.unwrap().centre().1)
}

#[test]
fn pieces_are_sorted_by_a_drop_a_tap_or_a_key_at_no_cost_and_undone_one_by_one() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    let pieces = [0, 1, 2].map(|place| player.layout().in_tray[place]);
    player.view.press(&player.layout(), pointer(player.in_tray(0), false), false);
    player.view.drag(&player.layout(), pointer((40.0, 300.0), false));
    let moves = player.view.release(&player.layout(), pointer(tab(&player, 2), false));
    player.play(&moves);
    player.tap(player.in_tray(0), false);
    let moves = player.view.sort_into(&player.layout(), 2);
    player.play(&moves);
    player.key(Key::Select);
    player.key(Key::Tray(4));
    assert_eq!(pieces.map(|piece| tray_of(&player, piece)), [Some(2), Some(2), Some(4)]);
    assert_eq!((player.layout().tray_counts, player.game.moves()), ([105, 0, 2, 0, 1], 0));

    player.key(Key::Tray(2));
    assert_eq!(player.layout().in_tray, pieces[..2]);
    player.drag(player.in_tray(1), player.at_home(pieces[1]), false);
    assert!(player.pieces().is_placed(pieces[1]));
    for _ in 0..3 {
        player.game.perform(Action::Undo, 0);
    }
    assert_eq!(pieces.map(|piece| tray_of(&player, piece)), [Some(2), Some(0), Some(0)]);
}

#[test]
fn tidy_takes_a_stray_from_the_frame_and_leaves_heaps_trays_and_what_was_put_aside() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    let places = [(-1900, -1300), (1000, 900), (1100, 1000), (2900, 333)];
    for (piece, to) in (50..).zip(places) {
        player.play(&[MoveKind::Drop.of(Tile(piece), to, 0)]);
    }
    player.tap(player.in_tray(0), false);
    let sorted = player.layout().chosen.unwrap();
    player.key(Key::Tray(1));
    let lay = player.pieces().centre(sorted);
    let moves = player.view.tidy(&player.layout(), &[]);
    assert!(player.play(&moves) && moves.len() < 20, "only gaps are filled");
    assert_eq!(tray_of(&player, Tile(50)), Some(0));
    assert_eq!([51, 52, 53].map(|piece| player.pieces().centre(Tile(piece))), places[1..]);
    assert_eq!(player.pieces().centre(sorted), lay);
}

#[test]
fn an_open_tray_shows_more_and_a_bar_shows_how_far_it_is_scrolled() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    let seen = |player: &Player| player.view.tray.in_sight(&player.layout().in_tray).count();
    let closed = seen(&player);
    player.view.toggle_rows();
    assert_eq!((closed, seen(&player)), (12, 30));
    player.wheel(player.in_tray(0), (9999.0, 0.0), 1.0, 0);
    assert_eq!(player.view.tray.scroll_bar(108).unwrap().to.0.round(), PHONE.0);
    assert_eq!(player.view.tray.scroll_bar(4), None);
}

#[test]
fn a_game_and_its_saved_view_give_the_table_as_it_was_left() {
    let mut player = Player::new(game("12x9", 1), DESKTOP);
    for piece in [60, 20, 40] {
        player.drag(player.on_screen(piece), (500.0, 400.0), true);
    }
    let under = player.view.camera.to_table((500.0, 400.0));
    player.view.toggle_tray(&player.jigsaw);
    player.view.toggle_rows();
    player.view.toggle_edges_only(&player.layout());
    player.wheel((200.0, 200.0), (0.0, -120.0), 2.5, 0);
    player.view.lid = Some(Lid::changed(player.view.lid_area(1.33), (90.0, 40.0), 30.0));

    let mut later = Player::new(player.game.clone(), DESKTOP);
    assert_eq!(later.layout().piece_at(under, 0.0), Some(Tile(40)));
    later.view.restore(&player.view.to_text());
    later.view.resize(Screen { size: DESKTOP, is_small: false });
    assert_eq!((&later.view.arrangement, later.view.tray), (&player.view.arrangement, player.view.tray));
    assert_eq!(later.view.lid_area(1.33), player.view.lid_area(1.33));
    assert!(later.view.camera.seen().grown(2.0).encloses(player.view.camera.seen()));
    assert!(player.view.camera.seen().grown(2.0).encloses(later.view.camera.seen()));

    let camera = later.view.camera;
    for damaged in ["", "{", &player.view.to_text().replacen("[[", "[[0,0],[0,0]],\"was\":[[", 1)] {
        later.view.restore(damaged);
        assert_eq!(later.view.camera, camera);
    }
}

#[test]
fn a_selection_that_is_dropped_in_a_tray_is_let_go() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    player.play(&[(7, 0), (70, 500)].map(|(piece, x)| MoveKind::Drop.of(Tile(piece), (x, 100), 0)));
    player.view.is_selecting = true;
    player.drag((20.0, 20.0), (370.0, 400.0), false);
    player.drag(player.on_screen(7), tab(&player, 1), false);
    assert_eq!(player.layout().tray_counts[1], 2);
    assert_eq!(player.view.sort_into(&player.layout(), 2), []);
}

#[test]
fn a_hint_that_is_asked_for_again_comes_into_view_again() {
    let mut player = Player::new(game("12x9", 1), DESKTOP);
    player.follow(true);
    player.view.camera.fit(player.pieces().cell_in_frame(Tile(50)));
    let again = player.jigsaw.as_in(&player.game, 2).unwrap();
    player.view.follow(&again, Some(&player.jigsaw));
    assert!(player.view.camera.window.contains(player.on_screen(0)));
}

#[test]
fn at_a_shared_table_tidy_leaves_what_lies_on_the_frame_and_what_others_hold() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    player.play(&[MoveKind::Drop.of(Tile(0), (50, 50), 0)]);
    let moves_piece = |moves: &[Move], piece| {
        moves.iter().any(|step| matches!(step, Move::Piece(step) if step.piece == piece))
    };
    let colours = Vec::from_iter((0..108).map(|piece| [piece; 3]));
    assert!(moves_piece(&player.view.tidy(&player.layout(), &colours), Tile(0)));

    let held = player.layout().in_tray[0];
    (player.view.is_shared, player.view.arrangement.with_others) = (true, vec![held]);
    let moves = player.layout().permitted(player.view.tidy(&player.layout(), &colours));
    assert!(moves.len() > 90 && !moves_piece(&moves, Tile(0)) && !moves_piece(&moves, held));
    assert_eq!(player.drag(player.in_tray(0), (100.0, 200.0), false), []);
}
