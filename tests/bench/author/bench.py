"""The docs site against a cold check, and the editor and the docs browser with 2,000 mods and a 10,000-line file."""
import shutil
import tempfile
from pathlib import Path

from measure import INPUTS, MORTISE, report, run_once, side_by_side, workspace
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

mods = workspace(2000)
with tempfile.TemporaryDirectory(dir=INPUTS) as scratch:
    sites = [Path(scratch) / f"site{run}" for run in range(7)]
    checks, firsts = zip(*(side_by_side([MORTISE, "check", mods], [MORTISE, "docs", mods, "--out", site], runs=1) for site in sites))
    check, first = min(checks), min(firsts)
    again = min(run_once([MORTISE, "docs", mods, "--out", site])[0] for site in sites)
    pages = len(list(sites[0].glob("*.html")))
    for work, seconds in ((f"docs, 2,000 mods: {pages} pages into a new folder", first), ("docs again, with nothing changed", again)):
        report(work, f"{seconds * 1000:.0f} ms, {seconds / check:.1f} times check's {check * 1000:.0f} ms", "at most 3 times", seconds <= 3 * check)

    folder = shutil.copytree(mods, Path(scratch) / "mods")
    (folder / "long").mkdir()
    (folder / "long" / "long.ulmod").write_text("MODULE_VERSION: 1\n")
    script = folder / "long" / "main.lua"
    script.write_text("Long = {}" + "".join(FUNCTION.format(n=n) for n in range(1000)))
    report_stalls("Editor", drive("editor", folder, script))
