#!/usr/bin/env python3
"""Count the real faults that `mortise check` reports before their fix commit and no longer reports after it.

Each row of the table names a fix commit, and the file, line and name at fault in its parent. Both commits are
exported and checked. A row is a hit when the parent has an error or warning about that fault, and the fix has
fewer of them. Library folders are passed only to projects that depend on a mod in them and do not bring it along.
"""
import argparse
import csv
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

MANIFESTS = ("mod.conf", "depends.txt", "info.json")
# Of every other file only the name matters, so it is exported empty.
KEPT_NAMES = (*MANIFESTS, "game.conf", "modpack.conf", "modpack.txt", "description.txt", "settingtypes.txt")
KEPT_SUFFIXES = (".lua", ".cfg", ".tr", ".po")
DEPENDENCY_KINDS = ("dependency", "near-miss-dependency")
SYMBOLIC_LINK = "120000"


class MeasureError(Exception):
    """A row could not be measured, which is not the same as a miss."""


@dataclass(frozen=True)
class Fault:
    repository: str
    commit: str
    engine: str
    kind: str
    file: str
    line: int
    name: str
    set: str


@dataclass(frozen=True)
class Finding:
    file: str
    line: int
    rule: str
    severity: str
    message: str


def read_faults(table: Path) -> list[Fault]:
    with table.open(encoding="utf-8", newline="") as stream:
        return [Fault(row["repository"], row["commit"], row["engine"], row["kind"], row["file"], int(row["line"]),
                      row["name"], row["set"])
                for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)]


def find_clone(clones: Path, repository: str) -> Path:
    flat = repository.replace("/", "+")
    for folder in (clones / repository, clones / flat / "repo", clones / flat):
        if folder.is_dir():
            return folder
    raise MeasureError(f"{clones} has no clone of {repository}")


def git(clone: Path, *arguments: str, feed: bytes = b"") -> bytes:
    result = subprocess.run(["git", "-C", str(clone), *arguments], input=feed, capture_output=True, check=False)
    if result.returncode != 0:
        raise MeasureError(result.stderr.decode(errors="replace").strip())
    return result.stdout


def write_tree(clone: Path, revision: str, target: Path) -> None:
    kept: list[tuple[str, Path]] = []
    for entry in git(clone, "ls-tree", "-rz", revision).decode(errors="surrogateescape").split("\0")[:-1]:
        details, name = entry.split("\t", 1)
        mode, kind, blob = details.split()
        if kind != "blob" or mode == SYMBOLIC_LINK or ".." in PurePosixPath(name).parts:
            continue
        if name.lower().endswith(".zip"):
            continue  # An emptied release archive would be taken for a damaged mod.
        path = target / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        if path.name.lower() in KEPT_NAMES or path.suffix.lower() in KEPT_SUFFIXES:
            kept.append((blob, path))

    blobs = git(clone, "cat-file", "--batch", feed="".join(f"{blob}\n" for blob, _ in kept).encode())
    offset = 0
    for _, path in kept:
        start = blobs.index(b"\n", offset) + 1
        size = blobs[offset:start].split()[-1]
        if size == b"missing":
            raise MeasureError(f"the clone lacks {path.relative_to(target)}")
        path.write_bytes(blobs[start:start + int(size)])
        offset = start + int(size) + 1


def folder_name(tree: Path, repository: str) -> str:
    """The name that the folder has when it is installed, since both games can take a mod's name from it."""
    for manifest, pattern in (("info.json", r'"name"\s*:\s*"([\w -]+)"'), ("mod.conf", r"(?m)^name\s*=\s*(\w+)")):
        if (tree / manifest).is_file() and (match := re.search(pattern, read_text(tree / manifest))):
            return match[1]
    return repository.split("/")[1].removesuffix("_modpack")


def export(clone: Path, repository: str, revision: str, target: Path) -> Path:
    """Export a commit into a folder below the target, unless it is there already, and return that folder."""
    if not target.is_dir():
        target.parent.mkdir(parents=True, exist_ok=True)
        # Built aside and renamed, so that an interrupted export is never taken for a whole one.
        scratch = Path(tempfile.mkdtemp(dir=target.parent))
        try:
            tree = scratch / ".tree"
            write_tree(clone, revision, tree)
            tree.rename(scratch / folder_name(tree, repository))
            scratch.rename(target)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    return next(target.iterdir())


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def manifests_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.name in MANIFESTS]


def needs_library(project: Path, library: Path) -> bool:
    offered = {path.parent.name for path in manifests_in(library)}
    manifests = manifests_in(project)
    named = {word for path in manifests for word in re.findall(r"[\w-]+", read_text(path))}
    is_game = (project / "game.conf").exists()
    return not is_game and bool((offered & named) - {path.parent.name for path in manifests})


