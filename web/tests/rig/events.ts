/** Tournaments made and played through the API, and the parts of their pages. */

import { expect, type Locator, type Page } from "@playwright/test";
import type { Pairing, Session, Tournament } from "../../src/api/types.ts";
import { guest } from "./people.ts";
import type { Server } from "./programs.ts";
import { button } from "./table.ts";

export class Evening {
  readonly players: Session[] = [];

  private constructor(
    readonly server: Server,
    readonly organiser: Session,
    readonly code: string,
  ) {}

  /** A Swiss of Combat with no clock and no break, unless `terms` say otherwise. */
  static async plan(server: Server, organiser: Session, terms: object = {}): Promise<Evening> {
    const usual = { name: "Evening", game: "combat", format: "swiss", break_seconds: 0 };
    const { code } = await server.api("tournaments", { ...usual, ...terms }, organiser.token);
    return new Evening(server, organiser, code);
  }

  get path(): string {
    return `t/${this.code}`;
  }

  /** New guests enter, and so are seeded, in this order. */
  async enter(...names: string[]): Promise<Session[]> {
    for (const name of names) {
      const player = await guest(this.server, name);
      await this.server.api(`tournaments/${this.code}/join`, {}, player.token);
      this.players.push(player);
    }
    return this.players.slice(-names.length);
  }

  order(step: string): Promise<Tournament> {
    return this.server.api(`tournaments/${this.code}/${step}`, {}, this.organiser.token);
  }

  read(): Promise<Tournament> {
    return this.server.api(`tournaments/${this.code}`, undefined, this.organiser.token);
  }

  /** The tables of a round that are being played, once it has begun. */
  async tables(round: number): Promise<Pairing[]> {
    await expect.poll(async () => (await this.read()).round, { timeout: 90_000 }).toBe(round);
    return (await this.read()).pairings.filter((it) => it.round === round && !it.done);
  }

  /** At each table all resign but the one who entered first. */
  async settle(tables: Pairing[]): Promise<void> {
    for (const { players, match } of tables) {
      const seated = this.players.filter(({ player }) => players.includes(player.id));
      for (const { token } of seated.slice(1).reverse())
        await this.server.api(`matches/${match}/resign`, {}, token);
    }
  }
}

export function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, i) => `Player ${i + 1}`);
}

export function standings(page: Page): Locator {
  return page.getByRole("table", { name: "Standings" }).locator("tbody tr");
}

export function pairings(page: Page | Locator): Locator {
  return page.getByRole("list", { name: "Pairings" }).getByRole("listitem");
}

export function ownPart(page: Page): Locator {
  return page.getByRole("region", { name: "Your part" });
}

/** Presses a button that asks first, and says yes. */
export async function confirm(page: Page | Locator, name: string): Promise<void> {
  await button(page, name).click();
  await button(page, /^Really/).click();
}
