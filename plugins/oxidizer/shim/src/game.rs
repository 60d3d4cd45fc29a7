//! What needs the game does nothing and gives an empty value, so that the rest of a script still runs.

use crate::abi::Host;
use rhai::{
    AST, ASTNode, Dynamic, Engine, Expr, FuncRegistration, ImmutableString, Module, NativeCallContext, RhaiFunc, Stmt,
};
use std::any::TypeId;
use std::rc::Rc;

/// A game object. It is null, and so is whatever is reached through it.
#[derive(Clone)]
pub struct Absent;

#[derive(Clone, Copy)]
enum Empty {
    Object,
    Nothing,
    False,
    Text,
    /// A widget that nobody has touched gives back its value, which is its second argument.
    Unchanged,
}

/// Names, by their result and their numbers of arguments.
const FUNCTIONS: &[(Empty, &[usize], &str)] = &[
    (Empty::Object, &[0], "result"),
    (Empty::Object, &[2], "static_get"),
    (Empty::Object, &[2, 3], "static_call"),
    (Empty::False, &[0], "starmap_available"),
    (Empty::False, &[1], "set_result begin button header begin_tab_bar begin_tab begin_menu ctrl_shortcut"),
    (Empty::False, &[1, 2], "menu_item"),
    (Empty::False, &[2], "begin_child"),
    (Empty::False, &[3], "static_set"),
    (Empty::False, &[4], "patch"),
    (Empty::Nothing, &[0], "end same_line separator end_tab_bar end_tab end_child end_menu"),
    (Empty::Nothing, &[1], "text set_next_item_width debug_continue"),
    (Empty::Nothing, &[2], "text_colored set_next_window_size set_next_window_pos set_cursor_pos"),
    (Empty::Nothing, &[2], "progress_bar debug_breakpoints"),
    (Empty::Nothing, &[2, 3], "starmap_subscribe starmap_unsubscribe starmap_publish"),
    (Empty::Text, &[0], "debug_state"),
    (Empty::Text, &[1], "inspect graph_probes"),
    (Empty::Text, &[1, 2], "starmap_forward"),
    (Empty::Unchanged, &[2], "checkbox input_text input_float input_int color_edit"),
    (Empty::Unchanged, &[3], "combo"),
    (Empty::Unchanged, &[4], "slider input_multiline"),
];

fn add_function(module: &mut Module, host: Host, shown: String, count: usize, empty: Empty) {
    let registration = FuncRegistration::new(shown.rsplit("::").next().unwrap_or_default());
    let function = move |call: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
        if let Some(call) = call {
            host.at(&call, || (host.keeper.needs_game)(host.keeper.user, shown.as_str().into()));
        }
        Ok(match empty {
            Empty::Object => Dynamic::from(Absent),
            Empty::Nothing => Dynamic::UNIT,
            Empty::False => Dynamic::FALSE,
            Empty::Text => "".into(),
            Empty::Unchanged => arguments[1].take(),
        })
    };
    let function = RhaiFunc::Pure { func: Rc::new(function), has_context: true, is_pure: true, is_volatile: true };
    registration.set_into_module_raw(module, vec![TypeId::of::<Dynamic>(); count], function);
}

pub fn register(engine: &mut Engine, host: Host) {
    let mut module = Module::new();
    for &(empty, counts, names) in FUNCTIONS {
        for name in names.split(' ') {
            counts.iter().for_each(|&count| add_function(&mut module, host, name.into(), count, empty));
        }
    }
    engine.register_global_module(module.into());
    // Scripts made in Oxidizer's graph editor pass every value through this.
    engine.register_fn("graph_probe", |_: &str, value: Dynamic| value);
    register_object(engine);
}

fn register_object(engine: &mut Engine) {
    engine
        .register_type_with_name::<Absent>("Obj")
        .register_fn("is_null", |_: &mut Absent| true)
        .register_fn("float", |_: &mut Absent| ())
        .register_fn("len", |_: &mut Absent| -1_i64)
        .register_fn("set", |_: &mut Absent, _: &str, _: Dynamic| false)
        .register_fn("to_string", |_: &mut Absent| "null")
        .register_fn("to_debug", |_: &mut Absent| "null")
        .register_indexer_get(|_: &mut Absent, _: i64| Absent)
        // The engine tries these for a property that it does not know.
        .register_indexer_get(|_: &mut Absent, _: ImmutableString| Absent)
        .register_indexer_set(|_: &mut Absent, _: ImmutableString, _: Dynamic| ());
    // The game's typed functions give `()` for null.
    for (operator, answer) in [("==", true), ("!=", false)] {
        engine.register_fn(operator, move |_: &mut Absent, (): ()| answer);
        engine.register_fn(operator, move |(): (), _: Absent| answer);
    }
    #[expect(deprecated, reason = "Rhai marks its volatile functions so")]
    engine.on_missing_function(|name, arguments, _, _| {
        let absent = |argument: &&mut Dynamic| argument.is::<Absent>();
        let is_arithmetic = matches!(name, "+" | "-" | "*" | "/" | "%" | "**");
        let absorbs = if is_arithmetic { arguments.iter().any(absent) } else { arguments.first().is_some_and(absent) };
        Ok(absorbs.then(|| Dynamic::from(Absent)))
    });
}

/// Oxidizer makes its `ksa` module from the installed game. This one has whatever the scripts ask of it.
pub fn typed_module<'a>(host: Host, trees: impl Iterator<Item = &'a AST>) -> Module {
    let mut root = Module::new();
    for tree in trees {
        tree.walk(&mut |path: &[ASTNode]| {
            let (namespace, name, count) = match path.last() {
                Some(ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))) => {
                    (&call.namespace, &call.name, Some(call.args.len()))
                }
                Some(ASTNode::Expr(Expr::Variable(variable, ..))) => (&variable.2, &variable.1, None),
                _ => return true,
            };
            let names: Vec<&str> = namespace.path.iter().map(|part| part.as_str()).collect();
            if let ["ksa", inner @ ..] = names.as_slice() {
                edit_module(&mut root, inner, |module| match count {
                    Some(count) => add_function(module, host, format!("{namespace}::{name}"), count, Empty::Object),
                    None => _ = module.set_var(name.as_str(), 0_i64),
                });
            }
            true
        });
    }
    root
}

fn edit_module(module: &mut Module, path: &[&str], edit: impl FnOnce(&mut Module)) {
    let [first, rest @ ..] = path else { return edit(module) };
    let mut inner = module.get_sub_module(first).cloned().unwrap_or_default();
    edit_module(&mut inner, rest, edit);
    module.set_sub_module(*first, inner);
}
