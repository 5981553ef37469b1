/** Playing on a page in Firefox as a person does, by the mouse or by touch. */

import { expect } from "@playwright/test";
import type { Page } from "puppeteer-core";
import { presses, wanted } from "./table.ts";

/** Asks until there is an answer. */
async function until<T>(message: string, ask: () => Promise<T | undefined>): Promise<T> {
  let answer: T | undefined;
  const hasCome = async () => {
    answer = await ask();
    return answer !== undefined;
  };
  await expect
    .poll(hasCome, { message, intervals: [10, 10, 20, 20, 50], timeout: 60_000 })
    .toBe(true);
  return answer as T;
}

/** Runs in the page: the middle of a control, once it is in view, at rest and under nothing else. */
async function aim(selector: string, label: string): Promise<[number, number] | undefined> {
  const target = [...document.querySelectorAll(selector)].find(({ textContent }) =>
    new RegExp(label).test(textContent ?? ""),
  );
  if (!target || target.matches(":disabled, [aria-disabled=true]")) return;
  const middle = (): [number, number] => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const place = middle();
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  // A test plays faster than a person, and need not wait out the guard against double taps.
  for (const shield of document.querySelectorAll(".shield")) shield.remove();
  if (String(middle()) !== String(place)) return;
  if (target.contains(document.elementFromPoint(...place))) return place;
  target.scrollIntoView({ block: "center", inline: "center" });
}

/** Runs in the page: where the match stands, if it is this page's turn or the end. */
function due(movedAt: number): { ply: number; legal: string[] } | undefined {
  const match = document.querySelector<HTMLElement>(".match");
  if (!match || Number(match.dataset.ply) === movedAt) return;
  const legal = [...document.querySelectorAll<HTMLOptionElement>("#legal option")];
  if (legal.length === 0 && match.dataset.status === "playing") return;
  return { ply: Number(match.dataset.ply), legal: legal.map(({ value }) => value) };
}

export class FirefoxPage {
  readonly page: Page;
  readonly #byTouch: boolean;
  #movedAt = -1;

  constructor(page: Page, byTouch: boolean) {
    this.page = page;
    this.#byTouch = byTouch;
  }

  get code(): string {
    return new URL(this.page.url()).pathname.split("/").at(-1) ?? "";
  }

  /** The text of all that a selector finds. */
  texts(selector: string): Promise<string[]> {
    const read = (it: string) => [...document.querySelectorAll(it)].map((one) => one.textContent);
    return this.page.evaluate(read, selector);
  }

  async press(selector: string, label = /(?:)/): Promise<void> {
    const place = await until(`${selector} ${label} can be pressed`, () =>
      this.page.evaluate(aim, selector, label.source),
    );
    await (this.#byTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
  }

  /** Makes one move when its turn comes, and gives it, unless the match ends first. */
  async takeTurn(): Promise<string | undefined> {
    const { ply, legal } = await until(`a turn or the end follows ply ${this.#movedAt}`, () =>
      this.page.evaluate(due, this.#movedAt),
    );
    const move = wanted(legal);
    if (!move) return;
    this.#movedAt = ply;
    if (move === "stop") {
      await this.press("button", /^(Give up|Stop and win|End the game)$/);
      if (legal.length > 1) await this.press("button", /^Really/);
    } else {
      const isStock = move === "draw" && (await this.texts(".match.tomb")).length > 0;
      for (const name of isStock ? ["stock"] : presses(move))
        await this.press(`[data-spot="${name}"]`);
    }
    return move;
  }

  async playOut(): Promise<void> {
    while (await this.takeTurn());
  }
}
