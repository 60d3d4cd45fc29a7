"""`extract`, `rename` and `diff`, whole process, each beside a cold `check` of the same workspace."""
import shutil
import subprocess
import tempfile
from pathlib import Path

from measure import MORTISE, Command, legacy_workspace, report, run_once, side_by_side, workspace


def compare(work: str, folder: Path, command: Command) -> None:
    subprocess.run(command, check=command[1] != "diff", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    seconds, check = side_by_side(command, [MORTISE, "check", folder])
    report(work, f"{seconds * 1000:.0f} ms, check {check * 1000:.0f} ms, {seconds / check:.2f} times", "at most 2 times", seconds <= 2 * check)


def applied(work: str, folder: Path, command: Command) -> None:
    """Writing waits for the disk, which a check never does."""
    times = []
    for _ in range(3):
        times.append(run_once(command)[0])
        subprocess.run([MORTISE, "undo", "--in", folder], check=True, stdout=subprocess.DEVNULL)
    [check] = side_by_side([MORTISE, "check", folder])
    report(work, f"{min(times) * 1000:.0f} ms, check {check * 1000:.0f} ms, {min(times) / check:.2f} times", "at most 2 times", min(times) <= 2 * check)


def most_required(folder: Path) -> str:
    words = [word.strip(",") for manifest in folder.glob("*/*.ulmod") for word in manifest.read_text().split() if word.startswith("svc_")]
    return max(sorted(set(words)), key=words.count)


with tempfile.TemporaryDirectory() as scratch:
    legacy = shutil.copytree(legacy_workspace(), Path(scratch) / "legacy")
    extract = [MORTISE, "extract", legacy, "--global", "Health", "--service", "injuries"]
    compare("extract --dry-run, 617 calls in 393 files", legacy, [*extract, "--dry-run"])
    applied("extract, written to disk", legacy, extract)
    subprocess.run(extract, check=True, stdout=subprocess.DEVNULL)
    compare("rename --dry-run, those 617 calls", legacy, [MORTISE, "rename", "service", "injuries", "wounds", "--in", legacy, "--dry-run"])

    large = shutil.copytree(workspace(2000), Path(scratch) / "large")
    service = most_required(large)
    rename = [MORTISE, "rename", "service", service, "renamed", "--in", large]
    compare("rename --dry-run, the most used of 2,000 mods", large, [*rename, "--dry-run"])
    applied("rename, written to disk", large, rename)
    for contract in large.glob("*/Services/*.ulservice"):
        contract.write_text(contract.read_text().replace('returns = "int"', 'returns = "number"'))
    compare("diff, 2,000 mods, every contract breaks", large, [MORTISE, "diff", workspace(2000), large])
