//! The words of each mode.

use super::Word;
use tessera_game::Mode;

pub(crate) struct ModeWords {
    pub name: Word,
    /// Shown in its first game.
    pub tip: Word,
    /// Takes the hint's direction, if it has one, and then each of its tiles.
    pub hint: Word,
}

pub(crate) fn of_mode(mode: Mode) -> ModeWords {
    let [name, tip, hint] = match mode {
        Mode::SWAP => [Word::Swap, Word::SwapTip, Word::HintSwap],
        Mode::SLIDE => [Word::Slide, Word::SlideTip, Word::HintSlide],
        Mode::JOIN => [Word::Join, Word::JoinTip, Word::HintJoin],
        Mode::LOOP => [Word::Loop, Word::LoopTip, Word::HintLoop],
        Mode::Jigsaw => [Word::Jigsaw, Word::JigsawTip, Word::HintJigsaw],
    };
    ModeWords { name, tip, hint }
}
