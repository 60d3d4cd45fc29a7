"""Calls and events between each pair of languages, and a Rhai service beside the engine's own call_fn."""
import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from measure import MORTISE, ROOT, report

BUILD = ROOT / "build"
PAIRS = [("lua", "rhai"), ("lua", "cpp"), ("lua", "rust"), ("rhai", "rust")]
NAMES = {"lua": "Lua", "rhai": "Rhai", "cpp": "C++", "rust": "Rust"}
SMALL = {"a": 2.0, "b": 3.0}
LARGE = {"items": [{"id": n, "name": f"item {n}", "price": n / 4, "tags": ["new", "hot"]} for n in range(50)]}
# As in call_fn.rs. Short batches let some escape whatever else the machine does.
BATCHES = 30
ROUNDS = 7


def add_peer(workspace: Path, language: str) -> None:
    """The mod of the tests, under its language's name."""
    folder = workspace / language
    folder.mkdir()
    if language in ("lua", "rhai"):
        script = (ROOT / "tests/oxidizer/peers" / f"peer.{language}").read_text()
        (folder / f"main.{language}").write_text(script.replace("MOD_ID", language))
    else:
        shutil.copy(BUILD / "tests" / ("native" if language == "cpp" else "oxidizer") / "libpeer.so", folder)
    name, text = {"lua": ("peer.ulmod", ""), "cpp": ("peer.ulmod", "MODULE_LIBRARY: peer"),
                  "rhai": ("mod.toml", "[oxidizer]\nscript = 'main.rhai'"), "rust": ("mod.toml", "[oxidizer]\ndll = 'peer'")}[language]
    (folder / name).write_text(text)


class Run:
    def __init__(self, workspace: Path) -> None:
        command = [MORTISE, "run", workspace, "--stdin", "--quiet", "--allow-native", "--format", "json"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def send(self, **command: object) -> float:
        """Seconds until the reply."""
        assert self.process.stdin and self.process.stdout
        start = time.perf_counter()
        print(json.dumps(command), file=self.process.stdin, flush=True)
        while (record := json.loads(self.process.stdout.readline()))["kind"] == "start":
            pass
        if record["kind"] != "reply" or not record["ok"]:
            raise SystemExit(f"{command} gave {record}")
        return time.perf_counter() - start

    def call_ns(self, caller: str, name: str, value: object, times: int) -> float:
        return self.send(do="call", name=f"{caller}.ask", args={"name": name, "value": value, "times": times}) / times * 1e9

    def event_ns(self, publisher: str, topic: str, times: int = 5000) -> float:
        order = {"name": topic, "value": {"kind": "Storm", "strength": 3}, "times": times}
        return (self.send(do="call", name=f"{publisher}.send", args=order) + self.send(do="step", frames=1)) / times * 1e9


def baseline_ns(function: str, value: object, times: int) -> float:
    command = [ROOT / "plugins/oxidizer/cargo.sh", "run", "--quiet", "--release", "--example", "call_fn", "--",
               function, json.dumps(value, separators=(",", ":")), str(times)]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


if not (BUILD / "tests/oxidizer/libpeer.so").exists():
    print("This build has no Rust, so there is nothing to measure.")
    raise SystemExit

with tempfile.TemporaryDirectory() as scratch:
    for language in NAMES:
        add_peer(Path(scratch), language)
    run = Run(Path(scratch))
    for pair in PAIRS:
        for source, target in (pair, pair[::-1]):
            topic = f"{source}.to_{target}"
            run.send(do="call", name=f"{target}.absorb", args=topic)
            call = min(run.call_ns(source, f"{target}.add", SMALL, 5000) for _ in range(BATCHES * 2))
            event = min(run.event_ns(source, topic) for _ in range(BATCHES * 2))
            report(f"{NAMES[source]} to {NAMES[target]}", f"call {call:.0f} ns, event {event:.0f} ns")

    for size, function, value, times in (("two numbers", "add", SMALL, 5000), ("50 records", "echo", LARGE, 100)):
        rounds = [(min(run.call_ns("lua", f"rhai.{function}", value, times) for _ in range(BATCHES)),
                   baseline_ns(function, value, times)) for _ in range(ROUNDS)]
        ours, theirs = map(min, zip(*rounds))
        report(f"a Rhai service called from Lua, {size}", f"{ours:.0f} ns, call_fn {theirs:.0f} ns: {ours / theirs:.2f} times",
               "at most 1.5 times", ours <= 1.5 * theirs)
    run.process.communicate()
