//! Rhai's values as the JSON that crosses the bus.

use rhai::{Array, Dynamic, Map};
use serde::ser::{Error, Serialize, Serializer};

/// Only keeps the stack safe; the host has a lower limit.
const DEEPEST: usize = 1001;

/// The host has checked the text and its depth.
pub fn read(json: &[u8]) -> Dynamic {
    let mut reader = serde_json::Deserializer::from_slice(json);
    reader.disable_recursion_limit();
    serde::Deserialize::deserialize(&mut reader).unwrap_or_default()
}

pub fn write(value: &Dynamic) -> Result<String, String> {
    serde_json::to_string(&Plain(value, 0)).map_err(|error| error.to_string())
}

/// Refuses what the engine's own `Serialize` would quietly turn into text.
struct Plain<'a>(&'a Dynamic, usize);

impl Serialize for Plain<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Plain(value, depth) = *self;
        if depth > DEEPEST {
            Err(Error::custom("the value is nested too deeply for JSON"))
        } else if value.is_int() || value.is_float() || value.is_string() || value.is_bool() {
            value.serialize(out)
        } else if let Some(map) = value.read_lock::<Map>() {
            out.collect_map(map.iter().map(|(key, field)| (key.as_str(), Plain(field, depth + 1))))
        } else if let Some(array) = value.read_lock::<Array>() {
            out.collect_seq(array.iter().map(|item| Plain(item, depth + 1)))
        } else if value.is_char() {
            value.serialize(out)
        } else if value.is_unit() || value.is::<crate::game::Absent>() {
            out.serialize_unit()
        } else {
            Err(Error::custom(format!(
                "JSON holds only numbers, strings, booleans, arrays and maps, not {}",
                value.type_name()
            )))
        }
    }
}
