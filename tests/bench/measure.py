"""What the benchmarks share. Each folder here has a bench.py, which `./dev bench [FOLDER]` runs."""
import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build" / "bin"
MORTISE = BIN / "mortise"
INPUTS = ROOT / "build" / "bench-inputs"

# What leaves an undo history goes to the trash, and that should not be the user's own.
os.environ["XDG_DATA_HOME"] = str(INPUTS / "data")
os.environ["XDG_CACHE_HOME"] = str(INPUTS / "cache")
# No server can have port 0, so a benchmark that names no catalogue of its own reaches nothing.
os.environ["MORTISE_CATALOGUE"] = "http://127.0.0.1:0"

Command = Sequence[str | Path]


def _made_by(tool: str, name: str, *arguments: str) -> Path:
    folder = INPUTS / name
    if not folder.exists():
        partial = INPUTS / f"{name}.partial"
        subprocess.run([ROOT / "tests" / "tools" / tool, partial, *arguments], check=True, stdout=subprocess.DEVNULL)
        partial.rename(folder)
    return folder


def workspace(mods: int, faults: int = 0, seed: int = 1) -> Path:
    """A generated .ulmod workspace."""
    return _made_by("make-workspace", f"mods-{mods}-{faults}-{seed}", f"--mods={mods}", f"--faults={faults}", f"--seed={seed}")


def legacy_workspace() -> Path:
    """Mods that call another mod's global table."""
    return _made_by("make-legacy-workspace", "legacy")


def real_mods() -> Path:
    """The Luanti mods that Debian packages."""
    return _made_by("real-mods", "real-mods")


def run_once(command: Command) -> tuple[float, float]:
    """Seconds and peak megabytes of one whole process. Exit 1 only says that the mods have errors."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise SystemExit(f"{command} exited {process.returncode}")
    return seconds, usage.ru_maxrss / 1024


def side_by_side(*commands: Command, runs: int = 7) -> list[float]:
    """Each command's best time in seconds. They take turns, so that a busy moment hits all alike."""
    rounds = [[run_once(command)[0] for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*rounds)]


def report(work: str, measured: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{work:<52} {measured:<44} {target:<24} {verdict}".rstrip(), flush=True)
