//! Reports lines to the host's debugger through Rhai's debugging interface, and answers it while a script stands still.

use crate::abi::Host;
use crate::flat;
use crate::program::{bare_engine, look_engine, parse};
use rhai::debugger::{DebuggerCommand, DebuggerEvent};
use rhai::{AST, ASTNode, Array, CallFnOptions, Dynamic, Engine, EvalContext, Expr, INT, Map, Module, Scope, Stmt};
use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering;

/// Values may form cycles through closures.
const DEEPEST_SHOWN: usize = 32;

/// `RhaiQuestion`.
#[repr(u8)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the host makes these")]
pub enum Question {
    Callers,
    Variables,
    Look,
    CheckSyntax,
    Execute,
}

/// `RhaiStop`: a script that stands at the start of a line.
pub struct Stop<'a>(&'a mut dyn FnMut(Question, &str) -> Result<Dynamic, String>);

impl Stop<'_> {
    /// A flat value, or else a message.
    pub fn ask(&mut self, question: Question, code: &str) -> Result<Vec<u8>, String> {
        flat::write(&plain(&(self.0)(question, code)?, 0))
    }
}

/// The line that a function is running.
#[derive(Default)]
struct Line {
    number: usize,
    /// The addresses of its nodes so far. A loop on one line comes back to one of them.
    nodes: Vec<usize>,
}

impl Line {
    fn begins_at(&mut self, node: ASTNode) -> bool {
        let (Some(number), Some(address)) = (node.position().line(), address(node)) else { return false };
        let begins = number != self.number || self.nodes.contains(&address);
        if begins {
            self.number = number;
            self.nodes.clear();
        }
        // A huge literal on one line must not take quadratic time.
        if self.nodes.len() < 64 {
            self.nodes.push(address);
        }
        begins
    }
}

pub fn register(engine: &mut Engine, host: Host) {
    let Some(at_line) = host.keeper.at_line else { return };
    // For each level of calls.
    let lines = RefCell::new(Vec::<Line>::new());
    let is_held = Cell::new(false);
    #[allow(deprecated, reason = "Rhai marks the interface so because it may change")]
    engine.register_debugger(
        |_, debugger| debugger,
        move |mut context, event, node, source, position| {
            let level = context.call_level();
            let begins_line = match event {
                _ if is_held.get() => false,
                DebuggerEvent::Start | DebuggerEvent::Step => {
                    let mut lines = lines.borrow_mut();
                    if matches!(event, DebuggerEvent::Start) {
                        lines.clear();
                    }
                    lines.resize_with(level + 1, Line::default);
                    host.keeper.depth.set(level as u32);
                    lines[level].begins_at(node)
                }
                _ => {
                    lines.borrow_mut().truncate(level);
                    host.keeper.depth.set(level.saturating_sub(1) as u32);
                    false
                }
            };
            if begins_line && host.keeper.reports_lines.load(Ordering::Relaxed) {
                is_held.set(true);
                let mut stop = Stop(&mut |question, code| answer(&mut context, question, code));
                let line = position.line().unwrap_or(0) as u32;
                at_line(host.keeper.user, source.unwrap_or_default().into(), line, &mut stop);
                is_held.set(false);
            }
            // Only this callback can ask for the next, and the host may want one at any time.
            Ok(DebuggerCommand::StepInto)
        },
    );
}

/// The first line from `line` on that has code, or 0.
pub fn line_with_code(source: &[u8], line: u32) -> u32 {
    let mut lines = Vec::new();
    if let Ok(tree) = parse(&bare_engine(), source) {
        tree.walk(&mut |path: &[ASTNode]| {
            let node = path[path.len() - 1];
            lines.extend(address(node).and(node.position().line()));
            true
        });
    }
    lines.into_iter().map(|found| found as u32).filter(|&found| found >= line).min().unwrap_or(0)
}

