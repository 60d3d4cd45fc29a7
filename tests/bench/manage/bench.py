"""Toggling a mod in the studio, plans among many mods, and installing beside bsdtar."""
import os
import random
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from measure import BIN, INPUTS, MORTISE, real_mods, report, run_once, side_by_side, workspace
from stalls import drive


def toggle(scratch: Path) -> None:
    mods = scratch / "toggled"
    shutil.copytree(workspace(2000), mods, copy_function=os.link)
    [toggles] = drive("toggle", mods, runs=1)
    stalls, shown = [max(stall["stall"], stall["paint"]) for stall in toggles["stalls"]], toggles["shown"]
    report("toggle among 2,000 mods: longest stall", f"median {statistics.median(stalls):.0f} ms, worst {max(stalls):.0f} ms", "under 50 ms", max(stalls) < 50)
    report("toggle among 2,000 mods: saved and shown", f"median {statistics.median(shown):.0f} ms")


def plans() -> None:
    printed = subprocess.check_output([BIN / "bench-plans", workspace(10000)], text=True)
    [_, opening], *others = (line.split("\t") for line in printed.splitlines())
    for name, ms in others:
        report(f"plan, 10,000 mods: {name}", f"{float(ms):.0f} ms; reading {float(opening):.0f} ms", "less than reading", float(ms) < float(opening))


def install(scratch: Path, name: str, folder: Path) -> None:
    archive = scratch / "mods.zip"
    subprocess.run(["bsdtar", "-caLf", archive, "-C", folder.parent, folder.name], check=True)
    target = scratch / "target"
    commands = ([MORTISE, "install", archive, "--in", target], ["sh", "-c", 'bsdtar -xf "$0" -C "$1" && sync', archive, target])
    times: list[list[float]] = [[], []]
    for _ in range(5):
        for command, taken in zip(commands, times):
            target.mkdir()
            os.sync()
            taken.append(run_once(command)[0])
            if not any(target.rglob("*.lua")):
                raise SystemExit(f"{command} installed nothing")
            shutil.rmtree(target)
    ours, theirs = map(min, times)
    report(f"install {name}", f"{ours * 1000:.0f} ms; bsdtar {theirs * 1000:.0f} ms; {ours / theirs:.2f} times", "at most 1.2 times", ours <= 1.2 * theirs)


def world(scratch: Path) -> None:
    """Whole processes, which includes asking an installed Luanti for its version."""
    data = scratch / ".minetest"
    names = [f"mod{index}" for index in range(300)]
    for index, name in enumerate(names):
        folder = data / ("games/g/mods" if index < 50 else "mods") / name
        (folder / "textures").mkdir(parents=True)
        (folder / "init.lua").write_text("")
        (folder / "mod.conf").write_text(f"name = {name}\ndepends = {', '.join(names[max(0, index - 3):index])}\n")
        for texture in range(20):
            (folder / "textures" / f"{texture}.png").touch()
    (data / "games/g/game.conf").write_text("title = G\n")
    for index in range(20):
        (data / f"worlds/w{index}").mkdir(parents=True)
        (data / f"worlds/w{index}/world.mt").write_text("gameid = g\n" + "".join(f"load_mod_{name} = true\n" for name in names[50:]))
    player: list[str | Path] = ["env", f"HOME={scratch}", MORTISE]
    opening = [*player, "list", "--in", data / "worlds/w0", "--format", "json"]
    if subprocess.check_output(opening, text=True).count('"loads"') != len(names):
        raise SystemExit("the world does not load all of its mods")
    for work, seconds in zip(("find the installations, with 20 worlds", "open a world of 300 mods"), side_by_side([*player, "games"], opening)):
        report(work, f"{seconds * 1000:.0f} ms", "under 100 ms", seconds < 0.1)


def made_mod(folder: Path, files: int, size: int) -> Path:
    """Its files compress to about half."""
    rng = random.Random(1)
    for index in range(files):
        path = folder / f"part{index // 100}" / f"{index}.dat"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(rng.randbytes(size // 2).hex())
    (folder / "mod.ulmod").write_text("MODULE_VERSION: 1\n")
    (folder / "main.lua").write_text("")
    return folder


INPUTS.mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory(dir=INPUTS) as temporary:
    toggle(Path(temporary))
    plans()
    world(Path(temporary))
    install(Path(temporary), "135 Luanti mods", real_mods())
    install(Path(temporary), "5,000 files of 4 kB", made_mod(Path(temporary) / "many", 5000, 4000))
    install(Path(temporary), "20 files of 5 MB", made_mod(Path(temporary) / "large", 20, 5_000_000))
    install(Path(temporary), "20 files of 4 kB", made_mod(Path(temporary) / "small", 20, 4000))
