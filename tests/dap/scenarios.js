// Drives `mortise debug` with the client that VS Code's own debug adapters are tested with.
// Without arguments it lists the scenarios. `SCENARIO PROGRAM FOLDER` plays one in an empty folder.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

const [scenario, program, workspace] = process.argv.slice(2);
const thread = { threadId: 1 };

const harbour = {
  "sea/sea.ulmod": "MODULE_PROVIDES: tides\n",
  "sea/Services/tides.ulservice": `return { id = "tides", impl = "Sea", functions = {
    level = { args = { hour = "int" }, returns = "int" } } }`,
  "sea/main.lua": `Sea = {}
function Sea.level(hour)
  local height = hour * 10
  return height
end`,
  "port/port.ulmod": "",
  "port/main.lua": `local rings = 0
function frame()
  rings = rings + 1
  publish("port.bell", { count = rings })
end`,
  "ship/ship.ulmod": "MODULE_SERVICES: tides\n",
  "ship/main.lua": `function on_bell(bell)
  local level = Services.tides.level(bell.count)
  -- The log.
  print("level " .. level)
end
function init() subscribe("port.bell", "on_bell") end
function unload()
  print({ crew = { "Ann", "Bo" } })
end`,
  "ship/Tests/depth.lua": `test("sounds the depth", function()
  local depth = Services.tides.level(2)
  Test.equal(depth, 21)
end)`,
};

function write(files) {
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(workspace, file)), { recursive: true });
    fs.writeFileSync(path.join(workspace, file), text);
  }
}

class Client extends DebugClient {
  outputs = [];

  constructor() {
    super("", "", "mortise");
    this.defaultTimeout = 60000;
    this.adapter = spawn(program, ["debug"], { stdio: ["pipe", "pipe", "inherit"] });
    this.connect(this.adapter.stdout, this.adapter.stdin);
    this.on("output", (event) => this.outputs.push(event.body));
  }

  text(category) {
    return this.outputs.filter((one) => one.category === category).map((one) => one.output).join("");
  }

  async breakAt(file, ...breakpoints) {
    const source = { path: path.join(workspace, file) };
    return (await this.setBreakpointsRequest({ source, breakpoints })).body.breakpoints;
  }

  async prepare(launch = {}) {
    const initialize = { adapterID: "mortise", pathFormat: "path", supportsProgressReporting: true };
    await Promise.all([this.waitForEvent("initialized"), this.initializeRequest(initialize)]);
    await this.launchRequest({ workspace, frames: 5, ...launch });
  }

  async stack() {
    return (await this.stackTraceRequest(thread)).body.stackFrames;
  }

  // Sends a request, and says why and where the run stops next.
  async go(command) {
    const [stopped] = await Promise.all([this.waitForEvent("stopped"), this.customRequest(command, thread)]);
    const [top] = await this.stack();
    const place = top?.source ? `${path.relative(workspace, top.source.path)}:${top.line}` : "nowhere";
    return `${stopped.body.reason} ${place}`;
  }

  // Sends a request, and gives the exit code at the run's end.
  async end(command) {
    const ends = [this.waitForEvent("exited"), this.waitForEvent("terminated"), this.customRequest(command, thread)];
    return (await Promise.all(ends))[0].body.exitCode;
  }

  async fields(variablesReference, range = {}) {
    const { variables } = (await this.variablesRequest({ variablesReference, ...range })).body;
    return Object.fromEntries(variables.map((one) => [one.name, one]));
  }

  async scope(name, frame = 0) {
    const { scopes } = (await this.scopesRequest({ frameId: (await this.stack()).at(frame).id })).body;
    return scopes.find((one) => one.name === name).variablesReference;
  }

  async value(expression, context = "watch", frame = 0) {
    const frameId = (await this.stack())[frame].id;
    return (await this.evaluateRequest({ expression, context, frameId })).body.result;
  }
}

