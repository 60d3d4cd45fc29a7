#!/usr/bin/env python3
"""Try the zip for Windows under Wine, as a user would.

usage: run.py BUILD_FOLDER [CLASS[.TEST]]...
"""
import io
import itertools
import json
import os
import shutil
import subprocess
import sys
import tarfile
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from wine import Case, installed, is_running, snapshot, windows_path, write

TESTS = Path(__file__).resolve().parents[1]
VERSION_1 = {"lib/lib.ulmod": "MODULE_VERSION: 1", "lib/main.lua": "print(1)\r\n\x1a\n", "lib/données/é.txt": "1"}
VERSION_2 = {"lib/lib.ulmod": "MODULE_VERSION: 2", "lib/main.lua": "print(2)\n", "lib/新.txt": "2"}


class Acceptance(Case):
    def test_cases(self) -> None:
        done = subprocess.run([TESTS / "acceptance/run", self.launcher], capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        print(done.stdout.strip(), end=" ", file=sys.stderr)

    def test_the_sample_passes_its_tests(self) -> None:
        self.mortise("test", self.installation / "share/mortise/sample")


class Managing(Case):
    def test_install_update_and_undo(self) -> None:
        self.mortise("install", self.archive(VERSION_1), "--yes")
        first = snapshot(self.root)
        self.assertEqual({name: first[name] for name in VERSION_1}, {n: t.encode() for n, t in VERSION_1.items()})
        self.mortise("install", self.archive(VERSION_2), "--yes")
        second = snapshot(self.root)
        self.assertEqual({n for n, t in second.items() if n.startswith("lib/") and t}, set(VERSION_2))
        for command, state in ("undo", first), ("undo", {}), ("redo", first), ("redo", second):
            self.mortise(command)
            self.assertEqual(snapshot(self.root), state)

    def test_each_kind_of_tar(self) -> None:
        for compression in "gz", "bz2", "xz":
            path = self.folder / f"é.tar.{compression}"
            with tarfile.open(path, f"w:{compression}") as archive:  # type: ignore[call-overload]
                for name in "m/m.ulmod", "m/世界.txt":
                    archive.addfile(tarfile.TarInfo(name), io.BytesIO())
            self.mortise("install", path, "--yes")
            self.assertTrue((self.root / "m/世界.txt").exists())
            self.empty_root()

    def test_a_path_of_more_than_260_characters(self) -> None:
        name = "m/" + "a long name/" * 30 + "end.txt"
        self.mortise("install", self.archive({"m/m.ulmod": "", name: "deep"}), "--yes")
        self.assertEqual((self.root / name).read_text(), "deep")
        self.mortise("undo")
        self.assertEqual(snapshot(self.root), {})

    def test_names_that_windows_forbids_are_refused(self) -> None:
        for name in "m/nul.txt", "m/a:b", "m/dot./x", "m/what?":
            done = self.attempt("install", self.archive({"m/m.ulmod": "", name: "x"}), "--yes")
            self.assertIn("Windows does not allow this name", done.stderr, name)
            self.assertEqual(snapshot(self.root), {})

    def test_a_link_to_a_drive_is_refused(self) -> None:
        link = tarfile.TarInfo("m/link")
        link.type, link.linkname = tarfile.SYMTYPE, "C:/users"
        with tarfile.open(self.folder / "m.tar", "w") as archive:
            archive.addfile(tarfile.TarInfo("m/m.ulmod"), io.BytesIO())
            archive.addfile(link)
        self.assertIn("leads out", self.attempt("install", self.folder / "m.tar", "--yes").stderr)

    def test_letter_case_and_slashes_of_the_workspace_do_not_matter(self) -> None:
        self.mortise("install", self.archive(VERSION_1), "--yes", "--in", windows_path(self.root).upper())
        self.mortise("undo", "--in", f"z:{self.root}/")
        self.assertEqual(snapshot(self.root), {})

    def test_pack(self) -> None:
        write(self.root, {"m/mod.conf": "name = m\ndescription = M", "m/init.lua": "", "m/é 世界.txt": "x\r\n"})
        self.mortise("pack", "m", "--out", self.folder / "ça")
        with zipfile.ZipFile(next((self.folder / "ça").glob("*.zip"))) as archive:
            self.assertEqual(archive.read("m/é 世界.txt"), b"x\r\n")

    def test_programs_take_turns(self) -> None:
        names = [f"m{index}" for index in range(4)]
        archives = [self.archive({f"{name}/{name}.ulmod": ""}, f"{name}.zip") for name in names]
        for program in [self.start("install", windows_path(archive), "--yes") for archive in archives]:
            output = program.communicate()[0]
            self.assertEqual(program.returncode, 0, output)
        self.mortise("undo", "--steps", "4")
        self.assertEqual(snapshot(self.root), {})

    def test_a_shell_command_ends_with_mortise(self) -> None:
        write(self.root, {"a/a.ulmod": "", "b/b.ulmod": ""})
        write(self.folder, {"m/m.ulmod": ""})
        child = f'"{windows_path(self.installation)}\\bin\\mortise.exe" check --watch {windows_path(self.folder)}\\m'
        bisect = self.start("bisect", "--command", child)
        self.wait_until(lambda: is_running("mortise.exe check --watch"))
        bisect.kill()
        self.wait_until(lambda: not is_running("check --watch"))


class Journal(Case):
    def state(self) -> tuple[dict[str, bytes | None], int]:
        """After a recovery: the files, and how many changes can be undone."""
        self.mortise("undo", "--list")
        return snapshot(self.root), len(list(self.root.glob(".mortise/history/[0-9]*")))

    def try_every_fault(self, set_up: Callable[[], object], *command: str | Path) -> None:
        set_up()
        original = self.folder / "original"
        shutil.copytree(self.root, original)
        before = self.state()
        self.mortise(*command)
        after = state = self.state()
        self.assertNotEqual(before, after)
        self.addCleanup(os.remove, shutil.copy(self.built("libfault-injector.dll"), self.installation / "lib/mortise"))
        for fault in "kill", "once", "always":
            for at in itertools.count(1):
                if state != before:
                    shutil.rmtree(self.root)
                    shutil.copytree(original, self.root)
                done = self.attempt(*command, FAULT=fault, FAULT_AT=str(at))
                state = self.state()
                where = f"{fault} at call {at}: {done.stderr}"
                self.assertIn(state, (before, after), where)
                if fault != "kill":
                    self.assertEqual(done.returncode, int(state == before), where)
                if "[fault]" not in done.stderr:
                    break
            self.assertGreater(at, 10, "the injector no longer sees the writes")
        print(f"{at - 1} steps", end=" ", file=sys.stderr)

    def install_both(self) -> None:
        for version in VERSION_1, VERSION_2:
            self.mortise("install", self.archive(version), "--yes")

    def test_an_update_survives_every_fault(self) -> None:
        self.try_every_fault(lambda: self.mortise("install", self.archive(VERSION_1), "--yes"),
                             "install", self.archive(VERSION_2, "2.zip"), "--yes")

    def test_an_undo_survives_every_fault(self) -> None:
        self.try_every_fault(self.install_both, "undo")

    def test_a_file_that_is_held_open(self) -> None:
        self.mortise("install", self.archive(VERSION_1), "--yes")
        write(self.root, {"a/a.ulmod": "MODULE_REQUIREMENTS: lib", "z/z.ulmod": "MODULE_REQUIREMENTS: lib"})
        original = shutil.copytree(self.root, self.folder / "original")
        before = self.state()
        update = "install", self.archive(VERSION_2), "--yes"
        rename = "rename", "mod", "lib", "base"
        for command, held in (update, ".mortise/installed/lib.json"), (rename, "a/a.ulmod"), (rename, "z/z.ulmod"):
            holder = self.start(held, program=self.built("hold.exe"))
            self.read_until(holder, "held")
            refused = self.attempt(*command)
            self.assertEqual(refused.returncode, 1, held)
            self.assertIn(held, refused.stderr)
            self.assertEqual(self.state(), before)
            holder.communicate()
            self.mortise(*command)
            self.assertNotEqual(self.state(), before)
            shutil.rmtree(self.root)
            shutil.copytree(original, self.root)


class Running(Case):
    def test_a_loop_stops_only_its_mod(self) -> None:
        write(self.root, {"a/a.ulmod": "", "a/main.lua": "function frame() while true do end end",
                          "b/b.ulmod": "", "b/main.lua": "function frame() print('é goes on') end"})
        output = self.attempt("run", "--frames", "3", "--time-limit", "0.5").stdout
        self.assertIn("time limit", output)
        self.assertEqual(output.count("é goes on"), 3)

    def test_a_mod_that_cannot_be_interrupted_ends_the_run(self) -> None:
        write(self.root, {"a/a.ulmod": "", "a/main.lua": "print(1)\nlocal _ = ('a'):rep(200):find(('a*'):rep(30) .. 'b')"})
        done = self.attempt("run", "--format", "json", "--time-limit", "0.5", "--stuck-limit", "1.5")
        last = json.loads(done.stdout.splitlines()[-1])
        self.assertEqual((done.returncode, last["kind"], last["mod"], last["line"]), (1, "stop", "a", 2))
        self.assertIn("stuck", last["message"])

    def place_native(self, variant: str) -> None:
        write(self.root, {"plain/plain.ulmod": "MODULE_LIBRARY: plain",
                          "plain/plain.dll": self.built(f"lib{variant}.dll").read_bytes()})

    def test_a_native_mod_reloads(self) -> None:
        self.place_native("first")
        run = self.start("run", "--stdin", "--format", "json", "--allow-native")
        self.assertIn('"first frame 0.0 0.0"', self.ask(run, do="step", frames=1))
        (self.root / "plain/plain.dll").write_bytes(self.built("libsecond.dll").read_bytes()[:3000])
        self.assertIn("not a whole library", self.ask(run, do="reload", mod="plain"))
        self.place_native("second")
        self.assertRegex(self.ask(run, do="reload", mod="plain"), "(?s)first unload.*second init")
        self.assertIn('"second"', self.ask(run, do="call", name="plain.second", args=None))

    def test_a_native_crash_names_the_mod(self) -> None:
        self.place_native("crashing")
        self.assertIn("Mod 'plain' crashed", self.attempt("run", "--allow-native").stdout)

    def test_the_examples_in_cpp(self) -> None:
        self.assertIn("The fare is 11.25", self.mortise("run", self.build / "examples/native", "--allow-native"))

    def test_a_saved_file_reloads(self) -> None:
        write(self.root, {"a/a.ulmod": "", "a/main.lua": "require('deep.part')", "a/deep/part.lua": "print('first')"})
        run = self.start("run", "--watch", "--frames", "3600")
        self.read_until(run, "first")
        write(self.root, {"a/deep/part.lua": "print('second')"})
        self.read_until(run, "second")

    def test_the_language_server(self) -> None:
        write(self.root, {"a/a.ulmod": "", "a/main.lua": "local function f() end\nf()"})
        # As VS Code writes it.
        root = "file:///z%3A" + quote(str(self.root))
        server = self.start("lsp")
        assert server.stdin and server.stdout
        place = {"textDocument": {"uri": root + "/a/main.lua"}, "position": {"line": 1, "character": 0}}
        for number, (method, params) in enumerate((("initialize", {"rootUri": root}), ("textDocument/definition", place))):
            body = json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()
            reply: dict[str, object] = {}
            while reply.get("id") != number:
                size = int(server.stdout.readline().removeprefix(b"Content-Length:"))
                self.assertEqual(server.stdout.readline(), b"\r\n")
                reply = json.loads(server.stdout.read(size))
        self.assertIn("/a/main.lua", str(reply["result"]))


class Games(Case):
    def test_they_are_found(self) -> None:
        drive = Path(os.environ["WINEPREFIX"]) / "drive_c"
        data = next(drive.glob("users/*/AppData/Roaming")).parent
        library = windows_path(self.folder / "Bibliothèque").replace("\\", "\\\\")
        write(data, {"Roaming/Minetest/worlds/Home/world.mt": "gameid = g", "Roaming/Factorio/mods/mod-list.json": "{}",
                     **{f"Local/luanti/{version}/{file}": "" for version in ("5.9.1", "5.15.0")
                        for file in ("bin/luanti.exe", "builtin/init.lua")}})
        for made in "Roaming/Minetest", "Roaming/Factorio", "Local/luanti":
            self.addCleanup(shutil.rmtree, data / made)
        game = "Bibliothèque/steamapps/common/Factorio"
        write(self.folder, {"Steam/steamapps/libraryfolders.vdf": f'"path" "{library}"',
                            f"{game}/data/base/info.json": '{"version": "2.0.7"}', f"{game}/bin/x64/factorio.exe": ""})
        subprocess.run(["wine", "reg", "add", r"HKCU\Software\Valve\Steam", "/f", "/v", "SteamPath", "/d",
                        f"z:{self.folder}/Steam"], check=True, stdout=subprocess.DEVNULL)
        found = {one["engine"]: one for one in json.loads(self.mortise("games", "--format", "json"))["installations"]}
        self.assertRegex(found["luanti"]["program"], r"(?i)^C:/.*/Local/luanti/5\.15\.0/bin/luanti\.exe$")
        self.assertEqual([target["name"] for target in found["luanti"]["targets"]], ["Home"])
        self.assertEqual(found["factorio"]["program"], f"Z:{self.folder}/{game}/bin/x64/factorio.exe")
        self.assertRegex(found["factorio"]["userData"], "^C:/.*/AppData/Roaming/Factorio$")


class Studio(Case):
    def test_it_runs_the_sample_in_a_child_that_ends_with_it(self) -> None:
        studio = self.start("--sample", "--run", program=self.installation / "bin/mortise-studio.exe")
        self.wait_until(lambda: is_running("run --stdin"))
        studio.kill()
        self.wait_until(lambda: not is_running("run --stdin"))


if __name__ == "__main__":
    with installed(Path(sys.argv.pop(1)).resolve()):
        unittest.main(verbosity=2)
