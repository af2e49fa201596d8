//! `#/play?…` links, as described in `docs/reference.md`.

use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};

use super::secret;
use crate::picture::{BuiltIn, ContentHash, Remote, Size};
use tessera_art::Drawn;
use tessera_game::{BoardError, Challenge, Cut, Day, Deal, Difficulty, Grid, Mode, Puzzle, WinResult};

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
    Date(String),
    CutShort,
    Result,
    Message,
    MessageTooLong,
    SenderTooLong,
    /// A jigsaw's grid.
    Pieces(String),
    BoardOfJigsaw,
    Cut(String),
    Photo,
    /// A `commons` or a `src`.
    Remote(String),
    Credit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnRelay {
    Table,
    Gift,
}

impl OnRelay {
    fn key(self) -> &'static str {
        if self == Self::Table { "table" } else { "gift" }
    }

    pub fn fragment(self, ticket: &str) -> String {
        format!("{ROUTE}?{}={ticket}", self.key())
    }
}

/// Where a link's picture comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(BuiltIn),
    /// A picture file, not yet checked.
    Photo(Arc<[u8]>),
    /// The player is asked for the poster, whose picture has this shape.
    Poster(Size),
    Remote(Remote),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub mode: Mode,
    pub grid: Grid,
    /// `None` asks for a random deal.
    pub deal: Option<Deal>,
    pub picture: Source,
    pub challenge: Challenge,
    pub limit: Option<u32>,
    /// Whether it asks for turned pieces, which one without a seed can too.
    pub is_turned: bool,
    pub cut: Cut,
    /// Who has signed it, or nothing.
    pub sender: String,
    /// Its recorded game, not yet checked, or nothing. A bad one leaves the puzzle playable.
    pub run: String,
    /// The picture that has been read from its poster on this device.
    pub kept: Option<ContentHash>,
    /// A line that is shown with the picture, or nothing.
    pub credit: String,
    pub is_embedded: bool,
}

impl Link {
    /// The most characters in a whole address. Browsers take that much, but most chats and classic Outlook do not.
    pub const MAX_LENGTH: usize = 60_000;

    pub fn to(puzzle: &Puzzle, picture: Source, challenge: Challenge) -> Self {
        Self {
            mode: puzzle.mode(),
            grid: puzzle.grid(),
            deal: Some(puzzle.deal().clone()),
            picture,
            challenge,
            limit: puzzle.limit(),
            is_turned: puzzle.is_turned(),
            cut: puzzle.cut(),
            sender: String::new(),
            run: String::new(),
            kept: None,
            credit: String::new(),
            is_embedded: false,
        }
    }

    /// That date's puzzle, in its own mode unless one is given.
    pub(crate) fn to_day(day: Day, mode: Option<Mode>) -> Self {
        let puzzle = day.puzzle_in(mode.unwrap_or(day.puzzle().mode()));
        Self::to(&puzzle, Source::BuiltIn(Drawn::of_day(day).into()), Challenge::default())
    }

    /// The date whose picture and deal it has.
    pub(crate) fn day(&self) -> Option<Day> {
        let Source::BuiltIn(picture) = self.picture else { return None };
        let day = picture.drawn()?.day()?;
        (self.puzzle()?.with_limit(None) == day.puzzle_in(self.mode)).then_some(day)
    }

    /// Reads an address's fragment, with its `#`. `None` if it asks for no puzzle.
    pub fn parse(fragment: &str) -> Result<Option<Self>, LinkError> {
        let (route, query) = Query::split(fragment);
        match route.trim_end_matches(|c: char| c.is_ascii_punctuation()) {
            ROUTE => Self::from_query(&query)?.with_secret(&query).map(Some),
            "" => Ok(None),
            _ => Err(LinkError::UnknownPage(quote(route))),
        }
    }

    /// What a link has in place of all other keys, if its puzzle is on a relay: the ticket, not yet checked.
    pub fn on_relay(fragment: &str) -> Option<(OnRelay, String)> {
        let query = Query::split(fragment).1;
        [OnRelay::Table, OnRelay::Gift].into_iter().find_map(|kind| Some((kind, query.get(kind.key())?)))
    }

    /// Even one that cannot be played.
    pub fn asks_for_embedding(fragment: &str) -> bool {
        Query::split(fragment).1.flag("embed")
    }

