// Starts one `mortise lsp` for each workspace folder.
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

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.workspace.onDidChangeWorkspaceFolders(restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("mortise") && restart()),
  );
  restart();
};

exports.deactivate = stopAll;
