//! Quiet sounds and vibration, for players who turn them on.

use std::cell::OnceCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::State;
use crate::browser;

const NOTE_SECONDS: f64 = 0.11;

#[derive(Clone, Copy)]
pub enum Cue {
    Move,
    Blocked,
    LastSeconds,
    Win,
}

#[derive(Default)]
pub(super) struct Speaker(OnceCell<Option<AudioContext>>);

impl State {
    /// Fetches what the first move's cue will need.
    pub(super) fn prepare_cues(&'static self) {
        if self.settings.with(|settings| settings.sounds || settings.vibration) {
            self.prefetch_extras();
        }
    }

    pub fn cue(&self, cue: Cue) {
        if let Some(extras) = self.extras.get() {
            (extras.cue)(self, cue);
        }
    }

    pub fn sound_and_buzz(&self, cue: Cue) {
        let (hertz, buzz_millis): (&[f32], u32) = match cue {
            Cue::Move => (&[520.0], 8),
            Cue::Blocked => (&[190.0], 30),
            Cue::LastSeconds => (&[880.0], 15),
            Cue::Win => (&[523.0, 659.0, 784.0, 1047.0], 120),
        };
        let (settings, navigator) = (self.settings.read(), window().navigator());
        if settings.vibration && browser::supports(&navigator, "vibrate") {
            navigator.vibrate_with_duration(buzz_millis);
        }
        if settings.sounds
            && let Some(audio) = self.speaker.0.get_or_init(|| AudioContext::new().ok())
        {
            let _ = play(audio, hertz);
        }
    }
}

fn play(audio: &AudioContext, hertz: &[f32]) -> Result<(), JsValue> {
    // Browsers suspend a context that was made, or left, without a gesture.
    let _ = audio.resume()?;
    for (&pitch, beat) in hertz.iter().zip(0..) {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        let start = audio.current_time() + f64::from(beat) * NOTE_SECONDS;
        tone.frequency().set_value(pitch);
        volume
            .gain()
            .set_value_at_time(0.06, start)?
            .exponential_ramp_to_value_at_time(0.0005, start + NOTE_SECONDS)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + NOTE_SECONDS)?;
    }
    Ok(())
}
