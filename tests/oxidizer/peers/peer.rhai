// A mod that does as its services tell it, like tests/native/mods/peer.cpp. MOD_ID is filled in.

fn init() {
    for name in ["add", "echo", "fail", "ask", "send", "listen", "drop", "trap", "absorb"] {
        provide(`MOD_ID.${name}`, name);
    }
}

fn add(pair) { pair.a + pair.b }
fn echo(value) { value }
fn fail(nothing) { throw "out of order"; }

fn ask(order) {
    let result;
    for turn in 0..(order.times ?? 1) {
        result = call_service(order.name, order.value);
    }
    result
}

fn send(order) {
    for turn in 0..(order.times ?? 1) {
        if order.retained ?? false { publish_retained(order.name, order.value); } else { publish(order.name, order.value); }
    }
}

fn listen(topic) { subscribe(topic, "on_weather"); }
fn drop(topic) { unsubscribe(topic, "on_weather"); }
fn trap(topic) { subscribe(topic, "on_trap"); }
fn absorb(topic) { subscribe(topic, "on_absorbed"); }

fn on_weather(weather) { print(`${weather.kind} ${weather.strength}`); }
fn on_trap(value) { throw "trapped"; }
fn on_absorbed(weather) {}
