#!/usr/bin/env python3
"""Run clang-tidy on the given files, after a build. A header is read through a source file that includes it.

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


def sources_for(files: list[Path], built: list[Path]) -> list[Path]:
    chosen = {file for file in files if file in built}
    includes = {source: {Path(name).name for name in re.findall(r'#include "(.+)"', source.read_text())} for source in built}
    for header in (file for file in files if file.suffix == ".h"):
        users = [source for source in built if header.name in includes[source]]
        if users and not chosen.intersection(users):
            chosen.add(next((user for user in users if user.stem == header.stem), users[0]))
    return sorted(chosen)


def main() -> int:
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): compile_flags(entry["command"]) for entry in entries}
    built = [file for file in commands if BUILD not in file.parents]
    sources = sources_for([Path(name).resolve() for name in sys.argv[1:]], built)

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
    print(f"clang-tidy read {len(sources)} files and found faults in {failed}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
