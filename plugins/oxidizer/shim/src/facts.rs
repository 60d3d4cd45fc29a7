//! What a file says about the bus and its imports, from the engine's syntax tree. Nothing is run.

use crate::{imports, top_level};
use rhai::{ASTNode, Expr, FnCallExpr, OptimizationLevel, Position, Stmt};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const BUS_FUNCTIONS: [&str; 5] = ["publish", "publish_retained", "subscribe", "provide", "call_service"];

/// Each `const` with a literal string, by name; `None` where the name has other meanings too.
type Constants = BTreeMap<String, Option<String>>;

pub fn place(position: Position) -> Value {
    json!([position.line().unwrap_or(1), position.position().unwrap_or(1).max(1)])
}

/// The known start of a string, and whether that is all of it.
fn known_text(expression: &Expr, constants: &Constants) -> (String, bool) {
    let parts = match expression {
        Expr::StringConstant(text, _) => return (text.to_string(), true),
        Expr::Variable(variable, ..) if variable.2.is_empty() || variable.2.to_string() == "global" => {
            let text = constants.get(variable.1.as_str()).cloned().flatten();
            return text.map_or((String::new(), false), |text| (text, true));
        }
        Expr::InterpolatedString(parts, _) => parts.as_slice(),
        Expr::FnCall(call, _) if call.name == "+" => call.args.as_slice(),
        _ => return (String::new(), false),
    };
    let mut start = String::new();
    for (text, whole) in parts.iter().map(|part| known_text(part, constants)) {
        start += &text;
        if !whole {
            return (start, false);
        }
    }
    (start, true)
}

fn argument(call: &FnCallExpr, index: usize, constants: &Constants) -> Value {
    call.args.get(index).map_or(Value::Null, |expression| {
        let (text, whole) = known_text(expression, constants);
        json!({ "text": text, "whole": whole, "at": place(expression.start_position()) })
    })
}

pub fn is_in_try(path: &[ASTNode]) -> bool {
    path.windows(2).any(|pair| match pair {
        [ASTNode::Stmt(Stmt::TryCatch(parts, _)), ASTNode::Stmt(inner)] => {
            parts.body.statements().as_ptr_range().contains(&std::ptr::from_ref(*inner))
        }
        _ => false,
    })
}

fn constants(tree: &rhai::AST) -> Constants {
    let mut found = Constants::new();
    let mut note = |name: &str, text| _ = found.entry(name.into()).and_modify(|known| *known = None).or_insert(text);
    tree.iter_fn_def().flat_map(|def| &def.params).for_each(|name| note(name, None));
    tree.walk(&mut |path: &[ASTNode]| {
        match path.last() {
            Some(ASTNode::Stmt(Stmt::Var(variable, flags, _))) => match &variable.1 {
                Expr::StringConstant(text, _) if flags.contains(rhai::ASTFlags::CONSTANT) => {
                    note(variable.0.as_str(), Some(text.to_string()));
                }
                _ => note(variable.0.as_str(), None),
            },
            Some(ASTNode::Stmt(Stmt::For(parts, _))) => note(parts.0.as_str(), None),
            _ => {}
        }
        true
    });
    found
}

/// RhaiFacts.cpp reads the result.
pub fn read(source: &[u8]) -> Value {
    let mut engine = crate::program::bare_engine();
    engine.set_optimization_level(OptimizationLevel::None);
    let tree = match crate::program::parse(&engine, source) {
        Ok(tree) => tree,
        Err(error) => return json!({ "error": { "message": error.0.to_string(), "at": place(error.1) } }),
    };
    let constants = constants(&tree);
    let (mut calls, mut imported) = (Vec::new(), Vec::new());
    tree.walk(&mut |path: &[ASTNode]| {
        if let Some(ASTNode::Stmt(Stmt::Import(import, _))) = path.last() {
            if let ((text, true), false) = (known_text(&import.0, &constants), is_in_try(path)) {
                imported.push(json!({
                    "path": text,
                    "belowMods": imports::below_mods(&text),
                    "isRelative": imports::is_relative(&text),
                    "at": place(import.0.start_position()),
                }));
            }
        }
        if let Some(ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))) = path.last() {
            let is_own = || tree.iter_fn_def().any(|def| def.name == call.name && def.params.len() == call.args.len());
            if BUS_FUNCTIONS.contains(&call.name.as_str()) && !call.is_qualified() && !call.args.is_empty() && !is_own()
            {
                let top_level = tree.statements().as_ptr_range();
                calls.push(json!({
                    "function": call.name.as_str(),
                    "name": argument(call, 0, &constants),
                    "handler": argument(call, 1, &constants),
                    "inTry": is_in_try(path),
                    "atLoad": matches!(path[0], ASTNode::Stmt(first) if top_level.contains(&std::ptr::from_ref(first))),
                }));
            }
        }
        true
    });
    let functions: Vec<Value> = (tree.iter_fn_def().filter(|def| rhai::is_valid_identifier(&def.name)))
        .map(|def| json!({ "name": def.name.as_str(), "body": place(def.body.start_position()) }))
        .collect();
    let takes_handler = |call: &&Value| call["function"] == "subscribe" || call["function"] == "provide";
    let handlers: Vec<_> =
        calls.iter().filter(takes_handler).filter_map(|call| call["handler"]["text"].as_str()).collect();
    json!({
        "hidden": top_level::hidden_names(&tree, &handlers),
        "hasCallbacks": top_level::has_callbacks(&tree),
        "functions": functions,
        "calls": calls,
        "imports": imported,
    })
}