    fn with_secret(mut self, query: &Query) -> Result<Self, LinkError> {
        if let Some(locked) = query.read("secret", decode, |_| LinkError::Message)? {
            let message =
                secret::unlock(locked, self.hash_of_deal()).filter(|message| Challenge::allows(message));
            self.challenge.message = message.ok_or(LinkError::Message)?;
            self.challenge.needs_real_win = true;
        }
        Ok(self)
    }

    /// Of its mode, grid and deal alone.
    fn hash_of_deal(&self) -> ContentHash {
        let picture = Source::BuiltIn(BuiltIn::default());
        Self { picture, challenge: Challenge::default(), limit: None, ..self.clone() }.hash()
    }

    fn from_query(query: &Query) -> Result<Self, LinkError> {
        if query
            .read("chars", |chars| chars.parse().ok(), |_| LinkError::CutShort)?
            .is_some_and(|chars| query.0.len() < chars)
        {
            return Err(LinkError::CutShort);
        }
        let sender = query.sender()?;
        let run = without_additions(&query.get("run").unwrap_or_default()).to_owned();
        let is_embedded = query.flag("embed");
        let mode = query.read("mode", Mode::parse, LinkError::Mode)?;
        let seconds = |limit: &str| limit.parse().ok().filter(|limit| Puzzle::LIMITS.contains(limit));
        let (challenge, limit) = (query.challenge()?, query.read("limit", seconds, LinkError::Limit)?);
        if let Some(day) = query.read("daily", Day::parse, LinkError::Date)? {
            return Ok(Self { challenge, limit, sender, run, is_embedded, ..Self::to_day(day, mode) });
        }
        let mode = mode.unwrap_or_default();
        let grid = if mode == Mode::Jigsaw {
            query.read("grid", Grid::parse_any, LinkError::Pieces)?
        } else {
            query.read("grid", Grid::parse, LinkError::Grid)?
        };
        let is_turned = mode == Mode::Jigsaw && query.flag("turn");
        let cut = if mode == Mode::Jigsaw { query.read("cut", Cut::parse, LinkError::Cut)? } else { None };
        let grid = grid.or(Difficulty::default().grid(mode)).ok_or(LinkError::Grid(String::new()))?;
        let seed = query.read("seed", |seed| seed.parse().ok(), LinkError::Seed)?;
        let tiles = |board: &str| -> Option<Vec<u16>> {
            board.split(',').map(|tile| tile.trim().parse().ok()).collect()
        };
        let deal = match (seed, query.read("board", tiles, LinkError::BoardText)?) {
            (Some(_), Some(_)) => return Err(LinkError::SeedAndBoard),
            (None, Some(_)) if mode == Mode::Jigsaw => return Err(LinkError::BoardOfJigsaw),
            (seed, board) => {
                seed.map(if is_turned { Deal::Turned } else { Deal::Seed }).or(board.map(Deal::Board))
            }
        };
        if let Some(deal) = &deal {
            // A board that is wrong without what seemed an addition is quoted in full.
            let misspelt = query.get("board").filter(|board| tiles(board).is_none());
            let blame =
                |error| misspelt.map_or(LinkError::Board(error), |board| LinkError::BoardText(quote(&board)));
            Puzzle::new(mode, grid, deal.clone()).map_err(blame)?;
        }
        let kept =
            query.0.rsplit('&').next().and_then(|last| ContentHash::parse(last.strip_prefix("kept=")?));
        Ok(Self {
            mode,
            grid,
            deal,
            picture: query.source(grid)?,
            challenge,
            limit,
            is_turned,
            cut: cut.unwrap_or_default(),
            sender,
            run,
            kept,
            credit: query
                .text("credit")
                .filter(|credit| Challenge::allows(credit))
                .ok_or(LinkError::Credit)?,
            is_embedded,
        })
    }

