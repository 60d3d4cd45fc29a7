//! One mod: its program, and the `this` that outlives it.

use crate::abi::{Host, SourceFile};
use crate::fault::Fault;
use crate::flat;
use crate::memory::{self, Budget};
use crate::program::{File, Program};
use rhai::{CallFnOptions, Dynamic, FuncArgs, Map, Scope};
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

struct State {
    program: Option<Program>,
    compiled: Option<Program>,
    this: Dynamic,
    /// The variables that lines of the console have made.
    console: Scope<'static>,
}

impl State {
    fn new() -> Self {
        State { program: None, compiled: None, this: Map::new().into(), console: Scope::new() }
    }

    /// Calls `function` in the first `most` files that define it, and gives the last result.
    fn call(
        &mut self,
        function: &str,
        arguments: impl FuncArgs + Clone,
        most: usize,
    ) -> Result<Option<Dynamic>, Fault> {
        let Some(Program { engine, files }) = &mut self.program else { return Ok(None) };
        let mut files = files.iter_mut().filter(|file| file.defines(function)).take(most).peekable();
        while let Some(file) = files.next() {
            let options = CallFnOptions::new().bind_this_ptr(&mut self.this);
            if files.peek().is_none() {
                return file.call(engine, options, function, arguments).map(Some);
            }
            drop(file.call(engine, options, function, arguments.clone())?);
        }
        Ok(None)
    }
}

pub struct Script {
    host: Host,
    budget: Rc<Budget>,
    state: RefCell<State>,
    must_clear: Cell<bool>,
}

impl Script {
    pub fn new(host: Host) -> Self {
        Script { host, budget: Rc::new(Budget::new(host)), state: State::new().into(), must_clear: false.into() }
    }

    /// Every way into the engine. A fault goes to the host, and no panic gets out.
    fn enter(&self, work: impl FnOnce(&mut State) -> Result<(), Fault>) {
        let keeper = self.host.keeper;
        memory::charged_to(Some(keeper), || {
            let fault = match self.state.try_borrow_mut() {
                Ok(mut state) => catch_unwind(AssertUnwindSafe(|| work(&mut state).err()))
                    .unwrap_or_else(|_| Some(String::from("the Rhai engine panicked").into())),
                Err(_) => Some(String::from("the script is busy further up this call").into()),
            };
            if self.budget.take_refusal() {
                (keeper.out_of_memory)(keeper.user, &fault.as_ref().unwrap_or(&Fault::default()).raw());
            }
            if let Some(fault) = fault {
                self.host.bus.fail(&fault.raw());
            }
        });
        if self.must_clear.get() {
            self.clear();
        }
    }

    /// Frees all that the mod holds: now, or as soon as it stops running.
    pub fn clear(&self) {
        let state = self.state.try_borrow_mut();
        self.must_clear.set(state.is_err());
        if let Ok(mut state) = state {
            memory::charged_to(Some(self.host.keeper), || *state = State::new());
        }
    }

    pub fn compile(self: &Rc<Self>, sources: &[SourceFile]) {
        self.enter(|state| {
            state.compiled = Some(Program::compile(sources, self.host, Rc::downgrade(self), &self.budget)?);
            Ok(())
        });
    }

    pub fn run(&self) {
        self.enter(|state| {
            state.program = state.compiled.take();
            let Some(Program { engine, files }) = &mut state.program else { return Ok(()) };
            files.iter_mut().try_for_each(|file| file.run(engine))
        });
    }

    pub fn callback(&self, name: &str, arguments: &[f64]) {
        self.enter(|state| state.call(name, arguments.to_vec(), usize::MAX).map(drop));
    }

    pub fn deliver(&self, function: &str, bytes: &[u8]) {
        self.enter(|state| {
            if state.call(function, (flat::read(bytes),), usize::MAX)?.is_none() {
                self.host.bus.report(&no_function(function).raw());
            }
            Ok(())
        });
    }

    pub fn serve(&self, function: &str, bytes: &[u8]) {
        self.enter(|state| {
            let result = state.call(function, (flat::read(bytes),), 1)?.ok_or_else(|| no_function(function))?;
            self.host.bus.reply(&flat::write(&result)?);
            Ok(())
        });
    }

    /// The value of an expression over `this` and the first file's variables. It changes nothing.
    pub fn look(&self, expression: &str) -> Result<Vec<u8>, String> {
        let state = self.state.try_borrow().map_err(|_| "the script is running: look in one of its frames")?;
        let file = state.program.as_ref().and_then(|program| program.files.first());
        crate::debugger::look_at_rest(&file.ok_or("the mod has no code loaded")?.scope, &state.this, expression)
    }

    /// The code becomes a function's body, since only there can it have `this`. It sees the mod's functions.
    pub fn evaluate(&self, code: &str) {
        self.enter(|state| {
            let Some(Program { engine, files }) = &state.program else {
                return Err(String::from("the mod has no code loaded").into());
            };
            let source = format!("fn console_line() {{ {code}\n}}");
            let line = engine.compile(crate::conditions::rewrite(&source)).or_else(|_| engine.compile(source));
            let line = line.map_err(|error| error.0.to_string())?;
            let mut tree = files.iter().rev().fold(rhai::AST::empty(), |all, file| all.merge(&file.tree)).merge(&line);
            tree.set_source(files[0].path.as_str());
            let mut console = File::new("", tree);
            console.scope = std::mem::take(&mut state.console);
            let options = CallFnOptions::new().bind_this_ptr(&mut state.this).rewind_scope(false);
            let result = console.call(engine, options, "console_line", ());
            state.console = console.scope;
            let value = result.map_err(|fault| fault.message)?;
            self.host.bus.reply(&flat::write(&value).or_else(|_| flat::write(&value.to_string().into()))?);
            Ok(())
        });
    }
}

fn no_function(name: &str) -> Fault {
    format!("the script has no function '{name}'").into()
}
