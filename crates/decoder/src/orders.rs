//! What the page asks of a picture worker. Both workers answer the same orders, so every decision
//! about a picture is made once, on the page.

use serde::{Deserialize, Serialize};

use super::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Decode the payload, turn it upright and hold it. Answers its [`Size`] as JSON.
    Open,
    /// As `Open`, but the picture may be held as small as this, before turning, if that is quicker.
    Draft(Size),
    /// As `Draft`, but declined if all of the picture would have to be held.
    Reduce(Size),
    /// Answers what the JPEG in the payload lacks at its end, and is declined if that is more than its
    /// end marker. Only the decoder is asked, because browsers do not tell.
    Mend,
    /// Replace the picture held with a part of it.
    Frame(Frame),
    /// Answers the picture held, scaled to this size, as RGBA.
    Pixels(Size),
    /// Answers the picture held as a JPEG without metadata.
    Jpeg { size: Size, quality: u8, backdrop: [u8; 3] },
    /// Answers it as a lossy WebP. Declined by the decoder, and by browsers that write none.
    Webp { size: Size, quality: u8 },
}

/// Cut out `area`, turn it clockwise by `turns` quarters and scale it to `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub area: Area,
    pub turns: u8,
    pub size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}
