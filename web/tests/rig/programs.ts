/** The real programs that the tests run: the server, nginx and the terminal client. */

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const SERVER = process.env.LOZENGE_SERVER_BIN ?? join(ROOT, "target/debug/lozenge-server");
const SERVER_ENV = { ...process.env, DATABASE_URL: undefined, NATS_URL: undefined };
const EXAMPLES = process.env.LOZENGE_EXAMPLES ?? join(ROOT, "target/debug/examples");
export const LOZENGE = process.env.LOZENGE_BIN ?? join(ROOT, "target/debug/lozenge");

/**
 * The name by which browsers reach loopback. Unlike `localhost` it is not a secure context, so every
 * test runs as on a home network: with no `crypto.subtle`, no clipboard API and no Brotli.
 */
export const HOST = "lozenge.test";

export function onPath(...names: string[]): string {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH`);
  return found;
}

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "lozenge-web-"));
  // Under root, Postgres and nginx's workers run as other users.
  chmodSync(folder, 0o755);
  return folder;
}

export async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

async function untilReady(url: string): Promise<void> {
  const status = () =>
    fetch(url).then(
      (answer) => answer.status,
      () => 0,
    );
  await expect.poll(status, { timeout: 60_000, intervals: [50] }).toBe(200);
}

/** A server with games from outside. */
export type Example = "own-game" | "test-games";

export class Server {
  port = 0;
  readonly #folder = scratch();
  readonly #flags: string[];
  #child!: ChildProcess;

  constructor(flags: string[] = []) {
    this.#flags = flags;
  }

  /** Where a browser finds it. */
  get url(): string {
    return `http://${HOST}:${this.port}/`;
  }

  /** Where a program finds it. */
  get address(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start(example?: Example): Promise<void> {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data-dir", this.#folder];
    const forTests = ["--rate-limits", "off", "--bot-pace-ms", "0", "--push-allow", "127.0.0.1"];
    const program = example ? join(EXAMPLES, example) : SERVER;
    const child = spawn(program, [...flags, ...forTests, ...this.#flags], { env: SERVER_ENV });
    this.#child = child;
    let log = "";
    child.stderr.on("data", (text) => {
      log = (log + text).slice(-4000);
    });
    this.port = await new Promise((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => {
        const port = line.match(/listening on http:\/\/[^:]+:(\d+)/)?.[1];
        if (port) resolve(Number(port));
      });
      child.on("error", reject).on("exit", () => reject(new Error(`the server ended: ${log}`)));
    });
    await untilReady(`${this.address}readyz`);
  }

  /** Fills its database from a backup, before it starts. */
  restore(file: string): void {
    this.operate("restore", file);
  }

  /** Runs one of the operator's commands on its database. */
  operate(...command: string[]): void {
    execFileSync(SERVER, [...command, "--data-dir", this.#folder], { env: SERVER_ENV });
  }

  crash(): Promise<void> {
    return end(this.#child, "SIGKILL");
  }

  async stop(): Promise<void> {
    await end(this.#child, "SIGTERM");
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async api(path: string, body?: object, token?: string, method = body ? "POST" : "GET") {
    const answer = await fetch(`${this.address}api/v1/${path}`, {
      method,
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
    });
    if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
    return answer.status === 204 ? undefined : answer.json();
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** nginx with the shipped configuration for a sub-path. */
export async function startNginx(server: Server) {
  const [folder, port] = [scratch(), await freePort()];
  const shipped = (name: string) => readFileSync(join(ROOT, "deploy/nginx", name), "utf8");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(join(folder, "lozenge-proxy.conf"), shipped("lozenge-proxy.conf"));
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      server {
        listen 127.0.0.1:${port};
        location / { return 404; }
        ${shipped("sub-path.conf").replace("127.0.0.1:8080", `127.0.0.1:${server.port}`)}
      }
    }`,
  );
  const flags = ["-p", folder, "-c", join(folder, "nginx.conf"), "-e", "stderr"];
  const child = spawn(onPath("nginx"), flags, { stdio: ["ignore", "ignore", "inherit"] });
  await untilReady(`http://127.0.0.1:${port}/games/readyz`);
  return {
    url: `http://${HOST}:${port}/games/`,
    async stop() {
      await end(child, "SIGTERM");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** `lozenge join`, which makes its first legal move at every turn. Resolves to its last match. */
export async function playInTerminal(name: string, link: string) {
  const folder = scratch();
  const child = spawn(LOZENGE, ["join", link, "--name", name, "--plain", "--json"], {
    env: { ...process.env, LOZENGE_CONFIG_DIR: folder },
    stdio: ["pipe", "pipe", "ignore"],
  });
  try {
    await once(child, "spawn");
    let moved = -1;
    for await (const line of createInterface(child.stdout)) {
      const match = line.startsWith("{") ? JSON.parse(line) : {};
      if (match.status === "finished") return match;
      if (!match.legal?.length || match.ply === moved) continue;
      moved = match.ply;
      child.stdin.write(`${match.legal[0]}\n`);
    }
    throw new Error("the terminal client left before the end");
  } finally {
    await end(child, "SIGTERM");
    rmSync(folder, { recursive: true, force: true });
  }
}
