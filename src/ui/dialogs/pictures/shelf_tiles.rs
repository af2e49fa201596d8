//! The themes of Commons. They have signs and not photographs, since nothing is fetched until one is opened.

use leptos::prelude::*;

use super::memory::{Memory, Search};
use crate::picture::commons::Shelf;
use crate::ui::controls::Text;
use crate::ui::icons::{Glyph, Icon};
use crate::words;

/// Its sign, and the hue behind that.
fn look(shelf: Shelf) -> (&'static str, u16) {
    match shelf {
        Shelf::Animals => {
            ("M4 4l5 3.5h6L20 4l.5 9L12 20.5 3.5 13zM3.5 13l5.5 1.5 3 6 3-6 5.5-1.5M9 11.5v.1M15 11.5v.1", 22)
        }
        Shelf::Birds => (
            "M2.5 16.5L11 10c0-6 7.5-6.5 8-2l2.5 1L19 10c0 7-8 9-13 5M9 13.5c3 .5 5-.5 6-2.5M16 7.5v.1M12 17v3.5M15 16v4.5",
            190,
        ),
        Shelf::Butterflies => (
            "M12 8v11M12 11C9 4 2 3 3 9q.5 3.5 4.5 4C3 17 8 23 12 15c4 8 9 2 4.5-2q4-.5 4.5-4c1-6-6-5-9 2M10 4.5L12 8l2-3.5",
            285,
        ),
        Shelf::UnderWater => (
            "M6.5 13C10 6 18 6.5 21 13c-3 6.5-11 7-14.5 0L3 9v8zM16.5 12v.1M13 8.5q-2 4.5 0 9M20 4.5v.1M17 3v.1",
            205,
        ),
        Shelf::Flowers => (
            "M7 4l3 2.5L12 3l2 3.5L17 4v4.5a5 5 0 01-10 0zM12 13.5V21M12 20q-6 0-7-5 5 0 7 5 2-5 7-5-1 5-7 5",
            335,
        ),
        Shelf::Landscapes => (
            "M2.5 16q6-6 12 0M10 19.5q5-7 11.5-5M2.5 19.5h19M14 7.5a2.7 2.7 0 105.4 0 2.7 2.7 0 10-5.4 0",
            105,
        ),
        Shelf::Mountains => ("M2 19.5L9.5 5l5 9.5L17 11l5 8.5zM6.5 11l2 1.5 1.5-2 2 1", 220),
        Shelf::Cities => (
            "M2.5 20h19M4 20v-9h4.5M8.5 20V5h6.5v15M15 9l5 2v9M11.7 2.5V5M11 9h1.5M11 12.5h1.5M11 16h1.5",
            250,
        ),
        Shelf::Castles => {
            ("M4 20V8h2v2h2V8h1v4h6V8h1v2h2V8h2v12zM10 20v-3a2 2 0 014 0v3M12 12V3l3.5 1.5L12 6", 38)
        }
        Shelf::Trains => (
            "M3 5h7v5h9q2 3 0 6H4V5M15 10V6h3v4M5 18a2 2 0 104 0 2 2 0 10-4 0M14 18a2 2 0 104 0 2 2 0 10-4 0M4 10h6",
            0,
        ),
        Shelf::Paintings => (
            "M12 3.5C1 3.5 0 20.5 12 20.5c3 0-1-5 4-5 8 0 6-12-4-12zM7.5 12v.1M9.5 8v.1M14 7.5v.1M17 11v.1",
            165,
        ),
        Shelf::Space => (
            "M6.5 12a5.5 5.5 0 1011 0 5.5 5.5 0 10-11 0M6.5 12.5C-2 18.5 6 18 13 14.5S26 6 16.5 8.5M5 4.5v.1M19.5 19v.1",
            265,
        ),
    }
}

#[component]
pub fn ShelfTiles(memory: Memory) -> impl IntoView {
    let tile = move |shelf: Shelf| {
        let (sign, hue) = look(shelf);
        let open = move |_| memory.open(Some(Search { words: shelf.words().into(), shelf: Some(shelf) }));
        view! {
            <button type="button" class="picture-tile theme" style=format!("--hue:{hue}") on:click=open>
                <Glyph icon=Icon(sign) />
                <Text text=words::shelf(shelf).to_owned() />
            </button>
        }
    };
    view! { <div class="picture-grid themes">{Shelf::ALL.into_iter().map(tile).collect_view()}</div> }
}
