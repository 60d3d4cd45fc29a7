"""The runtime beside plain Lua: calls, events, hooks and records."""
import resource
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from sys import argv

from measure import MORTISE, Command, report, side_by_side, workspace

FRAMES = 10
VALUES = {
    "small": '{ kind = "Storm", strength = 3, wind = 12.5, at = { x = 1, y = 2 } }',
    "list": '{ price = 12.75, tags = { "fresh", "salted", "imported" } }',
    "large": '(function() local rows = {} for i = 1, 200 do rows[i] = { id = i, name = "person " .. i, '
             'mood = i / 8, tags = { "a", "b" } } end return { rows = rows } end)()',
}


@dataclass
class Case:
    name: str
    # The mods' files, and a script for lua5.4 that defines the same `frame`. Both do the work COUNT times a frame.
    mods: dict[str, str]
    baseline: str
    count: int
    target: float


def contract_call(name: str, first: str, value: str, check: str, count: int) -> Case:
    loop = f"local value = {value}\nfunction frame() for i = 1, COUNT do SERVICE.add(value, i) end end"
    add = "S = {} function S.add(a, b) return b + 1 end\n"
    return Case(f"contract call, {name}", {
        "p/p.ulmod": "MODULE_PROVIDES: s",
        "p/Services/s.ulservice": 'return { id = "s", impl = "S", types = { Row = { id = "int", name = "string" } }, '
                                  f'functions = {{ add = {{ args = {{ a = "{first}", b = "int" }}, returns = "int" }} }} }}',
        "p/main.lua": add,
        "c/c.ulmod": "MODULE_SERVICES: s",
        "c/main.lua": loop.replace("SERVICE", "Services.s"),
    }, add + f"""
        local type, mathtype, pcall = type, math.type, pcall
        local function whole(n) return type(n) == "number" and n % 1 == 0 end
        Services = {{ s = {{ add = function(a, b)
          {check}
          if mathtype(b) ~= "integer" and not whole(b) then error("b") end
          local ok, result = pcall(S.add, a, b)
          if not ok then error(result, 0) end
          if mathtype(result) ~= "integer" and not whole(result) then error("result") end
          return result
        end }} }}
        """ + loop.replace("SERVICE", "Services.s"), count, 2)


def named_call(size: str, count: int) -> Case:
    loop = f'local value = {VALUES[size]}\nfunction frame() for _ = 1, COUNT do call_service("p.echo", value) end end'
    echo = "function echo(value) return value end\n"
    return Case(f"named service call, {size} value", {
        "p/p.ulmod": "", "p/main.lua": echo + 'provide("p.echo", "echo")', "c/c.ulmod": "", "c/main.lua": loop,
    }, echo + """
        local json = require("cjson")
        local encode, decode, services = json.encode, json.decode, { ["p.echo"] = echo }
        function call_service(name, value) return decode(encode(services[name](decode(encode(value))))) end
        """ + loop, count, 4)


def event(size: str, count: int) -> Case:
    loop = f'local value = {VALUES[size]}\nfunction frame() for _ = 1, COUNT do publish("p.t", value) end end'
    handler = "function on(value) Last = value end\n"
    mods = {"p/p.ulmod": "", "p/main.lua": loop}
    for name in "abcd":
        mods |= {f"{name}/m.ulmod": "", f"{name}/main.lua": handler + 'subscribe("p.t", "on")'}
    return Case(f"event to four subscribers, {size} value", mods, handler + """
        local json = require("cjson")
        local encode, decode, topics = json.encode, json.decode, { ["p.t"] = { on, on, on, on } }
        function publish(topic, value)
          local text, handlers = encode(value), topics[topic]
          for i = 1, #handlers do handlers[i](decode(text)) end
        end
        """ + loop, count, 3)


