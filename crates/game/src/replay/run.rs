//! A won game as the `run` of a link. `docs/reference.md` has the form.

use std::io;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use super::numbering;
use crate::{Game, Likeness, Millis, Mode, Phase, Puzzle, WinResult};

const PLAIN: u8 = 1;
/// The version that also says which tiles look alike.
const WITH_TWINS: u8 = 2;
/// A rival is this exact. The result's own time is sent to the millisecond.
const TICK_MILLIS: Millis = 50;
/// A longer one is left out of a link: chats cut addresses at about 2,000 characters.
pub const LONGEST_SENT: usize = 1600;
pub const LONGEST_READ: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunError {
    CutShort,
    Illegal,
    Unfinished,
    TooLong,
    /// It is not the result that its link claims.
    Disagrees,
    FromNewerVersion,
}

impl From<io::Error> for RunError {
    fn from(_: io::Error) -> Self {
        Self::CutShort
    }
}

/// For a reader who has the very same picture.
pub fn write(game: &Game) -> String {
    write_version(game, PLAIN)
}

/// Which tiles of a photo look alike depends on the copy, so a finish that is not exact says which did.
pub fn write_for_another_copy(game: &Game) -> String {
    let is_exact = game.board().is_none_or(|board| board.is_solved());
    write_version(game, if is_exact { PLAIN } else { WITH_TWINS })
}

fn write_version(game: &Game, version: u8) -> String {
    let mut again = game.afresh();
    let mut ticks = 0;
    let mut entries = Vec::new();
    for (&action, &time) in game.journal().iter().zip(&even_times(game)) {
        let pause = (time / TICK_MILLIS).saturating_sub(ticks);
        entries.push((numbering::number(action, again.position()), pause));
        again.perform(action, 0);
        ticks += pause;
    }
    let with_order = |order: u8| -> io::Result<Vec<u8>> {
        let mut bits = BitWriter::endian(Vec::new(), BigEndian);
        bits.write::<4, u8>(version)?;
        bits.write::<4, u8>(order)?;
        for number in [game.likeness().aspect.into(), entries.len() as u64] {
            write_golomb(&mut bits, number, 0)?;
        }
        if version == WITH_TWINS {
            for tile in game.grid().tiles() {
                write_golomb(&mut bits, (tile.0 - game.likeness().kind(tile).0).into(), 0)?;
            }
        }
        for &(number, pause) in &entries {
            bits.write_var(numbering::bits(game.position()), number)?;
            write_golomb(&mut bits, pause, order)?;
        }
        // It then ends in `A`: chats leave a final `-` or `_` out of a link.
        bits.byte_align().and(bits.write::<8, u8>(0))?;
        Ok(bits.into_writer())
    };
    BASE64.encode((0..9).filter_map(|order| with_order(order).ok()).min_by_key(Vec::len).unwrap_or_default())
}

/// Plays it against the deal. If the tiles end up in another order, they must look solved by the run's own
/// likeness, or by this one if it has none.
pub fn read(
    text: &str,
    puzzle: &Puzzle,
    likeness: &Likeness,
    claimed: Option<WinResult>,
) -> Result<Game, RunError> {
    let bytes = BASE64.decode(text).or(Err(RunError::CutShort))?;
    let game = play(&bytes, puzzle, &Likeness::default(), claimed).or_else(|error| match error {
        RunError::Unfinished => play(&bytes, puzzle, likeness, claimed),
        _ => Err(error),
    })?;
    if claimed.is_some_and(|result| result.moves != game.moves()) {
        Err(RunError::Disagrees)
    } else {
        Ok(game)
    }
}

fn play(
    bytes: &[u8],
    puzzle: &Puzzle,
    likeness: &Likeness,
    claimed: Option<WinResult>,
) -> Result<Game, RunError> {
    let mut bits = BitReader::endian(bytes, BigEndian);
    let version = match bits.read::<4, u8>()? {
        version @ (PLAIN | WITH_TWINS) => version,
        0 => return Err(RunError::Illegal),
        _ => return Err(RunError::FromNewerVersion),
    };
    let order = bits.read::<4, u8>()?;
    let aspect = read_golomb(&mut bits, 0)? as u16;
    let count = read_golomb(&mut bits, 0)?;
    let likeness = match puzzle.mode() {
        _ if version == WITH_TWINS => read_twins(&mut bits, puzzle)?,
        Mode::Jigsaw => Likeness::of_shape(aspect),
        Mode::Tiles(_) => likeness.clone(),
    };
    let mut game = Game::new(puzzle.clone().with_limit(None), likeness);
    let mut now = 0;
    for left in (0..count).rev() {
        let action = numbering::action(bits.read_var(numbering::bits(game.position()))?, game.position());
        let pause = read_golomb(&mut bits, order)? * TICK_MILLIS;
        now += if game.has_begun() { pause } else { 0 };
        if let Some(result) = claimed.filter(|_| left == 0) {
            now = Some(result.time)
                .filter(|time| (now..now + TICK_MILLIS).contains(time))
                .ok_or(RunError::Disagrees)?;
        }
        action.filter(|&action| game.perform(action, now)).ok_or(RunError::Illegal)?;
    }
    if game.phase() == Phase::Won { Ok(game) } else { Err(RunError::Unfinished) }
}

