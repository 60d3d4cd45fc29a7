//! `import`, confined to the mod's own files.
//!
//! Oxidizer looks for a script's import from the game's working folder, so only a path that leads through `mods` and the
//! mod's folder finds one of them. A file that is imported can then name others from its own folder.

use rhai::{AST, Engine, EvalAltResult, Module, ModuleResolver, ParseError, Position, Scope};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

/// Without `.` and `..` steps, and with the ending that Rhai gives it.
fn clean(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|&part| !part.is_empty() && part != ".") {
        if part == ".." && parts.last().is_some_and(|&last| last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    Path::new(&parts.join("/")).with_extension("rhai").to_string_lossy().into_owned()
}

/// "bakery/lib/sums.rhai" for a path that ends in "mods/bakery/lib/sums".
pub fn below_mods(path: &str) -> Option<String> {
    format!("/{}", clean(path)).rsplit_once("/mods/").map(|(_, rest)| rest.into())
}

pub fn is_relative(path: &str) -> bool {
    !path.starts_with(['/', '\\']) && !path.contains(':')
}

pub struct Importable {
    /// As messages show it.
    pub path: String,
    pub is_script: bool,
    /// A syntax error in a file that nobody imports does no harm.
    pub tree: Result<AST, ParseError>,
}

#[derive(Default)]
pub struct Imports {
    /// By path below `mods`.
    pub files: BTreeMap<String, Importable>,
    /// `None` while its top level runs.
    modules: RefCell<BTreeMap<String, Option<Rc<Module>>>>,
}

impl Imports {
    fn locate(&self, source: Option<&str>, path: &str) -> Option<String> {
        let importer = self.files.iter().find(|(_, file)| !file.is_script && Some(file.path.as_str()) == source);
        match importer {
            Some((name, _)) if is_relative(path) => below_mods(&format!("mods/{name}/../{path}")),
            _ => below_mods(path),
        }
    }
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
        let Some(name) = self.locate(source, path) else {
            return refuse(
                "cannot be imported: Oxidizer looks for it from the game's working folder, not from the mod's. \
                 Give its whole path, or list it under 'scripts' in mod.toml",
            );
        };
        let Some(file) = self.files.get(&name) else { return refuse("is not a Rhai file of this mod") };
        match self.modules.borrow().get(&name) {
            Some(Some(module)) => return Ok(module.clone()),
            Some(None) => return refuse("imports itself"),
            None => {}
        }
        self.modules.borrow_mut().insert(name.clone(), None);
        let module = match &file.tree {
            Ok(tree) => Module::eval_ast_as_new(Scope::new(), tree, engine).map(Rc::new),
            Err(error) => Err(error.clone().into()),
        };
        match &module {
            Ok(module) => self.modules.borrow_mut().insert(name, Some(module.clone())),
            Err(_) => self.modules.borrow_mut().remove(&name),
        };
        module.map_err(|error| {
            if error.is_system_exception() && file.tree.is_ok() {
                error
            } else {
                EvalAltResult::ErrorInModule(file.path.clone(), error, at).into()
            }
        })
    }
}