def system(count: int) -> Case:
    def code(call: str) -> str:
        return ("local function system()\n" + "".join(f"  {call.format(i)}.n = {i}\n" for i in range(20)) + "end\n"
                "local step = loop:scheduleSystem(system)\nfunction frame() for _ = 1, COUNT do step() end end")
    return Case("system with 20 hooks", {"a/a.ulmod": "", "a/main.lua": code("useHookState()")}, """
        local current
        function useHookState(key, discriminator, cleanup)
          discriminator = discriminator or 0
          local accessed = current.accessed[key]
          if not accessed then accessed = {}; current.accessed[key] = accessed end
          accessed[discriminator] = true
          local state = current.states[key]
          if not state then state = { storages = {} }; current.states[key] = state end
          state.cleanup = cleanup
          local storage = state.storages[discriminator]
          if not storage then storage = {}; state.storages[discriminator] = storage end
          return storage
        end
        loop = {}
        function loop:scheduleSystem(system)
          local states = {}
          return function()
            current = { states = states, accessed = {} }
            assert(coroutine.resume(coroutine.create(system)))
            for key, state in pairs(states) do
              local accessed = current.accessed[key]
              for discriminator, storage in pairs(state.storages) do
                if not (accessed and accessed[discriminator]) and not (state.cleanup and state.cleanup(storage)) then
                  state.storages[discriminator] = nil
                end
              end
            end
            current = nil
          end
        end
        """ + code('useHookState("main.lua:{}")'), count, 2)


def plain_loop(name: str, body: str, count: int) -> Case:
    code = f"function frame() local sum = 0 for i = 1, COUNT do {body} end Sum = sum end"
    return Case(f"plain loop, {name}", {"a/a.ulmod": "", "a/main.lua": code}, code, count, 1 / 1.1)


CASES = [
    contract_call("two integers", "int", "1", 'if mathtype(a) ~= "integer" and not whole(a) then error("a") end', 100_000),
    contract_call("person and integer", "person", "{ id = 7 }",
                  'if type(a) ~= "table" or (mathtype(a.id) ~= "integer" and type(a.id) ~= "string") then error("a") end',
                  100_000),
    contract_call("200 records", "Row[]", VALUES["large"] + ".rows", """
          if type(a) ~= "table" then error("a") end
          for i = 1, #a do
            local row = a[i]
            if type(row) ~= "table" or (mathtype(row.id) ~= "integer" and not whole(row.id))
              or type(row.name) ~= "string" then error("a") end
          end""", 1000),
    named_call("small", 5000), named_call("list", 5000), named_call("large", 30),
    event("small", 3000), event("list", 3000), event("large", 20),
    system(3000),
    plain_loop("arithmetic", "sum = sum + i % 7 * 0.5", 1_500_000),
    plain_loop("tables and strings", 'local t = { i, tostring(i) } sum = sum + #t[2]', 60_000),
]


def processor_seconds(command: Command) -> float:
    """Unlike the clock, this leaves out the time for which other programs had the core. A mod that fails is an error."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_case(case: Case, folder: Path) -> None:
    files = {f"mods/{name}": text for name, text in case.mods.items()}
    files["baseline.lua"] = case.baseline + "\nfor _ = 1, tonumber(arg[1]) do frame() end"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace("COUNT", str(case.count)))
    # The frame after the first delivers the first events, so start-up and one frame are what is taken off.
    commands: list[Command] = []
    for frames in (str(FRAMES + 1), "1"):
        commands += [[MORTISE, "run", folder / "mods", "--quiet", "--frames", frames],
                     ["lua5.4", folder / "baseline.lua", frames]]
    rounds = [[processor_seconds(command) for command in commands] for _ in range(15)]
    ours, theirs, our_start, their_start = map(min, zip(*rounds))
    ours, theirs = ((ours - our_start), (theirs - their_start))
    each = 1e9 / (FRAMES * case.count)
    report(case.name, f"{ours * each:,.0f} ns, against {theirs * each:,.0f} ns: {theirs / ours:.2f}x",
           f"{case.target:.2g}x or better", theirs / ours >= case.target)


def run_records(folder: Path) -> None:
    def to_file(*options: str) -> Command:
        return ["sh", "-c", 'out=$1; shift; rm -f "$out"; exec "$@" >"$out"', "sh", folder / f"records{len(options)}",
                MORTISE, "run", workspace(200), "--frames", "600", "--format", "json", *options]
    full, quiet = side_by_side(to_file(), to_file("--quiet"), runs=5)
    report("full records to a file, 200 mods, 600 frames", f"{full:.2f} s, against {quiet:.2f} s quiet: {full / quiet:.2f}x",
           "3x or less", full / quiet <= 3)


def main() -> None:
    """An argument picks the cases whose names contain it."""
    wanted = argv[1] if len(argv) > 1 else ""
    for case in CASES:
        if wanted in case.name:
            with tempfile.TemporaryDirectory() as folder:
                run_case(case, Path(folder))
    if wanted in "records":
        with tempfile.TemporaryDirectory() as folder:
            run_records(Path(folder))


if __name__ == "__main__":
    main()
