/** One server for each worker, and a fresh browser profile for each visitor. */

import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { type Example, Server } from "./programs.ts";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 720 },
  hasTouch: true,
  isMobile: true,
};

export type Visit = (path?: string, options?: BrowserContextOptions) => Promise<Page>;

interface Shared {
  server: Server;
  ownServer: string;
  example: Example | undefined;
}

export const test = base.extend<{ visit: Visit }, Shared>({
  /**
   * A file that sets this runs in a worker of its own, so what it leaves meets no other file. Any
   * that registers names must, since no guest can take one of those afterwards.
   */
  ownServer: ["", { scope: "worker", option: true }],
  example: [undefined, { scope: "worker", option: true }],

  server: [
    async ({ example }, use) => {
      const server = new Server();
      await server.start(example);
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** Any test fails on a script error, a breach of the security policy or a request to another host. */
  async visit({ browser, server }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (path = "", options = {}) => {
      const baseURL = options.baseURL ?? server.url;
      const viewport = { width: 1000, height: 700 };
      const context = await browser.newContext({
        baseURL,
        viewport,
        reducedMotion: "reduce",
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
      context.on("console", (message) => {
        const isNetwork = /^(Failed to load|WebSocket connection)/.test(message.text());
        if (message.type() === "error" && !isNetwork) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (
          !request
            .url()
            .replace(/^blob:/, "")
            .startsWith(baseURL)
        )
          faults.push(request.url());
      });
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
