"""How long the studio's UI thread is ever busy, with 2,000 mods and under a flood of records."""
import tempfile
from pathlib import Path

from measure import report, workspace
from stalls import drive, report_stalls

FLOOD = {
    "source": """
local count = 0
function frame()
  for _ = 1, 1000 do
    count = count + 1
    publish("source.reading", { number = count, place = "harbour mouth", height = count / 7 })
  end
end
""",
    "sink": """
function on_reading() end
function init() subscribe("source.reading", "on_reading") end
""",
}

report_stalls("2,000 mods", drive("window", workspace(2000, faults=617)))

with tempfile.TemporaryDirectory() as root:
    for name, code in FLOOD.items():
        (Path(root) / name).mkdir()
        (Path(root) / name / f"{name}.ulmod").write_text("MODULE_VERSION: 1\n")
        (Path(root) / name / "main.lua").write_text(code)
    floods = drive("flood", Path(root))

report_stalls("Log", floods)
rate = max(flood["recordsPerSecond"] for flood in floods)
report("Log: from the mods to the rows", f"{rate:,.0f} records a second", "at least 200,000", rate >= 200_000)
largest = max(floods, key=lambda flood: flood["heldMegabytes"])
held = largest["heldMegabytes"]
report(f"Log: the whole studio with {largest['held']:,} records", f"{held:.0f} MB", "under 400 MB", held < 400)
report("Log: the whole studio after four million", f"{max(flood['cappedMegabytes'] for flood in floods):.0f} MB")
report("Log: a text search over a million records", f"{min(flood['filterSeconds'] for flood in floods):.2f} s")
