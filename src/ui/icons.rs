//! Line icons on a 24 × 24 grid.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BAND: Self = Self("M4 8V4h4M11 4h2M16 4h4v4M4 11v2M4 16v4h4M12 12l9 3-4 2-2 4z");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7");
    pub const CHART: Self = Self("M5 20v-7M12 20V4M19 20V9");
    pub const CHILD: Self =
        Self("M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M9 10.5v.1M15 10.5v.1M8.5 14.5q3.5 3.5 7 0");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const CODE: Self = Self("M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14");
    pub const CROP: Self = Self("M7 3v14h14M3 7h14v14");
    pub const DOWNLOAD: Self = Self("M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14");
    pub const EDGE: Self = Self("M4 4h13v4c5.5-2 5.5 7 0 5v4h-4c2 5.5-7 5.5-5 0H4z");
    pub const EXPAND: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const FIT: Self = Self("M3 8V4h4M17 4h4v4M21 16v4h-4M7 20H3v-4M8.5 9.5h7v5h-7z");
    pub const FLAG: Self = Self("M6 21V4h12l-3 4 3 4H6");
    pub const FOLDER: Self =
        Self("M3.5 7a2 2 0 0 1 2-2h4l2 2.5h7a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z");
    pub const GIFT: Self = Self("M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8C6 8 7 1.5 12 8c5-6.5 6 0 0 0");
    pub const HELP: Self = Self("M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 9.5C10 6 16 7 14 11l-2 2.3M12 16.7v.1");
    pub const HINT: Self = Self("M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4");
    pub const LEAF: Self = Self("M6 18C3 9 10 4.5 19.5 4.5 19.5 14 15 21 6 18zM4 20.5L13.5 10.5");
    pub const LINK: Self =
        Self("M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11");
    pub const LOCK: Self = Self("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const MINUS: Self = Self("M6 12h12");
    pub const NEXT: Self = Self("M5 12h14M13 6l6 6-6 6");
    pub const NUMBER: Self = Self("M10 4L8 20M16 4l-2 16M5 9h15M4 15h15");
    pub const OFFLINE: Self = Self(
        "M2.5 9q2-2 4.5-3M11.5 5q6 0 10 4M6 12.5q2-1.8 4.5-2.3M15.5 10.8q1.4.6 2.5 1.7M9.3 16q2.7-2 5.4 0M12 19.5v.1M4 3.5l16 16",
    );
    pub const ONWARD: Self = Self("M9 5l7 7-7 7");
    pub const OUTWARD: Self = Self("M10 5H5v14h14v-5M14 4h6v6M20 4l-9 9");
    pub const PALETTE: Self = Self("M12 3q7 8 7 11.5a7 6.5 0 01-14 0Q5 11 12 3zM9 15q.5 2.5 3 2.5");
    pub const PAUSE: Self = Self("M8.5 5v14M15.5 5v14");
    pub const PEEK: Self = Self(
        "M2.5 12q3.5-6.5 9.5-6.5t9.5 6.5q-3.5 6.5-9.5 6.5T2.5 12zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
    );
    pub const PEOPLE: Self = Self(
        "M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2.5 20q.5-5.5 6.5-5.5t6.5 5.5M15.5 4.7a3.5 3.5 0 010 6.6M18 15q3.2 1.2 3.5 5",
    );
    pub const PHOTO: Self = Self(
        "M5 7h3l1.5-2.5h5L16 7h3q2 0 2 2v8q0 2-2 2H5q-2 0-2-2V9q0-2 2-2zM8.8 12.8a3.2 3.2 0 106.4 0 3.2 3.2 0 10-6.4 0",
    );
    pub const PICTURES: Self = Self("M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const MUTE: Self = Self("M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5");
    pub const PLUS: Self = Self("M6 12h12M12 6v12");
    pub const PRINT: Self = Self("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");
    pub const REDO: Self = Self("M16 5l4 4-4 4M20 9H9a5 5 0 000 10h5");
    pub const RESTART: Self = Self("M4.5 4.5V9H9M5 9a7.7 7.7 0 11-.4 5");
    pub const ROTATE: Self = Self("M4 11h10v9H4zM10 5h3a6 6 0 016 6v2M16.5 11l2.5 2.5 2.5-2.5");
    pub const SAVED: Self = Self("M7 4h10v16l-5-4-5 4z");
    pub const SEARCH: Self = Self("M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5l5 5");
    pub const SETTINGS: Self = Self(
        "M4 7h8M17 7h3M4 17h3M12 17h8M12 7a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M7 17a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
    );
    pub const SHARE: Self = Self("M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7");
    pub const SHUFFLE: Self =
        Self("M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3");
    pub const SOLVE: Self = Self("M4 20L15 9M17 3v3M21 7h-3M12 4l1 2M20 12l-2-1");
    pub const SPARKLE: Self = Self("M10 5q1 7 7 8-6 1-7 8-1-7-7-8 6-1 7-8zM18.5 3v5M16 5.5h5");
    pub const SPEED: Self = Self("M4 6l7 6-7 6zM13 6l7 6-7 6z");
    pub const STAR: Self = Self("M12 2.5l2.9 6.3 6.8.8-5 4.6 1.3 6.8-6-3.4-6 3.4 1.3-6.8-5-4.6 6.8-.8z");
    pub const STEP: Self = Self("M6 6l9 6-9 6zM18 6v12");
    pub const STEP_BACK: Self = Self("M18 6l-9 6 9 6zM6 6v12");
    pub const STOP: Self = Self("M6.5 6.5h11v11h-11z");
    pub const TICK: Self = Self("M5.5 12.5l4.5 4.5 8.5-9.5");
    pub const TIDY: Self = Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z");
    pub const TIMER: Self = Self("M4.5 13.5a7.5 7.5 0 1015 0 7.5 7.5 0 10-15 0M12 9.5v4h3M9.5 3h5");
    pub const TRASH: Self = Self("M4 7h16M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13");
    pub const TRAY: Self = Self("M4 13l2.5-8h11l2.5 8v6H4zM4 13h5l1 2.5h4l1-2.5h5");
    pub const UP: Self = Self("M5 15l7-7 7 7");
    pub const UNDO: Self = Self("M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-5");
}

#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    let points_along_the_text =
        [Icon::BACK, Icon::NEXT, Icon::ONWARD, Icon::UNDO, Icon::REDO].iter().any(|other| other.0 == icon.0);
    view! {
        <svg
            class=if points_along_the_text { "icon directed" } else { "icon" }
            viewBox="0 0 24 24"
            aria-hidden="true"
        >
            <path d=icon.0 />
        </svg>
    }
}
