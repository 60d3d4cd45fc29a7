"""Every command, whole process, from the sample to 20,000 mods. It fails when a command has no row."""
import argparse
import os
import re
import resource
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import inputs
from inputs import Input
from measure import INPUTS, MORTISE, ROOT

SIZES = (200, 2000, 20000)
# A command that takes longer than this on 2,000 mods is not tried on 20,000.
SHORT_SECONDS = 0.5
# Two runs, since the first may wait for the disk, and up to five while they fit in this.
ROW_SECONDS = 2
MOST_GROWTH = 12


@dataclass
class Row:
    name: str
    # What stands in braces is a field of Input. Commands run inside the workspace.
    command: str
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    # Exit 1 is a result for these, and a refusal for the others.
    finds_faults: bool = False
    needs_ulmod: bool = False
    needs_game: bool = False


RENAME = "rename service {service} renamed"
ROWS = [
    Row("--version", "--version"),
    Row("check", "check", finds_faults=True),
    Row("check, as SARIF", "check --format sarif", finds_faults=True),
    Row("resolve", "resolve", finds_faults=True),
    Row("graph", "graph"),
    Row("graph, as SVG", "graph --format svg"),
    Row("graph around one mod", "graph --focus mod:{leaf}"),
    Row("run, 60 frames", "run", needs_ulmod=True),
    Row("run, quiet", "run --quiet", needs_ulmod=True),
    Row("test, one in 20 mods", "test", needs_ulmod=True),
    Row("new mod", "new mod fresh", after=["undo"], needs_ulmod=True),
    Row("docs", "docs --out {out}"),
    Row("annotations", "annotations --out {out}"),
    Row("extract, from one in 10 mods", "extract --global Lore --service lore", after=["undo"], needs_ulmod=True),
    Row("rename the most used service", RENAME, after=["undo"], needs_ulmod=True),
    Row("undo that", "undo", before=[RENAME], needs_ulmod=True),
    Row("redo that", "redo", before=[RENAME, "undo"], after=["undo"], needs_ulmod=True),
    Row("uses of the most used service", "uses {service}", needs_ulmod=True),
    Row("uses of a global function", "uses default.node_sound_wood_defaults", needs_game=True),
    Row("diff, every contract breaks", "diff {old} .", finds_faults=True, needs_ulmod=True),
    Row("games", "games"),
    Row("libraries", "libraries"),
    Row("crash", f"crash --log {shlex.quote(str(ROOT / 'tests/fuzz/inputs/crashes/luanti'))}", finds_faults=True, needs_game=True),
    Row("settings", "settings", needs_game=True),
    Row("pack", "pack {hub} --out {out}", needs_game=True),
    Row("list", "list"),
    Row("list --why", "list --why {hub}"),
    Row("disable the most needed mod", "disable {hub} {rival}"),
    Row("enable a mod, from none", "enable {leaf}", before=["profile create none", "profile switch none"]),
    Row("choose: compare", "choose {service}", needs_ulmod=True),
    Row("choose: bind", "choose {service} {rival}", needs_ulmod=True),
    Row("fix, without that mod", "fix --profile broken", before=["profile import {broken}"], finds_faults=True),
    Row("install one mod", "install {archive}", after=["undo"]),
    Row("remove one mod", "remove {leaf}", after=["undo"]),
    Row("profile copy", "profile copy default spare"),
    Row("apply, for the first time", "apply --to {out}"),
    Row("bisect start", "bisect start"),
]


@dataclass
class Cost:
    clock: float
    processor: float
    megabytes: float


