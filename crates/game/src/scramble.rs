//! Sliding boards and solutions as the 15-puzzle's community writes them: `1 2 3/4 5 6/7 0 8` and `R2D3L`.

use super::history::WAYS;
use super::{Board, BoardError, Deal, Game, Grid, Puzzle, TileMode};

/// Of a text, in bytes: several times a board of 20×20.
const LONGEST: usize = 10_000;
const QUOTED_CHARS: usize = 12;
/// Each is followed in Unicode by its script's 1 to 9: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [char; 5] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];
/// What may end a row in a text without `/`, the likeliest first.
const OTHER_ROW_ENDS: [&[char]; 3] = [&['\n', '\r'], &[']', ')', '}'], &[';', '|']];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScrambleError {
    TooLong,
    NotANumber(String),
    /// With how many numbers it has.
    Shape(usize),
    /// Tiles are numbered as the text has them.
    Board(BoardError),
}

/// Rows end at `/`. Without one, it is a row to a line, bracket or `;` where that gives a grid, or else a square.
pub fn read(text: &str) -> Result<Puzzle, ScrambleError> {
    if text.len() > LONGEST {
        return Err(ScrambleError::TooLong);
    }
    let text: String = text.chars().filter_map(plain).collect();
    let all = numbers(&text)?;
    let rows_ending_at = |ends: &[char]| -> Vec<usize> {
        text.split(ends).map(|row| words(row).count()).filter(|&length| length > 0).collect()
    };
    let rows = rows_ending_at(&['/']);
    let grid = if rows.len() > 1 {
        grid_of(&rows)
    } else {
        let side = all.len().isqrt();
        let square = Grid::new(side as u32, side as u32).filter(|grid| grid.size() == all.len());
        OTHER_ROW_ENDS.into_iter().find_map(|ends| grid_of(&rows_ending_at(ends))).or(square)
    };
    let grid = grid.ok_or(ScrambleError::Shape(all.len()))?;
    let count = grid.size() as u16;
    if let Some(&stray) = all.iter().find(|&&number| number >= count) {
        return Err(ScrambleError::Board(BoardError::NoSuchTile(stray)));
    }
    let tiles = all.iter().map(|number| (number + count - 1) % count).collect();
    Puzzle::new(TileMode::Slide, grid, Deal::Board(tiles)).map_err(|error| match error {
        BoardError::RepeatedTile(tile) => ScrambleError::Board(BoardError::RepeatedTile((tile + 1) % count)),
        other => ScrambleError::Board(other),
    })
}

/// Whether a pasted text is meant as a scramble, if perhaps a faulty one. Cells of a spreadsheet come
/// with a picture of themselves, and a file comes with its name, so beside a file it must be all numbers.
pub fn is_meant(text: &str, comes_with_a_file: bool) -> bool {
    let mut digits = 0;
    let mut others = 0;
    for c in text.chars().filter_map(plain) {
        if c.is_ascii_digit() {
            digits += 1;
        } else if !is_separator(c) {
            others += 1;
        }
    }
    digits > others && (others == 0 || !comes_with_a_file)
}

/// What an English keyboard would have given, or `None` for a mark that cannot be seen.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => {
            return None;
        }
        // The full-width forms are in ASCII's order.
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32)?,
        // A Japanese keyboard's slash key gives the dot.
        '・' | '\\' | '\u{2044}' | '\u{2215}' => '/',
        '、' | '\u{60c}' => ',',
        '\u{61b}' => ';',
        '。' => '.',
        '‘'..='„' | '«' | '»' | '「' | '」' => '"',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10))
            .unwrap_or(c),
    })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || "/,;|\"'`[](){}".contains(c)
}

/// Without the full stop of a sentence that they stood in.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty())
}

fn numbers(text: &str) -> Result<Vec<u16>, ScrambleError> {
    words(text)
        .map(|word| {
            word.parse().map_err(|_| ScrambleError::NotANumber(word.chars().take(QUOTED_CHARS).collect()))
        })
        .collect()
}

/// From the length of each row.
fn grid_of(rows: &[usize]) -> Option<Grid> {
    let cols = rows.first().filter(|&cols| rows.iter().all(|length| length == cols))?;
    Grid::new(*cols as u32, rows.len() as u32)
}

pub fn write(board: &Board) -> String {
    let number = |tile: &u16| ((usize::from(*tile) + 1) % board.grid().size()).to_string();
    let row = |row: &[u16]| row.iter().map(number).collect::<Vec<_>>().join(" ");
    board.numbers().chunks(board.grid().cols().into()).map(row).collect::<Vec<_>>().join("/")
}

