//! The relay as its operator has it: starting, stopping, dying, and what it tells.

use std::fs;
use std::process::Command;

use tessera_protocol::*;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::page::*;
use crate::servers::{RELAY, Relay, Store};

with_both_stores!(
    a_relay_that_is_killed_loses_nothing_that_it_has_acknowledged,
    a_store_of_version_1_opens_whole
);

async fn a_relay_that_is_killed_loses_nothing_that_it_has_acknowledged(store: Store) {
    let flags = "--max-messages 1000000";
    let mut relay = store.relay(flags);
    relay.create(TABLE).await;
    let entries = Vec::from_iter((0..2000).map(|id| entry(id, 60)));
    let mut page = relay.join(TABLE, 0).await;
    for entry in &entries {
        page.send(ToRelay::Add(vec![entry.clone()])).await;
    }
    page.has_entries(100).await;
    relay.process.0.kill().unwrap();
    while page.hear().await.is_some() {}

    let relay = store.relay(flags);
    let mut back = relay.join(TABLE, 0).await;
    assert!(back.log.starts_with(&page.log));
    for unacknowledged in entries[page.log.len()..].chunks(Limits::ENTRIES_AT_ONCE) {
        back.send(ToRelay::Add(unacknowledged.into())).await;
    }
    back.has_entries(entries.len()).await;
    assert_eq!(relay.log_of(TABLE).await, entries);
}

async fn a_store_of_version_1_opens_whole(store: Store) {
    let fixture = |name| fs::read(format!("../../tests/fixtures/stored/{name}")).unwrap();
    if let Some((_, port)) = store.valkey {
        let mut server = tokio::net::TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        server.write_all(&[fixture("relay-v1.aof"), b"QUIT\r\n".into()].concat()).await.unwrap();
        server.read_to_end(&mut Vec::new()).await.unwrap();
    } else {
        fs::write(store.file(), fixture("relay-v1.sqlite")).unwrap();
    }
    let relay = store.relay("");
    assert_eq!(relay.cover(TABLE).await.unwrap(), b"cover");
    relay.join(TABLE, 0).await.add(&[entry(2, 9), entry(3, 9)]).await.unwrap();
    assert_eq!(relay.log_of(TABLE).await, [entry(1, 9), entry(2, 9), entry(3, 9)]);
    assert_eq!(relay.cover(OTHER).await.unwrap(), b"photo");
    relay.ask("DELETE", OTHER, OWNER, &[]).await.unwrap();
}

#[tokio::test]
async fn the_seats_of_a_relay_that_has_died_lapse_while_another_serves_on() {
    let store = Store::valkey();
    let mut relays = store.relays("");
    relays[0].create(TABLE).await;
    let (mut stays, _stranded) = (relays[0].join(TABLE, 0).await, relays[1].join(TABLE, 1).await);
    stays.sees_present(&[0, 1]).await;
    relays.0[1].process.0.kill().unwrap();
    stays.add(&[entry(1, 9)]).await.unwrap();
    tokio::time::timeout(PATIENCE, stays.sees_present(&[0])).await.unwrap();
}

#[tokio::test]
async fn pages_are_sent_away_while_valkey_is_down_and_find_their_table_afterwards() {
    let mut store = Store::valkey();
    let relays = store.relays("");
    relays[0].create(TABLE).await;
    let mut page = relays[0].join(TABLE, 0).await;
    page.add(&[entry(1, 9)]).await.unwrap();
    store.valkey.as_mut().unwrap().0.0.kill().unwrap();
    while page.hear().await.is_some() {}
    assert_eq!(relays[0].request("GET /health", "", &[]).await.status, 503);
    assert_eq!(relays[0].try_join(TABLE, Some(seat(0)), None).await.err(), Some(Refusal::Unavailable));

    store.start_valkey_again();
    let mut pages = Vec::new();
    for _ in 0..20 {
        let turn = pages.len();
        pages.extend(relays[turn].try_join(TABLE, Some(seat(turn as u8)), None).await);
    }
    pages[1].add(&[entry(2, 9)]).await.unwrap();
    pages[0].has_entries(2).await;
}

