/** The browser's deal check, on the good and forged deals that the terminal's is also given. */

import { readFileSync } from "node:fs";
import { expect, test } from "./rig/fixtures.ts";

const CASES = JSON.parse(
  readFileSync(new URL("../../tests/fixtures/deals/cases.json", import.meta.url), "utf8"),
);

const WORDS: Record<string, RegExp> = {
  vouched: /verified by this browser.*nonce is part of the seed/,
  consistent: /verified by this browser.*the server shows now/,
  secret: /failed this browser's check.*secret does not match/,
  seats: /failed this browser's check.*nonces do not fit the seats/,
  redeals: /failed this browser's check.*no winnable deal was asked for/,
  opening: /failed this browser's check.*does not give the opening/,
  nonce: /checked, but without this browser's nonce/,
};

/** The ended match that a server which told this story would show. */
function matchOf({ record, opening }) {
  const { id, game, seats, options, proof, players, settings } = record;
  const at = "2026-01-01T00:00:00Z";
  return {
    ...{ id, game, seats, options, proof, players, ...settings },
    ...{ code: "AAAAAA", commitment: proof.commitment, seat: null, host: null, offers: [] },
    ...{ status: "finished", ending: "resignation", created_at: at, started_at: at, ended_at: at },
    ...{ seq: 1, ply: 0, to_move: null, legal: [], view: opening, winners: [], rematch: null },
    ...{ scores: players.map(() => 0), clocks: null, deadline_ms: null, series: null },
  };
}

test("each deal, good or forged, gets the terminal's verdict", async ({ visit }) => {
  const page = await visit();
  let current = CASES[0];
  await page.route("**/positions/0", (route) => route.fulfill({ json: { view: current.opening } }));
  await page.routeWebSocket(/\/ws\b/, (socket) =>
    socket.onMessage((text) => {
      const { id, type } = JSON.parse(String(text));
      const presence = { online: [], spectators: 0 };
      const watching = { match: matchOf(current), entries: [], chat: [], presence };
      socket.send(
        JSON.stringify(
          type === "watch" ? { id, type: "watching", ...watching } : { id, type: "ok" },
        ),
      );
    }),
  );
  expect(new Set(CASES.map(({ verdict }) => verdict))).toEqual(new Set(Object.keys(WORDS)));
  for (current of CASES) {
    const receipts = current.seen ? [{ match: current.record.id, ...current.seen }] : [];
    const stored = JSON.stringify({ version: 1, data: { receipts } });
    await page.evaluate((text) => localStorage.setItem("lozenge:/:deals", text), stored);
    await page.goto("match/AAAAAA");
    const check = await page.locator(".deal-check").textContent();
    expect.soft(check, current.name).toMatch(WORDS[current.verdict]);
  }
});
