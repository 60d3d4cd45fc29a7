"""`mortise resolve`, whole process, at the usual size and at ten times that."""
from measure import MORTISE, ROOT, real_mods, report, run_once, side_by_side, workspace

for name, folder in (("the sample", ROOT / "lua" / "sample"), ("135 Luanti mods", real_mods())):
    [seconds] = side_by_side([MORTISE, "resolve", folder])
    report(f"resolve, {name}", f"{seconds * 1000:.1f} ms")

usual, large = ([MORTISE, "resolve", workspace(mods)] for mods in (2000, 20000))
small, big = side_by_side(usual, large, runs=3)
report("resolve, 2,000 mods", f"{small * 1000:.0f} ms, {run_once(usual)[1]:.0f} MB")
report("resolve, 20,000 mods", f"{big * 1000:.0f} ms, {run_once(large)[1]:.0f} MB, {big / small:.1f} times", "at most 12 times", big <= 12 * small)
