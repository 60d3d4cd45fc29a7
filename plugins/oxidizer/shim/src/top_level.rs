//! Finds the names of a script's top level that its callbacks cannot see.
//!
//! Oxidizer calls a callback without running the top level again. The callback still has the top level's variables, but
//! the functions that it calls do not, and none of them has its imports or `global::` constants.

use crate::facts::{is_in_try, place};
use rhai::{AST, ASTNode, Expr, Module, ScriptFuncDef, Stmt};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const CALLBACKS: [&str; 9] = ["init", "loaded", "frame", "reload", "unload", "gui", "menu", "saving", "save_loaded"];

/// Whether the game calls any of its functions by itself.
pub fn has_callbacks(tree: &AST) -> bool {
    tree.iter_fn_def().any(|def| CALLBACKS.contains(&def.name.as_str()))
}

type Function = Rc<ScriptFuncDef>;

/// Visits each node, with whether it is in a `try`. The engine walks only whole trees, so the function gets its own.
fn walk(function: &Function, mut visit: impl FnMut(&ASTNode, bool)) {
    let mut module = Module::new();
    module.set_script_fn(function.clone());
    AST::new([], module).walk(&mut |path: &[ASTNode]| {
        visit(&path[path.len() - 1], is_in_try(path));
        true
    });
}

/// The functions that run in callbacks and in `handlers`, each with whether it is called by another, in a new scope.
fn reached<'a>(tree: &'a AST, handlers: &[&str]) -> Vec<(&'a Function, bool)> {
    let all: BTreeMap<_, _> = tree.iter_fn_def().map(|def| ((def.name.as_str(), def.params.len()), def)).collect();
    let names: BTreeSet<&str> = all.keys().map(|key| key.0).collect();
    let is_root = |name: &str| CALLBACKS.contains(&name) || handlers.contains(&name);
    let mut open: Vec<_> = all.keys().copied().filter(|(name, _)| is_root(name)).collect();
    let mut found: BTreeMap<_, _> = open.iter().map(|&key| (key, false)).collect();
    while let Some(key) = open.pop() {
        walk(all[&key], |node, is_caught| {
            let (ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _))
            | ASTNode::Stmt(Stmt::FnCall(call, _))) = node
            else {
                return;
            };
            let Some(&name) = names.get(call.name.as_str()).filter(|_| !call.is_qualified()) else { return };
            let callee = (name, call.args.len());
            if is_caught || !all.contains_key(&callee) {
                return;
            }
            if !found.contains_key(&callee) {
                open.push(callee);
            }
            *found.entry(callee).or_default() |= !call.capture_parent_scope;
        });
    }
    found.into_iter().map(|(key, has_new_scope)| (all[&key], has_new_scope)).collect()
}

/// The first use of each such name.
pub fn hidden_names(tree: &AST, handlers: &[&str]) -> Vec<Value> {
    let (mut variables, mut modules) = (BTreeSet::new(), BTreeSet::new());
    for statement in tree.statements() {
        match statement {
            Stmt::Var(variable, ..) => _ = variables.insert(variable.0.as_str()),
            Stmt::Import(import, _) => _ = modules.insert(import.1.as_str()),
            _ => {}
        }
    }
    let functions = reached(tree, handlers);
    // A function's import is seen by those that it calls.
    for (function, _) in &functions {
        walk(function, |node, _| {
            if let ASTNode::Stmt(Stmt::Import(import, _)) = node {
                modules.remove(import.1.as_str());
            }
        });
    }
    let mut found = BTreeMap::new();
    for (function, has_new_scope) in functions {
        walk(function, |node, is_caught| {
            let (namespace, variable) = match node {
                _ if is_caught => return,
                ASTNode::Expr(Expr::Variable(variable, slot, _)) if slot.is_none() && variable.0.is_none() => {
                    (&variable.2, variable.1.as_str())
                }
                ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)) => (&call.namespace, ""),
                _ => return,
            };
            let root = namespace.path.first().map_or("", |part| part.as_str());
            let (name, is_import, at) = match root {
                "" if has_new_scope && variables.contains(variable) => (variable, false, node.position()),
                "global" if variables.contains(variable) => (variable, false, namespace.position()),
                _ if modules.contains(root) => (root, true, namespace.position()),
                _ => return,
            };
            let first = found.entry((name.to_string(), is_import)).or_insert(at);
            *first = at.min(*first);
        });
    }
    let describe = |((name, is_import), at)| json!({ "name": name, "isImport": is_import, "at": place(at) });
    found.into_iter().map(describe).collect()
}
