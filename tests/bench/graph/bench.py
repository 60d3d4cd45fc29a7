"""The layout beside Graphviz's dot, and how long the graph holds up the studio's UI thread."""
import json
import resource
import subprocess
from pathlib import Path

from measure import BIN, INPUTS, MORTISE, Command, real_mods, report, workspace


def timed(command: Command) -> tuple[float, str]:
    """Its output, and its processor time over all cores. dot uses one core, so elapsed time would flatter Mortise."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def crossings(curves: list[list[float]]) -> int:
    text = "".join(" ".join(map(str, curve)) + "\n" for curve in curves)
    return int(subprocess.run([BIN / "bench-graph-crossings"], input=text, text=True, capture_output=True, check=True).stdout)


def for_dot(graph: dict) -> str:
    """The same nodes at the same sizes, and the same edges running the same way. dot has no text to measure."""
    number = {node["id"]: index for index, node in enumerate(graph["nodes"])}
    lines = ['digraph { rankdir=LR; node [shape=box, fixedsize=true, label=""]; edge [arrowhead=none];']
    lines += [f'{number[node["id"]]} [width={node["width"] / 72}, height={node["height"] / 72}];' for node in graph["nodes"]]
    for edge in graph["edges"]:
        ends = [number[edge["from"]], number[edge["to"]]]
        lines.append("{} -> {};".format(*(ends[::-1] if edge["kind"] in ("requires", "uses", "subscribes") else ends)))
    return "\n".join([*lines, "}"])


def compare(name: str, folder: Path, *options: str, has_target: bool = False) -> None:
    our_time, output = min(timed([MORTISE, "graph", folder, *options]) for _ in range(3))
    graph = json.loads(output)
    ours = crossings([[value for point in edge["curve"] for value in point] for edge in graph["edges"]])

    source = INPUTS / "graph.dot"
    source.write_text(for_dot(graph))
    dot_time, plain = timed(["dot", "-Tplain", source])
    rows = [line.split() for line in plain.replace("\\\n", "").splitlines() if line.startswith("edge ")]
    theirs = crossings([[float(value) * 72 for value in row[4:4 + 2 * int(row[3])]] for row in rows])

    size = f"{len(graph['nodes'])} nodes, {len(graph['edges'])} edges"
    speed, share = dot_time / our_time, ours / theirs
    report(f"{name}: {size}", f"{our_time:.2f} s, dot {dot_time:.2f} s: {speed:.1f} times as fast",
           *(("at least 10 times", speed >= 10) if has_target else ()))
    report("  crossings", f"{ours}, dot {theirs}: {share:.2f} times", *(("at most 1.25 times", share <= 1.25) if has_target else ()))


def stalls() -> None:
    output = subprocess.run([BIN / "bench-graph-stalls", workspace(2000)], capture_output=True, text=True, check=True).stdout
    for phase in map(json.loads, output.splitlines()):
        measured = f"{phase['stall']:.0f} ms; rasterising {phase['raster']:.0f}, off-thread {phase['drawing']:.0f}"
        report(f"longest UI stall, 2,000 mods: {phase['name']}", measured, "at most 50 ms", phase["stall"] <= 50)


if __name__ == "__main__":
    compare("real mods", real_mods())
    compare("1,000 mods, no events", workspace(1000), "--hide", "events", has_target=True)
    compare("1,000 mods", workspace(1000), has_target=True)
    stalls()
