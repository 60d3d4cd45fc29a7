//! Rhai's values as the flat buffers in which the host keeps JSON values; `core/base/Value.h` describes them.
//! Writing and parsing JSON text on the way would cost as much as a whole call.

use rhai::{Array, Dynamic, ImmutableString, Map};

const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const INT: u8 = 3;
const FLOAT: u8 = 4;
const STRING: u8 = 5;
const ARRAY: u8 = 6;
const OBJECT: u8 = 7;
const UNSIGNED: u8 = FLOAT | 8;

/// Only keeps the stack safe; the host has a lower limit.
const DEEPEST: usize = 1001;

pub fn read(bytes: &[u8]) -> Dynamic {
    Reader(bytes).value()
}

pub fn write(value: &Dynamic) -> Result<Vec<u8>, String> {
    let mut writer = Writer(Vec::with_capacity(128));
    writer.value(value, 0)?;
    // Lengths have 32 bits.
    if u32::try_from(writer.0.len()).is_ok() { Ok(writer.0) } else { Err("the value is too large for JSON".into()) }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take<const SIZE: usize>(&mut self) -> [u8; SIZE] {
        let (front, rest) = self.0.split_first_chunk().expect("the host gives whole values");
        self.0 = rest;
        *front
    }

    fn length(&mut self) -> usize {
        u32::from_ne_bytes(self.take()) as usize
    }

    fn text(&mut self) -> &'a str {
        let length = self.length();
        let (front, rest) = self.0.split_at(length);
        self.0 = rest;
        std::str::from_utf8(front).expect("the host gives UTF-8")
    }

    fn count(&mut self) -> usize {
        let (count, _bytes) = (self.length(), self.length());
        count
    }

    fn value(&mut self) -> Dynamic {
        match self.take() {
            [FALSE] => Dynamic::FALSE,
            [TRUE] => Dynamic::TRUE,
            [INT] => i64::from_ne_bytes(self.take()).into(),
            [FLOAT] => f64::from_ne_bytes(self.take()).into(),
            [UNSIGNED] => (u64::from_ne_bytes(self.take()) as f64).into(),
            [STRING] => self.text().into(),
            [ARRAY] => Dynamic::from_array((0..self.count()).map(|_| self.value()).collect()),
            [OBJECT] => {
                let mut map = Map::new();
                for _ in 0..self.count() {
                    map.insert(self.text().into(), self.value());
                }
                Dynamic::from_map(map)
            }
            _ => Dynamic::UNIT,
        }
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, kind: u8, bytes: [u8; 8]) {
        self.0.push(kind);
        self.0.extend_from_slice(&bytes);
    }

    fn text(&mut self, text: &str) {
        self.0.extend_from_slice(&(text.len() as u32).to_ne_bytes());
        self.0.extend_from_slice(text.as_bytes());
    }

    fn string(&mut self, text: &str) {
        self.0.push(STRING);
        self.text(text);
    }

    fn container<'a>(
        &mut self,
        kind: u8,
        entries: impl ExactSizeIterator<Item = (Option<&'a str>, &'a Dynamic)>,
        depth: usize,
    ) -> Result<(), String> {
        if depth == DEEPEST {
            return Err("the value is nested too deeply for JSON".into());
        }
        self.0.push(kind);
        self.0.extend_from_slice(&(entries.len() as u32).to_ne_bytes());
        self.0.extend_from_slice(&[0; 4]);
        let start = self.0.len();
        for (key, value) in entries {
            key.inspect(|key| self.text(key));
            self.value(value, depth + 1)?;
        }
        let bytes = (self.0.len() - start) as u32;
        self.0[start - 4..start].copy_from_slice(&bytes.to_ne_bytes());
        Ok(())
    }

    fn value(&mut self, value: &Dynamic, depth: usize) -> Result<(), String> {
        if let Ok(number) = value.as_int() {
            self.number(INT, number.to_ne_bytes());
        } else if let Ok(number) = value.as_float() {
            // Oxidizer sends NaN and the infinities as null.
            if number.is_finite() { self.number(FLOAT, number.to_ne_bytes()) } else { self.0.push(NULL) }
        } else if let Some(text) = value.read_lock::<ImmutableString>() {
            self.string(&text);
        } else if let Some(map) = value.read_lock::<Map>() {
            self.container(OBJECT, map.iter().map(|(key, field)| (Some(key.as_str()), field)), depth)?;
        } else if let Some(array) = value.read_lock::<Array>() {
            self.container(ARRAY, array.iter().map(|item| (None, item)), depth)?;
        } else if let Ok(truth) = value.as_bool() {
            self.0.push(if truth { TRUE } else { FALSE });
        } else if let Ok(letter) = value.as_char() {
            self.string(letter.encode_utf8(&mut [0; 4]));
        } else if value.is_unit() || value.is::<crate::game::Absent>() {
            self.0.push(NULL);
        } else {
            let kind = value.type_name();
            return Err(format!("JSON holds only numbers, strings, booleans, arrays and maps, not {kind}"));
        }
        Ok(())
    }
}
