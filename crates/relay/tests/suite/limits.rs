//! Each limit, at its edge, and pages that misbehave.

use std::time::Duration;

use tessera_protocol::*;

use crate::page::*;
use crate::servers::{Relay, Store};

with_both_stores!(
    players_at_a_table,
    one_seat_is_no_way_round_that,
    a_long_log_comes_in_small_messages_and_counts_towards_the_store,
    readers_of_a_picture_that_never_read_hold_little_of_it,
    the_size_of_a_picture_and_of_an_entry,
    the_entries_and_the_bytes_of_a_log,
    a_flood_ends_its_connection_alone,
    new_tables_from_one_address,
    a_table_and_a_gift_are_kept_from_their_last_visit,
    a_full_store_takes_nothing_new_and_drops_nothing,
    a_reader_that_never_reads_holds_nobody_up_and_nothing_piles_up,
);

#[tokio::test]
async fn the_defaults_are_the_protocols() {
    let limits = Store::sqlite().relay("").request(&format!("GET /{ROOT}/limits"), "", &[]).await;
    assert_eq!(decode(&limits.body), Some(Limits::DEFAULT));
}

async fn players_at_a_table(store: Store) {
    let relays = store.relays("");
    relays[0].create(TABLE).await;
    let mut pages = Vec::new();
    for number in 0..32 {
        pages.push(relays[number.into()].join(TABLE, number).await);
    }
    assert_eq!(relays[0].try_join(TABLE, Some(seat(32)), None).await.err(), Some(Refusal::TableFull(32)));
    let _back_from_a_tunnel = relays[0].join(TABLE, 5).await;
    pages.pop();
    pages[30].sees_present(&Vec::from_iter(0..32)).await;
    pages[30].sees_present(&Vec::from_iter(0..31)).await;
    relays[1].join(TABLE, 32).await;
}

async fn one_seat_is_no_way_round_that(store: Store) {
    let relay = store.relay("--max-players 2");
    relay.create(TABLE).await;
    let mut pages = Vec::new();
    for _ in 0..34 {
        pages.push(relay.join(TABLE, 0).await);
    }
    assert_eq!(relay.try_join(TABLE, Some(seat(0)), None).await.err(), Some(Refusal::TableFull(2)));
}

async fn a_long_log_comes_in_small_messages_and_counts_towards_the_store(store: Store) {
    let relay = store.relay("--max-store 2MB");
    relay.create(TABLE).await;
    let mut page = relay.join(TABLE, 0).await;
    for id in 0..100 {
        page.add(&[entry(id, 30_000)]).await.unwrap();
    }
    assert_eq!(relay.upload(OTHER, None, b"cover").await, Err(Refusal::StoreFull(2_000_000)));
    let mut reader = relay.connect(TABLE).await;
    reader.send(ToRelay::Join(Join { proof: TABLE.proof(), seat: None, last: None })).await;
    while let Some(FromRelay::Entries { entries, .. }) = reader.hear().await {
        assert!(entries.len() <= 3);
    }
    assert_eq!(reader.log, page.log);
}

async fn readers_of_a_picture_that_never_read_hold_little_of_it(store: Store) {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let relay = store.relay("--max-picture 20MB");
    relay.upload(TABLE, None, &vec![1; 16_000_000]).await.unwrap();
    let (before, mut readers) = (kilobytes_in_use(&relay), Vec::new());
    for _ in 0..10 {
        let mut stream = tokio::net::TcpStream::connect(&relay.address).await.unwrap();
        let request = format!(
            "GET /{ROOT}/tables/{} HTTP/1.1\r\n{PROOF_HEADER}: {}\r\n\r\n",
            TABLE.id(),
            TABLE.proof().text()
        );
        stream.write_all(request.as_bytes()).await.unwrap();
        stream.read_exact(&mut [0; 1000]).await.unwrap();
        readers.push(stream);
    }
    if let Some((before, after)) = before.zip(kilobytes_in_use(&relay)) {
        assert!(after < before + 30_000, "from {before} KB to {after} KB");
    }
}

async fn the_size_of_a_picture_and_of_an_entry(store: Store) {
    let relay = store.relay("");
    assert_eq!(
        relay.upload(TABLE, None, &vec![1; 4_000_000]).await,
        Err(Refusal::PictureTooLarge(4_000_000))
    );
    let largest = Vec::from_iter((0..3_999_990).map(|at| (at % 251) as u8));
    relay.upload(TABLE, None, &largest).await.unwrap();
    assert!(relay.cover(TABLE).await.unwrap() == largest);

    for bytes in [64_001, 130_000] {
        assert_eq!(
            relay.join(TABLE, 0).await.add(&[entry(1, bytes)]).await,
            Err(Refusal::EntryTooLarge(64_000))
        );
    }
    relay.join(TABLE, 0).await.add(&[entry(2, 64_000)]).await.unwrap();
    assert_eq!(relay.log_of(TABLE).await.len(), 1);
}

async fn the_entries_and_the_bytes_of_a_log(store: Store) {
    let relays = store.relays("--max-log-entries 3 --max-log 1KB");
    relays[0].create(TABLE).await;
    let add = async |turn, entries: &[Entry]| relays[turn].join(TABLE, 0).await.add(entries).await;
    add(0, &[entry(1, 400), entry(2, 400)]).await.unwrap();
    assert_eq!(add(1, &[entry(3, 201)]).await, Err(Refusal::LogTooLarge(1000)));
    assert_eq!(add(1, &[entry(3, 1), entry(4, 1)]).await, Err(Refusal::TooManyEntries(3)));
    add(1, &[entry(1, 400), entry(5, 200)]).await.unwrap();
    assert_eq!(relays[0].log_of(TABLE).await, [entry(1, 400), entry(2, 400), entry(5, 200)]);
}

