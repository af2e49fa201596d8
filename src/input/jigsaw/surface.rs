//! Chooses the table's colour, so that a picture's pieces stand out against it.

/// In the order of the setting, from 1, as `style/jigsaw.css` has them.
const SURFACES: [[u8; 3]; 5] =
    [[0x2c, 0x5e, 0x48], [0x34, 0x50, 0x6f], [0xb4, 0x8a, 0x5c], [0x10, 0x12, 0x14], [0xdd, 0xda, 0xd2]];

/// Colours that differ by this much are told apart at a glance, and more gains nothing.
const CLEAR: i32 = 110;

/// The one that is least like the mean `colours` of the pieces.
pub fn surface_for(colours: &[[u8; 3]]) -> u8 {
    let likeness = |surface: [u8; 3], colour: [u8; 3]| {
        let [red, green, blue] = [0, 1, 2].map(|at| i32::from(surface[at]) - i32::from(colour[at]));
        let difference = ((3 * red * red + 5 * green * green + 2 * blue * blue) / 10).isqrt();
        i64::from((CLEAR - difference).max(0).pow(2))
    };
    let cost =
        |&(_, surface): &(u8, [u8; 3])| colours.iter().map(|&colour| likeness(surface, colour)).sum::<i64>();
    (1..).zip(SURFACES).min_by_key(cost).map_or(1, |(number, _)| number)
}
