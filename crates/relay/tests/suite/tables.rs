//! What the relay does for tables and gifts.

use tessera_protocol::*;

use crate::page::*;
use crate::servers::Store;

with_both_stores!(
    everyone_gets_the_entries_in_one_order,
    an_entry_that_is_sent_twice_is_stored_once,
    a_page_that_comes_back_gets_what_it_has_missed,
    pointers_reach_everyone_in_one_order_and_are_not_stored,
    everyone_is_told_who_is_present,
    an_id_without_its_key_reads_and_writes_nothing,
    only_its_sender_takes_a_gift_back_and_nobody_a_table,
    a_malformed_message_ends_its_connection_alone,
);

async fn everyone_gets_the_entries_in_one_order(store: Store) {
    let relays = store.relays("");
    relays[0].create(TABLE).await;
    relays[0].create(OTHER).await;
    let mut pages =
        [relays[0].join(TABLE, 0).await, relays[1].join(TABLE, 1).await, relays[2].join(TABLE, 2).await];
    for id in 0..150 {
        pages[id % 3].send(ToRelay::Add(vec![entry(id as u64, id)])).await;
    }
    for page in &mut pages {
        page.has_entries(150).await;
    }
    let stored = relays[1].log_of(TABLE).await;
    assert!(pages.iter().all(|page| page.log == stored));
    assert!((0..150).all(|id| stored.contains(&entry(id as u64, id))));
    assert_eq!(relays[1].log_of(OTHER).await, []);
}

async fn an_entry_that_is_sent_twice_is_stored_once(store: Store) {
    let relays = store.relays("");
    relays[0].create(TABLE).await;
    let (one, two) = (entry(1, 9), entry(2, 9));
    relays[0].join(TABLE, 0).await.add(std::slice::from_ref(&one)).await.unwrap();
    let mut page = relays[1].join(TABLE, 0).await;
    page.send(ToRelay::Add(vec![one.clone(), two.clone(), two.clone()])).await;
    let repeated =
        page.until(|message| if let FromRelay::Repeated(marks) = message { Some(marks) } else { None });
    assert_eq!(repeated.await.unwrap(), [Mark { number: 1, id: one.id }, Mark { number: 2, id: two.id }]);
    assert_eq!(relays[0].log_of(TABLE).await, [one, two]);
}

async fn a_page_that_comes_back_gets_what_it_has_missed(store: Store) {
    let relays = store.relays("");
    relays[0].create(TABLE).await;
    let entries = Vec::from_iter((1..=250).map(|id| entry(id, 9)));
    let mut page = relays[0].join(TABLE, 0).await;
    for some in entries.chunks(Limits::ENTRIES_AT_ONCE) {
        page.add(some).await.unwrap();
    }
    let after = async |number, id| {
        let last = Mark { number, id: entry(id, 0).id };
        relays[1].try_join(TABLE, Some(seat(1)), Some(last)).await.map(|page| page.log)
    };
    assert_eq!(after(40, 40).await.unwrap(), entries[40..]);
    // As when the store has been restored from a backup.
    assert_eq!(after(40, 41).await, Err(Refusal::Gone));
    assert_eq!(after(u32::MAX, 1).await, Err(Refusal::Gone));
}

async fn pointers_reach_everyone_in_one_order_and_are_not_stored(store: Store) {
    let relays = store.relays("");
    relays[0].create(TABLE).await;
    let mut pages = [relays[0].join(TABLE, 0).await, relays[1].join(TABLE, 1).await];
    let mut heard = [Vec::new(), Vec::new()];
    for number in 0..100 {
        pages[usize::from(number % 2)].send(ToRelay::Live(vec![number])).await;
    }
    for (page, heard) in pages.iter_mut().zip(&mut heard) {
        while heard.len() < 100 {
            heard.push(page.next_live().await);
        }
    }
    assert_eq!(heard[0], heard[1]);
    assert!(heard[0].iter().all(|(from, sealed)| *from == seat(sealed[0] % 2)));
    assert_eq!(relays[0].log_of(TABLE).await, []);
}

