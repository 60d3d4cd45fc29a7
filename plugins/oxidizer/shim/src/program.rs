//! A mod's compiled files, and the engine that runs them. It can read no file: the host hands over all that there are.

use crate::abi::{Host, SourceFile};
use crate::fault::{Fault, TOP_LEVEL};
use crate::memory::{self, Budget};
use crate::script::Script;
use crate::{functions, game};
use rhai::packages::{Package, StandardPackage};
use rhai::{
    AST, CallFnOptions, Dynamic, Engine, EvalAltResult, FuncArgs, Module, ModuleResolver, ParseError, ParseErrorType,
    Position, Scope,
};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

const STEPS_BETWEEN_POLLS: u64 = 64;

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
        let mut engine = Engine::new_raw();
        engine.set_max_strings_interned(rhai::default_limits::MAX_STRINGS_INTERNED);
        engine.register_global_module(STANDARD.with(Rc::clone));
        game::register(&mut engine, host);
        functions::register(&mut engine, host, &script);
        memory::guard_bulk_functions(&mut engine, budget);
        let budget = budget.clone();
        engine.on_progress(move |steps| {
            let goes_on = budget.allows(0) && (steps % STEPS_BETWEEN_POLLS != 0 || !host.bus.must_return());
            (!goes_on).then_some(Dynamic::UNIT)
        });

        let (mut files, mut imports) = (Vec::new(), Imports::default());
        for source in sources {
            let path = source.path.lossy();
            let mut tree = parse(&engine, source.text.bytes());
            if let Ok(tree) = &mut tree {
                tree.set_source(path.as_ref());
            }
            if source.runs {
                let tree = tree.clone().map_err(|error| Fault::at(error.0.to_string(), &path, error.1))?;
                files.push(File::new(&path, tree));
            }
            imports.trees.insert(path.into_owned(), tree);
        }
        engine.register_static_module("ksa", game::typed_module(host, imports.trees.values().flatten()).into());
        engine.set_module_resolver(imports);
        Ok(Program { engine, files })
    }
}

pub fn parse(engine: &Engine, source: &[u8]) -> Result<AST, ParseError> {
    let text = std::str::from_utf8(source).map_err(|error| {
        let line = source[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        let problem = rhai::LexError::ImproperSymbol(String::new(), "This line is not UTF-8 text".into());
        ParseError(ParseErrorType::BadInput(problem).into(), Position::new(line.try_into().unwrap_or(u16::MAX), 1))
    })?;
    // As when the engine reads a file itself, a first line with `#!` is passed over.
    let start = if text.starts_with("#!") { text.find('\n').unwrap_or(text.len()) } else { 0 };
    engine.compile(&text[start..])
}

#[derive(Default)]
struct Imports {
    /// A syntax error in a file that nobody imports does no harm.
    trees: BTreeMap<String, Result<AST, ParseError>>,
    /// `None` while its top level runs.
    modules: RefCell<BTreeMap<String, Option<Rc<Module>>>>,
}

/// `path` from the folder of `source`.
fn locate(source: &str, path: &str) -> String {
    let mut parts: Vec<&str> = source.split('/').collect();
    parts.pop();
    for part in path.strip_suffix(".rhai").unwrap_or(path).split('/').filter(|&part| part != ".") {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    parts.join("/") + ".rhai"
}

impl ModuleResolver for Imports {
    fn resolve(
        &self,
        engine: &Engine,
        source: Option<&str>,
        path: &str,
        at: Position,
    ) -> Result<Rc<Module>, Box<EvalAltResult>> {
        let refuse = |problem: &str| Err(EvalAltResult::ErrorRuntime(format!("'{path}' {problem}").into(), at).into());
        let file = locate(source.unwrap_or_default(), path);
        let Some(tree) = self.trees.get(&file) else { return refuse("is not a Rhai file of this mod") };
        match self.modules.borrow().get(&file) {
            Some(Some(module)) => return Ok(module.clone()),
            Some(None) => return refuse("imports itself"),
            None => {}
        }
        self.modules.borrow_mut().insert(file.clone(), None);
        let module = match tree {
            Ok(tree) => Module::eval_ast_as_new(Scope::new(), tree, engine).map(Rc::new),
            Err(error) => Err(error.clone().into()),
        };
        match &module {
            Ok(module) => self.modules.borrow_mut().insert(file.clone(), Some(module.clone())),
            Err(_) => self.modules.borrow_mut().remove(&file),
        };
        module.map_err(|error| {
            if error.is_system_exception() && tree.is_ok() {
                error
            } else {
                EvalAltResult::ErrorInModule(file, error, at).into()
            }
        })
    }
}
