//! The engine's errors, with a file, a line and a traceback.

use crate::abi::RawFault;
use rhai::{EvalAltResult, Position};

#[derive(Default)]
pub struct Fault {
    pub message: String,
    pub file: String,
    pub line: u32,
    pub traceback: String,
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Fault { message, ..Fault::default() }
    }
}

impl Fault {
    pub fn at(message: String, file: &str, position: Position) -> Self {
        Fault { message, file: file.into(), line: position.line().unwrap_or(0) as u32, traceback: String::new() }
    }

    /// `error` left `function` of `file`, whose `start` stands in where the engine gives no position.
    pub fn of(mut error: EvalAltResult, file: &str, function: &str, start: Position) -> Self {
        let (mut file, mut function) = (file.to_owned(), function.to_owned());
        let mut frames = Vec::new();
        let mut position = start;
        loop {
            position = error.take_position().or_else(position);
            frames.push(format!("{file}:{}: in {function}", position.line().unwrap_or(0)));
            (function, error) = match error {
                EvalAltResult::ErrorInFunctionCall(name, source, inner, _) => {
                    if !source.is_empty() {
                        file = source;
                    }
                    (name, *inner)
                }
                EvalAltResult::ErrorInModule(path, inner, _) => {
                    file = path;
                    (TOP_LEVEL.into(), *inner)
                }
                _ => break,
            };
        }
        frames.reverse();
        let message = match error {
            EvalAltResult::ErrorRuntime(thrown, _) if !thrown.is_unit() => thrown.to_string(),
            other => other.to_string(),
        };
        Fault { traceback: frames.join("\n"), ..Fault::at(message, &file, position) }
    }

    pub fn raw(&self) -> RawFault<'_> {
        RawFault {
            message: self.message.as_str().into(),
            file: self.file.as_str().into(),
            line: self.line,
            traceback: self.traceback.as_str().into(),
        }
    }
}

pub const TOP_LEVEL: &str = "the top level";