async fn everyone_is_told_who_is_present(store: Store) {
    let relays = store.relays("");
    relays[0].create(TABLE).await;
    let mut stays = relays[0].join(TABLE, 1).await;
    let mut before_the_tunnel = relays[1].join(TABLE, 2).await;
    stays.sees_present(&[1, 2]).await;

    let after_the_tunnel = relays[0].join(TABLE, 2).await;
    before_the_tunnel.socket.close(None).await.unwrap();
    while before_the_tunnel.hear().await.is_some() {}
    let third = relays[1].join(TABLE, 3).await;
    stays.sees_present(&[1, 2, 3]).await;
    drop((after_the_tunnel, third));
    stays.sees_present(&[1]).await;
}

async fn an_id_without_its_key_reads_and_writes_nothing(store: Store) {
    let relay = store.relay("");
    let upload = encode(&Upload { owner: None, cover: b"another".into() });
    assert_eq!(relay.ask("PUT", TABLE, OTHER, &upload).await, Err(Refusal::WrongKey));
    assert_eq!(relay.cover(TABLE).await, Err(Refusal::Gone));
    relay.create(TABLE).await;
    for method in ["GET", "PUT", "DELETE"] {
        assert_eq!(relay.ask(method, TABLE, OTHER, &upload).await, Err(Refusal::WrongKey));
        let bare = relay.request(&format!("{method} /{ROOT}/tables/{}", TABLE.id()), "", &[]).await;
        assert_eq!(bare.result(), Err(Refusal::WrongKey));
    }
    let mut page = relay.connect(TABLE).await;
    page.send(ToRelay::Join(Join { proof: OTHER.proof(), seat: Some(seat(0)), last: None })).await;
    page.send(ToRelay::Add(vec![entry(1, 9)])).await;
    assert_eq!(page.hear().await, Some(FromRelay::Refused(Refusal::WrongKey)));
    assert_eq!(relay.connect(TABLE).await.add(&[entry(1, 9)]).await, Err(Refusal::Malformed));

    // Not even the key changes the picture.
    relay.ask("PUT", TABLE, TABLE, &upload).await.unwrap();
    assert_eq!((relay.cover(TABLE).await.unwrap(), relay.log_of(TABLE).await), (b"cover".into(), vec![]));
}

async fn only_its_sender_takes_a_gift_back_and_nobody_a_table(store: Store) {
    let (relays, gift) = (store.relays(""), OTHER);
    relays[0].create(TABLE).await;
    relays[0].upload(gift, Some(OWNER), b"photo").await.unwrap();
    assert_eq!(relays[1].try_join(gift, Some(seat(0)), None).await.err(), Some(Refusal::Gone));
    for (which, with) in [(gift, gift), (TABLE, TABLE), (TABLE, OWNER)] {
        assert_eq!(relays[1].ask("DELETE", which, with, &[]).await, Err(Refusal::WrongKey));
    }
    assert_eq!(relays[1].cover(gift).await.unwrap(), b"photo");
    for _ in 0..2 {
        relays[1].ask("DELETE", gift, OWNER, &[]).await.unwrap();
        assert_eq!(relays[0].cover(gift).await, Err(Refusal::Gone));
    }
}

async fn a_malformed_message_ends_its_connection_alone(store: Store) {
    use futures_util::SinkExt;
    let relay = store.relay("");
    relay.create(TABLE).await;
    let mut bystander = relay.join(TABLE, 0).await;
    let malformed = [
        vec![],
        vec![9, 9, 9],
        encode(&ToRelay::Join(Join { proof: TABLE.proof(), seat: None, last: None })),
        encode(&ToRelay::Live(vec![0; Limits::LIVE_BYTES + 1])),
        encode(&ToRelay::Add(vec![entry(1, 1); Limits::ENTRIES_AT_ONCE + 1])),
    ];
    for message in malformed.map(tungstenite::Message::binary).into_iter().chain(["hello".into()]) {
        let mut page = relay.join(TABLE, 1).await;
        page.socket.send(message).await.unwrap();
        assert_eq!(page.refusal().await, Refusal::Malformed);
    }
    assert_eq!(relay.ask("PUT", OTHER, OTHER, b"\x07").await, Err(Refusal::Malformed));
    assert_eq!(relay.request("GET /relay/v2/limits", "", &[]).await.result(), Err(Refusal::OtherVersion));
    bystander.add(&[entry(2, 9)]).await.unwrap();
    assert_eq!(bystander.log.len(), 1);
}
