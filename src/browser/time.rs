//! Clocks and waiting.

use leptos::prelude::{request_animation_frame, window};

/// Milliseconds on a clock that changes of date or time zone do not move.
pub fn now() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// When the event that is being handled came, which on a busy page is earlier than [`now`].
pub fn of_current_event() -> Option<u64> {
    let event = window().event();
    event
        .is_object()
        .then(|| wasm_bindgen::JsCast::unchecked_into::<web_sys::Event>(event).time_stamp() as u64)
}

/// Milliseconds since 1970.
pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}

pub async fn sleep(millis: u32) {
    gloo_timers::future::TimeoutFuture::new(millis).await;
}

pub async fn frame() {
    let (wake, woken) = futures::channel::oneshot::channel();
    request_animation_frame(move || wake.send(()).unwrap_or_default());
    woken.await.ok();
}

pub fn minutes_behind_utc() -> i64 {
    js_sys::Date::new_0().get_timezone_offset() as i64
}

/// Such as "Friday 25 December", of the date that this moment has in UTC.
pub fn long_date(millis_since_1970: f64, language: &str) -> String {
    date(millis_since_1970, language, r#""weekday":"long","day":"numeric","month":"long""#)
}

/// Such as "25 December 2026", on the player's own calendar.
pub fn local_date(millis_since_1970: u64, language: &str) -> String {
    let moment = js_sys::Date::new(&(millis_since_1970 as f64).into());
    date(moment.get_time() - moment.get_timezone_offset() * 60_000.0, language, r#""dateStyle":"long""#)
}

/// `fields` are options of `Intl.DateTimeFormat`, as JSON without its braces.
pub fn date(millis_since_1970: f64, language: &str, fields: &str) -> String {
    let options = js_sys::JSON::parse(&format!(r#"{{{fields},"timeZone":"UTC"}}"#)).unwrap_or_default();
    js_sys::Date::new(&millis_since_1970.into()).to_locale_date_string(language, &options).into()
}
