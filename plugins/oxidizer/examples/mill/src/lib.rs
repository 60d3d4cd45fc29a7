//! The whole bus from Rust, to and from the Rhai mod `bakery` and the Lua mod `inn`.

use oxidizer_table::{API_VERSION, Api, Outcome, Subscription};
use serde::{Deserialize, Serialize};
use std::sync::Mutex;

/// In Rhai `#{ kind: "Turning", speed: 12 }`, and in Lua `{ kind = "Turning", speed = 12 }`.
#[derive(Serialize)]
#[serde(tag = "kind")]
enum Sails {
    Turning { speed: i64 },
}

#[derive(Deserialize)]
struct Grain {
    sacks: i64,
}

#[derive(Deserialize)]
struct Order {
    loaves: i64,
}

static FIRST_ORDER: Mutex<Option<Subscription>> = Mutex::new(None);

fn start(api: &'static Api) -> Outcome {
    api.publish("mill.sails", &Sails::Turning { speed: 12 }, true)?;

    api.provide("mill.grind", move |grain: Grain| {
        if grain.sacks > 10 {
            return Err(format!("{} sacks will not fit in the hopper", grain.sacks));
        }
        api.publish("mill.ground", &grain.sacks, false)?;
        Ok(grain.sacks as f64 * 2.5)
    })?;

    let baked = api.subscribe("bakery.baked", move |loaves: i64| {
        let stock: i64 = api.call("bakery.stock", &())?;
        let guests: Vec<String> = api.call("inn.guests", &())?;
        api.log(&format!("{loaves} loaves baked, {stock} on the shelf for {}", guests.join(" and ")));
        Ok(())
    })?;
    std::mem::forget(baked);

    let first_order = api.subscribe("inn.order", move |order: Order| {
        api.log(&format!("the inn's first order is for {} loaves", order.loaves));
        // Dropping a subscription unsubscribes.
        drop(FIRST_ORDER.lock().unwrap().take());
        Ok(())
    })?;
    *FIRST_ORDER.lock().unwrap() = Some(first_order);
    Ok(())
}

#[unsafe(no_mangle)]
extern "C" fn oxidizer_api_version() -> u32 {
    API_VERSION
}

#[unsafe(no_mangle)]
extern "C" fn oxidizer_init(api: &'static Api) {
    if let Err(problem) = start(api) {
        api.log(&problem);
    }
}
