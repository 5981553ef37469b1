/**
 * The Firefox that people install, driven over WebDriver BiDi. Playwright drives only a build of its
 * own: its `moz-firefox` channel sends commands that Firefox ESR lacks. So this is Puppeteer.
 */

import { type Browser, type BrowserContext, launch, type Viewport } from "puppeteer-core";
import type { Session } from "../../src/api/types.ts";
import { FirefoxPage } from "./firefox-page.ts";
import { test as base, expect } from "./fixtures.ts";
import { HOST, onPath } from "./programs.ts";

export const DESKTOP: Viewport = { width: 1000, height: 700 };
export const PHONE: Viewport = { width: 360, height: 720 };

const PREFERENCES = {
  "network.dns.localDomains": HOST,
  "network.proxy.type": 0,
  "ui.prefersReducedMotion": 1,
  // The background requests that Puppeteer leaves on.
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

function start(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: process.env.LOZENGE_FIREFOX ?? onPath("firefox-esr", "firefox"),
    extraPrefsFirefox: PREFERENCES,
    // Without this a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    networkEnabled: false,
    timeout: 120_000,
  });
}

/** Runs in the page, before its own scripts. */
function store(session: Session): void {
  if (location.protocol !== "http:") return;
  localStorage.setItem("lozenge:/:session", JSON.stringify({ version: 1, data: { session } }));
}

type Open = (path: string, viewport: Viewport, session?: Session) => Promise<FirefoxPage>;

export const test = base.extend<{ open: Open }, { firefox: Browser }>({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
    async ({}, use) => {
      const firefox = await start();
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker", timeout: 150_000 },
  ],

  /** A page with storage of its own. Any test fails on a script error or a breach of the security policy. */
  async open({ firefox, server }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (path, viewport, session) => {
      const context = await firefox.createBrowserContext();
      contexts.push(context);
      // A tab behind another would be drawn ever more seldom.
      const page = await context.newPage({ type: "window" });
      page.on("pageerror", (fault) => {
        // Firefox reports these as errors of the page, when a test has stopped the server.
        const isNetwork = /ws:\/\/|downloadable font: download failed/.test(String(fault));
        if (!isNetwork) faults.push(String(fault));
      });
      page.on("console", (message) => {
        if (message.type() === "error") faults.push(message.text());
      });
      await page.setViewport(viewport);
      if (session) await page.evaluateOnNewDocument(store, session);
      await page.goto(server.url + path, { timeout: 60_000 });
      return new FirefoxPage(page, viewport === PHONE);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
