//! Short, quiet notes.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const NOTE_SECONDS: f64 = 0.11;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Browsers suspend a context that was made, or left, without a gesture.
pub fn wake() {
    play(&[]);
}

/// A game goes on as well without sound, so a failure is not told.
pub fn play(hertz: &[f32]) {
    if let Some(audio) = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone()) {
        schedule(&audio, hertz).ok();
    }
}

fn schedule(audio: &AudioContext, hertz: &[f32]) -> Result<(), JsValue> {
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
