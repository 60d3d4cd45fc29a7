//! The C structs of `mortise/abi.h` and `RhaiShim.h`, and safe calls through them.

use crate::debugger::Stop;
use std::cell::Cell;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::atomic::AtomicBool;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Text<'a> {
    data: *const u8,
    size: usize,
    borrowed: PhantomData<&'a str>,
}

impl<'a> From<&'a [u8]> for Text<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Text { data: bytes.as_ptr(), size: bytes.len(), borrowed: PhantomData }
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        text.as_bytes().into()
    }
}

impl<'a> Text<'a> {
    pub fn bytes(self) -> &'a [u8] {
        // SAFETY: the host gives `size` readable bytes.
        if self.size == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.data, self.size) } }
    }

    pub fn lossy(self) -> std::borrow::Cow<'a, str> {
        String::from_utf8_lossy(self.bytes())
    }
}

#[repr(C)]
pub struct RawFault<'a> {
    pub message: Text<'a>,
    pub file: Text<'a>,
    pub line: u32,
    pub traceback: Text<'a>,
}

#[repr(C)]
pub struct Handler<'a> {
    pub name: Text<'a>,
    pub invoke: unsafe extern "C" fn(*mut c_void, Text),
    pub release: unsafe extern "C" fn(*mut c_void),
    pub user: *mut c_void,
}

/// `mortise_host`, as far as it is used.
#[repr(C)]
pub struct Table {
    abi_version: u32,
    mod_id: Text<'static>,
    last_text: extern "C" fn(Bus) -> Text<'static>,
    print: extern "C" fn(Bus, Text),
    report: extern "C" fn(Bus, &RawFault),
    publish: extern "C" fn(Bus, Text, Text, bool) -> bool,
    subscribe: extern "C" fn(Bus, Text, &Handler) -> bool,
    unsubscribe: extern "C" fn(Bus, Text, Text) -> bool,
    provide: extern "C" fn(Bus, Text, &Handler) -> bool,
    call: extern "C" fn(Bus, Text, Text) -> bool,
    reply: extern "C" fn(Bus, Text),
    fail: extern "C" fn(Bus, &RawFault),
    must_return: extern "C" fn(Bus) -> bool,
}

/// One mod's table, which outlives its script.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Bus(*const Table);

impl Bus {
    fn table(&self) -> &Table {
        // SAFETY: only the host makes a `Bus`.
        unsafe { &*self.0 }
    }

    fn check(self, succeeded: bool) -> Result<(), String> {
        if succeeded { Ok(()) } else { Err((self.table().last_text)(self).lossy().into_owned()) }
    }

    pub fn print(self, text: &str) {
        (self.table().print)(self, text.into());
    }

    pub fn report(self, fault: &RawFault) {
        (self.table().report)(self, fault);
    }

    pub fn publish(self, topic: &str, value: &[u8], retained: bool) -> Result<(), String> {
        self.check((self.table().publish)(self, topic.into(), value.into(), retained))
    }

    pub fn subscribe(self, topic: &str, handler: &Handler) -> Result<(), String> {
        self.check((self.table().subscribe)(self, topic.into(), handler))
    }

    pub fn unsubscribe(self, topic: &str, handler: &str) -> Result<(), String> {
        self.check((self.table().unsubscribe)(self, topic.into(), handler.into()))
    }

    pub fn provide(self, name: &str, handler: &Handler) -> Result<(), String> {
        self.check((self.table().provide)(self, name.into(), handler))
    }

    /// `read` gets the result, which does not last.
    pub fn call<T>(self, name: &str, value: &[u8], read: fn(&[u8]) -> T) -> Result<T, String> {
        self.check((self.table().call)(self, name.into(), value.into()))?;
        Ok(read((self.table().last_text)(self).bytes()))
    }

    pub fn reply(self, value: &[u8]) {
        (self.table().reply)(self, value.into());
    }

    pub fn fail(self, fault: &RawFault) {
        (self.table().fail)(self, fault);
    }

    pub fn must_return(self) -> bool {
        (self.table().must_return)(self)
    }
}

#[repr(C)]
pub struct SourceFile<'a> {
    pub path: Text<'a>,
    pub text: Text<'a>,
    pub name: Text<'a>,
    pub is_script: bool,
}

#[repr(u8)]
#[derive(Clone, Copy)]
pub enum Shelf {
    Settings,
    Save,
}

/// `RhaiKeeper`: what the host decides or stores for one mod.
#[repr(C)]
pub struct Keeper {
    pub user: *mut c_void,
    pub held_bytes: Cell<isize>,
    pub ceiling_bytes: isize,
    pub file: Cell<Text<'static>>,
    pub line: Cell<u32>,
    pub may_grow: extern "C" fn(*mut c_void, usize) -> bool,
    pub out_of_memory: extern "C" fn(*mut c_void, &RawFault),
    pub now: extern "C" fn(*mut c_void) -> f64,
    pub needs_game: extern "C" fn(*mut c_void, Text),
    pub stored: extern "C" fn(*mut c_void, Shelf, Text) -> Text<'static>,
    pub store: extern "C" fn(*mut c_void, Shelf, Text, Text),
    pub depth: Cell<u32>,
    pub reports_lines: &'static AtomicBool,
    pub at_line: Option<extern "C" fn(*mut c_void, Text, u32, &mut Stop)>,
}

/// The way out of the engine, for one mod.
#[derive(Clone, Copy)]
pub struct Host {
    pub bus: Bus,
    pub keeper: &'static Keeper,
}

impl Host {
    /// Lets the records that `work` causes name the line of a call.
    pub fn at<T>(self, call: &rhai::NativeCallContext, work: impl FnOnce() -> T) -> T {
        let file = Text::from(call.call_source().unwrap_or_default());
        self.keeper.file.set(Text { data: file.data, size: file.size, borrowed: PhantomData });
        self.keeper.line.set(call.call_position().line().unwrap_or(0) as u32);
        let result = work();
        self.keeper.file.set("".into());
        self.keeper.line.set(0);
        result
    }
}
