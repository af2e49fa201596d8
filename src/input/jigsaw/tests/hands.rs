//! Taps, second fingers, wheels and arrows.

use super::*;

fn finger(id: i32, at: Point, now: u64) -> Pointer {
    Pointer { id, at, is_first: id == 1, is_mouse: false, now }
}

fn turned(grid: &str) -> Game {
    Game::new(game(grid, 1).puzzle().clone().with_turns(true), Likeness::of_shape(1330))
}

#[test]
fn a_piece_is_placed_by_a_tap_on_it_and_one_anywhere_on_its_place() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    let piece = player.layout().in_tray[0];
    assert!(player.tap(player.in_tray(0), false).is_empty() && player.layout().chosen == Some(piece));
    let (x, y) = player.at_home(piece);
    player.tap((x + 9.0, y + 9.0), false);
    assert!(player.pieces().is_placed(piece) && player.layout().chosen.is_none());

    let next = player.in_tray(0);
    player.tap(next, false);
    player.tap(next, false);
    assert!(player.tap((200.0, 200.0), false).is_empty(), "a second tap has put it down");
}

#[test]
fn a_resting_thumb_leaves_the_other_hand_to_drag_and_two_fingers_at_once_pinch() {
    let mut player = Player::new(game("12x9", 1), PHONE);
    let camera = player.view.camera;
    player.view.press(&player.layout(), finger(1, (10.0, 10.0), 0), false);
    for (id, place) in [(2, 0), (3, 1)] {
        let piece = player.layout().in_tray[place];
        player.view.press(&player.layout(), finger(id, player.in_tray(place), 50), false);
        player.view.drag(&player.layout(), finger(id, (player.in_tray(place).0, 400.0), 60));
        player.view.drag(&player.layout(), finger(1, (12.0, 11.0), 60));
        player.view.drag(&player.layout(), finger(id, player.at_home(piece), 70));
        let moves = player.view.release(&player.layout(), finger(id, player.at_home(piece), 80));
        assert!(player.play(&moves) && player.pieces().is_placed(piece) && player.view.camera == camera);
    }

    let mut player = Player::new(game("4x3", 1), DESKTOP);
    for (wait, taken) in [(50, None), (900, Some(Tile(3)))] {
        player.view.press(&player.layout(), finger(1, (530.0, 375.0), 0), false);
        player.view.press(&player.layout(), finger(2, player.on_screen(3), wait), false);
        assert_eq!(player.layout().taken(), taken);
    }
}

#[test]
fn a_carried_piece_is_turned_by_a_second_finger_or_the_key_and_stays_in_the_hand() {
    let mut player = Player::new(turned("4x3"), DESKTOP);
    let piece = player.pieces().grid.tiles().find(|&piece| player.pieces().pose(piece).turns == 2).unwrap();
    player.view.press(&player.layout(), finger(1, player.on_screen(piece.0), 0), false);
    player.view.drag(&player.layout(), finger(1, player.at_home(piece), 10));
    let turn = player.view.press(&player.layout(), finger(2, (5.0, 5.0), 20), false);
    assert!(
        player.play(&turn) && player.view.release(&player.layout(), finger(2, (5.0, 5.0), 30)).is_empty()
    );
    player.key(Key::Turn);
    let drop = player.view.release(&player.layout(), finger(1, player.at_home(piece), 40));
    assert!(player.play(&drop) && player.pieces().is_placed(piece));
}

#[test]
fn a_trackpad_pans_however_fast_and_a_wheel_zooms_or_scrolls_by_its_lines() {
    let mut player = Player::new(game("12x9", 1), DESKTOP);
    let Camera { origin, scale, .. } = player.view.camera;
    player.wheel((500.0, 300.0), (0.0, 4.0), 0.9, 1000);
    player.wheel((500.0, 300.0), (0.0, 96.0), 0.9, 1016);
    player.wheel((500.0, 300.0), (60.0, 0.0), 1.0, 2000);
    let moved = Area::between(origin, player.view.camera.origin).size();
    assert_eq!((moved.0.round(), moved.1.round(), player.view.camera.scale), (60.0, 100.0, scale));
    player.wheel((500.0, 300.0), (0.0, -100.0), 1.2, 3000);
    assert_eq!(player.view.camera.scale, scale * 1.2);

    let mut player = Player::new(game("12x9", 1), PHONE);
    let at = player.in_tray(0);
    player.view.wheel(&player.layout(), Wheel { at, by: (0.0, 3.0), is_in_lines: true, ..Wheel::default() });
    assert_eq!(player.in_tray(0).0, at.0 - 90.0);
}

#[test]
fn up_and_down_go_to_the_piece_above_and_below() {
    for size in [PHONE, DESKTOP] {
        let mut player = Player::new(game("12x9", 1), size);
        let mut press = |way| {
            player.key(Key::Arrow(way));
            let layout = player.layout();
            let piece = layout.chosen.unwrap();
            let place = layout.in_tray.iter().position(|&other| other == piece);
            place.map_or(player.on_screen(piece.0), |place| player.in_tray(place))
        };
        let (first, below, back) = (press(Direction::Right), press(Direction::Down), press(Direction::Up));
        assert!(below.0 == first.0 && (1.0..=Tray::CELL).contains(&(below.1 - first.1)) && back == first);
    }
}

#[test]
fn the_surface_is_unlike_the_picture() {
    let [dark, white, grass] =
        [[15, 20, 30], [240, 240, 235], [50, 100, 60]].map(|colour| surface_for(&[colour]));
    assert!([3, 5].contains(&dark) && white != 5 && grass != 1);
}
