#!/usr/bin/env python3
"""Run clang-tidy on the given files, after a build. Each is read through a compiled unit that includes it.

The build's precompiled headers are GCC's, so this makes Clang's own. Without them, parsing Qt is most of the time.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"


def compile_flags(command: str) -> tuple[list[str], str | None]:
    """A compile command's flags without its input, output and warnings, and its precompiled header."""
    flags, header = [], None
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word == "-include":
            header = next(words)
        elif word in ("-o", "-c", "-x"):
            next(words)
        elif not word.startswith("-W"):
            flags.append(word)
    return flags, header


def members_of(unit: Path) -> list[Path]:
    """The project's sources in a compiled unit, which may be a whole folder."""
    if unit.parent.name == "Unity":
        return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', unit.read_text())]
    return [] if BUILD in unit.parents else [unit]


def units_for(files: list[Path], units: list[Path]) -> list[Path]:
    unit_of = {source: unit for unit in units for source in members_of(unit)}
    chosen = {unit_of[file] for file in files if file in unit_of}
    includes = {source: {Path(name).name for name in re.findall(r'#include "(.+)"', source.read_text())} for source in unit_of}
    for header in (file for file in files if file.suffix == ".h"):
        users = [source for source in unit_of if header.name in includes[source]]
        if users and not chosen.intersection(unit_of[user] for user in users):
            chosen.add(unit_of[next((user for user in users if user.stem == header.stem), users[0])])
    return sorted(chosen)


def main() -> int:
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): compile_flags(entry["command"]) for entry in entries}
    sources = units_for([Path(name).resolve() for name in sys.argv[1:]], list(commands))

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        def precompile(header: str) -> tuple[str, list[str]]:
            output = f"{scratch}/{Path(header).parent.name}.pch"
            flags = commands[Path(f"{header}.cxx")][0]
            subprocess.run(["clang++-22", *flags, "-w", "-fpch-instantiate-templates", "-x", "c++-header", header, "-o", output], check=True)
            return header, ["-include-pch", output]

        precompiled = dict(pool.map(precompile, {commands[source][1] for source in sources} - {None}))

        def passes(source: Path) -> bool:
            flags, header = commands[source]
            done = subprocess.run(["clang-tidy-22", "--quiet", source, "--", *flags, "-w", *precompiled.get(header, [])],
                                  capture_output=True, text=True)
            if done.returncode != 0:
                print(done.stdout or done.stderr, flush=True)
            return done.returncode == 0

        failed = list(pool.map(passes, sources)).count(False)
    print(f"clang-tidy read {len(sources)} units and found faults in {failed}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
