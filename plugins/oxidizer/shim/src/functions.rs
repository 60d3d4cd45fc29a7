//! The functions that Oxidizer gives to scripts and that need no game: the bus, settings and save data.

use crate::abi::{Handler, Host, Shelf, Text};
use crate::flat;
use crate::script::Script;
use rhai::{Dynamic, Engine, EvalAltResult, NativeCallContext};
use std::ffi::c_void;
use std::rc::Weak;

type Outcome<T = ()> = Result<T, Box<EvalAltResult>>;

/// A handler holds a function's name, so that it reaches the new code after a reload.
struct Named {
    script: Weak<Script>,
    function: String,
    call: fn(&Script, &str, &[u8]),
}

fn handler<'a>(script: &Weak<Script>, function: &'a str, call: fn(&Script, &str, &[u8])) -> Handler<'a> {
    unsafe extern "C" fn invoke(user: *mut c_void, bytes: Text) {
        // SAFETY: `user` is the box made below, which lasts until `release`.
        let named = unsafe { &*user.cast::<Named>() };
        if let Some(script) = named.script.upgrade() {
            (named.call)(&script, &named.function, bytes.bytes());
        }
    }
    unsafe extern "C" fn release(user: *mut c_void) {
        // SAFETY: the host releases a handler once.
        crate::memory::charged_to(None, || drop(unsafe { Box::from_raw(user.cast::<Named>()) }));
    }
    let make = || Box::new(Named { script: script.clone(), function: function.into(), call });
    let user = Box::into_raw(crate::memory::charged_to(None, make)).cast();
    Handler { name: function.into(), invoke, release, user }
}

pub fn register(engine: &mut Engine, host: Host, script: &Weak<Script>) {
    engine.on_print(move |text| host.bus.print(text));
    engine.on_debug(move |text, _, _| host.bus.print(text));
    // A run has no keyboard.
    engine.register_fn("key_pressed", |_: &str| false).register_fn("key_down", |_: &str| false);
    register_bus(engine, host, script);
    register_storage(engine, host);
}

fn register_bus(engine: &mut Engine, host: Host, script: &Weak<Script>) {
    for (name, retained) in [("publish", false), ("publish_retained", true)] {
        engine.register_fn(name, move |call: NativeCallContext, topic: &str, value: Dynamic| -> Outcome {
            let bytes = flat::write(&value)?;
            Ok(host.at(&call, || host.bus.publish(topic, &bytes, retained))?)
        });
    }
    let (subscriber, provider) = (script.clone(), script.clone());
    engine.register_fn("subscribe", move |topic: &str, function: &str| -> Outcome {
        Ok(host.bus.subscribe(topic, &handler(&subscriber, function, Script::deliver))?)
    });
    engine.register_fn("unsubscribe", move |topic: &str, function: &str| -> Outcome {
        Ok(host.bus.unsubscribe(topic, function)?)
    });
    engine.register_fn("provide", move |name: &str, function: &str| -> Outcome {
        Ok(host.bus.provide(name, &handler(&provider, function, Script::serve))?)
    });
    let call_service = move |call: NativeCallContext, name: &str, value: Dynamic| -> Outcome<Dynamic> {
        let bytes = flat::write(&value)?;
        Ok(host.at(&call, || host.bus.call(name, &bytes, flat::read))?)
    };
    engine.register_fn("call_service", call_service);
    engine.register_fn("call_service", move |call: NativeCallContext, name: &str| {
        call_service(call, name, Dynamic::UNIT)
    });
}

fn register_storage(engine: &mut Engine, Host { keeper, .. }: Host) {
    for (name, shelf) in [("config_get", Shelf::Settings), ("save_get", Shelf::Save)] {
        engine.register_fn(name, move |key: &str, default: Dynamic| {
            let bytes = (keeper.stored)(keeper.user, shelf, key.into()).bytes();
            if bytes.is_empty() { default } else { flat::read(bytes) }
        });
    }
    let store = move |shelf, key: &str, value: &Dynamic| -> Outcome {
        (keeper.store)(keeper.user, shelf, key.into(), flat::write(value)?.as_slice().into());
        Ok(())
    };
    engine.register_fn("save_set", move |key: &str, value: Dynamic| store(Shelf::Save, key, &value));
    engine.register_fn("config_set", move |key: &str, value: Dynamic| {
        if value.is_bool() || value.is_int() || value.is_float() || value.is_string() {
            store(Shelf::Settings, key, &value)
        } else {
            Err(format!("the setting '{key}' can hold only a boolean, a number or a string").into())
        }
    });
}
