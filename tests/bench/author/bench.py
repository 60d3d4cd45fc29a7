"""The docs site against a cold check, and the editor and the docs browser with 2,000 mods and a 10,000-line file.

MORTISE_BENCH_GAME names one more folder of real mods whose site is timed.
"""
import os
import shutil
import tempfile
from pathlib import Path

from measure import INPUTS, MORTISE, real_mods, report, run_once, side_by_side, workspace
from stalls import drive, report_stalls

FUNCTION = """
-- Step {n} of a long script.
function Long.step{n}(items, limit)
  local total = 0
  for index, item in ipairs(items) do
    total = total + (item.weight or {n}) * index
  end
  print("step {n}", math.min(total, limit))
end

"""


def time_site(name: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=INPUTS) as out:
        sites = [Path(out) / f"site{run}" for run in range(7)]
        checks, firsts = zip(*(side_by_side([MORTISE, "check", folder], [MORTISE, "docs", folder, "--out", site], runs=1) for site in sites))
        check, first = min(checks), min(firsts)
        again = min(run_once([MORTISE, "docs", folder, "--out", site])[0] for site in sites)
        pages = len(list(sites[0].glob("*.html")))
    for work, seconds in ((f"docs, {name}: {pages} new pages", first), ("docs again, with nothing changed", again)):
        report(work, f"{seconds * 1000:.0f} ms, {seconds / check:.1f} times check's {check * 1000:.0f} ms", "at most 3 times", seconds <= 3 * check)


time_site("Debian's Luanti mods", real_mods())
if game := os.environ.get("MORTISE_BENCH_GAME"):
    time_site(Path(game).name, Path(game))
mods = workspace(2000)
time_site("2,000 mods", mods)
with tempfile.TemporaryDirectory(dir=INPUTS) as scratch:
    folder = shutil.copytree(mods, Path(scratch) / "mods")
    (folder / "long").mkdir()
    (folder / "long" / "long.ulmod").write_text("MODULE_VERSION: 1\n")
    script = folder / "long" / "main.lua"
    script.write_text("Long = {}" + "".join(FUNCTION.format(n=n) for n in range(1000)))
    report_stalls("Editor", drive("editor", folder, script))
