//! Counts each mod's memory, and asks the host before it grows. Values reach other mods only as copies, so what is
//! allocated while a mod runs is that mod's.

use crate::abi::{Host, Keeper};
use rhai::{Array, Blob, Dynamic, Engine, EvalAltResult, INT, ImmutableString, Position};
use std::alloc::{GlobalAlloc, Layout, System};
use std::any::TypeId;
use std::cell::Cell;

const ASK_EVERY_BYTES: isize = 64 << 10;

thread_local! {
    static PAYER: Cell<Option<&'static Keeper>> = const { Cell::new(None) };
    /// Does the work of the functions that are guarded below.
    static UNGUARDED: Engine = charged_to(None, Engine::new);
}

pub fn charged_to<T>(payer: Option<&'static Keeper>, work: impl FnOnce() -> T) -> T {
    let outer = PAYER.replace(payer);
    let result = work();
    PAYER.set(outer);
    result
}

/// False past the ceiling. An allocator cannot unwind, so the process then ends, before the machine runs out.
fn charge(bytes: isize) -> bool {
    let Some(payer) = PAYER.get() else { return true };
    let held = payer.held_bytes.get().saturating_add(bytes);
    let allowed = bytes <= 0 || held <= payer.ceiling_bytes;
    if allowed {
        payer.held_bytes.set(held);
    }
    allowed
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request goes to the system's allocator unchanged, or fails.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if charge(layout.size() as isize) { unsafe { System.alloc(layout) } } else { std::ptr::null_mut() }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        charge(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let allowed = charge(size as isize - layout.size() as isize);
        if allowed { unsafe { System.realloc(block, layout, size) } } else { std::ptr::null_mut() }
    }
}

/// One mod's standing with the host.
pub struct Budget {
    host: Host,
    granted: Cell<isize>,
    refused: Cell<bool>,
}

impl Budget {
    pub fn new(host: Host) -> Self {
        Budget { host, granted: Cell::new(0), refused: Cell::new(false) }
    }

    /// Whether the mod may keep what it holds, and take `bytes` more.
    #[inline]
    pub fn allows(&self, bytes: usize) -> bool {
        let keeper = self.host.keeper;
        let held = keeper.held_bytes.get();
        if held.saturating_add_unsigned(bytes) > self.granted.get() {
            self.granted.set(held + ASK_EVERY_BYTES);
            self.refused.set(self.refused.get() || !(keeper.may_grow)(keeper.user, bytes));
        } else if held + 2 * ASK_EVERY_BYTES < self.granted.get() {
            self.granted.set(held + ASK_EVERY_BYTES);
        }
        !self.refused.get()
    }

    /// Whether the callback that has just ended went over the limit.
    pub fn take_refusal(&self) -> bool {
        self.allows(0);
        self.refused.take()
    }
}

/// Between two steps of a script, only these functions can take any amount of memory, so they ask first.
/// The engine's own size limits would walk a whole array at each `push`.
pub fn guard_bulk_functions(engine: &mut Engine, budget: &std::rc::Rc<Budget>) {
    let [array, blob, text] = [TypeId::of::<Array>(), TypeId::of::<Blob>(), TypeId::of::<ImmutableString>()];
    let [int, letter, any] = [TypeId::of::<INT>(), TypeId::of::<char>(), TypeId::of::<Dynamic>()];
    let signatures: [(&'static str, &[TypeId]); 8] = [
        ("blob", &[int]),
        ("blob", &[int, int]),
        ("pad", &[array, int, any]),
        ("pad", &[blob, int, int]),
        ("pad", &[text, int, letter]),
        ("pad", &[text, int, text]),
        ("replace", &[text, text, text]),
        ("replace", &[text, letter, text]),
    ];
    for (name, types) in signatures {
        let budget = budget.clone();
        engine.register_raw_fn(name, types, move |_, arguments| {
            if !budget.allows(request(name, arguments, budget.host.keeper)) {
                return Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into());
            }
            let rest: Array = arguments[1..].iter_mut().map(|argument| argument.take()).collect();
            UNGUARDED.with(|engine| engine.eval_fn_call::<Dynamic>(name, Some(&mut *arguments[0]), rest))
        });
    }
}

fn request(name: &str, arguments: &[&mut Dynamic], keeper: &Keeper) -> usize {
    let count = |index: usize| usize::try_from(arguments[index].as_int().unwrap_or(0)).unwrap_or(0);
    let text = |index: usize| arguments[index].to_string();
    match name {
        "blob" => count(0),
        "replace" => text(0).matches(&text(1)).count().saturating_mul(text(2).len()),
        _ if arguments[0].is_array() => {
            let before = keeper.held_bytes.get();
            let _item = arguments[2].clone();
            count(1).saturating_mul(size_of::<Dynamic>() + (keeper.held_bytes.get() - before) as usize)
        }
        _ => count(1),
    }
}
