//! Nothing that a relay, another player or storage gives a page can break it.

use proptest::prelude::*;
use tessera_protocol::{Entry, EntryId, FromRelay, Purpose, Seat, Ticket, encode};

use super::hands::Live;
use super::*;
use tessera_game::testing::seeded;

fn damaged(mut bytes: Vec<u8>, changes: &[(prop::sample::Index, u8)]) -> Vec<u8> {
    changes.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
    bytes
}

fn changes() -> impl Strategy<Value = Vec<(prop::sample::Index, u8)>> {
    prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)
}

#[test]
fn an_entry_that_does_not_open_is_passed_over() {
    let mut table = table_of(2);
    table.play(0, home(0));
    table.wait(200);
    let id = EntryId([1; 8]);
    table.append(Entry { id, sealed: table.log[0].sealed.clone() });
    table.append(Entry {
        id: EntryId([2; 8]),
        sealed: Ticket([0; 16]).sealer().seal(Purpose::Entry(id), [0; 24], b"x"),
    });
    table.play(1, home(1));
    table.wait(300);
    table.assert_all_agree();
    assert_eq!(table.pages[0].game.moves(), 2);
}

#[test]
fn a_gap_in_the_numbers_is_filled_by_connecting_again() {
    let mut table = table_of(2);
    table.log.push(Entry { id: EntryId([1; 8]), sealed: Vec::new() });
    table.play(0, home(0));
    table.wait(2000);
    table.assert_all_agree();
    assert!(table.pieces(1).is_placed(Tile(0)));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_entry_leaves_everyone_with_the_same_legal_game(which in 0..3usize, changes in changes()) {
        let mut table = Table::new(dealt(jigsaw(4, 3).with_turns(which == 2)), 2, 1);
        let mut elsewhere = Table::new(table.pages[0].game.clone(), 1, 2);
        let moves = [onto(1, 0)(elsewhere.pieces(0)), MoveKind::Along.of(Tile(3), (9, 9), 0), home(2)(elsewhere.pieces(0))];
        elsewhere.play_all(0, &moves[which..]);
        let (id, content) = &elsewhere.pages[0].client.log.unsent()[0];
        table.append(Entry { id: *id, sealed: TICKET.sealer().seal(Purpose::Entry(*id), [0; 24], &damaged(encode(content), &changes)) });
        table.wait(300);
        table.reload(0);
        table.wait(300);
        table.assert_all_agree();
    }

    #[test]
    fn any_hand_names_only_pieces_that_there_are(changes in changes()) {
        let mut table = Table::new(dealt(jigsaw(4, 3)), 1, 1);
        table.wait(500);
        table.hold(0, Some(3));
        let (seat, hand) = (Seat([1; 8]), Hand::new(Some((5, 5)), [Tile(3), Tile(11)].into_iter(), (5, 5)));
        table.tell(0, &FromRelay::Present(vec![seat]));
        let hello = encode(&Live::Hello(Player { id: 1, name: "Åse".into(), colour: 1 }));
        for plain in [hello.clone(), damaged(hello, &changes), damaged(encode(&Live::Hand(hand, true)), &changes)] {
            table.tell(0, &FromRelay::Live(seat, TICKET.sealer().seal(Purpose::Live(seat), [0; 24], &plain)));
        }
        table.wait(100);
        let Neighbour { player, hand, .. } = table.pages[0].client.neighbours().remove(0);
        prop_assert!(player.colour < Player::COLOURS && hand.held().all(|piece| piece.index() < 12));
    }

    #[test]
    fn any_saved_log_is_refused_or_played_on(changes in changes()) {
        let mut table = Table::new(dealt(jigsaw(4, 3)), 1, 1);
        table.play(0, onto(1, 0));
        let text = String::from_utf8_lossy(&damaged(table.pages[0].saved.clone().into(), &Vec::from_iter(
            changes.into_iter().map(|(at, byte)| (at, b'A' + byte % 26))
        ))).into_owned();
        let mut game = dealt(jigsaw(4, 3));
        if let Some(mut log) = SharedLog::restore(&game, &text) {
            let Rewrite { kept, moves, .. } = log.take_rewrite();
            game.rewrite(kept, &moves, 0);
            prop_assert_eq!(game.journal().len(), moves.len());
        }
    }
}
