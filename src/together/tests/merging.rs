use tessera_game::Phase;
use tessera_protocol::Refusal;

use super::*;

#[test]
fn a_move_shows_at_once_and_then_to_everyone() {
    let mut table = table_of(2);
    table.play(0, home(5));
    assert!(table.pieces(0).is_placed(Tile(5)) && !table.pieces(1).is_placed(Tile(5)));
    table.wait(200);
    assert!(table.pieces(1).is_placed(Tile(5)));
}

#[test]
fn a_tunnel_is_noticed_and_its_joins_are_made_where_the_pieces_have_gone() {
    let mut table = table_of(2);
    table.pages[1].is_in_tunnel = true;
    table.wait(8000);
    assert_eq!((table.pages[1].client.status, table.pages[0].client.present()), (Status::Offline(None), 1));
    table.play(1, onto(1, 0));
    table.play(1, onto(7, 6));
    table.play(0, aside(0, (-1100, 900)));
    table.play(0, home(7));
    table.pages[1].is_in_tunnel = false;
    table.wait(5000);
    table.assert_all_agree();
    let pieces = table.pieces(0);
    assert_eq!((pieces.centre(Tile(0)), pieces.group(Tile(0)).len()), ((-1100, 900), 2));
    assert!(pieces.is_placed(Tile(6)));
}

#[test]
fn a_late_move_drags_off_nothing_that_others_have_joined_or_sorted() {
    let mut table = table_of(2);
    table.pages[1].is_in_tunnel = true;
    table.play(1, aside(0, (1000, 1000)));
    table.play(1, aside(8, (-1000, 1000)));
    table.play(0, onto(1, 0));
    table.play(0, aside(8, (700, -900)));
    let wanted = table.pieces(0).clone();
    table.wait(200);
    table.pages[1].is_in_tunnel = false;
    table.wait(1000);
    table.assert_all_agree();
    assert!([0, 1, 8].map(Tile).iter().all(|&piece| table.pieces(1).pose(piece) == wanted.pose(piece)));
}

#[test]
fn what_was_sorted_in_a_tunnel_outlasts_anothers_tidy() {
    let mut table = table_of(2);
    let slots = [0, 1].map(|piece| table.pieces(0).centre(Tile(piece)));
    table.pages[1].is_in_tunnel = true;
    table.play(1, aside(0, (slots[0].0 + 2, slots[0].1)));
    table.play_all(0, &[MoveKind::Tidy.of(Tile(0), slots[1], 0), MoveKind::Along.of(Tile(1), slots[0], 0)]);
    table.wait(200);
    table.pages[1].is_in_tunnel = false;
    table.wait(1000);
    assert_eq!(table.pieces(0).tray_of(Tile(0)), Some((2, slots[0])));
}

#[test]
fn all_win_at_one_time_and_know_who_has_joined_how_many() {
    let mut table = table_of(2);
    for piece in 0..12 {
        table.play(usize::from(piece >= 9), home(piece));
        table.wait(300);
    }
    table.add_page(dealt(jigsaw(4, 3)));
    table.wait(2000);
    table.assert_all_agree();
    assert!(table.pages.iter().all(|page| (page.game.phase(), page.game.elapsed(0)) == (Phase::Won, 6300)));
    assert_eq!(Vec::from_iter(table.pages[2].client.log.joins().iter().map(|(_, count)| *count)), [9, 3]);
}

#[test]
fn thousands_of_moves_at_once_stay_within_the_relays_limits() {
    let mut table = table_of(2);
    table.pages[0].is_in_tunnel = true;
    table.cut(0);
    let moves = Vec::from_iter((0..5000).map(|number| MoveKind::Drop.of(Tile(0), (1000, number % 900), 0)));
    table.play_all(0, &moves);
    moves[..150].iter().for_each(|&step| table.play_all(0, &[step]));
    table.pages[0].is_in_tunnel = false;
    table.wait(3000);
    table.assert_all_agree();
    assert!(table.pages[1].game.moves() == 5150 && table.largest_burst <= 3);
}

#[test]
fn what_a_closed_tab_could_not_send_goes_with_another() {
    let mut table = table_of(3);
    (table.pages[0].is_in_tunnel, table.pages[1].is_in_tunnel) = (true, true);
    table.play(0, home(3));
    let saved = table.pages.remove(0).saved;
    for _ in 0..2 {
        table.pages[0].client.hear_other_tab(&saved);
    }
    table.pages[0].is_in_tunnel = false;
    table.wait(3000);
    assert!(table.log.len() == 1 && table.pieces(1).is_placed(Tile(3)));

    // Two tabs must not hand it back and forth, and one that has not seen it stored hears so from the relay.
    table.pages[0].client.hear_other_tab(&saved);
    assert!(table.pages[0].client.log.unsent().is_empty());
    table.reload(0);
    let merged = SharedLog::text_with_unsent_of(&table.pages[0].saved, &saved).unwrap();
    table.pages[0].client.hear_other_tab(&merged);
    assert_eq!(table.pages[0].client.log.unsent().len(), 1);
    table.wait(1000);
    table.assert_all_agree();
}

#[test]
fn a_full_table_is_tried_again_and_an_expired_one_is_finished_alone() {
    let mut table = table_of(1);
    table.refusal = Some(Refusal::TableFull(32));
    table.wait(3000);
    assert_eq!(table.pages[0].client.status, Status::Offline(table.refusal));
    table.refusal = Some(Refusal::Gone);
    table.wait(5000);
    table.refusal = None;
    (0..12).for_each(|piece| table.play(0, home(piece)));
    table.wait(10_000);
    assert_eq!(table.pages[0].client.status, Status::Ended(Refusal::Gone));
    assert!(table.pages[0].game.phase() == Phase::Won && table.pages[0].client.log.unsent().is_empty());
}