def run(command: str, on: Input, finds_faults: bool = False) -> Cost:
    arguments = [word for part in shlex.split(command) if (word := part.format(**vars(on)))]
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen([MORTISE, *arguments], cwd=on.folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, int(finds_faults)):
            errors.seek(0)
            raise SystemExit(f"mortise {shlex.join(arguments)} exited {process.returncode} in {on.folder.name}:\n{errors.read(2000)}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def best(row: Row, on: Input) -> Cost:
    costs: list[Cost] = []
    deadline = time.perf_counter() + ROW_SECONDS
    while len(costs) < 2 or (len(costs) < 5 and time.perf_counter() < deadline):
        for command in row.before:
            run(command, on, finds_faults=row.finds_faults)
        on.out.mkdir()
        if not on.is_ulmod:
            (on.out / "world.mt").touch()
        costs.append(run(row.command, on, row.finds_faults))
        for command in row.after:
            run(command, on)
        shutil.rmtree(on.out)
        shutil.rmtree(on.folder / ".mortise", ignore_errors=True)
    return Cost(*map(min, zip(*(vars(cost).values() for cost in costs))))


def print_line(name: str, cells: Sequence[str], verdict: str = "") -> None:
    print(f"{name:<30}{''.join(f'{cell:>9}' for cell in cells)}  {verdict}".rstrip(), flush=True)


def memory_text(cost: Cost) -> str:
    """A child's peak starts at that of this script, so a smaller one cannot be seen."""
    own = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{cost.megabytes:,.0f}" if cost.megabytes > own else f"<{own:,.0f}"


def print_row(row: Row, small: list[Input], generated: list[Input], shown: str) -> None:
    costs = [None if (row.needs_game if on.is_ulmod else row.needs_ulmod) else best(row, on) for on in small]
    if row.needs_game:
        return print_line(row.name, [f"{getattr(cost, shown) * 1000:,.0f}" if cost else "-" for cost in costs])
    growing: list[Cost] = []
    for on in generated:
        if len(growing) < 2 or getattr(growing[-1], shown) < SHORT_SECONDS:
            growing.append(best(row, on))
    costs += [*growing, *[None] * (len(generated) - len(growing))]
    cells = [f"{getattr(cost, shown) * 1000:,.0f}" if cost else "-" for cost in costs] + [memory_text(growing[-1])]
    growth = growing[-1].processor / growing[-2].processor
    print_line(row.name, [*cells, f"{growth:.1f}"], "met" if growth <= MOST_GROWTH else "MISSED")


def commands_without_a_row() -> set[str]:
    overview = subprocess.run([MORTISE, "--help"], check=True, capture_output=True, text=True).stdout
    listed = set(re.findall(r"^  (\S+)", overview, re.MULTILINE))
    if not listed:
        raise SystemExit("mortise --help lists no commands")
    # The time of `play` is the game's, and the others have benchmarks of their own.
    return listed - {"play", "lsp", "debug", "search", "update", "blame"} - {row.command.split()[0] for row in ROWS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs="*", help="time only these")
    parser.add_argument("--processor", action="store_true", help="show processor time, which suits a busy machine")
    parser.add_argument("--most-mods", type=int, choices=SIZES[1:], default=SIZES[-1])
    options = parser.parse_args()
    if missing := commands_without_a_row():
        raise SystemExit(f"These commands have no row: {', '.join(sorted(missing))}")

    sizes = [mods for mods in SIZES if mods <= options.most_mods]
    shown = "processor" if options.processor else "clock"
    INPUTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=INPUTS) as temporary:
        scratch = Path(temporary)
        small = [inputs.sample(scratch), inputs.luanti(scratch)]
        generated = [inputs.generated(mods) for mods in sizes]
        os.sync()
        print(f"Milliseconds of {shown} time. Memory is the peak on the largest input.\nGrowth is that of processor time over"
              f" the last tenfold step, and should be at most {MOST_GROWTH}.")
        print_line("", ["sample", "Luanti", *(f"{mods:,}" for mods in sizes), "MB", "growth"])
        for row in ROWS:
            if not options.commands or row.command.split()[0] in options.commands:
                print_row(row, small, generated, shown)


if __name__ == "__main__":
    main()
