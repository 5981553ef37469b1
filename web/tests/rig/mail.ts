/** A real SMTP server on loopback, and the links in what it is sent. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import { end, freePort, HOST, onPath } from "./programs.ts";

const PUBLIC_URL = `http://${HOST}/`;

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export async function startMail() {
  const port = await freePort();
  const child = spawn(onPath("aiosmtpd"), ["--nosetuid", `--listen=127.0.0.1:${port}`], {
    env: { ...process.env, PYTHONUNBUFFERED: "1" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  await expect.poll(() => isListening(port)).toBe(true);
  return {
    flags: ["--smtp-url", `smtp://127.0.0.1:${port}`, "--public-url", PUBLIC_URL],
    /** Waits for the next link to `page`, and gives it relative to the site's root. */
    async link(page: string): Promise<string> {
      const pattern = new RegExp(`${PUBLIC_URL}(${page}#[\\w-]+)\\s`);
      // Quoted-printable breaks a long line with "=".
      const find = () => printed.replace(/=\r?\n/g, "").match(pattern)?.[1] ?? "";
      await expect.poll(find).not.toBe("");
      const link = find();
      printed = "";
      return link;
    },
    stop: () => end(child, "SIGTERM"),
  };
}
