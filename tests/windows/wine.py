"""The unpacked zip in a Wine of its own, and a test case with a workspace to try it on."""
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

PATIENCE_S = 120


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def write(folder: Path, files: dict[str, str | bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def snapshot(folder: Path) -> dict[str, bytes | None]:
    """Every file and folder, without what undo keeps and without time stamps."""
    kept = re.compile(r"\.mortise($|/history|/rescued)")
    return {name: re.sub(rb'"time": "[^"]*"', b"", path.read_bytes()) if path.is_file() else None
            for path in folder.rglob("*") if not kept.match(name := str(path.relative_to(folder)))}


def is_running(text: str) -> bool:
    """Whether a program of this Wine has `text` in its command line."""
    prefix = f"WINEPREFIX={os.environ['WINEPREFIX']}".encode()
    for process in Path("/proc").glob("[0-9]*"):
        try:
            words = (process / "cmdline").read_bytes().replace(b"\0", b" ")
            if text.encode() in words and prefix in (process / "environ").read_bytes():
                return True
        except OSError:
            continue
    return False


@contextmanager
def installed(build: Path) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        os.environ |= {"WINEPREFIX": str(top / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                       "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        with zipfile.ZipFile(max(build.glob("packages/*windows*.zip"), key=os.path.getmtime)) as package:
            package.extractall(top / "unpacked")
        Case.build = build
        Case.installation = next((top / "unpacked").iterdir()).rename(top / "Mes outils préférés")
        Case.launcher = top / "mortise"
        Case.launcher.write_text(f'#!/bin/sh\nexec wine {shlex.quote(str(Case.installation))}/bin/mortise.exe "$@"\n')
        Case.launcher.chmod(0o755)
        (top / "wine").mkdir()
        subprocess.run(["wineserver", "--persistent"], check=True)
        try:
            subprocess.run(["wine", "wineboot"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)
            subprocess.run(["wineserver", "--wait"], check=False)


class Case(unittest.TestCase):
    build: ClassVar[Path]
    installation: ClassVar[Path]
    launcher: ClassVar[Path]
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.folder / "Mods für 世界"
        self.root.mkdir()

    def built(self, name: str) -> Path:
        return self.build / "tests/windows" / name

    def attempt(self, *arguments: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
        words = [windows_path(word) if isinstance(word, Path) else word for word in arguments]
        return subprocess.run([self.launcher, *words], cwd=self.root, env=os.environ | variables, timeout=PATIENCE_S,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False)

    def mortise(self, *arguments: str | Path) -> str:
        done = self.attempt(*arguments)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def start(self, *arguments: str, program: Path | None = None) -> subprocess.Popen[bytes]:
        command = ["wine", str(program)] if program else [str(self.launcher)]
        process = self.enterContext(subprocess.Popen([*command, *arguments], cwd=self.root, stdin=subprocess.PIPE,
                                                     stdout=subprocess.PIPE, stderr=subprocess.STDOUT))
        self.addCleanup(process.kill)
        return process

    def read_until(self, process: subprocess.Popen[bytes], text: str) -> str:
        assert process.stdout
        output = ""
        while text not in output:
            line = process.stdout.readline()
            self.assertTrue(line, f"no '{text}' in: {output}")
            output += line.decode()
        return output

    def ask(self, run: subprocess.Popen[bytes], **command: Any) -> str:
        """All that `run --stdin --format json` writes, up to its reply."""
        assert run.stdin
        run.stdin.write(json.dumps(command).encode() + b"\r\n")
        run.stdin.flush()
        return self.read_until(run, '"reply"')

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.1)

    def archive(self, files: dict[str, str], name: str = "paquet é.zip") -> Path:
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for entry, text in files.items():
                archive.writestr(entry, text)
        return self.folder / name

    def empty_root(self) -> None:
        shutil.rmtree(self.root)
        self.root.mkdir()
