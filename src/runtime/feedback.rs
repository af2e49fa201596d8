//! What the player hears, feels and is led to: sounds, vibration, motion and the focus.

use leptos::prelude::window;

use crate::browser::{self, motion, sound};
use crate::flow::{Cue, Scene, Screen};
use crate::store::Settings;
use tessera_game::Phase;

pub fn cue(cue: Cue, settings: &Settings) {
    let rising;
    let (hertz, buzz_millis): (&[f32], u32) = match cue {
        Cue::Move => (&[520.0], 8),
        Cue::Blocked => (&[190.0], 30),
        Cue::LastSeconds => (&[880.0], 15),
        Cue::Join(size) | Cue::Snap(size) => {
            // Each tile raises it less than the last, so that a group of 400 is not shrill.
            rising = [1400.0 - 9000.0 / (f32::from(size) + 9.0)];
            (&rising, 20)
        }
        Cue::Lock => (&[659.0, 988.0], 30),
        Cue::Fanfare => (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0, 1568.0, 2093.0], 300),
        Cue::Win => (&[523.0, 659.0, 784.0, 1047.0], 120),
    };
    if settings.vibration && browser::can_vibrate() {
        window().navigator().vibrate_with_duration(buzz_millis);
    }
    if settings.makes_sounds() || (matches!(cue, Cue::Snap(_)) && !settings.muted) {
        sound::play(hertz);
    }
}

pub fn change_scene(from: Scene, to: Scene, animates: bool) {
    if animates && from.screen != to.screen {
        motion::change_screen(to.screen != Screen::Start);
    }
    browser::focus_soon(match (to.screen, to.game) {
        (Screen::Start, _) => ".start-button",
        (_, Some((_, Phase::Paused))) => ".paused button",
        // Not a button: a key pressed once too often must not skip the reward.
        (Screen::Win, _) | (_, Some((_, Phase::Timeout))) => "main .verdict",
        (Screen::Play | Screen::Watch, _) => "[data-board]",
    });
}
