//! The subjects that a picture can be named after. A name such as `glass-81234-3x4` leaves its subject to the seed,
//! which picks among the first three of the style.

use crate::Style::{self, Flora, Glass, Ink, Map, Mosaic, Stars};

/// The first word of a picture's name, with its style and which of that style's subjects it is.
pub(crate) type Subject = (&'static str, Style, u8);

/// In the order in which dates have them, so that none returns within 30 days. Marbling is not among them: on tiles
/// it looks the same shuffled as solved.
pub(crate) const NAMED: [Subject; 31] = [
    ("butterfly", Glass, 3),
    ("bamboo", Ink, 3),
    ("octopus", Mosaic, 3),
    ("sunflowers", Flora, 3),
    ("atoll", Map, 3),
    ("balloon", Glass, 4),
    ("waterfall", Ink, 4),
    ("turtle", Mosaic, 4),
    ("lilies", Flora, 4),
    ("lattice", Stars, 3),
    ("owl", Glass, 5),
    ("strait", Map, 4),
    ("windmill", Mosaic, 5),
    ("plum", Ink, 2),
    ("archipelago", Map, 1),
    ("shoal", Mosaic, 1),
    ("irises", Glass, 1),
    ("island", Map, 0),
    ("lemons", Mosaic, 2),
    ("meadow", Flora, 1),
    ("dome", Stars, 0),
    ("temple", Ink, 1),
    ("bouquet", Flora, 0),
    ("spiral", Stars, 1),
    ("orchard", Glass, 2),
    ("harbour", Mosaic, 0),
    ("fan", Stars, 2),
    ("rose", Glass, 0),
    ("lake", Ink, 0),
    ("garland", Flora, 2),
    ("coast", Map, 2),
];
