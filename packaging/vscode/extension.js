// Starts one `mortise lsp` for each workspace folder, and `mortise debug` for each debug session.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const files = "**/{*.lua,*.ulmod,*.ulservice,*.rhai,mod.conf,depends.txt,info.json,mod.toml}";
let clients = [];

function start(folder) {
  const settings = vscode.workspace.getConfiguration("mortise", folder.uri);
  const server = {
    command: settings.get("program"),
    args: ["lsp", ...settings.get("libraries").map((library) => `--with=${library}`)],
    options: { cwd: folder.uri.fsPath },
  };
  // In a glob, a bracketed character stands for itself.
  const root = folder.uri.fsPath.replace(/[[\]{}*?]/g, "[$&]");
  const client = new LanguageClient("mortise", "Mortise", server, {
    workspaceFolder: folder,
    documentSelector: [{ scheme: "file", pattern: `${root}/${files}` }],
  });
  client.start();
  return client;
}

function stopAll() {
  return Promise.allSettled(clients.splice(0).map((client) => client.stop()));
}

function restart() {
  stopAll();
  clients = (vscode.workspace.workspaceFolders ?? []).map(start);
}

const adapters = {
  createDebugAdapterDescriptor: () =>
    new vscode.DebugAdapterExecutable(vscode.workspace.getConfiguration("mortise").get("program"), ["debug"]),
};

// Without a launch.json, the configuration is empty.
const configurations = {
  resolveDebugConfiguration: (folder, given) => ({
    ...(given.type ? {} : { type: "mortise", request: "launch", name: "Run the mods", frames: 600 }),
    workspace: "${workspaceFolder}",
    with: vscode.workspace.getConfiguration("mortise", folder?.uri).get("libraries"),
    ...given,
  }),
};

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("mortise", adapters),
    vscode.debug.registerDebugConfigurationProvider("mortise", configurations),
    vscode.workspace.onDidChangeWorkspaceFolders(restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("mortise") && restart()),
  );
  restart();
};

exports.deactivate = stopAll;