/// Nothing for the empty statement that stands for the head of a function, nor for a part of a chain such as `a.b[c]`,
/// which the engine may visit twice.
fn address(node: ASTNode) -> Option<usize> {
    match node {
        ASTNode::Stmt(Stmt::Noop(_)) => None,
        ASTNode::Expr(Expr::Dot(..) | Expr::Index(..) | Expr::Property(..) | Expr::MethodCall(..)) => None,
        ASTNode::Stmt(statement) => Some(std::ptr::from_ref(statement).addr()),
        ASTNode::Expr(expression) => Some(std::ptr::from_ref(expression).addr()),
        _ => None,
    }
}

fn answer(context: &mut EvalContext, question: Question, code: &str) -> Result<Dynamic, String> {
    match question {
        Question::Callers => {
            let calls = context.global_runtime_state().debugger().call_stack().iter().rev();
            let describe = |call: &rhai::debugger::CallStackFrame| {
                let file = call.source.clone().unwrap_or_default();
                let line = call.pos.line().unwrap_or(0) as INT;
                let fields = [("name", call.fn_name.clone().into()), ("file", file.into()), ("line", line.into())];
                Dynamic::from_map(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
            };
            Ok(calls.map(describe).collect::<Array>().into())
        }
        Question::Variables => {
            let mut variables: Map = context.scope().iter().map(|(name, _, value)| (name.into(), value)).collect();
            variables.extend(context.this_ptr().map(|this| ("this".into(), this.flatten_clone())));
            Ok(variables.into())
        }
        Question::Look => look(context.scope(), context.this_ptr(), code),
        Question::CheckSyntax => compile(context.engine(), code).map(|_| Dynamic::UNIT),
        Question::Execute => {
            let engine = context.engine();
            let mut functions = Module::new();
            context.iter_namespaces().for_each(|module| _ = functions.merge(module));
            let tree = AST::new([], functions).merge(&compile(engine, code)?);
            let mut this = context.this_ptr_mut().map(std::mem::take);
            let result = call(engine, context.scope_mut(), this.as_mut(), &tree);
            if let Some((place, this)) = context.this_ptr_mut().zip(this) {
                *place = this;
            }
            result
        }
    }
}

/// Works out an expression on copies of the variables, with none of the mod's functions nor the game's.
fn look(scope: &Scope, this: Option<&Dynamic>, expression: &str) -> Result<Dynamic, String> {
    let engine = look_engine();
    let mut copies = Scope::new();
    scope.iter().for_each(|(name, _, value)| _ = copies.push_dynamic(name, value));
    let tree = compile(&engine, &format!("({expression}\n)"))?;
    call(&engine, &mut copies, this.map(Dynamic::flatten_clone).as_mut(), &tree)
}

/// The same between callbacks, as a flat value.
pub fn look_at_rest(scope: &Scope, this: &Dynamic, expression: &str) -> Result<Vec<u8>, String> {
    flat::write(&plain(&look(scope, Some(this), expression)?, 0))
}

/// The code becomes a function's body, since only there can it have `this`.
fn compile(engine: &Engine, code: &str) -> Result<AST, String> {
    engine.compile(format!("fn console_line() {{ {code}\n}}")).map_err(|error| error.0.to_string())
}

fn call(engine: &Engine, scope: &mut Scope, this: Option<&mut Dynamic>, tree: &AST) -> Result<Dynamic, String> {
    let mut options = CallFnOptions::new().eval_ast(false);
    options.this_ptr = this;
    let result = engine.call_fn_with_options(options, scope, tree, "console_line", ());
    result.map_err(|error| crate::fault::Fault::of(*error, "", "", rhai::Position::NONE).message)
}

/// A copy that JSON can hold, with text for the rest.
fn plain(value: &Dynamic, depth: usize) -> Dynamic {
    if depth == DEEPEST_SHOWN {
        "…".into()
    } else if let Some(map) = value.read_lock::<Map>() {
        Dynamic::from_map(map.iter().map(|(name, field)| (name.clone(), plain(field, depth + 1))).collect())
    } else if let Some(array) = value.read_lock::<Array>() {
        Dynamic::from_array(array.iter().map(|item| plain(item, depth + 1)).collect())
    } else if flat::write(value).is_ok() {
        value.flatten_clone()
    } else {
        format!("<{value}>").into()
    }
}