/// The moves that stand in a sliding game. Each letter is the way that a tile goes.
pub fn solution(game: &Game) -> Option<String> {
    let mut board = game.puzzle().board().filter(|board| board.gap().is_some())?.clone();
    let mut letters = Vec::new();
    for step in game.moves_that_stand() {
        let way = board.rules().point_out(&board, step).and_then(|pointers| pointers.way);
        let count = board.apply(step).map_or(0, |(_, count)| count);
        letters.extend(way.iter().flat_map(|&way| std::iter::repeat_n(WAYS[way as usize], count as usize)));
    }
    let stretch =
        |same: &[char]| if same.len() == 1 { same[0].into() } else { format!("{}{}", same[0], same.len()) };
    Some(letters.chunk_by(char::eq).map(stretch).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Cell, Likeness, Move};

    #[test]
    fn any_separators_read_the_same() {
        let clean = read("1 2 3/4 5 6/7 0 8").unwrap();
        assert_eq!(
            (clean.board().unwrap().numbers(), write(clean.board().unwrap())),
            (vec![0, 1, 2, 3, 4, 5, 6, 8, 7], "1 2 3/4 5 6/7 0 8".into())
        );
        for text in [
            "1,2,3,4,5,6,7,0,8",
            "\u{feff}1\t2\t3\r\n\r\n4\t5\t6\r\n7\t0\t8\r\n",
            " 1, 2, 3 /\n4;5;6/7\u{a0}0 8/",
            "1\n2\n3\n4\n5\n6\n7\n0\n8",
        ] {
            assert_eq!(read(text).as_ref(), Ok(&clean), "{text:?}");
        }
        assert_eq!(read("1 2 3\r4 0 5"), read("1 2 3/4 0 5"));
    }

    #[test]
    fn any_keyboard_or_clipboard_reads_the_same() {
        for text in [
            "１　２　３／４　０　５",
            "１、２、３・４、０、５。",
            "\u{200f}١، ٢، ٣؛ ٤، ٠، ٥\u{200f}",
            "۱ ۲ ۳/۴ ۰ ۵",
            "१ २ ३/४ ० ५",
            "১ ২ ৩/৪ ০ ৫",
            "๑ ๒ ๓/๔ ๐ ๕",
            "\u{2066}1 2 3/4 0 5\u{2069}",
            "“1 2 3/4 0 5”.",
            "`1 2 3\\4 0 5`",
            "[[1, 2, 3], [4, 0, 5]]",
            "| 1 | 2 | 3 |\n| 4 | 0 | 5 |",
            "1 2 3 | 4 0 5",
        ] {
            assert_eq!(write(read(text).expect(text).board().unwrap()), "1 2 3/4 0 5");
            assert!(is_meant(text, false), "{text}");
        }
    }

    #[test]
    fn two_lines_of_eight_are_no_square() {
        let puzzle = read("1 2 3 4 5 6 7 8\n9 10 11 12 13 14 0 15").unwrap();
        assert_eq!(puzzle.grid().to_string(), "8x2");
    }

    #[test]
    fn a_sentence_or_a_files_name_is_not_meant_as_one() {
        assert!(is_meant("１\t２\r\n０\t３\r\n", true) && is_meant("1 2/x 0", false));
        for name in ["写真1", "фото 12", "20261225_101500.jpg", ""] {
            assert!(!is_meant(name, true), "{name}");
        }
        assert!(!is_meant("Встреча в 10", false));
    }

    #[test]
    fn a_bad_scramble_says_why() {
        for (text, error) in [
            ("1 2 3/4 5 6/8 7 0", ScrambleError::Board(BoardError::Unsolvable)),
            ("1 2/3 0", ScrambleError::Board(BoardError::AlreadySolved)),
            ("1 2/2 0", ScrambleError::Board(BoardError::RepeatedTile(2))),
            ("1 2/3 4", ScrambleError::Board(BoardError::NoSuchTile(4))),
            ("1 2 3/4 0", ScrambleError::Shape(5)),
            ("1.2 3 0", ScrambleError::NotANumber("1.2".into())),
            ("", ScrambleError::Shape(0)),
            ("1 2/x 0", ScrambleError::NotANumber("x".into())),
            (&"1 ".repeat(6000), ScrambleError::TooLong),
        ] {
            assert_eq!(read(text), Err(error));
        }
    }

    #[test]
    fn a_solution_has_the_moves_that_stand() {
        let mut game = Game::new(read("0 1 2/4 5 3/7 8 6").unwrap(), Likeness::default());
        let slide = |cell| Action::Move(Move::Slide(Cell(cell)));
        for action in [slide(6), Action::Undo, slide(2), Action::Undo, Action::Redo, slide(5), slide(8)] {
            assert!(game.perform(action, 0));
        }
        assert_eq!(solution(&game).unwrap(), "L2U2");
    }
}
