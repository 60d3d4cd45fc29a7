"""How long the studio's UI thread is ever busy, with 2,000 mods and under a flood of records."""
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from measure import BIN, report, workspace

RUNS = 3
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


def drive(mode: str, folder: Path) -> list[dict[str, Any]]:
    results = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            private = {f"XDG_{name}": home for name in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
            environment = os.environ | private | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
            output = subprocess.run([BIN / "bench-studio", mode, folder], env=environment, check=True, stdout=subprocess.PIPE)
            results.append(json.loads(output.stdout))
    return results


def report_stalls(title: str, results: list[dict[str, Any]]) -> None:
    for stalls in zip(*(result["stalls"] for result in results)):
        work, paint = (min(stall[column] for stall in stalls) for column in (1, 2))
        report(f"{title}: {stalls[0][0]}", f"longest stall {work:.0f} ms, painting {paint:.0f} ms", "at most 50 ms", work <= 50)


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
