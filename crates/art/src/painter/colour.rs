//! Colours, and the ways to mix them.

use super::Random;

#[derive(Clone, Copy)]
pub(crate) struct Colour {
    /// Levels out of 255.
    pub rgb: [f32; 3],
    pub opacity: f32,
}

pub(crate) const WHITE: Colour = Colour::hex(0xffffff);

impl Colour {
    pub const fn hex(code: u32) -> Self {
        Self { rgb: [(code >> 16) as f32, (code >> 8 & 255) as f32, (code & 255) as f32], opacity: 1.0 }
    }

    /// With this `share` of the other.
    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let [red, green, blue] = self.rgb;
        let level = |ours: f32, channel: usize| ours + (other.rgb[channel] - ours) * share;
        Self { rgb: [level(red, 0), level(green, 1), level(blue, 2)], ..self }
    }

    #[inline]
    pub fn lit(self, strength: f32) -> Self {
        let [red, green, blue] = self.rgb;
        Self { rgb: [red * strength, green * strength, blue * strength], ..self }
    }

    /// Further from grey, for a `strength` above 1.
    pub fn vivid(self, strength: f32) -> Self {
        let grey = self.rgb.iter().sum::<f32>() / 3.0;
        Self { rgb: self.rgb.map(|level| (grey + (level - grey) * strength).clamp(0.0, 255.0)), ..self }
    }

    #[inline]
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// As no two stones or panes are quite alike.
    pub fn varied(self, random: &mut Random, spread: f32) -> Self {
        let strength = 1.0 + random.about(spread);
        Self { rgb: self.rgb.map(|level| level * (strength + random.about(spread / 2.5))), ..self }
    }
}

/// The colour this `share` of the way through the stops.
#[inline]
pub(crate) fn ramp(stops: &[Colour], share: f32) -> Colour {
    let along = share.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    let stop = along as i32;
    stops[stop as usize].mix(stops[stop as usize + 1], along - stop as f32)
}

/// From 0 at `start` to 1 at `end`, gently at both.
#[inline]
pub(crate) fn ease(start: f32, end: f32, at: f32) -> f32 {
    let share = ((at - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