def check(mortise: Path, project: Path, libraries: list[Path]) -> list[Finding]:
    command = [str(mortise), "check", ".", "--format", "json", "--no-baseline"]
    for library in libraries:
        command += ["--with", str(library)]
    result = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if result.returncode not in (0, 1) or not result.stdout:
        raise MeasureError(f"mortise ended with {result.returncode}: {result.stderr.strip()}")
    return [Finding(item.get("file", ""), item.get("line", 0), item["rule"], item["severity"], item["message"])
            for item in json.loads(result.stdout)["diagnostics"]]


def mod_folder(project: Path, file: str) -> PurePosixPath:
    for folder in PurePosixPath(file).parents:
        if any((project / folder / manifest).exists() for manifest in MANIFESTS):
            return folder
    return PurePosixPath(".")


def concerns(finding: Finding, fault: Fault, mod: PurePosixPath) -> bool:
    if fault.kind == "syntax-error":
        return finding.rule == "syntax-error" and finding.file == fault.file
    if finding.rule == fault.kind == "missing-file" and (finding.file, finding.line) == (fault.file, fault.line):
        return True  # A path has several spellings, such as `core.event` and `core/event.lua`.
    if fault.kind in DEPENDENCY_KINDS:
        # A dependency is reported once for a pair of mods, in the manifest or at any one of its uses.
        in_place = PurePosixPath(finding.file).is_relative_to(mod)
    else:
        in_place = finding.file == fault.file
    # Many names are also plain words (`file`, `count`), so a name counts only between quotes.
    quoted = re.findall(r"(?<!\w)'(.+?)'(?!\w)", finding.message)
    whole_name = re.compile(rf"(?<![A-Za-z0-9_])(?:__)?{re.escape(fault.name)}(?:__)?(?![A-Za-z0-9_])")
    return in_place and any(whole_name.search(text) for text in quoted)


def measure(fault: Fault, options: argparse.Namespace) -> tuple[bool, str]:
    """Whether the row is a hit, and what was seen."""
    clone = find_clone(options.clones, fault.repository)
    cache = options.cache / fault.repository.replace("/", "+") / fault.commit[:12]
    parent = export(clone, fault.repository, f"{fault.commit}^", cache / "parent")
    fix = export(clone, fault.repository, fault.commit, cache / "fix")
    if fault.engine == "factorio":
        libraries = options.factorio_library
    else:
        libraries = [library for library in options.luanti_library if needs_library(parent, library)]

    mod = mod_folder(parent, fault.file)
    seen = [finding for finding in check(options.mortise, parent, libraries) if concerns(finding, fault, mod)]
    before = [finding for finding in seen if finding.severity != "note"]
    if not before:
        return False, f"only a note: {seen[0].rule}" if seen else "not reported"
    after = [finding for finding in check(options.mortise, fix, libraries)
             if finding.severity != "note" and concerns(finding, fault, mod)]
    # Lines move, and a file may misuse a name elsewhere too, so findings are counted by rule.
    gone = Counter(finding.rule for finding in before) - Counter(finding.rule for finding in after)
    if not gone:
        return False, f"still there at the fix: {before[0].rule}"
    return True, ", ".join(gone)


def parse_options() -> argparse.Namespace:
    def absolute(text: str) -> Path:
        return Path(text).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mortise", type=absolute, help="the program to measure")
    parser.add_argument("table", type=absolute, help="the fix commits, as TSV")
    parser.add_argument("clones", type=absolute, help="a folder of clones, named OWNER/NAME or OWNER+NAME")
    parser.add_argument("--cache", type=absolute, default=Path(tempfile.gettempdir()) / "mortise-history",
                        help="where exported commits are kept")
    parser.add_argument("--set", choices=("tune", "test"), help="measure only these rows")
    parser.add_argument("--luanti-library", type=absolute, action="append", default=[], metavar="DIR")
    parser.add_argument("--factorio-library", type=absolute, action="append", default=[], metavar="DIR")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    faults = [fault for fault in read_faults(options.table) if options.set in (None, fault.set)]
    hits: Counter[str] = Counter()
    failures = 0
    for fault in faults:
        try:
            hit, detail = measure(fault, options)
            verdict = "hit" if hit else "miss"
            hits[fault.kind] += hit
        except MeasureError as error:
            verdict, detail = "ERROR", str(error)
            failures += 1
        print(f"{verdict:5} {fault.set} {fault.kind:20} {fault.repository}@{fault.commit[:9]} "
              f"{fault.file}:{fault.line} {fault.name} ({detail})", flush=True)

    print()
    for kind, count in Counter(fault.kind for fault in faults).items():
        print(f"{kind:20} {hits[kind]:2} of {count}")
    print(f"{'all':20} {hits.total():2} of {len(faults)}")
    if failures:
        print(f"{failures} of these rows could not be measured.", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
