//! Hands what the browser has parsed to serde.
//!
//! `serde-wasm-bindgen` does the same, but explains its errors. Nobody reads that, and the formatting
//! of it adds 11 KB to the first download, with gzip.

use std::fmt;

use js_sys::{Array, Reflect};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use wasm_bindgen::{JsCast, JsValue};

pub struct Reader(pub JsValue);

#[derive(Debug)]
pub struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unreadable")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Unreadable>;
type Names = &'static [&'static str];

impl Reader {
    fn whole_number(&self) -> Read<i64> {
        self.0
            .as_f64()
            .filter(|&number| number as i64 as f64 == number)
            .map(|number| number as i64)
            .ok_or(Unreadable)
    }

    fn items(self) -> Read<SeqDeserializer<std::vec::IntoIter<Self>, Unreadable>> {
        let items: Vec<_> = self.0.dyn_ref::<Array>().ok_or(Unreadable)?.iter().map(Self).collect();
        Ok(SeqDeserializer::new(items.into_iter()))
    }

    /// The fields or the variant that it has, each by its place in `names`.
    fn entries<'de>(
        self,
        names: Names,
    ) -> Read<MapDeserializer<'de, std::vec::IntoIter<(u32, Self)>, Unreadable>> {
        let (mut entries, text) = (Vec::new(), self.0.as_string());
        for (place, &name) in (0..).zip(names) {
            let value = match &text {
                Some(text) => (text == name).then_some(JsValue::NULL),
                None => Some(Reflect::get(&self.0, &name.into()).or(Err(Unreadable))?)
                    .filter(|value| !value.is_undefined()),
            };
            entries.extend(value.map(|value| (place, Self(value))));
        }
        Ok(MapDeserializer::new(entries.into_iter()))
    }
}

impl IntoDeserializer<'_, Unreadable> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            visitor.visit_i64(self.whole_number()?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Unreadable;

    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i16);

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Unreadable)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_string(self.0.as_string().ok_or(Unreadable)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: Names, visitor: V) -> Read<V::Value> {
        if self.0.is_object() { visitor.visit_map(self.entries(fields)?) } else { Err(Unreadable) }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_enum(MapAccessDeserializer::new(self.entries(variants)?))
    }

    /// No stored format has any of the rest.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Read<V::Value> {
        Err(Unreadable)
    }

    serde::forward_to_deserialize_any! {
        i8 i32 i64 f32 f64 char str bytes byte_buf unit_struct tuple_struct map identifier ignored_any
    }
}
