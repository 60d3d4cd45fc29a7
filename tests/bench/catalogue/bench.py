"""Installing, checking for updates and searching, against catalogues of our own with 100 ms of latency a request."""
import http.client
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from measure import BIN, INPUTS, MORTISE, real_mods, report

LATENCY_MS = 100
PROGRAM = BIN / "bench-catalogue"


class Server:
    def __init__(self, process: subprocess.Popen) -> None:
        self.process = process
        self.address = json.loads(process.stdout.readline())["address"]

    def take_requests(self) -> list[str]:
        print(file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())["requests"]

    def seconds_one_by_one(self, targets: list[str]) -> float:
        connection = http.client.HTTPConnection(urlsplit(self.address).netloc)
        start = time.perf_counter()
        for target in targets:
            connection.request("GET", target)
            connection.getresponse().read()
        return time.perf_counter() - start


@contextmanager
def serving(packages: Path, kind: str = "contentdb") -> Iterator[Server]:
    with subprocess.Popen([PROGRAM, kind, packages, str(LATENCY_MS)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Server(process)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def empty_world(home: Path) -> Path:
    """Its game has no mods, so all that a package needs has to be fetched."""
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
    write(home / "games/empty/game.conf", "")
    write(home / "worlds/w/world.mt", "gameid = empty\n")
    return home / "worlds/w"


def made_up_packages(folder: Path, needs: dict[str, list[str]]) -> Path:
    for name, depends in needs.items():
        write(folder / name / "mod.conf", f"name = {name}\ndepends = {', '.join(depends)}\n")
        write(folder / name / "init.lua", f"{name} = {{}}\n")
    return folder


def seconds_of(server: Server, world: Path, *arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([MORTISE, *arguments, "--in", world, "--catalogue", server.address], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def install(what: str, packages: Path, names: list[str], home: Path) -> None:
    with serving(packages) as server:
        seconds = seconds_of(server, empty_world(home), "install", *names)
        requests = server.take_requests()
        one_by_one = server.seconds_one_by_one(requests)
    count = sum("/download/" in target for target in requests)
    report(f"install {count} {what}", f"{seconds:.2f} s, {seconds / one_by_one:.2f} of {len(requests)} requests in a row",
           "at most a third", seconds <= one_by_one / 3)


def check_for_updates(scratch: Path) -> None:
    world = empty_world(scratch / "luanti")
    write(scratch / "factorio/mod-list.json", '{"mods": []}')
    for name in (f"mod{number}" for number in range(300)):
        write(scratch / "luanti/mods" / name / "mod.conf", "author = Some One\nrelease = 9999\n")
        write(scratch / "luanti/mods" / name / "init.lua", "")
        info = {"name": name, "version": "1.0.0", "title": name, "author": "Some One", "factorio_version": "2.0"}
        write(scratch / "factorio" / name / "info.json", json.dumps(info))
    for game, kind, mods, target in (("Luanti", "contentdb", "luanti/mods", world), ("Factorio", "portal", "factorio", scratch / "factorio")):
        with serving(scratch / mods, kind) as server:
            seconds = seconds_of(server, target, "update")
            requests = len(server.take_requests())
        report(f"check 300 {game} mods for updates", f"{requests} request(s), {seconds:.2f} s", "at most 3 requests", 0 < requests <= 3)


def search(scratch: Path) -> None:
    result = json.loads(subprocess.run([PROGRAM, "search", empty_world(scratch / "search"), "20000"], check=True, stdout=subprocess.PIPE).stdout)
    report(f"search {result['packages']:,} cached packages, slowest keystroke", f"{result['slowest'] * 1000:.1f} ms", "30 ms", result["slowest"] <= 0.03)
    report("  reading that list from the cache, once", f"{result['loading'] * 1000:.0f} ms")


def main() -> None:
    INPUTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=INPUTS) as temporary:
        scratch = Path(temporary)
        real = ["homedecor", "mesecons", "pipeworks", "3d_armor", "unified_inventory", "ethereal", "moreblocks", "moreores", "nether",
                "xdecor", "worldedit", "currency", "protector", "quartz"]
        install("real packages", real_mods(), real, scratch / "real")
        tree = {f"m{index}": [f"m{child}" for child in range(3 * index + 1, min(3 * index + 4, 30))] for index in range(30)}
        install("small packages that one needs", made_up_packages(scratch / "tree", tree), ["m0"], scratch / "small")
        check_for_updates(scratch)
        search(scratch)


if __name__ == "__main__":
    main()