    /// The run comes late, so that a link which is cut loses nothing else.
    pub fn fragment(&self) -> String {
        let Self { sender, run, credit, .. } = self;
        let mut query = String::new();
        let mut add = |key: &str, value: &dyn std::fmt::Display| query += &format!("&{key}={value}");
        let Challenge { to_beat, message, surprise, needs_real_win } = &self.challenge;
        // Not last: messengers leave a final `-` or `_` out of a link. `photo.rs` ends in neither.
        let plain_message = if *needs_real_win { "" } else { message };
        for (key, text) in [("from", sender.as_str()), ("message", plain_message), ("credit", credit)] {
            if !text.is_empty() {
                add(key, &BASE64.encode(text.as_bytes()));
            }
        }
        if *needs_real_win {
            add("secret", &BASE64.encode(secret::lock(message, self.hash_of_deal()).as_slice()));
        }
        if self.is_embedded {
            add("embed", &1);
        }
        let day = self.day();
        if day.is_none_or(|day| day.puzzle().mode() != self.mode) {
            add("mode", &self.mode.key());
        }
        match day {
            Some(day) => add("daily", &day),
            None => add("grid", &self.grid),
        }
        match self.deal.as_ref().filter(|_| day.is_none()) {
            Some(Deal::Seed(seed) | Deal::Turned(seed)) => add("seed", seed),
            Some(Deal::Board(tiles)) => {
                add("board", &tiles.iter().map(u16::to_string).collect::<Vec<_>>().join(","))
            }
            None => {}
        }
        if self.is_turned {
            add("turn", &1);
        }
        if !self.cut.is_usual() {
            add("cut", &self.cut.key());
        }
        if let Some(WinResult { time, moves, assisted }) = to_beat {
            add("time", time);
            add("moves", moves);
            if *assisted {
                add("assisted", &1);
            }
        }
        if *surprise {
            add("surprise", &1);
        }
        if let Some(limit) = &self.limit {
            add("limit", limit);
        }
        match &self.picture {
            Source::BuiltIn(_) if day.is_some() => {}
            Source::BuiltIn(picture) => add("picture", picture),
            Source::Poster(shape) => add("poster", &format_args!("{}x{}", shape.width, shape.height)),
            Source::Remote(Remote::Commons(name)) => add("commons", &escaped(name)),
            Source::Remote(Remote::Address(address)) => add("src", &escaped(address)),
            Source::Photo(_) => {}
        }
        if !run.is_empty() {
            add("run", &run);
        }
        if let Source::Photo(file) = &self.picture {
            add("photo", &BASE64.encode(file));
        }
        if let Some(id) = &self.kept {
            add("kept", id);
        }
        if message.is_empty() && !matches!(self.picture, Source::Photo(_)) {
            return format!("{ROUTE}?{}", &query[1..]);
        }
        // A long link begins with its own length, to show if it has been cut.
        format!("{ROUTE}?chars={:05}{query}", query.len() + "chars=00000".len())
    }

    /// How many bytes of photo fit beside the rest of this link and the longest message, at this site.
    pub fn room_for_photo(&self, site: &str, with_message: bool) -> usize {
        let message = "😀".repeat(if with_message { Challenge::MAX_MESSAGE } else { 0 });
        let challenge = Challenge { message, surprise: true, needs_real_win: with_message, ..self.challenge };
        let rest = Self { picture: Source::Photo(Arc::new([])), challenge, ..self.clone() }.fragment();
        Self::MAX_LENGTH.saturating_sub(site.len() + rest.len()) / 4 * 3
    }

    /// Whether a friend has put more in it than a puzzle that the start screen could be set to.
    pub fn is_invitation(&self) -> bool {
        self.challenge != Challenge::default()
            || matches!(self.picture, Source::Photo(_) | Source::Poster(_))
            || !self.sender.is_empty()
            || !self.run.is_empty()
    }

    /// The same for all spellings of a link, and whoever has passed it on. Saved games have it.
    pub fn hash(&self) -> ContentHash {
        let is_turned = matches!(self.deal, Some(Deal::Turned(_)));
        let [sender, run, credit] = [const { String::new() }; 3];
        let bare = Self { is_turned, sender, run, credit, kept: None, is_embedded: false, ..self.clone() };
        ContentHash::of(bare.fragment().as_bytes())
    }

    /// The puzzle, if the link fixes the deal.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(
            Puzzle::new(self.mode, self.grid, self.deal.clone()?)
                .ok()?
                .with_limit(self.limit)
                .with_cut(self.cut),
        )
    }
}

/// Unknown keys are ignored: messengers add their own, and so may later releases.
struct Query<'a>(&'a str);

impl<'a> Query<'a> {
    /// With the route before it.
    fn split(fragment: &'a str) -> (&'a str, Self) {
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        // A tracker that takes the address for one without a query adds its own after a `?`.
        (route, Self(query.split(['?', '#']).next().unwrap_or_default()))
    }

