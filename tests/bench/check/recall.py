#!/usr/bin/env python3
"""Delete each declared dependency that the code really uses, one at a time, and count those that come back.

usage: recall.py FOLDER...   (folders of Luanti or Factorio mods; they are copied, not changed)

What the code uses is taken from Lua's own compiler, so that Mortise does not mark its own work. A mod uses a
dependency when its bytecode indexes a global, or a field of one, that the dependency sets and the mod itself does
not, or when it holds a path into the dependency.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from measure import MORTISE  # noqa: E402

RULES = ("undeclared-dependency", "transitive-dependency")
# Mods add to these, but the engine supplies them.
ENGINE = {"_G", "core", "data", "debug", "game", "global", "io", "math", "minetest", "os", "settings", "storage",
          "string", "table", "util", "vector"}
INSTRUCTION = re.compile(r"\t\d+\t\[\d+\]\t(\w+) *\t(\d+)? ?(\d+)? ?[^\t]*(?:\t; (.*))?$")
CONF_LIST = re.compile(r'^[ \t]*(?:optional_)?depends[ \t]*=[ \t]*(""".*?"""|[^\n]*)', re.M | re.S)


@dataclass
class Mod:
    name: str
    manifest: Path
    declared: list[str]
    sets: set[str] = field(default_factory=set)
    indexes: set[str] = field(default_factory=set)
    paths: set[str] = field(default_factory=set)


def read_bytecode(source: Path, mod: Mod) -> None:
    listing = subprocess.run(["luac5.4", "-l", "-p", source], capture_output=True, text=True, errors="replace").stdout
    held: dict[str, str] = {}  # the global that each register holds
    for match in filter(None, map(INSTRUCTION.match, listing.splitlines())):
        operation, a, b, comment = match.groups("")
        names = re.findall(r'"((?:[^"\\]|\\.)*)"', comment)
        mod.paths.update(found for name in names for found in re.findall(r"^__([\w -]+?)__[/.]", name))
        if operation == "SETTABUP" and comment.startswith("_ENV"):
            mod.sets.add(names[0])
        elif operation == "SETFIELD" and a in held:
            mod.sets.add(f"{held[a]}.{names[0]}")
        elif operation in ("GETFIELD", "SELF") and b in held and names:
            mod.indexes.update((held[b], f"{held[b]}.{names[0]}"))
        if operation == "GETTABUP" and comment.startswith("_ENV") and names[0] not in ENGINE:
            held[a] = names[0]
        elif operation == "RETURN":
            held.clear()
        elif not operation.startswith("SET"):
            held.pop(a, None)


def factorio_name(dependency: str) -> str:
    return re.sub(r"^\s*(\(\?\)|[?~+])?\s*|\s*[<>=].*$", "", dependency).strip()


def read_mod(folder: Path) -> Mod | None:
    if (folder / "info.json").exists():
        info = json.loads((folder / "info.json").read_text("utf-8-sig"))
        return Mod(info["name"], folder / "info.json", [factorio_name(d) for d in info.get("dependencies", [])])
    if not (folder / "init.lua").exists() or any(folder.glob("modpack.*")):
        return None
    conf = (folder / "mod.conf").read_text(errors="replace") if (folder / "mod.conf").exists() else ""
    name = next(iter(re.findall(r"^name *= *(\w+)", conf, re.M)), folder.name)
    if CONF_LIST.search(conf) or not (folder / "depends.txt").exists():
        return Mod(name, folder / "mod.conf", re.findall(r"\w+", " ".join(CONF_LIST.findall(conf))))
    return Mod(name, folder / "depends.txt", re.findall(r"\w+", (folder / "depends.txt").read_text()))


def find_mods(folder: Path) -> list[Mod]:
    if mod := read_mod(folder):
        for source in folder.rglob("*.lua"):
            read_bytecode(source, mod)
        return [mod]
    return [mod for child in sorted(folder.iterdir()) if child.is_dir() for mod in find_mods(child)]


def without(manifest: Path, name: str) -> str:
    text = manifest.read_text("utf-8-sig", errors="replace")
    if manifest.name == "info.json":
        info = json.loads(text)
        return json.dumps({**info, "dependencies": [d for d in info["dependencies"] if factorio_name(d) != name]})
    if manifest.name == "depends.txt":
        return re.sub(rf"\b{name}\b\??", "", text)
    return CONF_LIST.sub(lambda line: re.sub(rf"\b{name}\b", "", line[0]), text)


def comes_back(root: Path, mod: Mod, dependency: str) -> bool:
    saved = mod.manifest.read_bytes()
    mod.manifest.write_text(without(mod.manifest, dependency))
    report = subprocess.run([MORTISE, "check", root, "--format", "json"], capture_output=True).stdout
    mod.manifest.write_bytes(saved)
    return any(d["mod"] == mod.name and d["rule"] in RULES and f"from '{dependency}'" in d["message"]
               for d in json.loads(report)["diagnostics"])


def measure_recall(folder: Path) -> tuple[int, list[str]]:
    """How many used dependencies were deleted, and the ones that did not come back."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(folder, Path(scratch, "mods"), ignore=shutil.ignore_patterns("*.png", "*.ogg")))
        mods = {mod.name: mod for mod in find_mods(root)}
        setters = Counter(name for mod in mods.values() for name in mod.sets)
        tried, missed = 0, []
        for mod in mods.values():
            for name in dict.fromkeys(name for name in mod.declared if name in mods and name != mod.name):
                # With several setters, the bytecode alone does not tell whose it is.
                used = sorted(used for used in mod.indexes & mods[name].sets if setters[used] == 1)
                if used or name in mod.paths:
                    tried += 1
                    if not comes_back(root, mod, name):
                        missed.append(f"{mod.name} uses {name}: {', '.join(used[:3]) or 'a path'}")
        return tried, missed


if __name__ == "__main__":
    for argument in sys.argv[1:] or sys.exit(__doc__):
        total, misses = measure_recall(Path(argument))
        print(f"{argument}: {total - len(misses)} of {total} came back", *misses, sep="\n  ")
