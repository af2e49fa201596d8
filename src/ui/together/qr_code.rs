//! A link for a phone's camera.

use std::fmt::Write;

use leptos::prelude::*;

use crate::share::qr::{self, QUIET_ZONE};
use crate::words::Word;

#[component]
pub fn QrCode(address: String) -> impl IntoView {
    let modules = qr::encode(&address)?;
    let side = modules.len() + 2 * QUIET_ZONE;
    let mut path = String::new();
    for (y, row) in (QUIET_ZONE..).zip(modules) {
        for (x, _) in (QUIET_ZONE..).zip(row).filter(|&(_, is_dark)| is_dark) {
            write!(path, "M{x} {y}h1v1h-1z").ok();
        }
    }
    Some(view! {
        <svg
            class="qr-code"
            role="img"
            aria-label=Word::TableCode.text()
            viewBox=format!("0 0 {side} {side}")
        >
            <path d=path />
        </svg>
    })
}
