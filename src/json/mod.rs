//! JSON for storage and the workers' orders, in ways that keep `serde_json` out of the first download.

#[cfg(page)]
mod reader;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    #[cfg(page)]
    return T::deserialize(reader::Reader(js_sys::JSON::parse(text).ok()?)).ok();
    #[cfg(not(page))]
    serde_json::from_str(text).ok()
}

pub fn write(value: &impl Serialize) -> String {
    serde_json_wasm::to_string(value).unwrap_or_default()
}
