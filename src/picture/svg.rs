//! Draws SVG. It goes through an `<img>`, where browsers run no script and load nothing from outside.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomParser, Element, HtmlImageElement, SupportedType, XmlSerializer};

use crate::browser::{bytes, decoded_image};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// Drawn this many pixels large whatever size it claims, so that a crop stays sharp.
const PIXELS: f64 = 4_000_000.0;
const MAX_SIDE: f64 = 8192.0;

/// An `ImageBitmap` of an SVG file, whether or not it states its size.
pub async fn rasterise_file(file: &Blob) -> Option<JsValue> {
    let mut source = bytes::text(file).await?;
    // Markup copied out of a web page lacks the namespace that a file needs.
    if !source.contains(NAMESPACE) {
        source = source.replacen("<svg", &format!("<svg xmlns='{NAMESPACE}'"), 1);
    }
    let document =
        DomParser::new().ok()?.parse_from_string(source.trim_start(), SupportedType::ImageSvgXml).ok()?;
    let root = document.document_element().filter(|root| root.local_name() == "svg")?;
    if document.query_selector("parsererror").ok()?.is_some() {
        return None;
    }
    set_size(&root).ok()?;
    let sized = XmlSerializer::new().ok()?.serialize_to_string(&root).ok()?;
    // From a blob address, Safari forbids reading back a drawing that has a `foreignObject`.
    bitmap(&decoded_image(&bytes::data_url(sized.as_bytes(), "image/svg+xml")).await?).await
}

/// An `ImageBitmap` of an image. An SVG must state its size in pixels.
pub async fn bitmap(image: &HtmlImageElement) -> Option<JsValue> {
    JsFuture::from(window().create_image_bitmap_with_html_image_element(image).ok()?).await.ok()
}

fn set_size(root: &Element) -> Result<(), JsValue> {
    let stated = |name| root.get_attribute(name).and_then(|length| pixels(&length));
    let view_box = root.get_attribute("viewBox").and_then(|view_box| view_box_size(&view_box));
    let (width, height) = stated("width").zip(stated("height")).or(view_box).unwrap_or((300.0, 150.0));
    if view_box.is_none() {
        root.set_attribute("viewBox", &format!("0 0 {width} {height}"))?;
    }
    let scale = (PIXELS / (width * height)).sqrt().min(MAX_SIDE / width.max(height));
    let scaled = |length: f64| ((length * scale) as u32).max(1).to_string();
    root.set_attribute("width", &scaled(width))?;
    root.set_attribute("height", &scaled(height))
}

/// An absolute CSS length, in pixels.
fn pixels(length: &str) -> Option<f64> {
    let number = length.trim().trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = match &length.trim()[number.len()..] {
        "" | "px" => 1.0,
        "in" => 96.0,
        "cm" => 96.0 / 2.54,
        "mm" => 96.0 / 25.4,
        "pt" => 96.0 / 72.0,
        "pc" | "em" => 16.0,
        _ => return None,
    };
    positive(number).map(|number| number * unit)
}

fn view_box_size(view_box: &str) -> Option<(f64, f64)> {
    let mut numbers = view_box.split([' ', ',', '\t']).filter(|part| !part.is_empty()).skip(2).map(positive);
    numbers.next()?.zip(numbers.next()?)
}

fn positive(number: &str) -> Option<f64> {
    number.trim().parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}
