//! A mod's compiled files, and the engine that runs them. It can read no file: the host hands over all that there are.

use crate::abi::{Host, SourceFile};
use crate::fault::{Fault, TOP_LEVEL};
use crate::imports::{Importable, Imports};
use crate::memory::{self, Budget};
use crate::script::Script;
use crate::{clock, conditions, debugger, functions, game};
use rhai::packages::{Package, StandardPackage};
use rhai::{
    AST, CallFnOptions, Dynamic, Engine, EvalAltResult, FuncArgs, Module, ParseError, ParseErrorType, Position, Scope,
};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};
use std::sync::Once;

const STEPS_BETWEEN_POLLS: u64 = 64;
/// Oxidizer's limit on nested expressions and blocks, at the top level and in functions.
const DEEPEST: usize = 128;

thread_local! {
    static STANDARD: Rc<Module> = memory::charged_to(None, || StandardPackage::new().as_shared_module());
}

pub struct File {
    pub path: String,
    pub tree: AST,
    pub scope: Scope<'static>,
    /// Where each function starts.
    functions: BTreeMap<String, Position>,
}

impl File {
    pub fn new(path: &str, tree: AST) -> Self {
        let functions = tree.iter_fn_def().map(|def| (def.name.to_string(), def.body.start_position())).collect();
        File { path: path.into(), tree, scope: Scope::new(), functions }
    }

    pub fn defines(&self, function: &str) -> bool {
        self.functions.contains_key(function)
    }

    pub fn run(&mut self, engine: &Engine) -> Result<(), Fault> {
        let outcome = engine.run_ast_with_scope(&mut self.scope, &self.tree);
        outcome.map_err(|error| Fault::of(*error, &self.path, TOP_LEVEL, Position::NONE))
    }

    pub fn call(
        &mut self,
        engine: &Engine,
        options: CallFnOptions,
        function: &str,
        arguments: impl FuncArgs,
    ) -> Result<Dynamic, Fault> {
        let options = options.eval_ast(false);
        engine.call_fn_with_options(options, &mut self.scope, &self.tree, function, arguments).map_err(|error| {
            let start = self.functions.get(function).copied().unwrap_or_default();
            match *error {
                EvalAltResult::ErrorFunctionNotFound(name, at) if name == function && at.is_none() => {
                    Fault::at(format!("the function '{name}' has the wrong number of parameters"), &self.path, start)
                }
                other => Fault::of(other, &self.path, function, start),
            }
        })
    }
}

pub struct Program {
    pub engine: Engine,
    /// Those that the manifest names, in its order.
    pub files: Vec<File>,
}

impl Program {
    pub fn compile(
        sources: &[SourceFile],
        host: Host,
        script: Weak<Script>,
        budget: &Rc<Budget>,
    ) -> Result<Self, Fault> {
        let mut engine = bare_engine();
        engine.set_max_strings_interned(rhai::default_limits::MAX_STRINGS_INTERNED);
        engine.register_global_module(STANDARD.with(Rc::clone));
        game::register(&mut engine, host);
        clock::register(&mut engine, host);
        conditions::register(&mut engine);
        debugger::register(&mut engine, host);
        functions::register(&mut engine, host, &script);
        memory::guard_bulk_functions(&mut engine, budget);
        let budget = budget.clone();
        engine.on_progress(move |steps| {
            let goes_on = budget.allows(0) && (steps % STEPS_BETWEEN_POLLS != 0 || !host.bus.must_return());
            (!goes_on).then_some(Dynamic::UNIT)
        });

        let trees: Vec<_> = sources.iter().map(|source| parse(&engine, source.text.bytes())).collect();
        let uses_game = game::register_used(&mut engine, host, &trees.iter().flatten().collect::<Vec<_>>());
        // The scripts are within the limit as written, and rewriting nests them deeper.
        engine.set_max_expr_depths(2 * DEEPEST, 2 * DEEPEST);
        let (mut files, mut imports) = (Vec::new(), Imports::default());
        for (mut tree, source) in trees.into_iter().zip(sources) {
            let path = source.path.lossy().into_owned();
            if let Ok(tree) = &mut tree {
                if uses_game {
                    let rewritten = conditions::rewrite(without_shebang(&source.text.lossy()));
                    *tree = engine.compile(rewritten).unwrap_or_else(|_| tree.clone());
                }
                tree.set_source(path.as_str());
            }
            if source.is_script {
                let tree = tree.clone().map_err(|error| Fault::at(error.0.to_string(), &path, error.1))?;
                files.push(File::new(&path, tree));
            }
            imports.files.insert(source.name.lossy().into(), Importable { path, is_script: source.is_script, tree });
        }
        engine.set_module_resolver(imports);
        Ok(Program { engine, files })
    }
}

/// An engine that parses as Oxidizer's does, and has no functions.
pub fn bare_engine() -> Engine {
    // The hashes name closures and order functions, and would differ in each process.
    static SEED: Once = Once::new();
    SEED.call_once(|| _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4])));
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(DEEPEST, DEEPEST);
    engine
}

/// An engine with the standard functions alone, which soon gives up.
pub fn look_engine() -> Engine {
    const MOST: usize = 1_000_000;
    let mut engine = bare_engine();
    engine.register_global_module(STANDARD.with(Rc::clone));
    engine.set_max_operations(MOST as u64).set_max_array_size(MOST).set_max_string_size(16 * MOST);
    engine
}

/// As when the engine reads a file itself, a first line with `#!` is passed over.
fn without_shebang(text: &str) -> &str {
    if text.starts_with("#!") { &text[text.find('\n').unwrap_or(text.len())..] } else { text }
}

pub fn parse(engine: &Engine, source: &[u8]) -> Result<AST, ParseError> {
    let text = std::str::from_utf8(source).map_err(|error| {
        let line = source[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        let problem = rhai::LexError::ImproperSymbol(String::new(), "This line is not UTF-8 text".into());
        ParseError(ParseErrorType::BadInput(problem).into(), Position::new(line.try_into().unwrap_or(u16::MAX), 1))
    })?;
    engine.compile(without_shebang(text))
}
