"""`mortise check`, whole process, beside one Lua process that only compiles the same files."""
import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path

from measure import BIN, MORTISE, Command, real_mods, report, run_once, side_by_side, workspace


def check(folder: Path) -> Command:
    return [MORTISE, "check", folder]


def beside_lua(name: str, folder: Path, runs: int) -> float:
    """Returns Lua's time."""
    with tempfile.NamedTemporaryFile("w") as listing:
        print(*folder.rglob("*.lua"), sep="\n", file=listing, flush=True)
        lua, ours = side_by_side(["lua5.4", Path(__file__).with_name("loadfiles.lua"), listing.name], check(folder), runs=runs)
    report(f"check, {name}", f"{ours * 1000:.0f} ms, Lua {lua * 1000:.0f} ms: {ours / lua:.2f}", "at most 0.75", ours <= 0.75 * lua)
    return lua


def recheck(name: str, folder: Path, lua: float) -> None:
    for kind in ("code", "manifest", "contract"):
        times = subprocess.run([BIN / "bench-recheck", folder, kind], capture_output=True, check=True).stdout.split()
        median = statistics.median(map(float, times))
        report(f"re-check after a {kind} edit, {name}", f"{median * 1000:.1f} ms: 1/{lua / median:.0f} of Lua", "under 1/40", median < lua / 40)


def findings(folder: Path) -> list[str]:
    output = subprocess.run([*check(folder), "--format", "json"], capture_output=True).stdout
    return [finding["rule"] for finding in json.loads(output)["diagnostics"]]


def memory(name: str, folder: Path) -> float:
    source = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 2**20
    peak, allowed = run_once(check(folder))[1], 6 * source + 50
    report(f"peak memory, {name}", f"{peak:.0f} MB for {source:.0f} MB of source", f"under {allowed:.0f} MB", peak < allowed)
    return peak


def scaling(usual: Path, large: Path) -> None:
    small, big = side_by_side(check(usual), check(large), runs=5)
    report("check, 20,000 mods", f"{big * 1000:.0f} ms: {big / small:.1f} times 2,000", "at most 12 times", big <= 12 * small)
    growth = 1 / memory("2,000 mods", usual) * memory("20,000 mods", large)
    report("peak memory, ten times the mods", f"{growth:.1f} times", "at most 12 times", growth <= 12)


def hostile() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        mod = Path(scratch)
        (mod / "m.ulmod").touch()
        (mod / "random.lua").write_bytes(os.urandom(10_000_000))
        (mod / "nested.lua").write_text("x = " + "(" * 10_000)
        with (mod / "huge.lua").open("wb") as huge:
            huge.truncate(200_000_000)
        (mod / "loop").symlink_to(mod)
        [seconds] = side_by_side(check(mod), runs=3)
        count = len(findings(mod))
        report("random bytes, brackets, 200 MB and a link loop", f"{seconds * 1000:.0f} ms, {count} findings", "4 findings", count == 4)


clean, faulty = workspace(2000), workspace(2000, faults=617)
beside_lua("Debian's Luanti mods", real_mods(), runs=21)
recheck("2,000 mods", clean, beside_lua("2,000 mods", clean, runs=7))
recheck("617 faults", faulty, beside_lua("2,000 mods with 617 faults", faulty, runs=7))
planted, spurious = findings(faulty), findings(clean)
report("findings with 617 faults, and with none", f"{len(planted)} and {len(spurious)}", "617 and 0", planted == ["foreign-global"] * 617 and not spurious)
scaling(clean, workspace(20000))
hostile()
