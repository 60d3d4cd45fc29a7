// A callback runs in every file that defines it, and all files share one `this`.

fn init() {
    provide("bakery.stock", "stock");
    publish_retained("bakery.sign", config_get("sign", "Open"));
}

fn stock(nothing) {
    this.loaves
}
