// Runs `burgh lsp` for talk files, YAML and transcripts. The server passes over YAML that is no part of a town.

import { commands, type ExtensionContext, type FileSystemWatcher, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

async function start(watcher: FileSystemWatcher): Promise<void> {
  const command = workspace.getConfiguration("burgh").get<string>("path", "burgh");
  client = new LanguageClient(
    "burgh",
    "Burgh",
    { command, args: ["lsp"] },
    {
      documentSelector: [
        { scheme: "file", language: "burgh-talk" },
        { scheme: "file", language: "yaml" },
        { scheme: "file", pattern: "**/*.transcript" },
      ],
      synchronize: { fileEvents: watcher },
    },
  );
  try {
    await client.start();
  } catch {
    const message = `Burgh could not run "${command} lsp". Put burgh on the PATH, or set burgh.path.`;
    void window.showErrorMessage(message, "Open settings").then((choice) => {
      if (choice) void commands.executeCommand("workbench.action.openSettings", "burgh.path");
    });
  }
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

export async function activate(context: ExtensionContext): Promise<void> {
  const watcher = workspace.createFileSystemWatcher("**/*.{talk,transcript,yaml,yml,po,obj,gltf,glb,tmx,tmj,map}");
  const restarter = workspace.onDidChangeConfiguration(async (change) => {
    if (!change.affectsConfiguration("burgh.path")) return;
    await deactivate();
    await start(watcher);
  });
  context.subscriptions.push(watcher, restarter);
  await start(watcher);
}
