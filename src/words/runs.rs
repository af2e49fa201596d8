//! Says what is wrong with a recorded game, or with a scramble.

use tessera_game::replay::run::RunError;
use tessera_game::scramble::ScrambleError;

use super::Word;
use super::explain::board_error;

pub fn run_error(error: RunError) -> String {
    let cause = match error {
        RunError::CutShort => Word::RunCutShort,
        RunError::Illegal => Word::RunIllegal,
        RunError::Unfinished => Word::RunUnfinished,
        RunError::TooLong => Word::RunTooLong,
        RunError::Disagrees => Word::RunDisagrees,
        RunError::FromNewerVersion => Word::RunNewer,
    };
    Word::BadRun.with(&[&cause.text()])
}

pub fn scramble_error(error: &ScrambleError) -> String {
    let cause = match error {
        ScrambleError::TooLong => Word::ScrambleTooLong.with(&[]),
        ScrambleError::NotANumber(word) => Word::LinkBoardText.with(&[word]),
        ScrambleError::Shape(count) => Word::ScrambleShape.with(&[count]),
        ScrambleError::Board(error) => board_error(*error),
    };
    Word::BadScramble.with(&[&cause])
}
