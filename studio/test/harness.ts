// A real server on a copy of a town, and pages in one real Chromium.

import assert from "node:assert/strict";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BURGH = join(process.env.BURGH_BUILD ?? join(ROOT, "build"), "bin/burgh");
const FLAGS = ["--disable-gpu", "--disable-software-rasterizer", "--disable-quic"];
const PATIENCE_MS = 60_000;

/** The headless shell has no windows to build, and so takes far less time. */
function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env.BURGH_CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("install chromium, or set BURGH_CHROMIUM")
  );
}

let browser: Promise<Browser> | undefined;
let testsLeft = 0;

export class Server {
  url = "";
  #process: ChildProcess | undefined;

  constructor(
    readonly folder: string,
    private readonly options: string[],
  ) {}

  /** On the same port as before, if it has been stopped. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const words = ["serve", this.folder, "--port", port, "--workers", "1", "--log", "error", ...this.options];
    const env = { ...process.env, BURGH_KEY: undefined, BURGH_DB: undefined };
    const child = (this.#process = spawn(BURGH, words, { cwd: this.folder, env, stdio: ["ignore", "pipe", "inherit"] }));
    for await (const line of createInterface(child.stdout)) {
      this.url = line.replace("listening on ", "");
      return;
    }
    assert.fail("the server did not start");
  }

  async stop(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), text);
  }
}

/** What one test has started. */
export class Bench {
  readonly #undo: (() => unknown)[] = [];
  readonly faults: string[] = [];

  /** Serves a copy of a folder of this repository, or a town of these files. Give `--start-ms` to fix the hour. */
  async serve(town: string | Record<string, string>, ...options: string[]): Promise<Server> {
    const server = new Server(mkdtempSync(join(tmpdir(), "burgh-studio-")), options);
    this.#undo.push(async () => {
      await server.stop();
      rmSync(server.folder, { recursive: true });
    });
    const filter = (file: string) => !file.includes("state.db");
    if (typeof town === "string") cpSync(join(ROOT, town), server.folder, { recursive: true, filter });
    else for (const [file, text] of Object.entries(town)) server.write(file, text);
    await server.start();
    return server;
  }

  /**
   * A new visitor. He prefers reduced motion, so the town starts paused and costs nothing. The test fails if his page
   * throws, breaks its content security policy or asks another server for anything.
   */
  async visit(server: Server, options: BrowserContextOptions = {}): Promise<Page> {
    browser ??= chromium.launch({ executablePath: findChromium(), args: FLAGS });
    const usual = { viewport: { width: 1000, height: 640 }, reducedMotion: "reduce" } as const;
    const context = await (await browser).newContext({ ...usual, ...options });
    this.#undo.push(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy|Trusted/.test(message.text())) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(server.url)
      )
        this.faults.push(`asked ${request.url()}`);
    });
    await page.goto(server.url);
    return page;
  }

  async clear(): Promise<void> {
    for (const undo of this.#undo.reverse()) await undo();
  }
}

/** A test in the browser, which closes after the last of them. */
export function browserTest(name: string, run: (bench: Bench) => Promise<void>): void {
  testsLeft++;
  void test(name, async () => {
    const bench = new Bench();
    try {
      await run(bench);
    } finally {
      await bench.clear();
      if (--testsLeft === 0) await (await browser)?.close();
      assert.deepEqual(bench.faults, []);
    }
  });
}
