//! Sliding boards and solutions as the 15-puzzle's community writes them: `1 2 3/4 5 6/7 0 8` and `R2D3L`.

use super::history::WAYS;
use super::{Board, BoardError, Deal, Game, Grid, Puzzle, TileMode};

/// Of a text, in bytes: several times a board of 20×20.
const LONGEST: usize = 10_000;
const QUOTED_CHARS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScrambleError {
    TooLong,
    NotANumber(String),
    /// With how many numbers it has.
    Shape(usize),
    /// Tiles are numbered as the text has them.
    Board(BoardError),
}

/// Rows end at `/`. Without one, it is a square, or else a row to a line.
pub fn read(text: &str) -> Result<Puzzle, ScrambleError> {
    if text.len() > LONGEST {
        return Err(ScrambleError::TooLong);
    }
    let rows_ending_at = |ends: &[char]| -> Result<Vec<Vec<u16>>, _> {
        text.split(ends).map(numbers).filter(|row| !row.as_ref().is_ok_and(Vec::is_empty)).collect()
    };
    let mut rows = rows_ending_at(&['/'])?;
    let all = rows.concat();
    if rows.len() == 1 && all.len().isqrt().pow(2) == all.len() {
        rows = all.chunks(all.len().isqrt()).map(Vec::from).collect();
    } else if rows.len() == 1 {
        rows = rows_ending_at(&['/', '\n', '\r'])?;
    }
    let cols = rows.first().map(Vec::len).filter(|&cols| rows.iter().all(|row| row.len() == cols));
    let grid = cols
        .and_then(|cols| Grid::new(cols as u32, rows.len() as u32))
        .ok_or(ScrambleError::Shape(all.len()))?;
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

fn numbers(row: &str) -> Result<Vec<u16>, ScrambleError> {
    let words = row
        .split(|c: char| c.is_whitespace() || ",;，\"\u{feff}".contains(c))
        .filter(|word| !word.is_empty());
    words
        .map(|word| {
            word.parse().map_err(|_| ScrambleError::NotANumber(word.chars().take(QUOTED_CHARS).collect()))
        })
        .collect()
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
    fn a_bad_scramble_says_why() {
        for (text, error) in [
            ("1 2 3/4 5 6/8 7 0", ScrambleError::Board(BoardError::Unsolvable)),
            ("1 2/3 0", ScrambleError::Board(BoardError::AlreadySolved)),
            ("1 2/2 0", ScrambleError::Board(BoardError::RepeatedTile(2))),
            ("1 2/3 4", ScrambleError::Board(BoardError::NoSuchTile(4))),
            ("1 2 3/4 0", ScrambleError::Shape(5)),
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