#[tokio::test]
async fn it_reports_its_health_counts_and_log_and_stops_cleanly() {
    let store = Store::sqlite();
    let mut relay = store.relay("");
    relay.create(TABLE).await;
    relay.cover(OTHER).await.unwrap_err();
    let mut page = relay.join(TABLE, 0).await;
    page.add(&[entry(1, 9)]).await.unwrap();
    page.send(ToRelay::Live(vec![])).await;
    page.next_live().await;
    assert_eq!(relay.text("/health").await, "ok\n");
    let metrics = relay.text("/metrics").await;
    for line in ["connections 1", "open_tables 1", "entries_total 1", "refusals_total{reason=\"gone\"} 1"] {
        assert!(metrics.contains(&format!("\ntessera_{line}\n")), "{line} in {metrics}");
    }

    Command::new("kill").arg(relay.process.0.id().to_string()).status().unwrap();
    while page.hear().await.is_some() {}
    drop(page);
    assert!(relay.process.0.wait().unwrap().success());
    let log = relay.log();
    assert!(
        log.lines().all(|line| line.starts_with(r#"{"timestamp":"#)) && log.contains(r#""is_clean":true"#)
    );
    assert!(log.contains(&TABLE.id().to_string()) && !log.contains(&TABLE.proof().text()));
}

#[tokio::test]
async fn it_serves_a_site_as_the_guide_asks_of_a_host() {
    let store = Store::sqlite();
    let site = store.folder.path().join("site");
    for file in ["index.html", "with-relay/index.html", "app-1/page.wasm", "app-1/page.wasm.br"] {
        fs::create_dir_all(site.join(file).parent().unwrap()).unwrap();
        fs::write(site.join(file), file).unwrap();
    }
    let relay = store.relay(&format!("--site {}", site.display()));
    let page = relay.request("GET /", "", &[]).await;
    assert!(page.body == b"with-relay/index.html" && page.head.contains("cache-control: no-cache"));
    let wasm = relay.request("GET /app-1/page.wasm", "accept-encoding: gzip, br\r\n", &[]).await;
    assert_eq!(wasm.body, b"app-1/page.wasm.br");
    for header in
        ["content-encoding: br", "content-type: application/wasm", "immutable", "vary: accept-encoding"]
    {
        assert!(wasm.head.contains(header), "{header} in {}", wasm.head);
    }
    assert_eq!(relay.text("/app-1/page.wasm").await, "app-1/page.wasm");
    for path in ["/app-1/missing.js", "/../relay.sqlite"] {
        let missing = relay.request(&format!("GET {path}"), "", &[]).await;
        assert!(missing.status == 404 && !missing.head.contains("immutable"));
    }
}

#[tokio::test]
async fn with_no_flags_it_keeps_its_tables_in_the_data_folder() {
    let home = tempfile::TempDir::new().unwrap();
    let start = || Relay::start(Command::new(RELAY).env_clear().env("HOME", home.path()));
    start().create(TABLE).await;
    assert_eq!(start().cover(TABLE).await.unwrap(), b"cover");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let store = Store::sqlite();
    let file = store.file().display().to_string();
    let fails = |flags: &[&str], cause: &str| {
        let output = Command::new(RELAY).args(flags).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(cause) && !said.contains("secret"), "{said}");
    };
    fails(&["--store", &file, "--listen", &store.relay("").address], "Choose another with --listen");
    fails(&["--store", &file, "--site", "src"], "src has no index.html");
    fails(&["--store", "redis://:secret@127.0.0.1:99999"], "cannot use the Valkey or Redis");
    fails(&["--keep-tables", "soon"], "--keep-tables");
    rusqlite::Connection::open(&file).unwrap().execute_batch("PRAGMA user_version = 2").unwrap();
    fails(&["--store", &file], "needs a later relay");
}