async fn a_flood_ends_its_connection_alone(store: Store) {
    let relay = store.relay("--max-messages 2");
    relay.create(TABLE).await;
    let (mut bystander, mut flooder) = (relay.join(TABLE, 0).await, relay.join(TABLE, 1).await);
    for _ in 0..500 {
        flooder.send(ToRelay::Live(vec![1])).await;
    }
    assert_eq!(flooder.refusal().await, Refusal::TooFast(2));
    bystander.send(ToRelay::Live(vec![0])).await;
    let mut passed_on = 0;
    while bystander.next_live().await.0 == seat(1) {
        passed_on += 1;
    }
    assert!((7..100).contains(&passed_on), "a burst passes, and {passed_on} is none");
}

async fn new_tables_from_one_address(store: Store) {
    let create = async |relay: &Relay, number: u8, forwarded: &str| {
        let ticket = Ticket([number; 16]);
        let headers =
            format!("{PROOF_HEADER}: {}\r\nx-forwarded-for: {forwarded}\r\n", ticket.proof().text());
        let upload = encode(&Upload { owner: None, cover: vec![0; 500_000] });
        relay.request(&format!("PUT /{ROOT}/tables/{}", ticket.id()), &headers, &upload).await.result().err()
    };
    let too_many = Some(Refusal::TooManyNew(2));
    let direct = store.relays("--max-new 2");
    for (turn, outcome) in (0..).zip([None, None, too_many]) {
        assert_eq!(create(&direct[turn.into()], turn, &format!("192.0.2.{turn}")).await, outcome);
    }
    let proxied = store.relays("--max-new 2 --address-header X-Forwarded-For");
    for (turn, outcome) in (10..).zip([None, None, too_many]) {
        assert_eq!(
            create(&proxied[turn.into()], turn, &format!("192.0.2.{turn}, 198.51.100.1")).await,
            outcome
        );
        assert_eq!(create(&proxied[turn.into()], turn + 10, &format!("2001:db8::{turn}")).await, outcome);
    }
    assert_eq!(create(&proxied[0], 30, "198.51.100.2").await, None);
}

async fn a_table_and_a_gift_are_kept_from_their_last_visit(store: Store) {
    let (lasting, visited_later) = (store.relay(""), Ticket([4; 16]));
    let (gift, brief_gift) = (OTHER, Ticket([5; 16]));
    for table in [TABLE, visited_later] {
        lasting.create(table).await;
        lasting.join(table, 0).await.add(&[entry(1, 9)]).await.unwrap();
    }
    lasting.upload(gift, Some(OWNER), b"photo").await.unwrap();
    drop(lasting);

    let brief = store.relay("--keep-tables 1s");
    for ticket in [TABLE, gift] {
        brief.cover(ticket).await.unwrap();
    }
    store.relay("--keep-gifts 1s").upload(brief_gift, Some(OWNER), b"photo").await.unwrap();
    tokio::time::sleep(Duration::from_millis(1100)).await;
    assert_eq!(brief.try_join(TABLE, Some(seat(0)), None).await.err(), Some(Refusal::Gone));
    assert_eq!(brief.cover(brief_gift).await, Err(Refusal::Gone));
    assert!(brief.cover(gift).await.is_ok() && brief.cover(visited_later).await.is_ok());

    // Nothing is left of it.
    let lasting = store.relay("");
    lasting.create(TABLE).await;
    assert_eq!(lasting.log_of(TABLE).await, []);
}

async fn a_full_store_takes_nothing_new_and_drops_nothing(store: Store) {
    let (relays, gift, late) = (store.relays("--max-store 8MB"), OTHER, Ticket([4; 16]));
    let picture = vec![7; 3_000_000];
    relays[0].upload(TABLE, None, &picture).await.unwrap();
    relays[1].upload(gift, Some(OWNER), &picture).await.unwrap();
    assert_eq!(relays[0].upload(late, None, &picture).await, Err(Refusal::StoreFull(8_000_000)));
    relays[1].join(TABLE, 0).await.add(&[entry(1, 9)]).await.unwrap();
    relays[0].ask("DELETE", gift, OWNER, &[]).await.unwrap();
    relays[0].upload(late, None, &picture).await.unwrap();
    assert_eq!(relays[1].cover(TABLE).await.unwrap(), picture);
}

fn kilobytes_in_use(relay: &Relay) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", relay.process.0.id())).ok()?;
    status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.trim_end_matches("kB").trim().parse().ok())
}

async fn a_reader_that_never_reads_holds_nobody_up_and_nothing_piles_up(store: Store) {
    let relay = store.relay("--max-messages 1000000");
    relay.create(TABLE).await;
    relay.create(OTHER).await;
    let mut idle = relay.join(TABLE, 0).await;
    let (mut busy, mut elsewhere) = (relay.join(TABLE, 1).await, relay.join(OTHER, 2).await);
    let before = kilobytes_in_use(&relay);
    // 20 MB, which is more than the system's buffers take.
    for round in 0..200 {
        for _ in 0..100 {
            busy.send(ToRelay::Live(vec![1; 1000])).await;
        }
        for _ in 0..100 {
            busy.next_live().await;
        }
        elsewhere.add(&[entry(round, 9)]).await.unwrap();
    }
    // Only Linux tells.
    if let Some((before, after)) = before.zip(kilobytes_in_use(&relay)) {
        assert!(after < before + 5000, "from {before} KB to {after} KB");
    }
    while idle.hear().await.is_some() {}
    assert!(relay.text("/metrics").await.contains("tessera_slow_readers_total 1"));
}
