//! Embeds the Rhai engine, and no more: the bus, the limits and reloading are decided by the host.
//! `RhaiShim.h` declares what is exported here.

mod abi;
mod clock;
mod conditions;
mod debugger;
mod facts;
mod fault;
mod flat;
mod functions;
mod game;
mod imports;
mod memory;
mod program;
mod script;
mod top_level;

use abi::{Bus, Host, Keeper, SourceFile, Text};
use debugger::{Question, Stop};
use script::Script;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

/// `RhaiScript`. The script's handlers share it weakly.
struct Handle(Rc<Script>);

/// `RhaiShim::TakeAnswer`.
type TakeAnswer = extern "C" fn(*mut c_void, bool, Text);

#[repr(C)]
struct Shim {
    version: u32,
    create: extern "C" fn(Bus, &'static Keeper) -> Box<Handle>,
    destroy: extern "C" fn(Box<Handle>),
    compile: unsafe extern "C" fn(&Handle, *const SourceFile, usize),
    run: extern "C" fn(&Handle),
    call: extern "C" fn(&Handle, Text, Option<&[f64; 2]>),
    evaluate: extern "C" fn(&Handle, Text),
    clear: extern "C" fn(&Handle),
    facts: extern "C" fn(Text, extern "C" fn(*mut c_void, Text), *mut c_void),
    line_with_code: extern "C" fn(Text, u32) -> u32,
    ask: extern "C" fn(&mut Stop, Question, Text, TakeAnswer, *mut c_void),
    look: extern "C" fn(&Handle, Text, TakeAnswer, *mut c_void),
}

#[unsafe(no_mangle)]
static MORTISE_RHAI: Shim =
    Shim { version: 4, create, destroy, compile, run, call, evaluate, clear, facts, line_with_code, ask, look };

extern "C" fn create(bus: Bus, keeper: &'static Keeper) -> Box<Handle> {
    Box::new(Handle(Rc::new(Script::new(Host { bus, keeper }))))
}

extern "C" fn destroy(_script: Box<Handle>) {}

unsafe extern "C" fn compile(Handle(script): &Handle, files: *const SourceFile, count: usize) {
    // SAFETY: the host gives `count` files, and at least one.
    script.compile(unsafe { std::slice::from_raw_parts(files, count) });
}

extern "C" fn run(Handle(script): &Handle) {
    script.run();
}

extern "C" fn call(Handle(script): &Handle, callback: Text, clock: Option<&[f64; 2]>) {
    script.callback(&callback.lossy(), clock.map_or(&[], |clock| clock));
}

extern "C" fn evaluate(Handle(script): &Handle, code: Text) {
    script.evaluate(&code.lossy());
}

extern "C" fn clear(Handle(script): &Handle) {
    script.clear();
}

extern "C" fn facts(source: Text, take: extern "C" fn(*mut c_void, Text), user: *mut c_void) {
    let json = catch_unwind(|| facts::read(source.bytes()).to_string());
    take(user, json.as_deref().unwrap_or("{}").into());
}

extern "C" fn line_with_code(source: Text, line: u32) -> u32 {
    catch_unwind(|| debugger::line_with_code(source.bytes(), line)).unwrap_or(0)
}

extern "C" fn ask(stop: &mut Stop, question: Question, code: Text, take: TakeAnswer, user: *mut c_void) {
    answer(|| stop.ask(question, &code.lossy()), take, user);
}

extern "C" fn look(Handle(script): &Handle, code: Text, take: TakeAnswer, user: *mut c_void) {
    answer(|| script.look(&code.lossy()), take, user);
}

fn answer(work: impl FnOnce() -> Result<Vec<u8>, String>, take: TakeAnswer, user: *mut c_void) {
    match catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("the Rhai engine panicked".into())) {
        Ok(bytes) => take(user, true, bytes.as_slice().into()),
        Err(message) => take(user, false, message.as_str().into()),
    }
}
