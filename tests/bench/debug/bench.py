"""What the debugger costs a hot loop, and how long it takes to reach a moment of the past."""
import json
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from measure import MORTISE, ROOT, report

FRAMES = 20
ROUNDS = 5
OTHERS = "".join(f"function other{n}()\n  return {n}\nend\n" for n in range(5))
LOOPS = {
    "arithmetic and tables": """
local cells = {}
function frame()
  local sum = 0
  for i = 1, 300000 do
    local key = i % 64
    cells[key] = (cells[key] or 0) + i
    sum = sum + key * 0.5
  end
end
""",
    "a call in each turn": """
local function wrap(i)
  return i % 64
end
function frame()
  local sum = 0
  for i = 1, 300000 do
    sum = sum + wrap(i)
  end
end
""",
}
BREAKPOINTS = [{"file": "hot/main.lua", "line": 3 * n + 2} for n in range(5)]
LINE_HOOK = f"""
local lines = {{ {", ".join(f"[{one['line']}] = {{ ['@other.lua'] = true }}" for one in BREAKPOINTS)} }}
debug.sethook(function(_, line)
  local files = lines[line]
  if files and files[debug.getinfo(2, "S").source] then error("hit") end
end, "l")
local start = os.clock()
for _ = 1, {FRAMES} do frame() end
print(os.clock() - start)
"""


class Run:
    """`mortise run --stdin`, one command at a time."""

    def __init__(self, *arguments: str | Path) -> None:
        self.process = subprocess.Popen([MORTISE, "run", "--stdin", "--format=json", *arguments],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.records = 0

    def seconds(self, verb: str, until: bytes = b'{"kind":"reply"', **fields: Any) -> float:
        """From sending the command to the line that contains `until`."""
        assert self.process.stdin and self.process.stdout
        start = time.perf_counter()
        self.process.stdin.write(json.dumps({"do": verb, **fields}).encode() + b"\n")
        self.process.stdin.flush()
        while until not in (line := self.process.stdout.readline()):
            if not line or b'"ok":false' in line:
                raise SystemExit(f"{verb} failed: {line!r}")
            self.records += not line.startswith((b'{"kind":"reply"', b'{"kind":"debug"'))
        if b'"ok":false' in line or b'"departed"' in line:
            raise SystemExit(f"{verb} failed: {line!r}")
        return time.perf_counter() - start

    def close(self) -> None:
        self.process.communicate()


def hot_loop(name: str, code: str, folder: Path) -> None:
    (folder / "hot").mkdir(parents=True)
    (folder / "hot" / "hot.ulmod").write_text("")
    (folder / "hot" / "main.lua").write_text(OTHERS + code)
    plain, idle, armed = runs = [Run(folder), Run(folder, "--debug"), Run(folder, "--debug")]
    armed.seconds("breakpoints", lines=BREAKPOINTS)
    idle.seconds("continue")
    armed.seconds("continue")
    rounds = [[run.seconds("step", frames=FRAMES) for run in runs] for _ in range(ROUNDS)]
    alone, without, with_them = (min(times) for times in zip(*rounds))
    for run in plain, idle, armed:
        run.close()
    hooked = min(float(subprocess.run(["lua5.4", "-"], input=OTHERS + code + LINE_HOOK, text=True, check=True,
                                      capture_output=True).stdout) for _ in range(2))
    report(f"loop, {name}: no breakpoint", f"{without / alone:.2f} times the plain {alone * 1000:.0f} ms",
           "no cost (5%)", without / alone <= 1.05)
    report("  with 5 breakpoints in other functions", f"{with_them / alone:.2f} times the plain time",
           "at most 1.2", with_them / alone <= 1.2)
    report("  against a Lua line hook", f"{hooked / with_them:.1f} times as fast", "at least 5", hooked / with_them >= 5)


def ten_minutes(log: Path) -> None:
    stopped = b'"event":"stopped"'
    run = Run(ROOT / "lua" / "sample", "--debug", "--record", log)
    run.seconds("continue")
    run.seconds("step", frames=10 * 60 * 60)
    count = run.records
    slowest = max(min(run.seconds("goto", stopped, record=record) for _ in range(3)) for record in (1, count // 2, count))
    back = min(run.seconds("stepBack", stopped) for _ in range(3))
    run.close()

    def from_the_file() -> float:
        replay = Run("--debug", "--replay", log)
        seconds = replay.seconds("goto", stopped, record=count)
        replay.close()
        return seconds

    for work, seconds in [(f"sample, ten minutes: any of its {count:,} records", slowest),
                          ("  the last, in a new process from the saved log", min(from_the_file() for _ in range(3))),
                          ("  a step back at its end", back)]:
        report(work, f"{seconds * 1000:.0f} ms", "under 500 ms", seconds < 0.5)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for number, (name, code) in enumerate(LOOPS.items()):
            hot_loop(name, code, Path(scratch) / str(number))
        ten_minutes(Path(scratch) / "run.jsonl")


main()
