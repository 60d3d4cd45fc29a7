//! Rhai's timestamps on the run's simulated time, so that a run repeats.

use crate::abi::Host;
use rhai::{Engine, EvalAltResult};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// A script sees only the differences between timestamps, so any instant will do.
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn register(engine: &mut Engine, Host { keeper, .. }: Host) {
    let now = move || {
        let passed = Duration::try_from_secs_f64((keeper.now)(keeper.user)).ok();
        passed.and_then(|passed| START.checked_add(passed)).unwrap_or(*START)
    };
    let elapsed = move |since: &mut Instant| -> Result<f64, Box<EvalAltResult>> {
        Ok(now().checked_duration_since(*since).ok_or("Time-stamp is later than now")?.as_secs_f64())
    };
    rhai::FuncRegistration::new("timestamp").with_volatility(true).register_into_engine(engine, now);
    engine.register_fn("elapsed", elapsed).register_get("elapsed", elapsed);
}
