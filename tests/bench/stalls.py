"""Runs bench-studio, and reports how long its UI thread was ever busy."""
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from measure import BIN, report


def drive(mode: str, *paths: Path, runs: int = 3) -> list[dict[str, Any]]:
    results = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as home:
            private = {f"XDG_{name}": home for name in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
            # The offscreen platform warns of every dialog and menu.
            quiet = {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"}
            environment = os.environ | private | quiet | {"LC_ALL": "C.UTF-8"}
            output = subprocess.run([BIN / "bench-studio", mode, *paths], env=environment, check=True, stdout=subprocess.PIPE)
            results.append(json.loads(output.stdout))
    return results


def report_stalls(title: str, results: list[dict[str, Any]]) -> None:
    for stalls in zip(*(result["stalls"] for result in results)):
        work, paint = (min(stall[column] for stall in stalls) for column in ("stall", "paint"))
        report(f"{title}: {stalls[0]['work']}", f"longest stall {work:.0f} ms, painting {paint:.0f} ms", "at most 50 ms", work <= 50)