    /// WeChat adds a `from` of its own to any link, so one that is no text is no fault.
    fn sender(&self) -> Result<String, LinkError> {
        let name = self.text("from").filter(|name| !name.contains(char::is_control)).unwrap_or_default();
        if Challenge::allows(&name) { Ok(name) } else { Err(LinkError::SenderTooLong) }
    }

    /// Empty if it is absent, and `None` if it is damaged.
    fn text(&self, key: &str) -> Option<String> {
        self.read(key, |text| String::from_utf8(decode(text)?).ok(), |_| LinkError::Message)
            .ok()
            .map(Option::unwrap_or_default)
    }

    fn source(&self, grid: Grid) -> Result<Source, LinkError> {
        let shape = |text: &str| {
            let (width, height) = text.split_once('x')?;
            Some(Size { width: width.parse().ok()?, height: height.parse().ok()? })
                .filter(|shape| shape.is_playable())
        };
        let photo = self.read("photo", decode, |_| LinkError::Photo)?.map(|file| Source::Photo(file.into()));
        let poster = self.read("poster", shape, |_| LinkError::Photo)?.map(Source::Poster);
        let built_in = self.read("picture", BuiltIn::parse, LinkError::Picture)?.unwrap_or_default();
        let remote = self.remote("commons", Remote::commons)?.or(self.remote("src", Remote::address)?);
        Ok(photo.or(poster).or(remote).unwrap_or(Source::BuiltIn(built_in.for_grid(grid))))
    }

    /// A name or an address has punctuation of its own, but none at its end.
    fn remote(&self, key: &str, parse: fn(&str) -> Option<Remote>) -> Result<Option<Source>, LinkError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let remote = parse(value.trim_end_matches(['.', ',', ';', '!', ')', ' ']));
        remote.map(|remote| Some(Source::Remote(remote))).ok_or_else(|| LinkError::Remote(quote(&value)))
    }

    fn challenge(&self) -> Result<Challenge, LinkError> {
        let number = |key| self.read(key, |number| number.parse::<u32>().ok(), |_| LinkError::Result);
        let to_beat = match (number("time")?, number("moves")?) {
            (Some(time), Some(moves)) => {
                Some(WinResult { time: time.into(), moves, assisted: self.flag("assisted") })
            }
            (None, None) => None,
            _ => return Err(LinkError::Result),
        };
        let message = self.text("message").ok_or(LinkError::Message)?;
        if !Challenge::allows(&message) {
            return Err(LinkError::MessageTooLong);
        }
        Ok(Challenge { to_beat, message, surprise: self.flag("surprise"), needs_real_win: false })
    }

    fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| without_additions(&value).trim_end_matches(['_', '-']) == "1")
    }

    fn get(&self, key: &str) -> Option<String> {
        form_urlencoded::parse(self.0.as_bytes())
            .find(|(name, _)| name.rsplit(';').next() == Some(key))
            .map(|(_, value)| value.into())
    }

    fn read<T>(
        &self,
        key: &str,
        parse: fn(&str) -> Option<T>,
        error: fn(String) -> LinkError,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let bare = without_additions(&value);
        let spellings = [bare, bare.trim_end_matches(['_', '-']), &value];
        spellings.into_iter().find_map(parse).map(Some).ok_or_else(|| error(quote(&value)))
    }
}

/// Leaves out what a message has put after a value: a full stop, a bracket, the next word. A mark
/// between digits stays, so that `1.5` is not read as `1`.
fn without_additions(value: &str) -> &str {
    let is_ours = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let ends_it = |&(at, c): &(usize, char)| {
        let goes_on =
            matches!(c, '.' | ',') && value[at + 1..].trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_in_list =
            c == ' ' && (value[..at].ends_with([',', ' ']) || value[at..].trim_start().starts_with(','));
        !(is_ours(c) || goes_on || is_in_list)
    };
    value.char_indices().find(ends_it).filter(|&(at, _)| at > 0).map_or(value, |(at, _)| &value[..at])
}

fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text).ok()
}

fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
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
        let query = "mode=slide&grid=4x3&seed=4294967295&limit=180&picture=reef";
        let link = parse(query).unwrap();
        assert_eq!((link.mode, link.grid, link.limit), (Mode::SLIDE, grid(4, 3), Some(180)));
        assert_eq!(
            (&link.deal, &link.picture),
            (&Some(Deal::Seed(u32::MAX)), &Source::BuiltIn(BuiltIn::nth(1)))
        );
        assert_eq!(link.fragment(), format!("#/play?{query}"));
    }

    fn gift(message: &str, photo: Vec<u8>) -> Link {
        let challenge = Challenge {
            to_beat: Some(WinResult { time: 42_010, moves: 30, assisted: true }),
            message: message.into(),
            surprise: true,
            needs_real_win: false,
        };
        Link::to(&Puzzle::seeded(Mode::SWAP, grid(4, 4), 7), Source::Photo(photo.into()), challenge)
    }

    #[test]
    fn a_photo_and_a_message_travel_and_any_cut_is_noticed() {
        let link = gift("生日快乐 & <b>🎂</b>\n", (0..=255).collect());
        let fragment = link.fragment();
        assert_eq!(Link::parse(&format!("{fragment}&from=chat")), Ok(Some(link)));
        for cut in "#/play?chars=00000".len()..fragment.len() {
            assert_eq!(Link::parse(&fragment[..cut]), Err(LinkError::CutShort), "cut at {cut}");
        }
    }

    #[test]
    fn a_photo_that_fills_its_room_fills_the_link() {
        let site = "https://example.org/games/puzzle/";
        let photo = vec![0; gift("", Vec::new()).room_for_photo(site, true)];
        let mut longest = gift(&"𝄞".repeat(200), photo);
        longest.challenge.needs_real_win = true;
        let length = site.len() + longest.fragment().len();
        assert!((Link::MAX_LENGTH - 3..=Link::MAX_LENGTH).contains(&length), "{length}");
    }

    #[test]
    fn a_picture_from_elsewhere_is_a_plain_puzzle_with_a_short_link() {
        let commons = parse("commons=File:R%C3%B8d+rev_(1).jpg.").unwrap();
        assert_eq!(commons.fragment(), "#/play?mode=swap&grid=3x3&commons=R%C3%B8d_rev_%281%29.jpg");
        let address = parse("credit=w4VzZQ&embed=1&src=https%3A%2F%2Fa.example%2Fb%3Fc%3D1%26d").unwrap();
        assert_eq!(address.picture, Source::Remote(Remote::Address("https://a.example/b?c=1&d".into())));
        assert_eq!((address.credit.as_str(), address.is_embedded), ("Åse", true));
        for link in [commons, address] {
            assert!(!link.is_invitation());
            assert_eq!(Link::parse(&link.fragment()), Ok(Some(link)));
        }
    }

    #[test]
    fn an_earned_secret_is_lost_if_its_deal_is_made_easier() {
        let challenge = Challenge { message: "1729".into(), needs_real_win: true, ..Challenge::default() };
        let link = Link::to(
            &Puzzle::seeded(Mode::SLIDE, grid(4, 4), 7),
            Source::BuiltIn(BuiltIn::nth(0)),
            challenge,
        );
        let fragment = link.fragment();
        assert!(!fragment.contains("message=") && !fragment.contains(&BASE64.encode("1729")));
        assert_eq!(Link::parse(&fragment), Ok(Some(link)));
        for (from, to) in [("4x4", "2x2"), ("seed=7", "seed=8"), ("mode=slide", "mode=swap&")] {
            assert_eq!(Link::parse(&fragment.replace(from, to)), Err(LinkError::Message), "{to}");
        }
    }

    #[test]
    fn order_escapes_and_unknown_keys_do_not_matter() {
        let plain = parse("mode=swap&grid=2x2&board=1,0,2,3").unwrap();
        assert_eq!(parse("board=1%2C0%2C2%2C3&utm=x&grid=2x2").unwrap().hash(), plain.hash());
    }

    #[test]
    fn what_a_message_or_a_tracker_adds_to_the_end_does_not_matter() {
        let plain = [
            "picture=reef",
            "seed=12",
            "limit=90",
            "mode=slide",
            "grid=2x2&board=1,0,2,3",
            "surprise=1",
            "poster=600x400",
        ];
        let fragments = plain
            .map(|query| format!("#/play?{query}"))
            .into_iter()
            .chain([gift("Hei", vec![255, 216, 255, 217]).fragment(), "#/play".into()]);
        for fragment in fragments {
            for added in [
                ".",
                "...",
                ",",
                ").",
                "!?",
                "%22",
                ">",
                "%E3%80%82",
                "”",
                "*",
                "_",
                "?utm_source=x&fbclid=1",
                "#top",
            ] {
                if fragment.contains('?') || added.chars().all(|c| c.is_ascii_punctuation()) {
                    assert_eq!(
                        Link::parse(&format!("{fragment}{added}")),
                        Link::parse(&fragment),
                        "{fragment} {added}"
                    );
                }
            }
        }
        assert_eq!(parse("seed=3&amp;picture=reef.%20Have%20fun&utm=1"), parse("seed=3&picture=reef"));
        assert_eq!(parse("limit=1.5"), Err(LinkError::Limit("1.5".into())));
    }

    #[test]
    fn a_message_that_is_too_long_is_called_so() {
        assert_eq!(Link::parse(&gift(&"é".repeat(201), vec![1]).fragment()), Err(LinkError::MessageTooLong));
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (query, error) in [
            ("mode=mosaic", LinkError::Mode("mosaic".into())),
            ("mode=jigsaw&grid=100x51", LinkError::Pieces("100x51".into())),
            ("mode=jigsaw&cut=round", LinkError::Cut("round".into())),
            ("mode=jigsaw&grid=2x2&board=1,0,2,3", LinkError::BoardOfJigsaw),
            ("grid=1x3", LinkError::Grid("1x3".into())),
            ("seed=4294967296", LinkError::Seed("4294967296".into())),
            ("board=0,1,x", LinkError::BoardText("0,1,x".into())),
            ("picture=nope", LinkError::Picture("nope".into())),
            ("commons=A|B", LinkError::Remote("A|B".into())),
            ("src=", LinkError::Remote(String::new())),
            ("src=a.jpg&credit=_w", LinkError::Credit),
            ("limit=0", LinkError::Limit("0".into())),
            ("time=5", LinkError::Result),
            ("message=_w", LinkError::Message),
            ("poster=9x0", LinkError::Photo),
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
            "#/play?message=SGVp&time=5&moves=2&surprise=1&poster=600x400",
            "#/play?chars=00022&photo=AAEC",
        ];
        let damaged = prop::sample::select(good.to_vec()).prop_flat_map(|link| any_damage(link.into()));
        prop_oneof![1 => any::<Vec<u8>>(), 9 => damaged]
    }

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn any_fragment_is_refused_or_playable(bytes in any_fragment()) {
            if let Ok(Some(link)) = Link::parse(&String::from_utf8_lossy(&bytes)) {
                prop_assert_eq!(link.puzzle().is_some_and(|puzzle| puzzle.board().is_none_or(|board| !board.is_solved())), link.deal.is_some());
                prop_assert_eq!(Link::parse(&link.fragment()), Ok(Some(link)));
            }
        }
    }

    #[test]
    fn a_signature_travels_and_a_messengers_own_from_is_ignored() {
        let link = gift("Hei", vec![1, 2, 3]);
        let signed = |sender: &str| Link { sender: sender.into(), ..link.clone() };
        let marked_up = signed("<i>Åse</i> & 明");
        assert_eq!(Link::parse(&marked_up.fragment()), Ok(Some(marked_up.clone())));
        assert_eq!(marked_up.hash(), link.hash());
        for added in ["singlemessage", "groupmessage", "timeline", "%%%"].map(|from| format!("&from={from}"))
        {
            assert_eq!(Link::parse(&(link.fragment() + &added)), Ok(Some(link.clone())));
            assert_eq!(Link::parse(&(signed("Åse").fragment() + &added)), Ok(Some(signed("Åse"))));
        }
        assert_eq!(Link::parse(&signed(&"x".repeat(201)).fragment()), Err(LinkError::SenderTooLong));
    }

    #[test]
    fn a_drawn_picture_and_a_date_are_read_and_written_back() {
        for query in
            ["mode=swap&grid=3x3&picture=glass-81234-3x4", "daily=2026-12-25", "mode=slide&daily=2026-12-25"]
        {
            for addition in ["", ".", ")!", "-"] {
                assert_eq!(
                    parse(&format!("{query}{addition}")).unwrap().fragment(),
                    format!("#/play?{query}")
                );
            }
        }
        assert_eq!(parse("daily=2026-12-25").unwrap().puzzle(), Some(Day(20_812).puzzle()));
        assert_eq!(parse("daily=2027-02-30"), Err(LinkError::Date("2027-02-30".into())));
        assert_eq!(parse("picture=glass-1-1x3"), Err(LinkError::Picture("glass-1-1x3".into())));
    }
}