/// Each tile says how far before it the first tile of its kind is.
fn read_twins(bits: &mut impl BitRead, puzzle: &Puzzle) -> Result<Likeness, RunError> {
    let mode = puzzle.mode().tiles().ok_or(RunError::Illegal)?;
    let mut kinds = Vec::new();
    for tile in puzzle.grid().tiles() {
        let first = u64::from(tile.0).checked_sub(read_golomb(bits, 0)?).ok_or(RunError::Illegal)?;
        kinds.push(first as u16);
    }
    let likeness = Likeness::new(mode, kinds, &[]);
    if likeness.fits(puzzle.mode(), puzzle.grid()) { Ok(likeness) } else { Err(RunError::Illegal) }
}

/// The game's own, unless some were not kept. Then its moves are spread evenly over its time.
fn even_times(game: &Game) -> Vec<Millis> {
    let last = game.journal().len().saturating_sub(1).max(1) as u64;
    let kept: Option<Vec<_>> = game.times().iter().copied().collect();
    kept.filter(|times| times.first() == Some(&0))
        .unwrap_or_else(|| (0..=last).map(|at| game.elapsed(0) * at / last).collect())
}

/// The exponential Golomb code of this order.
fn write_golomb(bits: &mut impl BitWrite, number: u64, order: u8) -> io::Result<()> {
    let shifted = number + (1 << order);
    bits.write_unary::<1>(shifted.ilog2() - u32::from(order))?;
    bits.write_var(shifted.ilog2(), shifted - (1 << shifted.ilog2()))
}

fn read_golomb(bits: &mut impl BitRead, order: u8) -> Result<u64, RunError> {
    let length = Some(bits.read_unary::<1>()? + u32::from(order))
        .filter(|&length| length < 32)
        .ok_or(RunError::Illegal)?;
    Ok((1 << length) + bits.read_var::<u64>(length)? - (1 << order))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_damage, grid, seeded};
    use crate::{Action, Cell, Deal, Move, TileMode};

    /// The first two tiles look alike.
    fn won_by_one_swap(board: [u16; 4]) -> Game {
        let puzzle = Puzzle::new(Mode::SWAP, grid(2, 2), Deal::Board(board.into())).unwrap();
        let mut game = Game::new(puzzle, Likeness::new(TileMode::Swap, vec![0, 0, 2, 3], &[]));
        game.perform(Action::Move(Move::Swap(Cell(2), Cell(3))), 0);
        assert_eq!(game.phase(), Phase::Won);
        game
    }

    fn read_without_twins(text: &str, game: &Game) -> Result<Game, RunError> {
        read(text, game.puzzle(), &Likeness::default(), Some(WinResult::of(game)))
    }

    #[test]
    fn a_finish_with_look_alikes_is_believed_on_a_copy_that_has_none() {
        let game = won_by_one_swap([1, 0, 3, 2]);
        assert_eq!(read_without_twins(&write(&game), &game), Err(RunError::Unfinished));
        assert_eq!(write_for_another_copy(&game), "IKruAA");
        assert_eq!(read_without_twins("IKruAA", &game).unwrap().position(), game.position());
    }

    #[test]
    fn an_exact_finish_keeps_the_first_version() {
        let game = won_by_one_swap([0, 1, 3, 2]);
        assert_eq!(write_for_another_copy(&game), write(&game));
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn damaged_twins_never_panic_and_are_believed_only_with_a_win(text in any_damage(b"IKruAA".into())) {
            let game = won_by_one_swap([1, 0, 3, 2]);
            if let Ok(read) = read_without_twins(&String::from_utf8_lossy(&text), &game) {
                prop_assert!(read.likeness().looks_solved(read.board().unwrap()));
            }
        }
    }
}
