/** Every game played to its end in Firefox, and a match that outlasts its server. */

import type { NewMatch } from "../src/api/types.ts";
import { DESKTOP, expect, PHONE, test } from "./rig/firefox.ts";
import type { FirefoxPage } from "./rig/firefox-page.ts";
import type { Server } from "./rig/programs.ts";
import { Sitting } from "./rig/sitting.ts";

/** The page shows the server's result, and its own check of the deal holds. */
async function expectPlayedOut(server: Server, page: FirefoxPage): Promise<void> {
  const match = await server.api(`matches/${page.code}`);
  expect(match.ending).toBe("played_out");
  await expect.poll(() => page.texts(".seats .score b")).toEqual(match.scores.map(String));
  await expect
    .poll(async () => String(await page.texts("summary")))
    .toMatch(/(Deal|Dice) verified by this browser/);
}

const AGAINST_BOTS: NewMatch[] = [
  { game: "baseball", seats: 2, bots: ["easy"], options: { innings: 1 } },
  { game: "fantan", seats: 4, bots: ["easy", "easy", "easy"] },
];

for (const request of AGAINST_BOTS) {
  test(`Firefox plays ${request.game} to its end`, async ({ open, server }) => {
    const { code, sessions } = await Sitting.open(server, request);
    const page = await open(`match/${code}`, DESKTOP, sessions[0]);
    await page.playOut();
    await expectPlayedOut(server, page);
  });
}

for (const [game, screen] of Object.entries({ cornerstones: DESKTOP, tomb: PHONE })) {
  test(`Firefox deals ${game} to a newcomer, and plays it to its end`, async ({ open, server }) => {
    const page = await open(`new/${game}`, screen);
    await page.press("button", /^Start$/);
    await page.playOut();
    await expectPlayedOut(server, page);
  });
}

test("Firefox rejoins combat after a restart, and plays it to its end", async ({
  open,
  server,
}) => {
  const request = { game: "combat", seats: 2, options: { max_turns: 10 } };
  const sitting = await Sitting.open(server, request, 2);
  const { to_move: starter } = await sitting.match();
  const first = await open(`match/${sitting.code}`, DESKTOP, sitting.sessions[starter]);
  const second = await open(`match/${sitting.code}`, PHONE, sitting.sessions[1 - starter]);
  const notices = async () => [
    ...(await first.texts(".offline")),
    ...(await second.texts(".offline")),
  ];
  await first.takeTurn();
  await expect.poll(() => second.texts(".prompt.mine")).toHaveLength(1);

  await server.crash();
  let move: string;
  try {
    await expect.poll(notices).toEqual(Array(2).fill(expect.stringContaining("Reconnecting…")));
    move = await second.takeTurn();
  } finally {
    await server.start();
  }

  await expect.poll(notices).toEqual([]);
  const landed = `.match[data-ply="2"] [data-peg="${move.split("-").at(-1)}"]`;
  await expect.poll(() => first.texts(landed)).toHaveLength(1);
  await Promise.all([first.playOut(), second.playOut()]);
  for (const page of [first, second]) await expectPlayedOut(server, page);
});
