"""What the probe adds to the start of Luanti's server. Name games' folders as arguments to measure those instead."""
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import MORTISE, Command, real_mods, report

SERVER = next(filter(None, (shutil.which(name) or shutil.which(name, path="/usr/games") for name in ("luantiserver", "minetestserver"))))

STOPPER = """local run = minetest.run_callbacks
function minetest.run_callbacks(list, ...)
    if list ~= minetest.registered_globalsteps then return run(list, ...) end
    print("started")
    minetest.request_shutdown()
end"""


def plain_server(game: Path, scratch: Path) -> list[str | Path]:
    """A command that starts the server on this game with no probe, and stops it at its first step."""
    world = scratch / "world"
    stopper = world / "worldmods" / "stopper"
    stopper.mkdir(parents=True)
    (stopper / "mod.conf").write_text("name = stopper\n")
    (stopper / "init.lua").write_text(STOPPER)
    (world / "game").symlink_to(game)
    (world / "world.mt").write_text("gameid = bench\nbackend = dummy\nplayer_backend = dummy\n"
                                    "mod_storage_backend = dummy\nauth_backend = sqlite3\n")
    with socket.socket(type=socket.SOCK_DGRAM) as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    (scratch / "server.conf").write_text(f"bind_address = 127.0.0.1\nipv6_server = false\nserver_announce = false\n"
                                         "prometheus_listener_address = 127.0.0.1:0\n"
                                         f"port = {port}\ndebug_log_level =\nsqlite_synchronous = 0\n")
    return ["env", f"HOME={scratch}", SERVER, "--world", world, "--config", scratch / "server.conf", "--logfile", scratch / "debug.txt"]


def seconds_until(command: Command, mark: str) -> float:
    """Until the first step begins. The server's exit would blur that, as it waits for a timer of half a second."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdin and process.stdout
        print('{"do": "step", "frames": 0}', file=process.stdin, flush=True)
        next(line for line in process.stdout if line.startswith(mark))
        seconds = time.perf_counter() - began
        process.communicate()
    return seconds


def measure(title: str, game: Path, scratch: Path, runs: int) -> None:
    plain = plain_server(game, scratch)
    run: list[str | Path] = ["env", f"HOME={scratch}", MORTISE, "run", game, "--stdin", "--format", "json"]
    log = subprocess.run([*plain, "--info"], capture_output=True, text=True, check=True).stderr
    order = [name for name in re.findall(r'Mod "(\w+)" loaded after', log) if name != "stopper"]
    records = subprocess.run(run, input="", capture_output=True, text=True).stdout
    started = re.findall(r'^{"kind":"start","frame":0,"mod":"(\w+)"', records, re.MULTILINE)
    if started != order or '{"kind":"stop"' in records:
        raise SystemExit(f"{title} loads otherwise with the probe than without it")

    reply = '{"kind":"reply"'
    rounds = [(seconds_until(plain, "started"), seconds_until([*run, "--quiet"], reply), seconds_until(run, reply)) for _ in range(runs)]
    alone, quiet, traced = map(min, zip(*rounds))
    work = f"{title}, {len(order)} mods"
    report(f"run --quiet on {work}", f"{quiet:.2f} s, the server {alone:.2f} s: {quiet / alone:.2f} times", "at most 1.2 times", quiet <= 1.2 * alone)
    calls = records.count('{"kind":"call"')
    report(f"run on {work}, {calls:,} calls", f"{traced:.2f} s: {traced / alone:.2f} times", "at most 2 times", traced <= 2 * alone)


if not sys.argv[1:]:
    with tempfile.TemporaryDirectory() as folder:
        debian = Path(folder) / "game"
        # pycraft does not start inside the sandbox, and skyblock removes recipes that moreblocks needs.
        # craftguide takes longer than all the others together, which would hide the probe's share.
        shutil.copytree(real_mods(), debian / "mods", ignore=shutil.ignore_patterns("pycraft", "skyblock", "craftguide"))
        (debian / "game.conf").write_text("title = Debian's mods\n")
        measure("Debian's mods", debian, Path(folder), runs=7)
for argument in sys.argv[1:]:
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(argument).name, Path(argument).resolve(), Path(folder), runs=3)
