"""Workspaces that the commands may write to, each with something for every command to do."""
import json
import re
import shutil
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from measure import MORTISE, ROOT, real_mods, workspace

# No other benchmark uses it.
SEED = 4099
TEST = """test("it ticks", function()
  Test.step(3)
  Test.equal(#Test.events("MOD.tick"), 3)
end)
"""


@dataclass
class Input:
    folder: Path
    is_ulmod: bool
    # The mod that most others name, and the one that loads last.
    hub: str
    leaf: str
    # The most used service, which `hub` provides, and its other provider.
    service: str = ""
    rival: str = ""

    def __post_init__(self) -> None:
        beside = self.folder.with_name(f"{self.folder.name}-files")
        self.out, self.old, self.broken = beside / "out", beside / "old", beside / "broken.json"
        self.archive = beside / "extra.zip"
        shutil.rmtree(self.out, ignore_errors=True)
        if self.archive.exists():
            return
        self._write_old_contracts()
        self._write_broken_profile()
        write(beside / "extra" / ("extra.ulmod" if self.is_ulmod else "mod.conf"), "")
        write(beside / "extra" / "init.lua", "local ready = true\n")
        shutil.make_archive(str(beside / "extra"), "zip", beside, "extra")

    def _write_old_contracts(self) -> None:
        """Each function once had another result."""
        for file in (*self.folder.glob("*/*.ulmod"), *self.folder.glob("*/Services/*.ulservice")):
            write(self.old / file.relative_to(self.folder), re.sub(r'returns = "\w+"', 'returns = "function"', file.read_text()))

    def _write_broken_profile(self) -> None:
        mods = dict.fromkeys(resolved(self.folder)["order"], "enabled") | {mod: "disabled" for mod in (self.hub, self.rival) if mod}
        write(self.broken, json.dumps({"format": 1, "mods": mods}))


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def resolved(folder: Path) -> dict:
    return json.loads(subprocess.run([MORTISE, "resolve", folder, "--format", "json"], stdout=subprocess.PIPE).stdout)


def add_shared_global(folder: Path, users: list[Path]) -> None:
    write(folder / "lore" / "lore.ulmod", "")
    write(folder / "lore" / "main.lua", "Lore = {}\nfunction Lore.tell(tale)\n  return #tale\nend\n")
    for mod in users:
        write(mod / "tale.lua", 'function tell()\n  return Lore.tell("a tale")\nend\n')


def sample(scratch: Path) -> Input:
    folder = shutil.copytree(ROOT / "lua" / "sample", scratch / "sample")
    add_shared_global(folder, [folder / "hello"])
    return Input(folder, True, hub="basic_health", leaf="tavern", service="injuries", rival="gritty_health")


def luanti(scratch: Path) -> Input:
    folder = shutil.copytree(real_mods(), scratch / "luanti")
    return Input(folder, False, hub="default", leaf=resolved(folder)["order"][-1])


def generated(count: int) -> Input:
    """Copying and deleting 20,000 mods would take longer than the commands, so it is used in place and kept."""
    folder = workspace(count, seed=SEED)
    rival = "zz_rival"
    # A run that was cut short may have left a change in it.
    while subprocess.run([MORTISE, "undo", "--in", folder], capture_output=True).returncode == 0:
        pass
    mods = sorted(mod for mod in folder.iterdir() if re.fullmatch(r"[a-z]+_\d+", mod.name))
    uses = Counter(name for mod in mods for name in re.findall(r"svc_\w+", (mod / f"{mod.name}.ulmod").read_text()))
    [(service, _)] = uses.most_common(1)
    if not (folder / rival).exists():
        add_shared_global(folder, mods[::10])
        for mod in mods[::20]:
            write(mod / "Tests" / "ticks.lua", TEST.replace("MOD", mod.name))
        subprocess.run([MORTISE, "new", "mod", rival, "--provides", service, "--in", folder], check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(folder / ".mortise", ignore_errors=True)
    leaf = [mod for mod in resolved(folder)["order"] if mod != rival][-1]
    return Input(folder, True, hub=service.removeprefix("svc_"), leaf=leaf, service=service, rival=rival)
