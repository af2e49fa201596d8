use std::fmt::Debug;

use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const TICKET: Ticket = Ticket(*b"sixteen byte key");
const ID: EntryId = EntryId(*b"entry id");
const SEAT: Seat = Seat(*b"the seat");

fn entry() -> Entry {
    Entry { id: ID, sealed: TICKET.sealer().seal(Purpose::Entry(ID), [7; 24], b"a move") }
}

fn to_relay() -> Vec<ToRelay> {
    let join = Join { proof: TICKET.proof(), seat: Some(SEAT), last: Some(Mark { number: 300, id: ID }) };
    vec![ToRelay::Join(join), ToRelay::Add(vec![entry()]), ToRelay::Live(vec![1, 2, 3])]
}

fn from_relay() -> Vec<FromRelay> {
    use Refusal::*;
    let plain = [OtherVersion, Gone, WrongKey, Malformed, Unavailable];
    let limits = [TableFull(1), PictureTooLarge(2), EntryTooLarge(3), TooManyEntries(4), LogTooLarge(5)];
    let refusals = plain.into_iter().chain(limits).chain([TooFast(6), TooManyNew(7), StoreFull(8)]);
    let others = [
        FromRelay::Entries { first: 301, entries: vec![entry()] },
        FromRelay::CaughtUp,
        FromRelay::Repeated(vec![Mark { number: 2, id: ID }]),
        FromRelay::Present(vec![SEAT]),
        FromRelay::Live(SEAT, vec![1, 2, 3]),
    ];
    refusals.map(FromRelay::Refused).chain(others).collect()
}

fn samples() -> Vec<Vec<u8>> {
    let upload =
        Upload { owner: Some(TICKET.id()), cover: TICKET.sealer().seal(Purpose::Cover, [8; 24], b"a photo") };
    let messages = to_relay().into_iter().map(|message| encode(&message));
    messages
        .chain(from_relay().iter().map(encode))
        .chain([encode(&upload), encode(&Limits::DEFAULT)])
        .collect()
}

#[test]
fn version_1_is_as_it_was_released() {
    let lines = samples().into_iter().map(|sample| BASE64.encode(sample) + "\n");
    let written = format!("{}\n{}", TICKET.text(), String::from_iter(lines));
    assert_eq!(written, include_str!("../../../tests/fixtures/stored/protocol-v1.txt"));
}

#[test]
fn a_message_reads_back_whole_or_not_at_all() {
    fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(message: T) {
        let bytes = encode(&message);
        assert!((0..bytes.len()).all(|length| decode::<T>(&bytes[..length]).is_none()));
        assert_eq!(decode::<T>(&[bytes.as_slice(), &[0]].concat()), None);
        assert_eq!(decode(&bytes), Some(message));
    }
    to_relay().into_iter().for_each(check);
    from_relay().into_iter().for_each(check);
}

#[test]
fn a_length_that_the_bytes_do_not_bear_out_is_refused() {
    assert_eq!(decode::<ToRelay>(&[1, 0xff, 0xff, 0xff, 0xff, 0x0f]), None);
    assert_eq!(decode::<ToRelay>(&[2, 0xff, 0xff, 0xff, 0xff, 0x0f]), None);
}

#[test]
fn what_is_sealed_opens_only_with_its_key_and_for_its_purpose() {
    let Entry { sealed, .. } = entry();
    assert_eq!(TICKET.sealer().open(Purpose::Entry(ID), &sealed).unwrap(), b"a move");
    assert_eq!(Ticket([0; 16]).sealer().open(Purpose::Entry(ID), &sealed), None);
    for purpose in [Purpose::Cover, Purpose::Entry(EntryId([0; 8])), Purpose::Live(Seat(ID.0))] {
        assert_eq!(TICKET.sealer().open(purpose, &sealed), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_message_is_refused_or_is_another_message(
        mut bytes in prop_oneof![prop::sample::select(samples()), prop::collection::vec(any::<u8>(), 1..60)],
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        fn is_sound<T: Serialize + DeserializeOwned + PartialEq>(bytes: &[u8]) -> bool {
            decode::<T>(bytes).is_none_or(|read| encode(&read).len() <= bytes.len() && decode(&encode(&read)) == Some(read))
        }
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert!(is_sound::<ToRelay>(&bytes) && is_sound::<FromRelay>(&bytes));
        prop_assert!(is_sound::<Upload>(&bytes) && is_sound::<Limits>(&bytes));
    }

    #[test]
    fn a_changed_seal_does_not_open(at: prop::sample::Index, flips in 1..=255u8) {
        let mut sealed = entry().sealed;
        *at.get_mut(&mut sealed) ^= flips;
        prop_assert_eq!(TICKET.sealer().open(Purpose::Entry(ID), &sealed), None);
    }

    #[test]
    fn a_ticket_reads_back_unless_it_is_cut_or_misspelt(key: [u8; 16], at: prop::sample::Index) {
        let text = Ticket(key).text();
        let at = at.index(text.len());
        let other = if &text[at..=at] == "A" { "Q" } else { "A" };
        prop_assert!(Ticket::parse(&text) == Some(Ticket(key)) && !text.ends_with(['-', '_']));
        prop_assert!(Ticket::parse(&(text.clone() + ").")) == Some(Ticket(key)) && Ticket::parse(&text[..at]).is_none());
        prop_assert!(Ticket::parse(&[&text[..at], other, &text[at + 1..]].concat()).is_none());
    }
}
