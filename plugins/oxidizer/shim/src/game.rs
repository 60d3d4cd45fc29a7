//! What needs the game does nothing and gives an empty value, so that the rest of a script still runs.

use crate::abi::Host;
use rhai::{
    AST, ASTNode, Dynamic, Engine, Expr, FuncRegistration, ImmutableString, Module, NativeCallContext, RhaiFunc, Stmt,
};
use std::any::TypeId;
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::rc::Rc;

/// A game object. It is null, and so is whatever is reached through it.
#[derive(Clone)]
pub struct Absent;

impl IntoIterator for Absent {
    type Item = Absent;
    type IntoIter = std::iter::Empty<Absent>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::empty()
    }
}

#[derive(Clone, Copy)]
enum Empty {
    Object,
    Nothing,
    False,
    Text(&'static str),
    /// The JSON that describes its argument.
    Inspection,
    /// A widget that nobody has touched gives back its value, which is its second argument.
    Unchanged,
}

// Oxidizer gains widgets with each version. These words of Dear ImGui mark the name of one that is not listed below.
const VALUE_WIDGET_WORDS: &str = "checkbox combo drag edit input knob listbox picker slider toggle";
const OTHER_WIDGET_WORDS: &str = "bar begin bullet button child collapsing column columns cursor disabled dummy end font \
    gauge header hovered image indent item label line menu panel plot popup progress radio row scroll selectable \
    separator spacing style tab table text tooltip tree unindent widget window";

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
    (Empty::Text("{}"), &[0], "debug_state"),
    (Empty::Inspection, &[1], "inspect"),
    (Empty::Text("{}"), &[1], "graph_probes"),
    (Empty::Text(""), &[1, 2], "starmap_forward"),
    (Empty::Unchanged, &[2], "checkbox input_text input_float input_int color_edit"),
    (Empty::Unchanged, &[3], "combo"),
    (Empty::Unchanged, &[4], "slider input_multiline"),
];

fn inspect(value: &Dynamic) -> String {
    let (kind, text) =
        if value.is::<Absent>() { ("null", "null".into()) } else { (value.type_name(), value.to_string()) };
    serde_json::json!({ "type": kind, "text": text, "count": null, "members": [], "items": [] }).to_string()
}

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
            Empty::Text(text) => text.into(),
            Empty::Inspection => inspect(arguments[0]).into(),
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
        .register_iterator::<Absent>()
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
        let is_arithmetic = matches!(name, "+" | "-" | "*" | "/" | "%" | "**" | ".." | "..=");
        let absorbs = if is_arithmetic { arguments.iter().any(absent) } else { arguments.first().is_some_and(absent) };
        Ok(absorbs.then(|| Dynamic::from(Absent)))
    });
}

/// What a function gives that neither the scripts nor the engine have, if its name is that of a widget.
fn unknown_widget(name: &str, count: usize) -> Option<Empty> {
    let has_word = |words: &str| words.split(' ').any(|word| name.split('_').any(|part| part == word));
    if has_word(VALUE_WIDGET_WORDS) {
        Some(if count >= 2 { Empty::Unchanged } else { Empty::False })
    } else {
        has_word(OTHER_WIDGET_WORDS).then_some(Empty::False)
    }
}

/// Adds the widgets that the scripts call and we do not know, and the `ksa` module. Oxidizer makes that from the
/// installed game; this one has whatever the scripts ask of it. Gives whether they can get hold of a game object.
pub fn register_used(engine: &mut Engine, host: Host, trees: &[&AST]) -> bool {
    let (mut ksa, mut widgets, mut gets_objects) = (Module::new(), Module::new(), false);
    let known = LazyCell::new(|| {
        let own = trees.iter().flat_map(|tree| tree.iter_fn_def()).map(|def| def.name.to_string());
        let native = engine.collect_fn_metadata(None, |info| Some(info.metadata.name.to_string()), true);
        own.chain(native).collect::<BTreeSet<_>>()
    });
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
            match (names.as_slice(), count) {
                (["ksa", inner @ ..], Some(count)) => {
                    gets_objects = true;
                    let shown = format!("{namespace}::{name}");
                    edit_module(&mut ksa, inner, |module| add_function(module, host, shown, count, Empty::Object));
                }
                (["ksa", inner @ ..], None) => {
                    edit_module(&mut ksa, inner, |module| _ = module.set_var(name.as_str(), 0_i64));
                }
                ([], Some(count)) => {
                    gets_objects |= matches!(name.as_str(), "result" | "static_get" | "static_call");
                    if let Some(empty) = unknown_widget(name, count).filter(|_| !known.contains(name.as_str())) {
                        add_function(&mut widgets, host, name.to_string(), count, empty);
                    }
                }
                _ => {}
            }
            true
        });
    }
    drop(known);
    engine.register_static_module("ksa", ksa.into()).register_global_module(widgets.into());
    gets_objects
}

fn edit_module(module: &mut Module, path: &[&str], edit: impl FnOnce(&mut Module)) {
    let [first, rest @ ..] = path else { return edit(module) };
    let mut inner = module.get_sub_module(first).cloned().unwrap_or_default();
    edit_module(&mut inner, rest, edit);
    module.set_sub_module(*first, inner);
}
