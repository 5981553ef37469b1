/** A match set up and moved along over the API, so that a test can open a page at the point it is about. */

import { type BrowserContextOptions, expect, type Page } from "@playwright/test";
import type { Match, NewMatch, Session } from "../../src/api/types.ts";
import type { Visit } from "./fixtures.ts";
import type { Server } from "./programs.ts";

/** The first two are as long as the names that the client gives to guests can be. */
const NAMES = ["Saffron Gazelle", "Cobalt Hoopoe", "Rita", "Omar", "Ines", "Kofi", "Mei", "Noor"];

export const TEN_MINUTES = { type: "live", base_secs: 600, increment_secs: 0 } as const;

export class Sitting {
  readonly server: Server;
  readonly code: string;
  /** The people, by seat. */
  readonly sessions: Session[];

  constructor(server: Server, code: string, sessions: Session[]) {
    this.server = server;
    this.code = code;
    this.sessions = sessions;
  }

  /** Seats new guests in order, or the people given. */
  static async open(
    server: Server,
    request: NewMatch,
    people: number | Session[] = 1,
  ): Promise<Sitting> {
    const sessions: Session[] =
      typeof people === "number"
        ? await Promise.all(NAMES.slice(0, people).map((name) => server.api("guests", { name })))
        : people;
    const { code } = await server.api(
      "matches",
      { seating: "in_order", ...request },
      sessions[0].token,
    );
    const sitting = new Sitting(server, code, sessions);
    for (let seat = 1; seat < sessions.length; seat++) await sitting.send(seat, "POST", "join");
    return sitting;
  }

  async send(seat: number, method: string, path: string, body: object = {}): Promise<string> {
    const answer = await fetch(`${this.server.address}api/v1/matches/${this.code}/${path}`, {
      method,
      headers: {
        "content-type": "application/json",
        authorization: `Bearer ${this.sessions[seat].token}`,
      },
      body: JSON.stringify(body),
    });
    const text = await answer.text();
    expect(answer.ok, text).toBe(true);
    return text;
  }

  match(seat = 0): Promise<Match> {
    return this.server.api(`matches/${this.code}`, undefined, this.sessions[seat].token);
  }

  /** Plays the people's moves until the position, as its mover sees it, is the one wanted or the last. */
  async playUntil(
    wanted: (match: Match) => boolean,
    choose: (match: Match) => string | Promise<string> = ({ legal }) => legal[0],
  ): Promise<Match> {
    for (;;) {
      const { to_move: seat, players, ended_at } = await this.match();
      if (ended_at) return this.match();
      const person = this.sessions.findIndex(
        ({ player }) => player.id === players[seat]?.player?.id,
      );
      if (person < 0) continue;
      const match = await this.match(person);
      if (match.legal.length === 0) continue;
      if (wanted(match)) return match;
      const { ply, seq } = match;
      await this.send(person, "POST", "moves", { ply, seq, move: await choose(match) });
    }
  }

  /** Plays on until everyone has moved and it is seat 0's turn. */
  underWay(): Promise<Match> {
    return this.playUntil(({ ply, seats, seat }) => ply >= 2 * seats && seat === 0);
  }

  /** Opens the match in a new browser, as the person in `seat`. */
  async page(visit: Visit, seat = 0, options: BrowserContextOptions = {}): Promise<Page> {
    const value = JSON.stringify({ version: 1, data: { session: this.sessions[seat] } });
    const localStorage = [{ name: "lozenge:/:session", value }];
    const origins = [{ origin: new URL(this.server.url).origin, localStorage }];
    const page = await visit(`match/${this.code}`, {
      ...options,
      storageState: { cookies: [], origins },
    });
    await page.locator(".match, .chairs").waitFor();
    return page;
  }
}
