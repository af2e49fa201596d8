//! What Help says of each mode. It is apart from `modes.rs`, whose words are in the first download.

use tessera_game::Mode;

use super::Word;

pub(crate) fn how_to_play(mode: Mode) -> Word {
    match mode {
        Mode::SWAP => Word::HelpSwap,
        Mode::SLIDE => Word::HelpSlide,
        Mode::JOIN => Word::HelpJoin,
        Mode::LOOP => Word::HelpLoop,
        Mode::Jigsaw => Word::HelpJigsaw,
    }
}
