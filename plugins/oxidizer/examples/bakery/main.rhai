// The whole bus from Rhai, to and from the Rust mod `mill` and the Lua mod `inn`.
// What must outlive a reload is kept in `this`.

fn init() {
    this.loaves = 0;
    subscribe("mill.sails", "on_sails");
    subscribe("inn.order", "on_order");
}

// As in the game, this comes twice: the mill's own event still waits, and a new subscriber gets the retained value too.
fn on_sails(sails) {
    print(`the sails are ${sails.kind.to_lower()} at ${sails.speed}`);
    unsubscribe("mill.sails", "on_sails");
}

fn on_order(order) {
    try {
        let kilos = call_service("mill.grind", #{ sacks: order.loaves / 2 });
        print(`${kilos} kg of flour, for ${call_service("inn.guests").len()} guests`);
        this.loaves += order.loaves;
        publish("bakery.baked", order.loaves);
    } catch (problem) {
        print(`no flour: ${problem}`);
    }
}
