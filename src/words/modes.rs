//! The words of each mode.

use super::Word;
use crate::game::Mode;

pub(crate) struct ModeWords {
    pub name: Word,
    /// Shown in its first game.
    pub tip: Word,
    pub help: Word,
    /// Takes the hint's direction, if it has one, and then each of its tiles.
    pub hint: Word,
}

/// In the order of [`Mode::ALL`].
static WORDS: [ModeWords; Mode::ALL.len()] = [
    ModeWords { name: Word::Swap, tip: Word::SwapTip, help: Word::HelpSwap, hint: Word::HintSwap },
    ModeWords { name: Word::Slide, tip: Word::SlideTip, help: Word::HelpSlide, hint: Word::HintSlide },
    ModeWords { name: Word::Join, tip: Word::JoinTip, help: Word::HelpJoin, hint: Word::HintJoin },
    ModeWords { name: Word::Loop, tip: Word::LoopTip, help: Word::HelpLoop, hint: Word::HintLoop },
    ModeWords { name: Word::Jigsaw, tip: Word::JigsawTip, help: Word::HelpJigsaw, hint: Word::HintJigsaw },
];

pub(crate) fn of_mode(mode: Mode) -> &'static ModeWords {
    &WORDS[mode as usize]
}
