//! The pictures that come with the game. `art/` draws them.

/// Links and saves use these names, so a name is never changed or removed.
const NAMES: [&str; 12] = [
    "balloons", "reef", "city", "garden", "space", "fox", "harbour", "koi", "aurora", "jungle", "peacock",
    "savanna",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BuiltIn(usize);

impl BuiltIn {
    pub const COUNT: usize = NAMES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }

    /// Counts round and round the gallery.
    pub fn nth(n: usize) -> Self {
        Self(n % NAMES.len())
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::all().find(|picture| picture.name() == name)
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn drawing_path(self) -> String {
        format!("gallery/{}.svg", self.name())
    }

    pub fn thumbnail_path(self) -> String {
        format!("gallery/{}.webp", self.name())
    }
}
