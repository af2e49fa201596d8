//! `#/play?…` links, as described in `docs/reference.md`.

use percent_encoding::percent_decode_str;

use crate::game::{BoardError, Deal, Difficulty, Grid, Mode, Puzzle};
use crate::picture::{BuiltIn, Fingerprint};

const ROUTE: &str = "#/play";
/// How much of a bad value is quoted back.
const QUOTED_CHARS: usize = 24;

/// Each variant with text quotes the value at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    UnknownPage(String),
    Mode(String),
    Grid(String),
    Seed(String),
    BoardText(String),
    Board(BoardError),
    SeedAndBoard,
    Picture(String),
    Limit(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub mode: Mode,
    pub grid: Grid,
    /// `None` asks for a random deal.
    pub deal: Option<Deal>,
    pub picture: BuiltIn,
    pub limit: Option<u32>,
}

impl Link {
    pub fn to(puzzle: &Puzzle, picture: BuiltIn) -> Self {
        let deal = Some(puzzle.deal().clone());
        Self { mode: puzzle.mode(), grid: puzzle.grid(), deal, picture, limit: puzzle.limit() }
    }

    /// Reads an address's fragment, with its `#`. `None` if it asks for no puzzle.
    pub fn parse(fragment: &str) -> Result<Option<Self>, LinkError> {
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        match route.trim_end_matches('/') {
            ROUTE => Self::from_query(&Query(query)).map(Some),
            "" | "#" => Ok(None),
            other => Err(LinkError::UnknownPage(quote(other))),
        }
    }

    fn from_query(query: &Query) -> Result<Self, LinkError> {
        let mode = query.read("mode", Mode::parse, LinkError::Mode)?.unwrap_or_default();
        let grid = query.read("grid", Grid::parse, LinkError::Grid)?;
        let grid = grid.or(Difficulty::default().grid(mode)).ok_or(LinkError::Grid(String::new()))?;
        let seed = query.read("seed", |seed| seed.parse().ok(), LinkError::Seed)?;
        let tiles = |board: &str| board.split(',').map(|tile| tile.trim().parse().ok()).collect();
        let deal = match (seed, query.read("board", tiles, LinkError::BoardText)?) {
            (Some(_), Some(_)) => return Err(LinkError::SeedAndBoard),
            (seed, board) => seed.map(Deal::Seed).or(board.map(Deal::Board)),
        };
        if let Some(deal) = &deal {
            Puzzle::new(mode, grid, deal.clone()).map_err(LinkError::Board)?;
        }
        let seconds = |limit: &str| limit.parse().ok().filter(|limit| Puzzle::LIMITS.contains(limit));
        Ok(Self {
            mode,
            grid,
            deal,
            picture: query.read("picture", BuiltIn::parse, LinkError::Picture)?.unwrap_or_default(),
            limit: query.read("limit", seconds, LinkError::Limit)?,
        })
    }

    pub fn fragment(&self) -> String {
        let mut text = format!("{ROUTE}?mode={}&grid={}", self.mode.key(), self.grid);
        let mut add = |key: &str, value: &dyn std::fmt::Display| text += &format!("&{key}={value}");
        match &self.deal {
            Some(Deal::Seed(seed)) => add("seed", seed),
            Some(Deal::Board(tiles)) => {
                add("board", &tiles.iter().map(u16::to_string).collect::<Vec<_>>().join(","))
            }
            None => {}
        }
        add("picture", &self.picture.name());
        if let Some(limit) = &self.limit {
            add("limit", limit);
        }
        text
    }

    /// The same for all spellings of a link.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.fragment().as_bytes())
    }

    /// The puzzle, if the link fixes the deal.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle::new(self.mode, self.grid, self.deal.clone()?).ok()?.with_limit(self.limit))
    }
}

/// Unknown keys are ignored: messengers add their own, and so may later releases.
struct Query<'a>(&'a str);

impl Query<'_> {
    fn get(&self, key: &str) -> Option<String> {
        let value = self.0.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))?;
        Some(percent_decode_str(value).decode_utf8_lossy().into())
    }

    fn read<T>(
        &self,
        key: &str,
        parse: fn(&str) -> Option<T>,
        error: fn(String) -> LinkError,
    ) -> Result<Option<T>, LinkError> {
        self.get(key).map(|value| parse(&value).ok_or_else(|| error(quote(&value)))).transpose()
    }
}

fn quote(value: &str) -> String {
    match value.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.into(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_damage, grid, seeded};

    fn parse(query: &str) -> Result<Link, LinkError> {
        Link::parse(&format!("#/play?{query}")).map(Option::unwrap)
    }

    #[test]
    fn every_key_is_read_and_written_back() {
        let query = "mode=slide&grid=4x3&seed=4294967295&picture=reef&limit=180";
        let link = parse(query).unwrap();
        assert_eq!((link.mode, link.grid, link.limit), (Mode::Slide, grid(4, 3), Some(180)));
        assert_eq!((&link.deal, link.picture.name()), (&Some(Deal::Seed(u32::MAX)), "reef"));
        assert_eq!(link.fragment(), format!("#/play?{query}"));
    }

    #[test]
    fn order_escapes_and_unknown_keys_do_not_matter() {
        let plain = parse("mode=swap&grid=2x2&board=1,0,2,3").unwrap();
        assert_eq!(parse("board=1%2C0%2C2%2C3&utm=x&grid=2x2").unwrap().fingerprint(), plain.fingerprint());
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (query, error) in [
            ("mode=jigsaw", LinkError::Mode("jigsaw".into())),
            ("grid=1x3", LinkError::Grid("1x3".into())),
            ("seed=4294967296", LinkError::Seed("4294967296".into())),
            ("board=0,1,x", LinkError::BoardText("0,1,x".into())),
            ("picture=nope", LinkError::Picture("nope".into())),
            ("limit=0", LinkError::Limit("0".into())),
            ("limit=86401", LinkError::Limit("86401".into())),
            ("grid=2x2&seed=1&board=1,0,2,3", LinkError::SeedAndBoard),
            ("grid=2x2&board=0,1,2,3", LinkError::Board(BoardError::AlreadySolved)),
            ("mode=slide&grid=2x2&board=1,0,2,3", LinkError::Board(BoardError::Unsolvable)),
        ] {
            assert_eq!(parse(query), Err(error));
        }
        assert_eq!(Link::parse("#/plai"), Err(LinkError::UnknownPage("#/plai".into())));
        assert_eq!(Link::parse("#/"), Ok(None));
    }

    fn any_fragment() -> impl Strategy<Value = Vec<u8>> {
        let good = [
            "#/play?mode=slide&grid=3x3&board=0,1,2,3,4,5,6,8,7&limit=9",
            "#/play?grid=12x20&seed=77&picture=city",
        ];
        let damaged = prop::sample::select(good.to_vec()).prop_flat_map(|link| any_damage(link.into()));
        prop_oneof![1 => any::<Vec<u8>>(), 9 => damaged]
    }

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn any_fragment_is_refused_or_playable(bytes in any_fragment()) {
            if let Ok(Some(link)) = Link::parse(&String::from_utf8_lossy(&bytes)) {
                prop_assert_eq!(link.puzzle().is_some_and(|puzzle| !puzzle.start().is_solved()), link.deal.is_some());
                prop_assert_eq!(Link::parse(&link.fragment()), Ok(Some(link)));
            }
        }
    }
}
