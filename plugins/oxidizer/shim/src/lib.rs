//! Embeds the Rhai engine, and no more: the bus, the limits and reloading are decided by the host.
//! `RhaiShim.h` declares what is exported here.

mod abi;
mod clock;
mod conditions;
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
use script::Script;
use std::ffi::c_void;
use std::rc::Rc;

/// `RhaiScript`. The script's handlers share it weakly.
struct Handle(Rc<Script>);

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
}

#[unsafe(no_mangle)]
static MORTISE_RHAI: Shim = Shim { version: 3, create, destroy, compile, run, call, evaluate, clear, facts };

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
    let json = std::panic::catch_unwind(|| facts::read(source.bytes()).to_string());
    take(user, json.as_deref().unwrap_or("{}").into());
}
