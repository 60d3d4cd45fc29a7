//! The baseline of a Rhai service call: the engine's own `call_fn`, with serde_json both ways.
//! usage: call_fn FUNCTION JSON TIMES. It prints the nanoseconds of one call, in the best of its batches.

use rhai::{CallFnOptions, Dynamic, Engine, Map, Scope};
use std::hint::black_box;
use std::time::{Duration, Instant};

const BATCHES: u32 = 30;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, function, json, times] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: call_fn FUNCTION JSON TIMES".into());
    };
    let times: u32 = times.parse()?;
    let engine = Engine::new();
    let tree = engine.compile(include_str!("../../oxidizer/peers/peer.rhai"))?;
    let (mut scope, mut this) = (Scope::new(), Dynamic::from(Map::new()));
    let mut best = Duration::MAX;
    for _ in 0..BATCHES {
        let start = Instant::now();
        for _ in 0..times {
            let argument: Dynamic = serde_json::from_str(black_box(json))?;
            let options = CallFnOptions::new().eval_ast(false).bind_this_ptr(&mut this);
            let result: Dynamic = engine.call_fn_with_options(options, &mut scope, &tree, function, (argument,))?;
            black_box(serde_json::to_string(&result)?);
        }
        best = best.min(start.elapsed());
    }
    println!("{}", best.as_nanos() / u128::from(times));
    Ok(())
}
