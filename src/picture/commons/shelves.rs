//! The themes that are offered.

/// `Shelves` in `locales/` names them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shelf {
    Animals,
    Birds,
    Butterflies,
    UnderWater,
    Flowers,
    Landscapes,
    Mountains,
    Cities,
    Castles,
    Trains,
    Paintings,
    Space,
}

impl Shelf {
    pub const ALL: [Self; 12] = [
        Self::Animals,
        Self::Birds,
        Self::Butterflies,
        Self::UnderWater,
        Self::Flowers,
        Self::Landscapes,
        Self::Mountains,
        Self::Cities,
        Self::Castles,
        Self::Trains,
        Self::Paintings,
        Self::Space,
    ];

    /// What it searches for. Paintings keep to landscapes, where there are few nudes and martyrs.
    pub fn words(self) -> &'static str {
        match self {
            Self::Animals => "mammals",
            Self::Birds => "birds",
            Self::Butterflies => "butterfly",
            Self::UnderWater => "underwater",
            Self::Flowers => "flowers",
            Self::Landscapes => "landscape",
            Self::Mountains => "mountains",
            Self::Cities => "skyline",
            Self::Castles => "castle",
            Self::Trains => "train",
            Self::Paintings => "landscape painting",
            Self::Space => "nebula",
        }
    }
}
