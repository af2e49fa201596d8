//! Someone at a table.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Random, and kept with a device's copy of the table.
    pub id: u32,
    pub name: String,
    pub colour: u8,
}

impl Player {
    /// As in `style/together.css`.
    pub const COLOURS: u8 = 12;

    /// In characters.
    pub const LONGEST_NAME: usize = 40;

    /// With a colour that the `others` leave free, if any, and unless it has a name, that colour's of the `names`.
    pub fn among(others: &[&Self], id: u32, name: &str, names: &[String]) -> Self {
        let wearers = |colour: &u8| others.iter().filter(|other| other.colour == *colour).count();
        let first = (id % u32::from(Self::COLOURS)) as u8;
        let colour = (first..Self::COLOURS).chain(0..first).min_by_key(wearers).unwrap_or(0);
        let name = match (names.get(usize::from(colour)).filter(|_| name.is_empty()), wearers(&colour)) {
            (None, _) => name.into(),
            (Some(name), 0) => name.clone(),
            (Some(name), before) => format!("{name} {}", before + 1),
        };
        Self { id, name, colour }.within_bounds()
    }

    #[must_use]
    pub fn within_bounds(self) -> Self {
        let name =
            self.name.trim().chars().filter(|letter| !letter.is_control()).take(Self::LONGEST_NAME).collect();
        Self { name, colour: self.colour % Self::COLOURS, ..self }
    }
}
