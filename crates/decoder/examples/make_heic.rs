//! `make_heic IN OUT` encodes a picture as HEIC. `scripts/bench` makes its test photo with it.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, from, to] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: make_heic IN OUT".into());
    };
    let picture = image::open(from)?.into_rgb8();
    let options = heifer::EncodeOptions { quality: 70, ..Default::default() };
    Ok(std::fs::write(to, heifer::encode_rgb8(picture.width(), picture.height(), &picture, &options)?)?)
}
