"""`mortise lsp` beside lua-language-server, asked for the references of a function that many mods call.

The mods are Debian's. For others, set LSP_MODS to their folder and LSP_NAME to a function, such as mcl_util.deal_damage.
"""
import json
import os
import re
import statistics
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from queue import Queue

from measure import MORTISE, Command, real_mods, report

LUA_SERVER = Path(os.environ["LUA_LANGUAGE_SERVER"])
MODS = Path(os.environ.get("LSP_MODS") or real_mods()).resolve()
NAME = os.environ.get("LSP_NAME", "default.node_sound_wood_defaults")
# Its defaults pass over large files and what Git ignores. Its own diagnostics would only slow it down.
LUA_SETTINGS = {"runtime.version": "LuaJIT", "workspace.preloadFileSize": 16384, "workspace.useGitIgnore": False,
                "workspace.checkThirdParty": False, "diagnostics.enable": False}


class Client:
    def __init__(self, command: Command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.messages: Queue[dict | None] = Queue()
        self.last_id = 0
        threading.Thread(target=self.read, daemon=True).start()

    def read(self) -> None:
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            self.messages.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))
        self.messages.put(None)

    def send(self, **message) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def ask(self, method: str, params: dict):
        self.last_id += 1
        self.send(id=self.last_id, method=method, params=params)
        while message := self.messages.get(timeout=600):
            if "method" not in message and message["id"] == self.last_id:
                return message.get("result")
            if "method" in message and "id" in message:
                self.send(id=message["id"], result=None)
        raise SystemExit(f"{self.process.args} ended")

    def peak_megabytes(self) -> float:
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024


def find_definition() -> tuple[Path, dict]:
    for path in sorted(MODS.rglob("*.lua")):
        for number, line in enumerate(path.read_text(errors="replace").split("\n")):
            if line.startswith(f"function {NAME}("):
                return path, {"line": number, "character": line.index("(") - 1}
    raise SystemExit(f"No file in {MODS} has 'function {NAME}('. Set LSP_NAME.")


def measure(command: Command, path: Path, position: dict) -> tuple[float, float, float, int]:
    """Seconds to the first complete answer and for a later one, peak megabytes, and the number of places."""
    document = {"uri": path.as_uri(), "languageId": "lua", "version": 1, "text": path.read_text(errors="replace")}
    question = {"textDocument": {"uri": path.as_uri()}, "position": position, "context": {"includeDeclaration": True}}
    start = time.perf_counter()
    client = Client(command)
    try:
        client.ask("initialize", {"processId": os.getpid(), "rootUri": MODS.as_uri(), "capabilities": {}})
        client.send(method="initialized", params={})
        client.send(method="textDocument/didOpen", params={"textDocument": document})
        # A server may answer while it still loads. An answer is complete once it has stayed the same for two seconds.
        count, completed = 0, start
        while count == 0 or time.perf_counter() < completed + 2:
            if (found := len(client.ask("textDocument/references", question) or [])) != count:
                count, completed = found, time.perf_counter()
            if time.perf_counter() > start + 600:
                raise SystemExit(f"{command} finds no references")
            time.sleep(0.05)
        later = []
        for _ in range(21):
            asked = time.perf_counter()
            client.ask("textDocument/references", question)
            later.append(time.perf_counter() - asked)
        return completed - start, statistics.median(later), client.peak_megabytes(), count
    finally:
        client.process.kill()
        client.process.wait()


place = find_definition()
with tempfile.TemporaryDirectory() as scratch:
    settings = Path(scratch) / "settings.json"
    settings.write_text(json.dumps(LUA_SETTINGS))
    commands = [MORTISE, "lsp"], [LUA_SERVER, f"--configpath={settings}", f"--logpath={scratch}/log", f"--metapath={scratch}/meta"]
    rounds = [[measure(command, *place) for command in commands] for _ in range(3)]
(first, later, memory, count), (lua_first, lua_later, lua_memory, lua_count) = (map(min, zip(*runs)) for runs in zip(*rounds))

report(f"references of {NAME}", f"{count} places; lua-language-server {lua_count}")
report("from process start to a complete answer", f"{first * 1000:.0f} ms against {lua_first * 1000:.0f} ms: {lua_first / first:.1f} times",
       "20 times sooner", lua_first >= 20 * first)
report("peak memory", f"{memory:.0f} MB against {lua_memory:.0f} MB", "at most a third", 3 * memory <= lua_memory)
report("a later answer", f"{later * 1000:.1f} ms against {lua_later * 1000:.1f} ms", "under 5 ms", later < 0.005)