const scenarios = {
  async breakpointsStepsVariablesAndGoingBack(client) {
    await client.hitBreakpoint({ workspace, frames: 5 }, { path: path.join(workspace, "ship/main.lua"), line: 2 });
    assert.equal(await client.go("continue"), "breakpoint ship/main.lua:2");
    assert.equal(await client.go("stepIn"), "step sea/main.lua:3");
    assert.equal(await client.go("next"), "step sea/main.lua:4");
    assert.equal((await client.fields(await client.scope("Locals"))).height.value, "20");
    const { bell } = await client.fields(await client.scope("Locals", 1));
    assert.equal((await client.fields(bell.variablesReference)).count.value, "2");

    const published = (await client.stack()).at(-1);
    assert.deepEqual([published.name, published.line], ["publish port.bell, in frame 2", 4]);
    const { value } = await client.fields(await client.scope("port.bell", -1));
    assert.equal((await client.fields(value.variablesReference)).count.value, "2");

    assert.equal(await client.go("stepBack"), "step sea/main.lua:3");
    assert.match(await client.go("stepOut"), /^step ship\/main.lua:[24]$/);
    assert.equal(await client.go("continue"), "breakpoint ship/main.lua:2");
    assert.equal(await client.value("bell.count"), "3");
    assert.equal(await client.go("reverseContinue"), "breakpoint ship/main.lua:2");
    assert.equal(await client.value("bell.count", "repl"), "2");
    assert.equal(await client.go("reverseContinue"), "breakpoint ship/main.lua:2");
    assert.equal(await client.value("bell.count", "hover"), "1");
    assert.match(await client.go("reverseContinue"), /^entry /);

    await client.breakAt("ship/main.lua");
    assert.equal(await client.end("continue"), 0);
    assert.match(client.text("stdout"), /^level 10\nlevel 20\nlevel 30\nlevel 40\ntable/);
  },

  async changesCountAlsoInThePast(client) {
    await client.prepare();
    await client.breakAt("sea/main.lua", { line: 4 });
    await client.go("configurationDone");
    const variablesReference = await client.scope("Locals");
    await assert.rejects(client.setVariableRequest({ variablesReference, name: "height", value: "7 +" }));
    const set = await client.setVariableRequest({ variablesReference, name: "height", value: "hour + 6" });
    assert.equal(set.body.value, "7");
    await client.go("continue");
    await client.go("continue");
    await client.go("reverseContinue");
    await client.value("height = 8", "repl");
    await client.breakAt("sea/main.lua");
    assert.equal(await client.end("continue"), 0);
    assert.match(client.text("stdout"), /^level 7\nlevel 20\nlevel 8\nlevel 30\nlevel 40\n/);
  },

  async conditionsHitCountsAndLogPoints(client) {
    await client.prepare();
    await client.breakAt("port/main.lua", { line: 4, logMessage: "ring {rings}" });
    await client.breakAt("sea/main.lua", { line: 3, condition: "hour == 2" });
    const placed = await client.breakAt("ship/main.lua", { line: 3, hitCondition: "4" }, { line: 99 },
      { line: 2, hitCondition: "often" });
    assert.deepEqual(placed.map((one) => [one.verified, one.line]), [[true, 4], [false, 99], [false, 2]]);
    assert.equal(await client.go("configurationDone"), "breakpoint sea/main.lua:3");
    assert.equal(await client.value("hour"), "2");
    assert.equal(await client.go("continue"), "breakpoint ship/main.lua:4");
    assert.equal(await client.value("level"), "40");
    assert.equal(await client.end("continue"), 0);
    assert.equal(client.text("console"), "ring 1\nring 2\nring 3\nring 4\nring 5\n");
  },

  async breakpointsMayComeBeforeTheLaunch(client) {
    await client.initializeRequest();
    const [early] = await client.breakAt("ship/main.lua", { line: 8 });
    assert.equal(early.verified, false);
    await client.configurationDoneRequest();
    const [changed] = await Promise.all([client.waitForEvent("breakpoint"),
      client.assertStoppedLocation("breakpoint", { line: 8 }), client.launchRequest({ workspace })]);
    assert.deepEqual([changed.body.breakpoint.id, changed.body.breakpoint.verified], [early.id, true]);
    await client.breakAt("port/main.lua", { line: 4 });
    await client.go("reverseContinue");
    assert.equal(await client.value("rings"), "60");

    // The frames after a change in the past run again, although the mods had begun to unload.
    await client.go("reverseContinue");
    await client.value("rings = 100", "repl");
    assert.equal(await client.go("continue"), "breakpoint port/main.lua:4");
    assert.equal(await client.value("rings"), "101");
    assert.equal(await client.go("continue"), "breakpoint ship/main.lua:8");
  },

  async theBusHasFunctionBreakpoints(client) {
    await client.prepare();
    await client.setFunctionBreakpointsRequest({ breakpoints: [{ name: "publish port.bell" }, { name: "tides.level" }] });
    assert.equal(await client.go("configurationDone"), "function breakpoint port/main.lua:4");
    assert.match(await client.go("continue"), /^function breakpoint (ship\/main.lua:2|sea\/main.lua:3)$/);
  },

  async anErrorPausesBeforeTheStackUnwinds(client) {
    write({ "port/main.lua": "function frame(t)\n  local rope = 'frayed'\n  error('it parts')\nend" });
    await client.prepare();
    await client.setExceptionBreakpointsRequest({ filters: ["errors"] });
    assert.equal(await client.go("configurationDone"), "exception port/main.lua:3");
    assert.match((await client.exceptionInfoRequest(thread)).body.description, /it parts/);
    assert.equal(await client.value("rope"), '"frayed"');
    assert.equal(await client.end("continue"), 1);
    assert.match(client.text("stderr"), /^port: .*it parts/);
  },

  async anEndlessLoopCanBePaused(client) {
    write({ "port/main.lua": "function frame()\n  print('in')\n  while not done do end\nend" });
    await client.prepare();
    await client.breakAt("port/main.lua", { line: 2 });
    await client.go("configurationDone");
    await client.breakAt("port/main.lua");
    await client.continueRequest(thread);
    assert.match(await client.go("pause"), /^pause port\/main.lua:[23]$/);
    await client.value("done = true", "repl");
    assert.equal(await client.end("continue"), 0);
  },

  async aPrintedTableOpens(client) {
    await client.prepare({ noDebug: true });
    await client.breakAt("ship/main.lua", { line: 2 });
    await client.end("configurationDone");
    const printed = await client.fields(client.outputs.at(-1).variablesReference);
    const { crew } = await client.fields(printed["[1]"].variablesReference);
    assert.equal((await client.fields(crew.variablesReference))["[2]"].value, '"Bo"');
  },

  async aLargeTableComesInPages(client) {
    write({ "port/main.lua": "local nets = {}\nfor i = 1, 5000 do nets[i] = -i end\nprint(#nets)" });
    await client.prepare();
    await client.breakAt("port/main.lua", { line: 3 });
    await client.go("configurationDone");
    const { nets } = await client.fields(await client.scope("Locals"));
    assert.equal(nets.indexedVariables, 5000);
    const page = await client.fields(nets.variablesReference, { filter: "indexed", start: 4900, count: 2 });
    assert.deepEqual(Object.values(page).map((one) => one.value), ["-4901", "-4902"]);
  },

  async aTestIsDebuggedAlone(client) {
    await client.prepare({ test: "sounds the depth" });
    await client.breakAt("ship/Tests/depth.lua", { line: 3 });
    assert.equal(await client.go("configurationDone"), "breakpoint ship/Tests/depth.lua:3");
    assert.equal(await client.value("depth"), "20");
    assert.equal(await client.end("continue"), 1);
    assert.match(client.text("stderr"), /21/);
  },

  async aSavedFileIsReloaded(client) {
    await client.prepare({ frames: 1e9 });
    await client.breakAt("sea/main.lua", { line: 4, condition: "height < 0" });
    await client.configurationDoneRequest();
    // Saved until it is seen, since the folder is watched only after a moment.
    const saving = setInterval(() => write({ "sea/main.lua": harbour["sea/main.lua"].replace("10", "-1") }), 500);
    await client.assertStoppedLocation("breakpoint", { line: 4 }).finally(() => clearInterval(saving));
    assert.match(client.text("console"), /Reloading sea/);
    assert.equal(await client.end("terminate"), 0);
  },

  async aLongReplayShowsProgressAndCanBeCancelled(client) {
    write({ "port/main.lua": `local rings = 0
function frame()
  for _ = 1, 500000 do rings = rings + 1 end
end
function unload()
  print(rings)
end` });
    await client.prepare({ frames: 600 });
    await client.breakAt("port/main.lua", { line: 6 });
    await client.go("configurationDone");
    const ended = client.waitForEvent("progressEnd");
    const cancelled = client.waitForEvent("progressStart").then(({ body }) => {
      assert(body.cancellable && body.percentage < 100);
      return client.customRequest("cancel", { progressId: body.progressId });
    });
    const [stop] = await Promise.all([client.go("stepBack"), cancelled, ended]);
    assert.match(stop, /^pause /);
    assert(Number(await client.value("rings")) < 600 * 500000);
  },

  async aBadLaunchSaysWhy(client) {
    await client.initializeRequest();
    await assert.rejects(client.launchRequest({}), /'workspace'/);
    await assert.rejects(client.launchRequest({ workspace, frames: -1 }), /'frames'/);
    await assert.rejects(client.launchRequest({ workspace: path.join(workspace, "gone") }), /gone/);
    await assert.rejects(client.launchRequest({ workspace, profile: "nobody" }), /nobody/);
    await assert.rejects(client.launchRequest({ workspace, test: "no such test" }), /test/);
    await assert.rejects(client.nextRequest(thread), /not paused/);
    await client.launchRequest({ workspace, frames: 2, seed: 7 });
    assert.equal(await client.end("configurationDone"), 0);
  },
};

async function play() {
  write(harbour);
  const client = new Client();
  const exited = new Promise((resolve) => client.adapter.on("exit", resolve));
  await scenarios[scenario](client);
  await client.disconnectRequest();
  assert.equal(await exited, 0);
  // The client's timers would keep the process for a minute.
  process.stdout.write("played\n", () => process.exit(0));
}

if (scenario) {
  play();
} else {
  console.log(Object.keys(scenarios).join("\n"));
}
