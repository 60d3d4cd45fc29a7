//! A mod that does as its services tell it, like tests/native/mods/peer.cpp.

use oxidizer_table::{API_VERSION, Api, Outcome, Subscription};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::{Mutex, OnceLock};

#[derive(Deserialize)]
struct Weather {
    kind: String,
    strength: i64,
}

#[derive(Deserialize)]
struct Pair {
    a: f64,
    b: f64,
}

#[derive(Deserialize)]
struct Order {
    name: String,
    #[serde(default)]
    value: Value,
    #[serde(default)]
    retained: bool,
    times: Option<u32>,
}

static API: OnceLock<&'static Api> = OnceLock::new();
static LISTENING: Mutex<Option<Subscription>> = Mutex::new(None);

fn api() -> &'static Api {
    API.get().unwrap()
}

fn provide<In: DeserializeOwned + 'static, Out: Serialize + 'static>(function: &str, serve: fn(In) -> Outcome<Out>) {
    api().provide(&format!("{}.{function}", api().mod_id()), serve).unwrap();
}

fn ask(order: Order) -> Outcome<Value> {
    (0..order.times.unwrap_or(1)).try_fold(Value::Null, |_, _| api().call(&order.name, &order.value))
}

fn send(order: &Order) -> Outcome {
    (0..order.times.unwrap_or(1)).try_for_each(|_| api().publish(&order.name, &order.value, order.retained))
}

fn listen(topic: String) -> Outcome {
    let subscription = api().subscribe(&topic, |weather: Weather| {
        api().log(&format!("{} {}", weather.kind, weather.strength));
        Ok(())
    })?;
    *LISTENING.lock().unwrap() = Some(subscription);
    Ok(())
}

fn from_thread(order: Order) -> Outcome<Value> {
    let work = move || {
        drop(LISTENING.lock().unwrap().take());
        send(&order)?;
        ask(order)
    };
    std::thread::spawn(work).join().unwrap()
}

#[unsafe(no_mangle)]
extern "C" fn oxidizer_api_version() -> u32 {
    std::env::var("PEER_API_VERSION").map_or(API_VERSION, |version| version.parse().unwrap())
}

#[unsafe(no_mangle)]
extern "C" fn oxidizer_init(table: &'static Api) {
    assert!(API.set(table).is_ok(), "each start has a copy of the library of its own");
    provide("add", |pair: Pair| Ok(pair.a + pair.b));
    provide("echo", |value: Value| Ok(value));
    provide("fail", |_: Value| Err::<(), _>("out of order".into()));
    provide("ask", ask);
    provide("send", |order: Order| send(&order));
    provide("listen", listen);
    provide("drop", |_: Value| Ok(LISTENING.lock().unwrap().take().is_some()));
    provide("trap", |topic: String| api().subscribe(&topic, |_: Value| panic!("trapped")).map(std::mem::forget));
    provide("absorb", |topic: String| api().subscribe(&topic, |_: Weather| Ok(())).map(std::mem::forget));
    provide("from_thread", from_thread);
    provide("reflect", |()| Ok(api().static_get("KSA.Program", "ControlledVehicle")));
    provide("documents", |()| Ok(api().documents_folder()));
    api().save_set("starts", &(api().save_get::<i64>("starts").unwrap_or(0) + 1)).unwrap();
}

#[unsafe(no_mangle)]
extern "C" fn oxidizer_frame(t: f64, dt: f64) {
    if api().save_get("chatty") == Some(true) {
        api().log(&format!("rust frame {t} {dt}"));
    }
}

#[unsafe(no_mangle)]
extern "C" fn oxidizer_unload() {
    if api().save_get("chatty") == Some(true) {
        api().log("rust unload");
    }
}

#[unsafe(no_mangle)]
extern "C" fn oxidizer_gui(_dt: f64) {
    panic!("there is no window to draw in");
}
