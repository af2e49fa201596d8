//! The pace at which a solution is played out.

use tessera_game::{Millis, Mode};

/// At the top speed, a solution of any length takes about this long at most.
const LONGEST_SHOW_MILLIS: Millis = 50_000;
const FAST_MILLIS: Millis = 90;
/// Moves that are due sooner than this are made together.
const FRAME_MILLIS: Millis = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Fast,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub is_running: bool,
    pub speed: Speed,
    /// For each speed.
    micros_per_move: [u64; 3],
    /// Moves are owed for the time that has passed, so slow frames do not stretch the show.
    owed_micros: u64,
    counted_at: Millis,
    /// What is left of the wait before the first move.
    wait: Millis,
}

impl Playback {
    /// A longer solution starts faster.
    pub fn new(mode: Mode, moves: usize, now: Millis) -> Self {
        let speed = match moves {
            ..=60 => Speed::Slow,
            61..=300 => Speed::Fast,
            _ => Speed::Top,
        };
        let top = (LONGEST_SHOW_MILLIS * 1000 / moves.max(1) as u64).clamp(1, FRAME_MILLIS * 1000);
        let micros_per_move = [mode.info().solve_millis * 1000, FAST_MILLIS * 1000, top];
        Self { is_running: true, speed, micros_per_move, owed_micros: 0, counted_at: now, wait: 0 }
    }

    #[must_use]
    pub fn after(self, wait: Millis) -> Self {
        Self { wait, ..self }
    }

    pub fn is_waiting(self) -> bool {
        self.wait > 0
    }

    /// How many moves have come due since it was last asked. None do while nobody sees them.
    pub fn moves_due(&mut self, now: Millis, is_seen: bool) -> u64 {
        let passed = now.saturating_sub(std::mem::replace(&mut self.counted_at, now));
        let per_move = self.micros_per_move[self.speed as usize];
        let passed = if self.is_running && is_seen { passed } else { 0 };
        let waited = passed.min(self.wait);
        self.wait -= waited;
        let owed = self.owed_micros + (passed - waited).min(1000) * 1000;
        self.owed_micros = owed % per_move;
        owed / per_move
    }

    pub fn speed_up(&mut self) {
        self.speed = match self.speed {
            Speed::Slow => Speed::Fast,
            Speed::Fast => Speed::Top,
            Speed::Top => Speed::Slow,
        };
        self.owed_micros = 0;
    }

    pub fn next_alarm(self) -> Option<Millis> {
        let until_due =
            self.micros_per_move[self.speed as usize].saturating_sub(self.owed_micros).div_ceil(1000);
        self.is_running.then_some(self.counted_at + self.wait + until_due.max(FRAME_MILLIS))
    }
}
