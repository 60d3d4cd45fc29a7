//! The part of Oxidizer's `Api` table that Mortise's example and test mods use, so that they build without the crate
//! `oxidizer_api`. A real mod uses that crate, and Mortise cannot tell the difference.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;

#[repr(C)]
pub struct Api {
    log: extern "C" fn(*const u8, usize),
    _free: usize,
    get: extern "C" fn(usize, *const u8, usize, *const u8, usize) -> usize,
    _reflection: [usize; 9],
    docs_path: extern "C" fn(*mut u8, usize) -> usize,
    _versions_2_and_3: [usize; 15],
    mod_id: &'static u8,
    mod_id_len: usize,
    last_text: extern "C" fn(*mut u8, usize) -> usize,
    bus_publish: extern "C" fn(*const u8, usize, *const u8, usize, *const u8, usize, u8) -> u8,
    bus_subscribe:
        extern "C" fn(*const u8, usize, *const u8, usize, extern "C" fn(usize, *const u8, usize), usize) -> u64,
    bus_unsubscribe: extern "C" fn(u64),
    service_provide:
        extern "C" fn(*const u8, usize, *const u8, usize, extern "C" fn(usize, *const u8, usize) -> u8, usize) -> u8,
    service_reply: extern "C" fn(*const u8, usize),
    service_call: extern "C" fn(*const u8, usize, *const u8, usize, *const u8, usize) -> u8,
    _physics: [usize; 2],
    save_get: extern "C" fn(*const u8, usize, *const u8, usize) -> u8,
    save_set: extern "C" fn(*const u8, usize, *const u8, usize, *const u8, usize) -> u8,
}

/// The version whose fields `Api` has.
pub const API_VERSION: u32 = 6;

pub type Outcome<T = ()> = Result<T, String>;

/// Dropping it unsubscribes.
#[must_use]
pub struct Subscription(&'static Api, u64);

impl Drop for Subscription {
    fn drop(&mut self) {
        (self.0.bus_unsubscribe)(self.1);
    }
}

type JsonFunction = dyn Fn(&[u8]) -> Outcome<String>;

/// What the table's `user` number points at. It is never freed, since it may drop its own subscription.
struct Handler {
    api: &'static Api,
    function: Box<JsonFunction>,
}

/// Every handler's address. The loader forgets a dropped one, which a leak checker would then report.
static HANDLERS: Mutex<Vec<usize>> = Mutex::new(Vec::new());

impl Handler {
    fn leak<In: DeserializeOwned, Out: Serialize>(
        api: &'static Api,
        function: impl Fn(In) -> Outcome<Out> + 'static,
    ) -> usize {
        let typed = move |json: &[u8]| {
            let value =
                serde_json::from_slice(json).map_err(|error| format!("the value does not fit its type: {error}"))?;
            to_json(&function(value)?)
        };
        let user = Box::into_raw(Box::new(Handler { api, function: Box::new(typed) })) as usize;
        HANDLERS.lock().unwrap().push(user);
        user
    }

    fn run(user: usize, json: *const u8, size: usize) -> (&'static Api, Outcome<String>) {
        // SAFETY: `user` comes from `leak`, and the loader gives `size` readable bytes.
        let (handler, json) = unsafe { (&*(user as *const Handler), std::slice::from_raw_parts(json, size)) };
        let outcome = catch_unwind(AssertUnwindSafe(|| (handler.function)(json)));
        (handler.api, outcome.unwrap_or_else(|_| Err("the handler panicked".into())))
    }
}

fn to_json(value: &impl Serialize) -> Outcome<String> {
    serde_json::to_string(value).map_err(|error| error.to_string())
}

fn read_text(fill: extern "C" fn(*mut u8, usize) -> usize) -> String {
    let mut text = vec![0; fill(std::ptr::dangling_mut(), 0)];
    fill(text.as_mut_ptr(), text.len());
    String::from_utf8(text).unwrap_or_default()
}

impl Api {
    pub fn mod_id(&self) -> &'static str {
        // SAFETY: the loader gives UTF-8 that lasts as long as the process.
        unsafe { std::str::from_utf8_unchecked(std::slice::from_raw_parts(self.mod_id, self.mod_id_len)) }
    }

    fn check(&self, succeeded: bool) -> Outcome {
        if succeeded { Ok(()) } else { Err(read_text(self.last_text)) }
    }

    fn last_value<T: DeserializeOwned>(&self) -> Outcome<T> {
        serde_json::from_str(&read_text(self.last_text))
            .map_err(|error| format!("the result does not fit its type: {error}"))
    }

    pub fn log(&self, text: &str) {
        (self.log)(text.as_ptr(), text.len());
    }

    pub fn publish(&self, topic: &str, value: &impl Serialize, retained: bool) -> Outcome {
        let json = to_json(value)?;
        let sent = (self.bus_publish)(
            self.mod_id,
            self.mod_id_len,
            topic.as_ptr(),
            topic.len(),
            json.as_ptr(),
            json.len(),
            retained.into(),
        );
        self.check(sent != 0)
    }

    /// A value that does not fit, and a panic, are logged.
    pub fn subscribe<T: DeserializeOwned>(
        &'static self,
        topic: &str,
        function: impl Fn(T) -> Outcome + 'static,
    ) -> Outcome<Subscription> {
        extern "C" fn deliver(user: usize, json: *const u8, size: usize) {
            if let (api, Err(problem)) = Handler::run(user, json, size) {
                api.log(&problem);
            }
        }
        let id = (self.bus_subscribe)(
            self.mod_id,
            self.mod_id_len,
            topic.as_ptr(),
            topic.len(),
            deliver,
            Handler::leak(self, function),
        );
        self.check(id != 0).map(|()| Subscription(self, id))
    }

    pub fn provide<In: DeserializeOwned, Out: Serialize>(
        &'static self,
        name: &str,
        function: impl Fn(In) -> Outcome<Out> + 'static,
    ) -> Outcome {
        extern "C" fn serve(user: usize, json: *const u8, size: usize) -> u8 {
            let (api, outcome) = Handler::run(user, json, size);
            let (Ok(text) | Err(text)) = &outcome;
            (api.service_reply)(text.as_ptr(), text.len());
            outcome.is_ok().into()
        }
        let provided = (self.service_provide)(
            self.mod_id,
            self.mod_id_len,
            name.as_ptr(),
            name.len(),
            serve,
            Handler::leak(self, function),
        );
        self.check(provided != 0)
    }

    pub fn call<Out: DeserializeOwned>(&self, name: &str, arguments: &impl Serialize) -> Outcome<Out> {
        let json = to_json(arguments)?;
        let answered =
            (self.service_call)(self.mod_id, self.mod_id_len, name.as_ptr(), name.len(), json.as_ptr(), json.len());
        self.check(answered != 0)?;
        self.last_value()
    }

    pub fn save_get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        ((self.save_get)(self.mod_id, self.mod_id_len, key.as_ptr(), key.len()) != 0).then(|| self.last_value().ok())?
    }

    pub fn save_set(&self, key: &str, value: &impl Serialize) -> Outcome {
        let json = to_json(value)?;
        self.check(
            (self.save_set)(self.mod_id, self.mod_id_len, key.as_ptr(), key.len(), json.as_ptr(), json.len()) != 0,
        )
    }

    pub fn documents_folder(&self) -> String {
        read_text(self.docs_path)
    }

    /// The handle of a static member of one of the game's types; 0 is null.
    pub fn static_get(&self, type_name: &str, member: &str) -> usize {
        (self.get)(0, type_name.as_ptr(), type_name.len(), member.as_ptr(), member.len())
    }
}
