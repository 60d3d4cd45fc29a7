"""How long the studio's UI thread is ever busy: in every menu action, with 2,000 mods, and under a flood of records."""
import json
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import INPUTS, MORTISE, ROOT, report, workspace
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


def every_action(title: str, original: Path) -> None:
    with tempfile.TemporaryDirectory(dir=INPUTS) as scratch:
        folder = shutil.copytree(original, Path(scratch) / "mods")
        # Findings with a fix, for the actions that need one: an undeclared service in every fifth mod.
        for manifest in sorted(folder.glob("*/*.ulmod"))[::5]:
            manifest.with_name("planted.lua").write_text("function planted() Services.time.now() end\n")
        contested = min(folder.glob("*/Services/*.ulservice")).stem
        subprocess.run([MORTISE, "new", "mod", "rival", "--provides", contested, "--in", folder], check=True, stdout=subprocess.DEVNULL)
        [result] = drive("actions", folder, runs=1)
    timed = sorted((one for one in result["stalls"] if one["work"] not in result["askForFile"]), key=lambda one: -one["stall"])
    over = sum(one["stall"] > 50 for one in timed)
    median = statistics.median(one["stall"] for one in timed)
    report(f"{title}: {len(timed)} actions", f"median stall {median:.1f} ms, {over} over 50 ms", "none over 50 ms", over == 0)
    for one in timed[:5]:
        report(f"  {one['work']}", f"stall {one['stall']:.0f} ms ({one['cpu']:.0f} of CPU), painting {one['paint']:.0f} ms")
    for reason, key in (("quits", "quits"), ("asks for a file", "askForFile"), ("never enabled", "disabled")):
        if key in result:
            print(f"  not timed, {reason}:", ", ".join(name.split(" > ")[-1] for name in result[key]), flush=True)


def search_catalogue(count: int) -> None:
    words = "stone tools farm magic train pipe light door mob ore tree chest armor boat water fire wire biome food sky".split()
    pick = random.Random(count).choices
    listing = json.dumps([{"author": f"author{number % 900}", "name": f"mod_{number}", "type": "mod", "release": number + 1,
                           "title": " ".join(pick(words, k=2)).title(), "short_description": " ".join(pick(words, k=14))}
                          for number in range(count)]).encode()

    class Catalogue(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            found = self.path.split("?")[0] == "/api/packages/"
            self.send_response(200 if found else 404)
            self.end_headers()
            if found:
                self.wfile.write(listing)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Catalogue) as server, tempfile.TemporaryDirectory() as folder:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        os.environ["MORTISE_CATALOGUE"] = f"http://127.0.0.1:{server.server_port}"
        (Path(folder) / "minetest.conf").write_text("")
        (Path(folder) / "worlds" / "w").mkdir(parents=True)
        (Path(folder) / "worlds" / "w" / "world.mt").write_text("gameid = minetest\n")
        results = drive("catalogue", Path(folder) / "worlds" / "w")
        server.shutdown()
    if any(result["packages"] != count for result in results):
        raise SystemExit("The studio did not list the catalogue.")
    title = f"Catalogue of {count:,} packages"
    report_stalls(title, results)
    keys = [min(times) for times in zip(*(result["keystrokes"] for result in results))]
    report(f"{title}: from a key to the painted list", f"median {statistics.median(keys):.0f} ms, worst {max(keys):.0f} ms",
           "at most 30 ms", max(keys) <= 30)


search_catalogue(20_000)

ACTIONS_SEED = 4177
unseen = {f"{mods:,} mods": workspace(mods, faults=mods // 8, seed=ACTIONS_SEED) for mods in (200, 2000)}
for title, original in ({"The sample": ROOT / "lua" / "sample"} | unseen).items():
    every_action(title, original)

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
